# Words that give a side, and those before which a side is not the tumour's.
words:
- id: symptoms-with-a-side
  use: not_a_place
  why: A side before one of these is not the tumour's. A brain tumour's signs are even on the other side.
  terms: [weakness, hemiparesis, hemiplegia, numbness, droop, palsy, hemianopia, hemianopsia, vision, visual, neglect,
    handed, hand, drift, paresthesia, sensory, motor, pcr, ventricle, ventricular, atrium, atrial, heart, bundle,
    pain, ache, headache, fracture, arthritis, artery, vein, cataract, cataracts, hernia, hernias, carotid, hearing, edema, sciatica, effusion, effusions, pneumothorax]
- {id: left, use: side, means: left, terms: [left]}
- {id: right, use: side, means: right, terms: [right]}
- {id: left-letter, use: side_letter, means: left, terms: [L]}
- {id: right-letter, use: side_letter, means: right, terms: [R]}
- {id: bilateral, use: side, means: bilateral, terms: [bilateral, bilaterally, both]}
- id: side-homonyms
  use: side_homonym
  why: RT is also radiotherapy, LT a liver transplant, BL a baseline, and "bil" bilirubin.
  terms: [rt, lt, bl, bil]
