import pytest


@pytest.mark.parametrize(
    ("text", "extent"),
    [
        ("Lung adenocarcinoma with metastases in hilar lymph nodes.", "regional"),
        ("Lung adenocarcinoma with metastases in supraclavicular lymph nodes.", "regional"),
        ("Lung adenocarcinoma with metastases in cervical lymph nodes.", "distant"),
        ("Lung adenocarcinoma with metastases in level 6 lymph nodes.", "regional"),
        ("Lung adenocarcinoma with metastases in level 5 lymph nodes.", "regional"),
        ("Lung adenocarcinoma with metastases in para-aortic (level 6) lymph nodes.", "regional"),
        ("Left breast carcinoma with metastases in level II lymph nodes.", "regional"),
        ("Gastric cancer with metastases in peripancreatic lymph nodes.", "regional"),
        ("Lung adenocarcinoma with liver metastases.", "distant"),
        ("Left breast carcinoma with metastases in left axillary lymph nodes.", "regional"),
        ("Left breast carcinoma. There are metastases in right axillary lymph nodes.", "distant"),
        ("Prostate cancer with metastases in obturator lymph nodes.", "regional"),
        ("Prostate cancer with metastases in common iliac lymph nodes.", "distant"),
        ("Bladder cancer with metastases in common iliac lymph nodes.", "regional"),
        ("Carcinoma of the cervix with metastases in para-aortic lymph nodes.", "regional"),
        ("Gastric cancer with peritoneal metastases.", "distant"),
        ("Ovarian serous carcinoma with omental metastases.", "distant"),
        ("Ovarian carcinoma with omental caking.", "distant"),
        ("Ovarian serous carcinoma with metastases in the pelvic peritoneum.", "regional"),
        ("Colon cancer with metastases in abdominal lymph nodes.", "unknown"),
        ("Colon cancer with nodal metastases.", "unknown"),
        ("Colon cancer, pT3 pN1.", "regional"),
        ("DIAGNOSIS: Colon, resection: adenocarcinoma. Metastases in 2 of 14 lymph nodes.", "regional"),
        ("Colon cancer, pT3 pM1.", "distant"),
        ("Metastatic adenocarcinoma in the liver, primary unknown.", "distant"),
        ("Metastatic carcinoma in a cervical lymph node, primary unknown.", "unknown"),
    ],
)
def test_extent_depends_on_the_primary(nlp, text, extent):
    assert [found.extent for found in nlp(text)._.tumour.metastases] == [extent]


def test_the_tables_name_only_stations_and_codes_that_exist(nlp):
    known = {name for site in nlp.rulebook.sites for name in (site.id, site.code, site.code[:3])}
    listed = {
        name for row in nlp.rulebook.extents for name in (*row.regional, *row.same_side, *row.unknown, *row.distant)
    }
    assert listed <= known


@pytest.mark.parametrize(("cancer", "code"), [("Lung adenocarcinoma", "C77.1"), ("Thyroid carcinoma", "C77.0")])
def test_a_numbered_level_is_that_of_the_primarys_surgeon(nlp, cancer, code):
    assert nlp(f"{cancer} with metastases in level 6 lymph nodes.")._.tumour.metastases[0].code == code


def test_distant_nodes_are_counted_apart(nlp):
    nodes = nlp(
        "FINAL DIAGNOSIS:\nA. Sigmoid colon, resection: Adenocarcinoma. Metastases in 1 of 12 pericolic lymph nodes.\n"
        "B. Para-aortic lymph nodes, excision:\nMetastatic carcinoma in 2 of 3.\n"
        "C. Inguinal lymph nodes, excision:\nNegative for carcinoma (0/2)."
    )._.tumour.nodes
    assert (nodes.positive, nodes.examined, nodes.distant_positive, nodes.distant_examined) == (3, 17, 2, 5)
