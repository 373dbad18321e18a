# The words that all biomarkers share. lexicons/biomarkers.yaml has the markers themselves.
words:
- id: marker-found
  use: marker_result
  means: found
  terms: [mutation, mutations, mutant, mutated, variant, variants, alteration, alterations, altered, rearrangement,
    rearrangements, rearranged, fusion, fusions, translocation, amplified, amplification, overexpression, deletion, deletions, del,
    codeletion, methylation, hypermethylation, positivity, expressed, express, expresses, expressing, immunoreactive,
    reactive, immunopositive]
- id: marker-shown
  use: marker_result
  means: positive
  terms: ["(show|shows|showed|showing|reveals|revealed|demonstrates) (a|an|) (gene|) (amplification|rearrangement|mutation)"]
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
