"""One tumour's stage, as it was at one time: at diagnosis wherever a report gives that."""

from typing import Any

from engine.record import StageGroup, Tnm
from engine.registry.saved import Category, Report
from engine.registry.sources import Abstract

LAST_STAGE = "IV"


def tnm(abstract: Abstract) -> Tnm | None:
    reports = _of_one_time(abstract, [each for each in abstract.reports if each.stage])
    stated: dict[str, Any] = {}
    givers: dict[str, Report] = {}
    for key in "tnm":
        offers = [(each, each.stage[key]) for each in reports if key in each.stage]
        if key == "m" and stated:
            offers = [
                (each, m) for each, m in offers if not (m.value.startswith("1") and _is_of_relapse(abstract, each))
            ]
        offers.sort(key=lambda pair: _stage_rank(pair[1]))
        if abstract.settle(f"tnm.{key}", offers, lambda category: "".join(vars(category).values()), _stages_agree):
            giver = givers[offers[0][0].id] = offers[0][0]
            stated[key] = getattr(giver.tumour.tnm, key)
            abstract.sources.setdefault("tnm", giver.id)
    # Offsets index one text, so the evidence is that of the report which `sources` gives for the whole.
    first = givers[abstract.sources["tnm"]].tumour.tnm if givers else None
    return first and Tnm(**stated, evidence=first.evidence)


def stage_group(abstract: Abstract) -> StageGroup | None:
    offers: list[tuple[Report, StageGroup]] = [
        (report, group)
        for report, group in abstract.offers("stage_group")
        if not (group.value.startswith(LAST_STAGE) and _is_of_relapse(abstract, report))
    ]
    early = [pair for pair in offers if not _is_late(abstract, pair[0])]
    offers = sorted(early or offers, key=lambda pair: pair[1].basis == "clinical")
    if abstract.course.metastatic_at_diagnosis:
        # A pathologist stages the specimen, and may not know of the spread.
        offers.sort(key=lambda pair: not pair[1].value.startswith(LAST_STAGE))
    return abstract.settle(
        "stage_group", offers, lambda group: group.value, lambda a, b: a.value.startswith(b.value), lambda *_: True
    )


def _is_late(abstract: Abstract, report: Report) -> bool:
    return report.recurrent or abstract.course.is_late(report)


def _is_of_relapse(abstract: Abstract, report: Report) -> bool:
    """Whether any distant spread that it stages was found after the work-up."""
    course = abstract.course
    return not course.metastatic_at_diagnosis and (_is_late(abstract, report) or course.basis == "first_mention")


def _of_one_time(abstract: Abstract, staged: list[Report]) -> list[Report]:
    """The reports of the work-up, or else the best later one; and any that quotes them, as its T shows."""
    early = [each for each in staged if not _is_late(abstract, each)] or staged[:1]
    ids, t_values = {each.id for each in early}, {each.stage["t"].value for each in early if "t" in each.stage}
    return [
        each
        for each in staged
        if each.id in ids
        or ("t" in each.stage and each.stage["t"].value in t_values and "r" not in each.stage["t"].prefix)
    ]


def _stage_rank(category: Category) -> tuple[bool, ...]:
    prefix = category.prefix
    return "r" in prefix, category.value.upper() == "X", "p" not in prefix, "y" in prefix


def _stages_agree(chosen: Category, other: Category) -> bool:
    """A clinical and a pathological category answer different questions, so they cannot conflict."""
    same_question = other.prefix in ("", chosen.prefix)
    return not same_question or other.value.upper() == "X" or chosen.value.startswith(other.value)
