import itertools
import json

import pytest

import engine
from engine.batch import limits
from engine.batch.readers import read_reports
from engine.batch.versions import history, latest
from engine.cli import main

FIRST = "Sigmoid colon, resection: adenocarcinoma, 5.4 cm, with clear margins."
SECOND = FIRST.replace("5.4", "4.5")
ADDED = "Deeper levels show a deposit in the liver."


def message(status, *texts, day=1, sent=None, patient="7^^^H^MR", accession="S1", test="11529-5", lab="H", each=""):
    """A text may be (code, text). `day` is OBR-22 and `sent` is MSH-7."""
    issued = f"202401{day:02}" if day else ""
    return "\r".join(
        [
            f"MSH|^~\\&|LIS|{lab}|||202401{sent or day or 1:02}||ORU^R01|1|P|2.5.1",
            f"PID|1||{patient}",
            f"OBR|1||{accession}|{test}|||20240101{'|' * 15}{issued}|||{status}",
            *(
                f"OBX|1|TX|{code}||{text}||||||{each}"
                for code, text in (text if isinstance(text, tuple) else ("", text) for text in texts)
            ),
            "",
        ]
    )


def document(event, own, text="", parent="", completion="AU", availability="AV", day=1):
    return (
        f"MSH|^~\\&|LIS|H|||202401{day:02}||MDM^{event}|1|P|2.5.1\rPID|1||7\r"
        f"TXA|1|SP|TX|20231230||||||||{own}|{parent}||||{completion}||{availability}\r"
    ) + (f"OBX|1|TX|||{text}\r" if text else "")


@pytest.fixture
def read(tmp_path, caplog):
    """Each report's text and doubts. Every message must be a report or a named skip."""

    def read(*messages, files=False):
        for old in tmp_path.iterdir():
            old.unlink()
        for number, content in enumerate(messages if files else ["".join(messages)]):
            (tmp_path / f"{number}.hl7").write_text(content)
        caplog.clear()
        found = list(read_reports(tmp_path))
        assert len(found) + caplog.text.count("Skipped") == len(messages)
        return [(report.error or report.text, *report.warnings) for report in found]

    return read


WITH_ADDENDUM = f"{FIRST}\n\nAddendum:\n{ADDED}"
HISTORIES = {
    "final": ([message("P", FIRST), message("F", SECOND, day=2)], [(SECOND,)]),
    "corrected": ([message("P", "x"), message("F", FIRST, day=2), message("C", SECOND, day=3)], [(SECOND,)]),
    "at one time": ([message("P", "x"), message("F", FIRST), message("C", SECOND)], [(SECOND,)]),
    "final twice": ([message("F", FIRST), message("F", SECOND, day=2)], [(SECOND,)]),
    "changed back": ([message("C", text, day=day) for day, text in enumerate((FIRST, SECOND, FIRST), 1)], [(FIRST,)]),
    "resent later": ([message("F", FIRST), message("C", SECOND, day=2), message("F", FIRST, sent=9)], [(SECOND,)]),
    "by OBX-11": ([message("", FIRST, each="F"), message("F", SECOND, each="C")], [(SECOND,)]),
    "under another code": ([message("F", FIRST), message("C", SECOND, test="AMEND")], [(SECOND,)]),
    "made final": ([message("P", FIRST), message("F", "", each="U", day=2)], [(FIRST,)]),
    "addendum": ([message("F", FIRST), message("A", ADDED, day=2)], [(WITH_ADDENDUM,)]),
    "addendum by its code": ([message("F", FIRST), message("C", ("22639-9", ADDED))], [(WITH_ADDENDUM,)]),
    "addendum by OBX-11": ([message("F", FIRST), message("F", ADDED, each="B")], [(WITH_ADDENDUM,)]),
    "whole with addendum": ([message("F", FIRST), message("A", FIRST, ADDED, day=2)], [(f"{FIRST}\n{ADDED}",)]),
    "addendum below a header": (
        [message("F", FIRST), message("F", "North Laboratory", "*** ADDENDUM ***", ADDED, day=2)],
        [(f"{FIRST}\n\nAddendum:\nNorth Laboratory\n*** ADDENDUM ***\n{ADDED}",)],
    ),
    "addendum behind a label": (
        [message("F", FIRST), message("C", ("P^Report", f"ADDENDUM: {ADDED}"))],
        [(f"{FIRST}\n\nReport: ADDENDUM: {ADDED}",)],
    ),
    "addendum promised": ([message("F", f"Addendum to follow. {FIRST}")], [(f"Addendum to follow. {FIRST}",)]),
    "unknown patients": (
        [message("F", FIRST, patient='""'), message("F", ADDED, patient="0", day=2)],
        [(FIRST,), (ADDED,)],
    ),
    "another final": ([message("F", FIRST), message("F", ADDED, day=2)], [(ADDED, history.UNLIKE)]),
    "restated": ([message("F", FIRST), message("A", SECOND, day=2)], [(SECOND, history.RESTATED)]),
    "partial": ([message("A", FIRST), message("F", SECOND, day=2)], [(SECOND,)]),
    "cancelled": ([message("F", FIRST), message("A", ADDED, day=2), message("X", day=3)], []),
    "wrong patient": ([message("F", FIRST), message("C", FIRST, each="W")], []),
    "order control": ([message("F", FIRST), message("", day=2).replace("OBR", "ORC|OC\rOBR")], []),
    "issued again": ([message("F", FIRST), message("X", day=2), message("F", SECOND, day=3)], [(SECOND,)]),
    "preliminary": ([message("I"), message("P", FIRST, day=2)], [(FIRST, history.PRELIMINARY)]),
    "lone addendum": ([message("F", f"ADDENDUM: {ADDED}")], [(f"ADDENDUM: {ADDED}", history.LONE_ADDENDUM)]),
    "one section corrected": (
        [message("F", ("G", "a"), ("D", FIRST)), message("C", ("D", SECOND), day=2)],
        [(SECOND, history.PART_CORRECTED)],
    ),
    "another test cancelled": (
        [message("F", FIRST), message("X", test="FISH", day=2)],
        [(FIRST, history.PART_WITHDRAWN)],
    ),
    "document signed": ([document("T02", "D1", FIRST, completion="PA"), document("T03", "D1", day=2)], [(FIRST,)]),
    "document edited": ([document("T01", "D1"), document("T08", "D1", SECOND, day=2)], [(SECOND,)]),
    "document replaced": (
        [document("T02", "D1", "x"), document("T10", "D2", FIRST, "D1"), document("T10", "D3", SECOND, "D2")],
        [(SECOND,)],
    ),
    "document addendum edited": (
        [document("T02", "D1", FIRST), document("T06", "D2", "x", "D1"), document("T08", "D2", ADDED, "D1", day=2)],
        [(WITH_ADDENDUM,)],
    ),
    "document addendum cancelled": (
        [document("T02", "D1", FIRST), document("T06", "D2", ADDED, "D1"), document("T11", "D2", "", "D1", day=2)],
        [(FIRST,)],
    ),
    "document cancelled": ([document("T02", "D1", FIRST), document("T03", "D1", availability="CA", day=2)], []),
}


@pytest.mark.parametrize(("messages", "expected"), HISTORIES.values(), ids=HISTORIES)
def test_the_same_version_stands_in_any_order_and_any_files(read, messages, expected):
    for order in itertools.permutations(messages):
        found = read(*order), read(*order, files=True), read(*order, *order)
        assert [sorted(each) for each in found] == [sorted(expected)] * 3


@pytest.mark.parametrize(
    "other",
    [{"patient": "8^^^H^MR"}, {"patient": "7^^^K^MR"}, {"accession": "S2"}, {"accession": "S1^OTHER"}, {"lab": "K"}],
)
def test_no_version_crosses_patients_or_laboratories(read, other):
    assert read(message("F", FIRST), message("X", day=2, **other)) == [(FIRST,)]
    assert [text for text, *_ in read(message("F", FIRST), message("C", SECOND, day=2, **other))] == [FIRST, SECOND]


@pytest.mark.parametrize("options", [{"accession": ""}, {"accession": "UNKNOWN"}])
def test_a_missing_accession_ties_nothing_together(read, options):
    assert read(message("F", FIRST, **options), message("C", SECOND, **options)) == [(FIRST,), (SECOND,)]


def test_a_correction_under_another_patient_flags_the_original(read):
    assert read(message("F", FIRST), message("C", FIRST, patient="8"))[0] == (FIRST, latest.OTHER_PATIENT)


def test_two_tests_of_one_accession_both_stand(read):
    assert read(message("F", FIRST), message("F", ADDED, test="FISH", day=2)) == [(FIRST,), (ADDED,)]


def test_with_no_times_only_one_file_gives_an_order(read):
    messages = message("C", FIRST, day=0), message("C", SECOND, day=0)
    assert read(*messages) == [(SECOND,)]
    assert read(*messages, files=True) == [(SECOND, history.NO_ORDER)]


def test_what_may_be_an_early_addendum_is_kept_and_flagged(read):
    assert read(message("A", ADDED), message("F", FIRST)) == [(WITH_ADDENDUM, history.NO_ORDER)]


def test_times_are_compared_across_zones(read):
    late = message("C", SECOND).replace("20240101|||C", "202401012300-0500|||C")
    assert read(late, message("C", FIRST).replace("20240101|||C", "202401020100+0000|||C")) == [(SECOND,)]


def test_an_unread_correction_flags_the_report(read):
    unread = message("C", "^AP^PDF^Base64^JVBER!", day=2).replace("|TX|", "|ED|")
    assert read(message("F", FIRST), unread)[0] == (FIRST, history.UNREAD_VERSION)


def test_an_accession_that_too_many_share_settles_nothing(read, monkeypatch):
    monkeypatch.setattr(limits, "REPORT_VERSIONS", 2)
    assert read(*(message("F", text) for text in "abcd")) == [(text, latest.TOO_MANY) for text in "abcd"]


def test_records_keep_the_order_of_the_input(tmp_path, nlp):
    for name, content in {
        "a.hl7": message("F", FIRST),
        "b.txt": FIRST,
        "c.hl7": message("F", FIRST, accession="S2"),
    }.items():
        (tmp_path / name).write_text(content)
    assert [record["id"] for record in engine.extract(tmp_path, nlp=nlp)] == ["a.hl7#1:S1", "b.txt", "c.hl7#1:S2"]


@pytest.mark.parametrize("output", ["out.jsonl", "out.csv"])
def test_a_run_whose_reports_are_all_withdrawn_ends_well(tmp_path, capsys, output):
    (tmp_path / "m.hl7").write_text(message("F", FIRST) + message("X", day=2))
    assert main(["extract", str(tmp_path / "m.hl7"), "-o", str(tmp_path / output), "--by-patient"]) == 0
    assert "Skipped m.hl7#1:S1: it is withdrawn by m.hl7#2:S1." in capsys.readouterr().err


@pytest.mark.parametrize(("accession", "status"), [("S0", 2), ("S99", 0)])
def test_a_run_is_resumed_only_if_nothing_done_has_been_corrected(tmp_path, monkeypatch, accession, status):
    from engine.batch.job import Job

    (folder := tmp_path / "in").mkdir()
    (folder / "a.hl7").write_text("".join(message("F", FIRST, accession=f"S{number}") for number in range(100)))
    command = ["extract", str(folder), "-o", str(tmp_path / "out.jsonl"), "--workers", "1"]
    counted = Job.counted

    def stop_midway(job, line):
        if job.tally.read == 50:
            raise KeyboardInterrupt
        return counted(job, line)

    with monkeypatch.context() as patch:
        patch.setattr(Job, "counted", stop_midway)
        assert main(command) == 130
    (folder / "b.hl7").write_text(message("C", SECOND, accession=accession, day=2))
    assert main([*command, "--resume"]) == status
    if not status:
        sizes = [json.loads(line)["primary_size"]["mm"] for line in (tmp_path / "out.jsonl").read_text().splitlines()]
        assert sizes == [54] * 99 + [45]
