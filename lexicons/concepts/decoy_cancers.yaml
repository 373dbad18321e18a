# Phrases that hold a word for a cancer or its spread, and assert neither.
concepts:
- id: decoy-cancer-institution
  kind: decoy
  terms: [cancer (center|centre|ctr|institute|clinic|hospital|society|registry|registrar|program|programme),
    cancer (network|conference|committee|board|research|care|unit|services|foundation|council),
    (Committee on|Union Against|Union for International|Commission on|Research on|Institute of) Cancer,
    Cancer Genome Atlas,
    (leukemia|lymphoma|myeloma|sarcoma|melanoma) (society|clinic|service|foundation|study group)]
  matches: ["Referred to the [cancer center]."]
- id: decoy-cancer-form
  kind: decoy
  terms: [(cancer|carcinoma|melanoma) (protocol|checklist|case summary|staging manual|reporting|template|dataset)]
  matches: ["The [cancer protocol] follows."]
- id: decoy-cancer-screening
  kind: decoy
  terms: [(cancer|melanoma|malignancy|carcinoma|HCC|CRC) (screening|screen|prevention|risk),
    cancer (awareness|susceptibility|predisposition|gene|phobia), risk (of|for) (malignancy|cancer),
    (hereditary|familial) cancer syndrome]
  matches: ["Due for colon [cancer screening]."]
  rejects: ["[Cancer] of the colon was found."]
- id: decoy-cancer-marker
  kind: decoy
  terms: [(cancer|carcinoma|SCC|squamous cell carcinoma|RCC|renal cell carcinoma|melanoma) (antigen|marker|antibody),
    melanoma cocktail, pan melanoma, anaplastic lymphoma kinase,
    (lymphoma|leukemia|myeloma) (panel|protocol|work up|workup), leukemia / lymphoma (panel|immunophenotyping|flow cytometry), sarcoma vir(al|us),
    (cancer|carcinoma|melanoma) (mutation|gene|hotspot|fusion) (analysis|panel|assay|test|testing),
    CA (MRSA|MSSA|UTI|pneumonia),
    carcino embryonic]
  matches: ["The [melanoma cocktail] stain is negative."]
- id: decoy-cancer-word-in-other-name
  kind: decoy
  terms: [papilloma virus, gliomatosis peritonei, carcinoid (syndrome|heart|crisis), retinoblastoma (protein|gene),
    B cell lymphoma (2|6) (protein|gene), pseudo (lymphoma|sarcoma|carcinoma), anti cancer, anti GBM,
    pre (cancer|malignancy), non (cancer|malignancy), (hemangiopericytoma|sarcoma|lymphoma|carcinoid) like,
    ca (antagonist|blocker|channel|score|supplement|gluconate|carbonate),
    (corrected|ionized|serum|elev|elevated|raised) ca,
    hereditary non( |)polyposis (colorectal|colon) cancer, hereditary breast and ovarian cancer]
  matches: ["Human [papilloma virus] was detected."]
- id: decoy-malignancy-grade
  kind: decoy
  terms: [(low|uncertain|borderline|unknown) malignant potential, malignancy (index|score|potential),
    potentially malignant (disorder|condition)]
  matches: ["A tumor of [uncertain malignant potential]."]
- id: malignant-but-no-cancer
  kind: decoy
  terms: [malignant (hypertension|hyperthermia|otitis|arrhythmia|syncope|infarction|glaucoma|catatonia),
    malignant (ventricular|middle cerebral|mca), neuroleptic malignant, (cancer|oncology) (patient|nurse|pathway),
    (hcc|hepatoma|crc|liver cancer) surveillance, (cancer|sarcoma|lymphoma|melanoma) (mdt|probability|charity|board|rounds),
    non (malignant|cancerous),
    malignant (edema|cerebral edema|external otitis|coronary|course|vasovagal|nephrosclerosis|pertussis),
    hepatocellular (carcinoma|cancer) (surveillance|screening), urgent suspected cancer, urgent suspicion of cancer,
    suspected cancer (pathway|referral)]
  matches: ["She had [malignant hypertension]."]
- id: billing-tag
  kind: decoy
  why: Record systems print this after any diagnosis that counts towards a hierarchical condition category.
  terms: [( HCC ), (CMS|HHS|RAF|Rx|Multi) (/|) HCC, HCC (/|) (CMS|RAF), HCC (code|coding|category|gap|weight|v),
    ( HCC (1|2|3|4|5|6|7|8|9|10|11|12|13|22|23)(0|1|2|3|4|5|6|7|8|9|) )]
  matches: ["Heart failure [(HCC)]", "Type 2 diabetes ([CMS/HCC])"]
- id: abbreviation-in-another-name
  kind: decoy
  terms: [(posterior|lateral|superior|horizontal) SCC (dehiscence|dysplasia|aplasia), SCC (dehiscence|aplasia),
    PCA (territory|pump|infarct|stroke|aneurysm), ACC (/|) AHA, (serum|corrected|ionized|ionised|total|adjusted) ca,
    MCL (tear|sprain|injury), GBM (thickening|thickness|antibody)]
  matches: ["An old [PCA territory] stroke."]
- id: not-a-tumour
  kind: decoy
  terms: [tumor (marker|board|bank|necrosis factor|registry), mass effect,
    body mass, non (neoplastic|tumor|tumorous|tumoral),
    (breast|dental|cochlear|seed|silicone) implant, primary (care|closure|physician|gleason|pattern|antibody),
    met (with|criteria|the|while|him|her|them), c met,
    metastatic calcification, (endometriotic|silicone|amyloid|calcium|hemosiderin|immune|fat|lipid) (implant|deposit),
    ca (125|19|15|27), (intraepithelial|endocrine) neoplasia, (er|pr|receptor|her 2|gram) positive]
  matches: ["Normal [tumor markers]."]
- id: quality-control-form
  kind: decoy
  why: A tissue bank's check form says nothing about the patient.
  terms: [primary tumor site discrepancy, (prior |)malignancy history, dual / synchronous primary]
  matches: ["[Prior Malignancy History]"]
- id: not-spread
  kind: decoy
  terms: [metastatic (calcification|work
    up|workup|survey|evaluation|screen|screening|potential|risk|abscess|infection|setting),
    (fat|fatty) replaced, replaced (by|with) (fat|adipose),
    metastasis free survival, benign metastasi(z|s)ing, (1|2|3|4|5|6|7|8|9|10|11|12|13) mets (of|without|on),
    (fibrin|calcium|calcific|amyloid|silicone|haemosiderin|iron|pigment|immune|complex|fat|fatty|crystal|mucin|collagen|mesangial)
    deposit,
    (endometriotic|endometriosis|splenic|splenosis|decidual|subpectoral|saline|metal|metallic|hip|penile|radioactive)
    implant,
    deposits of (fibrin|calcium|amyloid|silicone|haemosiderin|iron|pigment|mucin|collagen),
    met (amplification|exon|mutation|gene), (was|were|is|are|not|be|had|have|has|i|we|she|he) met,
    (false|hpv|hiv|p 16) positive, extension study, (uptake|tracer|radiotracer) deposit, metastatic (bone |)series,
    lymphangiosis carcinomatosis, ganglion (cell|cyst),
    (root|celiac|stellate|sympathetic|trigeminal|nerve) (ganglion|ganglia)]
  matches: ["[Metastatic calcification] of the lung."]
