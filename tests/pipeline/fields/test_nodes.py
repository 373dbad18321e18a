import pytest

COLON = "FINAL DIAGNOSIS:\nA. Colon, resection: Invasive adenocarcinoma, 3 cm.\n"
BREAST = "FINAL DIAGNOSIS:\nA. Left breast, lumpectomy: Invasive ductal carcinoma, 2 cm.\n"
LUNG = "FINAL DIAGNOSIS:\nA. Lung, right upper lobe, lobectomy: Adenocarcinoma, 2 cm.\n"
NOTE = "ONCOLOGY CLINIC NOTE\nShe is seen in follow-up for cancer of the left breast. "


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("Metastatic carcinoma in two of fourteen lymph nodes (2/14).", (2, 14)),
        (
            "B. Lymph node, excision: One node, negative (0/1).\nC. Lymph node, excision: One node, negative (0/1).",
            (0, 2),
        ),
        ("B. Lymph nodes, excision: Carcinoma in 1 of 4 nodes.\nC. Lymph nodes, excision: Six benign nodes.", (1, 10)),
        ("B. Lymph nodes, excision: 0/2.\nC. Lymph nodes, excision: 0/3.\nD. Lymph nodes, excision: 0/5.", (0, 10)),
        ("B. Lymph nodes, excision: 1/4.\nC. Lymph nodes, excision: 2/6.\nTotal lymph nodes: 3/10.", (3, 10)),
        ("Metastases in 5 of 20 lymph nodes (pericolic 4/12, apical 1/8).", (5, 20)),
        ("Lymph nodes: 3/3 positive (pericolic 3/3).", (3, 3)),
        ("Lymph nodes: 1/4.\nSYNOPTIC REPORT:\npN1a\nNumber of nodes examined: 4\nNumber involved: 1", (1, 4)),
        ("Lymph nodes: 1/4.\nFROZEN SECTION DIAGNOSIS:\nLymph node: positive (1/1).", (1, 4)),
        ("Lymph nodes: 0/12.\nGROSS DESCRIPTION:\nFifteen possible lymph nodes are found.", (0, 12)),
        (
            "Total number of lymph nodes examined: 9\nNumber of sentinel nodes examined: 2\n"
            "Number of lymph nodes with macrometastases (>2 mm): 2\nNumber of lymph nodes with micrometastases: 1\n"
            "Number of lymph nodes with isolated tumor cells: 1",
            (3, 9),
        ),
        ("Twenty lymph nodes were identified. Three contain metastatic carcinoma.", (3, 20)),
        ("Lymph nodes: 3 positive, 14 examined", (3, 14)),
        ("Lymph nodes examined/positive: 22/3", (3, 22)),
        ("Lymph nodes (12): negative for tumor.", (0, 12)),
        ("Lymph nodes are negative for tumor.", (0, None)),
        ("Metastatic carcinoma in three lymph nodes.", (3, None)),
        ("pT3 pN1b (3/17) cM0", (3, 17)),
        ("pT3 pN0 0/22 cM0", (0, 22)),
        ("Metastatic carcinoma, apical node (1). Free of disease 17 of 18 nodes.", (1, 18)),
        ("Ten of twelve lymph nodes are negative. Metastatic carcinoma in two lymph nodes.", (2, 12)),
        ("Metastatic carcinoma in 2 of 12 lymph nodes. The other 10 of 12 nodes are benign.", (2, 12)),
        ("Margins free of tumor, 2 of 14 lymph nodes positive.", (2, 14)),
        ("B. Lymph node, core biopsy: Metastatic carcinoma.", None),
        ("Eight lymph node metastases (28 lymph nodes examined).", (8, 28)),
        ("Four of six lymph nodes are positive. Two lymph nodes show extracapsular spread.", (4, 6)),
        ("Nodes positive: 0\nNodes total: 2\nReceptors: ER 8/8 positive", (0, 2)),
        ("Nodes involved / examined\n    1 / 4", (1, 4)),
        ("The left side has 17 nodes. The right has 14 nodes.\nStain.\nCarcinoma in 2 of 31 nodes.", (2, 31)),
        ("Both sentinel nodes are negative.", (0, 2)),
        ("Lymph nodes: 14 identified, none involved", (0, 14)),
        ("Total nodes 14; positive nodes 2", (2, 14)),
        ("Number of Lymph Nodes with Tumor\n   2\nNumber of Lymph Nodes Examined\n   14", (2, 14)),
        ("Nodes Examined: Exact number (specify): 14\nNodes with Tumor: At least 2", (2, 14)),
        (
            "Total Number of Pelvic Nodes with Macrometastasis: 1\nTotal Number of Pelvic Nodes Examined: 12\n"
            "Total Number of Para-aortic Nodes with Macrometastasis: 1\nTotal Number of Para-aortic Nodes Examined: 4",
            (2, 16),
        ),
        ("One of three sentinel nodes is positive; a further eleven nodes are clear.", (1, 14)),
        ("Right nodes: 02 out of 09 show metastasis.\nLeft nodes: All 08 are reactive.", (2, 17)),
        ("Lymph nodes, examined - 38\nLymph nodes, with metastasis - 0", (0, 38)),
        ("LYMPH NODES WITH MACROMETASTASES\n   3\nTOTAL LYMPH NODES EXAMINED\n   15", (3, 15)),
        (
            "Carcinoma in three of eight lymph nodes.\nNumber of Lymph Nodes with Tumor: 3\nLevel: VI\nSize: 6 mm\n"
            "Side: Left\nExtension: Absent\nNumber of Lymph Nodes Examined: 8\npT1b pN1a",
            (3, 8),
        ),
        ("Lymph nodes: none submitted.", None),
        ("Lymph nodes (involved / dissected) :\nLevel IA - 00/03\nLevel IB - 02/05\nLevel II - 01/09", (3, 17)),
        ("B. Lymph nodes: carcinoma in one of two (1/2).\nC. Lymph node: metastatic carcinoma (1/1).", (2, 3)),
        ("Margins clear. (4) Pelvic nodes: no metastasis.\nRegional nodes = 0 of 22", (0, 22)),
        ("All eight sampled nodes, including the apical node, were benign.", (0, 8)),
        ("Lymph nodes\nTotal: 12\nPositive: 2", (2, 12)),
        ("No. of lymph nodes 12\nNo. of involved lymph nodes 2", (2, 12)),
        ("Metastases in 2 among 12 lymph nodes.", (2, 12)),
        ("12 lymph nodes (2 positive).", (2, 12)),
        ("Lymph nodes: 2N+/12N.", (2, 12)),
        ("Carcinoma in 4 of 21 lymph nodes. Extracapsular extension is present in 2 of 21 nodes.", (4, 21)),
        ("Metastatic carcinoma in 3 of 20 lymph nodes: 1/8 proximal, 2/11 distal.", (3, 20)),
        ("Lymph node status: 1/2.\nSee above.\nNo perforation.\nMetastatic carcinoma in 1 of 2 lymph nodes.", (1, 2)),
        ("B. Lymph nodes, left, excision: 0/6.\nC. Lymph nodes, right, excision: 0/6.", (0, 12)),
        ("B. Lymph node, apical, excision: Metastatic carcinoma.\nC. Lymph node, ileal, excision: No tumor.", (1, 2)),
        ("B. Lymph nodes, excision: Metastatic carcinoma in several nodes.\nC. Lymph nodes, excision: 0/3.", None),
    ],
)
def test_each_node_is_counted_once(nlp, text, total):
    nodes = nlp(COLON + text)._.tumour.nodes
    assert (nodes and (nodes.positive, nodes.examined)) == total


def test_a_scan_examines_no_nodes(nlp):
    text = "CT CHEST\nTECHNIQUE: Axial images.\nIMPRESSION: Lung cancer with two metastatic hilar lymph nodes."
    assert nlp(text)._.tumour.nodes is None


def test_a_note_gives_the_count_of_a_resection(nlp):
    nodes = nlp("She had a mastectomy for breast cancer, with 2 of 11 nodes positive.")._.tumour.nodes
    assert (nodes.positive, nodes.examined, nodes.evidence[0].text) == (2, 11, "2 of 11")


@pytest.mark.parametrize(
    ("text", "total"),
    [
        (
            LUNG + "Lymph nodes\nIntrapulmonary (12-13)  -  1 of 4 involved\nStation 11R  -  1 of 2 involved\n"
            "Station 10R  -  0 of 1\nStation 7  -  0 of 3\nStation 4R  -  0 of 2\nTotal  -  2 of 12",
            (2, 12),
        ),
        (COLON + "B. Lymph nodes, excision: Metastatic carcinoma involving I of 20 lymph nodes.", (1, 20)),
        (COLON + "Metastatic carcinoma in three ofseven lymph nodes.", (3, 7)),
        (COLON + "Metastatic carcinoma in one ofnine lymph nodes.", (1, 9)),
        (
            BREAST + "B. Lymph node, sentinel, excision: A single sentinel lymph node is positive for tumor "
            "(pN1a).\nC. Lymph nodes, axillary, excision: Three lymph nodes are negative.",
            (1, 4),
        ),
        (
            BREAST + "B. Lymph nodes, sentinel, excision: 2 of 2 lymph nodes are positive.\nC. Lymph nodes, "
            "axillary, dissection: 7 of 28 lymph nodes are positive (pN2).",
            (9, 30),
        ),
        (
            BREAST + "B. Sentinel lymph node, excision: Metastatic carcinoma.\nC. Sentinel lymph nodes, "
            "excision: Five negative lymph nodes.\nTumor size: 2 cm\nLymph node status: Positive 1/6",
            (1, 6),
        ),
        (
            BREAST + "B. Sentinel node 1: negative (0/1)\nC. Sentinel node 2: negative (0/2)\nD. Non-sentinel "
            "node: negative (0/1)",
            (0, 4),
        ),
        (BREAST + "Sentinel nodes: 1/3\nNon-sentinel nodes: 0/9", (1, 12)),
        (
            BREAST + "Total Number of Lymph Nodes Examined (sentinel and non-sentinel): 5\nNumber of Sentinel "
            "Nodes Examined: 3\nRegional Lymph Node Status: All regional lymph nodes negative for "
            "tumor",
            (0, 5),
        ),
        (
            BREAST + "Number of Sentinel Nodes Examined: 3\nNumber of Non-sentinel Nodes Examined: 9\nNumber of "
            "Nodes with Macrometastases: 2",
            (2, 12),
        ),
        (
            COLON + "REGIONAL LYMPH NODES\nRegional Lymph Node Status: All regional lymph nodes negative for "
            "tumor\nNumber of Lymph Nodes Examined: 21\nTumor Deposits: Present\nNumber of Tumor "
            "Deposits: 2",
            (0, 21),
        ),
        (COLON + "Lymph node yield 23, none involved.", (0, 23)),
        (COLON + "Of 19 lymph nodes retrieved, 4 contain metastatic carcinoma.", (4, 19)),
        (COLON + "Of the nineteen nodes examined, none contains tumour.", (0, 19)),
        (COLON + "Nineteen lymph nodes are examined and four are involved, including the apical node.", (4, 19)),
        (COLON + "Nodes: 4 positive out of a total of 19.", (4, 19)),
        (COLON + "LN 4/19", (4, 19)),
        (COLON + "Lymph nodes: 4+/19", (4, 19)),
        (COLON + "Lymph nodes (positive/total): 4/19", (4, 19)),
        (COLON + "Lymph nodes: pericolic 3/15, apical 0/1, ileal 1/3 (total 4/19).", (4, 19)),
        (COLON + "Lymph nodes: pericolic 3/15, apical 0/1, ileal 1/3.", (4, 19)),
        (COLON + "Number of lymph nodes found: 19\nNumber with metastases: 4\nApical node: not involved", (4, 19)),
        (COLON + "Lymph nodes harvested - 19\nLymph nodes involved - nil", (0, 19)),
        (COLON + "Nodes examined ........ 19\nNodes involved ........ 4", (4, 19)),
        (LUNG + "Lymph node station\tNodes examined\tNodes positive\n4R\t3\t0\n7\t2\t1\n10R\t4\t0", (1, 9)),
        (
            LUNG + "B. Lymph node, station 4R: Negative (0/2).\nC. Lymph node, station 7: One benign lymph "
            "node.\nD. Lymph node, station 10R: Fragments of benign lymph node.\nSYNOPTIC REPORT\nNumber"
            " of Lymph Nodes Examined: At least 4\nNumber with Tumor: 0\npT1b pN0",
            (0, 4),
        ),
        (
            LUNG + "Five peribronchial lymph nodes, negative.\nB-D. Lymph nodes, stations 4R, 7 and 10R: "
            "Negative for carcinoma (0/2, 0/1, 0/3).",
            (0, 11),
        ),
        (COLON + "No metastasis in any of the 19 lymph nodes.", (0, 19)),
        (COLON + "All nineteen lymph nodes are free of tumour.", (0, 19)),
        (COLON + "There are 19 lymph nodes, with metastatic carcinoma in 4.", (4, 19)),
        (COLON + "Lymph node metastasis: present (4/19)", (4, 19)),
        (COLON + "Lymph node metastasis: absent (0 out of 19)", (0, 19)),
        (COLON + "pT3 pN2a (4/19 LK) L1 V0", (4, 19)),
        (
            COLON + "Metastatic carcinoma in 2 of 14 lymph nodes.\nADDENDUM: A further search found five more "
            "lymph nodes, all negative. The total is now 2 of 19.",
            (2, 19),
        ),
        (
            COLON + "Metastatic carcinoma in 2 of 14 lymph nodes.\nAMENDED REPORT: The number of lymph nodes "
            "is corrected to 3 of 15.",
            (3, 15),
        ),
        (NOTE + "Lumpectomy and SLNB: pT1c pN0 (0/3 SLN).", (0, 3)),
        (NOTE + "Three sentinel nodes were negative.", (0, 3)),
        (NOTE + "Axillary dissection yielded 14 nodes, 3 of which were positive.", (3, 14)),
        (NOTE + "SLNB 0/2, margins clear.", (0, 2)),
        (
            NOTE + "Sentinel node biopsy was positive (1/2), and completion dissection found 2 of 11 nodes involved.",
            (3, 13),
        ),
        (NOTE + "ALND (3/14).", (3, 14)),
        (NOTE + "She had 3 positive nodes out of 14.", (3, 14)),
        (NOTE + "Surgery showed 2/11 nodes positive. ASSESSMENT: Breast cancer with 2 of 11 positive nodes.", (2, 11)),
    ],
)
def test_the_total_in_other_layouts(nlp, text, total):
    nodes = nlp(text)._.tumour.nodes
    assert (nodes.positive, nodes.examined) == total
