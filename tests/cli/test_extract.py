import io
import json
import os
import re
import signal
import sys
from pathlib import Path

import pandas
import pytest
from stopping import forking, run_forked, stop_at

from engine.batch import api, job, journal
from engine.cli import main

TEXT = "Left breast: invasive ductal carcinoma, {} mm."
COUNT = 170
READERS = {
    "jsonl": lambda path: pandas.read_json(path, lines=True, dtype=False),
    "csv": lambda path: pandas.read_csv(path, dtype={"id": str}),
    "xlsx": lambda path: pandas.read_excel(path, dtype={"id": str}),
    "parquet": pandas.read_parquet,
}


@pytest.fixture(autouse=True)
def quick_start(nlp, monkeypatch, tmp_path):
    monkeypatch.setattr(api, "build", lambda rules, model, accuracy=None: nlp)
    monkeypatch.chdir(tmp_path)
    rows = ({"id": f"{n:04}", "text": TEXT.format(n % 90 + 1)} for n in range(COUNT))
    Path("in.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    Path("folder").mkdir()
    Path("folder/a.txt").write_text(TEXT.format(14))


def extract(line):
    return main(["extract", *line.split()])


def in_child(line, prepare):
    return run_forked(f"extract {line}", prepare)


def disk_of(size):
    def prepare():
        import resource

        sys.stderr = io.StringIO()  # The limit would also hold for the file that captures it.
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return prepare


MIDWAY = stop_at(job.Job, "counted", 100)
MOMENTS = {
    "before any record": (stop_at(job.Job, "counted"), -9),
    "midway": (MIDWAY, -9),
    "while the output is written": (stop_at(os, "fsync"), -9),
    "just after it has its name": (stop_at(Path, "replace", after=True), -9),
    "ctrl-c": (stop_at(job.Job, "counted", 100, signal.SIGINT), 130),
    "full disk": (disk_of(50_000), 2),
}


def assert_whole(path):
    found = READERS[path.suffix[1:]](path)
    sizes = found["primary_size"].str["mm"] if path.suffix == ".jsonl" else found["primary_size_mm"]
    assert list(zip(found["id"], sizes, strict=True)) == [(f"{n:04}", n % 90 + 1) for n in range(COUNT)]


@forking
@pytest.mark.parametrize("suffix", READERS)
@pytest.mark.parametrize("moment", MOMENTS)
def test_resume_loses_and_doubles_nothing(suffix, moment):
    output, (prepare, status) = Path(f"out.{suffix}"), MOMENTS[moment]
    assert in_child(f"in.jsonl -o {output} --workers 2", prepare) == status
    assert output.exists() == (moment == "just after it has its name")
    assert extract(f"in.jsonl -o {output} --resume --workers 1") == 0
    assert_whole(output)
    assert {path.name for path in Path().iterdir()} == {"in.jsonl", "folder", output.name}


@forking
@pytest.mark.parametrize("suffix", READERS)
def test_a_disk_that_fills_as_the_output_is_made_loses_no_work(suffix, capsys):
    line = f"in.jsonl -o out.{suffix} --resume"
    in_child(line, stop_at(job.Job, "publish"))
    assert in_child(line, disk_of(4_000)) == 2
    assert not Path(f"out.{suffix}").exists()
    assert extract(line) == 0
    assert f"({COUNT} from the earlier run)" in capsys.readouterr().err
    assert_whole(Path(f"out.{suffix}"))


@forking
def test_resume_does_again_what_follows_damage(capsys):
    in_child("in.jsonl -o out.csv", MIDWAY)
    path = Path("out.csv.partial/journal")
    path.write_bytes(path.read_bytes().replace(b'"0020"', b'"0021"'))
    assert extract("in.jsonl -o out.csv --resume") == 0
    assert "(20 from the earlier run)" in capsys.readouterr().err
    assert_whole(Path("out.csv"))


@forking
@pytest.mark.parametrize("changed", ["rules", "model", "options", "inputs"])
def test_resume_refuses_a_changed_run_and_keeps_its_work(changed, nlp, monkeypatch, capsys):
    in_child("in.jsonl -o out.csv", MIDWAY)
    before = Path("out.csv.partial/journal").read_bytes()
    if changed == "inputs":
        Path("in.jsonl").write_text(Path("in.jsonl").read_text().replace(" 7 mm", " 8 mm"))
    elif changed != "options":
        monkeypatch.setattr(type(nlp), "versions", {**nlp.versions, changed: "other"})
    assert extract("in.jsonl -o out.csv --resume" + " --keep-text" * (changed == "options")) == 2
    assert f"the {changed} changed" in capsys.readouterr().err
    assert Path("out.csv.partial/journal").read_bytes() == before


@forking
def test_unfinished_work_and_a_file_made_since_are_not_thrown_away(capsys):
    in_child("in.jsonl -o out.csv", MIDWAY)
    assert extract("in.jsonl -o out.csv") == 2
    assert "--resume" in capsys.readouterr().err
    Path("out.csv").write_text("mine")
    assert extract("in.jsonl -o out.csv --resume") == 2
    assert Path("out.csv").read_text() == "mine"
    assert extract("in.jsonl -o out.csv --overwrite") == 0
    assert_whole(Path("out.csv"))


@pytest.mark.parametrize("suffix", READERS)
def test_resuming_a_finished_run_checks_its_versions(suffix, nlp, monkeypatch):
    assert extract(f"folder -o out.{suffix}") == extract(f"folder -o out.{suffix} --resume") == 0
    monkeypatch.setattr(type(nlp), "versions", {**nlp.versions, "rules": "other"})
    assert extract(f"folder -o out.{suffix} --resume") == 2


def test_two_runs_cannot_share_an_output(capsys):
    with journal.open_journal(Path("out.csv")):
        assert extract("folder -o out.csv") == 2
    assert "Another run" in capsys.readouterr().err


def test_every_input_is_accounted_for(capsys):
    Path("folder/b.pdf").write_text("%PDF-1.4 Jane Roe")
    Path("folder/c.xyz").touch()
    assert extract("folder") == 1
    out, err = capsys.readouterr()
    assert [(each["id"], each["finding"]) for each in map(json.loads, out.splitlines())] == [
        ("a.txt", "malignant"),
        ("b.pdf", None),
    ]
    assert "Skipped c.xyz" in err
    assert "Failed b.pdf: The file is damaged" in err
    assert "1 read, 1 with a tumour," in err
    assert "1 failed, 1 skipped" in err
    assert "Jane" not in out + err


def test_outputs_inside_an_input_folder_are_not_read(capsys):
    for name in ("out.jsonl", "out.csv", "out.csv"):
        assert extract(f"folder -o folder/{name} --overwrite --keep-text") == 0
    assert list(READERS["csv"]("folder/out.csv")["id"]) == ["a.txt"]
    assert "Skipped out.jsonl: it is an earlier output" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("folder -o in.jsonl", "already exists"),
        ("in.jsonl -o in.jsonl --overwrite", "both an input and the output"),
        ("folder -o out.doc", "gives no format"),
        ("in.jsonl -o folder", "is a folder"),
        ("folder -o in.jsonl/out.csv", "where a folder is needed"),
        ("typo -o out.csv", "No such file"),
        ("in.jsonl --text-column story -o out.csv", "id, text"),
        ("folder --resume", "needs the output"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(line, message, capsys):
    assert extract(line) == 2
    assert message in capsys.readouterr().err
    assert {path.name for path in Path().iterdir()} == {"in.jsonl", "folder"}


def test_a_folder_with_no_reports_is_not_a_success(capsys):
    Path("folder/a.txt").rename("folder/a.xyz")
    assert extract("folder -o out.csv") == 2
    assert "No reports were found" in capsys.readouterr().err


def test_a_terminal_gets_a_table_in_which_names_are_only_text(monkeypatch, capsys):
    Path("folder/a.txt").rename("folder/[red]\x1b.txt")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "160")
    assert extract("folder") == 0
    shown = capsys.readouterr().out
    assert all(part in shown for part in ("[red]\\x1b.txt", "C50.9", "14 mm"))


def test_a_terminal_gets_a_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert extract("in.jsonl -o out.csv") == 0
    assert re.search(r"\d reports/s, 0:\d\d:\d\d left", capsys.readouterr().err)


def test_by_patient_writes_sources_and_conflicts():
    Path("t.csv").write_text(f'id,mrn,text\na,007,"{TEXT.format(14)}"\nb,007,"{TEXT.format(40)}"\n')
    assert extract("t.csv --by-patient --keep-text -o out.parquet") == 0
    (row,) = pandas.read_parquet("out.parquet").to_dict("records")
    assert (row["patient_id"], row["reports"]) == ("007", "a; b")
    assert "primary_size" in row["conflicts"]
    assert TEXT.format(40) in row["text"]
