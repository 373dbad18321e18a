"""Distant spread that one report alone asserts, and that the tumour's reports do not bear out."""

from collections import Counter
from dataclasses import replace

from engine.record import Metastasis
from engine.registry.kinds import organ_of
from engine.registry.primary import SURE, Primary
from engine.registry.saved import WORK_UP_DAYS, Report

NOT_BORNE_OUT = "one report alone gives a distant metastasis, which is kept as possible"


def doubt_stray_spread(primary: Primary, others: list[Primary]) -> None:
    """It becomes `possible` if its own first staging says M0, or if it is unsure and later reports omit it.

    So it does if it lies in the organ of one of the patient's `others` tumours, which a specimen proved.
    """
    proven = {organ_of(each.code) for each in others if each.proof} - {organ_of(primary.code)}
    witnesses = Counter(
        group for report in primary.reports for group in {each.group for each in report.tumour.metastases}
    )
    last_listed = max((report.day or 0 for report in primary.reports if report.spread), default=0)
    last_but_one = min(sorted(report.day or 0 for report in primary.reports)[-2:])

    def is_stray(found: Metastasis, report: Report) -> bool:
        if found not in report.spread or witnesses[found.group] > 1 or not report.day or report.tumour.reviewed:
            return False
        if found.group == "unspecified":
            return set(witnesses) <= {"unspecified", "lymph_node"} and report.day < last_but_one
        if any(
            each.nature == "benign" and each.evidence[-1:] == found.evidence[:1] != () for each in report.tumour.lesions
        ):
            return True  # The words that name its site are about a benign lesion.
        is_first = report.tumour.report_kind == "imaging" and report.day <= (primary.first_day or 0) + WORK_UP_DAYS
        is_denied = is_first and "m" in report.stage and report.stage["m"].value == "0" and len(primary.reports) > 1
        is_dropped = found.confidence < SURE and not found.lesions and report.day < max(last_listed, last_but_one)
        return is_denied or (
            report.tumour.report_kind != "pathology" and (is_dropped or organ_of(found.code) in proven)
        )

    for index, report in enumerate(primary.reports):
        own = report.tumour.metastases
        judged = tuple(replace(each, status="possible") if is_stray(each, report) else each for each in own)
        if judged != own:
            primary.reports[index] = replace(report, tumour=replace(report.tumour, metastases=judged))
            primary.doubts.append(NOT_BORNE_OUT)
