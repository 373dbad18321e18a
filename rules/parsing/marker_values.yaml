# How a biomarker's percentage, score or variant is written.
patterns:
- id: marker-number
  use: marker_number
  regex: |
    (?: (?P<comparator> {{marker_comparator}} ) \s? )? (?<![\w.]|(?:CEP|chromosome|chr)[\s.-]{0,2}|\d/)
    (?: [0-5] \s?\+\s? [0-3] \s?=\s? )?  # The two parts of an Allred score.
    (?P<number> (?-i: [\dOlI]{1,3} ) (?=\s?%) | \d{1,3} (?:[.,]\d\d?)? ) (?= \s? (?P<unit> {{marker_unit}} ) (?![\d/]\d) | )
    (?: \s?%? \s? (?:-|–|to) \s? (?P<upto> \d{1,3} ) (?=\s?%) )? (?: \s? (?P<percent> % | per\s?cent ) | (?![\w+]|[.,]\d) )
  matches: ["Breast carcinoma, ER [91-100%].", "Breast carcinoma, ER Allred [5+3=8]."]
- id: marker-score
  use: marker_score
  regex: |
    (?<![\w.+/]) (?P<score>[0-3]) \s?\+ (?!\s?\d+%) | (?<![\w+]) \+ (?P<score>[1-3]) (?!\d) | (?P<score> \+{2,3} )
    | (?<= (?: score (?:\sof|d)? [\s:=]{1,4} | : \s{0,9} | \( | (?:2|neu|IHC)\s ) ) (?P<score>[0-3]|(?-i:O)\b) (?! [\d%/)]\w | \d | \s?: | [.,]\d | \s?% )
  matches: ["Breast carcinoma, HER2 [2+]."]
- id: marker-variant
  use: marker_variant
  regex: |
    (?<!\w) (?P<variant> (?-i: [A-Z] \d{2,4} (?: [A-Z*] | _[A-Z]\d+ (?:del|ins|dup)\w* | del | dup | fs ) (?!\w)
        | (?:[A-Z][a-z]{2}) \d{2,4} [A-Z][a-z]{2} | c\.\d+[ACGT]>[ACGT] )
      | exon \s? \d\d? \s (?:deletion|insertion|skipping|del|ins) \b | ex\s?\d\d\s?(?:del|ins) \b )
  matches: ["Colon: adenocarcinoma, KRAS p.[G12D]."]
- id: marker-verdict
  use: part
  regex: '(?: positive | negative | (?:non-?)?amplified | equivocal | borderline | (?:un)?favou?rable ) \b'
- id: marker-limit
  use: part
  regex: '(?: (?: {{marker_comparator}} | [<>=≤] | or | equal\sto | \s ){1,7} \d+ (?:\.\d)? \s? (?:%|fmol[/\w]*)? )'
- id: key-in-brackets
  use: marker_legend
  at: ["("]
  why: It names a range, lists the results or the cells at each intensity, or is part of a label.
  regex: |
    \( (?: (?= [^()]{0,150} \b (?: reference | scale | cut-?\s?off | threshold | considered | defined | if | result\sis ) \b )
      | (?<= (?: [%+] | fmol[/\w]*(?:\sprotein)? ) \.?\s?\( ) (?= \s? {{marker-verdict}} [\s:]{0,2} [<>=≤≥] )
      | (?<= [\d%+]\.?\s?\( ) (?= [^()]{0,60} \s (?:is|are) \.?\s {{marker-verdict}} \) )
      | (?= [^()]{0,100} \bnegative ) (?= [^()]{0,100} \bpositive \b (?![^()]*control) ) (?! [^()]{0,100} (?:\bPR|HER|control) )
      | (?= \s? 0 \s? (?:-|–|to) \s? (?:3\s?\+?|8|12|300) \s? \) )
      | (?= \s? 0 [\s:=-]{1,3} \d+\s?% [;,] \s? 1\s?\+ )
      | (?= [^()]{0,100} \b (?: {{marker-verdict}} | see | not ) \b [^()]{0,100} \) \s? : ) )
    [^()]{1,200} \)
  matches: ["Breast carcinoma. ER: 0% [(positive if over 10%)]", "Breast carcinoma. HER2 [(0-3+)]: 1+"]
  rejects: ["Breast carcinoma. ER [(positive, >90%)]"]
- id: key-after-result
  use: marker_legend
  at: [positive, negative]
  why: A result with a limit is the reference range if it follows a finding, or if the opposite result follows it.
  regex: |
    negative [\s:]{0,2} < \s? [\d.]+ %? [\s.,;]{1,9} positive [\s:]{0,2} [>=≥]{1,2} \s? \d+ (?:\.\d)? %?
      (?: [\s.,;]{1,9} equivocal )?
    | (?<= (?: \d\s?% | [0-3]\+ | {{marker-verdict}} ) [\s.]{1,40} ) {{marker-verdict}} [\s:]{0,2} [<>=≤≥]{1,2} \s? 10? \s? %
  matches: ["Breast carcinoma. ER 0% [Positive >1%]"]
  rejects: ["Breast carcinoma. ER: [Positive >10%]"]
- id: key-under-heading
  use: marker_legend
  at: [reference, scoring, interpretive, interpretation, key, legend, normal]
  why: It runs for as long as each entry is a result or a score with its definition.
  regex: |
    (?: (?:reference|normal) \s (?:ranges?|values?|intervals?) | (?:scoring|interpret\w+) \s (?:key|criteria|guide\w*|system)
      | (?:key|legend) (?=:) ) [\s:.]{0,9}
    (?: (?: [\w/-]{2,12} \s ){0,2} (?: {{marker-verdict}} | [0-3]\+? ) \s? [:=] [^\n;]{1,90}? (?: [\n;] | \.\s | $ ) \s*
      | {{marker-verdict}} [\s:]{0,2} {{marker-limit}} \+? [\s.,;t]{0,9} ){0,16}
  matches: ["Breast carcinoma. ER: 0%\n[Reference range:\nER positive: 1% or more]"]
- id: gene-expression-score
  use: marker_legend
  at: [score]
  why: A score with a decimal point is a gene expression assay's, which is no stain.
  regex: '(?<= (?:ER|PR|HER-?2) \s ) score :? \s{1,9} (?: \d\d?\.\d | 1\d ) [\s.]{1,9} {{marker-verdict}}'
  matches: ["Breast carcinoma. ER [Score: 9.1 Positive]"]
- id: signals-counted
  use: marker_legend
  at: [her]
  why: A hybridisation's counts name the gene again, between its heading and its result.
  regex: |
    HER-?\s?2 (?:/neu)? \s (?:gene\s)? (?: signals? | copies | copy\snumber ) (?: \s?(?:per\s|/) (?:cell|nucleus) )? \s?[:=]\s{0,9} [\d.]+
  matches: ["Breast carcinoma. Average [HER2 signals per cell: 2.2]"]
- id: result-defined
  use: marker_legend
  at: ["positive (:|=)"]
  regex: 'positive \s? [:=] \s{0,3} (?: 10? \s?% \s or \s (?:more|greater) | at\sleast \s 10? \s?% )'
  matches: ["Breast carcinoma. ER/PR [positive: 1% or more] of nuclei."]
- id: earlier-specimens-column
  use: marker_legend
  at: [pretreatment, pre, prior, previous, initial]
  regex: '[a-z-]+ [\w\ ()-]{0,30} : [^;:\n]{1,30} (?= ; \s (?: this | current | resection | post ) )'
  matches: ["Breast carcinoma. Ki-67; [prior core: 80%]; this specimen: 45%"]
