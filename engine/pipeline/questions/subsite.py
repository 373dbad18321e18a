"""Where in the organ is the tumour?"""

from collections import defaultdict

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.questions.candidate import Candidate, at_least
from engine.pipeline.reading import Mention, Reading

TELLING = frozenset({"cancer", "tumour", "lesion"})


def subsite_mentions(reading: Reading, lexicon: Lexicon, organ: str) -> list[Mention]:
    """The organ's own mentions, and the words for its parts in the sentences that are about it or a tumour."""
    found = [mention for mention in reading.mentions if mention.code.startswith(organ) and mention.kind != "station"]
    if parts := lexicon.parts.get(organ):
        named = {position for mention in found for position in range(mention.start, mention.end)}
        for start, end, rules in parts.find(reading.words, breaks=reading.breaks):
            if start not in named:
                found += [Mention(start, end, "part", rule, reading.sentence_at(start), rule.code) for rule in rules]
    return sorted(found, key=lambda mention: mention.start)


def subsite_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> list[Candidate]:
    general = lexicon.general_sites[organ].code
    by_code: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in subsite_mentions(reading, lexicon, organ):
        if mention.code[-1] != "9":
            by_code[mention.code].append(mention)
    candidates = [Candidate(general, ["general", f"general {organ}"])]
    linked = {link.site for link in reading.links if link.status == "present" and link.role in ("origin", "tumour")}
    for order, (code, mentions) in enumerate(by_code.items()):
        features = {f"code {code}", f"order {min(order, 2)}", *at_least("named", len(mentions), (2, 3, 5))}
        for mention in mentions:
            features.update(describe(mention, organ, mention in linked))
        candidates.append(
            Candidate(code, list(features), sorted(mentions, key=lambda mention: mention not in linked)[:2])
        )
    if len(by_code) > 1 and f"{organ}.8" in lexicon.general_sites:
        candidates.append(Candidate(f"{organ}.8", ["overlapping", f"overlapping {organ}"]))
    return candidates


def describe(mention: Mention, organ: str, linked: bool) -> list[str]:
    sentence = mention.sentence
    others = [other for other in sentence.mentions if other is not mention]
    tumour = any(other.kind in TELLING and other.status == "present" for other in others)
    features = [
        mention.kind,
        f"{mention.kind} in {sentence.section}",
        f"{mention.kind}, tumour {tumour}",
        f"role {mention.role}",
    ]
    features += [f"{mention.kind} beside {other.kind}" for other in others if abs(other.start - mention.start) < 5]
    if any(other.code.startswith(organ) and abs(other.start - mention.start) < 5 for other in others):
        features.append(f"{mention.kind} beside its organ")
    if sentence.heading and sentence.heading[0].sentence is sentence:
        features.append(f"{mention.kind} in a heading")
    if linked:
        features.append("linked")
    return features
