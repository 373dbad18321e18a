concepts:
- id: invasive
  kind: invasive
  terms: [invasive, microinvasive, invasive (component|focus), microinvasion]
  matches: ["Size of [invasive component]: 2 cm"]
- id: specimen
  kind: specimen
  terms: [specimen, fragment, piece, portion, segment, aggregate, ellipse, fibroadipose tissue, adipose tissue, fatty tissue]
  matches: ["The [specimen] is 4 cm."]
- id: margin
  kind: margin
  terms: [margin, (resection|surgical|excision) (margin|line|edge), staple line, clearance]
  matches: ["The deep [margin] is clear."]
- id: by-imaging
  kind: imaging
  terms: [ct, mri, pet, tomography, magnetic resonance, ultrasound, ultrasonography, sonography, sonogram, mammogram,
    mammography, imaging, scan, radiograph, radiography, x ray, echocardiography, echocardiogram, scintigraphy]
  matches: ["[CT] showed a 3 cm mass."]
- id: by-pathology
  kind: pathology
  terms: [pathology, patholog(ic|ical|ically), histology, histolog(ic|ical|ically), histopatholog(y|ic|ical|ically),
    macroscopic(ally|), grossly, gross, resected, microscopic(ally|)]
  matches: ["[Pathology] showed a 3 cm carcinoma."]
- id: by-examination
  kind: examination
  terms: [(physical|clinical|rectal|pelvic|on) (examination|exam), palpable, palpated, palpation, endoscopy, colonoscopy,
    cystoscopy, bronchoscopy, gastroscopy]
  matches: ["A [palpable] 3 cm mass."]
- id: treated
  kind: treated
  terms: [(post|after|following|status post|s/p|received|completed) (neoadjuvant|neo adjuvant|chemotherapy|chemoradiation|chemoradiotherapy|radiotherapy),
    residual (invasive|viable), post (treatment|therapy), (tumor|treatment) (regression|response) (grade|score)]
  matches: ["[Residual invasive] carcinoma, 8 mm."]

size_roles:
- id: staging-legend
  role: legend
  order: 10
  frames: [<this> or (less|more|smaller|greater|larger), <this> but (not|<size>|less|no), but (not|no|) <this>,
    "<stage> (:|) <tumour> (size|) <this> (in greatest dimension|) (,|) (limited|confined|but|or)"]
  matches: ["pT1a: Tumor [4 cm] or less."]
- id: distance-to-margin
  why: A distance from the margin is not the size of anything.
  role: margin
  order: 20
  frames: [<this> (away|distal|proximal|deep|superior|inferior|lateral|medial|anterior|posterior|) (from|above|below|beyond),
    <this> (distal|proximal|deep|superior|inferior|lateral|medial|anterior|posterior) to, <this> (to|of) ... <margin>,
    <this> (away|apart), <this> <margin>, (within|distance|distance of|at) <this> (of|<end>), "<margin> (:|,|is|of|by|at|=|) <this>",
    "distance <any> (:|is) <this>", "<margin> ... : <this>"]
  matches: ["Tumor lies [0.4 cm] from the deep margin."]
  rejects: ["A [2 cm] tumor, with clear margins."]
- id: prior-size
  role: prior
  order: 20
  frames: ["(previously|formerly|prior|previous|baseline) (measured|measuring|was|:|) <this>", (was|from|versus|vs|compared to|compared with) <this> (previously|on prior|on previous|to <size>),
    "<size> (,|) (was|from|down from|up from|versus|vs|compared to|compared with) <this>", (increased|decreased|reduced|grown) (in size|) from <this>, <this> previously]
  matches: ["The mass is 2 cm (previously [3 cm])."]
- id: depth
  role: depth
  order: 20
  frames: ["(depth|thickness|thick|breslow|height) ... (:|) <this>", "(depth|thickness) of ... <extension> ... (:|) <this>",
    <this> (in|) (maximum|maximal|greatest|) (depth|thickness|thick|deep|height), <this> into]
  matches: ["Breslow thickness [2.3 mm]."]
- id: in-situ-extent
  role: in_situ
  order: 25
  frames: ["(situ|dcis|lcis) ... (:|,|) ... <this>"]
  matches: ["Ductal carcinoma in situ spanning [4.5 cm]."]
- id: in-aggregate
  role: specimen
  order: 25
  frames: [<this> in (aggregate|toto|total), (aggregate|aggregating|together) ... <this>]
  matches: ["Fragments, [3 x 2 cm] in aggregate."]
- id: deposit
  role: deposit
  order: 30
  frames: ["<spread> (<cancer>|<tumour>|<lesion>|) (,|:|) ... <this>", <this> ... <spread>, "<spread> (<cancer>|) in ... (<node>|<site>) (,|) ... <this>"]
  matches: ["The largest metastasis measures [4 mm]."]
- id: labelled-size
  role: tumour
  order: 35
  frames: ["(<tumour>|<cancer>|<invasive>|<lesion>) (size|dimension|dimensions|diameter) ... (:|;|,|) ... (:|;|) <this>",
    "(size|dimension|diameter) of ... (<tumour>|<cancer>|<invasive>|<lesion>) ... (:|,|) ... (:|) <this>",
    "(dimension|diameter) <invasive> (:|) <this>"]
  matches: ["Tumor size: [2.5 cm]"]
- id: node-size
  role: node
  order: 40
  frames: [<this> ... <node>, "<node> (,|:|) ... ... <this>"]
  matches: ["A [1.2 cm] lymph node."]
- id: not-the-tumour
  role: other
  order: 45
  frames: [<this> ... (<benign>|cyst|cysts|incision|thrombus|cavity|scar|stone|calculus|defect|trocar|port),
    "(<benign>|cyst|cysts|incision|thrombus|cavity|scar|stone|calculus|defect) (,|) ... <this>"]
  matches: ["A [2 cm] simple cyst."]
- id: size-then-tumour
  role: tumour
  order: 50
  frames: ["<this> (,|) ... (,|) ... (<site>|) (<invasive>|) (<cancer>|<tumour>|<lesion>|<origin>)"]
  matches: ["A [3 cm] firm, white mass."]
- id: tumour-then-size
  role: tumour
  order: 55
  frames: ["(<cancer>|<tumour>|<lesion>|<origin>) (,|:|) ... (,|:|) ... <this>"]
  matches: ["Adenocarcinoma, [3.2 cm]."]
- id: specimen-size
  role: specimen
  order: 60
  frames: [<this> ... <specimen>, "<specimen> (of|) ... (<site>|) (,|:|) ... <this>", "(consists of|weighing|weighs|g|gm|grams|received) ... (,|) ... <this>"]
  matches: ["The specimen measures [9 x 5 cm]."]
- id: tumour-in-a-site
  role: tumour
  order: 65
  frames: ["(<cancer>|<tumour>|<lesion>) <any> <this>"]
  matches: ["A mass in the upper lobe of the lung measures [3 cm]."]
- id: organ-size
  role: specimen
  order: 70
  frames: [<this> ... <site>, "<site> (,|:|) ... <this>", <this> (in length|long)]
  matches: ["The kidney measures [11 x 6 cm]."]
- id: greatest-dimension
  role: tumour
  order: 75
  frames: ["(greatest|maximum|maximal|largest|large) (dimension|diameter) (is|of|:|;|) <this>", "<start> size (:|) <this>"]
  matches: ["Greatest diameter is [3.8 cm]."]
