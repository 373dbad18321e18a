import pytest

COLON = "FINAL DIAGNOSIS:\nA. Colon, resection: Invasive adenocarcinoma, 3 cm.\n"
NOTE = "ONCOLOGY CLINIC NOTE\nShe is seen in follow-up for cancer of the left breast. "
SCAN = "MRI PELVIS\nTECHNIQUE: T2 images.\nIMPRESSION: "

CYSTOPROSTATECTOMY = """FINAL DIAGNOSIS:
A. Urinary bladder, cystectomy: Invasive urothelial carcinoma, high grade, 4 cm.
The urothelial carcinoma invades the muscularis propria of the bladder.
Stage: pT2a N0
B. Prostate, prostatectomy: Prostatic adenocarcinoma, Gleason score 3+4=7, poorly differentiated.
Stage: pT3a N1
"""
BOTH_BREASTS = """FINAL DIAGNOSIS:
A. Left breast, mastectomy: Invasive lobular carcinoma, Nottingham grade 1, 4.5 cm, in the left breast. Stage pT2.
B. Right breast, excision: Invasive ductal carcinoma, Nottingham grade 3, 0.4 cm. Stage pT1a.
"""


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        ("Breast carcinoma, ypT1c(m) pN0(i+)(sn).", ("ypT1c(m)", "pN0(i+)(sn)", None)),
        ("Rectal cancer, cT3 cN1 cM0. Resection showed ypT2 ypN0.", ("ypT2", "ypN0", "cM0")),
        ("CLINICAL HISTORY: T3 N1 cancer.\nDIAGNOSIS: Rectum: adenocarcinoma, pT2 pN0.", ("pT2", "pN0", None)),
        ("Colon: adenocarcinoma, pT3 pNX. Final stage: pT3 pN1b.", ("pT3", "pN1b", None)),
        ("Colon: adenocarcinoma, pT4a.\nADDENDUM: On review the stage is pT3.", ("pT3", None, None)),
        ("Colon: two adenocarcinomas. The first is pT1. The second is pT3.", ("pT3", None, None)),
        ("Colon cancer, pT3 pN0. Her mother had a T4 N2 M1 gastric cancer.", ("pT3", "pN0", None)),
        ("Rectum: adenocarcinoma.\nModified Classification: y\npT Category: pT3\npN0", ("ypT3", "ypN0", None)),
        ("Rectum: adenocarcinoma.\nTNM Descriptors: m (multiple), r (recurrent)\npT2", ("rpT2", None, None)),
        ("Rectum: adenocarcinoma.\nTNM Descriptors: y (post-treatment)\nypT2", ("ypT2", None, None)),
        ("Rectum: adenocarcinoma.\nModified Classification: Not applicable\npT2", ("pT2", None, None)),
        ("Lung cancer, T2 N0. If the nodule proves malignant it would be T4 N0.", ("T2", "N0", None)),
    ],
)
def test_the_stage_that_stands(nlp, text, stage):
    tnm = nlp(text)._.tumour.tnm
    assert (tnm.t, tnm.n, tnm.m) == stage


def test_a_stage_is_never_inferred(nlp):
    assert nlp("Breast: invasive carcinoma, 3 cm. Metastases in 2 of 9 axillary nodes.")._.tumour.tnm is None


def test_a_second_primary_lends_nothing(nlp):
    tumour = nlp(CYSTOPROSTATECTOMY)._.tumour
    assert (tumour.primary_site.code[:3], tumour.histology.code, tumour.grade.value) == ("C67", "8120/3", "high")
    assert (tumour.tnm.t, tumour.tnm.n) == ("pT2a", "N0")


def test_the_other_breast_lends_nothing(nlp):
    tumour = nlp(BOTH_BREASTS)._.tumour
    by_side = {"left": ("8520/3", "1", "pT2"), "right": ("8500/3", "3", "pT1a"), "bilateral": ("8522/3", "3", "pT2")}
    assert (tumour.histology.code, tumour.grade.value, tumour.tnm.t) == by_side[tumour.primary_site.laterality]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (SCAN + "Prostate cancer with definite extraprostatic extension, T3a.", "3"),
        (SCAN + "Rectal carcinoma, radiologically T3b.", "3"),
        (SCAN + "Rectal tumour in keeping with T3c disease. Known carcinoma.", "3"),
        (SCAN + "Rectal carcinoma (T3).", "3"),
        (SCAN + "Rectal carcinoma. MRI stage T3 b, N1.", "3"),
        (SCAN + "Rectal carcinoma. T-stage: T4a", "4"),
        (SCAN + "Rectal carcinoma. T category: 3b", "3"),
        (SCAN + "Prostate cancer. The lesion is dark on T2.", None),
        (SCAN + "Prostate cancer with a metastasis at T3.", None),
        (SCAN + "Prostate cancer with metastases in T2, T4 and L1.", None),
        (SCAN + "Prostate cancer, organ confined (T2).", "2"),
        (NOTE + "It was T2 disease.", "2"),
        (NOTE + "This is a T1c tumor.", "1"),
        (NOTE + "Clinically T2, node negative.", "2"),
        (NOTE + "Stage IIB (T2, N1, M0).", "2"),
        (NOTE + "It is T1b, ER positive.", "1"),
        (NOTE + "Initially cT3 N1; after chemotherapy ypT1a ypN0.", "1"),
        (NOTE + "ypT0/is ypN0.", "0"),
        (NOTE + "Free T4 1.1, T3 normal.", None),
        (NOTE + "pT2(m) pN1a(sn).", "2"),
        (COLON + "pT Category\n  pT3", "3"),
        (COLON + "Primary tumour (pT) .... 3", "3"),
        (COLON + "pT: 3\npN: 1a", "3"),
        (COLON + "TNM 8: T3 N1 Mx", "3"),
        (COLON + "Tumour stage - T3", "3"),
        (COLON + "Local invasion: beyond muscularis propria (T3)", "3"),
        (COLON + "pT 3 pN 0", "3"),
        (COLON + "p T3 N0", "3"),
        (COLON + "pT3 (at least)", "3"),
        (COLON + "Dukes B (T3).", "3"),
    ],
)
def test_a_t_with_no_prefix_is_told_from_a_vertebra_and_a_sequence(nlp, text, number):
    tnm = nlp(text)._.tumour.tnm
    assert (tnm and tnm.t.partition("T")[2][0]) == number
