# Names that tell little or nothing of the kind of tumour or where it arose.
histologies:
  - id: cancer
    code: 8000/3
    name: malignant neoplasm
    terms: [cancer, malignancy, neoplasia maligna, cancerous (tumor|mass|lesion|growth|cell),
      malignant (neoplasm|neoplasia|tumor|cell|lesion|mass|disease|process|growth|nodule|polyp),
      malignant (neoplastic|tumor) cell,
      malignant (spindle|small|round|small round|small round blue|epithelioid) cell (tumor|neoplasm),
      malignant (epithelioid|undifferentiated|poorly differentiated|mesenchymal) (tumor|neoplasm)]
    matches: ["She was treated for [cancer] of the colon."]
    rejects: ["Seen at the [cancer] center."]
  - id: cancer-abbreviated
    code: 8000/3
    name: malignant neoplasm
    terms: [ca of, ca of the]
    matches: ["Known [CA of the] bladder."]
  - id: carcinoma
    code: 8010/3
    name: carcinoma
    terms: [carcinoma, carcinomata, microcarcinoma, malignant epithelial (neoplasm|tumor|cell),
      epithelial malignancy]
    matches: ["Poorly differentiated [carcinoma]."]
  - id: carcinoma-in-situ
    code: 8010/2
    name: carcinoma in situ
    terms: ["(carcinoma|cancer)(,|) in situ", in situ (carcinoma|cancer), intraepithelial carcinoma,
      carcinoma insitu]
    matches: ["The margin shows [carcinoma in situ]."]
  - id: adenocarcinoma
    code: 8140/3
    name: adenocarcinoma
    terms: [adenocarcinoma, adeno carcinoma, adenoca, adeno ca, adenocarcinomata, adenocancer]
    matches: ["Invasive [adenocarcinoma] of the rectum."]
  - id: adenocarcinoma-in-situ
    code: 8140/2
    name: adenocarcinoma in situ
    terms: ["adenocarcinoma(,|) in situ", in situ adenocarcinoma]
    matches: ["Cone biopsy with [adenocarcinoma in situ]."]
  - id: squamous-cell-carcinoma
    code: 8070/3
    name: squamous cell carcinoma
    terms: [(squamous|squamous cell|squamouscell|epidermoid|squamocellular|spinocellular|planocellular) (carcinoma|cancer),
      squamous (cell|) ca, SCC, SCCA, SqCC, "carcinoma(,|) squamous (cell|) (type|)", spinalioma,
      carcinoma planoepitheliale]
    matches: ["Tongue with [squamous cell carcinoma]."]
  - id: squamous-cell-carcinoma-in-situ
    code: 8070/2
    name: squamous cell carcinoma in situ
    terms: ["squamous (cell|) carcinoma(,|) in situ", in situ squamous (cell|) carcinoma, SCC in situ, SCCIS]
    matches: ["Cord biopsy: [squamous cell carcinoma in situ]."]
  - id: keratinizing-squamous-cell-carcinoma
    code: 8071/3
    name: keratinizing squamous cell carcinoma
    terms: [keratini(z|s)ing (invasive|) squamous (cell|) carcinoma,
      "squamous (cell|) carcinoma(,|) (large cell|) keratini(z|s)ing",
      "squamous (cell|) carcinoma(,|) (well|moderately|poorly) differentiated(,|) keratini(z|s)ing"]
    matches: ["Larynx: [keratinizing squamous cell carcinoma]."]
  - id: nonkeratinizing-squamous-cell-carcinoma
    code: 8072/3
    name: nonkeratinizing squamous cell carcinoma
    terms: [non( |)keratini(z|s)ing (invasive|large cell|) squamous (cell|) carcinoma,
      non( |)keratini(z|s)ing carcinoma,
      "squamous (cell|) carcinoma(,|) (large cell|large cell,|) non( |)keratini(z|s)ing",
      "squamous (cell|) carcinoma(,|) (moderately|poorly) differentiated(,|) non( |)keratini(z|s)ing"]
    matches: ["Cervix: [squamous cell carcinoma, non-keratinizing]."]
  - id: basaloid-squamous-cell-carcinoma
    code: 8083/3
    name: basaloid squamous cell carcinoma
    terms: [basaloid squamous (cell|) carcinoma, "squamous (cell|) carcinoma(,|) basaloid"]
    matches: ["Tonsil: [basaloid squamous cell carcinoma]."]
  - id: undifferentiated-carcinoma
    code: 8020/3
    name: undifferentiated carcinoma
    terms: [(un|de)differentiated carcinoma, SNUC]
    matches: ["The mass is an [undifferentiated carcinoma]."]
  - id: mucinous-adenocarcinoma
    code: 8480/3
    name: mucinous adenocarcinoma
    terms: [(mucinous|colloid|gelatinous) (carcinoma|adenocarcinoma|cancer),
      "(carcinoma|adenocarcinoma)(,|) (mucinous|colloid) (type|subtype|variant)", "adenocarcinoma(,|) mucinous"]
    matches: ["Caecum: [mucinous adenocarcinoma]."]
  - id: signet-ring-cell-carcinoma
    code: 8490/3
    name: signet ring cell carcinoma
    usual_sites: [C16, C18]
    terms: [signet (ring|ring cell|cell) (carcinoma|adenocarcinoma|cancer),
      "(carcinoma|adenocarcinoma)(,|) signet ring (cell|) (type|subtype|variant)",
      poorly cohesive (cell|) (carcinoma|adenocarcinoma)]
    matches: ["Antrum with [signet ring cell carcinoma]."]
  - id: adenosquamous-carcinoma
    code: 8560/3
    name: adenosquamous carcinoma
    terms: [adeno( |)squamous (cell|) (carcinoma|cancer)]
    matches: ["An [adenosquamous carcinoma] of the cervix."]
  - id: papillary-carcinoma
    code: 8050/3
    name: papillary carcinoma
    terms: [papillary (carcinoma|cancer)]
    matches: ["Fragments of [papillary carcinoma]."]
  - id: papillary-adenocarcinoma
    code: 8260/3
    name: papillary adenocarcinoma
    terms: [papillary (predominant|) adenocarcinoma, "adenocarcinoma(,|) papillary (type|predominant)"]
    matches: ["Lingula: [papillary adenocarcinoma]."]
  - id: clear-cell-carcinoma
    code: 8310/3
    name: clear cell carcinoma
    usual_sites: [C64, C56, C54]
    terms: [clear cell (carcinoma|adenocarcinoma|cancer),
      "(carcinoma|adenocarcinoma)(,|) clear cell (type|subtype|variant)"]
    matches: ["Ovary with [clear cell carcinoma]."]
  - id: small-cell-carcinoma
    code: 8041/3
    name: small cell carcinoma
    usual_sites: [C34]
    terms: [(small|oat) cell (neuroendocrine|undifferentiated|anaplastic|) (carcinoma|cancer),
      "neuroendocrine carcinoma(,|) small cell"]
    matches: ["Bronchial biopsy: [small cell carcinoma]."]
    rejects: ["Non-[small cell carcinoma]."]
  - id: non-small-cell-carcinoma
    code: 8046/3
    name: non-small cell carcinoma
    usual_sites: [C34]
    terms: [non( |)small cell (carcinoma|cancer)]
    matches: ["Cytology shows [non-small cell carcinoma]."]
  - id: neuroendocrine-carcinoma
    code: 8246/3
    name: neuroendocrine carcinoma
    terms: [(neuro |neuro|)endocrine (carcinoma|cancer)]
    matches: ["High-grade [neuroendocrine carcinoma]."]
  - id: neuroendocrine-tumor
    code: 8240/3
    name: neuroendocrine tumor
    terms: [neuro( |)endocrine (tumor|neoplasm), (typical|) carcinoid (tumor|),
      (well differentiated|grade 1|G1|low grade) NET, NET (G1|grade 1), GEP NET]
    matches: ["Ileum: well-differentiated [neuroendocrine tumor]."]
  - id: sarcoma
    code: 8800/3
    name: sarcoma
    usual_sites: [C49, C48.0]
    terms: [sarcoma, sarcomata]
    matches: ["High-grade [sarcoma] of the thigh."]
  - id: lymphoma
    code: 9590/3
    name: lymphoma
    usual_sites: [C77]
    terms: [(malignant|) lymphoma, lymphosarcoma]
    matches: ["Findings of [lymphoma]."]
  - id: melanoma
    code: 8720/3
    name: melanoma
    usual_sites: [C44, C69]
    terms: [(malignant|) melanoma, melanocarcinoma, malignant melanocytic (tumor|neoplasm)]
    matches: ["Back, excision: [malignant melanoma]."]
  - id: leukemia
    code: 9800/3
    name: leukemia
    site: C42.1
    terms: [leukemia]
    matches: ["He had [leukaemia] as a child."]
