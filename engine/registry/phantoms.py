"""Tumours that some report seems to name, and that the patient's other reports explain away."""

from dataclasses import replace

from engine.record import Metastasis, Site, Tumour
from engine.registry import kinds
from engine.registry.primary import SURE, Primary
from engine.registry.saved import WORK_UP_DAYS, Report

UNKNOWN = Site("C80.9", "unknown primary site")
SPECIMEN = 3
"""How many scans or notes a specimen counts for."""
FEW = 2
TAKEN_AS_SPREAD = "a specimen that names no origin was taken for a metastasis"
OVERRULED = "a report names another primary site, which the other reports do not bear out"


def support(primary: Primary) -> float:
    return sum(
        report.site.confidence * (SPECIMEN if report.samples_primary else 1) / (FEW if report.passing else 1)
        for report in primary.reports
    )


def without_phantoms(primaries: list[Primary], others: list[Report]) -> tuple[list[Primary], list[Report]]:
    """The tumours that stand, and the reports of the rest as reports of unknown origin. The weakest is judged first.

    `others` are the reports that name no site, or an unknown one.
    """
    standing, loose = sorted(primaries, key=support, reverse=True), []
    for doubted in standing[::-1]:
        if any(each.tumour.reviewed and not each.passing for each in doubted.reports):
            continue
        hosts = [each for each in standing if each is not doubted]
        if host := next((each for each in hosts if _is_renamed(doubted, each)), None):
            for report in doubted.reports:
                host.add(_with_far_deposits(report, host))
        elif host := next((each for each in hosts if _is_deposit(doubted, each, others)), None):
            loose += [_as_deposit(each, host) for each in doubted.reports if not each.passing]
            if doubted.proof and not _deposits(doubted.code, host.reports) and not doubted.proof.spread:
                host.doubts.append(TAKEN_AS_SPREAD)
        elif host := next((each for each in hosts if _is_misread(doubted, each)), None):
            loose += [_of_unknown_origin(each, host) for each in doubted.reports]
            host.doubts.append(OVERRULED)
        elif not _is_disproved(doubted, others):
            continue
        standing.remove(doubted)
    return standing, loose


def _told_apart(one: Primary, other: Primary) -> bool:
    return any(other.is_told_from(report) for report in one.reports)


def _is_renamed(doubted: Primary, host: Primary) -> bool:
    """Whether it is the host under another side, part or neighbouring organ, with no specimen of its own."""
    if not doubted.proof and (kinds.is_region_of(doubted.code, host.code) or _echoes(doubted, host)):
        return True
    if doubted.proof or support(host) < support(doubted) or not kinds.are_neighbours(doubted.code, host.code):
        return False
    if not kinds.can_be_one(doubted.histology_code, host.histology_code) or _told_apart(doubted, host):
        return False
    is_older = (doubted.first_day or 0) < (host.first_day or 0) - WORK_UP_DAYS and not doubted.is_current
    measured = [each for each in doubted.reports if each.tumour.primary_size and each.site.confidence >= SURE]
    is_later = (doubted.first_day or 0) > (host.first_day or 0) + WORK_UP_DAYS
    other_side = {doubted.side, host.side} == {"left", "right"}
    return not is_older and not (other_side and len(measured) >= (1 if is_later else FEW))


def _echoes(doubted: Primary, host: Primary) -> bool:
    """Whether a lone report gives the exact type and the size of the host's specimen, under another site."""
    own = doubted.reports[0].tumour
    if (
        len(doubted.reports) > 1
        or not (host.histology and own.histology and own.primary_size)
        or _told_apart(doubted, host)
    ):
        return False
    sizes = {each.tumour.primary_size.mm for each in host.reports if each.samples_primary and each.tumour.primary_size}
    return own.histology.code == host.histology.code and own.primary_size.mm in sizes


def _with_far_deposits(report: Report, host: Primary) -> Report:
    """A report that puts a skin cancer in another region has taken a deposit for it, and shows that one distant."""
    code, own = report.site.code, report.tumour
    if (
        code[:3] not in kinds.tables()["separate_parts"]
        or code == host.code
        or not all(map(kinds.names_part, (code, host.code)))
    ):
        return report
    groups = kinds.tables()["separate_parts"][code[:3]]
    metastases = tuple(
        replace(each, extent="distant") if each.extent == "unknown" and each.group in groups else each
        for each in own.metastases
    )
    return replace(report, tumour=replace(own, metastases=metastases))


def _deposits(code: str, reports: list[Report]) -> list[tuple[Report, Metastasis]]:
    group = kinds.tables()["spread_groups"].get(code[:3])
    return [
        (report, each)
        for report in reports
        for each in report.tumour.metastases
        if each.status == "present" and (each.code[:3] == code[:3] or each.group == group)
    ]


def _is_deposit(doubted: Primary, host: Primary, others: list[Report]) -> bool:
    """Whether it lies where the host has spread, or is a biopsy that looks like the host."""
    if kinds.organ_of(doubted.code) == kinds.organ_of(host.code):
        return False
    if doubted.proof and not kinds.can_be_one(doubted.histology_code, host.histology_code):
        return False
    own = [each for each in doubted.reports if not each.passing]
    since = (doubted.first_day or 0) - WORK_UP_DAYS
    against = {each.id for each, _ in _deposits(doubted.code, host.reports + others) if (each.day or since) >= since}
    against.update(each.id for each in own if [found.group for found in each.spread] == ["unspecified"])
    staged = sum("t" in each.stage for each in own)
    if against and len(against) >= len(own) + FEW * staged - (not doubted.proof):
        return support(host) >= support(doubted) or len(own) <= FEW
    has_begun = (host.first_day or 0) <= (doubted.first_day or 0) + WORK_UP_DAYS
    ours, theirs = (kinds.kind_of(each.histology_code).get("lineage") for each in (doubted, host))
    usual = kinds.tables()["deposit_sites_of"].get(theirs, ())
    if ours == theirs and doubted.code[:3] in usual and host.code[:3] not in usual and has_begun and not staged:
        return True
    is_plain = not doubted.histology or kinds.vagueness(doubted.histology) > 0 or doubted.histology == host.histology
    is_usual = (
        doubted.code[:3] in kinds.tables()["deposit_sites"] and host.code[:3] not in kinds.tables()["deposit_sites"]
    )
    same_lineage = kinds.can_be_one(doubted.histology_code, host.histology_code, ("lineage",))
    is_alone = len(own) == 1 and not staged and not _told_apart(doubted, host)
    return is_plain and is_usual and same_lineage and has_begun and is_alone and host.is_current


def _is_misread(doubted: Primary, host: Primary) -> bool:
    """Whether only a report or two name it, unsurely or with the host's own metastases."""
    own = [each for each in doubted.reports if not each.passing]
    if doubted.proof or not own or len(own) > FEW or _told_apart(doubted, host) or support(host) <= support(doubted):
        return False
    if any(
        event.kind != "metastasis" and (event.code or "")[:3] == doubted.code[:3]
        for each in own
        for event in each.tumour.events
    ):
        return False  # A history dates it as a cancer of its own.
    is_unsure = all(each.site.confidence < SURE for each in own)
    has_its_spread = len(own) == 1 and bool(doubted.spread & host.spread - {"unspecified"})
    same_lineage = kinds.can_be_one(doubted.histology_code, host.histology_code, ("lineage",))
    return (is_unsure or has_its_spread) and same_lineage


def _is_disproved(doubted: Primary, others: list[Report]) -> bool:
    """Whether a specimen with no cancer answered what scans and notes only presumed."""
    reports = doubted.reports
    if any(each.tumour.report_kind == "pathology" or not each.day or each.spread or each.passing for each in reports):
        return False
    last = max(each.day or 0 for each in reports)
    answered = any(
        (each.tumour.report_kind, each.tumour.finding) == ("pathology", "none")
        and 0 <= (each.day or 0) - last <= WORK_UP_DAYS
        for each in others
    )
    suspected = {each.tumour.suspected_site.code[:3] for each in others if each.tumour.suspected_site}
    is_presumed = doubted.code[:3] in suspected or all(each.site.confidence < SURE for each in reports)
    return answered and is_presumed and len(reports) <= FEW and doubted.is_current


def _of_unknown_origin(report: Report, host: Primary) -> Report:
    """What the report says of the primary is dropped, and so are its views on which nodes are regional."""
    own = report.tumour
    metastases = tuple(
        replace(each, extent="unknown") if each.group == "lymph_node" else each
        for each in own.metastases
        if each.code[:3] != host.code[:3]
    )
    kept = (
        "patient_id",
        "patient_authority",
        "report_date",
        "report_kind",
        "finding",
        "lesions",
        "resolved_lesions",
        "response",
        "biomarkers",
    )
    events = tuple(each for each in own.events if each.kind in ("metastasis", "recurrence"))
    values = {key: getattr(own, key) for key in kept}
    return Report(
        report.id, Tumour(primary_site=UNKNOWN, metastases=metastases, events=events, **values), report.passing
    )


def _as_deposit(report: Report, host: Primary) -> Report:
    """A specimen's supposed primary becomes a metastasis."""
    site, moved = report.site, _of_unknown_origin(report, host)
    if report.tumour.report_kind != "pathology":
        return moved
    known = next((found for _, found in _deposits(site.code, host.reports)), None)
    group = kinds.tables()["spread_groups"].get(site.code[:3], "other")
    extent = known.extent if known else "unknown" if group == "lymph_node" else "distant"
    deposit = Metastasis(site.code, site.name, known.group if known else group, extent=extent, evidence=site.evidence)
    return Report(report.id, replace(moved.tumour, metastases=(deposit, *moved.tumour.metastases)))
