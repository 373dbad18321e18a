# yaml-language-server: $schema=../../../docs/rules.schema.json
sites:
- id: pancreas:head
  add_terms: [PCH]
  add_matches: ["[PCH] mass, biopsy: adenocarcinoma."]
- id: pancreas:tail
  add_terms: [TOP mass]
