# Cues that make a finding uncertain or probable.
cues:
- id: a-question
  effect: uncertain
  lists_alternatives: true
  reach: 14
  crosses_commas: true
  terms: [(clinical|clinically) (concern|question|suspicion|suspected), ddx, (however|but|or) dd, ", dd",
    (possibilities|hypotheses|options) (offered|given|raised|listed|considered) (are|were),
    as (hypotheses|possibilities|differentials), (borderline|indeterminate|hesitation) between, query, (worried|concerned) that,
    differential(s|) (was|is|were|are|included|include|of|:),
    "possibilities (remain|remained) (open|) :",
    differential (lies|rests|is|would be) between, (differential diagnosis|differential) (lies|rests) between,
    (considerations|etiologies|diagnostic possibilities) (include|are), d/d, differentials,
    differential possibilities, hypothes(is|es) (of|was|were|is|are|include|included|:),
    (possibilities|considerations) (would|might|should) include, considerations (were|included),
    (impossible|not possible|difficult|hard|unable) to (tell|distinguish|differentiate|separate), hesitate(s|) between,
    (cannot|can not|could not) (reliably|confidently|) (tell|distinguish|differentiate|separate), (is|was|remains) (unclear|not clear) (if|whether),
    (unclear|uncertain|not clear|unsure) (if|whether)]
  matches: ["The [differential was] myeloma or a cyst."]
- id: left-open
  effect: uncertain
  direction: backward
  reach: 12
  terms: [(is|are|was|were) (both |all |)(possible|queried|feared|questioned|a worry), queried,
    (needs|need|has|remains) to be (excluded|ruled out), (enters|enter|into) the differential, among other (hypotheses|possibilities),
    the (two|three) (main|leading|chief|likeliest|) (possibilities|hypotheses|differentials|considerations),
    (is|are) not excludable,
    (is|was|remains|remained) (therefore|thus|still|) a (real|distinct|definite|serious) possibility,
    (come|comes) into (question|consideration),
    (was|were|is) (put forward|proposed|offered|raised) as (a|an|one) (possible|potential|alternative),
    (could|may|might) (also|) (have|give|produce|cause) (this|such|a similar),
    (is|are|was|were|remains) (certainly|still|quite|entirely|equally) possible,
    (has|have|had) not (yet|) been (excluded|ruled out), (cannot|can not|could not) be discarded,
    (cannot|can not|could not) be (reliably|) (distinguished|told apart) (in|on|with|here),
    (could|may|might|would) (also|) (look|appear) (the same|similar|identical|alike),
    (is|are|was|were) (thought|considered|deemed|felt) (to be|) (possible|conceivable),
    (has|have|had|needs|need|is|ought) to be considered, as (a|one|another) (possibility|differential|hypothesis),
    (is|are|was|were|remains) (a|one|the|our|another) (main|leading|first|two|three|top|chief|other|)
      (consideration|considerations|hypothesis|hypotheses|possibility|possibilities|differential|differentials),
    (is|are|was|were) (a|the|the main|another) (consideration|alternative|concern|concerns|worry)]
  matches: ["A carcinoma [needs to be excluded]."]
- id: weak-hedge
  effect: uncertain
  reach: 12
  terms: [possible, possibly, possibility of, (concerning|worrisome|concern|concerns|worrying) (for|of), questionable,
    (suggestive|suggestion) of, (suggesting|suggests|suggest|suggested), question of, query, "?", doubtful, potential,
    (indeterminate|equivocal) for, (may|might|could) (also |well |)(be|represent|reflect|indicate|correspond|have),
    (may|might) suggest, alarming for, (make|makes|made) (us|one|) (fear|suspect),
    (me|us) (worry|wonder) about,
    (do|does|did) not (allow|permit|consent) (us|one|) to (exclude|rule out),
    without being able to (exclude|rule out|discard),
    (cannot|can not|could not|does not|do not|did not|difficult to|unable to) (entirely |completely |)(exclude|rule
    out),
    suspected, suspicion of, suspect, perhaps, potentially,
    "(worrisome|concerning|suggestive) (for|of) , but not diagnostic (of|for)",
    (raises|raising|raise) (the|a|) (possibility|question|concern|suspicion) (of|for), bordering on, indefinite for,
    (cannot|can not|could not) (confidently|definitely|definitively|fully|reliably) (exclude|rule out), can not r/o,
    cannot r/o, susp, suspects, s/o, (i|we) (worry|fear|wonder) (that|if|whether), (i|we) (am|are|m) (concerned|worried) about,
    (not possible|impossible|hard) to (exclude|rule out|discard), (cannot|can not) discard,
    (to|) (evaluate|assess|evaluation|assessment) for (a|an|) (possible|potential|underlying),
    "suspicious (for|of) (,|) but not diagnostic (of|for)",
    "suspicious (,|) but not diagnostic (of|for)", raised (the possibility of|concern for|the question of)]
  matches: ["A nodule, [concerning for] metastasis."]
- id: differential
  effect: uncertain
  lists_alternatives: true
  reach: 25
  crosses_commas: true
  terms: [differential (diagnosis|diagnoses|includes|considerations), possibilities (are|include|included|were)]
  matches: ["The [differential diagnosis] included an abscess, a cyst and a liver metastasis."]
- id: weak-hedge-after
  effect: uncertain
  direction: backward
  reach: 12
  terms: [(cannot|can not|could not|can't) be (entirely |completely |definitely |totally |fully |)(excluded|ruled out|dismissed),
    not (entirely |completely |)(excluded|ruled out), (should|must) (also |always |)be (considered|excluded|ruled out),
    (is|are|was|were|remains|remain) (also |)(possible|suspected|a possibility|a consideration|a concern|suggested),
    (is|are|was|were|remains|remain) (indeterminate|equivocal|questionable), in the differential,
    (cannot|can not|could not|not) (be|) (confidently|definitively|reliably|safely|formally|absolutely|wholly) (excluded|ruled out),
    (is|remains) one of the possibilities, (is|are) (difficult|hard|impossible) to (exclude|rule out),
    to be (excluded|ruled out), (is|remains) a diagnostic consideration,
    (is|remains) a (real|distinct|definite|remote) (possibility|concern)]
  matches: ["Metastasis [cannot be excluded]."]
- id: cannot-be-told-from
  effect: uncertain
  direction: both
  reach: 4
  targets: [cancer, spread, malignant]
  terms: [(cannot|can not|could not) be (reliably|) (distinguished|differentiated|told) from]
  matches: ["Carcinoma [could not be distinguished from] cholecystitis."]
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
- id: asked
  effect: uncertain
  direction: answer
  reach: 4
  targets: [cancer, spread, malignant, tumour]
  why: A question mark that closes a word asks about that word, and one that opens a word about the next.
  terms: ["?"]
  matches: ["Sarcoma[?] Haematoma?"]
- id: put-forward
  effect: uncertain
  direction: answer
  reach: 10
  targets: [cancer, spread, malignant, tumour]
  why: They must end their clause, as "the carcinoma was considered inoperable" doubts nothing.
  terms: [(both|all|also|) (considered|proposed|raised|entertained|postulated|hypothesized|hypothesised|evoked|put forward)]
  matches: ["Lymphoma and sarcoidosis were [considered]."]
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
    (highly|strongly) (suggestive of|suspected|suggested|suggesting|suggests), suspicion for, (high|strong) suspicion of,
    (was|were|is|are) (highly|strongly) suspected, suspected (as|to represent),
    (thought|felt|believed|considered|assumed) to (be|represent), (point|points|pointed|pointing) (towards|toward),
    (preoperative|clinical|tentative|working|provisional) diagnosis (of|was)]
  matches: ["Adrenal nodule, [likely] metastatic."]
- id: beyond-doubt
  effect: probable
  targets: [site]
  reach: 2
  why: In "definite bone and possible liver metastases" the doubt is the liver's alone.
  terms: [definite, unequivocal]
  matches: ["There are [definite] bone metastases."]
