patterns:
- id: t-category
  use: part
  regex: '(?P<t> (?:[yra]?[pc]|y)? T \s? (?: [0-4][a-d]?(?:mi|[12])? | is | a | x | (?<=pT)[li][a-c]? ) (?: \s?\((?:m|\d)\) )? )'
- id: n-category
  use: part
  regex: '(?P<n> (?:[yr]?[pc]|y)? N \s? (?: [0-3](?:mi|[a-c])? | x | (?<=pN)[oli] | o(?=[\s,]{0,2}[pc]?M[x01o]) ) (?: \s?\((?:sn|i[+-]|mol[+-]|mi|f)\) ){0,2} )'
- id: m-category
  use: part
  regex: '(?P<m> (?:y?[pc])? M \s? (?: [01][a-d]? | x | (?<=pM)o | (?<=N.{1,4}M)o ) )'
- id: stage-string
  use: stage
  at: [t, pt, ypt, ct, yct, rpt, yt, ptis, tis, pta, ptx, tx, ptl, ajccpt]
  regex: '(?:ajcc)? {{t-category}} [\s,;/_.]{0,3} {{n-category}} (?: [\s,;/_.]{0,3} {{m-category}} )?'
  matches: ["Stage [pT2]N1M0."]
- id: prefixed-category
  use: stage
  at: [pt, ypt, ptis, pta, ptx, ptl, pn, ypn, pnx, pno, pnl, pni, pm, pmx, pmo, cm, cn]
  regex: '(?=y?p|c[nm]\d) (?: {{t-category}} | {{n-category}} | {{m-category}} ) (?![a-z\d])'
  matches: ["Regional lymph nodes: [pN1a]"]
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
