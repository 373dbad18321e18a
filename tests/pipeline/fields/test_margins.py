import pytest

COLON = "FINAL DIAGNOSIS:\nSigmoid colon, resection: adenocarcinoma.\n"
BREAST = "FINAL DIAGNOSIS:\nA. Left breast, lumpectomy: Invasive ductal carcinoma, 2 cm.\n"
NOTE = "ONCOLOGY CLINIC NOTE\nShe is seen in follow-up for cancer of the left breast. "


@pytest.mark.parametrize(
    ("text", "margins"),
    [
        ("Margins are free of tumor; the closest is the radial margin at 0.3 cm.", ("negative", 3.0)),
        ("Tumor is 2 mm from the radial margin.", ("negative", 2.0)),
        ("No tumor is seen at the resection margins.", ("negative", None)),
        ("Tumor does not extend to the margins.", ("negative", None)),
        ("The margins are not involved.", ("negative", None)),
        ("Carcinoma extends to within 1 mm of the deep margin.", ("negative", 1.0)),
        ("Carcinoma extends to the deep margin. The other margins are negative.", ("positive", None)),
        ("Proximal and distal margins negative; radial margin positive.", ("positive", None)),
        ("Proximal margin negative, distal margin involved by carcinoma.", ("positive", None)),
        ("Negative proximal margin and positive distal margin.", ("positive", None)),
        ("Margins: cannot be assessed", None),
        (
            "High-grade dysplasia is present at the distal margin. Margins are negative for invasive carcinoma.",
            ("negative", None),
        ),
        ("Margins: proximal (-) 42 mm, radial (-) 3 mm", ("negative", 3.0)),
        ("Margins: proximal (-), radial (+)", ("positive", None)),
        ("Margins: ( ) involved (X) free", ("negative", None)),
        ("Tumor is present at the 3 o'clock margin. The deep margin is free.", ("positive", None)),
        ("GROSS: A colon.\nMargin status: Not involved", ("negative", None)),
        ("GROSS: A colon. The margins look free.", None),
        ("Margins: proximal and distal margins clear\nNodes: 0/3", ("negative", None)),
        ("Margins involved: No", ("negative", None)),
        ("Margins clear: No", ("positive", None)),
        ("Margin status: R1", ("positive", None)),
        ("Excision is incomplete.", ("positive", None)),
        ("The lesion is not completely excised.", ("positive", None)),
        ("Margins:\n  Proximal: negative\n  Distal: negative\n  Radial: positive", ("positive", None)),
        ("Margins:\n  Proximal: uninvolved, 50 mm\n  Radial: uninvolved, 4 mm", ("negative", 4.0)),
        ("Margins: Negative (proximal 5 cm, distal 2 cm, radial 0.4 cm)", ("negative", 4.0)),
        (
            "Carcinoma is present at the superior margin.\nB. Additional superior margin: negative for carcinoma.",
            ("negative", None),
        ),
        ("B. Distal margin, excision: Invasive adenocarcinoma.", ("positive", None)),
        ("Tumor with pushing margins, positive for CDX2.", None),
        ("Margins negative, 2 of 12 nodes positive.", ("negative", None)),
        ("Three lymph nodes are positive and margins are clear.", ("negative", None)),
        ("No lymphovascular invasion, margins positive.", ("positive", None)),
        ("There is no tumor on ink.", ("negative", None)),
        ("Margins close (<1 mm) but clear.", ("negative", 1.0)),
    ],
)
def test_the_final_margins(nlp, text, margins):
    found = nlp(COLON + text)._.tumour.margins
    assert (found and (found.value, found.closest_mm)) == margins


def test_a_scan_has_no_margins(nlp):
    text = "MRI PELVIS\nTECHNIQUE: T2 images.\nIMPRESSION: Rectal carcinoma. The resection margin is involved."
    assert nlp(text)._.tumour.margins is None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (BREAST + "Margins uninvolved by invasive carcinoma Lymph-Vascular Invasion: Not identified", "negative"),
        (BREAST + "Tumor clusters are identified in close proximity to the medial margin.", None),
        (BREAST + "A lymph node is present at the medial margin. Margins are negative.", "negative"),
        (BREAST + "Ink is found on one side of the specimen.", None),
        (
            BREAST + "SURGICAL MARGINS INVOLVED BY INVASIVE COMPONENT: No\nSURGICAL MARGINS INVOLVED BY IN SITU"
            " COMPONENT: Yes",
            "negative",
        ),
        (
            BREAST + "Invasive carcinoma extends to the lateral margin.\nB. Left breast, mastectomy: No "
            "residual carcinoma. Margins are free of tumor.",
            "negative",
        ),
        (
            BREAST + "Invasive carcinoma is present at the inked margin.\nB. Left breast, re-excision: Residual"
            " carcinoma, 2 mm. Margins are negative.",
            "negative",
        ),
        (
            BREAST + "Although the tumor extends to an inked edge, the final surgical margins, represented "
            "separately, are negative for malignancy.",
            "negative",
        ),
        (
            BREAST + "Deep margin positive (superseded by part B).\nB. Deep margin, excision: Negative for carcinoma.",
            "negative",
        ),
        (
            BREAST + "Carcinoma is present at the deep margin.\nB. Deep margin, excision: Negative for carcinoma.",
            "negative",
        ),
        (
            BREAST + "Carcinoma is present at the deep margin.\nB. Medial margin, excision: Negative for carcinoma.",
            "positive",
        ),
        (
            BREAST + "Carcinoma extends to the ink on the main specimen; however, this does not represent a "
            "true margin. The other margins are negative.",
            "negative",
        ),
        (
            BREAST + "The lesion focally involves the superior soft tissue margin and extends to within 0.1 cm"
            " of the left margin.",
            "positive",
        ),
        (
            BREAST + "Margins: invasive carcinoma is 1 mm from the superior margin; DCIS is at the medial margin.",
            "negative",
        ),
        (
            BREAST + "Margin Status for Invasive Carcinoma: All margins negative for invasive carcinoma\nMargin"
            " Status for DCIS: DCIS present at margin\nMargin(s) Involved by DCIS: Medial",
            "negative",
        ),
        (
            BREAST + "Margin Status for Invasive Carcinoma: Invasive carcinoma present at margin\nMargin(s) "
            "Involved by Invasive Carcinoma: Medial",
            "positive",
        ),
        (BREAST + "Margin(s) Involved by Invasive Carcinoma: Anterior", "positive"),
        (BREAST + "Cords of tumour lie at the deep edge. No nerve involvement is seen.", "positive"),
        (COLON + "B. Polyp: tubular adenoma, completely excised.", None),
        (COLON + "Circumferential margin: involved (tumour 0.5 mm from the margin)", "positive"),
        (COLON + "CRM clear (8 mm). Doughnuts: no tumour.", "negative"),
        (COLON + "Both resection ends are unremarkable.", "negative"),
        (COLON + "Cut ends: free", "negative"),
        (COLON + "Resected ends are free of tumour.", "negative"),
        (COLON + "Complete resection (R0).", "negative"),
        (COLON + "Resection status: R0", "negative"),
        (COLON + "The tumour abuts the radial margin.", None),
        (COLON + "Tumour is seen at the cauterised edge.", "positive"),
        (COLON + "Margins of resection show no evidence of malignancy.", "negative"),
        (COLON + "None of the margins is involved.", "negative"),
        (COLON + "Neither margin shows carcinoma.", "negative"),
        (COLON + "The proximal margin shows invasive carcinoma.", "positive"),
        (COLON + "The distal margin contains tumor.", "positive"),
        (COLON + "Tumor does not involve the proximal, distal or radial margins.", "negative"),
        (COLON + "The margins are tumor-free.", "negative"),
        (COLON + "The margins are negative except for the radial margin, which is involved.", "positive"),
        (COLON + "Margin\tStatus\tDistance\nProximal\tNegative\t50 mm\nRadial\tPositive\t0 mm", "positive"),
        (COLON + "Re-excision is advised to obtain clear margins.", None),
        (NOTE + "Lumpectomy had positive margins, and re-excision achieved clear margins.", "negative"),
        (NOTE + "Margins were initially involved, then cleared at mastectomy.", "negative"),
        (NOTE + "The goal is resection with negative margins.", None),
        (NOTE + "We discussed the chance of a positive margin.", None),
        (NOTE + "WLE, margins -ve.", "negative"),
        (
            BREAST + "Carcinoma is present at the deep margin.\nB. Right breast, mastectomy: Benign. Margins are free.",
            "positive",
        ),
        (
            BREAST + "Carcinoma is present at the deep margin.\nB. Left breast, medial re-excision: Margins are free.",
            "positive",
        ),
    ],
)
def test_only_what_stands_after_the_last_excision_counts(nlp, text, value):
    found = nlp(text)._.tumour.margins
    assert (found and found.value) == value
