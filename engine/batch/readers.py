"""Folders, files and tables to reports. Every input becomes a report, a report with an error, or a named skip."""

import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from engine.batch import documents, limits, tables
from engine.batch.columns import ColumnError, log, to_reports
from engine.batch.decoding import opening_of
from engine.batch.documents import Document, cause
from engine.batch.ids import SeenIds
from engine.batch.own_outputs import is_output
from engine.batch.reports import Columns, Report, Skipped
from engine.batch.sources import KINDS, Source, find_sources, kind_of_text
from engine.errors import EngineError

Inputs = str | Path | Iterable[str | Path]
Item = Report | Document
Watch = Callable[[IO[bytes]], None]
USUAL_COLUMNS = Columns()


def read_reports(
    inputs: Inputs, columns: Columns = USUAL_COLUMNS, exclude: Iterable[Path | None] = ()
) -> Iterator[Report]:
    """The reports under `inputs`, lazily and in a fixed order; "-" is standard input.

    Pass the command's output as `exclude`, in case it lies in an input folder. Skipped files are logged as warnings.
    """
    for item in refuse_duplicates(find_items(as_list(inputs), columns, {path.resolve() for path in exclude if path})):
        if isinstance(item, Skipped):
            log.warning("%s", item)
        else:
            yield item.read() if isinstance(item, Document) else item


def as_list(inputs: Inputs) -> list[str | Path]:
    return [inputs] if isinstance(inputs, str | Path) else list(inputs)


def find_items(
    inputs: list[str | Path],
    columns: Columns,
    exclude: Collection[Path] = (),
    by_folder: bool = False,
    watch: Watch | None = None,
) -> Iterator[Item | Skipped]:
    """With `by_folder`, a file that is one report takes its folder as its patient. `watch` sees each file opened."""
    for source in find_sources(inputs, columns, exclude):
        if not isinstance(source, Source):
            yield source
            continue
        try:
            for item in read_source(source, columns, watch):
                if by_folder and isinstance(item, Document):
                    item = replace(item, patient_id=source.folder)
                yield item
        except Exception as error:
            if isinstance(error, ColumnError) and source.named and len(inputs) == 1:
                raise EngineError(f"{source.name}: {error}") from None
            yield Report(source.name, error=cause(error, source.kind))


def read_source(source: Source, columns: Columns, watch: Watch | None) -> Iterator[Item | Skipped]:
    with open_source(source) as (file, path):
        if watch:
            watch(file)
        kind = kind_of_text(opening_of(file), columns) if source.kind == "txt" else source.kind
        if kind in documents.READERS:
            yield Document(source.name, path or file.read(limits.DOCUMENT_BYTES + 1), kind)
            return
        items = read_many(file, kind, source, columns)
        yield next(items, Skipped(source.name, "it holds no reports"))
        yield from items


def read_many(file: IO[bytes], kind: str, source: Source, columns: Columns) -> Iterator[Report | Skipped]:
    if kind == "hl7":
        from engine.batch.messages import read_messages

        yield from read_messages(file, source.name)
        return
    rows = tables.READERS[kind](file, columns)
    try:
        first = list(islice(rows, 1))
        names = set(first[0].cells) if first else set()
    except ColumnError as error:
        first, names = [], set(error.names)
        if source.named or not is_output(names):
            raise
    if not source.named and is_output(names):
        yield Skipped(source.name, "it is an earlier output of the engine")
    else:
        yield from to_reports(chain(first, rows), source.name, columns)


@contextmanager
def open_source(source: Source) -> Iterator[tuple[IO[bytes], Path | None]]:
    """A file that can be rewound, and its path if it can be opened again, which a pipe cannot."""
    with source.path.open("rb") if source.path else nullcontext(sys.stdin.buffer) as file:
        if source.path and file.seekable():
            yield file, source.path
            return
        with SpooledTemporaryFile(limits.RTF_OR_TEXT_BYTES) as copy:
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            yield copy, None


def refuse_duplicates(items: Iterable[Item | Skipped]) -> Iterator[Item | Skipped]:
    with SeenIds() as seen:
        for item in items:
            if not isinstance(item, Skipped) and (first := seen.first_place(item.id)) is not None:
                error = (
                    f"Duplicate id: report {first:,} of this run has the same. Give each its own, or use --id-column."
                )
                item = Report(item.id, patient_id=item.patient_id, error=error)
            yield item


def not_empty(items: Iterable[Item | Skipped]) -> Iterator[Item | Skipped]:
    """A run that finds nothing was pointed at the wrong place, and must not pass for a run that found no tumours."""
    empty = True
    for item in items:
        empty = empty and isinstance(item, Skipped)
        yield item
    if empty:
        raise EngineError(f"No reports were found in the input. The engine reads these types: {', '.join(KINDS)}.")
