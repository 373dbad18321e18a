"""Makes a report of a table's row, or of the rows that are its lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.batch.columns import MISSING, Layout, Row, as_typed, is_like_a_header, plain
from engine.batch.reports import Columns, Report
from engine.batch.sections import Sections, is_within
from engine.batch.tables.seams import joined
from engine.batch.versions.statuses import status_of
from engine.batch.versions.version import Version, moment
from engine.dates import possible_dates
from engine.registry.identifiers import real_id

PROSE_WORDS, SENTENCE_WORDS = 8, 3
# A short value such as "Negative" turns up in any report by chance.
SHORTEST_REPEAT = 20


@dataclass(frozen=True)
class TableRow:
    """A row, with what is needed to read it. `table` is its file's name."""

    row: Row
    layout: Layout
    table: str
    columns: Columns

    def cell(self, column: str | None) -> str | None:
        return as_typed(self.row.cells.get(column)) if column else None

    @property
    def id(self) -> str | None:
        value = self.row.cells.get(self.layout.id or "") if self.layout.id else None
        return as_typed(value, [""] if isinstance(value, str) else MISSING)

    @property
    def patient(self) -> tuple[str | None, str | None]:
        """The id and its authority."""
        patient, facility = real_id(self.cell(self.layout.patient)), real_id(self.cell(self.layout.facility))
        return patient, facility

    @property
    def texts(self) -> list[str | bytes | None]:
        return [self.text_in(name) for name in self.layout.texts]

    @property
    def patient_key(self) -> tuple[str | None, str]:
        """The same for any spelling of the facility's name."""
        patient, facility = self.patient
        return patient, plain(facility or "")

    def text_in(self, column: str) -> str | bytes | None:
        value = self.row.cells.get(column)
        if isinstance(value, str):
            return None if value and value in MISSING else value
        return value if isinstance(value, bytes) else None


def to_report(groups: Sequence[Sequence[TableRow]]) -> Report:
    """Each group is the lines of one section in their order. Most reports are one group of one row."""
    first, sections = groups[0][0], Sections()
    layout, cells = first.layout, first.row.cells
    for lines in groups:
        heading = (lines[0].cell(layout.section) or "").replace("_", " ") if len(groups) > 1 else ""
        add_lines(sections, lines, heading)
        sections.warnings += [warning for line in lines for warning in line.row.warnings]
    if not first.columns.texts:
        sections.warnings += unread_prose(first, sections.text)
    has_text = any(text is not None for lines in groups for line in lines for text in line.texts)
    taken = (*layout.whole, layout.id, layout.patient, layout.date)
    patient, facility = first.patient
    report = Report(
        first.id or f"{first.table}#{first.row.place}",
        patient_id=patient,
        patient_authority=facility,
        authority_is_place=layout.facility_is_place,
        birth_dates=possible_dates(birth) if (birth := first.cell(layout.birth)) else frozenset(),
        fields={column: value for column, value in cells.items() if column not in taken},
    ).dated(first.cell(layout.date), first.columns.date_order)
    report = sections.fill(report, None if has_text else no_text(layout.texts[0], cells.get(layout.texts[0])))
    return replace(report, version=version_of(first, report)) if layout.status else report


def add_lines(sections: Sections, lines: Sequence[TableRow], heading: str) -> None:
    layout = lines[0].layout
    whole = seen(sections, [line.text_in(name) for line in lines for name in layout.whole], "the text")
    if layout.sections or heading:
        sections.add(heading, whole)
    else:
        sections.parts.append(whole)
    for name, own_heading in layout.sections:
        values = [line.text_in(name) or line.cell(name) for line in lines]
        # A join repeats a column of the report as a whole on each of its lines.
        text = seen(sections, values[:1] if len(set(values)) == 1 else values, f'the column "{name}"')
        if len(text) < SHORTEST_REPEAT or not is_within(text, whole):
            sections.add(own_heading, text)


def seen(sections: Sections, values: Sequence[str | bytes | None], what: str) -> str:
    if len(values) == 1:
        return sections.seen(values[0], what) if values[0] else ""
    if any(isinstance(value, bytes) for value in values):
        return sections.seen(b"".join(value for value in values if isinstance(value, bytes)), what)
    return sections.seen(joined([value if isinstance(value, str) else "" for value in values]), what)


def unread_prose(first: TableRow, text: str) -> list[str]:
    """Where a report is spread over columns, any other may hold a part of it. Beside a whole one, only a few may."""
    layout = first.layout
    names = layout.unread if layout.whole else [name for name in first.row.cells if name not in layout.texts]
    return [
        f"{called(name)} holds text that was not read; name each text column with --text-column"
        for name in names
        if name != first.columns.label and isinstance(value := first.row.cells[name], str)
        if is_prose(value) and not is_within(value, text)
    ]


def is_prose(value: str) -> bool:
    """A label or a code is short, and has no full stop."""
    words = len(value.split(maxsplit=PROSE_WORDS))
    return words > PROSE_WORDS or (words > SENTENCE_WORDS and value.rstrip().endswith("."))


def called(column: str) -> str:
    return f'the column "{column}"' if is_like_a_header([column]) else "a column"


def no_text(column: str, value: Any) -> str:
    holds = "is missing" if as_typed(value) is None else f"holds {type(value).__name__}, not text"
    return f'The row has no report: "{column}" {holds}.'


def version_of(first: TableRow, report: Report) -> Version:
    """HL7's letters count only under a name such as result_status. Under "status", D may mean dead."""
    layout, (patient, facility) = first.layout, first.patient_key
    written = first.cell(layout.status) or ""
    is_letter = len(written) == 1 and plain(layout.status or "") != "status"
    accession = real_id(first.cell(layout.accession)) if layout.accession != layout.id else None
    names = [("row", facility, report.id), *([("row", facility, "accession", accession)] if accession else [])]
    return Version(
        status_of("order" if is_letter else "words", written),
        tuple(names),
        patient=(patient, facility),
        source=None,
        times=(moment(first.cell(layout.date)) or moment(report.report_date), ""),
        parts=frozenset([report.id] if accession else []),
        is_document=bool(accession),
    )
