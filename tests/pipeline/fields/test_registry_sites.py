import pytest


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("DIAGNOSIS: Skin, midline upper back, excision: melanoma.", "midline"),
        ("DIAGNOSIS: Skin of forehead (midline), excision: Merkel cell carcinoma.", "midline"),
        ("DIAGNOSIS: Skin, back, left of midline, excision: melanoma.", None),
        ("MRI BRAIN\nIMPRESSION: Frontal lobe glioblastoma with midline shift.", None),
        ("MRI BRAIN\nIMPRESSION: Frontal lobe glioblastoma crossing the midline.", None),
    ],
)
def test_a_tumour_in_the_midline(nlp, text, side):
    assert nlp(text)._.tumour.primary_site.registry_laterality == side


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("DIAGNOSIS: Brain, right temporal, resection: dysembryoplastic neuroepithelial tumour.", "C71.2"),
        ("HISTORY: Temporal lobe mass.\nDIAGNOSIS: Brain, biopsy: dysembryoplastic neuroepithelial tumour.", "C71.2"),
        ("DIAGNOSIS: Brain, biopsy: dysembryoplastic neuroepithelial tumour.", "C71.9"),
        ("DIAGNOSIS: Brain, right temporal, resection: meningioma.", "C70.0"),
    ],
)
def test_a_benign_tumour_has_its_subsite(nlp, text, code):
    assert nlp(text)._.tumour.non_malignant_tumour.site.code == code
