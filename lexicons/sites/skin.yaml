# Names of the skin, by region.
sites:
- id: skin
  code: C44.9
  name: skin
  terms: [skin, cutaneous, dermis, dermal, epidermis, intradermal]
  procedures: [Mohs]
  matches: ["Melanoma of the [skin]."]
  rejects: ["The [skin] incision was closed."]
- id: skin:lip
  code: C44.0
  name: skin of lip
  terms: [skin of (the|) (upper|lower|) lip]
  parts: [lip]
  matches: ["Melanoma of the [skin of the upper lip]."]
- id: skin:eyelid
  code: C44.1
  name: eyelid
  terms: [eyelid, eye lid, (upper|lower) lid, canthus, canthal, palpebral]
  matches: ["Melanoma of the [eyelid]."]
- id: skin:ear
  code: C44.2
  name: external ear
  terms: [(external|) ear, pinna, auricle, earlobe, ear lobe, helix, antihelix, tragus,
    external auditory (canal|meatus), ear canal]
  matches: ["Melanoma of the [external ear]."]
- id: skin:face
  code: C44.3
  name: skin of face
  terms: [forehead, temple, eyebrow, chin, glabella, nasolabial fold, nasal (ala|tip|dorsum), facial skin]
  parts: [face, facial, cheek, nose, nasal, jaw, malar, preauricular]
  matches: ["Melanoma of the [forehead]."]
- id: skin:scalp-neck
  code: C44.4
  name: skin of scalp and neck
  terms: [scalp, (scalp|cranial) vertex, vertex of the scalp]
  parts: [neck, nape, vertex, (post|retro)auricular, occiput, supraclavicular]
  matches: ["Melanoma of the [scalp]."]
- id: skin:trunk
  code: C44.5
  name: skin of trunk
  terms: [perianal skin, anal margin]
  parts: [trunk, torso, back, chest (wall|), thorax, abdomen, abdominal (wall|), flank, breast, axilla, groin,
    inguinal, buttock, gluteal, perineum, perianal, umbilicus, scapula, scapular, interscapular, lumbar,
    precordium, precordial, presternal, infraclavicular, pubic]
  matches: ["Melanoma of the [perianal skin]."]
- id: skin:upper-limb
  code: C44.6
  name: skin of upper limb and shoulder
  parts: [arm, upper (limb|extremity), shoulder, forearm, elbow, wrist, hand, palm, finger, thumb, deltoid]
  matches: ["Skin, [arm]: melanoma."]
- id: skin:lower-limb
  code: C44.7
  name: skin of lower limb and hip
  parts: [leg, lower (limb|extremity), hip, thigh, knee, calf, calves, shin, pretibial, ankle, foot, feet, heel, sole,
    plantar, toe, hallux]
  matches: ["Skin, [leg]: melanoma."]
- id: skin:overlapping
  code: C44.8
  name: overlapping parts of skin
