"""Hands each row to what it belongs to: a report, the lines of one, or a FHIR resource."""

import re
from collections.abc import Iterable, Iterator

from engine.batch.columns import ColumnError, Layout, Row, as_typed, candidates, find_layout, listed, log, plain
from engine.batch.fhir.resources import NO_REPORTS, Resource, resources_in
from engine.batch.reports import Columns, Report, Skipped
from engine.batch.tables.lines import is_piece
from engine.batch.tables.rows import TableRow, to_report

RowItem = Report | TableRow | Resource | Skipped
TRIAL_ROWS = 100
NO_ID = "it has a line number but no id, so it may be a part of a report; give --id-column"


def row_items(rows: Iterable[Row], name: str, columns: Columns) -> Iterator[RowItem]:
    """JSON rows may differ in their keys. ColumnError is raised only if none of the first rows can be read."""
    held: list[RowItem] | None = []
    refusal, has_report = None, False
    for row in rows:
        try:
            items = read_row(row, name, columns, is_first=held is not None)
        except ColumnError as error:
            refusal = refusal or error
            items = [Report(row_id(row, columns) or f"{name}#{row.place}", error=str(error))]
        has_report = has_report or any(not isinstance(item, Resource) or item.is_report for item in items)
        if held is None:
            yield from items
            continue
        held += items
        failed = any(isinstance(item, Report) and item.error for item in items)
        if not failed or len(held) >= TRIAL_ROWS:
            if failed and refusal:
                raise refusal
            yield from held
            held = None
    if held and refusal:
        raise refusal
    yield from held or ()
    if held is None and not has_report:
        yield Skipped(name, NO_REPORTS)


def row_id(row: Row, columns: Columns) -> str | None:
    return next((as_typed(row.cells[name]) for name in candidates(tuple(row.cells), "id", columns)), None)


def read_row(row: Row, name: str, columns: Columns, is_first: bool) -> list[RowItem]:
    if row.error:
        return [Report(f"{name}#{row.place}", error=row.error)]
    if (
        isinstance(row.cells.get("resourceType"), str)
        and not columns.texts
        and not isinstance(row.cells.get("text"), str)
    ):
        return list(resources_in(row.cells, name, row.place))
    names = tuple(row.cells)
    own = TableRow(row, find_layout(names, columns), name, columns)
    if is_first:
        announce(own.layout, names, name, columns)
    if is_piece(own):
        return [own]
    is_line = own.id is None and own.layout.patient and own.layout.has_lines
    return [to_report([[own]]).doubted(*[NO_ID] * bool(is_line))]


def announce(layout: Layout, names: tuple[str, ...], table: str, columns: Columns) -> None:
    """Say what was chosen, wherever the columns' names left a choice."""
    if layout.id is None and len(names) > 1:
        log.warning(
            "%s has no plain id column, so rows are numbered. Give --id-column one of: %s.", table, listed(names)
        )
    if not columns.texts and (len(layout.texts) > 1 or not re.search("te?xt", plain(layout.texts[0]))):
        log.warning("%s: the report is read from %s. Choose otherwise with --text-column.", table, quoted(layout.texts))
    if layout.unread:
        log.warning("%s: not read: %s. To read several columns, repeat --text-column.", table, quoted(layout.unread))


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
