# Names of the nose, sinuses, ear and eye.
sites:
- id: nasal-cavity
  code: C30.0
  name: nasal cavity
  terms: [nasal (cavity|fossa|septum|mucosa|vestibule|passage), nasal, intranasal, endonasal, nostril, naris, nares,
    turbinate, sinonasal]
  procedures: [rhinectomy]
  matches: ["Tumour of the [nasal cavity]."]
  rejects: ["Oxygen by [nasal] cannula."]
- id: middle-ear
  code: C30.1
  name: middle ear
  terms: [(middle|inner) ear, tympanic cavity, Eustachian tube, mastoid antrum]
  matches: ["Tumour of the [middle ear]."]
- id: sinus
  code: C31.9
  name: paranasal sinus
  terms: [(paranasal|accessory|nasal) sinus]
  matches: ["Tumour of the [paranasal sinus]."]
- id: sinus:maxillary
  code: C31.0
  name: maxillary sinus
  terms: [maxillary (sinus|antrum)]
  matches: ["Tumour of the [maxillary sinus]."]
- id: sinus:ethmoid
  code: C31.1
  name: ethmoid sinus
  terms: [ethmoid(al|) (sinus|air cell|)]
  procedures: [ethmoidectomy]
  matches: ["Tumour of the [ethmoidal sinus]."]
- id: sinus:frontal
  code: C31.2
  name: frontal sinus
  terms: [frontal sinus]
  matches: ["Tumour of the [frontal sinus]."]
- id: sinus:sphenoid
  code: C31.3
  name: sphenoid sinus
  terms: [sphenoid(al|) sinus]
  matches: ["Tumour of the [sphenoidal sinus]."]
- id: sinus:overlapping
  code: C31.8
  name: overlapping paranasal sinuses
- id: eye
  code: C69.9
  name: eye
  terms: [eye, ocular, (ocular|eye) globe]
  matches: ["Tumour of the [eye]."]
  rejects: ["Visible to the naked [eye]."]
- id: eye:conjunctiva
  code: C69.0
  name: conjunctiva
  terms: [conjunctiva, conjunctival, caruncle]
  matches: ["Tumour of the [conjunctiva]."]
- id: eye:cornea
  code: C69.1
  name: cornea
  terms: [cornea, corneal, limbus]
  matches: ["Tumour of the [cornea]."]
- id: eye:retina
  code: C69.2
  name: retina
  terms: [retina, retinal]
  matches: ["Tumour of the [retina]."]
- id: eye:choroid
  code: C69.3
  name: choroid
  terms: [choroid, choroidal, ciliochoroidal]
  matches: ["Tumour of the [choroid]."]
  rejects: ["A cyst of the [choroid] plexus."]
- id: eye:ciliary-body
  code: C69.4
  name: ciliary body
  terms: [ciliary body, iridociliary]
  matches: ["Tumour of the [ciliary body]."]
- id: eye:uvea
  code: C69.4
  name: uveal tract
  terms: [uvea, uveal (tract|), iris, intraocular, eyeball]
  procedures: [iridectomy, iridocyclectomy]
  matches: ["Tumour of the [uvea]."]
- id: eye:lacrimal
  code: C69.5
  name: lacrimal gland
  terms: [lacrimal (gland|sac|duct), nasolacrimal duct]
  matches: ["Tumour of the [lacrimal gland]."]
- id: orbit
  code: C69.6
  name: orbit
  terms: [orbit, orbital, intraorbital, retro(| )orbital, retrobulbar, intraconal, extraocular muscle,
    (medial|lateral|superior|inferior) rectus (muscle|)]
  procedures: [orbitotomy]
  matches: ["Tumour of the [orbit]."]
- id: eye:overlapping
  code: C69.8
  name: overlapping parts of eye
