"""A Spark DataFrame of reports to a DataFrame of typed records."""

from __future__ import annotations

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin, get_type_hints

from engine.accuracy import Asked
from engine.batch.api import as_names, make_extractor
from engine.batch.columns import ColumnError, Layout, Row, find_layout
from engine.batch.identity.births import one_birth_each
from engine.batch.readers import without_skips
from engine.batch.reports import Columns
from engine.batch.tables.lines import is_piece, whole_reports
from engine.batch.tables.rows import TableRow, to_report
from engine.batch.versions.latest import latest_versions
from engine.errors import require
from engine.record import Tumour

if TYPE_CHECKING:
    from engine.batch.extractor import Extractor

# Spark hands over 10,000 rows at a time, which is too many reports to hold as Python objects.
SLICE_ROWS = 256


def extract_spark(
    reports: Any,
    *,
    rules: str | Path | None = None,
    model: str | Path | None = None,
    accuracy: Asked = None,
    keep_text: bool = False,
    text_column: str | Sequence[str] | None = None,
    id_column: str | None = None,
    patient_column: str | None = None,
    date_column: str | None = None,
    facility_column: str | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
) -> Any:
    """One row for each report in `reports`, with the keys of a JSONL record as typed, nested columns.

    `rules` and `model` are folders on the driver. They are read once, there, and travel to the executors as data.
    """
    types = require("pyspark.sql.types", "spark")
    from pyspark.sql.pandas.types import to_arrow_schema

    columns = Columns(
        as_names(text_column), id_column, patient_column, date_column, date_order, facility=facility_column
    )
    layout = find_layout(tuple(reports.columns), columns)
    if layout.id is None:
        raise ColumnError("No column is plainly the id, and Spark's rows have no numbers", reports.columns)
    extractor = make_extractor(rules, model, None, keep_text, accuracy=accuracy)
    schema = types.StructType().add("id", "string")
    for column in spark_type(Tumour, types):
        schema.add(column)
    schema.add(
        "versions", types.StructType([types.StructField(name, types.StringType()) for name in extractor.versions])
    )
    if keep_text:
        schema.add("text", "string")
    names = needed_columns(reports, layout)
    work = partial(extract_batches, pickle.dumps(extractor), names, layout, columns, to_arrow_schema(schema))
    return brought_together(reports, layout).select(*renamed(reports, names)).mapInArrow(work, schema)


def needed_columns(reports: Any, layout: Layout) -> list[str]:
    """Where a report is spread over columns, the other strings are checked for a part of it that was missed."""
    roles = [name for name in vars(layout).values() if isinstance(name, str)]
    others = list(layout.unread) if layout.whole else [name for name, kind in reports.dtypes if kind == "string"]
    return list(dict.fromkeys((*layout.texts, *roles, *others)))


def column_of(reports: Any, name: str) -> Any:
    """As a string, a timestamp has its day in the session's time zone, where Arrow would give it in UTC."""
    column = reports["`" + name.replace("`", "``") + "`"]
    return column if dict(reports.dtypes)[name] == "binary" else column.cast("string")


def renamed(reports: Any, names: list[str]) -> list[Any]:
    """mapInArrow cannot take a name with a dot in it."""
    return [column_of(reports, name).alias(f"c{number}") for number, name in enumerate(names)]


def brought_together(reports: Any, layout: Layout) -> Any:
    """A report's lines and versions must lie in one partition, and so must a patient's birth dates."""
    from pyspark.sql import functions

    # With no number, Spark would judge by bytes and merge the partitions into a few.
    partitions = int(reports.sparkSession.conf.get("spark.sql.shuffle.partitions"))
    if not (layout.line or layout.section or layout.revision or layout.status):
        if not (layout.id and layout.patient and layout.birth):
            return reports
        patient = functions.nullif(functions.trim(column_of(reports, layout.patient)), functions.lit(""))
        report = column_of(reports, layout.id)
        return reports.repartition(partitions, functions.coalesce(patient, report)).sortWithinPartitions(report)
    keys = [name for name in (layout.accession if layout.status else None, layout.id) if name]
    filled = [functions.nullif(functions.trim(column_of(reports, name)), functions.lit("")) for name in keys]
    return reports.repartition(partitions, functions.coalesce(*filled))


def spark_type(kind: Any, types: Any) -> Any:
    """The schema follows the record's dataclasses, so the two cannot drift apart."""
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        return types.StructType(
            [types.StructField(each.name, spark_type(hints[each.name], types)) for each in fields(kind)]
        )
    if get_origin(kind) is Literal:
        return types.StringType()
    if get_origin(kind) is tuple:
        return types.ArrayType(spark_type(get_args(kind)[0], types))
    if get_origin(kind):
        return spark_type(next(each for each in get_args(kind) if each is not NoneType), types)
    return {str: types.StringType, int: types.LongType, float: types.DoubleType, bool: types.BooleanType}[kind]()


@lru_cache(maxsize=1)
def unpacked(packed: bytes) -> Extractor:
    """Spark keeps its Python workers between tasks, so each builds the pipeline once."""
    extractor: Extractor = pickle.loads(packed)
    return extractor


def extract_batches(
    packed: bytes, names: list[str], layout: Layout, columns: Columns, schema: Any, batches: Iterator[Any]
) -> Iterator[Any]:
    import pyarrow

    slices = (batch.slice(start, SLICE_ROWS) for batch in batches for start in range(0, batch.num_rows, SLICE_ROWS))
    cells = (dict(zip(names, row.values(), strict=True)) for each in slices for row in each.to_pylist())
    rows = (TableRow(Row("no id", each), layout, "", columns) for each in cells)
    items = latest_versions(whole_reports(row if is_piece(row) else to_report([[row]]) for row in rows))
    extractor, reports = unpacked(packed), without_skips(one_birth_each(items))
    while group := list(islice(reports, SLICE_ROWS)):
        yield pyarrow.RecordBatch.from_pylist(extractor(group), schema)
