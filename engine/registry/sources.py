"""One tumour's values, each from the report that the registry's source order puts first."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from engine.record import Grade, Histology, Nodes, Site, Size
from engine.registry import kinds
from engine.registry.course import Course
from engine.registry.saved import WORK_UP_DAYS, Report

Value = TypeVar("Value")
Offers = list[tuple[Report, Value]]

KINDS = ("pathology", "imaging", "note", None)
BASES = ("pathology", "imaging", "examination", "unknown")
SAME_SIZE_MM = 0.5
GUESSED = 0.5
"""Below this confidence, a site does not come first for naming a subsite."""


class Abstract:
    """Chooses values, and keeps where each came from and what disagreed with it."""

    def __init__(self, reports: list[Report], course: Course) -> None:
        self.course = course
        self.sources: dict[str, str] = {}
        self.conflicts: list[dict[str, Any]] = []
        self.disputed: list[str] = []
        """The fields whose conflict the source order does not settle."""
        current = [each for each in reports if not each.passing] or reports
        self.first_day = min((each.day for each in current if each.day), default=None)
        self._treated_day = min((each.day for each in reports if each.day and each.treated), default=None)
        self._resected_day = min((each.day for each in reports if each.day and each.resection), default=None)
        self.reports = sorted(reports, key=lambda each: (self._standing(each), each.day or float("inf"), each.id))

    def _standing(self, report: Report) -> tuple[int, ...]:
        tumour = report.tumour
        past = report.recurrent or tumour.finding != "malignant"
        return (
            report.passing,
            KINDS.index(tumour.report_kind),
            past or bool(report.spread and not report.resection),
            not report.resection,
        )

    def offers(self, field: str) -> list[tuple[Report, Any]]:
        return [(each, value) for each in self.reports if (value := getattr(each.tumour, field)) is not None]

    def settle(
        self,
        field: str,
        offers: Offers[Value],
        shown: Callable[[Value], object],
        agrees: Callable[[Value, Value], bool] = lambda chosen, other: False,
        settled: Callable[[Report, Value], bool] = lambda report, other: False,
    ) -> Value | None:
        """Take the first offer. One that differs is a conflict, and a dispute unless the order has `settled` it.

        An offer that a reviewer chose is moved to the front of the list.
        """
        if not offers:
            return None
        offers.sort(key=lambda pair: field not in pair[0].settles)
        source, chosen = offers[0]
        self.sources[field] = source.id
        rivals = [pair for pair in offers[1:] if shown(pair[1]) != shown(chosen) and not agrees(chosen, pair[1])]
        rivals = [(report, value) for report, value in rivals if not report.passing]
        if rivals:
            values = [{"report": report.id, "value": shown(value)} for report, value in (offers[0], *rivals)]
            self.conflicts.append({"field": field, "values": values})
            if field not in source.settles and not all(settled(*pair) for pair in rivals):
                self.disputed.append(field)
        return chosen

    def site(self) -> Site | None:
        offers = self.offers("primary_site")
        offers.sort(key=lambda pair: _site_rank(*pair))
        site: Site | None = self.settle(
            "primary_site",
            offers,
            lambda site: site.code,
            lambda chosen, other: (
                kinds.is_unknown(other.code) or (other.code[:3] == chosen.code[:3] and not kinds.names_part(other.code))
            ),
            lambda report, _: _outranks(offers[0][0], report),
        )
        sides = [(each, other.laterality) for each, other in self.offers("primary_site") if other.laterality]
        if site and kinds.one_for_both_sides(site.code) and len({side for _, side in sides}) > 1:
            sides = [(sides[0][0], "bilateral")]
        return site and replace(
            site,
            laterality=self.settle("laterality", sides, str, settled=lambda report, _: _outranks(sides[0][0], report)),
        )

    def size(self) -> Size | None:
        # What a report of unknown origin measures is a deposit, once another report has found the primary.
        located = {each.id for each, site in self.offers("primary_site") if not kinds.is_unknown(site.code)}
        offers: list[tuple[Report, Size]] = [
            (report, replace(size, after_treatment=True) if self._after_treatment(report, size) else size)
            for report, size in self.offers("primary_size")
            if report.id in located or not located
        ]
        neoadjuvant = any(each.treated for each in self.reports)
        resected = any(each.resection for each in self.reports)
        scans = [(each.day, size.mm) for each, size in offers if size.basis == "imaging" and each.day]
        last_day, last_mm = max((scan for scan in scans if not self._late(scan[0])), default=(0, 0.0))

        def rank(report: Report, size: Size) -> tuple[float, ...]:
            place = float(BASES.index(size.basis))
            if size.basis == "pathology" and not report.resection:
                outgrown = report.day is not None and report.day < last_day and size.mm < last_mm
                # A biopsy measures only the part that it took, so it ranks just below imaging.
                if neoadjuvant or outgrown or (resected and report.tumour.report_kind == "pathology"):
                    place = BASES.index("imaging") + 0.5
            relapse = self.course.is_late(report) or (not report.resection and self._late(report.day))
            relapse |= report.recurrent
            if relapse and report.tumour.report_kind == "note":
                place -= len(BASES)  # It tells of the size at diagnosis, which a late scan or specimen does not.
            return size.after_treatment, relapse, place, size.basis == "pathology" and not report.resection

        offers.sort(key=lambda pair: (rank(*pair), -pair[1].mm))

        def settled(report: Report, other: Size) -> bool:
            ours, theirs, mm = rank(*offers[0]), rank(report, other), offers[0][1].mm
            # A far larger size from a lesser source hints that the chosen one is a biopsy's.
            return ours[:2] != theirs[:2] or (other.mm <= 2 * mm and (ours != theirs or other.basis != "pathology"))

        return self.settle(
            "primary_size", offers, lambda size: size.mm, lambda a, b: abs(a.mm - b.mm) <= SAME_SIZE_MM, settled
        )

    def _after_treatment(self, report: Report, size: Size) -> bool:
        if report.tumour.report_kind == "note":
            # A note covers the whole course, and its size is the one at diagnosis.
            return size.after_treatment
        later = bool(report.day and self._treated_day and report.day > self._treated_day)
        return later or (report.treated and size.basis == "pathology") or size.after_treatment

    def _late(self, day: int | None) -> bool:
        """Whether a measurement on this day is of a recurrence or of growth, and not of the tumour as diagnosed."""
        if day is None or self.first_day is None:
            return False
        return day > min(self.first_day + WORK_UP_DAYS, self._resected_day or day)

    def histology(self) -> Histology | None:
        offers: list[tuple[Report, Histology]] = self.offers("histology")
        offers.sort(key=lambda pair: (pair[0].tumour.report_kind != "pathology", _in_situ(pair[1])))
        for offer in offers[1:]:
            report, chosen = offers[0]
            comparable = (offer[0].tumour.report_kind, _in_situ(offer[1])) == (
                report.tumour.report_kind,
                _in_situ(chosen),
            )
            comparable |= kinds.morphology_number(chosen) in kinds.tables()["no_type"]
            if comparable and offer[1].code[:4] != chosen.code[:4] and kinds.refines(offer[1], chosen):
                offers.remove(offer)
                offers.insert(0, offer)
        return self.settle(
            "histology",
            offers,
            lambda histology: histology.code,
            kinds.refines,
            lambda report, _: _outranks(offers[0][0], report),
        )

    def grade(self) -> Grade | None:
        offers: list[tuple[Report, Grade]] = self.offers("grade")
        # Treatment changes how a tumour looks, and the grade of an in situ part is not the invasive tumour's.
        offers.sort(key=lambda pair: (self._standing(pair[0])[:2], _in_situ(pair[0].tumour.histology), pair[0].treated))
        return self.settle(
            "grade",
            offers,
            lambda grade: f"{grade.system} {grade.value}",
            lambda chosen, other: chosen.system != other.system or other.value == chosen.value.rpartition("=")[2],
            lambda report, _: self._standing(report) != self._standing(offers[0][0]),
        )

    def nodes(self) -> Nodes | None:
        """Never a sum: an addendum or a later report may repeat a count, and nothing in a record says so."""
        offers: list[tuple[Report, Nodes]] = self.offers("nodes")
        offers.sort(key=lambda pair: (self._standing(pair[0])[:3], -(pair[1].positive or 0), -(pair[1].examined or 0)))
        return self.settle(
            "nodes",
            offers,
            lambda nodes: "/".join("?" if count is None else str(count) for count in (nodes.positive, nodes.examined)),
            lambda a, b: b.positive in (None, a.positive) and b.examined in (None, a.examined),
        )


def _outranks(source: Report, rival: Report) -> bool:
    """A specimen of the tumour itself settles what a scan, a note or a metastasis's biopsy words otherwise."""
    return source.samples_primary and not rival.samples_primary


def _site_rank(report: Report, site: Site) -> tuple[bool, ...]:
    is_suspected = report.tumour.finding == "suspected"
    return (
        kinds.is_unknown(site.code),
        is_suspected,
        report.passing,
        site.confidence < GUESSED,
        not kinds.names_part(site.code),
    )


def _in_situ(histology: Histology | None) -> bool:
    return bool(histology and histology.code.endswith("/2"))
