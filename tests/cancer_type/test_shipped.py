import pickle
import subprocess
import sys
from dataclasses import replace

import pytest
from spacy.tokens import Doc

from engine.batch.reports import Report
from engine.cancer_type import Classifier
from engine.cancer_type.notes import kind_of, note_of
from engine.cancer_type.predictions import for_note
from engine.cancer_type.scopes import studies
from engine.errors import EngineError
from engine.storage.vocabulary import shipped_words

TYPED = {
    "ACC": "Left adrenal gland, adrenalectomy: adrenal cortical carcinoma, 11 cm.",
    "BLCA": "Urinary bladder, cystectomy: high grade urothelial carcinoma invading the muscularis propria.",
    "BRCA": "Left breast, lumpectomy: invasive lobular carcinoma, 1.8 cm.",
    "CESC": "Uterine cervix, cone biopsy: invasive squamous cell carcinoma.",
    "CHOL": "Liver, left hepatectomy: intrahepatic cholangiocarcinoma, 6 cm.",
    "COAD": "Ascending colon, right hemicolectomy: invasive adenocarcinoma.",
    "DLBC": "Cervical lymph node, excision: diffuse large B-cell lymphoma.",
    "ESCA": "Mid oesophagus, biopsy: invasive squamous cell carcinoma.",
    "GBM": "Brain, left temporal lobe, resection: glioblastoma, WHO grade 4.",
    "HNSC": "Lateral tongue, partial glossectomy: invasive squamous cell carcinoma.",
    "KICH": "Right kidney, nephrectomy: chromophobe renal cell carcinoma.",
    "KIRC": "Right kidney, nephrectomy: clear cell renal cell carcinoma.",
    "KIRP": "Right kidney, nephrectomy: papillary renal cell carcinoma.",
    "LGG": "Brain, right frontal lobe, resection: oligodendroglioma, WHO grade 2.",
    "LIHC": "Liver, segment 6, resection: hepatocellular carcinoma.",
    "LUAD": "Lung, right upper lobe, lobectomy: invasive adenocarcinoma.",
    "LUSC": "Lung, left lower lobe, lobectomy: squamous cell carcinoma.",
    "MESO": "Right pleura, biopsy: epithelioid malignant mesothelioma.",
    "OV": "Left ovary, oophorectomy: high grade serous carcinoma.",
    "PAAD": "Head of pancreas, Whipple resection: ductal adenocarcinoma.",
    "PCPG": "Right adrenal gland, adrenalectomy: phaeochromocytoma, 4 cm.",
    "PRAD": "Prostate, radical prostatectomy: acinar adenocarcinoma, Gleason 3+4=7.",
    "READ": "Rectum, low anterior resection: invasive adenocarcinoma.",
    "SARC": "Retroperitoneum, resection: dedifferentiated liposarcoma, 18 cm.",
    "SKCM": "Skin of the back, excision: nodular malignant melanoma.",
    "STAD": "Stomach, antrum, gastrectomy: adenocarcinoma, intestinal type.",
    "TGCT": "Left testis, orchiectomy: seminoma, 3 cm.",
    "THCA": "Thyroid, total thyroidectomy: papillary carcinoma, 1.4 cm.",
    "THYM": "Thymus, thymectomy: thymoma, type B2.",
    "UCEC": "Uterus, hysterectomy: endometrioid adenocarcinoma of the endometrium.",
    "UCS": "Uterus, hysterectomy: carcinosarcoma of the endometrium.",
    "UVM": "Left eye, enucleation: choroidal melanoma, spindle cell type.",
}
BENIGN = "Left breast, core biopsy: fibroadenoma. Negative for carcinoma."
SMALL_CELL = "Lung, right upper lobe, biopsy: small cell carcinoma."
KIDNEY = "Right kidney, biopsy: renal cell carcinoma."


@pytest.mark.parametrize(("code", "text"), TYPED.items())
def test_each_study_is_recognised(shipped, code, text):
    found = shipped(text)
    assert (found.cancer_type, found.name, found.status) == (code, studies()[code].name, "typed")
    assert found.probability == max(found.probabilities.values())
    assert sum(found.probabilities.values()) == pytest.approx(1, abs=0.002)


def test_the_model_was_built_from_the_present_table(shipped):
    assert {each.label: each.scope for each in shipped.model.types} == studies()
    assert set(TYPED) == set(studies())


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("He has prostate cancer, and is seen for follow-up.", "PRAD"),
        ("Liver, biopsy: metastatic adenocarcinoma, consistent with origin in the sigmoid colon.", "COAD"),
        ("Axillary lymph node, excision: metastatic melanoma.", "SKCM"),
        ("Mother had breast cancer. Rectum, biopsy: invasive adenocarcinoma.", "READ"),
    ],
)
def test_the_type_is_that_of_the_patients_primary(shipped, text, code):
    assert shipped(text).cancer_type == code


@pytest.mark.parametrize(
    ("text", "status", "reason"),
    [
        (BENIGN, "none", None),
        ("", "none", None),
        ("Her mother had ovarian cancer. She is well.", "none", None),
        ("CT chest: a right upper lobe nodule, possibly a carcinoma.", "unsure", "suspected"),
        (SMALL_CELL, "unsure", "other_cancer"),
        ("Skin of the nose, excision: basal cell carcinoma.", "unsure", "other_cancer"),
        ("She has a skin cancer on the nose.", "unsure", "other_cancer"),
        ("Gallbladder, cholecystectomy: invasive adenocarcinoma.", "unsure", "other_cancer"),
        ("Stomach, wedge resection: gastrointestinal stromal tumour, 6 cm.", "unsure", "other_cancer"),
        ("Cervical lymph node, excision: classical Hodgkin lymphoma.", "unsure", "other_cancer"),
        ("Liver, biopsy: metastatic adenocarcinoma of unknown primary.", "unsure", "unknown_origin"),
    ],
)
def test_no_type_is_given_and_the_answer_says_why(shipped, text, status, reason):
    found = shipped(text)
    assert (found.cancer_type, found.probability, found.status, found.reason) == (None, None, status, reason)


def test_the_threshold_decides_a_close_call(shipped, nlp):
    strict, lax = (Classifier(shipped.model, nlp, threshold)(KIDNEY) for threshold in (0.9, 0))
    assert (strict.cancer_type, strict.reason, lax.cancer_type) == (None, "ambiguous", strict.likeliest)
    assert set(list(strict.probabilities)[:3]) == {"KIRC", "KIRP", "KICH"}
    with pytest.raises(EngineError, match="probability"):
        Classifier(shipped.model, nlp, 50)


@pytest.mark.parametrize(
    ("notes", "code", "reason"),
    [
        ([BENIGN, TYPED["LUAD"], BENIGN], "LUAD", None),
        ([KIDNEY, KIDNEY, TYPED["KICH"]], "KICH", None),
        ([TYPED["BRCA"]] * 3 + [TYPED["OV"]], "BRCA", None),
        ([TYPED["BRCA"], TYPED["COAD"]], None, "notes_disagree"),
        ([SMALL_CELL, SMALL_CELL, TYPED["LUAD"]], None, "notes_disagree"),
        ([SMALL_CELL, BENIGN], None, "other_cancer"),
        ([BENIGN], None, None),
        ([], None, None),
    ],
)
def test_a_patients_notes_vote(shipped, notes, code, reason):
    found = shipped.patient(notes)
    assert (found.cancer_type, found.reason) == (code, reason)
    assert shipped.patient(notes[::-1]).cancer_type == code


def test_a_doubtful_answer_is_flagged(shipped, nlp):
    benign, lung = note_of(nlp(BENIGN)), note_of(nlp(TYPED["LUAD"]))
    notes = [replace(benign, flagged=False), replace(benign, flagged=True), lung, replace(lung, site_confidence=0.5)]
    assert [for_note(shipped.model, note).needs_review for note in notes] == [False, True, False, True]
    outvoted = shipped.patient([TYPED["BRCA"]] * 3 + [TYPED["OV"]])
    assert (outvoted.needs_review, shipped.patient([TYPED["BRCA"], BENIGN]).needs_review) == (True, False)


def test_a_doc_gives_the_answer_of_its_text(shipped, nlp):
    text = TYPED["LUAD"]
    restored = Doc(nlp.vocab).from_bytes(nlp(text).to_bytes())
    assert shipped(text) == shipped(nlp(text)) == shipped(restored) == shipped(nlp.make_doc(text))
    assert shipped(text) == shipped(text.upper()) == shipped.patient(text)
    with pytest.raises(EngineError, match="not list"):
        shipped([text])


def test_stamps_and_letterheads_are_not_words(nlp):
    stamped = (
        "UUID: 4F0A-11BC ARCH-ZZ-0000 Redacted IIIIIIII llillil\n\nUniversity Hospital, Fax 555 0100\n\n"
        f"{TYPED['LUAD']}\n\nHIPAA Discrepancy: kidney. Reviewer initials\n\npancy ipaa"
    )
    plain, note = note_of(nlp(TYPED["LUAD"])), note_of(nlp(stamped))
    assert (note.words, note.sites) == (plain.words, plain.sites)


def test_the_shipped_vocabulary_has_only_plain_words(shipped):
    assert {kind_of(word) for word in shipped.model.scorer.terms.words} == {"word"}
    assert shipped_words().issuperset(shipped.model.scorer.terms.words)


def test_a_spawned_worker_gives_the_same_records(shipped):
    extractor, reports = shipped.processor(), [Report("a", TYPED["OV"])]
    assert pickle.loads(pickle.dumps(extractor))(reports) == extractor(reports)


def test_the_core_does_not_import_it_nor_it_the_extra():
    code = (
        "import sys, engine; engine.load(); assert 'engine.cancer_type' not in sys.modules;"
        "from engine.cancer_type import Classifier; Classifier.load(); assert 'gensim' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
