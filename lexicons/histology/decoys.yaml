# Phrases that hold a cancer word and assert no cancer.
concepts:
  - id: decoy-cancer-institution
    kind: decoy
    terms: [cancer (center|centre|institute|clinic|hospital|society|registry|registrar|program|programme),
      cancer (network|conference|committee|board|research|care|unit|services|foundation|council),
      (Committee on|Union Against|Union for International|Commission on|Research on|Institute of) Cancer,
      Cancer Genome Atlas,
      (leukemia|lymphoma|myeloma|sarcoma|melanoma) (society|clinic|service|foundation|study group)]
    matches: ["Referred to the [cancer center]."]
  - id: decoy-cancer-form
    kind: decoy
    terms: [(cancer|carcinoma|melanoma) (protocol|checklist|case summary|staging manual|reporting|template|dataset)]
    matches: ["The [cancer protocol] follows."]
  - id: decoy-cancer-screening
    kind: decoy
    terms: [(cancer|melanoma|malignancy|carcinoma|HCC|CRC) (screening|screen|prevention|risk),
      cancer (awareness|susceptibility|predisposition|gene|phobia), risk (of|for) (malignancy|cancer),
      (hereditary|familial) cancer syndrome]
    matches: ["Due for colon [cancer screening]."]
    rejects: ["[Cancer] of the colon was found."]
  - id: decoy-cancer-marker
    kind: decoy
    terms: [(cancer|carcinoma|SCC|squamous cell carcinoma|RCC|renal cell carcinoma|melanoma) (antigen|marker|antibody),
      melanoma cocktail, pan melanoma, anaplastic lymphoma kinase,
      (lymphoma|leukemia|myeloma) (panel|protocol|work up|workup), leukemia / lymphoma panel, sarcoma vir(al|us),
      carcino embryonic]
    matches: ["The [melanoma cocktail] stain is negative."]
  - id: decoy-cancer-word-in-other-name
    kind: decoy
    terms: [papilloma virus, gliomatosis peritonei, carcinoid (syndrome|heart|crisis), retinoblastoma (protein|gene),
      B cell lymphoma (2|6) (protein|gene), pseudo (lymphoma|sarcoma|carcinoma), anti cancer, anti GBM,
      pre (cancer|malignancy), non (cancer|malignancy), (hemangiopericytoma|sarcoma|lymphoma|carcinoid) like,
      hereditary non( |)polyposis (colorectal|colon) cancer, hereditary breast and ovarian cancer]
    matches: ["Human [papilloma virus] was detected."]
  - id: decoy-malignancy-grade
    kind: decoy
    terms: [(low|uncertain|borderline|unknown) malignant potential, malignancy (index|score|potential)]
    matches: ["A tumor of [uncertain malignant potential]."]

words:
  - id: sound-terms
    use: no_repair
    why: Each of these lexicon words lies a slip or two from another, such as lipoblastoma from glioblastoma.
    terms: [adenocarcinoid, lipoblastoma, paraganglion, maximus]
