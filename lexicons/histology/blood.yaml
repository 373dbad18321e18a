# Lymphomas, leukaemias, and plasma cell, myeloid and histiocytic neoplasms.
histologies:
  - id: non-hodgkin-lymphoma
    code: 9591/3
    name: non-Hodgkin lymphoma
    usual_sites: [C77]
    terms: [non( |)Hodgkin('s|’s|s|) (malignant|) (lymphoma|disease), NHL,
      "(malignant|) lymphoma(,|) non Hodgkin('s|)", B (cell|) (non Hodgkin|non Hodgkin's|) lymphoma]
    matches: ["Treated [non-Hodgkin's lymphoma]."]
  - id: hodgkin-lymphoma
    code: 9650/3
    name: Hodgkin lymphoma
    usual_sites: [C77]
    terms: [Hodgkin('s|’s|s|) (lymphoma|disease), Hodgkin('s|’s|s)]
    matches: ["Classical [Hodgkin lymphoma]."]
    rejects: ["Non-[Hodgkin lymphoma]."]
  - id: non-hodgkin
    code: 9591/3
    name: non-Hodgkin lymphoma
    usual_sites: [C77]
    terms: [non( |)Hodgkin('s|’s|s)]
    matches: ["He had [non-Hodgkin's] in 2004."]
  - id: nodular-sclerosis-hodgkin-lymphoma
    code: 9663/3
    name: nodular sclerosis Hodgkin lymphoma
    usual_sites: [C77]
    terms: [nodular scleros(is|ing) (classical|classic|type|) Hodgkin('s|) (lymphoma|disease),
      "Hodgkin('s|) (lymphoma|disease)(,|) nodular scleros(is|ing)"]
    matches: ["A [Hodgkin lymphoma, nodular sclerosis] type."]
  - id: mixed-cellularity-hodgkin-lymphoma
    code: 9652/3
    name: mixed cellularity Hodgkin lymphoma
    usual_sites: [C77]
    terms: [mixed cellularity (classical|classic|) Hodgkin('s|) (lymphoma|disease),
      "Hodgkin('s|) (lymphoma|disease)(,|) mixed cellularity"]
    matches: ["A [mixed cellularity Hodgkin lymphoma]."]
  - id: lymphocyte-predominant-hodgkin-lymphoma
    code: 9659/3
    name: nodular lymphocyte predominant Hodgkin lymphoma
    usual_sites: [C77]
    terms: [lymphocyte predominant Hodgkin('s|) (lymphoma|disease), NLPHL]
    matches: ["Popcorn cells of [NLPHL]."]
  - id: diffuse-large-b-cell-lymphoma
    code: 9680/3
    name: diffuse large B-cell lymphoma
    usual_sites: [C77]
    terms: [(diffuse|) large (B cell|cell|cell B|cell B cell|B) (non Hodgkin|non Hodgkin's|malignant|) lymphoma,
      DLBCL, DLBL, "(malignant|) lymphoma(,|) (diffuse|) large (B|) cell", high grade B cell lymphoma,
      (centroblastic|immunoblastic) lymphoma, diffuse B cell large cell lymphoma]
    matches: ["Node: [diffuse large B-cell lymphoma]."]
  - id: cns-lymphoma
    code: 9680/3
    name: lymphoma of the central nervous system
    usual_sites: [C71, C72]
    terms: [PCNSL]
    matches: ["Methotrexate for [PCNSL]."]
  - id: mediastinal-large-b-cell-lymphoma
    code: 9679/3
    name: mediastinal large B-cell lymphoma
    usual_sites: [C38.3, C37]
    terms: [(mediastinal|thymic) large B cell lymphoma, PMBCL, PMBL]
    matches: ["Bulky [PMBCL]."]
  - id: plasmablastic-lymphoma
    code: 9735/3
    name: plasmablastic lymphoma
    usual_sites: [C77]
    terms: [plasmablastic lymphoma]
    matches: ["Oral [plasmablastic lymphoma]."]
  - id: effusion-lymphoma
    code: 9678/3
    name: effusion lymphoma
    usual_sites: [C38.4, C48.2]
    terms: [effusion lymphoma]
    matches: ["HHV8-positive [effusion lymphoma]."]
  - id: follicular-lymphoma
    code: 9690/3
    name: follicular lymphoma
    usual_sites: [C77]
    terms: [follic(ular|le) (center|centre|center cell|B cell|non Hodgkin|non Hodgkin's|) lymphoma]
    matches: ["Grade 1 [follicular lymphoma]."]
  - id: mantle-cell-lymphoma
    code: 9673/3
    name: mantle cell lymphoma
    usual_sites: [C77]
    terms: [mantle (cell|zone|) lymphoma]
    matches: ["Cyclin D1-positive [mantle cell lymphoma]."]
  - id: mcl
    code: 9673/3
    name: mantle cell lymphoma
    usual_sites: [C77]
    when: [lymphoma, mantle, ibrutinib, rituximab]
    terms: [MCL]
    matches: ["Lymphoma clinic review of [MCL]."]
    rejects: ["The [MCL] is torn."]
  - id: marginal-zone-lymphoma
    code: 9699/3
    name: marginal zone lymphoma
    usual_sites: [C77]
    terms: [marginal zone (B cell|) lymphoma, MZL]
    matches: ["Nodal [marginal zone lymphoma]."]
  - id: malt-lymphoma
    code: 9699/3
    name: MALT lymphoma
    usual_sites: [C16]
    terms: [MALT (type|) lymphoma, maltoma, extranodal marginal zone (B cell|) lymphoma,
      mucosa associated lymphoid tissue lymphoma]
    matches: ["Gastric [MALT lymphoma]."]
  - id: splenic-marginal-zone-lymphoma
    code: 9689/3
    name: splenic marginal zone lymphoma
    site: C42.2
    terms: [splenic marginal zone (B cell|) lymphoma, SMZL]
    matches: ["Villous cells of [SMZL]."]
  - id: burkitt-lymphoma
    code: 9687/3
    name: Burkitt lymphoma
    usual_sites: [C77]
    terms: [Burkitt('s|’s|s|) (like|) (lymphoma|tumor),
      Burkitt's (tumor|)]
    matches: ["Starry-sky [Burkitt lymphoma]."]
  - id: small-lymphocytic-lymphoma
    code: 9823/3
    name: small lymphocytic lymphoma
    usual_sites: [C77]
    terms: [(small|) lymphocytic lymphoma, SLL]
    matches: ["Nodes with [small lymphocytic lymphoma]."]
  - id: lymphoplasmacytic-lymphoma
    code: 9671/3
    name: lymphoplasmacytic lymphoma
    usual_sites: [C77, C42.1]
    terms: [lymphoplasmacytic lymphoma]
    matches: ["MYD88-mutant [lymphoplasmacytic lymphoma]."]
  - id: waldenstrom-macroglobulinemia
    code: 9761/3
    name: Waldenstrom macroglobulinemia
    site: C42.1
    terms: [Waldenstr(o|ö)m('s|’s|s|) (macroglobulinemia|disease|)]
    matches: ["IgM spike of [Waldenstrom macroglobulinemia]."]
  - id: panniculitis-like-lymphoma
    code: 9708/3
    name: subcutaneous panniculitis-like T-cell lymphoma
    why: Outside the name, "like" would make the lymphoma a mere likeness.
    terms: [(subcutaneous|) panniculitis like (T cell|) lymphoma]
    usual_sites: [C44, C49]
    matches: ["Skin: [subcutaneous panniculitis-like T-cell lymphoma]."]
  - id: t-cell-lymphoma
    code: 9702/3
    name: T-cell lymphoma
    usual_sites: [C77]
    terms: [T (cell|) (non Hodgkin|non Hodgkin's|) lymphoma, PTCL]
    matches: ["Peripheral [T-cell lymphoma]."]
  - id: angioimmunoblastic-lymphoma
    code: 9705/3
    name: angioimmunoblastic T-cell lymphoma
    usual_sites: [C77]
    terms: [angioimmunoblastic (T cell|) lymphoma, AITL]
    matches: ["Rash and [AITL]."]
  - id: anaplastic-large-cell-lymphoma
    code: 9714/3
    name: anaplastic large cell lymphoma
    usual_sites: [C77]
    terms: [anaplastic large (T|) cell lymphoma, anaplastic lymphoma, ALCL]
    matches: ["CD30-positive [ALCL]."]
  - id: nk-t-cell-lymphoma
    code: 9719/3
    name: NK/T-cell lymphoma
    usual_sites: [C30.0]
    terms: [(NK|natural killer) (/|) (T|) cell lymphoma, (NK/T|T/NK|T/NK cell) lymphoma, ENKTL]
    matches: ["Nasal [NK/T-cell lymphoma]."]
  - id: enteropathy-associated-lymphoma
    code: 9717/3
    name: enteropathy-associated T-cell lymphoma
    usual_sites: [C17]
    terms: [enteropathy (associated|type) T cell lymphoma, EATL]
    matches: ["Coeliac disease and [EATL]."]
  - id: hepatosplenic-lymphoma
    code: 9716/3
    name: hepatosplenic lymphoma
    usual_sites: [C42.2]
    terms: [hepatosplenic (T cell|) lymphoma]
    matches: ["Sinusoidal [hepatosplenic T-cell lymphoma]."]
  - id: cutaneous-t-cell-lymphoma
    code: 9709/3
    name: cutaneous T-cell lymphoma
    site: C44.9
    terms: [cutaneous T cell lymphoma, CTCL]
    matches: ["Phototherapy for [CTCL]."]
  - id: mycosis-fungoides
    code: 9700/3
    name: mycosis fungoides
    site: C44.9
    terms: [mycosis fungoides]
    matches: ["Patch-stage [mycosis fungoides]."]
  - id: sezary-syndrome
    code: 9701/3
    name: Sezary syndrome
    usual_sites: [C44, C42.1]
    terms: [S(e|é)zary('s|) (syndrome|disease)]
    matches: ["Erythroderma of [Sezary syndrome]."]
  - id: lymphoblastic-lymphoma
    code: 9727/3
    name: lymphoblastic lymphoma
    usual_sites: [C77]
    terms: [(T|B|T cell|B cell|) lymphoblastic lymphoma, T LBL]
    matches: ["Mediastinal [T-lymphoblastic lymphoma]."]
  - id: lymphoproliferative-disorder
    code: 9970/1
    name: lymphoproliferative disorder
    terms: [lymphoproliferative (disorder|disease|process|syndrome), PTLD]
    matches: ["Post-transplant [lymphoproliferative disorder]."]
  - id: myeloma
    code: 9732/3
    name: plasma cell myeloma
    site: C42.1
    terms: [(multiple|plasma cell|) myeloma, myelomatosis, Kahler('s|) disease, plasma cell neoplasm, RRMM, NDMM]
    matches: ["IgG kappa [multiple myeloma]."]
  - id: plasmacytoma
    code: 9731/3
    name: plasmacytoma
    usual_sites: [C41, C40]
    terms: [plasm(a|o)cytoma]
    matches: ["Solitary [plasmacytoma]."]
  - id: extramedullary-plasmacytoma
    code: 9734/3
    name: extramedullary plasmacytoma
    terms: [extra(medullary|osseous) plasm(a|o)cytoma]
    matches: ["Nasal [extramedullary plasmacytoma]."]
  - id: plasma-cell-leukemia
    code: 9732/3
    name: plasma cell leukemia
    site: C42.1
    terms: [plasma cell leukemia]
    matches: ["Progression to [plasma cell leukemia]."]
  - id: monoclonal-gammopathy
    code: 9765/1
    name: monoclonal gammopathy
    terms: [monoclonal gammopathy, MGUS]
    matches: ["Stable [MGUS]."]
  - id: acute-leukemia
    code: 9801/3
    name: acute leukemia
    site: C42.1
    terms: [acute (undifferentiated|biphenotypic|) leukemia]
    matches: ["Blasts indicate [acute leukemia]."]
  - id: acute-lymphoblastic-leukemia
    code: 9811/3
    name: acute lymphoblastic leukemia
    site: C42.1
    terms: [(acute|) lymphoblastic leukemia, acute (lymphocytic|lymphoid|lymphatic) leukemia,
      (B cell|T cell|pre B|precursor B|BCP) ALL]
    matches: ["Induction for [acute lymphoblastic leukemia]."]
    rejects: ["[All] margins are clear."]
  - id: b-all
    code: 9811/3
    name: acute lymphoblastic leukemia
    site: C42.1
    when: [blasts, lymphoblasts, lymphoblastic, leukemia, leukaemia, blinatumomab, induction, intrathecal, mrd,
      remission, relapsed, chemotherapy]
    terms: [(B|T) ALL]
    matches: ["Blasts of [B-ALL]."]
    rejects: ["Part [B all] submitted."]
  - id: chronic-lymphocytic-leukemia
    code: 9823/3
    name: chronic lymphocytic leukemia
    site: C42.1
    terms: [chronic (lymphocytic|lymphatic|lymphoid) leukemia, CLL, CLL/SLL, SLL/CLL,
      chronic lymphocytic leukemia / small lymphocytic lymphoma]
    matches: ["Rai stage 0 [CLL]."]
  - id: lymphoid-leukemia
    code: 9820/3
    name: lymphoid leukemia
    site: C42.1
    terms: [(lymphocytic|lymphoid|lymphatic) leukemia]
    matches: ["An unclassified [lymphoid leukemia]."]
  - id: prolymphocytic-leukemia
    code: 9832/3
    name: prolymphocytic leukemia
    site: C42.1
    terms: [prolymphocytic leukemia]
    matches: ["T-cell [prolymphocytic leukemia]."]
  - id: large-granular-lymphocytic-leukemia
    code: 9831/3
    name: large granular lymphocytic leukemia
    site: C42.1
    terms: [(large granular lymphocytic|large granular lymphocyte|LGL) leukemia]
    matches: ["Neutropenia from [LGL leukemia]."]
  - id: adult-t-cell-leukemia
    code: 9827/3
    name: adult T-cell leukemia/lymphoma
    usual_sites: [C42.1, C77]
    terms: [adult T cell (leukemia|lymphoma|leukemia/lymphoma), ATLL]
    matches: ["HTLV-1 and [ATLL]."]
  - id: hairy-cell-leukemia
    code: 9940/3
    name: hairy cell leukemia
    site: C42.1
    terms: [hairy cell leukemia]
    matches: ["Cladribine for [hairy cell leukemia]."]
  - id: acute-myeloid-leukemia
    code: 9861/3
    name: acute myeloid leukemia
    site: C42.1
    terms: [acute (myeloid|myelogenous|myeloblastic|myelocytic|nonlymphocytic) leukemia, AML,
      (R/R|relapsed|refractory) AML]
    matches: ["Induction for [AML]."]
  - id: acute-promyelocytic-leukemia
    code: 9866/3
    name: acute promyelocytic leukemia
    site: C42.1
    terms: [(acute|) promyelocytic leukemia, APML]
    matches: ["ATRA for [acute promyelocytic leukemia]."]
  - id: acute-myelomonocytic-leukemia
    code: 9867/3
    name: acute myelomonocytic leukemia
    site: C42.1
    terms: [acute myelomonocytic leukemia]
    matches: ["Gum swelling in [acute myelomonocytic leukemia]."]
  - id: acute-monocytic-leukemia
    code: 9891/3
    name: acute monocytic leukemia
    site: C42.1
    terms: [(acute|) mono(cytic|blastic) leukemia]
    matches: ["Marrow: [acute monoblastic leukemia]."]
  - id: acute-megakaryoblastic-leukemia
    code: 9910/3
    name: acute megakaryoblastic leukemia
    site: C42.1
    terms: [(acute|) megakaryo(blastic|cytic) leukemia]
    matches: ["Trisomy 21 and [acute megakaryoblastic leukemia]."]
  - id: erythroleukemia
    code: 9840/3
    name: erythroleukemia
    site: C42.1
    terms: [erythroleukemia, (acute|pure) erythroid leukemia]
    matches: ["Marrow: [erythroleukemia]."]
  - id: myeloid-leukemia
    code: 9860/3
    name: myeloid leukemia
    site: C42.1
    terms: [(myeloid|myelogenous) leukemia]
    matches: ["A [myeloid leukemia]."]
  - id: chronic-myeloid-leukemia
    code: 9863/3
    name: chronic myeloid leukemia
    site: C42.1
    terms: [chronic (myeloid|myelogenous|myelocytic|granulocytic) leukemia, CML]
    matches: ["Imatinib for [CML]."]
  - id: chronic-myelomonocytic-leukemia
    code: 9945/3
    name: chronic myelomonocytic leukemia
    site: C42.1
    terms: [chronic myelomonocytic leukemia, CMML]
    matches: ["Monocytosis of [CMML]."]
  - id: juvenile-myelomonocytic-leukemia
    code: 9946/3
    name: juvenile myelomonocytic leukemia
    site: C42.1
    terms: [juvenile myelomonocytic leukemia, JMML]
    matches: ["Transplant for [JMML]."]
  - id: myeloid-sarcoma
    code: 9930/3
    name: myeloid sarcoma
    terms: [(myeloid|granulocytic) sarcoma, chloroma]
    matches: ["Orbital [myeloid sarcoma]."]
  - id: myelodysplastic-syndrome
    code: 9989/3
    name: myelodysplastic syndrome
    site: C42.1
    terms: [myelodysplastic (syndrome|neoplasm),
      refractory anemia with (excess|excess of|ring|ringed) (blasts|sideroblasts), RAEB]
    matches: ["Azacitidine for [myelodysplastic syndrome]."]
  - id: mds
    code: 9989/3
    name: myelodysplastic syndrome
    site: C42.1
    when: [marrow, myelodysplastic, blasts, azacitidine, cytopenia, pancytopenia]
    terms: [MDS]
    matches: ["Marrow shows [MDS]."]
    rejects: ["Seen by two [MDs]."]
  - id: myeloproliferative-neoplasm
    code: 9975/3
    name: myeloproliferative neoplasm
    site: C42.1
    terms: [myeloproliferative (neoplasm|disorder|disease|syndrome)]
    matches: ["JAK2-positive [myeloproliferative neoplasm]."]
  - id: polycythemia-vera
    code: 9950/3
    name: polycythemia vera
    site: C42.1
    terms: [polycythemia (rubra|) vera]
    matches: ["Phlebotomy for [polycythemia vera]."]
    rejects: ["Secondary [polycythemia]."]
  - id: essential-thrombocythemia
    code: 9962/3
    name: essential thrombocythemia
    site: C42.1
    terms: [essential thrombocyt(hemia|osis)]
    matches: ["Hydroxyurea for [essential thrombocythemia]."]
  - id: myelofibrosis
    code: 9961/3
    name: myelofibrosis
    site: C42.1
    terms: [myelofibrosis, agnogenic myeloid metaplasia]
    matches: ["Ruxolitinib for [myelofibrosis]."]
  - id: systemic-mastocytosis
    code: 9741/3
    name: systemic mastocytosis
    site: C42.1
    terms: [(systemic|malignant) mastocytosis]
    matches: ["KIT-mutant [systemic mastocytosis]."]
  - id: blastic-plasmacytoid-dendritic-cell-neoplasm
    code: 9727/3
    name: blastic plasmacytoid dendritic cell neoplasm
    usual_sites: [C42.1, C44]
    terms: [blastic plasmacytoid dendritic cell neoplasm, BPDCN]
    matches: ["CD123-positive [BPDCN]."]
  - id: histiocytic-sarcoma
    code: 9755/3
    name: histiocytic sarcoma
    terms: [histiocytic sarcoma, malignant histiocytosis]
    matches: ["CD163-positive [histiocytic sarcoma]."]
  - id: dendritic-cell-sarcoma
    code: 9758/3
    name: dendritic cell sarcoma
    usual_sites: [C77]
    terms: [(follicular|) dendritic cell sarcoma]
    matches: ["Nodal [follicular dendritic cell sarcoma]."]
  - id: langerhans-cell-histiocytosis
    code: 9751/1
    name: Langerhans cell histiocytosis
    terms: [Langerhans('|) cell histiocytosis, histiocytosis X, eosinophilic granuloma]
    matches: ["Skull: [Langerhans cell histiocytosis]."]
  - id: mm
    code: 9732/3
    name: multiple myeloma
    site: C42.1
    terms: [(IgG|IgA|kappa|lambda|light chain|smoldering|smouldering|relapsed|refractory) MM]
    matches: ["IgA [lambda MM], on lenalidomide."]
  - id: all
    code: 9811/3
    name: acute lymphoblastic leukemia
    site: C42.1
    terms: [(relapsed|refractory|pre B|B cell|T cell|precursor B|Ph positive|childhood|pediatric) ALL, ALL in remission]
    matches: ["[Pre-B ALL], on maintenance."]
  - id: bare-all
    code: 9811/3
    name: acute lymphoblastic leukemia
    site: C42.1
    when: [blasts, lymphoblasts, blinatumomab, induction, intrathecal, vincristine, mercaptopurine, asparaginase, mrd]
    terms: [ALL]
    matches: ["Day 15 of induction for [ALL]."]
    rejects: ["[All] of the blasts are gone."]
  - id: bare-mm
    code: 9732/3
    name: multiple myeloma
    site: C42.1
    when: [lenalidomide, revlimid, bortezomib, velcade, daratumumab, pomalidomide, carfilzomib, paraprotein, spep, vrd]
    terms: [MM]
    matches: ["[MM], on lenalidomide."]
    rejects: ["A 5 [MM] nodule. Takes lenalidomide."]
  - id: myeloid-neoplasm
    code: 9975/3
    name: myeloid neoplasm
    site: C42.1
    terms: [myeloid neoplasm]
    matches: ["Marrow: [myeloid neoplasm] with 8% blasts."]
  - id: mixed-phenotype-acute-leukemia-t-myeloid
    code: 9809/3
    name: "mixed phenotype acute leukemia, T/myeloid"
    site: C42.1
    terms: ["(mixed phenotype acute leukemia|MPAL)(,|) T / myeloid"]
  - id: mixed-phenotype-acute-leukemia-b-myeloid
    code: 9808/3
    name: "mixed phenotype acute leukemia, B/myeloid"
    site: C42.1
    terms: ["(mixed phenotype acute leukemia|MPAL)(,|) B / myeloid"]
  - id: therapy-related-myeloid-neoplasm
    code: 9920/3
    name: therapy-related myeloid neoplasm
    site: C42.1
    terms: [(therapy|treatment) related myeloid neoplasm]
  - id: chronic-neutrophilic-leukemia
    code: 9963/3
    name: chronic neutrophilic leukemia
    site: C42.1
    terms: [chronic neutrophilic leukemia]
  - id: chronic-eosinophilic-leukemia
    code: 9964/3
    name: chronic eosinophilic leukemia
    site: C42.1
    terms: [chronic eosinophilic leukemia]
  - id: mast-cell-leukemia
    code: 9742/3
    name: mast cell leukemia
    site: C42.1
    terms: [mast cell leukemia]
  - id: erdheim-chester-disease
    code: 9749/3
    name: Erdheim-Chester disease
    terms: [Erdheim Chester disease]
