"""A Spark DataFrame of reports to a DataFrame of typed records."""

from __future__ import annotations

import pickle
from collections.abc import Iterator
from dataclasses import asdict, fields, is_dataclass
from functools import lru_cache, partial
from pathlib import Path
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin, get_type_hints

from engine.batch.api import make_extractor
from engine.batch.columns import ColumnError, Layout, Row, find_layout, to_report
from engine.batch.reports import Columns
from engine.errors import require
from engine.record import Tumour

if TYPE_CHECKING:
    from engine.batch.extractor import Extractor

# Spark hands over 10,000 rows at a time, which is too many reports to hold as Python objects.
SLICE_ROWS = 256
BY_ROLE = Layout("text", "id", "patient", "date")


def extract_spark(
    reports: Any,
    *,
    rules: str | Path | None = None,
    model: str | Path | None = None,
    keep_text: bool = False,
    text_column: str | None = None,
    id_column: str | None = None,
    patient_column: str | None = None,
    date_column: str | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
) -> Any:
    """One row for each of `reports`, with the keys of a JSONL record as typed, nested columns.

    `rules` and `model` are folders on the driver. They are read once, there, and travel to the executors as data.
    """
    types = require("pyspark.sql.types", "spark")
    from pyspark.sql.pandas.types import to_arrow_schema

    columns = Columns(text_column, id_column, patient_column, date_column, date_order)
    layout = find_layout(tuple(reports.columns), columns)
    if layout.id is None:
        raise ColumnError("No column is plainly the id, and Spark's rows have no numbers", reports.columns)
    extractor = make_extractor(rules, model, None, keep_text)
    schema = types.StructType().add("id", "string")
    for column in spark_type(Tumour, types):
        schema.add(column)
    schema.add(
        "versions", types.StructType([types.StructField(name, types.StringType()) for name in extractor.versions])
    )
    if keep_text:
        schema.add("text", "string")
    # As a string, a timestamp has its day in the session's time zone, where Arrow would give it in UTC.
    # The columns are renamed by role because mapInArrow cannot take a name with a dot in it.
    chosen = [
        reports["`" + name.replace("`", "``") + "`"].cast("string").alias(role)
        for role, name in asdict(layout).items()
        if name
    ]
    work = partial(extract_batches, pickle.dumps(extractor), columns, to_arrow_schema(schema))
    return reports.select(*chosen).mapInArrow(work, schema)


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


def extract_batches(packed: bytes, columns: Columns, schema: Any, batches: Iterator[Any]) -> Iterator[Any]:
    import pyarrow

    extractor = unpacked(packed)
    for batch in batches:
        for start in range(0, batch.num_rows, SLICE_ROWS):
            rows = (Row("no id", cells) for cells in batch.slice(start, SLICE_ROWS).to_pylist())
            records = extractor(to_report(row, BY_ROLE, "", columns) for row in rows)
            yield pyarrow.RecordBatch.from_pylist(records, schema)
