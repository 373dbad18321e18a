# Names that tell little or nothing of the kind of tumour or where it arose.
histologies:
  - id: cancer
    code: 8000/3
    name: malignant neoplasm
    terms: [cancer, malignancy, neoplasia maligna, cancerous (tumor|mass|lesion|growth|cell),
      malignant (neoplasm|neoplasia|tumor|cell|lesion|mass|disease|process|growth|nodule|polyp),
      malignant (neoplastic|tumor) cell,
      malignant (spindle|small|round|small round|small round blue|epithelioid) cell (tumor|neoplasm),
      malignant (epithelioid|undifferentiated|poorly differentiated|mesenchymal) (tumor|neoplasm|neoplasia),
      malignant epithelial neoplasia,
      ca]
    matches: ["She was treated for [cancer] of the colon."]
    rejects: ["Seen at the [cancer] center."]
  - id: carcinoma
    code: 8010/3
    name: carcinoma
    terms: [carcinoma, carcinomata, microcarcinoma, malignant epithelial (neoplasm|tumor|cell),
      epithelial malignancy, caricnoma, carcionma, carinoma]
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
    terms: [adenocarcinoma, adeno carcinoma, adenoca, adeno ca, adenocarcinomata, adenocancer,
      "adenocarcinoma(,|) mucinous (component|features|differentiation)"]
    matches: ["Invasive [adenocarcinoma] of the rectum."]
  - id: adenocarcinoma-in-situ
    code: 8140/2
    name: adenocarcinoma in situ
    terms: ["adenocarcinoma(,|) in situ", in situ adenocarcinoma]
    matches: ["Cone biopsy with [adenocarcinoma in situ]."]
  - id: squamous-cell-carcinoma
    code: 8070/3
    name: squamous cell carcinoma
    terms: [(squamous|squamous cell|squamouscell) (carcinoma|cancer), squamous cellcarcinoma,
      (epidermoid|squamocellular|spinocellular|planocellular) (carcinoma|cancer), squamous (cell|) ca, SCC, SCCA,
      SqCC, "carcinoma(,|) squamous (cell|) (type|)", spinalioma, carcinoma planoepitheliale, squamous cellcarcinoma,
      squamouscellcarcinoma, (flat|pavement) cell carcinoma, epidermoid cell carcinoma,
      SqCCa]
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
      "squamous (cell|) carcinoma(,|) (well|moderately|poorly) differentiated(,|) keratini(z|s)ing",
      (keratinized|keratinised|cornifying) squamous (cell|) carcinoma]
    matches: ["Larynx: [keratinizing squamous cell carcinoma]."]
  - id: nonkeratinizing-squamous-cell-carcinoma
    code: 8072/3
    name: nonkeratinizing squamous cell carcinoma
    terms: [non( |)keratini(z|s)ing (invasive|large cell|) squamous (cell|) carcinoma,
      non( |)keratini(z|s)ing carcinoma,
      "squamous (cell|) carcinoma(,|) (large cell|large cell,|) non( |)keratini(z|s)ing",
      "squamous (cell|) carcinoma(,|) (moderately|poorly) differentiated(,|) non( |)keratini(z|s)ing",
      non( |)(keratinized|keratinised|cornifying) squamous (cell|) carcinoma]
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
      "(carcinoma|adenocarcinoma)(,|) (mucinous|colloid) (type|subtype|variant)", "adenocarcinoma(,|) mucinous",
      (mucinous|colloid) ( (mucinous|colloid) ) (carcinoma|adenocarcinoma),
      mucinous (breast|mammary|colonic|colorectal|gastric) (carcinoma|adenocarcinoma)]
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
    terms: [non( |)small cell (carcinoma|cancer),
      NSCC]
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
    terms: [sarcoma, sarcomata,
      angiofibrosarcoma, sarcomatous (change|transformation|degeneration)]
    matches: ["High-grade [sarcoma] of the thigh."]
  - id: lymphoma
    code: 9590/3
    name: lymphoma
    usual_sites: [C77]
    terms: [(malignant|) lymphoma, lymphosarcoma,
      Richter('s|) (transformation|syndrome)]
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
    terms: [leukemia,
      leukemic (infiltration|infiltrate), blast crisis]
    matches: ["He had [leukaemia] as a child."]
  - id: ca-of-the
    code: 8000/3
    name: malignant neoplasm
    terms: [ca of the]
    matches: ["Known [CA of the] bladder."]
    rejects: ["A [Ca of] 9.2 mg/dL."]
  - id: cancer-of-unknown-origin
    code: 8010/3
    name: cancer of unknown origin
    usual_sites: [C80]
    terms: [CUP syndrome]
    matches: ["Treated as [CUP syndrome]."]
  - id: cup
    code: 8010/3
    name: cancer of unknown origin
    usual_sites: [C80]
    when: [carboplatin, chemotherapy, metastatic, metastases, oncology]
    terms: [CUP]
    matches: ["[CUP], on carboplatin."]
    rejects: ["A [cup] of tea after chemotherapy."]
  - id: intramucosal-carcinoma
    code: 8140/2
    name: intramucosal carcinoma
    usual_sites: [C18, C20, C15, C16]
    terms: [intramucosal (carcinoma|adenocarcinoma)]
    matches: ["Polyp with [intramucosal carcinoma]."]
  - id: large-cell-carcinoma
    code: 8012/3
    name: large cell carcinoma
    usual_sites: [C34]
    terms: [large cell (undifferentiated|anaplastic|) (carcinoma|cancer)]
    matches: ["Upper lobe: [large cell carcinoma]."]
  - id: large-cell-neuroendocrine-carcinoma
    code: 8013/3
    name: large cell neuroendocrine carcinoma
    usual_sites: [C34]
    terms: [large cell neuro( |)endocrine (carcinoma|cancer), LCNEC, "neuroendocrine carcinoma(,|) large cell"]
    matches: ["Features of [LCNEC]."]
  - id: combined-small-cell-carcinoma
    code: 8045/3
    name: combined small cell carcinoma
    usual_sites: [C34]
    terms: [combined small cell carcinoma]
    matches: ["A [combined small cell carcinoma]."]
  - id: glassy-cell-carcinoma
    code: 8015/3
    name: glassy cell carcinoma
    usual_sites: [C53]
    terms: [glassy cell carcinoma]
    matches: ["Cervix: [glassy cell carcinoma]."]
  - id: anaplastic-carcinoma
    code: 8021/3
    name: anaplastic carcinoma
    usual_sites: [C73, C25]
    terms: [anaplastic (carcinoma|cancer)]
    matches: ["Neck mass: [anaplastic carcinoma]."]
  - id: pleomorphic-carcinoma
    code: 8022/3
    name: pleomorphic carcinoma
    usual_sites: [C34]
    terms: [pleomorphic carcinoma]
    matches: ["Lobectomy for [pleomorphic carcinoma]."]
  - id: giant-cell-carcinoma
    code: 8031/3
    name: giant cell carcinoma
    terms: [giant cell carcinoma]
    matches: ["Areas of [giant cell carcinoma]."]
  - id: spindle-cell-carcinoma
    code: 8032/3
    name: spindle cell carcinoma
    terms: [spindle cell carcinoma]
    matches: ["A polypoid [spindle cell carcinoma]."]
  - id: sarcomatoid-carcinoma
    code: 8033/3
    name: sarcomatoid carcinoma
    terms: [(sarcomatoid|pseudosarcomatous) carcinoma]
    matches: ["Keratin supports [sarcomatoid carcinoma]."]
  - id: nut-carcinoma
    code: 8023/3
    name: NUT carcinoma
    terms: [NUT (midline|) carcinoma]
    matches: ["Sinonasal [NUT carcinoma]."]
  - id: verrucous-carcinoma
    code: 8051/3
    name: verrucous carcinoma
    terms: [(verrucous|warty) (squamous cell|squamous|) carcinoma, carcinoma cuniculatum]
    matches: ["Gingiva: [verrucous carcinoma]."]
  - id: papillary-squamous-cell-carcinoma
    code: 8052/3
    name: papillary squamous cell carcinoma
    terms: [papillary squamous (cell|) carcinoma, "squamous cell carcinoma(,|) papillary (type|subtype|variant)"]
    matches: ["Exophytic [papillary squamous cell carcinoma]."]
  - id: spindle-cell-squamous-cell-carcinoma
    code: 8074/3
    name: spindle cell squamous cell carcinoma
    terms: [(spindle cell|sarcomatoid) squamous (cell|) carcinoma,
      "squamous cell carcinoma(,|) (spindle cell|sarcomatoid)"]
    matches: ["A [sarcomatoid squamous cell carcinoma]."]
  - id: lymphoepithelial-carcinoma
    code: 8082/3
    name: lymphoepithelial carcinoma
    usual_sites: [C11]
    terms: [lymphoepithelioma, (lymphoepithelial|lymphoepithelial like|lymphoepithelioma like) carcinoma]
    matches: ["EBV-positive [lymphoepithelial carcinoma]."]
  - id: basaloid-carcinoma
    code: 8123/3
    name: basaloid carcinoma
    terms: [(basaloid|cloacogenic) carcinoma]
    matches: ["Anal [basaloid carcinoma]."]
  - id: adenocarcinoma-with-mixed-subtypes
    code: 8255/3
    name: adenocarcinoma with mixed subtypes
    terms: ["adenocarcinoma(,|) (with|of|) mixed (subtype|type|pattern|histologic subtype)",
      mixed (subtype|type|pattern) adenocarcinoma,
      "adenocarcinoma(,|) mixed (acinar|papillary|solid|bronchioloalveolar)"]
    matches: ["Lower lobe: [adenocarcinoma, mixed subtype]."]
  - id: mixed-cell-adenocarcinoma
    code: 8323/3
    name: mixed cell adenocarcinoma
    usual_sites: [C54, C56]
    terms: [mixed (cell|epithelial) (carcinoma|adenocarcinoma)]
    matches: ["Uterus with [mixed cell adenocarcinoma]."]
  - id: solid-adenocarcinoma
    code: 8230/3
    name: solid adenocarcinoma
    usual_sites: [C34]
    terms: [solid (predominant|) adenocarcinoma, "adenocarcinoma(,|) solid (type|predominant)"]
    matches: ["Wedge: [solid predominant adenocarcinoma]."]
  - id: micropapillary-carcinoma
    code: 8265/3
    name: micropapillary carcinoma
    terms: [micropapillary (predominant|) (carcinoma|adenocarcinoma)]
    matches: ["Foci of [micropapillary adenocarcinoma]."]
  - id: cribriform-carcinoma
    code: 8201/3
    name: cribriform carcinoma
    usual_sites: [C50]
    terms: [cribriform carcinoma]
    matches: ["Invasive [cribriform carcinoma]."]
  - id: medullary-carcinoma
    code: 8510/3
    name: medullary carcinoma
    usual_sites: [C73, C50, C18]
    terms: [medullary (carcinoma|adenocarcinoma|cancer), "carcinoma(,|) medullary type"]
    matches: ["Caecum: [medullary carcinoma]."]
  - id: hepatoid-adenocarcinoma
    code: 8576/3
    name: hepatoid adenocarcinoma
    usual_sites: [C16]
    terms: [hepatoid (carcinoma|adenocarcinoma)]
    matches: ["AFP-producing [hepatoid adenocarcinoma]."]
  - id: adenocarcinoma-with-neuroendocrine-differentiation
    code: 8574/3
    name: adenocarcinoma with neuroendocrine differentiation
    terms: ["adenocarcinoma(,|) with neuroendocrine differentiation"]
    matches: ["An [adenocarcinoma with neuroendocrine differentiation]."]
  - id: cystadenocarcinoma
    code: 8440/3
    name: cystadenocarcinoma
    usual_sites: [C56, C25]
    terms: [(papillary|) cystadenocarcinoma]
    matches: ["Adnexal [cystadenocarcinoma]."]
