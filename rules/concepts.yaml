concepts:
- id: tumour
  kind: tumour
  terms: [tumor, neoplasm, neoplasia, tumor (mass|nodule|cell|tissue|lesion),
    neoplastic (lesion|mass|cell|process), tumoral, tumorous,
    neoformation, tumoration]
  matches: ["A firm [tumour]."]
- id: lesion
  kind: lesion
  terms: [mass, lesion, nodule, focus, foci, lump, growth, ulcer, swelling, mass lesion, disease, opacity]
  matches: ["A firm [mass]."]
- id: malignant
  kind: malignant
  terms: [malignant, cancerous, carcinomatous, ca]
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
- id: incidental
  kind: incidental
  why: A cancer that is found by the way is seldom the one that a report is about.
  terms: [incidental, synchronous occult]
  matches: ["An [incidental] prostatic carcinoma."]
- id: laterality
  kind: laterality
  terms: [laterality, side, sided]
  matches: ["[Laterality]: Left"]
- id: procedure
  kind: procedure
  terms: [biopsy, bx, excision, resection, dissection, lobectomy, wedge,
    curettage, curettings, aspiration, fna, removal,
    segmentectomy, enucleation, debulking, polypectomy, amputation, exenteration, washing, brushing, core, craniotomy]
  matches: ["Liver, [biopsy]: cirrhosis."]
- id: labelled
  kind: labelled
  terms: [labeled, labelled, designated]
  matches: ['Received [labeled] "left kidney".']
- id: not-a-tumour
  kind: decoy
  terms: [tumor (marker|board|bank|necrosis factor|registry), mass effect,
    body mass, non (neoplastic|tumor|tumorous|tumoral),
    (breast|dental|cochlear|seed|silicone) implant, primary (care|closure|physician|gleason|pattern|antibody),
    met (with|criteria|the), c met,
    metastatic calcification, (endometriotic|silicone|amyloid|calcium|hemosiderin|immune|fat|lipid) (implant|deposit),
    ca (125|19|15|27), (intraepithelial|endocrine) neoplasia, (er|pr|receptor|her 2|gram) positive]
  matches: ["Normal [tumor markers]."]
- id: quality-control-form
  kind: decoy
  why: A tissue bank's check form says nothing about the patient.
  terms: [primary tumor site discrepancy, (prior |)malignancy history, dual / synchronous primary]
  matches: ["[Prior Malignancy History]"]
