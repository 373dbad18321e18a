# Tumours of the kidney, urinary tract and prostate.
histologies:
  - id: renal-cell-carcinoma
    code: 8312/3
    name: renal cell carcinoma
    site: C64.9
    terms: [renal cell (carcinoma|adenocarcinoma|cancer), renal cell ca, RCC, mRCC, hypernephroma, Grawitz tumor]
    matches: ["Nephrectomy for [renal cell carcinoma]."]
  - id: clear-cell-renal-cell-carcinoma
    code: 8310/3
    name: clear cell renal cell carcinoma
    site: C64.9
    terms: [(clear cell|conventional) (type|) (renal cell carcinoma|renal carcinoma|renal cell cancer|RCC), ccRCC,
      "(renal cell carcinoma|RCC)(,|) (of the|of|) (clear cell|conventional)",
      renal clear cell (carcinoma|adenocarcinoma)]
    matches: ["Kidney: [renal cell carcinoma, clear cell] type."]
  - id: papillary-renal-cell-carcinoma
    code: 8260/3
    name: papillary renal cell carcinoma
    site: C64.9
    terms: [(papillary|chromophil) (type|) (renal cell carcinoma|renal carcinoma|renal cell cancer|RCC),
      "(renal cell carcinoma|RCC)(,|) (type 1|type 2|) (papillary|chromophil)",
      renal papillary (cell|) (carcinoma|adenocarcinoma)]
    matches: ["Type 1 [papillary renal cell carcinoma]."]
  - id: chromophobe-renal-cell-carcinoma
    code: 8317/3
    name: chromophobe renal cell carcinoma
    site: C64.9
    terms: [chromophob(e|ic) (type|cell|) (renal cell carcinoma|renal carcinoma|carcinoma|RCC), chRCC,
      "(renal cell carcinoma|RCC|carcinoma)(,|) chromophobe"]
    matches: ["A [chromophobe renal cell carcinoma]."]
  - id: urothelial-carcinoma
    code: 8120/3
    name: urothelial carcinoma
    usual_sites: [C67, C65, C66, C68]
    terms: [(urothelial|urothelial cell|transitional|transitional cell) (carcinoma|cancer), TCC,
      "carcinoma(,|) (urothelial|transitional cell) type", non( |)papillary (urothelial|transitional cell) carcinoma]
    matches: ["High-grade [urothelial carcinoma]."]
  - id: papillary-urothelial-carcinoma
    code: 8130/3
    name: papillary urothelial carcinoma
    usual_sites: [C67, C65, C66, C68]
    terms: [papillary (high grade|low grade|) (urothelial|transitional cell|transitional) carcinoma, papillary TCC,
      "(urothelial|transitional cell) carcinoma(,|) papillary"]
    matches: ["Invasive [papillary urothelial carcinoma]."]
  - id: crpc
    code: 8140/3
    name: prostate adenocarcinoma
    site: C61.9
    terms: [(m|nm|)CRPC, mHSPC, mCSPC, HRPC]
    matches: ["Abiraterone for [mCRPC]."]
  - id: prostate-ca
    code: 8000/3
    name: malignant neoplasm
    site: C61.9
    terms: [(prostate|prostatic) ca]
    matches: ["Known [prostate CA]."]
  - id: pca
    code: 8140/3
    name: prostate adenocarcinoma
    site: C61.9
    when: [gleason, psa, prostatectomy, adt, psma]
    terms: [PCa]
    matches: ["[PCa], Gleason 7."]
    rejects: ["Pain is controlled by [PCA]."]
  - id: bladder-ca
    code: 8000/3
    name: malignant neoplasm
    site: C67.9
    terms: [bladder ca]
    matches: ["Cystoscopy for [bladder CA]."]
  - id: mibc
    code: 8120/3
    name: urothelial carcinoma of bladder
    site: C67.9
    terms: [MIBC, NMIBC]
    matches: ["BCG for [NMIBC]."]
  - id: utuc
    code: 8120/3
    name: upper tract urothelial carcinoma
    usual_sites: [C65, C66]
    terms: [UTUC]
    matches: ["Nephroureterectomy for [UTUC]."]
  - id: urothelial-carcinoma-in-situ
    code: 8120/2
    name: urothelial carcinoma in situ
    usual_sites: [C67, C65, C66, C68]
    terms: ["(urothelial|transitional cell) carcinoma(,|) in situ", in situ (urothelial|transitional cell) carcinoma,
      urothelial CIS]
    matches: ["Flat [urothelial carcinoma in situ]."]
  - id: noninvasive-papillary-urothelial-carcinoma
    code: 8130/2
    name: noninvasive papillary urothelial carcinoma
    usual_sites: [C67, C65, C66, C68]
    terms: ["non( |)invasive(,|) (low grade|high grade|) papillary (urothelial|transitional cell) carcinoma",
      "papillary (urothelial|transitional cell) carcinoma(,|) non( |)invasive",
      in situ papillary urothelial carcinoma, "papillary urothelial carcinoma(,|) in situ",
      (low|high) grade non( |)invasive papillary urothelial carcinoma]
    matches: ["Dome: [non-invasive papillary urothelial carcinoma]."]
  - id: micropapillary-urothelial-carcinoma
    code: 8131/3
    name: micropapillary urothelial carcinoma
    usual_sites: [C67, C65, C66]
    terms: [micropapillary (urothelial|transitional cell) carcinoma,
      "urothelial carcinoma(,|) micropapillary (type|subtype|variant)"]
    matches: ["Invasive [micropapillary urothelial carcinoma]."]
  - id: punlmp
    code: 8130/1
    name: papillary urothelial neoplasm of low malignant potential
    usual_sites: [C67]
    terms: [PUNLMP, papillary urothelial neoplasm of low malignant potential]
    matches: ["Trigone: [PUNLMP]."]
  - id: papillary-carcinoma-in-bladder
    code: 8130/3
    name: papillary urothelial carcinoma
    usual_sites: [C67, C65, C66]
    when: [bladder, urothelial, cystectomy, turbt]
    terms: [papillary carcinoma]
    matches: ["Bladder: [papillary carcinoma]."]
  - id: papillary-carcinoma-in-kidney
    code: 8260/3
    name: papillary renal cell carcinoma
    usual_sites: [C64]
    when: [kidney, renal, nephrectomy]
    terms: [papillary carcinoma, PRCC]
    matches: ["Kidney: [papillary carcinoma]."]
  - id: sarcomatoid-renal-cell-carcinoma
    code: 8318/3
    name: sarcomatoid renal cell carcinoma
    site: C64.9
    terms: [sarcomatoid (renal cell carcinoma|renal carcinoma|RCC), "renal cell carcinoma(,|) sarcomatoid type"]
    matches: ["A [sarcomatoid renal cell carcinoma]."]
  - id: clear-cell-papillary-renal-cell-carcinoma
    code: 8323/3
    name: clear cell papillary renal cell carcinoma
    site: C64.9
    terms: [clear cell (papillary|tubulopapillary) (renal cell carcinoma|RCC)]
    matches: ["A small [clear cell papillary RCC]."]
  - id: collecting-duct-carcinoma
    code: 8319/3
    name: collecting duct carcinoma
    site: C64.9
    terms: [(collecting|Bellini) duct (renal cell|) carcinoma, "renal cell carcinoma(,|) collecting duct"]
    matches: ["Medulla with [collecting duct carcinoma]."]
  - id: renal-medullary-carcinoma
    code: 8510/3
    name: renal medullary carcinoma
    site: C64.9
    terms: [renal medullary carcinoma]
    matches: ["Sickle trait and [renal medullary carcinoma]."]
  - id: mucinous-tubular-and-spindle-cell-carcinoma
    code: 8480/3
    name: mucinous tubular and spindle cell carcinoma
    site: C64.9
    terms: [mucinous tubular and spindle cell (renal cell|) carcinoma]
    matches: ["A [mucinous tubular and spindle cell carcinoma]."]
  - id: nephroblastoma
    code: 8960/3
    name: nephroblastoma
    site: C64.9
    terms: [nephroblastoma, Wilm(s|s'|s’|'s|s's) tumor,
      Wilms]
    matches: ["Triphasic [Wilms tumor]."]
  - id: clear-cell-sarcoma-of-kidney
    code: 8964/3
    name: clear cell sarcoma of kidney
    site: C64.9
    terms: [clear cell sarcoma of (the|) kidney]
    matches: ["A toddler with [clear cell sarcoma of the kidney]."]
  - id: oncocytoma
    code: 8290/0
    name: oncocytoma
    usual_sites: [C64, C07]
    terms: [oncocytoma, (oncocytic|oxyphilic|Hurthle cell|Hürthle cell) adenoma]
    matches: ["Central scar of an [oncocytoma]."]
  - id: angiomyolipoma
    code: 8860/0
    name: angiomyolipoma
    usual_sites: [C64]
    terms: [angiomyolipoma]
    matches: ["Fat-containing [angiomyolipoma]."]
  - id: aml-in-kidney
    code: 8860/0
    name: angiomyolipoma
    usual_sites: [C64]
    when: [angiomyolipoma, angiomyolipomas, echogenic, hyperechoic, tuberous, containing]
    terms: [AML]
    matches: ["The kidney has an echogenic [AML]."]
  - id: aml-named-with-its-organ
    code: 8860/0
    name: angiomyolipoma
    usual_sites: [C64]
    terms: [(renal|kidney|hepatic|pole|cortical|exophytic|fat poor|lipid poor|mm|cm) AML,
      AML (of|in) (the|) (left|right|) kidney]
    matches: ["A small [AML of the left kidney]."]
  - id: papillary-adenoma
    code: 8260/0
    name: papillary adenoma
    usual_sites: [C64]
    terms: [papillary adenoma]
    matches: ["Incidental [papillary adenoma]."]
  - id: metanephric-adenoma
    code: 8325/0
    name: metanephric adenoma
    site: C64.9
    terms: [metanephric adenoma]
    matches: ["WT1-positive [metanephric adenoma]."]
  - id: nephroma
    code: 8959/0
    name: nephroma
    site: C64.9
    terms: [nephroma]
    matches: ["Cystic [nephroma]."]
  - id: cap
    code: 8140/3
    name: prostate adenocarcinoma
    site: C61.9
    when: [adt, leuprolide, lupron, bicalutamide, abiraterone, enzalutamide]
    terms: [CaP]
    matches: ["[CaP], on ADT."]
