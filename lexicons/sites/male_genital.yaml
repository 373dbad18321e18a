# Names of the male genital organs.
sites:
- id: prostate
  code: C61.9
  name: prostate
  terms: [prostate (gland|), prostatic, intraprostatic]
  procedures: [prostatectomy, prostatovesiculectomy, TURP]
  matches: ["Carcinoma of the [prostate gland]."]
  rejects: ["[Prostate] specific antigen is 4."]
- id: testis
  code: C62.9
  name: testis
  terms: [testis, testes, testicle, testicular, intratesticular]
  procedures: [orchiectomy, orchidectomy]
  matches: ["Carcinoma of the [testis]."]
- id: testis:undescended
  code: C62.0
  name: undescended testis
  terms: [(undescended|cryptorchid|ectopic|retained) (testis|testes|testicle)]
  matches: ["Carcinoma of the [undescended testis]."]
- id: testis:descended
  code: C62.1
  name: descended testis
  terms: [(descended|scrotal) (testis|testicle)]
  matches: ["Carcinoma of the [descended testis]."]
- id: penis
  code: C60.9
  name: penis
  terms: [penis, penile (skin|), "skin(,|) (of|of the|) (left|right|) penis"]
  procedures: [penectomy]
  matches: ["Carcinoma of the [penis]."]
- id: penis:prepuce
  code: C60.0
  name: prepuce
  terms: [prepuce, preputial, foreskin]
  matches: ["Carcinoma of the [prepuce]."]
- id: penis:glans
  code: C60.1
  name: glans penis
  terms: [glans (penis|), coronal sulcus, balanopreputial]
  matches: ["Carcinoma of the [glans penis]."]
- id: penis:body
  code: C60.2
  name: body of penis
  terms: [penile shaft, (shaft|body) of (the|) penis, corpus cavernosum, corpora cavernosa]
  matches: ["Carcinoma of the [penile shaft]."]
- id: penis:overlapping
  code: C60.8
  name: overlapping parts of penis
- id: male-genital-tract
  code: C63.9
  name: male genital tract
  terms: [male genital (tract|organ)]
  matches: ["Carcinoma of the [male genital tract]."]
- id: epididymis
  code: C63.0
  name: epididymis
  terms: [epididymis, epididymal, epididymides]
  matches: ["Carcinoma of the [epididymis]."]
- id: spermatic-cord
  code: C63.1
  name: spermatic cord
  terms: [spermatic cord, vas deferens, vasa deferentia, ductus deferens]
  matches: ["Carcinoma of the [spermatic cord]."]
- id: scrotum
  code: C63.2
  name: scrotum
  terms: [scrotum, scrotal (skin|), hemiscrotum, "skin(,|) (of|of the|) (left|right|) scrotum"]
  matches: ["Carcinoma of the [scrotum]."]
- id: seminal-vesicle
  code: C63.7
  name: seminal vesicle
  terms: [seminal vesicle]
  matches: ["Carcinoma of the [seminal vesicle]."]
- id: paratestis
  code: C63.7
  name: paratesticular tissue
  terms: [tunica vaginalis, paratesticular]
  matches: ["Carcinoma of the [tunica vaginalis]."]
- id: male-genital-tract:overlapping
  code: C63.8
  name: overlapping parts of male genital tract
