import csv
import json
import re
import shlex
import sys

import pytest

from engine.cli import main
from engine.rulebook.loader import SHIPPED

EXAMPLE = str(SHIPPED / "examples/bone_scan/prostate.txt")


@pytest.fixture(autouse=True)
def workplace(reader, scans, small_grid, tmp_path, monkeypatch):
    monkeypatch.setattr("engine.bone_scan.BoneScanReader", lambda rules=None: reader)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scans.jsonl").write_text("".join(json.dumps(scan) + "\n" for scan in scans))


def run(line, *more):
    return main(["bone-scan", *line.split(), *more])


def test_extract_writes_each_reports_lesions_and_keeps_its_output(tmp_path):
    assert run("extract -o out.jsonl", EXAMPLE) == 0
    row = json.loads((tmp_path / "out.jsonl").read_text())
    assert row["id"] == "prostate.txt"
    assert [lesion["class"] for lesion in row["lesions"]] == ["metastasis"] * 5 + ["degenerative"] * 2
    assert run("extract -o out.jsonl", EXAMPLE) == 2


def test_a_bad_report_gets_an_error_row_and_the_rest_are_read(tmp_path, capsys):
    (tmp_path / "bad.pdf").write_text("not a PDF")
    assert run("extract bad.pdf", EXAMPLE) == 1
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert sorted((bool(row["error"]), len(row["lesions"])) for row in rows) == [(False, 7), (True, 0)]


def test_a_sheet_of_lesions_trains_a_model_with_no_plots_extra(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    assert run("extract scans.jsonl --by-lesion -o lesions.xlsx") == 0
    assert run("train lesions.xlsx --labels -o model") == 0
    assert '"plots" extra' in capsys.readouterr().err
    assert {path.name for path in (tmp_path / "model").iterdir()} == {"bone_scan.json", "comparison.json"}
    assert run("train scans.jsonl -o model") == 2
    assert run("predict --model model --method svm --by-lesion -o out.csv", EXAMPLE) == 0
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [row["predicted_class"] for row in rows[:5]] == ["metastasis"] * 5


def test_too_few_reports_write_no_model(tmp_path, capsys):
    assert run("train -o model", EXAMPLE) == 2
    assert "Too few labels" in capsys.readouterr().err
    assert not (tmp_path / "model").exists()


def test_the_examples_in_the_docs_run(tmp_path):
    for folder in ("data", "examples"):
        (tmp_path / folder).symlink_to(SHIPPED / folder)
    page = (SHIPPED / "docs/bone-scan.md").read_text(encoding="utf-8")
    for language, code in re.findall(r"^```(sh|python)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        if language == "python":
            exec(code, {})
        else:
            assert [main(shlex.split(line)[1:]) for line in code.splitlines()] == [0] * len(code.splitlines())
    assert (tmp_path / "my_model/tree.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "my_model/out_of_bag.png").read_bytes().startswith(b"\x89PNG")
