import pytest

COLON = "FINAL DIAGNOSIS:\nSigmoid colon, resection: adenocarcinoma.\n"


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
