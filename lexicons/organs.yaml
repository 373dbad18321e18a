# Facts about organs: which are paired, what lies next to each, and how a metastasis there is grouped.
organs:
- id: paired
  why: A primary in these has a side. The right colon and a lobe of the liver, thyroid or prostate have none.
  codes: [C07, C08, C09, C34, C38.4, C40, C44, C47.1, C47.2, C49.1, C49.2, C50, C56, C57.0, C62, C64, C65, C66, C69,
    C71.0, C71.1, C71.2, C71.3, C71.4, C71.8, C71.9, C74, C76.4, C76.5]
  paired: true
- id: paired-for-registries
  why: NAACCR's laterality item has these too.
  codes: [C30.0, C30.1, C31.0, C31.2, C41.3, C41.4, C63.0, C63.1, C70.0, C72.2, C72.3, C72.4, C72.5, C75.4]
  paired_for_registries: true

- {id: "group:lymph-node", codes: [C77], group: lymph_node}
- {id: "group:liver", codes: [C22], group: liver}
- {id: "group:lung", codes: [C34], group: lung}
- {id: "group:bone", codes: [C40, C41, C42.1], group: bone}
- {id: "group:brain", codes: [C70, C71, C72], group: brain}
- {id: "group:pleura", codes: [C38.4], group: pleura}
- {id: "group:peritoneum", codes: [C48.1, C48.2, C48.8], group: peritoneum}
- {id: "group:adrenal", codes: [C74], group: adrenal}
- {id: "group:skin", codes: [C44], group: skin}
- {id: "group:soft-tissue", codes: [C49], group: soft_tissue}
- {id: "group:ovary", codes: [C56, C57.0, C57.4], group: ovary}
- {id: "group:bowel", codes: [C17, C18, C19, C20, C26.0], group: bowel}
- {id: "group:unspecified", codes: [C80], group: unspecified}

- {id: soft-tissue-mass, why: A "soft tissue mass" can be in any organ., codes: [C49.9], vague: true}
- {id: blood-stream, codes: [C42.0], holds_metastases: false}
- id: lies-in-regions
  why: In "skin metastases of the chest wall" the chest wall is no second site.
  codes: [C40, C41, C42.1, C44]
  named_by_region: true
- {id: tissues-of-regions, codes: [C44, C49, C77], lies_in_regions: true}
- {id: skeleton, why: Its bones have codes in two organs., codes: [C40, C41, C42.1], one_system: true}

- id: lip
  codes: [C00]
  neighbours: [C03, C06, C41.1, C44, C49.0, C76.0]
- id: tongue-base
  codes: [C01]
  neighbours: [C02, C04, C05, C09, C10, C13, C14, C32, C41.1, C49.0]
- id: tongue
  codes: [C02]
  neighbours: [C01, C03, C04, C06, C08, C09, C10, C41.1, C49.0]
- id: gum
  codes: [C03]
  neighbours: [C00, C02, C04, C05, C06, C31, C41.0, C41.1, C44, C49.0]
- id: floor-of-mouth
  codes: [C04]
  neighbours: [C01, C02, C03, C06, C08, C41.1, C44, C49.0]
- id: palate
  codes: [C05]
  neighbours: [C03, C06, C09, C10, C11, C30, C31, C41.0, C49.0]
- id: mouth
  codes: [C06]
  neighbours: [C00, C01, C02, C03, C04, C05, C08, C09, C10, C31, C41.0, C41.1, C44, C49.0]
- id: salivary-glands
  codes: [C07, C08]
  neighbours: [C04, C06, C41.0, C41.1, C44, C47.0, C49.0, C72.5, C76.0]
- id: tonsil
  codes: [C09]
  neighbours: [C01, C02, C05, C06, C10, C11, C13, C14, C41.1, C49.0]
- id: oropharynx
  codes: [C10]
  neighbours: [C01, C02, C05, C06, C09, C11, C12, C13, C14, C32, C41.1, C49.0]
- id: nasopharynx
  codes: [C11]
  neighbours: [C05, C10, C14, C30, C31, C41.0, C49.0, C69.6, C70, C72.5]
- id: hypopharynx
  codes: [C12, C13]
  neighbours: [C01, C10, C12, C13, C14, C15, C32, C33, C49.0, C73]
- id: pharynx
  codes: [C14]
  neighbours: [C01, C05, C09, C10, C11, C12, C13, C15, C32, C49.0]
- id: oesophagus
  codes: [C15]
  neighbours: [C13, C16, C33, C34.0, C38, C49.3]
- id: stomach
  codes: [C16]
  neighbours: [C15, C17.0, C18.4, C18.5, C25, C42.2, C49.3]
- id: small-intestine
  codes: [C17]
  neighbours: [C16, C18, C24, C25, C26, C48.0]
- id: colon
  codes: [C18]
  neighbours: [C17, C19, C20, C26, C48.0, C49.4, C67, C76.2]
- id: rectosigmoid
  codes: [C19]
  neighbours: [C17, C18, C20, C26, C52, C54, C55, C66, C67, C76.3]
- id: rectum
  codes: [C20]
  neighbours: [C18, C19, C21, C26, C52, C53, C54, C55, C61, C63.7, C67, C76.3]
- id: anus
  codes: [C21]
  neighbours: [C20, C44.5, C51, C52, C61, C68.0, C76.3]
- id: liver
  codes: [C22]
  neighbours: [C23, C24, C49.3]
- id: gallbladder
  codes: [C23]
  neighbours: [C16, C17.0, C18.3, C18.4, C22, C24, C25]
- id: biliary-tract
  codes: [C24]
  neighbours: [C17.0, C22.1, C23, C25]
- id: pancreas
  codes: [C25]
  neighbours: [C16, C17, C18.4, C18.5, C24, C42.2, C48.0]
- id: digestive-tract
  codes: [C26]
  neighbours: [C15, C16, C17, C18, C19, C20]
- id: nasal-cavity
  codes: [C30]
  neighbours: [C05, C11, C31, C41.0, C44, C49.0, C69.6, C70, C76.0]
- id: sinuses
  codes: [C31]
  neighbours: [C03, C05, C11, C30, C41.0, C44, C49.0, C69.6, C70, C76.0]
- id: larynx
  codes: [C32]
  neighbours: [C01, C10, C12, C13, C14, C15, C33, C49.0, C73]
- id: trachea
  codes: [C33]
  neighbours: [C15, C32, C34.0, C38.3, C73]
- id: lung
  codes: [C34]
  neighbours: [C15, C33, C38, C49.3, C76.1]
- id: thymus
  codes: [C37]
  neighbours: [C33, C34, C38, C49.3, C76.1]
- id: mediastinum
  codes: [C38]
  neighbours: [C15, C33, C34, C37, C38, C49.3, C76.1]
- id: pleura
  codes: [C38.4]
  neighbours: [C34, C38, C41.3, C49, C76.1]
- id: respiratory-tract
  codes: [C39]
  neighbours: [C32, C33, C34, C38]
- id: bone
  codes: [C40, C41]
  neighbours: [C42.1, C47, C49, C76]
- id: spine
  codes: [C41.2]
  neighbours: [C42.1, C47, C49, C70.1, C72, C76]
- id: spleen
  codes: [C42.2]
  neighbours: [C16, C18.5, C25.2, C49.3]
- id: skin
  codes: [C44]
  neighbours: [C49, C76]
- id: nerves
  codes: [C47]
  neighbours: [C49, C76]
- id: retroperitoneum
  codes: [C48.0]
  neighbours: [C17, C18, C25, C42.2, C49, C64, C66, C74, C76.2, C76.3]
- id: peritoneum
  codes: [C48.1, C48.2, C48.8]
  neighbours: [C49.3, C56, C57, C76.2, C76.3]
- id: soft-tissue
  codes: [C49]
  neighbours: [C44, C47, C76]
- id: breast
  codes: [C50]
  neighbours: [C44, C49.3, C76.1]
- id: vulva
  codes: [C51]
  neighbours: [C21, C44, C52, C68.0, C76.3]
- id: vagina
  codes: [C52]
  neighbours: [C20, C51, C53, C57.3, C67, C68.0, C76.3]
- id: cervix
  codes: [C53]
  neighbours: [C20, C52, C54, C55, C57.3, C66, C67, C76.3]
- id: uterus
  codes: [C54, C55]
  neighbours: [C52, C53, C54, C55, C57.1, C57.2, C57.3]
- id: ovary
  codes: [C56]
  neighbours: [C54, C55, C57, C76.3]
- id: female-genital-tract
  codes: [C57]
  neighbours: [C54, C55, C56, C76.3]
- id: placenta
  codes: [C58]
  neighbours: [C54, C55]
- id: penis
  codes: [C60]
  neighbours: [C61, C63.2, C68.0]
- id: prostate
  codes: [C61]
  neighbours: [C20, C63.1, C63.7, C67, C68.0]
- id: testis
  codes: [C62]
  neighbours: [C63]
- id: male-genital-tract
  codes: [C63]
  neighbours: [C60, C61, C62]
- id: kidney
  codes: [C64]
  neighbours: [C48.0, C65, C66, C74]
- id: renal-pelvis
  codes: [C65]
  neighbours: [C48.0, C64, C66]
- id: ureter
  codes: [C66]
  neighbours: [C48.0, C65, C67]
- id: bladder
  codes: [C67]
  neighbours: [C20, C52, C53, C54, C55, C61, C63.7, C66, C68, C76.3]
- id: urethra
  codes: [C68]
  neighbours: [C52, C60, C61, C67]
- id: eye
  codes: [C69]
  neighbours: [C31, C41.0, C44.1, C72.3]
- id: meninges
  codes: [C70]
  neighbours: [C41.0, C41.2, C71, C72]
- id: brain
  codes: [C71]
  neighbours: [C70, C72]
- id: spinal-cord
  codes: [C72]
  neighbours: [C70, C71]
- id: thyroid
  codes: [C73]
  neighbours: [C15, C32, C33, C49.0, C75.0]
- id: adrenal
  codes: [C74]
  neighbours: [C48.0, C64]
- id: parathyroid
  codes: [C75.0]
  neighbours: [C15, C33, C49.0, C73]
- id: pituitary
  codes: [C75.1, C75.2, C75.3]
  neighbours: [C31.3, C41.0, C70, C71, C72.3]
- id: paraganglia
  codes: [C75]
  neighbours: [C48.0, C49]
- id: regions
  codes: [C76]
  neighbours: [C44, C47, C49]

- {id: "loose:mouth", codes: [C06], includes: [C00, C01, C02, C03, C04, C05]}
- {id: "loose:tongue", codes: [C02], includes: [C01]}
- {id: "loose:oropharynx", codes: [C10], includes: [C01, C09]}
- {id: "loose:hypopharynx", codes: [C13], includes: [C12]}
- {id: "loose:pharynx", codes: [C14], includes: [C01, C09, C10, C11, C12, C13]}
- {id: "loose:salivary-gland", codes: [C08], includes: [C07]}
- {id: "loose:colorectum", codes: [C18.9], includes: [C19, C20]}
- {id: "loose:bowel", codes: [C26], includes: [C16, C17, C18, C19, C20]}
- {id: "loose:liver", codes: [C22], includes: [C24]}
- {id: "loose:bone", codes: [C41], includes: [C40]}
- {id: "loose:soft-tissue", codes: [C49], includes: [C47, C48.0]}
- {id: "loose:uterus", codes: [C55], includes: [C53, C54]}
- {id: "loose:adnexa", codes: [C57.4, C57.9], includes: [C56]}
- {id: "loose:kidney", codes: [C64], includes: [C65]}
- {id: "loose:urinary-tract", codes: [C68], includes: [C65, C66, C67]}
- {id: "loose:nervous-system", codes: [C72], includes: [C70, C71]}
- {id: "loose:mediastinum", codes: [C38], includes: [C37]}
- id: loose:region
  codes: [C76]
  includes: [C00, C01, C02, C03, C04, C05, C06, C07, C08, C09, C10, C11, C12, C13, C30, C31, C32, C44, C49]
