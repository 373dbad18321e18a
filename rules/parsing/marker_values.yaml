# How a biomarker's percentage, score or variant is written.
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
