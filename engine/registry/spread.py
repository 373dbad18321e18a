"""One tumour's metastases, from all of its reports."""

from engine.record import Metastasis
from engine.registry.saved import Report
from engine.registry.sources import Abstract


def metastases(abstract: Abstract) -> tuple[Metastasis, ...]:
    """Each site once, from the first report that is sure of it."""
    offers = [(each, found) for each in abstract.reports for found in each.tumour.metastases]
    offers.sort(key=lambda pair: (pair[1].status != "present", pair[0].day or float("inf"), pair[1].historical))
    chosen: dict[tuple[str, str], tuple[Report, Metastasis]] = {}
    for report, found in offers:
        chosen.setdefault((found.code, found.extent), (report, found))
    named = [found for _, found in chosen.values() if found.group != "unspecified"]
    kept = [
        (report, found) for report, found in chosen.values() if not any(_says_more(other, found) for other in named)
    ]
    abstract.sources.update({f"metastases.{index}": report.id for index, (report, _) in enumerate(kept)})
    return tuple(abstract.course.dated(found) for _, found in kept)


def _says_more(one: Metastasis, other: Metastasis) -> bool:
    """Whether the first is the second, better placed and at least as sure."""
    if one is other or (one.status, other.status) == ("possible", "present"):
        return False
    if other.group == "unspecified":
        return one.extent != "regional"
    if one.code == other.code:
        return other.extent == "unknown"
    vaguer = other.code[:3] == one.code[:3] and other.code.endswith(".9")
    return vaguer and other.extent in ("unknown", one.extent)
