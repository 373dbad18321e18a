import io
import json
import os
import sys
from base64 import b64encode

import pytest

from engine import EngineError, extract
from engine.batch.identity.mixed import RAW_MESSAGE, SEVERAL_PATIENTS
from engine.batch.progress import share_given_out
from engine.batch.readers import read_reports
from engine.batch.reports import Columns


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("A report.")


def ids(*arguments, **options):
    return [report.id for report in read_reports(*arguments, **options)]


def test_files_are_named_from_the_folder_that_the_inputs_share(tmp_path):
    make(tmp_path, "b/1.txt", "a/x/1.txt", "a/1.txt")
    assert ids(tmp_path / "a") == ["1.txt", "x/1.txt"]
    assert ids([tmp_path / "b", tmp_path / "a"]) == ["b/1.txt", "a/1.txt", "a/x/1.txt"]
    assert ids(tmp_path / "a/x/1.txt") == ["1.txt"]


def test_other_files_are_named_as_skipped(tmp_path, caplog):
    skipped = ["slide.svs", ".DS_Store", "~$open.docx", "old.rpt"]
    make(tmp_path, "a.txt", *skipped)
    assert ids(tmp_path) == ["a.txt"]
    assert all(f"Skipped {name}" in caplog.text for name in skipped)
    assert ids(tmp_path / "old.rpt", Columns(input_format="txt")) == ["old.rpt"]


def test_links_are_followed_once_and_a_broken_one_is_a_failure(tmp_path):
    make(tmp_path, "a.txt")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "gone.txt").symlink_to(tmp_path / "nowhere")
    assert [(each.id, bool(each.error)) for each in read_reports(tmp_path)] == [("a.txt", False), ("gone.txt", True)]


def test_a_missing_input_is_refused_before_any_is_read(tmp_path):
    make(tmp_path, "a.txt")
    with pytest.raises(EngineError, match="No such file"):
        next(read_reports([tmp_path, tmp_path / "typo"]))


def test_a_table_with_unknown_columns_does_not_stop_a_folder(tmp_path):
    make(tmp_path, "b.txt")
    (tmp_path / "a.csv").write_text("key,y\n1,2\n")
    table, report = read_reports(tmp_path)
    assert "key, y" in table.error
    assert report.text == "A report."


def test_a_repeated_id_is_a_failure(jsonl):
    first, _, again = read_reports(jsonl({"id": identity, "text": "a"} for identity in "aba"))
    assert (first.error, again.id) == (None, "a")
    assert again.error.startswith("Duplicate id: report 1 ")


@pytest.mark.parametrize(
    ("content", "expected"),
    [(b"A report.", "stdin"), (b'{"id": "j", "text": "a"}\n', "j"), (b"id,text\nc,a\n", "c")],
)
def test_standard_input_is_a_report_or_a_table(monkeypatch, content, expected):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert ids("-") == [expected]


def test_progress_is_known_in_rows_that_were_held_back(jsonl):
    reports = read_reports(jsonl({"id": number, "status": "final", "text": "a"} for number in range(4)))
    assert [share_given_out() for _ in reports] == [0.25, 0.5, 0.75, 1]


def test_equal_numbers_under_two_cda_roots_are_two_patients(tmp_path, nlp):
    for root in ("1.2.3", "1.2.4"):
        (tmp_path / f"{root}.xml").write_text(
            f'<ClinicalDocument xmlns="urn:hl7-org:v3"><recordTarget><patientRole><id root="{root}" extension="7"/>'
            "</patientRole></recordTarget><component><structuredBody><component><section>"
            "<text>Left breast: carcinoma.</text></section></component></structuredBody></component></ClinicalDocument>"
        )
    assert [each["id"] for each in extract(tmp_path, nlp=nlp, by_patient=True)] == ["7@1.2.3#1", "7@1.2.4#1"]


REPORT = "Lung, upper lobe: carcinoma, 2-3 cm."
MESSAGE = "MSH|^~\\&|L|H|||20240105||ORU^R01|1|P|2.5\nPID|1||7\nOBR|1||S1\nOBX|1|TX|||Lung carcinoma.\n"


def read_file(folder, name, content):
    (folder / name).write_text(content, encoding="utf-8")
    return list(read_reports(folder / name))


@pytest.mark.parametrize(
    "content",
    [
        "<p>Lung, upper lobe: <s>no </s>carcinoma, 2&#8209;3 cm.</p>",
        "\n\ufeff{\\rtf1 Lung, upper lobe: {\\strike no }carcinoma, 2-3 cm.}",
        b64encode(REPORT.encode()).decode(),
        "0x" + f"{{\\rtf1 {REPORT}}}".encode().hex().upper(),
        "\\x" + REPORT.encode().hex(),
    ],
)
def test_an_encoded_field_is_decoded_in_a_cell_and_in_a_text_file(tmp_path, content):
    reports = read_file(tmp_path, "a.txt", content) + read_file(tmp_path, "a.csv", f'id,text\n1,"{content}"')
    assert [report.text.strip("\n\ufeff") for report in reports] == [REPORT] * 2


@pytest.mark.parametrize("content", ["\n <NAME> has &amp; <1 cm", "=" * 300 + "\nLung <br> cancer", "Negative\n"])
def test_any_other_text_file_stays_as_it_is(tmp_path, content):
    assert read_file(tmp_path, "a.txt", content)[0].text == content.replace("\n", os.linesep)


@pytest.mark.parametrize(
    "cell", ["(BLOB)", "[BLOB - 12 KiB]", "System.Byte[]", "oracle.sql.CLOB@1a2b", "<Binary data>"]
)
def test_a_stand_in_for_a_value_that_was_not_exported_is_an_error(tmp_path, cell):
    assert "in place of the report" in read_file(tmp_path, "a.csv", f"id,text\n1,{cell}")[0].error


@pytest.mark.parametrize("content", [f"10:00 received\n{MESSAGE}", MESSAGE.replace("|", "#")])
def test_messages_in_a_text_file_are_read_as_messages(tmp_path, content):
    report = read_file(tmp_path, "a.txt", content)[-1]
    assert (report.patient_id, report.text) == ("7", "Lung carcinoma.")


@pytest.mark.parametrize("text", [MESSAGE, '{"resourceType": "DiagnosticReport", "status": "cancelled"}'])
def test_a_whole_message_in_a_cell_is_flagged(tmp_path, text):
    assert read_file(tmp_path, "a.jsonl", json.dumps({"id": 1, "text": text}))[0].warnings == (RAW_MESSAGE,)


@pytest.mark.parametrize(("second", "warnings"), [("Roe", (SEVERAL_PATIENTS,)), ("DOE", ())])
def test_a_surname_under_its_own_label_tells_patients_apart(tmp_path, second, warnings):
    content = "".join(f"Last name: {name}\nFirst name: Jo\n{REPORT}\n" for name in ("Doe", second))
    assert read_file(tmp_path, "a.txt", content)[0].warnings == warnings
