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
    terms: [chromophobe (type|cell|) (renal cell carcinoma|renal carcinoma|carcinoma|RCC), chRCC,
      "(renal cell carcinoma|RCC|carcinoma)(,|) chromophobe"]
    matches: ["A [chromophobe renal cell carcinoma]."]
  - id: urothelial-carcinoma
    code: 8120/3
    name: urothelial carcinoma
    usual_sites: [C67, C65, C66, C68]
    terms: [(urothelial|urothelial cell|transitional|transitional cell) (carcinoma|cancer), TCC,
      "carcinoma(,|) (urothelial|transitional cell) type"]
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
