# Words that show which organ a measured lesion lies in, but that name no site. The ranker weighs them as hints.
words:
- id: landmarks-of-lung
  use: landmark
  means: C34.9
  terms: [midlung, (upper|mid|middle|lower) (zone|field), (left|right) (apex|apical|base|basal|basilar), subpleural,
    juxtapleural, perifissural, fissural, fissure, juxtascissural, retrocardiac, ground glass, groundglass, subsolid,
    part solid, micronodule, opacity, nodular density, granuloma, cavitary, cavitating, lung rads, fleischner,
    (hilar|perihilar|suprahilar|infrahilar) (mass|tumor|primary|lesion), endobronchial, peribronchial, centrilobular]
  matches: ["A 4 mm [perifissural] nodule."]
- id: landmarks-of-liver
  use: landmark
  means: C22.0
  terms: [(segment|seg|s) (1|2|3|4|5|6|7|8|i|ii|iii|iv|iva|ivb|v|vi|vii|viii), caudate lobe, dome, li rads, lr, washout,
    falciform, subcapsular, hepatobiliary phase, observation]
  matches: ["A 12 mm lesion in [segment VI]."]
- id: landmarks-of-prostate
  use: landmark
  means: C61.9
  terms: [(peripheral|transition|transitional|central) zone, pz, tz, mid gland, midgland, pi rads, pirads, bph,
    fibromuscular stroma, utricle, median lobe, likert]
  matches: ["A 16 mm lesion in the [peripheral zone]."]
- id: landmarks-of-breast
  use: landmark
  means: C50.9
  terms: [o clock, oclock, bi rads, birads, from the nipple, fn, cmfn, fibroadenoma, non mass enhancement, mammographic]
  matches: ["A 9 mm mass at 2 [o'clock]."]
- id: landmarks-of-thyroid
  use: landmark
  means: C73.9
  terms: [ti rads, tirads, tr, isthmus, isthmic, spongiform, colloid]
  matches: ["A 14 mm [spongiform] nodule."]
- id: landmarks-of-kidney
  use: landmark
  means: C64.9
  terms: [bosniak, interpolar, (upper|lower|mid) pole, parapelvic, cortical cyst, angiomyolipoma, exophytic cyst]
  matches: ["A 2 cm [interpolar] cyst."]
- id: landmarks-of-uterus
  use: landmark
  means: C54.9
  terms: [fibroid, leiomyoma, myoma, intramural, subserosal, submucosal fibroid, fundal]
  matches: ["A 5 cm [fibroid]."]
- id: landmarks-of-ovary
  use: landmark
  means: C56.9
  terms: [adnexa, adnexal, o rads, endometrioma, dermoid, corpus luteum, follicle, abdominopelvic mass]
  matches: ["A 6 cm [adnexal] mass."]
- id: landmarks-of-pancreas
  use: landmark
  means: C25.9
  terms: [uncinate, (side|main) (branch|duct), ipmn, pseudocyst]
  matches: ["A 12 mm [side branch] cyst."]
- id: landmarks-of-nodes
  use: landmark
  means: C77.9
  terms: [short axis, level (1|2|3|4|5|6|7|i|ia|ib|ii|iia|iib|iii|iv|v|va|vb|vi|vii), station, fatty hilum, nodal,
    neck (mass|lump|swelling), precaval, aortocaval,
    cortical (thickness|thickening)]
  matches: ["A 5 cm [level II] mass."]
- id: landmarks-of-bone
  use: landmark
  means: C41.9
  terms: [lytic, osteolytic, sclerotic, osteoblastic, lucent, bone island, enostosis, enchondroma, osteochondroma]
  matches: ["A 2 cm [lytic] lesion."]
- id: landmarks-of-brain
  use: landmark
  means: C71.9
  terms: [gyrus, white matter, intra axial, vasogenic, periventricular, subcortical, centrum semiovale, corona radiata]
  matches: ["A 5 mm lesion in the frontal [gyrus]."]
- id: landmarks-of-meninges
  use: landmark
  means: C70.9
  terms: [extra axial, dural (based|tail), meningioma, parafalcine, convexity]
  matches: ["A 2 cm [extra-axial] mass."]
- id: landmarks-of-nerves
  use: landmark
  means: C72.5
  terms: [(vestibular|acoustic) (schwannoma|neuroma), internal auditory (canal|meatus), iac, porus, intracanalicular]
  matches: ["A 14 mm [vestibular schwannoma]."]
- id: landmarks-of-soft-tissue
  use: landmark
  means: C49.9
  terms: [subcutaneous, intramuscular, lipoma, ganglion]
  matches: ["A 9 mm [subcutaneous] nodule."]
- id: landmarks-of-peritoneum
  use: landmark
  means: C48.2
  terms: [epiploic, paracolic, lesser sac, intraperitoneal, subphrenic]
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
- id: landmarks-of-adrenal
  use: landmark
  means: C74.9
  terms: [(medial|lateral) limb, myelolipoma, lipid (rich|poor)]
  matches: ["A 13 mm [lipid-rich] adenoma."]
