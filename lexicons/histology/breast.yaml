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
    terms: [TNBC, mTNBC, MBC, LABC]
    matches: ["Chemotherapy for [TNBC]."]
  - id: dcis
    code: 8500/2
    name: ductal carcinoma in situ
    site: C50.9
    terms: [DCIS, "(ductal|duct) carcinoma(,|) (in situ|insitu)", in situ (ductal|duct) carcinoma,
      in situ ductal and lobular carcinoma]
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
      (invasive|infiltrating) and in situ lobular carcinoma,
      lobular (breast|mammary|invasive|infiltrating) carcinoma]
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
      ductolobular carcinoma, (ductal|duct) (and|/|&) lobular (breast|mammary|invasive) carcinoma]
    matches: ["Mixed [ductal and lobular carcinoma]."]
  - id: metaplastic-carcinoma
    code: 8575/3
    name: metaplastic carcinoma
    usual_sites: [C50]
    terms: [metaplastic (breast|mammary|) carcinoma]
    matches: ["Matrix-producing [metaplastic carcinoma]."]
  - id: breast-ca
    code: 8000/3
    name: malignant neoplasm
    site: C50.9
    terms: [breast ca]
    matches: ["Follow-up of [breast CA]."]
  - id: tubular-carcinoma
    code: 8211/3
    name: tubular carcinoma
    usual_sites: [C50]
    terms: [tubular carcinoma]
    matches: ["A 6 mm [tubular carcinoma]."]
  - id: invasive-micropapillary-carcinoma
    code: 8507/3
    name: invasive micropapillary carcinoma
    usual_sites: [C50]
    when: [breast, mastectomy, lumpectomy]
    terms: [micropapillary carcinoma]
    matches: ["Breast: invasive [micropapillary carcinoma]."]
  - id: papillary-carcinoma-in-breast
    code: 8503/3
    name: invasive papillary carcinoma
    usual_sites: [C50]
    when: [breast, mastectomy, lumpectomy]
    terms: [papillary carcinoma]
    matches: ["Breast: invasive [papillary carcinoma]."]
  - id: encapsulated-papillary-carcinoma
    code: 8504/2
    name: encapsulated papillary carcinoma
    usual_sites: [C50]
    terms: [(intracystic|intraductal|encysted) papillary carcinoma, intracystic carcinoma]
    matches: ["An [intracystic papillary carcinoma]."]
  - id: solid-papillary-carcinoma
    code: 8509/3
    name: solid papillary carcinoma
    usual_sites: [C50]
    terms: [solid papillary carcinoma]
    matches: ["Subareolar [solid papillary carcinoma]."]
  - id: comedocarcinoma
    code: 8501/3
    name: comedocarcinoma
    usual_sites: [C50]
    terms: [comedo( |)carcinoma]
    matches: ["Ducts filled by [comedocarcinoma]."]
  - id: secretory-carcinoma
    code: 8502/3
    name: secretory carcinoma
    usual_sites: [C50, C07]
    terms: [secretory carcinoma, mammary analog(ue|) secretory carcinoma]
    matches: ["ETV6-rearranged [secretory carcinoma]."]
  - id: apocrine-carcinoma
    code: 8401/3
    name: apocrine carcinoma
    usual_sites: [C50, C44]
    terms: [apocrine (carcinoma|adenocarcinoma)]
    matches: ["Invasive [apocrine carcinoma]."]
  - id: inflammatory-carcinoma
    code: 8530/3
    name: inflammatory carcinoma
    site: C50.9
    terms: [inflammatory (breast|mammary) (carcinoma|cancer), inflammatory carcinoma]
    matches: ["Presented with [inflammatory breast cancer]."]
  - id: mammary-paget-disease
    code: 8540/3
    name: mammary Paget disease
    site: C50.0
    terms: [mammary Paget('s|’s|s|) disease,
      Paget('s|’s|s|) disease (of|involving) (the|) (left|right|) (nipple|breast)]
    matches: ["There is [Paget's disease of the nipple]."]
    rejects: ["[Paget's disease] of bone."]
  - id: malignant-phyllodes-tumor
    code: 9020/3
    name: malignant phyllodes tumor
    site: C50.9
    terms: [malignant (phyllodes|phylloides) (tumor|), "(phyllodes|phylloides) tumor(,|) malignant",
      (malignant|) cystosarcoma (phyllodes|phylloides)]
    matches: ["Mastectomy for [malignant phyllodes tumor]."]
  - id: phyllodes-tumor
    code: 9020/1
    name: phyllodes tumor
    site: C50.9
    terms: [(phyllodes|phylloides) tumor, benign cystosarcoma phyllodes]
    matches: ["Borderline [phyllodes tumor]."]
  - id: fibroadenoma
    code: 9010/0
    name: fibroadenoma
    site: C50.9
    terms: [fibro( |)adenoma, fibroadenomata]
    matches: ["A hyalinized [fibroadenoma]."]
  - id: intraductal-papilloma
    code: 8503/0
    name: intraductal papilloma
    usual_sites: [C50]
    terms: [(intraductal|ductal|duct) papilloma]
    matches: ["Sclerosed [intraductal papilloma]."]
  - id: adenomyoepithelioma
    code: 8983/0
    name: adenomyoepithelioma
    usual_sites: [C50]
    terms: [adenomyoepithelioma]
    matches: ["Core biopsy: [adenomyoepithelioma]."]
  - id: encapsulated-papillary-carcinoma-in-breast
    code: 8504/2
    name: encapsulated papillary carcinoma
    terms: [encapsulated papillary carcinoma]
    when: [breast, mammary, lumpectomy, mastectomy]
    matches: ["Breast: [encapsulated papillary carcinoma]."]
  - id: encapsulated-papillary-carcinoma-with-invasion
    code: 8504/3
    name: encapsulated papillary carcinoma with invasion
    terms: [(encapsulated|intracystic) papillary carcinoma with (frank|) invasion]
    when: [breast, mammary, lumpectomy, mastectomy]
    matches: ["Breast: [encapsulated papillary carcinoma with invasion]."]
