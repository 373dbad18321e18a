# Tumours of the lung, pleura and thymus.
histologies:
  - id: nsclc
    code: 8046/3
    name: non-small cell lung carcinoma
    site: C34.9
    terms: [NSCLC, mNSCLC, NSCLCA, non( |)small cell (lung|bronchogenic|pulmonary) (carcinoma|cancer)]
    matches: ["Stage IV [NSCLC]."]
  - id: sclc
    code: 8041/3
    name: small cell lung carcinoma
    site: C34.9
    terms: [SCLC, small cell (lung|bronchogenic|pulmonary) (carcinoma|cancer)]
    matches: ["Limited-stage [small cell lung cancer]."]
  - id: mesothelioma
    code: 9050/3
    name: mesothelioma
    usual_sites: [C38.4, C48.2]
    terms: [(malignant|) mesothelioma]
    matches: ["Diffuse [malignant mesothelioma]."]
  - id: epithelioid-mesothelioma
    code: 9052/3
    name: epithelioid mesothelioma
    usual_sites: [C38.4, C48.2]
    terms: [epitheli(oid|al) (type|) (diffuse|) (malignant|) mesothelioma,
      "(malignant|) mesothelioma(,|) (of|) epitheli(oid|al)"]
    matches: ["Pleura: [mesothelioma, epithelioid] type."]
  - id: thymoma
    code: 8580/3
    name: thymoma
    site: C37.9
    terms: [(malignant|) thymoma]
    matches: ["Encapsulated [thymoma]."]
