"""Saved records: read back with their ids."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any

from engine.dates import iso_date
from engine.errors import EngineError
from engine.record import Finding, Lesion, Metastasis, NonMalignantTumour, ProcedureKind, ReportKind, Site, Size, Tumour

Record = dict[str, Any]
# AJCC's window for staging at diagnosis is four months.
WORK_UP_DAYS = 122
FIRST_COURSE_DAYS = 365
"""How long after the diagnosis its first surgery may come, with treatment before it."""

CATEGORY = re.compile(r"(?P<prefix>[a-z]{0,3}?)\s*(?P<letter>[TNM])\s*(?P<value>[^(\s]+)\s*(?P<suffix>.*)", re.DOTALL)


@dataclass(frozen=True)
class Category:
    """A stated T, N or M in its parts: ypT1c(m) is yp, T, 1c and (m)."""

    prefix: str
    letter: str
    value: str
    suffix: str

    @staticmethod
    def parse(stated: str | None) -> "Category | None":
        match = CATEGORY.fullmatch(stated or "")
        return Category(**match.groupdict()) if match else None


def whole_date(written: str | None) -> str | None:
    """The date as YYYY-MM-DD. One that is partial or ambiguous counts as none."""
    try:
        return iso_date(written) if written else None
    except EngineError:
        return None


def day_number(written: str | None) -> int | None:
    day = whole_date(written)
    return date.fromisoformat(day).toordinal() if day else None


@dataclass(frozen=True)
class Facts:
    """What a merged record keeps of each report: enough to tell when and how a value was found."""

    date: str | None = None
    kind: ReportKind | None = None
    finding: Finding | None = None
    resection: bool = False
    treated: bool = False
    recurrent: bool = False
    passing: bool = False
    procedure: ProcedureKind | None = None
    relapse: bool = False
    """Whether the report tells of a recurrence, even if its other values are from before it."""


@dataclass(frozen=True)
class Report:
    """One saved record."""

    id: str
    tumour: Tumour
    passing: bool = False
    """Whether the report is about another tumour and only names this one."""
    settles: tuple[str, ...] = ()
    """The fields for which a reviewer chose this report's value over those of the patient's other reports."""

    def naming(self, site: Site) -> "Report":
        """The report as a witness to one of its `other_primaries`, and to nothing else."""
        keys = ("patient_id", "patient_authority", "report_date", "report_kind", "finding", "reviewed")
        kept = {key: getattr(self.tumour, key) for key in keys}
        events = tuple(each for each in self.tumour.events if each.kind != "metastasis" and each.code)
        return Report(self.id, Tumour(primary_site=site, events=events, **kept), passing=True)

    def suspecting(self, site: Site, lesion: Lesion) -> "Report":
        """The report as a witness to the size of a tumour that was only suspected then."""
        own = self.naming(site).tumour
        size = Size(lesion.mm, lesion.dimensions_mm, basis="imaging", evidence=lesion.evidence)
        return Report(
            self.id, replace(own, finding="suspected", primary_size=size, lesions=self.tumour.lesions, events=())
        )

    def of_non_malignant(self, other: NonMalignantTumour) -> "Report":
        """The report as a witness to its `non_malignant_tumour`, which stands where a primary would."""
        own = self.tumour if not self.tumour.primary_site else self.naming(other.site).tumour
        values = replace(own, primary_site=other.site, histology=other.histology, primary_size=other.size, events=())
        return Report(self.id, replace(values, finding="malignant", reportable=True))

    @property
    def site(self) -> Site:
        assert self.tumour.primary_site, "Only the reports that name a site are shared out among tumours."
        return self.tumour.primary_site

    @property
    def histology(self) -> str | None:
        return self.tumour.histology.code if self.tumour.histology else None

    @property
    def procedure(self) -> ProcedureKind | None:
        return self.tumour.procedure.value if self.tumour.procedure else None

    @cached_property
    def spread(self) -> list[Metastasis]:
        """The distant metastases that it is sure of."""
        return [each for each in self.tumour.metastases if each.status == "present" and each.extent == "distant"]

    @cached_property
    def samples_primary(self) -> bool:
        """Whether a pathologist saw the primary tumour, and not a metastasis, a relapse or an old block."""
        own = self.tumour
        if self.passing or own.report_kind != "pathology" or own.finding != "malignant" or self.recurrent:
            return False
        if any(each.status == "present" and not each.historical for each in own.metastases):
            return self.resection and "t" in self.stage if self.spread else bool(self.stage or own.primary_size)
        return bool(own.procedure or own.primary_size or self.stage or not own.biomarkers)

    @property
    def facts(self) -> Facts:
        own = self.tumour
        timing = (self.resection, self.treated, self.recurrent, self.passing)
        relapse = any(each.kind == "recurrence" for each in own.events)
        return Facts(own.report_date, own.report_kind, own.finding, *timing, self.procedure, relapse)

    @cached_property
    def day(self) -> int | None:
        return day_number(self.tumour.report_date)

    @cached_property
    def stage(self) -> dict[str, Category]:
        """The stated categories, under the keys t, n and m."""
        parsed = {key: Category.parse(getattr(self.tumour.tnm, key, None)) for key in "tnm"}
        return {key: category for key, category in parsed.items() if category}

    @cached_property
    def treated(self) -> bool:
        size = self.tumour.primary_size
        return bool(size and size.after_treatment) or any("y" in each.prefix for each in self.stage.values())

    @cached_property
    def recurrent(self) -> bool:
        is_said = any(each.kind == "recurrence" and not each.date for each in self.tumour.events)
        return any("r" in each.prefix for each in self.stage.values()) or (is_said and not self.passing)

    @cached_property
    def resection(self) -> bool:
        """Whether the tumour was taken out. With no procedure named, only that gives a T or several nodes."""
        if self.spread and "t" not in self.stage:
            return False
        if self.procedure == "biopsy":
            return self._is_staged and "n" in self.stage and self.stage["n"].value.upper() != "X"
        if self.procedure:
            return self.procedure == "resection" or self._is_staged or self.tumour.margins is not None
        return self._is_staged

    @property
    def _is_staged(self) -> bool:
        nodes = self.tumour.nodes
        staged = "t" in self.stage and "c" not in self.stage["t"].prefix
        return self.tumour.report_kind == "pathology" and (staged or bool(nodes and (nodes.examined or 0) > 1))
