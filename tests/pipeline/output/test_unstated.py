import pytest

CORE = "DIAGNOSIS: Right breast, core biopsy: tubular carcinoma.\n"
CT = "CT CHEST AND ABDOMEN\nHISTORY: Gastric cancer.\nIMPRESSION: "


@pytest.mark.parametrize(
    "text",
    [
        CORE + "ADDENDUM: With myoepithelial stains, this is reclassified as microglandular adenosis.",
        CORE + "ADDENDUM: The diagnosis is amended to fibroadenoma.",
        "Gastric biopsy was reported as adenocarcinoma. On review of the slides, the glands were reactive.",
    ],
)
def test_an_overturned_cancer_is_dropped_and_flagged(nlp, text):
    tumour = nlp(text)._.tumour
    assert tumour.primary_site is None
    assert any("overturn" in reason for reason in tumour.review_reasons)


@pytest.mark.parametrize(
    ("rest", "is_flagged"),
    [
        ("ADDENDUM: The second lesion is reclassified as a fibroadenoma.", True),
        ("ADDENDUM: The lesion is reclassified as invasive lobular carcinoma, beside adenosis.", False),
        ("The liver lesion proved to be a haemangioma.", False),
        ("On further review the axillary node is reactive.", False),
    ],
)
def test_a_revision_of_something_else_leaves_the_cancer(nlp, rest, is_flagged):
    tumour = nlp(CORE + rest)._.tumour
    assert tumour.finding == "malignant"
    assert any("overturn" in reason for reason in tumour.review_reasons) == is_flagged


@pytest.mark.parametrize(
    ("text", "words", "is_flagged"),
    [
        ("MRI HEAD\nIMPRESSION: A 3 cm tumour of the cerebellum.", "even if benign", True),
        ("MRI HEAD\nIMPRESSION: No tumour of the cerebellum.", "even if benign", False),
        ("ULTRASOUND\nIMPRESSION: A 3 cm tumour of the parotid.", "even if benign", False),
        ("CLINIC NOTE\nHe is tolerating CAPOX well.", "treatment for cancer", True),
        ("CLINIC NOTE\nShe completed adjuvant chemotherapy in the spring.", "treatment for cancer", True),
        ("CLINIC NOTE\nShe has never received chemotherapy.", "treatment for cancer", False),
        ("CLINIC NOTE\nHer sister is on chemotherapy.", "treatment for cancer", False),
        (CT + "Numerous hepatic lesions.", "may be spread", True),
        (CT + "Several new lung nodules.", "may be spread", True),
        (CT + "Numerous hepatic lesions, in keeping with cysts.", "may be spread", False),
        (CT + "No new lung nodules.", "may be spread", False),
        (CT + "Numerous hepatic lesions, consistent with metastases.", "may be spread", False),
    ],
)
def test_what_is_only_implied_is_flagged(nlp, text, words, is_flagged):
    places = [each.evidence for each in nlp(text)._.tumour.review_evidence if words in each.reason]
    assert any(places) == is_flagged
