# Names of the organs of the chest, other than the lung.
sites:
- id: trachea
  code: C33.9
  name: trachea
  terms: [trachea, tracheal]
  matches: ["Tumour of the [trachea]."]
- id: thymus
  code: C37.9
  name: thymus
  terms: [thymus (gland|), thymic]
  procedures: [thymectomy]
  matches: ["Tumour of the [thymus gland]."]
- id: mediastinum
  code: C38.3
  name: mediastinum
  terms: [mediastinum, mediastinal]
  matches: ["Tumour of the [mediastinum]."]
- id: heart
  code: C38.0
  name: heart
  terms: [heart, cardiac, intracardiac, myocardium, (left|right) (atrium|ventricle)]
  matches: ["Tumour of the [heart]."]
  rejects: ["Congestive [heart] failure."]
- id: pericardium
  code: C38.0
  name: pericardium
  terms: [pericardium, pericardial, epicardium]
  procedures: [pericardiectomy]
  matches: ["Tumour of the [pericardium]."]
- id: mediastinum:anterior
  code: C38.1
  part_of: mediastinum
  name: anterior mediastinum
  terms: [anterior mediastin(um|al)]
  matches: ["Tumour of the [anterior mediastinum]."]
- id: mediastinum:posterior
  code: C38.2
  part_of: mediastinum
  name: posterior mediastinum
  terms: [posterior mediastin(um|al)]
  matches: ["Tumour of the [posterior mediastinum]."]
- id: pleura
  code: C38.4
  name: pleura
  terms: [pleura, pleurae, pleural, (parietal|visceral|mediastinal|diaphragmatic) pleura]
  procedures: [pleurectomy, extrapleural pneumonectomy, pleuropneumonectomy, thoracentesis, thoracocentesis]
  matches: ["Tumour of the [pleura]."]
- id: mediastinum:overlapping
  code: C38.8
  part_of: mediastinum
  name: overlapping parts of heart, mediastinum and pleura
- id: respiratory-tract
  code: C39.9
  name: respiratory tract
  terms: [respiratory tract]
  matches: ["Tumour of the [respiratory tract]."]
- id: respiratory-tract:upper
  code: C39.0
  name: upper respiratory tract
  terms: [upper respiratory tract]
  matches: ["Tumour of the [upper respiratory tract]."]
- id: respiratory-tract:overlapping
  code: C39.8
  name: overlapping parts of respiratory tract
