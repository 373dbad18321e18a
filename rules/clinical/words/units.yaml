# Units of length, and the words for less than and more than.
words:
- {id: millimetres, use: unit, means: millimeter, terms: [mm, mms, millimeter, millimeters, millimetre, millimetres]}
- {id: centimetres, use: unit, means: centimeter, terms: [cm, cms, centimeter, centimeters, centimetre, centimetres]}
- {id: inches, use: unit, means: inch, terms: [inch, inches]}
- {id: micrometres, use: unit, means: micrometer, terms: [um, µm, micron, microns]}
- {id: misread-cm, use: damaged_unit, means: centimeter, terms: [em, ern, crn, cn, om, cro, cin, cra, crm, cnn]}
- {id: misread-mm, use: damaged_unit, means: millimeter, terms: [rnm, rnrn, nun, rom, mn, rmm]}
- id: misread-cm-as-a-word
  use: doubtful_unit
  means: centimeter
  why: These are also words, so they count only after a number with a decimal point.
  terms: [ca, en, can, com, cam, co, cen]
- {id: less-than, use: comparator, means: "<", terms: ["<", "≤", "< =", less than, smaller than, under]}
- id: no-bound
  use: comparator
  means: "="
  why: These end in a comparator's word, but give an exact size.
  terms: [(extending|extends|extend|extended|spanning|stretching|spread) over]
- id: more-than
  use: comparator
  means: ">"
  terms: [">", "≥", "> =", more than, greater than, larger than, over, at least]
