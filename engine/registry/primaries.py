"""Which of a patient's reports describe the same tumour."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from engine.record import Site
from engine.registry import kinds
from engine.registry.far_deposits import place_far_deposits
from engine.registry.kinds import is_unknown
from engine.registry.phantoms import without_phantoms
from engine.registry.primary import SURE, Primary
from engine.registry.saved import FIRST_COURSE_DAYS, WORK_UP_DAYS, Report
from engine.registry.stray_spread import doubt_stray_spread


def separate_primaries(reports: list[Report]) -> list[Primary]:
    """Specimens found the tumours, and the other reports join them. What is left over must stand up to all the rest."""
    placed = sorted((each for each in reports if each.tumour.primary_site), key=_exactness)
    located = [each for each in placed if not is_unknown(each.site.code)]
    disease_days = _disease_days(located)
    primaries: list[Primary] = []
    tied = []
    proofs = _proofs(located)
    for report in proofs.values():
        days = disease_days[kinds.organ_of(report.site.code)]
        if _place(report, [each for each in primaries if each.is_proven_again(report, days)], primaries, True):
            tied.append(report)
    for report in (each for each in located if id(each) not in proofs):
        if _place(report, [each for each in primaries if each.admits(report)], primaries):
            tied.append(report)
    others = [each for each in reports if not each.tumour.primary_site or is_unknown(each.site.code)]
    primaries, loose = without_phantoms(primaries, others)
    unplaced = Primary(unplaced=True)
    for report in (*tied, *placed[len(located) :], *loose):
        rivals = _place(report, [each for each in primaries if each.admits(report)], primaries)
        for rival in rivals:
            rival.undecided.append(report)
        if rivals and report.tumour.metastases:
            unplaced.add(report)
    _add_suspicions(primaries, others)
    _order_in_time(primaries)
    _return_borrowed_values(primaries)
    for primary in primaries:
        place_far_deposits(primary)
        doubt_stray_spread(primary, primaries)
    return [*primaries, unplaced] if unplaced.reports else primaries


def _proves(report: Report) -> bool:
    return (
        report.samples_primary
        and not is_unknown(report.site.code)
        and (report.site.confidence >= SURE or report.resection)
    )


def _proofs(reports: list[Report]) -> dict[int, Report]:
    """The specimens that can show a new tumour. One that the reports of its time call a recurrence cannot."""
    relapses = sorted((kinds.organ_of(each.site.code), each.day) for each in reports if each.recurrent and each.day)
    first_days: dict[str, int] = {}
    for report in sorted(reports, key=lambda each: each.day or 0, reverse=True):
        first_days[kinds.organ_of(report.site.code)] = report.day or 0

    def is_relapse(report: Report) -> bool:
        organ, day = kinds.organ_of(report.site.code), report.day or 0
        low, high = (bisect_left(relapses, (organ, day + shift)) for shift in (-WORK_UP_DAYS, WORK_UP_DAYS))
        return low < high and day > first_days[organ] + FIRST_COURSE_DAYS

    return {id(each): each for each in reports if _proves(each) and not is_relapse(each)}


def _exactness(report: Report) -> tuple[object, ...]:
    """The most exact go first, so that a vague one cannot join two tumours."""
    site = report.site
    return (
        is_unknown(site.code),
        report.passing and site.laterality is None,
        site.laterality not in ("left", "right"),
        not kinds.names_part(site.code),
        report.tumour.report_kind != "pathology",
        report.tumour.histology is None,
        report.day or 0,
        report.id,
    )


def _disease_days(reports: list[Report]) -> defaultdict[str, list[int]]:
    days: defaultdict[str, list[int]] = defaultdict(list)
    for report in sorted(reports, key=lambda each: each.day or 0):
        own = report.tumour
        is_measured = own.report_kind == "imaging" and own.primary_size
        if (
            report.day
            and own.finding == "malignant"
            and (own.report_kind == "pathology" or is_measured or report.spread)
        ):
            days[kinds.organ_of(report.site.code)].append(report.day)
    return days


def _place(report: Report, fitting: list[Primary], primaries: list[Primary], is_proof: bool = False) -> list[Primary]:
    """Add it to the tumour that it fits best, or to a new one. If several fit as well, they are returned instead."""
    scored = [(each.likeness(report), each) for each in fitting]
    top = max((score for score, _ in scored), default=())
    best = [each for score, each in scored if score == top]
    if len(best) > 1 and (latest := _successor(best, report)):
        best = [latest]
    if len(best) > 1:
        return best
    if not best:
        primaries.append(Primary())
    (best or primaries)[-1].add(report, is_proof)
    return []


def _successor(rivals: list[Primary], report: Report) -> Primary | None:
    """Of tumours that came one after another in one place, a later report is about the latest."""
    *earlier, latest = sorted(rivals, key=lambda each: each.first_day or 0)
    same_place = all(
        kinds.organ_of(each.code) == kinds.organ_of(latest.code) and each.side == latest.side for each in earlier
    )
    long_after = (latest.first_day or 0) - (earlier[-1].first_day or 0) > WORK_UP_DAYS
    return latest if same_place and long_after and report.day else None


def _add_suspicions(primaries: list[Primary], others: list[Report]) -> None:
    """The scan that found a mass, before it was known for a cancer, is often the only one to measure it untreated."""
    for report in others:
        if report.tumour.primary_site or report.tumour.report_kind != "imaging" or not report.day:
            continue
        soon = [
            each for each in primaries if 0 <= (each.first_day or 0) - report.day <= WORK_UP_DAYS and each.is_current
        ]
        masses = sorted((each for each in report.tumour.lesions if each.nature != "benign"), key=lambda each: -each.mm)
        for primary in (each for each in soon if not kinds.kind_of(each.histology_code).get("systemic")):
            site = Site(primary.code, "")
            seen = (report.suspecting(Site(each.code, each.name, each.laterality), each) for each in masses)
            if found := next(
                (each for each in seen if each.site.code[:3] == site.code[:3] and primary.admits(each)), None
            ):
                primary.reports.append(replace(found, tumour=replace(found.tumour, primary_site=site)))


def _order_in_time(primaries: list[Primary]) -> None:
    in_order = sorted(primaries, key=lambda each: (kinds.organ_of(each.code), each.first_day or 0))
    for earlier, later in pairwise(in_order):
        if kinds.organ_of(earlier.code) == kinds.organ_of(later.code) and later.proof and later.first_day:
            later.not_before = later.first_day - WORK_UP_DAYS


def _return_borrowed_values(primaries: list[Primary]) -> None:
    """A note on two cancers may give one the other's stage or size, which that one's specimens show."""
    if len(primaries) < 2:
        return
    owners: defaultdict[object, set[Primary]] = defaultdict(set)
    for primary in primaries:
        for report in filter(_proves, primary.reports):
            for value in filter(None, _stage_and_size(report)):
                owners[value].add(primary)
    for primary in primaries:
        proven = {each.stage["t"].value[:1] for each in primary.reports if each.resection and "t" in each.stage}
        for index, report in enumerate(primary.reports):
            stage, size, group = (value in owners and primary not in owners[value] for value in _stage_and_size(report))
            own = report.tumour
            if stage or _has_another_t(report, proven):
                far = tuple(each for each in own.metastases if (each.group, each.extent) != ("lymph_node", "regional"))
                own = replace(own, tnm=None, stage_group=None, nodes=None, grade=None, metastases=far)
            if group and own.other_primaries:
                own = replace(own, stage_group=None)
            if size and own.report_kind == "note":
                own = replace(own, primary_size=None)
            primary.reports[index] = report if own is report.tumour else replace(report, tumour=own)


def _has_another_t(report: Report, proven: set[str]) -> bool:
    """Whether a note on two cancers quotes a pathological T that no resection of this one has."""
    stated = report.stage.get("t")
    if not (stated and proven and report.tumour.other_primaries) or report.tumour.report_kind == "pathology":
        return False
    return "p" in stated.prefix and stated.value[:1] not in proven


def _stage_and_size(report: Report) -> tuple[object, ...]:
    size, group = report.tumour.primary_size, report.tumour.stage_group
    return (
        tuple(report.stage[key].value for key in "tn" if key in report.stage),
        size and size.mm,
        group and group.value,
    )
