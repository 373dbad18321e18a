# Cues that a finding is in the patient's past.
cues:
- id: history-of
  effect: historical
  reach: 12
  terms: [history of, hx (of|), h/o, status post, s/p, previous, previously (treated|diagnosed|resected), prior,
    remote, survivor of, past,
    had (had|undergone|previously), had been (treated|operated|diagnosed),
    phx, ho, previously had, cured of,
    with (history|hx), antecedent of]
  matches: ["She has a [history of] breast cancer."]
- id: own-history
  effect: historical
  reach: 12
  stops: [family]
  terms: [personal (history|hx)]
  matches: ["[Personal history] of breast cancer."]
- id: bare-year
  effect: historical
  direction: backward
  reach: 2
  targets: [cancer]
  terms: ["(197|198|199|200|201|202)(0|1|2|3|4|5|6|7|8|9)"]
  matches: ["Hx: melanoma [2016]."]
- id: past-history
  effect: historical
  reach: 40
  crosses_commas: true
  terms: [(past|past medical|medical|surgical|past surgical) history,
    history (is |was |)(significant|notable|remarkable|positive) for, pmh, pmhx]
  matches: ["Her [medical history] includes asthma, gout and breast cancer."]
- id: years-ago
  effect: historical
  direction: backward
  reach: 14
  crosses_commas: true
  terms: [years (ago|earlier|before|previously|prior), in (complete |)remission, survivor, in childhood, in the past,
    (yrs|yr|year|decades) ago, (years|yrs) back, as a (child|teenager),
    (treated|resected|excised|removed|cured) (in|) (197|198|199|200|201)(0|1|2|3|4|5|6|7|8|9),
    as a young (man|woman|adult)]
  matches: ["Breast cancer treated ten [years ago]."]
- id: not-history
  effect: none
  terms: [(day|days|week|weeks|month|months) history of, prior to, history of (the |)present illness,
    (the|these|this) past, (than|to|with|from|since|on) (the |)(prior|previous)]
  matches: ["A two-[month history of] a neck mass."]
