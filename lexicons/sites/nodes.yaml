# Names of lymph nodes and their stations.
sites:
- id: nodes
  code: C77.9
  name: lymph node
  terms: [lymph node, lymphnode, node, nodal, LN, lymphadenopathy, adenopathy, lymph gland, lymphatic (node|gland),
    sentinel (lymph node|node|), SLN, lymphonodal, lymphonod(is|o|i|us|orum), adenomegaly, lymphadenomegaly]
  procedures: [lymphadenectomy, (neck|axillary) dissection, axillary clearance, SLNB, ALND, RPLND, PLND]
  matches: ["Metastatic carcinoma in one [lymph node]."]
- id: nodes:glands
  code: C77.9
  name: lymph node
  why: Plain speech calls nodes glands.
  terms: [(pelvic|neck|axillary|groin|inguinal|mediastinal|swollen) glands]
  matches: ["It has spread to the [pelvic glands]."]
- id: nodes:cervical
  code: C77.0
  name: cervical lymph node
  parts: [cervical, neck, latero(cervical| cervical), jugular, jugulodigastric, posterior triangle, spinal accessory]
  matches: ["Carcinoma in two [cervical] lymph nodes."]
- id: nodes:level
  code: C77.0
  name: cervical lymph node
  why: Surgeons of the chest and the breast number their own levels, so `extents` gives these other meanings there.
  parts: [level (i|ii|iii|iv|v|ia|ib|iia|iib|va|vb|1|2|3|4|5|1a|1b|2a|2b)]
  matches: ["Carcinoma in two [level II] lymph nodes."]
- id: nodes:central-neck
  code: C77.0
  name: central neck lymph node
  parts: [central (neck|compartment), prelaryngeal, Delphian, perithyroid(al|)]
  matches: ["Carcinoma in two [central neck] lymph nodes."]
- id: nodes:level-6
  code: C77.0
  name: central neck lymph node
  parts: [level (vi|6)]
  matches: ["Carcinoma in two [level 6] lymph nodes."]
- id: nodes:submandibular
  code: C77.0
  name: submandibular lymph node
  parts: [submandibular, submaxillary, submental, sublingual, facial, perifacial]
  matches: ["Carcinoma in two [submandibular] lymph nodes."]
- id: nodes:parotid
  code: C77.0
  name: parotid lymph node
  parts: [(intra|peri|)parotid, (pre|post|retro)(| )auricular, occipital, suboccipital]
  matches: ["Carcinoma in two [intraparotid] lymph nodes."]
- id: nodes:retropharyngeal
  code: C77.0
  name: retropharyngeal lymph node
  parts: [(retro|para)pharyngeal]
  matches: ["Carcinoma in two [retropharyngeal] lymph nodes."]
- id: nodes:supraclavicular
  code: C77.0
  name: supraclavicular lymph node
  parts: [supra(| )clavicular, scalene, Virchow('s|)]
  matches: ["Carcinoma in two [supraclavicular] lymph nodes."]
- id: nodes:intrathoracic
  code: C77.1
  name: intrathoracic lymph node
  parts: [(intra|)thoracic, intercostal]
  matches: ["Carcinoma in two [intrathoracic] lymph nodes."]
- id: nodes:hilar
  code: C77.1
  name: hilar lymph node
  parts: [hilar, hilum, hilus, perihilar, (station|level) 10 (r|l|), 10 (r|l), (supra|infra)hilar]
  matches: ["Carcinoma in two [hilar] lymph nodes."]
- id: nodes:intrapulmonary
  code: C77.1
  name: intrapulmonary lymph node
  parts: [(peri|para|)bronchial, bronchopulmonary, intrapulmonary, (inter|)lobar, segmental,
    (station|level) (11|12|13|14) (r|l|), (11|12|13) (r|l), subsegmental, intralobar]
  matches: ["Carcinoma in two [peribronchial] lymph nodes."]
- id: nodes:mediastinal
  code: C77.1
  name: mediastinal lymph node
  parts: [mediastinal, mediastinum, (para|pre|retro|peri)(| )tracheal, tracheobronchial, prevascular, precarinal,
    aort(o|ico)pulmonary (window|), AP window, subaortic, pulmonary ligament, station (2|3|4|5|6|9) (r|l|),
    (2|4|9) (r|l), level (2|4|9) (r|l), level 9, aorto pulmonary (window|),
    "para( |)aortic (,|) (level|station) 6", para( |)aortic ( (level|station) 6 ), "(level|station) 6 (,|) para( |)aortic",
    (level|station) 6 ( para( |)aortic )]
  matches: ["Carcinoma in two [mediastinal] lymph nodes."]
- id: nodes:subcarinal
  code: C77.1
  name: subcarinal lymph node
  parts: [(sub|infra)(| )carinal, carinal, (station|level) 7]
  matches: ["Carcinoma in two [subcarinal] lymph nodes."]
- id: nodes:paraoesophageal
  code: C77.1
  name: paraoesophageal lymph node
  parts: [(para|peri|)oesophageal, (para|peri)(| )esophageal, (station|level) 8]
  matches: ["Carcinoma in two [paraoesophageal] lymph nodes."]
- id: nodes:internal-mammary
  code: C77.1
  name: internal mammary lymph node
  parts: [internal (mammary|thoracic), parasternal]
  matches: ["Carcinoma in two [internal mammary] lymph nodes."]
- id: nodes:diaphragmatic
  code: C77.1
  name: diaphragmatic lymph node
  parts: [(supra|)diaphragmatic, supra and infra(| )diaphragmatic, cardiophrenic, epiphrenic, pericardial, retrocrural]
  matches: ["Carcinoma in two [supradiaphragmatic] lymph nodes."]
- id: nodes:abdominal
  code: C77.2
  name: abdominal lymph node
  parts: [(intra|intra |)abdominal, omental]
  matches: ["Carcinoma in two [intraabdominal] lymph nodes."]
- id: nodes:perigastric
  code: C77.2
  name: perigastric lymph node
  parts: [(peri|para|)gastric, (lesser|greater) (curvature|curve), (supra|infra|sub|)pyloric, paracardial,
    gastrohepatic, gastroepiploic, peripyloric, gastro hepatic]
  matches: ["Carcinoma in two [perigastric] lymph nodes."]
- id: nodes:coeliac
  code: C77.2
  name: coeliac lymph node
  parts: [coeliac]
  matches: ["Carcinoma in two [coeliac] lymph nodes."]
- id: nodes:hepatic
  code: C77.2
  name: hepatic lymph node
  parts: [hepatic (artery|hilar|hilum|), (peri|)portal, porta hepatis, hepatoduodenal, port(o|a)caval, cystic duct,
    (common|) bile duct, pericholedochal]
  matches: ["Carcinoma in two [hepatic artery] lymph nodes."]
- id: nodes:peripancreatic
  code: C77.2
  name: peripancreatic lymph node
  parts: [(peri|para|retro|)pancreatic, pancreat(o|ico)duodenal, periduodenal, duodenal]
  matches: ["Carcinoma in two [peripancreatic] lymph nodes."]
- id: nodes:splenic
  code: C77.2
  name: splenic lymph node
  parts: [splenic (hilar|hilum|), perisplenic]
  matches: ["Carcinoma in two [splenic hilar] lymph nodes."]
- id: nodes:mesenteric
  code: C77.2
  name: mesenteric lymph node
  parts: [(superior|inferior|) mesenteric, mesentery]
  matches: ["Carcinoma in two [superior mesenteric] lymph nodes."]
- id: nodes:pericolic
  code: C77.2
  name: pericolic lymph node
  parts: [(peri|para|meso|ileo|epi|)colic, (peri|meso)colonic, pericolorectal, pericaecal, perisigmoid, periintestinal,
    periappendiceal]
  matches: ["Carcinoma in two [pericolic] lymph nodes."]
- id: nodes:retroperitoneal
  code: C77.2
  name: retroperitoneal lymph node
  parts: [retroperitoneal, retroperitoneum]
  matches: ["Carcinoma in two [retroperitoneal] lymph nodes."]
- id: nodes:para-aortic
  code: C77.2
  name: para-aortic lymph node
  parts: [(para|peri|pre|retro|latero)(| )aortic, aortic, paraortic, lumboaortic, (inter|inter |)aortocaval,
    (para|peri|pre|retro|)caval, vena cava]
  matches: ["Carcinoma in two [paraaortic] lymph nodes."]
- id: nodes:renal-hilar
  code: C77.2
  name: renal hilar lymph node
  parts: [renal (hilar|hilum), perirenal]
  matches: ["Carcinoma in two [renal hilar] lymph nodes."]
- id: nodes:axillary
  code: C77.3
  name: axillary lymph node
  parts: [axillary, axilla, axillae, (inter|sub|retro|)pectoral, Rotter('s|),
    "(axillary|axilla)(,|) level (i|ii|iii|1|2|3)", level (i|ii|iii|1|2|3) (axillary|axilla)]
  matches: ["Carcinoma in two [axillary] lymph nodes."]
- id: nodes:intramammary
  code: C77.3
  name: intramammary lymph node
  parts: [intra(| )mammary]
  matches: ["Carcinoma in two [intramammary] lymph nodes."]
- id: nodes:infraclavicular
  code: C77.3
  name: infraclavicular lymph node
  parts: [(infra|sub)clavicular]
  matches: ["Carcinoma in two [infraclavicular] lymph nodes."]
- id: nodes:epitrochlear
  code: C77.3
  name: epitrochlear lymph node
  parts: [epitrochlear, (ante|)cubital, brachial]
  matches: ["Carcinoma in two [epitrochlear] lymph nodes."]
- id: nodes:inguinal
  code: C77.4
  name: inguinal lymph node
  parts: [inguinal, groin, (inguino|)femoral, ilioinguinal, Cloquet('s|)]
  matches: ["Carcinoma in two [inguinal] lymph nodes."]
- id: nodes:popliteal
  code: C77.4
  name: popliteal lymph node
  parts: [popliteal]
  matches: ["Carcinoma in two [popliteal] lymph nodes."]
- id: nodes:pelvic
  code: C77.5
  name: pelvic lymph node
  parts: [pelvic, pelvis, iliac, (pre|)sciatic]
  matches: ["Carcinoma in two [pelvic] lymph nodes."]
- id: nodes:obturator
  code: C77.5
  name: obturator lymph node
  parts: [(ilio|)obturator]
  matches: ["Carcinoma in two [ilioobturator] lymph nodes."]
- id: nodes:internal-iliac
  code: C77.5
  name: internal iliac lymph node
  parts: [internal iliac, hypogastric]
  matches: ["Carcinoma in two [internal iliac] lymph nodes."]
- id: nodes:external-iliac
  code: C77.5
  name: external iliac lymph node
  parts: [(external|ext) iliac]
  matches: ["Carcinoma in two [external iliac] lymph nodes."]
- id: nodes:common-iliac
  code: C77.5
  name: common iliac lymph node
  parts: [common iliac]
  matches: ["Carcinoma in two [common iliac] lymph nodes."]
- id: nodes:presacral
  code: C77.5
  name: presacral lymph node
  parts: [(pre|)sacral]
  matches: ["Carcinoma in two [presacral] lymph nodes."]
- id: nodes:perirectal
  code: C77.5
  name: perirectal lymph node
  parts: [(peri|para|meso)rectal, periproctic]
  matches: ["Carcinoma in two [perirectal] lymph nodes."]
- id: nodes:parametrial
  code: C77.5
  name: parametrial lymph node
  parts: [parametrial, paracervical]
  matches: ["Carcinoma in two [parametrial] lymph nodes."]
- id: nodes:perivesical
  code: C77.5
  name: perivesical lymph node
  parts: [(peri|para)vesical, periprostatic, perivesicular]
  matches: ["Carcinoma in two [perivesical] lymph nodes."]
- id: nodes:multiple-regions
  code: C77.8
  name: lymph nodes of multiple regions
  parts: [generali(s|z)ed, above and below the diaphragm, multiple (regions|sites)]
  matches: ["There is [generalised] lymphadenopathy."]
- id: nodes:ganglia
  code: C77.9
  name: lymph node
  why: What Spanish and French reports call a node, in translation.
  terms: [ganglia, ganglion, ganglionic, ganglionar, adenopathic]
  when: [adenopathy, adenopathies, lymphadenectomy, lymphadenopathies, metastasis, metastases, metastatic, mts]
  matches: ["Metastases in two [ganglia]."]
- id: nodes:by-station
  code: C77.9
  name: lymph node
  why: A thoracic surgeon labels nodes by their number alone.
  terms: [station (2|3|4|5|6|7|8|9|10|11|12) (r|l|), level (2|4|10|11) (r|l), level 7]
  when: [lung, lobectomy, mediastinoscopy, pneumonectomy, ebus]
  matches: ["Lung, [station 7]: metastatic carcinoma."]
- {id: "nodes:latin", code: C77.9, name: lymph node, terms: [lymphonod(is|o|i|us|orum)], matches: ["In [lymphonodis]."]}
- {id: "nodes:rpln", code: C77.2, name: retroperitoneal lymph node, terms: [RPLN], matches: ["Spread to [RPLN]."]}
- id: nodes:head-face-neck
  code: C77.0
  name: cervical lymph node
  terms: ["lymph nodes of (the|) head, face and neck"]
  matches: ["Secondary malignant neoplasm of [lymph nodes of head, face and neck]"]
