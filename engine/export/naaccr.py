"""NAACCR XML, written a patient at a time."""

from collections.abc import Iterable
from typing import TextIO
from xml.sax.saxutils import escape, quoteattr

from engine.export.cases import Case, Tally, patients, writable
from engine.export.naaccr_items import tumour_items
from engine.export.tables import Items, tables
from engine.registry.saved import Record

MOST_TUMOURS = 99


def write_naaccr(
    records: Iterable[Record], output: TextIO, *, include_flagged: bool = False, include_unreportable: bool = False
) -> Tally:
    """Write saved records to a UTF-8 stream as one NaaccrData document.

    Tumours that await review or are not reportable are left out unless asked for, and the tally names them.
    """
    codes, tally = tables("naaccr"), Tally()
    attributes = " ".join(f"{name}={quoteattr(value)}" for name, value in codes["root"].items())
    output.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<NaaccrData {attributes}>\n')
    output.write(_items({"recordType": codes["root"]["recordType"], "naaccrRecordVersion": codes["version"]}, 1))
    taken: set[int] = set()
    for cases in patients(records, tally, include_flagged, include_unreportable):
        output.write("  <Patient>\n" + _items(_patient_items(cases[0], taken), 2))
        for number, case in enumerate(cases, start=1):
            output.write("    <Tumor>\n" + _items(_identity(case, number) | tumour_items(case), 3) + "    </Tumor>\n")
        output.write("  </Patient>\n")
    output.write("</NaaccrData>\n")
    return tally


def _patient_items(case: Case, taken: set[int]) -> Items:
    """No number is made up, since a registry would join it to whoever else has that number."""
    patient = None if case.shares_number else case.tumour.patient_id
    length = tables("naaccr")["lengths"]["patientIdNumber"]
    # Padding would make one patient of 012 and 12.
    if not (patient and patient.isascii() and patient.isdigit() and len(patient) <= length) or int(patient) in taken:
        return {}
    taken.add(int(patient))
    return {"patientIdNumber": patient.zfill(length)}


def _identity(case: Case, number: int) -> Items:
    patient = case.tumour.patient_id or ""
    # An id that is cut short could be another patient's. textRemarks holds it whole.
    fits = len(patient) <= tables("naaccr")["lengths"]["medicalRecordNumber"]
    return {
        "tumorRecordNumber": f"{number:02}" if number <= MOST_TUMOURS else "",
        "medicalRecordNumber": patient if fits and not case.shares_number else "",
    }


def _items(items: Items, depth: int) -> str:
    lines = []
    for name, value in items.items():
        length = tables("naaccr")["lengths"].get(name, len(value))
        shown = value if len(value) <= length else value[: length - 3] + "..."
        if shown.strip():
            lines.append(f'{"  " * depth}<Item naaccrId="{name}">{escape(writable(shown))}</Item>\n')
    return "".join(lines)
