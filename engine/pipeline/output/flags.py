"""Decide whether a person should read a record."""

from engine.pipeline.component import Resources
from engine.pipeline.document.state import DocState
from engine.pipeline.output.bars import bar_for, group_of
from engine.pipeline.output.damage import DAMAGED, damage_to_findings, damaged_words
from engine.pipeline.output.reasons import Reasons
from engine.pipeline.output.second_opinion import MISSED_CANCER, disputed, missed_cancers
from engine.pipeline.output.uncertainty import Uncertainty

WORTH_MENTIONING = 0.05
"""With a smaller chance of being wrong, a value is named only if nothing else explains the flag."""
SHARE_OF_THE_GRAVEST = 0.15
"""A far slighter doubt only hides the one that matters."""
CONCEIVABLE = 0.01
"""With a smaller one, its rival is only the best of the absurd."""


def flag_if_doubtful(state: DocState, uncertainties: list[Uncertainty], signs: list[str], resources: Resources) -> None:
    """`signs` are what is unusual about the record, the gravest first."""
    record, reasons = state.record, Reasons(state, resources.lexicon)
    if record.finding == "suspected":
        state.flag(*reasons.suspicion())
    if record.finding == "none" and (damaged := damaged_words(state)):
        state.flag(DAMAGED, damaged)  # A diagnosis that cannot be read is no sign that there is none.
    if record.finding == "none" and (missed := missed_cancers(state)):
        state.flag(MISSED_CANCER, missed)
    state.is_flagged_anyway = state.record.needs_review
    bar = bar_for(group_of(record), resources.accuracy, resources.model.of("review"))
    if (record.confidence or 0.0) >= bar or not state.words:
        return
    gravest = sorted((disputed(each, state) for each in uncertainties), key=lambda each: -each.chance)
    least = max(WORTH_MENTIONING, SHARE_OF_THE_GRAVEST * gravest[0].chance)
    found = [reasons.of(each) for each in gravest if each.chance >= least]
    if not any(found) and not state.is_flagged_anyway:
        found = [reasons.of(each) for each in gravest[:1] if each.chance >= CONCEIVABLE]
        found += [*filter(None, map(reasons.of_sign, signs))][:1]
    for reason in filter(None, found):
        state.flag(*reason)
    if damaged := damage_to_findings(state):
        state.flag(DAMAGED, damaged)
    if not state.record.needs_review:
        state.flag(*reasons.unsure())
