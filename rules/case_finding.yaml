# Whether a report is about a cancer at all.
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
    ectopic (pancreas|thyroid|tissue), paget disease of bone, accessory spleen]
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
- id: malignant-but-no-cancer
  kind: decoy
  terms: [malignant (hypertension|hyperthermia|otitis|arrhythmia|syncope|infarction|glaucoma|catatonia),
    malignant (ventricular|middle cerebral|mca), neuroleptic malignant, (cancer|oncology) (patient|nurse|pathway),
    (cancer|hcc|crc|melanoma) surveillance, (cancer|sarcoma|lymphoma|melanoma) (mdt|probability|charity),
    non (malignant|cancerous)]
  matches: ["She had [malignant hypertension]."]

cues:
- id: our-patients
  effect: none
  why: These patients are the report's own.
  terms: [(report|describe|present|experienced) (on |)(two|three|four|2|3|4) patients with,
    (postoperative|preoperative|staging|follow up) (evaluation|assessment|work up|workup) for, surgical absence of,
    (meeting|meets|fulfilling|fulfils|fulfills) (the |)criteria for]
  matches: ["We [report two patients with] colon cancer."]
- id: only-a-likeness
  effect: hypothetical
  reach: 10
  terms: [resemble(s|d|), mimicked, (simulate|imitate)(s|d|), imitating, reminiscent of, (confused|confusion) with,
    (distinguish|distinguished|distinction|differentiate|differentiation|separate|separates) (it |this |them |)from,
    (differentiated|indistinguishable|distinguishable|tell|told) from, (distinguish|differentiate) between,
    unlike, in contrast to, as opposed to, (masquerade|masquerades|masqueraded) as, (mimicker|mimickers|mimic) of,
    (expected|occur|occurs|common|described|reported|typically seen|also seen|be seen|be found) in,
    (criteria|threshold) (for|of), short of, (worried|anxious|concerned|reassured|counseled|counselled) about,
    screens for, (stain|stains|stained|marker|markers|sent|request|requested) for, (trap|pitfall) for,
    (precursor|precursors|predispose|predisposes) (to|of), (develop|turn|turns) into, control (tissue|slide|slides),
    (harder|difficult|fail) to (find|detect), (susceptibility|prone) to, risk factor(s|) for,
    (look|looks|looked|appear|appears) like, (mistaken|misread|overdiagnosed|over read|over interpreted) as,
    is the (most common|most frequent|commonest), taken for,
    (protects|protect|protection) against, (early |)detection of, (in|by) contrast with, (convinced|afraid|fears) that]
  matches: ["Foamy cells [resemble] renal cell carcinoma."]
- id: true-of-the-disease
  effect: hypothetical
  reach: 6
  targets: [cancer]
  terms: [(hallmark|hallmarks|symptoms|warning signs|chances|odds) of, (more|less|also|only|usually) (seen|found) in,
    (overexpressed|lost|mutated|encountered) in, (as|much as|than) in, (expected|required|needed) (of|for),
    (would|should) (indicate|suggest|favor|imply|raise|have indicated), (does|do) not (imply|mean|amount to|make),
    (linked|link) (to|with), (guidelines|protocol|code|test|assay|antibody) for,
    (thinks|thought|feared) (he|she) (has|had)]
  matches: ["Necrosis is a [hallmark of] sarcoma."]
- id: thought-at-first
  effect: hypothetical
  reach: 10
  terms: [(initially|originally|at first) (thought|felt|considered|interpreted) (to be|as),
    (mistakenly|wrongly|erroneously|incorrectly|falsely), (referred|submitted|sent) as,
    (false|wrong|mistaken|erroneous|incorrect) diagnosis of, misdiagnosis (of|as),
    what (was|had been) (thought|believed|taken) to be,
    (was|were) taken to be]
  matches: ["It was [initially thought to be] a sarcoma."]
- id: only-a-service
  effect: hypothetical
  direction: backward
  reach: 3
  targets: [cancer, spread, site]
  terms: [screen, pathway, triage, genetics, family history, predisposition, panel, awareness, phobia, scare,
    ward, charity, research]
  matches: ["The myeloma [screen] was normal."]
- id: sought-in-vain
  effect: negated
  direction: backward
  reach: 12
  terms: [(is|are|was|were) (lacking|wanting|improbable|refuted|rejected|withdrawn|retracted), improbable,
    not (sustained|substantiated|established|a feature), untenable,
    out of the question, (sought|looked for) (and|but) not,
    (was|were) (specifically |carefully |)(sought|looked for),
    (is|was) (an error|a mistake|erroneous|mistaken|incorrect)]
  matches: ["The features of carcinoma [are lacking]."]
- id: none-reported
  effect: negated
  direction: answer
  terms: [none (reported|known|recorded), denied, denies]
  matches: ["Personal history of cancer: [none reported]"]
- id: speaks-against
  effect: negated
  reach: 10
  terms: [(speak|speaks|weigh|weighs|goes|go) against, nothing (to suggest|to indicate|suggests|indicates),
    no support for, lacks, (do|does) not agree with, (never|not) (been |)diagnosed with,
    insufficient evidence (for|of), (do|does) not amount to,
    (do|does) not (meet|fulfil|fulfill) (the |)criteria for,
    fail to (show|reveal|demonstrate), doubt (the |)presence of]
  matches: ["This [speaks against] carcinoma."]
- id: a-question
  effect: uncertain
  lists_alternatives: true
  reach: 14
  crosses_commas: true
  terms: [(clinical|clinically) (concern|question|suspicion|suspected), ddx, query, (worried|concerned) that,
    differential(s|) (was|is|were|are|included|include|of|:), possibilities (are|include|included|were)]
  matches: ["The [differential was] myeloma or a cyst."]
- id: left-open
  effect: uncertain
  direction: backward
  reach: 12
  terms: [(is|are|was|were) (both |all |)(possible|queried|feared|questioned|a worry), queried,
    (needs|need|has|remains) to be (excluded|ruled out), (enters|enter) the differential,
    (could|may|might) (have|give) this,
    (is|are|was|were) (a|the|the main|another) (consideration|alternative|concern|concerns|worry)]
  matches: ["A carcinoma [needs to be excluded]."]
- id: someone-else
  effect: family
  reach: 12
  terms: [(wife|husband|partner|spouse|son|daughter|friend|colleague)('s| is having| is being| has had),
    (mother|father|sister|brother|wife|husband|son|daughter) who (has|had|died),
    "(mother|father|sister|brother|wife|husband|son|daughter) , who (has|had|died)",
    (friend|partner|spouse|neighbor|neighbour|colleague) (had|has|died|with|was diagnosed),
    (nursed|lost|cares for|caring for|carer for) (his|her|a) (wife|husband|partner|son|daughter|friend),
    "(nursed|lost|cares for|caring for|carer for) (his|her) (wife|husband|partner|son|daughter) (,|) who"]
  matches: ["His [friend has] lung cancer."]

words:
- id: tone-tissue
  use: tone
  means: tissue
  why: A cancer's stance comes from the tones of the words around it.
  terms: [histology, histological, histologically, histologic, histopathology, histopathological, histopathologic,
    histopathologically, pathology, pathological, pathologic, pathologically, anatomopathological, biopsy, biopsies,
    immunohistochemistry, immunohistochemical, cytology, cytological, microscopy, microscopic, microscopically, autopsy,
    specimen, sections, excision, curettage, culture, cultures, aspirate]
- id: tone-showing
  use: tone
  means: showing
  terms: [revealed, reveals, reveal, revealing, showed, shows, show, showing, confirmed, confirms, confirming,
    demonstrated, demonstrates, proved, proven, disclosed, established, yielded, grew, found, identified, detected,
    indicated, returned, contained, consistent, compatible]
- {id: tone-diagnosis, use: tone, means: diagnosis, terms: [diagnosis, diagnosed, diagnoses, dx, diagnostic]}
- id: tone-final
  use: tone
  means: final
  terms: [final, finally, definitive, definite, eventually, ultimately, unexpectedly, surprisingly, corrected, actually,
    turned,
    fact]
- {id: tone-turn, use: tone, means: turn, terms: [but, however, although, though, whereas, instead]}
- id: tone-provisional
  use: tone
  means: provisional
  terms: [clinically, preop, thinks, scheduled, preoperative, preoperatively,
    presumptive, provisional, tentative, radiological,
    radiologically, radiology, clinicoradiological, referring, referral, requested, requisition, request, leading,
    working, thought, feared, fear, worry, concern, concerns, considered, consideration, suspicion, initial,
    suspected, seemed, elsewhere, interpreted, assumed, assumption, impression,
    alternative, possibilities, reason, indication,
    misdiagnosed, error, queried, question, alternatives, contaminant, certificate, ordered, calls, called,
    fears, picture]
- id: tone-general
  use: tone
  means: general
  terms: [typically, usually, often, commonly, rarely, generally, frequently,
    sometimes, occasionally, always, never, mostly, can,
    should, must, would, many, cases, people, women, men, carriers, clinicians, incidence, prevalence,
    literature, characterizes, characterises, requires, tend, tends, causes, carries, commonest,
    risk, chance, lifetime, accounts, account, percent, percentage, alterations, mutations, syndrome]
- id: tone-textbook
  use: tone
  means: general
  terms: [hallmark, hallmarks, defines, notoriously, classically, characteristically, ordinarily, seldom, occasional,
    develops, complicate, complicates, increases, predicts, produces, occurs, occur, happens, predispose, predisposes,
    minority, majority, probability, likelihood, theoretical, hereditary, familial, textbook, recognised, recognized]
- id: tone-small-print
  use: tone
  means: test
  terms: [designed, intended, laboratory, reflexively, handout, program, programme, code, coded, classifier, negatives,
    recommends, recommendations, definition, term, reserved, control, controls, eligibility, trial]
- {id: tone-rarity, use: tone, means: rarity, terms: [rare, uncommon, unusual, patients]}
- id: tone-likeness
  use: tone
  means: likeness
  terms: [like, resemblance, simulator, imitator, pitfall, trap, confusion, mimic, mimics, masquerade, confused,
    distinguish, distinction, differential, differentials,
    unlike, similar, versus, vs]
- id: tone-talk
  use: tone
  means: talk
  terms: [discussed, explained, asked, asks, told, leaflet, counseled, counselled, counseling, counselling, quoted,
    reassured, worried, anxious, frightened, read, effects, contraindications, screening, prophylactic, prevention,
    advised, informed, consent, charity, educated, warned]
- id: tone-test
  use: tone
  means: test
  terms: [assay, test, tests, panel, marker, markers, marks, cocktail,
    guideline, guidelines, protocol, sensitivity, testing,
    detects, validated, limitations, category, key, icd]
- id: tone-care
  use: tone
  means: care
  terms: [treated, treatment, underwent, undergone, undergoing, resected, operated, receiving, received, therapy,
    chemotherapy, radiotherapy, chemoradiation, adjuvant, neoadjuvant, palliative, recurrence, recurrent, relapse,
    relapsed, known, stage, staging, restaging, advanced, remission, residual]
- id: tone-prose
  use: tone
  means: prose
  terms: [is, are, was, were, has, have, had, be, been, that, this, these, it, may, might, do, does, which]
- id: harmless-endings
  use: harmless_ending
  why: Most diseases that are not cancer have a name that ends so, and no list could hold them all.
  terms: [itis, osis, iasis, opathy, oma, omas, cele, ectasis, plasia]
- id: not-harmless
  use: not_harmless
  terms: [diagnosis, prognosis, necrosis, anastomosis, stenosis, apoptosis, thrombosis, dysplasia, neoplasia, anaplasia,
    desmoplasia, lymphadenopathy, adenopathy, carcinosis]
- id: leads
  use: lead
  why: The small word before a cancer's name tells "in favour of this over carcinoma" from "shows carcinoma".
  terms: [of, for, to, from, as, over, than, with, without, in, by, on, and, or, about, against, that, if, at, into,
    between, the, his, her, this, their, any, all, most, some, such, is, was, has, had, are, were, be]
- id: asserting
  use: introduction
  means: asserted
  why: The words just before a cancer's name, when they put it forward as a finding.
  terms: [(there|this|it|which|lesion|tumor|mass|nodule|one) (is|was), (there|these|they) (are|were), positive for,
    (those|that) of, (diagnostic|typical|characteristic) of, (shows|show|showed|showing|shown|reveals|revealed),
    (contains|confirms|confirmed|support|supports|represents|proved to be|proven|out to be|found to have|found to be),
    (involved|infiltrated|replaced|involvement|infiltration) by, (meeting|meets) the criteria for, incidental,
    (appearances|features|findings) are of, amounts to, "(histology|pathology|cytology|result) :"]
- id: finding-verbs
  use: conclusion
  why: The words just after a cancer's name, when they put it forward as a finding.
  terms: [(is|are|was|were) (also |focally |)(present|identified|seen|found|noted|confirmed|diagnosed|detected|resected),
    (is|was) (removed|excised|established|discovered|staged), involves,
    involving, invades, invading, arising, measuring,
    measures, ", (grade|low|high|well|moderately|poorly|stage|invasive|non)", (has|had) (arisen|recurred|spread)]
- id: request-headings
  use: request_heading
  why: In a note, a diagnosis under such a heading was made before the tissue was seen.
  terms: [pre, preop, preoperative, provisional, referring, referral, submitted, working]
- id: owning
  use: introduction
  means: known
  terms: [(man|woman|male|female|patient|boy|girl|child|infant|lady|gentleman|adult|m|f|old) (with|has|had), his, her,
    (he|she) (has|had), known, suffering from, affected by, case of, newly diagnosed]
- {id: definite, use: definite, why: '"The carcinoma" takes for granted that there is one.', terms: [the]}
