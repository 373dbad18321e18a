"""Tells the files that the engine wrote from those that a user brought."""

import csv
import json
from collections.abc import Callable, Collection
from contextlib import closing
from pathlib import Path
from typing import Any

OUTPUT_KEYS = (
    {"format_version", "versions"},
    {"format_version", "engine_version"},
    {"format_version", "finding"},
    {"engine_version", "finding"},
    {"format_version", "lesions"},
)
BARE_OUTPUT_KEYS = ({"format_version", "error", "spans"}, {"format_version", "error", "class_status"})
"""With a `text` and no versions, these are labelled texts, which may hold a person's corrections."""
OPENING_BYTES = 4_096
LONGEST_LINE = 100_000_000
# A report may have the same title.
REVIEW_PAGE = b'<link rel="icon" href="data:,">\n<title>Tumour review</title>'
MARKS = {
    **dict.fromkeys((".html", ".htm"), REVIEW_PAGE),
    ".png": b"Software\0Matplotlib",
    **dict.fromkeys((".conll", ".iob", ".bio"), b"-DOCSTART-\tO"),
}


def is_output(names: Collection[str]) -> bool:
    """Whether a table with these columns is one that the engine wrote."""
    return any(keys.issubset(names) for keys in OUTPUT_KEYS + (() if "text" in names else BARE_OUTPUT_KEYS))


def is_own(path: Path) -> bool:
    """Whether a file is a table, page, plot or model as the engine writes them."""
    suffix = path.suffix.lower()
    if suffix in MARKS:
        with path.open("rb") as file:
            return MARKS[suffix] in file.read(OPENING_BYTES)
    row = first_row(path)
    is_model = suffix == ".json" and "format_version" in row and row.keys().isdisjoint({"id", "text"})
    # Records to which a person has added labels are that person's work.
    return (is_model or is_output(row)) and "label" not in row


def versions_in(output: Path) -> Any:
    """The versions that a finished output records, or None if it is some other file."""
    row = first_row(output)
    parts = {name.removesuffix("_version") for name in row if name.endswith("_version")} - {"format"}
    return row.get("versions") or {name: row[f"{name}_version"] for name in parts} or None


def first_row(path: Path) -> dict[str, Any]:
    """Empty unless the file has the very form that the writers give. A table with no rows gives its names alone."""
    try:
        return {str(name): value for name, value in FIRST_ROWS[path.suffix.lower()](path).items()}
    except Exception:
        return {}


def of_json_lines(path: Path) -> Any:
    with path.open("rb") as file:
        return json.loads(file.readline(LONGEST_LINE))


def of_json(path: Path) -> Any:
    with path.open("rb") as file:
        return json.loads(file.read(LONGEST_LINE))


def of_delimited(path: Path) -> Any:
    with path.open(encoding="utf-8-sig", newline="") as file:
        # A kept text can be longer than the csv module allows by default.
        csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
        rows = csv.DictReader(file, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        return next(rows, None) or dict.fromkeys(rows.fieldnames or ())


def of_excel(path: Path) -> Any:
    from openpyxl import load_workbook

    with closing(load_workbook(path, read_only=True)) as book:
        # The engine adds a sheet only for the rows that the first has no room for.
        names, *others = {next(sheet.values) for sheet in book}
        _, *cells = book.worksheets[0].iter_rows(max_row=2, values_only=True)
        return {} if others else dict.fromkeys(names) | dict(zip(names, cells[0] if cells else (), strict=False))


def of_parquet(path: Path) -> Any:
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path) as table:
        first = next(table.iter_batches(1), None)
        return first.to_pylist()[0] if first else dict.fromkeys(table.schema_arrow.names)


FIRST_ROWS: dict[str, Callable[[Path], Any]] = {
    ".jsonl": of_json_lines,
    ".ndjson": of_json_lines,
    ".json": of_json,
    ".csv": of_delimited,
    ".tsv": of_delimited,
    ".xlsx": of_excel,
    ".parquet": of_parquet,
}
