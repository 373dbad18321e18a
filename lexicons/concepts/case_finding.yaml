# Words that speak for or against there being a cancer at all.
concepts:
- id: harmless-diagnosis
  kind: harmless
  terms: [benign, reactive, within normal limits, hyperplasia, hyperplastic, metaplasia, granuloma, granulomatous,
    xanthogranulomatous, inflammation, inflammatory, infection, infectious, abscess, tuberculosis, tuberculous,
    tuberculoma, mycobacterium, sarcoidosis, fibrosis, endometriosis, adenomyosis, adenosis, fibrocystic, fat necrosis,
    infarct, infarction, pneumonia, pseudotumor, pseudocyst, pseudoaneurysm, keratosis, dermatitis, gastritis, colitis,
    cholecystitis, appendicitis, diverticulitis, pancreatitis, hepatitis, thyroiditis, cystitis, prostatitis, mastitis,
    lymphadenitis, pyelonephritis, osteomyelitis, arteritis, vasculitis, esophagitis, duodenitis, sialadenitis,
    cervicitis, fasciitis, goiter, goitre, fungal, organisms, reassured, reassuring, hematoma, endometrioma,
    fibrous dysplasia, igg 4, actinomycosis, amyloidosis, splenosis, malakoplakia, hydatid, foreign body, radial scar,
    demyelination, demyelinating, heterotopia, heterotopic, castleman, rosai dorfman, kikuchi, malformation,
    ectopic (pancreas|thyroid|tissue), paget disease of bone, accessory spleen,
    endometriotic, corpus luteum, (branchial|epidermoid|dermoid|bronchogenic|duplication|arachnoid) (cleft|) cyst,
    sarcoid (like|) reaction, bronchiectasis, hydrosalpinx, hamartomatous]
  matches: ["Necrotizing [granulomas]."]
- id: cancer-care
  kind: cancer_care
  terms: [chemotherapy, chemo, chemoradiation, chemoradiotherapy, radiotherapy, radiation therapy, brachytherapy,
    adjuvant, palliative, immunotherapy, oncologist, restaging, remission, hospice, cisplatin, carboplatin, paclitaxel,
    docetaxel, gemcitabine, oxaliplatin, folfox, folfiri, folfirinox, capecitabine, fluorouracil, irinotecan,
    doxorubicin, etoposide, ifosfamide, temozolomide, bortezomib, lenalidomide, r chop, pembrolizumab, nivolumab,
    ipilimumab, atezolizumab, bevacizumab, cetuximab, tamoxifen, letrozole, anastrozole, trastuzumab, imatinib,
    sunitinib, sorafenib, erlotinib, gefitinib, osimertinib, ibrutinib, abiraterone, enzalutamide, androgen deprivation]
  matches: ["She had [chemotherapy]."]
- id: cancer-trait
  kind: cancer_trait
  terms: [(well|moderately|poorly) differentiated, undifferentiated, gleason, nottingham, fuhrman, breslow, figo,
    who grade, angioinvasion, tnm, ajcc, stage (i|ii|iii|iv|ia|ib|iia|iib|iiia|iiib|iiic)]
  matches: ["[Poorly differentiated] carcinoma."]
- id: harmless-care
  kind: harmless_care
  terms: [(anti|)tuberculous (therapy|treatment|drug|chemotherapy), anti (tuberculosis|tubercular|tb), antitubercular,
    antituberculosis, antifungal, penicillin, metronidazole, doxycycline, albendazole, praziquantel, itraconazole,
    isoniazid, rifampicin, (self|spontaneous) (limiting|limited|resolution), resolved spontaneously, reassurance]
  matches: ["She recovered on [antituberculous therapy]."]
- id: overturned
  kind: overturned
  terms: [(initially|originally|at first|preoperatively|clinically) (thought|suspected|diagnosed|considered|felt),
    misdiagnosed, mimicked, in error, turned out, re evaluation, revised, stage should (be|read)]
  matches: ["It was [initially thought] to be a cancer."]
- id: incidental
  kind: incidental
  why: A cancer that is found by the way is seldom the one that a report is about.
  terms: [incidental, synchronous occult]
  matches: ["An [incidental] prostatic carcinoma."]
- id: confirmation
  kind: confirmation
  why: It lifts the doubt from the sentence before.
  terms: [(confirmed|confirms|proved|verified) (them|it|the suspicion|the diagnosis|these findings|this finding|this
    diagnosis),
    (which|this|these|that) (was|were|is|are) (later |subsequently |then |histologically |pathologically |)confirmed]
  matches: ["CT suggested liver metastases. Biopsy [confirmed them]."]
