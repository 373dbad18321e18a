# Names of the breast and its parts.
sites:
- id: breast
  code: C50.9
  name: breast
  terms: [breast, brst, mammary (gland|), mamma, mammae]
  procedures: [mastectomy, lumpectomy, quadrantectomy, mammectomy, mammotome]
  matches: ["Carcinoma of the [breast]."]
  rejects: ["She stopped [breast] feeding."]
- id: breast:nipple
  code: C50.0
  name: nipple
  terms: [nipple, areola, areolar, nipple areola(r|) complex]
  matches: ["Carcinoma of the [nipple]."]
- id: breast:central
  code: C50.1
  name: central portion of breast
  terms: [central breast, (sub|retro) areolar, (sub|retro|peri)areolar]
  parts: [central (portion|quadrant|region|part), (behind|beneath|under|below) the nipple]
  matches: ["Carcinoma of the [central breast]."]
- id: breast:upper-inner
  code: C50.2
  name: upper inner quadrant of breast
  terms: [(upper inner|upper internal|superomedial|superointernal) quadrant, UIQ]
  parts: [upper (inner|medial), inner upper]
  left_parts: ["(10|11) (o clock|oclock|: 00|: 30)"]
  right_parts: ["(1|2) (o clock|oclock|: 00|: 30)"]
  matches: ["Carcinoma of the [upper inner quadrant]."]
- id: breast:lower-inner
  code: C50.3
  name: lower inner quadrant of breast
  terms: [(lower inner|lower internal|inferomedial|inferointernal) quadrant, LIQ]
  parts: [lower (inner|medial), inner lower]
  left_parts: ["(7|8) (o clock|oclock|: 00|: 30)"]
  right_parts: ["(4|5) (o clock|oclock|: 00|: 30)"]
  matches: ["Carcinoma of the [lower inner quadrant]."]
- id: breast:upper-outer
  code: C50.4
  name: upper outer quadrant of breast
  terms: [(upper outer|upper external|superolateral|superoexternal) quadrant, UOQ]
  parts: [upper (outer|lateral), outer upper]
  left_parts: ["(1|2) (o clock|oclock|: 00|: 30)"]
  right_parts: ["(10|11) (o clock|oclock|: 00|: 30)"]
  matches: ["Carcinoma of the [upper outer quadrant]."]
- id: breast:lower-outer
  code: C50.5
  name: lower outer quadrant of breast
  terms: [(lower outer|lower external|inferolateral|inferoexternal) quadrant, LOQ]
  parts: [lower (outer|lateral), outer lower]
  left_parts: ["(4|5) (o clock|oclock|: 00|: 30)"]
  right_parts: ["(7|8) (o clock|oclock|: 00|: 30)"]
  matches: ["Carcinoma of the [lower outer quadrant]."]
- id: breast:axillary-tail
  code: C50.6
  name: axillary tail of breast
  terms: [tail of Spence, tail of (the|) (left|right|) breast]
  parts: [axillary tail]
  matches: ["Carcinoma of the [tail of Spence]."]
- id: breast:overlapping
  code: C50.8
  name: overlapping parts of breast
  parts: [(junction|boundary|border|union|confluence) of (the|both|) (upper|lower|inner|outer|internal|external) quadrants,
    (junction|boundary|border) of (the|) (upper|lower) (outer|inner) (quadrant|) and,
    "(12|3|6|9) (o clock|oclock|: 00)"]
  matches: ["Left breast, [junction of the upper quadrants]: carcinoma."]
