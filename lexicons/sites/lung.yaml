# Names of the lung and its parts.
sites:
- id: lung
  code: C34.9
  name: lung
  terms: [lung, pulmonary, bronchus, bronchi, bronchial, bronchogenic, bronchopulmonary, pleuropulmonary,
    intrapulmonary, endobronchial,
    intrabronchial, transbronchial, pulmonary parenchyma]
  procedures: [pneumonectomy, pneumectomy, bilobectomy]
  matches: ["Adenocarcinoma of the [lung]."]
  rejects: ["Acute [pulmonary] embolism."]
- id: lung:main-bronchus
  code: C34.0
  name: main bronchus
  terms: [(main|mainstem|main stem) (bronchus|bronchi), carina,
    (lung|pulmonary) (hilum|hilus|hila), (hilum|hilus) of (the|) (left|right|) lung]
  right: [bronchus intermedius, intermediate bronchus]
  matches: ["Carcinoma of the [main bronchus]."]
- id: lung:upper-lobe
  code: C34.1
  name: upper lobe of lung
  terms: [upper lobe, upper (lung|pulmonary) (lobe|), (lung|pulmonary) (apex|apices),
    apex of (the|) (left|right|) lung]
  left: [LUL, lingula, lingular, lingulectomy]
  right: [RUL]
  procedures: [upper lobectomy]
  parts: [(left|right) upper, apex, superior lobe, superior sulcus,
    upper (left|right) lobe, (apical|apicoposterior) segment]
  matches: ["Lung, right [upper lobe]: adenocarcinoma."]
- id: lung:middle-lobe
  code: C34.2
  name: middle lobe of lung
  terms: [lobus medius]
  right: [RML, middle lobe, middle lobectomy, middle (lung|pulmonary) lobe]
  parts: [mid lobe, right middle]
  matches: ["Carcinoma of the [middle lobe]."]
- id: lung:lower-lobe
  code: C34.3
  name: lower lobe of lung
  terms: [lower lobe, (apical|superior) segment of (the|) (left|right|) lower lobe,
    lower (lung|pulmonary) (lobe|), (lung|pulmonary) base, base of (the|) (left|right|) lung]
  left: [LLL]
  right: [RLL]
  procedures: [lower lobectomy]
  parts: [(left|right) lower, inferior lobe, lower (left|right) lobe, (basal|basilar) segment]
  matches: ["Carcinoma of the [lower lobe]."]
- id: lung:overlapping
  code: C34.8
  name: overlapping parts of lung
