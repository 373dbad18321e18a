# The words that describe a measured lesion, and a stated response to treatment.
words:
- {id: short-axis, use: short_axis, terms: [short, sad, sax], matches: ["A node, 12 mm in [short] axis."]}
- {id: targets, use: target, terms: [target, targets], matches: ["[Target] lesions:"]}
- {id: criteria, use: response_criteria, terms: [recist, irecist, mrecist, percist, lugano, rano], matches: ["[RECIST] 1.1"]}
- id: not-targets
  use: not_target
  why: A line that opens with one of these ends the list of targets.
  terms: [non, nontarget, nontargets, new, other, incidental, sum, additional]
  matches: ["[Non]-target lesions:"]
- {id: older-studies, use: older_study, terms: [baseline, nadir, initially, originally], matches: ["[Baseline] 40 mm"]}
- id: signs-of-a-benign-lesion
  use: nature_sign
  means: benign
  terms: [benign, benignity, banal, sequellar, spermatocele, (luteal|corpus) (body|luteum), innocent, harmless, pseudocyst,
    (simple|cortical|retention|hydatid|dermoid|colloid|arachnoid) (cyst|cysts), granuloma, reactive,
    reactional, physiologic, physiological, hemangioma, angioma, angiomas, adenoma, hamartoma, fibroid,
    fibroids, myoma, myomas, myomatous, fibroma, fibroadenoma, lipoma, bone (island|islands), enostosis,
    postinflammatory, spongiform, bph, hyperplastic, adenomatous, atheroma, callus, geode, artifact, (micro|macro)adenoma,
    hemangiomatosis, reactively, septic emboli, myositis ossificans, sequestration, perivascular (space|spaces), nipple shadow,
    fundic gland, fibroepithelial, rheumatoid, sarcoid, splenule, splenunculus, splenic tissue, lymphocele, fnh, keloid,
    (intrapulmonary|intramammary|perifissural|fissural) (lymph|) (node|nodes), fatty (hilum|hila),
    (likely|probably|probable|presumably|suspected to be|favored to be) (a|) lymph (node|nodes),
    (round|rounded) atelectasis, non ossifying, bosniak (i|ii|1|2), (tr|lr) (1|2), non pathological]
  matches: ["A [benign] nodule."]
- id: traits-of-a-benign-lesion
  use: nature_sign
  means: benign trait
  why: Away from a lesion's own sentence, these often describe a part of it or something else.
  terms: [(micro|)(cyst|cysts), simple, granulomas, inflammatory, infectious, infective, colloid, cholesterol, follicle,
    follicles, (morphologically|) normal (in|) (appearance|appearing|morphology), morphologically normal, thrombi]
  matches: ["A [simple] lesion."]
- id: signs-of-a-malignant-lesion
  use: nature_sign
  means: malignant
  terms: [secondary (etiology|origin|nature), high grade glial]
  matches: ["A lesion of [secondary origin]."]
- id: signs-of-a-doubtful-lesion
  use: nature_sign
  means: suspected
  terms: [suspicious, suspect, concerning, worrisome, worrying]
  matches: ["A [concerning] nodule."]
- id: signs-of-no-judgement
  use: nature_sign
  means: unstated
  terms: [indeterminate, nonspecific, non specific, unspecific, equivocal, (too|to) small (for pet|) to (characterize|characterise),
    (uncertain|unknown|unclear|undetermined) (clinical|) (significance|nature|etiology), (lr|li rads|pi rads|pirads) 3,
    below (the|) (pet|) (threshold|resolution)]
  matches: ["An [indeterminate] nodule."]
- id: signs-that-lean-to-benign
  use: nature_sign
  means: maybe benign
  terms: [calcified, calcific, perifissural, anechoic, fat (containing|density), macroscopic fat, water (density|attenuation)]
  matches: ["A [calcified] nodule."]
- id: signs-that-lean-to-malignant
  use: nature_sign
  means: aggressive
  terms: [spiculated, necrotic, infiltrating, infiltrates, infiltrative, invading, invades, destructive, aggressive,
    pathological, pathologically, pathologic, hypermetabolic]
  matches: ["A [spiculated] nodule."]
- id: signs-that-are-denied
  use: nature_sign
  means: nothing
  terms: [non (calcified|suspicious|necrotic|aggressive|spiculated|pathologic|hypermetabolic|simple)]
  matches: ["A [non-calcified] nodule."]
- {id: denials-of-a-sign, use: nature_denial, terms: [no, not, nor, without, absence], matches: ["[No] suspicious feature."]}
- id: new-lesions
  use: new_lesion
  means: before
  why: After a size, these count only as its last words, or they would be said of the next thing named.
  terms: [new, newly, (has|have) (appeared|developed), (appearance|development) of, not present]
  matches: ["A [new] 9 mm nodule."]
- id: new-since
  use: new_lesion
  means: after
  terms: [new (since|from|compared), (is|are) new, not (present|seen|visible) (previously|before)]
  matches: ["A 9 mm nodule, [new since] March."]
- id: lesions-that-are-gone
  use: lesion_gone
  terms: [removed, resected, excised, resolved, disappeared, vanished]
  matches: ["The 16 mm nodule has been [removed]."]
- id: resolved-after-its-name
  use: lesion_resolved
  means: after
  terms: [resolved, disappeared, vanished, gone, (completely|fully) regressed, complete (resolution|response), 0 (mm|cm),
    no longer (be|) (seen|visible|visualized|identified|identifiable|present|evident|detectable|apparent|demonstrated)]
  matches: ["The nodule has [resolved]."]
- id: resolved-before-its-name
  use: lesion_resolved
  means: before
  terms: [(complete|) (resolution|disappearance) of, complete regression of]
  matches: ["[Resolution of] the nodule."]
- id: words-round-a-resolved-lesion
  use: resolved_filler
  why: A clause with any other word, such as "almost" or "oedema", does not say that the lesion itself has gone.
  terms: [the, a, an, this, both, all, of, in, at, on, within, has, have, is, are, was, been, can, there, now, also, since,
    completely, entirely, fully, interval, previously, previous, prior, earlier, known, seen, noted, described, reported,
    measured, measuring, baseline, current, today, study, scan, examination, exam, small, upper, middle, lower, lobe,
    series, image, size, diameter, index]
- {id: ends-of-a-resolved-clause, use: resolved_break, terms: [but, while, whilst, whereas, although, with]}
- id: words-for-growth
  use: lesion_changed
  why: With one of these, "the nodule" is one that was measured before.
  terms: [grown, grew, growth, enlarged, enlargement, increased, increase, progressed, shrunk, shrank, decreased, decrease,
    reduced, reduction, regressed]
  matches: ["The nodule had [grown] to 3 cm."]
- {id: words-for-the-same-lesion, use: same_lesion, terms: [the, this, same, known, its], matches: ["[The] nodule is 3 cm."]}
- id: words-for-another-lesion
  use: another
  terms: [another, other, second, third, additional, additionally, further, separate, new, also, smaller, larger, satellite,
    adjacent, similar]
  matches: ["[Another] nodule is 9 mm."]
- id: words-for-a-corresponding-lesion
  use: corresponding
  terms: [corresponding, corresponds, correlate, correlates, correlating]
  matches: ["Ultrasound shows a [corresponding] 9 mm mass."]
- id: words-for-what-is-no-lesion
  use: injury
  why: A scan calls these a lesion, an area or a density too.
  terms: [hematoma, hematomas, hemorrhage, hemorrhagic, bleed, stroke, infarct, infarction, ischemic, contusion, osteochondral,
    osteophytic, osteophyte, osteophytes, foreign, tendinopathy, tendinosis, tendinitis, tear,
    spontaneous, neuritis]
  matches: ["A 3 cm lesion, in keeping with a [hematoma]."]
- id: nouns-that-are-always-focal
  use: always_focal
  terms: [mass, masses, nodule, nodules, micronodule, micronodules, lump]
  matches: ["A hemorrhagic [mass]."]
- id: words-for-an-organs-size
  use: organ_size
  why: A sentence with one of these measures a whole organ more often than a lesion.
  terms: [normal, normally, average, splenomegaly, hepatomegaly, hepatosplenomegaly, bipolar, midclavicular, span, atrophic,
    caliber, calibre, dilated, dilatation, ectatic, anteverted, retroverted, hematoma, hemorrhage, infarct, stenosis,
    aorta, cbd, duct, endometrium]
  matches: ["The liver is of [normal] size, 14 cm."]
- id: nouns-that-are-seldom-focal
  use: seldom_focal
  terms: [narrowing, thickening, wall, plaque, stenosis, stricture, swelling, protrusion, defect, ulcer, ulceration, density, disease]
  matches: ["Diffuse wall [thickening] of 6 mm."]
- id: words-before-a-neighbour
  use: neighbour
  why: A site after one of these is near a lesion, and does not hold it.
  terms: [overlying, overlies, projecting, projects, projected, superimposed, adjacent, near, next, beside, abutting, abuts,
    displacing, displaces, compressing, compresses, contacts, contacting, encasing, encases, inseparable, separate,
    parallel, sparing, spares, behind, above, indenting, indents, displaced, compressed]
  matches: ["A nodule [overlying] the seventh rib."]
- {id: list-ends, use: list_end, terms: [respectively, resp], matches: ["Previously 26 and 19 mm [respectively]."]}
- id: complete-response
  use: response
  means: complete
  terms: [complete (metabolic|radiologic|radiological|radiographic|clinical|) (response|remission), cmr]
  matches: ["Lymphoma: [complete metabolic response]."]
- id: partial-response
  use: response
  means: partial
  terms: [partial (metabolic|radiologic|radiological|radiographic|clinical|treatment|) (response|remission)]
  matches: ["[Partial response] by RECIST."]
- id: stable-disease
  use: response
  means: stable
  terms: [stable (metabolic|metastatic|) disease, disease is stable, no metabolic response]
  matches: ["[Stable disease]."]
- id: progressive-disease
  use: response
  means: progressive
  terms: [progressive (metabolic|metastatic|) disease, disease progression, progression of (metastatic|) disease]
  matches: ["[Progressive disease] in the liver."]
- id: response-not-stated
  use: response_not_stated
  why: After one of these, a response is denied, looked for or only defined.
  terms: [no, not, without, if, until, exclude, assess, evaluate, near, nearly, than, short, threshold, possible, risk]
  matches: ["[No] progressive disease."]
- {id: midline, use: midline, terms: [midline, midsagittal], matches: ["Skin of the [midline] back: melanoma."]}
- id: not-in-the-midline
  use: not_midline
  terms: [shift, shifted, shifts, incision, laparotomy, scar, structures, crosses, crossing, cross, across, from, off, near,
    to, toward, towards, past, beyond, left, right, no, not, without]
  matches: ["A frontal glioma with midline [shift]."]
