words:
- {id: millimetres, use: unit, means: millimeter, terms: [mm, mms, millimeter, millimeters, millimetre, millimetres]}
- {id: centimetres, use: unit, means: centimeter, terms: [cm, cms, centimeter, centimeters, centimetre, centimetres]}
- {id: inches, use: unit, means: inch, terms: [inch, inches]}
- {id: micrometres, use: unit, means: micrometer, terms: [um, µm, micron, microns]}
- {id: misread-cm, use: damaged_unit, means: centimeter, terms: [em, ern, crn, cn, om, cro, ca, en, can, cin, com, cra, cen]}
- {id: misread-mm, use: damaged_unit, means: millimeter, terms: [rnm, mrn, nun, rom, mn]}
- {id: misread-0, use: digit, means: "0", terms: [o]}
- {id: misread-1, use: digit, means: "1", terms: [l, i]}
- {id: less-than, use: comparator, means: "<", terms: ["<", "≤", "< =", less than, smaller than, under]}
- {id: more-than, use: comparator, means: ">", terms: [">", "≥", "> =", more than, greater than, larger than, over, at least]}
- {id: number-0, use: number, means: "0", terms: [zero]}
- {id: number-1, use: number, means: "1", terms: [one]}
- {id: number-2, use: number, means: "2", terms: [two]}
- {id: number-3, use: number, means: "3", terms: [three]}
- {id: number-4, use: number, means: "4", terms: [four]}
- {id: number-5, use: number, means: "5", terms: [five]}
- {id: number-6, use: number, means: "6", terms: [six]}
- {id: number-7, use: number, means: "7", terms: [seven]}
- {id: number-8, use: number, means: "8", terms: [eight]}
- {id: number-9, use: number, means: "9", terms: [nine]}
- {id: number-10, use: number, means: "10", terms: [ten]}
- {id: number-11, use: number, means: "11", terms: [eleven]}
- {id: number-12, use: number, means: "12", terms: [twelve]}
- {id: number-13, use: number, means: "13", terms: [thirteen]}
- {id: number-14, use: number, means: "14", terms: [fourteen]}
- {id: number-15, use: number, means: "15", terms: [fifteen]}
- {id: number-16, use: number, means: "16", terms: [sixteen]}
- {id: number-17, use: number, means: "17", terms: [seventeen]}
- {id: number-18, use: number, means: "18", terms: [eighteen]}
- {id: number-19, use: number, means: "19", terms: [nineteen]}
- {id: number-20, use: number, means: "20", terms: [twenty]}
- {id: number-30, use: number, means: "30", terms: [thirty]}
- {id: number-40, use: number, means: "40", terms: [forty]}
- {id: number-50, use: number, means: "50", terms: [fifty]}
- {id: number-60, use: number, means: "60", terms: [sixty]}
- {id: number-70, use: number, means: "70", terms: [seventy]}
- {id: number-80, use: number, means: "80", terms: [eighty]}
- {id: number-90, use: number, means: "90", terms: [ninety]}

patterns:
- id: size-number
  use: part
  why: OCR puts spaces round the point, and reads 0 and 1 as letters. A comma before three digits is not a decimal.
  regex: |
    (?: \d{1,3} (?: \.\d+ | ,\d\d?(?!\d) | \s\.\s?\d(?!\d) | (?<!\d\.\d{1,3})\.\s\d(?![\d.]) | \.[ol](?![a-bd-w]) )?
      | (?<![\w.)])\.\d+
      | (?<![a-w])[oli]\.\d )
- id: size-gap
  use: part
  why: A line end may have become a full stop.
  regex: '(?: \.?\s{1,4} | \s?-\s? )?'
- id: size-unit
  use: part
  regex: '{{size-gap}} (?P<unit> {{unit}} | {{damaged_unit}} ) (?! [a-wyz²³] | \s?hg\b | [23]\b(?!\.\d) | /[hs] )'
- id: size-by
  use: part
  regex: '\.?\s{0,4} (?: [x×*] | by ) (?: \.\s )? \s{0,4}'
- id: size
  use: size
  regex: |
    (?=[\d.]|[oli]\.) (?<![\d/]|\d[.,])
    (?: (?P<number>{{size-number}}) {{size-unit}}? \s{0,2} (?: [-–] | to | (?<=between\s[^a-z]{1,8}(?:[cm]m\s)?) and ) \s{0,2}
        (?P<upto>{{size-number}}) {{size-unit}} (?!{{size-by}}\d)
      | (?: (?P<number>{{size-number}}) {{size-unit}}? {{size-by}} ){0,2} (?P<number>{{size-number}}) {{size-unit}}
        (?: {{size-by}} (?P<number>{{size-number}}) ){0,2} )
  matches: ["A [3.2 x 2.0 cm] mass.", "A [4 .5 x. 3.0 em] mass.", "A mass of [2-3 cm]."]
  rejects: ["Blood pressure [120 mm] Hg."]
- id: size-in-words
  use: size
  at: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty]
  regex: '(?P<number>{{number}}) [\s-] (?P<unit>{{unit}}) \b'
  matches: ["A [two-centimeter] mass."]
- id: unit-in-label
  use: size
  at: [cm, mm, centimeters, millimeters]
  regex: |
    (?<= \( | \[ | \bin\s | ,\s ) (?P<unit>{{unit}}) [)\]]? \s? [:.=]? \s{1,20}
    (?: (?P<number>{{size-number}}) {{size-by}} ){0,2} (?P<number>{{size-number}}) (?![\d/%])
  matches: ["Tumor size (cm): [2.9]"]
