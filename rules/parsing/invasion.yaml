# How invasion of vessels and nerves is named, and the R of a stage.
patterns:
- id: invaded-things
  use: part
  why: One noun may serve several adjectives, as in "lymphatic, venous or perineural invasion".
  regex: |
    (?: [\s.,/()&-]{1,5} (?: and | or | nor | (?:large|small|blood|thin) | vessels? | spaces? | channels? | tumou?r
      | (?:angio|[li]ymph[oa]?|micro)? -? (?:vascular|lymphatic) | venous | arterial | capillary | capsular | [LV]
      | (?:peri|intra)-?neural | nerve | pleural | stromal | bone ) \b ){0,9}
    [\s.)-]{1,5} (?: inva[sz]\w+ | embol\w+ | permeation | involvement | infiltration | thromb(?:i|us) | (?<=neural\s)growth )
    (?: \s? \( [^():]{1,70} (?<!present|absent|identified|seen|[+–-]) \) )?
- id: lymphovascular-invasion
  use: lymphovascular_invasion
  at: ["(l|i)ymph(o|a|)vascular", angiolymphatic, "(l|i)ymph(o|) (vascular|vessel|/)", lymphatic, lymphatics, capillary,
    angio, microvascular, lymphovenous, "(small|large|blood) vessel", vascular, venous, vessel]
  why: On a scan, vascular invasion is growth into a large vessel.
  regex: |
    (?: (?P<vague> (?:vascular|venous|vessel|large|blood) ) | [a-z]+ ) \b (?<! (?:macro|dermal)[\s-]?\w+ ) {{invaded-things}}
  matches: ["Colon: adenocarcinoma. [Lymph-vascular invasion]: present"]
- id: invasion-of-vessels
  use: lymphovascular_invasion
  at: [invasion, invades, invading, emboli, embolus, embolization, permeation, permeates]
  regex: |
    [a-z]+ \s (?:(?:is|are)\s(?:present|seen|noted)\s)? (?:(?:of|into|in|within)\s)? (?:the\s)? (?:(?:small|dermal)\s)?
    (?: (?:angio|lymph[o]?)[\s-]?(?:vascular|lymphatic) | lymphatic | (?P<vague>vascular\s(?:space|channel)|blood\svessel) ) s? \b
  matches: ["Colon: adenocarcinoma with [invasion of lymphatics]."]
- id: vessels-as-a-label
  use: lymphovascular_invasion
  at: ["(lymphatics|lymphatic|angiolymphatic|lymphovascular|vascular) :", "lymphovascular (space|spaces)"]
  regex: |
    (?: (?P<vague>vascular) (?<= \n\s*\w+ | invasion:\s*\w+ ) | (?!vascular)[a-z]+ ) (?:\sspaces?)?
    (?= \s?:\s* (?:not|present|absent|no\b|yes|involved|\([\sx]?\)) | \s(?:is|are)\s(?:not\s)?(?:involved|invaded|free) )
  matches: ["Testis: seminoma. [Lymphatics]: not involved"]
- id: tumour-in-vessels
  use: lymphovascular_invasion
  at: [lymphatics, "(lymphatic|lymphovascular|lymphvascular|angiolymphatic|vascular) (space|spaces|channel|channels|vessels)"]
  regex: |
    (?<= (?: tumou?r | carcinoma | extensive | penetration ) [^.;:]{0,40} \b (?: in | within | into | involv\w+ (?:\sof)? )
      \s+ (?:[a-z]+\s+){0,2} )
    (?: lymphatics | [a-z]+ \s+ (?:space|channel|vessel)s? ) \b
  matches: ["Breast: invasive carcinoma. There is tumor within dilated [lymphatic spaces]."]
- id: lvi
  use: lymphovascular_invasion
  at: [lvi, lve, lvsi, alvi, emvi, angioinvasion, angioinvasive, lymphangioinvasion, lymphangiosis]
  regex: |
    (?: (?P<vague>emvi) | [a-z]+ ) (?: (?P<code> \s?\(?\+ | -(?![\w\s]) | \s?-ve | \s?\(-\) ) | (?<=(?P<code>\+)\w+) )?
  matches: ["Colon: adenocarcinoma, [LVI] present."]
- id: l-and-v
  use: lymphovascular_invasion
  at: ["(l|v|pl|pv) (0|1|2)", lo, vo, li, vi, l i, v i]
  why: Beside a stage, L1 and V1 are invasion of lymphatics and veins.
  regex: '(?<!PD[\s-]?) (?-i:p?[LV]) \s? (?P<code>[012O]|(?<=L\s?)I) \b (?<= \b y?p[TN] \s? [0-4xo] [^\n]{1,50} )'
  matches: ["Colon: adenocarcinoma, pT3 pN0 [L1] V0."]
  rejects: ["Lung: adenocarcinoma, pT3 pN0, PD-[L1] 80%."]
- id: perineural-invasion
  use: perineural_invasion
  at: [perineural, perineurial, intraneural, neural, nerve, peri neural]
  regex: '[a-z]+ (?<! (?:optic|facial|laryngeal|phrenic|cranial) \s \w+ ) (?:[\s-]neural)? {{invaded-things}}'
  matches: ["Prostate: adenocarcinoma with [perineural invasion]."]
- id: invasion-of-nerves
  use: perineural_invasion
  at: ["nerves (are|is)", invasion, invades, invading, infiltrates, infiltrating, infiltration]
  regex: |
    (?P<vague> nerves (?= \s are \s (?:not\s)? (?:infiltrated|invaded) )
      | in[a-z]+ \s (?:of\s|into\s|around\s)? (?:(?:small|the)\s)? (?: nerves | perineur(?:ium|al\sspaces?) ) \b )
  matches: ["Gallbladder: adenocarcinoma. [Nerves] are infiltrated."]
- id: nerves-as-a-label
  use: perineural_invasion
  at: ["perineural :"]
  regex: 'perineural'
  matches: ["Tongue: squamous cell carcinoma.\nExtent of invasion\n[Perineural]: present"]
- id: pni
  use: perineural_invasion
  at: [pni, neurotropism, neuroinvasion]
  regex: |
    (?!(?-i:pNI|pNi)) [a-z]+ (?: (?P<code> \s?\(?\+ | -(?![\w\s]) | \s?-ve | \s?\(-\) ) | (?<=(?P<code>\+)\w+) )?
  matches: ["Skin: melanoma. [Neurotropism]: not identified"]
- id: pn
  use: perineural_invasion
  at: ["pn (0|1)"]
  regex: '(?-i:Pn) \s? (?P<code>[01]) \b'
  matches: ["Colon: adenocarcinoma, pT3 pN0 [Pn1]."]
- id: residual-tumour
  use: residual_tumour
  at: ["r (0|1|2)", ro]
  why: R1 is also a block and a station of lymph nodes, so it needs a stage or a word for the operation beside it.
  regex: |
    (?P<code> (?-i:R) [012O] ) \b
    (?: (?<= (?: \b y?p?[TN] \s? [0-4x] | margins? | resection | residual\stumou?r | classification ) [^\n]{1,45} )
      | (?= \s (?:resection|excision) ) ) (?! \s?[-:]\s?(?:R?\d|[a-z]+\s) )
  matches: ["Colon: adenocarcinoma, pT3 pN0 [R0]."]
