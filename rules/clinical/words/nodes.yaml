# Words for what was found in lymph nodes.
words:
- {id: nodes-plainly-clear, use: node_clear, terms: [benign, negative, free, reactive, uninvolved, histiocytosis,
    lymphadenitis, unremarkable, unaffected]}
- id: nodes-clear
  use: node_result
  means: clear
  terms: [negative, no, not, none, neither, free, benign, without, uninvolved, reactive, unremarkable,
    normal, absence, absent,
    hyperplastic, hyperplasia, histiocytosis, lymphadenitis, anthracosis, anthracotic, clear, unaffected,
    endosalpingiosis, granuloma, granulomas, granulomatous]
- id: nodes-involved
  use: node_result
  means: involved
  terms: [positive, metastatic, metastasis, metastases, micrometastasis, micrometastases, micrometastatic, involved,
    macrometastasis, macrometastases, macrometastatic, involving, involves, involvement, replaced, carcinoma,
    adenocarcinoma, melanoma, compromised, infiltrated]
- id: nodes-not-counted
  use: node_result
  means: isolated
  why: A node with only isolated tumour cells is examined, but not positive.
  terms: [isolated, itc, itcs]
- id: not-about-nodes
  use: not_node_result
  why: A "no" before one of these says nothing of whether the node is involved.
  terms: [extranodal, extracapsular, extra, capsular, perinodal, more, larger, greater, ece, ene]
- id: beyond-the-node
  use: beyond_node
  why: A count soon after one of these is of some of the positive nodes.
  terms: [extranodal, extracapsular, perinodal, ece, ene]
- {id: unproven-nodes, use: unproven_node, terms: [possible, potential, candidate, presumed, putative, probable]}
- {id: one-node-named, use: lone_node, terms: [node, ln, sln]}
- id: many-nodes
  use: many_nodes
  why: A specimen with one of these is not a single node.
  terms: [nodes, dissection, lymphadenectomy, dissections, multiple, several, packet, contents, matted, fragments]
- id: nodes-sampled-by-needle
  use: needle_sample
  why: A node that is only sampled is not counted as examined.
  terms: [core, cores, needle, fna, fnac, aspirate, aspiration, tbna, cytology]
- id: nodes-in-total
  use: node_total
  why: A count beside one of these sums up others.
  terms: [total, overall, altogether, summary, cumulative, including, includes, combined]
- id: nodes-being-cut-up
  use: node_sampling
  why: A sentence with one of these says how nodes were sampled, and not what was found.
  terms: [bisected, trisected, sectioned, cassette, cassettes, candidate, candidates, possible, probable, potential,
    presumed, putative, apparent, entirely, whole, intact, inked, formalin, labeled, labelled]
- id: scored-things
  use: scored
  why: A ratio soon after one of these is a score, a stain or a page.
  terms: [grade, grades, score, page, pattern, formation, pleomorphism, mitoses, tubules, nuclei, ck, ae, allred,
    gleason, nottingham, er, pr, pgr, receptor, receptors, ishak, metavir, fibrosis, dated, hpv, risk]
- id: revisions
  use: revision
  why: An addendum on nodes often reports more of them. With one of these it speaks of the same nodes again.
  terms: [review, revised, amended, corrected, correction, permanent, error, reinterpreted, rather]
- id: no-nodes-removed
  use: no_nodes_removed
  terms: [no (regional|) (lymph|) nodes (were|are|) (submitted|found|identified|received|sampled|removed),
    "lymph nodes (:|) (were|) (not|none) (submitted|sampled|removed|received)"]
- {id: node-corrections, use: node_correction, terms: [corrected, amended, revised, now]}
- {id: label-of-all-nodes, use: all_nodes_label, terms: [regional, lymph, node, nodes, status]}
- {id: station-labels, use: station_label, terms: [level, levels, station, stations, chain, zone]}
