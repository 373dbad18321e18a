import pytest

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
    found = read("FHS|^~\\&", "BHS|^~\\&", *message, *message, "BTS|2", "FTS|1", end=end, name=name)
    assert [report.id for report in found] == [f"{name}#1:S24-1", f"{name}#2:S24-1"]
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
