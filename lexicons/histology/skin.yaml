# Tumours of the skin, and melanomas wherever they arise.
histologies:
  - id: melanoma-in-situ
    code: 8720/2
    name: melanoma in situ
    usual_sites: [C44]
    terms: ["(malignant|) melanoma(,|) in situ", in situ melanoma]
    matches: ["Margin with [melanoma in situ]."]
  - id: lentigo-maligna
    code: 8742/2
    name: lentigo maligna
    usual_sites: [C44]
    terms: [lentigo maligna]
    matches: ["Cheek: [lentigo maligna]."]
  - id: lentigo-maligna-melanoma
    code: 8742/3
    name: lentigo maligna melanoma
    usual_sites: [C44]
    terms: [lentigo maligna melanoma, "melanoma(,|) lentigo maligna type"]
    matches: ["Thin [lentigo maligna melanoma]."]
  - id: nodular-melanoma
    code: 8721/3
    name: nodular melanoma
    usual_sites: [C44]
    terms: [nodular (malignant|) melanoma, "(malignant|) melanoma(,|) nodular"]
    matches: ["Ulcerated [nodular melanoma]."]
  - id: superficial-spreading-melanoma
    code: 8743/3
    name: superficial spreading melanoma
    usual_sites: [C44]
    terms: [superficial spreading (malignant|) melanoma, "(malignant|) melanoma(,|) superficial spreading"]
    matches: ["Calf: [superficial spreading melanoma]."]
  - id: acral-melanoma
    code: 8744/3
    name: acral melanoma
    usual_sites: [C44]
    terms: [(acral|acral lentiginous|subungual) (malignant|) melanoma, "(malignant|) melanoma(,|) acral lentiginous"]
    matches: ["Heel: [acral lentiginous melanoma]."]
  - id: desmoplastic-melanoma
    code: 8745/3
    name: desmoplastic melanoma
    usual_sites: [C44]
    terms: [desmoplastic (malignant|) melanoma]
    matches: ["Scalp: [desmoplastic melanoma]."]
  - id: amelanotic-melanoma
    code: 8730/3
    name: amelanotic melanoma
    usual_sites: [C44]
    terms: [amelanotic (malignant|) melanoma]
    matches: ["A pink [amelanotic melanoma]."]
  - id: mixed-cell-melanoma
    code: 8770/3
    name: mixed epithelioid and spindle cell melanoma
    usual_sites: [C69, C44]
    terms: ["(malignant|) melanoma(,|) (of|) mixed (cell|type|epithelioid|spindle)",
      mixed (cell|cell type) (malignant|) melanoma,
      (epithelioid and spindle|spindle and epithelioid) (cell|) melanoma]
    matches: ["Choroid: [melanoma, mixed cell] type."]
  - id: epithelioid-cell-melanoma
    code: 8771/3
    name: epithelioid cell melanoma
    usual_sites: [C44, C69]
    terms: [epithelioid (cell|) (malignant|) melanoma, "(malignant|) melanoma(,|) epithelioid (cell|) type"]
    matches: ["An [epithelioid cell melanoma]."]
  - id: spindle-cell-melanoma
    code: 8772/3
    name: spindle cell melanoma
    usual_sites: [C44, C69]
    terms: [spindle cell (malignant|) melanoma, "(malignant|) melanoma(,|) spindle (cell|) type"]
    matches: ["A [spindle cell melanoma]."]
  - id: spindle-b-melanoma
    code: 8774/3
    name: spindle cell melanoma, type B
    usual_sites: [C69]
    terms: [spindle (cell|) (type|) B melanoma, "(malignant|) melanoma(,|) spindle (cell|) (type|) B"]
    matches: ["Enucleation: [melanoma, spindle B]."]
  - id: basal-cell-carcinoma
    code: 8090/3
    name: basal cell carcinoma
    site: C44.9
    terms: [(basal cell|basocellular) (carcinoma|cancer|epithelioma|skin cancer|ca), BCC, basalioma, rodent ulcer]
    matches: ["Nose: nodular [basal cell carcinoma]."]
  - id: basosquamous-carcinoma
    code: 8094/3
    name: basosquamous carcinoma
    usual_sites: [C44]
    terms: [(basosquamous|metatypical) (cell|) carcinoma]
    matches: ["Ear: [basosquamous carcinoma]."]
  - id: cscc
    code: 8070/3
    name: cutaneous squamous cell carcinoma
    site: C44.9
    terms: [cSCC]
    matches: ["Cemiplimab for [cSCC]."]
  - id: nonmelanoma-skin-cancer
    code: 8010/3
    name: skin carcinoma
    site: C44.9
    terms: [non( |)melanoma(tous|) skin cancer, NMSC]
    matches: ["Several [non-melanoma skin cancers]."]
  - id: bowen-disease
    code: 8081/2
    name: Bowen disease
    usual_sites: [C44]
    terms: [Bowen('s|’s|s|) disease, erythroplasia of Queyrat]
    matches: ["Shin: [Bowen's disease]."]
  - id: merkel-cell-carcinoma
    code: 8247/3
    name: Merkel cell carcinoma
    usual_sites: [C44]
    terms: [Merkel cell (carcinoma|cancer|tumor)]
    matches: ["CK20-positive [Merkel cell carcinoma]."]
  - id: sebaceous-carcinoma
    code: 8410/3
    name: sebaceous carcinoma
    usual_sites: [C44]
    terms: [sebaceous (gland|cell|) (carcinoma|adenocarcinoma)]
    matches: ["Eyelid [sebaceous carcinoma]."]
  - id: skin-appendage-carcinoma
    code: 8390/3
    name: skin appendage carcinoma
    usual_sites: [C44]
    terms: [(microcystic adnexal|skin adnexal|trichilemmal|pilomatrix|pilomatrical) carcinoma]
    matches: ["Lip: [microcystic adnexal carcinoma]."]
  - id: sweat-gland-carcinoma
    code: 8400/3
    name: sweat gland carcinoma
    usual_sites: [C44]
    terms: [(sweat gland|eccrine) (carcinoma|adenocarcinoma), (hidr|spir)adenocarcinoma]
    matches: ["Palm: [hidradenocarcinoma]."]
  - id: porocarcinoma
    code: 8409/3
    name: porocarcinoma
    usual_sites: [C44]
    terms: [porocarcinoma, malignant (eccrine|) poroma]
    matches: ["Leg: [porocarcinoma]."]
  - id: extramammary-paget-disease
    code: 8542/3
    name: extramammary Paget disease
    usual_sites: [C51, C44, C63.2]
    terms: [(extramammary|extra mammary|vulvar|perianal) Paget('s|’s|s|) disease, EMPD]
    matches: ["Groin: [extramammary Paget disease]."]
  - id: dermatofibrosarcoma
    code: 8832/1
    reportable: true
    name: dermatofibrosarcoma
    usual_sites: [C44]
    terms: [dermatofibrosarcoma (protuberans|), DFSP]
    matches: ["Trunk: [dermatofibrosarcoma protuberans]."]
  - id: kaposi-sarcoma
    code: 9140/3
    name: Kaposi sarcoma
    usual_sites: [C44]
    terms: [Kaposi('s|’s|s|) sarcoma,
      Kaposi's (disease|)]
    matches: ["HHV8-positive [Kaposi sarcoma]."]
  - id: nevus
    code: 8720/0
    name: nevus
    usual_sites: [C44]
    terms: [nevus, nevi, melanocytoma]
    matches: ["Compound [naevus]."]
  - id: keratoacanthoma
    code: 8071/3
    reportable: false
    name: keratoacanthoma
    usual_sites: [C44]
    terms: [keratoacanthoma]
    matches: ["Crateriform [keratoacanthoma]."]
  - id: dermatofibroma
    code: 8832/0
    name: dermatofibroma
    usual_sites: [C44]
    terms: [dermatofibroma, (benign|) fibrous histiocytoma, histiocytoma]
    matches: ["Firm [dermatofibroma]."]
  - id: atypical-fibroxanthoma
    code: 8830/1
    name: atypical fibroxanthoma
    usual_sites: [C44]
    terms: [atypical fibroxanthoma]
    matches: ["Scalp: [atypical fibroxanthoma]."]
  - id: pilomatrixoma
    code: 8110/0
    name: pilomatrixoma
    usual_sites: [C44]
    terms: [pilomatri(x|c)oma]
    matches: ["Calcified [pilomatricoma]."]
  - id: hair-follicle-tumor
    code: 8100/0
    name: hair follicle tumor
    usual_sites: [C44]
    terms: [tricho(epithelioma|blastoma|folliculoma), trichilemmoma]
    matches: ["Facial [trichoepithelioma]."]
  - id: sweat-gland-adenoma
    code: 8400/0
    name: sweat gland adenoma
    usual_sites: [C44]
    terms: [(hidr|spir)adenoma, poroma, syringoma, cylindroma, hidrocystoma, syringocystadenoma]
    matches: ["Nodular [hidradenoma]."]
  - id: basal-cell-carcinoma-of-genitals
    why: The skin of the genitals is coded to its organ, where a basal cell carcinoma is reportable.
    code: 8090/3
    name: basal cell carcinoma
    usual_sites: [C51, C60, C63.2, C44]
    terms: [basal cell (carcinoma|cancer), BCC]
    when: [vulva, vulvar, vulval, vulvectomy, labium, penis, penile, scrotum, scrotal]
    matches: ["Vulva: [basal cell carcinoma]."]
