import pytest


@pytest.mark.parametrize(
    ("text", "code", "side"),
    [
        ("Lung, lobectomy: adenocarcinoma. Tumor site: left upper lobe.", "C34.1", "left"),
        ("RLL squamous cell carcinoma.", "C34.3", "right"),
        ("Radical nephrectomy, left: clear cell carcinoma.", "C64.9", "left"),
        ("Right frontal lobe mass: glioblastoma.", "C71.1", "right"),
        ("Known HCC.", "C22.0", None),
        ("Adenocarcinoma of the right colon.", "C18.2", None),
        ("Cervical squamous cell carcinoma, FIGO IB.", "C53.9", None),
        ("Carcinoma of the distal oesophagus.", "C15.5", None),
        ("Melanoma of the left thigh.", "C44.7", "left"),
        ("Liposarcoma of the right thigh.", "C49.2", "right"),
        ("Invasive ductal carcinoma of the left breast at 2 o'clock.", "C50.4", "left"),
        ("Invasive ductal carcinoma of the right breast at 2 o'clock.", "C50.2", "right"),
        ("L breast IDC, 22 mm.", "C50.9", "left"),
        ("Ovaries, right and left: high-grade serous carcinoma.", "C56.9", "bilateral"),
        ("Lung cancer with a metastasis in the left adrenal.", "C34.9", None),
        ("Liver biopsy: metastatic adenocarcinoma.", "C80.9", None),
    ],
)
def test_site_and_side(nlp, text, code, side):
    site = nlp(text)._.tumour.primary_site
    assert (site.code, site.laterality) == (code, side)


def test_a_second_primary_is_kept_apart(nlp):
    text = "Bladder, cystectomy: urothelial carcinoma of the bladder, 3 cm. Incidental prostatic adenocarcinoma."
    tumour = nlp(text)._.tumour
    assert (tumour.primary_site.code, [site.code for site in tumour.other_primaries]) == ("C67.9", ["C61.9"])
    assert tumour.metastases == ()


def test_rival_sizes_are_flagged_with_both_values(nlp):
    tumour = nlp("She has breast cancer. The mass measures 25 mm. The mass measures 45 mm.")._.tumour
    assert tumour.needs_review
    assert any("25 mm" in reason and "45 mm" in reason for reason in tumour.review_reasons)
