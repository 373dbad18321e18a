# Words beside an overall stage.
words:
- {id: system-ajcc, use: stage_system, means: AJCC, terms: [AJCC]}
- {id: system-uicc, use: stage_system, means: UICC, terms: [UICC]}
- {id: system-figo, use: stage_system, means: FIGO, terms: [FIGO]}
- {id: system-ann-arbor, use: stage_system, means: Ann Arbor, terms: [Ann Arbor, Lugano]}
- {id: system-iss, use: stage_system, means: ISS, terms: [ISS]}
- {id: system-revised-iss, use: stage_system, means: R-ISS, terms: [R ISS, revised ISS]}
- {id: system-masaoka, use: stage_system, means: Masaoka, terms: [Masaoka]}
- {id: system-rai, use: stage_system, means: Rai, terms: [Rai]}
- {id: stage-clinical, use: stage_basis, means: clinical, terms: [clinical, clinically, radiological, radiologic, radiographic]}
- {id: stage-pathological, use: stage_basis, means: pathological, terms: [pathologic, pathological, surgical]}
- id: not-staged
  use: not_staged
  why: Other things that have stages.
  terms: [ckd, aki, kdigo, chronic, insufficiency, injury, failure, fibrosis, cirrhosis, hepatitis, steatohepatitis,
    batts, ishak, metavir, ulcer, pressure, decubitus, hypertension, htn, copd, gold, endometriosis, prolapse, mohs,
    lymphedema, sarcoidosis, tanner, diastolic, aha, sleep, reconstruction, repair, procedure, osteonecrosis, dukes]
