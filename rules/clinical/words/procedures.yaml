# How a specimen was taken, and how a melanoma's thickness is named.
words:
- id: biopsies
  use: procedure
  means: biopsy
  terms: [biopsy, biopsies, bx, core, cores, punch, shave, curettage, curettings, curetting, pipelle, trephine, FNA, FNAC,
    aspirate, aspiration, cytology, smear, brushing, brushings, washing, washings, lavage, thoracentesis, paracentesis,
    mammotome, wedge biopsy, cylinders, cytospin, cytospins, TBNA, trucut, (pleural|ascitic|pericardial) fluid]
- id: excisions
  use: procedure
  means: excision
  why: These remove the tumour, or a piece of an organ round it.
  terms: [excision, reexcision, (excisional|excision) (biopsy|bx), ellipse, lumpectomy, quadrantectomy, polypectomy,
    (partial|segmental) mastectomy, wedge, wedge resection, cone, cone biopsy, coni(z|s)ation, LEEP, LLETZ, Mohs, WLE,
    (transurethral|endoscopic|mucosal|transanal|local) resection, submucosal dissection, TURBT, TURB, TURP, TUR, EMR, ESD,
    (completely|incompletely|radically) excised, ampullectomy, cordectomy, metastasectomy, tumorectomy]
- id: resections
  use: procedure
  means: resection
  terms: [resection, amputation, exenteration, enucleation, explant, debulking, Whipple, TAH, TLH, BSO, RALP, RARP,
    duodenopancreatectomy, (gross|near|sub) total excision,
    (total mesorectal|abdominoperineal) excision, (axillary|neck|node) dissection, lymphadenectomy,
    (mast|lob|bilob|pneumon|segment|pleur|thym|nephr|nephroureter|ureter|cyst|prostat|cystoprostat|orchi|orchid|pen)ectomy,
    (col|hemicol|ileocol|proctocol|sigmoid|rectosigmoid|proctosigmoid|proct|append|appendic|enter|duoden)ectomy,
    (gastr|esophag|esophagogastr|hepat|hemihepat|section|cholecyst|pancreat|pancreaticoduoden|pancreatoduoden|splen)ectomy,
    (hyster|trachel|oophor|salping|salpingooophor|vulv|vagin|oment|adrenal|thyroid|hemithyroid|parathyroid)ectomy,
    (gloss|hemigloss|laryng|pharyng|laryngopharyng|pharyngolaryng|mandibul|hemimandibul|maxill|parotid|tonsill)ectomy]
- id: procedure-lookalikes
  use: procedure
  terms: [(margin|margins|line|lines|edge|edges|plane) of (the|) (resection|excision), per EMR,
    fibrovascular (core|cores), core (items|data|dataset), (ultrasonic|CUSA) aspirate, squash (smear|cytology)]
- id: procedure-not-now
  use: procedure_not_now
  why: A procedure after one of these is an earlier or a later one.
  terms: [prior, previous, previously, post, history, after, following, recommend, recommended, consider, suggest, advise,
    await, pending, before, deferred, earlier, original, subsequent, p, "on", if, planned, remote, ago, known]
- {id: procedure-labels, use: procedure_label, terms: [procedure, operation, specimen, specimens, material]}
- id: procedure-traces
  use: procedure_trace
  why: Before one of these, a procedure names a place or is only advised.
  terms: [margin, margins, site, sites, cavity, scar, bed, tract, changes, clip, line, lines, edge, recommended, advised,
    suggested, proven]
- id: procedure-sections
  use: procedure_section
  terms: [none, specimens, diagnosis, impression, synoptic, gross, microscopic, operation, findings]
- {id: breslow, use: breslow, terms: ["Breslow ('s|) (thickness|depth|)"]}
- id: thickness
  use: thickness
  why: In a report of a melanoma, these name its Breslow thickness too.
  terms: [thickness, thick, depth, depth of invasion]
- id: not-breslow
  use: not_breslow
  terms: [specimen, ellipse, excised, fragment, fragments, tissue, margin, margins, node, cortex, cortical, subcapsular,
    wall, ultrasound, basal, choroid, choroidal, sclera]
