import pytest

COLON = "FINAL DIAGNOSIS:\nA. Colon, resection: Invasive adenocarcinoma, 3 cm.\n"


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
