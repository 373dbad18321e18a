# Cues that make a finding uncertain or probable.
cues:
- id: a-question
  effect: uncertain
  lists_alternatives: true
  reach: 14
  crosses_commas: true
  terms: [(clinical|clinically) (concern|question|suspicion|suspected), ddx, query, (worried|concerned) that,
    differential(s|) (was|is|were|are|included|include|of|:), possibilities (are|include|included|were),
    differential (lies|rests|is|would be) between, (differential diagnosis|differential) (lies|rests) between,
    (considerations|etiologies|diagnostic possibilities) (include|are), d/d, differentials,
    differential possibilities]
  matches: ["The [differential was] myeloma or a cyst."]
- id: left-open
  effect: uncertain
  direction: backward
  reach: 12
  terms: [(is|are|was|were) (both |all |)(possible|queried|feared|questioned|a worry), queried,
    (needs|need|has|remains) to be (excluded|ruled out), (enters|enter) the differential,
    (could|may|might) (have|give) this,
    (is|are|was|were) (a|the|the main|another) (consideration|alternative|concern|concerns|worry)]
  matches: ["A carcinoma [needs to be excluded]."]
- id: weak-hedge
  effect: uncertain
  reach: 12
  terms: [possible, possibly, possibility of, (concerning|worrisome|concern|concerns|worrying) (for|of), questionable,
    (suggestive|suggestion) of, (suggesting|suggests|suggest|suggested), question of, query, "?", doubtful, potential,
    (indeterminate|equivocal) for, (may|might|could) (also |well |)(be|represent|reflect|indicate|correspond|have),
    (cannot|can not|could not|does not|do not|did not|difficult to|unable to) (entirely |completely |)(exclude|rule
    out),
    suspected, suspicion of, suspect, perhaps, potentially,
    "(worrisome|concerning|suggestive) (for|of) , but not diagnostic (of|for)",
    (raises|raising|raise) (the|a|) (possibility|question|concern|suspicion) (of|for), bordering on, indefinite for,
    (cannot|can not|could not) (confidently|definitely|definitively|fully|reliably) (exclude|rule out), can not r/o,
    cannot r/o, susp,
    "suspicious (for|of) (,|) but not diagnostic (of|for)",
    "suspicious (,|) but not diagnostic (of|for)", raised (the possibility of|concern for|the question of)]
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
    (is|are|was|were|remains|remain) (indeterminate|equivocal|questionable), in the differential,
    (cannot|can not|could not|not) (be|) (confidently|definitively|reliably|safely|formally|absolutely|wholly) (excluded|ruled out),
    (is|remains) one of the possibilities, (is|are) (difficult|hard|impossible) to (exclude|rule out),
    to be (excluded|ruled out), (is|remains) a diagnostic consideration,
    (is|remains) a (real|distinct|definite|remote) (possibility|concern)]
  matches: ["Metastasis [cannot be excluded]."]
- id: answer-doubtful
  effect: uncertain
  direction: answer
  terms: [indeterminate, equivocal, possible, suspected, uncertain]
  matches: ["Liver metastasis: [Indeterminate]"]
- id: question-mark
  effect: uncertain
  direction: backward
  reach: 3
  targets: [cancer, spread, malignant, tumour]
  terms: ["? )"]
  matches: ["A mass (lymphoma[?)]"]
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
