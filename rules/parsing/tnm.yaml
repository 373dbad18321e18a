# How T, N and M categories are written. A `stage` pattern captures `t`, `n` or `m`.
words:
- {id: stage-misread-0, use: stage_misread, means: "0", terms: [o]}
- {id: stage-misread-1, use: stage_misread, means: "1", terms: [l, i]}
- id: imaging-prefixes
  use: stage_prefix
  means: c
  why: A category from MRI, ultrasound or molecular imaging is a clinical one.
  terms: [mr, mri, u, eus, mi]
- id: before-a-denied-category
  use: stage_denied_before
  terms: [not, not (a|yet|stage|considered|staged as|classified as|upstaged to), (rather than|instead of|short of),
    (no|without|lacks) (definite|convincing|histological|histologic|) (evidence|features|criteria|signs) (of|for),
    (not|to) (meet|fulfil|fulfill|satisfy) (the|) (criteria|threshold) (for|of), (insufficient|negative) for,
    not (sufficient|enough|diagnostic) (for|of), not (qualify|qualifying) (as|for), not (warrant|constitute|amount to|reach),
    (exclude|excludes|excluding|rule out|rules out), (downstaged|upstaged|changed|revised|amended|corrected) from]
- id: after-a-denied-category
  use: stage_denied_after
  why: Each is the whole answer to a question that names a category, as in "Perforation (pT4)? No".
  terms: ["no", absent, none, negative, nil, n/a, excluded, ruled out, cannot be (assessed|determined|excluded),
    not (identified|seen|present|applicable|demonstrated|met|reached|assessable|confirmed)]
- {id: category-nouns, use: stage_noun, terms: [disease, tumor, stage, category, criteria]}

patterns:
- id: stage-prefix
  use: part
  why: Clinical or pathological, after treatment (y), recurrent (r) or at autopsy (a).
  regex: '(?: (?:yr|ry|[yr])?[pc] | [yr] | (?-i:a(?=[TNM])) | (?:[yr]?p) \ (?=[TNM])
    | y? {{stage_prefix}} (?=(?-i:[TNM])) )'
- id: category-end
  use: part
  why: A category ends with its word, unless the next one runs on from it.
  regex: |
    (?: (?! [a-z\d%] | [.,]\d | -\d\d | \s?[cm]m\b(?!\s?[x01o:]) )
      | (?<=M1[a-d]?) (?= (?:hep|pul|oss|bra|lym|per|ple|adr|ski|mar|oth) \b )
      | (?= y? (?:[pc]|{{stage_prefix}})? [NM] (?:\s?[0-3xoli(] | [\s-]? n/?a | -?\s?not) | [RLVG][0-4xoli] ) )
- id: run-on-prefix
  use: part
  why: In cT2cN1cM0 each c is a prefix, since each category has one. In cT2cN0M0 and pT1cN0 it is a subcategory.
  regex: |
    (?<=[TN]0|[pc]N\d) c[NM] | (?<=cT\d) cN [0-3x][ab]? \s?[cp]M | (?<=cT[2-4]) cN [0-3x] (?![a-c]?\s?M)
- id: subcategory
  use: part
  why: After a space it must stand alone, and so be neither the article nor the letter of the next specimen.
  regex: |
    (?: (?!{{run-on-prefix}}) [a-d] | \ [abd] (?=\ p?[NM]\ ?[0-3xo])
      | \ (?-i:[abd]|c(?![NM])) (?= \s*(?:[.,;:(\n\r]|$|p?[NM]\s?[0-3xol]) ) )
- id: t-value
  use: part
  regex: |
    (?: is (?:\s?\((?:DCIS|LCIS|LAMN|Paget)\))?
      | (?: [0-4] | l | (?<=pT)i | i(?=[abc]|p?N[0-3xo]) )
      (?: \s?mic? | {{subcategory}} (?:(?<=[1la][ab]|[1l2i]\ ?[abc])[123l])? )?
      | (?<=(?-i:T)|pt) a | (?<=(?-i:T)\s?|pt\s?) x )
    {{category-end}} (?: \s?\( (?:m|s|\d|m\s?=\s?\d) \) )?
- id: n-value
  use: part
  regex: |
    (?: (?: [0-3] | l | o(?!\.?\s?\d(?!\d?/)|(?<=(?-i:no))(?<!pno)
      |\ (?:evidence|regional|lymph|tumou?r|metasta|distant)(?<!pNo\ \w+)) | (?<=[p\da-d]N)i )
        (?: \s?mic? | {{subcategory}} )? | x )
    {{category-end}} (?: \s?\(\s? (?:sn|i\s?[+-]|mol\s?[+-]|mic?|f) \s?\) ){0,3}
- id: m-value
  use: part
  regex: '(?: [0o] | [1l] {{subcategory}}? | (?<=pM)i | x ) {{category-end}} (?: \((?:i\+|[01])\) )?'
- id: t-category
  use: part
  regex: '(?P<t> (?:m(?=p))? {{stage-prefix}}? T (?: \(m\) | (?<=(?-i:pT)): )? \ ? {{t-value}} )'
- id: n-category
  use: part
  why: Pn with a small n is perineural invasion.
  regex: |
    (?!(?-i:Pn\s?[01lO]\b)) (?P<n> {{stage-prefix}}? N (?: \(sn\) | (?<=(?-i:pN)):(?=\ ?[\dx]) )? \ ? {{n-value}} )
- id: m-category
  use: part
  regex: '(?P<m> {{stage-prefix}}? M \ ? {{m-value}} )'
- id: stage-gap
  use: part
  why: What may stand between two categories, such as a count of nodes or a grade.
  regex: '[\s,;/_.:-]{0,5} (?: (?: \([^()]{1,25}\) | [GLVR][0-4xo] | and ) [\s,;/_.]{1,4} ){0,3}'
- id: stage-label
  use: part
  regex: |
    (?: stag(?:e|ed|ing) (?:\s(?:is|of|as|was))? (?:\s[IV1-4]{1,3}[abc]?)? | p?TNM | AJCC | UICC | edition
      | classification
      | category | (?:pathologic(?:al)?|clinical) (?:\s[TNM])? | \(p?[TNM]\) )
    (?: [\s:;.,()\[\]=-]{1,6} ) (?: at\sleast\s )?
- id: stage-string
  use: stage
  at: &t_words ["(y|r|)(p|)t(|is|a|x|l|la|lb|lc|lbl|lmi|i|ia|ib|ic)(|n|nx|no|nl)(|m|mx|mo)",
    "(y|r|)ct(x|is|l|la|lb|lc)",
    "(yct|rct|ct|at) (0|1|2|3|4)", "(p|yp) (t|tx|tl|tla|tlb|tlc)", stpt, ajccpt, mpt, "(y|)(mr|mri|u|eus|mi)t"]
  regex: |
    (?:ajcc|st(?=p))? {{t-category}} {{stage-gap}}
    (?: {{n-category}} (?: {{stage-gap}} {{m-category}} | (?<!(?-i:No)|\bT\d[,\s]+N\d\b(?=\s?[-:,]\s?(?:x\s?)?\d)) )
      | {{m-category}} (?<=[xo0]) )
  matches: ["Stage [pT2][N1][M0].", "[ypT1c(m)] [N0(i+)(sn)]", "[T3] [NO] [MX]", "[pT4], [pN2] (4/15), [pM1]"]
  rejects: ["Marrow signal is low on [T1]. No fracture."]
- id: prefixed-t
  use: stage
  at: *t_words
  why: In capitals, PT and CT are also a patient, a blood test and a scan, so a space must not follow them.
  regex: |
    (?:ajcc|st(?=p))? (?= y | mp | (?-i:{{stage_prefix}}T[0-4]) | r?[pc]T\S | (?-i:r?p\ ?T|cT) )
      (?!(?-i:[CP]T[AX]|[cp]t[ax]|Pt)|p?ti\b(?<!(?-i:pT).)) {{t-category}}
  matches: ["Primary tumor: [pT1 b]", "[pTis] (DCIS)"]
  rejects: ["[PT 2] days after surgery.", "[CTA] of the chest.", "A small [PTX]."]
- id: labelled-t
  use: stage
  at: *t_words
  regex: |
    (?= [cp]?T\ ?[0-4xlia] ) (?<= {{stage-label}}
      | (?: primary\ tumou?r | extent\ of\ invasion | pTis , ) [\s:.~-]{0,4} ) {{t-category}}
      (?! \s?[-–]\s?(?:T?\d|weight) | \s(?:weight|signal|hyper|hypo) )
  matches: ["Pathological stage: [T2a]."]
  rejects: ["Fracture of [T2]."]
- id: value-after-label
  use: stage
  at: ["(p|yp|)(t|n) (stage|category)", "(p|yp|)(t|n) )", "(p|yp)(t|n) (1|2|3|4|0)"]
  why: The letter is in the label, and only the value after it.
  regex: |
    (?P<t> {{stage-prefix}}? T (?: (?: \ stage | \ category | \) ) : \ {0,9} | (?<=pT)- ) (?=[0-4]) {{t-value}} )
    (?![.)]\ ?[a-z]{2,30}:)
    | (?P<n> {{stage-prefix}}? N (?: (?: \ stage | \ category | \) ) : \ {0,9} | (?<=pN)- ) (?=[0-3]) {{n-value}} )
    (?![/-]\d|\ (?:of|out|lymph|nodes?|positive))
  matches: ["Pathologic [T stage: 3]", "Regional lymph nodes ([pN): 1a]"]
  rejects: ["Regional lymph nodes ([pN): 0]/12"]
- id: defined-category
  use: stage
  at: [t, n, "no :", "no ("]
  why: The manual's definition after a category marks it as one.
  regex: |
    {{t-category}} (?= \s?[:,(]\s? tumou?r \s (?:grossly\s)? (?:invades|extends|more|greater|limited|confined|[<>\d]) )
    | (?!(?-i:No|no)) {{n-category}} (?= \s?[:(]\s? (?:metastas[ie]s\sin|no\sregional) )
  matches: ["[N2a] (Metastasis in 4 to 6 regional lymph nodes)", "[T3]: Tumor invades the fat."]
  rejects: ["Blocks. [T1]: tumor with margin."]
- id: t-of-a-cancer
  use: stage
  at: [t]
  regex: |
    {{t-category}} (?= \ (?:(?!and|or|with|from|by|for|of|metasta)[a-z]+\ ){0,2} (?:cancer|\w*carcinoma|melanoma|TCC|SCC|NSCLC|IDC|RCC)\b
      ) (?<!(?:at|of|in|to|the|involving)\ T\d)
  matches: ["He has a [T3] rectal cancer."]
  rejects: ["Collapse of [T3] from breast cancer."]
- id: t-in-prose
  use: stage
  at: [t]
  why: No vertebra has a letter, and of MRI's sequences only T1c does.
  regex: |
    (?-i: (?= T (?: [1-4][ab] | [2-4][cd] | 1mi ) \b (?! \s?[:-] | ,\s?T\d ) )
        (?<! (?i:blocks?|cassettes?|slides?) [\s:.]{1,3} | T\d[a-d]?,\s? ) )
      {{t-category}}
    | (?= (?-i:T) [1-4] )
      (?: (?<= (?: clinically | radiologically | pathologically | radiographically ) \s (?:an?\s)?
          | (?: (?<!metastatic\s(?:\w+\s){0,3}\w*) (?: cancer | carcinoma ) | confined | propria | dukes'?\s[A-C]\d? ) \s \( (?=T\d[a-d]?\)) )
        | (?<= \b (?:an?|is|was|with) \s ) (?= T\d[a-d]? \s (?: disease | tumou?r ) \b ) )
      {{t-category}} (?! \s?[-–/]\s?T?\d | \s(?:weight|signal|hyper|hypo) )
  matches: ["Prostate cancer with extraprostatic extension, [T3a].", "Breast cancer, clinically [T2].", "Rectal carcinoma ([T3])."]
  rejects: ["Glioblastoma, bright on [T1c].", "Breast cancer. Bone: metastatic carcinoma ([T3])."]
- id: n-and-m
  use: stage
  at: ["(y|r|)(p|c|)n(|x|l|la|lb|lc)(|m|mx|mo)", "(y|r|)(p|c)no", "(p|)nom(|x|o)", "no (m|mx|mo|pm|pmx|pmo)"]
  regex: '(?!(?-i:No\b|no\b)) {{n-category}} {{stage-gap}} {{m-category}}'
  matches: ["Nodes and metastases: [N1] [M0]."]
- id: prefixed-n
  use: stage
  at: ["(y|r|)(p|c)n(|x|o|l|la|lb|lc|lmi|i|ia|ib|imi)(|m|mx|mo)", "yn(|x|o)", "(p|yp) (n|no|nx|nl)",
    "(y|)(mr|mri|u|eus|mi)n"]
  why: CN 3 is a cranial nerve.
  regex: '(?= y | r?p\ ?N | (?-i:(?:c|{{stage_prefix}})N) | cN[0ox] ) (?!PNI\b|PN\ \d|(?-i:p\ n|p\ No|P\ N)) {{n-category}}'
  matches: ["Regional lymph nodes: [pN1a]", "[pNO] (sn)"]
  rejects: ["L0 V0 [Pn1]", "Palsy of [CN3].", "[PNI] is present."]
- id: labelled-n
  use: stage
  at: [n, no, nx, nl]
  why: The word "no" is a category only if it is typed as one and nothing follows it.
  regex: |
    (?= N\ ?[0-3xl] | (?-i:NO) \s* (?:[.,;:(\n\r]|$) (?<! nodes?\W{1,5}NO\W* ) )
    (?<= {{stage-label}} | (?:regional\ lymph\ nodes | node\ status) \s?:[\s.-]{0,4} )
    {{n-category}} (?! \s(?:lymph\s)?nodes | \s?-\s?\# )
  matches: ["Regional lymph nodes: [N1]."]
  rejects: ["Regional lymph nodes: [No] tumor seen.", "[N1] lymph nodes: 0/4"]
- id: prefixed-m
  use: stage
  at: ["(y|)pm(|x|o|l|la|lb|i)", "(y|)cm(x|o|l)", "(y|)cm (0|1)"]
  why: After a number, cm and pm are a unit and a time.
  regex: |
    (?= y?[pc]M\S | (?-i:[pc]M) ) (?!PMI|CML|PML|CM[OI]\b(?<!(?-i:cM).))
      (?<! (?:\d\d|[^TN]\d)\ ?(?=(?-i:cm|pm|CM|PM\ ))) {{m-category}}
  matches: ["Distant metastasis: [pM1]"]
  rejects: ["A mass of 3 [cm1]."]
- id: labelled-m
  use: stage
  at: [m, mx, mo]
  regex: '(?<= {{stage-label}} | distant\ metastas[ie]s \s?:[\s.-]{0,4} ) {{m-category}}'
  matches: ["Distant metastasis: [M1]."]
  rejects: ["Occlusion of the [M1] segment."]
- id: stage-descriptor
  use: stage_descriptor
  at: [modified classification, "(tnm|stage|staging) (descriptor|descriptors|prefix)"]
  why: A checklist gives the y or r on a line of its own. With the other options after it, none has been chosen.
  regex: |
    [a-z]+ \s [a-z]+ (?: \s?\([^()]{1,40}\) ){0,2} \s?: [\s._x]{0,9} (?: m \s?\([^()]{1,40}\) [\s,;.]{1,4} )?
    (?P<prefix>[yr]) \b (?! \s?\([^()]{1,40}\) [\s,;._]{1,9} [yr] \s?\( )
  matches: ["Colon: adenocarcinoma.\n[Modified Classification: y] (post-neoadjuvant therapy)\npT Category: pT3"]
  rejects: ["Colon: adenocarcinoma, pT3.\n[TNM descriptors: r] (recurrent), y (post-treatment)"]
