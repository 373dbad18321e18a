# Cues that deny a finding or leave it unanswered, and the phrases that only look like them.
cues:
- id: no
  effect: negated
  terms: [no, without, w/o, sine, nil, absence of, lack of, free (of|from), clear of, devoid of,
    (denies|denied|deny|denying),
    (did|does|do|could|can) not (show|reveal|demonstrate|find|detect|identify|have|contain|see|disclose|indicate),
    (did|does|do) not (support|confirm|suggest|represent|favor|present|develop|observe|report),
    (failed|fails) to (show|reveal|demonstrate), (failed|fails|unable) to (detect|identify|find|confirm), rather than,
    instead of, to suggest, not (a|an), (zero|none) of, (argue|argues|arguing|evidence|militate|militates) against,
    ruled out (a|an|any|the), insufficient for, (excluded|excludes|excluding|rules out|ruling out|ruled out),
    (uninvolved|unaffected) by, unlikely to (be|represent), (not|nor) (be |)(consistent|compatible) with,
    not (be |)(diagnostic|typical|suggestive|indicative) (of|for), not (suspicious|concerning|worrisome) for,
    not (thought|felt|considered|believed) to (be|represent), less likely, never (had|developed|showed),
    (no|without) (any|known), none (show|shows|showing|showed|contain|contains|with),
    (didnt|doesnt|dont|couldnt) (show|reveal|demonstrate|find|detect|have|see), (rule|rules) against,
    (have|has|had) not (found|shown|revealed|detected|demonstrated|developed),
    not (found|seen|identified|detected|shown|had) (any|evidence of),
    not known to have, with out, (rejected|discarded|dismissed|refuted) (a|an|any|the|)]
  matches: ["There is [no] metastasis.", "Stains [do not support] metastatic carcinoma."]
- id: negative-for
  effect: negated
  terms: [(is|are|was|were|) (all |both |also |)(negative|neg|ve|unremarkable) for, (0|zero) (positive|involved),
    (negative|megative) (tor|far|por), megative for, negativefor, (is|are|was|were) (free|clear) (of|from)]
  matches: ["Nodes are [negative for] carcinoma."]
- id: neither
  effect: negated
  terms: [neither, nor, (neither|none) of (which|them|these)]
  matches: ["[Neither] CT nor MRI showed metastases."]
- id: no-evidence-of
  effect: negated
  terms: [(no|without) (evidence|sign|signs|features|findings|history|suggestion) (of|for|to suggest)]
  matches: ["[No evidence of] metastases in the lungs, liver, or bones."]
- id: denied-list
  effect: negated
  reach: 60
  crosses_commas: true
  why: What a patient denies is a list of any length, whose items may be long.
  terms: [(denies|denied) (a|any|) (personal|past|prior|previous|known|) (history|hx|h/o),
    (denies|denied) (ever having|having had), (history|systems|ros) (is|was|) negative for,
    pertinent negatives]
  matches: ["He [denies a history] of stroke, bright red blood per rectum, cancer, stones."]
- id: no-own-history
  effect: negated
  stops: [family]
  terms: [(no|without) (known|) (personal|prior|previous|past) (history|hx),
    (no|without) (personal|family) (or|and|/) (personal|family) (history|hx)]
  matches: ["[No personal history] of cancer."]
- id: no-new
  effect: negated
  only_more: true
  why: It denies more of a thing, and so takes back nothing that was said before.
  terms: [(no|without) (evidence of |sign of |signs of |)(new|other|further|additional|residual|recurrent)]
  matches: ["[No new] bone metastases."]
- id: not
  effect: negated
  reach: 6
  terms: [not, cannot, never,
    isnt, wasnt, hasnt, havent, arent, werent]
  matches: ["Tumor does [not] involve the adrenal gland."]
- id: none
  effect: negated
  reach: 3
  terms: [none]
  matches: ["Nine nodes, [none] positive."]
- id: non
  effect: negated
  reach: 1
  terms: [non]
  matches: ["A [non]-metastatic carcinoma."]
- id: no-extranodal-growth
  effect: negated
  reach: 3
  targets: [extension, involved, entity]
  why: What follows it is the node that holds the deposit.
  terms: [(no|without) (evidence of |definite |)(extranodal|extracapsular|extra nodal|extra
    capsular|perinodal|capsular)]
  matches: ["Metastasis [without extranodal] extension in one lymph node."]
- id: no-extranodal-growth-or-more
  effect: negated
  why: Here it is only the first of several things that are denied.
  terms: ["(no|without) (evidence of |definite |)(extranodal|extracapsular|extra nodal|extra capsular|capsular)
    (extension|invasion|spread|disease|growth|involvement|breach) (,|or|nor)"]
  matches: ["There is [no extracapsular extension or] bone metastasis."]
- id: not-seen
  effect: negated
  direction: backward
  terms: [(not|never) (been |)(identified|seen|present|found|detected|observed|noted|demonstrated|evident|appreciated),
    (not|never) (been |)(confirmed|visualized|visualised|recognized|apparent|visible|occurred|revealed|proven),
    (is|are|was|were|been) (all |also |both |)(absent|negative|excluded|ruled out|dismissed|discarded|disproved),
    absent, (could|can) be (excluded|ruled out), (is|are) (a|) less good (fit|fits), (could|can) not be (identified|seen|found|detected|demonstrated),
    unlikely, (is|are|was|were|considered|felt) less likely, (is|are|was|were) not (favored|suspected|supported),
    did not (occur|develop|appear), none (identified|seen|found|detected),
    (is|are|was|were|now|been) (now|confidently|effectively|thus|thereby|therefore|essentially) (excluded|ruled out),
    not made visible, less probable, (arent|isnt|wasnt|werent) (seen|identified|present|found)]
  matches: ["Liver metastases were [not seen].", "Lymph node metastasis: [Not identified]"]
- id: gone
  effect: negated
  direction: backward
  targets: [entity]
  reach: 10
  why: A symptom that has resolved is absent. A metastasis that has resolved still counts, so it is not a target.
  terms: [resolved]
- id: free-of-tumour
  effect: negated
  direction: both
  reach: 5
  targets: [site, node, tumour, cancer, spread, involved]
  terms: [(tumor|cancer|carcinoma|disease|metastasis|metastases|recurrence) free, uninvolved, not involved]
  matches: ["Four [tumor-free] lymph nodes."]
- id: negative-node
  effect: negated
  direction: both
  reach: 3
  targets: [node]
  terms: [negative, neg]
  matches: ["Two [negative] lymph nodes."]
- id: minus-sign
  effect: negated
  direction: backward
  reach: 2
  targets: [spread, involved]
  why: A hyphen is no word, so only the brackets of "(-)" are left to match.
  terms: ["( )"]
  matches: ["Lymph node metastasis [(-)]"]
- id: in-no-node
  effect: negated
  reach: 3
  targets: [node]
  terms: [in (0|zero)]
  matches: ["Tumor is present [in 0] nodes."]
- id: answer-no
  effect: negated
  direction: answer
  terms: [no, none, negative, neg, nil, "0", zero, n, (none|nil) (identified|seen), false, nad, nd, ned, nvd, clear,
    normal, unremarkable, free, ø, not eligible, aged out, none in (any|either) (specimen|part|core|biopsy|), never]
  matches: ["Adrenal metastasis: [No]", "Bone mets [neg]."]
  rejects: ["Liver metastases: [no] change."]
- id: in-none-of-them
  effect: negated
  direction: backward
  reach: 3
  targets: [cancer, tumour]
  terms: [": (0|none) of"]
  matches: ["Carcinoma[: 0 of] 12 cores."]
- id: not-known
  effect: hypothetical
  direction: backward
  terms: [(cannot|can not|could not) be (assessed|determined|evaluated), n/a,
    not (applicable|assessed|assessable|specified|evaluated|evaluable|examined|known|submitted|sampled|determined)]
  matches: ["Distant metastasis: [cannot be assessed]"]
- id: answer-unknown
  effect: hypothetical
  direction: answer
  terms: [unknown, na, pending, x, mx, pmx, nx, pnx]
  matches: ["Distant metastasis: [Unknown]"]
- id: not-a-negation
  effect: none
  terms: [(no|without) (significant |interval |appreciable |significant interval |substantial
    |)(change|increase|decrease),
    (no|without) (significant |)(improvement|response|growth|reduction|regression|shrinkage|enlargement|effect|doubt),
    (no|without) (evidence of |further |)progression (of|in), (no|without) (symptoms|pain) (from|related to|due to),
    (no|without) (further |)(treatment|therapy|surgery|chemotherapy|delay), not only, not (significantly |)changed,
    not (be |been |)(respond|responded|responding|resect|resected|resectable|remove|removed|treated|controlled|improve),
    not (amenable|eligible|suitable|tolerate|tolerated|until|surprisingly|uncommon),
    (not|no longer) a (surgical |)candidate, gram negative, (triple|er|pr|her 2|receptor|hpv|egfr|alk) negative,
    not otherwise specified, no special type,
    non (small|keratinizing|keratinising|invasive|hodgkin|functioning|functional),
    non (smoker|specific|mucinous|sentinel|regional),
    never (smoker|smoked|smoking), without (difficulty|contrast|complication|complications), with (and|or) without,
    (site of |)origin (cannot|could not) be determined, no (1|2|3|4|5|6|7|8|9|10|11|12|13|14|16), if any,
    no (metastasis|metastases) (other than|except|apart from|besides),
    not (performed|possible|feasible|attempted|done|indicated|required|needed|given|offered|considered feasible),
    not shown, (progression|transformation) of, developing into,
    not (present|seen|identified|visible|evident) (previously|before|last|on the prior|on the previous|on prior|on
    previous),
    cannot (be |)(resect|resected|remove|removed|treat|treated|ablate|ablated|cure|cured|operate),
    denied (a |any |)(further |postoperative |)(adjuvant |)(therapy|treatment|surgery|chemotherapy),
    (was|were) negative (at|on|by) frozen section but,
    but not (definitely|entirely|fully|quite|) diagnostic (of|for), not yet (treated|staged|started),
    not (surprising|unexpected|unusual),
    (or|nor) (previously|) known]
  matches: ["[No significant change] in the hepatic metastases."]
- id: counted-nodes
  effect: none
  why: A phrase holds its words in one sentence, where OCR has put a full stop between them.
  terms: [in (one|two|three|four|five|six) lymph, regional lymph]
  matches: ["CARCINOMA [IN ONE. LYMPH] NODE."]
- id: sought-in-vain
  effect: negated
  direction: backward
  reach: 12
  terms: [(is|are|was|were) (lacking|wanting|improbable|refuted|rejected|withdrawn|retracted), improbable,
    not (sustained|substantiated|established|a feature), untenable,
    out of the question, (sought|looked for) (and|but) not,
    (was|were) (specifically |carefully |)(sought|looked for),
    (is|was) (an error|a mistake|erroneous|mistaken|incorrect),
    not borne out, answered in the negative, not upheld]
  matches: ["The features of carcinoma [are lacking]."]
- id: none-reported
  effect: negated
  direction: answer
  terms: [none (reported|known|recorded), denied, denies]
  matches: ["Personal history of cancer: [none reported]"]
- id: speaks-against
  effect: negated
  reach: 10
  terms: [(speak|speaks|weigh|weighs|goes|go) against, nothing (to suggest|to indicate|suggests|indicates),
    nothing (suspicious|concerning|worrisome|suggestive) (for|of),
    no support for, lacks, (do|does) not agree with, (never|not) (been |)diagnosed with,
    insufficient evidence (for|of), (do|does) not amount to,
    (do|does) not (meet|fulfil|fulfill) (the |)criteria for,
    fail to (show|reveal|demonstrate), doubt (the |)presence of]
  matches: ["This [speaks against] carcinoma."]
