# Words that say which tissue holds a metastasis, and which findings are none.
words:
- id: region-of-nodes
  use: deposit_in
  means: C77
  why: A region is no tissue. These lists say, by a site's name, which tissue holds a metastasis there.
  terms: [neck, axilla, groin]
- id: region-of-soft-tissue
  use: deposit_in
  means: C49
  terms: [chest wall, abdominal wall, buttock, perineum, upper limb, lower limb, thigh, trunk, retroperitoneum]
- {id: within-the-brain, use: deposit_in, means: C71, terms: [pineal gland]}
- {id: surface-of-the-abdomen, use: deposit_in, means: C48.2, terms: [diaphragm]}
- {id: region-too-vague, use: deposit_in, means: C80, terms: [thorax, abdomen, pelvis, head and neck]}
- {id: serosa, use: surface_of, means: C48.2, terms: [serosa, serosal, peritoneum]}
- {id: fluids, use: fluid, terms: [ascites, ascitic, effusion, effusions, fluid, csf]}
- id: washings
  use: washing
  why: Tumour cells in washings are not a metastasis.
  terms: [washing, washings, wash, lavage]
- id: site-tails
  use: site_tail
  why: These name a part of a listed site. Any other noun ends the list, as in "uterine bleeding and liver metastases".
  terms: [parenchyma, wall, surface, surfaces, serosa, capsule, bed, region, regions, area, areas, field, fields,
    lobe, lobes, tissue, tissues, cavity, fat, fossa, chain, chains, system, body, bodies, space, hilum, side, sides]
- id: site-prefixes
  use: site_prefix
  why: '"Extra-hepatic" is not the liver.'
  terms: [extra, peri, para, juxta, pre, retro, non]
- id: never-stations
  use: never_station
  why: Groups of sites. In "hepatic and mediastinal node metastases" the first word is the organ, not a second station.
  terms: [liver, lung, bone]
- id: regions-of-skin
  use: carcinoma_in
  means: C44
  why: These regions hold no organ that a carcinoma could start in but their skin.
  terms: [upper limb, lower limb, thigh, trunk, buttock]
- id: jaws
  use: carcinoma_in
  means: C03
  why: A carcinoma does not start in bone, and one in a jaw has grown in from the gum.
  terms: [mandible, maxilla]
- id: at-large
  use: at_large
  terms: [often, usually, commonly, typically, frequently, common, commonest, risk, risks, chance, incidence, rarely, tend,
    tends, propensity, can]
