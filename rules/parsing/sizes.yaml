# How a measurement is written. docs/sizes.md lists the forms.
words:
- id: numbered-things
  use: numbered
  terms: [grade, segment, seg, tumor, tumour, lesion, nodule, mass, focus, level, station, part, specimen, target, core,
    observation, group, zone, series, image, type, stage]
  matches: ["Carcinoma, [grade] 3 - 12 mm."]
- id: words-before-sizes
  use: before_sizes
  terms: [from, ranging, measuring, measure, measured, are, were, previously, formerly, against, versus, foci of]
  matches: ["Nodules [measuring] 7, 22 and 9 mm."]
- id: size-axes
  use: size_axis
  why: Sizes that stand together, each with one of these, are the dimensions of one thing.
  terms: [length, long, width, wide, breadth, height, high, tall, ap, anteroposterior, anteroposteriorly, transverse, transversely,
    craniocaudal, craniocaudally, cranial, cc, tr, trv, axial, axially, sagittal, coronal, mediolateral, lateral, vertical,
    longitudinal, longitudinally, across, laterolateral, transversal, superoinferior, dorsoventral, anterior, posterior]
  matches: ["A mass 3 cm in [length] and 2 cm in width."]
- id: size-axis-fillers
  use: size_axis_filler
  terms: [in, its, the, and, x, by, of, a, approximately, about, maximum, maximal, largest, greatest, diameter, dimension,
    plane, extent, axis, caudal, direction, an, ",", is, measures]
  matches: ["A mass 3 cm [in] length and 2 cm in width."]
- id: size-signs
  use: size_sign
  why: Sizes are looked for only around a unit or one of these. OCR joins a misread digit to its unit.
  terms: [x, ×, ocm, lcm, icm]

patterns:
- id: size-number
  use: part
  why: >-
    OCR puts spaces round the point, and reads 0 and 1 as letters. A comma before three digits is not a decimal.
    In "Impression: 1. 6 mm nodule" the 1 numbers an item.
  regex: |
    (?: \d{1,3} (?: \.{1,2}\d+ | [,'·]\d\d?(?!\d) | \s\.\s?\d(?!\d) | (?<!\d\.\d{1,3}) (?! (?<=[:.]\s\d) \.\s\d\s?mm\s[a-w] ) \.\s\d(?![\d.]) | \.[ols](?![a-bd-w]) | \.-\s?\d(?=\s?cm) | (?<=\b0):\d(?=\s?(?:x|cm))
                  | (?<=[:(x-]\s?\d)[ _]\d(?=\s?(?:[ce]m|x)) | \s?[½¼¾] | [ ](?:1/2|1/4|3/4)(?!\d) )?
      | (?<![\w.)]) \.\d+ | (?<=\d\s?x) \.\d+
      | (?<![a-w])[oli]\.(?:\d|o(?=\s?[cex]))
      | (?<=[:(x]\s?|(?:measures|measuring)\s) [li] (?=\s(?:x\s[\dli]|cm\b)) )
- id: size-gap
  use: part
  why: A line end may have become a full stop.
  regex: '(?: \s?\.?\s{1,12} | \s?[-.]\s? )?'
- id: size-unit
  use: part
  why: Not an area, a volume, a pressure or a rate.
  regex: |
    {{size-gap}} (?P<unit> {{unit}} | {{damaged_unit}} | (?<=[.,]\d\d?\s?) {{doubtful_unit}} )
    (?! [a-wyz²³^] | \s?(?:hg|h2o|cubed|squared|of\swater)\b | [23]\b(?!\.\d) | /(?:[hsy]|m[io]|1h) )
- id: size-by
  use: part
  why: OCR may lose the first "x" of three dimensions.
  regex: |
    (?: \.?\s{0,12} (?: [x×*]{1,2} | by | √ó | \)\( ) (?: \s?\.\s | \.(?=\d\.) )? \s{0,12}
      | \.?[ ]{1,2} (?=\d\d?\.\d\s?x) (?<= \b(?:is|measures|measuring) \s \d\d?\.\d \.?[ ]{1,2} ) )
- id: size-axis
  use: part
  regex: '(?: \s? \( (?![cm]m)[a-z]{1,3} \) | \s (?:ap|tr|tv|cc|si|ml) \b )'
- id: size-dimensions
  use: part
  regex: |
    (?: (?P<number>{{size-number}}) {{size-unit}}? {{size-axis}}? {{size-by}} ){0,2}
    (?P<number>{{size-number}}) {{size-axis}}? {{size-unit}} (?: {{size-by}} (?P<number>{{size-number}}) ){0,2}
- id: size-range
  use: part
  why: After "from" or "ranging", the two ends are sizes of different things or at different times. In
    "grade 3 - 12 mm" the first number is a label's.
  regex: |
    (?= [^a-z–-]{1,9}+ (?:[a-z]{2,11}\s?)? (?:[-–]|to|and) )
    (?<! (?:from|ranging|varying|range|ranges) [\s.]{1,3} )
    (?! (?<= (?: \b{{numbered}} \s? | \# ) ) \d\d? \s [-–] \s ) (?<! \b[ycp]{0,2}[tnmg] )
    (?P<number>{{size-number}}) {{size-unit}}? \s{0,2} (?: [-–] | to | (?<=between\s[^a-z]{1,8}(?:[cm]m\s)?) and )
    \s{0,2} (?P<upto>{{size-number}}) {{size-unit}} (?!{{size-by}}\d)
- id: size-sharing-a-unit
  use: part
  why: In "1.5 and 3.8 cm" the first size has the second's unit. A whole number there is more often a count or a grade.
  regex: |
    (?: (?=\d\d?[.,]\d) | (?=\d+{{size-by}})
      | (?<= (?: \b{{before_sizes}} | s\sof | [:(] ) \s{0,2} (?:\d\d?,\s){0,3} ) )
    (?: (?P<number>{{size-number}}) {{size-by}} ){0,2} (?P<number>{{size-number}})
    (?= (?: (?: ,?\s{1,2} (?:and|&|to|up\sto) | , | \s?- ) \s{0,2} (?<!\d,)
            (?: {{size-number}} {{size-by}} ){0,2} {{size-number}} ){1,4} {{size-unit}} )
- id: size-with-no-unit
  use: part
  why: Three dimensions, or two with a decimal point, are a size even when the unit is lost. "2.5 x 10" is a count.
  regex: |
    (?<! [x×*]\s{0,2} | [a-z] ) (?= \d\d?[.,]\d | [\d\s]{1,5}[x×][\d\s]{1,5} (?:[.,]|[x×]\s?) \d )
    (?! [\d.,]{1,6} {{size-by}} 10\d?+ (?! \.\d | {{size-by}} ) )
    (?> (?: (?P<number>{{size-number}}) {{size-by}} ){1,2} (?P<number>{{size-number}}) )
    (?! \d | {{size-by}} \d | \s?[%/^] | \s?(?:gy|cgy|mg|ml|cc|g)\b | \s?(?:mm|cm(?![a-z])) )
- id: size-number-in-words
  use: part
  regex: |
    (?: (?: {{number}} (?: [\s-] {{number}} )? )? (?: \s? {{decimal_point}} (?: \s {{number}} ){1,2} )
      | (?: (?:{{number}}|\d) [\s-] and [\s-] (?:a|one) [\s-] )? {{fraction}} (?: (?:\sof)? \s an? )?
      | {{number}} (?: [\s-] {{number}} )? )
- id: size
  use: size
  regex: |
    (?=[\d.]|[oli]\.|[li]\sx) (?<![\d/+]|\d[.,]) (?! (?<=[tn]) [0-4] [a-c]? \s? c[mn] | (?<=[a-w]) \d (?![cm]m) [a-w] )
    (?: {{size-range}} | {{size-dimensions}} | {{size-sharing-a-unit}} | {{size-with-no-unit}} )
  matches: ["A [3.2 x 2.0 cm] mass.", "A [4 .5 x. 3.0 em] mass.", "A mass of [2-3 cm].", "Foci of [1.5] and 3.8 cm.",
    "Tumor size: [2.1 x 1.5 x 1.0]."]
  rejects: ["Blood pressure [120 mm] Hg.", "Staged T1N[2cM]0.", "Platelets [2.5 x 10]^9/L."]
- id: size-in-words
  use: size_in_words
  regex: |
    (?<!\w) (?: (?P<number>{{size-number-in-words}}) \s by \s ){0,2} (?P<number>{{size-number-in-words}})
    [\s-]{1,2} (?P<unit>{{unit}}) \b
  matches: ["A [two-centimeter] mass.", "A [two point seven centimeter] mass.", "A [one and a half cm] mass."]
- id: size-after-its-unit
  use: labelled_size
  at: [mm, cm]
  why: Italian reports put the unit first, and their translations keep it there.
  regex: |
    (?<= \b (?:of|measures|measuring|was|previously|against|about|approximately) \s ) (?P<unit>[cm]m) \s
    (?> (?: (?P<number>{{size-number}}) {{size-by}} ){0,2} (?P<number>{{size-number}}) ) (?! [\d/%] | \s?[cm]m )
  matches: ["An oval nodule of [mm 23 x 16]."]
- id: earlier-size-with-no-unit
  use: labelled_size
  at: [was, previously, prior, from, versus, vs, "("]
  why: It has the unit of the size just before it. A whole number alone in brackets is more often an image's.
  regex: |
    (?<= \d \s? (?P<unit>[cm]m) [\s,;(]{1,3} ) (?: (?:was|previously|prior|from|versus|vs\.?) \s | \( (?=\d\d?\.\d) )
    (?> (?: (?P<number>{{size-number}}) {{size-by}} ){0,2} (?P<number>{{size-number}}) )
    (?= \s? (?: [);] | [.,](?!\d) | $ ) )
  matches: ["The node is 1.6 cm ([was 0.9])."]
- id: size-after-its-label
  use: labelled_size
  at: [size, dimension, dimensions, diameter, thickness]
  why: >-
    The unit stands in the label, or is left out. A whole number must then end its line or clause, or it may count
    or number something. Above more bare numbers, it belongs to a column that has slipped from its labels.
  regex: |
    (?= \D{1,70}+ \d ) (?! \D++ [\d.x\s]{1,24}+ [cm]m )
    [a-z]++ (?: [^\d:\n]{0,40}? (?: \( | \[ | \bin\s | ,\s | (?<=\s) ) (?P<unit>{{unit}}) [)\]]? \s? [:.=]?
             | (?<= (?:tumou?r|lesion|greatest|maximum|largest)\s{1,2}[a-z]+ ) \s? [:=]
               (?= \s*\d\d?\.\d | [ \t]* [1-9]\d{0,2} (?: \s?[x×]\s? \d{1,3} ){0,2} [ \t]*
                   (?: ; | [\r\n](?!\s*\d+\s*[\r\n]) | [.,](?!\s?\d) | $ ) ) ) \s{0,20}
    (?> (?: (?P<number>{{size-number}}) {{size-by}} ){0,2} (?P<number>{{size-number}}) )
    (?! [\d/%] | \s?(?:%|cc|ml|g|gm|grams|[cm]m[23²³])\b )
  matches: ["Tumor size (cm): [2.9]", "Tumor size: [2.9]", "Tumor size: [18]"]
  rejects: ["Tumor size: [2.9] cc", "Tumor size: [2] foci"]
