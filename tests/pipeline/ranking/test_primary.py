import pytest


@pytest.mark.parametrize(
    ("text", "code", "side"),
    [
        ("Lung, lobectomy: adenocarcinoma. Tumor site: left upper lobe.", "C34.1", "left"),
        ("RLL squamous cell carcinoma.", "C34.3", "right"),
        ("Radical nephrectomy, left: clear cell carcinoma.", "C64.9", "left"),
        ("Right frontal lobe mass: glioblastoma.", "C71.1", "right"),
        ("Localization: R fronto-temporal. Diagnosis: Anaplastic astrocytoma.", "C71.8", "right"),
        ("Location: L frontal. Diagnosis: Oligoastrcytoma, grade II.", "C71.1", "left"),
        ("Operation on the (L) kidney: renal cell carcinoma.", "C64.9", "left"),
        ("A. Right oophorectomy: serous carcinoma.\nB. Left adnexa: serous carcinoma.", "C56.9", "bilateral"),
        ("1. Right tube and ovary: serous carcinoma.\n2. Left tube and ovary: serous carcinoma.", "C56.9", "bilateral"),
        ("TONGUE, LEFT BASE (BIOPSY): SQUAMOUS CELL CARCINOMA.", "C01.9", None),
        ("Adenocarcinoma at the colorectal junction.", "C19.9", None),
        ("Left fallopian tube and ovary: serous carcinoma of the ovary. Right ovary: cyst.", "C56.9", "left"),
        ("Floor of mouth: squamous cell carcinoma.\nPrimary tumor: Lip and oral cavity, pT2", "C04.9", None),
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
        ("Glioma that infiltrates both the grey and white matter.", "C71.9", None),
        ("Left-sided weakness. MRI shows a glioblastoma of the brain.", "C71.9", None),
        ("Left adrenal gland and kidney: adrenal cortical carcinoma.", "C74.0", "left"),
        ("Left parotid mass: adenoid cystic carcinoma (ACC). The ACC reaches the margin.", "C07.9", "left"),
        ("PMH: skin cancer.\nASSESSMENT: Pancreatic adenocarcinoma, starting gemcitabine.", "C25.9", None),
        ("Liver biopsy: metastatic adenocarcinoma.", "C80.9", None),
        ("Kidney (R), nephrectomy: Renal cell carcinoma.", "C64.9", "right"),
        ("Clinical: (L) renal mass.\nKidney, nephrectomy: Renal cell carcinoma.", "C64.9", "left"),
        ("(K) Fat: benign.\n(L) Kidney, nephrectomy: Renal cell carcinoma.", "C64.9", None),
        ("Kidney, nephrectomy: Renal cell carcinoma.\nLaterality: L", "C64.9", "left"),
        ("Diagnosis: Carcinoma ductale invasivum mammae sinistrae.", "C50.9", "left"),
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


@pytest.mark.parametrize(
    ("text", "others"),
    [
        ("History of breast cancer. Diagnosis: Lung, right upper lobe: adenocarcinoma, 2 cm.", [("C50.9", None)]),
        ("History of left breast cancer. Diagnosis: Lung, right upper lobe: carcinoid, 2 cm.", [("C50.9", "left")]),
        ("Left ovary: serous carcinoma of the ovary, 9 cm. Cervix: serous carcinoma of the cervix.", []),
        ("Diagnosis: Carcinoma of the rectum, a colorectal adenocarcinoma. Tumour site: rectum.", []),
        ("Ovarian carcinosarcoma, with a metastatic carcinosarcoma of the spleen.", []),
    ],
)
def test_other_primaries_rest_on_their_own_words(nlp, text, others):
    assert [(site.code, site.laterality) for site in nlp(text)._.tumour.other_primaries] == others
