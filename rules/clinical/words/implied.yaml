# Words by which a report takes back a cancer, or implies one that it does not state.
words:
- id: diagnosis-replaced
  use: diagnosis_revision
  means: replaces
  terms: [(reclassified|re classified|reinterpreted|re interpreted|rediagnosed|recategorized) as,
    (diagnosis|report|interpretation) (is|was|has been|) (therefore|now|) (revised|amended|changed|corrected) to,
    (revised|amended|corrected) diagnosis (is|was), downgraded to,
    (on|after) (central|expert|specialist|pathology|histological|slide|second) review, (on|after) review (at|by),
    (on|after|) review of (the|these|) (outside|original|) (slides|sections|histology|pathology)]
  matches: ["The carcinoma is [reclassified as] adenosis."]
- id: diagnosis-questioned
  use: diagnosis_revision
  means: questions
  why: These may also be said of another lesion than the cancer.
  terms: [(on|after) (further|) review, second opinion, (revised|amended|corrected) diagnosis, in retrospect,
    (proved|turned out) to be]
  matches: ["The carcinoma [proved to be] adenosis."]
- id: treatments-only-for-cancer
  use: cancer_treatment
  why: Drugs that also treat other diseases or prevent cancer, such as methotrexate and tamoxifen, are left out.
  terms: [chemotherapy, chemo, chemoradiation, chemoradiotherapy, folfox, mfolfox, folfiri, folfirinox, folfoxiri, capox,
    xelox, flot, abvd, cisplatin, carboplatin, oxaliplatin, docetaxel, gemcitabine, capecitabine, irinotecan, pemetrexed,
    doxorubicin, epirubicin, ifosfamide, temozolomide, pembrolizumab, nivolumab, ipilimumab, atezolizumab, durvalumab,
    cetuximab, panitumumab, trastuzumab, pertuzumab, palbociclib, ribociclib, olaparib, sunitinib, sorafenib, lenvatinib,
    erlotinib, gefitinib, osimertinib, ibrutinib, venetoclax, abiraterone, enzalutamide]
  matches: ["She is on [FOLFOX]."]
- id: treatment-is-given
  use: treatment_given
  terms: ["on", cycle, cycles, receiving, received, completed, finished, started, continues, continue, tolerating, tolerated,
    undergoing, underwent, taking, takes, adjuvant, neoadjuvant, palliative, maintenance, after, post, treated]
- id: treatment-is-not-given
  use: treatment_not_given
  terms: [no, not, never, denies, denied, without, if, nurse, pharmacist, works, shift, suite, patients]
- id: many-lesions
  use: many_lesions
  terms: [innumerable, numerous, countless, widespread, disseminated, miliary, cannonball, new, enlarging]
  matches: ["[Innumerable] liver lesions."]
