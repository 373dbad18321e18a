"""`engine.extract`: the batch job as one Python call."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, Literal

from engine.accuracy import Asked
from engine.batch.columns import Row
from engine.batch.extractor import Extractor, Record
from engine.batch.flat import flatten
from engine.batch.job import Job
from engine.batch.long_tables import TableName, needs_patients
from engine.batch.readers import Item, assembled, find_items
from engine.batch.reports import Columns, Skipped
from engine.batch.tables.reading import row_items
from engine.errors import EngineError
from engine.pipeline.language import TumourLanguage, build


def extract(
    inputs: str | Path | Iterable[Any],
    *,
    rules: str | Path | None = None,
    model: str | Path | None = None,
    accuracy: Asked = None,
    nlp: TumourLanguage | None = None,
    workers: int = 1,
    flat: bool = False,
    keep_text: bool = False,
    by_patient: bool = False,
    table: TableName | None = None,
    text_column: str | Sequence[str] | None = None,
    id_column: str | None = None,
    patient_column: str | None = None,
    date_column: str | None = None,
    facility_column: str | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
    input_format: str | None = None,
    id_authority: str | None = None,
    patient_folders: bool = False,
) -> Iterator[Record]:
    """Yield a record for each report, lazily and in order, as `engine extract` would write it.

    `inputs` is a path, several paths, a pandas DataFrame, or an iterable of dicts or of (id, text) pairs. A string is
    always a path. `flat` gives the columns of the CSV output. `nlp` is a loaded pipeline whose rules and model are
    used, which saves loading them again. `table` gives flat rows, one for each lesion, measurement or assessment.
    """
    by_patient |= needs_patients(table, keep_text)
    if date_order not in (None, "dmy", "mdy"):
        raise EngineError('date_order must be "dmy" or "mdy".')
    columns = Columns(
        as_names(text_column),
        id_column,
        patient_column,
        date_column,
        date_order,
        input_format,
        id_authority,
        patient_folders,
        facility_column,
    )
    job = Job(make_extractor(rules, model, nlp, keep_text, table, accuracy), columns, workers, by_patient)
    records, flat_columns = job.records(items_of(inputs, columns, by_patient)), job.flat_columns
    return (flatten(record, flat_columns) for record in records) if flat else records


def as_names(given: str | Sequence[str] | None) -> tuple[str, ...] | None:
    return (given,) if isinstance(given, str) else tuple(given or ()) or None


def make_extractor(
    rules: str | Path | None,
    model: str | Path | None,
    nlp: TumourLanguage | None,
    keep_text: bool,
    table: TableName | None = None,
    accuracy: Asked = None,
) -> Extractor:
    if nlp is None:
        return Extractor(
            build(Path(rules) if rules else None, Path(model) if model else None, accuracy), keep_text, table
        )
    if rules or model:
        raise EngineError("Give either nlp, or rules and model, but not both.")
    return Extractor(nlp.renewed().with_accuracy(accuracy), keep_text, table)


def items_of(inputs: Any, columns: Columns, by_folder: bool) -> Iterator[Item | Skipped]:
    if isinstance(inputs, str | os.PathLike | Mapping):
        inputs = [inputs]
    elif hasattr(inputs, "itertuples"):
        names = list(inputs.columns)
        inputs = (dict(zip(names, row, strict=True)) for row in inputs.itertuples(index=False, name=None))
    rest = iter(inputs)
    first = list(islice(rest, 1))
    if first and isinstance(first[0], str | os.PathLike):
        return find_items([os.fspath(path) for path in chain(first, rest)], columns, by_folder=by_folder)
    rows = (as_row(str(number), each) for number, each in enumerate(chain(first, rest), 1))
    return assembled(row_items(rows, "row", columns), columns)


def as_row(place: str, given: Any) -> Row:
    if isinstance(given, Mapping):
        return Row(place, {str(name): value for name, value in given.items()})
    if isinstance(given, tuple | list) and len(given) == 2:
        return Row(place, {"id": given[0], "text": given[1]})
    return Row(place, {}, f"Row {place} is {type(given).__name__}, not a dict or an (id, text) pair.")
