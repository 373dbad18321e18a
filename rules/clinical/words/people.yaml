# Words that show who a sentence is about.
words:
- id: female-relatives
  use: relative
  means: female
  terms: [mother, mom, mum, sister, aunt, grandmother, grandma, niece, daughter, wife, girlfriend, fiancee]
- id: male-relatives
  use: relative
  means: male
  terms: [father, dad, brother, uncle, grandfather, grandpa, nephew, son, husband, boyfriend, fiance]
- {id: female-pronouns, use: pronoun, means: female, terms: [she, her]}
- {id: male-pronouns, use: pronoun, means: male, terms: [he, him, his]}
- id: being-ill
  use: illness_verb
  why: A relative who only says, asks or brings something is not the one who is ill.
  terms: [(also|too|now|later|then|) (has|had|developed|died|suffers|suffered|underwent|survived),
    (is|was|has been) (also|recently|just|now|currently|) (diagnosed|treated|being treated|receiving|getting|undergoing),
    (is|was) (battling|fighting|dying), is (a|) (k/c/o|known case of),
    (is|was) (on|having|starting) (chemotherapy|chemo|treatment|radiotherapy|radiation),
    (starts|started|begins|began|finished|completed|needs) (chemotherapy|chemo|treatment|radiotherapy|radiation|surgery)]
- {id: deaths, use: death, terms: [died, deceased, dead, passed]}
- {id: age-leads, use: age_lead, terms: [at, age, aged]}
- {id: past-verbs, use: past_verb, terms: [had, died, suffered]}
- {id: back-to-the-patient-words, use: the_patient, terms: [patient, pt, questions, concerns, about, been, noticed, said, asked, brought, heard, read, requested]}
- {id: relative-pronouns, use: relative_pronoun, terms: [who]}
- id: story-verbs
  use: story_verb
  terms: [was, were, had, did, showed, revealed, demonstrated, presented, underwent, measured, confirmed, received,
    remained, became, came, lay, died, complained, developed, disclosed]
- {id: this-case-words, use: this_case, terms: [our, we, here, today, recommend, recommended, will]}
- id: generalities
  use: generality
  terms: [often, usually, typically, typical, seldom, rarely, rare, commonly, common, commonest, commoner, uncommon,
    frequent, frequently, usual, generally, classically, always, never, most, many, chiefly, mostly, sometimes, can,
    tend, tends, occur, occurs, arise, arises, affects, patients, cases, people, adults, children, women, men, "%"]
