"""Apply rules.yaml to two tumours. What a report leaves out, such as a side or a date, never parts them."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import yaml

YEAR = 365.25
FOLDER = Path(__file__).parent
Group = dict[str, Any]


@dataclass(frozen=True)
class Diagnosis:
    site: str
    side: str | None = None
    histology: str | None = None
    day: int | None = None


@cache
def _groups() -> list[Group]:
    groups: list[Group] = yaml.safe_load((FOLDER / "rules.yaml").read_bytes())
    return groups


@cache
def _histologies() -> dict[str, Any]:
    tables: dict[str, Any] = json.loads((FOLDER / "histologies.json").read_bytes())
    return tables


def _among(histology: str | None, codes: Iterable[str]) -> bool:
    return histology is not None and any(
        code[:4] <= histology[:4] <= code[5:] if "-" in code else histology.startswith(code) or histology[4:] == code
        for code in codes
    )


def _group_of(tumour: Diagnosis, year: int) -> Group:
    return next(
        group
        for group in _groups()
        if tumour.site.startswith(tuple(group.get("sites", [""])))
        and ("histologies" not in group or _among(tumour.histology, group["histologies"]))
        and year >= group.get("from_year", 0)
    )


@dataclass(frozen=True)
class _Pair:
    earlier: Diagnosis
    later: Diagnosis
    group: str
    free_days: int | None

    def _cell(self, tumour: Diagnosis, column: str) -> str | None:
        by_sites = _histologies()["tables"].get(self.group, {})
        own: Group = next((each for sites, each in by_sites.items() if not sites or tumour.site in sites), {})
        table = own.get(column, {})
        cell: str | None = table.get(tumour.histology[:4], table.get(tumour.histology)) if tumour.histology else None
        return cell

    def is_same(self, aspect: str) -> bool | None:
        """None where either tumour does not tell."""
        earlier, later = self.earlier, self.later
        if aspect in ("row", "subtype", "listed") and earlier.histology and earlier.histology == later.histology:
            return True
        if aspect == "listed":
            listed = _histologies()["same_primary"]
            is_known = earlier.histology in listed and later.histology in listed
            return earlier.histology in listed[later.histology] if is_known else None
        reads: dict[str, Callable[[Diagnosis], str | None]] = {
            "organ": lambda tumour: tumour.site[:3],
            "site": lambda tumour: tumour.site,
            "side": lambda tumour: tumour.side if tumour.side != "bilateral" else None,
            "histology": lambda tumour: tumour.histology and tumour.histology[:4],
            "first_digits": lambda tumour: tumour.histology and tumour.histology[:3],
            "row": lambda tumour: self._cell(tumour, "rows"),
            "subtype": lambda tumour: self._cell(tumour, "subtypes"),
        }
        one, other = reads[aspect](earlier), reads[aspect](later)
        if not one or not other:
            return None
        # A subtype's cell also names the subtype that it is a variant of.
        return one == other or (aspect == "subtype" and (one in other or other in one))

    def meets(self, condition: str, value: Any) -> bool:
        first, second = self.earlier.histology, self.later.histology
        sites = self.earlier.site, self.later.site
        days = self.later.day - self.earlier.day if self.earlier.day and self.later.day else None
        tests: dict[str, Callable[[], bool]] = {
            "same": lambda: all(map(self.is_same, value)),
            "differ": lambda: all(self.is_same(aspect) is False for aspect in value),
            "sites": lambda: all(site.startswith(tuple(value)) for site in sites),
            "parts": lambda: any(sum(not set(sites).isdisjoint(part) for part in parts) > 1 for parts in value),
            "both": lambda: _among(first, value) and _among(second, value),
            "between": lambda: any(_among(first, a) and _among(second, b) for a, b in (value, value[::-1])),
            "earlier": lambda: _among(first, value),
            "later": lambda: _among(second, value),
            "within_days": lambda: days is None or days <= value,
            "over_days": lambda: days is not None and days > value,
            "free_years": lambda: days is not None and min(days, self.free_days or days) > value * YEAR,
        }
        return tests[condition]()


def parting_rule(one: Diagnosis, other: Diagnosis, free_days: int | None = None) -> str | None:
    """The rule that makes them two primaries, or None if they are one.

    `free_days` is the longest time between them with no known disease, if that is not all of it.
    """
    earlier, later = sorted((one, other), key=lambda tumour: tumour.day or 0)
    year = date.fromordinal(later.day).year if later.day else date.max.year
    group, its_group = (
        _group_of(replace(each, histology=each.histology or earlier.histology or later.histology), year)
        for each in (earlier, later)
    )
    if group is not its_group:
        return "different groups of sites"
    pair = _Pair(earlier, later, group["name"], free_days)
    for step in group["steps"]:
        if all(pair.meets(key, value) for key, value in step.items() if key not in ("step", "primaries")):
            return f"{group['name']} {step['step']}" if step["primaries"] == 2 else None
    return None
