import pytest


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Lung, right upper lobe: adenocarcinoma.", "pathology"),
        ("Thyroid FNA. Colloid nodule.", "pathology"),
        ("MRI KNEE\nA torn meniscus.", "imaging"),
        ("Ultrasound of the neck. The patient had a lump. No nodes.", "imaging"),
        ("She presented with a lump, and a biopsy showed carcinoma.", "note"),
    ],
)
def test_report_kind(nlp, text, kind):
    assert nlp(text)._.tumour.report_kind == kind
