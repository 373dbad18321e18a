"""The rows of delimited text, Excel, Parquet and JSON lines."""

import csv
import json
import os
import re
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from typing import IO, Any

from engine.batch import limits
from engine.batch.columns import ColumnError, Row, candidates, find_layout, is_like_a_header, log, missing_column
from engine.batch.decoding import CutLine, decode, opening_of, read_lines
from engine.batch.reports import Columns

SEPARATORS = ",\t;|"
# Exports often put a title, a date and empty lines above the header.
TITLE_ROWS = 30
EXCEL_CELL_CHARACTERS = 32_767
TYPE_WORDS = 2
PARQUET_BATCH = 256


def find_header(rows: Sequence[Sequence[str]], columns: Columns) -> int | None:
    """The first row that names a text column and an id or patient, or else one with only a title above it.

    Neither a title such as "Report" nor a row of data that holds the word "note" must pass for the header.
    """
    widths = [sum(map(bool, row)) for row in rows]
    found = [index for index, row in enumerate(rows) if candidates(row, "text", columns)]
    fuller = [index for index in found if any(candidates(rows[index], role, columns) for role in ("id", "patient"))]
    topmost = [index for index in found if max(widths[:index], default=0) < max(widths[index], 2)]
    topmost = [index for index in topmost if columns.texts or not is_data(rows[index], rows[index + 1 :])]
    return next(iter(fuller + topmost), None)


def is_data(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """In a table with no header, a column that gives each report's type may hold "Note" or "Addendum"."""
    (name, *_), longest = candidates(row, "text", Columns()), max(len(cell.split()) for cell in row)
    column = [each[row.index(name)] for each in below if len(each) == len(row)]
    is_type = bool(column) and longest > TYPE_WORDS and all(len(cell.split()) <= TYPE_WORDS for cell in column)
    return not is_like_a_header(row) or (is_type and "text" not in name.lower())


def no_header(rows: Iterable[Sequence[str]], columns: Columns) -> ColumnError:
    filled = [row for row in rows if any(row)]
    names = next((row for row in filled if sum(map(bool, row)) > 1), filled[0])
    return missing_column(next(iter(columns.texts), None), names)


def split_line(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]


def delimited_rows(file: IO[bytes], columns: Columns) -> Iterator[Row]:
    csv.field_size_limit(limits.ROW_CHARACTERS)
    lines = read_lines(file)
    top = list(islice(lines, TITLE_ROWS))
    if not any(line.strip() for line in top):
        return
    separators = [max(SEPARATORS, key=lambda separator: len(split_line(line, separator))) for line in top]
    split = list(map(split_line, top, separators))
    start = find_header(split, columns)
    if start is None:
        raise no_header(split, columns)
    names, separator = split[start], separators[start]
    find_layout(tuple(names), columns)
    padded = separator + " " in top[start]
    reader = csv.reader(chain(top[start + 1 :], lines), delimiter=separator, strict=True, skipinitialspace=padded)
    while True:
        line = start + reader.line_num + 2
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            last = start + reader.line_num + 1
            yield Row(str(line), {}, f"Lines {line} to {last} were not read: a quote is unclosed or out of place.")
            continue
        if any(map(str.strip, cells)) and cells != names:
            yield delimited_row(str(line), names, cells)


def delimited_row(line: str, names: list[str], cells: list[str]) -> Row:
    counts = f"{len(cells)} cells where the header has {len(names)}"
    if any(map(str.strip, cells[len(names) :])):
        return Row(line, {}, f"Line {line} has {counts}. Put quotes round text that holds the separator.")
    short = any(names[len(cells) :])
    if short and len(cells) == 1:
        return Row(line, {}, f"Line {line} has only one cell. Put quotes round text that holds a line break.")
    doubts = (f"the row has {counts}, so its text may be cut short",) if short else ()
    return Row(line, dict(zip(names, chain(cells, [None] * len(names)), strict=False)), warnings=doubts)


def excel_rows(file: IO[bytes], columns: Columns) -> Iterator[Row]:
    """Every sheet that has a text column."""
    from openpyxl import load_workbook

    limits.check_archive(file, limits.WORKBOOK_BYTES)
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(file, read_only=True, data_only=True)
    refusals, found = {}, False
    for sheet in book.worksheets:
        # Some exporters state a sheet's size wrongly, which would hide rows.
        sheet.reset_dimensions()
        rows = ([excel_value(cell) for cell in row] for row in sheet.iter_rows())
        top = list(islice(rows, TITLE_ROWS))
        written = [[str(value).strip() for value in row] for row in top]
        start = find_header(written, columns)
        if start is None:
            if any(map(any, written)):
                refusals[sheet.title] = no_header(written, columns)
            continue
        found, names = True, written[start]
        find_layout(tuple(names), columns)
        prefix = f"{sheet.title}!" if len(book.worksheets) > 1 else ""
        for number, cells in enumerate(chain(top[start + 1 :], rows), start + 2):
            if any(str(cell).strip() for cell in cells) and cells != names:
                full = any(isinstance(cell, str) and len(cell) == EXCEL_CELL_CHARACTERS for cell in cells)
                doubts = ("a cell is as long as Excel allows, so its text may be cut short",) if full else ()
                cells += [""] * (len(names) - len(cells))
                yield Row(f"{prefix}{number}", dict(zip(names, cells, strict=False)), warnings=doubts)
    for title, refusal in refusals.items():
        if not found:
            raise refusal
        log.warning('Skipped the sheet "%s": it has no text column.', title)


def excel_value(cell: Any) -> Any:
    """What the cell shows: 42 in the format 00000 is the id 00042."""
    from openpyxl.utils.escape import unescape

    value = cell.value
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, int) and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return "" if value is None else value


def parquet_rows(file: IO[bytes], columns: Columns) -> Iterator[Row]:
    from pyarrow.parquet import ParquetFile

    table = ParquetFile(file, buffer_size=limits.MEGABYTE, pre_buffer=False)
    batches = table.iter_batches(PARQUET_BATCH, use_threads=False)
    for number, cells in enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1):
        yield Row(str(number), cells)


def json_lines(file: IO[bytes]) -> Generator[Row, None, None]:
    for number, line in enumerate(read_lines(file, cut=True), 1):
        if isinstance(line, CutLine):
            yield Row(str(number), {}, f"Line {number} is over the limit of {limits.ROW_CHARACTERS:,} characters.")
            continue
        if line.isspace():
            continue
        try:
            # Files joined with cat keep their byte-order marks.
            cells = json.loads(line.lstrip("\ufeff"), strict=False)
        except (ValueError, RecursionError):
            cells = None
        if isinstance(cells, dict):
            yield Row(str(number), cells)
        else:
            yield Row(str(number), {}, f"Line {number} is not a whole JSON object. JSONL has one object a line.")


def json_rows(file: IO[bytes], columns: Columns) -> Iterator[Row]:
    """JSON lines, or the list or indented object that some programs save under the same suffixes."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    if not re.match(rb"\[|\{\s*\n", opening_of(file)):
        with closing(json_lines(file)) as rows:
            first = list(islice(rows, 1))
            # A first line that cannot be read alone may begin an indented object, or be a very large one.
            if not (first and first[0].error and size <= limits.DOCUMENT_BYTES):
                yield from chain(first, rows)
                return
    limits.check_size(size, limits.DOCUMENT_BYTES, "A JSON file that is not JSON lines")
    file.seek(0)
    try:
        whole = json.loads(decode(file.read()), strict=False)
    except (ValueError, RecursionError) as error:
        file.seek(0)
        if re.match(rb"[\[{]\s*\n", opening_of(file)):
            line = getattr(error, "lineno", 1)
            yield Row(str(line), {}, f"The JSON is cut short or has a fault at line {line}, so none of it was read.")
        else:
            yield from json_lines(file)
        return
    for number, cells in enumerate(whole if isinstance(whole, list) else [whole], 1):
        yield (
            Row(str(number), cells)
            if isinstance(cells, dict)
            else Row(str(number), {}, f"Item {number} is not an object.")
        )


READERS: dict[str, Callable[[IO[bytes], Columns], Iterator[Row]]] = {
    "csv": delimited_rows,
    "xlsx": excel_rows,
    "parquet": parquet_rows,
    "jsonl": json_rows,
}
