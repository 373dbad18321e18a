# The labels of a report's own date, as regular expressions in lower case. The first that a header has is taken.
labels:
  - '(?:exam(?:ination)?|study|scan|service|procedure|visit|encounter|clinic) date(?:/time)?'
  - 'date(?:/time)? of (?:exam(?:ination)?|study|scan|service|procedure|visit|note|report)'
  - '(?:dos|performed(?: on)?|report date|date reported|reported(?: on)?)'
  - '(?:collected(?: on)?|collection date|date collected)'
  - '(?<![a-z] )date'

# Before a label, or anywhere in a file's name, these make the date that of something else.
others: [birth, birthdate, born, comparison, dob, exported, last, next, previous, printed, prior]
