import csv
import json

import pytest

from engine.cli import main
from engine.cli.tagger import THRESHOLD
from engine.tagger import model, read_corpus


@pytest.fixture
def run(tmp_path, monkeypatch, examples, capsys):
    monkeypatch.chdir(tmp_path)
    paths = {"SEED": str(examples / "seed.jsonl"), "NOTES": str(examples / "notes.jsonl")}

    def run(command, status=0):
        assert main(["tagger", *(paths.get(word, word) for word in command.split())]) == status
        return capsys.readouterr()

    return run


def test_the_commands_threshold_is_the_models():
    assert THRESHOLD == model.THRESHOLD


def test_tag_needs_no_model_and_one_bad_file_does_not_stop_it(run, tmp_path):
    (tmp_path / "a.txt").write_text("Breast cancer. No chemotherapy was given.")
    (tmp_path / "b.pdf").write_text("Not a PDF.")
    good, bad = map(json.loads, run("tag a.txt b.pdf --context", status=1).out.splitlines())
    assert [(s["start"], s["end"], s["text"], s["label"], s["status"]) for s in good["spans"]] == [
        (0, 13, "Breast cancer", "DISEASE", "present"),
        (18, 30, "chemotherapy", "INTERVENTION", "negated"),
    ]
    assert (bad["id"], bad["spans"], bool(bad["error"])) == ("b.pdf", [], True)


def test_an_empty_folder_is_an_error(run):
    assert "No reports were found" in run("tag . -o spans.jsonl", status=2).err


def test_tag_writes_a_table_and_does_not_overwrite_it(run, tmp_path):
    run("tag NOTES -o spans.csv")
    row = next(csv.DictReader((tmp_path / "spans.csv").read_text().splitlines()))
    assert json.loads(row["spans"])[0]["text"] == "tamoxifen"
    assert "--overwrite" in run("tag NOTES -o spans.csv", status=2).err


@pytest.mark.parametrize("output", ["out", "out.conll", "out.jsonl"])
def test_what_tag_writes_can_be_read_as_a_corpus(run, output):
    run(f"tag NOTES --keep-text -o {output}")
    texts = read_corpus(output)
    assert len(texts) == 10
    assert texts[0].quote(texts[0].spans[0]) == "tamoxifen"


def test_a_round_of_growing(run, tmp_path):
    run("convert SEED -o seed")
    run("propose NOTES --corpus seed -o round1 --count 2")
    assert [text.id for text in read_corpus("round1")] == ["note-2", "note-4"]
    assert "INTERVENTION" in (tmp_path / "round1" / "annotation.conf").read_text()
    run("propose NOTES --corpus seed round1 -o round2")
    assert {text.id for text in read_corpus("round2")}.isdisjoint({"note-1", "note-2", "note-4", "note-5", "note-6"})
    assert "Trained on 32 texts" in run("train seed round1 -o model").err
    assert "Nothing was written" in run("propose SEED --corpus seed --model model -o round3").err
    curve = json.loads(run("evaluate seed round1 --curve --folds 2 --json").out)
    assert ([row["texts"] for row in curve["rows"]], curve["verdict"]) == ([30, 32], "stop")


def test_evaluate_prints_each_kind_of_figure(run):
    assert "dictionary  DISEASE" in run("evaluate SEED --folds 2").out
    assert "of 2 unseen names" in run("evaluate SEED --leave-one-out --sample 2").out
    rows = json.loads(run("evaluate SEED --shipped --label DISEASE --json").out)["rows"]
    assert [(row["label"], row["by"]) for row in rows] == [("DISEASE", "token"), ("DISEASE", "span")]
