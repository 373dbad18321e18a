# Words for metastasis, involvement and direct extension. docs/spread.md explains them.
concepts:
- id: metastasis
  kind: spread
  site: C80.9
  terms: [metastasis, metastases, met, mts, metastasi(z|s)(ed|ing|ation), (macro|oligo)metastas(i|e)s,
    secondaries, filia, filiae, filiari(z|s)ation, filiali(z|s)ation,
    (oligo|)metastatic
    (disease|deposit|lesion|spread|involvement|focus|foci|nodule|implant|recurrence|relapse|mass|site),
    metastatic (progression|dissemination|infiltration|process|burden),
    secondary (lesion|deposit|localization|localisation|location), repetitive lesion, (disseminated|widespread) (disease|malignancy),
    secondary (and unspecified |)malignant neoplasm, distant (spread|recurrence|relapse|disease), metast(as|at)ectomy]
  matches: ["Liver [metastases]."]
- id: distant-metastasis
  kind: spread
  sense: distant
  site: C80.9
  why: It is never in the specimen that it stands under, and forms print it as a title.
  terms: [distant (metastasis|metastases|mets)]
  matches: ["There are [distant metastases]."]
- id: metastatic
  kind: spread
  sense: adjective
  site: C80.9
  terms: [metastatic, (macro|oligo)metastatic, metastic]
  matches: ["[Metastatic] carcinoma."]
- id: of-secondary-nature
  kind: spread
  sense: adjective
  site: C80.9
  why: French, Italian and Spanish reports put it so.
  terms: [secondary (origin|etiology|nature|appearance|aspect|appearing|looking)]
  matches: ["Liver nodules of [secondary appearance]."]
- id: micrometastasis
  kind: spread
  terms: [micrometastas(i|e)s, micrometastatic, micro (metastasis|metastases|metastatic)]
  matches: ["A [micrometastasis] in one node."]
- id: seeding
  kind: spread
  terms: [dissemination, seeding, studding, (tumor|neoplastic|malignant|invasive|cancer|carcinomatous) implant,
    secondary (tumor|involvement), disseminated (nodule|lesion|tumor|focus|foci),
    (discontinuous|noncontiguous|non contiguous) (tumor|tumor nodule|nodule|involvement|spread)]
  matches: ["Pleural [dissemination]."]
- id: deposit
  kind: spread
  sense: deposit
  terms: [implant, deposit]
  matches: ["Liver [deposits]."]
- id: carcinomatosis
  kind: spread
  sense: carcinomatosis
  site: C48.2
  terms: [carcinomatosis, carcinomatoses, (peritoneal|abdominal) carcinosis, sarcomatosis]
  matches: ["Laparoscopy found [carcinomatosis]."]
- id: peritoneal-spread
  kind: spread
  site: C48.2
  terms: [(malignant|carcinomatous|neoplastic|metastatic) ascites, carcinomatous peritonitis,
    peritonitis carcinomatosa, serosal (tumor |)(implant|deposit|metastasis|metastases|seeding),
    malignant peritoneal effusion, (paracolic|subdiaphragmatic|subphrenic|perihepatic|perisplenic) (implant|deposit)]
  matches: ["Drainage of [malignant ascites]."]
- id: omental-cake
  kind: spread
  site: C48.1
  terms: [omental (cake|caking)]
  matches: ["There is [omental caking]."]
- id: malignant-pleural-effusion
  kind: spread
  site: C38.4
  terms: [(malignant|carcinomatous|neoplastic|metastatic) (left |right |bilateral |)(sided |)pleural effusion,
    malignant effusion, MPE, carcinomatous (pleurisy|pleuritis), pleuritis carcinomatosa]
  matches: ["A [malignant left pleural effusion]."]
- id: malignant-pericardial-effusion
  kind: spread
  site: C38.0
  terms: [(malignant|carcinomatous|neoplastic|metastatic) pericardial (effusion|tamponade),
    carcinomatous pericarditis]
  matches: ["A [malignant pericardial effusion]."]
- id: meningeal-spread
  kind: spread
  site: C70.9
  terms: [(carcinomatous|neoplastic|malignant|lymphomatous|leukemic) meningitis, meningitis carcinomatosa,
    leptomeningeal (disease|spread), LMD]
  matches: ["She developed [carcinomatous meningitis]."]
- id: lymphangitic-spread
  kind: spread
  site: C34.9
  terms: [lymphangiti(c|s) (carcinomatosis|carcinomatosa|spread|metastasis|metastases),
    (pulmonary|lung) carcinomatous lymphangitis, (cannonball|cannon ball|miliary) metastases]
  matches: ["CT shows [lymphangitic carcinomatosis]."]
- id: krukenberg-tumour
  kind: spread
  site: C56.9
  terms: [krukenberg (tumor|), krukenberg's tumor]
  matches: ["Bilateral [Krukenberg tumours]."]
- id: liver-spread
  kind: spread
  site: C22.0
  terms: [crlm, crclm]
  matches: ["Colon cancer with [CRLM]."]
- id: bone-spread
  kind: spread
  site: C41.9
  terms: [(metastatic|malignant) (spinal |epidural spinal |)cord compression, MSCC, MESCC]
  matches: ["Admitted with [MSCC]."]
- id: cerebral-spread
  kind: spread
  site: C71.9
  terms: [(left|right) (frontal|parietal|temporal|occipital|frontoparietal|parafalcine) (metastasis|metastases|met)]
  matches: ["A new [right parietal metastasis]."]
- id: in-transit-spread
  kind: spread
  site: C44.9
  terms: [in transit (metastasis|metastases|disease), carcinoma en cuirasse]
  matches: ["Melanoma with [in-transit metastases]."]
- id: station-spread
  kind: spread
  site: C77.9
  why: Only nodes lie there.
  terms: [(subcarinal|infracarinal|paratracheal|para aortic|aortocaval|portocaval|retrocrural) (metastasis|metastases)]
  matches: ["The [subcarinal metastasis] has grown."]
- id: node-positive
  kind: spread
  site: C77.9
  terms: [(lymph |)node positive (breast |prostate |)disease, "LN +"]
  matches: ["She has [node-positive disease]."]
- id: sign-in-lung
  kind: sign
  site: C34.9
  terms: [chest (radiograph|radiography|x ray|film|ct) (already|also|now|) (showed|shows|revealed|demonstrated)]
  matches: ["[Chest CT showed] multiple metastases."]
- id: sign-in-bone
  kind: sign
  site: C41.9
  terms: [(osteo|)(lytic|blastic|sclerotic), patholog(ic|ical) fracture]
  matches: ["Multiple [lytic] metastases."]
- id: sign-on-a-scan
  kind: sign
  why: A site beside one of these is one that a later "consistent with metastases" can point back to.
  terms: [uptake, hyperuptake, hypermetabolic, hypermetabolism, avid, avidity, thickening, nodularity, destruction,
    osteolysis]
  matches: ["There is increased [uptake] in the ribs."]
- id: sign-in-spine
  kind: sign
  site: C41.2
  why: T1 to T4 and L1 are also categories of a stage, so they need a word before them.
  terms: [at (c|t|l|th) (1|2|3|4|5|6|7|8|9|10|11|12), (to|in|of) l 1, (t|th) (5|6|7|8|9|10|11|12), l (2|3|4|5)]
  matches: ["MRI shows a metastasis [at C4]."]
- id: sign-in-liver
  kind: sign
  site: C22.0
  terms: [segment(s|) (ii|iii|iv|iva|ivb|v|vi|vii|viii), bilobar]
  matches: ["A new metastasis in [segment VII]."]
- id: travel
  kind: travel
  why: These mean metastasis only in a frame. Alone they are as often said of growth along a nerve or a duct.
  terms: [spread, spreading, disseminated, seeded, (travelled|traveled|migrated)]
  matches: ["It has [spread] to the liver."]
- id: habit-of-spreading
  kind: travel
  sense: habit
  why: The present tense says what a kind of cancer does.
  terms: [spreads, metastasi(z|s)(e|es), disseminates]
  matches: ["Seminoma [spreads] to the nodes."]
- id: same-tumour
  kind: sameness
  why: A lesion that is like the primary under the microscope is a deposit of it.
  terms: [(same|identical|similar) (histology|morphology|histopathology), (is|was) the same,
    (histologically|morphologically) (identical|similar|resembled),
    (matched|matches|matching) (her|his|that|the primary),
    (identical|similar) (features |)to (that of |those of |)(the|her|his) (primary|original|previous|earlier),
    (consistent with|confirmed|confirms|showed|revealed) recurrent]
  matches: ["The lung nodule had the [same histology] as the sarcoma."]
- id: involved
  kind: involved
  terms: [involved, involvement, involving, involves, involve, affected, affecting, affectation, replaced, replacing,
    compromised, metastatically involved]
  matches: ["Omentum [involved] by carcinoma."]
- id: positive
  kind: involved
  sense: positive
  terms: [positive]
  matches: ["Two [positive] nodes."]
- id: recurrence
  kind: involved
  sense: recurrence
  terms: [recurrence, relapse, recurred, relapsed, progression, progressed]
  matches: ["Hepatic [recurrence]."]
- id: extension
  kind: extension
  terms: [(invad|infiltrat|penetrat|encas|erod|perforat)(e|es|ed|ing), invasion, infiltration, extension,
    extend(s|ed|ing|), expand(s|ed|ing) (to|into),
    abut(s|ting), adherent to, (growing|grows|grown) (into|through), (in|by) (direct |)(continuity|contiguity),
    en bloc]
  matches: ["Tumor [invades] the pancreas."]
- id: direct-extension
  kind: extension
  sense: direct
  terms: [(direct|directly|contiguous|contiguously)
    (extension|invasion|involvement|involving|involves|invading|invades|spread)]
  matches: ["There is [direct involvement] of the ovary."]
- id: isolated-tumour-cells
  kind: trace
  why: A node that holds only these is staged as negative.
  terms: [(positive for |involved by |)isolated (metastatic |)(tumor|carcinoma|cancer) cell, itc, acellular mucin]
  matches: ["One node with [isolated tumour cells]."]
