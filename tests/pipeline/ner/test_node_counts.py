import pytest

from engine.pipeline.document.state import state_of


def counts(nlp, text):
    doc = nlp(text)
    return [(count.positive, count.examined) for count in state_of(doc).of_kind("count")]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Lymph nodes: 2/14.", [(2, 14)]),
        ("Carcinoma in two (2) of twenty-one (21) lymph nodes.", [(2, 21)]),
        ("Metastases in 3 lymph nodes out of 11.", [(3, 11)]),
        ("None of the twelve lymph nodes contains tumor.", [(0, 12)]),
        ("12 of 12 lymph nodes are negative.", [(0, 12)]),
        ("3 of 3 lymph nodes positive, no extranodal extension.", [(3, 3)]),
        ("No extranodal extension in 2 of 2 involved lymph nodes.", [(2, 2)]),
        ("Eleven benign lymph nodes.", [(0, 11)]),
        ("No tumor in five lymph nodes.", [(0, 5)]),
        ("Metastatic melanoma in two inguinal lymph nodes.", [(2, None)]),
        ("Nine lymph nodes, two of which contain metastatic carcinoma.", [(2, 9)]),
        ("Isolated tumor cells in 1 of 3 sentinel lymph nodes.", [(0, 3)]),
        ("Number of lymph nodes examined: 18\nNumber involved: 0", [(None, 18), (0, None)]),
        ("Lymph nodes, no tumor (O/7).", [(0, 7)]),
        ("Lymph node with metastatic carcinoma, grade 2/3.", [(1, None)]),
        ("Lymph nodes are pending.\nNottingham: tubules 3/3, nuclei 2/3.", []),
        ("Lymph nodes were sampled on 3/12/2019.", []),
        ("Lymph nodes, levels 2/3, dissection.", []),
        ("Lymph nodes: see below.\nPage 1 of 3", []),
        ("Lymph nodes: see below.\nCarcinoma in 4/12 cores.", []),
        ("Lymph nodes: see below.\nThe liver shows bridging fibrosis (3/6).", []),
        ("Lymph nodes, left neck.\nLevel II: 2/5\nLevel III: 0/4", [(2, 5), (0, 4)]),
        ("Tumor cells in the lymph nodes express CK5/6.", []),
    ],
)
def test_counts_of_nodes(nlp, text, found):
    assert counts(nlp, text) == found
