# How a grade is written. A `grade` pattern captures a `value` (and `upto`, the top of a range), a total `score`, or
# Gleason's `first` and `second` patterns. A system named beside it, or else the site's, says what that means.
words:
- id: after-a-grade
  use: after_grade
  why: In prose, a grade before any other word that is not a tumour's name is that word's, as in "grade 3 colitis".
  terms: [of, out, with, without, and, in, "on", by, at, according, per, was, were, is, which, that, but, stage, who]
- {id: grade-denials, use: grade_denial, terms: ["no", not, without, nor, insufficient, than, between, if]}

patterns:
- id: grade-number
  use: part
  why: OCR reads the I of a Roman numeral as l or 1.
  regex: |
    (?: IV | [Il1]{1,3} | [2-5] | one | two | three | four )
      (?! [a-z\d%+] | (?<=I)\ I+\b | [.,]\d | \s?[cm]m\b | \s?[x+]\s?\d )
- id: grade-range
  use: part
  regex: |
    (?P<value> {{grade-number}} ) (?: \s? (?:-|–|to|and\sfocally) \s? (?:G|grade\s)? (?P<upto> {{grade-number}} ) )?
- id: grade-label-end
  use: part
  why: What may stand between "grade" and its value. A number that opens the next line of a list is not one.
  regex: |
    (?: \s?/\s?differentiation )? (?: \s?\( [^()]{3,45} \) )? (?: \s(?:is|of) )? [\s:=.(_\#-]{0,12}
    (?: (?:the\s)? (?:worst|highest) (?:\sdifferentiation)? [\s:;]{1,3} )?
    (?! (?<=[\n.]\s*) \d[.)]\s*[a-z]{2,}[^:\n.]{0,30}: )
- id: gleason-sum
  use: part
  regex: |
    (?P<first>[1-5]) [\s.]{0,2} (?:\(\d\d?\s?%\)\s?)? (?: \+ | plus | (?<=grades\s\d\s)and ) [\s.]{0,2}
    (?:(?:grade|pattern)\s)? (?P<second>[1-5]) (?!\d)
- id: gleason-label-character
  use: part
  why: A label may give the range of the scale, as in "Primary pattern (1-5)".
  regex: '(?> \( [a-z\ ]{0,9} [1-3] \s?(?:-|–|to)\s? (?:5|10) \) | \D )'
- id: gleason-patterns
  use: grade
  at: &gleason [gleason, gleasons, gieason, gleeson, gs]
  regex: |
    [a-z]+ (?: (?!tertiary|margin) {{gleason-label-character}} ){0,50}?
      (?: (?:10|7[ab]|[2-9]) (?:/10)? [\s(=,.:\[]{1,4} (?:[a-z]+\s){0,2} )?
      {{gleason-sum}} (?: \s?=\s?(?:10|\d) )?
      (?: (?: (?!tertiary|margin|gleason|previous|prior|biops|from) [a-z\ ,;()&-] ){1,40}? (?:(?:10|[6-9])\s?\()?
        (?=[3-5]\s?\+\s?[3-5]) {{gleason-sum}} (?: \s?=\s?(?:10|\d) )? )*
  matches: ["Prostate cancer, [Gleason score 7 (4+3)]."]
- id: gleason-lines
  use: grade
  at: [primary, predominant, major]
  regex: |
    [a-z]+ (?: \W{1,3} (?=gleason|pattern|grade|\(predom) {{gleason-label-character}}{3,45} | (?<=gleason\D{1,40}) \W{1,4} )
    (?P<first>[1-5]) (?:/5)? (?s:.{1,45}?)
    (?:secondary|worst\sremaining|(?<=major\s(?s:.{1,60}))minor) {{gleason-label-character}}{1,45} (?P<second>[1-5]) (?!\d)
  matches: ["Prostate cancer. [Primary pattern: 4. Secondary pattern: 3]."]
- id: gleason-patterns-in-words
  use: grade
  at: *gleason
  regex: |
    [a-z]+ [^\d\n]{1,16} (?: (?:10|[2-9]) [\s,(]{1,3} )?
    (?: primary [a-z:\ ]{1,10} (?P<first>[1-5]) [,;]\s secondary [a-z:\ ]{1,10} (?P<second>[1-5])
      | (?P<first>[1-5]) \sand\s (?P<second>[1-5]) (?= [,;\s(]{1,3} (?:score|sum) ) )
  matches: ["Prostate cancer, [Gleason score 7 (primary 3, secondary 4])."]
- id: gleason-score
  use: grade
  at: *gleason
  regex: |
    [a-z]+ (?:\s?['’]s)? (?: [\s.]{1,2} (?:scores?|sum|grade|total|combined|of|is) ){0,3}
    (?: \s?\( (?![^()]{0,40}margin) (?: [^\d()]{3,40} | 2-10 ) \) )? [\s:=.()_-]{1,9}
      (?P<score> 10 | 7[ab]\b | [6-9] | (?<=(?:score|sum)\W{1,6})[2-5] ) (?![\d%]|\s?\+)
    (?: (?: ,\s | ,?\s(?:and|to)\s | - ) (?P<score> 10 | [6-9] ) (?= [,;)] | \.(?!\d) | \sand\s | $ ) )*
  matches: ["Prostate cancer, [Gleason 7]."]
  rejects: ["Prostate cancer, [Gleason pattern 4] at the margin."]
- id: grade-group
  use: grade
  at: [grade, gg]
  regex: '(?P<group> grade\sgroup | GG ) [\s:]{0,3} (?P<value> {{grade-number}} | V\b )'
  matches: ["Prostate cancer, [grade group 3]."]
- id: numbered-grade
  use: grade
  at: [grade, grading, gr]
  regex: '[a-z]+ {{grade-label-end}} (?:G\s?)? {{grade-range}} (?! \s?[:=(]?\s?\d\s?-\s?\d\s?points )'
  matches: ["Lung: adenocarcinoma, [grade 2] of 3.", "Lung: adenocarcinoma. Histologic [grade: G2-3]"]
  rejects: ["Liver: hepatocellular carcinoma. Chronic hepatitis, [grade 2].", "Lung cancer. [Grade 3] neutropenia."]
- id: misread-grade-of-four
  use: grade
  at: [grade]
  why: OCR reads the slash of III/IV as another I.
  regex: 'grade [\s:]{1,3} (?P<value> IV | [Il1]{1,3} ) [Il1] [Il1]V \b'
  matches: ["Renal cell carcinoma, nuclear [grade IIIIIV]."]
- id: named-grade
  use: grade
  at: [who, figo, fuhrman, isup, nhg, sbr, edmondson]
  why: FIGO with a bare Roman numeral is a stage.
  regex: '(?: (?!figo|who\sI\s[a-z])[a-z]+ | figo(?=\s[123]\b)(?<=grade.{0,12}) ) [\s:°]{0,2} {{grade-range}}'
  matches: ["Brain: astrocytoma, [WHO III]."]
  rejects: ["Ovary: serous carcinoma, [FIGO III].", "A man [who I] follow for lymphoma."]
- id: g-number
  use: grade
  at: [g, gi, gii, giii]
  why: G2 is also a block, and a gravidity. It is a grade beside a cancer or a stage, or in brackets.
  regex: |
    (?<!\d\s?|[A-H]\d\s?-\s?) (?!GI\b(?!\W{1,3}well)) G \s? {{grade-range}} (?! \s?,?\s?P\d )
    (?: (?<= (?:oma|cancer|differentiated|\bp?[TNM][0-4xo][a-d]?|\b[LVR][012o]) \b [^:\n]{0,40} | \(G\s?\w{1,3} )
      | (?= [^\n]{0,14} (?:p[TN]\s?\d|differentiated|carcinoma|[LVR][01o]\b) ) )
  matches: ["Stomach: adenocarcinoma ([G2], pT2)."]
  rejects: ["Stomach: adenocarcinoma.\nBlocks: [G2] fat.", "Cervical cancer in a [G3] P2 woman."]
- id: total-score
  use: grade
  at: [score, nottingham]
  regex: |
    (?: score (?<= (?:total|overall|nottingham|richardson|sbr|elston) [^:\d]{0,25} ) | nottingham ) (?:\sof|\sis)?
      [\s:=.-]{1,4} (?:\d\s?\+\s?\d\s?\+\s?\d\s?=\s?)? (?P<score>[3-9]) (?!\d|\s?[+-]\s?\d|\s?(?:/|of)\s?[38])
  matches: ["Breast: invasive carcinoma, Nottingham [score 8]/9."]
- id: score-after-name
  use: grade
  at: [nottingham, richardson, elston, ellis, sbr, msbr, mbr]
  why: With no word "score", a total is known by its scale of 9, its sum, or the three parts before it.
  regex: |
    [a-z]+ (?: [\s:=(,]{1,3} (?P<score>[3-9]) \s? (?:/|(?:out\s)?of) \s? 9
      | (?:\s(?:score|grade))? [\s:=(,]{1,3} [1-3] \s?[+,]\s? [1-3] \s?[+,]\s? [1-3] \s?=\s? (?P<score>[3-9])
      | (?: [^\d.]{3,40} [1-3] (?:/3)? ){3} [\s,;.()]{1,4} (?: (?:total|sum) [\s:=]{1,3} | =\s? ) (?P<score>[3-9]) ) (?!\d)
  matches: ["Breast: invasive carcinoma, Bloom-[Richardson 8/9].", "Breast: invasive carcinoma, [SBR 3+2+1=6]."]
- id: differentiated
  use: grade
  at: [well, moderately, moderate, mod, poorly, poor]
  regex: |
    (?P<value> {{grade_word}} ) (?: [\s.-]{0,3} differentiated )?
    (?: [\s.-]{0,3} (?:to|/|and|-) [\s.-]{0,3} (?:focally\s)? (?P<upto> {{grade_word}} ) )?
    (?: [\s.-]{0,3} (?:dif+er|diff\b)\w* | (?<=differentiated)
      | (?<= (?:grade|differentiation) [a-z ]{0,22}:[\s.]{0,9} [a-z /-]{4,30} ) (?= \s*(?:[.,;(\n\r]|$) ) )
  matches: ["Lung: [moderately to poorly differentiated] adenocarcinoma."]
- id: undifferentiated
  use: grade
  at: [undifferentiated]
  regex: '(?P<value> undifferentiated ) (?: (?<= grade\W{1,5}\w+ ) | (?=\scarcinoma) )'
  matches: ["Lung: carcinoma. Grade: [undifferentiated]."]
- id: tier
  use: grade
  at: [low, high, intermediate]
  regex: |
    (?: low [\s-]to[\s-] | intermediate [\s-]to[\s-] )? (?P<value> {{grade_word}} )
      (?: [\s.-]{1,3} (?:(?:histologic(?:al)?|nuclear)[\s.]{1,3})? grade\b
        | (?<= grade (?:\s?\([^()]{3,30}\))? \s?:[\s.]* \w+ ) )
  matches: ["Ovary: [high-grade] serous carcinoma."]
  rejects: ["Colon: adenocarcinoma and an adenoma with [high-grade] dysplasia."]
