"""Finds a table's columns, and makes a report of each row."""

import logging
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.batch.reports import Columns, Report
from engine.dates import iso_date
from engine.errors import EngineError

log = logging.getLogger("engine")

# For each role, groups of names from the most to the least telling, as `plain` gives them.
USUAL_NAMES = {
    "text": (
        "text",
        "reporttext notetext documenttext fulltext resulttext textreport pathtext pathreporttext pathologyreporttext",
        "radiologyreporttext pathologytext clinicaltext freetext rawtext reporttxt notetxt reportbody notebody",
        "report pathologyreport pathreport radiologyreport narrative transcription",
        "note body content",
    ),
    "id": (
        "id",
        "reportid noteid documentid docid reportno reportnumber",
        "accession accessionnumber accessionno accessionid",
        "recordid rowid caseid filename",
    ),
    "patient": ("patientid", "mrn patid personid subjectid patientmrn medicalrecordnumber", "patient"),
    "date": ("reportdate", "notedate documentdate resultdate chartdate", "date"),
}
OPTIONS = "--text-column, --id-column, --patient-column and --date-column"
# What R and databases write for a missing value.
MISSING = frozenset({"", "NA", "N/A", "#N/A", "NULL", "\\N", "nan", "NaT", "<NA>"})
LONGEST_NAME = 40


class ColumnError(EngineError):
    """A table's columns cannot be told apart without the user's help."""

    def __init__(self, fault: str, names: Sequence[str]) -> None:
        super().__init__(f"{fault}. The columns are: {listed(names)}. Choose with {OPTIONS}.")
        self.names = names


@dataclass(frozen=True)
class Row:
    """A table's row, or the reason why it is not one. `place` is its number, after its sheet's name if any."""

    place: str
    cells: Mapping[str, Any]
    error: str | None = None
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Layout:
    text: str
    id: str | None
    patient: str | None
    date: str | None


def plain(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


def candidates(names: Sequence[str], role: str, columns: Columns) -> list[str]:
    """The columns with the best claim to a role."""
    chosen = getattr(columns, role)
    if chosen is not None and chosen in names:
        return [name for name in names if name == chosen]
    short = [(name, plain(name)) for name in names if len(name) < 10 * LONGEST_NAME]
    for group in USUAL_NAMES[role] if chosen is None else [plain(chosen)]:
        if found := [name for name, key in short if key in group.split()]:
            return found
    return []


@lru_cache(maxsize=64)
def find_layout(names: tuple[str, ...], columns: Columns) -> Layout:
    found: dict[str, Any] = {}
    for role in USUAL_NAMES:
        matches, chosen = candidates(names, role, columns), getattr(columns, role)
        if len(matches) > 1:
            raise ColumnError(f"More than one column could be the {role} column", names)
        if not matches and (chosen is not None or role == "text"):
            raise missing_column(chosen, names)
        found[role] = matches[0] if matches else None
    return Layout(**found)


def missing_column(chosen: str | None, names: Sequence[str]) -> ColumnError:
    return ColumnError("No column is plainly the text" if chosen is None else f'There is no column "{chosen}"', names)


def listed(names: Sequence[str]) -> str:
    """A table with no header has a report where the names should be, which must not reach a message."""
    if any(
        len(name) > LONGEST_NAME * 2 or len(name.split()) > 6 or re.search(r"\w\.(?: |$)", name[12:]) for name in names
    ):
        return "not shown, as the first row reads like a report and not like a header"
    return ", ".join(name for name in names[:100] if name)


def as_typed(value: object, missing: Collection[str] = MISSING) -> str | None:
    """An id or a date as text. Spreadsheets and pandas hand whole numbers over as floats."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    written = "" if value is None else str(value).strip()
    return None if written in missing else written


def to_report(row: Row, layout: Layout, name: str, columns: Columns) -> Report:
    """A row with no id is named by its place."""
    identity, patient, written = (
        row.cells.get(name) if name else None for name in (layout.id, layout.patient, layout.date)
    )
    identity = as_typed(identity, [""] if isinstance(identity, str) else MISSING)
    patient, written = as_typed(patient), as_typed(written)
    text, error, date, warnings = row.cells.get(layout.text), None, None, row.warnings
    if not isinstance(text, str) or (text and text in MISSING):
        holds = "is missing" if text is None or as_typed(text) is None else f"holds {type(text).__name__}, not text"
        text, error = "", f'The row has no report: "{layout.text}" {holds}.'
    if written is not None:
        try:
            date = iso_date(written, columns.date_order)
        except EngineError as doubt:
            warnings += (str(doubt),)
    taken = (layout.text, layout.id, layout.patient, layout.date)
    fields = {column: value for column, value in row.cells.items() if column not in taken}
    return Report(identity or f"{name}#{row.place}", text, patient, date, error, fields, warnings)


def to_reports(rows: Iterable[Row], name: str, columns: Columns) -> Iterator[Report]:
    """JSON rows may differ in their keys. ColumnError is raised only if none of the first rows can be read."""
    held: list[Report] | None = []
    refusal = None
    for row in rows:
        try:
            report = row_report(row, name, columns, first=held is not None)
        except ColumnError as error:
            refusal = refusal or error
            report = Report(row_id(row, columns) or f"{name}#{row.place}", error=str(error))
        if held is None:
            yield report
            continue
        held.append(report)
        if report.error is None or len(held) == 100:
            if report.error and refusal:
                raise refusal
            yield from held
            held = None
    if held and refusal:
        raise refusal
    yield from held or ()


def row_id(row: Row, columns: Columns) -> str | None:
    return next((as_typed(row.cells[name]) for name in candidates(tuple(row.cells), "id", columns)), None)


def row_report(row: Row, name: str, columns: Columns, first: bool) -> Report:
    if row.error:
        return Report(f"{name}#{row.place}", error=row.error)
    names = tuple(row.cells)
    layout = find_layout(names, columns)
    if first and layout.id is None and len(names) > 1:
        log.warning(
            "%s has no plain id column, so rows are numbered. Give --id-column one of: %s.", name, listed(names)
        )
    if first and columns.text is None and not re.search("te?xt", plain(layout.text)):
        log.warning('%s: the column "%s" is read as the report. Choose another with --text-column.', name, layout.text)
    return to_report(row, layout, name, columns)
