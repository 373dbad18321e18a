# Names of the soft tissues.
sites:
- id: soft-tissue
  code: C49.9
  name: soft tissue
  terms: [soft tissue, soft parts]
  matches: ["Sarcoma of the [soft tissue]."]
- id: subcutis
  code: C49.9
  name: subcutaneous tissue
  terms: [subcutaneous (tissue|fat|), subcutis, hypodermis]
  matches: ["Sarcoma of the [subcutaneous tissue]."]
  rejects: ["Given [subcutaneous] heparin."]
- id: muscle
  code: C49.9
  name: muscle
  terms: [(skeletal|striated|) muscle, intramuscular, musculature]
  matches: ["Sarcoma of the [skeletal muscle]."]
  rejects: ["Smooth [muscle] actin is positive."]
- id: soft-tissue:head-neck
  code: C49.0
  name: soft tissue of head and neck
  terms: [sternocleidomastoid (muscle|), masseter, temporalis, pterygoid muscle]
  parts: [head, neck, face, scalp, cheek, forehead, cervical, supraclavicular]
  matches: ["Sarcoma of the [sternocleidomastoid muscle]."]
- id: soft-tissue:upper-limb
  code: C49.1
  name: soft tissue of upper limb and shoulder
  terms: [deltoid (muscle|), biceps (brachii|), triceps, brachialis, brachioradialis, (supra|infra)spinatus,
    subscapularis]
  parts: [arm, upper (limb|extremity), shoulder, forearm, elbow, wrist, hand, finger, thumb]
  matches: ["Sarcoma of the [deltoid muscle]."]
- id: soft-tissue:lower-limb
  code: C49.2
  name: soft tissue of lower limb and hip
  terms: [quadriceps, vastus (lateralis|medialis|intermedius|), (biceps|rectus) femoris, hamstring, adductor,
    sartorius, gracilis, gastrocnemius, soleus, semi(tendinosus|membranosus)]
  parts: [thigh, leg, lower (limb|extremity), hip, knee, popliteal, calf, calves, ankle, foot, feet, heel, toe]
  matches: ["Sarcoma of the [quadriceps]."]
- id: soft-tissue:thorax
  code: C49.3
  name: soft tissue of thorax
  terms: [pectoralis (major|minor|), (pectoral|intercostal) muscle, latissimus dorsi, trapezius, serratus]
  parts: [chest (wall|), thorax, thoracic (wall|), axilla, axillary, scapular]
  matches: ["Sarcoma of the [pectoralis major]."]
- id: diaphragm
  code: C49.3
  name: diaphragm
  terms: [diaphragm, hemidiaphragm, diaphragmatic]
  matches: ["Sarcoma of the [diaphragm]."]
- id: soft-tissue:abdomen
  code: C49.4
  name: soft tissue of abdomen
  terms: [(ilio|)psoas (muscle|), rectus (abdominis|muscle|sheath)]
  parts: [abdomen, abdominal (wall|), umbilicus]
  matches: ["Sarcoma of the [iliopsoas muscle]."]
- id: soft-tissue:pelvis
  code: C49.5
  name: soft tissue of pelvis
  terms: [gluteus (maximus|medius|minimus|), gluteal muscle, iliacus, piriformis, obturator (internus|externus),
    levator ani]
  parts: [pelvis, pelvic, buttock, gluteal, groin, inguinal, perineum, perineal]
  matches: ["Sarcoma of the [gluteus maximus]."]
- id: soft-tissue:trunk
  code: C49.6
  name: soft tissue of trunk
  terms: [(paraspinal|paravertebral) (muscle|musculature), erector spinae]
  parts: [back, trunk, flank, paraspinal, paravertebral]
  matches: ["Sarcoma of the [paraspinal muscle]."]
- id: soft-tissue:overlapping
  code: C49.8
  name: overlapping parts of soft tissue
