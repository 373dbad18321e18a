# The headings that open each section of a report.
sections:
- id: synoptic
  section: synoptic
  terms: ["(sp |)synoptic (report|data|summary|checklist|diagnosis|)", (case|tumor|tumour) synopsis, synopsis,
    (cap|cancer) (checklist|case summary|protocol), (tissue |)checklist, (staging|case|tumor|tumour|cancer) summary,
    key pathological findings, detailed staging information, pathology report-summary, minimum dataset]
  matches: ["[SYNOPTIC REPORT]: Tumor size: 2 cm"]
- id: diagnosis
  section: diagnosis
  terms: [(final |main |permanent |)diagnos(i|e)s, final (pathologic|pathological|pathology|microscopic) diagnos(i|e)s,
    (pathologic|pathological|pathology|histopathological|histologic|histological|microscopic|cytologic) diagnos(i|e)s,
    (case|our|consultant's|review|definitive|confirmed|integrated) diagnos(i|e)s, (final |)dx,
    (pathologic |)interpretation, diagnosis details, diagnostic summary]
  matches: ["[FINAL DIAGNOSIS]: Benign skin."]
  rejects: ["The [diagnosis] was made by biopsy."]
- id: microscopic
  section: microscopic
  terms: [microscopic (description|examination|findings|description and comment|), microscopy, micro]
  matches: ["[Microscopic description]: Sections show skin."]
- id: gross
  section: gross
  terms: [(gross|macroscopic) (description|examination|pathology|findings|), macroscopy, macro, tissue description]
  matches: ["[GROSS DESCRIPTION]\nA piece of skin."]
- id: gross-opening
  section: gross
  form: phrase
  why: The gross description often has no heading, or loses it to OCR.
  terms: [received (fresh|in formalin|unfixed|in a container), received (is|are), specimen is received]
  matches: ["[Received fresh] is a kidney."]
- id: blocks
  section: blocks
  terms: [(summary|designation) of sections, (block|cassette|section|slide) (summary|key|code|index|list),
    sections are submitted as follows, submitted as follows]
  matches: ["[Summary of sections]: A1 tumor."]
- id: frozen
  section: frozen
  terms: [frozen (section|) (diagnosis|diagnoses|report),
    (intraoperative|intra-operative) (consultation|consult|diagnosis),
    intraoperative (consultation|consult|frozen section) diagnosis]
  matches: ["[Frozen section diagnosis]: Benign."]
- id: addendum
  section: addendum
  terms: [addend(um|a) (report|diagnosis|comment|discussion|), (supplementary|supplemental|amended|follow-up) report,
    (revised|amended|corrected) diagnosis, amendment]
  matches: ["[ADDENDUM]: Deeper levels show carcinoma."]
- id: comment
  section: comment
  terms: [comment(s|), remark(s|), note(s|), diagnosis comment, discussion]
  matches: ["[Comment]: The margins are clear."]
- id: specimens
  section: specimens
  terms: [(specimens|specimen|tissue|tissues) (submitted|received|source), specimen(s) (submitted|received|source|),
    specimens, source of (specimen|specimens|tissue), source of specimen(s), operation/specimen]
  matches: ["[Specimens submitted]: 1. Left breast"]
- id: clinical-history
  section: history
  terms: [clinical (history|information|data|details|diagnosis|notes|findings|features|impression|indication|summary),
    (patient |brief |)history, history of (the |)present illness, hpi, indication(s|), chief complaint(s|),
    indication(s|) for (procedure|surgery|operation|study|exam), clinical history/diagnosis,
    reason for (exam|examination|study|referral|consultation|visit|consult), clinical diagnosis and history,
    (pre-op|preop|preoperative|pre-operative|pre operative|post-op|postop|postoperative|post-operative) (diagnosis|diagnoses|dx),
    (admitting|admission|referring|referral|provisional|submitted|outside|original|previous|working) diagnos(i|e)s,
    (oncologic|oncology|interval) history, clinical (question|concern|dx|hx|note|suspicion),
    justification for examination, clinical (indications|presentation|statement|background|problem),
    relevant (clinical|) (history|information), reason for (request|test|testing|scan|imaging|procedure),
    (pre-operative|preoperative) (impression|history), diagnosis/history, history/indication(s|),
    "clinical information(,|) question", clinical information and question]
  matches: ["[CLINICAL HISTORY]: Cough."]
  rejects: ["She has a [history] of asthma."]
- id: request
  section: history
  form: label
  brief: true
  terms: [clinically, reason, request, hx, pre-op, preop]
  matches: ["[Reason]: changing mole."]
- id: past-history
  section: past_history
  terms: [past (medical|surgical|) history, (medical|surgical) history, pmh, pmhx, psh]
  matches: ["[PAST MEDICAL HISTORY]: Asthma."]
- id: family-history
  section: family
  context: family
  brief: true
  terms: [family (medical |)history, fh, fhx, family hx, (family and social|social and family|family/social) history,
    fam hx, famhx, fmhx, pedigree, (relevant|pertinent) family history, family cancer history]
  matches: ["[FAMILY HISTORY]: Colon cancer."]
- id: social
  section: social
  terms: [social history, allergies, (current |)medications, review of systems]
  matches: ["[ALLERGIES]: None."]
- id: technique
  section: technique
  form: label
  terms: [technique, comparison(s|), radiopharmaceutical]
  matches: ["[TECHNIQUE]: Axial images."]
- id: findings
  section: findings
  terms: [findings]
  matches: ["[FINDINGS]: The lungs are clear."]
- id: impression
  section: impression
  terms: [(final |)impression(s|), conclusion(s|), summary, opinion, assessment, (assessment|impression) (and|/) plan,
    (discharge|principal) diagnos(i|e)s]
  matches: ["[IMPRESSION]: No acute disease."]
- id: examination
  section: examination
  terms: [physical (examination|exam), on examination, vital signs, objective]
  matches: ["[PHYSICAL EXAMINATION]: Well."]
- id: plan
  section: plan
  form: label
  terms: [plan, treatment plan, hospital course]
  matches: ["[PLAN]: Review in a month."]
- id: operation
  section: operation
  form: label
  terms: [anesthesia, anaesthesia, (description|details) of (the |)(procedure|operation), procedure in detail]
  matches: ["[ANESTHESIA]: General."]
- id: assay
  section: assay
  form: label
  brief: true
  context: hypothetical
  why: A test's small print names cancers that are not the patient's.
  terms: [test description, methodology, fda comment, disclaimer, reference(s|), intended use, clinical significance,
    (test |)limitations, (test|assay|background) information,
    about (this|the) test, (test|assay) (methodology|method|principle|performance), performance characteristics,
    patient (education|information leaflet), educational (note|comment|information)]
  matches: ["[Methodology]: This assay is validated for gastric cancer."]
- id: screening-schedule
  section: screening
  brief: true
  context: hypothetical
  why: It lists the cancers that the patient is screened for.
  terms: [health maintenance, (cancer|preventive|preventative) (screening|screenings|care), screenings]
  matches: ["[Health maintenance]:\nBreast cancer: mammogram in May"]
- id: staging-key
  section: legend
  form: label
  brief: true
  context: hypothetical
  terms: [(staging |stage |tnm |)definitions, (staging|stage|tnm) (key|legend), legend,
    (interpretive|interpretation|scoring|category|reporting) (key|guide|criteria),
    interpretation of (the|) (score|scores|categories), (assessment|reporting|diagnostic) categories,
    (bi-rads|birads|li-rads|pi-rads|lung-rads|ti-rads) (categories|key|legend)]
  matches: ["[Definitions]: N1, metastases in 1-3 nodes."]
- id: differential
  section: differential
  form: label
  brief: true
  context: uncertain
  terms: [differential (diagnosis|diagnoses|dx|), ddx]
  matches: ["[Differential diagnosis]:\nAbscess\nMetastasis"]
- id: clinical-label
  section: history
  form: label
  brief: true
  why: A size that the request gives is not the pathologist's.
  terms: [clinical]
  matches: ["[Clinical]: 4.8 cm breast cancer."]
- id: other-illnesses
  section: past_history
  form: label
  brief: true
  terms: [(other|earlier) (problems|conditions|diseases|illnesses), comorbidities, co morbidities]
  matches: ["[Other problems]: Gout."]
