"""Estimate the chance that a record is wholly right."""

import re
from math import exp, fsum, log, log1p, prod

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.output.flags import flag_if_doubtful
from engine.pipeline.output.second_opinion import opinion_features
from engine.pipeline.output.uncertainty import Uncertainty, uncertainties_of

NOISE = re.compile(r"[~^\\|{}`@$]")
"""Marks that OCR makes of what it cannot read."""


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
    return features | opinion_features(state, uncertainties) | dict.fromkeys(warning_signs(state, lexicon), 1.0)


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


class Confidence(Component):
    factory = "tumour_review"
    assigns = "confidence"
    requires = frozenset({"primary_site", "metastases"})

    def read(self, doc: Doc, state: DocState) -> None:
        uncertainties, weights = uncertainties_of(state.prediction), self.resources.model.of("review")
        features = review_features(state, uncertainties, self.lexicon)
        score = fsum(weights.get(name, 0.0) * value for name, value in features.items())
        confidence = round(1 / (1 + exp(-score)), 3)
        state.record = changed(state.record, confidence=confidence)
        signs = sorted(warning_signs(state, self.lexicon), key=lambda sign: weights.get(sign, 0.0))
        flag_if_doubtful(state, uncertainties, signs, self.resources)
