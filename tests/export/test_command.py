import json
from pathlib import Path

import pytest
from export_checks import check_mcode
from made_records import report, unread

from engine.cli import main
from engine.registry.patients import merge_patients

GOOD = report("é.txt", mm=20)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(*records, name="records.jsonl", encoding="utf-8", end="\n"):
    Path(name).write_bytes("".join(json.dumps(each, ensure_ascii=False) + end for each in records).encode(encoding))
    return name


@pytest.mark.parametrize(
    ("arguments", "start"),
    [(["out.json"], '{"resourceType"'), (["OUT.XML"], "<?xml"), (["out.txt", "--format", "NAACCR"], "<?xml")],
)
def test_the_suffix_or_the_option_picks_the_format(arguments, start):
    assert main(["export", save(GOOD), "-o", *arguments]) == 0
    assert Path(arguments[0]).read_text(encoding="utf-8").startswith(start)


def test_a_patients_records_are_merged_across_files_and_the_rest_are_counted(capsys):
    first = save(GOOD, report("b", None, patient="q"), unread("c", "r"), name="first.jsonl")
    second = save(report("d", None, patient="s", finding="suspected"), report("e", kind="imaging", mm=25))
    assert main(["export", first, second, "-o", "out.json", "--id-system", "urn:oid:1.2.3"]) == 0
    resources = check_mcode(Path("out.json").read_text(encoding="utf-8"))
    assert [each["resourceType"] for each in resources] == ["Patient", "Condition", "Specimen", "Observation"]
    assert resources[0]["identifier"] == [{"system": "urn:oid:1.2.3", "value": "p"}]
    assert capsys.readouterr().err.splitlines() == [
        "Wrote out.json: patients 1, tumours 1, to review 0.",
        "Left out: patients with no tumour 1, patients with only a suspected cancer 1, "
        "reports that could not be read 1.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(encoding):
    assert main(["export", save(GOOD, encoding=encoding, end="\r\n\r\n"), "-o", "out.xml"]) == 0
    assert "é.txt" in Path("out.xml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ([GOOD], "not a whole JSON object"),
        ({"id": "a", "text": "SECRET"}, "not a saved record"),
        ({"id": "a", "format_version": 1, "error": None, "spans": []}, "no primary_site"),
        (GOOD | {"format_version": 2}, "newer tumour-engine"),
        (GOOD | {"finding": "SECRET"}, "finding is wrong"),
        (GOOD | {"sources": 3}, "sources is wrong"),
        (GOOD | {"primary_site": {"code": "SECRET", "name": ""}}, "form C34.1"),
        (GOOD | {"histology": {"code": "8140", "name": ""}}, "form 8140/3"),
        (GOOD | {"primary_size": {"mm": float("nan")}}, "not a number"),
        (GOOD | {"nodes": {"positive": -1}}, "negative"),
        (GOOD | {"report_date": "01/02/2024"}, "YYYY-MM-DD"),
    ],
)
def test_a_bad_record_is_named_and_nothing_is_written(record, message, capsys):
    assert main(["export", save(GOOD, record), "-o", "out.xml"]) == 2
    error = capsys.readouterr().err
    assert "records.jsonl: line 2" in error and message in error and "SECRET" not in error
    assert [path.name for path in Path().iterdir()] == ["records.jsonl"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "out.txt"], "--format"),
        (["missing.jsonl", "-o", "out.xml"], "missing.jsonl is not a file"),
        (["-o", "out.json", "--id-system", "our hospital"], "must be a URI"),
        (["-o", "out.xml", "--id-system", "urn:oid:1.2"], "mCODE only"),
        (["-o", "records.jsonl", "--format", "mcode", "--overwrite"], "both an input and the output"),
    ],
)
def test_bad_arguments_are_explained(arguments, message, capsys):
    assert main(["export", save(GOOD), *arguments]) == 2
    assert message in capsys.readouterr().err


def test_an_output_is_replaced_only_when_asked():
    Path("out.xml").write_text("mine")
    assert main(["export", save(GOOD), "-o", "out.xml"]) == 2
    assert Path("out.xml").read_text() == "mine"
    assert main(["export", save(GOOD), "-o", "out.xml", "--overwrite"]) == 0


def test_a_tumour_is_not_exported_twice_from_two_runs(capsys):
    assert main(["export", save(*merge_patients([GOOD]), GOOD), "-o", "out.xml"]) == 2
    assert "without --by-patient" in capsys.readouterr().err
