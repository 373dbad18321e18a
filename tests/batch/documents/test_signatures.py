import pytest
from word_files import docx, paragraph

from engine.batch.readers import read_reports

CDA = (
    '<!-- <a> --><ClinicalDocument><recordTarget><patientRole><id root="1.2" extension="7"/></patientRole>'
    "</recordTarget><component><nonXMLBody><text>Carcinoma</text></nonXMLBody></component></ClinicalDocument>"
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.doc", rb"{\rtf1 Carcinoma}"),
        ("a.doc", b"<html><body>Carcinoma</body></html>"),
        ("a.rtf", docx(paragraph("Carcinoma"))),
        ("a.txt", "<!DOCTYPE html><p>Carcinoma".encode("utf-16")),
        ("a.txt", CDA.encode()),
        ("a.xml", CDA.encode("utf-8-sig")),
        ("a.xml", b'<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><p>Carcinoma</p></html>'),
        ("a.HTM", b"<p>Carcinoma</p>"),
    ],
    ids=range(8),
)
def test_a_document_is_read_as_what_it_is(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert [(report.text, report.error) for report in read_reports(tmp_path)] == [("Carcinoma", None)]


def test_a_binary_word_file_is_an_error(tmp_path):
    (tmp_path / "a.doc").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(500))
    (report,) = read_reports(tmp_path)
    assert "older Office format" in report.error


def test_other_xml_is_skipped_in_a_folder_and_an_error_if_named(tmp_path, caplog):
    (tmp_path / "a.xml").write_text("<NaaccrData/>")
    (tmp_path / "b.xml").write_text(CDA)
    (report,) = read_reports(tmp_path)
    assert (report.id, report.patient_id, report.patient_authority) == ("b.xml", "7", "1.2")
    assert "not an HL7 CDA" in caplog.text
    assert "not an HL7 CDA" in next(read_reports(tmp_path / "a.xml")).error
