# Words that show which organ a measured lesion lies in, but that name no site. The ranker weighs them as hints.
words:
- id: landmarks-of-lung
  use: landmark
  means: C34.9
  terms: [midlung, (upper|mid|middle|lower) (zone|field), (left|right) (apex|apical|base|basal|basilar), subpleural,
    juxtapleural, perifissural, fissural, fissure, juxtascissural, retrocardiac, ground glass, groundglass, subsolid,
    part solid, micronodule, opacity, nodular density, granuloma, cavitary, cavitating, lung rads, fleischner,
    (hilar|perihilar|suprahilar|infrahilar) (mass|tumor|primary|lesion), endobronchial, peribronchial, centrilobular,
    (left|right) (mid|upper|lower) chest, (left|right) (hilum|lung field), (hilar|perihilar|suprahilar|infrahilar)
      (nodule|opacity|density|region), intrapulmonary, airspace, noncalcified nodule, masslike density,
    (calcified|non calcified|uncalcified) nodule, (apicoposterior|posterobasal|laterobasal|anterobasal) segment, culmen,
    pneumothorax, chest (radiograph|x ray), mixed attenuation]
  matches: ["A 4 mm [perifissural] nodule."]
- id: landmarks-of-liver
  use: landmark
  means: C22.0
  terms: [(segment|seg|s) (1|2|3|4|5|6|7|8|i|ii|iii|iv|iva|ivb|v|vi|vii|viii), caudate lobe, dome, li rads, lr, washout,
    falciform, subcapsular, hepatobiliary phase, observation, fnh, biliary cyst,
    (1st|2nd|3rd|4th|5th|6th|7th|8th) (liver|hepatic|) segment, segment (4a|4b)]
  matches: ["A 12 mm lesion in [segment VI]."]
- id: landmarks-of-prostate
  use: landmark
  means: C61.9
  terms: [(peripheral|transition|transitional|central) zone, pz, tz, mid gland, midgland, pi rads, pirads, bph,
    fibromuscular stroma, utricle, median lobe, likert, dce score, prostatic (apex|base)]
  matches: ["A 16 mm lesion in the [peripheral zone]."]
- id: landmarks-of-breast
  use: landmark
  means: C50.9
  terms: [o clock, oclock, bi rads, birads, from the nipple, fn, cmfn, fibroadenoma, non mass enhancement, mammographic,
    (mammogram|mammography), retroareolar, periareolar, subareolar, axillary tail, (upper|lower) (outer|inner) quadrant]
  matches: ["A 9 mm mass at 2 [o'clock]."]
- id: landmarks-of-thyroid
  use: landmark
  means: C73.9
  terms: [ti rads, tirads, tr, isthmus, isthmic, spongiform, colloid]
  matches: ["A 14 mm [spongiform] nodule."]
- id: landmarks-of-kidney
  use: landmark
  means: C64.9
  terms: [bosniak, interpolar, (upper|lower|mid) pole, parapelvic, cortical cyst, angiomyolipoma, exophytic cyst,
    corticomedullary, mesorenal, (cortical|sinus) (nodule|lesion)]
  matches: ["A 2 cm [interpolar] cyst."]
- id: landmarks-of-uterus
  use: landmark
  means: C54.9
  terms: [fibroid, leiomyoma, myoma, intramural, subserosal, submucosal fibroid, fundal, myomatous, subserous,
    myometrium, myometrial, intracavitary]
  matches: ["A 5 cm [fibroid]."]
- id: landmarks-of-ovary
  use: landmark
  means: C56.9
  terms: [adnexa, adnexal, o rads, endometrioma, dermoid, corpus luteum, follicle, abdominopelvic (cystic|) mass,
    (latero|para) uterine, laterouterine, parauterine, (hemorrhagic|functional|follicular) cyst]
  matches: ["A 6 cm [adnexal] mass."]
- id: landmarks-of-pancreas
  use: landmark
  means: C25.9
  terms: [uncinate, (side|main) (branch|duct), ipmn, pseudocyst, wirsung, (cephalic|corporeal|caudal) (pancreatic|) (mass|lesion)]
  matches: ["A 12 mm [side branch] cyst."]
- id: landmarks-of-nodes
  use: landmark
  means: C77.9
  terms: [short axis, level (1|2|3|4|5|6|7|i|ia|ib|ii|iia|iib|iii|iv|v|va|vb|vi|vii), station, fatty hilum, nodal,
    neck (mass|lump|swelling), precaval, aortocaval, (latero|retro|para) (caval|aortic), laterocaval, lateroaortic,
    interaortocaval, retrocrural, (infra|sub|pre)carinal, paratracheal, pretracheal, barety, aortopulmonary, porta hepatis,
    below the carina, (liver|hepatic) hilum,
    (left|right) (ii|iia|iib|iii|iv|vi), (iliac|obturator|inguinal|axillary) gland, conglomerate, adenomegaly, node, ganglia,
    cortical (thickness|thickening)]
  matches: ["A 5 cm [level II] mass."]
- id: landmarks-of-bone
  use: landmark
  means: C41.9
  terms: [lytic, osteolytic, sclerotic, osteoblastic, lucent, bone island, enostosis, enchondroma, osteochondroma,
    intradiploic, diploic, intraosseous, intramedullary, metaphyseal, diaphyseal, epiphyseal, metaphysis, diaphysis,
    epiphysis, subchondral, periosteal, nidus, lucency, (c|t|d|l) (1|2|3|4|5|6|7|8|9|10|11|12) (body|vertebra),
    body of (c|t|d|l), marrow, (iliac|sacral|pubic) (deposit|metastasis|lesion|wing), pedicle]
  matches: ["A 2 cm [lytic] lesion."]
- id: landmarks-of-brain
  use: landmark
  means: C71.9
  terms: [gyrus, white matter, intra axial, vasogenic, periventricular, subcortical, centrum semiovale, corona radiata,
    (frontal|parietal|temporal|occipital|frontoparietal|temporoparietal|frontotemporal|parietooccipital|insular)
      (lesion|mass|region|cortex), intraventricular, (third|fourth|lateral) ventricle, foramen of monro, splenium,
    (caudate|lentiform) nucleus, supratentorial, infratentorial, hydrocephalus]
  matches: ["A 5 mm lesion in the frontal [gyrus]."]
- id: landmarks-of-meninges
  use: landmark
  means: C70.9
  terms: [extra axial, dural (based|tail), meningioma, parafalcine, convexity, parasagittal, falx, tentorial,
    arachnoid cyst, sphenoid (wing|ridge)]
  matches: ["A 2 cm [extra-axial] mass."]
- id: landmarks-of-nerves
  use: landmark
  means: C72.5
  terms: [(vestibular|acoustic) (schwannoma|neuroma), internal auditory (canal|meatus), iac, porus, intracanalicular,
    tarlov, (perineural|root sleeve) cyst, cerebellopontine, (intradural|extramedullary)]
  matches: ["A 14 mm [vestibular schwannoma]."]
- id: landmarks-of-soft-tissue
  use: landmark
  means: C49.9
  terms: [subcutaneous, intramuscular, lipoma, ganglion, (baker|bakers|popliteal|synovial|paralabral|parameniscal) cyst, intermuscular,
    subfascial, (intra|extra|peri) articular, hoffa, fat pad, tendon sheath, (body|abdominal) wall]
  matches: ["A 9 mm [subcutaneous] nodule."]
- id: landmarks-of-peritoneum
  use: landmark
  means: C48.2
  terms: [epiploic, paracolic, lesser sac, intraperitoneal, subphrenic, mesenteric (mass|lesion|cyst), omental cake,
    pouch of douglas, morison]
  matches: ["An 8 mm [paracolic] nodule."]
- id: landmarks-of-cervix
  use: landmark
  means: C53.9
  terms: [cervical (tumor|mass|stroma), parametrium, parametrial]
  matches: ["The [cervical tumor] is 5 cm."]
- id: landmarks-of-sinuses
  use: landmark
  means: C31.9
  terms: [retention cyst]
  matches: ["An 11 mm [retention cyst]."]
- id: landmarks-of-spleen
  use: landmark
  means: C42.2
  terms: [splenule, splenunculus, accessory spleen]
  matches: ["A 13 mm [splenule]."]
- id: landmarks-of-skin
  use: landmark
  means: C44.9
  terms: [(pilar|sebaceous|epidermal|epidermoid|inclusion) cyst, dermal, keloid, umbilical (nodule|region)]
  matches: ["A 9 mm [pilar cyst]."]
- id: landmarks-of-mediastinum
  use: landmark
  means: C38.3
  terms: [(mediastinal|pericardial|paracardiac|bronchogenic) (mass|cyst|lesion), (anterior|middle|posterior) mediastinum,
    (atrial|intracardiac) (mass|myxoma|one), atrium, interatrial, interventricular septum, mitral, tricuspid]
  matches: ["A 5 cm [mediastinal mass]."]
- id: landmarks-of-pituitary
  use: landmark
  means: C75.1
  terms: [sella, sellar, intrasellar, suprasellar, (micro|macro)adenoma, adenohypophysis, rathke, prolactin]
  matches: ["A 7 mm [intrasellar] nodule."]
- id: landmarks-of-orbit
  use: landmark
  means: C69.6
  terms: [intraconal, extraconal, retrobulbar, intraorbital]
  matches: ["A 2 cm [intraconal] mass."]
- id: landmarks-of-testis
  use: landmark
  means: C62.9
  terms: [intratesticular, mediastinum testis]
  matches: ["A 7 mm [intratesticular] mass."]
- id: landmarks-of-abdomen
  use: landmark
  means: C76.2
  terms: [epigastric, epigastrium, hypogastric, hypogastrium, hypochondrium]
  matches: ["A 10 cm [hypogastric] mass."]
- id: landmarks-of-gallbladder
  use: landmark
  means: C23.9
  terms: [cholesterol polyp, adenomyomatosis]
  matches: ["A 4 mm [cholesterol polyp]."]
- id: landmarks-of-parathyroid
  use: landmark
  means: C75.0
  terms: [sestamibi, hyperparathyroidism, tracheoesophageal groove]
  matches: ["[Sestamibi] shows a 9 mm nodule."]
- id: landmarks-of-adrenal
  use: landmark
  means: C74.9
  terms: [(medial|lateral) limb, suprarenal, above the (left|right|) kidney, myelolipoma, lipid (rich|poor)]
  matches: ["A 13 mm [lipid-rich] adenoma."]
