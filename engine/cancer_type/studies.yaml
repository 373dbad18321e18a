# The studies of The Cancer Genome Atlas that take solid tumours, by ICD-O-3 topography and morphology.
# A study's `sites` are prefixes of topography codes, and its `morphologies` are ranges of histology codes.
# `borders` are neighbouring sites, which a report may name for a tumour that the study enrolled.
# A study `needs_histology` if most cancers of its sites are of another kind: a skin cancer is seldom a melanoma.

# A histology that names no particular tumour fits the studies of its site.
unspecific: [[8000, 8005], [8010, 8011]]

studies:
  ACC:
    name: adrenocortical carcinoma
    sites: [C74]
    morphologies: [[8140, 8140], [8290, 8290], [8370, 8375]]
  BLCA:
    name: bladder urothelial carcinoma
    sites: [C67]
    borders: [C66, C68]
    morphologies: [[8020, 8035], [8050, 8050], [8082, 8082], [8120, 8131], [8260, 8260]]
  BRCA:
    name: breast invasive carcinoma
    sites: [C50]
    morphologies: [[8012, 8035], [8050, 8084], [8140, 8141], [8200, 8230], [8255, 8575], [8980, 8983]]
  CESC:
    name: cervical squamous cell carcinoma and endocervical adenocarcinoma
    sites: [C53]
    borders: [C52, C55]
    morphologies: [[8015, 8015], [8050, 8086], [8140, 8147], [8255, 8490], [8560, 8560]]
  CHOL:
    name: cholangiocarcinoma
    needs_histology: true
    sites: [C22, C24.0, C24.8, C24.9]
    morphologies: [[8140, 8140], [8160, 8163]]
  COAD:
    name: colon adenocarcinoma
    sites: [C18]
    borders: [C19, C26]
    morphologies: &bowel
      [[8020, 8020], [8140, 8145], [8201, 8221], [8255, 8265], [8480, 8490], [8510, 8510], [8560, 8560]]
  DLBC:
    name: diffuse large B-cell lymphoma
    needs_histology: true
    sites: [C77]
    borders: [C]
    morphologies: [[9678, 9684], [9688, 9688]]
  ESCA:
    name: oesophageal carcinoma
    sites: [C15]
    borders: [C16.0]
    morphologies: [[8020, 8020], [8050, 8086], [8140, 8145], [8211, 8211], [8255, 8263], [8480, 8490], [8560, 8560]]
  GBM:
    name: glioblastoma
    sites: [C71]
    morphologies: [[9380, 9380], [9440, 9445]]
  HNSC:
    name: head and neck squamous cell carcinoma
    sites: [C00, C01, C02, C03, C04, C05, C06, C09, C10, C12, C13, C14, C32]
    borders: [C07, C08, C31, C41.0, C41.1, C49.0, C76.0, C77.0]
    morphologies: [[8032, 8033], [8050, 8086]]
  KICH:
    name: kidney chromophobe carcinoma
    sites: [C64]
    morphologies: [[8270, 8270], [8312, 8312], [8317, 8318]]
  KIRC:
    name: kidney clear cell carcinoma
    sites: [C64]
    morphologies: [[8140, 8140], [8310, 8310], [8312, 8312], [8316, 8316], [8318, 8318], [8320, 8323]]
  KIRP:
    name: kidney papillary carcinoma
    sites: [C64]
    morphologies: [[8050, 8050], [8260, 8260], [8312, 8312], [8318, 8318]]
  LGG:
    name: brain lower-grade glioma
    sites: [C71]
    morphologies: [[9380, 9382], [9400, 9420], [9450, 9460]]
  LIHC:
    name: liver hepatocellular carcinoma
    sites: [C22]
    morphologies: [[8170, 8180]]
  LUAD:
    name: lung adenocarcinoma
    sites: [C34]
    morphologies: [[8046, 8046], [8050, 8050], [8140, 8144], [8230, 8230], [8250, 8333], [8480, 8490], [8550, 8560]]
  LUSC:
    name: lung squamous cell carcinoma
    sites: [C34]
    morphologies: [[8046, 8046], [8052, 8086], [8560, 8560]]
  MESO:
    name: mesothelioma
    needs_histology: true
    sites: [C38]
    borders: [C34, C48, C76, C80]
    morphologies: [[9050, 9055]]
  OV:
    name: ovarian carcinoma, mostly serous
    sites: [C56]
    borders: [C48, C57]
    morphologies: [[8020, 8020], [8050, 8050], [8140, 8140], [8255, 8260], [8380, 8380], [8440, 8441], [8450, 8461]]
  PAAD:
    name: pancreatic adenocarcinoma
    sites: [C25]
    morphologies: [[8020, 8035], [8140, 8144], [8211, 8211], [8255, 8255], [8453, 8453], [8480, 8503], [8560, 8560]]
  PCPG:
    name: phaeochromocytoma and paraganglioma
    needs_histology: true
    sites: [C74.1, C75.4, C75.5]
    borders: [C]
    morphologies: [[8680, 8700]]
  PRAD:
    name: prostate adenocarcinoma
    sites: [C61]
    morphologies: [[8140, 8148], [8201, 8211], [8255, 8260], [8480, 8552]]
  READ:
    name: rectal adenocarcinoma
    sites: [C19, C20]
    borders: [C21.8]
    morphologies: *bowel
  SARC:
    name: soft tissue sarcoma
    needs_histology: true
    sites: [C47, C48, C49]
    borders: [C]
    morphologies: [[8800, 8805], [8810, 8830], [8850, 8858], [8890, 8896], [9040, 9043], [9540, 9561]]
  SKCM:
    name: skin melanoma
    needs_histology: true
    sites: [C44]
    # A melanoma in an organ with no skin or mucosa is nearly always a deposit from the skin.
    borders: [C07, C17, C22, C34, C42.2, C48, C49, C50, C51, C71, C74, C76, C77, C80]
    morphologies: &melanoma [[8720, 8780]]
  STAD:
    name: stomach adenocarcinoma
    sites: [C16]
    morphologies: *bowel
  TGCT:
    name: testicular germ cell tumour
    sites: [C62]
    morphologies: [[9060, 9102]]
  THCA:
    name: papillary thyroid carcinoma
    sites: [C73]
    morphologies: [[8050, 8050], [8140, 8140], [8260, 8260], [8340, 8344], [8350, 8350]]
  THYM:
    name: thymoma and thymic carcinoma
    sites: [C37]
    borders: [C38]
    morphologies: [[8070, 8070], [8580, 8586]]
  UCEC:
    name: endometrial carcinoma
    sites: [C54, C55]
    morphologies: [[8020, 8020], [8140, 8140], [8255, 8263], [8310, 8323], [8380, 8383], [8441, 8480], [8560, 8570]]
  UCS:
    name: uterine carcinosarcoma
    needs_histology: true
    sites: [C54, C55]
    morphologies: [[8950, 8951], [8980, 8981]]
  UVM:
    name: uveal melanoma
    needs_histology: true
    sites: [C69]
    morphologies: *melanoma
