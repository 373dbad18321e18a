import pytest

from engine.pipeline.document.state import state_of


def stages(nlp, text):
    doc = nlp(text)
    return " ".join(stage.category for stage in state_of(doc).of_kind("stage"))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ypT1c(m) N0(i+)(sn)", "ypT1c(m) N0(i+)(sn)"),
        ("pT2N1aM0", "pT2 N1a M0"),
        ("PT3B PN1MI PMX", "pT3b pN1mi pMX"),
        ("pTis (DCIS) pNO (sn)", "pTis(DCIS) pN0(sn)"),
        ("pTlbNxMx", "pT1b NX MX"),
        ("pTlbl NO", "pT1b1 N0"),
        ("T3NOMO", "T3 N0 M0"),
        ("cT2cN0M0", "cT2c N0 M0"),
        ("cT4b cN2 cM1a", "cT4b cN2 cM1a"),
        ("cT2cN1cM0", "cT2 cN1 cM0"),
        ("cT1cN0cM0", "cT1 cN0 cM0"),
        ("cT1ccN0cM0", "cT1c cN0 cM0"),
        ("cT3cN1", "cT3 cN1"),
        ("pT3pN0cM0", "pT3 pN0 cM0"),
        ("pT3N1cM0", "pT3 N1c M0"),
        ("mrT3b N1", "cT3b N1"),
        ("ymrT2 ymrN0", "ycT2 ycN0"),
        ("uT3uN1", "cT3 cN1"),
        ("pT3 pN1 pM1hep", "pT3 pN1 pM1"),
        ("pM1aPUL", "pM1a"),
        ("Tumour perforation (pT4): No\nStage: pT2", "pT2"),
        ("Serosal involvement (pT4a)    Not identified\nStage: pT3", "pT3"),
        ("Tumour perforation (pT4): Yes", "pT4"),
        ("This is pT3, and does not meet the criteria for pT4a.", "pT3"),
        ("It is staged as pT2 rather than pT3.", "pT2"),
        ("pT4 disease is not identified.", ""),
        ("Regional nodes (pN0): Negative", "pN0"),
        ("pT1: No invasion of the muscle", "pT1"),
        ("rpT2 N1", "rpT2 N1"),
        ("p T 3, p N 1, M x", "pT3 pN1 MX"),
        ("pT1 b pNx", "pT1b pNX"),
        ("pT1mic pN1(mi)", "pT1mi pN1mi"),
        ("pT(m)1c", "pT1c(m)"),
        ("mpT2 pN(sn)1a", "pT2(m) pN1a(sn)"),
        ("pTa", "pTa"),
        ("ypT0 ypN0", "ypT0 ypN0"),
        ("pT3, G2, pN1 (2/14), pM1b, L1 V0 Pn1 R0", "pT3 pN1 pM1b"),
        ("T2/N0/M0", "T2 N0 M0"),
        ("Primary Tumor (pT):\npT2a\nRegional Lymph Nodes (pN):\npN0", "pT2a pN0"),
        ("T category: T1b\nN category: N0", "T1b N0"),
        ("pT: 2a\npN: 1", "pT2a pN1"),
        ("Pathologic T stage: 3\nRegional lymph nodes (pN): 1a", "T3 pN1a"),
        ("pT-3, pN-1", "pT3 pN1"),
        ("Stage pT2. B. Left ureter: benign.", "pT2"),
        ("pT1: Tumor 2 cm or less\npT1c: Tumor over 1 cm", "pT1 pT1c"),
        ("[ ] pT1\n[x] pT2\n[ ] pT3", "pT2"),
        ("___ pN0: No metastasis\n_X_ pN1: Metastasis\n___ pN2: Several", "pN1"),
    ],
)
def test_categories_are_written_in_standard_form(nlp, text, found):
    assert stages(nlp, text) == found


@pytest.mark.parametrize(
    "text",
    [
        "The lesion is dark on T1 and bright on T2.",
        "T2-weighted images show a T2 hyperintense mass.",
        "Lytic metastases at T3, T4 and L1.",
        "Collapse of T4 from metastatic breast cancer.",
        "Free T4 and T3 are normal.",
        "PT 14, PTT 30. PT 2 days after surgery.",
        "CT 2 weeks ago. CTA of the chest.",
        "Seen at 3 pm 1 day ago; the mass is 2 cm 1 week later.",
        "Palsy of CN3. Occlusion of the M1 segment.",
        "A tan ovoid nodule, no more than 1 cm.",
        "Blocks: T1-T4 tumor, N1 normal.",
        "Regional lymph nodes: No tumor.",
        "Regional lymph nodes: NO TUMOR SEEN",
        "N1 lymph nodes: 0/4. N2 lymph nodes: 0/3.",
        "Thickness (required for pT1 and pT2 tumors): 4 mm",
        "pNX: Cannot be assessed\npN0: No metastasis\npN1: One node\npN2: Several nodes",
        "pT1 = up to 2 cm; pT2 = 2 to 5 cm; pT3 = over 5 cm",
    ],
)
def test_look_alikes_and_legends_are_not_stages(nlp, text):
    assert stages(nlp, text) == ""
