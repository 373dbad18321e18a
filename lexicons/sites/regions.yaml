# Names of body regions, which are no one organ.
sites:
- id: head-neck
  code: C76.0
  name: head and neck
  terms: [head (and|&) neck]
  matches: ["A mass in the [head and neck]."]
- id: neck
  code: C76.0
  name: neck
  terms: [neck, cervical, laterocervical, supraclavicular (fossa|region|)]
  matches: ["A mass in the [neck]."]
  rejects: ["Fracture of the femoral [neck]."]
- id: neck:cervical
  code: C76.0
  name: neck
  why: Outweighs the cervix where a word of the neck is nearer.
  terms: [cervical]
  when: [neck, lymph, node, nodes, nodal, lymphadenopathy, adenopathy, adenopathies, thyroid, spine, chain, jugular,
    supraclavicular, larynx, swelling, metastases, metastasis]
  matches: ["A [cervical] swelling beside the thyroid."]
- id: face
  code: C76.0
  name: face
  terms: [face, cheek, jaw, nose]
  matches: ["A mass in the [face]."]
- id: thorax
  code: C76.1
  name: thorax
  terms: [thorax, chest, thoracic, intrathoracic, hemithorax]
  matches: ["A mass in the [thorax]."]
  rejects: ["She has [chest] pain."]
- id: chest-wall
  code: C76.1
  name: chest wall
  terms: [(chest|thoracic) wall]
  matches: ["A mass in the [chest wall]."]
- id: axilla
  code: C76.1
  name: axilla
  terms: [axilla, axillae, axillary, armpit]
  matches: ["A mass in the [axilla]."]
- id: abdomen
  code: C76.2
  name: abdomen
  terms: [abdomen, abdominal (cavity|), intra(| )abdominal]
  matches: ["A mass in the [abdomen]."]
  rejects: ["No [abdominal] pain."]
- id: abdominal-wall
  code: C76.2
  name: abdominal wall
  terms: [abdominal wall, umbilicus, umbilical, periumbilical]
  matches: ["A mass in the [abdominal wall]."]
- id: pelvis
  code: C76.3
  name: pelvis
  terms: [pelvis, pelvic, pelvic (wall|sidewall|side wall), presacral, sacrococcygeal, rectovaginal septum,
    ischiorectal fossa, iliac fossa]
  matches: ["A mass in the [pelvis]."]
- id: groin
  code: C76.3
  name: groin
  terms: [groin, inguinal]
  matches: ["A mass in the [groin]."]
- id: buttock
  code: C76.3
  name: buttock
  terms: [buttock, gluteal]
  matches: ["A mass in the [buttock]."]
- id: perineum
  code: C76.3
  name: perineum
  terms: [perineum, perineal, perianal]
  matches: ["A mass in the [perineum]."]
- id: upper-limb
  code: C76.4
  name: upper limb
  terms: [arm, upper (limb|extremity|arm), shoulder, forearm, elbow, wrist, hand, finger, thumb]
  matches: ["A mass in the [arm]."]
  rejects: ["On the other [hand], it is small."]
- id: lower-limb
  code: C76.5
  name: lower limb
  terms: [leg, lower (limb|extremity|leg), hip, knee, popliteal fossa, calf, shin, ankle, foot, heel, toe]
  matches: ["A mass in the [leg]."]
- id: thigh
  code: C76.5
  name: thigh
  terms: [thigh]
  matches: ["A mass in the [thigh]."]
- id: trunk
  code: C76.7
  name: trunk
  terms: [trunk, torso, back, flank, paraspinal, paravertebral]
  matches: ["A mass in the [trunk]."]
  rejects: ["He has [back] pain."]
- id: regions:overlapping
  code: C76.8
  name: overlapping ill-defined sites
- id: unknown-primary
  code: C80.9
  name: unknown primary site
  terms: [(unknown|occult|undetermined|uncertain) primary (site|origin|), unknown origin, primary (site|) unknown,
    (primary site|site of origin|origin) (cannot|could not) be (determined|identified|established),
    no (definite|obvious|clear|) (site of|) primary (site|tumor|) (was|is|has been|could be|)
      (found|identified|seen|localised|localized),
    primary (site|tumor|) (is|was|remains|)
      (not identified|not found|not known|undetermined|unidentified|occult|unknown),
    (site of origin|tissue of origin) (is|remains|) (undetermined|unknown|uncertain|unclear), unidentified primary]
  matches: ["Carcinoma of [unknown primary]."]
  rejects: ["Fever of [unknown origin]."]
