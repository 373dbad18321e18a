from engine.learning.labels import Label
from engine.learning.scoring import ABSTRACT_FIELDS, checks_of

REPORT = "Left breast, mastectomy: invasive carcinoma, pT2. ER positive, PR negative. Margins are clear."


def outcomes(nlp, abstract):
    checks = checks_of(nlp(REPORT)._.tumour, Label(primary_site="C50", abstract=abstract))
    return [(check.field, check.right) for check in checks if check.field in ABSTRACT_FIELDS]


def test_a_key_that_an_abstract_leaves_out_is_not_stated(nlp):
    assert outcomes(nlp, {"t": 2, "biomarkers": {"ER": "Positive"}, "procedure": "resection"}) == [
        ("procedure", True),
        ("t", True),
        ("margins", False),
        ("biomarkers", True),
        ("biomarkers", False),
    ]


def test_a_histology_alone_says_nothing_of_the_rest(nlp):
    assert [field for field, _ in outcomes(nlp, {"histology": "8500/3"})] == ["histology"]
