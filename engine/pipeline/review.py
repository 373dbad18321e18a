"""Estimate the chance that a record is wholly right, and say what a person should check if it is low."""

import re
from dataclasses import dataclass
from math import exp, fsum, log, log1p, prod

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import REGIONS, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.ranker import Verdict
from engine.pipeline.reading import NO_SECTION, Reading
from engine.record import ReportKind

LEAST_CONFIDENCE: dict[ReportKind, float] = {"pathology": 0.92, "imaging": 0.85, "note": 0.85}
"""Below this a record is flagged. Prose leaves more in doubt, so one bar for all would flag nearly every note."""
WORTH_MENTIONING = 0.05
NOISE = re.compile(r"[~^\\|{}`@$]")
"""Marks that OCR makes of what it cannot read."""
NOISY = 1.0


@dataclass(slots=True)
class Doubt:
    """A question's answer, its strongest rival, and the probability that the answer is wrong."""

    question: str
    subject: str
    chosen: Candidate
    rival: Candidate | None
    chance: float


def doubts_of(verdict: Verdict) -> list[Doubt]:
    asked = [("site", "", verdict.sites)]
    if primary := verdict.primary:
        asked += [("size", "", primary.sizes), ("side", "", primary.sides)]
    asked += [("spread", group, ranked) for group, ranked in verdict.spread.items()]
    return [
        Doubt(
            question,
            subject,
            ranked[0],
            next((c for c in ranked if c.value != ranked[0].value), None),
            1 - ranked[0].pooled,
        )
        for question, subject, ranked in asked
    ]


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-3), 1 - 1e-3)
    return log(probability / (1 - probability))


def review_features(reading: Reading, doubts: list[Doubt], lexicon: Lexicon) -> dict[str, float]:
    """The ranker's own certainty, and signs that the right answer was never among its candidates."""
    features = {"bias": 1.0, f"in {reading.kind}": 1.0, "certainty": log_odds(prod(1 - d.chance for d in doubts))}
    for question in {doubt.question for doubt in doubts}:
        features[f"doubt on {question}"] = max(doubt.chance for doubt in doubts if doubt.question == question) ** 0.5
    features[f"certainty in {reading.kind}"] = features["certainty"]
    features["noise"] = log1p(100 * len(NOISE.findall(reading.text)) / max(len(reading.words), 1))
    features["length"] = log1p(len(reading.words)) / 3
    return features | dict.fromkeys(warning_signs(reading, lexicon), 1.0)


def warning_signs(reading: Reading, lexicon: Lexicon) -> list[str]:
    """What is unusual about the record, in words that can stand as a reason to review it."""
    site, size, spread = (reading.fields.get(name) for name in ("primary_site", "primary_size", "metastases"))
    kinds = {mention.kind for mention in reading.mentions if mention.status == "present"}
    sizes = [mention.value.mm for mention in reading.of_kind("size")]
    signs = {
        "no organ of origin was found": site and site.code.startswith((REGIONS, UNKNOWN_PRIMARY)),
        "the tumour was read as bilateral": site and site.laterality == "bilateral",
        "no side was found": site and not site.laterality and lexicon.fact("paired", site.code),
        "the report revises an earlier opinion": "overturned" in kinds,
        "a cancer is named, but was not taken as the patient's": not site and bool(reading.of_kind("cancer")),
        "neither a cancer nor a benign finding was recognised": not site and kinds.isdisjoint(("benign", "harmless")),
        "spread is mentioned, but no site of it was found": "spread" in kinds
        and all(metastasis.code.startswith(UNKNOWN_PRIMARY) for metastasis in spread or ()),
        "the report names another cancer too": reading.fields.get("other_primaries"),
        "no tumour size was found": site and not size,
        "the size is stated only once": size and sizes.count(size.mm) == 1,
    }
    return [sign for sign, shown in signs.items() if shown]


class Review(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        if reading.verdict is None:
            return
        doubts, weights = doubts_of(reading.verdict), self.nlp.model.of("review")
        features = review_features(reading, doubts, self.nlp.lexicon)
        score = fsum(weights.get(name, 0.0) * value for name, value in features.items())
        confidence = reading.fields["confidence"] = round(1 / (1 + exp(-score)), 3)
        if reading.fields.get("finding") == "suspected":
            reading.review_reasons.append("cancer is suspected but not diagnosed")
        if confidence < LEAST_CONFIDENCE[reading.kind] and reading.words:
            doubts.sort(key=lambda doubt: -doubt.chance)
            reasons = [reason(doubt, reading, self.nlp.lexicon) for doubt in doubts if doubt.chance >= WORTH_MENTIONING]
            if features["noise"] > NOISY:
                reasons.append("the text is damaged, as by poor OCR")
            signs = sorted(warning_signs(reading, self.nlp.lexicon), key=lambda sign: weights.get(sign, 0.0))
            reading.review_reasons += reasons or signs[:1] or [reason(doubts[0], reading, self.nlp.lexicon)]


def reason(doubt: Doubt, reading: Reading, lexicon: Lexicon) -> str:
    """A doubt in words. It names values and sections, and never quotes the report."""
    chosen, rival = doubt.chosen.value, doubt.rival.value if doubt.rival else None
    if doubt.question == "spread":
        place = doubt.subject.replace("_", " ").replace("other", "another site")
        return f"spread to {place} is not stated plainly" if chosen else f"the report may describe spread to {place}"
    if doubt.question == "size":
        if chosen is None:
            return f"no size was taken, but {stated(doubt.rival)}" if rival else "no tumour size was found"
        return (
            f"{stated(doubt.chosen)}, {stated(doubt.rival)}"
            if rival
            else f"{stated(doubt.chosen)}, which may not be the tumour's size"
        )
    if doubt.question == "side":
        return f"the side may be {rival or 'unstated'}, not {chosen or 'unstated'}"
    name, other = (lexicon.general_sites[organ].name if organ else None for organ in (chosen, rival))
    if name and other:
        return f"the primary site may be {other}, not {name}"
    return (
        f"the finding in the {name} may not be cancer"
        if name
        else f"the report may describe a cancer ({other or 'no site named'})"
    )


def stated(size: Candidate | None) -> str:
    assert size is not None
    section = size.evidence[0].sentence.section
    return f"{'the text' if section == NO_SECTION else section.replace('_', ' ')} says {size.value:g} mm"
