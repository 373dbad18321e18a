import csv
import json
import sys

import pytest

import engine
from engine.cli import main

NOTES = [
    {"id": "a", "patient_id": "p1", "text": "Lung, right upper lobe, lobectomy: invasive adenocarcinoma."},
    {"id": "b", "patient_id": "p2", "text": "Gallbladder: chronic cholecystitis."},
    {"id": "c", "patient_id": "p1", "text": "Skin, excision: seborrhoeic keratosis."},
    {"id": "d", "patient_id": "p3", "text": "Lung, biopsy: small cell carcinoma."},
]


@pytest.fixture(autouse=True)
def loaded_once(nlp, monkeypatch):
    monkeypatch.setattr(engine, "load", lambda rules, model: nlp)


def run(*arguments):
    return main(["cancer-type", *map(str, arguments)])


def written(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def printed(capsys):
    return list(map(json.loads, capsys.readouterr().out.splitlines()))


@pytest.fixture
def notes(tmp_path):
    return written(tmp_path / "notes.jsonl", NOTES)


def test_predict_gives_the_rows_of_the_python_call(notes, capsys, shipped):
    assert run("predict", notes) == 0
    rows = printed(capsys)
    assert [(row["id"], row["cancer_type"], row["status"]) for row in rows] == [
        ("a", "LUAD", "typed"),
        ("b", None, "none"),
        ("c", None, "none"),
        ("d", None, "unsure"),
    ]
    assert rows == list(shipped.predict(NOTES))


def test_a_table_is_written_once_and_not_replaced_unasked(notes, tmp_path):
    output = tmp_path / "types.csv"
    assert run("predict", notes, "-o", output, "--by-patient") == 0
    rows = list(csv.DictReader(output.read_text().splitlines()))
    assert [(row["id"], row["cancer_type"], row["reports"]) for row in rows] == [
        ("p1", "LUAD", "a; c"),
        ("p2", "", "b"),
        ("p3", "", "d"),
    ]
    assert json.loads(rows[0]["probabilities"])["LUAD"] == float(rows[0]["probability"])
    assert run("predict", notes, "-o", output) == 2
    assert run("predict", notes, "-o", output, "--resume") == 0
    assert run("predict", notes, "-o", output, "--resume", "--threshold", 0.9) == 2


def test_a_folder_is_a_patient(tmp_path, capsys):
    for note in NOTES:
        (tmp_path / note["patient_id"]).mkdir(exist_ok=True)
        (tmp_path / note["patient_id"] / f"{note['id']}.txt").write_text(note["text"])
    assert run("predict", tmp_path, "--by-patient") == 0
    assert {row["id"]: row["types_in_notes"] for row in printed(capsys)} == {"p1": {"LUAD": 1}, "p2": {}, "p3": {}}


def test_an_unread_note_is_an_error_and_not_none(tmp_path, capsys):
    notes = written(tmp_path / "notes.jsonl", [*NOTES, {"id": "e", "patient_id": "p2", "text": None}])
    assert run("predict", notes) == 1
    failed = printed(capsys)[-1]
    assert (failed["status"], failed["cancer_type"], "no report" in failed["error"]) == (None, None, True)
    assert run("predict", notes, "--by-patient") == 1
    assert [row["review_reasons"] for row in printed(capsys) if row["id"] == "p2"] == [["the report could not be read"]]


def test_workers_change_nothing(shipped):
    many = [NOTES[number % 4] | {"id": number} for number in range(200)]
    assert list(shipped.predict(many, workers=2, flat=True)) == list(shipped.predict(many, flat=True))


def test_a_terminal_gets_a_table(notes, capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert run("predict", notes) == 0
    assert capsys.readouterr().out.splitlines()[1].split()[:4] == ["a", "LUAD", "lung", "adenocarcinoma"]


def test_train_then_predict_then_evaluate(labelled, notes, tmp_path, capsys):
    model = tmp_path / "model"
    assert run("train", labelled, "-o", model) == 0
    assert run("train", labelled, "-o", model) == 2
    assert run("predict", notes, "--model", model) == 0
    assert [row["cancer_type"] for row in printed(capsys)] == ["lung", None, None, "lung"]
    validation = written(tmp_path / "validation.jsonl", [NOTES[0] | {"dx": "ＬUNG "}, NOTES[1] | {"dx": "none"}])
    assert run("evaluate", validation, "--model", model, "--label-column", "dx", "--json") == 0
    totals = printed(capsys)[0]["totals"]["tfidf"]
    assert (totals["accuracy"], totals["no_cancer"], totals["no_cancer_typed"]) == (1, 1, 0)


def test_evaluate_cross_validates(labelled, capsys):
    assert run("evaluate", labelled) == 0
    assert ["accuracy", "1.000"] in map(str.split, capsys.readouterr().out.splitlines())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--shipped"], "None of the labels is one of the model's types"),
        (["--shipped", "--method", "svm"], "--method goes with"),
        (["--threshold", "7"], "probability"),
        (["--hospital-column", "site"], 'no column "site"'),
        (["--model", "nowhere"], "no folder at nowhere"),
    ],
)
def test_evaluate_says_what_is_wrong(labelled, capsys, options, message):
    run("evaluate", labelled, *options)
    assert message in capsys.readouterr().err
