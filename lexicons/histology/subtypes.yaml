# Words that make a histology more exact, and words that say that a name is only of a lesser part.
subtypes:
  - id: ductal
    of: ["8000", "8010", "8140"]
    sites: [C50, C25]
    code: 8500/3
    terms: [ductal, ductale, duct, no special type, NST]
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
    terms: [ductal (and|/|&) lobular (features|differentiation|), lobular (and|/|&) ductal (features|)]
    matches: ["Breast: invasive carcinoma, grade 2, mixed [ductal and lobular] type."]
  - id: mucinous
    of: ["8010", "8140"]
    code: 8480/3
    terms: [(mucinous|colloid) (type|subtype|variant), ( mucinous ), ( colloid ), "type: mucinous"]
    matches: ["Colon: adenocarcinoma, grade 2, [mucinous type]."]
  - id: squamous
    of: ["8000", "8010", "8046"]
    code: 8070/3
    terms: [squamous (cell|)]
    matches: ["Lung: non-small cell carcinoma, [squamous] type."]
  - id: keratinizing
    of: ["8070"]
    sites: [C53]
    code: 8071/3
    terms: [keratini(z|s)ing]
    matches: ["Cervix: squamous cell carcinoma, grade 2, [keratinizing]."]
  - id: nonkeratinizing
    of: ["8070"]
    sites: [C11, C53]
    code: 8072/3
    terms: [non( |)keratini(z|s)ing]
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
    terms: [(duct|ductal) and (mucinous|colloid|tubular|micropapillary|cribriform)]
    matches: ["Breast: invasive carcinoma, mixed [ductal and mucinous] type."]
  - id: intestinal
    of: ["8010", "8140"]
    sites: [C16]
    code: 8144/3
    terms: [intestinal (type|pattern), "(type|classification|Lauren): intestinal"]
    matches: ["Stomach: adenocarcinoma, grade 2, [intestinal type]."]
  - id: diffuse
    of: ["8010", "8140"]
    sites: [C16]
    code: 8145/3
    terms: [diffuse (type|pattern), mucocellular(e|), "(type|classification|Lauren): diffuse"]
    matches: ["Stomach: adenocarcinoma. Lauren [classification: diffuse]."]
  - id: tubular
    of: ["8140"]
    sites: [C16]
    code: 8211/3
    terms: [tubular, tubulare]
    matches: ["Stomach: adenocarcinoma, grade 2, [tubular]."]
  - id: serous
    of: ["8000", "8010", "8050", "8140", "8260", "8440"]
    sites: [C48, C54, C55, C56, C57]
    code: 8441/3
    terms: [serous]
    matches: ["Ovary: carcinoma, high grade ([serous])."]
  - id: endometrioid
    of: ["8000", "8010", "8140"]
    sites: [C53, C54, C55, C56, C57]
    code: 8380/3
    terms: [endometrioid]
    matches: ["Uterus: adenocarcinoma. Histologic type: [endometrioid]."]
  - id: endocervical
    of: ["8140"]
    sites: [C53]
    code: 8384/3
    terms: [endocervical (usual|) type, (usual|conventional) type]
    matches: ["Cervix: adenocarcinoma, grade 2, [endocervical type]."]
  - id: clear-cell-renal
    of: ["8000", "8010", "8312"]
    sites: [C64]
    code: 8310/3
    name: clear cell renal cell carcinoma
    terms: [clear cell, conventional]
    matches: ["Renal cell carcinoma, 4 cm ([clear cell] type)."]
  - id: papillary-renal
    of: ["8000", "8010", "8312"]
    sites: [C64]
    code: 8260/3
    name: papillary renal cell carcinoma
    terms: [papillary, chromophil]
    matches: ["Renal cell carcinoma. Subtype: [papillary]."]
  - id: chromophobe
    of: ["8000", "8010", "8312"]
    sites: [C64]
    code: 8317/3
    terms: [chromophobe]
    matches: ["Renal cell carcinoma, eosinophilic variant of [chromophobe] type."]
  - id: urothelial
    of: ["8000", "8010"]
    sites: [C65, C66, C67, C68]
    code: 8120/3
    terms: [urothelial, transitional]
    matches: ["Bladder: carcinoma. Tumor type: [urothelial]."]
  - id: follicular-variant
    of: ["8050", "8260"]
    sites: [C73]
    code: 8340/3
    terms: [follicular (variant|type|subtype), "variant: follicular"]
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
    code: 8550/3
    name: acinar predominant adenocarcinoma
    terms: [acinar predominant, predominantly acinar]
    matches: ["Lung: adenocarcinoma, 2 cm, [acinar predominant]."]
  - id: mostly-papillary
    of: ["8140"]
    sites: [C34]
    code: 8260/3
    name: papillary predominant adenocarcinoma
    terms: [papillary predominant, predominantly papillary]
    matches: ["Lung: adenocarcinoma, 2 cm, [papillary predominant]."]
  - id: mostly-solid
    of: ["8140"]
    sites: [C34]
    code: 8230/3
    terms: [solid predominant, predominantly solid]
    matches: ["Lung: adenocarcinoma, 2 cm, [solid predominant]."]
  - id: mostly-lepidic
    of: ["8140"]
    sites: [C34]
    code: 8250/3
    terms: [lepidic predominant, predominantly lepidic]
    matches: ["Lung: adenocarcinoma, 2 cm, [lepidic predominant]."]
  - id: mostly-micropapillary
    of: ["8140"]
    sites: [C34]
    code: 8265/3
    terms: [micropapillary predominant, predominantly micropapillary]
    matches: ["Lung: adenocarcinoma, 2 cm, [micropapillary predominant]."]
  - id: epithelioid-mesothelioma
    of: ["9050"]
    code: 9052/3
    terms: [epithelioid, epitheliod, epitheloid, epithelial]
    matches: ["Pleura: mesothelioma. Histologic type: [epithelioid]."]
  - id: sarcomatoid-mesothelioma
    of: ["9050"]
    code: 9051/3
    terms: [sarcomatoid, desmoplastic]
    matches: ["Pleura: mesothelioma. Histologic type: [sarcomatoid]."]
  - id: biphasic-mesothelioma
    of: [9050-9052]
    code: 9053/3
    terms: [biphasic, mixed]
    matches: ["Pleura: mesothelioma. Histologic type: [biphasic]."]
  - id: thymoma-a
    of: ["8580"]
    code: 8581/3
    terms: ["(type|WHO) (:|) A"]
    matches: ["Thymoma, encapsulated, [type A]."]
  - id: thymoma-ab
    of: [8580-8581]
    code: 8582/3
    terms: [AB, type A / B]
    matches: ["Thymoma, encapsulated, type [AB]."]
  - id: thymoma-b1
    of: ["8580"]
    code: 8583/3
    terms: [B1]
    matches: ["Thymoma, encapsulated, type [B1]."]
  - id: thymoma-b2
    of: ["8580"]
    code: 8584/3
    terms: [B2]
    matches: ["Thymoma, encapsulated, type [B2]."]
  - id: thymoma-b3
    of: ["8580"]
    code: 8585/3
    terms: [B3]
    matches: ["Thymoma, encapsulated, type [B3]."]
  - id: nodular-melanoma
    of: ["8720"]
    sites: [C44]
    code: 8721/3
    terms: [nodular (type|subtype), "type: nodular"]
    matches: ["Skin: melanoma. Histologic [type: nodular]."]
  - id: superficial-spreading
    of: ["8720"]
    code: 8743/3
    terms: [superficial spreading]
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
    terms: [mixed, spindle (cell|) and epithelioid, epithelioid (cell|) and spindle]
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
    terms: [spindle]
    matches: ["Choroid: melanoma. Cell type: [spindle]."]
  - id: spindle-b-melanoma
    of: ["8720", "8772"]
    sites: [C69]
    code: 8774/3
    terms: [spindle (cell|) (type|) B]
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
    terms: [anaplastic, "(grade|WHO) (:|) (III|3)"]
    matches: ["Astrocytoma, IDH-mutant, WHO [grade 3]."]
  - id: anaplastic-oligodendroglioma
    of: ["9450"]
    code: 9451/3
    terms: [anaplastic, "(grade|WHO) (:|) (III|3)"]
    matches: ["Oligodendroglioma, IDH-mutant, WHO [grade 3]."]
  - id: papillary-thyroid
    of: ["8000", "8010"]
    sites: [C73]
    code: 8260/3
    name: papillary thyroid carcinoma
    terms: [papillary]
    matches: ["Thyroid: carcinoma, [papillary] type."]
  - id: hepatocellular
    of: ["8010"]
    sites: [C22]
    code: 8170/3
    terms: [hepatocellular, hepatic cell]
    matches: ["Liver: carcinoma, [hepatocellular]."]
  - id: mixed-glioma
    of: ["9380"]
    code: 9382/3
    terms: [oligodendroglial and astrocytic, astrocytic and oligodendroglial]
    matches: ["Brain: glioma, mixed [oligodendroglial and astrocytic]."]
  - id: mixed-germ-cell
    of: [9064-9065]
    code: 9085/3
    terms: [mixed]
    matches: ["Testis: germ cell tumor, [mixed]."]

words:
  - id: invasive
    use: invasive
    terms: [invasive, infiltrating, infiltrative, microinvasive, metastatic, invasivum]
  - id: in-situ
    use: in_situ
    terms: [situ, insitu, noninvasive]
  - id: type-labels
    use: type_label
    why: A line that opens with one of these can give the subtype of the cancer above it.
    terms: [type, subtype, variant, classification, histology, histotype, who]
  - id: lesser-part-before
    use: lesser_before
    why: A subtype that is only focal, or is denied, does not change the code.
    terms: [focal, focally, minor, "no", not, non, without, areas, foci, part, partly, partim, partially, versus, vs]
  - id: lesser-part-after
    use: lesser_after
    terms: [features, feature, differentiation, component, areas, change, changes, like, metaplasia, hyperplasia]
