# Words for a margin, and for what is found at one.
words:
- id: margin-names
  use: margin
  means: margin
  terms: [margin, margins,
    (resection|resected|excision|surgical|cut|peripheral|deep|lateral|tissue|inked|cauterized|cauterised) (edge|edges|end|ends),
    (resection|excision|incision) (line|lines|limit|limits), (line|lines) of (resection|excision), inked (surface|surfaces), staple line,
    (surgical|lateral|deep|proximal|distal|peripheral) (limit|limits), (surgical|resection|section) (border|borders),
    (ends|extremes|borders|edges) of (the|) resection, ink]
- {id: clear-borders, use: margin_with_result, means: negative, terms: [(border|borders) (is|are|was|were|) (free|healthy),
    (free|healthy) borders]}
- {id: margins-on-scans-too, use: margin, means: scanned, terms: [CRM]}
- id: other-margins
  use: margin
  why: These are the borders of a tumour or of a part of the body.
  terms: [(costal|anal|lid|eyelid|orbital|pushing|infiltrative|infiltrating|invasive|advancing) (margin|margins),
    (circumscribed|defined|irregular|spiculated|lobulated|smooth|indistinct) (margin|margins), tattoo ink,
    ink is (found|present|seen|applied|noted)]
- id: completely-excised
  use: margin_with_result
  means: negative
  terms: [(completely|fully|narrowly|adequately) (excised|resected), excision (is|appears|was|) complete]
- id: incompletely-excised
  use: margin_with_result
  means: positive
  terms: [incompletely (excised|resected), excision (is|appears|was|) incomplete, incomplete excision]
- id: margin-clear
  use: margin_result
  means: negative
  terms: [negative, neg, clear, free, uninvolved, univolved, unaffected, benign, unremarkable, clean, viable, normal, cleared,
    healthy, unharmed, respected,
    no (residual|evidence of|) (tumor|carcinoma|malignancy|cancer|neoplasm|neoplasia|invasive)]
- id: margin-involved
  use: margin_result
  means: positive
  terms: [positive, involved, involves, involving, involve, involvement, infiltrated, compromised, transected,
    affected, contacting, touches, touching, reached,
    (extends|extend|extending|extension) (focally|) (to|into), reach, reaches, reaching,
    (present|identified|seen|found|noted) (focally|) (at|in|on), (tumor|carcinoma|melanoma|is|lie|lies) (at|on), at (the|) ink,
    (show|shows|contain|contains) (residual|) (invasive|) (tumor|carcinoma|adenocarcinoma|melanoma)]
- id: margin-lookalikes
  use: margin_result
  means: nothing
  terms: [(extends|extend|extending|present|is) (to|at|) (within|less than|close|very close|a distance), is at least,
    (node|nodes) (positive|negative|involved), "(node|nodes) (is|are|,|) present (at|in)",
    (initially|originally) (positive|involved)]
- id: margin-in-situ
  use: margin_in_situ
  terms: [situ, dcis, lcis, cis, ais, mis, intraductal, dysplasia, dysplastic, intraepithelial, panin, pin, cin, vin,
    dvin, hsil, precursor, noninvasive, adenoma, nevus, naevus, barrett, metaplasia, keratosis, hyperplasia, ipmn]
- {id: margin-invasive, use: margin_invasive, terms: [invasive, infiltrating, malignancy]}
- {id: margin-excised-again, use: margin_again, terms: [additional, new, revised, final, re, reexcision, further, extra,
    second, shave]}
- {id: margin-places, use: margin_place, terms: [radial, circumferential, peripheral, mesenteric, closest, nearest, others]}
- {id: margin-clock, use: margin_clock, terms: [clock, oclock]}
- {id: margin-with, use: margin_with, terms: [with, including]}
- {id: margin-deep, use: margin_side, means: posterior, terms: [posterior, deep]}
- {id: margin-superficial, use: margin_side, means: anterior, terms: [anterior, superficial]}
- {id: margin-superior, use: margin_side, means: superior, terms: [superior, cranial]}
- {id: margin-inferior, use: margin_side, means: inferior, terms: [inferior, caudal]}
- {id: margin-medial, use: margin_side, means: medial, terms: [medial]}
- {id: margin-lateral, use: margin_side, means: lateral, terms: [lateral]}
- {id: margin-proximal, use: margin_side, means: proximal, terms: [proximal]}
- {id: margin-distal, use: margin_side, means: distal, terms: [distal]}
- {id: margin-final, use: margin_final, terms: [final, status, overall]}
- {id: margin-others, use: margin_others, terms: [other, remaining, rest, additional]}
- {id: margin-lengths, use: margin_length, terms: [length, front, span, linear, thick, over, under]}
- {id: margin-nearness, use: margin_near, terms: [near, close, proximity, within, adjacent, approaching, approaches]}
- {id: margin-exceptions, use: margin_except, terms: [except]}
- {id: margin-aims, use: margin_aim, terms: [goal, aim, obtain, achieve, ensure, chance, possibility]}
- {id: margin-sent-apart, use: margin_specimen, terms: [excision, biopsy, reexcision]}
- id: margin-superseded
  use: margin_superseded
  terms: [superseded, superceded, not (represent|constitute|considered|) (a|the|) true (surgical|resection|) (margin|margins)]
- {id: margin-reoperations, use: margin_reoperation, means: operation, terms: [mastectomy, reexcision, re excision,
    re resection, completion]}
- {id: margin-lesser-operations, use: margin_reoperation, terms: [(partial|segmental) mastectomy]}
