"""Puts together a report that lies over several rows, as Epic Clarity exports it, wherever in the input they are."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from engine.batch import limits
from engine.batch.columns import plain, usual
from engine.batch.reports import Report, Skipped
from engine.batch.spool import Placed, regroup
from engine.batch.tables.rows import TableRow, to_report

Other = TypeVar("Other")
Lines = dict[float, TableRow]
MISSING_LINES = "some of its lines are missing, or have no number"
TWO_TEXTS = (
    "Two rows have this id, but differ in their date, or in their text under one line number. "
    "Give --id-column the column that tells the reports apart."
)
TOO_LONG = f"The rows with this id hold over {limits.ROW_CHARACTERS:,} characters. Check --id-column."
# What a row costs in memory beside its text, so that a million empty ones are refused too.
ROW_OVERHEAD = 200
# A line that has lost its number goes last, and flags the report.
UNNUMBERED = 10**12 + 1


def is_piece(row: TableRow) -> bool:
    """Whether other rows may belong with this one."""
    layout = row.layout
    numbered = number_in(row, layout.line) is not None or number_in(row, layout.revision) is not None
    return row.id is not None and (numbered or layout.has_lines or row.cell(layout.section) is not None)


def whole_reports(items: Iterable[TableRow | Other]) -> Iterator[Report | Skipped | Other]:
    return regroup(
        items, lambda item: [(item.id, item.patient_key)] if isinstance(item, TableRow) else [], put_together
    )


def number_in(row: TableRow, column: str | None) -> float | None:
    try:
        number = float((row.cell(column) or "").replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def day_of(row: TableRow) -> str | None:
    return (row.cell(row.layout.date) or "")[: len("YYYY-MM-DD")] or None


def put_together(rows: Iterator[Placed]) -> Iterator[Placed]:
    """Of a report that was saved several times, the last revision is read. A row that a join repeats is read once."""
    revisions: dict[tuple[float, str | None], dict[object, Lines]] = defaultdict(lambda: defaultdict(dict))
    places: dict[tuple[float, str | None], int] = {}
    errors, length = {}, 0
    for place, row in rows:
        layout = row.layout
        revision = number_in(row, layout.revision) or 0, row.cell(layout.status)
        places.setdefault(revision, place)
        lines, number = revisions[revision][row.cell(layout.section), layout.sections], number_in(row, layout.line)
        # With no numbers, the rows of a section are its lines in their order.
        if number is None:
            number = UNNUMBERED + len(lines) if layout.has_lines else len(lines) + 1 if layout.section else 1
        earlier = lines.setdefault(number, row)
        if earlier is row:
            length += ROW_OVERHEAD + sum(len(text or "") for text in row.texts)
        # Rows of different dates are different reports, whatever their numbers.
        first = next(iter(lines.values()))
        dates = {day_of(first), day_of(row)} - {None}
        if len(dates) > 1 or earlier.texts != row.texts:
            errors[revision] = TWO_TEXTS
        if length > limits.ROW_CHARACTERS:
            yield min(places.values()), to_report([[row]]).failed(TOO_LONG)
            return
    latest = max(number for number, _ in revisions)
    for revision, sections in revisions.items():
        groups = [[lines[number] for number in sorted(lines)] for lines in sections.values()]
        # Clarity has a table for narratives and another for impressions.
        groups.sort(key=lambda lines: not lines[0].layout.whole)
        if revision[0] < latest:
            name = f"{groups[0][0].id} at {groups[0][0].table}#{groups[0][0].row.place}"
            yield places[revision], Skipped(name, "it is replaced by a later revision", was_report=True)
            continue
        report = to_report(groups).doubted(*[MISSING_LINES] * has_gaps(list(sections.values())))
        yield places[revision], report.failed(errors[revision]) if revision in errors else report


def has_gaps(sections: list[Lines]) -> bool:
    """Lines may be numbered through the report or within each section, from 0 or 1, and in steps of 1 or 10."""
    numbers = sorted({number for lines in sections for number in lines})
    layout = next(iter(sections[0].values())).layout
    step = 10 if len(numbers) > 1 and not any(number % 10 for number in numbers) else 1
    from_one = any(plain(name or "") in usual("numbered_from_one") for name in (layout.id, layout.line))
    if len(numbers) > 1 and numbers[-1] >= UNNUMBERED:
        return True
    return (from_one and step < numbers[0] < UNNUMBERED) or (numbers[-1] - numbers[0]) / step + 1 > len(numbers)
