# Words that make up a checklist's answers.
words:
- id: closing-answers
  use: closing_answer
  why: As a sentence's last word, one of these is an answer even with no colon before it.
  terms: [neg, negative, nil, none, "no"]
- {id: answer-leads, use: answer_lead, terms: [is, are, was, were, ":", "?", "="]}
- id: affirmations
  use: affirmation
  terms: [yes, y, present, positive, pos, "+", "true", identified, involved, seen, found, confirmed, detected, multiple,
    single, solitary, numerous, innumerable, extensive, widespread, bilateral, bilobar]
- id: answers
  use: answer
  why: Alone after a stop, one of these is the value of the label before it.
  terms: [no, yes, absent, present, negative, positive, none, unknown, indeterminate, uninvolved]
- {id: answer-openers, use: answer_opener, terms: [not]}
