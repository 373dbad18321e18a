"""How far each of a record's answers is in doubt, and what its rival is."""

from collections.abc import Sequence
from dataclasses import dataclass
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
    return [
        Uncertainty(
            task,
            subject,
            ranked[0],
            next((c for c in ranked if c.value != ranked[0].value), None),
            max(1 - ranked[0].pooled, 0.0),  # Rounding can take a sum of probabilities past 1.
        )
        for task, subject, ranked in asked
    ]
