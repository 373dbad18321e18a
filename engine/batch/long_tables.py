"""Tables with a row for each lesion, for each measurement in a track, or for each assessment of response."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from engine.batch.flat import REPORT_COLUMNS, Column, Record, at, flatten, joined
from engine.errors import EngineError

ON_SCREEN = (
    "id", "track", "site_name", "laterality", "date", "mm", "prior_mm", "nature", "sum_mm",
    "change_from_baseline_percent", "response", "error",
)  # fmt: skip
"""The columns that a terminal has room for."""
TableName = Literal["lesions", "measurements", "assessments"]
CHECKING = (
    "needs_review",
    "review_reasons",
    "error",
    "format_version",
    "engine_version",
    "rules_version",
    "model_version",
)
SITE = {"site_code": str, "site_name": str, "laterality": str, "location": str, "description": str, "nature": str}
ROLES = {"is_primary": bool, "is_target": bool, "is_new": bool}
SIZE = {"mm": float, "dimensions_mm": str, "short_axis_mm": float, "prior_mm": float, "suv": float}
TUMOUR = ("id", "patient_id", "patient_authority", "primary_site_code")


@dataclass(frozen=True)
class LongTable:
    is_by_patient: bool
    first: tuple[str, ...]
    """The record's columns that open each of its rows."""
    own: dict[str, type]
    parts: Callable[[Record], Iterable[Record]]

    @property
    def columns(self) -> dict[str, Column]:
        """They read a row that `rows` has made."""
        kinds = {name: REPORT_COLUMNS[name][0] for name in self.first} | self.own
        kinds |= {name: REPORT_COLUMNS[name][0] for name in CHECKING}
        return {name: (kind, at(name)) for name, kind in kinds.items()}

    def rows(self, records: Iterable[Record]) -> Iterator[dict[str, Any]]:
        """A report that could not be read keeps one row, with its error, so that it is not taken for a clear one."""
        first, checking = ({name: REPORT_COLUMNS[name] for name in names} for names in (self.first, CHECKING))
        for record in records:
            opening, closing = flatten(record, first), flatten(record, checking)
            for part in [{}] if record["error"] else self.parts(record):
                yield opening | {name: part.get(name) for name in self.own} | closing


def _site(found: Record) -> dict[str, Any]:
    return {**found, "site_code": found["code"], "site_name": found["name"]}


def _size(found: Record) -> dict[str, Any]:
    dimensions = " x ".join(f"{mm:g}" for mm in found["dimensions_mm"]) or None
    return {
        **found,
        "dimensions_mm": dimensions,
        "evidence": joined((each["text"] for each in found["evidence"]), " | "),
    }


def _lesions(record: Record) -> Iterator[Record]:
    for number, lesion in enumerate(record["lesions"], start=1):
        yield _site(lesion) | _size(lesion) | {"lesion": number}


def _measurements(record: Record) -> Iterator[Record]:
    for track in record["lesion_tracks"]:
        yield from (_site(track) | _size(each) for each in track["measurements"])


TABLES: dict[str, LongTable] = {
    "lesions": LongTable(
        False,
        ("id", "patient_id", "patient_authority", "report_date", "report_kind"),
        {"lesion": int, **SITE, **ROLES, **SIZE, "series": int, "image": int, "confidence": float, "evidence": str},
        _lesions,
    ),
    "measurements": LongTable(
        True,
        TUMOUR,
        {"track": int, **SITE, **ROLES, "report": str, "date": str, **SIZE, "evidence": str},
        _measurements,
    ),
    "assessments": LongTable(
        True,
        TUMOUR,
        {
            **dict.fromkeys(("report", "date"), str),
            **dict.fromkeys(("targets", "targets_measured"), int),
            **dict.fromkeys(("sum_mm", "change_from_baseline_percent", "change_from_nadir_percent"), float),
            "response": str,
        },
        lambda record: record["assessments"],
    ),
}


def needs_patients(table: str | None, keep_text: bool) -> bool:
    """Whether a table is made by patient. Options that do not go with it are refused."""
    if table is not None and table not in TABLES:
        raise EngineError(f"There is no table {table!r}. Choose one of {', '.join(TABLES)}.")
    if table and keep_text:
        raise EngineError(f"The table of {table} holds no report's text. Leave out --keep-text, or --table.")
    return table is not None and TABLES[table].is_by_patient
