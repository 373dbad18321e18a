# The frames that say what a size measures. docs/sizes.md explains them.
size_roles:
- id: staging-legend
  role: legend
  order: 10
  why: The limits that define a stage or a criterion are no finding.
  frames: [<this> (or|and) (less|more|smaller|greater|larger|under|over), <this> less in,
    (but not|but no|<size> but) <this>, "<this> (in greatest dimension|) (,|) but (not|<size>|less|no)",
    (not|no) <this> in greatest dimension,
    "<stage> (:|) <tumour> (size|) (is|) <this> (in greatest dimension|) (,|) (limited|confined|but|or|and)",
    (criteria|criterion|threshold|cutoff|cut off|defined as) <any> <this>,
    (growth|grows) (past|beyond|above|over) <this>,
    (if|unless) (<tumour>|<lesion>|<cancer>|it) (is|exceeds|measures|reaches|grows to) <this>]
  matches: ["pT1a: Tumor [4 cm] or less."]
- id: size-after-a-change
  role: tumour
  order: 19
  frames: ["(<tumour>|<cancer>|<lesion>) ... (to|measures|measuring|is|now|at|,) <this> from <size>"]
  matches: ["The mass has decreased to [22 mm] from 29 mm."]
- id: least-of-several
  role: other
  order: 19
  why: Of "nodules ranging from 5 to 18 mm", the largest counts.
  frames: [(range|ranges|ranged|ranging|vary|varies|varied|varying) (in size|in diameter|) (from|between) <this> (to|and)]
  matches: ["Nodules ranging from [5] to 18 mm."]
- id: change-of-size
  role: other
  order: 19
  frames: ["<this> (of|) (interval|) (growth|increase|decrease|reduction) (<end>|,|over|since|in|from)",
    (grown|grew|increased|decreased|enlarged|shrunk) by <this>]
  matches: ["The tumor has grown by [3 mm]."]
- id: denied-size
  role: other
  order: 19
  frames: [(not|rather than|instead of) <this>]
  matches: ["The tumor is 3.4 cm, not [5 cm]."]
- id: length-in-a-core
  role: other
  order: 19
  why: How much of a needle core is cancer says little of the tumour's size.
  frames: [(involving|involves|occupying) <this> (of|<end>), <this> of involvement,
    "(linear|core) (extent|length) <any> <this>", "(core|cores) (,|) (longest|largest|maximum) <any> <this>",
    "(total|maximum|longest) (<tumour>|<cancer>) length <any> <this>", "<this> of <size> (core|cores)"]
  matches: ["Adenocarcinoma involving [4 mm] of a 14 mm core."]
- id: tumour-bed
  role: other
  order: 19
  why: The scar that treatment left is larger than the tumour that remains in it.
  frames: ["bed (size|area|dimension|dimensions|) (:|,|measures|measuring|of|) <this>", <this> (fibrotic|fibrous|<tumour>) bed]
  matches: ["Tumor size: 2.3 cm (within a [3.1 cm] fibrotic bed)."]
- id: length-in-a-staging-template
  role: tumour
  order: 35
  frames: ["(craniocaudal|cranio caudal|longitudinal) (length|extent|extension) (:|=|of|is) <this>",
    (extends|extending|spans) (craniocaudally|longitudinally) (for|over|) <this>]
  matches: ["Rectal tumor. Craniocaudal length: [47 mm]"]
- id: along-an-axis
  role: tumour
  order: 19
  frames: ["(<tumour>|<cancer>|<lesion>) (measures|measuring|spans|is) <this> from (<axis>|side to side)"]
  matches: ["The tumor measures [3 cm] from superior to inferior."]
- id: said-of-tumours-in-general
  role: legend
  order: 10
  frames: [(usually|typically|commonly|often) <any> <this>,
    (median|mean|average) (<tumour>|<lesion>|) (size|diameter|of|was) <any> <this>,
    most (<cancer>|<tumour>|<site> <cancer>) <any> <this>]
  matches: ["These tumors are usually [2-3 cm] at diagnosis."]
- id: distance-to-margin
  why: A distance from a margin or a landmark is not the size of anything.
  role: margin
  order: 20
  frames:
  - <this> (away|distal|proximal|deep|superior|inferior|lateral|medial|anterior|posterior|) (from|above|below|beyond)
  - <this> (distal|proximal|deep|superior|inferior|lateral|medial|anterior|posterior|cranial|caudal|short|clear) (to|of)
  - <this> (distally|proximally|aborally|orally|cranially|caudally) (to|of|from)
  - <this> (to|of|form|within) ... <margin>
  - <this> to (nearest|closest|<site>)
  - <this> (away|apart|aborally|fn|cfn|<margin>)
  - (to within|closer than|as close as) <this>
  - within <this> (of|or|in|and|,|<end>)
  - (located|situated|lies|lying|lie|coming|comes|separated by) (at|within|) <this>
    (<end>|,|and|of|to|inferior|superior|medial|lateral)
  - (<lesion>|<tumour>|<cancer>|<site>|<procedure>|polyp|stricture) (,|) at <this>
  - "<margin> (:|,|of|by|at|=|) <this> (<end>|,|;|and|<margin>)"
  - <margin> <this> in
  - <margin> (is|was|measures|by) <this> (<end>|,|;|and)
  - "distance <any> (:|is|was) <this>"
  - "<margin> ... : <this>"
  - "<margin> <any> : (uninvolved|negative|clear|free) (,|by|) <this>"
  - "(height|level|location) (above|from) <any> : <this>"
  - (extending|extends|tumor|lesion|mass|stricture|<cancer>) from (<size> to|<size>|) <this>
  - from <this> to <size> from
  matches: ["Tumor lies [0.4 cm] from the deep margin.", "Colon, mass at [25 cm], biopsy."]
  rejects: ["A [2 cm] tumor, with clear margins.", "Near the proximal margin is a [30 mm] carcinoma."]
- id: prior-size
  role: prior
  order: 18
  frames:
  - "(previously|formerly|prior|previous|baseline|earlier|originally) (study|exam|scan|size|) (it|)
    (measured|measuring|was|:|) (up to|as|) <this>"
  - <this> <any> (has|have) (completely|) resolved
  - <this> <any> (is|are) no longer (seen|visible|identified|present)
  - "(was|measured) <this> <any> (now|currently)"
  - "<size> (,|;|and|) (was|from|down from|up from|versus|vs|compared to|compared with|against) <this>"
  - (increased|decreased|reduced|grown|grew|enlarged|shrunk|shrank|increase|decrease) (in size|) from <this>
  - "<this> (previously|before) (<end>|,|;|and|to)"
  - "<size> (,|) (it|) (was|measured|before|last year|as compared to|as compared with) (,|) <this>"
  - <size> (,|respectively|) <this> (last time|last year|on ct|on mri|by ultrasound|on ultrasound)
  - before (treatment|therapy) it (was|measured) <this>
  - (unchanged|stable) (from|compared to|compared with) <this>
  - (previous|prior) (measurement|measurements|size|diameter) of <this>
  - "(pre treatment|pretreatment|pre therapy|initially|vs|versus) (size|) (:|) <this>"
  - "(prior|previous) (length|diameter|measurement|size) (:|,|) <this>"
  - (gone|went|down|up|changed|fallen|fell|regressed|progressed|reduction|growth|enlargement) (in size|) from <this> to
  - (now|currently|today) <any> <size> (,|) (from|against) <this>
  - <size> (short axis|long axis|in short axis|) (,|;) (it|) (was|from) <this> (<end>|,|;|and|on|in|at)
  - <size> <this> (in|on) <month>
  - <this> (last year|last month|at baseline)
  - was <this> at (diagnosis|presentation) <any> <size>
  - <this> (on|in|at) (prior|previous|last|earlier|comparison)
  - <this> ... (ago|earlier)
  - <this> (before|prior to|pre) (treatment|therapy|chemotherapy|chemoradiation|radiotherapy|neoadjuvant)
  - <size> <any> (compared to|compared with|against|versus|down from|up from|having been|having measured) <this>
  - <size> <any> (was|measured|from) <this> (in|on|last|) ... <month>
  - (on|at) (<imaging> of|) (last|prior|previous|earlier) (<imaging>|<month>|study|exam) <any> (was|measured) <this>
  matches: ["The mass is 2 cm (previously [3 cm]).", "The mass is 3.8 cm ([2.6 cm] six months ago)."]
- id: start-of-a-change
  role: prior
  order: 21
  frames: [from <this> to <size>]
  matches: ["The node has passed from [19 mm] to 10 mm."]
- id: depth
  role: depth
  order: 20
  frames:
  - "(depth|thickness|thick|breslow) (of|is|measures|measuring|at|) (up to|) (:|=|,|) <this>
    (<end>|,|;|of|out|in|and|into)"
  - "(depth|thickness|breslow) ... : <this>"
  - "(depth|thickness) (of|=) (up to|) <this>"
  - "thickness of <site> <any> (:|is) <this>"
  - "(depth|thickness) of ... <extension> ... (:|) <this>"
  - <this> (in|) (maximum|maximal|greatest|average|) (depth|thickness|thick|deep)
  - <this> (into|out of|/ <size>|of myometrium|of myometrial)
  - <this> (of|) (stromal|myometrial|extramural|) (invasion|spread)
  - (invades|invading|invasion|infiltrates|penetrates) (to|of|is|up to|) <this> (<end>|of|,|where)
  - (invading|infiltrating|invades|infiltrates) <this> of <size>
  - "extramural (spread|extension|invasion) (:|of|by|is) <this>"
  - <size> (out of|of|/) (total|) <this>
  matches: ["Breslow thickness [2.3 mm].", "Carcinoma invades 3 mm out of [11 mm]."]
- id: in-aggregate
  role: specimen
  order: 25
  frames: ["<this> (,|) in (aggregate|toto|total)", (aggregate|aggregating|together|altogether) ... <this>,
    (core|cores) (of|measuring) <this>,
    "<this> of (chips|curettings|shavings|fragments)"]
  matches: ["Fragments, [3 x 2 cm] in aggregate."]
- id: organ-around-a-tumour
  role: specimen
  order: 25
  frames: ["<size> (,|) (in|within) <site> (of|measuring) <this>"]
  matches: ["A carcinoma, 3 cm, in a kidney of [11 x 6 cm]."]
- id: sum-of-sizes
  role: other
  order: 25
  frames: ["sum <any> <this>",
    "(combined|cumulative|summed|aggregate) (<tumour>|) (size|diameter|dimension) <any> <this>"]
  matches: ["Two tumors, with a combined diameter of [28 mm]."]
- id: slice-thickness
  role: other
  order: 25
  frames: ["<this> (axial|thin|) (slices|reconstructions|collimation)"]
  matches: ["A mass is seen on the [1 mm] slices."]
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
  frames: ["(size|dimension|diameter) of ... (<tumour>|) <spread> <any> <this>"]
  matches: ["Size of the largest metastasis: [4 mm]."]
- id: labelled-size
  role: tumour
  order: 35
  frames:
  - "(<tumour>|<invasive>) (size|dimension|dimensions|diameter) ... (:|;|,|=|) ... (:|;|) <this>"
  - "(size|dimension|diameter) of ... (<tumour>|<invasive>) ... (:|,|) ... (:|) <this>"
  - "(dimension|diameter) <invasive> (:|) <this>"
  - which <this> (is|was) ... (<cancer>|<tumour>)
  - "<tumour> size : ... <site> ... (<site>|) (:|,|) <this>"
  matches: ["Tumor size: [2.5 cm]"]
