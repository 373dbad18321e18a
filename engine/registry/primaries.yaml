# When two reports on one patient describe one tumour. docs/patients.md explains each table.
# These are a short reading of registry practice, not SEER's Solid Tumor Rules in full.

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

# A code that ends in .8 or .9 names no one part of its organ, except these.
parts: [C19.9, C20.9]

# In order along the organ. Tumours more than one step apart are two.
segments:
  - [C18.0, C18.2, C18.3, C18.4, C18.5, C18.6, C18.7, C19.9, C20.9]

# Each part has its own tumours.
separate_parts: [C44]

# Disease on both sides is one tumour.
one_for_both_sides: [C56, C57]

# Morphology codes, first and last. The first entry that holds a code gives its lineage and type.
# Two lineages in one organ are two tumours. Two types are two only in different parts, or a year apart.
# A code in no entry, such as 8000 or a carcinosarcoma, agrees with every other.
morphologies:
  - {lineage: carcinoma, type: small cell, codes: [[8041, 8045]]}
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
