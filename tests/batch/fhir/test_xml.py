import json
from base64 import b64encode

import pytest

from engine.batch.documents import as_seen
from engine.batch.readers import read_reports
from engine.errors import EngineError

BUNDLE = f"""<?xml version="1.0" encoding="UTF-8"?>
<!-- Exported -->
<Bundle xmlns="http://hl7.org/fhir"><type value="collection"/>
<entry><fullUrl value="urn:uuid:1"/><resource><Patient><id value="p"/>
  <identifier><system value="urn:oid:1.2.3"/><value value="0042"/></identifier></Patient></resource></entry>
<entry><resource><DiagnosticReport><id value="r"/>
  <text><status value="additional"/><div xmlns="http://www.w3.org/1999/xhtml"><p>Left<br/>breast &lt;1</p></div></text>
  <contained><Observation><id value="a"/><code><text value="Necrosis"/></code><valueBoolean value="false"/>
  </Observation></contained>
  <contained><Observation><id value="b"/><code><text value="Size"/></code>
    <valueQuantity><value value="2.3"/><unit value="cm"/></valueQuantity></Observation></contained>
  <status value="final"/><subject><reference value="urn:uuid:1"/></subject><effectiveDateTime value="2024-01-05"/>
  <conclusion value="Hürthle cell&#10;carcinoma"/>
  <presentedForm><contentType value="text/plain"/><data value="{b64encode(b"Excision").decode()}"/></presentedForm>
</DiagnosticReport></resource></entry></Bundle>"""


@pytest.mark.parametrize(("name", "encoding"), [("a.xml", "utf-8"), ("a.txt", "utf-8-sig"), ("a.xml", "utf-16")])
def test_a_bundle_in_xml_is_read(tmp_path, name, encoding):
    (tmp_path / name).write_text(BUNDLE, encoding=encoding)
    (report,) = read_reports(tmp_path)
    assert (report.patient_id, report.report_date, report.warnings) == ("0042", "2024-01-05", ())
    lines = [
        "Excision",
        "Necrosis: No",
        "Size: 2.3 cm",
        "Left",
        "breast <1",
        "Conclusion:",
        "Hürthle cell",
        "carcinoma",
    ]
    assert list(filter(None, report.text.splitlines())) == lines


def test_xml_and_json_are_versions_of_each_other(tmp_path):
    (tmp_path / "a.xml").write_text(BUNDLE, encoding="utf-8")
    subject = {"identifier": {"system": "urn:oid:1.2.3", "value": "0042"}}
    withdrawal = {"resourceType": "DiagnosticReport", "id": "r", "status": "entered-in-error", "subject": subject}
    (tmp_path / "b.json").write_text(json.dumps(withdrawal))
    assert list(read_reports(tmp_path)) == []


def test_xml_that_is_cut_short_or_lies_in_a_cell_is_an_error(tmp_path):
    (tmp_path / "a.xml").write_text(BUNDLE[:-30], encoding="utf-8")
    assert "cut short" in next(read_reports(tmp_path)).error
    with pytest.raises(EngineError, match="FHIR resource in XML"):
        as_seen(BUNDLE)
