# Model-written reports, each with the size of its primary tumour in millimetres.
- [6, "Carcinoma of the breast, .6 cm."]
- [15, "Rectal cancer, 1,5 cm."]
- [25, "Renal cell carcinoma, 2·5 cm."]
- [32, "Lung adenocarcinoma, 3.2 em."]
- [32, "Lung adenocarcinoma measuring 3 . 2 x 2 . 0 cm."]
- [10, "Lung adenocarcinoma, l.O cm."]
- [25, "Colon adenocarcinoma, 25 mm x 1.2 cm."]
- [31, "Colon adenocarcinoma, 12 mm x 3.1 cm."]
- [25, "Gastric adenocarcinoma, 2-3 cm."]
- [25, "Gastric adenocarcinoma measuring between 2 and 3 cm."]
- [10, "Papillary thyroid carcinoma, less than 1 cm."]
- [1, "Breast: microinvasive carcinoma, <1 mm."]
- [38, "Left breast: two foci of invasive ductal carcinoma, 1.5 and 3.8 cm."]
- [38, "Left breast: two foci of invasive ductal carcinoma, 3.8 and 1.5 cm."]
- [22, "Thyroid: multifocal papillary carcinoma (0.3, 2.2 and 0.9 cm)."]
- [42, "Liver: hepatocellular carcinoma, multiple nodules ranging from 0.5 to 4.2 cm."]
- [35, "She has a three and a half centimetre carcinoma in the right breast."]
- [27, "Biopsy of the two point seven centimeter left upper lobe mass shows adenocarcinoma."]
- [25, "A twenty-five millimetre carcinoma of the right kidney."]
- [5, "A half centimeter melanoma of the left arm."]
- [15, "Squamous cell carcinoma of the tongue, 1 1/2 cm."]
- [25.4, "Basal cell carcinoma of the back, 1 inch across."]
- [29, "Kidney, nephrectomy: clear cell carcinoma.\nTumor size (cm): 2.9"]
- [18, "Breast, excision: invasive ductal carcinoma.\nTumour size (mm): 18 x 12 x 9"]
- [18, "Breast, excision: invasive ductal carcinoma.\nMaximum tumour diameter in millimetres: 18"]
- [21, "Thyroid: papillary carcinoma.\nTumor size: 2.1 x 1.5 x 1.0\nMargins: free"]
- [34, "Colon: adenocarcinoma.\nTumor size: 3.4\nGrade: 2"]
- [48, "MRI: rectal cancer, 48 (CC) x 22 (AP) x 30 (TR) mm."]
- [51, "CT: right renal cell carcinoma, 3.2 cm AP x 5.1 cm TV x 4.0 cm CC."]
- [45, "Colon, sigmoid: a 22 cm segment of bowel with a 4.5 cm ulcerated adenocarcinoma, 6 cm from the distal
  margin."]
- [45, "Right kidney, 12 x 7 x 5 cm. Sectioning shows a yellow mass in the upper pole. It measures 4.5 x 4 cm.
  Diagnosis: clear cell renal cell carcinoma."]
- [30, "Left lung, upper lobe: 14 x 9 x 4 cm lobe containing a tumour that abuts the pleura and measures 3 cm.
  Diagnosis: adenocarcinoma."]
- [null, "Bladder, transurethral resection: urothelial carcinoma. Received are multiple fragments, 4 x 3 x 1 cm in
  aggregate."]
- [null, "Received labeled \"brain tumor\" is a 2.5 x 2 cm piece of soft tissue. Diagnosis: glioblastoma."]
- [null, "Prostate, needle biopsy: adenocarcinoma, Gleason 3+4, in one core of 15 mm."]
- [null, "Skin, left arm: melanoma, Breslow thickness 2.3 mm, 4 mm from the nearest margin."]
- [null, "Skin of back: melanoma, 1.8 mm in thickness."]
- [null, "Cervix, cone: squamous cell carcinoma invading to a depth of 4 mm."]
- [12, "Cervix, cone: squamous cell carcinoma, depth of invasion 4 mm, horizontal extent 12 mm."]
- [null, "Tongue, biopsy: squamous cell carcinoma, DOI 6 mm."]
- [19, "Right breast: invasive lobular carcinoma, 1.9 cm. Metastatic carcinoma in one node, the deposit measuring
  2.6 cm."]
- [19, "Right breast: invasive lobular carcinoma, 1.9 cm. The largest involved lymph node measures 3.1 cm."]
- [8, "Left breast: invasive ductal carcinoma, 8 mm, with DCIS spanning 4.5 cm."]
- [8, "Left breast: DCIS, 45 mm, with an 8 mm focus of invasive ductal carcinoma."]
- [12, "Left breast: invasive ductal carcinoma.\nWhole tumour size (including DCIS): 35 mm\nInvasive tumour size:
  12 mm"]
- [12, "Lung, right upper lobe: adenocarcinoma.\nTotal tumor size: 2.8 cm\nInvasive size: 1.2 cm"]
- [22, "Left breast: ductal carcinoma in situ, 22 mm. No invasion."]
- [70, "Kidney: clear cell carcinoma, 7 cm, with a 9 cm tumor thrombus in the vena cava."]
- [14, "Uterus: endometrioid carcinoma, 1.4 cm. Leiomyomas, up to 6.5 cm."]
- [6, "Thyroid: follicular adenoma, 4.2 cm, and an incidental papillary carcinoma, 0.6 cm."]
- [55, "Sigmoid colon: adenocarcinoma, 5.5 cm. Liver, wedge: metastatic adenocarcinoma.\nTumor size: 7 cm"]
- [null, "Liver, resection: metastatic colorectal adenocarcinoma.\nTumor size: 4.2 cm\nMargins: negative"]
- [null, "Brain, resection: metastatic lung adenocarcinoma, 3 cm."]
- [25, "DIAGNOSIS: Left breast: invasive carcinoma.\nSYNOPTIC REPORT\nTumor size: 25 mm\nGROSS DESCRIPTION: There
  is a firm 4.5 cm mass."]
- [21, "CLINICAL HISTORY: 5 cm lung mass.\nGROSS DESCRIPTION: Right upper lobe with a 2.1 x 1.8 cm
  tumor.\nDIAGNOSIS: Adenocarcinoma."]
- [50, "CLINICAL HISTORY: 5 cm right lung mass.\nGROSS DESCRIPTION: Three cores, each 1.2 cm long.\nDIAGNOSIS:
  Right lung, biopsy: adenocarcinoma."]
- [16, "MICROSCOPIC: The invasive carcinoma of the breast measures 16 mm on the slide.\nGROSS DESCRIPTION: An
  ill-defined mass, 25 mm."]
- [24, "Kidney: clear cell carcinoma.\nSpecimen size\nGreatest dimension: 11 cm\nTumor size\nGreatest dimension:
  2.4 cm\nAdditional dimensions: 2 x 1.8 cm"]
- [24, "Kidney: clear cell carcinoma, 2.4 cm. pT1a: Tumor 4 cm or less in greatest dimension, limited to the
  kidney."]
- [null, "Left breast: invasive carcinoma. pT2: Tumor >20 mm but ≤50 mm in greatest dimension."]
- [null, "Left breast: invasive carcinoma.\nTumor size: cannot be determined\nDistance to closest margin: 3 mm"]
- [130, "Right ovary, 13 x 9 x 8 cm, completely replaced by serous carcinoma."]
- [95, "The left adrenal gland is totally replaced by tumor and measures 9.5 cm. Diagnosis: adrenocortical
  carcinoma."]
- [110, "Retroperitoneum, excision: liposarcoma. The specimen consists of an encapsulated mass measuring 11 x 8 x 6
  cm."]
- [7, "Rectum, after chemoradiation: residual adenocarcinoma, 7 mm, in a 4 cm ulcerated scar."]
- [null, "Left breast, after neoadjuvant chemotherapy: no residual invasive carcinoma. The tumor bed measures 3.5
  cm."]
- [31, "Colonoscopy found a 3.1 cm sigmoid adenocarcinoma at 28 cm."]
- [null, "Endoscopy shows an esophageal adenocarcinoma from 32 to 38 cm."]
- [null, "Rectal adenocarcinoma, 8 cm from the anal verge."]
- [21, "CT CHEST\nFINDINGS: The right upper lobe cancer now measures 2.1 x 1.6 cm, previously 3.4 x 2.8 cm. A
  subcarinal node is 2.5 cm in short axis."]
- [44, "CT ABDOMEN\nFINDINGS: The pancreatic head adenocarcinoma has grown from 3.1 cm to 4.4 cm. Liver metastases
  measure up to 6 cm."]
- [19, "CT ABDOMEN\nFINDINGS: The pancreatic head adenocarcinoma has decreased from 3.1 to 1.9 cm."]
- [28, "CT CHEST\nTarget lesions:\n1. Left lower lobe primary lung cancer: 28 mm (prior 35 mm)\n2. Liver
  metastasis: 41 mm (prior 44 mm)\nSum of diameters: 69 mm"]
- [28, "CT CHEST\nFINDINGS: Left lower lobe carcinoma, 35 mm -> 28 mm."]
- [26, "MRI BREAST\nFINDINGS: Known right breast cancer measures 2.6 cm, compared to 3.9 cm on 3/4/2021."]
- [26, "MRI BREAST\nFINDINGS: The right breast cancer, which measured 3.9 cm in March, is 2.6 cm today."]
- [26, "MRI BREAST\nFINDINGS: The previously seen 3.9 cm right breast cancer now measures 2.6 cm."]
- [null, "CT ABDOMEN\nHISTORY: Colon cancer, status post colectomy.\nFINDINGS: New 3.2 cm hepatic lesion, consistent
  with metastasis. A 4 cm renal cyst."]
- [null, "CT CHEST\nHISTORY: Breast cancer.\nFINDINGS: A 9 mm right lower lobe nodule is stable."]
- [37, "CT: A 3.7 cm enhancing left renal mass, consistent with renal cell carcinoma. A 5 cm simple cyst in the
  right kidney. The aorta measures 4.1 cm."]
- [17, "She felt a 4 cm lump in the left breast. Ultrasound showed a 2.3 cm mass. Lumpectomy pathology revealed a
  1.7 cm invasive ductal carcinoma."]
- [23, "On examination there is a 4 cm mass in the left breast. Mammography showed a 2.3 cm mass. Biopsy showed
  invasive ductal carcinoma."]
- [20, "Her mother had a 5 cm breast cancer. She now has a 2 cm invasive ductal carcinoma of the left breast."]
- [null, "He has lung adenocarcinoma. Resection is offered if the tumor is smaller than 3 cm."]
- [42, "Right colon: adenocarcinoma, 4.2 cm. Appendix: 7 cm long. Separate tubular adenoma, 5 cm."]
- [33, "Gastric GIST, 3.3 cm, with 2 mitoses per 5 mm2."]
- [33, "Stomach: adenocarcinoma. The tumor is 3.3 cm long, 2 cm wide and 1.1 cm thick."]
- [47, "Stomach: adenocarcinoma. The tumor is 3 cm in length and 4.7 cm in width."]
- [15, "Right eye: choroidal melanoma, largest basal diameter 15 mm, height 7 mm."]
- [18, "Prostate: adenocarcinoma. Dominant nodule 18 mm. Gland 5 x 4 x 4 cm, 48 g. Positive margin length 3 mm."]
- [40, "LEFT KIDNEY: RENAL CELL CARCINOMA, 4 CM, 0.5 CM FROM THE CAPSULE. URETER 6 CM."]
- [52, "Oropharynx: squamous cell carcinoma of the tonsil, 5.2 cm. Neck dissection: metastatic carcinoma in 3
  nodes, largest 6.1 cm."]
- [23, "Right breast: invasive carcinoma, 3.2 cm.\nADDENDUM: The tumor size should read 2.3 cm."]
- [28, "Lung, left lower lobe: squamous cell carcinoma. The tumor (2.8 cm) lies 4 cm from the bronchial margin
  within a 15 cm lobe."]
- [62, "Testis: seminoma. Size: 6.2 cm. Spermatic cord: 9 cm."]
- [13, "Skin, cheek: a 3 x 1.5 cm ellipse bearing a 1.3 cm pearly nodule. Basal cell carcinoma."]
- [null, "Skin, cheek: basal cell carcinoma. The defect measured 2.5 x 2 cm and was closed with a 6 cm flap."]
- [9, "Colon: a 9 mm adenocarcinoma arising in a 3 cm villous adenoma."]
- [9, "Colon: adenocarcinoma (9 mm) arising in a villous adenoma (3 cm)."]
- [11, "Pancreas: IPMN, 5.5 cm, with associated invasive adenocarcinoma, 1.1 cm."]
- [36, "MRI BRAIN\nFINDINGS: A 3.6 cm ring-enhancing left frontal mass, consistent with glioblastoma, with 7 cm of
  surrounding edema and 8 mm midline shift."]
- [64, "Axillary node, excision: diffuse large B-cell lymphoma. The tumor measures 6.4 cm."]
- [29, "Bladder: urothelial carcinoma; size of tumor - 2.9 cm; size of bladder - 9 cm."]
- [45, "Ascending colon: adenocarcinoma, 4.5 cm, with a 1.2 cm tumor deposit and a 6 cm mesenteric nodal mass."]
- [20, "Endometrial carcinoma, 2 cm, invading 8 mm of a 25 mm myometrium."]
- [null, "Endometrial carcinoma invading 8 of 25 mm of myometrium."]
- [16, "Left breast: invasive carcinoma, 16mm; ER positive; nearest margin 20mm."]
- [32, "Right lung: adenocarcinoma, 3.2 cm, with a separate 0.8 cm tumor nodule. Left kidney: a 6 cm oncocytoma."]
- [55, "Tumor Size: Greatest dimension (Centimeters): 5.5 cm\nSite: sigmoid colon\nHistologic type:
  adenocarcinoma\nDistance of tumor from margin: 7 cm"]
- [41, "Hepatocellular carcinoma measuring 4.1 cm in a liver with a span of 19 cm; spleen 15 cm."]
- [75, "Osteosarcoma of the distal femur extending over 7.5 cm, in an 18 cm resection."]
- [35, "Thyroid: papillary carcinoma, right lobe (0.5 cm) and left lobe (3.5 cm)."]
- [27, "Pancreas, Whipple: ductal adenocarcinoma. The duodenum is 24 cm long and the pancreatic head 5 x 4 x 3 cm.
  On sectioning there is a firm, ill-defined, white lesion. This measures 27 x 20 mm and lies 3 mm from the
  SMA margin."]
- [27, "MACROSCOPY: Mastectomy weighing 640 g, 210 x 180 x 45 mm. Slicing reveals a stellate tumour 27mm in maximum
  dimension, 12mm from the deep margin. CONCLUSION: Left breast - invasive carcinoma NST."]
- [40, "Sigmoid colectomy 180mm long. 50mm from the distal end is a fungating tumour, 40 x 35mm, occupying 75% of
  the circumference. Diagnosis: adenocarcinoma."]
- [40, "Sigmoid colon: adenocarcinoma. Maximum tumour diameter 40 mm. Distance to nearest cut end 55 mm. Maximum
  distance beyond muscularis propria 6 mm."]
- [12, "Skin, left calf: melanoma. The lesion is 12 x 9 mm. Breslow 1.4 mm. Peripheral clearance 2 mm."]
- [null, "Sentinel node, left axilla: metastatic melanoma, largest deposit 4 mm, extranodal extension 1 mm."]
- [null, "Left axillary node: metastatic breast carcinoma measuring 14 mm."]
- [22, "Right breast: invasive carcinoma.\nSize of invasive carcinoma: 22 mm\nSize of DCIS: 40 mm\nSize of largest
  nodal metastasis: 25 mm"]
- [22, "Right breast: invasive carcinoma.\nTUMOR\nTumor Size: Greatest dimension of largest invasive focus
  (Millimeters): 22 mm\nSize (Extent) of DCIS: Estimated size (extent) of DCIS is at least (Millimeters): 40
  mm\nSize of Largest Metastatic Deposit (Millimeters): 25 mm"]
- [31, "Lung, lobectomy: adenocarcinoma.\nTotal Tumor Size (size of entire tumor): Greatest Dimension
  (Centimeters): 4.0 cm\nSize of Invasive Component: Greatest Dimension (Centimeters): 3.1 cm"]
- [65, "Kidney: renal cell carcinoma. Tumor size ........ 6.5 cm. Kidney size ........ 12 cm."]
- [65, "Kidney: renal cell carcinoma\n| Tumor size | 6.5 cm |\n| Margin | 1 cm |"]
- [65, "Kidney: renal cell carcinoma\nTumor size\t65 mm\nSpecimen size\t120 mm"]
- [18, "Left breast: three separate invasive carcinomas measuring 18 mm, 9 mm and 4 mm, spanning an area of 52 mm."]
- [18, "Left breast: multifocal invasive carcinoma, the largest 1.8 cm, the foci 2.5 cm apart."]
- [56, "A 61-year-old man had a 7 cm ulcer on his leg for years. CT showed a 5.6 cm mass in the right kidney.
  Nephrectomy showed clear cell carcinoma."]
- [44, "A 58-year-old woman was diagnosed with a 4.4 cm adenocarcinoma of the right lung. After four cycles of
  chemotherapy the tumor had shrunk to 2.1 cm. Two years later MRI showed a 5 cm cerebellar metastasis."]
- [60, "MRI showed a 6 cm rectal cancer. After chemoradiation, MRI showed a residual 2 cm tumor."]
- [30, "He has a 3 cm squamous cell carcinoma of the right tonsil and a 5 cm level II neck mass."]
- [null, "He presented with a 5 cm left neck mass. Biopsy showed metastatic squamous cell carcinoma from the base of
  tongue."]
- [null, "She has a history of left breast cancer treated by mastectomy in 2012. CT now shows a 4 cm liver mass."]
- [25, "Pt w/ R breast IDC, 2.5cm, ER+, s/p lumpectomy."]
- [21, "L breast ca, T2 (2.1cm) N0."]
- [38, "Stage IB NSCLC (3.8 cm RUL mass) s/p lobectomy."]
- [33, "PET/CT: Hypermetabolic 3.3 x 2.9 cm spiculated left upper lobe mass (SUV 12.1), consistent with primary
  lung malignancy. 1.5 cm AP window node. 4.2 cm left adrenal metastasis."]
- [72, "CT ABDOMEN\nFINDINGS: Liver: 7.2 cm arterially enhancing mass with washout in segment VIII. Spleen: 16 cm.
  Portal vein 15 mm.\nIMPRESSION: Hepatocellular carcinoma."]
- [55, "MRI PELVIS\nFINDINGS: There is a semi-annular rectal tumour. Craniocaudal length: 5.5 cm. Distance from the
  anal verge: 7 cm. Extramural depth 6 mm.\nIMPRESSION: Rectal cancer, T3."]
- [55, "MRI PELVIS\nFINDINGS: Rectal cancer begins 7 cm above the anal verge and extends over a length of 5.5 cm."]
- [16, "MRI PROSTATE\nFINDINGS: The gland measures 5.1 x 4.4 x 4.0 cm. Lesion 1: left peripheral zone, 16 mm,
  PI-RADS 5.\nIMPRESSION: Biopsy-proven prostate cancer."]
- [24, "US: At 10 o'clock, 5 cm from the nipple, there is an irregular mass measuring 24 x 18 mm, the known right
  breast carcinoma. Axillary node with cortex 6 mm."]
- [41, "CT NECK\nFINDINGS: A mass centred in the left tongue base measures 4.1 cm, and a necrotic level II node 4.8
  cm.\nIMPRESSION: Tongue base carcinoma."]
- [29, "CT CHEST\nFINDINGS: Right upper lobe mass is stable at 2.9 cm.\nIMPRESSION: Stable lung cancer."]
- [29, "CT CHEST\nFINDINGS: Right upper lobe mass measures 2.9 cm versus 2.2 cm.\nIMPRESSION: Enlarging lung
  cancer."]
- [22, "CT CHEST\nFINDINGS: Right upper lobe mass measures 2.2 cm (series 3, image 41), previously measuring up to
  2.9 cm.\nIMPRESSION: Lung cancer, responding."]
- [22, "CT CHEST\nFINDINGS: Right upper lobe mass, 2.2 cm. It measured 2.9 cm on the prior study.\nIMPRESSION: Lung
  cancer."]
- [22, "CT CHEST\nFINDINGS: Right upper lobe mass, 2.2 cm. On the prior study it was 2.9 cm.\nIMPRESSION: Lung
  cancer."]
- [22, "CT CHEST\nFINDINGS: Right upper lobe mass is smaller, 22 x 18 mm (was 29 x 25 mm).\nIMPRESSION: Lung
  cancer."]
- [22, "CT CHEST\nFINDINGS: Right upper lobe mass is 22 mm and was 29 mm.\nIMPRESSION: Lung cancer."]
- [22, "CT CHEST\nFINDINGS: Interval decrease of the right upper lobe mass to 22 mm from 29 mm.\nIMPRESSION: Lung
  cancer."]
- [null, "CT CHEST\nFINDINGS: The previously seen 2.9 cm right upper lobe mass has resolved.\nIMPRESSION: Complete
  response of lung cancer."]
- [85, "Left ovary: mucinous carcinoma, 8.5 cm. Omentum: metastatic carcinoma, 14 cm."]
- [85, "Bilateral ovaries: serous carcinoma (right 6 cm, left 8.5 cm). Largest peritoneal implant 11 cm."]
- [45, "Uterus, 11 x 8 x 6 cm: a polypoid tumor fills the cavity, 4.5 x 3 cm, invading 1.2 cm into a 2.4 cm thick
  myometrium. Diagnosis: endometrioid carcinoma."]
- [17, "Esophagus: adenocarcinoma, 1.7 cm, arising in a 6 cm segment of Barrett mucosa."]
- [4, "Gallbladder: incidental adenocarcinoma, 4 mm. Calculi up to 2.5 cm."]
- [13, "Appendix, 7.5 x 1 cm, with a 1.3 cm neuroendocrine tumor at the tip."]
- [20, "Vulva: a 5 x 4 cm excision with a central 2 cm ulcer. Squamous cell carcinoma, 3 mm deep."]
- [90, "Thigh, resection: undifferentiated pleomorphic sarcoma, 9 cm, with 6 cm of necrosis. Skin ellipse 14 cm."]
- [28, "Larynx: squamous cell carcinoma (greatest dimension = 2.8 cm; thickness = 1.1 cm)."]
- [28, "Larynx: squamous cell carcinoma, size approx. 2.8 cms."]
- [28, "Larynx: squamous cell carcinoma, ~2.8cm."]
- [28, "Larynx: squamous cell carcinoma, Ø 28 mm."]
- [28, "Larynx: squamous cell carcinoma, 28×15×9mm."]
- [28, "Larynx: squamous cell carcinoma, 2.8 cm. x 1.5 cm. x 0.9 cm."]
- [120, "Right kidney: Wilms tumor, 120 mm, weighing 1,250 g."]
- [null, "Prostate: adenocarcinoma, tumor volume 2.4 cm3, PSA 8."]
- [null, "Prostate biopsy: adenocarcinoma involving 4 mm of a 14 mm core (30%)."]
- [null, "Breast, core biopsy: invasive carcinoma. Four cores, 12 to 18 mm in length."]
- [26, "Right breast: invasive carcinoma, 2.6 cm. Left breast: fibroadenoma, 4 cm."]
- [34, "Stomach: The carcinoma is not 5 cm as stated clinically; it measures 3.4 cm."]
- [15, "Left breast: invasive carcinoma, 1.5 cm (4 cm by imaging)."]
- [15, "Left breast: invasive carcinoma, 1.5 cm microscopically (grossly 2.4 cm)."]
- [15, "Left breast: invasive carcinoma.\nGross tumor size: 2.4 cm\nMicroscopic tumor size: 1.5 cm"]
- [62, "A 54-year-old woman presented with three months of abdominal pain and weight loss. Her history included
  hypertension and a cholecystectomy. Physical examination revealed a firm mass of about 10 cm in the left
  flank. Laboratory tests were unremarkable. Ultrasonography showed a heterogeneous lesion of 7.1 × 6.0 cm in
  the left kidney, and contrast-enhanced CT confirmed a 6.8 cm enhancing left renal mass with a 2.2 cm
  para-aortic node. She underwent left radical nephrectomy (Fig. 2). The kidney weighed 540 g and measured 14
  × 9 × 7 cm. On the cut surface, there was a well-circumscribed yellow tumor measuring 6.2 × 5.5 × 5 cm in
  the lower pole. Histology showed clear cell renal cell carcinoma. Eighteen months later, CT revealed a 7.5
  cm mass in the liver, and biopsy confirmed metastasis. She was started on sunitinib and remains well."]
- [48, "A 67-year-old male smoker was referred to our hospital with cough and hemoptysis of two months' duration.
  He had no relevant past medical history and took no medication. Chest radiography showed a right-sided
  opacity. Chest computed tomography (CT) revealed a mass, 48 mm in maximum diameter, in the right lower lobe,
  with mediastinal lymphadenopathy. Brain MRI showed a 52-mm enhancing lesion in the left frontal lobe.
  Bronchoscopic biopsy demonstrated adenocarcinoma, and he was diagnosed with stage IV lung adenocarcinoma
  with brain metastasis. Osimertinib was started. After 8 weeks the primary tumor had shrunk to 21 mm.
  Fourteen months after the start of treatment, the lung tumor had grown to 63 mm, and pemetrexed was begun.
  He died two years after diagnosis."]
- [null, "A 72-year-old man with a history of prostate adenocarcinoma, treated by radical prostatectomy nine years
  earlier, presented with headache and diplopia that had progressed for several weeks. Neurological
  examination showed a right sixth nerve palsy and nothing else of note. His PSA was 88 ng/mL. MRI showed an
  enhancing mass measuring 3.4 × 2.8 cm centered on the clivus and extending to the cavernous sinus. He
  underwent endoscopic transsphenoidal biopsy. Histopathology revealed metastatic adenocarcinoma, positive for
  PSA and NKX3.1. A bone scan showed no other lesions. He was treated with radiotherapy and androgen
  deprivation, and at six months the lesion measured 1.9 cm. His diplopia resolved and he continues to be
  followed in the outpatient clinic."]
- [55, "A 60-year-old man was admitted with melena and anemia. He had been well until one month before admission,
  when he began to feel tired and short of breath on exertion. His hemoglobin was 7.2 g/dL. Upper endoscopy
  revealed a Borrmann type 2 lesion on the lesser curvature of the antrum, and biopsy showed poorly
  differentiated adenocarcinoma. CT showed thickening of the gastric wall to 18 mm and no distant metastasis.
  Distal gastrectomy with D2 dissection was performed. The tumor was 55 × 40 mm in size and invaded the
  subserosa. The proximal margin was 60 mm. Three of 41 lymph nodes were positive. He received adjuvant S-1
  for one year. At follow-up two years after surgery, a 60-mm liver mass was detected and resected."]
- [28, "History: 58 y/o female with palpable left breast lump.\nFindings: Spiculated mass in the upper outer left
  breast. On ultrasound the mass is hypoechoic and measures 2.8 x 2.1 cm.\nDiagnosis: Invasive ductal
  carcinoma.\nDiscussion: Tumors larger than 5 cm carry a worse prognosis. Most breast cancers are 1-2 cm at
  detection."]
- [null, "History: 66 y/o male with hematuria.\nFindings: Large enhancing right renal mass.\nDiagnosis: Renal cell
  carcinoma.\nDiscussion: Renal masses less than 4 cm can be treated by partial nephrectomy. Lesions greater
  than 7 cm are usually stage T2."]
- [85, "History: 14 year old boy with knee pain.\nExam: Swelling of the distal thigh.\nFindings: There is an
  aggressive lesion of the distal femoral metaphysis with an associated soft tissue mass that measures
  approximately 8.5 cm craniocaudal by 6 cm transverse by 5 cm AP.\nDiagnosis: Osteosarcoma."]
- [43, "A 39-year-old woman presented with seizures. MRI of the brain demonstrated a non-enhancing T2-hyperintense
  lesion in the right frontal lobe (4.3 × 3.1 × 3.5 cm) with 5 mm of midline shift. She underwent craniotomy
  and resection. Pathology showed oligodendroglioma, WHO grade 2. Postoperative MRI showed a 5 cm resection
  cavity with 1.2 cm of residual tumor."]
- [120, "A 52-year-old woman presented with abdominal distension. Pelvic ultrasound showed a complex left adnexal
  mass of 15 cm. At laparotomy, the left ovary was enlarged. Macroscopically, the left ovary measured 12 × 10
  × 8 cm and was replaced by a solid and cystic tumor. Histology showed clear cell carcinoma of the ovary."]
- [23, "Thyroid ultrasound showed a 2.3 cm hypoechoic nodule with microcalcifications in the right lobe and a 3.5
  cm spongiform benign nodule in the left lobe. FNA of the right nodule showed papillary thyroid carcinoma."]
- [70, "Abdominal CT revealed a huge hypervascular tumor (7.0 cm × 6.5 cm) occupying the right hepatic lobe, and a
  portal vein thrombus 9 cm long. Hepatocellular carcinoma was diagnosed."]
- [30, "EUS showed a 30-mm hypoechoic mass in the pancreatic body, with dilatation of the main pancreatic duct to 8
  mm and of the bile duct to 15 mm. FNA showed adenocarcinoma."]
- [40, "Colonoscopy demonstrated a circumferential mass 15 cm from the anal verge, extending for 4 cm. Biopsy
  showed adenocarcinoma of the rectum."]
- [25, "Cystoscopy revealed a papillary tumor approximately 2.5 cm in size on the left lateral wall of the bladder.
  TURBT showed urothelial carcinoma."]
- [15, "Dermatologic examination revealed an asymmetric black plaque, 1.5 × 1.2 cm, on the right heel. Excisional
  biopsy showed acral melanoma with a Breslow thickness of 3.2 mm. Wide excision with 2-cm margins was
  performed."]
- [50, "Scrotal ultrasound showed the right testis to be enlarged at 6.5 cm, containing a 5 cm heterogeneous mass.
  CT showed an 11 cm retroperitoneal mass. Orchiectomy revealed seminoma."]
- [46, "The lesion in the left parotid gland was 46 mm × 30 mm × 28 mm on MRI. It proved to be a salivary duct
  carcinoma."]
- [32, "The size of the tumor in the cervix was estimated at 3.2 cm. Biopsy showed squamous cell carcinoma of the
  cervix."]
- [32, "Squamous cell carcinoma of the cervix. The tumor's largest diameter was 32 mm, and the uterus was 9 cm."]
- [20, "Bladder: urothelial carcinoma, multiple tumors, 0.2-2 cm."]
- [25, "Liver: hepatocellular carcinoma.\nTumor size: Greatest dimension: 2.5 cm\nAdditional dimensions: 2.5 x 22 cm"]
- [30, "Thyroid: papillary carcinoma. A 3 cm mass. A node is involved by tumor. Level V measures 4.7 cm."]
- [18, "Thyroid: papillary carcinoma. Two tumor nodules are present:\n- Isthmus - 1.8 cm\n- Left lobe - 0.4 cm"]
- [110, "GROSS DESCRIPTION: The right ovary measures 11 x 8 x 6 cm. The left ovary measures 5 x 4 x 3 cm.\nDIAGNOSIS:
    Both ovaries are replaced by serous adenocarcinoma."]
- [null, "Prostate: adenocarcinoma. Tumor is present at the apical margin, with 2 mm of involvement."]
- [42, "Rectum with an adenocarcinoma reaching to 2 cm within the resection margin with a maximum diameter of 4.2 cm."]
- [20, "Kidney: renal cell carcinoma. Tumor size: 2..0 cm"]
- [18, "Thyroid: papillary carcinoma.\nTumor size:\nRight lobe: 1.8 cm"]
- [38, "SCC of the anal canal. The primary was 3.8 cm on MRI, with a 1.9 cm inguinal nodal metastasis."]
- [60, "Pleura, mesothelioma. Tumor size: Multiple tumor nodules ranging from 6.0 cm to 0.5 cm."]
- [40, "Breast, mastectomy: invasive tumors are present measuring 4, 10, 12, 35 and 40 mm."]
- [null, "Oesophagus, biopsy: squamous carcinoma. History: friable stricture of the middle third at 27 cm."]
- [null, "MRI spine\nHistory: Metastatic breast cancer.\nFindings: Enhancing tumour measuring 31 x 17 mm extends from the T6 body into the epidural space.\nImpression: Bone metastases."]
- [null, "Clinical: 2.9 cm right frontal lesion. Melanoma of the left thigh excised 2020.\nDiagnosis: Brain, right frontal, resection: Metastatic melanoma."]
- [36, "OPERATIVE NOTE\nIndications\nShe was found to have a 3.6 cm upper pole mass of the left kidney. Biopsy showed clear cell carcinoma."]
- [44, "Sigmoid colon: adenocarcinoma.\nTumor size:\nLength: 2.9 cm\nWidth: 4.4 cm\nThickness: 0.7 cm"]
- [61, "Cecum: adenocarcinoma. Tumor size: Length is 5 cm. Breadth is 6.1 cm."]
- [62, "Kidney: renal cell carcinoma. Tumor size: Largest diameter is 6.2 cm Local invasion: none"]
- [41, "Liver: hepatocellular carcinoma, as one nodule (4.1 x 3 x 2 cm) The margins are clear."]
- [33, "Left breast: invasive ductal carcinoma spanning a microscopic distance of 3.3 cm."]
- [64, "Left breast: lobular carcinoma spanned a total distance of 6.4 cm from superior to inferior."]
- [14, "Thyroid: papillary carcinoma.\nLOCATION - RIGHT LOBE\nSIZE - 1.4 CM"]
- [27, "Lung: squamous cell carcinoma with an endobronchial part. Diameter 2.7 cm."]
- [23, "Right breast: ductal carcinoma.\nGROSS: There is a mass with a biopsy clip measuring 2.3 x 2 x 1 cm."]
- [120, "Left ovary: serous carcinoma.\nGROSS: The left ovary holds a mass with friable areas measuring 12 cm."]
- [31, "Left breast: ductal carcinoma forming a 3.1 cm mass. One node holds metastatic carcinoma forming a mass (4.4 cm)."]
- [null, "Colon: adenocarcinoma, with tumor reaching 0.2 cm underneath the serosa."]
- [null, "Uterus: endometrioid carcinoma.\nGROSS: The wall has a 2 x 2 x 1 cm whorled nodule."]
- [10, "Kidney: renal cell carcinoma.\nTumor size: l x l x 0.6 cm"]
- [48, "Colon: adenocarcinoma. The tumor measures 4.8 3.5 x 1.1 cm."]
- [17, "Prostate: adenocarcinoma.\nTumor size: 1_7 em"]
- [26, "Kidney with two (2.6 and 0.9 cm) papillary renal cell carcinomas."]
- [null, "Thyroid: papillary carcinoma.\nMetastatic carcinoma in two of six lymph nodes. Largest focus measures 1.9 cm."]
- [22, "Pancreas: adenocarcinoma.\nTumour size: 55 x 40 x 30 mm (invasive component 22 mm in maximum dimension)"]
- [8, "Kidney: renal cell carcinoma. There is a 0:8 x 0.6 cm tumor."]
- [39, "MRI rectum\nRectal carcinoma.\nHeight above the sphincter: 55 mm\nCraniocaudal length: 39 mm"]
- [16, "Prostate: adenocarcinoma.\nGleason grades:\nTumor size: 3\n4\n7\nMaximum dimension of tumor: 1.6 cm"]
