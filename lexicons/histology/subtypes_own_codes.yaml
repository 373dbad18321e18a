# Names that are read as a broader histology, and have a code of their own in SEER's list.
subtypes:
- id: own-code-oat-cell
  is_synonym: true
  of: ["8041"]
  code: 8042/3
  name: oat cell carcinoma
  terms: [oat cell]
  matches: ["Lung: [oat cell] carcinoma."]
- id: own-code-metatypical
  is_synonym: true
  of: ["8094"]
  code: 8095/3
  name: metatypical carcinoma
  terms: [metatypical]
  matches: ["Skin: [metatypical] carcinoma."]
- id: own-code-trichilemmal
  is_synonym: true
  of: ["8390"]
  code: 8102/3
  name: trichilemmal carcinoma
  terms: [trichilemmal]
  matches: ["Skin: [trichilemmal] carcinoma."]
- id: own-code-pilomatrical
  is_synonym: true
  of: ["8390"]
  code: 8110/3
  name: pilomatrical carcinoma
  terms: [pilomatrix, pilomatrical]
  matches: ["Skin: [pilomatrix] carcinoma."]
- id: own-code-microcystic-adnexal
  is_synonym: true
  of: ["8390"]
  code: 8407/3
  name: microcystic adnexal carcinoma
  terms: [microcystic adnexal]
  matches: ["Skin: [microcystic adnexal] carcinoma."]
- id: own-code-hidradenocarcinoma
  is_synonym: true
  of: ["8400"]
  code: 8402/3
  name: hidradenocarcinoma
  terms: [hidradenocarcinoma]
  matches: ["Skin: [hidradenocarcinoma]."]
- id: own-code-eccrine
  is_synonym: true
  of: ["8400"]
  code: 8413/3
  name: eccrine adenocarcinoma
  terms: [eccrine]
  matches: ["Skin: [eccrine] adenocarcinoma."]
- id: own-code-cloacogenic
  is_synonym: true
  of: ["8123"]
  code: 8124/3
  name: cloacogenic carcinoma
  terms: [cloacogenic]
  matches: ["Anus: [cloacogenic] carcinoma."]
- id: own-code-villoglandular
  is_synonym: true
  of: ["8262"]
  code: 8263/3
  name: villoglandular carcinoma
  terms: [villoglandular]
  matches: ["Cervix: [villoglandular] carcinoma."]
- id: own-code-papillary-cystadenocarcinoma
  is_synonym: true
  of: ["8440"]
  code: 8450/3
  name: papillary cystadenocarcinoma
  terms: [papillary cystadenocarcinoma]
  matches: ["Ovary: [papillary cystadenocarcinoma]."]
- id: own-code-intraductal-papillary
  is_synonym: true
  of: ["8504"]
  code: 8503/2
  name: intraductal papillary carcinoma
  terms: [intraductal papillary carcinoma]
  matches: ["Breast: [intraductal papillary carcinoma]."]
- id: own-code-glomangiosarcoma
  is_synonym: true
  of: ["8711"]
  code: 8710/3
  name: glomangiosarcoma
  terms: [glomangiosarcoma]
  matches: ["Thigh: [glomangiosarcoma]."]
- id: own-code-mesodermal-mixed
  is_synonym: true
  of: ["8950"]
  code: 8951/3
  name: mesodermal mixed tumor
  terms: [mesodermal]
  matches: ["Uterus: malignant mixed [mesodermal] tumor."]
- id: own-code-undifferentiated-teratoma
  is_synonym: true
  of: ["9070"]
  code: 9082/3
  name: undifferentiated malignant teratoma
  terms: ["malignant teratoma (,|) undifferentiated"]
  matches: ["Testis: [malignant teratoma undifferentiated]."]
- id: own-code-lymphangiosarcoma
  is_synonym: true
  of: ["9120"]
  code: 9170/3
  name: lymphangiosarcoma
  terms: [lymphangiosarcoma]
  matches: ["Arm: [lymphangiosarcoma]."]
- id: own-code-pinealoma
  is_synonym: true
  of: ["9361"]
  code: 9360/1
  name: pinealoma
  terms: [pinealoma]
  matches: ["Pineal gland: [pinealoma]."]
- id: own-code-askin
  is_synonym: true
  of: ["9364"]
  code: 9365/3
  name: Askin tumor
  terms: [Askin]
  matches: ["Chest wall: [Askin] tumor."]
- id: own-code-gangliocytoma
  is_synonym: true
  of: ["9490"]
  code: 9492/0
  name: gangliocytoma
  terms: [gangliocytoma]
  matches: ["Brain: [gangliocytoma]."]
- id: own-code-biphenotypic
  is_synonym: true
  of: ["9801"]
  code: 9805/3
  name: acute biphenotypic leukemia
  terms: [biphenotypic]
  matches: ["Marrow: acute [biphenotypic] leukemia."]
- id: own-code-gammopathy
  is_synonym: true
  of: ["9732"]
  code: 9765/1
  anywhere: true
  terms: [(consistent|compatible|in keeping) with (MGUS|monoclonal gammopathy)]
  matches: ["Marrow: plasma cell neoplasm, [consistent with MGUS]."]
