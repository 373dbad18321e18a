# Facts about ranges of ICD-O-3 morphology codes. For each fact the narrowest range wins.
morphologies:
- {id: carcinomas, codes: [8010-8579], lineage: carcinoma}
- {id: melanomas, codes: [8720-8799], lineage: melanoma}
- {id: sarcomas, codes: [8800-9049, 9120-9379, 9540-9589], lineage: sarcoma}
- {id: nervous-system, codes: [9380-9539], lineage: neural}
- {id: thymic-gonadal-and-mesothelial, codes: [8580-8719, 9050-9119], lineage: other}
- {id: blood, codes: [9590-9999], lineage: blood, nodes_are_primary: true}
- {id: cancer-or-carcinoma, codes: ["8000", "8010"], specificity: vague}
- {id: common-names, codes: [8000-8019, 8070-8079, 8140-8149], specificity: common}
- id: epithelial
  why: No carcinoma starts in bone, marrow, nerve or connective tissue.
  codes: [8000-8579]
  never_arises_in: [C40, C41, C42, C47, C48, C49]
- id: patterns-of-many-organs
  why: These names describe how the cells look, which they can in many organs.
  codes: [8012-8015, 8021-8035, "8082", 8144-8145, "8201", "8211", "8230", "8310", "8323", "8440", "8470", "8490",
    "8507", "8510", "8550", "8576"]
  arises_widely: true
