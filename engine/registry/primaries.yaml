# When two reports on one patient describe one tumour. docs/patients.md explains each table.
# They say how reports vary in naming one tumour. seer/rules.yaml says when two proven tumours are two primaries.

unknown_site: [C80]

# Codes that reports give to one and the same tumour. Any other three-character code is an organ by itself.
organs:
  - [C01, C02]
  - [C03, C04, C05, C06]
  - [C09, C10, C14]
  - [C12, C13]
  - [C18, C19, C20]
  - [C23, C24]
  - [C33, C34]
  - [C40, C41]
  - [C47, C49]
  - [C54, C55]
  - [C56, C57]
  - [C65, C66]
  - [C70, C71]

# Organs between which a scan or a biopsy may misplace a tumour.
neighbours:
  - [C01, C02, C05, C09, C10, C11, C14]
  - [C02, C03, C04, C05, C06]
  - [C07, C08]
  - [C10, C12, C13, C14, C32]
  - [C11, C30, C31]
  - [C15, C16]
  - [C17, C24, C25]
  - [C18, C26]
  - [C20, C21]
  - [C22, C23, C24]
  - [C34, C37, C38]
  - [C40, C41, C48, C49, C76]
  - [C44, C76]
  - [C48, C56, C57]
  - [C51, C52]
  - [C53, C54, C55]
  - [C64, C65]
  - [C65, C66, C67, C68]

# Codes for a whole region, which is all that words such as "bowel" or "calf" give.
regions: [C26, C76]

# A report of unknown origin cannot tell whether a deposit in these organs is distant. It is, but for these primaries.
regional_only_for:
  C44: [C44, C50, C51, C60, C63]
  C48: [C48, C54, C55, C56, C57]
  C49: [C0, C10, C11, C12, C13, C32, C44, C49, C50]
  C56: [C48, C54, C55, C56, C57]

# Where a tumour with no particular type is far more often a metastasis than a new primary.
deposit_sites: [C22, C38, C40, C41, C48, C49, C70, C71, C74, C77]

# The same for a lineage that the patient is known to have, wherever that lineage seldom starts.
deposit_sites_of:
  melanoma: [C07, C16, C17, C18, C22, C23, C25, C34, C38, C40, C41, C42, C48, C49, C50, C56, C64, C67, C71, C73, C74, C77]
  sarcoma: [C22, C34, C71]
  germ cell: [C22, C34, C48, C71]

# The group of a metastasis in each organ. Any other organ's is "other".
spread_groups: {C17: bowel, C18: bowel, C19: bowel, C20: bowel, C22: liver, C34: lung, C38: pleura, C40: bone, C41: bone,
  C44: skin, C48: peritoneum, C49: soft_tissue, C56: ovary, C70: brain, C71: brain, C74: adrenal, C77: lymph_node}

# A code that ends in .8 or .9 names no one part of its organ, except these.
parts: [C19.9, C20.9]

# In order along the organ. Tumours more than one step apart are two.
segments:
  - [C18.0, C18.2, C18.3, C18.4, C18.5, C18.6, C18.7, C19.9, C20.9]

# Each part has its own tumours. With each organ are the groups of spread that a report may take for one of them.
separate_parts: {C44: [skin, soft_tissue]}

# Disease on both sides is one tumour.
one_for_both_sides: [C56, C57]

# Morphology codes, first and last. The first entry that holds a code gives its lineage and type.
# A code in no entry, such as 8000 or a carcinosarcoma, agrees with every other.
morphologies:
  - {lineage: carcinoma, type: neuroendocrine, codes: [[8013, 8013], [8041, 8045]]}
  - {lineage: carcinoma, type: squamous, codes: [[8051, 8086]]}
  - {lineage: carcinoma, type: basal cell, codes: [[8090, 8110]]}
  - {lineage: carcinoma, type: urothelial, codes: [[8120, 8131]]}
  - {lineage: carcinoma, type: hepatocellular, codes: [[8170, 8175]]}
  - {lineage: carcinoma, type: neuroendocrine, codes: [[8240, 8249]]}
  - {lineage: carcinoma, type: glandular, codes: [[8140, 8169], [8190, 8239], [8250, 8552]]}
  - {lineage: carcinoma, codes: [[8010, 8576]]}
  - {lineage: melanoma, codes: [[8720, 8790]]}
  - {lineage: sarcoma, codes: [[8800, 8936], [9040, 9045], [9120, 9262], [9540, 9581]]}
  - {lineage: mesothelioma, codes: [[9050, 9055]]}
  - {lineage: germ cell, codes: [[9060, 9105]]}
  - {lineage: glioma, codes: [[9380, 9460]]}
  - {lineage: meningioma, codes: [[9530, 9539]]}
  - {lineage: myeloma, systemic: true, codes: [[9731, 9734]]}
  - {lineage: lymphoid, systemic: true, codes: [[9590, 9729], [9735, 9738], [9811, 9837]]}
  - {lineage: myeloid, systemic: true, codes: [[9840, 9931], [9945, 9946], [9950, 9967], [9975, 9993]]}

# Names that a more specific one replaces without contradiction, the vaguest first.
vague_morphologies:
  - [8000, 8001]
  - [8010, 8800, 9380, 9590, 9800]
  - [8046, 9591]
  - [8140, 8070, 8120, 8720, 9400]
  - [8312]

# Names that give no type at all, and so never show that a tumour is a second one.
no_type: [8000, 8001, 8010, 9590, 9800]
