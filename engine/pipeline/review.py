"""Estimate the chance that a record is wholly right, and say what a person should check if it is low."""

from dataclasses import dataclass
from math import exp, log, prod

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.ranker import Verdict
from engine.pipeline.reading import NO_SECTION, Reading
from engine.record import ReportKind

LEAST_CONFIDENCE: dict[ReportKind, float] = {"pathology": 0.93, "imaging": 0.85, "note": 0.85}
"""Below this a record is flagged. Prose leaves more in doubt, so one bar for all would flag nearly every note."""
WORTH_MENTIONING = 0.1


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


def review_features(reading: Reading, doubts: list[Doubt]) -> dict[str, float]:
    """The ranker's own certainty, and signs that the right answer was never among its candidates."""
    features = {"bias": 1.0, f"in {reading.kind}": 1.0, "certainty": log_odds(prod(1 - d.chance for d in doubts))}
    for question in {doubt.question for doubt in doubts}:
        features[f"doubt on {question}"] = max(doubt.chance for doubt in doubts if doubt.question == question) ** 0.5
    fields = reading.fields
    spread = fields.get("metastases", ())
    signs = {
        "no tumour": not fields.get("primary_site"),
        "no size": fields.get("primary_site") and not fields.get("primary_size"),
        "spread beyond nodes": any(metastasis.group not in ("lymph_node", "unspecified") for metastasis in spread),
        "spread with no site": any(metastasis.group == "unspecified" for metastasis in spread),
        "possible spread": any(metastasis.status == "possible" for metastasis in spread),
        "another primary": fields.get("other_primaries"),
    }
    return features | {sign: 1.0 for sign, shown in signs.items() if shown}


class Review(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        if reading.verdict is None:
            return
        doubts, weights = doubts_of(reading.verdict), self.nlp.model.of("review")
        score = sum(weights.get(name, 0.0) * value for name, value in review_features(reading, doubts).items())
        confidence = reading.fields["confidence"] = round(1 / (1 + exp(-score)), 3)
        if reading.fields.get("finding") == "suspected":
            reading.review_reasons.append("cancer is suspected but not diagnosed")
        if confidence < LEAST_CONFIDENCE[reading.kind] and reading.mentions:
            doubts.sort(key=lambda doubt: -doubt.chance)
            main = [doubt for doubt in doubts if doubt is doubts[0] or doubt.chance >= WORTH_MENTIONING]
            reading.review_reasons += (reason(doubt, reading, self.nlp.lexicon) for doubt in main)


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
