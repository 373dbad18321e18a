patterns:
- id: n-of-m
  use: node_count
  regex: |
    (?<![\w/.]|grade\s|score\s|level\s) (?P<positive> \d\d? | {{number}} ) (?:\s?\(\d+\))?
    (?: \s?/\s? | \.?\s(?:out\.?\s)?of\.?\s(?:the\s)? )
    (?P<examined> \d{1,3} | {{number}}(?:[\s-]{{number}})? ) (?![\w/%]|\.\d|\s?[cm]m)
  matches: ["Lymph nodes ([2/14])."]
  rejects: ["Lymph node biopsy on [2/14]/2020."]
- id: number-positive
  use: node_count
  regex: '\b(?:positive|involved|metastatic\snodes|with\s(?:macro|micro)?metastas[ie]s) (?:\s(?:by|for|lymph|nodes|metastasis|neoplasia|tumou?r)){0,3} \s?:+\s?-? (?P<positive>\d\d?)(?![\d/%]|\.\d)'
  matches: ["Number of lymph nodes [involved: 3]"]
