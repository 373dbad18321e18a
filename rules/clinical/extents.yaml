# Regional or distant, after AJCC 8 and SEER's lists of regional nodes.
# A station's id is looked up first, then its code, then its organ; whatever is in
# no list is distant. `unknown` is for a name that covers both, such as "abdominal nodes" of a colon cancer.
extents:
- id: head-and-neck
  sites: [C00, C01, C02, C03, C04, C05, C06, C07, C08, C09, C10, C11, C12, C13, C14, C30, C31, C32, C76.0]
  why: The upper mediastinal nodes, level VII, are regional, and the rest of the mediastinum is not.
  regional: [C77.0]
  unknown: [nodes:mediastinal, nodes:paraoesophageal]
  matches: ["Carcinoma of the larynx with metastases in cervical [nodes]."]
- id: thyroid
  sites: [C73]
  why: Pretracheal, paratracheal and upper mediastinal nodes are levels VI and VII.
  regional: [C77.0, nodes:mediastinal, nodes:paraoesophageal]
  matches: ["Thyroid carcinoma with metastases in paratracheal [nodes]."]
- id: eye
  sites: [C69]
  regional: [C77.0]
  matches: ["Melanoma of the choroid with metastases in preauricular [nodes]."]
- id: lung
  sites: [C33, C34]
  why: A separate nodule in the same lung is T3 or T4, and in the other lung M1a.
  regional: [C77.1, nodes:supraclavicular]
  unknown: [nodes:para-aortic, C34]
  distant: [nodes:internal-mammary, nodes:diaphragmatic]
  means: {nodes:level: nodes:mediastinal, nodes:level-6: nodes:mediastinal}
  matches: ["Lung cancer with metastases in hilar [nodes]."]
- id: pleura
  sites: [C38.4]
  regional: [C77.1, nodes:supraclavicular]
  same_side: [C38.4]
  unknown: [nodes:para-aortic, C34]
  means: {nodes:level: nodes:mediastinal, nodes:level-6: nodes:mediastinal}
  matches: ["Pleural mesothelioma with metastases in mediastinal [nodes]."]
- id: thymus
  sites: [C37]
  regional: [C77.1, nodes:supraclavicular, nodes:central-neck]
  unknown: [nodes:cervical, nodes:para-aortic]
  means: {nodes:level: nodes:mediastinal, nodes:level-6: nodes:mediastinal}
  matches: ["Thymic carcinoma with metastases in mediastinal [nodes]."]
- id: breast
  sites: [C50]
  why: Satellite nodules in the skin of the same breast are T4b.
  same_side: [nodes:axillary, nodes:intramammary, nodes:infraclavicular, nodes:supraclavicular, nodes:internal-mammary]
  unknown: [C44.5, C44.9]
  means: {nodes:level: nodes:axillary}
  matches: ["Breast cancer with metastases in axillary [nodes]."]
- id: oesophagus
  sites: [C15]
  regional: [C77.1, nodes:perigastric, nodes:coeliac, nodes:central-neck]
  unknown: [nodes:cervical, nodes:supraclavicular, nodes:abdominal, nodes:hepatic, nodes:splenic,
    nodes:peripancreatic, nodes:para-aortic, nodes:hilar, nodes:intrapulmonary]
  distant: [nodes:internal-mammary]
  matches: ["Cancer of the oesophagus with metastases in subcarinal [nodes]."]
- id: cardia
  sites: [C16.0]
  regional: [nodes:perigastric, nodes:coeliac, nodes:hepatic, nodes:splenic, nodes:paraoesophageal]
  unknown: [nodes:abdominal, nodes:peripancreatic, nodes:mediastinal, nodes:subcarinal, nodes:diaphragmatic]
  matches: ["Carcinoma of the gastric cardia with metastases in coeliac [nodes]."]
- id: stomach
  sites: [C16]
  regional: [nodes:perigastric, nodes:coeliac, nodes:hepatic, nodes:splenic, nodes:peripancreatic]
  unknown: [nodes:abdominal, nodes:paraoesophageal]
  matches: ["Cancer of the gastric antrum with metastases in perigastric [nodes]."]
- id: duodenum
  sites: [C17.0, C24.1]
  regional: [nodes:peripancreatic, nodes:hepatic, nodes:mesenteric]
  unknown: [nodes:abdominal, nodes:perigastric, nodes:coeliac, nodes:retroperitoneal, nodes:para-aortic, nodes:splenic]
  matches: ["Cancer of the duodenum with metastases in peripancreatic [nodes]."]
- id: small-bowel
  sites: [C17]
  regional: [nodes:mesenteric, nodes:pericolic]
  unknown: [nodes:abdominal]
  matches: ["Cancer of the ileum with metastases in mesenteric [nodes]."]
- id: colon
  sites: [C18]
  regional: [nodes:pericolic, nodes:mesenteric]
  unknown: [nodes:abdominal, nodes:perirectal]
  matches: ["Colon cancer with metastases in pericolic [nodes]."]
- id: rectum
  sites: [C19, C20]
  regional: [nodes:perirectal, nodes:pericolic, nodes:mesenteric, nodes:internal-iliac, nodes:obturator,
    nodes:presacral]
  unknown: [nodes:pelvic, nodes:abdominal]
  matches: ["Rectal cancer with metastases in perirectal [nodes]."]
- id: anus
  sites: [C21]
  regional: [nodes:perirectal, nodes:inguinal, nodes:internal-iliac, nodes:external-iliac, nodes:obturator,
    nodes:presacral]
  unknown: [nodes:pelvic]
  matches: ["Carcinoma of the anus with metastases in inguinal [nodes]."]
- id: liver
  sites: [C22]
  why: Satellites and spread within the liver raise T.
  regional: [C22, nodes:hepatic, nodes:hilar, nodes:coeliac]
  unknown: [nodes:abdominal, nodes:para-aortic, nodes:diaphragmatic, nodes:perigastric, nodes:peripancreatic]
  matches: ["Hepatocellular carcinoma with metastases in portal [nodes]."]
- id: intrahepatic-ducts
  sites: [C22.1]
  why: The left liver drains to the gastrohepatic and phrenic nodes, and the right to the peripancreatic.
  regional: [C22, nodes:hepatic, nodes:hilar]
  unknown: [nodes:abdominal, nodes:diaphragmatic, nodes:perigastric, nodes:peripancreatic]
  matches: ["Intrahepatic cholangiocarcinoma with metastases in portal [nodes]."]
- id: bile-ducts
  sites: [C24]
  regional: [nodes:hepatic, nodes:hilar, nodes:peripancreatic]
  unknown: [nodes:abdominal, nodes:mesenteric]
  matches: ["Cancer of the common bile duct with metastases in portal [nodes]."]
- id: gallbladder
  sites: [C23]
  regional: [nodes:hepatic, nodes:hilar, nodes:peripancreatic, nodes:coeliac]
  unknown: [nodes:abdominal, nodes:mesenteric, nodes:retroperitoneal]
  matches: ["Gallbladder cancer with metastases in portal [nodes]."]
- id: pancreas
  sites: [C25]
  why: The head drains to the portal and pyloric nodes, and the tail to the splenic and coeliac.
  regional: [nodes:peripancreatic, nodes:hepatic, nodes:splenic]
  unknown: [nodes:abdominal, nodes:mesenteric, nodes:coeliac, nodes:perigastric, nodes:retroperitoneal,
    nodes:para-aortic]
  matches: ["Pancreatic cancer with metastases in peripancreatic [nodes]."]
- id: kidney
  sites: [C64, C65]
  regional: [nodes:renal-hilar, nodes:hilar, nodes:para-aortic, nodes:retroperitoneal]
  unknown: [nodes:abdominal]
  matches: ["Renal cell carcinoma with metastases in paracaval [nodes]."]
- id: ureter
  sites: [C66]
  regional: [C77.5, nodes:renal-hilar, nodes:para-aortic, nodes:retroperitoneal]
  unknown: [nodes:abdominal]
  matches: ["Carcinoma of the ureter with metastases in pelvic [nodes]."]
- id: adrenal
  sites: [C74]
  regional: [nodes:para-aortic, nodes:retroperitoneal]
  unknown: [nodes:abdominal, nodes:renal-hilar, nodes:hilar]
  matches: ["Adrenocortical carcinoma with metastases in para-aortic [nodes]."]
- id: bladder
  sites: [C67]
  why: The common iliac nodes are N3.
  regional: [C77.5]
  matches: ["Bladder cancer with metastases in obturator [nodes]."]
- id: urethra-and-penis
  sites: [C60, C68]
  regional: [C77.5, nodes:inguinal]
  distant: [nodes:common-iliac]
  matches: ["Carcinoma of the penis with metastases in inguinal [nodes]."]
- id: prostate
  sites: [C61]
  regional: [C77.5]
  distant: [nodes:common-iliac]
  matches: ["Prostate cancer with metastases in obturator [nodes]."]
- id: testis
  sites: [C62]
  why: Pelvic and inguinal nodes are regional only after surgery on the scrotum or groin.
  regional: [nodes:para-aortic, nodes:retroperitoneal]
  unknown: [nodes:abdominal, C77.5, nodes:inguinal]
  matches: ["Seminoma of the testis with metastases in para-aortic [nodes]."]
- id: vulva
  sites: [C51]
  regional: [nodes:inguinal]
  matches: ["Carcinoma of the vulva with metastases in inguinal [nodes]."]
- id: vagina
  sites: [C52]
  regional: [C77.5, nodes:para-aortic]
  unknown: [nodes:inguinal]
  matches: ["Carcinoma of the vagina with metastases in pelvic [nodes]."]
- id: cervix
  sites: [C53]
  regional: [C77.5, nodes:para-aortic, C52, C54, C55]
  unknown: [nodes:retroperitoneal, nodes:abdominal, nodes:cervical, C56, C57]
  matches: ["Carcinoma of the cervix with metastases in pelvic [nodes]."]
- id: uterus
  sites: [C54, C55]
  why: Spread to the adnexa, the serosa or the vagina is T3. The peritoneum is distant beyond the pelvis.
  regional: [C77.5, nodes:para-aortic, C52, C53, C56, C57]
  unknown: [nodes:retroperitoneal, nodes:abdominal, C48.1, C48.2, C76.3]
  matches: ["Endometrial cancer with metastases in pelvic [nodes]."]
- id: ovary
  sites: [C56, C57, C48.1, C48.2]
  why: As in Summary Stage, the peritoneum is distant beyond the pelvis, though AJCC calls that T3 and M0. Liver, spleen
    and bowel may have only an implant on their surface.
  regional: [C77.5, nodes:para-aortic, nodes:retroperitoneal, peritoneum:pelvic, cul-de-sac, C48.0, C53, C54, C55, C56, C57,
    C76.3]
  unknown: [C77.2, C16, C17, C18, C19, C20, C22, C23, C26, C42.2, C49.3, C49.4, C49.5, C49.9, C52, C67, C76.2]
  matches: ["Ovarian cancer with metastases in para-aortic [nodes]."]
- id: skin-of-head
  sites: [C44.0, C44.1, C44.2, C44.3, C44.4]
  why: Satellites and in-transit deposits are regional, and other deposits in skin or soft tissue distant.
  regional: [C77.0]
  unknown: [C44, C49]
  distant: [C44.7, C49.2, C49.4, C49.5]
  matches: ["Melanoma of the scalp with metastases in cervical [nodes]."]
- id: skin-of-trunk
  sites: [C44.5]
  regional: [nodes:axillary, nodes:inguinal]
  unknown: [C44, C49, C77.0, C77.3, C77.5]
  matches: ["Melanoma of the skin of the back with metastases in axillary [nodes]."]
- id: skin-of-arm
  sites: [C44.6]
  same_side: [C77.3]
  unknown: [C44, C49, nodes:supraclavicular]
  distant: [C44.7, C49.2, C49.4, C49.5]
  matches: ["Melanoma of the skin of the forearm with metastases in axillary [nodes]."]
- id: skin-of-leg
  sites: [C44.7]
  same_side: [C77.4]
  unknown: [C44, C49, C77.5]
  distant: [C44.3, C44.4, C44.6, C49.0, C49.1, C49.3, C49.4, C49.6]
  matches: ["Melanoma of the skin of the leg with metastases in inguinal [nodes]."]
- id: skin
  sites: [C44]
  unknown: [C44, C49, C77]
  matches: ["Cutaneous melanoma with metastases in axillary [nodes]."]
- id: unknown-primary
  sites: [C80]
  why: Each of these is regional for some primary.
  unknown: [C44, C48, C49, C56, C77]
  matches: ["Carcinoma of unknown primary with metastases in cervical [nodes]."]
