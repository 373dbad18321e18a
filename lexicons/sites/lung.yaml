sites:
- id: lung
  code: C34.9
  name: lung
  terms: [lung, pulmonary, bronchus, bronchi, bronchial, bronchogenic, bronchopulmonary, intrapulmonary]
  procedures: [pneumonectomy]
  matches: ["Adenocarcinoma of the [lung]."]
  rejects: ["Acute [pulmonary] embolism."]
- id: lung:upper-lobe
  code: C34.1
  name: upper lobe of lung
  terms: [upper lobe, upper lung (lobe|)]
  left: [LUL, lingula, lingular]
  right: [RUL]
  procedures: [upper lobectomy]
  parts: [apex, superior lobe, superior sulcus]
  matches: ["Lung, right [upper lobe]: adenocarcinoma."]
concepts:
- id: not-lung
  kind: decoy
  why: These hold a word for the lung, and say nothing of where a tumour is.
  terms: [pulmonary (embolism|embolus|function|artery|vein|valve|hypertension)]
  matches: ["Acute [pulmonary embolism]."]
