# Cues that a finding is only looked for, feared or spoken of in general.
cues:
- id: our-patients
  effect: none
  why: These patients, and this risk, are the report's own.
  terms: [(report|describe|present|experienced) (on |)(two|three|four|2|3|4) patients with,
    (postoperative|preoperative|staging|follow up) (evaluation|assessment|work up|workup) for, surgical absence of,
    (meeting|meets|fulfilling|fulfils|fulfills) (the |)criteria for,
    (high|low|intermediate|standard|favorable|unfavorable|poor|adverse) risk, risk (group|category|stratification),
    (transplant|preoperative|preop|staging) (work up|workup), active (surveillance|monitoring) for]
  matches: ["We [report two patients with] colon cancer."]
- id: only-a-likeness
  effect: hypothetical
  reach: 10
  terms: [resemble(s|d|), mimicked, (simulate|imitate)(s|d|), imitating, reminiscent of, (confused|confusion) with,
    (distinguish|distinguished|distinction|differentiate|differentiation|separate|separates) (it |this |them |)from,
    (differentiated|indistinguishable|distinguishable|tell|told) from, (distinguish|differentiate) between,
    unlike, in contrast to, as opposed to, (masquerade|masquerades|masqueraded) as, (mimicker|mimickers|mimic) of,
    (expected|occur|occurs|common|described|reported|typically seen|also seen|be seen|be found) in,
    (criteria|threshold) (for|of), short of, (worried|anxious|concerned|reassured|counseled|counselled) about,
    screens for, (stain|stains|stained|marker|markers|sent|request|requested) for, (trap|pitfall) for,
    (precursor|precursors|predispose|predisposes) (to|of), (develop|turn|turns) into, control (tissue|slide|slides),
    (harder|difficult|fail) to (find|detect), (susceptibility|prone) to, risk factor(s|) for,
    (look|looks|looked|appear|appears) like, (mistaken|misread|overdiagnosed|over read|over interpreted) as,
    is the (most common|most frequent|commonest), taken for,
    (protects|protect|protection) against, (early |)detection of, (in|by) contrast with, (convinced|afraid|fears) that,
    (insensitive|not sensitive|sensitivity|specificity) (to|for), (terrified|frightened|scared|afraid|fearful) of,
    (warning|warnings) (for|about|of), read (that|about), nothing to do with, (overdiagnosis|over diagnosis) of,
    screening (tool|test) for, treated like, (drug|drugs|chemotherapy|medicine|medication) used (for|in|to treat),
    convinced (himself|herself), (asked|asks|asking) (about|whether|if), (leading|common|commonest) cause of,
    (will|would) (go on to|) develop,
    precursor (lesion|lesions) (for|of|to), false positive (report|reports|diagnosis|diagnoses) of, not specific for,
    those with, those with known, people with, (should|must) not (delay|deter|preclude), (got|has|had) the idea that, (looked|looking|read|reading) up, googled, risk (table|tables|calculator|nomogram) for]
  matches: ["Foamy cells [resemble] renal cell carcinoma."]
- id: true-of-the-disease
  effect: hypothetical
  reach: 6
  targets: [cancer]
  terms: [(hallmark|hallmarks|symptoms|warning signs|chances|odds) of, (more|less|also|only|usually) (seen|found) in,
    (overexpressed|lost|mutated|encountered) in,
    (amplification|mutation|mutations|fusion|rearrangement|translocation) (is|are) (characteristic|typical) of,
    (as|much as|than) in, (expected|required|needed) (of|for),
    (would|should) (indicate|suggest|favor|imply|raise|have indicated), (does|do) not (imply|mean|amount to|make),
    (linked|link) (to|with), (guidelines|protocol|code|test|assay|antibody) for,
    (thinks|thought|feared) (he|she) (has|had),
    (may|can) (also|) be (seen|found|encountered) in, (may|can|could) (cause|hide|obscure|mask|miss), prevents,
    also (expressed|positive|occurs) in]
  matches: ["Necrosis is a [hallmark of] sarcoma."]
- id: thought-at-first
  effect: hypothetical
  reach: 10
  terms: [(initially|originally|at first) (thought|felt|considered|interpreted) (to be|as),
    (mistakenly|wrongly|erroneously|incorrectly|falsely), (referred|submitted|sent) as,
    (in|by) the (mistaken|) belief that, (afraid|terrified|convinced) (that|) it (was|is),
    would have (suggested|favored|meant),
    (false|wrong|mistaken|erroneous|incorrect) diagnosis of, misdiagnosis (of|as),
    what (was|had been) (thought|believed|taken) to be,
    (was|were) taken to be]
  matches: ["It was [initially thought to be] a sarcoma."]
- id: only-a-service
  effect: hypothetical
  direction: backward
  reach: 3
  targets: [cancer, spread, site]
  terms: [screen, pathway, triage, genetics, family history, predisposition, panel, awareness, phobia, scare,
    ward, charity, research,
    fish, ngs, profile, assay, grade groups, grading system, staging system, risk (assessment|score|calculator),
    fast track, reflex, defining, signal, vaccine, history questionnaire]
  matches: ["The myeloma [screen] was normal."]
- id: looking-for
  effect: hypothetical
  reach: 14
  terms: [rule out, r/o,
    (evaluate|evaluated|evaluation|eval|assess|assessment|screen|screened|screening|look|looking) for,
    (search|searching|check|monitor|monitoring|surveillance|test|testing|work up|workup) for, in search of,
    to (exclude|detect|prevent|determine|assess for|evaluate for|look for|check for|avoid), exclude, fear of,
    prophylaxis (of|for|against), prophylactic,
    (risk|risks|chance|likelihood|probability|prevention|predictor|predictive|incidence|rate|rates) (of|for), whether,
    in case of,
    (mimicking|mimic|mimics|simulating|resembling|masquerading as|misdiagnosed as|mistaken for|misinterpreted as),
    patients with, (reported|described|seen|observed) in patients, predisposition to,
    (validated|approved|indicated) for,
    (most|many|some) (patients|cases), to (find|identify|locate|seek),
    (of|in) (patients|cases) (have|develop|present|show), (commonest|most common) (primaries|sites|sources),
    tro, comment on, (encounter|referred) for screening, susceptibility to, at risk,
    (normal|negative) (chest|) (result|study|test|scan|film|examination|x ray|radiograph|mammogram)
      does not (exclude|rule out),
    (normal|negative) (mri|ct|ultrasound|biopsy|smear|cytology) does not (exclude|rule out)]
  matches: ["Weight loss, [evaluate for] lung cancer."]
- id: staging-for
  effect: hypothetical
  targets: [spread]
  reach: 6
  why: Only a cancer that is known is staged.
  terms: [staging for]
  matches: ["[Staging for] liver metastases."]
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
  terms: [rash, arthritis, swelling, tingling, erythema, eruption, infection, cellulitis, inflammation, numbness, weakness, pain (that|which|had|has)]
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
    known to cause,
    (tendency|propensity) of]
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
- id: limits-of-the-test
  effect: hypothetical
  direction: backward
  reach: 12
  terms: [(cannot|can not) be (excluded|ruled out) (by|on|with) this (test|method|modality|technique)]
  matches: ["Early tumours [cannot be ruled out by this test]."]
- id: would-be-sought
  effect: hypothetical
  direction: backward
  reach: 6
  targets: [spread, lesion, involved]
  terms: [(would|could|can) be (better|best|) (assessed|evaluated|sought|detected|missed)]
  matches: ["Peritoneal disease [would be better assessed] by laparoscopy."]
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
