import pytest

from engine.pipeline.document.state import state_of


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("Breast: invasive carcinoma, 3.5 cm. pT1c.", ["the size is 35 mm, but pT1c means at most 20 mm"]),
        ("Breast: invasive carcinoma, 0.8 cm. pT2.", ["the size is 8 mm, but pT2 means over 20 mm"]),
        ("Breast: invasive carcinoma, 2.1 cm. pT1c.", []),
        ("Breast: invasive carcinoma, 0.8 cm. pT4b.", []),
        ("Breast: residual invasive carcinoma, 3.5 cm. ypT1a.", []),
        ("Lung: adenocarcinoma, 1.5 cm, invading the pleura. pT2a.", []),
        ("Colon: adenocarcinoma, 9 cm. pT1.", []),
        ("Retroperitoneum: liposarcoma.\nTumor size: 45 cm", ["a size of 450 mm is implausible"]),
        ("Colon: adenocarcinoma. Metastases in 2 of 9 nodes. pN0.", ["2 nodes are positive, but the stage is pN0"]),
        ("Colon: adenocarcinoma. Lymph nodes: pN1a (0/9).", ["no node is positive, but the stage is pN1a"]),
        ("Colon: adenocarcinoma. Lymph nodes: pN1c (0/9).", []),
        ("Breast: carcinoma, cN0. Metastases in 1 of 3 nodes.", []),
    ],
)
def test_contradictions_are_flagged(nlp, text, reasons):
    doc = nlp(f"FINAL DIAGNOSIS:\n{text}", disable=["tumour_review", "tumour_record"])
    assert list(doc._.tumour_review_reasons) == reasons
    assert state_of(doc).record.needs_review == bool(reasons)
    assert [each.reason for each in state_of(doc).record.review_evidence] == reasons


def test_a_tumour_that_has_shrunk_does_not_contradict_its_t(nlp):
    text = "MRI breast\nHistory: Left breast cancer, cT2.\nFindings: The left breast mass is 12 mm, previously 35 mm."
    tumour = nlp(text)._.tumour
    assert (tumour.primary_size.mm, tumour.tnm.t) == (12, "cT2")
    assert not any("cT2" in reason for reason in tumour.review_reasons)
