# Tumours of the breast.
histologies:
  - id: ductal-carcinoma
    code: 8500/3
    name: ductal carcinoma
    usual_sites: [C50, C25, C61]
    terms: [(ductal|duct|duct cell|ductal cell) (carcinoma|cancer), "carcinoma(,|) ductal (type|)",
      (invasive|infiltrating) and (in situ|intraductal) (ductal|duct) carcinoma,
      (in situ|intraductal) and (invasive|infiltrating) (ductal|duct) carcinoma]
    matches: ["Invasive [ductal carcinoma], grade 2."]
    rejects: ["[Ductal carcinoma] in situ."]
  - id: carcinoma-of-no-special-type
    code: 8500/3
    name: carcinoma of no special type
    usual_sites: [C50]
    terms: ["carcinoma(,|) (of|) no (special|specific) type", "carcinoma(,|) NST"]
    matches: ["Invasive [carcinoma of no special type]."]
  - id: idc
    code: 8500/3
    name: invasive ductal carcinoma
    site: C50.9
    when: [breast, breasts, mastectomy, lumpectomy, mammogram, dcis, her, axillary, tamoxifen]
    terms: [IDC, IDCA]
    matches: ["Left breast [IDC]."]
  - id: tnbc
    code: 8010/3
    name: breast carcinoma
    site: C50.9
    terms: [TNBC, mTNBC]
    matches: ["Chemotherapy for [TNBC]."]
  - id: dcis
    code: 8500/2
    name: ductal carcinoma in situ
    site: C50.9
    terms: [DCIS, "(ductal|duct) carcinoma(,|) (in situ|insitu)", in situ (ductal|duct) carcinoma]
    matches: ["High-grade [DCIS] with necrosis."]
  - id: intraductal-carcinoma
    code: 8500/2
    name: intraductal carcinoma
    usual_sites: [C50, C61]
    terms: [intra( |)ductal (carcinoma|adenocarcinoma)]
    matches: ["Extensive [intraductal carcinoma]."]
  - id: lobular-carcinoma
    code: 8520/3
    name: lobular carcinoma
    site: C50.9
    terms: [lobular (carcinoma|adenocarcinoma|cancer), "carcinoma(,|) lobular (type|)",
      (invasive|infiltrating) and in situ lobular carcinoma]
    matches: ["Invasive [lobular carcinoma]."]
  - id: ilc
    code: 8520/3
    name: invasive lobular carcinoma
    site: C50.9
    when: [breast, breasts, mastectomy, lumpectomy, mammogram, lcis]
    terms: [ILC]
    matches: ["Right breast [ILC]."]
  - id: lcis
    code: 8520/2
    name: lobular carcinoma in situ
    site: C50.9
    terms: [LCIS, "lobular carcinoma(,|) (in situ|insitu)", in situ lobular carcinoma]
    matches: ["Incidental [lobular carcinoma in situ]."]
  - id: ductal-and-lobular-carcinoma
    code: 8522/3
    name: ductal and lobular carcinoma
    site: C50.9
    terms: [(ductal|duct) (and|/|&|) lobular carcinoma, lobular (and|/) (ductal|duct) carcinoma,
      "carcinoma(,|) with (mixed|both|) ductal and lobular features", "carcinoma(,|) mixed ductal and lobular",
      ductolobular carcinoma]
    matches: ["Mixed [ductal and lobular carcinoma]."]
  - id: metaplastic-carcinoma
    code: 8575/3
    name: metaplastic carcinoma
    usual_sites: [C50]
    terms: [metaplastic (breast|mammary|) carcinoma]
    matches: ["Matrix-producing [metaplastic carcinoma]."]
