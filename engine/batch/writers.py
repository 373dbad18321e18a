"""Plain rows to JSONL, CSV, TSV, xlsx or Parquet, chosen by the output's suffix."""

import csv
import json
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from engine.batch.files import atomic_output, check_output
from engine.batch.tables.formats import EXCEL_CELL_CHARACTERS
from engine.errors import EngineError

Rows = Iterable[Mapping[str, Any]]
Schema = Mapping[str, type]
Cells = Iterator[list[Any]]

JSON_LINES = (".jsonl", ".ndjson")
FORMULA_STARTS = ("=", "+", "-", "@")
EXCEL_ROWS = 1_048_576
PARQUET_ROWS = 5_000
CUT = " [cut: too long for Excel]"


def check_table_output(path: Path | None, overwrite: bool = False) -> None:
    """What `write_rows` would refuse, for a command to ask before slow work."""
    if path is not None:
        check_output(path, overwrite)
        if path.suffix.lower() not in (*JSON_LINES, *TABLE_WRITERS):
            raise EngineError(f"The name {path} gives no format. End it in .jsonl, .csv, .tsv, .xlsx or .parquet.")


def write_rows(rows: Rows, path: Path | None, overwrite: bool = False, schema: Schema | None = None) -> None:
    """Write rows to a file, whole or not at all, or as JSONL to standard output if `path` is None.

    In a flat format, lists and dicts become JSON text. `schema` maps each column to str, int, float or bool; without
    it the columns and their types are learned from the rows.
    """
    if path is None:
        sys.stdout.writelines(map(json_line, rows))
        return
    check_table_output(path, overwrite)
    with atomic_output(path, overwrite) as draft:
        write_draft(rows, draft, path.suffix.lower(), schema)


def write_draft(rows: Rows, draft: Path, suffix: str, schema: Schema | None = None) -> None:
    if suffix in JSON_LINES:
        with draft.open("w", encoding="ascii", newline="") as file:
            file.writelines(map(json_line, rows))
    elif schema is not None:
        cells = ([cell(row.get(name), kind) for name, kind in schema.items()] for row in rows)
        TABLE_WRITERS[suffix](cells, draft, schema)
    else:
        with tempfile.TemporaryFile("w+", dir=draft.parent) as spool:
            kinds: dict[str, set[type]] = {}
            for row in rows:
                spool.write(json_line(row))
                for name, value in row.items():
                    kinds.setdefault(name, set()).add(type(value))
            spool.seek(0)
            write_draft(map(json.loads, spool), draft, suffix, {name: widest(seen) for name, seen in kinds.items()})


def json_line(row: Mapping[str, Any]) -> str:
    # ASCII only, so that a reader in any locale gets the same text and no character passes for a line end.
    return json.dumps(row) + "\n"


def widest(kinds: set[type]) -> type:
    kinds = kinds - {type(None)}
    if kinds in ({bool}, {int}):
        return kinds.pop()
    return float if kinds and all(issubclass(kind, float) or kind is int for kind in kinds) else str


def cell(value: Any, kind: type) -> Any:
    if value is None or kind is not str:
        return value
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # A file name in an old encoding arrives with surrogates, which no flat format can hold.
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def as_text(value: Any) -> Any:
    """A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe comes first."""
    if isinstance(value, str) and (value.lstrip().startswith(FORMULA_STARTS) or value.startswith(("\t", "\r"))):
        return f"'{value}"
    return value


def write_delimited(rows: Cells, path: Path, schema: Schema, separator: str) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        # Quoting all text keeps a cell whole in a spreadsheet that splits at semicolons.
        writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        csv.writer(file, delimiter=separator).writerow(map(as_text, schema))
        writer.writerows(map(as_text, row) for row in rows)


def write_excel(rows: Cells, path: Path, schema: Schema) -> None:
    """Rows past a sheet's last go on to the next sheet."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    # The library's working files hold the rows too, so they stay beside the output and not in the system's folder.
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f"{path.name}.") as working:
        book = Workbook(
            path, {"constant_memory": True, "use_zip64": True, "tmpdir": working, "nan_inf_to_errors": True}
        )
        sheet, number = add_sheet(book, schema), 0
        for row in rows:
            number += 1
            if number == EXCEL_ROWS:
                sheet, number = add_sheet(book, schema), 1
            for column, value in enumerate(row):
                if isinstance(value, str):
                    fits = len(value) <= EXCEL_CELL_CHARACTERS
                    sheet.write_string(
                        number, column, value if fits else value[: EXCEL_CELL_CHARACTERS - len(CUT)] + CUT
                    )
                elif value is not None:
                    sheet.write(number, column, value)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None


def add_sheet(book: Any, schema: Schema) -> Any:
    sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
    sheet.freeze_panes(1, 1)
    for column, name in enumerate(schema):
        sheet.set_column(column, column, max(12, len(name) + 2))
        sheet.write_string(0, column, name, bold)
    return sheet


def write_parquet(rows: Cells, path: Path, schema: Schema) -> None:
    import pyarrow
    from pyarrow.parquet import ParquetWriter

    types = {str: pyarrow.string(), int: pyarrow.int64(), float: pyarrow.float64(), bool: pyarrow.bool_()}
    typed = pyarrow.schema([(name, types[kind]) for name, kind in schema.items()])
    with path.open("wb") as file, ParquetWriter(file, typed) as writer:
        while group := list(islice(rows, PARQUET_ROWS)):
            writer.write_table(pyarrow.table(list(map(list, zip(*group, strict=True))), schema=typed))


TABLE_WRITERS: dict[str, Callable[[Cells, Path, Schema], None]] = {
    ".csv": partial(write_delimited, separator=","),
    ".tsv": partial(write_delimited, separator="\t"),
    ".xlsx": write_excel,
    ".parquet": write_parquet,
}
