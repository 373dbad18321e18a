# The words that all biomarkers share. lexicons/biomarkers.yaml has the markers themselves.
words:
- id: marker-found
  use: marker_result
  means: found
  terms: [mutation, mutations, mutant, mutated, variant, variants, alteration, alterations, altered, rearrangement,
    rearrangements, rearranged, fusion, fusions, translocation, translocated,
    amplified, amplification, overexpression, deletion, deletions, del,
    codeletion, methylation, hypermethylation, positivity, expressed, express, expresses, expressing, immunoreactive,
    reactive, immunopositive, (cells|nuclei) stain (for|with), nuclear (staining|reactivity) (for|with)]
- id: marker-shown
  use: marker_result
  means: positive
  terms: ["(show|shows|showed|showing|reveals|revealed|demonstrates) (a|an|) (gene|) (amplification|rearrangement|mutation)"]
- {id: marker-negative, use: marker_result, means: negative, terms: [wild type, wildtype, native,
    wt, negativity,
    immunonegative, nonreactive, undetected, lacks, lack, lacked,
    no (nuclear|membrane|membranous|) (staining|expression|immunoreactivity|reactivity)]}
- {id: marker-void, use: marker_result, means: void, terms: [(submitted|forwarded|required|taken|obtained|saved|frozen) for, obtain]}
- id: marker-lookalikes
  use: marker_result
  means: nothing
  terms: [free, combined positive, false (positive|negative), (positive|negative) results (should|may|must|can),
    "(no|negative for) (other|) (carcinoma|malignancy|tumor|metastasis|metastatic|lesions)",
    (positive|negative) (cells|nuclei|tumor cells|node|nodes|lymph),
    (node|nodes|margin|margins) (positive|negative), (cells|nuclei) with nuclear positivity, (percent|%) positive,
    rare (tumor|) cells (are|) positive, (normal|benign) (ducts|epithelium|lobules|glands) (is|are|stain|stains|) positive,
    positive (and|/) negative (internal / external|internal|external|tissue|) (control|controls),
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
  terms: [calculated, defined, cases, samples, would, please, predict, predicts, indicate, validated, detects, covers, determines,
    interrogates, designed, cutoff, cut off, threshold, "(result|results|positivity) (requires|require)",
    (considered|regarded as|reported as|scored as|interpreted as|called|is|are) (positive|negative) (when|if),
    (tumors|cancers|carcinomas) (with|that|showing), of (breast|all|) (cancers|carcinomas|tumors),
    (more|less) likely to, (is|are) associated with (a|) (poor|worse|better|good|response|shorter|increased),
    a positive (ER|estrogen) (or|and/or), is scored as follows, test details,
    ratio (of|) (less than|greater than|from|above|below|over|under)]
- {id: marker-on-the-tumour, use: marker_subject, means: main, terms: [invasive, infiltrating, repeat, repeated, current]}
- {id: marker-on-some-tumour, use: marker_subject, means: tumour, terms: [tumor, carcinoma, cancer, neoplastic,
    malignant, adenocarcinoma]}
- {id: marker-on-a-lesser-part, use: marker_subject, means: lesser, terms: [dcis, lcis, situ, intraductal, previous,
    previously, prior, earlier]}
- {id: marker-on-other-cells, use: marker_subject, means: other, terms: [benign, nonneoplastic, myoepithelial, epithelium, ducts,
    lobules]}
- id: marker-other-items
  use: marker_other_item
  why: Where OCR has lost the line ends, these show that another item of the report has begun or ended.
  terms: [margin, margins, invasion, necrosis, calcifications, microcalcifications]
- id: marker-answer-labels
  use: marker_answer_label
  terms: ["(result|results|interpretation|status|conclusion) :", Allred, H score, immunoreactive tumor cells,
    no immunoreactive tumor cells]
- id: marker-details
  use: marker_detail
  terms: [clone, antibody, vendor, block, specimen, specimens, method, methodology, fixation, fixative, performed,
    proportion, intensity, staining, percent, percentage, "%", cells, nuclei, average, mean, number, observers, signals,
    ratio, probe, control, controls, immunoperoxidase, immunohistochemistry, evaluation, excision]
- {id: marker-shares, use: marker_share, terms: [of, are, were]}
- {id: marker-in-turn, use: marker_in_turn, terms: [respectively]}
- {id: marker-withdrawn, use: marker_withdrawn, terms: [previously, originally, initially, erroneously, from]}
- {id: marker-keys, use: marker_key, terms: [key, scoring, categories, control, controls, criteria, reference]}
- {id: method-ihc, use: marker_method, means: IHC, terms: [IHC, immunohistochemistry, immunohistochemical,
    immunohistochemically, immunostain, immunostains, immunostaining, immunoperoxidase]}
- {id: method-ish, use: marker_method, means: ISH, terms: [FISH, ISH, CISH, SISH, DISH, DDISH,
    in situ (hybridization|hybridisation)]}
- {id: method-sequencing, use: marker_method, means: sequencing, terms: [NGS, sequencing, pyrosequencing]}
- {id: method-pcr, use: marker_method, means: PCR, terms: [PCR, qPCR, ddPCR, polymerase chain reaction]}
- {id: amplification-words, use: marker_amplification, terms: [amplified, amplification, nonamplified, unamplified,
    ratio]}
- {id: scale-allred, use: marker_scale, means: Allred, terms: [Allred, quick score, quickscore]}
- {id: scale-h-score, use: marker_scale, means: H-score, terms: [H score, Hscore, histoscore]}
- {id: scale-percent, use: marker_scale, means: "%", terms: ["(percent|%) (positive|staining) (cells|nuclei|) :"]}
- {id: scale-ratio, use: marker_scale, means: ratio, terms: [ratio]}
- {id: unit-allred, use: marker_unit, means: Allred, terms: [/8]}
- {id: unit-fmol, use: marker_unit, means: fmol/mg, terms: [fmol]}
- {id: scale-tps, use: marker_scale, means: TPS, terms: [TPS, tumor proportion score]}
- {id: scale-cps, use: marker_scale, means: CPS, terms: [CPS, combined positive score]}
- {id: marker-under, use: marker_comparator, means: "<", terms: ["<", less than, fewer than, under, below]}
- {id: marker-over, use: marker_comparator, means: ">", terms: [">", more than, greater than, over, above]}
- {id: marker-at-least, use: marker_comparator, means: "≥", terms: ["≥", ">=", at least]}
