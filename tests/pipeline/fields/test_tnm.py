import pytest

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
