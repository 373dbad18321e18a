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
    terms: [(adrenal cortical|adrenocortical|adreno cortical|adrenal cortex) (carcinoma|cancer),
      (adrenal cortical|adrenocortical) (adenocarcinoma|oncocytic carcinoma),
      (cortico( |)adrenal|adrenalcortical) carcinoma,
      "(adrenal cortical|adrenocortical) (neoplasm|tumor)(,|) malignant",
      malignant (adrenal cortical|adrenocortical) (neoplasm|tumor)]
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
    terms: [(malignant|) paraganglioma, chemodectoma, extra( |)adrenal pheochromocytoma]
    matches: ["Para-aortic [paraganglioma]."]
  - id: thyroid-ca
    code: 8000/3
    name: malignant neoplasm
    site: C73.9
    terms: [thyroid ca]
    matches: ["Ablation for [thyroid CA]."]
  - id: follicular-variant-papillary-carcinoma
    code: 8340/3
    name: follicular variant papillary carcinoma
    site: C73.9
    terms: [follicular variant (of|) papillary (thyroid|) (carcinoma|cancer),
      "papillary (thyroid|) carcinoma(,|) (encapsulated|) follicular (variant|type)", FVPTC,
      papillary follicular carcinoma]
    matches: ["Isthmus: [papillary carcinoma, follicular variant]."]
  - id: tall-cell-papillary-carcinoma
    code: 8344/3
    name: tall cell papillary carcinoma
    site: C73.9
    terms: [(tall|columnar) cell (variant|) (of|) papillary (thyroid|) carcinoma,
      "papillary (thyroid|) carcinoma(,|) (tall|columnar) cell"]
    matches: ["A [papillary thyroid carcinoma, tall cell] variant."]
  - id: diffuse-sclerosing-papillary-carcinoma
    code: 8350/3
    name: diffuse sclerosing papillary carcinoma
    site: C73.9
    terms: [diffuse sclerosing (variant|) (of|) papillary (thyroid|) carcinoma,
      "papillary (thyroid|) carcinoma(,|) diffuse sclerosing"]
    matches: ["A [diffuse sclerosing papillary carcinoma]."]
  - id: papillary-microcarcinoma
    code: 8260/3
    name: papillary microcarcinoma
    site: C73.9
    terms: [papillary (thyroid|) micro( |)carcinoma, micropapillary thyroid carcinoma, PTMC]
    matches: ["Incidental [papillary microcarcinoma]."]
  - id: follicular-carcinoma
    code: 8330/3
    name: follicular carcinoma
    site: C73.9
    terms: [follicular (thyroid|) (carcinoma|adenocarcinoma|cancer)]
    matches: ["Widely invasive [follicular carcinoma]."]
  - id: ftc
    code: 8330/3
    name: follicular carcinoma
    site: C73.9
    when: [thyroid, thyroidectomy]
    terms: [FTC]
    matches: ["Thyroidectomy for [FTC]."]
  - id: oncocytic-carcinoma
    code: 8290/3
    name: oncocytic carcinoma
    usual_sites: [C73]
    terms: [(Hurthle|Hürthle|Huerthle) cell (thyroid|) (carcinoma|cancer),
      (oncocytic|oxyphilic) (thyroid|) (carcinoma|adenocarcinoma)]
    matches: ["Angioinvasive [Hurthle cell carcinoma]."]
  - id: insular-carcinoma
    code: 8337/3
    name: insular carcinoma
    site: C73.9
    terms: [insular (thyroid|) carcinoma, poorly differentiated thyroid (carcinoma|cancer)]
    matches: ["Necrosis in an [insular carcinoma]."]
  - id: medullary-thyroid-carcinoma
    code: 8345/3
    name: medullary thyroid carcinoma
    site: C73.9
    terms: [medullary thyroid (carcinoma|cancer), thyroid medullary carcinoma]
    matches: ["Sporadic [medullary thyroid carcinoma]."]
  - id: medullary-carcinoma-in-thyroid
    code: 8345/3
    name: medullary thyroid carcinoma
    usual_sites: [C73]
    when: [thyroid, thyroidectomy, calcitonin]
    terms: [medullary (carcinoma|cancer), MTC]
    matches: ["Calcitonin-positive [medullary carcinoma]."]
  - id: anaplastic-thyroid-carcinoma
    code: 8021/3
    name: anaplastic thyroid carcinoma
    site: C73.9
    terms: [(anaplastic|undifferentiated) thyroid (carcinoma|cancer)]
    matches: ["Stridor from [anaplastic thyroid cancer]."]
  - id: niftp
    code: 8349/1
    name: noninvasive follicular thyroid neoplasm
    site: C73.9
    terms: [NIFTP, non( |)invasive follicular thyroid neoplasm]
    matches: ["Lobectomy: [NIFTP]."]
  - id: follicular-adenoma
    code: 8330/0
    name: follicular adenoma
    site: C73.9
    terms: [(micro|macro|)follicular adenoma]
    matches: ["Encapsulated [follicular adenoma]."]
  - id: acc-in-adrenal
    code: 8370/3
    name: adrenal cortical carcinoma
    site: C74.0
    when: [adrenocortical, adrenalectomy, mitotane]
    terms: [ACC]
    matches: ["Mitotane for [ACC]."]
    rejects: ["Per the [ACC] guideline."]
  - id: adrenal-cortical-adenoma
    code: 8370/0
    name: adrenal cortical adenoma
    site: C74.0
    terms: [(adrenal cortical|adrenocortical|adrenal) adenoma, aldosteronoma]
    matches: ["Lipid-rich [adrenal adenoma]."]
  - id: myelolipoma
    code: 8870/0
    name: myelolipoma
    usual_sites: [C74]
    terms: [myelolipoma]
    matches: ["Fatty [myelolipoma]."]
  - id: carotid-body-paraganglioma
    code: 8692/3
    name: carotid body paraganglioma
    site: C75.4
    terms: [carotid body (tumor|paraganglioma)]
    matches: ["Pulsatile [carotid body tumor]."]
  - id: jugulotympanic-paraganglioma
    code: 8690/3
    name: jugulotympanic paraganglioma
    site: C75.5
    terms: [glomus (jugulare|tympanicum|vagale) tumor]
    matches: ["Tinnitus from a [glomus jugulare tumor]."]
  - id: pituitary-adenoma
    code: 8272/0
    name: pituitary adenoma
    site: C75.1
    terms: [pituitary (micro|macro|)adenoma, pituitary neuroendocrine tumor, PitNET, (micro|macro|)prolactinoma]
    matches: ["Sellar [pituitary macroadenoma]."]
  - id: atypical-carcinoid
    code: 8249/3
    name: neuroendocrine tumor, grade 2 or 3
    terms: [atypical carcinoid (tumor|), "neuroendocrine tumor(,|) (WHO|) (grade 2|G2|grade 3|G3)",
      (grade 2|G2) (neuroendocrine tumor|NET), NET (G2|G3|grade 2)]
    matches: ["Bronchus: [atypical carcinoid]."]
  - id: net
    code: 8240/3
    name: neuroendocrine tumor
    when: [dotatate, octreotide, lanreotide, carcinoid, dotatoc]
    terms: [NET]
    matches: ["Octreotide for the [NET]."]
    rejects: ["[Net] fluid balance is even."]
  - id: pancreatic-neuroendocrine-tumor
    code: 8150/3
    name: pancreatic neuroendocrine tumor
    site: C25.9
    terms: [islet cell (tumor|carcinoma|neoplasm), pancreatic (neuro|)endocrine (tumor|neoplasm), PanNET,
      pancreatic NET]
    matches: ["Enhancing [islet cell tumor]."]
  - id: pnet-in-pancreas
    code: 8150/3
    name: pancreatic neuroendocrine tumor
    site: C25.9
    when: [pancreas, pancreatic, pancreatectomy]
    terms: [pNET]
    matches: ["A [pNET] in the pancreas."]
  - id: insulinoma
    code: 8151/3
    name: insulinoma
    site: C25.9
    terms: [insulinoma]
    matches: ["Hypoglycaemia from an [insulinoma]."]
  - id: glucagonoma
    code: 8152/3
    name: glucagonoma
    site: C25.9
    terms: [glucagonoma]
    matches: ["Rash from a [glucagonoma]."]
  - id: gastrinoma
    code: 8153/3
    name: gastrinoma
    usual_sites: [C17.0, C25]
    terms: [gastrinoma]
    matches: ["Ulcers from a [gastrinoma]."]
  - id: vipoma
    code: 8155/3
    name: vipoma
    usual_sites: [C25]
    terms: [vipoma]
    matches: ["Diarrhoea from a [VIPoma]."]
  - id: somatostatinoma
    code: 8156/3
    name: somatostatinoma
    usual_sites: [C25, C17.0]
    terms: [somatostatinoma]
    matches: ["Ampullary [somatostatinoma]."]
  - id: mixed-adenoneuroendocrine-carcinoma
    code: 8244/3
    name: mixed adenoneuroendocrine carcinoma
    terms: [(mixed|) adeno( |)neuroendocrine carcinoma, MANEC, MiNEN,
      mixed neuroendocrine non( |)neuroendocrine neoplasm]
    matches: ["Gastric [MANEC]."]
