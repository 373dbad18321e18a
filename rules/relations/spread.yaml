# The frames that tie a site to spread or to direct extension, or rule that out. docs/spread.md explains them.
links:
- id: spreads-onward
  role: tumour
  form: source
  order: 10
  frames:
  - (<cancer>|<tumour>) (of|in) <this> (metastatic|metastasized|metastasised|metastasizing|metastasising|<travel>)
    (to|in|into)
  - <this> (<tumour>|<lesion>|) (metastatic|metastasized|metastasised|metastasizing|metastasising|<travel>) to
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
  - <spread> (<sign>|) <this> (<lesion>|<tumour>|involvement|<extension>)
  - <spread> <this> <cancer> (from|originating|secondary)
  - secondary <this> (<lesion>|<tumour>|involvement|<cancer> from)
  - <this> (only|predominant|dominant|limited|confined) (<spread>|disease)
  - seeded <this>
  - m 1 (a|b|c|) (disease|) <this> (<end>|,)
  matches: ["Multiple [liver] metastases.", "Metastatic [bone] disease."]
- id: named-cancer
  role: tumour
  form: modifier
  order: 21
  frames: [metastatic <this> (<invasive>|<cancer_trait>|cell|ductal|mucinous|clear cell|serous|papillary|high grade)
    <cancer>]
  matches: ["Metastatic [colonic] poorly differentiated adenocarcinoma."]
- id: landmark
  role: landmark
  form: preposition
  order: 22
  frames:
  - (adjacent to|near|close to|next to|behind|beneath|below|above|anterior to|posterior to|attached to) <this>
  - (compressing|displacing|compression of|displacement of|obstructing|obstruction of|surrounding|around) <this>
  - <this> (<margin>|compression|obstruction|symptoms|surgeon|surgery|dysfunction|toxicity)
  matches: ["The metastasis is displacing the [kidney]."]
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
  - <spread> of ... <this> (<end>|,|and|is|was|were|are|from|with|by|<size>|<stage>)
  - <spread> (site|sites|) (:|include|includes|including|included) <this>
  - <spread> ... (<cancer>|<tumour>|) (,|) (with|without) ... <extension> (,|) in ... (<count>|) ... <this>
  - "distant (site|sites) (involved|) : <this>"
  - <travel> ... (to|throughout) ... <this>
  - <spread> (along|over|across|on both sides of) <this>
  - "sites of (active|known|) (disease|involvement) (:|are|is|were|include|includes|included) <this>"
  - <this> (<lesion>|<tumour>) (is|are|was|were) secondary to ... (<site>|) <cancer>
  - <cancer> of (<site> <origin>|primary|origin) (in|within|involving) <this>
  - (<spread>|<travel>) in form of <this>
  matches: ["Metastatic carcinoma in the [liver].", "It has spread to the [lungs]."]
- id: coded-metastasis
  role: spread
  form: preposition
  order: 9
  why: In ICD's wording the organ after "of" is where the cancer has gone.
  frames:
  - secondary (and unspecified|) (neoplasm|malignancy|cancer|carcinoma|adenocarcinoma|tumor|tumors) (of|in) ... <this>
  matches: ["Secondary malignant neoplasm of [liver]", "Secondary adenocarcinoma of [bone]"]
- id: metastasis-then-site
  role: spread
  form: trailing
  order: 27
  frames: [<spread> (site|sites|) <this>]
  matches: ["Two metastatic [lymph nodes] are seen.", "pM1 ([liver])"]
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
  frames: ["<spread> ... (<cancer>|<tumour>|) (,|) ... <extension> ... <this>", "<this> ... <extension> (by|with) ...
    (<spread>|<cancer>|<tumour>)"]
  matches: ["Metastatic carcinoma infiltrating the [myometrium]."]
- id: extension-into
  role: extension
  form: preposition
  order: 35
  frames: ["<extension> ... <this>", <this> <extension>, "<extension> <any> (to involve|and involves|and involving) ...
    <this>"]
  matches: ["Tumor invades the [pancreas]."]
- id: site-with-metastasis
  role: spread
  form: predicate
  order: 40
  frames:
  - <this> (<count>|) ... (<lesion>|<tumour>|) (<count>|) (,|:|) ... (<size>|) (,|) ... ... (<size>|) (,|) <spread>
  - "<this> <any> : ... <spread>"
  - <this> ... (<lesion>|) (,|) ... (consistent with|compatible with|in keeping with|suspicious for|likely|represent)
    ... <travel>
  matches: ["The [adrenal] nodule is likely metastatic."]
- id: site-involvement
  role: involved
  form: compound
  order: 29
  frames:
  - <this> (is|are|was|were) <malignant>
  - <this> ... (<replaced>|replaced) (by|with) ... (<cancer>|<tumour>)
  - <this> (<procedure>|) (is|are|was|were|) (positive|involved) (<end>|;)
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
  - (<count>|<site>|<node>) (<lesion>|) and <this> (<lesion>|) (were|are) (positive|involved) (for|by|<end>)
  - (<cancer>|disease) (which|that|) (is|was) (now|also|) in <this>
  - <procedure> (of|from) <this> (<lesion>|) (is|was|were) positive
  - <this> (<lesion>|) (,|) (positive|<malignant>) (on|at|by) (<procedure>|<pathology>|cytology)
  - (extranodal|extracapsular) <extension> (in|of|from) ... <this>
  matches: ["Gastric cancer with [hepatic] recurrence."]
- id: site-disease
  role: involved
  form: vague
  order: 44
  frames: [<this> disease,
    "disease (in|within|throughout) <this>"]
  matches: ["Ovarian cancer with [peritoneal] disease."]
- id: involved-site
  role: involved
  form: preposition
  order: 45
  frames:
  - <involved> ... (<count>|) ... <this>
  - <this> (<count>|) (:|,|) ... <involved> (by|with|for) ... (<cancer>|<tumour>|<spread>)
  - <this> (<count>|) (:|) ... <involved>
  matches: ["The [omentum] is involved by carcinoma."]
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
  matches: ["A [liver] lesion, which had grown to 3 cm since March, proved on biopsy to be a metastasis."]
- id: near-a-tumour
  role: nearby
  form: remote
  order: 90
  frames: [(<spread>|<cancer>) <any> <this>, <this> <any> (<spread>|<cancer>)]
  matches: ["Carcinoma was found when a surgeon, as planned, removed the [spleen]."]
- id: lesion-somewhere
  role: lesion
  form: remote
  order: 95
  why: It makes a site one that a later diagnosis can point back to.
  frames: [(<lesion>|<tumour>) <any> (in|within|throughout) ... <this>]
  matches: ["Two nodules, 2 and 6 cm, had appeared in the [liver]."]
