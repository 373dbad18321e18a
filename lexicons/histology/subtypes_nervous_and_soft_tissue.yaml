# The types of tumour of the nervous system, bone and soft tissue that ICD-O-3.2 tells apart.
subtypes:
- id: idh-mutant-grade-4
  of: ["9440"]
  code: 9445/3
  name: "IDH-mutant astrocytoma, grade 4"
  terms: [IDH(1|2|) (R132H|) (mutant|mutated)]
  matches: ["Brain: glioblastoma, [IDH-mutant]."]
- id: idh-test-positive
  anywhere: true
  of: ["9440"]
  code: 9445/3
  name: "IDH-mutant astrocytoma, grade 4"
  terms: ["IDH(1|2|) (R132H|) (mutation|status|): (mutant|mutated|positive|detected)"]
  matches: ["Brain: astrocytoma, grade 4. Stains were done. [IDH1 R132H: positive]."]
- id: h3-altered
  of: ["9380", "9400", "9440"]
  code: 9385/3
  terms: [H3 (K27|K27M|G34) (altered|mutant)]
  matches: ["Pons: glioma, [H3 K27-altered]."]
- id: pilomyxoid
  is_synonym: true
  of: ["9421"]
  code: 9425/3
  name: pilomyxoid astrocytoma
  terms: [pilomyxoid]
  matches: ["Brain: [pilomyxoid] astrocytoma."]
- id: gemistocytic
  of: ["9400"]
  code: 9411/3
  name: gemistocytic astrocytoma
  terms: [gemistocytic astrocytoma]
  matches: ["Brain: [gemistocytic astrocytoma]."]
- id: angiocentric
  is_synonym: true
  of: ["9380"]
  code: 9431/1
  name: angiocentric glioma
  terms: [angiocentric]
  matches: ["Brain: [angiocentric] glioma."]
- id: grade-3-ependymoma
  of: ["9391"]
  code: 9392/3
  terms: [anaplastic]
  matches: ["Brain: ependymoma, [anaplastic]."]
- id: fusion-ependymoma
  of: [9391-9392]
  code: 9396/3
  name: molecularly defined ependymoma
  terms: [(RELA|ZFTA|YAP1) fusion, PFA, PFB, MYCN amplified]
  matches: ["Brain: ependymoma, [ZFTA fusion]-positive."]
- id: desmoplastic-medulloblastoma
  of: ["9470"]
  code: 9471/3
  name: desmoplastic or SHH-activated medulloblastoma
  terms: [desmoplastic, extensive nodularity, SHH activated]
  matches: ["Medulloblastoma, [desmoplastic]/nodular."]
- id: large-cell-medulloblastoma
  of: ["9470"]
  code: 9474/3
  name: large cell or anaplastic medulloblastoma
  terms: [large cell, anaplastic]
  matches: ["Medulloblastoma, [large cell]."]
- id: wnt-medulloblastoma
  of: ["9470"]
  code: 9475/3
  name: WNT-activated medulloblastoma
  terms: [WNT (activated|subgroup|group)]
  matches: ["Medulloblastoma, [WNT-activated]."]
- id: shh-tp53-medulloblastoma
  of: ["9470"]
  code: 9476/3
  name: "SHH-activated, TP53-mutant medulloblastoma"
  terms: ["SHH activated (and|,|) TP53 mutant"]
  matches: ["Medulloblastoma, [SHH-activated and TP53-mutant]."]
- id: other-medulloblastoma
  of: ["9470"]
  code: 9477/3
  name: non-WNT/non-SHH medulloblastoma
  terms: ["non WNT (/|,|) non SHH", group (3|4)]
  matches: ["Medulloblastoma, [group 4]."]
- id: meningothelial
  of: ["9530"]
  code: 9531/0
  name: meningothelial meningioma
  terms: [meningothelial (meningioma|type|subtype|variant), "meningioma, meningothelial", ( meningothelial, syncytial]
  matches: ["Dura: [meningothelial meningioma]."]
- id: fibrous-meningioma
  of: ["9530"]
  code: 9532/0
  name: fibrous meningioma
  terms: [fibrous (meningioma|type|subtype|variant), "meningioma, fibrous", fibroblastic]
  matches: ["Dura: [fibrous meningioma]."]
- id: psammomatous
  of: ["9530"]
  code: 9533/0
  name: psammomatous meningioma
  terms: [psammomatous (meningioma|type|subtype|variant), "meningioma, psammomatous"]
  matches: ["Dura: [psammomatous meningioma]."]
- id: angiomatous
  of: ["9530"]
  code: 9534/0
  name: angiomatous meningioma
  terms: [angiomatous]
  matches: ["Dura: [angiomatous] meningioma."]
- id: transitional-meningioma
  of: ["9530"]
  code: 9537/0
  name: transitional meningioma
  terms: [transitional]
  matches: ["Dura: [transitional] meningioma."]
- id: clear-cell-meningioma
  is_synonym: true
  of: ["9530", "9539"]
  code: 9538/1
  name: clear cell or chordoid meningioma
  terms: [clear cell, chordoid]
  matches: ["Dura: [chordoid] meningioma."]
- id: atypical-meningioma
  of: ["9530"]
  code: 9539/1
  terms: ["meningioma(,|) atypical", "meningioma(,|) (CNS|) (WHO|) grade (2|II)"]
  matches: ["Dura: [meningioma, atypical]."]
- id: rhabdoid-meningioma
  is_synonym: true
  of: ["9530"]
  code: 9538/3
  name: papillary or rhabdoid meningioma
  terms: [(papillary|rhabdoid) meningioma]
  matches: ["Dura: [rhabdoid meningioma]."]
- id: adamantinomatous
  of: ["9350"]
  code: 9351/1
  name: adamantinomatous craniopharyngioma
  terms: [adamantinomatous]
  matches: ["Sella: [adamantinomatous] craniopharyngioma."]
- id: papillary-craniopharyngioma
  of: ["9350"]
  code: 9352/1
  name: papillary craniopharyngioma
  terms: [papillary]
  matches: ["Sella: [papillary] craniopharyngioma."]
- id: prolactinoma
  is_synonym: true
  of: ["8272"]
  code: 8271/0
  name: prolactinoma
  terms: [(micro|macro|)prolactinoma, lactotroph]
  matches: ["Pituitary: [prolactinoma]."]
- id: pituitary-neuroendocrine
  is_synonym: true
  of: ["8272"]
  code: 8272/3
  name: pituitary neuroendocrine tumor
  terms: [pituitary neuroendocrine tumor, PitNET]
  matches: ["Sella: [pituitary neuroendocrine tumor]."]
- id: pituitary-adenoma
  is_synonym: true
  of: ["8140"]
  sites: [C75.1]
  code: 8272/0
  terms: [(micro|macro|)adenoma]
  matches: ["Pituitary gland, resection: [adenoma]."]
- id: fibrosarcomatous
  is_synonym: true
  of: ["8832"]
  code: 8832/3
  name: fibrosarcomatous dermatofibrosarcoma protuberans
  terms: [fibrosarcomatous]
  matches: ["Skin: [fibrosarcomatous] dermatofibrosarcoma protuberans."]
- id: low-grade-stromal
  of: ["8930"]
  code: 8931/3
  name: low-grade endometrial stromal sarcoma
  terms: [low grade]
  matches: ["Uterus: [low-grade] endometrial stromal sarcoma."]
- id: epithelioid-leiomyosarcoma
  of: ["8890"]
  code: 8891/3
  name: epithelioid leiomyosarcoma
  terms: [epithelioid (leiomyosarcoma|type|variant)]
  matches: ["Uterus: [epithelioid leiomyosarcoma]."]
- id: myxoid-leiomyosarcoma
  of: ["8890"]
  code: 8896/3
  name: myxoid leiomyosarcoma
  terms: [myxoid (leiomyosarcoma|type|variant)]
  matches: ["Uterus: [myxoid leiomyosarcoma]."]
- id: pleomorphic-rhabdomyosarcoma
  of: ["8900"]
  code: 8901/3
  name: pleomorphic rhabdomyosarcoma
  terms: [pleomorphic]
  matches: ["Thigh: [pleomorphic] rhabdomyosarcoma."]
- id: spindle-cell-rhabdomyosarcoma
  of: ["8900"]
  code: 8912/3
  name: spindle cell rhabdomyosarcoma
  terms: [spindle cell, sclerosing]
  matches: ["Thigh: [spindle cell] rhabdomyosarcoma."]
- id: epithelioid-nerve-sheath
  of: ["9540"]
  code: 9542/3
  name: epithelioid malignant peripheral nerve sheath tumor
  terms: [epithelioid (malignant|MPNST)]
  matches: ["Thigh: [epithelioid MPNST]."]
- id: cic-sarcoma
  is_synonym: true
  of: ["8800", "8803", "8805"]
  code: 9367/3
  name: CIC-rearranged sarcoma
  terms: [CIC (rearranged|rearrangement)]
  matches: ["Thigh: [CIC-rearranged] sarcoma."]
- id: bcor-sarcoma
  is_synonym: true
  of: ["8800", "8803", "8805"]
  code: 9368/3
  name: sarcoma with BCOR genetic alterations
  terms: [BCOR (genetic alterations|rearranged|altered)]
  matches: ["Thigh: [BCOR-rearranged] sarcoma."]
- id: fibroblastic-osteosarcoma
  of: ["9180"]
  code: 9182/3
  name: fibroblastic osteosarcoma
  terms: [fibroblastic]
  matches: ["Femur: [fibroblastic] osteosarcoma."]
- id: periosteal-osteosarcoma
  of: ["9180"]
  code: 9193/3
  name: periosteal osteosarcoma
  terms: [periosteal osteosarcoma]
  matches: ["Femur: [periosteal osteosarcoma]."]
- id: grade-1-chondrosarcoma
  of: ["9220"]
  sites: [C40, C41]
  code: 9222/3
  name: "chondrosarcoma, grade 1"
  terms: [grade (1|I)]
  matches: ["Femur: chondrosarcoma, [grade 1]."]
- id: clear-cell-chondrosarcoma
  of: ["9220"]
  code: 9242/3
  name: clear cell chondrosarcoma
  terms: [clear cell]
  matches: ["Femur: [clear cell] chondrosarcoma."]
- id: low-sun-damage-melanoma
  of: ["8720"]
  sites: [C44]
  code: 8743/3
  terms: [low (CSD|cumulative sun damage|cumulative sun damaged)]
  matches: ["Skin: [low-CSD] melanoma."]
