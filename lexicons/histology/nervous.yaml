# Tumours of the brain, nerves and eye.
histologies:
  - id: glioblastoma
    code: 9440/3
    name: glioblastoma
    site: C71.9
    terms: [glioblastoma (multiforme|), "(astrocytoma|glioma)(,|) (WHO|) grade (IV|4)", grade (IV|4) astrocytoma]
    matches: ["Temporal lobe: [glioblastoma multiforme]."]
  - id: gbm
    code: 9440/3
    name: glioblastoma
    site: C71.9
    when: [brain, glioblastoma, glioma, temozolomide, temodar, craniotomy, frontal, temporal, parietal, occipital,
      tumor, tumour, resection, radiation]
    terms: [GBM]
    matches: ["Temozolomide for [GBM]."]
    rejects: ["Thickened [GBM] in the glomeruli."]
  - id: glioma
    code: 9380/3
    name: glioma
    usual_sites: [C71, C72]
    terms: [(malignant|) glioma, glial (tumor|neoplasm)]
    matches: ["Low-grade [glioma]."]
  - id: astrocytoma
    code: 9400/3
    name: astrocytoma
    usual_sites: [C71, C72]
    terms: [astrocytoma, astrocytic (tumor|neoplasm|glioma)]
    matches: ["Diffuse [astrocytoma]."]
  - id: anaplastic-astrocytoma
    code: 9401/3
    name: anaplastic astrocytoma
    usual_sites: [C71, C72]
    terms: [anaplastic (gemistocytic|fibrillary|) astrocytoma, "astrocytoma(,|) anaplastic",
      "astrocytoma(,|) (WHO|) grade (III|3)", grade (III|3) astrocytoma]
    matches: ["Frontal [anaplastic astrocytoma]."]
  - id: oligodendroglioma
    code: 9450/3
    name: oligodendroglioma
    site: C71.9
    terms: [oligodendroglioma, oligodendroglial (tumor|neoplasm)]
    matches: ["Codeleted [oligodendroglioma]."]
  - id: anaplastic-oligodendroglioma
    code: 9451/3
    name: anaplastic oligodendroglioma
    site: C71.9
    terms: [anaplastic oligodendroglioma, "oligodendroglioma(,|) anaplastic",
      "oligodendroglioma(,|) (WHO|) grade (III|3)"]
    matches: ["Recurrent [anaplastic oligodendroglioma]."]
  - id: oligoastrocytoma
    code: 9382/3
    name: oligoastrocytoma
    site: C71.9
    terms: [(anaplastic|) oligo( |)astrocytoma, mixed (malignant|) glioma, oligodendroastrocytoma]
    matches: ["Insula: [oligoastrocytoma]."]
