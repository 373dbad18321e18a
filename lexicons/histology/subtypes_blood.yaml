# The types of leukaemia and lymphoma that ICD-O-3.2 tells apart.
subtypes:
- id: aml-npm1
  of: ["9861"]
  code: 9877/3
  name: acute myeloid leukemia with mutated NPM1
  terms: [NPM1 (mutation|mutations|mutated|mutant), (mutated|mutant) NPM1, mutation of NPM1]
  matches: ["Marrow: acute myeloid leukemia with [mutated NPM1]."]
- id: aml-cebpa
  of: ["9861"]
  code: 9878/3
  name: acute myeloid leukemia with mutated CEBPA
  terms: [CEBPA (mutation|mutations|mutated|mutant), (mutated|mutant) CEBPA, mutation of CEBPA]
  matches: ["Marrow: acute myeloid leukemia with [CEBPA mutation]."]
- id: aml-runx1
  of: ["9861"]
  code: 9879/3
  name: acute myeloid leukemia with mutated RUNX1
  terms: [with mutated RUNX1]
  matches: ["Marrow: acute myeloid leukemia [with mutated RUNX1]."]
- id: aml-runx1t1
  of: ["9861"]
  code: 9896/3
  name: "acute myeloid leukemia with RUNX1::RUNX1T1"
  terms: [RUNX1T1, t(8;21)]
  matches: ["Marrow: acute myeloid leukemia with RUNX1::[RUNX1T1] fusion."]
- id: aml-cbfb
  of: ["9861"]
  code: 9871/3
  name: "acute myeloid leukemia with CBFB::MYH11"
  terms: [MYH11, inv(16), t(16;16)]
  matches: ["Marrow: acute myeloid leukemia with CBFB::[MYH11] fusion."]
- id: aml-kmt2a
  of: ["9861"]
  code: 9897/3
  name: acute myeloid leukemia with KMT2A rearrangement
  terms: [(KMT2A|MLL) (rearrangement|rearranged), MLLT3, t(9;11)]
  matches: ["Marrow: acute myeloid leukemia with [KMT2A rearrangement]."]
- id: aml-nup214
  of: ["9861"]
  code: 9865/3
  name: "acute myeloid leukemia with DEK::NUP214"
  terms: [NUP214, t(6;9)]
  matches: ["Marrow: acute myeloid leukemia with DEK::[NUP214] fusion."]
- id: aml-mecom
  of: ["9861"]
  code: 9869/3
  name: acute myeloid leukemia with MECOM rearrangement
  terms: [MECOM, inv(3)]
  matches: ["Marrow: acute myeloid leukemia with [MECOM] rearrangement."]
- id: aml-rara
  of: ["9861"]
  code: 9866/3
  terms: [RARA, t(15;17)]
  matches: ["Marrow: acute myeloid leukemia with PML::[RARA]."]
- id: aml-abl1
  of: ["9861"]
  code: 9912/3
  name: "acute myeloid leukemia with BCR::ABL1"
  terms: ["with BCR (::|:|/|) (ABL|ABL1)"]
  matches: ["Marrow: acute myeloid leukemia [with BCR::ABL1]."]
- id: aml-myelodysplasia-related
  of: ["9861"]
  code: 9895/3
  name: myelodysplasia-related acute myeloid leukemia
  terms: [myelodysplasia related (changes|), MRC]
  matches: ["Marrow: acute myeloid leukemia, [myelodysplasia-related]."]
- id: therapy-related
  of: ["9861", "9989"]
  code: 9920/3
  terms: [(therapy|treatment) related, post cytotoxic therapy]
  matches: ["Marrow: [therapy-related] acute myeloid leukemia."]
- id: aml-minimal-differentiation
  of: ["9861"]
  code: 9872/3
  name: acute myeloid leukemia with minimal differentiation
  terms: [minimal differentiation]
  matches: ["Marrow: acute myeloid leukemia with [minimal differentiation]."]
- id: aml-without-maturation
  of: ["9861"]
  code: 9873/3
  name: acute myeloid leukemia without maturation
  terms: [without maturation]
  matches: ["Marrow: acute myeloid leukemia [without maturation]."]
- id: aml-with-maturation
  of: ["9861"]
  code: 9874/3
  name: acute myeloid leukemia with maturation
  terms: [with maturation]
  matches: ["Marrow: acute myeloid leukemia [with maturation]."]
- id: cml-abl1
  of: ["9863"]
  code: 9875/3
  name: "BCR::ABL1-positive chronic myeloid leukemia"
  terms: ["BCR (::|:|/|) (ABL|ABL1)", (Philadelphia|Ph) (chromosome|) (positive|+), t(9;22)]
  matches: ["Marrow: chronic myeloid leukemia, [BCR::ABL1] positive."]
- id: atypical-cml
  of: ["9863"]
  code: 9876/3
  name: atypical chronic myeloid leukemia
  terms: [atypical (chronic|CML)]
  matches: ["Marrow: [atypical chronic] myeloid leukemia."]
- id: t-lymphoblastic
  is_synonym: true
  of: ["9727", "9811"]
  code: 9837/3
  name: T-lymphoblastic leukemia/lymphoma
  terms: [T (cell|) (acute|lymphoblastic|ALL|LBL)]
  matches: ["Marrow: [T-lymphoblastic] leukemia."]
- id: b-lymphoblastic
  is_synonym: true
  of: ["9727"]
  code: 9811/3
  name: B-lymphoblastic leukemia/lymphoma
  terms: [B (cell|) lymphoblastic]
  matches: ["Lymph node: [B-lymphoblastic] lymphoma."]
- id: all-abl1
  of: ["9811"]
  code: 9812/3
  name: "B-lymphoblastic leukemia with BCR::ABL1"
  terms: ["BCR (::|:|/|) (ABL|ABL1)", (Philadelphia|Ph) (chromosome|) (positive|+), t(9;22)]
  matches: ["Marrow: B-lymphoblastic leukemia with [BCR::ABL1] fusion."]
- id: all-abl1-like
  of: ["9811"]
  code: 9819/3
  name: "BCR::ABL1-like B-lymphoblastic leukemia"
  terms: ["BCR (::|:|/|) (ABL|ABL1) like (features|)", (Philadelphia|Ph) like]
  matches: ["Marrow: B-lymphoblastic leukemia, [Ph-like]."]
- id: all-kmt2a
  of: ["9811"]
  code: 9813/3
  name: B-lymphoblastic leukemia with KMT2A rearrangement
  terms: [(KMT2A|MLL) (rearrangement|rearranged)]
  matches: ["Marrow: B-lymphoblastic leukemia with [KMT2A rearrangement]."]
- id: all-etv6
  of: ["9811"]
  code: 9814/3
  name: "B-lymphoblastic leukemia with ETV6::RUNX1"
  terms: ["ETV6 (::|:|/|) RUNX1", TEL AML1, t(12;21)]
  matches: ["Marrow: B-lymphoblastic leukemia with [ETV6::RUNX1]."]
- id: all-hyperdiploid
  of: ["9811"]
  code: 9815/3
  name: hyperdiploid B-lymphoblastic leukemia
  terms: [hyperdiploid(y|)]
  matches: ["Marrow: B-lymphoblastic leukemia with [hyperdiploidy]."]
- id: all-hypodiploid
  of: ["9811"]
  code: 9816/3
  name: hypodiploid B-lymphoblastic leukemia
  terms: [hypodiploid(y|)]
  matches: ["Marrow: B-lymphoblastic leukemia with [hypodiploidy]."]
- id: mds-ring-sideroblasts
  of: ["9989"]
  code: 9982/3
  name: myelodysplastic syndrome with ring sideroblasts
  terms: [ring(ed|) sideroblasts, SF3B1 mutation]
  matches: ["Marrow: myelodysplastic syndrome with [ring sideroblasts]."]
- id: mds-excess-blasts
  of: ["9989"]
  code: 9983/3
  name: myelodysplastic syndrome with excess blasts
  terms: [(excess|excess of|increased) blasts, RAEB, MDS (EB|IB|EB1|EB2|IB1|IB2)]
  matches: ["Marrow: myelodysplastic syndrome with [excess blasts]."]
- id: mds-multilineage
  of: ["9989"]
  code: 9985/3
  name: myelodysplastic syndrome with multilineage dysplasia
  terms: [multi( |)lineage dysplasia]
  matches: ["Marrow: myelodysplastic syndrome with [multilineage dysplasia]."]
- id: mds-single-lineage
  of: ["9989"]
  code: 9980/3
  name: myelodysplastic syndrome with single lineage dysplasia
  terms: [single lineage dysplasia]
  matches: ["Marrow: myelodysplastic syndrome with [single lineage dysplasia]."]
- id: mds-ring-multilineage
  of: ["9989"]
  code: 9993/3
  name: myelodysplastic syndrome with ring sideroblasts and multilineage dysplasia
  terms: [ring sideroblasts and multilineage dysplasia]
  matches: ["Marrow: myelodysplastic syndrome with [ring sideroblasts and multilineage dysplasia]."]
- id: mds-5q
  of: ["9989"]
  code: 9986/3
  name: myelodysplastic syndrome with isolated del(5q)
  terms: [isolated del(5q), isolated (del 5q|5q deletion)]
  matches: ["Marrow: myelodysplastic syndrome with [isolated 5q deletion]."]
- id: t-prolymphocytic
  is_synonym: true
  of: ["9832"]
  code: 9834/3
  name: T-cell prolymphocytic leukemia
  terms: [T (cell|) prolymphocytic]
  matches: ["Marrow: [T-cell prolymphocytic] leukemia."]
- id: b-prolymphocytic
  is_synonym: true
  of: ["9832"]
  code: 9833/3
  name: B-cell prolymphocytic leukemia
  terms: [B (cell|) prolymphocytic]
  matches: ["Marrow: [B-cell prolymphocytic] leukemia."]
- id: follicular-grade-1
  of: ["9690"]
  code: 9695/3
  name: "follicular lymphoma, grade 1"
  terms: [grade (1|I), duodenal type]
  matches: ["Lymph node: follicular lymphoma, [grade 1]."]
- id: follicular-grade-2
  of: ["9690"]
  code: 9691/3
  name: "follicular lymphoma, grade 2"
  terms: [grade (1|I|) (/|to|) (2|II)]
  matches: ["Lymph node: follicular lymphoma, [grade 2]."]
- id: follicular-grade-3
  of: ["9690"]
  code: 9698/3
  name: "follicular lymphoma, grade 3"
  terms: [grade (3|3A|3B|III|IIIA|IIIB)]
  matches: ["Lymph node: follicular lymphoma, [grade 3A]."]
- id: cutaneous-follicle-centre
  is_synonym: true
  of: ["9690"]
  code: 9597/3
  name: primary cutaneous follicle center lymphoma
  terms: [primary cutaneous]
  matches: ["Skin: [primary cutaneous] follicle center lymphoma."]
- id: nodular-sclerosis
  of: ["9650"]
  code: 9663/3
  terms: [nodular scleros(is|ing)]
  matches: ["Lymph node: classic Hodgkin lymphoma ([nodular sclerosis] type)."]
- id: mixed-cellularity
  of: ["9650"]
  code: 9652/3
  terms: [mixed cellularity]
  matches: ["Lymph node: classic Hodgkin lymphoma ([mixed cellularity])."]
- id: lymphocyte-rich-hodgkin
  of: ["9650"]
  code: 9651/3
  name: lymphocyte-rich Hodgkin lymphoma
  terms: [lymphocyte rich]
  matches: ["Lymph node: Hodgkin lymphoma, [lymphocyte-rich]."]
- id: lymphocyte-depleted-hodgkin
  of: ["9650"]
  code: 9653/3
  name: lymphocyte-depleted Hodgkin lymphoma
  terms: [lymphocyte deplet(ed|ion)]
  matches: ["Lymph node: Hodgkin lymphoma, [lymphocyte-depleted]."]
- id: lymphocyte-predominant-hodgkin
  of: ["9650"]
  code: 9659/3
  terms: [lymphocyte predomina(nt|nce)]
  matches: ["Lymph node: Hodgkin lymphoma, nodular [lymphocyte predominant]."]
- id: histiocyte-rich
  is_synonym: true
  of: ["9680"]
  code: 9688/3
  name: T-cell/histiocyte-rich large B-cell lymphoma
  terms: [histiocyte rich]
  matches: ["Lymph node: T-cell/[histiocyte-rich] large B-cell lymphoma."]
- id: intravascular-lymphoma
  is_synonym: true
  of: ["9680"]
  code: 9712/3
  name: intravascular large B-cell lymphoma
  terms: [intravascular large]
  matches: ["Skin: [intravascular large] B-cell lymphoma."]
- id: alk-negative-anaplastic
  is_synonym: true
  of: ["9714"]
  code: 9715/3
  name: ALK-negative anaplastic large cell lymphoma
  terms: [ALK negative, implant associated]
  matches: ["Lymph node: anaplastic large cell lymphoma, [ALK-negative]."]
- id: cutaneous-anaplastic
  is_synonym: true
  of: ["9714"]
  code: 9718/3
  name: primary cutaneous anaplastic large cell lymphoma
  terms: [primary cutaneous]
  matches: ["Skin: [primary cutaneous] anaplastic large cell lymphoma."]
- id: panniculitis-like
  is_synonym: true
  of: ["9702"]
  code: 9708/3
  name: subcutaneous panniculitis-like T-cell lymphoma
  terms: [panniculitis like]
  matches: ["Skin: T-cell lymphoma, subcutaneous [panniculitis-like] type."]
