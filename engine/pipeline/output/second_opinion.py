"""What the second reader's opinion means for a record's confidence, and for the reasons to review it."""

from dataclasses import replace
from math import log

from engine.pipeline.document.state import DocState
from engine.pipeline.output.uncertainty import Uncertainty, rivals_in
from engine.record import Evidence

RIGHT_WHEN_ALONE = 0.1
"""The second reader is far weaker than the ranker, so its chance for a rival counts for only this share."""
LEAST_SUPPORT = 0.02
MISSED_CANCER = "a word that no rule knows may name a cancer"


def opinion_features(state: DocState, uncertainties: list[Uncertainty]) -> dict[str, float]:
    """For each task, how little the second reader supports the answer. Where it has no opinion, the ranker's stands."""
    features: dict[str, float] = {}
    for doubt in uncertainties:
        chances = state.second_opinion(doubt.task, doubt.subject) or {doubt.chosen.value: 1 - doubt.chance}
        name = f"second reader on {'no cancer' if state.record.finding == 'none' else doubt.task}"
        features[name] = min(features.get(name, 0.0), log(chances.get(doubt.chosen.value, 0.0) + LEAST_SUPPORT))
    return features


def missed_cancers(state: DocState) -> list[Evidence]:
    """The words that only the second reader takes for a cancer's name."""
    tags = (tag for tag in state.opinion.missed if tag.kind == "cancer") if state.opinion else ()
    return [state.evidence(tag.position, tag.position + 1, "second reader") for tag in tags]


def disputed(doubt: Uncertainty, state: DocState) -> Uncertainty:
    """The doubt, with the rival that the second reader prefers if its case is the stronger one."""
    chances = state.second_opinion(doubt.task, doubt.subject)
    rivals = rivals_in(state.prediction.questions[doubt.task, doubt.subject])
    rival = max(rivals, key=lambda each: chances.get(each.value, 0.0), default=None)
    chance = RIGHT_WHEN_ALONE * chances.get(rival.value, 0.0) if rival else 0.0
    return replace(doubt, rival=rival, chance=chance) if chance > doubt.chance else doubt
