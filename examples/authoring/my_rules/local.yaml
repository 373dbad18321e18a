# yaml-language-server: $schema=../../../docs/rules.schema.json
sites:
- id: pancreas:head
  add_terms: [HOP]
  add_matches: ["[HOP] mass, biopsy: adenocarcinoma."]
- id: pancreas:tail
  add_terms: [TOP mass]
