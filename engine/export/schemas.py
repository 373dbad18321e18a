"""Which of SEER's staging schemas a tumour belongs to, and so which codes its items may have."""

import json
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from engine.export.cases import Case
from engine.export.tables import tables

FIRST_YEAR, LATEST_YEAR = "2018", "9999"
"""An earlier or undated tumour is coded by today's schemas."""
EDITION = re.compile(r"_(v9|9th)_\d{4}$")
CERTAIN = ("site", "hist", "behavior", "year_dx")


@dataclass(frozen=True)
class Schema:
    name: str
    codes: dict[str, list[str]]
    """For each item that the schema has, its codes."""
    since: dict[str, str]
    """For an item that must be blank for earlier tumours, its first year."""
    counts_as: dict[str, dict[str, str]]
    """For `t` and `n`, what each Extent of Disease code counts as in Summary Stage."""

    @property
    def family(self) -> str:
        return family_of(self.name)

    def allows(self, item: str, code: str) -> bool:
        return code in self.codes.get(item, ())

    def counts(self, item: str) -> bool:
        """Whether the item can hold more than its code for "not applicable"."""
        return len(self.codes.get(item, ())) != 1


def family_of(name: str) -> str:
    """A schema's name, less its edition."""
    return EDITION.sub("", name)


def schema_of(case: Case) -> Schema:
    year = (case.tumour.diagnosis_date or "")[:4]
    return _select(
        case.site.code.replace(".", ""), *case.morphology.split("/"), year if year >= FIRST_YEAR else LATEST_YEAR
    )


@lru_cache(maxsize=4096)
def _select(site: str, hist: str, behavior: str, year: str) -> Schema:
    """Where the choice rests on what a record does not hold, the schema that fits most of what is assumed."""
    known = {"site": site, "hist": hist, "behavior": tables("naaccr")["behaviour"][behavior], "year_dx": year}
    assumed = tables("naaccr")["assumed"] | tables("naaccr")["assumed_by_histology"].get(hist, {})
    fitting = [
        (sum(not _holds(cell, assumed[key]) for key, cell in row.items() if key not in CERTAIN), name)
        for name, schema in _schemas().items()
        for row in schema["for"]
        if all(_holds(row[key], known[key]) for key in CERTAIN if key in row)
    ]
    name = min(fitting)[1] if fitting else tables("naaccr")["other_schema"]
    schema = _schemas()[name]
    codes = {item: codes.split() for item, codes in schema["codes"].items()}
    return Schema(name, codes, schema.get("since", {}), schema.get("counts_as", {}))


def _holds(cell: str, value: str) -> bool:
    return any(span.partition("-")[0] <= value <= span.rpartition("-")[2] for span in cell.split(","))


@cache
def _schemas() -> dict[str, Any]:
    schemas: dict[str, Any] = json.loads(Path(__file__).with_name("seer_schemas.json").read_bytes())
    return schemas
