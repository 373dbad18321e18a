links:
- id: site-of-origin
  role: origin
  order: 10
  frames: [<this> <origin>, "<origin> (:|in|from|of|is|was|within|at|) (<site>|) ... <this>", "<origin> (<cancer>|) (of|in) ... <this>", <origin> <this> <cancer>]
  matches: ["Consistent with a [colonic] primary."]
- id: spread-from
  role: origin
  order: 12
  frames: ["<spread> (<cancer>|<tumour>|<lesion>|) from ... <this>"]
  matches: ["Metastasis from the [breast]."]
- id: site-metastasis
  role: spread
  order: 15
  frames: [<this> (<tumour>|<cancer>|parenchymal|surface|) (metastasis|metastases|mets|met|implant|implants|deposit|deposits|dissemination|seeding|carcinomatosis|secondaries),
    <this> <spread>, <spread> <this> (<lesion>|<tumour>|involvement), <spread> <this> <cancer> from]
  matches: ["Multiple [liver] metastases."]
- id: site-cancer
  role: tumour
  order: 20
  frames: [<this> (<invasive>|<malignant>|) <cancer>, <this> <malignant>, <malignant> <this> (<tumour>|<lesion>)]
  matches: ["She has metastatic [breast] cancer."]
- id: metastasis-in
  role: spread
  order: 25
  frames: ["<spread> ... (<site>|) (<cancer>|<tumour>|<lesion>|) ... (,|) (<size>|) (,|) (to|in|within|into|at|on|<involved>|:) ... (<count>|) ... <this>",
    "<spread> (<site>|) <cancer> <involved> ... <this>", (metastasis|metastases|mets) (of|) <this>, <spread> <this>]
  matches: ["Metastatic carcinoma in the [liver]."]
- id: cancer-of
  role: tumour
  order: 30
  frames: ["(<cancer>|<malignant> <tumour>) ... (of|in|at) ... <this>", "<cancer> (,|) <this> (<end>|,)"]
  matches: ["Adenocarcinoma of the [rectum]."]
- id: extension-into
  role: extension
  order: 35
  frames: ["<extension> ... <this>", <this> ... <extension>]
  matches: ["Tumor invades the [pancreas]."]
- id: site-with-metastasis
  role: spread
  order: 40
  frames: ["<this> (<count>|) (<lesion>|<tumour>|) (<procedure>|) (,|:|) ... (<size>|) (,|) ... <spread>"]
  matches: ["The [adrenal] nodule is likely metastatic."]
- id: involved-site
  role: involved
  order: 45
  frames: ["<involved> ... (<count>|) ... <this>", "<this> (<count>|) (:|,|) ... <involved> (by|with|for) ... (<cancer>|<tumour>|<spread>)", "<this> (<count>|) (:|) ... <involved>"]
  matches: ["Carcinoma involving the [omentum]."]
- id: site-with-cancer
  role: tumour
  order: 50
  frames: ["<this> (<lesion>|<tumour>|) (<procedure>|) (,|:|) ... ... <cancer>"]
  matches: ["[Stomach] with adenocarcinoma."]
- id: benign-site
  role: benign
  order: 55
  frames: [<this> ... <benign>, <benign> (of|in) ... <this>]
  matches: ["A [hepatic] haemangioma."]
- id: site-lesion
  role: lesion
  order: 60
  frames: [<this> ... (<tumour>|<lesion>), (<tumour>|<lesion>) ... (<size>|) ... <this>]
  matches: ["A mass in the [kidney]."]
- id: near-a-tumour
  role: nearby
  order: 90
  frames: [(<spread>|<cancer>) <any> <this>, <this> <any> (<spread>|<cancer>)]
  matches: ["Carcinoma was found when a surgeon, as planned, removed the [spleen]."]
