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
