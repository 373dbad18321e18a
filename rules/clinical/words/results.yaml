# The words that give a result. Those of a biomarker, a margin or an invasion take the place of the general ones.
words:
- {id: result-positive, use: result, means: positive, terms: [positive, pos, "yes", positively]}
- {id: result-negative, use: result, means: negative, terms: [negative, neg, absent, absence, nil, free]}
- id: result-found
  use: result
  means: found
  terms: [present, presence, identified, seen, detected, found, noted, observed, demonstrated, evident, appreciated,
    confirmed]
- {id: result-denial, use: result, means: denial, terms: ["no", not, none, without, neither, nor, w/o, never]}
- {id: result-prefix, use: result, means: prefix, terms: [non]}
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
    not otherwise, if present]
- id: result-leads
  use: result_lead
  why: After a result, one of these ties it to what follows, as in "negative for ER".
  terms: [for, of, in, at, to, into, by, "on", involve, involves, involving, reach, reaches, reaching, reached, contacting,
    touches, touching,
    express, expresses, expressing]
- {id: result-stops, use: result_stop, terms: [but, however, although, though, whereas, while, except, which]}
- id: result-openers
  use: result_opener
  why: A line that opens with one of these goes on with the label above it.
  terms: [result, results, interpretation, status, score, percentage, percent, all, "<", ">", less, greater,
    exon, codon]
- id: result-supposed
  use: result_supposed
  why: What follows one of these in its clause is only supposed, or is said of patients in general.
  terms: [if, whether, unless, patients, risk, risks, would, should, might, evaluate, assess, check, defined, criteria,
    eligible, trial, guidelines, guideline]
- id: invasion-found
  use: invasion_result
  means: found
  terms: [probable, extensive, focal, focally, multifocal, widespread, prominent, substantial, extramural, intramural, marked,
    involved, foci, focus, small vessel]
- {id: invasion-negative, use: invasion_result, means: negative, terms: [uninvolved, lacks, lacking]}
- id: invasion-on-slides
  use: invasion_source
  means: slides
  terms: [histology, histological, histologically, histologic, histopathology, histopathological, pathology, pathological,
    pathologic, anatomopathological, microscopic, microscopy, microscopically, specimen, perineural, mitoses, mitotic, ki,
    differentiated, margins, subserosa, amyloid, capsular, pt, thyroidectomy, nephrectomy, orchiectomy, orchidectomy,
    hepatectomy, colectomy, gastrectomy]
- {id: invasion-on-scans, use: invasion_source, means: scan, terms: [ct, mri, mr, scan, scanner, imaging, ultrasound, eus,
    tomography, resonance, pet, unresectable, resectable, portal]}
