"""Does the report say that this patient has, or had, a cancer?"""

from engine.pipeline.questions.candidate import WORD, Candidate, at_least
from engine.pipeline.reading import Mention, Reading

CLAIMS = frozenset({"cancer", "spread", "malignant", "stage"})
CONCLUSIONS = frozenset({"diagnosis", "synoptic", "impression", "addendum"})
REQUESTS = frozenset({"history", "specimens", "frozen", "technique"})
SIGNS = frozenset(
    {"benign", "harmless", "cancer_care", "cancer_trait", "spread", "stage", "malignant", "tumour", "overturned"}
)
MOST_CLAIMS = 8
NEAR = 4


def cancer_candidates(reading: Reading) -> list[Candidate]:
    """ "No", described by the whole report, and then each affirmed claim, described by its sentence."""
    named = [mention for mention in reading.mentions if mention.kind in CLAIMS]
    claims = [mention for mention in named if mention.status == "present"]
    # A long report repeats itself, and its opening and its conclusions are what count.
    weighed = sorted(claims, key=lambda claim: claim.sentence.section not in CONCLUSIONS)[:MOST_CLAIMS]
    return [
        Candidate(None, report_features(reading, named, claims)),
        *(Candidate(True, claim_features(reading, claim), [claim]) for claim in weighed),
        *([] if claims else [Candidate(True, ["no claim", f"no claim in {reading.kind}"])]),
    ]


def claim_features(reading: Reading, claim: Mention) -> list[str]:
    sentence, words = claim.sentence, reading.words
    general = getattr(claim.rule, "code", "").startswith("8000")
    features = {
        f"{claim.kind}, general {general}",
        f"claim in {sentence.section}",
        f"probable {claim.probable}",
        f"past {claim.historical}",
    }
    features.update(f"beside {other.kind} {other.status}" for other in sentence.mentions if other is not claim)
    if claim.kind == "cancer" and words[claim.end - 1].endswith("s"):
        features.add("plural")
    if sentence.heading:
        features.add("under a heading")
    around = (
        *words[max(claim.start - NEAR, sentence.start) : claim.start],
        *words[claim.end : min(claim.end + 2, sentence.end)],
    )
    features.update(WORD + word for word in around if word.isalpha())
    return list(features)


def report_features(reading: Reading, named: list[Mention], claims: list[Mention]) -> list[str]:
    kind = reading.kind
    features = {"none", f"none in {kind}", *at_least("none, claims", len(claims), (2, 3, 5, 8))}
    features.update(f"none, a claim is {mention.status}" for mention in named if mention.status != "present")
    if named and named[-1].status != "present":
        features.add(f"none, the last claim is {named[-1].status}, in {kind}")
    last = claims[-1].start if claims else 0
    for mention in reading.mentions:
        if mention.kind in SIGNS and mention.status == "present":
            features.add(f"none, {mention.kind}")
            if mention.start > last:
                features.add(f"none, {mention.kind} after the last claim")
            if mention.sentence.section in CONCLUSIONS and mention.kind in ("benign", "harmless"):
                features.add("none, benign in the conclusion")
    sections = {claim.sentence.section for claim in claims}
    if (
        claims
        and sections.isdisjoint(CONCLUSIONS)
        and any(heading.rule.section in CONCLUSIONS for heading in reading.headings)
    ):
        features.add(f"none, no claim in the conclusion of {kind}")
    if claims and sections <= REQUESTS:
        features.add(f"none, claims only in the request for {kind}")
    if claims and all(claim.probable for claim in claims):
        features.add(f"none, only probable, in {kind}")
    return list(features)
