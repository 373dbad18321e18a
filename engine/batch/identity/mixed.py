"""Texts that hold more than one patient's report: split where the bounds are certain, and otherwise flagged."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from engine.batch.documents import Document
from engine.batch.identity.dating import date_of_file
from engine.batch.identity.folders import patient_in_name
from engine.batch.identity.headers import Header, find_headers
from engine.batch.reports import Report
from engine.errors import EngineError
from engine.registry.likeness import Person, likeness

SEVERAL_PATIENTS = "its headers name more than one patient; give each patient's report a file or row of its own"
RAW_MESSAGE = "it holds raw HL7 or FHIR, whose patient and status were not read; save that as a .hl7 or .json file"
MESSAGE = re.compile(r"MSH[^\w\s]\^~")
LATER_PAGE = re.compile(r"\bpage:? *(?:[2-9]|[1-9]\d)\b", re.IGNORECASE)
LINE = re.compile(r"[^\r\n\f]*(?:\r\n|[\r\n\f])|[^\r\n\f]+")
# More than this above the first header is a report, whose patient is named at its foot.
LETTERHEAD_CHARACTERS = 1_500
TITLE_CHARACTERS = 80


def patients_in(text: str) -> tuple[list[Header], bool]:
    """The first header of each patient in turn, and whether any other header leaves its patient in doubt."""
    patients: list[Header] = []
    doubtful = False
    for header in find_headers(text):
        match = likeness(patients[-1], header) if patients else "other"
        if match == "other":
            patients.append(header)
        elif match == "same":
            # A header that has nothing in common with the first could be anyone's, so it teaches nothing.
            if patients[-1].kinds & header.kinds:
                patients[-1].learn(header)
        else:
            doubtful = True
    return patients, doubtful


def read_item(item: Report | Document) -> Report:
    """The item as a report, dated, and checked for a second patient."""
    report = item.read() if isinstance(item, Document) else item
    if isinstance(item, Document) and not (report.report_date or report.error):
        try:
            report = replace(report, report_date=date_of_file(item.id, report.text, item.date_order))
        except EngineError as doubt:
            report = report.doubted(str(doubt)) if item.needs_date else report
    if '"resourceType"' in report.text or MESSAGE.search(report.text):
        report = report.doubted(RAW_MESSAGE)
    patients, doubtful = patients_in(report.text)
    by_folder = isinstance(item, Document) and item.patient_id is not None and item.patient_id == report.patient_id
    if doubtful or len(patients) > 1:
        patient = None if by_folder else report.patient_id
        return replace(report, patient_id=patient).doubted(SEVERAL_PATIENTS)
    return replace(report, person=person_in(item.id, *patients)) if by_folder else report


def person_in(file_name: str, header: Header | None = None) -> Person:
    """Whom a file shows itself to be about. Reports of different kinds give one number under different labels."""
    header = header or Header(0, 0)
    numbers = {"header": header.numbers.get("record") or header.number, "file": patient_in_name(file_name)}
    return Person(numbers={kind: each for kind, each in numbers.items() if each}, name=header.name, birth=header.birth)


def split_file(document: Document, content: bytes) -> list[Report] | list[Document]:
    """A text file as a report for each patient, or as it is."""
    # The labels are ASCII, so nearly every file is cleared without the cost of finding its encoding.
    if len(patients_in(content.replace(b"\0", b"").decode("latin-1").lstrip("ï»¿ÿþ"))[0]) < 2:
        return [document]
    whole = document.read()
    text = whole.text
    first, *others = patients_in(text)[0] or [Header(0, 0)]
    patients = [first, *(header for header in others if begins_a_report(text, header, first))]
    starts = report_starts(text, patients) if len(patients) > 1 else None
    if starts is None:
        return [document]
    reports = []
    for number, (patient, (start, end)) in enumerate(zip(patients, pairwise(starts), strict=True), 1):
        own = replace(whole, id=f"{whole.id}#{number}", text=text[start:end])
        found, doubtful = patients_in(own.text)
        is_alone = len(found) == 1 and not doubtful
        reports.append(replace(own, patient_id=patient.number, birth_dates=patient.birth) if is_alone else own)
    return reports


def line_start(text: str, header: Header) -> int:
    earliest = max(header.start - LETTERHEAD_CHARACTERS, 0)
    return max(earliest, *(text.rfind(end, earliest, header.start) + 1 for end in "\r\n\f"))


def begins_a_report(text: str, header: Header, first: Header) -> bool:
    """A number in the middle of a sentence does not, and one on a later page is more likely a misread digit."""
    leads = {shape(text[line_start(text, each) : each.start]) for each in (header, first)}
    return len(leads) == 1 and not LATER_PAGE.search(text, line_start(text, header), header.end + TITLE_CHARACTERS // 2)


def report_starts(text: str, patients: list[Header]) -> list[int] | None:
    """Where each report begins, and where the last one ends. Each is expected to open as the first does."""
    if patients[0].start > LETTERHEAD_CHARACTERS:
        return None
    letterhead = LINE.findall(text, 0, line_start(text, patients[0]))
    starts = [0]
    for earlier, header in pairwise(patients):
        start = line_start(text, header)
        if not (above := LINE.findall(text, earlier.end, start)):
            return None
        expected = Counter(filter(None, map(shape, letterhead)))
        while len(above) > 1 and expected.total() and (not shape(above[-1]) or expected[shape(above[-1])]):
            expected -= Counter([shape(above[-1])])
            start -= len(above.pop())
        unmatched = "".join(line for line in letterhead if expected[shape(line)])
        if len(unmatched) > TITLE_CHARACTERS or re.search(r":|\.\s", unmatched):
            return None
        starts.append(start)
    starts.append(len(text))
    bodies = (
        text[start : header.start] + "".join(LINE.findall(text, header.end, end)[1:])
        for header, (start, end) in zip(patients, pairwise(starts), strict=True)
    )
    return starts if all(re.search(r"[^\W\d_]{3}", body) for body in bodies) else None


def shape(line: str) -> str:
    """What a line of a letterhead keeps from one report to the next: its label, or else its letters."""
    return re.sub(r"[\W\d_]", "", line.partition(":")[0]).casefold()
