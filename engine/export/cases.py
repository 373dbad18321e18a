"""Saved records, checked and gathered into each patient's tumours."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import ValidationError

from engine.batch.reports import Columns
from engine.batch.tables import json_rows
from engine.errors import EngineError
from engine.pipeline.document.icdo import ANY_CANCER, ANY_IN_SITU
from engine.record import FORMAT_VERSION, Site, Tumour, adapter
from engine.registry.grouping import SHARED_NUMBER, by_patient
from engine.registry.patients import merge_patient
from engine.registry.saved import WORK_UP_DAYS, Category, Facts, Record, day_number

EXPECTED = "Export reads the file that `engine extract INPUT -o records.jsonl` writes."
NOT_JSON = f"this is not a whole JSON object on one line. {EXPECTED}"
SITE_CODE = re.compile(r"C[0-9]{2}\.[0-9]")
MORPHOLOGY_CODE = re.compile(r"[89][0-9]{3}/[0-369]")
PERIOD = re.compile(r"[0-9]{4}(-[0-9]{2}){0,2}")
TNM_SYSTEMS = ("AJCC", "UICC", "TNM")
# Neither XML nor a FHIR string can hold these, and a file name can.
UNWRITABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


@dataclass
class Tally:
    """What became of the records."""

    patients: int = 0
    tumours: int = 0
    for_review: int = 0
    without_tumour: int = 0
    suspected: int = 0
    unread: int = 0
    flagged: list[str] = field(default_factory=list)
    """The ids of the tumours that were left out because they await review."""
    unreportable: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Provenance:
    """The keys that merging adds to a record."""

    reports: tuple[str, ...] = ()
    report_facts: dict[str, Facts] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Case:
    """One tumour, with the reports behind it."""

    id: str
    site: Site
    tumour: Tumour
    provenance: Provenance

    @property
    def shares_number(self) -> bool:
        """Whether another authority's patient has the same id, so that the id alone would join the two."""
        return SHARED_NUMBER in self.tumour.review_reasons

    @property
    def morphology(self) -> str:
        t = self.category("t")
        unnamed = ANY_IN_SITU if t and t.value == "is" and "y" not in t.prefix else ANY_CANCER
        return self.tumour.histology.code if self.tumour.histology else unnamed

    @property
    def is_ajcc(self) -> bool:
        """Whether the stage group is of the TNM system, which one that names no system is taken to be."""
        system = self.tumour.stage_group.system if self.tumour.stage_group else None
        return (system or TNM_SYSTEMS[0]).upper().startswith(TNM_SYSTEMS)

    def source(self, field: str) -> str | None:
        return self.provenance.sources.get(field)

    def facts(self, field: str) -> Facts:
        return self.provenance.report_facts.get(self.source(field) or "", Facts())

    def category(self, key: str) -> Category | None:
        """The stated t, n or m. In "pT2 N0" the prefix is the N's too, but an M may rest on other evidence."""
        stated = Category.parse(getattr(self.tumour.tnm, key, None))
        bare_n = stated and key == "n" and not stated.prefix and self.source("tnm.n") == self.source("tnm.t")
        t = self.category("t") if bare_n else None
        return replace(stated, prefix=t.prefix) if stated and t else stated

    def at_diagnosis(self, field: str) -> bool:
        """False when anything shows that the value was found after the first work-up."""
        source = self.facts(field)
        if source.recurrent or source.finding == "history":
            return False
        day = day_number(source.date)
        first_day = day_number(self.tumour.report_date)
        if day and first_day and day - first_day > WORK_UP_DAYS:
            return False
        own = [each for each in self.provenance.report_facts.values() if not each.passing]
        past = [day_number(each.date) for each in own if each.finding == "history"]
        return source.resection or all(day and other and other > day for other in past)

    def spread_at_diagnosis(self, index: int) -> bool:
        """A report of a relapse settles it, then the dates, and then whatever else its report shows."""
        found, field = self.tumour.metastases[index], f"metastases.{index}"
        if found.status != "present" or self.facts(field).relapse or found.at_diagnosis is False:
            return False
        return not found.historical and self.at_diagnosis(field)


def writable(text: str) -> str:
    return UNWRITABLE.sub("\ufffd", text)


def read_records(paths: Iterable[Path | str]) -> Iterator[Record]:
    """The records of JSONL files that `engine extract` wrote. The first line that is not one stops the reading."""
    for path in map(Path, paths):
        if not path.is_file():
            raise EngineError(f"{path} is not a file. {EXPECTED}")
        with path.open("rb") as file:
            try:
                for row in json_rows(file, Columns()):
                    record = dict(row.cells)
                    if fault := NOT_JSON if row.error else _fault(record):
                        raise EngineError(f"line {row.place}: {fault}")
                    yield record
            except EngineError as error:
                raise EngineError(f"{path}: {error}") from error


def _fault(record: Record) -> str | None:
    if "label" in record and "primary_site" not in record:
        return "this is a label. Run `engine extract INPUT --corrections LABELS -o records.jsonl`, and export that."
    if not {"id", "format_version"} <= record.keys():
        return f"this is not a saved record, which has an id and a format_version. {EXPECTED}"
    if record["format_version"] != FORMAT_VERSION:
        return f"the record is not in format {FORMAT_VERSION}. It may need a newer tumour-engine."
    if "primary_site" not in record and not record.get("error"):
        return f"the record has no primary_site. {EXPECTED}"
    try:
        tumour = Tumour.from_dict(record)
        provenance = adapter(Provenance).validate_python(record)
    except ValidationError as error:
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))} is wrong: {first['msg']}."
    dates = [tumour.report_date, *(facts.date for facts in provenance.report_facts.values())]
    if any(date and not day_number(date) for date in dates):
        return "a report's date is partial, or could be day first or month first. Write it as YYYY-MM-DD, or null."
    if not all(PERIOD.fullmatch(date) for date in (tumour.diagnosis_date, tumour.recurrence_date) if date):
        return "diagnosis_date or recurrence_date is not in the form YYYY-MM-DD, YYYY-MM or YYYY."
    other = tumour.non_malignant_tumour
    places = (tumour.primary_site, other.site if other else None, *tumour.other_primaries, *tumour.metastases)
    if not all(SITE_CODE.fullmatch(place.code) for place in places if place):
        return "a site's code is not in the form C34.1."
    histologies = (tumour.histology, other.histology if other else None)
    if not all(MORPHOLOGY_CODE.fullmatch(each.code) for each in histologies if each):
        return "histology.code is not in the form 8140/3."
    sizes = [size for size in (tumour.primary_size, other.size if other else None) if size]
    lengths = [mm for size in sizes for mm in (size.mm, *size.dimensions_mm)]
    if not all(0 <= mm < math.inf for mm in (*lengths, tumour.breslow.mm if tumour.breslow else 0)):
        return "a size is negative or not a number."
    if tumour.nodes and min(tumour.nodes.positive or 0, tumour.nodes.examined or 0) < 0:
        return "a count of nodes is negative."
    return None


def patients(
    records: Iterable[Record], tally: Tally, flagged: bool = True, unreportable: bool = True
) -> Iterator[list[Case]]:
    """Each patient's tumours. Records of single reports are merged first, or one tumour would be registered twice."""
    for group in by_patient(records):
        cases = []
        for record in _merged(group):
            for case in _cases(record, tally):
                if case.tumour.reportable is False and not unreportable:
                    tally.unreportable.append(case.id)
                elif case.tumour.needs_review and not record.get("reviewed") and not flagged:
                    tally.flagged.append(case.id)
                else:
                    cases.append(case)
        if cases:
            tally.patients += 1
            tally.tumours += len(cases)
            tally.for_review += sum(case.tumour.needs_review for case in cases)
            yield cases


def _cases(record: Record, tally: Tally) -> Iterator[Case]:
    tumour, name = Tumour.from_dict(record), str(record["id"])
    provenance = adapter(Provenance).validate_python(record)
    if tumour.error:
        tally.unread += 1
    elif tumour.primary_site:
        yield Case(name, tumour.primary_site, tumour, provenance)
    elif other := tumour.non_malignant_tumour:
        own = replace(tumour, primary_size=other.size, histology=other.histology)
        yield Case(name, other.site, own, provenance)
    elif tumour.finding == "suspected":
        tally.suspected += 1
    else:
        tally.without_tumour += 1


def _merged(group: list[Record]) -> list[Record]:
    merged_ids = [str(record["id"]) for record in group if "reports" in record]
    if not merged_ids:
        return merge_patient(group)
    if len(set(merged_ids)) < len(group):
        raise EngineError(
            f"The patient of record {merged_ids[0]} was merged by patient, and has further records from another run. "
            "Export the records of single reports instead, written without --by-patient: export merges them all."
        )
    return group
