cancer, general False: 2
cancer, general True: 1
spread, general False: 1
no claim: -4
plural: -1
proven: 2.5
concluded: 2
past: 2
treated: 1
diagnosed: 1
requested: -1.5
provisional: -2
general: -2.5
aside: -2
open, then diagnosed: -1.5
doubted later: -0.5
none, no claim in the conclusion of pathology: 2
none, cancer_care: -1
none, cancer_trait: -1
headed: 1.5
"opens True, before the end": 1
"opens True, before ,": 1
"opens True, before a verb": -1.5
after (: -1
after over: -1.5
after than: -1.5
after about: -1.5
after against: -1.5
after between: -1.5
after to: -1
after from: -0.5
after any: -1.5
after all: -1.5
after most: -1.5
after some: -1.5
after such: -1.5
after his: 1.5
after her: 1.5
before ?: -3
beside size: 1
beside cancer_trait: 1
beside stage: 1
none, harmless_care: 1
none, claims >= 5: -1
none, claims >= 8: -2
none, stage: -1
asserted: 2.5
known: 3
quoted: -2
only deposit: -3
only malignant: -1
open, after diagnosed: -1
