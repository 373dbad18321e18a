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
  - id: lung-ca
    code: 8000/3
    name: malignant neoplasm
    site: C34.9
    terms: [(lung|bronchogenic) ca]
    matches: ["Smoker with [lung CA]."]
  - id: pancoast-tumor
    code: 8010/3
    name: superior sulcus carcinoma
    site: C34.1
    terms: [Pancoast('s|) tumor, superior sulcus tumor]
    matches: ["Right [Pancoast tumor]."]
  - id: lepidic-adenocarcinoma
    code: 8250/3
    name: lepidic adenocarcinoma
    site: C34.9
    terms: [bronch(iolo|o|io|ial|iolar)( |)alveolar (cell|) (carcinoma|adenocarcinoma|cancer),
      lepidic (predominant|) adenocarcinoma, "adenocarcinoma(,|) lepidic (type|predominant)",
      "adenocarcinoma(,|) bronch(iolo|o)alveolar type", alveolar cell carcinoma]
    matches: ["Peripheral [bronchioloalveolar carcinoma]."]
  - id: nonmucinous-bronchioloalveolar-carcinoma
    code: 8250/3
    name: nonmucinous bronchioloalveolar carcinoma
    site: C34.9
    terms: [non( |)mucinous bronch(iolo|o)( |)alveolar (carcinoma|adenocarcinoma),
      "bronch(iolo|o)( |)alveolar (carcinoma|adenocarcinoma)(,|) non( |)mucinous"]
    matches: ["A [non-mucinous bronchioloalveolar carcinoma]."]
  - id: mucinous-bronchioloalveolar-carcinoma
    code: 8253/3
    name: mucinous bronchioloalveolar carcinoma
    site: C34.9
    terms: [mucinous bronch(iolo|o)( |)alveolar (carcinoma|adenocarcinoma),
      "bronch(iolo|o)( |)alveolar (carcinoma|adenocarcinoma)(,|) mucinous"]
    matches: ["A [mucinous bronchioloalveolar carcinoma]."]
  - id: nonmucinous-adenocarcinoma
    why: Keeps the negated adjective from being read as mucinous adenocarcinoma.
    code: 8140/3
    name: adenocarcinoma
    terms: [non( |)mucinous adenocarcinoma]
    matches: ["Invasive [non-mucinous adenocarcinoma]."]
  - id: acinar-adenocarcinoma
    why: Registries code the usual prostate cancer as plain adenocarcinoma.
    code: 8140/3
    name: acinar adenocarcinoma
    usual_sites: [C61, C34]
    terms: [acinar (type|) adenocarcinoma, "adenocarcinoma(,|) acinar (type|)"]
    matches: ["Prostate: [acinar adenocarcinoma]."]
  - id: acinar-predominant-adenocarcinoma
    code: 8551/3
    name: acinar predominant adenocarcinoma
    usual_sites: [C34]
    when: [lung, lobectomy, bronchial, pleura]
    terms: [acinar (type|predominant|) adenocarcinoma, "adenocarcinoma(,|) acinar (type|predominant|)"]
    matches: ["Lung: [acinar predominant adenocarcinoma]."]
  - id: pulmonary-blastoma
    code: 8972/3
    name: pulmonary blastoma
    site: C34.9
    terms: [pulmonary blastoma]
    matches: ["Biphasic [pulmonary blastoma]."]
  - id: pleuropulmonary-blastoma
    code: 8973/3
    name: pleuropulmonary blastoma
    usual_sites: [C34, C38.4]
    terms: [pleuro( |)pulmonary blastoma]
    matches: ["Type II [pleuropulmonary blastoma]."]
  - id: sclerosing-pneumocytoma
    code: 8832/0
    name: sclerosing pneumocytoma
    usual_sites: [C34]
    terms: [pneumocytoma, sclerosing hemangioma]
    matches: ["Frozen section: [pneumocytoma]."]
  - id: tumorlet
    code: 8040/1
    name: tumorlet
    usual_sites: [C34]
    terms: [(carcinoid|) tumorlet]
    matches: ["Incidental [carcinoid tumorlet]."]
  - id: sarcomatoid-mesothelioma
    code: 9051/3
    name: sarcomatoid mesothelioma
    usual_sites: [C38.4, C48.2]
    terms: [(sarcomatoid|sarcomatous|desmoplastic) (diffuse|) (malignant|) (pleural|) mesothelioma,
      "(malignant|) mesothelioma(,|) (sarcomatoid|sarcomatous|desmoplastic)"]
    matches: ["Rind of [sarcomatoid mesothelioma]."]
  - id: biphasic-mesothelioma
    code: 9053/3
    name: biphasic mesothelioma
    usual_sites: [C38.4, C48.2]
    terms: [(biphasic|mixed) (type|) (diffuse|) (malignant|) mesothelioma,
      "(malignant|) mesothelioma(,|) (biphasic|mixed)"]
    matches: ["Decortication: [biphasic mesothelioma]."]
  - id: benign-mesothelioma
    code: 9055/0
    name: benign mesothelioma
    usual_sites: [C48.2]
    terms: [(benign|multicystic|cystic|well differentiated papillary) (peritoneal|) mesothelioma]
    matches: ["A [multicystic mesothelioma]."]
  - id: adenomatoid-tumor
    code: 9054/0
    name: adenomatoid tumor
    terms: [adenomatoid tumor]
    matches: ["Epididymal [adenomatoid tumor]."]
  - id: type-a-thymoma
    code: 8581/3
    name: type A thymoma
    site: C37.9
    terms: [(type A|spindle cell|medullary) thymoma, "thymoma(,|) (WHO|) type A"]
    matches: ["Resected [type A thymoma]."]
  - id: type-ab-thymoma
    code: 8582/3
    name: type AB thymoma
    site: C37.9
    terms: [(type|) AB thymoma, "thymoma(,|) (WHO|) (type|) AB", "thymoma(,|) (WHO|) type A / B"]
    matches: ["Resected [thymoma, type AB]."]
  - id: type-b1-thymoma
    code: 8583/3
    name: type B1 thymoma
    site: C37.9
    terms: [(type|) B1 thymoma, "thymoma(,|) (WHO|) type B1"]
    matches: ["Resected [type B1 thymoma]."]
  - id: type-b2-thymoma
    code: 8584/3
    name: type B2 thymoma
    site: C37.9
    terms: [(type B2|B2|cortical) thymoma, "thymoma(,|) (WHO|) type B2"]
    matches: ["Resected [thymoma, WHO type B2]."]
  - id: type-b3-thymoma
    code: 8585/3
    name: type B3 thymoma
    site: C37.9
    terms: [(type B3|B3|atypical) thymoma, "thymoma(,|) (WHO|) type B3"]
    matches: ["Resected [B3 thymoma]."]
  - id: thymic-carcinoma
    code: 8586/3
    name: thymic carcinoma
    site: C37.9
    terms: [thymic carcinoma, type C thymoma, "thymoma(,|) (WHO|) type C"]
    matches: ["CD5 favours [thymic carcinoma]."]
  - id: smarca4-deficient-undifferentiated-tumor
    code: 8044/3
    name: SMARCA4-deficient undifferentiated tumor
    terms: [SMARCA4 deficient (thoracic|) undifferentiated tumor]
