# The words that give a result. Those of a biomarker, a margin or an invasion take the place of the general ones.
words:
- {id: result-positive, use: result, means: positive, terms: [positive, pos, "yes", positively]}
- {id: result-negative, use: result, means: negative, terms: [negative, neg, absent, absence, nil, free]}
- id: result-found
  use: result
  means: found
  terms: [present, presence, identified, seen, detected, found, noted, observed, demonstrated, evident, appreciated,
    confirmed]
- {id: result-denial, use: result, means: denial, terms: ["no", not, none, non, without, neither, nor, w/o, never]}
- id: result-equivocal
  use: result
  means: equivocal
  terms: [equivocal, borderline, indeterminate, inconclusive, suspicious, suspected, possible, questionable, uncertain,
    suggestive, (cannot|can not|not) (be|) (entirely|) (excluded|ruled out)]
- id: result-void
  use: result
  means: void
  terms: [pending, awaited, awaiting, requested, ordered, sent, reflexed, to follow, in progress, deferred, failed,
    will, unknown, insufficient, inadequate, QNS, n/a, see, recommended, consider, planned, cancelled, canceled,
    not (yet|) (been|) (performed|done|tested|applicable|assessed|assessable|evaluated|evaluable|specified|available),
    not (indicated|required|reported|stated|repeated|known|given|interpretable|examined|submitted),
    (cannot|can not|could not) be (assessed|determined|evaluated|interpreted), unable]
- id: result-lookalikes
  use: result
  means: nothing
  terms: [(previously|already) (ordered|requested|sent), see (comment|note|below|above|synoptic), no special,
    not otherwise, non (small|invasive|neoplastic|keratinizing|keratinising), if present]
- id: result-leads
  use: result_lead
  why: After a result, one of these ties it to what follows, as in "negative for ER".
  terms: [for, of, in, at, to, into, by, "on", involves, involving, reaches, reaching, express, expresses, expressing]
- {id: result-stops, use: result_stop, terms: [but, however, although, though, whereas, while, except, which]}
- id: result-openers
  use: result_opener
  why: A line that opens with one of these goes on with the label above it.
  terms: [result, results, interpretation, status, score, percentage, percent, all, "<", ">", less, greater]
- id: result-supposed
  use: result_supposed
  why: What follows one of these in its clause is only supposed, or is said of patients in general.
  terms: [if, whether, unless, patients, risk, risks, would, should, might, evaluate, assess, check, defined, criteria,
    eligible, trial, guidelines, guideline]

- id: marker-found
  use: marker_result
  means: found
  terms: [mutation, mutations, mutant, mutated, variant, variants, alteration, alterations, altered, rearrangement,
    rearrangements, rearranged, fusion, fusions, translocation, amplification, overexpression, deletion, deletions, del,
    codeletion, methylation, hypermethylation, positivity, expressed, express, expresses, expressing, immunoreactive,
    reactive, immunopositive]
- {id: marker-negative, use: marker_result, means: negative, terms: [wild type, wildtype, wt, negativity,
    immunonegative, nonreactive, undetected, no (nuclear|membrane|membranous|) (staining|expression|immunoreactivity)]}
- id: marker-lookalikes
  use: marker_result
  means: nothing
  terms: [free, combined positive, "(no|negative for) (other|) (carcinoma|malignancy|tumor|metastasis|metastatic|lesions)",
    (positive|negative) (cells|nuclei|tumor cells|node|nodes|lymph),
    (node|nodes|margin|margins) (positive|negative), (cells|nuclei) with nuclear positivity, percent positive,
    (positive|negative|) (and negative|) (internal|external|) (control|controls) (is|are|cells|) (positive|negative|present|absent|reactive|)]
- id: marker-stops
  use: marker_stop
  why: A result before one of these does not lead to a marker after it.
  terms: [with, therefore]
- id: marker-tests
  use: marker_test
  why: '"KRAS mutation analysis" names a test, and no mutation.'
  terms: [analysis, testing, test, tests, assay, status, study, studies, panel, immunostain, stain, immunohistochemistry,
    ihc, screening, sequencing, probe, predict, predicts, confer, confers, occur]
- id: marker-asides
  use: marker_aside
  terms: [control, controls, clones, validated, germline, normally, typically, usually, key, scoring, oncotype, anti]
- id: marker-remarks
  use: marker_remark
  why: A clause with one of these explains a test, and gives no result.
  terms: [calculated, defined, cases, samples, would, please, predict, predicts, indicate, validated, detects, covers,
    interrogates, designed]
- {id: marker-withdrawn, use: marker_withdrawn, terms: [previously, originally, initially, erroneously, from]}
- {id: marker-keys, use: marker_key, terms: [key, scoring, categories, control, controls, criteria, reference]}
- {id: method-ihc, use: marker_method, means: IHC, terms: [IHC, immunohistochemistry, immunohistochemical,
    immunohistochemically, immunostain, immunostains, immunostaining, immunoperoxidase]}
- {id: method-ish, use: marker_method, means: ISH, terms: [FISH, ISH, CISH, SISH, DISH, DDISH,
    in situ (hybridization|hybridisation)]}
- {id: method-sequencing, use: marker_method, means: sequencing, terms: [NGS, sequencing, pyrosequencing]}
- {id: method-pcr, use: marker_method, means: PCR, terms: [PCR, qPCR, ddPCR, polymerase chain reaction]}
- {id: amplification-words, use: marker_amplification, terms: [amplified, amplification, nonamplified, unamplified]}
- {id: scale-allred, use: marker_scale, means: Allred, terms: [Allred, quick score, quickscore]}
- {id: scale-h-score, use: marker_scale, means: H-score, terms: [H score, Hscore, histoscore]}
- {id: scale-tps, use: marker_scale, means: TPS, terms: [TPS, tumor proportion score]}
- {id: scale-cps, use: marker_scale, means: CPS, terms: [CPS, combined positive score]}
- {id: marker-under, use: marker_comparator, means: "<", terms: ["<", less than, fewer than, under, below]}
- {id: marker-over, use: marker_comparator, means: ">", terms: [">", more than, greater than, over, above]}
- {id: marker-at-least, use: marker_comparator, means: "≥", terms: ["≥", ">=", at least]}

- id: invasion-found
  use: invasion_result
  means: found
  terms: [extensive, focal, focally, multifocal, widespread, prominent, substantial, extramural, intramural, marked,
    involved, foci, focus]
- {id: invasion-negative, use: invasion_result, means: negative, terms: [uninvolved, lacks, lacking]}

- id: margin-names
  use: margin
  means: margin
  terms: [margin, margins, CRM, (resection|excision|surgical|cut|peripheral|deep|lateral|tissue|inked) (edge|edges|end|ends),
    (resection|excision|incision) (line|lines|limit|limits), (line|lines) of (resection|excision), inked (surface|surfaces), staple line,
    ink]
- id: other-margins
  use: margin
  why: These are the borders of a tumour or of a part of the body.
  terms: [(costal|anal|lid|eyelid|orbital|pushing|infiltrative|infiltrating|invasive|advancing) (margin|margins),
    (circumscribed|defined|irregular|spiculated|lobulated|smooth|indistinct) (margin|margins), tattoo ink]
- id: completely-excised
  use: margin_with_result
  means: negative
  terms: [(completely|fully|narrowly|adequately) (excised|resected), excision (is|appears|was|) complete]
- id: incompletely-excised
  use: margin_with_result
  means: positive
  terms: [incompletely (excised|resected), excision (is|appears|was|) incomplete, incomplete excision]
- id: margin-clear
  use: margin_result
  means: negative
  terms: [negative, neg, clear, free, uninvolved, univolved, unaffected, benign, unremarkable, clean, viable, normal,
    no (residual|evidence of|) (tumor|carcinoma|malignancy|cancer|neoplasm|neoplasia|invasive)]
- id: margin-involved
  use: margin_result
  means: positive
  terms: [positive, involved, involves, involving, involve, involvement, infiltrated, compromised, transected,
    (extends|extend|extending|extension) (focally|) (to|into), reach, reaches, reaching,
    (present|identified|seen|found|noted) (focally|) (at|in|on), (tumor|carcinoma|melanoma|is) (at|on), at (the|) ink]
- id: margin-lookalikes
  use: margin_result
  means: nothing
  terms: [(extends|extend|extending|present|is) (to|at|) (within|less than|close|very close|a distance), is at least,
    (node|nodes) (positive|negative|involved)]
- id: margin-in-situ
  use: margin_in_situ
  terms: [situ, dcis, lcis, cis, ais, mis, intraductal, dysplasia, dysplastic, intraepithelial, panin, pin, cin, vin,
    dvin, hsil, precursor, noninvasive, adenoma, nevus, naevus, barrett, metaplasia, keratosis, hyperplasia, ipmn]
- {id: margin-invasive, use: margin_invasive, terms: [invasive, infiltrating, malignancy]}
- {id: margin-excised-again, use: margin_again, terms: [additional, new, revised, final, re, reexcision, further, extra,
    second, shave]}
- {id: margin-places, use: margin_place, terms: [radial, circumferential, peripheral, mesenteric, closest, nearest, others]}
- {id: margin-with, use: margin_with, terms: [with, including]}
- {id: margin-deep, use: margin_side, means: posterior, terms: [posterior, deep]}
- {id: margin-superficial, use: margin_side, means: anterior, terms: [anterior, superficial]}
- {id: margin-superior, use: margin_side, means: superior, terms: [superior, cranial]}
- {id: margin-inferior, use: margin_side, means: inferior, terms: [inferior, caudal]}
- {id: margin-medial, use: margin_side, means: medial, terms: [medial]}
- {id: margin-lateral, use: margin_side, means: lateral, terms: [lateral]}
- {id: margin-proximal, use: margin_side, means: proximal, terms: [proximal]}
- {id: margin-distal, use: margin_side, means: distal, terms: [distal]}
- {id: margin-final, use: margin_final, terms: [final, status, overall]}
- {id: margin-others, use: margin_others, terms: [other, remaining, rest, additional]}
- {id: margin-lengths, use: margin_length, terms: [length, front, span, linear, thick, over, under]}

patterns:
- id: marker-number
  use: marker_number
  regex: |
    (?: (?P<comparator> {{marker_comparator}} ) \s? )? (?<![\w.]) (?P<number> \d{1,3} (?:[.,]\d)? )
    (?: \s?%? \s? (?:-|–|to) \s? (?P<upto> \d{1,3} ) (?=\s?%) )? (?: \s? (?P<percent> % | per\s?cent ) | (?![\w+]) )
  matches: ["Breast carcinoma, ER [91-100%]."]
- id: marker-score
  use: marker_score
  regex: |
    (?<![\w.+/]) (?P<score>[0-3]) \s?\+ (?!\s?\d+%) | (?<![\w+]) \+ (?P<score>[1-3]) (?!\d) | (?P<score> \+{2,3} )
    | (?<= (?: score (?:\sof|d)? [\s:=]{1,4} | : \s{0,9} | \( | (?:2|neu|IHC)\s ) ) (?P<score>[0-3]) (?! [\d%/)]\w | \d | [.,]\d | \s?% )
  matches: ["Breast carcinoma, HER2 [2+]."]
- id: marker-variant
  use: marker_variant
  regex: |
    (?<!\w) (?P<variant> (?-i: [A-Z] \d{2,4} (?: [A-Z*] | _[A-Z]\d+ (?:del|ins|dup)\w* | del | dup | fs ) (?!\w)
        | (?:[A-Z][a-z]{2}) \d{2,4} [A-Z][a-z]{2} | c\.\d+[ACGT]>[ACGT] )
      | exon \s? \d\d? \s (?:deletion|insertion|skipping|del|ins) \b | ex\s?\d\d\s?(?:del|ins) \b )
  matches: ["Colon: adenocarcinoma, KRAS p.[G12D]."]
