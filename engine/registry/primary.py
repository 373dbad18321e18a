"""One tumour of a patient, and whether a further report can be about it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace
from itertools import pairwise

from engine.record import Histology
from engine.registry import kinds
from engine.registry.saved import FIRST_COURSE_DAYS, WORK_UP_DAYS, Report
from engine.registry.seer.rules import Diagnosis, parting_rule

TOGETHER_DAYS = 60
SURE = 0.9
"""The confidence from which a report's site is taken at its word."""


@dataclass(eq=False)
class Primary:
    """The reports about it, and what the best of them say of its place and kind."""

    reports: list[Report] = field(default_factory=list)
    ids: set[tuple[str, bool]] = field(default_factory=set)
    code: str = "C80.9"
    side: str | None = None
    histology: Histology | None = None
    first_day: int | None = None
    proof: Report | None = None
    """The latest specimen of the tumour itself."""
    resected: bool = False
    is_current: bool = False
    """Whether any report has it as its own, present cancer."""
    spread: set[str] = field(default_factory=set)
    """The groups of its distant metastases."""
    undecided: list[Report] = field(default_factory=list)
    """Reports that could as well be about another of the patient's tumours. They give no values."""
    unplaced: bool = False
    """Whether this is only spread that could come from more than one of the other tumours."""
    doubts: list[str] = field(default_factory=list)
    not_before: int = 0
    """The first day of an earlier tumour of the same organ, whose dates are not this one's."""

    @property
    def histology_code(self) -> str | None:
        return self.histology.code if self.histology else None

    def add(self, report: Report, is_proof: bool = False) -> None:
        site, histology = report.site, report.tumour.histology
        if kinds.is_unknown(site.code) and not kinds.is_unknown(self.code):
            report = self._with_extents(report)
        self.reports.append(report)
        self.ids.add((report.id, report.passing))
        says_more = kinds.names_part(site.code) and not kinds.names_part(self.code)
        if is_proof and report.resection and not self.resected and kinds.names_part(site.code):
            says_more = True
        if kinds.is_unknown(self.code) or (says_more and kinds.are_neighbours(site.code, self.code)):
            self.code = site.code
        self.side = self.side or site.laterality
        if histology and (not self.histology or self._is_replaced(self.histology, histology, is_proof)):
            self.histology = histology
        self.first_day = min(filter(None, (self.first_day, report.day)), default=None)
        self.is_current |= not report.passing and report.tumour.finding == "malignant"
        self.spread.update(each.group for each in report.spread)
        if is_proof:
            self.proof = max(filter(None, (self.proof, report)), key=lambda each: each.day or 0)
            self.resected |= report.resection

    def _with_extents(self, report: Report) -> Report:
        """Once the primary is known, so is whether most deposits of a report of unknown origin are distant."""
        near = kinds.tables()["regional_only_for"]
        metastases = tuple(
            replace(each, extent="distant")
            if each.extent == "unknown" and not self.code.startswith(tuple(near.get(each.code[:3], [""])))
            else each
            for each in report.tumour.metastases
        )
        return replace(report, tumour=replace(report.tumour, metastases=metastases))

    def _is_replaced(self, known: Histology, stated: Histology, is_proof: bool) -> bool:
        turns_invasive = is_proof and known.code.endswith("/2") and stated.code.endswith("/3")
        says_more = kinds.vagueness(stated) < kinds.vagueness(known) and kinds.refines(stated, known)
        return turns_invasive or (says_more and (is_proof or not self.proof))

    def is_told_from(self, report: Report) -> bool:
        """Whether that report names both this tumour and another."""
        return (report.id, not report.passing) in self.ids

    def is_proven_again(self, report: Report, disease_days: list[int]) -> bool:
        """Whether a specimen is of this primary. `disease_days` are those on which its organ held cancer."""
        assert self.proof, "Specimens are shared out before any other report."
        if self._is_surgery_for_it(self.proof, report):
            return True
        site = report.site
        ours = Diagnosis(self.code, self.side, self.histology_code, self.proof.day)
        theirs = Diagnosis(site.code, site.laterality, report.histology, report.day)
        if not (self.proof.day and report.day):
            return self.admits(report)
        if self.code[:3] == site.code[:3] and not (kinds.names_part(self.code) and kinds.names_part(site.code)):
            theirs = replace(theirs, site=self.code)
        ours, theirs = (replace(each, histology=_definite(each.histology)) for each in (ours, theirs))
        low, high = sorted((self.proof.day, report.day))
        same_organ = kinds.organ_of(self.code) == kinds.organ_of(site.code)
        between = disease_days[bisect_right(disease_days, low) : bisect_left(disease_days, high)] if same_organ else []
        free_days = max(later - earlier for earlier, later in pairwise((low, *between, high)))
        return parting_rule(ours, theirs, free_days) is None

    def _is_surgery_for_it(self, proof: Report, report: Report) -> bool:
        """SEER's rules compare separate tumours. A biopsy and the operation that follows it are of one.

        So are two biopsies of one type, taken together from organs that meet.
        """
        first, second = sorted((proof, report), key=lambda each: (each.day or 0, each.procedure != "biopsy"))
        if not (first.procedure and second.procedure):
            return False
        days, site = (second.day or 0) - (first.day or 0), report.site
        is_alike = kinds.can_be_one(self.histology_code, report.histology)
        if second.procedure == "biopsy" and not (is_alike and days <= TOGETHER_DAYS and site.code[:3] != self.code[:3]):
            return False
        in_time = days <= (FIRST_COURSE_DAYS if is_alike and not first.resection else WORK_UP_DAYS)
        if first.procedure == "resection" or self._is_other_side(report) or not in_time:
            return False
        is_near = kinds.are_neighbours(self.code, site.code) and not self._is_other_part(report)
        same_lineage = kinds.can_be_one(self.histology_code, report.histology, ("lineage",))
        return is_near and (is_alike or (same_lineage and self.code[:3] == site.code[:3] and not first.resection))

    def _is_other_side(self, report: Report) -> bool:
        return {self.side, report.site.laterality} == {"left", "right"} and not kinds.one_for_both_sides(self.code)

    def _is_other_part(self, report: Report) -> bool:
        code = report.site.code
        differs = code != self.code and kinds.names_part(code) and kinds.names_part(self.code)
        return differs and (
            kinds.far_apart(code, self.code) or (self.is_told_from(report) and code[:3] == self.code[:3])
        )

    def admits(self, report: Report) -> bool:
        """Whether a report that proves no new tumour can be about this one."""
        code, ours = report.site.code, self.histology_code
        if not kinds.can_be_one(ours, report.histology, ("lineage",)):
            return False
        if kinds.is_unknown(code):
            return report.tumour.report_kind != "pathology" or kinds.can_be_one(ours, report.histology)
        if kinds.kind_of(ours).get("systemic") and kinds.kind_of(report.histology).get("systemic"):
            return True
        if (
            kinds.organ_of(code) != kinds.organ_of(self.code)
            or self._is_other_side(report)
            or self._is_other_part(report)
        ):
            return False
        other_part = code != self.code and kinds.names_part(code) and kinds.names_part(self.code)
        return not other_part or kinds.can_be_one(ours, report.histology)

    def likeness(self, report: Report) -> tuple[int, ...]:
        site, kind = report.site, kinds.kind_of(report.histology)
        has_begun = not (report.day and self.first_day and report.day < self.first_day - WORK_UP_DAYS)
        same_part = site.code == self.code and kinds.names_part(site.code)
        same_kind = bool(kind and kind == kinds.kind_of(self.histology_code))
        same_side = bool(self.side and self.side == site.laterality)
        same_spread = len(self.spread.intersection(each.group for each in report.spread))
        is_other = self.is_told_from(report)
        return (
            not is_other,
            has_begun,
            same_part + same_kind + same_side,
            same_spread,
            self.is_current,
            bool(self.spread and report.spread),
        )


def _definite(histology: str | None) -> str | None:
    """A name as vague as "carcinoma" is no evidence of another tumour."""
    return None if histology and int(histology[:4]) in kinds.tables()["no_type"] else histology
