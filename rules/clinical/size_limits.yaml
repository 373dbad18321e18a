# The sizes that a T category allows, for the cross-check. Reports seldom name their edition, so each limit is the
# loosest of AJCC 6, 7 and 8. A category that invasion alone can give has no lower limit.
size_limits:
- id: breast
  sites: [C50]
  over_mm: {1b: 5, 1c: 10, "2": 20, "3": 50}
  up_to_mm: {"1": 20, 1mi: 1, 1a: 5, 1b: 10, "2": 50}
  matches: ["Breast carcinoma, [1.5 cm], pT1c."]
- id: lung
  sites: [C34]
  over_mm: {1b: 10, 1c: 20}
  up_to_mm: {"1": 30, 1a: 20, 2a: 50, 2b: 70}
  matches: ["Lung adenocarcinoma, [2.5 cm], pT1c."]
- id: kidney
  sites: [C64]
  morphologies: [8000-8589]
  over_mm: {1b: 40, "2": 70, 2b: 100}
  up_to_mm: {"1": 70, 1a: 40, 2a: 100}
  matches: ["Renal cell carcinoma, [5 cm], pT1b."]
- id: thyroid
  sites: [C73]
  over_mm: {1b: 10, "2": 20, 3a: 40}
  up_to_mm: {"1": 20, 1a: 10, "2": 40}
  matches: ["Papillary thyroid carcinoma, [3 cm], pT2."]
- id: mouth-and-oropharynx
  sites: [C00, C01, C02, C03, C04, C05, C06, C07, C08, C09, C10]
  morphologies: [8000-8589]
  why: Since AJCC 8, depth of invasion can make a small tumour of the mouth T2 or T3.
  up_to_mm: {"1": 20, "2": 40}
  matches: ["Carcinoma of the tongue, [3 cm], pT2."]
- id: pancreas
  sites: [C25]
  over_mm: {1b: 5, 1c: 10, "2": 20}
  up_to_mm: {"1": 20, 1a: 5, 1b: 10}
  matches: ["Pancreatic adenocarcinoma, [3 cm], pT2."]
- id: liver
  sites: [C22.0]
  morphologies: [8170-8175]
  over_mm: {1b: 20}
  up_to_mm: {1a: 20}
  matches: ["Hepatocellular carcinoma, [3 cm], pT1b."]
- id: adrenal-cortex
  sites: [C74]
  morphologies: ["8370"]
  over_mm: {"2": 50}
  up_to_mm: {"1": 50}
  matches: ["Adrenocortical carcinoma, [8 cm], pT2."]
- id: cervix
  sites: [C53]
  over_mm: {1b2: 20, 1b3: 40, 2a2: 40}
  up_to_mm: {1b1: 40, 2a1: 40}
  matches: ["Carcinoma of the cervix, [1.5 cm], pT1b1."]
- id: anus
  sites: [C21]
  morphologies: [8000-8589]
  over_mm: {"2": 20, "3": 50}
  up_to_mm: {"1": 20, "2": 50}
  matches: ["Carcinoma of the anus, [3 cm], pT2."]
- id: soft-tissue
  sites: [C48.0, C49.1, C49.2, C49.6]
  morphologies: [8800-8935, 9040-9044, 9120-9137, "9540", "9581"]
  over_mm: {"2": 50, "3": 100, "4": 150}
  up_to_mm: {"1": 50, "3": 150}
  matches: ["Retroperitoneal liposarcoma, [8 cm], pT2."]
- id: gist
  morphologies: ["8936"]
  over_mm: {"2": 20, "3": 50, "4": 100}
  up_to_mm: {"1": 20, "2": 50, "3": 100}
  matches: ["Gastric GIST, [4 cm], pT2."]
