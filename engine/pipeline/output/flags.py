"""Decide whether a person should read a record."""

import re

from engine.pipeline.component import Resources
from engine.pipeline.document.state import DocState
from engine.pipeline.output.reasons import reason
from engine.pipeline.output.uncertainty import Uncertainty
from engine.record import ReportKind

LEAST_CONFIDENCE: dict[ReportKind, float] = {"pathology": 0.96, "imaging": 0.9, "note": 0.9}
"""Below this a record is flagged. Prose leaves more in each, so one bar for all would flag nearly every note."""
LEAST_FOR_NONE = 0.8
"""The same for a report with no cancer. Most of a feed is so, and a higher bar would flag too many."""
WORTH_MENTIONING = 0.05
MARK_IN_A_WORD = re.compile(r"[~^\\{}`](?:(?<=[^\W\d_].)|(?<=[~^])(?=[^\W\d_]))")
DAMAGED_WORDS = 0.01
LEAST_DAMAGED = 3
DAMAGED = "the text is damaged, as by poor OCR"


def is_damaged(state: DocState) -> bool:
    return len(MARK_IN_A_WORD.findall(state.text)) >= max(DAMAGED_WORDS * len(state.words), LEAST_DAMAGED)


def flag_if_doubtful(state: DocState, uncertainties: list[Uncertainty], signs: list[str], resources: Resources) -> None:
    """`signs` are what is unusual about the record, the gravest first."""
    record, lexicon = state.record, resources.lexicon
    if record.finding == "suspected":
        state.flag("cancer is suspected but not diagnosed")
    if record.finding == "none" and is_damaged(state):
        state.flag(DAMAGED)  # A diagnosis that cannot be read is no sign that there is none.
    least = LEAST_FOR_NONE if record.finding == "none" else LEAST_CONFIDENCE[state.report_kind]
    if (record.confidence or 0.0) < least and state.words:
        gravest = sorted(uncertainties, key=lambda each: -each.chance)
        reasons = [reason(each, state, lexicon) for each in gravest if each.chance >= WORTH_MENTIONING]
        if is_damaged(state):
            reasons.append(DAMAGED)
        state.flag(*reasons or signs[:1] or [reason(gravest[0], state, lexicon)])
