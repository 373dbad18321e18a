# Words for a tumour of no stated type, and for its being the primary.
concepts:
- id: tumour
  kind: tumour
  terms: [tumor, neoplasm, neoplasia, tumor (mass|nodule|cell|tissue|lesion),
    neoplastic (lesion|mass|cell|process|origin|cause|etiology|nature|disease), tumoral, tumorous,
    neoformation, neoformative (process|lesion|mass), heteroplasia, tumoration]
  matches: ["A firm [tumour]."]
- id: lesion
  kind: lesion
  terms: [mass, lesion, nodule, focus, foci, lump, growth, ulcer, swelling, mass lesion, disease, opacity,
    (expansive|expansile|nodular|solid) formation, space demand]
  matches: ["A firm [mass]."]
- id: target-lesion
  kind: lesion
  sense: target
  why: In a metastatic cancer, the lesions that a scan follows to measure the response are its deposits.
  terms: [(non |non|)target (lesion|disease), (index|marker|reference) lesion, measurable (disease|lesion)]
  matches: ["[Target lesions]: liver, 2 cm."]
- id: malignant
  kind: malignant
  terms: [malignant, cancerous, carcinomatous]
  matches: ["The nodule is [malignant]."]
- id: origin
  kind: origin
  terms: [primary, origin, primary (site|tumor|lesion), (tumor|tumour) (site|location), (site|location) of (the |)tumor]
  matches: ["Consistent with a lung [primary]."]
- id: arising
  kind: origin
  sense: arising
  terms: [(originat|aris)(e|es|ed|ing), arose, derived]
  matches: ["A tumour [arising] in the lung."]
- id: invasive
  kind: invasive
  terms: [invasive, microinvasive, invasive (component|focus), microinvasion]
  matches: ["Size of [invasive component]: 2 cm"]
- id: replaced
  kind: replaced
  why: An organ that tumour has wholly replaced gives the tumour's size.
  terms: [(entirely|completely|totally|wholly|diffusely|essentially|virtually|is|are|was|were) (replaced|effaced),
    (replaces|replacing) the (entire|whole), (entirely|completely|totally|wholly) (replaces|replacing),
    (total|complete) replacement, (is|are) obliterated by,
    no (normal|residual|recognizable|identifiable|uninvolved) (ovarian|adrenal|renal|testicular|) parenchyma]
  matches: ["The 9 cm ovary is [entirely replaced] by tumor."]
