concepts:
- id: tumour
  kind: tumour
  terms: [tumor, neoplasm, neoplasia, tumor (mass|nodule|cell|tissue|lesion), neoplastic (lesion|mass|cell|process), tumoral, tumorous,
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
- id: metastasis
  kind: spread
  terms: [metastasis, metastases, metastasi(z|s)(e|ed|es|ing), met, mts, (micro|macro|oligo)metastas(i|e)s,
    metastatic (disease|deposit|lesion|spread|involvement|focus|foci|nodule|implant), secondaries, secondary (lesion|deposit|tumor)]
  matches: ["Liver [metastases]."]
- id: metastatic
  kind: spread
  terms: [metastatic, (micro|macro|oligo)metastatic]
  matches: ["[Metastatic] carcinoma."]
- id: seeding
  kind: spread
  terms: [implant, dissemination, seeding, carcinomatosis, deposit, spread to, disseminated to]
  matches: ["Peritoneal [carcinomatosis]."]
- id: involved
  kind: involved
  terms: [involved, involvement, involving, involves, involve, positive, affected]
  matches: ["Omentum [involved] by carcinoma."]
- id: recurrence
  kind: involved
  terms: [recurrence, relapse, recurred, relapsed, progression]
  matches: ["Hepatic [recurrence]."]
- id: extension
  kind: extension
  terms: [(invad|infiltrat|penetrat|encas|erod|perforat)(e|es|ed|ing), invasion, infiltration, extension, extend(s|ed|ing|),
    (direct|directly|contiguous) (extension|invasion|involvement|involving|involves|invading|invades|spread), abut(s|ting),
    adherent to, (growing|grows) into]
  matches: ["Tumor [invades] the pancreas."]
- id: origin
  kind: origin
  terms: [primary, origin, (originat|aris)(e|es|ed|ing), arose, primary (site|tumor|lesion), (tumor|tumour) (site|location),
    (site|location) of (the |)tumor, derived]
  matches: ["Consistent with a lung [primary]."]
- id: invasive
  kind: invasive
  terms: [invasive, microinvasive, invasive (component|focus), microinvasion]
  matches: ["Size of [invasive component]: 2 cm"]
- id: procedure
  kind: procedure
  terms: [biopsy, bx, excision, resection, dissection, lobectomy, wedge, curettage, curettings, aspiration, fna, removal,
    segmentectomy, enucleation, debulking, polypectomy, amputation, exenteration, washing, brushing, core, craniotomy]
  matches: ["Liver, [biopsy]: cirrhosis."]
- id: labelled
  kind: labelled
  terms: [labeled, labelled, designated]
  matches: ['Received [labeled] "left kidney".']
- id: specimen
  kind: specimen
  terms: [specimen, fragment, piece, portion, segment, aggregate, ellipse, fibroadipose tissue, adipose tissue, fatty tissue]
  matches: ["The [specimen] is 4 cm."]
- id: margin
  kind: margin
  terms: [margin, (resection|surgical|excision) (margin|line|edge), staple line, clearance]
  matches: ["The deep [margin] is clear."]
- id: by-imaging
  kind: imaging
  terms: [ct, mri, pet, tomography, magnetic resonance, ultrasound, ultrasonography, sonography, sonogram, mammogram,
    mammography, imaging, scan, radiograph, radiography, x ray, echocardiography, echocardiogram, scintigraphy]
  matches: ["[CT] showed a 3 cm mass."]
- id: by-pathology
  kind: pathology
  terms: [pathology, patholog(ic|ical|ically), histology, histolog(ic|ical|ically), histopatholog(y|ic|ical|ically),
    macroscopic(ally|), grossly, gross, resected, microscopic(ally|)]
  matches: ["[Pathology] showed a 3 cm carcinoma."]
- id: by-examination
  kind: examination
  terms: [(physical|clinical|rectal|pelvic|on) (examination|exam), palpable, palpated, palpation, endoscopy, colonoscopy,
    cystoscopy, bronchoscopy, gastroscopy]
  matches: ["A [palpable] 3 cm mass."]
- id: treated
  kind: treated
  terms: [(post|after|following|status post|s/p|received|completed) (neoadjuvant|neo adjuvant|chemotherapy|chemoradiation|chemoradiotherapy|radiotherapy),
    residual (invasive|viable), post (treatment|therapy), (tumor|treatment) (regression|response) (grade|score)]
  matches: ["[Residual invasive] carcinoma, 8 mm."]
- id: not-a-tumour
  kind: decoy
  terms: [tumor (marker|board|bank|necrosis factor|registry), mass effect, body mass, non (neoplastic|tumor|tumorous|tumoral),
    (breast|dental|cochlear|seed|silicone) implant, primary (care|closure|physician|gleason|pattern|antibody), met (with|criteria|the), c met,
    ca (125|19|15|27), (intraepithelial|endocrine) neoplasia, (er|pr|receptor|her 2|gram) positive]
  matches: ["Normal [tumor markers]."]
- id: quality-control-form
  kind: decoy
  why: A tissue bank's check form says nothing about the patient.
  terms: [primary tumor site discrepancy, (prior |)malignancy history, dual / synchronous primary]
  matches: ["[Prior Malignancy History]"]
