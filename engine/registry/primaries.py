"""Which of a patient's reports describe the same tumour."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from engine.record import Histology, Site
from engine.registry.saved import Report

YEAR = 365


@cache
def tables() -> dict[str, Any]:
    content: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return content


def morphology_number(histology: Histology | None) -> int:
    digits = histology.code[:4] if histology else ""
    return int(digits) if digits.isdecimal() else 0


@cache
def _kind(number: int) -> dict[str, Any]:
    holders = (entry for entry in tables()["morphologies"] if any(a <= number <= b for a, b in entry["codes"]))
    return next(holders, {})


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


def organ_of(code: str) -> str:
    return next((group[0] for group in tables()["organs"] if code[:3] in group), code[:3])


def _far_apart(one: str, other: str) -> bool:
    return one[:3] in tables()["separate_parts"] or any(
        one in row and other in row and abs(row.index(one) - row.index(other)) > 1 for row in tables()["segments"]
    )


@dataclass
class Primary:
    """One tumour: the reports about it, and what the best of them say of its place and kind."""

    reports: list[Report] = field(default_factory=list)
    ids: set[tuple[str, bool]] = field(default_factory=set)
    code: str = "C80.9"
    side: str | None = None
    kind: dict[str, Any] = field(default_factory=dict)
    day: int | None = None
    undecided: list[Report] = field(default_factory=list)
    """Reports that could as well be about another of the patient's tumours. They give no values."""
    unplaced: bool = False
    """Whether this is only spread that could come from more than one of the other tumours."""

    def add(self, report: Report, site: Site) -> None:
        self.reports.append(report)
        self.ids.add((report.id, report.passing))
        if is_unknown(self.code) or (names_part(site.code) and not names_part(self.code)):
            self.code = site.code
        self.side = self.side or site.laterality
        if not self.kind.get("type") and (kind := _kind(morphology_number(report.tumour.histology))):
            self.kind, self.day = kind, report.day

    def admits(self, report: Report, site: Site) -> bool:
        kind = _kind(morphology_number(report.tumour.histology))
        if kind and self.kind and kind["lineage"] != self.kind["lineage"]:
            return False
        other_type = len({kind.get("type"), self.kind.get("type")} - {None}) == 2
        if is_unknown(site.code):
            return not other_type
        if kind.get("systemic") and self.kind.get("systemic"):
            return True
        if organ_of(site.code) != organ_of(self.code):
            return False
        if {self.side, site.laterality} == {"left", "right"} and not one_for_both_sides(site.code):
            return False
        other_part = site.code != self.code and names_part(site.code) and names_part(self.code)
        told_apart = (report.id, not report.passing) in self.ids and site.code[:3] == self.code[:3]
        if other_part and (told_apart or _far_apart(site.code, self.code)):
            return False
        other_year = report.day is not None and self.day is not None and abs(report.day - self.day) > YEAR
        return not (other_type and (other_part or other_year))

    def likeness(self, report: Report, site: Site) -> int:
        kind = _kind(morphology_number(report.tumour.histology))
        same_part = site.code == self.code and names_part(site.code)
        return same_part + bool(kind and kind == self.kind) + bool(self.side and self.side == site.laterality)


def separate_primaries(reports: list[Report]) -> list[Primary]:
    """Share out the reports that name a site. The most exact go first, so that a vague one cannot join two tumours."""
    placed = [(report, site) for report in reports if (site := report.tumour.primary_site)]
    placed.sort(
        key=lambda pair: (
            is_unknown(pair[1].code),
            pair[0].passing and pair[1].laterality is None,
            pair[1].laterality not in ("left", "right"),
            not names_part(pair[1].code),
            pair[0].tumour.report_kind != "pathology",
            pair[0].tumour.histology is None,
            pair[0].day or 0,
            pair[0].id,
        )
    )
    primaries: list[Primary] = []
    unplaced = Primary(unplaced=True)
    for report, site in placed:
        scored = [(each.likeness(report, site), each) for each in primaries if each.admits(report, site)]
        top = max((score for score, _ in scored), default=0)
        best = [each for score, each in scored if score == top]
        if len(best) > 1:
            for rival in best:
                rival.undecided.append(report)
            if report.tumour.metastases:
                unplaced.add(report, site)
            continue
        if not best:
            primaries.append(Primary())
        (best or primaries)[-1].add(report, site)
    return [*primaries, unplaced] if unplaced.reports else primaries
