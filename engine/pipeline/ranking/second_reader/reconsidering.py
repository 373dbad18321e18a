"""Move the ranker's probabilities towards the second reader's, as far as that is trusted for the task."""

from engine.pipeline.document.opinion import Chances
from engine.pipeline.document.prediction import Candidate, Value
from engine.pipeline.document.state import DocState
from engine.pipeline.model import Model
from engine.pipeline.scoring import STANDING

TRUST = "trust"
"""The model's task that holds, for each of the others, the power to which the second reader's chances are raised."""
LEAST_CHANCE = 0.1
"""Added to each of its chances. It can then tip a near thing, but never overrule what a rule has made plain."""


def support(chances: Chances, value: object) -> float:
    return chances.get(value, 0.0) + LEAST_CHANCE


def reconsidered(
    ranked: list[Candidate[Value]], state: DocState, model: Model, task: str, subject: str = ""
) -> list[Candidate[Value]]:
    chances, trust = state.second_opinion(task, subject), model.of(TRUST).get(task)
    if not chances or not trust or len(ranked) < 2:
        return ranked
    pooled = {candidate.value: candidate.pooled for candidate in ranked}
    factors = {value: support(chances, value) ** trust for value in pooled}
    total = sum(pooled[value] * factor for value, factor in factors.items())
    for candidate in ranked:
        factor = factors[candidate.value] / total
        candidate.probability *= factor
        candidate.pooled *= factor
    return sorted(ranked, key=STANDING, reverse=True)
