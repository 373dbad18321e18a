sites:
- id: bone
  code: C41.9
  name: bone
  terms: [bone, bony, osseous, intraosseous, skeleton, skeletal, (axial|appendicular) skeleton]
  matches: ["Lytic metastasis in the [bone]."]
  rejects: ["A [bone] scan was booked."]
- id: skull
  code: C41.0
  name: skull
  terms: [skull, cranium, calvari(um|a|al), cranial (vault|bone)]
  matches: ["Lytic metastasis in the [skull]."]
- id: mandible
  code: C41.1
  name: mandible
  terms: [mandible, mandibular, lower jaw, jawbone, jaw bone]
  procedures: [(hemi|)mandibulectomy]
  matches: ["Lytic metastasis in the [mandible]."]
- id: spine
  code: C41.2
  name: spine
  terms: [spine, spinal (column|), vertebral column, backbone, rachis]
  matches: ["Lytic metastasis in the [spine]."]
- id: vertebra
  code: C41.2
  name: vertebra
  terms: [vertebra, vertebrae, vertebral (body|), (spinous|transverse) process]
  procedures: [vertebrectomy, corpectomy]
  matches: ["Lytic metastasis in the [vertebra]."]
- id: spine:cervical
  code: C41.2
  name: cervical spine
  terms: [cervical (spine|vertebra|vertebrae|vertebral body), C spine, odontoid]
  matches: ["Lytic metastasis in the [cervical spine]."]
- id: spine:thoracic
  code: C41.2
  name: thoracic spine
  terms: [(thoracic|dorsal) (spine|vertebra|vertebrae|vertebral body), T spine]
  matches: ["Lytic metastasis in the [thoracic spine]."]
- id: spine:lumbar
  code: C41.2
  name: lumbar spine
  terms: [lumbar (spine|vertebra|vertebrae|vertebral body), L spine]
  matches: ["Lytic metastasis in the [lumbar spine]."]
- id: rib
  code: C41.3
  name: rib
  terms: [rib, costal (arch|), rib cage, ribcage, costochondral, costovertebral]
  matches: ["Lytic metastasis in the [rib]."]
- id: sternum
  code: C41.3
  name: sternum
  terms: [sternum, sternal, manubrium, manubrial, xiphoid, breastbone, breast bone]
  matches: ["Lytic metastasis in the [sternum]."]
- id: clavicle
  code: C41.3
  name: clavicle
  terms: [clavicle, clavicular, collarbone, collar bone]
  matches: ["Lytic metastasis in the [clavicle]."]
- id: pelvic-bone
  code: C41.4
  name: pelvic bone
  terms: [pelvic (bone|girdle|skeleton), (bony|osseous) pelvis, (hip|innominate|coxal) bone, hemipelvis]
  procedures: [hemipelvectomy]
  matches: ["Lytic metastasis in the [pelvic bone]."]
- id: ilium
  code: C41.4
  name: ilium
  terms: [ilium, ilia, iliac (bone|wing|crest|blade|spine)]
  matches: ["Lytic metastasis in the [ilium]."]
- id: sacrum
  code: C41.4
  name: sacrum
  terms: [sacrum, sacral (ala|bone|)]
  procedures: [sacrectomy]
  matches: ["Lytic metastasis in the [sacrum]."]
- id: limb-bone
  code: C40.9
  name: bone of limb
  terms: [long bone, limb bone]
  matches: ["Lytic metastasis in the [long bone]."]
- id: humerus
  code: C40.0
  name: humerus
  terms: [humerus, humeri, humeral (head|neck|shaft|), head of (the|) (left|right|) humerus]
  matches: ["Lytic metastasis in the [humerus]."]
- id: scapula
  code: C40.0
  name: scapula
  terms: [scapula, scapulae, scapular, shoulder blade, acromion, glenoid, coracoid]
  matches: ["Lytic metastasis in the [scapula]."]
- id: femur
  code: C40.2
  name: femur
  terms: [femur, femora, femoral (head|neck|shaft|condyle|diaphysis|metaphysis|bone),
    (head|neck) of (the|) (left|right|) femur, trochanter, (inter|sub|per|)trochanteric, thigh bone,
    (proximal|distal) femoral]
  matches: ["Lytic metastasis in the [femur]."]
- id: tibia
  code: C40.2
  name: tibia
  terms: [tibia, tibiae, tibial (plateau|)]
  matches: ["Lytic metastasis in the [tibia]."]
