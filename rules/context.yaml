cues:
- id: no
  effect: negated
  terms: [no, without, w/o, nor, neither, nil, never, absence of, lack of, free (of|from), clear of, devoid of,
    (negative|neg|ve|unremarkable) for, (denies|denied|deny|denying), (did|does|do|could|can) not (show|reveal|demonstrate|find|detect|identify|have|contain|see),
    (failed|fails) to (show|reveal|demonstrate), rather than, instead of, (not|nor) (a|an), non, against, ruled out a,
    (excluded|excludes|excluding|rules out|ruling out), not (consistent|compatible) with, not (diagnostic|typical|suggestive) (of|for),
    not (suspicious|concerning|worrisome) for, (zero|none) of, uninvolved by, insufficient for]
  matches: ["There is [no] metastasis.", "Nodes are [negative for] carcinoma."]
- id: no-evidence-of
  effect: negated
  crosses_commas: false
  terms: [(no|without) (evidence|sign|signs|features|findings|history|suggestion) (of|for|to suggest)]
  matches: ["[No evidence of] metastases in the lungs, liver, or bones."]
- id: not
  effect: negated
  reach: 6
  terms: [not, cannot]
  matches: ["Tumor does [not] involve the adrenal gland."]
- id: not-seen
  effect: negated
  direction: backward
  terms: [(not|never) (identified|seen|present|found|detected|observed|noted|demonstrated|evident|appreciated|confirmed|visualized|recognized|apparent),
    (has|have|had) not been (identified|seen|found|detected|observed|noted|confirmed), (is|are|was|were) (absent|negative|excluded),
    (is|are|was|were|been) ruled out, absent, (is|are|was|were|considered|very|highly|) unlikely, (is|was) not favored]
  matches: ["Liver metastases were [not seen].", "Lymph node metastasis: [Not identified]"]
- id: free-of-tumour
  effect: negated
  direction: both
  reach: 5
  targets: [site, node, tumour, cancer, spread, involved]
  terms: [(tumor|cancer|carcinoma|disease|metastasis|recurrence) free, uninvolved, not involved]
  matches: ["Four [tumor-free] lymph nodes."]
- id: negative-node
  effect: negated
  direction: both
  reach: 3
  targets: [node]
  terms: [negative]
  matches: ["Two [negative] lymph nodes."]
- id: answer-no
  effect: negated
  direction: answer
  terms: [no, none, negative, nil, "0", none (identified|seen)]
  matches: ["Adrenal metastasis: [No]"]
  rejects: ["Liver metastases: [no] change."]
- id: not-known
  effect: hypothetical
  direction: backward
  terms: [(cannot|can not|could not) be (assessed|determined|evaluated), not (applicable|assessed|specified|evaluated|examined|known|submitted|sampled), n/a]
  matches: ["Distant metastasis: [cannot be assessed]"]
- id: answer-unknown
  effect: hypothetical
  direction: answer
  terms: [unknown, na, pending, x]
  matches: ["Distant metastasis: [Unknown]"]
- id: not-a-negation
  effect: none
  terms: [(no|without) (significant |interval |appreciable |significant interval |substantial |)(change|increase|decrease|improvement|response|growth),
    not only, not (significantly |)changed, gram negative, (triple|er|pr|her 2|receptor|hpv|egfr|alk) negative,
    not otherwise specified, no special type, non (small|keratinizing|keratinising|invasive|hodgkin|functioning|functional|smoker|specific|mucinous),
    without (difficulty|contrast|complication|complications), with and without, not amenable, no longer a candidate,
    (site of |)origin (cannot|could not) be determined]
  matches: ["[No significant change] in the hepatic metastases."]
- id: weak-hedge
  effect: uncertain
  terms: [possible, possibly, possibility of, (concerning|worrisome|concern|worrying) (for|of), (suggestive|suggestion) of,
    (suggesting|suggests|suggest|suggested), questionable, question of, query, "?", (indeterminate|equivocal) for,
    (cannot|can not|could not|does not|do not|difficult to) (entirely |completely |)(exclude|rule out), (may|might|could) (be|represent|reflect|indicate),
    differential (diagnosis|diagnoses|includes|considerations), suspected, suspicion (of|for), suspect, potential, perhaps]
  reach: 12
  matches: ["A nodule, [concerning for] metastasis."]
- id: weak-hedge-after
  effect: uncertain
  direction: backward
  reach: 10
  terms: [(cannot|can not|could not) be (entirely |completely |definitely |totally |)(excluded|ruled out), not (entirely |)(excluded|ruled out),
    (is|are|was|were|remains) (also |)(possible|suspected|a possibility|a consideration|suggested|indeterminate)]
  matches: ["Metastasis [cannot be excluded]."]
- id: either
  effect: uncertain
  direction: both
  reach: 4
  terms: [versus, vs]
  matches: ["Abscess [versus] metastasis."]
- id: strong-hedge
  effect: probable
  terms: [(consistent|compatible|in keeping) with, c/w, (suspicious|suspect) (for|of), probable, probably, likely, presumed,
    presumably, presumptive, (favor|favors|favored|favoring), (typical|characteristic|diagnostic) (of|for), highly suggestive of]
  matches: ["Adrenal nodule, [likely] metastatic."]
- id: looking-for
  effect: hypothetical
  terms: [rule out, r/o, (evaluate|evaluation|assess|assessment|screen|screening|look|looking|search|check|monitor|surveillance|test|testing|work up|workup) for,
    to (exclude|detect|prevent|determine|assess for), (risk|risks|chance|likelihood|probability|prevention) (of|for), if, whether, in case of,
    should there be, (mimicking|mimic|mimics|simulating|resembling|masquerading as|misdiagnosed as|mistaken for), exclude,
    patients with, (reported|described|seen|observed) in patients, fear of, predisposition to, (validated|approved|indicated) for]
  reach: 14
  matches: ["Weight loss, [evaluate for] lung cancer."]
- id: about-cancer
  effect: hypothetical
  direction: backward
  reach: 3
  terms: [screening, risk, prevention, syndrome, susceptibility, work up, workup]
  matches: ["Colon cancer [screening]."]
- id: history-of
  effect: historical
  reach: 12
  terms: [history of, hx (of|), h/o, status post, s/p, previous, previously (treated|diagnosed|resected), prior, remote, survivor of, past]
  matches: ["She has a [history of] breast cancer."]
- id: years-ago
  effect: historical
  direction: backward
  reach: 14
  crosses_commas: true
  terms: [years (ago|earlier|before|previously|prior), in (complete |)remission, survivor, in childhood]
  matches: ["Breast cancer treated ten [years ago]."]
- id: not-history
  effect: none
  terms: [(day|days|week|weeks|month|months) history of, prior to]
  matches: ["A two-[month history of] a neck mass."]
- id: relative
  effect: family
  crosses_commas: true
  terms: [family (history|hx|member|members), (mother|father|sister|brother|aunt|uncle|cousin|grandmother|grandfather|sibling|parent|niece|nephew|relative)(s|),
    (son|daughter|husband|wife) (had|has|died|with|was diagnosed), mom, dad, mum]
  matches: ["Her [mother] had ovarian cancer."]
- id: in-a-relative
  effect: family
  direction: backward
  reach: 8
  terms: [in (her|his|a|the|two|) (maternal |paternal |)(mother|father|sister|brother|aunt|uncle|cousin|grandmother|grandfather|family)]
  matches: ["Colon cancer [in his father]."]
- id: but
  effect: stop
  terms: [but, however, although, though, except, apart from, aside from, other than, whereas, while, yet, despite,
    besides, nevertheless, because, due to, secondary to, which, who, since, therefore]
  matches: ["No ascites [but] liver metastases."]
- id: new-clause
  effect: stop
  stops: [negated, uncertain, hypothetical]
  terms: [(and|with) (there|a|an|one|two|three|multiple), and (was|is|has|had|she|he|the patient|underwent|showed), positive for,
    with metasta(tic|sis|ses), (diagnosed|presented|presents|presenting) with, (after|following), known]
  matches: ["No ascites, [and there] are liver metastases."]
- id: the-patient
  effect: stop
  stops: [family]
  terms: [patient, she, he, personal history, herself, himself, (presented|presents|presenting) with]
  matches: ["Her mother says that [she] has breast cancer."]
- id: now
  effect: stop
  stops: [historical]
  terms: [now, new, newly, currently, (presented|presents|presenting), developed, recurrent, admitted, referred]
  matches: ["History of melanoma, [now] with liver metastases."]
