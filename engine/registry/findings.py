"""One tumour's biomarkers, and what its specimens showed beside size and stage."""

from collections import defaultdict
from typing import Any, get_args

from engine.record import Biomarker, ProcedureKind
from engine.registry.saved import Report
from engine.registry.sources import Abstract


def biomarkers(abstract: Abstract) -> tuple[Biomarker, ...]:
    """A definite result before an equivocal one, and pathology's before a note's.

    In the work-up the latest counts, as it may amend the others. After it the earliest does.
    """
    by_name: defaultdict[str, list[tuple[Report, Biomarker]]] = defaultdict(list)
    for report in abstract.reports:
        for marker in report.tumour.biomarkers:
            by_name[marker.name].append((report, marker))

    def rank(report: Report, marker: Biomarker) -> tuple[int, ...]:
        is_late, day = abstract.course.is_late(report), report.day or 0
        is_quoted = report.tumour.report_kind != "pathology"
        return marker.result == "equivocal", is_quoted, is_late, report.treated, day if is_late else -day

    def chosen(name: str) -> Biomarker | None:
        offers = sorted(by_name[name], key=lambda pair: rank(*pair))
        return abstract.settle(
            f"biomarkers.{name}",
            offers,
            lambda marker: marker.result,
            lambda _, other: other.result == "equivocal",
            lambda report, other: rank(report, other)[:-1] != rank(*offers[0])[:-1],
        )

    return tuple(filter(None, map(chosen, sorted(by_name))))


def specimen_findings(abstract: Abstract) -> dict[str, Any]:
    """The last margins, invasion that any specimen showed, the greatest thickness and the widest surgery."""
    orders: dict[str, Any] = {
        "margins": lambda report, _: (report.procedure == "biopsy", -(report.day or 0)),
        "lymphovascular_invasion": lambda _, found: (found.value != "positive",),
        "perineural_invasion": lambda _, found: (found.value != "positive",),
        "breslow": lambda _, found: (-found.mm,),
        "procedure": lambda _, found: (-get_args(ProcedureKind).index(found.value),),
    }
    found = {}
    for field, order in orders.items():
        offers = [pair for pair in abstract.offers(field) if _is_of_first_course(abstract, pair[0])]
        if offers:
            report, found[field] = min(
                offers,
                key=lambda pair: (
                    field not in pair[0].settles,
                    pair[0].tumour.report_kind != "pathology",
                    order(*pair),
                ),
            )
            abstract.sources[field] = report.id
    return found


def _is_of_first_course(abstract: Abstract, report: Report) -> bool:
    """A late specimen is a relapse's or a metastasis's, whereas a late note quotes the first."""
    if report.tumour.report_kind != "pathology":
        return True
    return not (report.recurrent or abstract.course.is_late(report) or (report.spread and not report.resection))
