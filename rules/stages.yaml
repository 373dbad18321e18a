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
