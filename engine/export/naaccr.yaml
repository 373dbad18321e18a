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

size_not_coded:
  - {sites: [C42.0, C42.1, C42.3, C42.4, C77, C80]}
  - {morphologies: [[9590, 9993]]}
  - {sites: [C69.3, C69.4], morphologies: [[8720, 8790]]}

nodes_not_coded:
  - {sites: [C42.0, C42.1, C42.3, C42.4, C58.9, C70, C71, C72, C75.1, C75.2, C75.3, C76, C77, C80]}
  - {morphologies: [[9590, 9732], [9735, 9993]]}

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
  suffixes: {T: [(m), (s)], N: [(sn), (f)], M: []}
  part_of_value: [(i+), (mol+), (DCIS), (LAMN), (Paget), (0), (1)]
  not_categories: [cMX, pMX, pM0]

# The first row that fits gives the code. A grade that fits none is 9, and is kept in textStaging.
grades:
  - {systems: [nottingham], sites: [C50], behaviours: "2", codes: {"1": L, "2": M, "3": H}}
  - {systems: [nottingham], sites: [C50], codes: &three {"1": "1", "2": "2", "3": "3"}}
  - {systems: [grade_group, isup], sites: [C61], codes: {"1": "1", "2": "2", "3": "3", "4": "4", "5": "5"}}
  - systems: [gleason]
    sites: [C61]
    codes: {"2": "1", "3": "1", "4": "1", "5": "1", "6": "1", "3+4=7": "2", "4+3=7": "3", "7": E, "8": "4", "9": "5",
      "10": "5"}
  - {systems: [isup, who], sites: [C64], codes: &four {"1": "1", "2": "2", "3": "3", "4": "4"}}
  - {systems: [who], sites: [C70, C71, C72], codes: {<<: *four, low: L, high: H}}
  - systems: [who, differentiation]
    sites: [C65, C66, C67]
    morphologies: [[8120, 8131]]
    codes: {low: L, high: H}
  - {systems: [figo, differentiation], sites: [C54, C55], morphologies: &carcinomas [[8000, 8576]], codes: *three}
  - {systems: [differentiation], sites: [C50, C61, C64, C70, C71, C72], codes: {"1": A, "2": B, "3": C, "4": D}}
  - {systems: [differentiation], sites: [C18, C19, C20, C22.0, C34], morphologies: *carcinomas, codes: *four}
  - systems: [differentiation]
    sites: [C02, C03, C04, C06, C15, C16, C25, C32, C53]
    morphologies: *carcinomas
    codes: {<<: *three, "4": "3"}
gleason_sites: [C61]
