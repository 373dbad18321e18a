# The frames that say what a size measures. docs/sizes.md explains them.
size_roles:
- id: staging-legend
  role: legend
  order: 10
  why: The limits that define a stage or a criterion are no finding.
  frames:
  - <this> (or|and) (less|more|smaller|greater|larger|under|over)
  - (but not|but no|<size> but) <this>
  - <this> (in greatest dimension|) (,|) but (not|<size>|less|no)
  - <stage> (:|) <tumour> (size|) (is|) <this> (in greatest dimension|) (,|) (limited|confined|but|or|and)
  - (criteria|criterion|threshold|cutoff|cut off|defined as) <any> <this>
  - (growth|grows) (past|beyond|above|over) <this>
  - (if|unless) (<tumour>|<lesion>|<cancer>|it) (is|exceeds|measures|reaches|grows to) <this>
  matches:
  - "pT1a: Tumor [4 cm] or less."
  - "Tumor more than 2 cm but not [more than 5 cm]."
  - "Tumor [more than 2 cm] but not more than 5 cm."
  - "pT1a: Tumor [4 cm], limited to the kidney."
  - "The threshold for surgery is a nodule of [3 cm]."
  - "Operate if the tumor exceeds [4 cm]."
  - "Operate on growth beyond [4 cm]."
- id: size-after-a-change
  role: tumour
  order: 19
  frames: ["(<tumour>|<cancer>|<lesion>) ... (to|measures|measuring|is|now|at|,) <this> from <size>"]
  matches: ["The mass has decreased to [22 mm] from 29 mm."]
- id: answer-to-a-label
  role: tumour
  order: 19
  why: What follows the answer may be the next label, where a line end was lost.
  frames: ["<tumour> size : (greatest|maximum|largest) (dimension|diameter) (is|:|) <this>"]
  matches: ["Tumor size: Largest diameter is [6 cm] Invasion of fat: none"]
- id: counted-tumours
  role: tumour
  order: 19
  frames:
  - (two|three) \( <this> and <size> \) ... <cancer>
  - (two|three) \( <size> and <this> \) ... <cancer>
  matches: ["Liver with two ([3] and 1 cm) carcinomas.", "Liver with two (3 and [1 cm]) carcinomas."]
- id: measured-at
  role: tumour
  order: 19
  frames: [(measured|measures|sized|estimated) (<tumour>|<cancer>|<lesion>|<origin>|it) at <this>]
  matches: ["MRI measured the tumor at [5.4 cm]."]
- id: least-of-several
  role: other
  order: 19
  why: Of "nodules ranging from 5 to 18 mm", the largest counts.
  frames:
  - (range|ranges|ranged|ranging|vary|varies|varied|varying) (in size|in diameter|) (from|between) <this> (to|and)
  matches: ["Nodules ranging from [5] to 18 mm."]
- id: change-of-size
  role: other
  order: 19
  frames:
  - <this> (of|) (interval|) (growth|increase|decrease|reduction) (<end>|,|over|since|in|from)
  - (grown|grew|increased|decreased|enlarged|shrunk) by <this>
  - (forward|forwards|backward|backwards|displaced|shifted|deviated|moved) by <this> (<end>|,|and|to)
  matches:
  - "Beside the mass, the falx is displaced by [3 mm]."
  - "The tumor has grown by [3 mm]."
  - "The tumor shows [3 mm] of growth."
- id: denied-size
  role: other
  order: 19
  frames: [(not|rather than|instead of) <this>]
  matches: ["The tumor is 3.4 cm, not [5 cm]."]
- id: length-in-a-core
  role: other
  order: 19
  why: How much of a needle core is cancer says little of the tumour's size.
  frames:
  - (involving|involves|occupying) <this> (of|<end>)
  - <this> of involvement
  - (linear|core) (extent|length) <any> <this>
  - (core|cores) (,|) (longest|largest|maximum) <any> <this>
  - (total|maximum|longest) (<tumour>|<cancer>) length <any> <this>
  - <this> of <size> (core|cores)
  matches:
  - "Adenocarcinoma involving [4 mm] of a 14 mm core."
  - "Adenocarcinoma, with [2 mm] of involvement."
  - "Linear extent of carcinoma: [6 mm]"
  - "Carcinoma in two cores, longest focus [7 mm]."
  - "Total tumor length: [9 mm]"
  - "Carcinoma in [4 mm] of a 14 mm core."
- id: tumour-bed
  role: other
  order: 19
  why: The scar that treatment left is larger than the tumour that remains in it.
  frames:
  - bed (size|area|dimension|dimensions|) (:|,|measures|measuring|of|) <this>
  - <this> (fibrotic|fibrous|<tumour>) bed
  matches:
  - "Tumor size: 2.3 cm (within a [3.1 cm] fibrotic bed)."
  - "The tumor bed measures [4 cm]."
- id: length-in-a-staging-template
  role: tumour
  order: 35
  frames:
  - (craniocaudal|cranio caudal|longitudinal) (length|extent|extension) (:|=|of|is) <this>
  - (extends|extending|spans) (craniocaudally|longitudinally) (for|over|) <this>
  matches:
  - "Rectal tumor. Craniocaudal length: [47 mm]"
  - "The tumor extends craniocaudally for [47 mm]."
- id: along-an-axis
  role: tumour
  order: 19
  frames:
  - (<tumour>|<cancer>|<lesion>) (measures|measuring|spans|is) <this> from (<axis>|side to side)
  - (<tumour>|<cancer>|<lesion>) (spans|spanned|spanning) ... <this> from (<axis>|side to side)
  matches:
  - "The tumor measures [3 cm] from superior to inferior."
  - "The carcinoma spans a distance of [3 cm] from medial to lateral."
- id: said-of-tumours-in-general
  role: legend
  order: 10
  frames:
  - (usually|typically|commonly|often) <any> <this>
  - (median|mean|average) (<tumour>|<lesion>|) (size|diameter|of|was) <any> <this>
  - most (<cancer>|<tumour>|<site> <cancer>) <any> <this>
  matches:
  - "These tumors are usually [2-3 cm] at diagnosis."
  - "The median tumor size was [3 cm]."
  - "Most carcinomas of this type are [under 2 cm]."
- id: distance-to-margin
  why: A distance from a margin or a landmark is not the size of anything.
  role: margin
  order: 20
  frames:
  - <this> (away|distal|proximal|deep|superior|inferior|lateral|medial|anterior|posterior|) (from|above|below|beyond)
  - <this> (beneath|underneath|under) ... (serosa|capsule|pleura|ink|<margin>)
  - <this> (distal|proximal|deep|superior|inferior|lateral|medial|anterior|posterior|cranial|caudal|short|clear) (to|of)
  - <this> in front of
  - <this> (to|of|form|within) ... <margin>
  - <this> to (nearest|closest|<site>)
  - <this> (away|apart|higher|aborally|fn|cfn|<margin>)
  - (to within|closer than|as close as) <this>
  - within <this> (of|or|in|and|,|<end>)
  - (located|situated|lies|lying|lie|coming|comes|separated by) (at|within|) <this>
    (<end>|,|and|of|to|inferior|superior|medial|lateral)
  - (<lesion>|<tumour>|<cancer>|<site>|<procedure>|polyp|stricture) (,|) at <this>
  - <margin> (:|,|of|by|at|=|) <this> (<end>|,|;|and|<margin>)
  - distance <any> (:|is|was) <this>
  - "<margin> ... : <this>"
  - "<margin> <any> : (uninvolved|negative|clear|free) (,|by|) <this>"
  - "(height|level|location) (above|from) <any> : <this>"
  - (extending|extends|tumor|lesion|mass|stricture|<cancer>) from (<size> to|<size>|) <this>
  - from <this> to <size> from
  matches:
  - "Tumor lies [0.4 cm] from the deep margin."
  - "The mass is [3 cm] distal to the pylorus."
  - "The tumor reaches [1 mm] beneath the serosa."
  - "The tumor comes [0.2 cm] to the inked margin."
  - "The mass comes [1.5 cm] to the closest surface."
  - "The two tumors are [2 cm] apart."
  - "The tumor comes as close as [1 mm]."
  - "The tumor is within [1 mm] of the capsule."
  - "The tumor is located at [12 cm]."
  - "Colon, mass at [25 cm], biopsy."
  - "Deep margin: [4 mm]"
  - "The tumor is [2 cm] in front of the sacrum."
  - "The distance between the tumors is [2 cm]."
  - "Closest margin to the ink: [2 mm] inferior"
  - "Height above the anal verge: [8 cm]"
  - "A tumor extending from [30 cm]."
  - "The tumor runs from [30 cm] to 35 cm from the incisors."
  - "Deep margin: negative, [4 mm]"
  rejects: ["A [2 cm] tumor, with clear margins.", "Near the proximal margin is a [30 mm] carcinoma."]
- id: size-before-an-earlier-one
  role: tumour
  order: 17
  frames: ["(length|size|diameter) (:|) <this> (pre treatment|pretreatment|before treatment) <size>"]
  matches: ["Rectal tumor. Length: [19 mm] (pre-treatment 44 mm)"]
- id: prior-size
  role: prior
  order: 18
  frames:
  - (previously|formerly|prior|previous|baseline|earlier|originally) (study|exam|scan|size|) (it|)
    (measured|measuring|was|:|) (up to|as|) <this>
  - <this> <any> (has|have) (completely|) resolved
  - <size> (,|;|and|) (was|were|from|down from|up from|versus|vs|compared to|compared with|against) <this>
  - (increased|decreased|reduced|grown|grew|enlarged|shrunk|shrank|increase|decrease) (in size|) from <this>
  - <this> (previously|before|formerly|initially) (<end>|,|;|and|to)
  - <size> (,|) (it|) (was|measured|before|last year|as compared to|as compared with) (,|) <this>
  - <size> <any> <this> last time
  - <size> (,|respectively|) <this> (last year|on ct|on mri|by ultrasound|on ultrasound)
  - before (treatment|therapy) it (was|measured) <this>
  - (unchanged|stable) (from|compared to|compared with) <this>
  - (previous|prior) (measurement|measurements|size|diameter) of <this>
  - (pre treatment|pretreatment|pre therapy|initially|vs|versus) (size|) (:|) <this>
  - (prior|previous) (length|diameter|measurement|size) (:|,|) <this>
  - (gone|went|down|up|changed|fallen|fell|regressed|progressed|reduction|growth|enlargement) (in size|) from <this> to
  - <size> (short axis|long axis|in short axis|) (,|;) (it|) (was|from) <this> (<end>|,|;|and|on|in|at)
  - <size> <this> (in|on) <month>
  - <size> <any> (instead of|as against|as opposed to|earlier|previously at) <this>
  - <this> (on|in|at) (prior|previous|last|earlier|comparison)
  - <this> ... (ago|earlier)
  - <this> (before|prior to|pre) (treatment|therapy|chemotherapy|chemoradiation|radiotherapy|neoadjuvant)
  - <size> <any> (compared to|compared with|against|versus|down from|up from|having been|having measured) <this>
  - <size> <any> (was|measured|from) <this> (in|on|last|) ... <month>
  - (had|had then|had previously) (been|measured) <this>
  - (earlier|previous|prior|last) (examination|study|exam|scan|<imaging>) (,|) it (was|measured) <this>
  - (ago|ago on which) (,|) it (was|measured) <this>
  - (on|at) (<imaging> of|) (last|prior|previous|earlier) (<imaging>|<month>|study|exam) <any> (was|measured) <this>
  matches:
  - "The mass is 2 cm (previously [3 cm])."
  - "The [8 mm] nodule has resolved."
  - "The mass is 2 cm, down from [3 cm]."
  - "The mass has grown from [2 cm]."
  - "The nodule is unchanged ([7 mm] previously)."
  - "The mass measured [3 cm] on the prior study."
  - "The mass is 3.8 cm ([2.6 cm] six months ago)."
  - "The mass was [5 cm] before chemotherapy."
  - "The mass is 2 cm today, compared with [3 cm]."
  - "The mass is 2 cm across, and it measured [3 cm] in March."
  - "On the previous scan the mass was [3 cm]."
  - "The nodule is unchanged from [8 mm]."
  - "The mass is smaller than its previous measurement of [3 cm]."
  - "Pretreatment size: [5 cm]"
  - "The mass, which had been [3 cm], is smaller."
  - "The mass is smaller; in an earlier examination it was [3 cm]."
  - "The mass is larger. Five months ago it measured [3 cm]."
  - "Prior length: [5 cm]"
  - "The mass has gone from [3 cm] to 2 cm."
  - "The node is 8 mm short axis, was [15 mm]."
  - "The mass is 2 cm ([3 cm] in March)."
  - "The mass is 2 cm, as compared to [3 cm]."
  - "The mass is 2 cm ([3 cm] last time)."
  - "Before treatment it was [5 cm]."
  - "The mass is 2 cm ([3 cm] last year)."
  - "The mass is 2 cm instead of [3 cm]."
- id: start-of-a-change
  role: prior
  order: 21
  frames: [from <this> to <size>]
  matches: ["The node has passed from [19 mm] to 10 mm."]
- id: depth
  role: depth
  order: 20
  frames:
  - (depth|thickness|thick|breslow) (of|is|measures|measuring|at|) (up to|) (:|=|,|) <this>
    (<end>|,|;|of|out|in|and|into)
  - (depth|thickness) (of|=) (up to|) <this>
  - thickness of <site> <any> (:|is) <this>
  - <this> (in|) (maximum|maximal|greatest|average|) (depth|thickness|thick|deep)
  - <this> (into|out of|/ <size>|of myometrium|of myometrial)
  - <this> (of|) (stromal|myometrial|extramural|) (invasion|spread)
  - (invades|invading|invasion|infiltrates|penetrates) (to|of|is|up to|) (around|) <this> (<end>|of|,|where|with)
  - (invading|infiltrating|invades|infiltrates) <this> of <size>
  - extramural (spread|extension|invasion) (:|of|by|is) <this>
  - <size> (out of|of|/) (total|) <this>
  matches:
  - "Breslow thickness [2.3 mm]."
  - "Carcinoma invades to a depth of [4 mm] beneath the surface."
  - "The thickness of the myometrium at this point is [15 mm]."
  - "The melanoma is [2 mm] thick."
  - "Carcinoma extends [3 mm] into the wall."
  - "There is [3 mm] of stromal invasion."
  - "The carcinoma invades to [4 mm]."
  - "Carcinoma invades 3 mm out of [11 mm]."
  - "Carcinoma infiltrating [3 mm] of a 12 mm wall."
  - "Extramural spread: [4 mm]"
- id: in-aggregate
  role: specimen
  order: 25
  frames:
  - <this> (,|) in (aggregate|toto|total)
  - (aggregate|aggregating|together|altogether) ... <this>
  - (core|cores) (of|measuring) <this>
  - <this> of (chips|curettings|shavings|fragments)
  matches:
  - "Fragments, [3 x 2 cm] in aggregate."
  - "Fragments aggregating to [3 cm]."
  - "Carcinoma in a core of [14 mm]."
  - "Carcinoma in [3 cm] of curettings."
- id: organ-around-a-tumour
  role: specimen
  order: 25
  frames: ["<size> (,|) (in|within) <site> (of|measuring) <this>"]
  matches: ["A carcinoma, 3 cm, in a kidney of [11 x 6 cm]."]
- id: sum-of-sizes
  role: other
  order: 25
  frames: [(combined|cumulative|summed|aggregate) (<tumour>|) (size|diameter|dimension) <any> <this>]
  matches: ["Two tumors, with a combined diameter of [28 mm]."]
- id: width-of-ulceration
  role: other
  order: 25
  frames: ["ulceration : (present|yes) (,|) (width|extent|) (:|) <this>"]
  matches: ["Ulceration: present, [5 mm] wide"]
- id: slice-thickness
  role: other
  order: 25
  frames: [<this> (axial|thin|) (slices|reconstructions|collimation)]
  matches: ["A mass is seen on the [1 mm] slices."]
- id: scan-protocol
  role: other
  order: 25
  frames: ["<start> (protocol|technique) : <any> <this>"]
  matches: ["Protocol: Portal venous phase, [2.5 mm]."]
- id: solid-part
  role: other
  order: 25
  why: A part-solid nodule is one lesion, of its whole size.
  frames:
  - <size> <any> <this> (is|) solid (component|center|centre|part|portion|<end>)
  - <size> (overall|) (,|) with (a|an) <this> solid (component|center|centre|part|portion|core)
  matches: ["A 14 mm nodule with a [5 mm] solid center.", "A nodule of 14 mm overall, with a [5 mm] solid core."]
- id: in-the-earlier-study
  role: prior
  order: 18
  frames: [<this> (in|on) anterior (study|exam|examination|control)]
  matches: ["The lesion measures 38 mm ([43 mm] in the anterior study)."]
- id: abbreviated-prior
  role: prior
  order: 18
  frames: [prev <this>]
  matches: ["The nodule is 1.0 cm (prev. [0.9 cm])."]
- id: microscope-field
  role: other
  order: 25
  frames: ["(field|fields|hpf) (,|) ... (:|=|) <this>"]
  matches: ["Carcinoma with 12 mitoses per 10 HPF (field diameter [0.55 mm])."]
- id: in-situ-extent
  role: in_situ
  order: 25
  frames: ["(size|extent) of (dcis|in situ) ... (:|,|) <this>"]
  matches: ["Extent of in situ component: [4.5 cm]."]
- id: deposit
  role: deposit
  order: 30
  frames: [(size|dimension|diameter) of ... (<tumour>|) <spread> <any> <this>]
  matches: ["Size of the largest metastasis: [4 mm]."]
- id: labelled-size
  role: tumour
  order: 35
  frames:
  - (<tumour>|<invasive>) (size|dimension|dimensions|diameter) ... (:|;|,|=|) ... (:|;|) <this>
  - (size|dimension|diameter) of ... (<tumour>|<invasive>) ... (:|,|) ... (:|) <this>
  - which <this> (is|was) ... (<cancer>|<tumour>)
  - "<tumour> size : ... <site> ... (<site>|) (:|,|) <this>"
  matches:
  - "Tumor size: [2.5 cm]"
  - "Size of the invasive component: [12 mm]"
  - "A 4 cm lesion, of which [12 mm] is invasive carcinoma."
  - "Tumor size: upper part of the kidney, [4 cm]"
