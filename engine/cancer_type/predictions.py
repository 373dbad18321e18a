"""From probabilities to an answer: a type, none, or unsure and why. For a note, and for a patient."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from engine.cancer_type.model import Model
from engine.cancer_type.notes import Note
from engine.cancer_type.scopes import SURE_SITE
from engine.errors import EngineError
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY

THRESHOLD = 0.5
MAJORITY = 2 / 3
LEAST_MARGIN = 0.001

Status = Literal["typed", "none", "unsure"]
Reason = Literal["suspected", "unknown_origin", "other_cancer", "ambiguous", "notes_disagree"]
REASONS: dict[Reason, str] = {
    "notes_disagree": "the patient's notes give different cancers",
    "other_cancer": "the site and histology fit none of the model's types",
    "ambiguous": "no one type is likely enough",
    "unknown_origin": "the cancer's origin is not stated",
    "suspected": "cancer is only suspected",
}
"""A patient who has no type gets the first that a note gives."""
UNCERTAINTIES: dict[Status, str] = {
    "typed": "the cancer or its site is in doubt",
    "none": "a cancer may have been missed",
}


@dataclass(frozen=True)
class Prediction:
    """`probabilities` has each type, best first, given that the cancer is one of them; or none, if no cancer."""

    cancer_type: str | None = None
    name: str | None = None
    status: Status = "none"
    reason: Reason | None = None
    probability: float | None = None
    probabilities: dict[str, float] = field(default_factory=dict)
    needs_review: bool = False

    @property
    def likeliest(self) -> str | None:
        return next(iter(self.probabilities), None)

    @property
    def margin(self) -> float:
        first, second, *_ = self.probabilities.values()
        return max(first - second, LEAST_MARGIN)

    @property
    def review_reasons(self) -> list[str]:
        return [REASONS[self.reason] if self.reason else UNCERTAINTIES[self.status]] if self.needs_review else []

    def to_dict(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @staticmethod
    def from_dict(plain: Mapping[str, Any]) -> "Prediction":
        return Prediction(**{each.name: plain[each.name] for each in fields(Prediction)})


def typed_as(label: str, name: str | None, probabilities: dict[str, float], needs_review: bool) -> Prediction:
    return Prediction(label, name, "typed", None, probabilities[label], probabilities, needs_review)


def unsure(reason: Reason, probabilities: dict[str, float]) -> Prediction:
    return Prediction(status="unsure", reason=reason, probabilities=probabilities, needs_review=True)


def check_threshold(threshold: float) -> None:
    if not 0 <= threshold < 1:
        raise EngineError(f"The threshold is a probability, so it must be at least 0 and below 1, not {threshold}.")


def ranked(probabilities: Mapping[str, float]) -> dict[str, float]:
    return {label: round(probabilities[label], 4) for label in sorted(probabilities, key=lambda x: -probabilities[x])}


def for_note(model: Model, note: Note, threshold: float = THRESHOLD) -> Prediction:
    """The model was trained only on cancers of its own types, so the engine's findings say whether to ask it."""
    if note.finding == "none":
        return Prediction(needs_review=note.flagged)
    values = model.probabilities(note)
    probabilities = ranked({each.label: value for each, value in zip(model.types, values.tolist(), strict=True)})
    best = model.types[values.argmax()]
    reason: Reason = "ambiguous"
    if note.finding == "suspected":
        reason = "suspected"
    elif best.scope.admits(note):
        if values.max() > threshold:
            return typed_as(best.label, best.scope.name, probabilities, note.site_confidence < SURE_SITE)
    elif note.site.startswith(UNKNOWN_PRIMARY):
        reason = "unknown_origin"
    elif not any(each.scope.admits(note) for each in model.types):
        reason = "other_cancer"
    return unsure(reason, probabilities)


def for_patient(notes: Sequence[Prediction]) -> Prediction:
    """The typed notes vote, each by its margin over the next type, and a note of some other cancer votes against all.

    A patient's notes copy one another, so their probabilities are averaged and not multiplied.
    """
    cancers = [note for note in notes if note.status != "none"]
    if not cancers:
        return Prediction(needs_review=any(note.needs_review for note in notes))
    typed = [note for note in cancers if note.cancer_type]
    voters = typed or cancers
    weights = [note.margin for note in voters]
    probabilities = ranked(
        {
            label: sum(weight * note.probabilities[label] for weight, note in zip(weights, voters, strict=True))
            / sum(weights)
            for label in voters[0].probabilities
        }
    )
    if not typed:
        reason = next(reason for reason in REASONS if any(note.reason == reason for note in cancers))
        return unsure(reason, probabilities)
    best = next(iter(probabilities))
    agreeing = [note for note in typed if note.cancer_type == best]
    others = sum(note.reason == "other_cancer" for note in cancers)
    if sum(note.margin for note in agreeing) < MAJORITY * (sum(weights) + others):
        return unsure("notes_disagree", probabilities)
    doubted = len(agreeing) < len(typed) + others or all(note.needs_review for note in agreeing)
    return typed_as(best, agreeing[0].name, probabilities, doubted)
