"""`engine extract --corrections`."""

import csv
import json
from pathlib import Path

import pytest

from engine.batch.reports import Report
from engine.cli import main
from engine.learning.labels import Label
from engine.learning.scoring import checks_of
from engine.record import Tumour
from engine.review.corrections import CHANGED, CorrectedExtractor, Decision
from engine.review.entries import digest

LUNG = (
    "DIAGNOSIS:\nLung, right upper lobe: poorly differentiated adenocarcinoma, 3.2 x 2.0 cm.\n"
    "Metastatic carcinoma in 6 of 9 hilar nodes. The femur was not sampled.\nStage: pT2a pN0"
)
BREAST = "SURGICAL PATHOLOGY\nDIAGNOSIS:\nLeft breast, mastectomy: invasive ductal carcinoma, {} mm. pT2"


def corrected(nlp, text, **label):
    extractor = CorrectedExtractor(nlp, {"a": Decision(digest([text]), Label(**label))})
    return Tumour.from_dict(extractor([Report("a", text)])[0])


def write(name, *rows):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))


def read(name):
    return list(map(json.loads, Path(name).read_text().splitlines()))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_what_a_label_leaves_out_or_repeats_stays_as_it_was(nlp):
    engines = nlp(LUNG)._.tumour
    label = {"size_mm": 32, "metastases": [{"site": "lymph_node"}], "abstract": {"histology": "8140", "t": 2}}
    tumour = corrected(nlp, LUNG, primary_site="C34", **label)
    assert (engines.needs_review, tumour.needs_review, tumour.reviewed) == (True, False, True)
    for field in ("finding", "primary_site", "primary_size", "metastases", "histology", "grade", "tnm", "nodes"):
        assert getattr(tumour, field) == getattr(engines, field), field


def test_every_value_of_a_label_reaches_the_record_and_is_scored(nlp):
    label = {
        "primary_site": "C34.3",
        "laterality": "left",
        "finding": "history",
        "size_mm": 1,
        "size_comparator": "<",
        "metastases": [
            {"site": "bone", "code": "C40.2", "name": "femur", "quote": "femur"},
            {"site": "lymph_node", "code": "C77.1", "name": "mediastinal lymph node"},
        ],
        "optional_metastases": ["liver"],
        "lesions": [{"site": "C22", "size_mm": 9, "prior_mm": 5, "nature": "benign"}],
        "reportable": False,
        "abstract": {
            **{"histology": "8070/3", "grade": None, "n": "pN2", "nodes_positive": 2, "stage_group": "IVA"},
            **{"t": "2", "nodes_examined": 9},
            **{"biomarkers": {"ALK": "positive"}, "margins": "negative", "closest_margin_mm": 2},
        },
    }
    tumour = corrected(nlp, LUNG, **label)
    checks = list(checks_of(tumour, Label(**label)))
    assert [check for check in checks if not check.right] == []
    assert {"histology", "n", "nodes_positive", "biomarkers", "margins", "reportable"} < {c.field for c in checks}
    assert [(each.name, each.status, each.extent) for each in tumour.metastases] == [
        ("femur", "present", "distant"),
        ("mediastinal lymph node", "present", "regional"),
        ("liver", "possible", "distant"),
    ]
    assert (tumour.primary_size.comparator, tumour.primary_size.evidence) == ("<", ())
    assert (tumour.tnm.t, tumour.nodes.examined, tumour.histology.name) == ("pT2a", 9, "squamous cell carcinoma")
    assert tumour.metastases[0].evidence[0].start == LUNG.index("femur")
    wrong = {check.field for check in checks_of(nlp(LUNG)._.tumour, Label(**label)) if not check.right}
    assert {"histology", "grade", "n", "nodes_positive", "biomarkers", "margins", "reportable"} < wrong


def test_no_tumour_leaves_nothing_of_the_cancer(nlp):
    tumour = corrected(nlp, LUNG, primary_site=None)
    assert (tumour.finding, tumour.reportable, tumour.metastases) == ("none", False, ())
    assert {tumour.primary_size, tumour.histology, tumour.grade, tumour.tnm, tumour.nodes} == {None}


def test_a_missed_cancer_gets_the_extent_of_its_spread(nlp):
    tumour = corrected(nlp, "Normal study.", primary_site="C61", metastases=[{"site": "bone"}])
    assert (tumour.finding, tumour.primary_site.code, tumour.reportable) == ("malignant", "C61.9", True)
    assert [(each.code, each.extent) for each in tumour.metastases] == [("C41.9", "distant")]


def test_a_correction_whose_report_is_missing_or_changed_is_named(capsys):
    label = {"primary_site": "C34.1", "size_mm": 50}
    write("in.jsonl", *({"id": name, "text": LUNG} for name in ("same", "changed", *range(100))))
    texts = {"same": LUNG, "changed": "Earlier.", "gone": LUNG}
    write("labels.jsonl", *({"id": name, "text": text, "label": label} for name, text in texts.items()))
    assert main(["extract", "in.jsonl", "--corrections", "labels.jsonl", "-o", "out.csv", "--workers", "2"]) == 1
    with Path("out.csv").open() as file:
        same, changed, other, *_ = csv.DictReader(file)
    found = [(row["primary_size_mm"], row["reviewed"]) for row in (same, changed, other)]
    assert found == [("50.0", "True"), ("32.0", "False"), ("32.0", "False")]
    assert CHANGED in changed["review_reasons"]
    assert capsys.readouterr().err.splitlines()[-2:] == [
        "The correction of changed was not used: its report has changed.",
        "The correction of gone was not used: its report is not in the input.",
    ]


@pytest.mark.parametrize(
    ("keys", "indent", "mm"), [({"reviewed": True}, 2, 50), ({}, None, 50), ({"split": "train"}, None, 32)]
)
def test_the_pages_labels_given_as_input_are_used_and_a_corpus_is_only_read(keys, indent, mm, capsys):
    label = {"primary_site": "C34.1", "size_mm": 50}
    row = {"format_version": 1, "id": "a", "text": LUNG, "label": label} | keys
    Path("labels.jsonl").write_text(json.dumps(row, indent=indent))
    assert main(["extract", "labels.jsonl", "-o", "out.jsonl", "--workers", "1"]) == 0
    assert read("out.jsonl")[0]["primary_size"]["mm"] == mm
    assert main(["export", "labels.jsonl", "-o", "out.xml"]) == 2
    assert "--corrections" in capsys.readouterr().err


def test_a_tumour_is_reviewed_once_its_reports_are_and_its_conflict_is_settled():
    Path("feed").mkdir()
    rows = [{"id": f"r{mm}", "patient_id": "1042", "text": BREAST.format(mm)} for mm in (22, 30)]
    write("feed/in.jsonl", *rows)
    write("feed/accepted.jsonl", *(row | {"label": {"primary_site": "C50"}} for row in rows))
    write("later.jsonl", rows[0] | {"label": {"primary_site": "C50", "settles": ["primary_size"]}})
    command = ["extract", "feed", "--by-patient", "--workers", "1", "--corrections", "feed/accepted.jsonl", "-o"]
    assert main([*command, "before.jsonl"]) == main([*command, "after.jsonl", "--corrections", "later.jsonl"]) == 0
    (before,), (after,) = read("before.jsonl"), read("after.jsonl")
    assert (before["primary_size"]["mm"], before["reviewed"], before["needs_review"]) == (30, False, True)
    assert (after["primary_size"]["mm"], after["reviewed"], after["needs_review"]) == (22, True, False)
