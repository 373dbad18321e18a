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
    asked: list[tuple[str, str, Sequence[Candidate[Any]]]] = [("cancer", "", prediction.malignancy)]
    if primary := prediction.primary:
        asked += [("site", "", prediction.organs)]
        asked += [("size", "", primary.sizes), ("side", "", primary.lateralities)]
    asked += [("spread", group, ranked) for group, ranked in prediction.metastases.items()]
    return [uncertainty_of(*each) for each in asked]


def uncertainty_of(task: str, subject: str, ranked: Sequence[Candidate[Any]]) -> Uncertainty:
    """A scan's size always differs from the specimen's. The order of sources settles that, so it is no doubt."""
    chosen = ranked[0]
    rivals = [each for each in ranked if each.value != chosen.value]
    if chosen.value is not None and not chosen.is_superseded:
        rivals = [each for each in rivals if not each.is_superseded]
    against = fsum(each.probability for each in rivals)
    return Uncertainty(task, subject, chosen, rivals[0] if rivals else None, against / (against + chosen.pooled))
