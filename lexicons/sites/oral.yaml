# Names of the lips, mouth and salivary glands.
sites:
- id: lip
  code: C00.9
  name: lip
  terms: [lip]
  procedures: [cheilectomy, vermilionectomy]
  matches: ["Carcinoma of the [lip]."]
  rejects: ["The anterior [lip] of the cervix is smooth."]
- id: lip:upper
  code: C00.0
  name: upper lip
  terms: [upper lip]
  matches: ["Carcinoma of the [upper lip]."]
- id: lip:lower
  code: C00.1
  name: lower lip
  terms: [lower lip]
  matches: ["Carcinoma of the [lower lip]."]
- id: lip:external
  code: C00.2
  name: external lip
  terms: [vermil(l|)ion (border|), external lip]
  matches: ["Carcinoma of the [vermillion border]."]
- id: lip:upper-mucosa
  code: C00.3
  name: mucosa of upper lip
  terms: [upper (lip|labial) mucosa, mucosa of (the|) upper lip]
  matches: ["Carcinoma of the [upper lip mucosa]."]
- id: lip:lower-mucosa
  code: C00.4
  name: mucosa of lower lip
  terms: [lower (lip|labial) mucosa, mucosa of (the|) lower lip]
  matches: ["Carcinoma of the [lower lip mucosa]."]
- id: lip:mucosa
  code: C00.5
  name: mucosa of lip
  terms: [(lip|labial) mucosa, inner lip]
  matches: ["Carcinoma of the [lip mucosa]."]
- id: lip:commissure
  code: C00.6
  name: commissure of lip
  terms: [(labial|oral|lip) commissure, (corner|angle) of (the|) mouth]
  matches: ["Carcinoma of the [labial commissure]."]
- id: lip:overlapping
  code: C00.8
  name: overlapping parts of lip
- id: tongue-base
  code: C01.9
  name: base of tongue
  terms: [(base|root) of (the|) tongue, tongue (base|root), posterior third of (the|) tongue, BOT,
    "tongue , (left|right|) base"]
  matches: ["Carcinoma of the [base of the tongue]."]
- id: tongue
  code: C02.9
  name: tongue
  terms: [tongue, lingual, hemitongue]
  procedures: [(hemi|)glossectomy]
  matches: ["Carcinoma of the [tongue]."]
  rejects: ["The [lingual] nerve was spared."]
- id: tongue:dorsal
  code: C02.0
  name: dorsal surface of tongue
  terms: [dorsal tongue, (dorsum|dorsal surface) of (the|) tongue]
  parts: [dorsum, dorsal]
  matches: ["Carcinoma of the [dorsal tongue]."]
- id: tongue:border
  code: C02.1
  name: border of tongue
  terms: [lateral (oral|) tongue, (lateral|) (border|edge) of (the|) tongue, tip of (the|) tongue,
    tongue (border|edge|tip)]
  parts: [lateral (border|edge)]
  matches: ["Carcinoma of the [lateral oral tongue]."]
- id: tongue:ventral
  code: C02.2
  name: ventral surface of tongue
  terms: [ventral tongue, (ventral surface|undersurface) of (the|) tongue, lingual frenulum]
  parts: [ventral]
  matches: ["Carcinoma of the [ventral tongue]."]
- id: tongue:anterior
  code: C02.3
  name: anterior two thirds of tongue
  terms: [(oral|mobile|anterior) tongue, anterior two thirds of (the|) tongue]
  matches: ["Carcinoma of the [oral tongue]."]
- id: tongue:lingual-tonsil
  code: C02.4
  name: lingual tonsil
  terms: [lingual tonsil]
  matches: ["Carcinoma of the [lingual tonsil]."]
- id: tongue:overlapping
  code: C02.8
  name: overlapping parts of tongue
- id: gum
  code: C03.9
  name: gum
  terms: [gum, gingiva, gingivae, gingival, alveolar (ridge|mucosa|crest), tooth socket]
  procedures: [gingivectomy]
  matches: ["Carcinoma of the [gum]."]
- id: gum:upper
  code: C03.0
  name: upper gum
  terms: [(upper|maxillary) (gum|gingiva|alveolus|alveolar ridge)]
  matches: ["Carcinoma of the [upper gum]."]
- id: gum:lower
  code: C03.1
  name: lower gum
  terms: [(lower|mandibular) (gum|gingiva|alveolus|alveolar ridge)]
  matches: ["Carcinoma of the [lower gum]."]
- id: floor-of-mouth
  code: C04.9
  name: floor of mouth
  terms: [floor of (the|) (mouth|oral cavity), (mouth|oral) floor, FOM]
  matches: ["Carcinoma of the [floor of the mouth]."]
- id: floor-of-mouth:anterior
  code: C04.0
  name: anterior floor of mouth
  terms: [anterior floor of (the|) mouth, anterior FOM]
  matches: ["Carcinoma of the [anterior floor of the mouth]."]
- id: floor-of-mouth:lateral
  code: C04.1
  name: lateral floor of mouth
  terms: [lateral floor of (the|) mouth, lateral FOM]
  matches: ["Carcinoma of the [lateral floor of the mouth]."]
- id: floor-of-mouth:overlapping
  code: C04.8
  name: overlapping parts of floor of mouth
- id: palate
  code: C05.9
  name: palate
  terms: [palate, palatal, roof of (the|) mouth]
  procedures: [palatectomy]
  matches: ["Carcinoma of the [palate]."]
- id: palate:hard
  code: C05.0
  name: hard palate
  terms: [hard palate]
  matches: ["Carcinoma of the [hard palate]."]
- id: palate:soft
  code: C05.1
  name: soft palate
  terms: [soft palate]
  matches: ["Carcinoma of the [soft palate]."]
- id: palate:uvula
  code: C05.2
  name: uvula
  terms: [uvula, uvular]
  matches: ["Carcinoma of the [uvula]."]
- id: palate:overlapping
  code: C05.8
  name: overlapping parts of palate
  terms: [hard and soft palate]
  matches: ["Carcinoma of the [hard and soft palate]."]
- id: mouth
  code: C06.9
  name: mouth
  terms: [mouth, oral (cavity|mucosa), intraoral, buccal cavity, minor salivary gland]
  matches: ["Carcinoma of the [mouth]."]
  rejects: ["Take one tablet by [mouth]."]
- id: mouth:oral
  code: C06.9
  name: mouth
  why: Alone, the word is mostly the route of a drug.
  terms: [oral]
  when: [leukoplakia, oscc]
  matches: ["[Oral] leukoplakia with a carcinoma."]
  rejects: ["She takes [oral] iron."]
- id: mouth:cheek
  code: C06.0
  name: buccal mucosa
  terms: [buccal (mucosa|), (cheek|jugal) mucosa, inner cheek]
  matches: ["Carcinoma of the [buccal mucosa]."]
- id: mouth:vestibule
  code: C06.1
  name: vestibule of mouth
  terms: [(buccal|labial|gingivobuccal) sulcus, (oral|buccal) vestibule]
  matches: ["Carcinoma of the [buccal sulcus]."]
- id: mouth:retromolar
  code: C06.2
  name: retromolar area
  terms: [retromolar (trigone|triangle|), retro molar (trigone|)]
  matches: ["Carcinoma of the [retromolar trigone]."]
- id: mouth:overlapping
  code: C06.8
  name: overlapping parts of mouth
- id: parotid
  code: C07.9
  name: parotid gland
  terms: [parotid (gland|), Stensen('s|) duct]
  procedures: [parotidectomy]
  matches: ["Carcinoma of the [parotid gland]."]
- id: salivary-gland
  code: C08.9
  name: salivary gland
  terms: [(major|) salivary gland]
  matches: ["Carcinoma of the [major salivary gland]."]
- id: submandibular-gland
  code: C08.0
  name: submandibular gland
  terms: [(submandibular|submaxillary) (salivary|) gland, Wharton('s|) duct]
  procedures: [submaxillectomy]
  matches: ["Carcinoma of the [submandibular salivary gland]."]
- id: sublingual-gland
  code: C08.1
  name: sublingual gland
  terms: [sublingual (salivary|) gland]
  matches: ["Carcinoma of the [sublingual salivary gland]."]
- id: salivary-gland:overlapping
  code: C08.8
  name: overlapping major salivary glands
