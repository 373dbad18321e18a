import pytest

BREAST = "DIAGNOSIS: Right breast, excision: invasive lobular carcinoma.\n"
KIDNEY = "DIAGNOSIS: Left kidney, nephrectomy: papillary renal cell carcinoma, 3.8 cm."


@pytest.mark.parametrize(
    ("line", "mm", "is_doubted"),
    [
        ("Tumor size: 22 x 18 x 12", 22, True),
        ("Tumor size: 16", 16, True),
        ("Greatest dimension: 16.\nMargin: 0.4 cm", 16, True),
        ("Tumor size: 3\nGrade: 2", 30, True),
        ("Tumor size: 16\nStage: pT1c", 16, False),
        ("Tumor size: 42", 42, False),
        ("Tumor size: 2.2 x 1.8 x 1.2", 22, False),
        ("Tumor size (mm): 16", 16, False),
        ("Tumor size: 16 mm", 16, False),
    ],
)
def test_a_size_that_suits_both_units_is_flagged(nlp, line, mm, is_doubted):
    tumour = nlp(BREAST + line)._.tumour
    assert tumour.primary_size.mm == mm
    assert any("has no unit" in reason for reason in tumour.review_reasons) == is_doubted


@pytest.mark.parametrize(
    ("history", "diagnosis", "treated"),
    [
        ("Breast cancer in 2009, treated with chemotherapy.", KIDNEY, False),
        ("History of lymphoma. Status post chemotherapy. Renal mass.", KIDNEY, False),
        ("Renal tumour. Received radiotherapy for prostate cancer.", KIDNEY, False),
        ("Rectal adenocarcinoma, ypT2 N0, in 2015.", KIDNEY, False),
        ("Right breast mass. History of left breast cancer, after chemotherapy.", BREAST + "Tumor size: 16 mm", False),
        ("Right breast cancer, treated with chemotherapy.", BREAST + "Tumor size: 16 mm", True),
        ("Status post neoadjuvant chemotherapy.", BREAST + "Tumor size: 16 mm", True),
        ("Colon cancer in 2001. Renal cell carcinoma, after immunotherapy.", KIDNEY, True),
        ("Carcinoma metastatic to the lung, after immunotherapy.", KIDNEY, True),
        ("Colon cancer in 2001.", KIDNEY + " Treatment effect is present.", True),
    ],
)
def test_only_this_cancers_treatment_comes_before_its_size(nlp, history, diagnosis, treated):
    assert nlp(f"CLINICAL HISTORY: {history}\n{diagnosis}")._.tumour.primary_size.after_treatment == treated
