import pytest


@pytest.mark.parametrize(
    ("text", "mm"),
    [
        ("Breslow thickness: 1.2 mm", 1.2),
        ("Breslow depth 0.8 mm, Clark level III, margins 4 mm.", 0.8),
        ("Maximum Tumor (Breslow) Thickness in Millimeters: 2.4", 2.4),
        ("Tumor thickness: at least 3.1 mm", 3.1),
        ("A 1.5 mm thick melanoma.", 1.5),
        ("Breslow 2,3 mm", 2.3),
        ("Breslow: not applicable. Margin 3 mm.", None),
        ("Invasive to a depth of 0.6 mm.", 0.6),
    ],
)
def test_a_melanomas_thickness(nlp, text, mm):
    found = nlp("Skin, back, excision: malignant melanoma.\n" + text)._.tumour.breslow
    assert (found and found.mm) == mm


def test_a_carcinomas_depth_is_not_breslows(nlp):
    assert nlp("Tongue: squamous cell carcinoma, depth of invasion 6 mm.")._.tumour.breslow is None
