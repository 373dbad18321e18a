# Names of bones and joints.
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
  terms: [skull, cranium, calvari(um|a|al), cranial (vault|bone), calvariae, skull vault, diploe, cranial skeleton]
  matches: ["Lytic metastasis in the [skull]."]
- id: mandible
  code: C41.1
  name: mandible
  terms: [mandible, mandibular, lower jaw, jawbone, jaw bone, hemimandible, mandibular (ramus|condyle|angle|body),
    temporomandibular joint]
  procedures: [(hemi|)mandibulectomy]
  matches: ["Lytic metastasis in the [mandible]."]
- id: spine
  code: C41.2
  name: spine
  terms: [spine, spinal (column|), vertebral column, backbone, rachis, thoracolumbar (spine|),
    cervicothoracic (spine|junction), dorsolumbar (spine|), lumbosacral (spine|)]
  matches: ["Lytic metastasis in the [spine]."]
- id: vertebra
  code: C41.2
  name: vertebra
  terms: [vertebra, vertebrae, vertebral (body|), (spinous|transverse) process, vertebral (pedicle|arch|endplate),
    facet joint, posterior element]
  procedures: [vertebrectomy, corpectomy]
  matches: ["Lytic metastasis in the [vertebra]."]
- id: spine:cervical
  code: C41.2
  part_of: spine
  name: cervical spine
  terms: [cervical (spine|vertebra|vertebrae|vertebral body), C spine, odontoid, atlas vertebra, odontoid process,
    C (1|2|3|4|5|6|7) (vertebra|vertebrae|vertebral body|body|pedicle)]
  matches: ["Lytic metastasis in the [cervical spine]."]
- id: spine:thoracic
  code: C41.2
  part_of: spine
  name: thoracic spine
  terms: [(thoracic|dorsal) (spine|vertebra|vertebrae|vertebral body), T spine,
    (T|D|Th) (1|2|3|4|5|6|7|8|9|10|11|12) (vertebra|vertebrae|vertebral body|pedicle),
    (T|Th) (5|6|7|8|9|10|11|12) body]
  matches: ["Lytic metastasis in the [thoracic spine]."]
- id: spine:lumbar
  code: C41.2
  part_of: spine
  name: lumbar spine
  terms: [lumbar (spine|vertebra|vertebrae|vertebral body), L spine,
    L (1|2|3|4|5) (vertebra|vertebrae|vertebral body|body|pedicle)]
  matches: ["Lytic metastasis in the [lumbar spine]."]
- id: rib
  code: C41.3
  name: rib
  terms: [rib, costal (arch|), rib cage, ribcage, costochondral, costovertebral, costal cartilage, thoracic cage]
  procedures: [costectomy]
  matches: ["Lytic metastasis in the [rib]."]
- id: sternum
  code: C41.3
  name: sternum
  terms: [sternum, sternal, manubrium, manubrial, xiphoid, breastbone, breast bone, xiphisternum, manubriosternal,
    sternal body]
  procedures: [sternectomy]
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
  parts: [pelvis]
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
  terms: [humerus, humeri, humeral (head|neck|shaft|), head of (the|) (left|right|) humerus,
    bicipital groove]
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
    (proximal|distal) femoral, femoral]
  matches: ["Lytic metastasis in the [femur]."]
- id: tibia
  code: C40.2
  name: tibia
  terms: [tibia, tibiae, tibial (plateau|), medial malleolus, shinbone, shin bone]
  matches: ["Lytic metastasis in the [tibia]."]
- id: skull:base
  code: C41.0
  part_of: skull
  name: skull base
  terms: [(skull|cranial) base, base of (the|) skull, clivus, clival]
  matches: ["Lytic metastasis in the [skull base]."]
- id: skull:frontal
  code: C41.0
  part_of: skull
  name: frontal bone
  terms: [frontal (bone|skull|calvarium)]
  matches: ["Lytic metastasis in the [frontal bone]."]
- id: skull:parietal
  code: C41.0
  part_of: skull
  name: parietal bone
  terms: [parietal (bone|skull|calvarium)]
  matches: ["Lytic metastasis in the [parietal bone]."]
- id: skull:temporal
  code: C41.0
  part_of: skull
  name: temporal bone
  terms: [temporal bone, petrous (bone|apex|ridge|), mastoid (bone|process|)]
  matches: ["Lytic metastasis in the [temporal bone]."]
- id: skull:occipital
  code: C41.0
  part_of: skull
  name: occipital bone
  terms: [occipital (bone|skull|calvarium|condyle), occiput]
  matches: ["Lytic metastasis in the [occipital bone]."]
- id: skull:sphenoid
  code: C41.0
  part_of: skull
  name: sphenoid bone
  terms: [sphenoid (bone|wing|)]
  matches: ["Lytic metastasis in the [sphenoid bone]."]
- id: skull:facial
  code: C41.0
  part_of: skull
  name: facial bone
  terms: [facial (bone|skeleton), (nasal|ethmoid|orbital) bone, orbital (wall|roof|floor|rim)]
  matches: ["Lytic metastasis in the [facial bone]."]
- id: maxilla
  code: C41.0
  name: maxilla
  terms: [maxilla, maxillae, maxillary (bone|), upper jaw]
  procedures: [(hemi|)maxillectomy]
  matches: ["Lytic metastasis in the [maxilla]."]
- id: zygoma
  code: C41.0
  name: zygomatic bone
  terms: [zygoma, zygomatic (bone|arch|), malar bone, cheekbone, cheek bone]
  matches: ["Lytic metastasis in the [zygoma]."]
- id: hyoid
  code: C41.0
  name: hyoid bone
  terms: [hyoid (bone|)]
  matches: ["Lytic metastasis in the [hyoid bone]."]
- id: ischium
  code: C41.4
  name: ischium
  terms: [ischium, ischia, ischial (tuberosity|bone|)]
  matches: ["Lytic metastasis in the [ischium]."]
- id: pubis
  code: C41.4
  name: pubic bone
  terms: [pubis, pubic (bone|ramus|rami|symphysis), symphysis pubis, (ischio|ilio)pubic (ramus|rami|branch|)]
  matches: ["Lytic metastasis in the [pubis]."]
- id: acetabulum
  code: C41.4
  name: acetabulum
  terms: [acetabulum, acetabula, (supra|peri|)acetabular]
  matches: ["Lytic metastasis in the [acetabulum]."]
- id: sacroiliac-joint
  code: C41.4
  name: sacroiliac joint
  terms: [sacro(| )iliac (joint|), SI joint]
  matches: ["Lytic metastasis in the [sacroiliac joint]."]
- id: coccyx
  code: C41.4
  name: coccyx
  terms: [coccyx, coccygeal, tailbone]
  procedures: [coccygectomy]
  matches: ["Lytic metastasis in the [coccyx]."]
- id: bone:overlapping
  code: C41.8
  name: overlapping bones
- id: shoulder-joint
  code: C40.0
  name: shoulder joint
  terms: [shoulder (joint|girdle), glenohumeral (joint|)]
  matches: ["Lytic metastasis in the [shoulder joint]."]
- id: radius
  code: C40.0
  name: radius
  terms: [radius, radii, radial (head|shaft|styloid|diaphysis|metaphysis)]
  matches: ["Lytic metastasis in the [radius]."]
  rejects: ["Within a 2 cm [radius] of the scar."]
- id: ulna
  code: C40.0
  name: ulna
  terms: [ulna, ulnae, olecranon, ulnar (shaft|styloid|diaphysis)]
  matches: ["Lytic metastasis in the [ulna]."]
- id: elbow-joint
  code: C40.0
  name: elbow joint
  terms: [elbow joint]
  matches: ["Lytic metastasis in the [elbow joint]."]
- id: carpus
  code: C40.1
  name: carpal bone
  terms: [carpus, carpal (bone|), scaphoid, lunate, capitate, hamate, trapezium, triquetrum, pisiform, wrist bone]
  matches: ["Lytic metastasis in the [carpus]."]
  rejects: ["[Carpal] tunnel syndrome."]
- id: metacarpal
  code: C40.1
  name: metacarpal bone
  terms: [metacarpal (bone|), metacarpus]
  matches: ["Lytic metastasis in the [metacarpal bone]."]
- id: phalanx:hand
  code: C40.1
  name: phalanx of hand
  terms: [phalanx, phalanges, phalangeal, finger bone]
  matches: ["Lytic metastasis in the [phalanx]."]
- id: fibula
  code: C40.2
  name: fibula
  terms: [fibula, fibulae, fibular (head|), lateral malleolus]
  matches: ["Lytic metastasis in the [fibula]."]
- id: knee-joint
  code: C40.2
  name: knee joint
  terms: [knee joint]
  matches: ["Lytic metastasis in the [knee joint]."]
- id: patella
  code: C40.3
  name: patella
  terms: [patella, patellae, patellar, kneecap]
  matches: ["Lytic metastasis in the [patella]."]
- id: calcaneus
  code: C40.3
  name: calcaneus
  terms: [calcane(us|um|al|i), os calcis, heel bone]
  matches: ["Lytic metastasis in the [calcaneus]."]
- id: talus
  code: C40.3
  name: talus
  terms: [talus, talar, astragalus]
  matches: ["Lytic metastasis in the [talus]."]
- id: tarsus
  code: C40.3
  name: tarsal bone
  terms: [tarsal bone, cuboid (bone|), navicular, cuneiform bone, midfoot]
  matches: ["Lytic metastasis in the [tarsal bone]."]
- id: metatarsal
  code: C40.3
  name: metatarsal bone
  terms: [metatarsal (bone|), metatarsus]
  matches: ["Lytic metastasis in the [metatarsal bone]."]
- id: phalanx:foot
  code: C40.3
  name: phalanx of foot
  terms: [toe (phalanx|phalanges|bone)]
  parts: [phalanx of (the|) (left|right|) (great|big|) toe]
  matches: ["Lytic metastasis in the [toe phalanx]."]
- id: sternoclavicular-joint
  code: C41.3
  name: sternoclavicular joint
  terms: [sterno(| )clavicular (joint|)]
  matches: ["Lytic metastasis in the [sternoclavicular joint]."]
- id: acromioclavicular-joint
  code: C40.0
  name: acromioclavicular joint
  terms: [acromio(| )clavicular (joint|)]
  matches: ["Lytic metastasis in the [acromioclavicular joint]."]
- id: hip-joint
  code: C41.4
  name: hip joint
  terms: [hip joint, coxofemoral (joint|)]
  matches: ["Lytic metastasis in the [hip joint]."]
- id: wrist-joint
  code: C40.1
  name: wrist joint
  terms: [wrist joint, radiocarpal (joint|)]
  matches: ["Lytic metastasis in the [wrist joint]."]
- id: ankle-joint
  code: C40.3
  name: ankle joint
  terms: [ankle joint, tibiotalar (joint|)]
  matches: ["Lytic metastasis in the [ankle joint]."]
- id: hand-bones
  code: C40.1
  name: hand bones
  terms: [hand bone, bones of the hand]
  matches: ["Lytic metastasis in the [hand bones]."]
- id: foot-bones
  code: C40.3
  name: foot bones
  terms: [foot bone, bones of the foot]
  matches: ["Lytic metastasis in the [foot bones]."]
- id: limb-bone:overlapping
  code: C40.8
  name: overlapping bones of limb
