# The short forms of organs, in clinic notes and after an M category, as in pM1 (HEP).
sites:
- {id: "m1:hep", code: C22.0, name: liver, terms: ["( hep", ", hep )"], when: [pm, cm, m], matches: ["pM1a [(HEP])"]}
- {id: "m1:pul", code: C34.9, name: lung, terms: [pul], when: [pm, cm, m], matches: ["pM1 ([PUL])"]}
- {id: "m1:oss", code: C41.9, name: bone, terms: [oss], when: [pm, cm, m], matches: ["pM1 ([OSS])"]}
- {id: "m1:per", code: C48.2, name: peritoneum, terms: ["( per )", ", per )"], when: [pm, m], matches: ["pM1 [(PER)]"]}
- {id: "m1:bra", code: C71.9, name: brain, terms: ["( bra )", ", bra )"], when: [pm, m], matches: ["pM1 [(BRA)]"]}
- id: "m1:adr"
  code: C74.9
  name: adrenal gland
  terms: ["( adr )", ", adr )"]
  when: [pm, m]
  matches: ["pM1 [(ADR)]"]
- {id: "m1:ple", code: C38.4, name: pleura, terms: ["( ple )", ", ple )"], when: [pm, m], matches: ["pM1 [(PLE)]"]}
- {id: "short:lung", code: C34.9, name: lung, terms: [pulm], when: [mets, met, metastases], matches: ["[Pulm] mets."]}
- {id: "short:liver", code: C22.0, name: liver, terms: [hep], when: [mets], matches: ["[Hep] mets."]}
- {id: "short:peritoneum", code: C48.2, name: peritoneum, terms: [perit], matches: ["[Perit] mets."]}
- {id: "short:oesophagus", code: C15.9, name: oesophagus, terms: [esoph], matches: ["[Oesoph] cancer."]}
- {id: "short:pancreas", code: C25.9, name: pancreas, terms: [panc], matches: ["[Panc] cancer."]}
