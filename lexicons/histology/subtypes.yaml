# Words that make a histology more exact.
subtypes:
- id: ductal
  of: ["8000", "8010", "8140"]
  sites: [C50, C25]
  code: 8500/3
  terms: [ductal, ductale, duct, no special type, NST, no (specific|particular) type,
    of (the|) pancreatic ducts]
  matches: ["Breast: invasive carcinoma. Histologic type: [ductal]."]
- id: lobular
  of: ["8000", "8010", "8140"]
  sites: [C50]
  code: 8520/3
  terms: [lobular, lobulare]
  matches: ["Breast: invasive carcinoma ([lobular])."]
- id: ductal-and-lobular
  of: ["8010", "8140", "8500", "8520"]
  sites: [C50]
  code: 8522/3
  terms: [ductal (and|/|&) lobular (features|differentiation|), lobular (and|/|&) ductal (features|),
    ducto( |)lobular, ductale (et|partim) lobulare, lobulare (et|partim) ductale]
  matches: ["Breast: invasive carcinoma, grade 2, mixed [ductal and lobular] type."]
- id: mucinous
  of: ["8010", "8140"]
  code: 8480/3
  terms: [(mucinous|colloid) (type|subtype|variant), ( mucinous ), ( colloid ), "type: mucinous", mucinosum,
    gelatinosum, (predominantly|mainly|mostly) mucinous, mucinous ( colloid ), "differentiated(,|) mucinous"]
  matches: ["Colon: adenocarcinoma, grade 2, [mucinous type]."]
- id: squamous
  of: ["8000", "8010", "8046"]
  code: 8070/3
  terms: [squamous (cell|), epidermoid, plano( |)(epitheliale|cellulare), spinocellulare]
  matches: ["Lung: non-small cell carcinoma, [squamous] type."]
- id: keratinizing
  of: ["8070"]
  sites: [C53]
  code: 8071/3
  terms: [keratini(z|s)ing, keratini(z|s)ed, cornif(ying|ied), keratodes]
  matches: ["Cervix: squamous cell carcinoma, grade 2, [keratinizing]."]
- id: nonkeratinizing
  of: ["8070"]
  sites: [C11, C53]
  code: 8072/3
  terms: [non( |)keratini(z|s)ing, non( |)(keratinized|keratinised|cornifying|cornified), akeratodes]
  matches: ["Cervix: squamous cell carcinoma, grade 2, [non-keratinizing]."]
- id: colorectal-type
  of: ["8010"]
  sites: [C18, C19, C20]
  code: 8140/3
  terms: [colorectal type]
  matches: ["Colon: invasive carcinoma of [colorectal type]."]
- id: ductal-and-other
  of: ["8010", "8480", "8500", "8507", "8211"]
  sites: [C50]
  code: 8523/3
  name: ductal carcinoma mixed with another type
  terms: [(duct|ductal) and (mucinous|colloid|tubular|micropapillary|cribriform),
    (mucinous|colloid|tubular|micropapillary|cribriform) and (duct|ductal), ductal / (mucinous|micropapillary)]
  matches: ["Breast: invasive carcinoma, mixed [ductal and mucinous] type."]
- id: intestinal
  of: ["8010", "8140"]
  sites: [C16]
  code: 8144/3
  terms: [intestinal (type|subtype|pattern|variant), "(type|subtype|classification|Lauren)(:|,|) intestinal",
    ( intestinal, typus intestinalis, intestinal (according to|acc to|sec|of|by) Lauren,
    intestinal (gastric|) (carcinoma|adenocarcinoma)]
  matches: ["Stomach: adenocarcinoma, grade 2, [intestinal type]."]
- id: diffuse
  of: ["8010", "8140"]
  sites: [C16]
  code: 8145/3
  terms: [diffuse (type|pattern), mucocellular(e|), "(type|classification|Lauren): diffuse",
    diffuse (subtype|variant), "(type|subtype|Lauren)(:|,|) diffuse", ( diffuse, typus diffusus,
    diffuse (according to|acc to|sec|of|by) Lauren, diffuse (gastric|) (carcinoma|adenocarcinoma),
    "(carcinoma|adenocarcinoma), diffuse"]
  matches: ["Stomach: adenocarcinoma. Lauren [classification: diffuse]."]
- id: tubular
  of: ["8140"]
  sites: [C16]
  code: 8211/3
  terms: [tubular, tubulare]
  matches: ["Stomach: adenocarcinoma, grade 2, [tubular]."]
- id: serous
  of: ["8000", "8010", "8050", "8140", "8255", "8260", "8440"]
  sites: [C48, C54, C55, C56, C57]
  code: 8441/3
  terms: [serous, serosum, sero( |)papillary]
  matches: ["Ovary: carcinoma, high grade ([serous])."]
- id: endometrioid
  of: ["8000", "8010", "8140"]
  sites: [C53, C54, C55, C56, C57]
  code: 8380/3
  terms: [endometrioid, endometroid, endometriod, endometrioides, endometrioidal]
  matches: ["Uterus: adenocarcinoma. Histologic type: [endometrioid]."]
- id: endocervical
  of: ["8140"]
  sites: [C53]
  code: 8384/3
  terms: [endocervical (usual|) type, (usual|conventional) type, endocervical (invasive|) adenocarcinoma,
    "adenocarcinoma(,|) endocervical", endocervical (origin|subtype), "type: endocervical", ( endocervical]
  matches: ["Cervix: adenocarcinoma, grade 2, [endocervical type]."]
- id: clear-cell-renal
  of: ["8000", "8010", "8140", "8312"]
  sites: [C64]
  code: 8310/3
  name: clear cell renal cell carcinoma
  terms: [clear cell, conventional, clear cell(ed|s|ular), clearcell, claro( |)cellular(e|),
    "(type|subtype): clear"]
  matches: ["Renal cell carcinoma, 4 cm ([clear cell] type)."]
- id: papillary-renal
  of: ["8000", "8010", "8050", "8140", "8312"]
  sites: [C64]
  code: 8260/3
  name: papillary renal cell carcinoma
  terms: [papillary, chromophil, chromophilic, papillare, tubulo( |)papillary]
  matches: ["Renal cell carcinoma. Subtype: [papillary]."]
- id: chromophobe
  of: ["8000", "8010", "8140", "8312"]
  sites: [C64]
  code: 8317/3
  terms: [chromophobe, chromophob(ic|um|), chromo phobe]
  matches: ["Renal cell carcinoma, eosinophilic variant of [chromophobe] type."]
- id: urothelial
  of: ["8000", "8010"]
  sites: [C65, C66, C67, C68]
  code: 8120/3
  terms: [urothelial, transitional, urotheliale, transitionale]
  matches: ["Bladder: carcinoma. Tumor type: [urothelial]."]
- id: follicular-variant
  of: ["8050", "8260"]
  sites: [C73]
  code: 8340/3
  terms: [follicular (variant|type|subtype), "variant: follicular",
    "(variant|subtype|type)(, specify|): (encapsulated|infiltrative|) follicular", macrofollicular variant,
    ( follicular ), (predominantly|mainly|exclusively) follicular, varia(nt|tio) follicularis]
  matches: ["Papillary thyroid carcinoma, 2 cm, [follicular variant]."]
- id: tall-cell
  of: ["8050", "8260"]
  sites: [C73]
  code: 8344/3
  terms: [(tall|columnar) cell]
  matches: ["Papillary thyroid carcinoma. Variant: [tall cell]."]
- id: fibrolamellar
  of: ["8170"]
  code: 8171/3
  terms: [fibrolamellar]
  matches: ["Hepatocellular carcinoma, grade 2, [fibrolamellar] type."]
- id: mixed-lung-patterns
  of: ["8140"]
  sites: [C34]
  code: 8255/3
  terms: [mixed,
    "(acinar|papillary|solid|lepidic|bronchioloalveolar|micropapillary) (and|,|, and|/)
    (acinar|papillary|solid|lepidic|bronchioloalveolar|micropapillary)"]
  matches: ["Lung: adenocarcinoma, grade 2, [mixed] acinar and solid."]
- id: mostly-acinar
  of: ["8140"]
  sites: [C34]
  code: 8551/3
  name: acinar predominant adenocarcinoma
  terms: [acinar predominant, predominantly acinar, (mostly|mainly|predominant|predominately) acinar,
    acinar (subtype|dominant|pattern predominant), "predominant (pattern|subtype|type): acinar"]
  matches: ["Lung: adenocarcinoma, 2 cm, [acinar predominant]."]
- id: mostly-papillary
  of: ["8140"]
  sites: [C34]
  code: 8260/3
  name: papillary predominant adenocarcinoma
  terms: [papillary predominant, predominantly papillary, (mostly|mainly|predominant|predominately) papillary,
    papillary (subtype|dominant|pattern predominant), "predominant (pattern|subtype|type): papillary"]
  matches: ["Lung: adenocarcinoma, 2 cm, [papillary predominant]."]
- id: mostly-solid
  of: ["8140"]
  sites: [C34]
  code: 8230/3
  terms: [solid predominant, predominantly solid, (mostly|mainly|predominant|predominately) solid,
    solid (subtype|dominant|pattern predominant), "predominant (pattern|subtype|type): solid"]
  matches: ["Lung: adenocarcinoma, 2 cm, [solid predominant]."]
- id: mostly-lepidic
  of: ["8140"]
  sites: [C34]
  code: 8250/3
  terms: [lepidic predominant, predominantly lepidic, (mostly|mainly|predominant|predominately) lepidic,
    lepidic (subtype|dominant|pattern predominant), "predominant (pattern|subtype|type): lepidic"]
  matches: ["Lung: adenocarcinoma, 2 cm, [lepidic predominant]."]
- id: mostly-micropapillary
  of: ["8140"]
  sites: [C34]
  code: 8265/3
  terms: [micropapillary predominant, predominantly micropapillary,
    (mostly|mainly|predominant|predominately) micropapillary,
    micropapillary (subtype|dominant|pattern predominant), "predominant (pattern|subtype|type): micropapillary"]
  matches: ["Lung: adenocarcinoma, 2 cm, [micropapillary predominant]."]
- id: epithelioid-mesothelioma
  of: ["9050"]
  code: 9052/3
  terms: [epithelioid, epitheliod, epitheloid, epithelial, epithelioides, tubulo( |)papillary]
  matches: ["Pleura: mesothelioma. Histologic type: [epithelioid]."]
- id: sarcomatoid-mesothelioma
  of: ["9050", "9052"]
  code: 9051/3
  terms: [sarcomatoid, desmoplastic, sarcomatous]
  matches: ["Pleura: mesothelioma. Histologic type: [sarcomatoid]."]
- id: biphasic-mesothelioma
  of: [9050-9052]
  code: 9053/3
  terms: [biphasic, mixed, bi phasic, epitheli(oid|al) (and|/) sarcomat(oid|ous),
    sarcomat(oid|ous) (and|/) epitheli(oid|al)]
  matches: ["Pleura: mesothelioma. Histologic type: [biphasic]."]
- id: thymoma-a
  of: ["8580"]
  code: 8581/3
  terms: ["(type|subtype|WHO|classification) (:|) A", ( A ), medullary]
  matches: ["Thymoma, encapsulated, [type A]."]
- id: thymoma-ab
  of: [8580-8581]
  code: 8582/3
  terms: [AB, type A / B, (WHO|type) A B, WHO A / B]
  matches: ["Thymoma, encapsulated, type [AB]."]
- id: thymoma-b1
  of: ["8580"]
  code: 8583/3
  terms: [B1, B 1, type B(I|l), lymphocyte rich, predominantly cortical, organoid]
  matches: ["Thymoma, encapsulated, type [B1]."]
- id: thymoma-b2
  of: ["8580"]
  code: 8584/3
  terms: [B2, B 2, type BII, cortical]
  matches: ["Thymoma, encapsulated, type [B2]."]
- id: thymoma-b3
  of: ["8580"]
  code: 8585/3
  terms: [B3, B 3, type BIII]
  matches: ["Thymoma, encapsulated, type [B3]."]
- id: nodular-melanoma
  of: ["8720"]
  sites: [C44]
  code: 8721/3
  terms: [nodular (type|subtype), "type: nodular", "subtype: nodular", ( nodular ), nodulare]
  matches: ["Skin: melanoma. Histologic [type: nodular]."]
- id: superficial-spreading
  of: ["8720"]
  code: 8743/3
  terms: [superficial spreading, superficially spreading, SSM]
  matches: ["Skin: melanoma. Histologic type: [superficial spreading]."]
- id: acral-lentiginous
  of: ["8720"]
  code: 8744/3
  terms: [acral lentiginous]
  matches: ["Skin: melanoma. Histologic type: [acral lentiginous]."]
- id: mixed-cell-melanoma
  of: ["8720", 8771-8772]
  sites: [C69]
  code: 8770/3
  terms: [mixed, spindle (cell|) and epithelioid, epithelioid (cell|) and spindle,
    (spindle|spindled|fusiform) (cell|cells|A|B|) (and|/|&) epithel(ioid|oid),
    epithel(ioid|oid) (cell|cells|) (and|/|&) (spindle|spindled|fusiform)]
  matches: ["Choroid: melanoma. Cell type: [mixed]."]
- id: epithelioid-melanoma
  of: ["8720"]
  sites: [C69]
  code: 8771/3
  terms: [epithelioid, epitheloid]
  matches: ["Choroid: melanoma. Cell type: [epithelioid]."]
- id: spindle-melanoma
  of: ["8720"]
  sites: [C69]
  code: 8772/3
  terms: [spindle, spindled, fusiform, fusocellular(e|)]
  matches: ["Choroid: melanoma. Cell type: [spindle]."]
- id: spindle-b-melanoma
  of: ["8720", "8772"]
  sites: [C69]
  code: 8774/3
  terms: [spindle (cell|) (type|) B, fusiform (cell|cells|) (type|) B, spindle cells (type|) B]
  matches: ["Choroid: melanoma. Cell type: [spindle B]."]
- id: dedifferentiated-liposarcoma
  of: [8850-8851]
  code: 8858/3
  terms: [de( |)differentiat(ed|ion)]
  matches: ["Liposarcoma, high grade, [dedifferentiated]."]
- id: monophasic-synovial
  of: ["9040"]
  code: 9041/3
  terms: [monophasic]
  matches: ["Synovial sarcoma, grade 2, [monophasic]."]
- id: biphasic-synovial
  of: ["9040"]
  code: 9043/3
  terms: [biphasic]
  matches: ["Synovial sarcoma, grade 2, [biphasic]."]
- id: anaplastic-astrocytoma
  of: ["9400"]
  code: 9401/3
  terms: [anaplastic, "(grade|WHO) (:|) (III|3)", anaplasticum, "(grade|gr|WHO) ( WHO ) (:|) (III|3)", gr (III|3),
    G3, GIII]
  matches: ["Astrocytoma, IDH-mutant, WHO [grade 3]."]
- id: anaplastic-oligodendroglioma
  of: ["9450"]
  code: 9451/3
  terms: [anaplastic, "(grade|WHO) (:|) (III|3)", anaplasticum, "(grade|gr|WHO) ( WHO ) (:|) (III|3)", gr (III|3),
    G3, GIII]
  matches: ["Oligodendroglioma, IDH-mutant, WHO [grade 3]."]
- id: papillary-thyroid
  of: ["8000", "8010", "8050", "8140"]
  sites: [C73]
  code: 8260/3
  name: papillary thyroid carcinoma
  terms: [papillary, papillare]
  matches: ["Thyroid: carcinoma, [papillary] type."]
- id: hepatocellular
  of: ["8010"]
  sites: [C22]
  code: 8170/3
  terms: [hepatocellular, hepatic cell, hepatocellulare, liver cell]
  matches: ["Liver: carcinoma, [hepatocellular]."]
- id: mixed-glioma
  of: ["9380"]
  code: 9382/3
  terms: [oligodendroglial and astrocytic, astrocytic and oligodendroglial, oligo( |)astrocytic,
    oligodendroglial / astrocytic]
  matches: ["Brain: glioma, mixed [oligodendroglial and astrocytic]."]
- id: mixed-germ-cell
  of: [9064-9065]
  code: 9085/3
  terms: [mixed, combined]
  matches: ["Testis: germ cell tumor, [mixed]."]
- id: mammary
  why: The Solid Tumor Rules take mammary carcinoma as carcinoma of no special type.
  is_default: true
  of: ["8010"]
  sites: [C50]
  code: 8500/3
  terms: [mammary]
  matches: ["Breast: invasive [mammary] carcinoma."]
- id: renal
  is_default: true
  of: ["8010"]
  sites: [C64]
  code: 8312/3
  terms: [renal (carcinoma|cell)]
  matches: ["Left kidney: [renal carcinoma]."]
- id: adrenal-cortical
  of: ["8000", "8010"]
  sites: [C74]
  code: 8370/3
  terms: [adrenocortical, cortical, (of|of the) adrenal cortex]
  matches: ["Adrenal gland: carcinoma, [cortical] type."]
- id: thymic
  is_default: true
  of: ["8010"]
  sites: [C37]
  code: 8586/3
  terms: [thymic, of (the|) thymus]
  matches: ["Thymus: carcinoma of [thymic] origin."]
- id: metaplastic
  of: ["8010", "8500"]
  sites: [C50]
  code: 8575/3
  terms: [metaplastic (type|subtype|variant), ( metaplastic, "type: metaplastic"]
  matches: ["Breast: invasive carcinoma, [metaplastic type]."]
- id: endocervical-mucinous
  of: ["8480"]
  sites: [C53]
  code: 8482/3
  terms: [endocervical (type|subtype|mucinous), ( endocervical]
  matches: ["Cervix: mucinous adenocarcinoma, grade 2, [endocervical type]."]
- id: signet-ring
  of: ["8010", "8140", "8145"]
  sites: [C15, C16, C18, C19, C20]
  code: 8490/3
  terms: [signet ring (cell|) (type|subtype|variant), "(type:|predominantly|mainly|mostly) signet ring",
    ( signet ring (cell|) )]
  matches: ["Stomach: adenocarcinoma, grade 3, [signet ring cell type]."]
- id: mostly-mucinous
  needs_majority: true
  of: ["8140"]
  sites: [C15, C16, C18, C19, C20]
  code: 8480/3
  terms: [mucinous (component|features|differentiation|areas|), extracellular mucin]
  matches: ["Colon: adenocarcinoma with [mucinous component] (70%)."]
- id: mostly-signet-ring
  needs_majority: true
  of: ["8140"]
  sites: [C15, C16, C18, C19, C20]
  code: 8490/3
  terms: [signet ring (cell|cells|) (component|features|differentiation|)]
  matches: ["Stomach: adenocarcinoma with 80% [signet ring cells]."]
- id: basaloid-squamous
  of: [8070-8072]
  code: 8083/3
  terms: [basaloid (type|subtype|variant), ( basaloid ), "(type|subtype|variant): basaloid"]
  matches: ["Larynx: squamous cell carcinoma, grade 3, [basaloid type]."]
- id: clear-cell-mullerian
  of: ["8010", "8140"]
  sites: [C53, C54, C55, C56]
  code: 8310/3
  terms: [clear cell (type|subtype), "type: clear cell"]
  matches: ["Ovary: carcinoma, grade 3, [clear cell type]."]
- id: diffuse-sclerosing
  of: ["8050", "8260"]
  sites: [C73]
  code: 8350/3
  terms: [diffuse sclerosing]
  matches: ["Papillary thyroid carcinoma. Variant: [diffuse sclerosing]."]
- id: astrocytic
  of: ["9380"]
  code: 9400/3
  terms: [astrocytic (type|phenotype), "type: astrocytic"]
  matches: ["Brain: diffuse glioma, [astrocytic type]."]
- id: oligodendroglial
  of: ["9380"]
  code: 9450/3
  terms: [oligodendroglial (type|phenotype), "type: oligodendroglial"]
  matches: ["Brain: diffuse glioma, [oligodendroglial type]."]
- id: embryonal-element
  of: ["9061", 9064-9065, 9070-9071, "9080", "9100"]
  sites: [C62]
  code: 9070/3
  terms: [embryonal]
  matches: ["Testis: germ cell tumor, [embryonal] type."]
- id: yolk-sac-element
  of: ["9061", 9064-9065, 9070-9071, "9080", "9100"]
  sites: [C62]
  code: 9071/3
  terms: [yolk sac]
  matches: ["Testis: germ cell tumor, [yolk sac] type."]
- id: well-differentiated-liposarcoma
  of: ["8850"]
  code: 8851/3
  terms: [well differentiated, lipoma like, sclerosing]
  matches: ["Thigh: liposarcoma, 12 cm, [well differentiated]."]
- id: myxoid-liposarcoma
  of: ["8850"]
  code: 8852/3
  terms: [myxoid (type|subtype|variant|/ round cell), "type: myxoid"]
  matches: ["Thigh: liposarcoma, grade 2, [myxoid type]."]
- id: pleomorphic-liposarcoma
  of: ["8850"]
  code: 8854/3
  terms: [pleomorphic (type|subtype|variant), "type: pleomorphic"]
  matches: ["Thigh: liposarcoma, grade 3, [pleomorphic type]."]
- id: diffuse-large-b-cell
  of: [9590-9591]
  code: 9680/3
  terms: [(diffuse|) large B cell, diffuse large cell, centroblastic]
  matches: ["Lymph node: malignant lymphoma, high grade, [diffuse large B cell] type."]
- id: colorectal-usual
  is_synonym: true
  of: ["8144"]
  sites: [C18, C19, C20]
  code: 8140/3
  terms: [intestinal, enteric]
  matches: ["Colon: adenocarcinoma, [intestinal] type."]
- id: prostatic-usual
  is_synonym: true
  of: [8550-8551]
  sites: [C61]
  code: 8140/3
  terms: [acinar]
  matches: ["Prostate, left lobectomy: [acinar] adenocarcinoma."]
- id: well-differentiated-thymic
  is_synonym: true
  of: ["8586"]
  code: 8585/3
  terms: [well differentiated thymic carcinoma]
  matches: ["Thymus: [well-differentiated thymic carcinoma]."]
- id: grade-4-glioma
  of: ["9380", "9400"]
  code: 9440/3
  terms: ["(grade|WHO) (:|) (IV|4)"]
  matches: ["Brain: astrocytoma (WHO [grade IV])."]
- id: myxoid-histiocytoma
  of: ["8830"]
  code: 8811/3
  terms: [myxoid (type|subtype|variant)]
  matches: ["Thigh: malignant fibrous histiocytoma, [myxoid type]."]
- id: classical-papillary
  name: papillary thyroid carcinoma
  is_synonym: true
  of: ["8260"]
  sites: [C73]
  code: 8260/3
  terms: [classic(al|), (conventional|usual) (type|variant)]
  matches: ["Papillary thyroid carcinoma, [classical] type."]
- id: papillary-urothelial
  of: ["8120"]
  sites: [C65, C66, C67, C68]
  code: 8130/3
  terms: [papillary (type|variant), papillary (and|) (invasive|infiltrating) (urothelial|transitional),
    "type: papillary"]
  matches: ["Bladder: urothelial carcinoma, high grade, [papillary type]."]
- id: bile-duct
  of: ["8010", "8140"]
  sites: [C22]
  code: 8160/3
  terms: [bile duct (carcinoma|adenocarcinoma), cholangiocellular]
  matches: ["Liver: adenocarcinoma, [cholangiocellular] type."]
- id: seminomatous
  of: ["9064"]
  sites: [C62]
  code: 9061/3
  terms: [seminomatous]
  matches: ["Testis: germ cell tumor, [seminomatous] type."]
