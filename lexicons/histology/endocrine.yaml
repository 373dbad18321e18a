# Tumours of the endocrine glands and of neuroendocrine cells.
histologies:
  - id: papillary-thyroid-carcinoma
    code: 8260/3
    name: papillary thyroid carcinoma
    site: C73.9
    terms: [papillary thyroid(al|) (carcinoma|cancer), thyroid papillary (carcinoma|cancer)]
    matches: ["Classic [papillary thyroid carcinoma]."]
  - id: papillary-carcinoma-in-thyroid
    code: 8260/3
    name: papillary thyroid carcinoma
    usual_sites: [C73]
    when: [thyroid, thyroidectomy, hemithyroidectomy, thyroglobulin, radioiodine]
    terms: [papillary (carcinoma|cancer), PTC]
    matches: ["Thyroid, left lobe: [papillary carcinoma]."]
    rejects: ["Bile drained by [PTC]."]
  - id: adrenal-cortical-carcinoma
    code: 8370/3
    name: adrenal cortical carcinoma
    site: C74.0
    terms: [(adrenal cortical|adrenocortical|adreno cortical|adrenal cortex) (carcinoma|cancer)]
    matches: ["A large [adrenocortical carcinoma]."]
  - id: pheochromocytoma
    code: 8700/3
    name: pheochromocytoma
    site: C74.1
    terms: [(malignant|) pheochromocytoma]
    matches: ["Right adrenal [phaeochromocytoma]."]
  - id: paraganglioma
    code: 8693/3
    name: paraganglioma
    terms: [(malignant|) paraganglioma, chemodectoma]
    matches: ["Para-aortic [paraganglioma]."]
