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
laterality: {right: "1", left: "2", bilateral: "4", midline: "5"}
# Only these paired sites meet in the midline.
has_midline: [C44.3, C44.4, C44.5, C70.0, C71.0, C71.1, C71.2, C71.3, C71.4, C72.2, C72.3, C72.4, C72.5]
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

# These items follow AJCC's M. The `deposits` of these primaries are distant in Summary Stage, but count in the T.
not_metastases:
  - {sites: [C48.1, C48.2, C56, C57], deposits: [C48]}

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
    - {morphologies: [[9732, 9732], [9761, 9761]]}
    - {sites: [C42.1], morphologies: [[9590, 9729], [9811, 9837]]}
  # Every tumour of this schema is systemic, but for these.
  systemic_schema: hemeretic
  may_be_localised: {morphologies: [[9740, 9740], [9749, 9749], [9755, 9759], [9766, 9766], [9930, 9930], [9971, 9971]]}
  # The stage is Ann Arbor's or Lugano's. In chronic lymphocytic leukaemia, which has its own schema, it may be Rai's.
  lymphoma_schemas: [lymphoma]
  by_lymphoma_stage: {I: "1", II: "2", III: "7", IV: "7"}
  # FIGO's stages I and II are T1 and T2, with no spread. By schema, these are the starts of its distant stages.
  figo_distant:
    {cervix: [IV], corpus_carcinoma: [IV], fallopian_tube: &tube [IIIA2, IIIB, IIIC, IV], ovary: *tube, vagina: [IV]}
  # By schema, the start of a T or N value, and the Extent of Disease code that describes it at its usual extent. SEER's
  # table then says what that code counts as. A value that spans codes which count differently is left out: a colon's
  # T3 may be in the subserosa or in the fat. 800 is "regional nodes, not otherwise specified".
  by_category:
    adrenal_gland: {t: {"1": "100", "2": "100", "3": "200"}, n: &regional {"1": "800", "2": "800", "3": "800"}}
    ampulla_vater: {t: {"1": "150", "2": "250", 3a: "300"}, n: *regional}
    anus: {t: {"4": "700"}, n: *regional}
    appendix: {t: {"1": "100", "2": "200", 4a: "500"}, n: *regional}
    bladder: {t: {"1": "130", "2": "370", "3": "550", 4a: "600", 4b: "720"}, n: {"1": "300", "2": "400", "3": "700"}}
    breast:
      t: {"1": "100", "2": "100", "3": "100", "4": "400"}
      n: {"1": "800", "2": "800", 3a: "500", 3b: "600", 3c: "700"}
    cervix:
      t: {1a: "200", 1b: "300", 2a: "400", 2b: "450", "2": "500", 3a: "550", 3b: "600", "3": "700", "4": "750"}
      n: *regional
    colon_rectum: {t: {"1": "100", "2": "200", 4a: "500"}, n: *regional}
    corpus_carcinoma: {t: {"1": "300", "2": "500", 3a: "550", 3b: "600", "4": "700"}, n: *regional}
    # Many of the nodes that AJCC calls regional for the oesophagus are distant here.
    esophagus_gejunction: &oesophagus {t: {1a: "100", "1": "150", "2": "250", "3": "350"}, n: {}}
    esophagus_including_ge_junction_squamous: *oesophagus
    fallopian_tube: {t: {1a: "100", 1b: "150", 1c2: "250", 1c3: "300", "2": "500", "3": "750"}, n: *regional}
    gallbladder: {t: {1a: "100", "1": "200", "2": "500", "4": "700"}, n: *regional}
    kidney_parenchyma: {t: {"1": "100", "2": "100", 3a: "200", "3": "500"}, n: *regional}
    kidney_renal_pelvis: {t: {"1": "100", "2": "300", "3": "500"}, n: *regional}
    larynx_glottic: {t: {"1": "200", "2": "250", 4b: "700"}, n: *regional}
    liver: {t: {1a: "100"}, n: *regional}
    lung: {t: {"1": "300"}, n: {"1": "300", "2": "400", "3": "700"}}
    melanoma_skin: {t: {"1": "400", "2": "400"}, n: *regional}
    merkel_cell_skin: {t: {"1": "100", "2": "100", "3": "100", "4": "400"}, n: *regional}
    ovary: {t: {1a: "100", 1b: "150", 1c1: "200", 1c2: "250", 1c3: "300", "2": "500", "3": "750"}, n: *regional}
    penis: {t: {"1": "300", "2": "400", "3": "500"}, n: *regional}
    prostate: {t: {"1": "300", "2": "300", 3a: "350", 3b: "400", "3": "500"}, n: *regional}
    small_intestine: {t: {"1": "200", "2": "300"}, n: *regional}
    stomach: {t: {"1": "200", "2": "400", 4a: "650"}, n: *regional}
    testis: {t: {"1": "200", "3": "500"}, n: *regional}
    thyroid: &thyroid {t: {3b: "300", 4a: "400"}, n: *regional}
    thyroid_medullary: *thyroid
    vagina: {t: {"1": "100", "2": "400", "4": "700"}, n: {}}
    vulva: {t: {"1": "150", "2": "500"}, n: *regional}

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
  - {schemas: [appendix], morphologies: [[8480, 8480]], behaviours: "2", codes: {low: "1", high: "2"}}
  - schemas: [bone, heart, kaposi, orbital_sarcoma, retroperitoneum, soft_tissue]
    values: [low]
    codes: {low: "1"}
  - {schemas: [lymphoma_ocular], morphologies: [[9590, 9689], [9699, 9999]], codes: {}}
  - {schemas: [melanoma_choroid, melanoma_iris], morphologies: [[8770, 8770]], codes: {any: "2"}}
  - {schemas: [melanoma_choroid, melanoma_iris], morphologies: [[8771, 8771]], codes: {any: "3"}}
  - {schemas: [melanoma_choroid, melanoma_iris], morphologies: [[8772, 8774]], codes: {any: "1"}}
  - {schemas: [penis], codes: {<<: *three, high: "3"}}
  - {schemas: [major_salivary_glands_v9], codes: {<<: *two, intermediate: M}}
  - {systems: [differentiation], codes: {"1": A1, "2": B2, "3": C3, "4": D43, low: LB, intermediate: C, high: HD}}
  - systems: [numbered, nottingham, isup, who, figo, fnclcc]
    codes: {"1": 1A, "2": 2B, "3": 3C, "4": 4D3, low: LB, intermediate: C, high: HD}
gleason_schemas: [prostate]

presence: {negative: "0", positive: "1"}
# These code the kind of vessel, which a record does not hold.
invasion_by_vessel: [thyroid, adrenal_gland]

# Each is written only for a schema that has it, and from the year in which it began.
# `variants` are regexes for a positive result's value.
site_specific:
  estrogenReceptorSummary: {marker: ER, negative: "0", positive: "1"}
  estrogenReceptorPercntPosOrRange: {marker: ER, percentage: whole, negative: "000"}
  progesteroneRecepSummary: {marker: PR, negative: "0", positive: "1"}
  progesteroneRecepPrcntPosOrRange: {marker: PR, percentage: whole, negative: "000"}
  her2OverallSummary: {marker: HER2, negative: "0", equivocal: "0", positive: "1"}
  ki67: {marker: Ki-67, percentage: decimal}
  p16: {marker: p16, negative: "0", positive: "1"}
  microsatelliteInstability: {marker: MMR, negative: "0", positive: "2"}
  kras: {marker: KRAS, negative: "0", positive: "4", variants: {&hot '^[a-z]+(12|13|61)(?!\d)': "1",
    '^[a-z]+146(?!\d)': "2", &codon '^[a-z]+\d': "3"}}
  nrasMutationalAnalysis: {marker: NRAS, negative: "0", positive: "4", variants: {*hot : "1", *codon : "2"}}
  brafMutationalAnalysis: {marker: BRAF, negative: "0", positive: "4", variants: {V600E|Val600Glu|1799T>A: "1",
    *codon : "2"}}
  alkRearrangement: {marker: ALK, negative: "0", positive: "4", variants: {EML4: "1"}}
  # Exons 18 to 21 hold the codons from 688 to 875.
  egfrMutationalAnalysis:
    {marker: EGFR, negative: "0", positive: "4", variants: {'ex(on)? ?(18|19|20|21)|^[a-z]+(7\d|8[0-6])\d(?!\d)': "1"}}
  pdl1: {marker: PD-L1, percentage: decimal, negative: XXX.2, not_on_scale: CPS}
  methylationOfO6MGMT: {marker: MGMT, negative: "0", positive: "3"}
  # With no codeletion, either arm may still be lost alone.
  chromosome1pLossHeterozygosity: {marker: 1p19q, positive: "1"}
  chromosome19qLossHeterozygosity: {marker: 1p19q, positive: "1"}
  figoStage: {field: stage_group}
  perineuralInvasion: {field: perineural_invasion}
  breslowTumorThickness: {field: breslow}
