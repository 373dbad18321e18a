"""A merged record's reasons for review, each with the words behind it in each report."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.record import Evidence, ReviewEvidence, Tumour
from engine.registry.grouping import SHARED_NUMBER
from engine.registry.saved import Report
from engine.registry.sources import Abstract


def carried_over(tumour: Tumour, used: list[Report], is_one_of_several: bool) -> Tumour:
    """The merged record with the doubts of the reports that gave its values."""

    def worded(reason: str, report: Report) -> str:
        return f"{reason} ({report.id})" if is_one_of_several and reason != SHARED_NUMBER else reason

    return replace(
        tumour,
        needs_review=any(each.tumour.needs_review for each in used),
        review_reasons=tuple(worded(reason, each) for each in used for reason in each.tumour.review_reasons),
        review_evidence=tuple(
            ReviewEvidence(worded(places.reason, each), places.evidence, places.report or each.id)
            for each in used
            for places in each.tumour.review_evidence
        ),
    )


def with_reasons(tumour: Tumour, reasons: Iterable[ReviewEvidence]) -> Tumour:
    reasons = list(reasons)
    return replace(
        tumour,
        needs_review=tumour.needs_review or bool(reasons),
        review_reasons=tuple(dict.fromkeys((*tumour.review_reasons, *(each.reason for each in reasons)))),
        review_evidence=tuple(dict.fromkeys((*tumour.review_evidence, *(each for each in reasons if each.evidence)))),
    )


def at_the_cancer(reason: str, reports: Iterable[Report]) -> list[ReviewEvidence]:
    """A reason that leads to where each of some reports names its cancer or its suspicion."""
    sites = ((each.id, each.tumour.primary_site or each.tumour.suspected_site) for each in reports)
    return [ReviewEvidence(reason, site.evidence if site else (), name) for name, site in sites]


def disagreements(abstract: Abstract) -> Iterator[ReviewEvidence]:
    tumours = {report.id: report.tumour for report in reversed(abstract.reports)}
    for conflict in abstract.conflicts:
        if (field := conflict["field"]) in abstract.disputed:
            values = dict.fromkeys(each["value"] for each in conflict["values"])
            stated = " or ".join(f"{value:g} mm" if field == "primary_size" else str(value) for value in values)
            for name in (each["report"] for each in conflict["values"]):
                yield ReviewEvidence(f"reports disagree on {field}: {stated}", evidence_for(field, tumours[name]), name)


def evidence_for(field: str, tumour: Tumour) -> tuple[Evidence, ...]:
    """`field` is a conflict's, such as `laterality`, `tnm.t` or `biomarkers.ER`."""
    key, _, part = field.partition(".")
    value = getattr(tumour, "primary_site" if key == "laterality" else key, None)
    if key == "biomarkers":
        value = next((marker for marker in tumour.biomarkers if marker.name == part), None)
    return getattr(value, "evidence", ())
