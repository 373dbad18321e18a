"""A patient's reports as one record a tumour. docs/patients.md gives the rules."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.record import NonMalignantTumour, ReviewEvidence, Tumour
from engine.registry import findings, spread, staging
from engine.registry.assessments import over_time, shared_out
from engine.registry.course import Course
from engine.registry.grouping import SHARED_NUMBER, by_patient, name_of
from engine.registry.primaries import separate_primaries
from engine.registry.primary import Primary
from engine.registry.reasons import at_the_cancer, carried_over, disagreements, with_reasons
from engine.registry.saved import Record, Report, whole_date
from engine.registry.sources import Abstract
from engine.registry.tracks import follow_lesions

FINDINGS = ("malignant", "history", "suspected", "none", None)
DISPROVED = "a report names a cancer, but a later specimen shows none"
STRAY_MARKERS = "another of the patient's reports gives biomarkers, but does not say of which tumour"


def merge_patients(records: Iterable[Record]) -> Iterator[Record]:
    """One record a tumour, one for a patient with none, and one for each report that could not be read.

    Each has a saved record's keys, and `reports`, `other_reports`, `report_facts`, `sources`, `conflicts`,
    `lesion_tracks` and `assessments`.
    """
    for group in by_patient(records):
        yield from merge_patient(group)


def merge_patient(records: list[Record]) -> list[Record]:
    """The same, for one of the groups that `by_patient` gives."""
    reports = [
        Report(str(each["id"]), Tumour.from_dict(each), settles=tuple(each.get("settles", ()))) for each in records
    ]
    reports.sort(key=lambda report: (report.day or math.inf, report.id))
    unread = [report for report in reports if report.tumour.error]
    read = [report for report in reports if not report.tumour.error]
    named = [report.naming(site) for report in read for site in report.tumour.other_primaries]
    benign = [each.of_non_malignant(other) for each in read if (other := each.tumour.non_malignant_tumour)]
    order = {report.id: place for place, report in enumerate(reports)}
    cancers, non_malignant = separate_primaries(read + named), separate_primaries(benign)
    found = sorted(cancers + non_malignant, key=lambda one: min((each.passing, order[each.id]) for each in one.reports))
    placed = {each.id for primary in found for each in (*primary.reports, *primary.undecided)}
    siteless = [report for report in read if report.id not in placed]
    tracks = shared_out(follow_lesions(read), found)

    name = name_of(records[0])
    shared = [ReviewEvidence(reason) for reason in reports[0].tumour.review_reasons if reason == SHARED_NUMBER]
    merged = []
    for number, primary in enumerate(found, start=1):
        abstract = Abstract(primary.reports, Course(primary, siteless))
        tumour = with_reasons(_tumour(abstract), _doubts(primary, abstract, siteless, unread) + shared)
        if primary in non_malignant:
            tumour = _as_non_malignant(tumour)
        elif abstract.disputed:
            # Each report may be read rightly, and still no one has chosen between them.
            tumour = replace(tumour, reviewed=False)
        about = sorted(primary.reports, key=lambda report: order[report.id])
        # A report that stands alone keeps its id for the tumour that it is about.
        own_id = name if number == 1 and not tumour.patient_id else f"{name}#{number}"
        merged.append(_record(own_id, tumour, about, [*primary.undecided, *siteless], abstract))
        merged[-1] |= over_time([each for each in about if not each.passing], tracks[primary], order)
    if read and not found:
        merged.append(_record(name, with_reasons(_no_tumour(read), _unread(unread)), read))
        merged[-1] |= over_time([], tracks[None], order)
    merged += [_record(report.id, report.tumour, [report]) for report in unread]
    if texts := {str(record["id"]): record["text"] for record in records if record.get("text")}:
        for record in merged:
            record["texts"] = {report: texts[report] for report in record["reports"] if report in texts}
    return merged


def _as_non_malignant(tumour: Tumour) -> Tumour:
    site, histology = tumour.primary_site, tumour.histology
    other = NonMalignantTumour(site, histology, tumour.primary_size) if site and histology else None
    return replace(
        tumour, finding="none", primary_site=None, histology=None, primary_size=None, non_malignant_tumour=other
    )


def _tumour(abstract: Abstract) -> Tumour:
    values = Tumour(
        primary_site=abstract.site(),
        primary_size=abstract.size(),
        histology=abstract.histology(),
        grade=abstract.grade(),
        tnm=staging.tnm(abstract),
        stage_group=staging.stage_group(abstract),
        nodes=abstract.nodes(),
        metastases=spread.metastases(abstract),
        biomarkers=findings.biomarkers(abstract),
        **findings.specimen_findings(abstract),
        diagnosis_date=abstract.course.diagnosis_date,
        diagnosis_date_basis=abstract.course.basis,
        recurrence_date=abstract.course.recurrence_date,
        metastatic_at_diagnosis=abstract.course.metastatic_at_diagnosis,
    )
    judge = abstract.sources.get("histology") or abstract.sources["primary_site"]
    values = replace(values, reportable=next(each.tumour.reportable for each in abstract.reports if each.id == judge))
    sources = set(abstract.sources.values())
    used = [report for report in abstract.reports if report.id in sources]
    return _summary(values, [report for report in abstract.reports if not report.passing] or used, used)


def _no_tumour(reports: list[Report]) -> Tumour:
    """A report that names a cancer here is one that a later specimen answered, so it counts as a suspicion."""
    ranked = sorted(reports, key=lambda report: FINDINGS.index(report.tumour.finding))
    first = ranked[0].tumour
    tumour = _summary(Tumour(suspected_site=first.primary_site or first.suspected_site), ranked, reports)
    tumour = replace(tumour, reportable=None if first.reportable is None else False)
    disproved = at_the_cancer(DISPROVED, [each for each in ranked if each.tumour.primary_site])
    return with_reasons(replace(tumour, finding="suspected"), disproved) if first.primary_site else tumour


def _summary(values: Tumour, reports: list[Report], used: list[Report]) -> Tumour:
    """Add what describes the reports as a whole. The doubts of those that were `used` carry over."""
    tumours = [report.tumour for report in reports]
    dates = filter(None, (whole_date(each.report_date) for each in tumours))
    return replace(
        carried_over(values, used, len(reports) > 1),
        patient_id=tumours[0].patient_id,
        patient_authority=tumours[0].patient_authority,
        report_date=min(dates, default=tumours[0].report_date),
        ocr=any(each.tumour.ocr for each in used),
        report_kind=tumours[0].report_kind,
        finding=min((each.finding for each in tumours), key=FINDINGS.index),
        confidence=min((each.tumour.confidence for each in used if each.tumour.confidence is not None), default=None),
        reviewed=all(each.reviewed for each in tumours),
    )


def _doubts(primary: Primary, abstract: Abstract, siteless: list[Report], unread: list[Report]) -> list[ReviewEvidence]:
    last_day = max((report.day or 0 for report in primary.reports), default=0)
    suspicions = [each for each in siteless if each.tumour.finding == "suspected"]
    about: dict[str, Iterable[Report]] = {
        **dict.fromkeys(primary.doubts, primary.reports),
        "a report fits more than one of the patient's tumours": primary.undecided,
        "this spread may belong to another of the patient's tumours": primary.reports if primary.unplaced else (),
        "named only in a report about another tumour": primary.reports
        if all(each.passing for each in primary.reports)
        else (),
        "another of the patient's reports suspects a cancer": [
            each for each in suspicions if not each.day or each.day > last_day
        ],
        DISPROVED: [each for each in siteless if each.tumour.primary_site],
    }
    doubts = [each for reason, reports in about.items() for each in at_the_cancer(reason, reports)]
    doubts += [
        ReviewEvidence(STRAY_MARKERS, tuple(marker.evidence[0] for marker in markers if marker.evidence), report.id)
        for report in siteless
        if (markers := report.tumour.biomarkers)
    ]
    return [*disagreements(abstract), *doubts, *_unread(unread)]


def _unread(unread: list[Report]) -> list[ReviewEvidence]:
    return [ReviewEvidence("one of the patient's reports could not be read")] if unread else []


def _record(
    name: str, tumour: Tumour, reports: list[Report], others: Iterable[Report] = (), abstract: Abstract | None = None
) -> Record:
    facts = {report.id: vars(report.facts) for report in reports}
    facts |= {report.id: vars(report.facts) for report in reports if not report.passing}
    return {
        "id": name,
        **tumour.to_dict(),
        "reports": list(facts),
        "other_reports": list(dict.fromkeys(report.id for report in others if report.id not in facts)),
        "report_facts": facts,
        "sources": abstract.sources if abstract else {},
        "conflicts": abstract.conflicts if abstract else [],
        "lesion_tracks": [],
        "assessments": [],
    }
