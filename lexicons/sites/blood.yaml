# Names of the blood, bone marrow and spleen.
sites:
- id: marrow
  code: C42.1
  name: bone marrow
  terms: [bone marrow, marrow]
  procedures: [trephine]
  matches: ["Lymphoma involves the [bone marrow]."]
- id: blood
  code: C42.0
  name: blood
  terms: [peripheral blood]
  matches: ["Lymphoma involves the [peripheral blood]."]
- id: spleen
  code: C42.2
  name: spleen
  terms: [spleen, splenic, intrasplenic]
  procedures: [splenectomy]
  matches: ["Lymphoma involves the [spleen]."]
  rejects: ["The [splenic] vein is patent."]
- id: reticuloendothelial-system
  code: C42.3
  name: reticuloendothelial system
  terms: [reticuloendothelial system]
  matches: ["Lymphoma involves the [reticuloendothelial system]."]
- id: haematopoietic-system
  code: C42.4
  name: haematopoietic system
  terms: [haematopoietic system]
  matches: ["Lymphoma involves the [haematopoietic system]."]
