# Names of the peritoneum and retroperitoneum.
sites:
- id: peritoneum
  code: C48.2
  name: peritoneum
  terms: [peritoneum, peritoneal (cavity|), intraperitoneal, ascites, ascitic (fluid|)]
  procedures: [peritonectomy]
  matches: ["Tumour deposits in the [peritoneum]."]
  rejects: ["She is on [peritoneal] dialysis."]
- id: omentum
  code: C48.1
  name: omentum
  terms: [omentum, omental, omenta, epiploon, (epiploic appendage|appendix epiploica|appendices epiploicae)]
  procedures: [omentectomy]
  matches: ["Tumour deposits in the [omentum]."]
- id: peritoneum:pelvic
  code: C48.1
  part_of: peritoneum
  name: pelvic peritoneum
  terms: [(pelvic|bladder|vesical) peritoneum, vesicouterine (pouch|fold)]
  matches: ["Tumour deposits in the [pelvic peritoneum]."]
- id: mesentery
  code: C48.1
  name: mesentery
  terms: [mesentery, mesenteric, mesocolon, mesoappendix, mesosigmoid, (small bowel|bowel|sigmoid|colonic) mesentery]
  matches: ["Tumour deposits in the [mesentery]."]
- id: cul-de-sac
  code: C48.1
  name: pouch of Douglas
  terms: [pouch of Douglas, cul de sac, culdesac, Douglas (pouch|), recto(uterine|vesical) pouch]
  matches: ["Tumour deposits in the [pouch of Douglas]."]
- id: gutter
  code: C48.1
  name: paracolic gutter
  terms: [(paracolic|pericolic|colic|) gutter]
  matches: ["Tumour deposits in the [paracolic gutter]."]
- id: retroperitoneum
  code: C48.0
  name: retroperitoneum
  terms: [retroperitoneum, retroperitoneal, retro peritoneal]
  matches: ["Tumour deposits in the [retroperitoneum]."]
- id: peritoneum:overlapping
  code: C48.8
  part_of: peritoneum
  name: overlapping parts of retroperitoneum and peritoneum
- {id: hernia-sac, code: C48.2, name: hernia sac, terms: [hernia(l|) sac], matches: ["Carcinoma in a [hernia sac]."]}
