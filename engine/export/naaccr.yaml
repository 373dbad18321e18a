# NAACCR's items and codes. A site is an ICD-O-3 code or the start of one; morphologies are first and last codes.

root:
  xmlns: http://naaccr.org/naaccrxml
  baseDictionaryUri: http://naaccr.org/naaccrxml/naaccr-dictionary-260.xml
  # Only a full abstract may hold the text items, which carry the ids and the doubts.
  recordType: A
  specificationVersion: "1.8"
version: "260"

# The longest value of the items that hold free text. Every other item is a code of fixed form.
lengths:
  medicalRecordNumber: 15
  patientIdNumber: 8
  textHistologyTitle: 100
  textPrimarySiteTitle: 100
  textRemarks: 4000
  textStaging: 4000
  tnm: 15

# NAACCR's list is not the engine's: it has the sinuses and cranial nerves, and lacks "brain, NOS" and "skin, NOS".
paired: [C07.9, C08.0, C08.1, C09, C30.0, C30.1, C31.0, C31.2, C34, C38.4, C40.0, C40.1, C40.2, C40.3, C41.3, C41.4,
  C44.1, C44.2, C44.3, C44.4, C44.5, C44.6, C44.7, C47.1, C47.2, C49.1, C49.2, C50, C56.9, C57.0, C62, C63.0, C63.1,
  C64.9, C65.9, C66.9, C69, C70.0, C71.0, C71.1, C71.2, C71.3, C71.4, C72.2, C72.3, C72.4, C72.5, C74, C75.4]
laterality: {right: "1", left: "2", bilateral: "4"}
# Only the right lung has a middle lobe.
one_sided: {C34.2: right}

# A registry codes the primary, so a metastatic (/6) or undecided (/9) tumour is malignant.
behaviour: {"0": "0", "1": "1", "2": "2", "3": "3", "6": "3", "9": "3"}

# What SEER's schemas ask for and a record does not hold. 9 is "unknown", and 2 is female or p16-positive. Only a
# carcinoma of the peritoneum or retroperitoneum depends on the sex.
assumed: {discriminator_1: "9", discriminator_2: "9", sex_at_birth: "2"}
assumed_by_histology: {"8085": {discriminator_2: "2"}}
other_schema: ill_defined_other

# Beside the schemas that have no size or no regional nodes.
size_not_coded:
  - {sites: [C42.0, C42.1, C42.3, C42.4, C77, C80]}
  - {morphologies: [[9590, 9993]]}
over_1_mm_rounds_up: [breast]

nodes_not_coded:
  - {sites: [C42.0, C42.1, C42.3, C42.4, C76, C77, C80]}

metastases_not_coded:
  - {sites: [C42.0, C42.1, C42.3, C42.4]}

# Any other named site is `metsAtDxOther`: marrow is not bone, and the meninges and cord are not brain.
metastases:
  metsAtDxBone: [C40, C41]
  metsAtDxBrain: [C71]
  metsAtDxDistantLn: [C77]
  metsAtDxLiver: [C22]
  metsAtDxLung: [C34]

tnm:
  # By the stated prefix. A category with any other, or none, goes only into textStaging.
  items: {c: ajccTnmClin, p: ajccTnmPath, yc: ajccTnmPostTherapyClin, yp: ajccTnmPostTherapy}
  groups: {c: ajccTnmClinStageGroup, p: ajccTnmPathStageGroup, yp: ajccTnmPostTherapyStageGroup}
  suffixes: {T: [(m), (s)], N: [(sn), (f)], M: []}
  part_of_value: [(i+), (mol+), (DCIS), (LAMN), (Paget), (0), (1)]
  not_categories: [cMX, pMX, pM0]

summary_stage:
  by_behaviour: {"0": "8", "1": "8", "2": "0"}
  always_distant:
    - {morphologies: [[9732, 9732], [9741, 9742], [9761, 9761], [9800, 9809], [9831, 9834], [9840, 9920], [9931, 9993]]}
    - {sites: [C42.1], morphologies: [[9590, 9729], [9811, 9837]]}
  # By schema, the starts of the T values that stay in the organ or extend directly, and of the regional N values.
  by_category:
    bladder: {localised: ["1", "2"], nodes: ["1", "2"]}
    breast: {localised: ["1", "2", "3"], nodes: ["1", "2"]}
    colon_rectum: {localised: ["1", "2"], extended: [4a], nodes: ["1", "2"]}
    kidney_parenchyma: {localised: ["1", "2"], extended: ["3"], nodes: ["1"]}
    lung: {localised: ["1"], nodes: ["1", "2"]}
    prostate: {localised: ["1", "2"], extended: ["3"], nodes: ["1"]}
    stomach: {localised: ["1", "2"], extended: [4a], nodes: ["1", "2", "3"]}

# A transurethral resection is part of the clinical work-up.
excision_is_clinical: [C61, C65, C66, C67]

# The first row that fits decides, and a schema is named by the start of its name. A value has its codes in order of
# choice, and takes the first that the schema's table has. With none it is 9, and is kept in textStaging. The system
# `numbered` is a grade with a number and no name, and `any` is for a histology that fixes the grade.
grades:
  - schemas: [breast]
    behaviours: "2"
    codes: {"1": L, low: L, "2": M, intermediate: M, "3": H, high: H}
  - {schemas: [prostate], systems: [grade_group, isup], codes: {"1": "1", "2": "2", "3": "3", "4": "4", "5": "5"}}
  - schemas: [prostate]
    systems: [gleason]
    codes: {"2": "1", "3": "1", "4": "1", "5": "1", "6": "1", "3+4=7": "2", "4+3=7": "3", "7": E, "8": "4", "9": "5",
      "10": "5"}
  - {schemas: [prostate], codes: {"1": A, "2": B, "3": C, "4": D, low: B, intermediate: C, high: D}}
  - {schemas: [bladder, kidney_renal_pelvis, urethra], morphologies: [[8120, 8131]], codes: &two {low: L, high: H}}
  - {schemas: &ovary [ovary, fallopian, primary_peritoneal], morphologies: [[8460, 8460]], codes: {any: L}}
  - {schemas: *ovary, morphologies: [[8461, 8461]], codes: {any: H}}
  - {schemas: *ovary, morphologies: [[8441, 8441], [8474, 8474], [9080, 9080]], codes: *two}
  - {schemas: *ovary, behaviours: "1", codes: {any: B}}
  - schemas: [ovary, fallopian, primary_peritoneal, bladder, kidney_renal_pelvis, urethra]
    codes: &three {"1": "1", "2": "2", "3": "3", "4": "3"}
  - schemas: [corpus_carcinoma]
    morphologies: [[8020, 8020], [8310, 8310], [8441, 8441], [8950, 8950], [8980, 8980]]
    codes: {any: "3"}
  - {schemas: [corpus_carcinoma], morphologies: [[8380, 8383]], codes: {<<: *three, low: "2", high: "3"}}
  - {schemas: [brain, cns_other, intracranial_gland], behaviours: "0", codes: {any: "1"}}
  - {schemas: [penis], codes: {<<: *three, high: "3"}}
  - {schemas: [major_salivary_glands_v9], codes: {<<: *two, intermediate: M}}
  - {systems: [differentiation], codes: {"1": A1, "2": B2, "3": C3, "4": D43, low: LB, intermediate: C, high: HD}}
  - systems: [numbered, nottingham, isup, who, figo, fnclcc]
    codes: {"1": 1A, "2": 2B, "3": 3C, "4": 4D3, low: LB, intermediate: C, high: HD}
gleason_schemas: [prostate]

presence: {negative: "0", positive: "1"}
# These code the kind of vessel, which a record does not hold.
invasion_by_vessel: [thyroid, adrenal_gland]

# Each is written only for a schema that has it. `variants` are regexes for a positive result's value.
site_specific:
  estrogenReceptorSummary: {marker: ER, negative: "0", positive: "1"}
  estrogenReceptorPercntPosOrRange: {marker: ER, percentage: whole, negative: "000"}
  progesteroneRecepSummary: {marker: PR, negative: "0", positive: "1"}
  progesteroneRecepPrcntPosOrRange: {marker: PR, percentage: whole, negative: "000"}
  her2OverallSummary: {marker: HER2, negative: "0", equivocal: "0", positive: "1"}
  ki67: {marker: Ki-67, percentage: decimal}
  p16: {marker: p16, negative: "0", positive: "1"}
  microsatelliteInstability: {marker: MMR, negative: "0", positive: "2"}
  kras: {marker: KRAS, negative: "0", positive: "4", variants: {'([a-z]|codon )(12|13|61)(?!\d)': "1", '146': "2"}}
  nrasMutationalAnalysis: {marker: NRAS, negative: "0", positive: "4", variants: {'([a-z]|codon )(12|13|61)(?!\d)': "1"}}
  brafMutationalAnalysis: {marker: BRAF, negative: "0", positive: "4", variants: {V600E|Val600Glu: "1"}}
  alkRearrangement: {marker: ALK, negative: "0", positive: "4", variants: {EML4: "1"}}
  egfrMutationalAnalysis:
    {marker: EGFR, negative: "0", positive: "4", variants: {'exon ?(18|19|20|21)|719|746|768|790|858|861': "1"}}
  perineuralInvasion: {field: perineural_invasion}
  breslowTumorThickness: {field: breslow}
