# The frames that tie a site to the tumour that arose there, or to a lesion in it.
links:
- id: site-of-origin
  role: origin
  form: compound
  order: 13
  frames:
  - <this> <origin>
  - <origin> (:|in|from|of|is|was|within|at|) (<site>|) ... <this>
  - <origin> (<cancer>|) (of|in) ... <this>
  matches:
  - "Consistent with a [colonic] primary."
  - "Tumor site: [Rectum]"
  - "A primary adenocarcinoma of the [lung]."
- id: spread-from
  role: origin
  form: preposition
  order: 14
  frames: [<spread> (<cancer>|<tumour>|<lesion>|) from ... <this>]
  matches: ["Metastasis from the [breast]."]
- id: like-an-earlier-cancer
  role: origin
  form: preposition
  order: 14
  why: A tumour that looks like the patient's earlier cancer has come from it.
  frames:
  - (appearance|morphology|similar|identical|resembles|resembling) ... (prior|previous|known|earlier) <this> <cancer>
  - (appearance|morphology|similar|identical|resembles|resembling) ... (prior|previous|known|earlier) <cancer> of <this>
  matches: ["It resembles her previous [breast] carcinoma.", "It resembles the known carcinoma of the [breast]."]
- id: cancer-then-site
  role: tumour
  form: trailing
  order: 22
  why: Clinic shorthand puts the organ after the cancer.
  frames: [ca <this>]
  matches: ["Known Ca [pancreas]."]
- id: site-cancer
  role: tumour
  form: compound
  order: 20
  frames:
  - <this> (<invasive>|<malignant>|) <cancer>
  - <this> <malignant>
  - <malignant> <this> (<tumour>|<lesion>)
  matches:
  - "She has metastatic [breast] cancer."
  - "[Peritoneal] carcinomatous nodules."
  - "A malignant [renal] mass."
- id: cancer-of
  role: tumour
  form: preposition
  order: 30
  frames:
  - (<cancer>|<malignant> <tumour>) ... (of|in|at) ... <this>
  - <cancer> (,|) <this> (<end>|,)
  matches:
  - "Adenocarcinoma of the [rectum]."
  - "Squamous cell carcinoma, [larynx]."
- id: site-with-cancer
  role: tumour
  form: predicate
  order: 50
  frames: ["<this> (<lesion>|<tumour>|) (<procedure>|) (,|:|) ... ... <cancer>"]
  matches: ["[Stomach] with adenocarcinoma."]
- id: benign-site
  role: benign
  form: compound
  order: 55
  frames:
  - <this> ... <benign>
  - <benign> (of|in) ... <this>
  matches:
  - "A [hepatic] haemangioma."
  - "Tubular adenoma of the [rectum]."
- id: site-lesion
  role: lesion
  form: compound
  order: 60
  frames:
  - <this> ... (<tumour>|<lesion>)
  - (<tumour>|<lesion>) ... (<size>|) ... <this>
  matches:
  - "A [renal] mass."
  - "A mass in the [kidney]."
