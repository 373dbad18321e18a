# Words for spread. docs/spread.md explains them.
concepts:
- id: metastasis
  kind: spread
  site: C80.9
  terms: [metastasis, metastases, met, mts, metastasi(z|s)(e|ed|ing|ation), (macro|oligo)metastas(i|e)s,
    secondaries,
    (oligo|)metastatic
    (disease|deposit|lesion|spread|involvement|focus|foci|nodule|implant|recurrence|relapse|mass|site),
    metastatic (progression|dissemination|infiltration|process|burden),
    secondary (lesion|deposit|localization|localisation|location), (disseminated|widespread) (disease|malignancy),
    distant (spread|recurrence|relapse|disease), metast(as|at)ectomy]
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
    malignant peritoneal effusion]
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
    malignant effusion, carcinomatous (pleurisy|pleuritis), pleuritis carcinomatosa]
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
    leptomeningeal (disease|spread)]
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
  terms: [l (2|3|4|5) (metastasis|metastases), metastatic (spinal |epidural spinal |)cord compression]
  matches: ["MRI shows an [L3 metastasis]."]
- id: in-transit-spread
  kind: spread
  site: C44.9
  terms: [in transit (metastasis|metastases|disease), carcinoma en cuirasse]
  matches: ["Melanoma with [in-transit metastases]."]
- id: node-positive
  kind: spread
  site: C77.9
  terms: [(lymph |)node positive (breast |prostate |)disease]
  matches: ["She has [node-positive disease]."]
- id: bone-scan
  kind: imaging
  site: C41.9
  why: It lends its site to spread that the sentence does not place.
  terms: [bone (scan|scintigraphy|scintigram|scanning), skeletal (survey|scintigraphy)]
  matches: ["A [bone scan] showed metastases."]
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
  terms: [at (c|t|l|th) (1|2|3|4|5|6|7|8|9|10|11|12)]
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
  terms: [spreads, metastasi(z|s)es, disseminates]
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
- id: not-spread
  kind: decoy
  terms: [metastatic (calcification|work
    up|workup|survey|evaluation|screen|screening|potential|risk|abscess|infection|setting),
    (fat|fatty) replaced, replaced (by|with) (fat|adipose),
    metastasis free survival, benign metastasi(z|s)ing, (1|2|3|4|5|6|7|8|9|10|11|12|13) mets (of|without|on),
    (fibrin|calcium|calcific|amyloid|silicone|haemosiderin|iron|pigment|immune|complex|fat|fatty|crystal|mucin|collagen)
    deposit,
    (endometriotic|endometriosis|splenic|splenosis|decidual|subpectoral|saline|metal|metallic|hip|penile|radioactive)
    implant,
    deposits of (fibrin|calcium|amyloid|silicone|haemosiderin|iron|pigment|mucin|collagen),
    met (amplification|exon|mutation|gene), (was|were|is|are|not|be|had|have|has|i|we|she|he) met,
    (false|hpv|hiv|p 16) positive, extension study, (uptake|tracer|radiotracer) deposit, metastatic (bone |)series,
    lymphangiosis carcinomatosis, ganglion (cell|cyst),
    (root|celiac|stellate|sympathetic|trigeminal|nerve) (ganglion|ganglia)]
  matches: ["[Metastatic calcification] of the lung."]
- id: isolated-tumour-cells
  kind: trace
  why: A node that holds only these is staged as negative.
  terms: [(positive for |involved by |)isolated (metastatic |)(tumor|carcinoma|cancer) cell, itc, acellular mucin]
  matches: ["One node with [isolated tumour cells]."]

sites:
- {id: "m1:hep", code: C22.0, name: liver, terms: ["( hep", ", hep )"], when: [pm, cm, m], matches: ["pM1a [(HEP])"]}
- {id: "m1:pul", code: C34.9, name: lung, terms: [pul], when: [pm, cm, m], matches: ["pM1 ([PUL])"]}
- {id: "m1:oss", code: C41.9, name: bone, terms: [oss], when: [pm, cm, m], matches: ["pM1 ([OSS])"]}
- {id: "m1:per", code: C48.2, name: peritoneum, terms: ["( per )", ", per )"], when: [pm, m], matches: ["pM1 [(PER)]"]}
- {id: "m1:bra", code: C71.9, name: brain, terms: ["( bra )", ", bra )"], when: [pm, m], matches: ["pM1 [(BRA)]"]}
- id: "m1:adr"
  code: C74.9
  name: adrenal gland
  terms: ["( adr )", ", adr )"]
  when: [pm, m]
  matches: ["pM1 [(ADR)]"]
- {id: "m1:ple", code: C38.4, name: pleura, terms: ["( ple )", ", ple )"], when: [pm, m], matches: ["pM1 [(PLE)]"]}
- id: nodes:ganglia
  code: C77.9
  name: lymph node
  why: What Spanish and French reports call a node, in translation.
  terms: [ganglia, ganglion, ganglionic, ganglionar, adenopathic]
  when: [adenopathy, adenopathies, lymphadenectomy, lymphadenopathies, metastasis, metastases, metastatic, mts]
  matches: ["Metastases in two [ganglia]."]
- id: nodes:by-station
  code: C77.9
  name: lymph node
  why: A thoracic surgeon labels nodes by their number alone.
  terms: [station (2|3|4|5|6|7|8|9|10|11|12) (r|l|), level (2|4|10|11) (r|l), level 7]
  when: [lung, lobectomy, mediastinoscopy, pneumonectomy, ebus]
  matches: ["Lung, [station 7]: metastatic carcinoma."]
- {id: "nodes:latin", code: C77.9, name: lymph node, terms: [lymphonod(is|o|i|us|orum)], matches: ["In [lymphonodis]."]}
- {id: "nodes:rpln", code: C77.2, name: retroperitoneal lymph node, terms: [RPLN], matches: ["Spread to [RPLN]."]}
- {id: hernia-sac, code: C48.2, name: hernia sac, terms: [hernia(l|) sac], matches: ["Carcinoma in a [hernia sac]."]}

words:
- {id: latin-adjectives, use: no_repair, terms: [carcinomatosa, carcinomatosae, carcinomatosum, carcinomatosus]}
- id: region-of-nodes
  use: deposit_in
  means: C77
  why: A region is no tissue. These lists say, by a site's name, which tissue holds a metastasis there.
  terms: [neck, axilla, groin]
- id: region-of-soft-tissue
  use: deposit_in
  means: C49
  terms: [chest wall, abdominal wall, buttock, perineum, upper limb, lower limb, thigh, trunk, retroperitoneum]
- {id: within-the-brain, use: deposit_in, means: C71, terms: [pineal gland]}
- {id: surface-of-the-abdomen, use: deposit_in, means: C48.2, terms: [diaphragm]}
- {id: region-too-vague, use: deposit_in, means: C80, terms: [thorax, abdomen, pelvis, head and neck]}
- {id: serosa, use: surface_of, means: C48.2, terms: [serosa, serosal, peritoneum]}
- {id: fluids, use: fluid, terms: [ascites, ascitic, effusion, effusions, fluid, csf]}
- id: washings
  use: washing
  why: Tumour cells in washings are not a metastasis.
  terms: [washing, washings, wash, lavage]
- {id: affirmations, use: affirmation, terms: [yes, y, present, positive, identified, involved, seen, found, confirmed]}
- id: owning-words
  use: owning
  why: In "cancer of the breast" the breast belongs to the cancer.
  terms: [of, in, to, from, into]
- {id: list-words, use: in_list, terms: [as, well, including, along, together, then, especially, mainly, predominantly]}
- id: site-tails
  use: site_tail
  why: These name a part of a listed site. Any other noun ends the list, as in "uterine bleeding and liver metastases".
  terms: [parenchyma, wall, surface, surfaces, serosa, capsule, bed, region, regions, area, areas, field, fields,
    lobe, lobes, tissue, tissues, cavity, fat, fossa, chain, chains, system, body, bodies, space, hilum, side, sides]
- {id: stain-leads, use: positive_for, why: '"Positive for CK7" is a stain, and not a tumour.', terms: [for]}
- id: site-prefixes
  use: site_prefix
  why: '"Extra-hepatic" is not the liver.'
  terms: [extra, peri, para, juxta, non]
- {id: purposes, use: purpose, why: '"Node dissection for carcinoma" finds nothing.', terms: [for]}
- id: revisions
  use: revision
  why: An addendum on nodes often reports more of them. With one of these it speaks of the same nodes again.
  terms: [review, revised, amended, corrected, correction, permanent, error, reinterpreted, rather]
- {id: holding-words, use: holding, terms: [in, within, with, by, contain, contains, containing, contained]}
- id: prose-words
  use: prose
  why: A line with one of these is a sentence, and not a heading.
  terms: [was, were, underwent, performed, showed, shows, revealed, reveals, had, has, she, he, we, demonstrated,
    confirmed,
    yielded, found, removed, disclosed, followed, his, her]
