"""Does the report say that this patient has, or had, a cancer?"""

from collections import Counter

from engine.pipeline.claims import CLAIMS, CONCLUSIONS, HARMLESS, MARKS, NAME
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.questions.candidate import Candidate, at_least
from engine.pipeline.reading import Mention, Reading, start_of

SIGNS = frozenset({*HARMLESS, "harmless_care", "cancer_care", "cancer_trait", "stage"})
COMPANY = frozenset({*SIGNS, *CLAIMS, "size", "site", "node", "procedure", "origin", "extension", "involved"})
BESIDE = {kind: f"beside {kind}" for kind in COMPANY}
FIRM = ("proven", "concluded", "headed", "asserted", "known", "diagnosed", "treated", "past", "listed", "stated")
"""The stances that put a cancer forward as the patient's, firmest first."""
HOLDS = {
    **dict.fromkeys(("proven", "asserted"), "found"),
    **dict.fromkeys(("concluded", "headed"), "concluded"),
    **dict.fromkeys(("past", "known"), "known"),
    "treated": "treated",
}
"""Stances that stand up alike to a harmless diagnosis that follows. The others leave the question open."""
QUOTES = ('"', "”", '?"')
MOST_CLAIMS = 8


def cancer_candidates(reading: Reading, lexicon: Lexicon) -> list[Candidate]:
    """ "No", described by the whole report, and then each affirmed claim, described by its sentence."""
    named = reading.of_kind(*CLAIMS)
    claims = [mention for mention in named if mention.status == "present"]
    # A long report repeats itself, and its firmest statements are what count.
    weighed = sorted(claims, key=lambda claim: (claim.kind != "cancer", claim.stance not in FIRM[:6]))[:MOST_CLAIMS]
    answered = {how: position for position, how in reading.answers}
    doubted = {mention.rule: mention.start for mention in named if mention.status != "present"}
    repeats = Counter(claim.rule for claim in claims)
    linked = {anchor for link in reading.links if link.role in ("tumour", "origin") for anchor in link.anchors}
    candidates = [Candidate(None, report_features(reading, named, claims))]
    for claim in weighed:
        features = (
            claim_features(reading, claim)
            + grammar(reading, claim, lexicon)
            + answer_features(claim, answered, reading.kind)
        )
        features += ["doubted later"] if doubted.get(claim.rule, 0) > claim.start else []
        features += ["named again"] if repeats[claim.rule] > 1 else []
        features += ["of a site"] if claim in linked else []
        candidates.append(Candidate(True, features, [claim]))
    return candidates if claims else [*candidates, Candidate(True, unclaimed_features(reading, named))]


def unclaimed_features(reading: Reading, named: list[Mention]) -> list[str]:
    """What may show a cancer that no lexicon word affirms, as when OCR has broken its name."""
    signs = {
        mention.kind
        for mention in reading.mentions
        if mention.status == "present" and mention.kind in ("stage", "cancer_trait", "cancer_care", "tumour")
    }
    answered = any(how == "diagnosed" for _, how in reading.answers)
    return [
        "no claim",
        f"no claim in {reading.kind}",
        f"no claim, harmless diagnosis {answered}",
        f"no claim, answered {bool(reading.answers)}, with a tumour {'tumour' in signs}",
        *(f"no claim, {sign}, in {reading.kind}" for sign in signs),
        *at_least("no claim, doubted", sum(mention.status != "negated" for mention in named), (2, 4)),
    ]


def claim_features(reading: Reading, claim: Mention) -> list[str]:
    sentence, words, stance = claim.sentence, reading.words, claim.stance
    general = getattr(claim.rule, "code", "").startswith("8000")
    features = {
        f"{claim.kind}, general {general}",
        f"claim in {sentence.section}",
        f"probable {claim.probable}, in {reading.kind}",
        stance,
        f"{stance} in {reading.kind}",
        f"{stance}, in prose {'prose' in claim.tones[0] or 'prose' in claim.tones[1]}",
    }
    for tone in claim.tones[0]:
        features.add(f"{tone} before")
    for tone in claim.tones[1]:
        features.add(f"{tone} after")
    for other in sentence.mentions:
        if other is not claim and other.kind in COMPANY:
            features.add(BESIDE[other.kind] if other.status == "present" else "beside something not affirmed")
            if other.kind == "cancer" and other.rule is not claim.rule:
                features.add(f"beside another cancer, in {reading.kind}")
    if claim.kind != "cancer":
        features.add(f"only {claim.rule.id}")
    elif words[claim.end - 1].endswith("s"):
        features.add("plural")
    if reading.text.startswith(QUOTES, reading.ends[claim.end - 1]):
        features.add("quoted")
    if sentence.heading:
        features.add("under a heading")
    return list(features)


def grammar(reading: Reading, claim: Mention, lexicon: Lexicon) -> list[str]:
    """A diagnosis is a bare name, or follows a verb. A cancer that is the subject of a verb is being described."""
    sentence, leads = claim.sentence, lexicon.words_for("lead")
    before = reading.words[max(claim.start - NAME, sentence.start) : claim.start][::-1]
    after = reading.words[claim.end : min(claim.end + NAME, sentence.end)]
    lead = next((word for word in before if word in leads or word in MARKS), "" if len(before) < NAME else "words")
    named = claim.end in map(start_of, sentence.mentions)
    if not after or named or not after[0].isalpha():
        follower = "a name" if named else after[0] if after and after[0] in MARKS else "the end"
    else:
        follower = after[0] if after[0] in leads else "a verb" if after[0].endswith("s") else "a word"
    opens = lead in ("", ":", ";")
    features = [f"after {lead or 'the start'}", f"before {follower}", f"opens {opens}, before {follower}"]
    return features + at_least(f"words in {reading.kind}", sentence.end - sentence.start, (6, 14))


def answer_features(claim: Mention, answered: dict[str, int], kind: str) -> list[str]:
    """A harmless diagnosis overturns a suspicion before it, and leaves a past or a proven cancer as it was."""
    holds = HOLDS.get(claim.stance, "open")
    if not answered:
        return [f"open, with no answer, in {kind}"] if holds == "open" else []
    later = [how for how, position in answered.items() if position >= claim.end]
    features = [f"{holds}, then {how}" for how in later]
    features += [f"probable, then {how}" for how in later] if claim.probable else []
    if holds == "open":
        features += [f"open, then {how}, in {kind}" for how in later]
        features += [f"open, after {how}" for how in answered if how not in later]
    return features


def report_features(reading: Reading, named: list[Mention], claims: list[Mention]) -> list[str]:
    kind = reading.kind
    firm = [claim for claim in claims if claim.stance in FIRM and claim.kind == "cancer"]
    features = {"none", f"none in {kind}", *at_least("none, firm claims", len(firm), (1, 2, 3, 5))}
    features.update(at_least("none, claims", len(claims), (3, 5, 8)))
    measured = any(size.role == "tumour" for size in reading.of_kind("size"))
    features.add(f"none, measured {measured}, answered {bool(reading.answers)}")
    features.update(f"none, a claim is {mention.status}" for mention in named if mention.status != "present")
    if named and named[-1].status != "present":
        features.add(f"none, the last claim is {named[-1].status}")
    signs = {mention.kind for mention in reading.of_kind(*SIGNS) if mention.status == "present"}
    features.update([f"none, {kind}" for kind in signs])
    if reading.answers and firm:
        last = firm[-1].start
        features.update(f"none, {how} after the last firm claim" for end, how in reading.answers if end > last)
    concluded = any(claim.sentence.section in CONCLUSIONS for claim in claims)
    if claims and not concluded and any(heading.rule.section in CONCLUSIONS for heading in reading.headings):
        features.add(f"none, no claim in the conclusion of {kind}")
    if claims and all(claim.probable for claim in claims):
        features.add(f"none, only probable, in {kind}")
    return list(features)
