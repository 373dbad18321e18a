"""What primaries.yaml says of sites and histologies."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from engine.record import Histology


@cache
def tables() -> dict[str, Any]:
    content: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("primaries.yaml").read_bytes())
    return content


def morphology_number(histology: Histology | None) -> int:
    digits = histology.code[:4] if histology else ""
    return int(digits) if digits.isdecimal() else 0


@cache
def _kind(number: int) -> dict[str, Any]:
    holders = (entry for entry in tables()["morphologies"] if any(a <= number <= b for a, b in entry["codes"]))
    return next(holders, {})


def kind_of(code: str | None) -> dict[str, Any]:
    """A histology's lineage and type, as far as its code tells."""
    return _kind(int(code[:4])) if code and code[:4].isdecimal() else {}


@lru_cache(maxsize=10_000)
def can_be_one(one: str | None, other: str | None, aspects: tuple[str, ...] = ("lineage", "type")) -> bool:
    """Whether two histology codes can describe one tumour."""
    return all(len({kind_of(one).get(key), kind_of(other).get(key)} - {None}) < 2 for key in aspects)


def are_neighbours(one: str, other: str) -> bool:
    """Whether reports may give one tumour to either organ."""
    return organ_of(one) == organ_of(other) or any({one[:3], other[:3]} <= set(row) for row in tables()["neighbours"])


def is_region_of(region: str, code: str) -> bool:
    return region[:3] in tables()["regions"] and are_neighbours(region, code)


def vagueness(histology: Histology) -> int:
    """0 for a specific name, and more the less it says."""
    levels = tables()["vague_morphologies"]
    number = morphology_number(histology)
    return next((len(levels) - index for index, level in enumerate(levels) if number in level), 0)


def refines(specific: Histology, vague: Histology) -> bool:
    """Whether the first only says more than the second."""
    ours, theirs = _kind(morphology_number(specific)), _kind(morphology_number(vague))
    alike = all(theirs.get(key) in (None, ours.get(key)) for key in ("lineage", "type"))
    return specific.code[:4] == vague.code[:4] or (alike and vagueness(vague) > vagueness(specific))


def is_unknown(code: str) -> bool:
    return code[:3] in tables()["unknown_site"]


def names_part(code: str) -> bool:
    return code in tables()["parts"] or not code.endswith((".8", ".9"))


def one_for_both_sides(code: str) -> bool:
    return code[:3] in tables()["one_for_both_sides"]


@cache
def organ_of(code: str) -> str:
    return next((group[0] for group in tables()["organs"] if code[:3] in group), code[:3])


def far_apart(one: str, other: str) -> bool:
    return one[:3] in tables()["separate_parts"] or any(
        one in row and other in row and abs(row.index(one) - row.index(other)) > 1 for row in tables()["segments"]
    )
