"""Deposits that a report could not call distant, as it did not say exactly where the primary tumour was."""

from dataclasses import replace
from functools import cache

from engine.registry.primary import Primary
from engine.rulebook.loader import load_rulebook


@cache
def distant_sites() -> dict[str, tuple[str, ...]]:
    """For a subsite such as the leg's skin, the sites that the shipped rules on extent single out as distant."""
    return {code: rule.distant for rule in load_rulebook().extents for code in rule.sites}


def place_far_deposits(primary: Primary) -> None:
    for index, report in enumerate(primary.reports):
        own = report.tumour.metastases
        if report.site.code != primary.code and any(each.extent == "unknown" for each in own):
            far = distant_sites().get(primary.code, ())
            placed = tuple(
                replace(each, extent="distant") if each.extent == "unknown" and each.code in far else each
                for each in own
            )
            primary.reports[index] = replace(report, tumour=replace(report.tumour, metastases=placed))
