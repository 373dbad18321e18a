# Words for how and when a size was measured.
concepts:
- id: by-imaging
  kind: imaging
  terms: [ct, mri, pet, tomography, magnetic resonance, ultrasound, ultrasonography, sonography, sonogram, mammogram,
    mammography, imaging, u/s, eus, radiologic(ally|), radiographically, scan, radiograph, radiography, x ray,
    echocardiography, echocardiogram, scintigraphy]
  matches: ["[CT] showed a 3 cm mass."]
- id: by-pathology
  kind: pathology
  terms: [pathology, patholog(ic|ical|ically), histology, histolog(ic|ical|ically), histopatholog(y|ic|ical|ically),
    resected, excised, autopsy, necropsy, microscopic(ally|), anatomopathologic(al|),
    (pathological|pathologic|histological|histopathological|microscopic) examination, cut (surface|section)]
  matches: ["[Pathology] showed a 3 cm carcinoma."]
- id: by-the-naked-eye
  kind: gross
  why: A size measured on the slide is preferred to one measured on the specimen.
  terms: [(gross|macroscopic) (examination|), grossly, macroscopically]
  matches: ["The tumor is 2 cm [grossly]."]
- id: by-examination
  kind: examination
  terms: [(physical|clinical|rectal|pelvic|on) (examination|exam), palpable, palpated, palpation, clinically,
    examination (revealed|showed|found), endoscopic(ally|), endoscopy, colonoscopy, cystoscopy, bronchoscopy,
    gastroscopy]
  matches: ["A [palpable] 3 cm mass."]
- id: treated
  kind: treated
  terms:
  - (post|after|following|status post|s/p|received|completed|completing|underwent|cycles of|course of|courses of|treated
    with|response to|on)
    (neoadjuvant|neo adjuvant|preoperative|induction|systemic|palliative|concurrent|)
    (chemotherapy|chemo|chemoradiation|chemoradiotherapy|radiotherapy|radiation|immunotherapy|chemoembolization|tace)
  - (post|after|following|status post|s/p|received|completed|underwent) (neoadjuvant|neo adjuvant|presurgical)
  - (post|after) (treatment|therapy)
  - residual viable
  - "(treatment|therapy|chemotherapy) (effect|effects) (:|is|are|) (present|identified|seen)"
  - (tumor|treatment) (regression|response) (grade|score)
  - (partial|complete|minimal|moderate|marked|definite) response
  matches: ["[Residual viable] carcinoma, 8 mm.", "The mass is 2 cm after four [cycles of chemotherapy]."]
- id: description
  kind: description
  why: In "a 3 cm thick-walled mass" the size is no thickness.
  terms: [thick walled, deep seated]
  matches: ["A 3 cm [thick-walled] mass."]
- id: axis
  kind: axis
  why: '"3 cm superior to inferior" is no distance from anything.'
  terms: [superior to inferior, inferior to superior, anterior to posterior, posterior to anterior, medial to lateral,
    lateral to medial, proximal to distal, superficial to deep]
  matches: ["The tumor is 3 cm [superior to inferior]."]
- id: current
  kind: current
  why: Beside a size, these make any earlier size of the same thing a prior one.
  terms: [now, currently, today, (current|present|this) (study|exam|examination|scan)]
  matches: ["The 4 cm mass [now] measures 2 cm."]
- id: month
  kind: month
  terms: [january, february, march, april, in may, of may, june, july, august, september, october, november, december]
  matches: ["It was 4 cm in [June]."]
- id: later
  kind: later
  why: In a history, a size after these words is seldom the one at diagnosis.
  terms: [(weeks|months|years|year|month) (later|after), shrunk, shrank, shrinkage, regrowth, cycles, follow up,
    followup, restaging, surveillance, adjuvant]
  matches: ["Six [months later] the mass was 2 cm."]
- id: correction
  kind: correction
  terms: [(corrected|amended|revised) (report|size|measurement), correction, should (read|have read),
    is (corrected|amended|revised)]
  matches: ["[Corrected report]: the tumor measures 2.3 cm."]
- id: bone-scan
  kind: imaging
  site: C41.9
  why: It lends its site to spread that the sentence does not place.
  terms: [bone (scan|scintigraphy|scintigram|scanning), skeletal (survey|scintigraphy)]
  matches: ["A [bone scan] showed metastases."]
