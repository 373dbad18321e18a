# The groups that are present, and model-written texts that must give them.
adrenal:
- Metastatic non-small cell lung cancer to the left adrenal gland.
- Lung cancer. A 3 cm hypermetabolic left adrenal mass is suspicious for metastasis.
- Lung cancer. Adrenalectomy confirmed metastatic adenocarcinoma.
adrenal brain lung:
- Melanoma. Imaging revealed metastases in the brain (three lesions), the right lung, and in both adrenal glands.
bone:
- "HISTORY: 71 y/o man with prostate cancer.\nFINDINGS: Multiple foci of increased uptake in the ribs, spine and
  pelvis, compatible with widespread metastatic disease."
- "HISTORY: Breast cancer, back pain.\nFINDINGS: Diffuse sclerotic metastases. No fracture."
- Lung cancer with spinal metastases causing cord compression.
- Prostate cancer metastatic to the pelvis, ribs and left hip.
- Follicular lymphoma with bone marrow involvement.
- Breast cancer. CT of the chest and abdomen demonstrated vertebral metastases.
- Breast cancer. Redemonstrated widespread osseous metastatic disease, without new lesions.
- Breast cancer. She received radiotherapy to painful metastases of the femur and humerus.
- Renal carcinoma. A pathological fracture of the femur was due to a metastasis.
- He had lung adenocarcinoma. Bone scintigraphy showed increased uptake in the ribs and vertebrae, indicating
  metastases.
- Breast cancer. MRI showed a metastatic lesion in the L2 vertebral body with epidural extension.
- Breast cancer. There were metastases at T4, T7 and L1.
- Prostate cancer. He had castration-resistant disease with bone-only metastases.
- Prostate cancer. He had bone-predominant metastatic disease.
- "HISTORY: 65 year old man with metastatic prostate cancer.\nFINDINGS: Diffuse osteoblastic lesions throughout the
  spine and pelvis consistent with metastatic disease."
- "HISTORY: Prostate cancer.\nFINDINGS: There is intense uptake in several ribs and the sacrum. The appearances are
  those of metastatic disease."
- Prostate ca w/ bony mets.
- Breast cancer. The previously seen bone metastases are no longer FDG avid.
- Breast cancer. No new or progressive osseous metastases. Stable sclerotic metastases.
bone liver:
- Breast cancer with known metastatic disease involving the liver as well as the thoracic and lumbar spine.
- "Breast carcinoma.\nMetastatic sites:\n- liver\n- sacrum\nPlan: letrozole."
- Stage IV breast cancer (liver, bone).
- Met breast ca to bone and liver.
bone liver lymph_node:
- He had lung adenocarcinoma. PET/CT showed increased FDG uptake in the liver, multiple bones and mediastinal lymph
  nodes, indicating widespread metastases.
bone lung:
- Thyroid cancer had already spread to both lungs and the sternum.
bone lung lymph_node:
- Renal cell carcinoma. Sites of metastasis include the lungs, bones and mediastinal lymph nodes.
bone lymph_node:
- "Lung cancer. PET: hypermetabolic mediastinal nodes and a focus in the left iliac bone, both suspicious for
  metastatic disease."
bowel:
- Lung cancer. He presented with perforation due to a jejunal metastasis.
brain:
- History of melanoma. MRI shows three ring-enhancing lesions at the grey-white junction of the frontal and parietal
  lobes with vasogenic oedema, typical of metastases.
- Lung cancer. MRI of the brain revealed multiple metastases.
- Breast cancer with leptomeningeal carcinomatosis.
- Lung cancer with CNS involvement.
- Lung cancer. MRI showed brain metastases (data not shown).
- Small cell lung cancer. She received whole-brain radiotherapy for cerebellar metastases.
- Breast cancer. A dural-based mass was resected, and pathology was consistent with metastatic breast carcinoma.
- "HISTORY: 50 yo with breast cancer and headache.\nFINDINGS: Multiple enhancing intra-axial masses in the cerebellum
  and left frontal lobe.\nDiagnosis: Metastatic breast cancer."
- NSCLC c/b brain mets s/p SRS.
- Lung cancer with cerebral and cerebellar secondaries.
liver:
- Known pancreatic cancer. There are innumerable low-attenuation lesions throughout the liver. These are most
  consistent with metastases.
- Colon cancer with liver metastases and ascites.
- Colon cancer with liver metastases, a pleural effusion and gallstones.
- Gastric cancer. Follow-up CT showed hepatic recurrence.
- Colon cancer. The liver metastases had disappeared after chemotherapy.
- Colon cancer. CT showed progression of the liver metastases.
- Colon cancer. The liver metastases did not respond to FOLFOX.
- Colon cancer. He was not a candidate for resection of the liver metastases.
- Liver metastasis of colorectal cancer was diagnosed.
- Breast cancer metastasis to the liver was diagnosed.
- She had breast cancer liver metastases.
- Rectal cancer with secondary liver lesions.
- Colon cancer. Apart from a solitary hepatic metastasis, no other lesions were seen in the lungs or bones.
- Colon cancer. Liver metastases are present, but the lungs are clear.
- Colon cancer. Liver metastases are seen and the kidneys, spleen and pancreas are normal.
- Colon cancer. The spleen and adrenals are unremarkable, and there are multiple liver metastases.
- "Colon cancer.\nLiver: Two new hypoenhancing lesions. These represent metastases.\nSpleen: Normal."
- "A. Colon, resection: adenocarcinoma, 4 cm.\nB. Liver, wedge biopsy: adenocarcinoma, similar to part A."
- A 60-year-old man with no history of liver disease was found to have colon cancer and liver metastases.
- A non-smoker without symptoms presented with hepatic metastases from a lung carcinoma.
- Neuroendocrine tumour of the ileum, with a liver full of metastases.
- A 58-year-old woman underwent colectomy for adenocarcinoma. Abdominal CT one year later revealed a 3-cm mass in
  segment 6 of the liver, which was diagnosed as a metastasis.
- Gastric cancer. There was no ascites, although liver metastases were evident.
- Gastric cancer. Surgery was not possible because of liver metastases.
- Gastric cancer. Surgery was not performed given the multiple liver metastases.
- Gastric cancer. No resection was attempted as liver metastases were found at laparotomy.
- Gastric cancer. CT without contrast showed liver metastases.
- Gastric cancer. He had no complaints, and CT revealed liver metastases.
- Gastric cancer. There was no local recurrence and the liver metastases had shrunk.
- Gastric cancer. The unresectable liver metastases were treated by embolization.
- Gastric cancer. No metastases other than those in the liver were found.
- Gastric cancer. It was not possible to resect all of the liver metastases.
- Colon cancer. Metastatic foci were scattered throughout both lobes of the liver.
- Colon cancer. She had metachronous colorectal liver metastases.
- She had colorectal liver metastases.
- She had neuroendocrine liver metastases from an ileal primary.
- "FINDINGS: Mass in the pancreatic tail consistent with adenocarcinoma. Multiple liver lesions likely represent
  mets."
- "HISTORY: Breast cancer.\nFINDINGS: The liver contains several targetoid masses. The spleen is normal.\nIMPRESSION:
  Findings compatible with metastases."
- "Colon: adenocarcinoma, 2 cm.\nDistant site(s) involved: Liver"
- Rectal cancer. Liver mets, lungs clear.
- Rectal cancer. Liver mets, no lung mets.
- Colon cancer. The hepatic metastases are no longer visible.
- Colon cancer. Status post resection of liver metastasis. No evidence of recurrent disease.
- Colon cancer. No interval growth of the hepatic metastases.
- Colon cancer. The liver metastases are not significantly changed.
- Colon cancer. There has been no appreciable response of the liver metastases.
- Lymphoma of the cervical nodes with hepatic involvement.
- "Colon: adenocarcinoma.\nLiver biopsy: no tumour seen.\nADDENDUM: Deeper levels of the liver biopsy show metastatic
  adenocarcinoma."
liver lung:
- "Sigmoid carcinoma. CT: multiple hypodense hepatic lesions and bilateral pulmonary nodules, consistent with
  metastatic disease."
- Colon cancer was resected in 2015. Two years later the disease recurred in the liver and lungs.
- Stage IV colon cancer with liver and lung involvement.
- Choriocarcinoma of the uterus with secondary deposits in the lungs and liver.
- Colon cancer. Interval increase in size and number of hepatic and pulmonary metastases.
- Colon cancer. Metastases developed, first in the liver and later in the lung.
- Colon cancer. The liver and the lungs were the sites of metastasis.
- Colon cancer. There were metastatic lesions of the liver and lung.
- "HISTORY: 65 year old woman with history of colon cancer and known liver metastases.\nEXAM: Cachectic.\nFINDINGS:
  Chest radiograph shows innumerable pulmonary nodules, representing metastases."
liver peritoneum:
- Pancreatic cancer with hepatic and peritoneal spread.
lung:
- Right upper lobe adenocarcinoma with metastases in the contralateral lung.
- Osteosarcoma of the femur. He underwent wedge resection of two lung metastases.
- Osteosarcoma of the femur. He underwent pulmonary metastasectomy.
- "Colon cancer.\nLUNGS: Numerous nodules up to 14 mm, consistent with metastases.\nLIVER: Normal.\nBONES: No
  aggressive lesion."
- Her mother had breast cancer. She has colon cancer with lung metastases.
- Sarcoma of the thigh. The patient died of multiple metastatic tumors in both lungs.
- Colon cancer. A lung nodule was resected and proved to be metastatic colonic adenocarcinoma.
- A man had nephrectomy for renal cell carcinoma. Chest CT demonstrated multiple bilateral nodules in the lungs,
  suggesting metastases. Biopsy confirmed the diagnosis.
- Colon cancer. Metastatic nodules had appeared in the right lower lobe.
- "HISTORY: Renal cell carcinoma.\nFINDINGS: Multiple round nodules in both lungs. No effusion.\nIMPRESSION:
  Metastatic disease."
- Rectal cancer. No liver mets, lung mets present.
- Rectal cancer. No liver metastases; several lung metastases.
- Rectal cancer. While the liver is free of disease, the lungs contain metastases.
lymph_node:
- Oropharyngeal carcinoma. FDG-avid right level II and III nodes are consistent with nodal metastases.
- Lung adenocarcinoma with metastatic mediastinal and hilar lymphadenopathy.
- Gastric cancer. Malignant-appearing coeliac lymphadenopathy is consistent with nodal spread.
- Lung cancer. EBUS-TBNA of the subcarinal node was positive for malignant cells.
- Carcinoma of the cervix with pelvic nodal involvement.
- She has node-positive breast cancer.
- Breast cancer. Sentinel node biopsy was positive.
- Breast cancer. Three of the twelve removed nodes contained tumour.
- Tonsil carcinoma with bilateral neck metastases.
- Colon cancer. Tumour cells were found in 4 lymph nodes.
- Testicular seminoma with a retroperitoneal nodal mass in keeping with metastatic disease.
- "Kidney: renal cell carcinoma.\nLymph node metastasis: Present"
- "A. Tongue, resection: squamous cell carcinoma.\nB. Lymph nodes, left neck, dissection: squamous cell carcinoma in
  two nodes."
- "A. Lung, lobectomy: adenocarcinoma.\nB. Lymph node, level 7, biopsy: Positive."
- "A. Lung, lobectomy: adenocarcinoma.\nB. Level 7, biopsy: Metastatic adenocarcinoma."
- "Colon, resection: adenocarcinoma. Metastatic carcinoma without extranodal extension in two lymph nodes."
- Breast carcinoma. Micrometastasis in one sentinel node.
- Papillary thyroid carcinoma. Of the 23 lymph nodes removed, 5 were positive.
- Papillary thyroid carcinoma. Lymph node metastases were found in levels II, III and IV.
- Melanoma of the back was found. A left axillary mass was biopsied and showed metastatic melanoma.
- Nasopharyngeal carcinoma was found, with cervical lymphadenopathy that was proven metastatic.
- Lung cancer. The 4R and 7 nodes were malignant on EBUS.
- Breast cancer. FNA of an axillary node showed malignant cells.
- Breast cancer. Axillary dissection revealed 4 involved nodes out of 15.
- "FINDINGS: Right upper lobe carcinoma. Bulky right paratracheal adenopathy, compatible with metastatic involvement."
- "Breast: invasive ductal carcinoma, 2 cm.\nLymph nodes: Positive (see comment)."
- "Breast: invasive ductal carcinoma, 2 cm.\nLymph node status: involved"
- "Breast: invasive ductal carcinoma, 2 cm.\nSentinel node #1: macrometastasis\nSentinel node #2: negative"
- "Breast: invasive ductal carcinoma, 2 cm. One node is replaced by tumour."
- "Colon: adenocarcinoma, 2 cm. Nodal metastasis: Yes"
- "Colon: adenocarcinoma, 2 cm. Regional lymph nodes: Tumor present in regional lymph node(s)"
- "Thyroid: papillary carcinoma. Margins negative; lymph nodes positive."
- "Thyroid: papillary carcinoma. Negative margins and two positive lymph nodes."
- "Thyroid: papillary carcinoma, ER negative, with metastasis in a level VI node."
- "Melanoma of the arm. No ulceration. Sentinel node: metastatic melanoma, no extracapsular spread."
- Gastric cancer with a Virchow node metastasis.
- "Colon: adenocarcinoma. Two nodes are positive for metastasis.\nADDENDUM: Six additional lymph nodes are negative
  for carcinoma."
none:
- "Endometrial carcinoma. Distant metastasis includes metastasis to inguinal lymph nodes, lung or bone."
- "Lung, lobectomy: squamous cell carcinoma. A bladder tumor metastatic to the lung would be positive for uroplakin."
- "Breast: ductal carcinoma, 2 cm. Sentinel node: a centrally fat-replaced unremarkable lymph node."
- "Clinical diagnosis: Laryngeal carcinoma T3 N1 M0.\nDiagnosis: Squamous cell carcinoma of the larynx. pT3 pN0."
- Breast cancer. The sentinel node was negative, and there was no distant metastasis.
- Rectal cancer. Staging CT did not reveal any liver or lung metastases.
- Rectal cancer. Neither lymph node nor distant metastasis was detected.
- Gastric cancer. No lymph node involvement, liver metastasis, or peritoneal dissemination was found.
- Gastric cancer. Lymph node metastasis and peritoneal dissemination were not observed.
- Colon cancer. The liver, lungs and bones were free of metastatic disease.
- Colon cancer. The liver lesions are cysts, and not metastases.
- Lung cancer. The adrenal nodule is an adenoma; metastasis is unlikely.
- Lung cancer. PET-CT was performed to look for bone metastases.
- Lung cancer. Work-up for brain and bone metastases was negative.
- Breast cancer. There is no CT evidence of metastatic disease in the chest, abdomen or pelvis.
- Breast cancer. No suspicious lytic or blastic osseous lesions to suggest metastatic disease.
- Prostate cancer. No definite scintigraphic evidence of osseous metastatic disease.
- Prostate cancer. Degenerative uptake in the spine. Findings are not typical of metastases.
- Pancreatic cancer invading the duodenum and stomach and encasing the portal vein.
- Lung cancer, 6 cm, with direct invasion of the chest wall and destruction of the third rib.
- Renal cell carcinoma extends into the adrenal gland.
- Ovarian cancer with ascites and a right pleural effusion.
- Lung adenocarcinoma. Pleural fluid cytology was negative for malignant cells.
- "Endometrial carcinoma. Peritoneal washings: positive for malignant cells."
- Hepatocellular carcinoma with intrahepatic metastases.
- Diffuse large B-cell lymphoma involving cervical and axillary lymph nodes.
- Rectal cancer. Follow-up showed local recurrence at the anastomosis.
- "Colon cancer. FINDINGS: A liver lesion. DIFFERENTIAL DIAGNOSIS:\nMetastasis to the liver\nAbscess"
- Colon cancer. A liver metastasis was suspected, but biopsy showed an abscess.
- Colon cancer. Lung nodules were thought to be metastases. Wedge resection, however, showed only sarcoidosis.
- "Breast carcinoma, 2 cm.\nRegional lymph nodes (pN)\npNX: Cannot be assessed\npN0: No regional lymph node
  metastasis\npN1: Metastasis in 1 to 3 axillary nodes"
- "Kidney: renal cell carcinoma.\nLymph node metastasis:\nDistant metastasis:"
- "Kidney: renal cell carcinoma.\nLymph nodes: none submitted\nDISTANT METASTASIS (pM)\nNot applicable"
- "FINAL DIAGNOSIS: Breast: ductal carcinoma.\nFROZEN SECTION DIAGNOSIS: Sentinel node: suspicious for metastatic
  carcinoma.\nADDENDUM: On permanent sections the sentinel node is negative for carcinoma."
- "A. Colon, resection: adenocarcinoma, 4 cm.\nB. Liver, wedge biopsy: bile duct hamartoma."
- "A. Bladder, cystectomy: urothelial carcinoma.\nB. Prostate, prostatectomy: acinar adenocarcinoma, Gleason 3+3."
- "A. Lung, lobectomy: adenocarcinoma.\nB. Lymph node, level 7, biopsy: Negative for carcinoma.\nThe tumor cells are
  positive for TTF-1."
- Breast carcinoma. Sentinel node positive for isolated tumor cells.
- Prostate cancer, non-metastatic.
- Colon cancer. The metastatic work-up was negative.
- Papillary thyroid carcinoma. All 12 dissected lymph nodes were negative for metastasis.
- Papillary thyroid carcinoma. None of the dissected lymph nodes showed metastasis.
- Papillary thyroid carcinoma. There were no enlarged lymph nodes or signs of distant metastasis.
- Gastric cancer. There was no invasion of adjacent organs, regional lymph node metastasis, or distant metastasis to
  the liver.
- Gastric cancer. CT showed no obvious abnormalities in the surrounding organs and no lymph node or liver metastasis.
- Gastric cancer. The patient is alive without recurrence or metastasis 24 months after surgery.
- Gastric cancer. No signs of local recurrence, lymph node enlargement or distant metastases have been observed.
- Gastric cancer. Metastases to the lymph nodes or other organs were not evident.
- Gastric cancer. Liver, lung and bone metastases were all ruled out.
- Gastric cancer. PET excluded nodal and distant metastases.
- Gastric cancer. Lymph nodes were not involved by the tumor.
- Gastric cancer. The lymph nodes were tumor-free.
- Gastric cancer. Lymph node metastasis was negative.
- Gastric cancer. It was staged pT2N0M0, with lymph node metastasis (-).
- Gastric cancer. He underwent gastrectomy with D2 lymph node dissection for the carcinoma.
- Gastric cancer. There was lymphatic and venous invasion, but lymph nodes were reactive.
- Gastric cancer. The patient has remained free of liver metastases.
- Gastric cancer. We were unable to identify any metastatic lymph nodes.
- Gastric cancer. There were no findings suggestive of lymph node metastasis.
- Gastric cancer. Imaging was unremarkable, with no metastatic foci in the liver, spleen, adrenal glands, kidneys, or
  lungs.
- Gastric cancer. The sentinel lymph node biopsy showed no tumor cells.
- Gastric cancer. Absence of lymph node metastasis was confirmed.
- Gastric cancer. He has not developed any liver metastases so far.
- Gastric cancer. No tumor was seen in the lymph nodes or the omentum.
- Gastric cancer. There was no sign of the cancer having spread to the liver.
- Gastric cancer. The cancer had not spread to the lymph nodes.
- Gastric cancer. The tumor had not metastasized.
- Small cell lung cancer. She received prophylactic cranial irradiation against brain metastasis.
- "FINDINGS: Right upper lobe carcinoma. No hilar or mediastinal adenopathy. No evidence of extra-thoracic
  metastases."
- "FINDINGS: Renal cell carcinoma. Tumor thrombus extends into the renal vein. The liver is displaced by the mass."
- Glioblastoma of the frontal lobe with spread to the corpus callosum.
- Carcinoma of the cervix with spread to the parametrium and upper vagina.
- Carcinoma of the tongue with perineural spread to the skull base.
- "Colon: adenocarcinoma, 2 cm. Regional lymph nodes: All regional lymph nodes negative for tumor"
- "Colon: adenocarcinoma, 2 cm.\nNumber of lymph nodes with macrometastases: 0\nNumber of lymph nodes with
  micrometastases: 0"
- "Colon: adenocarcinoma, 2 cm.\nSize of largest metastatic deposit: Not applicable\nDistant site(s) involved: Not
  applicable"
- "Colon: adenocarcinoma, 2 cm.\nTumor deposits: Not identified\nLiver metastasis - absent"
- "Colon: adenocarcinoma, 2 cm.\nLymph nodes, metastatic carcinoma: none of 14."
- "Colon: adenocarcinoma, 2 cm. Fourteen lymph nodes show no metastatic deposits."
- "Colon: adenocarcinoma, 2 cm. Metastatic carcinoma is not identified in fourteen lymph nodes."
- "Colon: adenocarcinoma, 2 cm. Fourteen lymph nodes examined, all free of metastasis."
- "Colon: adenocarcinoma, 2 cm. There are no lymph node metastases (0/14)."
- "Colon: adenocarcinoma, 2 cm. Lymph nodes: benign. The search for metastases was fruitless."
- "Colon: adenocarcinoma, 2 cm. Lymphovascular invasion is present. Tumor emboli in lymphatic vessels."
- "Colon: adenocarcinoma, 2 cm, penetrating the visceral peritoneum."
- "Colon: adenocarcinoma, 2 cm. Tumor involves the serosal surface and is adherent to the omentum."
- "Lung: adenocarcinoma, 2 cm, involving the visceral pleura."
- "Lung: adenocarcinoma, 2 cm. A separate tumor nodule is in the same lobe."
- "Breast: carcinoma, 2 cm, involving the skin and the pectoral muscle."
- "Breast: carcinoma, 2 cm. Dermal lymphatic invasion is present."
- "Larynx: squamous carcinoma involving thyroid cartilage and the soft tissue of the neck."
- "Prostate: adenocarcinoma with seminal vesicle involvement and bladder neck invasion."
- "Kidney: renal cell carcinoma. The adrenal gland is involved by direct extension."
- Gallbladder carcinoma infiltrating the liver bed.
- "Thyroid: papillary carcinoma. No capsular invasion, vascular invasion or nodal metastasis."
- Colon cancer. Hepatic metastases are not excluded.
- "Colon cancer. Liver lesion: cyst vs. metastasis."
- Colon cancer. The liver lesion is less likely a metastasis.
- Colon cancer. She is worried about liver metastases.
- Colon cancer. MRI is recommended to assess for liver metastases.
- "Colon cancer. INDICATION: ? liver mets. FINDINGS: Normal liver."
- She has breast cancer. Her sister's ovarian cancer spread to the peritoneum.
- She has breast cancer. Her husband died of lung cancer with brain metastases.
- Hodgkin lymphoma with mediastinal nodal involvement.
- Multiple myeloma with lytic bone lesions.
- "Colon: adenocarcinoma.\nLiver biopsy: metastatic adenocarcinoma.\nAMENDED REPORT: The liver lesion is a bile duct
  adenoma. There is no metastasis."
- "Colon: adenocarcinoma. One node is positive for metastasis.\nADDENDUM: On review, the node contains benign
  inclusions and is negative for carcinoma."
other:
- A woman with breast cancer had a mass in the pancreas. Biopsy was consistent with metastasis from the breast
  primary.
- Renal cell carcinoma metastatic to the thyroid gland.
- Lung cancer. There was a metastasis to the right kidney.
ovary:
- "A. Uterus: endometrioid carcinoma of the endometrium.\nB. Right ovary: involved by endometrioid carcinoma."
ovary peritoneum:
- Gastric cancer was found, with peritoneal and bilateral ovarian metastases.
peritoneum:
- Gastric cancer. Cytology of the ascitic fluid was positive for adenocarcinoma.
- Appendiceal carcinoma. Laparoscopy showed carcinomatosis.
- Colon cancer with tumour deposits on the serosa of the small bowel.
- "Ovary: serous carcinoma.\nMetastatic carcinoma involves:\n- omentum\n- pelvic peritoneum"
- Ovarian cancer. Nodular peritoneal thickening and omental cake.
- Gastric cancer. Disseminated nodules were found in the omentum and pouch of Douglas.
- Ovarian carcinoma. Tumour studding of the diaphragm and pelvic peritoneum.
- Ovarian carcinoma. The omentum is replaced by tumour.
- Ovarian carcinoma with miliary peritoneal disease.
pleura:
- "DIAGNOSIS: Lung, left lower lobe, wedge: Adenocarcinoma, 2 cm. Pleura, left, biopsy: Invasive adenocarcinoma."
- Lung adenocarcinoma. Pleural fluid cytology confirmed adenocarcinoma.
- Lung cancer was found, with pleural nodules consistent with dissemination.
- Thymoma was found, with pleural implants.
- Breast cancer with malignant effusion on the left.
- Lung cancer with pleural carcinomatosis.
skin:
- Breast cancer with cutaneous metastases on the chest wall.
- A man with renal cell carcinoma presented with a scalp nodule. It was excised. Histology showed metastatic clear
  cell carcinoma.
- Lung cancer. Skin biopsy showed adenocarcinoma consistent with a lung primary.
- Gastric cancer with a Sister Mary Joseph nodule, a cutaneous metastasis.
soft_tissue:
- Lung cancer with a chest wall metastasis.
- Melanoma with subcutaneous deposits in the left thigh.
- Lung cancer. A metastasis in the psoas muscle was irradiated.
unspecified:
- Metastatic breast cancer, on palbociclib.
- Colon adenocarcinoma, pT3 pN0 pM1.
- Prostate cancer with distant metastases.
