# The codes of mCODE 4.0.0. Each is a system from `systems`, a code, and its name.

profiles: http://hl7.org/fhir/us/mcode/StructureDefinition/mcode-
core_extensions: http://hl7.org/fhir/StructureDefinition/

systems:
  ajcc: http://cancerstaging.org
  category: http://terminology.hl7.org/CodeSystem/condition-category
  clinical: http://terminology.hl7.org/CodeSystem/condition-clinical
  icdo3: http://terminology.hl7.org/CodeSystem/icd-o-3
  loinc: http://loinc.org
  ncit: http://ncicb.nci.nih.gov/xml/owl/EVS/Thesaurus.owl
  observation: http://terminology.hl7.org/CodeSystem/observation-category
  resource: http://hl7.org/fhir/resource-types
  snomed: http://snomed.info/sct
  specimen: http://terminology.hl7.org/CodeSystem/v2-0487
  ucum: http://unitsofmeasure.org
  us-core: http://hl7.org/fhir/us/core/CodeSystem/condition-category
  verification: http://terminology.hl7.org/CodeSystem/condition-ver-status

# The first row that fits. The site and the morphology are coded apart, as in mCODE's own examples.
primary:
  - {behaviours: "369", code: [snomed, "363346000", Malignant neoplastic disease]}
  - {behaviours: "2", morphologies: [[8010, 8576]], code: [snomed, "109355002", Carcinoma in situ]}
  - {code: [snomed, "55342001", Neoplastic disease]}

concepts:
  secondary: [snomed, "128462008", Metastatic malignant neoplasm]
  problem: [category, problem-list-item, Problem List Item]
  concern: [us-core, health-concern, Health Concern]
  active: [clinical, active, Active]
  confirmed: [verification, confirmed, Confirmed]
  provisional: [verification, provisional, Provisional]
  unconfirmed: [verification, unconfirmed, Unconfirmed]
  left: [snomed, "7771000", Left]
  right: [snomed, "24028007", Right]
  bilateral: [snomed, "51440002", Right and left]

  size: [loinc, 21889-1, Size Tumor]
  longest: [loinc, 33728-7, Size.maximum dimension in Tumor]
  other-dimension: [loinc, 33729-5, Size additional dimension in Tumor]
  body-structure: [resource, BodyStructure, BodyStructure]
  specimen: [specimen, TUMOR, Tumor]
  method-pathology: [snomed, "787377000", Gross examination and sampling of tissue specimen]
  method-imaging: [snomed, "363679005", Imaging]
  method-examination: [snomed, "5880005", Physical examination procedure]
  category-pathology: [observation, laboratory, Laboratory]
  category-imaging: [observation, imaging, Imaging]
  category-examination: [observation, exam, Exam]

  T: [snomed, "78873005", T category]
  cT: [snomed, "399504009", cT category]
  pT: [snomed, "384625004", pT category]
  N: [snomed, "277206009", N category]
  cN: [snomed, "399534004", cN category]
  pN: [snomed, "371494008", pN category]
  M: [snomed, "277208005", M category]
  cM: [snomed, "399387003", cM category]
  pM: [snomed, "371497001", pM category]

  other-stage-group: [snomed, "385356007", Tumor stage finding]
  any-stage-group: [snomed, "399390009", TNM stage grouping]
  clinical-stage-group: [snomed, "399537006", Clinical TNM stage grouping]
  pathological-stage-group: [snomed, "399588009", Pathologic TNM stage grouping]

  positive: [snomed, "10828004", Positive]
  negative: [snomed, "260385009", Negative]
  equivocal: [snomed, "42425007", Equivocal]

  grade: [ncit, C18000, Histologic Grade]
  nodes-positive: [loinc, 21893-3, "Regional lymph nodes positive [#] Specimen"]
  nodes-examined: [loinc, 21894-1, "Regional lymph nodes examined [#] Specimen"]

# Those for which mCODE lists a test that names no one method. Any other marker has only its name.
markers:
  ER: [loinc, 16112-5, "Estrogen receptor [Interpretation] in Tissue"]
  PR: [loinc, 16113-3, "Progesterone receptor [Interpretation] in Tissue"]
  HER2: [loinc, 48676-1, "HER2 [Interpretation] in Tissue"]

tnm_profiles: {t: tnm-primary-tumor-category, n: tnm-regional-nodes-category, m: tnm-distant-metastases-category}
