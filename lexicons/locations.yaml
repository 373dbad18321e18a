# Places that a site code does not tell apart, which keep two lesions of one organ from being taken for each other.
# `means` has the organ's code and then the place's name.
words:
- {id: liver-segment-1, use: location, means: C22 segment 1,
  terms: [(segment|segments|seg|s) (1|i), 1st (liver|hepatic|) segment, caudate]}
- {id: liver-segment-2, use: location, means: C22 segment 2,
  terms: [(segment|segments|seg|s) (2|ii), 2nd (liver|hepatic|) segment]}
- {id: liver-segment-3, use: location, means: C22 segment 3,
  terms: [(segment|segments|seg|s) (3|iii), 3rd (liver|hepatic|) segment]}
- {id: liver-segment-4, use: location, means: C22 segment 4,
  terms: [(segment|segments|seg|s) (4|iv|4a|4b|iva|ivb), 4th (liver|hepatic|) segment]}
- {id: liver-segment-5, use: location, means: C22 segment 5,
  terms: [(segment|segments|seg|s) (5|v), 5th (liver|hepatic|) segment]}
- {id: liver-segment-6, use: location, means: C22 segment 6,
  terms: [(segment|segments|seg|s) (6|vi), 6th (liver|hepatic|) segment]}
- {id: liver-segment-7, use: location, means: C22 segment 7,
  terms: [(segment|segments|seg|s) (7|vii), 7th (liver|hepatic|) segment]}
- {id: liver-segment-8, use: location, means: C22 segment 8,
  terms: [(segment|segments|seg|s) (8|viii), 8th (liver|hepatic|) segment]}
- {id: neck-level-1, use: location, means: C77 level 1, terms: [level (1|i|1a|1b|ia|ib)]}
- {id: neck-level-2, use: location, means: C77 level 2, terms: [level (2|ii|2a|2b|iia|iib)]}
- {id: neck-level-3, use: location, means: C77 level 3, terms: [level (3|iii)]}
- {id: neck-level-4, use: location, means: C77 level 4, terms: [level (4|iv)]}
- {id: neck-level-5, use: location, means: C77 level 5, terms: [level (5|v|5a|5b|va|vb)]}
- {id: neck-level-6, use: location, means: C77 level 6, terms: [level (6|vi)]}
- {id: nodes-paratracheal, use: location, means: C77 paratracheal, terms: [paratracheal, station (2|4), 4r, 4l, 2r, 2l,
  (svc|cava) and (the|) trachea]}
- {id: nodes-subcarinal, use: location, means: C77 subcarinal, terms: [subcarinal, infracarinal, station 7, below the carina]}
- {id: nodes-hilar, use: location, means: C77 hilar, terms: [hilar, station 10, 10r, 10l]}
- {id: nodes-prevascular, use: location, means: C77 prevascular, terms: [prevascular, station 3]}
- {id: nodes-aortopulmonary, use: location, means: C77 aortopulmonary, terms: [aortopulmonary, ap window, station 5]}
- {id: nodes-aortocaval, use: location, means: C77 aortocaval, terms: [aortocaval, interaortocaval]}
- {id: nodes-para-aortic, use: location, means: C77 para-aortic, terms: [para aortic, paraaortic]}
- {id: nodes-obturator, use: location, means: C77 obturator, terms: [obturator]}
- {id: nodes-common-iliac, use: location, means: C77 common iliac, terms: [common iliac]}
- {id: nodes-external-iliac, use: location, means: C77 external iliac, terms: [external iliac]}
- {id: nodes-internal-iliac, use: location, means: C77 internal iliac, terms: [internal iliac]}
- {id: vertebra-c1, use: location, means: C41 C1, terms: [c 1, (1st|first) cervical]}
- {id: vertebra-c2, use: location, means: C41 C2, terms: [c 2, (2nd|second) cervical]}
- {id: vertebra-c3, use: location, means: C41 C3, terms: [c 3, (3rd|third) cervical]}
- {id: vertebra-c4, use: location, means: C41 C4, terms: [c 4, (4th|fourth) cervical]}
- {id: vertebra-c5, use: location, means: C41 C5, terms: [c 5, (5th|fifth) cervical]}
- {id: vertebra-c6, use: location, means: C41 C6, terms: [c 6, (6th|sixth) cervical]}
- {id: vertebra-c7, use: location, means: C41 C7, terms: [c 7, (7th|seventh) cervical]}
- {id: vertebra-t1, use: location, means: C41 T1, terms: [(t|th|d) 1, (1st|first) (thoracic|dorsal)]}
- {id: vertebra-t2, use: location, means: C41 T2, terms: [(t|th|d) 2, (2nd|second) (thoracic|dorsal)]}
- {id: vertebra-t3, use: location, means: C41 T3, terms: [(t|th|d) 3, (3rd|third) (thoracic|dorsal)]}
- {id: vertebra-t4, use: location, means: C41 T4, terms: [(t|th|d) 4, (4th|fourth) (thoracic|dorsal)]}
- {id: vertebra-t5, use: location, means: C41 T5, terms: [(t|th|d) 5, (5th|fifth) (thoracic|dorsal)]}
- {id: vertebra-t6, use: location, means: C41 T6, terms: [(t|th|d) 6, (6th|sixth) (thoracic|dorsal)]}
- {id: vertebra-t7, use: location, means: C41 T7, terms: [(t|th|d) 7, (7th|seventh) (thoracic|dorsal)]}
- {id: vertebra-t8, use: location, means: C41 T8, terms: [(t|th|d) 8, (8th|eighth) (thoracic|dorsal)]}
- {id: vertebra-t9, use: location, means: C41 T9, terms: [(t|th|d) 9, (9th|ninth) (thoracic|dorsal)]}
- {id: vertebra-t10, use: location, means: C41 T10, terms: [(t|th|d) 10, (10th|tenth) (thoracic|dorsal)]}
- {id: vertebra-t11, use: location, means: C41 T11, terms: [(t|th|d) 11, (11th|eleventh) (thoracic|dorsal)]}
- {id: vertebra-t12, use: location, means: C41 T12, terms: [(t|th|d) 12, (12th|twelfth) (thoracic|dorsal)]}
- {id: vertebra-l1, use: location, means: C41 L1, terms: [l 1, (1st|first) lumbar]}
- {id: vertebra-l2, use: location, means: C41 L2, terms: [l 2, (2nd|second) lumbar]}
- {id: vertebra-l3, use: location, means: C41 L3, terms: [l 3, (3rd|third) lumbar]}
- {id: vertebra-l4, use: location, means: C41 L4, terms: [l 4, (4th|fourth) lumbar]}
- {id: vertebra-l5, use: location, means: C41 L5, terms: [l 5, (5th|fifth) lumbar]}
- {id: vertebra-s1, use: location, means: C41 S1, terms: [s 1, (1st|first) sacral]}
- {id: vertebra-s2, use: location, means: C41 S2, terms: [s 2, (2nd|second) sacral]}
- {id: vertebra-s3, use: location, means: C41 S3, terms: [s 3, (3rd|third) sacral]}
- {id: vertebra-s4, use: location, means: C41 S4, terms: [s 4, (4th|fourth) sacral]}
- {id: vertebra-s5, use: location, means: C41 S5, terms: [s 5, (5th|fifth) sacral]}
- {id: rib-1, use: location, means: C41 rib 1, terms: [(1st|first) (left|right|) (rib|ribs), rib 1]}
- {id: rib-2, use: location, means: C41 rib 2, terms: [(2nd|second) (left|right|) (rib|ribs), rib 2]}
- {id: rib-3, use: location, means: C41 rib 3, terms: [(3rd|third) (left|right|) (rib|ribs), rib 3]}
- {id: rib-4, use: location, means: C41 rib 4, terms: [(4th|fourth) (left|right|) (rib|ribs), rib 4]}
- {id: rib-5, use: location, means: C41 rib 5, terms: [(5th|fifth) (left|right|) (rib|ribs), rib 5]}
- {id: rib-6, use: location, means: C41 rib 6, terms: [(6th|sixth) (left|right|) (rib|ribs), rib 6]}
- {id: rib-7, use: location, means: C41 rib 7, terms: [(7th|seventh) (left|right|) (rib|ribs), rib 7]}
- {id: rib-8, use: location, means: C41 rib 8, terms: [(8th|eighth) (left|right|) (rib|ribs), rib 8]}
- {id: rib-9, use: location, means: C41 rib 9, terms: [(9th|ninth) (left|right|) (rib|ribs), rib 9]}
- {id: rib-10, use: location, means: C41 rib 10, terms: [(10th|tenth) (left|right|) (rib|ribs), rib 10]}
- {id: rib-11, use: location, means: C41 rib 11, terms: [(11th|eleventh) (left|right|) (rib|ribs), rib 11]}
- {id: rib-12, use: location, means: C41 rib 12, terms: [(12th|twelfth) (left|right|) (rib|ribs), rib 12]}
- id: not-a-vertebra
  use: location
  means: nothing
  why: These are an MRI's sequences, and stages.
  terms: [t (1|2) (weighted|w|signal|hyperintense|hypointense|isointense|hyperintensity|hypointensity|bright|dark|images|sequences|flair|stir),
    (on|low|high) t (1|2), t (1|2) and t 2 (weighted|hyperintense|hypointense), t (1|2|3|4) (a|b|c|) n (0|1|2|3)]
