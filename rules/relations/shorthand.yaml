# The frames for spread as clinic notes, forms and scans put it, without a whole sentence.
links:
- id: metastatic-by-its-letter
  role: spread
  form: preposition
  order: 24
  why: The "m" of such a name means metastatic, as stage IV does.
  frames:
  - (mbc|mcrc|mrcc|mcrpc|mhspc|mcspc|mnsclc|mtnbc|mpdac|muc) (to|:|involving|) <this>
  - (iv|iva|ivb|ivc|4) (<site>|) <cancer> to <this>
  matches: ["On FOLFIRI for mCRC ([liver]).", "Stage IV colon cancer to the [liver]."]
- id: metastasis-answered
  role: spread
  form: preposition
  order: 24
  frames:
  - "<spread> (:|) (yes|present|positive|identified) (,|:|) (site|sites|) (:|) <this>"
  - "<spread> of <this> (hcc|cms)"
  matches:
  - "Distant metastasis: Yes ([liver])"
  - "Secondary malignant neoplasm of [liver] (CMS/HCC)"
- id: spread-elsewhere-too
  role: spread
  form: preposition
  order: 26
  frames:
  - (<spread>|<travel>) ... to (<site>|<node>) but to <this>
  - <this> (,|and) <sign> <spread>
  - <spread> in (<site>|<node>) ... (<lesion>|<size>|) (,|) (<site>|<node>|) (,|) and in <this>
  matches:
  - "It has spread not only to the liver but also to [bone]."
  - "Pelvic [nodal] and L3 metastases."
  - "Metastases in the brain, the lung, and in both [adrenals]."
- id: judged-malignant
  role: involved
  form: compound
  order: 46
  frames:
  - <this> <any> (is|are|be|appear|appears|look|looks|considered|likely|probably) (<malignant>|involved) (<end>|,|;)
  matches: ["Three [nodes] have irregular borders and are considered to be malignant."]
- id: uptake-compared
  role: landmark
  form: preposition
  order: 22
  why: A lesion's uptake is measured against the liver's or the mediastinum's.
  frames: [(than|times that of|relative to|exceeds|exceeding) <this>, <this> (background|suvmean|blood pool)]
  matches:
  - "Uptake is four times that of [liver], consistent with a metastasis."
  - "The metastasis is as avid as the [liver] background."
- id: lesion-under-a-label
  role: lesion
  form: predicate
  order: 62
  frames: ["<this> : ... (<size>|) ... (<tumour>|<lesion>)"]
  matches: ["Right [kidney]: 5 cm enhancing mass."]
