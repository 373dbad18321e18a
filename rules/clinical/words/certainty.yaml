# Words that show how firmly a report puts a cancer forward, and which diseases are harmless.
words:
- id: tone-tissue
  use: tone
  means: tissue
  why: The certainty of a diagnosis comes from the words around it.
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
    alternative, possibilities, reason,
    misdiagnosed, error, queried, question, alternatives, contaminant, certificate, ordered, calls, called,
    fears, picture]
- id: tone-general
  use: tone
  means: general
  terms: [typically, usually, often, commonly, rarely, generally, frequently,
    sometimes, occasionally, always, never, mostly, can,
    should, must, would, many, cases, people, women, men, carriers, clinicians, incidence, prevalence,
    literature, characterizes, characterises, requires, tend, tends, causes, carries, commonest,
    chance, lifetime, accounts, account, percent, percentage, tenth]
- id: tone-risk
  use: tone
  means: risk
  why: In prose these are said of cancers in general, but a diagnosis may end with "high risk" or "Lynch syndrome".
  terms: [risk, alterations, mutations, syndrome]
- {id: risk-grades, use: risk_grade, terms: [low, high, intermediate, standard, favorable, unfavorable, poor]}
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
  terms: [treated, treatment, underwent, undergone, undergoing, resected, operated, surgery, receiving, received, therapy,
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
    (he|she) (has|had), known, suffering from, affected by, case of, newly diagnosed,
    k/c/o]
- id: alarming
  use: alarming
  why: Beside a mass or a nodule, these may leave a cancer open without naming one.
  terms: [suspicious, suspicion, suspect, worrisome, worrying, concerning, sinister, spiculated, aggressive]
- {id: alarm-denials, use: alarm_denial, terms: ["no", not, non, without, nothing, nor, low, less]}
- {id: diseases-at-large, use: not_a_lesion, terms: [disease, diseases]}
- {id: referring-words, use: referring, terms: [it, this, they, these]}
- {id: alarm-leads, use: alarm_lead, terms: [for, of, to, that]}
- id: grades-harmless
  use: key_grade
  means: harmless
  why: A numbered list that climbs from these, through the doubtful ones, to a cancer is a printed key.
  terms: [negative, normal, benign, "no", inadequate, unsatisfactory, insufficient, nondiagnostic, none]
- id: grades-doubtful
  use: key_grade
  means: doubtful
  terms: [atypical, atypia, indeterminate, indefinite, equivocal, uncertain, doubtful, suspicious, possible, possibly,
    probable, probably, borderline]
- id: likenesses
  use: likeness
  why: Joined to a cancer's name by a hyphen, these name something that only looks like it.
  terms: [like, mimicking, simulating, mimic]
- id: presupposing
  use: presupposing
  means: cancer
  why: Whatever is asked, doubted or denied before one of these, the cancer after it is taken for granted.
  terms: [(recurrence|relapse|progression|response|restaging|extent|status|complication|complications) of,
    in the (context|setting) of, in (a|this|) patient with, (metastasis|metastases) (from|of) (known|previous)]
- id: presupposing-a-request
  use: presupposing
  means: request
  why: '"Assess for obstruction in ovarian cancer" asks only about the obstruction.'
  terms: [in, with, recurrent, residual, (metastasis|metastases|mets|disease|spread) (from|of)]
- id: presupposing-any
  use: presupposing
  means: definite
  terms: [(around|surrounding|adjacent to|associated with|related to|attributable to) (the|these|this),
    (by|within|in|through|from|at|near) (the|these|this)]
- id: tense-over
  use: tense
  means: over
  why: In a sentence that names a cancer, these tell a past one from one that the patient still has.
  terms: [ago, earlier, remote, cured, remission, ned, survivor, completed, childhood, free, discharged]
- id: tense-ongoing
  use: tense
  means: ongoing
  terms: [currently, current, now, cycle, undergoing, receiving, newly, new, active, ongoing, maintenance, palliative,
    staging, restaging, awaiting, scheduled, planned, progressive, untreated, metastatic]
