# The frames that tie a site to spread or to direct extension, or rule that out. docs/spread.md explains them.
links:
- id: spreads-onward
  role: tumour
  form: source
  order: 10
  frames: [<this> (<tumour>|<lesion>|) (metastatic|metastasized|metastasised|metastasizing|metastasising|<travel>) to]
  matches: ["Carcinoma of the [cervix] metastatic to the lung."]
- id: travels-from
  role: origin
  form: preposition
  order: 14
  frames: [<travel> from ... <this>]
  matches: ["In keeping with spread from the [prostate]."]
- id: site-metastasis
  role: spread
  form: compound
  order: 11
  frames:
  - <this> (<tumour>|parenchymal|surface|serosal|wall|region|skip|<sign>|) <spread>
  - <this> (spread|localization of|localisation of)
  - <spread> <this> <cancer> (from|originating|secondary)
  - secondary <this> (<lesion>|<tumour>|involvement|<cancer> from|localizations|localisations|locations|<spread>)
  - seeded <this>
  - m 1 (a|b|c|) (disease|) <this> (<end>|,)
  matches:
  - "Multiple [liver] metastases."
  - "Gastric cancer with [peritoneal] spread."
  - "Metastatic [liver] cancer from a lung primary."
  - "Secondary [liver] lesions."
  - "The carcinoma has seeded the [peritoneum]."
  - "Colon cancer with M1 disease ([liver])."
- id: named-cancer
  role: tumour
  form: modifier
  order: 21
  frames:
  - metastatic <this> (<invasive>|<cancer_trait>|cell|ductal|mucinous|clear cell|serous|papillary|high grade) <cancer>
  matches: ["Metastatic [colonic] poorly differentiated adenocarcinoma."]
- id: landmark
  role: landmark
  form: preposition
  order: 22
  frames:
  - (adjacent to|near|close to|next to|behind|beneath|below|above|anterior to|posterior to|attached to) <this>
  - (compressing|displacing|compression of|displacement of|obstructing|obstruction of|surrounding|around) <this>
  - <this> (<margin>|compression|obstruction|symptoms|surgeon|surgery|dysfunction|toxicity)
  matches:
  - "The metastasis is adjacent to the [kidney]."
  - "The metastasis is displacing the [kidney]."
  - "Carcinoma is close by the [bronchial] margin."
- id: metastasis-in
  role: spread
  form: preposition
  order: 25
  frames:
  - <spread> ... (,|) (<size>|) (,|) (first|mainly|predominantly|especially|mostly|)
    (to|in|within|into|inside|at|on|throughout|involving|involves|affecting|>) ... (<count>|) ... <this>
  - <spread> ... (<site>|) ... (<cancer>|<tumour>|<lesion>) ... (,|) (<size>|) (,|) (to|in|within|into|on|<involved>)
    ... (<count>|) ... <this>
  - <spread> ... (<cancer>|<tumour>|) (of|from) (<site>|<cancer>|<site> <cancer>|<site> <origin>) ... (to|in|<involved>)
    ... (<count>|) ... <this>
  - <spread> of ... <this> (<end>|,|and|is|was|were|are|from|with|by|<size>|of <size>|measuring|measures|<stage>)
  - <spread> (site|sites|) (:|include|includes|including|included) <this>
  - "distant (site|sites) (involved|) : <this>"
  - <travel> ... (to|throughout) ... <this>
  - <spread> (along|over|across|on both sides of) <this>
  - <spread> (has|had|) (destroying|destroys|destroyed|expanding|expands|replacing|replaces) <this>
  - sites of (active|known|) (disease|involvement) (:|are|is|were|include|includes|included) <this>
  - <this> (<lesion>|<tumour>) (is|are|was|were) secondary to ... (<site>|) <cancer>
  - <cancer> of (<site> <origin>|primary|origin) (in|within|involving) <this>
  - (<spread>|<travel>) in form of <this>
  matches:
  - "Metastases in the [liver]."
  - "Metastatic carcinoma in the [liver]."
  - "Metastatic carcinoma of the thyroid in two [lymph nodes]."
  - "Metastasis of the [liver]."
  - "Metastatic sites include the [liver]."
  - "Distant sites involved: [liver]"
  - "It has spread to the [lungs]."
  - "Tumor implants along the [diaphragm]."
  - "A metastasis has destroyed the [humerus]."
  - "Sites of disease: [liver]"
  - "The [liver] lesions are secondary to his colon cancer."
  - "Carcinoma of unknown primary in the [liver]."
  - "Spread in the form of [lung] nodules."
- id: coded-metastasis
  role: spread
  form: preposition
  order: 9
  why: In ICD's wording the organ after "of" is where the cancer has gone.
  frames:
  - secondary (neoplasm|malignancy|cancer|carcinoma|adenocarcinoma|tumor|tumors) (of|in) ... <this>
  matches:
  - "Secondary adenocarcinoma of [bone]"
- id: metastasis-then-site
  role: spread
  form: trailing
  order: 27
  frames: [<spread> (site|sites|) <this>]
  matches:
  - "Metastatic [bone] disease."
  - "Two metastatic [lymph nodes] are seen."
  - "pM1 ([liver])"
- id: metastatic-cancer-then-site
  role: spread
  form: apposition
  order: 28
  frames: ["(<spread>|iv) (<site>|) <cancer> (:|,|) <this> (<end>|,)"]
  matches: ["Metastatic lung adenocarcinoma ([adrenal], ribs)."]
- id: metastasis-invading
  role: involved
  form: invasion
  order: 33
  frames:
  - <spread> ... (<cancer>|<tumour>|) (,|) ... <extension> ... <this>
  - <this> ... <extension> (by|with) ... (<spread>|<cancer>|<tumour>)
  matches:
  - "Metastatic carcinoma infiltrating the [myometrium]."
  - "The [omentum] is infiltrated by carcinoma."
- id: extension-into
  role: extension
  form: preposition
  order: 35
  frames:
  - <extension> ... <this>
  - <this> <extension>
  - <extension> <any> (to involve|and involves|and involving) ... <this>
  matches:
  - "Tumor invades the [pancreas]."
  - "The tumor shows [pleural] invasion."
  - "Tumor extends through the full thickness of the wall to involve the [pancreas]."
- id: site-with-metastasis
  role: spread
  form: predicate
  order: 40
  frames:
  - <this> (<count>|) ... (<lesion>|<tumour>|) (<count>|) (,|:|) ... (<size>|) (,|) ... ... (<size>|) (,|) <spread>
  - "<this> <any> : ... <spread>"
  - <this> ... (<lesion>|) (,|) ... (consistent with|compatible with|in keeping with|suspicious for|likely|represent)
    ... <travel>
  matches:
  - "The [adrenal] nodule is likely metastatic."
  - "[Liver], segment 4, needle core, on the second pass: metastatic carcinoma."
  - "The [lung] nodules are in keeping with spread."
- id: site-involvement
  role: involved
  form: compound
  order: 29
  frames:
  - <this> (is|are|was|were) <malignant>
  - <this> ... (<replaced>|replaced) (by|with) ... (<cancer>|<tumour>)
  - <this> (<tumour>|) (involvement|recurrence|recurrences|relapse|progression)
  - (involvement|recurrence|recurrences|relapse|recurred|relapsed|progression|progressed) (of|in|at|within) <this>
  - (<cancer>|disease) (involving|involves|affecting) <this>
  - (involved|positive) <this> (<end>|,|and|were|was|are|is|measure|measuring)
  - (has|have|had) (now|already|since|) (reached|gone to) <this>
  - (<cancer>|<tumour>|disease|it) (has|had|) (returned|reappeared) (,|) ... in <this>
  - (recurred|relapsed|progressed) ... (in|at) <this>
  - (recurred|relapsed|progressed|recurrence|relapse) (in|at) (<site>|<node>) (,|) and ... in <this>
  - <this> (is|are|was|were|) ... (studded|riddled|peppered|seeded|full) (with|of) ... (<cancer>|<tumour>)
  - <this> (contained|harbored|harboured) <tumour> (<end>|,|;)
  - <this> (<tumour>|<malignant>|neoplastic) infiltration
  - <this> (have|has|with|show|shows|of) <malignant> (features|morphology|appearance|appearances|characteristics)
  - <this> (<lesion>|<tumour>) and (<count>|) ... (<site>|<node>) (were|are) (positive|involved) (<end>|;)
  - <this> (is|are|was|were) <any> but (positive|involved) (on|in|at|<end>)
  - (<procedure>|<pathology>) of <this> and <any> (showed|revealed|confirmed|contained) ... <cancer>
  - <procedure> (of|from) <this> (<lesion>|) (is|was|were) positive
  - <this> (<lesion>|) (,|) (positive|<malignant>) (on|at|by) (<procedure>|<pathology>|cytology)
  - (extranodal|extracapsular) <extension> (in|of|from) ... <this>
  matches:
  - "The [lymph nodes] are malignant."
  - "The [lymph node] is replaced by carcinoma."
  - "Gastric cancer with [hepatic] recurrence."
  - "The cancer recurred in the [liver]."
  - "Serous carcinoma involving the [omentum]."
  - "There are involved [lymph nodes]."
  - "The cancer has now reached the [liver]."
  - "The cancer has returned, this time in the [liver]."
  - "She relapsed last year in the [liver]."
  - "She relapsed in the liver and soon afterwards in the [brain]."
  - "The [peritoneum] was studded with tumor."
  - "The [omentum] contained tumor."
  - "There is [meningeal] neoplastic infiltration."
  - "The [lymph nodes] have malignant features."
  - "The [liver] nodule and two lymph nodes were positive."
  - "The [lymph node] was negative at first but positive on review."
  - "Biopsies of the [liver] and of a second area showed adenocarcinoma."
  - "Biopsy of the [liver] lesion was positive."
  - "An [adrenal] nodule, positive on biopsy."
  - "Extranodal extension in one [lymph node]."
- id: site-disease
  role: involved
  form: vague
  order: 44
  frames:
  - <this> disease
  - disease (in|within|throughout) <this>
  matches:
  - "Ovarian cancer with [peritoneal] disease."
  - "Ovarian cancer with disease in the [omentum]."
- id: involved-site
  role: involved
  form: preposition
  order: 45
  frames:
  - <involved> ... (<count>|) ... <this>
  - <this> (<count>|) (:|,|) ... <involved> (by|with|for) ... (<cancer>|<tumour>|<spread>)
  - <this> (<count>|) (:|) ... <involved>
  matches:
  - "The tumor also involves the [omentum]."
  - "The [omentum] is involved by carcinoma."
  - "The [omentum] is involved in places."
- id: more-metastases
  role: spread
  form: continuation
  order: 48
  frames: ["(<spread>|<travel>) <any> (<site>|<node>) <any> (,|and|as well as) ... <this>"]
  matches: ["Metastases in the liver, the largest 3 cm, and later in the [lungs]."]
- id: site-then-metastasis
  role: spread
  form: remote
  order: 58
  frames:
  - <this> ... (<lesion>|<tumour>|<procedure>|<pathology>|<imaging>) <any> <any> <spread>
  - (<lesion>|<tumour>|<procedure>|<pathology>) <any> <this> <any> <any> <spread>
  matches:
  - "A [liver] lesion, which had grown to 3 cm since March, proved on biopsy to be a metastasis."
  - "A nodule in the [liver], which had grown since March, proved in the end to be a metastasis."
- id: near-a-tumour
  role: nearby
  form: remote
  order: 90
  frames:
  - (<spread>|<cancer>) <any> <this>
  - <this> <any> (<spread>|<cancer>)
  matches:
  - "Carcinoma was found when a surgeon, as planned, removed the [spleen]."
  - "The [spleen] was removed, as planned, on the day that we found the carcinoma."
- id: lesion-somewhere
  role: lesion
  form: remote
  order: 95
  why: It makes a site one that a later diagnosis can point back to.
  frames: [(<lesion>|<tumour>) <any> (in|within|throughout) ... <this>]
  matches: ["Two nodules, 2 and 6 cm, had appeared in the [liver]."]
