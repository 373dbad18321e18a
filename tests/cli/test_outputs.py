"""No command destroys a source, and none leaves patient data for others to read."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from stopping import forking, run_forked, stop_at

from engine.batch.writers import write_rows

EXAMPLES = Path(__file__).parents[2] / "examples"
ROWS = [{"id": "r1", "text": "Left kidney: renal cell carcinoma, 4 cm."}]
COMMANDS = ("extract", "cancer-type predict", "tagger tag", "bone-scan extract", "bone-scan extract --by-lesion")
SUFFIXES = ("jsonl", "csv", "tsv", "xlsx", "parquet")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")


def assert_refused(run, line, source):
    before, names = Path(source).read_bytes(), set(Path().rglob("*"))
    assert run(f"{line} --overwrite") == 2
    assert (Path(source).read_bytes(), set(Path().rglob("*"))) == (before, names)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("command", COMMANDS)
def test_a_table_of_reports_in_an_input_folder_is_kept(run, command, suffix, capsys):
    write_rows(ROWS, source := Path(f"in/deep/reports.{suffix}"))
    assert_refused(run, f"{command} in -o {source}", source)
    assert "is not an earlier output" in capsys.readouterr().err


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("command", COMMANDS)
def test_an_earlier_output_in_an_input_folder_is_replaced_and_never_read(run, command, suffix, capsys):
    for name in ("first", "second", "second"):
        assert run(f"{command} in -o in/{name}.{suffix} --overwrite" + " --keep-text" * ("type" not in command)) == 0
        assert "1 read" in capsys.readouterr().err


@pytest.mark.parametrize("line", ["review in -o in/out.html", "tagger tag in -o in/out.conll"])
def test_an_earlier_page_or_conll_file_is_replaced_and_never_read(run, line, capsys):
    assert run(line) == run(f"{line} --overwrite") == run("extract in") == 0
    assert len(capsys.readouterr().out.splitlines()) == 1


@pytest.mark.parametrize(
    "row",
    [
        {"id": "a", "format_version": 1, "error": None, "spans": []},
        {"id": "a", "format_version": 1, "error": None, "lesions": []},
        {"id": "a", "format_version": 1, "error": None, "position": None, "class_status": None},
    ],
)
def test_an_output_that_names_no_versions_is_replaced(run, row):
    write_rows([row], Path("in/out.csv"))
    assert run("tagger tag in -o in/out.csv --overwrite") == 0


@pytest.mark.parametrize(
    ("line", "content"),
    [
        ("extract in -o in/x.jsonl", json.dumps({"format_version": 1, **ROWS[0], "label": {}})),
        ("extract in -o in/x.jsonl", json.dumps({"format_version": 1, "finding": "none", **ROWS[0], "label": {}})),
        ("tagger tag in -o in/x.jsonl", json.dumps({"format_version": 1, "error": None, **ROWS[0], "spans": []})),
        ("tagger tag in -o in/x.conll", "tamoxifen B-INTERVENTION"),
        ("extract in -o in/x.csv", "id;diagnosis\n1;a table whose text column has no usual name"),
        ("extract in -o in/x.xlsx", "A damaged workbook."),
        (
            "review in -o in/x.html",
            "<html><title>Tumour review</title><p>Renal cell carcinoma.</p></html>",
        ),
        ("review in/x.html -o in/x.html", "<html><title>Tumour review</title></html>"),
        ("export in/x.json -o in/x.json", "{}"),
        ("tagger propose in --corpus many.jsonl -o in/x.jsonl", json.dumps(ROWS[0])),
        ("tagger propose many.jsonl --corpus in/x.jsonl -o in/x.jsonl", json.dumps({**ROWS[0], "spans": []})),
        ("tagger convert in -o in/x.conll", "-DOCSTART-\tO\n\ntamoxifen\tB-INTERVENTION\n"),
    ],
)
def test_labels_and_other_sources_are_kept(run, line, content, capsys):
    Path(source := line.split()[-1]).write_text(content)
    assert_refused(run, line, source)
    assert "Choose another output" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "source"),
    [
        ("train in/ranker.json -o in", "in/ranker.json"),
        ("cancer-type train in -o in/model", "in/model/cancer_type.json"),
        ("bone-scan train in -o in/model", "in/model/comparison.json"),
        ("evaluate in/errors.csv --report in", "in/errors.csv"),
    ],
)
def test_a_folder_of_outputs_does_not_replace_a_source(run, line, source, capsys):
    Path("in/model").mkdir()
    shutil.copy(EXAMPLES / "authoring/labels.jsonl", source)
    assert run(f"{line} --overwrite") == 2
    assert "Choose another output" in capsys.readouterr().err
    assert Path(source).read_bytes() == (EXAMPLES / "authoring/labels.jsonl").read_bytes()


def test_a_model_may_replace_the_one_that_it_starts_from(run):
    shutil.copy(EXAMPLES / "authoring/labels.jsonl", "labels.jsonl")
    assert run("train labels.jsonl -o model") == run("train labels.jsonl --model model -o model --overwrite") == 0


@posix
@pytest.mark.parametrize(
    ("source", "link", "target", "line"),
    [
        ("in/r.csv", "out.csv", "in/r.csv", "extract in -o out.csv"),
        ("in/r.csv", "alias", "in", "extract in -o alias/r.csv"),
        ("in/r.csv", "alias", "in", "extract alias -o in/r.csv"),
        ("store/r.csv", "in/other.csv", "store/r.csv", "extract in -o store/r.csv"),
        ("store/deep/r.csv", "in/more", "store", "extract in -o store/deep/r.csv"),
        ("store/r.csv", "alias.csv", "store/r.csv", "extract alias.csv -o store/r.csv"),
    ],
)
def test_a_source_is_kept_through_links(run, source, link, target, line):
    write_rows(ROWS, Path(source))
    Path(link).symlink_to(Path(target).resolve())
    Path("in/loop").symlink_to(Path("in").resolve())
    assert_refused(run, line, source)


@posix
def test_a_source_is_kept_under_a_second_name_and_on_standard_input(run, monkeypatch):
    write_rows(ROWS, Path("r.csv"))
    Path("in/same.csv").hardlink_to("r.csv")
    assert_refused(run, "extract in -o r.csv", "r.csv")
    with Path("r.csv").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert_refused(run, "extract - -o r.csv", "r.csv")


def test_a_file_that_is_empty_or_no_input_may_be_replaced(run):
    write_rows(ROWS, Path("other.csv"))
    Path("in/empty.csv").touch()
    assert run("extract in -o in/empty.csv --overwrite") == run("extract in -o other.csv --overwrite") == 0


@pytest.fixture
def lax_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def open_to_others(folder):
    paths = [folder, *folder.rglob("*")]
    assert len(paths) > 1
    return [path.name for path in paths if path.stat().st_mode & 0o077]


@posix
@pytest.mark.parametrize(
    "line",
    [
        *(f"{command} in -o new/deep/out.{suffix}" for command, suffix in zip(COMMANDS, SUFFIXES, strict=True)),
        "review in -o new/out.html",
        "export records.jsonl -o new/out.xml",
        "tagger tag in -o new/brat",
        f"tagger convert {EXAMPLES}/tagger/seed.jsonl -o new/brat",
        f"tagger convert {EXAMPLES}/tagger/seed.jsonl -o new/out.conll",
    ],
)
def test_patient_data_is_for_its_owner_alone(run, line, lax_umask):
    assert run("extract in -o records.jsonl") == run(line) == 0
    assert open_to_others(Path("new")) == []


@forking
def test_so_are_the_journal_and_the_draft(run, lax_umask):
    assert run_forked("extract in -o new/out.xlsx", stop_at(os, "fsync")) == -9
    assert {"journal", "draft"} <= {path.name for path in Path("new").rglob("*")}
    assert open_to_others(Path("new")) == []


@posix
def test_a_replaced_output_becomes_private_and_its_folder_is_left_alone(run, lax_umask):
    Path("team").mkdir(0o775)
    Path("team/out.csv").touch(0o644)
    assert run("extract in -o team/out.csv --overwrite") == run("rules schema -o team/schema.json") == 0
    assert sorted(open_to_others(Path("team"))) == ["schema.json", "team"]
