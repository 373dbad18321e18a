# Words for the specimen, its margins and how it was taken.
concepts:
- id: laterality
  kind: laterality
  terms: [laterality, side, sided]
  matches: ["[Laterality]: Left"]
- id: procedure
  kind: procedure
  terms: [biopsy, bx, excision, resection, dissection, lobectomy, wedge,
    curettage, curettings, aspiration, fna, removal,
    segmentectomy, enucleation, debulking, polypectomy, amputation, exenteration, washing, brushing, core, craniotomy]
  matches: ["Liver, [biopsy]: cirrhosis."]
- id: labelled
  kind: labelled
  terms: [labeled, labelled, designated]
  matches: ['Received [labeled] "left kidney".']
- id: specimen
  kind: specimen
  terms: [specimen, fragment, piece, portion, segment, aggregate, ellipse, fibroadipose tissue, adipose tissue,
    fatty tissue]
  matches: ["The [specimen] is 4 cm."]
- id: margin
  kind: margin
  terms: [margin, (resection|surgical|excision) (margin|line|edge), staple line, clearance]
  matches: ["The deep [margin] is clear."]
