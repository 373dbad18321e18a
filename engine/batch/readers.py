"""Folders, files and tables to reports. Every input becomes a report, a report with an error, or a named skip."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.batch.columns import ColumnError, log
from engine.batch.documents import Document, cause
from engine.batch.fhir.references import fhir_reports
from engine.batch.identity.births import one_birth_each
from engine.batch.identity.folders import PatientFolders
from engine.batch.identity.mixed import read_item
from engine.batch.opening import Found, Opener, Watch
from engine.batch.reports import Columns, Report, Skipped
from engine.batch.sources import KINDS, Source, find_sources, shared_folder
from engine.batch.spool import digest, private_database
from engine.batch.tables.lines import whole_reports
from engine.batch.versions.latest import latest_versions
from engine.errors import EngineError

Inputs = str | Path | Iterable[str | Path]
Item = Report | Document
USUAL_COLUMNS = Columns()


def read_reports(
    inputs: Inputs, columns: Columns = USUAL_COLUMNS, exclude: Iterable[Path | None] = ()
) -> Iterator[Report]:
    """The reports under `inputs`, lazily and in a fixed order; "-" is standard input.

    Pass the command's output as `exclude`, in case it lies in an input folder. Skipped files are logged as warnings.
    """
    items = find_items(as_list(inputs), columns, {path.resolve() for path in exclude if path})
    return map(read_item, without_skips(refuse_duplicates(items)))


def without_skips(items: Iterable[Item | Skipped]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Skipped):
            log.warning("%s", item)
        else:
            yield item


def as_list(inputs: Inputs) -> list[str | Path]:
    return [inputs] if isinstance(inputs, str | Path) else list(inputs)


def find_items(
    inputs: list[str | Path],
    columns: Columns,
    exclude: Collection[Path] = (),
    by_folder: bool = False,
    watch: Watch | None = None,
) -> Iterator[Item | Skipped]:
    """With `by_folder`, a file that is one report may take its folder as its patient. `watch` sees each file opened."""
    folders = PatientFolders(shared_folder(inputs), columns.patient_folders) if by_folder else None
    return assembled(read_sources(inputs, Opener(columns, folders, watch), exclude), columns)


def read_sources(inputs: list[str | Path], opener: Opener, exclude: Collection[Path]) -> Iterator[Found]:
    for source in find_sources(inputs, opener.columns, exclude):
        if not isinstance(source, Source):
            yield source
            continue
        try:
            yield from opener.read(source)
        except Exception as error:
            if isinstance(error, ColumnError) and source.named and len(inputs) == 1:
                raise EngineError(f"{source.name}: {error}") from None
            yield Report(source.name, error=cause(error, source.kind))


def assembled(found: Iterable[Found], columns: Columns) -> Iterator[Item | Skipped]:
    """The steps that look across the whole input."""
    items: Iterator[Any] = latest_versions(fhir_reports(whole_reports(found)))
    if authority := columns.id_authority:
        items = (item if isinstance(item, Skipped) else replace(item, patient_authority=authority) for item in items)
    return one_birth_each(items)


def refuse_duplicates(items: Iterable[Item | Skipped]) -> Iterator[Item | Skipped]:
    with private_database("CREATE TABLE seen (id BLOB PRIMARY KEY, place INTEGER) WITHOUT ROWID") as seen:
        place = 0
        for item in items:
            if not isinstance(item, Skipped):
                place, key = place + 1, digest(item.id)
                if not seen.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", (key, place)).rowcount:
                    (first,) = seen.execute("SELECT place FROM seen WHERE id = ?", (key,)).fetchone()
                    error = f"Duplicate id: report {first:,} of this run has the same. "
                    item = item.failed(error + "Give each its own, or use --id-column.")
            yield item


def not_empty(items: Iterable[Item | Skipped]) -> Iterator[Item | Skipped]:
    """A run that finds nothing was pointed at the wrong place, and must not pass for a run that found no tumours."""
    empty = True
    for item in items:
        empty = empty and isinstance(item, Skipped) and not item.was_report
        yield item
    if empty:
        raise EngineError(f"No reports were found in the input. The engine reads these types: {', '.join(KINDS)}.")
