# Where a lesion is seen in a study, and its uptake.
patterns:
- id: series-and-image
  use: lesion_detail
  at: [series, se, ser, s]
  regex: |
    (?:series|ser|se|s) \.? (?: \s?/\s?image )? [\s:\#]{0,3} (?P<series>\d{1,4})
    (?: \s?[/:]\s? | [\s,;/]{0,3} (?:images?|im[ga]?|i) \.? [\s:\#]{0,3} ) (?P<image>\d{1,4})
  matches: ["A 9 mm nodule ([series 4, image 71]).", "Nodule 9 mm, [Se 4/Im 71]."]
- id: image-and-series
  use: lesion_detail
  at: [image, img, im, slice]
  regex: |
    (?:image|img|im|slice) \.? [\s:\#]{0,3} (?P<image>\d{1,4})
    (?: [\s,;]{0,3} (?:of\s)? (?:series|se) \.? [\s:\#]{0,3} (?P<series>\d{1,4}) )?
  matches: ["A 9 mm nodule on [image 71 of series 4]."]
- id: series-colon-image
  use: lesion_detail
  at: ["("]
  why: A clock position has two digits after its colon that are 00 or 30.
  regex: '\( (?P<series>\d{1,3}) : (?![03]0\)) (?P<image>\d{1,4}) \)'
  matches: ["A 9 mm nodule [(4:71)]."]
- id: suv
  use: lesion_detail
  at: [suv, suvmax, maxsuv]
  regex: |
    (?:max)? suv [\s-]? (?:max(?:imum)?)? (?: \s(?:of|is|was|up\sto) | [\s:=~)-] ){0,3}
    (?P<suv>\d{1,2}(?:[.,]\d\d?)?) (?!\d)
  matches: ["A 9 mm nodule, [SUVmax 4.2]."]
