# Words for `engine bone-scan`; the core pipeline does not read them. docs/word-lists.md explains each use.
words:

# What a lesion looks like.
- id: bone-scan-focal
  use: bone_scan_shape
  means: focal
  terms: [focal, focally, focus, foci, multifocal, spot, hotspot, punctate, punctiform, pinpoint,
    (point|dot|spot) like, spotty, dotted]
  matches: ["A [punctate] area of uptake in T8."]
- id: bone-scan-linear
  use: bone_scan_shape
  means: linear
  terms: [linear, linearly, curvilinear, elongated, (strip|band|streak) (like|shaped|), bandlike, streaky,
    tram (line|track), line (like|shaped)]
  matches: ["[Band-like] uptake in L1."]
- id: bone-scan-patchy
  use: bone_scan_shape
  means: patchy
  terms: [patchy, patch (like|), (flake|sheet) like, flaky, heterogen(e|)ous(ly|), inhomogeneous, irregular(ly|),
    uneven, mottled, non uniform]
  matches: ["[Patchy] uptake in the sacrum."]
- id: bone-scan-diffuse
  use: bone_scan_shape
  means: diffuse
  terms: [diffuse, diffusely, confluent, generali(z|s)ed]
  matches: ["[Diffuse] uptake in the skull."]
- id: bone-scan-fusiform
  use: bone_scan_shape
  means: fusiform
  terms: [fusiform, spindle (shaped|like)]
  matches: ["[Fusiform] uptake in the tibia."]
- id: bone-scan-round
  use: bone_scan_shape
  means: round
  terms: [round, rounded, oval, ovoid, nodular, (mass|lump|clump) like]
  matches: ["A [rounded] focus in the ilium."]
- id: bone-scan-ring
  use: bone_scan_shape
  means: ring
  terms: [ring (like|shaped), ring of, annular, doughnut, donut]
  matches: ["[Ring-like] uptake in the skull."]
- id: bone-scan-mild
  use: bone_scan_level
  means: mild
  terms: [mild(ly|), slight(ly|), faint(ly|), subtle, subtly, minimal(ly|), low (grade|level|intensity), weak(ly|),
    little, trace, vague]
  matches: ["[Low-grade] uptake in L4."]
- id: bone-scan-moderate
  use: bone_scan_level
  means: moderate
  terms: [moderate(ly|), (mild|mildly) (to|) moderate(ly|), moderately (intense|avid), modest(ly|), intermediate]
  matches: ["[Mild to moderate] uptake in L4."]
- id: bone-scan-intense
  use: bone_scan_level
  means: intense
  terms: [intense(ly|), marked(ly|), strong(ly|), avid(ly|), obvious(ly|), prominent, pronounced, striking(ly|),
    florid, high (grade|intensity), significantly, moderate(ly|) to (intense|marked|severe)(ly|), severely, very high]
  matches: ["[Marked] uptake in L4."]
- id: bone-scan-increased
  use: bone_scan_state
  means: increased
  terms: [increased, increase in, elevated, enhanced, raised, heightened, hot, rim of (uptake|activity)]
  matches: ["[Increased] uptake in L4."]
- id: bone-scan-decreased
  use: bone_scan_state
  means: decreased
  terms: [decreased, reduced, diminished, sparse, cold, photop(e|a)nia, photopenic, photon deficient,
    (absent|absence of|lack of|loss of) (tracer|radiotracer|) (uptake|activity|radioactivity|accumulation),
    (radioactive|radioactivity|uptake|tracer) defect, hypo(fixation|captation)]
  matches: ["A [photopenic] area in the ilium."]
- id: bone-scan-uptake
  use: bone_scan_finding
  means: uptake
  why: Uptake that is named with no direction is increased.
  terms: [(uptake|activity|radioactivity|accumulation|concentration), (hyper|hypo|)(fixation|captation), hyperuptake,
    hyperactivity, hypermetaboli(c|sm), avidity, avid, focus, foci, hot (spot|area), hotspot, photop(e|a)nia,
    photopenic, photon deficient, cold (spot|area|lesion|defect), (radioactive|tracer) defect,
    (tracer|radiotracer) (deposit|deposition|localization|localisation|retention), osteoblastic (reaction|response),
    (increased|elevated) (bone|bony|) (turnover|metabolism|remodeling|remodelling|tracer|radiotracer),
    (tracer|radiotracer) is (increased|decreased)]
  matches: ["Tracer [accumulation] in L4."]
- id: bone-scan-lesion
  use: bone_scan_finding
  means: lesion
  terms: [lesion, abnormality, defect]
  matches: ["A [lesion] in L4."]
- id: bone-scan-normal
  use: bone_scan_finding
  means: normal
  why: It outweighs uptake only if that has no shape, level, direction or class.
  terms: [normal(ly|), unremarkable, clear, intact, preserved, uniform, homogeneous, symmetric(al|), negative, spared]
  matches: ["Uptake in the spine is [normal]."]
- id: bone-scan-artefact
  use: bone_scan_finding
  means: artefact
  terms: [physiologic(al|ally|), contamination, art(e|i)fact(ual|), extravasat(ion|ed), injection, injected, tissued,
    growth plate,
    (soft tissue|urinary|urine|extraosseous|extra osseous|muscle|muscular) (uptake|activity|accumulation),
    normal variant, attenuation from]
  matches: ["Activity at the wrist is from the [injection]."]

# What the report takes it for.
- id: bone-scan-metastasis
  use: bone_scan_class
  means: metastasis
  terms: [metastas(is|es|ized|ised), metastatic, oligometasta(tic|sis|ses), mets, met, secondaries,
    secondary (bone|bony|osseous|skeletal|) (deposit|lesion|involvement),
    (disseminated|malignant) (bone|) (disease|involvement|deposit), neoplastic infiltration, superscan, super scan,
    (bone|bony|osseous|skeletal) (spread|dissemination), malignancy]
  matches: ["Rib [metastases]."]
- id: bone-scan-arthritis
  use: bone_scan_class
  means: arthritis
  terms: [(osteo|poly|peri|spondylo|)arthritis, (osteo|)arthritic, OA,
    (inflammatory|psoriatic|gouty|crystal|) arthropathy, rheumatoid, sacroiliitis, synovitis, gout, pseudogout,
    ankylosing spondylitis]
  matches: ["[Osteoarthritis] of the knee."]
- id: bone-scan-degenerative
  use: bone_scan_class
  means: degenerative
  terms: [(osteo|)degenerative, degeneration, degenerative arthropathy, DJD, DDD, spondylo(sis|tic),
    (osteo|spondylo|gon|cox|)arthrosis, facet (joint|) (arthropathy|hypertrophy|disease), osteophyt(e|osis|ic), spur,
    spurring, dis(c|k) (disease|space narrowing), discogenic, wear and tear, age related, hyperosteogeny, Schmorl]
  matches: ["[Spondylosis] at L4."]
- id: bone-scan-injury
  use: bone_scan_class
  means: other
  terms: [fracture(d|), (post|)trauma(tic|), injury, contusion, collapse, stress (reaction|response|change),
    shin splint, spondylolysis, pars defect, osteochondral (lesion|defect), enthesopathy, fasciitis, bursitis,
    tendin(itis|opathy)]
  matches: ["A healing rib [fracture]."]
- id: bone-scan-treatment
  use: bone_scan_class
  means: other
  terms: [post(| )(operative|surgical|radiation|radiotherapy),
    (surgical|radiation|radiotherapy) (change|port|field|effect), sternotomy, thoracotomy, craniotomy, loosening]
  matches: ["[Postoperative] uptake in the sternum."]
- id: bone-scan-infection
  use: bone_scan_class
  means: other
  terms: [osteomyelitis, infection, infective, infectious, (spondylo|)dis(c|k)itis, osteitis, periostitis, abscess,
    dental, periodontal, odontogenic, sinusitis, sinus disease, mastoiditis, costochondritis]
  matches: ["[Osteomyelitis] of the talus."]
- id: bone-scan-other-disease
  use: bone_scan_class
  means: other
  terms: [Paget(s|oid|ic|), fibrous dysplasia, osteonecrosis, (avascular|aseptic) necrosis, AVN, infarct(ion|),
    hyperostosis, melorheostosis, osteomalacia, hyperparathyroidism, osteodystrophy, metabolic bone disease,
    osteoarthropathy, regional pain syndrome, CRPS, sympathetic dystrophy, heterotopic ossification, Charcot, benign]
  matches: ["[Paget] disease of the ilium."]
- id: bone-scan-bone-tumour
  use: bone_scan_class
  means: other
  terms: [(osteo|chondro|)sarcoma, Ewing, myeloma, plasmacytoma, (en|osteo)chondroma, osteoma, osteoblastoma,
    chondroblastoma, chordoma, h(a|)emangioma, fibroma, exostosis, bone (cyst|island),
    (giant cell|primary bone) tumor, (direct|local) (invasion|extension|infiltration)]
  matches: ["[Enchondroma] of the humerus."]
- id: bone-scan-undecided
  use: bone_scan_class
  means: undecided
  why: A lesion that is called so takes no class from a general statement.
  terms: [indeterminate, equivocal, (uncertain|unclear|unknown|undetermined) (significance|cause|etiology|nature),
    nature (is|) (undetermined|to be determined), non(| )specific]
  matches: ["An [equivocal] focus in the sacrum."]

# Names that mean a bone only in a bone scan. `means` is the id of a site in sites/bone.yaml.
- id: bone-scan-site-shoulder-joint
  use: bone_scan_site
  means: shoulder-joint
  terms: [shoulder (prosthesis|arthroplasty|replacement|)]
  matches: ["Uptake in the [shoulder] region."]
- id: bone-scan-site-elbow-joint
  use: bone_scan_site
  means: elbow-joint
  terms: [elbow]
  matches: ["Uptake in the [elbow] region."]
- id: bone-scan-site-wrist-joint
  use: bone_scan_site
  means: wrist-joint
  terms: [wrist]
  matches: ["Uptake in the [wrist] region."]
- id: bone-scan-site-hip-joint
  use: bone_scan_site
  means: hip-joint
  terms: [hip (prosthesis|arthroplasty|replacement|)]
  matches: ["Uptake in the [hip] region."]
- id: bone-scan-site-knee-joint
  use: bone_scan_site
  means: knee-joint
  terms: [knee (prosthesis|arthroplasty|replacement|), patellofemoral (joint|)]
  matches: ["Uptake in the [knee] region."]
- id: bone-scan-site-ankle-joint
  use: bone_scan_site
  means: ankle-joint
  terms: [ankle]
  matches: ["Uptake in the [ankle] region."]
- id: bone-scan-site-hand-bones
  use: bone_scan_site
  means: hand-bones
  terms: [hand, finger, thumb, (carpometacarpal|metacarpophalangeal|CMC|MCP) (joint|)]
  matches: ["Uptake in the [hand] region."]
- id: bone-scan-site-foot-bones
  use: bone_scan_site
  means: foot-bones
  terms: [foot, feet, (fore|hind)(foot|feet), midfeet, toe,
    (metatarsophalangeal|tarsometatarsal|subtalar|MTP) (joint|)]
  matches: ["Uptake in the [foot] region."]
- id: bone-scan-site-acromioclavicular-joint
  use: bone_scan_site
  means: acromioclavicular-joint
  terms: [AC joint, ACJ]
  matches: ["Uptake in the [AC joint] region."]
- id: bone-scan-site-sternoclavicular-joint
  use: bone_scan_site
  means: sternoclavicular-joint
  terms: [SC joint, SCJ, sternocostoclavicular (joint|)]
  matches: ["Uptake in the [SC joint] region."]
- id: bone-scan-site-sacroiliac-joint
  use: bone_scan_site
  means: sacroiliac-joint
  terms: [SIJ, sacroiliac]
  matches: ["Uptake in the [SIJ] region."]
- id: bone-scan-site-pelvic-bone
  use: bone_scan_site
  means: pelvic-bone
  terms: [pelvis, pelvic (ring|)]
  matches: ["Uptake in the [pelvis] region."]
- id: bone-scan-site-ilium
  use: bone_scan_site
  means: ilium
  terms: [iliac, iliac (spine|bone|ala)]
  matches: ["Uptake in the [iliac] region."]
- id: bone-scan-site-pubis
  use: bone_scan_site
  means: pubis
  terms: [pubic]
  matches: ["Uptake in the [pubic] region."]
- id: bone-scan-site-mandible
  use: bone_scan_site
  means: mandible
  terms: [jaw, TMJ]
  matches: ["Uptake in the [jaw] region."]
- id: bone-scan-site-calcaneus
  use: bone_scan_site
  means: calcaneus
  terms: [heel]
  matches: ["Uptake in the [heel] region."]
- id: bone-scan-site-sacrum
  use: bone_scan_site
  means: sacrum
  terms: [sacral (alae|body)]
  matches: ["Uptake in the [sacral body] region."]
- id: bone-scan-site-spine
  use: bone_scan_site
  means: spine
  terms: [vertebral bodies, pedicle, thoracolumbar, dorsolumbar]
  matches: ["Uptake in the [pedicle] region."]
- id: bone-scan-site-skull
  use: bone_scan_site
  means: skull
  terms: [fronto(| )(parietal|temporal), (temporo|parieto)(| )(parietal|occipital)]
  matches: ["Uptake in the [frontoparietal] region."]
- id: bone-scan-site-toe-phalanx
  use: bone_scan_site
  means: phalanx:foot
  terms: [phalan(x|ges) of (the|) (left|right|) (great|big|first|second|third|fourth|fifth|) (toe|foot)]
  matches: ["The [phalanx of the left great toe]."]
- id: bone-scan-site-skull-frontal
  use: bone_scan_site
  means: skull:frontal
  terms: [supra(| )orbital]
  matches: ["Uptake in the [supraorbital] region."]
- id: bone-scan-site-skull-facial
  use: bone_scan_site
  means: skull:facial
  terms: [orbit, ethmoid]
  matches: ["Uptake in the [orbit] region."]
- id: bone-scan-adjective-cervical
  use: bone_scan_adjective
  means: spine:cervical
  terms: [cervical]
  matches: ["Uptake in the [cervical] region."]
- id: bone-scan-adjective-thoracic
  use: bone_scan_adjective
  means: spine:thoracic
  terms: [thoracic, dorsal]
  matches: ["Uptake in the [thoracic] region."]
- id: bone-scan-adjective-lumbar
  use: bone_scan_adjective
  means: spine:lumbar
  terms: [lumbar]
  matches: ["Uptake in the [lumbar] region."]
- id: bone-scan-adjective-frontal
  use: bone_scan_adjective
  means: skull:frontal
  terms: [frontal]
  matches: ["Uptake in the [frontal] region."]
- id: bone-scan-adjective-parietal
  use: bone_scan_adjective
  means: skull:parietal
  terms: [parietal]
  matches: ["Uptake in the [parietal] region."]
- id: bone-scan-adjective-temporal
  use: bone_scan_adjective
  means: skull:temporal
  terms: [temporal]
  matches: ["Uptake in the [temporal] region."]
- id: bone-scan-adjective-occipital
  use: bone_scan_adjective
  means: skull:occipital
  terms: [occipital]
  matches: ["Uptake in the [occipital] region."]
- id: bone-scan-adjective-acromioclavicular-joint
  use: bone_scan_adjective
  means: acromioclavicular-joint
  terms: [AC]
  matches: ["Uptake in the [AC] region."]
- id: bone-scan-after-adjective
  use: bone_scan_grammar
  means: after_adjective
  why: An adjective names a bone before one of these or a number, or in a list that ends in such a bone.
  terms: [region, level, area, lesion, uptake, focus, metastasis, metastases, spondylosis, degenerative, facet]
  matches: ["Uptake in the lumbar [region]."]
- id: bone-scan-elsewhere
  use: bone_scan_finding
  means: elsewhere
  why: What is said of these is not said of a bone in the same sentence.
  terms: [kidney, renal, bladder, ureter, collecting system, urinary tract, soft tissue, breast, lung, liver, hepatic,
    spleen, bowel, stomach, thyroid, pleura(l|), (lymph|) node, myocardi(um|al), antecubital fossa,
    (rest|remainder) of the (skeleton|study|scan), remaining (skeleton|bones)]
  matches: ["Uptake in the [bladder]."]
- id: bone-scan-not-a-finding
  use: bone_scan_ignore
  why: No word of these phrases is a bone or an attribute.
  terms: [bone (scan|scanning|scintigraphy|scintigram|imaging|gammagram|pain|biopsy|density|marrow|window),
    skeletal (scintigraphy|survey), otherwise (normal|unremarkable), (less|more) (intense|prominent|avid|marked),
    (has|have) (slightly|markedly|significantly|further|) (decreased|diminished|reduced),
    (decreased|reduced|diminished) (in intensity|in size|in extent|in number|since|compared),
    (slightly|mildly|markedly|significantly) (less|more|improved), strongly (suggestive|suspicious|suspected),
    (breast|lung|renal|renal cell|kidney|bladder|thyroid|bowel) (cancer|carcinoma|primary),
    T (1|2) (weighted|signal|hyperintense|hypointense), T (1|2|3|4) (a|b|c|) (N|NX), stage T (1|2|3|4),
    vitamin D (2|3), (internal|external|surgical|screw) fixation, (physical|administered|injected) activity,
    (abdomen|abdominal) (and|) (pelvis|pelvic), pelvic (CT|MRI|pain|ultrasound),
    (risk of|impending) (pathologic|pathological|) fracture,
    most (marked|pronounced|prominent|obvious), "abdomen, (and|) pelvis", (known|primary|underlying) malignancy,
    from (the|a|) (breast|lung|kidney|thyroid)]
  matches: ["The focus in T8 is [less intense]."]

# Anatomy. These terms are the names of sites.
- id: bone-scan-unsided
  use: bone_scan_anatomy
  means: unsided
  terms: [bone, spine, cervical spine, thoracic spine, lumbar spine, sternum, coccyx]
  matches: ["The left edge of the [sternum]."]
- id: bone-scan-unpaired
  use: bone_scan_anatomy
  means: unpaired
  why: They take a side only if it is their own, and not from earlier in a list.
  terms: [skull, skull base, sacrum, mandible, maxilla, occipital bone, facial bone, pelvic bone, bone of limb]
  matches: ["The left ilium and [sacrum]."]
- id: bone-scan-near-joints
  use: bone_scan_joint
  means: near_joint
  why: '"Degenerative changes", with no place, is said of these and of joints alone.'
  terms: [spine, cervical spine, thoracic spine, lumbar spine, sacrum, sacroiliac joint, acetabulum, patella,
    carpal bone, tarsal bone, metacarpal bone, metatarsal bone, phalanx of hand, phalanx of foot]
  matches: ["The [patella]."]
- id: bone-scan-joints
  use: bone_scan_joint
  means: joint
  why: '"Bone metastases", with no place, is not said of these.'
  terms: [shoulder joint, elbow joint, wrist joint, hip joint, knee joint, ankle joint, hand bones, foot bones,
    acromioclavicular joint, sternoclavicular joint]
  matches: ["The [knee joint]."]
- id: bone-scan-whole-bone
  use: bone_scan_whole
  means: C4
  why: It takes in each site whose code starts so.
  terms: [bone]
  matches: ["The [bone]."]
- {id: bone-scan-whole-bone-of-limb, use: bone_scan_whole, means: "C40", terms: [bone of limb],
  matches: ["The [bone of limb]."]}
- {id: bone-scan-whole-skull, use: bone_scan_whole, means: "C41.0", terms: [skull], matches: ["The [skull]."]}
- {id: bone-scan-whole-spine, use: bone_scan_whole, means: "C41.2", terms: [spine], matches: ["The [spine]."]}
- {id: bone-scan-whole-pelvic-bone, use: bone_scan_whole, means: "C41.4", terms: [pelvic bone],
  matches: ["The [pelvic bone]."]}

# Numbers, sides and lists.
- {id: bone-scan-letter-cervical, use: bone_scan_letter, means: "C", terms: [C], matches: ["Uptake at [C]2."]}
- {id: bone-scan-letter-thoracic, use: bone_scan_letter, means: "T", terms: [T, D, Th], matches: ["Uptake at [T]2."]}
- {id: bone-scan-letter-lumbar, use: bone_scan_letter, means: "L", terms: [L], matches: ["Uptake at [L]2."]}
- {id: bone-scan-letter-sacral, use: bone_scan_letter, means: "S", terms: [S], matches: ["Uptake at [S]2."]}
- {id: bone-scan-first, use: bone_scan_ordinal, means: "1", terms: [first], matches: ["The [first] rib."]}
- {id: bone-scan-second, use: bone_scan_ordinal, means: "2", terms: [second], matches: ["The [second] rib."]}
- {id: bone-scan-third, use: bone_scan_ordinal, means: "3", terms: [third], matches: ["The [third] rib."]}
- {id: bone-scan-fourth, use: bone_scan_ordinal, means: "4", terms: [fourth], matches: ["The [fourth] rib."]}
- {id: bone-scan-fifth, use: bone_scan_ordinal, means: "5", terms: [fifth], matches: ["The [fifth] rib."]}
- {id: bone-scan-sixth, use: bone_scan_ordinal, means: "6", terms: [sixth], matches: ["The [sixth] rib."]}
- {id: bone-scan-seventh, use: bone_scan_ordinal, means: "7", terms: [seventh], matches: ["The [seventh] rib."]}
- {id: bone-scan-eighth, use: bone_scan_ordinal, means: "8", terms: [eighth], matches: ["The [eighth] rib."]}
- {id: bone-scan-ninth, use: bone_scan_ordinal, means: "9", terms: [ninth], matches: ["The [ninth] rib."]}
- {id: bone-scan-tenth, use: bone_scan_ordinal, means: "10", terms: [tenth], matches: ["The [tenth] rib."]}
- {id: bone-scan-eleventh, use: bone_scan_ordinal, means: "11", terms: [eleventh], matches: ["The [eleventh] rib."]}
- {id: bone-scan-twelfth, use: bone_scan_ordinal, means: "12", terms: [twelfth], matches: ["The [twelfth] rib."]}
- id: bone-scan-suffixes
  use: bone_scan_grammar
  means: suffix
  terms: [st, nd, rd, th]
  matches: ["The 5[th] rib."]
- id: bone-scan-ranges
  use: bone_scan_grammar
  means: range
  terms: [to, through, thru]
  matches: ["T5 [through] T7."]
- id: bone-scan-aspects
  use: bone_scan_grammar
  means: aspect
  why: They may stand between a number and its bone.
  terms: [the, anterior, posterior, lateral, medial, anterolateral, posterolateral, posteromedial, axillary, sided]
  matches: ["The 5th [posterior] rib."]
- id: bone-scan-units
  use: bone_scan_grammar
  means: unit
  why: A number before one of these is not a bone's.
  terms: [cm, mm, x, day, days, week, weeks, month, months, year, years, hour, hours, foci, lesions, of, other, new]
  matches: ["A lesion in the rib, 2 [cm] long."]
- id: bone-scan-pairs
  use: bone_scan_grammar
  means: pair
  why: A bone's name that ends in one of these means both sides.
  terms: [shoulders, elbows, wrists, hands, hips, knees, ankles, feet, femora, femurs, humeri, tibiae, tibias,
    fibulae, scapulae, clavicles, patellae, acetabula, ilia, joints]
  matches: ["Uptake in the [knees]."]
- id: bone-scan-side-leads
  use: bone_scan_grammar
  means: side_lead
  terms: [on, the]
  matches: ["The femur [on] the left."]
- id: bone-scan-side-rivals
  use: bone_scan_grammar
  means: side_rival
  terms: [than]
  matches: ["The right greater [than] left knee."]
- id: bone-scan-side-trailers
  use: bone_scan_grammar
  means: side_trailer
  terms: [bilaterally]
  matches: ["The ribs [bilaterally]."]
- id: bone-scan-articles
  use: bone_scan_grammar
  means: article
  why: An item of a list that has its own article does not share the side of the one before.
  terms: [the, a, an, his, her]
  matches: ["The left ilium and [the] ribs."]
- id: bone-scan-contrasts
  use: bone_scan_grammar
  means: contrast
  terms: [whereas, while, whilst, but, however, although, except, apart, aside, otherwise]
  matches: ["T8 is metastatic, [whereas] L4 is degenerative."]
- id: bone-scan-links
  use: bone_scan_grammar
  means: link
  why: Like "and", they can open a statement about another bone.
  terms: [with, without, also, plus, well]
  matches: ["Intense uptake in T8 [with] mild uptake in L4."]
- id: bone-scan-comparisons
  use: bone_scan_grammar
  means: comparison
  why: Beside these, "decreased" is a change and not a cold lesion.
  terms: [prior, previous, previously, interval, since, earlier]
  matches: ["Decreased uptake in T8 [since] May."]
- id: bone-scan-pronouns
  use: bone_scan_grammar
  means: pronoun
  why: A sentence that opens so is about the lesions of the one before.
  terms: [this, these, it, they, both]
  matches: ["[This] is a fracture."]
- id: bone-scan-sentence-ends
  use: bone_scan_grammar
  means: may_end
  why: The core takes a full stop after these for a slip of OCR.
  terms: [metastatic]
  matches: ["The focus is [metastatic]."]
- id: bone-scan-verbs
  use: bone_scan_grammar
  means: verb
  why: A statement with no verb of its own shares the class of the one that has it.
  terms: [is, are, was, were, shows, show, showed, demonstrates, demonstrate, demonstrated, revealed, seen, noted]
  matches: ["Uptake at L4 and uptake in the knees [is] degenerative."]
- id: bone-scan-choices
  use: bone_scan_grammar
  means: choice
  terms: [or, versus, vs]
  matches: ["Degenerative [or] metastatic."]
- id: bone-scan-all-findings
  use: bone_scan_grammar
  means: all_findings
  why: A sentence with a class and no bone is about the sentence before, unless it has one of these.
  terms: [findings, appearances, pattern, overall, all]
  matches: ["The [findings] are those of metastases."]

# ConText cues and headings that are added to the core's, for bone scans alone.
- id: bone-scan-gone-before
  use: bone_scan_cue
  means: denies_next
  terms: [(complete|interval|) resolution of, disappearance of, no longer (shows|demonstrates),
    nothing (abnormal|to suggest|suspicious),
    (prior|previous|earlier) (bone|) (scan|study|examination|exam) (showed|demonstrated|had shown|revealed),
    resolved (uptake|activity|focus|foci), correlate for, (not|unlikely to be) (due|secondary) to]
  matches: ["[Resolution of] the uptake in T8."]
- id: bone-scan-gone-after
  use: bone_scan_cue
  means: denies_previous
  terms: [(has|have|had) (now|since|completely|) (resolved|disappeared|normalized|normalised|cleared),
    no longer (seen|visible|evident|present|identified|apparent|demonstrated|visualized|visualised),
    (shows|show|demonstrates|demonstrate|has|have) no (abnormal|increased|significant|) (tracer|) (uptake|activity),
    not (avid|hot), (is|are) not (increased|elevated|abnormal)]
  matches: ["The uptake in T8 [has resolved]."]
- id: bone-scan-less-likely
  use: bone_scan_cue
  means: less_likely
  terms: [than]
  matches: ["More likely traumatic [than] metastatic."]
- id: bone-scan-landmarks
  use: bone_scan_cue
  means: landmark
  terms: [near, adjacent to, next to, close to, obscur(es|e|ing), (medial|lateral|superior|inferior) to,
    sparing (of|), (greater|more|less) than (in|)]
  matches: ["The ilium [near] the sacrum."]
- id: bone-scan-not-denials
  use: bone_scan_cue
  means: none
  terms:
    [(absent|absence of|lack of) (tracer|radiotracer|) (uptake|activity|radioactivity|accumulation|concentration),
    (partial|near|near complete|incomplete) resolution of, (has|have) not (resolved|disappeared), non uniform,
    nonspecific, no (significant|) interval change, (right|left) (greater|more|worse) than (left|right)]
  matches: ["[Partial resolution of] the uptake in T8."]
- id: bone-scan-impression
  use: bone_scan_heading
  means: impression
  terms: [diagnostic (opinion|impression), diagnosis, interpretation, comment(s|), imp]
  matches: ["[Diagnostic opinion]: rib metastases."]
- id: bone-scan-findings
  use: bone_scan_heading
  means: findings
  terms: [(imaging|scan|examination|scintigraphic|SPECT) findings, report, result(s|), description, observation(s|)]
  matches: ["[Result]: uptake in T8."]
- id: bone-scan-history
  use: bone_scan_heading
  means: history
  terms: [hx, clinical, clinical question, reason for (scan|request), referral, exam, examination, procedure,
    protocol, correlation, recommendation(s|)]
  matches: ["[Hx]: rib fracture."]
- id: bone-scan-other-studies
  use: bone_scan_grammar
  means: other_study
  why: What these show is not this scan's lesion, if the sentence denies uptake or tells of an earlier time.
  terms: [ct, mri, mr, radiograph, radiographs, xray, ray, rays, film, films, pet]
- id: bone-scan-cold-diseases
  use: bone_scan_grammar
  means: cold
  why: In these, no uptake is itself the finding.
  terms: [necrosis, osteonecrosis, avn, infarct, infarction]
- id: bone-scan-parts-of-a-bone
  use: bone_scan_grammar
  means: near_end
  why: Foci at different ends of a long bone, or in its shaft, are separate lesions.
  terms: [proximal, head, neck, trochanter, trochanteric, intertrochanteric, subtrochanteric, plateau]
- {id: bone-scan-shafts, use: bone_scan_grammar, means: shaft, terms: [mid, midshaft, shaft, diaphysis, diaphyseal]}
- {id: bone-scan-far-ends, use: bone_scan_grammar, means: far_end, terms: [distal, condyle, malleolus, styloid]}
- {id: bone-scan-in-the-hip, use: bone_scan_joint_part, means: hip joint, terms: [femoral head, acetabulum, acetabular,
    head of (the|) (left|right|) femur]}
- {id: bone-scan-in-the-knee, use: bone_scan_joint_part, means: knee joint, terms: [femoral condyle, tibial plateau, patella]}
- {id: bone-scan-in-the-shoulder, use: bone_scan_joint_part, means: shoulder joint, terms: [humeral head, glenoid, acromion,
    head of (the|) (left|right|) humerus]}
- {id: bone-scan-in-the-elbow, use: bone_scan_joint_part, means: elbow joint, terms: [radial head, olecranon]}
- {id: bone-scan-in-the-ankle, use: bone_scan_joint_part, means: ankle joint, terms: [(medial|lateral) malleolus, talus]}
- id: bone-scan-causes
  use: bone_scan_grammar
  means: cause
  why: After a comma, these give the cause of absent uptake.
  terms: [consistent, keeping, compatible, suggesting, suggestive, indicating, due, likely, probably, representing]
