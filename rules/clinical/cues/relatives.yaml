# Cues that a finding is a relative's or someone else's.
cues:
- id: someone-else
  effect: family
  reach: 20
  terms: [(wife|husband|partner|spouse|son|daughter|child|fiance|fiancee)('s| is having| is being| has had),
    (wife|husband|partner|spouse|son|daughter) who (has|had|died|was diagnosed),
    "(wife|husband|partner|spouse|son|daughter) , who (has|had|died|was diagnosed)",
    (partner|spouse|boyfriend|girlfriend) (had|has|died|with|was diagnosed),
    (wife|husband|partner|spouse|son|daughter) (recently|passed|was recently|was treated|is undergoing|is dying),
    (friend|neighbor|neighbour|colleague|coworker|co worker|workmate|teammate|classmate|roommate|buddy|acquaintance)(s|),
    (nursed|lost|cares for|caring for|carer for|caregiver for) (his|her|a) (wife|husband|partner|son|daughter),
    "(nursed|lost|cares for|caring for|carer for) (his|her) (wife|husband|partner|son|daughter) (,|) who",
    (boy|girl|child|man|woman|someone|somebody) (in|at|from) (his|her) (class|school|work|church|street|village),
    (death|loss) of (his|her) (wife|husband|partner|son|daughter),
    (wife|husband|partner) was (recently|just|) (diagnosed|found)]
  matches: ["His [friend] has lung cancer."]
- id: relative
  effect: family
  crosses_commas: true
  terms: [family (history|hx|h/o|member|members), fam (hx|history), famhx, fhx, fmhx, fh (of|positive|significant|notable),
    (son|daughter|husband|wife) (had|has|died|with|w/|was diagnosed), "(son|daughter) :", mom, dad, mum, grandma, grandpa,
    (mother|father|sister|brother|aunt|uncle|cousin|sibling|twin|parent|niece|nephew)(s|),
    grand(mother|father|parent|son|daughter)(s|), step(mother|father), mgm, mgf, pgm, pgf, (maternal|paternal) (gm|gf|side),
    (maternal|paternal) (aunt|uncle|cousin|grandmother|grandfather),
    relatives, (a|one|degree|affected) relative, runs in (the|his|her) family,
    "f/h (of|:)",
    "(lives|living|here|came) with (his|her) (mother|father|sister|brother|friend) (,|) who (has|had|died|was diagnosed)",
    sis, bro]
  matches: ["Her [mother] had ovarian cancer.", "[MGM] had ovarian cancer."]
- id: in-a-relative
  effect: family
  direction: backward
  reach: 8
  terms: [in (her|his|a|an|the|one|two|three|both|several|) (maternal|paternal|older|younger|)
      (mother|father|sister|brother|aunt|uncle|cousin|grandmother|grandfather|parent|sibling|relative)(s|),
    (in|runs in) (her|his|the|) family, in (a|one|two|) (first|second) degree relative(s|),
    in (her|his|a) (son|daughter|wife|husband), in (mom|dad|mgm|mgf|pgm|pgf),
    on (her|his|the) (mother's|father's|maternal|paternal) side]
  matches: ["Colon cancer [in his father]."]
- id: whose-it-was
  effect: family
  direction: answer
  reach: 8
  why: A family history often gives the disease first, and the relative after a colon, a dash or a bracket.
  terms: [(maternal|paternal|) (aunt|uncle|cousin|grandmother|grandfather), mother, father, sister, brother,
    mom, dad, mum, mgm, mgf, pgm, pgf]
  matches: ["Colon cancer ([father]).", "Breast cancer: [maternal aunt], at 61."]
- id: not-a-relative
  effect: none
  terms: [sister (mary |)joseph, sister chromatid, (parent|mother) (vessel|artery|lesion|tumor),
    (mother|father|grandmother|grandfather) of (two|three|four|five|2|3|4|5), ward sister,
    (accompanied by|brought in by|brought by|lives with|came with|attended with|seen with|here with|discussed with)
      (his|her|) (mother|father|sister|brother|parents|mom|dad|mum|friend|niece|nephew),
    (mother|father|sister|brother|parents|mom|dad|mum) (says|reports|report|states|noticed|brought|brings),
    (our|my|dear) colleague(s|), colleagues in]
  matches: ["A [Sister Mary Joseph] nodule."]
