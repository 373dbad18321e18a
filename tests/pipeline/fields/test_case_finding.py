from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("Left breast, core. Invasive carcinoma is present in two cores.", "malignant"),
        ("Lung, FNA: suspicious for adenocarcinoma.", "malignant"),
        ("A man with myeloma had a cough. Lung biopsy revealed organizing pneumonia.", "malignant"),
        ("It was first treated as an abscess, but histology showed a sarcoma of the thigh.", "malignant"),
        ("CT chest\nHistory: Kidney cancer.\nImpression: Pneumonia.", "malignant"),
        ("She has a history of colon cancer. Today she has a sprained wrist.", "history"),
        ("PAST MEDICAL HISTORY: Gout, prostate cancer.\nPLAN: Allopurinol.", "history"),
        ("CT abdomen. Impression: renal lesion, possibly a carcinoma. Diverticulosis.", "suspected"),
        ("Bile duct brushing: atypical cells; carcinoma cannot be excluded.", "suspected"),
        ("Clinical history: Gastric cancer.\nFinal diagnosis: Stomach, biopsy: chronic gastritis.", "none"),
        ("Skin, punch. ?Melanoma. Diagnosis: blue naevus.", "none"),
        ("Lymphoma was suspected. The node was excised, and histology showed sarcoidosis.", "none"),
        ("Diagnosis: Lipoma.\nComment: Liposarcomas usually contain atypical cells.", "none"),
        ("Findings: Sellar cyst.\nDifferential diagnosis: Germinoma, abscess\nDiagnosis: Arachnoid cyst", "none"),
        ("MRI shows a Rathke cleft cyst (RCC). The RCC is unchanged.", "none"),
        ("His friend has lung cancer.", "none"),
        ("Admitted with malignant hypertension.", "none"),
    ],
)
def test_finding(nlp, text, finding):
    tumour = nlp(text)._.tumour
    assert tumour.finding == finding
    assert (tumour.primary_site is not None) == (finding in ("malignant", "history"))


def wordings():
    lines = (Path(__file__).parent / "findings.txt").read_text(encoding="utf-8").splitlines()
    return [line.split(" | ") for line in lines if line and not line.startswith("#")]


@pytest.mark.parametrize(("answer", "text"), wordings())
def test_wording(nlp, answer, text):
    tumour = nlp(text.replace("~", "\n"))._.tumour
    findings, has_spread, groups = answer.partition(":")
    assert tumour.finding in findings.split(" or ")
    if has_spread:
        assert {each.group for each in tumour.metastases if each.status == "present"} == set(groups.split())
    if findings == "none":
        assert not tumour.needs_review


def test_an_investigation_ends_the_past_history(nlp):
    tumour = nlp(
        "Clinic note\nPMH: Bladder cancer 2012.\nHistology: adenocarcinoma.\nCT: 41 mm sigmoid tumour."
    )._.tumour
    assert (tumour.primary_site.code, tumour.primary_size.mm) == ("C18.7", 41)


def test_text_too_damaged_to_read_never_passes_as_no_cancer(nlp):
    damaged = nlp("Se~ent of col~n, res~ction: ad~n~c~rc~n~ma, 4 cm di~eter.")._.tumour
    clean = nlp("Site | Result\nColon | Hyperplastic polyp, ~4 mm\nRectum | Normal mucosa, ~2 mm")._.tumour
    assert damaged.review_reasons.count("the text is damaged, as by poor OCR") == 1
    assert (clean.finding, clean.needs_review) == ("none", False)
