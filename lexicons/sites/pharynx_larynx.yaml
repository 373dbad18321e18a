# Names of the pharynx and larynx.
sites:
- id: tonsil
  code: C09.9
  name: tonsil
  terms: [(palatine|) tonsil, tonsillar]
  procedures: [tonsillectomy]
  matches: ["Carcinoma of the [palatine tonsil]."]
  rejects: ["No [tonsillar] herniation."]
- id: tonsil:fossa
  code: C09.0
  name: tonsillar fossa
  terms: [tonsil(lar|) (fossa|bed)]
  matches: ["Carcinoma of the [tonsillar fossa]."]
- id: tonsil:pillar
  code: C09.1
  name: tonsillar pillar
  terms: [(tonsillar|tonsil|faucial) pillar, glossotonsillar sulcus, palatoglossal (arch|fold)]
  matches: ["Carcinoma of the [tonsillar pillar]."]
- id: tonsil:overlapping
  code: C09.8
  name: overlapping parts of tonsil
- id: oropharynx
  code: C10.9
  name: oropharynx
  terms: [oropharynx, oropharyngeal, mesopharynx, fauces]
  procedures: [oropharyngectomy]
  matches: ["Carcinoma of the [oropharynx]."]
- id: oropharynx:vallecula
  code: C10.0
  name: vallecula
  terms: [vallecula, valleculae, vallecular]
  matches: ["Carcinoma of the [vallecula]."]
- id: oropharynx:epiglottis
  code: C10.1
  name: anterior surface of epiglottis
  terms: [(anterior|lingual) surface of (the|) epiglottis]
  matches: ["Carcinoma of the [anterior surface of the epiglottis]."]
- id: oropharynx:lateral-wall
  code: C10.2
  name: lateral wall of oropharynx
  terms: [lateral oropharyngeal wall]
  parts: [lateral wall]
  matches: ["Carcinoma of the [lateral oropharyngeal wall]."]
- id: oropharynx:posterior-wall
  code: C10.3
  name: posterior wall of oropharynx
  terms: [posterior oropharyngeal wall]
  parts: [posterior wall]
  matches: ["Carcinoma of the [posterior oropharyngeal wall]."]
- id: branchial-cleft
  code: C10.4
  name: branchial cleft
  terms: [branchial cleft]
  matches: ["Carcinoma of the [branchial cleft]."]
- id: oropharynx:overlapping
  code: C10.8
  name: overlapping parts of oropharynx
- id: nasopharynx
  code: C11.9
  name: nasopharynx
  terms: [nasopharynx, nasopharyngeal, rhinopharynx, epipharynx, postnasal space]
  procedures: [nasopharyngectomy]
  matches: ["Carcinoma of the [nasopharynx]."]
- id: nasopharynx:roof
  code: C11.0
  name: roof of nasopharynx
  terms: [roof of (the|) nasopharynx]
  parts: [roof, superior wall]
  matches: ["Carcinoma of the [roof of the nasopharynx]."]
- id: nasopharynx:posterior-wall
  code: C11.1
  name: posterior wall of nasopharynx
  terms: [pharyngeal tonsil]
  parts: [posterior wall]
  matches: ["Carcinoma of the [pharyngeal tonsil]."]
- id: nasopharynx:lateral-wall
  code: C11.2
  name: lateral wall of nasopharynx
  terms: [fossa of Rosenm(u|ü)ller, Rosenm(u|ü)ller('s|) fossa, torus tubarius]
  parts: [lateral wall]
  matches: ["Carcinoma of the [fossa of Rosenmuller]."]
- id: nasopharynx:anterior-wall
  code: C11.3
  name: anterior wall of nasopharynx
  terms: [choana, choanae]
  parts: [anterior wall]
  matches: ["Carcinoma of the [choana]."]
- id: nasopharynx:overlapping
  code: C11.8
  name: overlapping parts of nasopharynx
- id: pyriform-sinus
  code: C12.9
  name: pyriform sinus
  terms: [p(y|i)riform (sinus|fossa|recess), pyriform, sinus piriformis]
  matches: ["Carcinoma of the [pyriform sinus]."]
- id: hypopharynx
  code: C13.9
  name: hypopharynx
  terms: [hypopharynx, hypopharyngeal, laryngopharynx]
  procedures: [hypopharyngectomy]
  matches: ["Carcinoma of the [hypopharynx]."]
- id: hypopharynx:postcricoid
  code: C13.0
  name: postcricoid region
  terms: [(post|retro)(| )cricoid, cricopharynx]
  matches: ["Carcinoma of the [postcricoid]."]
- id: hypopharynx:aryepiglottic-fold
  code: C13.1
  name: hypopharyngeal aspect of aryepiglottic fold
  terms: [hypopharyngeal (aspect|surface) of (the|) aryepiglottic fold]
  matches: ["Carcinoma of the [hypopharyngeal aspect of the aryepiglottic fold]."]
- id: hypopharynx:posterior-wall
  code: C13.2
  name: posterior wall of hypopharynx
  terms: [posterior hypopharyngeal wall]
  parts: [posterior wall]
  matches: ["Carcinoma of the [posterior hypopharyngeal wall]."]
- id: hypopharynx:overlapping
  code: C13.8
  name: overlapping parts of hypopharynx
- id: pharynx
  code: C14.0
  name: pharynx
  terms: [pharynx, pharyngeal (wall|), throat, retropharynx]
  procedures: [pharyngectomy]
  matches: ["Carcinoma of the [pharynx]."]
  rejects: ["He has a sore [throat]."]
- id: waldeyer-ring
  code: C14.2
  name: Waldeyer ring
  terms: [Waldeyer('s|) ring]
  matches: ["Carcinoma of the [Waldeyer's ring]."]
- id: pharynx:overlapping
  code: C14.8
  name: overlapping parts of lip, mouth and pharynx
- id: larynx
  code: C32.9
  name: larynx
  terms: [larynx, laryngeal, endolarynx, endolaryngeal, hemilarynx, voice box]
  procedures: [(hemi|pharyngo|)laryngectomy, laryngopharyngectomy]
  matches: ["Carcinoma of the [larynx]."]
  rejects: ["The recurrent [laryngeal] nerve is intact."]
- id: larynx:glottis
  code: C32.0
  name: glottis
  terms: [glottis, glottic, (true|) vocal (cord|fold), true cord]
  procedures: [cordectomy]
  parts: [anterior commissure]
  matches: ["Carcinoma of the [glottis]."]
- id: larynx:supraglottis
  code: C32.1
  name: supraglottis
  terms: [supraglottis, supraglottic, epiglottis, epiglottic, false (vocal|) (cord|fold), ary(| )epiglottic (fold|),
    ventricular (band|fold), laryngeal ventricle, arytenoid]
  matches: ["Carcinoma of the [supraglottis]."]
- id: larynx:subglottis
  code: C32.2
  name: subglottis
  terms: [subglottis, subglottic, infraglottic]
  matches: ["Carcinoma of the [subglottis]."]
- id: larynx:cartilage
  code: C32.3
  name: laryngeal cartilage
  terms: [(laryngeal|thyroid|cricoid|arytenoid) cartilage, cricoid]
  matches: ["Carcinoma of the [laryngeal cartilage]."]
- id: larynx:overlapping
  code: C32.8
  name: overlapping parts of larynx
  terms: [transglottic]
  matches: ["Carcinoma of the [transglottic]."]
