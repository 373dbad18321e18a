# How a count of lymph nodes is written. A `node_count` pattern captures `positive`, `examined` or both, or else
# `nodes`: a number of nodes that the words around it show to be clear or involved. `clear` may stand for `positive`.
words:
- {id: amount-single, use: amount, means: "1", terms: [single, solitary, node]}
- {id: amount-both, use: amount, means: "2", terms: [both]}
- {id: further-nodes, use: further_nodes, terms: [further, additional]}
- {id: found-in, use: found_in, terms: [in, to, involving, involves, within]}
- id: not-counted
  use: not_before_count
  why: A number straight after one of these is a name or a limit.
  terms: [level, levels, station, stations, zone, zones, part, parts, block, blocks, slide, slides, specimen,
    specimens,
    group, stage, type, "#", "on", region, area, than, x, cassette, sln, fraction, cycle, day]
- id: not-nodes
  use: not_after_count
  why: A number before one of these counts something else.
  terms: [cm, mm, hpf, hpfs, cores, core, blocks, slides, sections, levels, stations, fragments, pieces, biopsies,
    margins, weeks, days, months, years, cycles, "%", x, mitoses, high, foci, quadrants, groups, deposits,
    gy, fractions, sessions]

patterns:
- id: node-number
  use: part
  why: A number in figures, in words or in both, as in "twenty-one (21)".
  regex: '(?: \d{1,3} (?!\d|[.,]\d) | {{number}} (?:[\s.-]{1,2}{{number}})? \b )'
- id: opening-number
  use: part
  why: The same, at one of a pattern's `at` words, which are all numbers.
  regex: '(?<![\w/]|\d[.,]) (?> \d{1,3} (?!\d|[.,]\d) | [a-z]{3,9} (?: (?<=ty) [\s.-]{1,2} {{number}} )? \b )'
- id: node-number-again
  use: part
  regex: '(?: [\s.]{0,2} \( \s? (?:\d{1,3}|[a-z-]{3,12}) \s? \) )?'
- id: node-noun
  use: part
  regex: '(?: (?:[lti]ymph[\s.-]{0,6})? no[do]es? | LNs? | SLNs? | gangli(?:a|on) )\b'
- id: node-adjectives
  use: part
  regex: |
    (?: (?! (?:of|out|in|or|per|hundred|with|and\s\d|cm|mm|x|the|for|to|from|is|are)\b ) [a-z][a-z-]* [\s.,/]{1,3}
      | (?<=(?:level|station|zone)\s)\d\d?[a-z]?\s ){0,5}?
- id: node-label-end
  use: part
  regex: |
    (?: [\s.]{0,2} \( [^()]{1,60} \) )? [\s.]{0,2}
      (?: [:=] [\s._:-]{0,40} (?: (?:exact\snumber|at\sleast)? \s? (?:\(?specify\)?)? :? \s* )
      | (?:is\s|-\s?|\s{1,20})? (?<= (?: (?:number|no\.\sof|regional\snodes) [^:.]{0,70} | nodes\s[a-z]{7,9}
          | (?:total|positive)\snodes | nodes [a-z,\ ]{5,40} (?:\s-|\n\ *|(?=\n)) ) \.?\s )
        (?=\d{1,3}(?:\.?\s*$|\.?\s*\n|[,;]|\.\s)) )
- id: m-over-n
  use: node_count
  at: [examined, total]
  why: A label can put the number examined first.
  regex: |
    [a-z]+ \s?/\s? (?:number\s)? (?:positive|involved) \)? \s?: \s{0,9}
    (?P<examined> \d{1,3} ) \s?/\s? (?P<positive> \d\d? ) (?![\d/])
  matches: ["Lymph nodes [examined/positive: 22/3]"]
- id: nodes-then-result-label
  use: node_count
  at: [nodes]
  regex: |
    (?<!(?:lymph|of)\s) nodes ,? \s (?: total \s?:?\s{1,20} (?P<examined> \d{1,3} ) | (?:positive|involved) \s?:?\s{1,20} (?P<positive> \d\d? )
      | (?:positive|involved) \s?/\s? (?:examined|total) [\s:]{1,20} (?P<positive> \d\d? ) \s?/\s? (?P<examined> \d{1,3} ) )
    (?= [\ \t]* (?: [\n;] | \.(?!\d) | $ ) )
  matches: ["Colon cancer.\n[Nodes, total: 17]\n[Nodes, involved: 1]"]
- id: n-over-m
  use: node_count
  at: ["(|1|2|3|4|5|6|7|8|9|0)(0|1|2|3|4|5|6|7|8|9) (/|+|n)", o /]
  regex: |
    (?<![\w/]|\d[.,]) (?P<positive> \d\d? | o ) (?:\s?N?\+)? \s? / [\s.]{0,2} (?P<examined> \d{1,3} )
      (?! [\d/%] | [.,]\d | (?!sn|ln|n\b)[a-z] | \s/\s?\d )
  matches: ["Lymph nodes ([2/14]).", "Lymph nodes: [O/ 3]"]
  rejects: ["Lymph node biopsy on [2/14]/2020.", "Lymph node with carcinoma, grade [2/3]."]
- id: misread-slash
  use: node_count
  at: ["01(|1|2|3|4)(0|1|2|3|4|5|6|7|8|9)"]
  why: OCR reads the slash of (0/12) as a 1.
  regex: '(?<=\() (?P<positive>0) 1 (?P<examined>[1-9]\d?) (?=\))'
  matches: ["Lymph nodes, no tumor ([0112])."]
- id: roman-n-over-m
  use: node_count
  at: [no, "(|x|xx)(|v)(|i|ii|iii)", "(|x|xx)i(v|x)"]
  regex: |
    (?: no\.?\s{1,6} | (?<= (?:nodes|nodis) \s? \( | \bno\.\s ) ) (?P<positive> [IVX]{1,7} | [0o-] ) \s{0,6}/\s{0,6}
      (?P<examined> [IVX]{1,8} ) \b
  matches: ["Metastases in lymph nodes ([No II/XIV])."]
- id: clear-of-m
  use: node_count
  why: The nodes that are not clear are positive.
  at: &numbers ["(|1|2|3|4|5|6|7|8|9|0)(0|1|2|3|4|5|6|7|8|9)",
    zero, one, two, three, four, five, six, seven, eight, nine,
    ten, eleven, twelve, "(thir|four|fif|six|seven|eigh|nine)teen", "(twen|thir|for|fif|six|seven|eigh|nine)ty",
    none, any,
    single, solitary, "1(0|1|2|3|4)(0|1|2|3|4|5|6|7|8|9)"]
  regex: |
    (?P<clear> {{opening-number}} ) \s (?:out\s)? of \s (?:the\s)? (?P<examined> {{node-number}} )
    (?: (?<= (?: free\sof | negative\sfor ) \s (?:metastatic\s)? (?:disease|tumou?r|\w*carcinoma|malignancy|metastas[ie]s)
        (?:\sin|:)? \s [\w-]+ \s (?:out\s)? of \s (?:the\s)? [\w-]+ )
      | (?= \s (?: (?:[a-z-]+\s){0,2}? {{node-noun}} \s )? (?:(?:are|were)\s)? (?:negative|free|benign|uninvolved) \b
        (?! \s\w+\s{{beyond_node}} | \s(?:lymph\s)?nodes?\s(?:with|contain|show) ) ) )
  matches: ["Lymph nodes: [17 of 18] are free of tumor.", "Negative for carcinoma in [9 of 10] lymph nodes."]
- id: n-of-m
  use: node_count
  at: *numbers
  regex: |
    (?P<positive> {{opening-number}} ) {{node-number-again}} [\s.]{1,6}
    (?: {{node-adjectives}} {{node-noun}} [\s.]{1,6} (?:(?:positive|involved|metastas[ie]s)\s)? | positive\s )?
    (?: (?:out[\s.]{1,6})? of | out\sor | (?:in|from)(?=\sa\stotal)
      | (?:from|among|amongst|(?<=\bin\s\w+\s)or) (?= \s (?:the\s)? [\w-]+ \s {{node-adjectives}} {{node-noun}} ) )
      (?: [\s.]{1,6} | (?<=of) (?= [\w-]+ \s lymph ) )
      (?: the\s | a[\s.]{1,2}total[\s.]{1,2}of\s | \(\d+\)\s )? (?P<examined> {{node-number}} )
      {{node-number-again}} (?![/%])
  matches: ["Carcinoma in [two (2) of twenty-one] lymph nodes.", "Carcinoma in [3 lymph nodes out of 9]."]
  rejects: ["Lymph node, page [2 of 3]."]
- id: misread-one
  use: node_count
  at: [i of]
  regex: '(?P<positive> (?-i:I) ) \s of \s (?P<examined> \d\d? ) (?= \s {{node-adjectives}} {{node-noun}} )'
  matches: ["Carcinoma in [I of 20] lymph nodes."]
- id: node-yield
  use: node_count
  at: [yield, harvest]
  regex: '(?<= nod(?:e|al) \s ) [a-z]+ \s (?:(?:of|is|was)\s)? (?P<examined> \d\d? ) (?! [\d/] | \.\d )'
  matches: ["Lymph node [yield 23]."]
- id: one-of-m
  use: node_count
  at: ["(single|one|two|three|four|five|six|seven|eight|nine|ten|1|2|3|4|5|6|7|8|9) ("]
  regex: |
    (?P<positive> {{opening-number}} ) [\s.]{1,6} \( [\s.]{0,2} (?:1\.?\s)? of [\s.]{0,6}
      (?P<examined> {{node-number}} ) \.?\s? \)
  matches: ["A [single (of 12)] lymph node is positive."]
- id: numbers-then-labels
  use: node_count
  at: ["(|1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9) (examined|total|sampled|removed|positive|involved)",
    "(|1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9) (identified|found|retrieved)"]
  regex: |
    (?<![\w/.]) (?: (?P<examined>\d\d?) \s (?:examined|total|sampled|removed|identified|found|retrieved) \s?[,;/]\s?
        (?P<positive>\d\d?|none)
        \s (?:positive|involved)
      | (?P<positive>\d\d?) \s (?:positive|involved) \s?/\s? (?P<examined>\d\d?) \s (?:examined|total|sampled) )
  matches: ["Lymph nodes: [12 examined, 2 positive].", "Lymph nodes: [2 positive / 12 examined]."]
- id: labels-then-numbers
  use: node_count
  at: [positive, involved, total, examined]
  regex: |
    (?: (?:positive|involved) \s (?P<positive>\d\d?) [,;]?\s{1,4} (?:total|examined) \s (?P<examined>\d\d?)
      | (?:total|examined) \s (?P<examined>\d\d?) [,;]?\s{1,4} (?:positive|involved) \s (?P<positive>\d\d?) ) (?![\d/%])
  matches: ["Lymph nodes: [positive 2, total 12]."]
- id: n-nodes-with-m-examined
  use: node_count
  at: *numbers
  regex: |
    (?<=\bin\s) (?P<positive> {{opening-number}} ) \s {{node-adjectives}} {{node-noun}} \s \( (?:(?:out\s)?of\s)?
    (?P<examined> {{node-number}} ) \s (?:examined|sampled|total|in\stotal)
  matches: ["Carcinoma in [2 lymph nodes (12 examined])."]
- id: m-nodes-with-tumour-in-n
  use: node_count
  at: *numbers
  regex: |
    (?P<examined> {{opening-number}} ) \s {{node-adjectives}} {{node-noun}} [a-z\s]{0,30} [,;] \s (?:with\s)?
    metasta[a-z\s]{3,40}? \sin\s (?P<positive> {{node-number}} ) (?= \.|$|\sof\sthe[ms] )
  matches: ["[Twelve lymph nodes were identified; metastatic carcinoma is present in two]."]
- id: m-nodes-of-which-n
  use: node_count
  at: *numbers
  regex: |
    (?P<examined> {{opening-number}} ) {{node-number-again}} \s {{node-adjectives}} {{node-noun}} [^.:()]{0,45}?
    (?: [,;]\s?(?:including\s)? | \s?\( | \s(?:of\swhich|with|and|including)\s ) (?:of\swhich\s)?
      (?P<positive> {{node-number}} | none )
      {{node-number-again}} \s (?:of\s(?:them|which|these)\s)?
    (?= (?:(?:is|are|were|was|being)\s)? (?:positive|involved|infiltrated|metastatic|invaded)
      | (?:with|contain(?:s|ed|ing)?|show(?:s|ed|ing)?|harbou?r(?:s|ed|ing)?|had)\s(?:\w*metasta|tumou?r|\w*carcinoma) )
  matches: ["[Nine lymph nodes, two of which] contain metastatic carcinoma."]
- id: nodes-examined-in-brackets
  use: node_count
  at: *numbers
  regex: '(?<=\() (?P<examined> {{opening-number}} ) \s {{node-noun}} \s (?:examined|sampled|removed) (?=\))'
  matches: ["Colon cancer. Eight lymph node metastases ([28 lymph nodes examined])."]
- id: all-of-them
  use: node_count
  at: [all, both]
  regex: |
    all \s (?P<nodes> {{node-number}} ) (?= \s (?:are|were) \s (?:negative|reactive|free|benign|clear) )
    | (?P<nodes> both ) \s sentinel \s {{node-noun}}
  matches: ["Colon cancer. Pelvic nodes: [all 8] are reactive."]
- id: number-of-nodes
  use: node_count
  at: *numbers
  regex: |
    (?<!\d\s?(?:[-–]|to)\s?|[a-z]-|\b[Il]\sof\s) (?<!hundred\s(?:and\s)?|[\n.:]\s*\((?=\d\d?\)\s+(?-i:[A-Z][a-z])))
      (?!any|none) (?P<nodes> {{opening-number}} )
      (?: {{node-number-again}} | \) ) [\s.]{1,6} (?<!\d[.)]\s*(?<!\(\d+\)\s*))
    {{node-adjectives}} {{node-noun}}
  matches: ["[Twelve lymph nodes], negative for tumor.", "Metastatic carcinoma in [one hilar node]."]
  rejects: ["Level [2 lymph nodes], negative for tumor."]
- id: number-then-result
  use: node_count
  at:
  - (1|2|3|4|5|6|7|8|9|0|one|two|three|four|five|six|seven|eight|nine|none) (of|is|are|were|contain|contains|positive)
  - (1|2|3|4|5|6|7|8|9|one|two|three|four|five|six|seven|eight|nine) (show|shows)
  - none involved
  regex: |
    (?<= [.,;:]\s{1,3} ) (?P<positive> {{opening-number}} ) \s (?:of\s(?:them|which|these)\s)?
    (?: (?:is|are|were) \s (?:positive|involved) | positive (?=[,;]\s\d{1,3}\sexamined) | (?<=none\s) involved
      | (?:contains?|shows?) \s (?:metasta|tumou?r|(?:adeno)?carcinoma) )
  matches: ["Twenty lymph nodes were found. [Three contain metastatic] carcinoma."]
- id: number-then-examined
  use: node_count
  at: ["(|1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9) examined"]
  regex: '(?<= positive[,;]\s ) (?P<examined> \d\d? ) \sexamined'
  matches: ["Lymph nodes: 3 positive, [14 examined]"]
- id: nodes-then-number
  use: node_count
  at: ["nodes (", nodes x, "nodes ,", "nodes :", "nodes (|1|2|3|4)(0|1|2|3|4|5|6|7|8|9)"]
  regex: |
    nodes \s? (?: (?: ,\s[a-z\s-]{3,30} )? \( (?:n\s?=\s?|x\s?)? (?P<nodes> {{node-number}} ) \) | x\s?(?P<nodes>\d\d?)
      | ,\s (?P<nodes> {{node-number}} ) (?= [,:]\s(?:-\s)?(?:negative|no\s|free|benign) )
      | [:-]\s (?P<nodes> {{node-number}} ) (?= ,\sall\s )
      | :\s (?P<nodes> {{node-number}} ) (?= \s(?:negative|benign)[.\n] ) )
    (?= \s?[:;,-] | \s(?:are|negative|free|benign) )
  matches: ["Lymph [nodes (12)]: negative for tumor.", "Lymph [nodes, twelve], negative for tumor.",
    "Lymph [nodes (n=12)]: no metastases."]
- id: one-node
  use: node_count
  at: [node]
  why: A node in the singular, with its result, is one node.
  regex: |
    (?P<nodes> node ) \b (?! \s?\( | \smetasta )
    (?: (?<= oma \s (?:in|to|involving) \s (?:an?\s)? (?:[a-z]{3,15}\s){0,2} lymph[\s.]{1,6}node )
      | (?<= (?: [:.\n-]\s{0,2} | \ba\s ) (?:(?:benign|reactive|tumou?r-free)\s) lymph\snode )
      | (?<= (?: ^ | [:.\n-]\s{0,2} | \ba\s ) lymph\snode )
      (?= ,?\s (?: (?:with|positive\sfor|involved\sby) \s (?:micro)?metasta | negative\sfor | no\stumou?r ) ) )
  matches: ["Metastatic carcinoma in a lymph [node]."]
  rejects: ["Lymph [node] dissection."]
- id: number-positive
  use: node_count
  at: [positive, involved, metastatic, with, containing, showing]
  regex: |
    (?: positive | involved | metastatic (?=\slymph|\snodes)
      | (?:with|containing|showing) (?=[\s.]{1,2}(?:(?:m[ia]cro)?metasta|tumou?r|carcinoma)) )
    (?: [\s.]{1,2} (?:by|for|with|lymph|regional|nodes?|(?:m[ia]cro)?metasta[a-z]{3}|neoplasia|tumou?r|carcinoma
      |disease) ){0,4}
    (?<! (?:largest|size|diameter) [^:]{0,60} )
    (?<= (?:number|no\.|\#|nodes?|total) [^:]{0,70} | (?:total|examined):\s?\d{1,3}[\s.,;]{1,4}[a-z]{8} )
    {{node-label-end}} (?P<positive> {{node-number}} | none | o(?![a-z]) ) (?! \s?(?:[/%]|of\b|out\b|[cm]m\b) )
  matches: ["Number of lymph nodes [involved: 3]", "Lymph nodes [with macrometastases (>2 mm): 1]"]
- id: number-examined
  use: node_count
  at: [examined, identified, present, indentified, sampled, evaluated, removed, retrieved, recovered,
    harvested, submitted,
    found, yield, nodes, "total :"]
  regex: |
    (?: nodes (?<= (?:number\sof|no\.\sof|total) [^:]{0,30} )
      | total (?<= nodes:?[\s.]{1,4}total )
      | (?!nodes|total)[a-z]+ (?<= (?:number|no\.|\#|nodes?|total) [^:]{0,60} ) )
    {{node-label-end}} (?P<examined> {{node-number}} ) (?! \s?(?:[/%]|of\b|out\b|[cm]m\b) )
  matches: ["Number of lymph nodes [examined: 14]"]
