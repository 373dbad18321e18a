# Cues that a finding is a relative's or someone else's.
cues:
- id: someone-else
  effect: family
  reach: 12
  terms: [(wife|husband|partner|spouse|son|daughter|friend|colleague)('s| is having| is being| has had),
    (mother|father|sister|brother|wife|husband|son|daughter) who (has|had|died),
    "(mother|father|sister|brother|wife|husband|son|daughter) , who (has|had|died)",
    (friend|partner|spouse|neighbor|neighbour|colleague) (had|has|died|with|was diagnosed),
    (nursed|lost|cares for|caring for|carer for) (his|her|a) (wife|husband|partner|son|daughter|friend),
    "(nursed|lost|cares for|caring for|carer for) (his|her) (wife|husband|partner|son|daughter) (,|) who"]
  matches: ["His [friend has] lung cancer."]
- id: relative
  effect: family
  crosses_commas: true
  terms: [family (history|hx|member|members), (son|daughter|husband|wife) (had|has|died|with|was diagnosed), mom, dad,
    mum, (mother|father|sister|brother|aunt|uncle|cousin|grandmother|grandfather|sibling|twin|parent|niece|nephew)(s|),
    relatives, (a|one|degree) relative]
  matches: ["Her [mother] had ovarian cancer."]
- id: in-a-relative
  effect: family
  direction: backward
  reach: 8
  terms: [in (her|his|a|the|two|) (maternal |paternal
    |)(mother|father|sister|brother|aunt|uncle|cousin|grandmother|grandfather|family)]
  matches: ["Colon cancer [in his father]."]
- id: not-a-relative
  effect: none
  terms: [sister (mary |)joseph, sister chromatid, (parent|mother) (vessel|artery|lesion|tumor)]
  matches: ["A [Sister Mary Joseph] nodule."]
