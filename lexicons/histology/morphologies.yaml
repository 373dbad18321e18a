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
- id: meningiomas
  why: A meningioma is coded to the meninges, whichever part of the brain, skull or spine it lies against.
  codes: [9530-9539]
  arises_in: {C71: C70.0, C41.0: C70.0, C69: C70.0, C72.3: C70.0, C72.4: C70.0, C75.1: C70.0, C41.2: C70.1, C72.0: C70.1,
    C72.1: C70.1, C80: C70.9}
- id: nerve-sheath-tumours
  why: One inside the spinal dura is coded to the cord, and one at the cerebellopontine angle to the acoustic nerve.
  codes: ["9540", "9560"]
  arises_in: {C70.1: C72.0, C71.6: C72.4}
- id: brain-tumours
  codes: ["9390", "9413", "9506", "9509"]
  arises_in: {C80: C71.9}
- id: papillary-growths
  why: These often grow into a lumen without invading, and are then coded as in situ.
  codes: ["8050", "8120", "8130", 8503-8504, "8509"]
  may_not_invade: true
- id: epithelial
  why: No carcinoma starts in bone, marrow, nerve or connective tissue.
  codes: [8000-8579]
  never_arises_in: [C40, C41, C42, C47, C48, C49]
- id: patterns-of-many-organs
  why: These names describe how the cells look, which they can in many organs.
  codes: [8012-8015, 8021-8035, "8082", 8144-8145, "8201", "8211", "8230", "8310", "8323", "8440", "8470", "8490",
    "8507", "8510", "8550", "8576"]
  arises_widely: true
