"""CDA documents that replace, add to or withdraw one another."""

from itertools import permutations

import pytest

from engine.batch.documents import Document
from engine.batch.readers import find_items, read_reports
from engine.batch.reports import Columns
from engine.batch.versions.history import LONE_ADDENDUM, NO_ORDER, PRELIMINARY, UNREAD_VERSION


def cda(identity, text, *header, patient="7"):
    return (
        '<ClinicalDocument xmlns="urn:hl7-org:v3" xmlns:sdtc="urn:hl7-org:sdtc">'
        f'<id root="1.2" extension="{identity}"/>{"".join(header)}'
        f'<recordTarget><patientRole><id root="1.3" extension="{patient}"/></patientRole></recordTarget>'
        f"<component><structuredBody><section><text>{text}</text></section></structuredBody></component>"
        "</ClinicalDocument>"
    )


def version(number):
    return f'<setId root="1.4" extension="S"/><versionNumber value="{number}"/>'


def related(code, identity):
    parent = f'<parentDocument><id root="1.2" extension="{identity}"/></parentDocument>'
    return f'<relatedDocument typeCode="{code}">{parent}</relatedDocument>'


def status(code):
    return f'<sdtc:statusCode code="{code}"/>'


@pytest.mark.parametrize(
    ("documents", "standing"),
    [
        ([cda("a", "Old", version(1)), cda("b", "Newer", version(9)), cda("c", "New", version(10))], {"New": ()}),
        (
            [cda("a", "Old"), cda("b", "Newer", related("RPLC", "a")), cda("c", "New", related("RPLC", "b"))],
            {"New": ()},
        ),
        ([cda("a", "Old", version(1)), cda("b", "New", version(2), related("RPLC", "a"))], {"New": ()}),
        ([cda("a", "Old", version(1)), cda("b", "More", related("APND", "a"))], {"Old\n\nAddendum:\nMore": ()}),
        ([cda("a", "Old", version(1)), cda("b", "", version(2), status("nullified"))], {}),
        ([cda("a", "Old"), cda("b", "", related("RPLC", "a"), status("nullified"))], {}),
        ([cda("a", "Old", version(1), status("active")), cda("b", "New", version(2))], {"New": ()}),
        ([cda("a", "Old", version(1)), cda("a", "Old", version(1))], {"Old": ()}),
        ([cda("a", "Lung"), cda("a", "Colon")], {"Lung": (), "Colon": ()}),
        ([cda("a", "Lung", version(1)), cda("b", "Colon", version(1), patient="8")], {"Lung": (), "Colon": ()}),
        ([cda("a", "Lung", version(1)), cda("b", "Colon", version(1))], {"Lung": (NO_ORDER,), "Colon": (NO_ORDER,)}),
        ([cda("a", "Old", version(1)), cda("b", "", version(2))], {"Old": (UNREAD_VERSION,), "": ()}),
        ([cda("a", "Old", status("active"))], {"Old": (PRELIMINARY,)}),
        ([cda("b", "More", related("APND", "a"))], {"More": (LONE_ADDENDUM,)}),
    ],
)
def test_each_document_is_read_as_it_now_stands(tmp_path, documents, standing):
    for order in permutations(documents):
        for number, document in enumerate(order):
            (tmp_path / f"{number}.xml").write_text(document)
        reports = list(read_reports(tmp_path))
        assert ({report.text: report.warnings for report in reports}, len(reports)) == (standing, len(standing))


def test_a_document_with_no_other_version_is_left_for_the_workers(tmp_path):
    (tmp_path / "a.xml").write_text(cda("a", "Old", version(1)))
    assert [type(item) for item in find_items([tmp_path], Columns())] == [Document]
