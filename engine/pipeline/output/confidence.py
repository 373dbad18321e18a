"""Estimate the chance that a record is wholly right, and say what a person should check if it is low."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import exp, fsum, log, log1p, prod
from typing import Any

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.prediction import Candidate, Prediction
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.facts import NO_SECTION
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import ReportKind

LEAST_CONFIDENCE: dict[ReportKind, float] = {"pathology": 0.96, "imaging": 0.9, "note": 0.9}
"""Below this a record is flagged. Prose leaves more in each, so one bar for all would flag nearly every note."""
LEAST_FOR_NONE = 0.8
"""The same for a report with no cancer. Most of a feed is so, and a higher bar would flag too many."""
WORTH_MENTIONING = 0.05
NOISE = re.compile(r"[~^\\|{}`@$]")
"""Marks that OCR makes of what it cannot read."""
NOISY = 1.0
MARK_IN_A_WORD = re.compile(r"[~^\\{}`](?<=[^\W\d_].)|[~^](?=[^\W\d_])")
DAMAGED_WORDS = 0.01
LEAST_DAMAGED = 3
DAMAGED = "the text is damaged, as by poor OCR"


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


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-3), 1 - 1e-3)
    return log(probability / (1 - probability))


def review_features(state: DocState, uncertainties: list[Uncertainty], lexicon: Lexicon) -> dict[str, float]:
    """The ranker's own certainty, and signs that the right answer was never among its candidates."""
    features = {
        "bias": 1.0,
        f"in {state.report_kind}": 1.0,
        "certainty": log_odds(prod(1 - d.chance for d in uncertainties)),
    }
    for task in {each.task for each in uncertainties}:
        features[f"doubt on {task}"] = max(each.chance for each in uncertainties if each.task == task) ** 0.5
    features[f"certainty in {state.report_kind}"] = features["certainty"]
    features[f"certainty of {state.record.finding}"] = features["certainty"]
    features[str(state.record.finding)] = 1.0
    features["noise"] = log1p(100 * len(NOISE.findall(state.text)) / max(len(state.words), 1))
    features["length"] = log1p(len(state.words)) / 3
    return features | dict.fromkeys(warning_signs(state, lexicon), 1.0)


def warning_signs(state: DocState, lexicon: Lexicon) -> list[str]:
    """What is unusual about the record, in words that can stand as a reason to review it."""
    site, size, spread = state.record.primary_site, state.record.primary_size, state.record.metastases
    kinds = {mention.kind for mention in state.mentions if mention.assertion == "present"}
    sizes = [mention.mm for mention in state.sizes]
    signs = {
        "no organ of origin was found": site and site.code.startswith((REGIONS, UNKNOWN_PRIMARY)),
        "the tumour was read as bilateral": site and site.laterality == "bilateral",
        "no side was found": site and not site.laterality and lexicon.site(site.code).paired,
        "the report revises an earlier opinion": "overturned" in kinds,
        "a cancer is named, but was not taken as the patient's": not site and bool(state.cancers),
        "neither a cancer nor a benign finding was recognised": not site and kinds.isdisjoint(("benign", "harmless")),
        "spread is mentioned, but no site of it was found": "spread" in kinds
        and all(metastasis.code.startswith(UNKNOWN_PRIMARY) for metastasis in spread),
        "the report names another cancer too": state.record.other_primaries,
        "no tumour size was found": site and not size,
        "the size is stated only once": size and sizes.count(size.mm) == 1,
    }
    return [sign for sign, shown in signs.items() if shown]


def is_damaged(state: DocState) -> bool:
    return len(MARK_IN_A_WORD.findall(state.text)) >= max(DAMAGED_WORDS * len(state.words), LEAST_DAMAGED)


class Confidence(Component):
    factory = "tumour_review"
    assigns = "confidence"
    requires = frozenset({"primary_site", "metastases"})

    def read(self, doc: Doc, state: DocState) -> None:
        uncertainties, weights = uncertainties_of(state.prediction), self.resources.model.of("review")
        features = review_features(state, uncertainties, self.lexicon)
        score = fsum(weights.get(name, 0.0) * value for name, value in features.items())
        confidence = round(1 / (1 + exp(-score)), 3)
        state.record = replace(state.record, confidence=confidence)
        if state.record.finding == "suspected":
            state.flag("cancer is suspected but not diagnosed")
        if state.record.finding == "none" and is_damaged(state):
            state.flag(DAMAGED)  # A diagnosis that cannot be read is no sign that there is none.
        least = LEAST_FOR_NONE if state.record.finding == "none" else LEAST_CONFIDENCE[state.report_kind]
        if confidence < least and state.words:
            uncertainties.sort(key=lambda each: -each.chance)
            reasons = [reason(each, state, self.lexicon) for each in uncertainties if each.chance >= WORTH_MENTIONING]
            if features["noise"] > NOISY:
                reasons.append(DAMAGED)
            signs = sorted(warning_signs(state, self.lexicon), key=lambda sign: weights.get(sign, 0.0))
            state.flag(*reasons or signs[:1] or [reason(uncertainties[0], state, self.lexicon)])


def reason(uncertainty: Uncertainty, state: DocState, lexicon: Lexicon) -> str:
    """An uncertainty in words. It names values and sections, and never quotes the report."""
    chosen, rival = uncertainty.chosen.value, uncertainty.rival.value if uncertainty.rival else None
    if uncertainty.task == "spread":
        place = uncertainty.subject.replace("_", " ").replace("other", "another site")
        return f"spread to {place} is not stated plainly" if chosen else f"the report may describe spread to {place}"
    if uncertainty.task == "size":
        if chosen is None:
            return f"no size was taken, but {stated(uncertainty.rival)}" if rival else "no tumour size was found"
        return (
            f"{stated(uncertainty.chosen)}, {stated(uncertainty.rival)}"
            if rival
            else f"{stated(uncertainty.chosen)}, which may not be the tumour's size"
        )
    if uncertainty.task == "side":
        return f"the side may be {rival or 'unstated'}, not {chosen or 'unstated'}"
    if uncertainty.task == "site":
        name, other = (lexicon.general_sites[organ or UNKNOWN_PRIMARY].name for organ in (chosen, rival))
        return f"the primary site may be {other}, not {name}"
    if rival == "cancer":
        return "the report may describe a cancer"
    return "a cancer may be suspected, and not diagnosed" if rival else "the finding may not be cancer"


def stated(size: Candidate[float] | None) -> str:
    assert size is not None
    section = size.evidence[0].sentence.section
    return f"{'the text' if section == NO_SECTION else section.replace('_', ' ')} says {size.value:g} mm"
