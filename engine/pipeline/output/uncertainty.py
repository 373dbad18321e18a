"""How far each of a record's answers is in doubt, and what its rival is."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any

from engine.pipeline.document.prediction import Candidate, Prediction


@dataclass(slots=True)
class Uncertainty:
    """A task's answer, its strongest rival, and the probability that the answer is wrong."""

    task: str
    subject: str
    chosen: Candidate[Any]
    rival: Candidate[Any] | None
    chance: float


def uncertainties_of(prediction: Prediction) -> list[Uncertainty]:
    return [uncertainty_of(task, subject, ranked) for (task, subject), ranked in prediction.questions.items()]


def uncertainty_of(task: str, subject: str, ranked: Sequence[Candidate[Any]]) -> Uncertainty:
    chosen, rivals = ranked[0], rivals_in(ranked)
    against = fsum(each.probability for each in rivals)
    return Uncertainty(task, subject, chosen, rivals[0] if rivals else None, against / (against + chosen.pooled))


def rivals_in(ranked: Sequence[Candidate[Any]]) -> list[Candidate[Any]]:
    """A scan's size always differs from the specimen's. The order of sources settles that, so it is no rival."""
    chosen = ranked[0]
    is_settled = chosen.value is not None and not chosen.is_superseded
    return [each for each in ranked if each.value != chosen.value and not (is_settled and each.is_superseded)]
