concepts:
- id: metastasis
  kind: spread
  terms: [metastasis, metastases, metastasi(z|s)(e|ed|es|ing), met, mts, (micro|macro|oligo)metastas(i|e)s,
    metastatic (disease|deposit|lesion|spread|involvement|focus|foci|nodule|implant), secondaries, secondary (lesion|deposit|tumor)]
  matches: ["Liver [metastases]."]
- id: metastatic
  kind: spread
  terms: [metastatic, (micro|macro|oligo)metastatic]
  matches: ["[Metastatic] carcinoma."]
- id: seeding
  kind: spread
  terms: [implant, dissemination, seeding, carcinomatosis, deposit, spread to, disseminated to]
  matches: ["Peritoneal [carcinomatosis]."]
- id: involved
  kind: involved
  terms: [involved, involvement, involving, involves, involve, positive, affected]
  matches: ["Omentum [involved] by carcinoma."]
- id: recurrence
  kind: involved
  terms: [recurrence, relapse, recurred, relapsed, progression]
  matches: ["Hepatic [recurrence]."]
- id: extension
  kind: extension
  terms: [(invad|infiltrat|penetrat|encas|erod|perforat)(e|es|ed|ing), invasion, infiltration, extension, extend(s|ed|ing|),
    (direct|directly|contiguous) (extension|invasion|involvement|involving|involves|invading|invades|spread), abut(s|ting),
    adherent to, (growing|grows) into]
  matches: ["Tumor [invades] the pancreas."]

links:
- id: site-metastasis
  role: spread
  order: 15
  frames: [<this> (<tumour>|<cancer>|parenchymal|surface|) (metastasis|metastases|mets|met|implant|implants|deposit|deposits|dissemination|seeding|carcinomatosis|secondaries),
    <this> <spread>, <spread> <this> (<lesion>|<tumour>|involvement), <spread> <this> <cancer> from]
  matches: ["Multiple [liver] metastases."]
- id: metastasis-in
  role: spread
  order: 25
  frames: ["<spread> ... (<site>|) (<cancer>|<tumour>|<lesion>|) ... (,|) (<size>|) (,|) (to|in|within|into|at|on|<involved>|:) ... (<count>|) ... <this>",
    "<spread> (<site>|) <cancer> <involved> ... <this>", (metastasis|metastases|mets) (of|) <this>, <spread> <this>]
  matches: ["Metastatic carcinoma in the [liver]."]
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
- id: near-a-tumour
  role: nearby
  order: 90
  frames: [(<spread>|<cancer>) <any> <this>, <this> <any> (<spread>|<cancer>)]
  matches: ["Carcinoma was found when a surgeon, as planned, removed the [spleen]."]
