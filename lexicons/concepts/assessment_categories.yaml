# The scales on which radiologists and cytologists assess the chance of cancer.
categories:
- id: bi-rads
  site: C50.9
  names: [bi rads, birads, acr birads, birad, bi rad]
  benign: ["(0|1|2|3|i|ii|iii)"]
  suspicious: ["(4|5|iv|v)"]
  malignant: ["(6|vi)"]
  matches: ["Irregular mass. [BI-RADS category: 4]B.", "[BIRADS 2], benign."]
- id: pi-rads
  site: C61.9
  names: [pi rads, pirads, likert]
  benign: ["(1|2|3)"]
  suspicious: ["(4|5)"]
  matches: ["Left peripheral zone lesion, [PI-RADS v2.1 score 5]."]
- id: lung-rads
  site: C34.9
  names: [lung rads, lungrads]
  benign: ["(0|1|2|3)"]
  suspicious: ["4"]
  matches: ["[Lung-RADS 2022 category 4]A."]
- id: li-rads
  site: C22.0
  names: [li rads, lirads, lr, optn]
  benign: ["(1|2|3)"]
  suspicious: ["(4|m)"]
  malignant: ["(5|tiv)"]
  matches: ["Segment 7 observation, [LR-5]."]
- id: ti-rads
  site: C73.9
  names: [(acr|eu|k|) ti rads, (acr|eu|k|) tirads]
  benign: [(tr|) (1|2|3|4)]
  suspicious: [(tr|) 5]
  matches: ["Solid nodule, [ACR TI-RADS TR5]."]
- id: o-rads
  site: C56.9
  names: [o rads, orads]
  benign: ["(1|2|3)"]
  suspicious: ["(4|5)"]
  matches: ["Left adnexal mass, [O-RADS MRI 5]."]
- id: bosniak
  site: C64.9
  names: [bosniak]
  benign: ["(i|ii|iif|iii|1|2|3)"]
  suspicious: ["(iv|4)"]
  matches: ["A cystic mass, [Bosniak class IV]."]
- id: bethesda
  site: C73.9
  names: [bethesda]
  benign: ["(i|ii|iii|1|2|3)"]
  suspicious: ["(iv|v|4|5)"]
  malignant: ["(vi|6)"]
  matches: ["Thyroid aspirate: [Bethesda category V]."]
- id: thy
  site: C73.9
  names: [thy]
  benign: ["(1|2)"]
  suspicious: ["4"]
  malignant: ["5"]
  matches: ["Thyroid aspirate: [Thy4]."]
- id: bone-rads
  site: C41.9
  names: [bone rads]
  benign: ["(1|2)"]
  suspicious: ["4"]
  matches: ["A lytic lesion, [Bone-RADS 4]."]
- id: c-rads
  site: C18.9
  names: [c rads]
  benign: [(c|) (0|1|2|3)]
  suspicious: [(c|) 4]
  matches: ["A sigmoid mass, [C-RADS C4]."]
- id: yokohama
  site: C50.9
  names: [yokohama]
  benign: [(c|) (1|2|3)]
  suspicious: [(c|) 4]
  malignant: [(c|) 5]
  matches: ["Breast aspirate, [Yokohama category 4]."]
- id: milan
  site: C08.9
  names: [milan (system|) category]
  benign: ["(i|ii|iii|iva)"]
  suspicious: [v]
  malignant: [vi]
  matches: ["Parotid aspirate, [Milan category V]."]

words:
- id: category-leads
  use: category_lead
  terms: [category, cat, class, classification, score, assessment, final, overall, grade, type, is, of, as, system,
    diagnostic, mri, us, ultrasound, ct, level, lesion, cyst, code]
- {id: category-particulars, use: category_particular, terms: [segment, zone, lobe, quadrant, pole, mm, cm]}
- {id: category-versions, use: category_version, terms: [v, version]}

concepts:
- id: suspicion
  kind: suspicion
  why: These leave a cancer open without naming one. Whether they do in a given report is learned.
  terms: [atypical (cell|small acinar proliferation|lymphoid infiltrate|lymphoid proliferation), tr 5, shguc,
    atypical (ductal|urothelial|follicular|epithelial) cell, lymphoproliferative process]
  matches: ["There are [atypical cells]."]
