# ConText cues. Where two phrases start at one word the longer wins, which is how `effect: none` disarms a cue.
cues:
- id: weak-hedge
  effect: uncertain
  reach: 12
  terms: [possible, possibly, possibility of, (concerning|worrisome|concern|concerns|worrying) (for|of), questionable,
    (suggestive|suggestion) of, (suggesting|suggests|suggest|suggested), question of, query, "?", doubtful, potential,
    (indeterminate|equivocal) for, (may|might|could) (also |well |)(be|represent|reflect|indicate|correspond|have),
    (cannot|can not|could not|does not|do not|did not|difficult to|unable to) (entirely |completely |)(exclude|rule
    out),
    suspected, suspicion of, suspect, perhaps, potentially]
  matches: ["A nodule, [concerning for] metastasis."]
- id: differential
  effect: uncertain
  lists_alternatives: true
  reach: 25
  crosses_commas: true
  terms: [differential (diagnosis|diagnoses|includes|considerations)]
  matches: ["The [differential diagnosis] included an abscess, a cyst and a liver metastasis."]
- id: weak-hedge-after
  effect: uncertain
  direction: backward
  reach: 12
  terms: [(cannot|can not|could not|can't) be (entirely |completely |definitely |totally |fully |)(excluded|ruled out),
    not (entirely |completely |)(excluded|ruled out), (should|must) (also |always |)be (considered|excluded|ruled out),
    (is|are|was|were|remains|remain) (also |)(possible|suspected|a possibility|a consideration|a concern|suggested),
    (is|are|was|were|remains|remain) (indeterminate|equivocal|questionable), in the differential]
  matches: ["Metastasis [cannot be excluded]."]
- id: answer-doubtful
  effect: uncertain
  direction: answer
  terms: [indeterminate, equivocal, possible, suspected, uncertain]
  matches: ["Liver metastasis: [Indeterminate]"]
- id: versus
  effect: uncertain
  lists_alternatives: true
  direction: both
  reach: 4
  terms: [versus, vs]
  matches: ["Abscess [versus] metastasis."]
- id: either
  effect: uncertain
  reach: 10
  targets: [spread, cancer, malignant]
  terms: [either]
  matches: ["It is [either] splenosis or carcinomatosis."]
- id: strong-hedge
  effect: probable
  stops: [negative-for]
  terms: [(consistent|compatible|in keeping) with, c/w, (suspicious|suspect) (for|of), probable, probably, likely,
    presumed, presumably, presumptive, (favor|favors|favored|favoring), (typical|characteristic|diagnostic) (of|for),
    (highly|strongly) (suggestive of|suspected|suggested|suggesting|suggests), suspicion for, high suspicion of,
    (was|were|is|are) (highly|strongly) suspected, suspected (as|to represent),
    (thought|felt|believed|considered|assumed) to (be|represent),
    (preoperative|clinical|tentative|working|provisional) diagnosis (of|was)]
  matches: ["Adrenal nodule, [likely] metastatic."]

- id: beyond-doubt
  effect: probable
  targets: [site]
  reach: 2
  why: In "definite bone and possible liver metastases" the doubt is the liver's alone.
  terms: [definite, unequivocal]
  matches: ["There are [definite] bone metastases."]
- id: looking-for
  effect: hypothetical
  reach: 14
  terms: [rule out, r/o,
    (evaluate|evaluated|evaluation|eval|assess|assessment|screen|screened|screening|look|looking) for,
    (search|searching|check|monitor|monitoring|surveillance|test|testing|work up|workup|staging) for, in search of,
    to (exclude|detect|prevent|determine|assess for|evaluate for|look for|check for|avoid), exclude, fear of,
    prophylaxis (of|for|against), prophylactic,
    (risk|risks|chance|likelihood|probability|prevention|predictor|predictive|incidence|rate|rates) (of|for), whether,
    in case of,
    (mimicking|mimic|mimics|simulating|resembling|masquerading as|misdiagnosed as|mistaken for|misinterpreted as),
    patients with, (reported|described|seen|observed) in patients, predisposition to,
    (validated|approved|indicated) for,
    (most|many|some) (patients|cases), to (find|identify|locate|seek),
    (of|in) (patients|cases) (have|develop|present|show), (commonest|most common) (primaries|sites|sources)]
  matches: ["Weight loss, [evaluate for] lung cancer."]
- id: if
  effect: hypothetical
  terms: [if, unless, should (there be|he|she|they|it|the patient), in the event of]
  matches: ["[Should he] develop bone metastases, we would treat them."]
- id: should-it-happen
  effect: hypothetical
  direction: backward
  targets: [spread]
  reach: 3
  why: '"Should metastases appear" has the bare verb, and so has "if they develop".'
  terms: ["(appear|develop|occur|arise) ,"]
  matches: ["Should metastases [appear,] we would operate."]
- id: come-back-if
  effect: hypothetical
  reach: 70
  crosses_commas: true
  terms: [(call|return|watch) (also |)for, if (he|she|you|they) (experiences|experience|notices|notice),
    if any of the following, if there (is|are) any]
  matches: ["[Return for] fever, or a new lump."]
- id: first-thought
  effect: hypothetical
  reach: 10
  why: A report says what was thought at first only when it turned out otherwise.
  terms: [(initially|originally|at first) (concerning for|suspicious for|suspected|suggested|suggestive
    of|called|reported as|read as),
    (first|initial) (clinical |)(suspicion|impression)]
  matches: ["A lesion [initially concerning for] metastasis."]
- id: first-thought-of-its-limits
  effect: none
  why: What proved wrong was that there was no more.
  terms: [(initially|originally) (thought|felt) to be (metastatic only|confined|limited)]
  matches: ["It was [initially thought to be metastatic only] to bone."]
- id: reason-for-tests
  effect: hypothetical
  targets: [spread]
  reach: 5
  terms: [for (suspected|possible|suspicion of)]
  matches: ["He was referred to us [for suspected] carcinomatosis."]
- id: along-a-structure
  effect: hypothetical
  targets: [travel]
  reach: 1
  why: This spread is continuous, so it asserts no metastasis.
  terms: [perineural, pagetoid, lepidic, submucosal, intraductal, intraepithelial, local, locally]
  matches: ["There is [perineural] spread to the skull base."]
- id: something-else-spreads
  effect: hypothetical
  targets: [travel]
  reach: 8
  terms: [rash, erythema, eruption, infection, cellulitis, inflammation, numbness, weakness, pain (that|which|had|has)]
  matches: ["The [rash] has spread to the scalp."]
- id: number-of
  effect: hypothetical
  targets: [node, involved]
  reach: 6
  why: It opens a label. If a figure follows, the count says whether any node is positive.
  terms: [number of]
  matches: ["[Number of] positive nodes"]
- id: number-sign
  effect: hypothetical
  targets: [spread, involved]
  reach: 1
  terms: ["#"]
  matches: ["Nodes: [#] involved"]
- id: several
  effect: none
  terms: [(a|in|and|large|small|increased|increasing) number of]
  matches: ["[A number of] nodes hold tumour."]
- id: only-called
  effect: hypothetical
  targets: [spread]
  reach: 2
  terms: [called]
  matches: ["A nodule [called] metastatic at frozen section is benign."]
- id: as-a-rule
  effect: hypothetical
  targets: [spread, travel]
  reach: 8
  why: What a cancer usually does is not what this one did.
  terms: [commonly, usually, rarely, frequently, often, typically, generally, seldom,
    (tend|tends|tendency|propensity|potential) (to|for), (common|frequent|usual) (site|sites) (of|for), can, may,
    known to cause]
  matches: ["Renal carcinoma [often] metastasizes to the lung."]
- id: is-rare
  effect: hypothetical
  direction: backward
  targets: [spread, travel]
  reach: 12
  terms: [(is|are) (very |extremely |relatively |exceedingly |quite
    |)(rare|uncommon|common|unusual|infrequent|frequent)]
  matches: ["Splenic metastases [are rare]."]
- id: would-stain
  effect: hypothetical
  direction: backward
  targets: [spread, travel]
  reach: 12
  why: What a metastasis would show is an argument, and no finding.
  terms: [would (likely|usually|typically|) (be positive|be negative|be expected|stain|express)]
  matches: ["A metastasis from the colon [would be positive] for CDX2."]
- id: category-includes
  effect: hypothetical
  direction: forward
  targets: [spread, travel]
  why: A checklist says what its category covers.
  terms: [distant (metastasis|metastases) (includes|excludes)]
  matches: ["[Distant metastasis includes] metastasis to inguinal nodes."]
- id: about-cancer
  effect: hypothetical
  direction: backward
  reach: 3
  terms: [screening, risk, prevention, syndrome, susceptibility, work up, workup]
  matches: ["Colon cancer [screening]."]

- id: history-of
  effect: historical
  reach: 12
  terms: [history of, hx (of|), h/o, status post, s/p, previous, previously (treated|diagnosed|resected), prior,
    remote, survivor of, past,
    had (had|undergone|previously), had been (treated|operated|diagnosed)]
  matches: ["She has a [history of] breast cancer."]
- id: bare-year
  effect: historical
  direction: backward
  reach: 2
  targets: [cancer]
  terms: ["(197|198|199|200|201|202)(0|1|2|3|4|5|6|7|8|9)"]
  matches: ["Hx: melanoma [2016]."]
- id: past-history
  effect: historical
  reach: 40
  crosses_commas: true
  terms: [(past|past medical|medical|surgical|past surgical) history,
    history (is |was |)(significant|notable|remarkable|positive) for, pmh, pmhx]
  matches: ["Her [medical history] includes asthma, gout and breast cancer."]
- id: years-ago
  effect: historical
  direction: backward
  reach: 14
  crosses_commas: true
  terms: [years (ago|earlier|before|previously|prior), in (complete |)remission, survivor, in childhood, in the past]
  matches: ["Breast cancer treated ten [years ago]."]
- id: not-history
  effect: none
  terms: [(day|days|week|weeks|month|months) history of, prior to, history of (the |)present illness,
    (the|these|this) past, (than|to|with|from|since|on) (the |)(prior|previous)]
  matches: ["A two-[month history of] a neck mass."]

- id: relative
  effect: family
  crosses_commas: true
  terms: [family (history|hx|member|members), (son|daughter|husband|wife) (had|has|died|with|was diagnosed), mom, dad,
    mum, (mother|father|sister|brother|aunt|uncle|cousin|grandmother|grandfather|sibling|twin|parent|niece|nephew)(s|),
    relatives, (a|one|degree) relative]
  matches: ["Her [mother] had ovarian cancer."]
- id: in-a-relative
  effect: family
  direction: backward
  reach: 8
  terms: [in (her|his|a|the|two|) (maternal |paternal
    |)(mother|father|sister|brother|aunt|uncle|cousin|grandmother|grandfather|family)]
  matches: ["Colon cancer [in his father]."]
- id: not-a-relative
  effect: none
  terms: [sister (mary |)joseph, sister chromatid, (parent|mother) (vessel|artery|lesion|tumor)]
  matches: ["A [Sister Mary Joseph] nodule."]

- id: but
  effect: stop
  terms: [but, however, although, though, except, apart from, aside from, other than, whereas, while, yet, despite,
    besides, nevertheless, because, due to, owing to, secondary to, which, who, since, therefore, until]
  matches: ["No ascites [but] liver metastases."]
- id: in-fact
  effect: stop
  terms: [in fact, actually, turned out]
  matches: ["What was thought to be a cyst was [in fact] a metastasis."]
- id: new-clause
  effect: stop
  stops: [negated, uncertain, hypothetical]
  terms: [(and|with) (there|a|an|one|two|three|multiple), and (was|is|has|had|underwent|showed),
    positive for, diagnosed with, (after|following), known,
    (was|were) (admitted|referred|diagnosed|found to|noted to), (confirming|supporting|indicating), stable, unchanged,
    and the, given, when, (was|were) (attempted|performed|done|administered|required|needed|offered)]
  matches: ["No ascites, [and there] are liver metastases."]
- id: back-to-the-patient
  effect: stop
  stops: [negated, uncertain, hypothetical, family]
  terms: [and (she|he|the patient)]
  matches: ["There is no family history, [and she] has breast cancer."]
- id: presents-with
  effect: stop
  stops: [negated, uncertain, hypothetical, historical]
  terms: [(presented|presents|presenting) with]
  matches: ["A man with a history of gout [presented with] liver metastases."]
- id: only-the-change
  effect: stop
  stops: [negated]
  why: What is denied is the change, and not the thing that did not change.
  terms: [(change|growth|response|increase|decrease|reduction|regression|enlargement|improvement) (of|in) the]
  matches: ["No measurable [growth of the] metastases."]
- id: next-item
  effect: stop
  stops: [not-seen, not-known]
  why: Checklists run their lines together, and this one follows the count of positive nodes.
  terms: [extranodal, extracapsular, extra (nodal|capsular)]
  matches: ["Metastasis in one node [extranodal] extension not identified."]
- id: the-patient
  effect: stop
  stops: [family]
  terms: [patient, she, he, (his|her) own, personal history, herself, himself]
  matches: ["Her mother says that [she] has breast cancer."]
- id: now
  effect: stop
  stops: [historical]
  terms: [now, new, newly, currently, (presented|presents|presenting), developed, recurrent, admitted, referred]
  matches: ["History of melanoma, [now] with liver metastases."]

concepts:
- id: confirmation
  kind: confirmation
  why: It lifts the doubt from the sentence before.
  terms: [(confirmed|confirms|proved|verified) (them|it|the suspicion|the diagnosis|these findings|this finding|this
    diagnosis),
    (which|this|these|that) (was|were|is|are) (later |subsequently |then |histologically |pathologically |)confirmed]
  matches: ["CT suggested liver metastases. Biopsy [confirmed them]."]

words:
- id: closing-answers
  use: closing_answer
  why: As a sentence's last word, one of these is an answer even with no colon before it.
  terms: [neg, negative, nil, none]
- id: possessives
  use: possessive
  why: Whatever is denied or doubted about "her breast cancer", she has it.
  terms: [his, her]
- {id: answer-leads, use: answer_lead, terms: [is, are, was, were, ":", "?", "="]}

sections:
- id: staging-key
  section: legend
  form: label
  brief: true
  context: hypothetical
  terms: [(staging |stage |tnm |)definitions, (staging|stage|tnm) (key|legend), legend]
  matches: ["[Definitions]: N1, metastases in 1-3 nodes."]
- id: differential
  section: differential
  form: label
  brief: true
  context: uncertain
  terms: [differential (diagnosis|diagnoses|dx|), ddx]
  matches: ["[Differential diagnosis]:\nAbscess\nMetastasis"]
