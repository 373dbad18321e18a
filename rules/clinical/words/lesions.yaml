# The words that describe a measured lesion, and a stated response to treatment.
words:
- {id: short-axis, use: short_axis, terms: [short, sad, sax], matches: ["A node, 12 mm in [short] axis."]}
- {id: targets, use: target, terms: [target, targets], matches: ["[Target] lesions:"]}
- id: not-targets
  use: not_target
  why: A line that opens with one of these ends the list of targets.
  terms: [non, nontarget, nontargets, new, other, incidental, sum, additional]
  matches: ["[Non]-target lesions:"]
- {id: older-studies, use: older_study, terms: [baseline, nadir, initially, originally], matches: ["[Baseline] 40 mm"]}
- id: signs-of-a-benign-lesion
  use: nature_sign
  means: benign
  terms: [benign, cyst, cysts, simple, granuloma, granulomas, reactive, physiologic, physiological, hemangioma, adenoma,
    hamartoma, fibroid, fibroids, fibroadenoma, lipoma, island, inflammatory, postinflammatory, infectious, colloid, bph,
    hyperplastic, intrapulmonary, incidental, cystic]
  matches: ["A [simple] cyst."]
- id: signs-of-a-doubtful-lesion
  use: nature_sign
  means: suspected
  terms: [suspicious, concerning, worrisome, suggestive, possible, possibly, excluded, exclude, differential, could, may,
    versus, biopsy]
  matches: ["A [concerning] nodule."]
- id: signs-of-no-judgement
  use: nature_sign
  means: unstated
  terms: [indeterminate, nonspecific, uncertain, unknown, characterize, characterise]
  matches: ["An [indeterminate] nodule."]
- {id: list-ends, use: list_end, terms: [respectively, resp], matches: ["Previously 26 and 19 mm [respectively]."]}
- id: complete-response
  use: response
  means: complete
  terms: [complete (metabolic|radiologic|radiological|radiographic|clinical|) (response|remission), cmr]
  matches: ["Lymphoma: [complete metabolic response]."]
- id: partial-response
  use: response
  means: partial
  terms: [partial (metabolic|radiologic|radiological|radiographic|clinical|treatment|) (response|remission)]
  matches: ["[Partial response] by RECIST."]
- id: stable-disease
  use: response
  means: stable
  terms: [stable (metabolic|metastatic|) disease, disease is stable, no metabolic response]
  matches: ["[Stable disease]."]
- id: progressive-disease
  use: response
  means: progressive
  terms: [progressive (metabolic|metastatic|) disease, disease progression, progression of (metastatic|) disease]
  matches: ["[Progressive disease] in the liver."]
- id: response-not-stated
  use: response_not_stated
  why: After one of these, a response is denied, looked for or only defined.
  terms: [no, not, without, if, until, exclude, assess, evaluate, near, nearly, than, short, threshold, possible, risk]
  matches: ["[No] progressive disease."]
