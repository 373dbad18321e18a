# Whether a report is about a cancer at all.
concepts:
- id: harmless-diagnosis
  kind: harmless
  terms: [benign, reactive, unremarkable, within normal limits, hyperplasia, hyperplastic, metaplasia, granuloma,
    granulomatous, xanthogranulomatous, inflammation, inflammatory, infection, infectious, abscess, tuberculosis,
    tuberculous, tuberculoma, sarcoidosis, fibrosis, endometriosis, adenomyosis, fibrocystic, fat necrosis, infarct,
    pneumonia, pseudotumor, pseudocyst, keratosis, dermatitis, gastritis, colitis, cholecystitis, appendicitis,
    diverticulitis, pancreatitis, hepatitis, thyroiditis, cystitis, prostatitis, mastitis, lymphadenitis, pyelonephritis,
    osteomyelitis, arteritis, vasculitis, esophagitis, duodenitis, sialadenitis, cervicitis, goiter, goitre, fungal,
    organisms, reassured, reassuring, hematoma, prolapse, fibrous dysplasia, igg 4]
  matches: ["Necrotizing [granulomas]."]
- id: cancer-care
  kind: cancer_care
  terms: [chemotherapy, chemo, chemoradiation, chemoradiotherapy, radiotherapy, radiation therapy, brachytherapy, adjuvant,
    palliative, immunotherapy, oncologist, restaging, remission, hospice, cisplatin, carboplatin, paclitaxel, docetaxel,
    gemcitabine, oxaliplatin, folfox, capecitabine, doxorubicin, etoposide, rituximab, pembrolizumab, nivolumab,
    tamoxifen, letrozole, anastrozole, trastuzumab, imatinib, sunitinib, sorafenib, androgen deprivation]
  matches: ["She had [chemotherapy]."]
- id: cancer-trait
  kind: cancer_trait
  terms: [(well|moderately|poorly) differentiated, undifferentiated, gleason, nottingham, fuhrman, breslow, figo,
    who grade, angioinvasion, tnm, ajcc, stage (i|ii|iii|iv|ia|ib|iia|iib|iiia|iiib|iiic)]
  matches: ["[Poorly differentiated] carcinoma."]
- id: overturned
  kind: overturned
  terms: [(initially|originally|at first|preoperatively|clinically) (thought|suspected|diagnosed|considered|felt|managed|treated),
    misdiagnosed, mimicked, in error, turned out, re evaluation, revised]
  matches: ["It was [initially thought] to be a cancer."]

cues:
- id: only-a-likeness
  effect: hypothetical
  reach: 10
  terms: [resemble(s|d|), mimicked, simulate(s|d|), reminiscent of, (confused|confusion) with, (distinguish|distinguished|distinction|differentiate|differentiated|separate|separates) (it |this |them |)from,
    unlike, in contrast to, as opposed to, (expected|occur|occurs|common|described|reported|typically seen|also seen|be seen|be found) in,
    (criteria|threshold) (for|of), short of, (worried|anxious|concerned|reassured|counseled|counselled) about, screens for, (stain|stains|stained|marker|markers|sent|referred|request|requested) for,
    (progress|progression|transformation|precursor|predispose|predisposes|lead|leads) (to|of), (develop|developing) into, control (tissue|slide|slides), "% of",
    (initially|originally|at first) (thought|felt|considered|diagnosed|managed|treated|interpreted) (to be|as|for), (harder|difficult|fail) to (find|detect), on all]
  matches: ["Foamy cells [resemble] renal cell carcinoma."]
- id: only-a-service
  effect: hypothetical
  direction: backward
  reach: 3
  targets: [cancer, spread, site]
  terms: [screen, pathway, triage, genetics, family history, predisposition, panel, awareness, phobia, scare]
  matches: ["The myeloma [screen] was normal."]
- id: a-question
  effect: uncertain
  reach: 14
  crosses_commas: true
  terms: [(clinical|clinically) (concern|question|suspicion|suspected), differential(s|) (was|is|were|are|included|include|of|:), ddx, query]
  matches: ["The [differential was] myeloma or a cyst."]
