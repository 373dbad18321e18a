import pytest

COLON = "FINAL DIAGNOSIS:\nSigmoid colon, resection: adenocarcinoma.\n"


@pytest.mark.parametrize(
    ("text", "vessels_and_nerves"),
    [
        ("No lymphovascular or perineural invasion is identified.", ["neg", "neg"]),
        ("Lymphovascular invasion is present, but perineural invasion is not.", ["pos", "neg"]),
        ("Lymphovascular and perineural invasion are present.", ["pos", "pos"]),
        ("Lymphatic invasion: (+)\nPerineural invasion: (-)", ["pos", "neg"]),
        ("Extent of invasion\nAngiolymphatic: not identified\nPerineural: present", ["neg", "pos"]),
        ("Tumor cells are seen in submucosal lymphatics.", ["pos", None]),
        ("No tumor is seen in lymphatic spaces.", ["neg", None]),
        ("Scan: mrT3 N1, EMVI positive.", [None, None]),
        ("LVI      [X] PRESENT  [ ] ABSENT\nPNI      [ ] PRESENT  [X] ABSENT", ["pos", "neg"]),
        ("A non-mucinous tumor, 36 mm, with lymphovascular invasion.", ["pos", None]),
        ("The tumor is not ulcerated, with perineural invasion.", [None, "pos"]),
        ("LVI+, PNI-", ["pos", "neg"]),
        ("LVI: no; PNI: yes", ["neg", "pos"]),
        ("LVI (-), PNI (+)", ["neg", "pos"]),
        ("Lymphovascular invasion: cannot be determined", [None, None]),
        ("Suspicious for lymphovascular invasion.", [None, None]),
        ("No necrosis, lymphovascular invasion or perineural invasion.", ["neg", "neg"]),
        ("No necrosis. Extensive lymphovascular invasion.", ["pos", None]),
        ("Negative for lymphovascular invasion; positive for perineural invasion.", ["neg", "pos"]),
        ("Small vessel invasion: absent\nLarge vessel (venous) invasion: present, extramural", ["pos", None]),
        ("Lymphovascular invasion present: No", ["neg", None]),
        ("Lymphovascular invasion is not definitely identified.", ["neg", None]),
        ("Neither vascular nor perineural invasion is seen.", ["neg", "neg"]),
        ("There is perineural invasion without lymphovascular invasion.", ["neg", "pos"]),
        ("Margins are negative and there is lymphovascular invasion.", ["pos", None]),
        ("Lymphovascular invasion:\nPerineural invasion: present", [None, "pos"]),
        ("Lymphovascular invasion\nNo lymph nodes submitted", [None, None]),
        ("pT3 pN0 L0 V1 Pn1 R0", ["pos", "pos"]),
    ],
)
def test_invasion_as_stated(nlp, text, vessels_and_nerves):
    tumour = nlp(COLON + text)._.tumour
    found = [each and each.value[:3] for each in (tumour.lymphovascular_invasion, tumour.perineural_invasion)]
    assert found == vessels_and_nerves


def test_vascular_invasion_on_a_scan_is_not_lymphovascular(nlp):
    text = "CT ABDOMEN\nTECHNIQUE: Axial images.\nIMPRESSION: Hepatocellular carcinoma with vascular invasion."
    assert nlp(text)._.tumour.lymphovascular_invasion is None


def test_a_result_after_and_is_the_next_things(nlp):
    tumour = nlp("Colon: adenocarcinoma with lymphovascular invasion and free margins.")._.tumour
    assert (tumour.lymphovascular_invasion.value, tumour.margins.value) == ("positive", "negative")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("CLINIC NOTE\nShe has thyroid cancer. Histology showed a 3 cm tumour with vascular invasion.", "positive"),
        ("CLINIC NOTE\nShe has pancreatic cancer on pathology. CT showed vascular invasion.", None),
        ("FINAL DIAGNOSIS:\nColon: adenocarcinoma.\nLYMPHOVASCULAR INVASION:   ( ) PRESENT   (X) ABSENT\n", "negative"),
        ("FINAL DIAGNOSIS:\nColon: adenocarcinoma, with the margin free and lymphatic invasion present.", "positive"),
    ],
)
def test_invasion_of_vessels_in_notes_and_forms(nlp, text, value):
    found = nlp(text)._.tumour.lymphovascular_invasion
    assert (found and found.value) == value
