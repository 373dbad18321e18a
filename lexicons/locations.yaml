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
- {id: nodes-paratracheal, use: location, means: C77 paratracheal, terms: [paratracheal, station (2|4), 4r, 4l, 2r, 2l]}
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
