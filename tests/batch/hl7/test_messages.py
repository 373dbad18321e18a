from base64 import b64encode

import pytest

from engine.batch import limits
from engine.batch.identity.births import OTHER_BIRTH
from engine.batch.readers import read_reports

HEADER = "MSH|^~\\&|LAB||||20240301||ORU^R01|1|P|2.5.1"
PATIENT = "PID|1||111^^^^SS~0042^^^^MR||Roe^Jane"


@pytest.fixture
def read(tmp_path):
    def read(*segments, end="\r", name="m.hl7"):
        (tmp_path / name).write_bytes((end.join(segments) + end).encode())
        return list(read_reports(tmp_path / name))

    return read


@pytest.mark.parametrize("end", ["\r", "\n", "\r\n", "<CR>\n"])
@pytest.mark.parametrize("name", ["m.hl7", "m.txt"])
def test_each_message_of_a_batch_is_a_report(read, end, name):
    message = (HEADER, PATIENT, "OBR|1||S24-1||||202402131030", "OBX|1|FT|22637-3^Path report.dx^LN||a\\.br\\b")
    other = [segment.replace("S24-1", "S24-2") for segment in message]
    found = read("FHS|^~\\&", "BHS|^~\\&", *message, *other, "BTS|2", "FTS|1", end=end, name=name)
    assert [report.id for report in found] == [f"{name}#1:S24-1", f"{name}#2:S24-2"]
    assert {(each.text, each.patient_id, each.report_date) for each in found} == {
        ("Final diagnosis:\na\nb", "0042", "2024-02-13")
    }


@pytest.mark.parametrize(
    ("segments", "text"),
    [
        (["OBX|1|TX|||H\\T\\E~3\\XD7\\2 \\H\\cm\\N\\"], "H&E\n3×2 cm"),
        (["OBX|1|TX|||2\\9 nodes, H&E, 10^3"], "2\\9 nodes, H&E, 10^3"),
        (["OBX|1|TX|||a raw", "line break"], "a raw\nline break"),
        (["OBX|1|NM|1^Tumor size||3.2|cm^centimetre"], "Tumor size: 3.2 cm"),
        (["OBX|1|CWE|1^Tumor site||39607008^Lung^SCT"], "Tumor site: Lung"),
        (["OBX|1|TX|1^Impression||a", "OBX|2|TX|1^Impression||b", "NTE|1||c"], "Impression: a\nb\nc"),
        (["OBX|1|TX|||wrong patient||||||W", "OBX|2|TX|||right||||||F"], "right"),
        (["OBX|1|TX|||wrong||||||D", "NTE|1||its note", "OBX|2|TX|||right", "NTE|1||a~b"], "right\na\nb"),
        (["OBX|1|TX|||measuring 4.5 x^3.0 cm^2. Liver: 5 x 10^9/L"], "measuring 4.5 x\n3.0 cm\n2. Liver: 5 x 10^9/L"),
        (["OBX|1|TX|||4 per mm^2, a \\S\\ b"], "4 per mm^2, a ^ b"),
        (["OBX|1|TX|||Size | 2 cm | left||||||F"], "Size | 2 cm | left"),
        (["OBX|1|TX|||adenocarc", "ADD|inoma||||||F"], "adenocarcinoma"),
        (['OBX|1|TX|||""', "OBX|2|TX|||a"], "a"),
        (["OBX|1|FT|||{\\E\\rtf1 a\\E\\p", "OBX|2|FT|||ar b}"], "a\nb"),
        (["OBX|1|TX|||<p>a<b>", "OBX|2|TX|||b</b></p>"], "a b"),
        (["OBX|1|ED|||^TEXT^plain^Hex^612062"], "a b"),
        (["OBX|1|ED|||^TEXT^html^A^<p>a \\T\\amp; b</p>"], "a & b"),
        (["OBX|1|ED|||^TEXT^RTF^Base64^" + b64encode(part).decode() for part in (b"{\\rtf1 le", b"ft}")], "left"),
        (["OBX|1|ED|||^AP^Base64^" + b64encode(b"{\\rtf1 left}").decode()], "left"),
    ],
)
def test_observations_become_text(read, caplog, segments, text):
    assert [report.text for report in read(HEADER, "OBR|1", *segments)] == [text]
    assert not caplog.text


def test_orders_are_joined_by_accession_and_split_by_patient(read):
    orders = ["OBR|1||A", "OBX|1|TX|||a", "OBR|2||B", "OBX|1|TX|||b", "OBR|3||A", "OBX|1|TX|||c"]
    found = read("\x0b" + HEADER, PATIENT, *orders, "PID|2||9", "OBR|1||C", "OBX|1|TX|||d", "\x1c")
    assert [(report.patient_id, report.text) for report in found] == [("0042", "a\nc"), ("0042", "b"), ("9", "d")]


def test_messages_with_no_report_are_accounted_for(read, caplog):
    found = read("junk", HEADER.replace("ORU^R01", "ADT^A01"), HEADER, PATIENT, HEADER, "OBX|1|TX|||a")
    assert [(report.id, bool(report.error)) for report in found] == [("m.hl7#1", 1), ("m.hl7#3", 1), ("m.hl7#4", 0)]
    assert "Skipped m.hl7#2" in caplog.text


@pytest.mark.parametrize(
    ("ids", "facility", "expected"),
    [
        ("7^^^NORTH^MR", "LAB", ("7", "NORTH")),
        ("7^^^NORTH&1.2.3&ISO^MR", "LAB", ("7", "NORTH&1.2.3")),
        ("7", "LAB^1.2.4^ISO", ("7", "LAB&1.2.4")),
        ("7^^^EPIC^MRN", "SOUTH", ("7", "SOUTH")),
        ("7^^^NORTH^AN", "LAB", ("7", "NORTH AN")),
        ("UNKNOWN^^^NORTH^MR~8^^^NHS^NH", "LAB", ("8", "NH")),
        ('""^^^NORTH^MR~999-99-9999^^^^SS', "LAB", (None, None)),
        ("7", "", ("7", None)),
    ],
)
def test_a_patient_id_has_its_authority(read, ids, facility, expected):
    (report,) = read(HEADER.replace("LAB|", f"LIS|{facility}"), f"PID|1||{ids}", "OBX|1|TX|||a")
    assert (report.patient_id, report.patient_authority) == expected


def test_one_id_with_two_birth_dates_is_two_patients(read):
    births = ["19500201", "19610709", "195002010000", ""]
    found = read(*(each for birth in births for each in (HEADER, f"PID|1||7||||{birth}", "OBX|1|TX|||a")))
    assert [report.patient_id for report in found] == ["7", None, "7", "7"]
    assert found[1].warnings == (OTHER_BIRTH,)


@pytest.mark.parametrize("pieces", [1, 3])
def test_a_message_past_the_limit_fails_alone(read, pieces):
    long = ["OBX|1|TX|||" + "a" * (limits.ROW_CHARACTERS // pieces + 5)] * pieces
    found = read(HEADER, "OBX|1|TX|||a", HEADER, PATIENT, "OBR|1||S1", *long, "NTE|1||x", HEADER, "OBX|1|TX|||b")
    assert [(each.id, each.patient_id, each.text) for each in found] == [
        ("m.hl7#1", None, "a"),
        ("m.hl7#2:S1", "0042", ""),
        ("m.hl7#3", None, "b"),
    ]
    assert "over the limit" in found[1].error


@pytest.mark.parametrize("unread", ["OBX|1|RP|||https://pacs.example.org/7", "OBX|1|ED|||^AP^PDF^Base64^JVBER!"])
def test_what_cannot_be_read_is_an_error_or_a_flag(read, unread):
    alone, beside = read(HEADER, unread, HEADER, "OBX|1|TX|||See the attached report.", unread)
    assert "was not read" in alone.error
    assert (beside.error, "was not read" in beside.warnings[0]) == (None, True)


def test_a_message_that_is_continued_is_flagged(read):
    (report,) = read(HEADER, "OBX|1|TX|||a", "DSC|W4xy")
    assert "goes on in another" in report.warnings[0]
