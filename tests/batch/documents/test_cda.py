import base64
import zlib

import pytest
from word_files import docx, paragraph

from engine.batch.documents import read_contents
from engine.errors import EngineError

PATIENT = '<id root="2.16.840.1.113883.4.1" extension="111-22-3333"/><id root="1.2.3" extension="0042"/>'
REPORT = "<section><text>Carcinoma</text></section>"


def cda(*sections, body=None, ids=(PATIENT,), date="20240105093000-0500"):
    body = body or f"<structuredBody>{''.join(f'<component>{part}</component>' for part in sections)}</structuredBody>"
    targets = "".join(f"<recordTarget><patientRole>{patient}</patientRole></recordTarget>" for patient in ids)
    return (
        '<?xml version="1.0" encoding="UTF-8"?><?xml-stylesheet?><ClinicalDocument xmlns="urn:hl7-org:v3">'
        f'<title>Lung Cancer Centre</title><effectiveTime value="{date}"/>{targets}<component>{body}</component>'
        "</ClinicalDocument>"
    )


def read(source, encoding="utf-8"):
    return read_contents(source.encode(encoding), "cda")


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("No invasion\nCarcinoma", "No invasion\nCarcinoma"),
        ("<paragraph>A &lt;1</paragraph>\n<paragraph>B<br/>\nC</paragraph>", "A <1\nB\nC"),
        ("\n  <content>Size</content>\n  <content>23 mm</content>\n", "Size 23 mm"),
        ('<content revised="delete">3<content>2</content></content><content revised="insert">23</content> mm', "23 mm"),
        ('<list listType="ordered"><caption>Parts</caption><item>a</item><item>b</item></list>', "Parts\n1. a\n2. b"),
        ("{\\rtf1 A\\par B}", "A\nB"),
        ("2.3<sup>1</sup> cm<!-- liver -->", "2.3 cm"),
        ("No <footnote>Seen twice</footnote>tumour", "No tumour\n\nSeen twice"),
    ],
)
def test_narrative_is_read_as_it_shows(text, seen):
    assert read(cda(f"<section><text>{text}</text></section>")).text == seen


def test_sections_stand_under_their_titles_and_coded_entries_are_not_read():
    inner = '<section><code displayName="Size"/><text>23 mm</text></section>'
    entry = '<entry><observation><text>Liver</text><value displayName="Metastasis"/></observation></entry>'
    outer = f"<section><title>Diagnosis</title><text>Carcinoma</text>{entry}<component>{inner}</component></section>"
    contents = read(cda("<section><title>History</title></section>", outer))
    assert (contents.text, contents.warnings) == ("Diagnosis:\nCarcinoma\n\nSize:\n23 mm", ())


@pytest.mark.parametrize(
    ("ids", "patient"),
    [
        (PATIENT, ("0042", "1.2.3")),
        ('<id nullFlavor="UNK" root="1.2.3"/>', (None, None)),
        ('<id root="1.2.3"/>', (None, None)),
        ('<id root="6f1b0a52-7d1e-4c55-9a53-0c1f6a2b9e10"/>', ("6f1b0a52-7d1e-4c55-9a53-0c1f6a2b9e10", None)),
    ],
)
def test_the_header_gives_the_patient_and_date(ids, patient):
    contents = read(cda(REPORT, ids=[ids]))
    assert (contents.patient_id, contents.patient_authority, contents.report_date) == (*patient, "2024-01-05")


def test_a_partial_date_is_flagged():
    contents = read(cda(REPORT, date="202401"))
    assert contents.report_date is None
    assert "date" in contents.warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_document_saved_again_keeps_its_signs(encoding):
    assert read(cda("<section><text>3 × 2 cm</text></section>"), encoding).text == "3 × 2 cm"


@pytest.mark.parametrize(
    ("attributes", "content"),
    [
        ('mediaType="text/plain"', b"3 x 2 cm"),
        ('mediaType="text/rtf"', rb"{\rtf1 3 x 2 cm}"),
        ('mediaType="application/msword"', docx(paragraph("3 x 2 cm"))),
        ('mediaType="text/html" compression="DF"', zlib.compress(b"<p>3 x 2 cm", wbits=-15)),
        ('compression="ZL"', zlib.compress(b"3 x 2 cm")),
    ],
    ids=range(5),
)
def test_a_body_that_is_not_xml_is_decoded(attributes, content):
    text = f'<text representation="B64" {attributes}>\n{base64.encodebytes(content).decode()}</text>'
    contents = read(cda(body=f"<nonXMLBody>{text}</nonXMLBody>"))
    assert (contents.text, contents.patient_id) == ("3 x 2 cm", "0042")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("<NaaccrData><Patient/></NaaccrData>", "not an HL7 CDA"),
        (cda(REPORT)[:-40], "cut short"),
        (cda(REPORT, ids=[PATIENT, '<id root="1.2.3" extension="7"/>']), "more than one patient"),
        (cda(body='<nonXMLBody><text><reference value="a.pdf"/></text></nonXMLBody>'), "another file"),
        (cda("<section><title>Diagnosis</title><entry><observation/></entry></section>"), "no narrative"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><ClinicalDocument>&b;</ClinicalDocument>', "entities"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_refused_with_its_cause(source, cause):
    with pytest.raises(EngineError, match=cause):
        read(source)
