# Names of the endocrine glands.
sites:
- id: thyroid
  code: C73.9
  name: thyroid
  terms: [thyroid (gland|), thyroidal, intrathyroid(al|), thyroglossal duct]
  procedures: [(hemi|)thyroidectomy, isthmusectomy]
  matches: ["Tumour of the [thyroid gland]."]
  rejects: ["[Thyroid] transcription factor 1 is positive."]
- id: adrenal
  code: C74.9
  name: adrenal gland
  terms: [adrenal (gland|), suprarenal (gland|)]
  procedures: [adrenalectomy, suprarenalectomy]
  matches: ["Tumour of the [adrenal gland]."]
- id: adrenal:cortex
  code: C74.0
  name: adrenal cortex
  terms: [adrenal (cortex|cortical), adrenocortical]
  parts: [cortex, cortical]
  matches: ["Tumour of the [adrenal cortex]."]
- id: adrenal:medulla
  code: C74.1
  name: adrenal medulla
  terms: [adrenal (medulla|medullary)]
  parts: [medulla]
  matches: ["Tumour of the [adrenal medulla]."]
- id: endocrine-gland
  code: C75.9
  name: endocrine gland
  terms: [endocrine gland]
  matches: ["Tumour of the [endocrine gland]."]
- id: parathyroid
  code: C75.0
  name: parathyroid gland
  terms: [parathyroid (gland|)]
  procedures: [parathyroidectomy]
  matches: ["Tumour of the [parathyroid gland]."]
- id: pituitary
  code: C75.1
  name: pituitary gland
  terms: [pituitary (gland|fossa|), hypophysis, hypophyseal, sella (turcica|), sellar, intrasellar]
  procedures: [hypophysectomy]
  matches: ["Tumour of the [pituitary gland]."]
- id: craniopharyngeal-duct
  code: C75.2
  name: craniopharyngeal duct
  terms: [craniopharyngeal duct]
  matches: ["Tumour of the [craniopharyngeal duct]."]
- id: pineal
  code: C75.3
  name: pineal gland
  terms: [pineal (gland|region|)]
  matches: ["Tumour of the [pineal gland]."]
- id: carotid-body
  code: C75.4
  name: carotid body
  terms: [carotid body]
  matches: ["Tumour of the [carotid body]."]
- id: paraganglia
  code: C75.5
  name: aortic body and other paraganglia
  terms: [organ of Zuckerkandl, aortic body, glomus (jugulare|tympanicum|vagale), paraganglion, paraganglia]
  matches: ["Tumour of the [organ of Zuckerkandl]."]
- id: endocrine-gland:overlapping
  code: C75.8
  name: multiple endocrine glands
