"""Which measurement is the primary tumour's, if any is?"""

from collections import Counter

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.questions.candidate import WORD, Candidate, at_least
from engine.pipeline.reading import Mention, Reading

NEAR = 5
UNLIKELY_ROLES = frozenset({"margin", "node", "legend", "other"})
"""Sizes with these roles are described only briefly, to save time."""


def size_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> list[Candidate]:
    sizes = reading.of_kind("size")
    repeats = Counter(size.value.mm for size in sizes)
    tumours = [size for size in sizes if size.role == "tumour"]
    first: dict[str, Mention] = {}
    largest: dict[str, float] = {}
    for size in tumours:
        section = size.sentence.section
        first.setdefault(section, size)
        largest[section] = max(largest.get(section, 0), size.value.mm)
    candidates = [Candidate(None, ["none", f"none, in {reading.kind}", f"none, for {organ}"])]
    for size in sizes:
        role, section, mm = size.role, size.sentence.section, size.value.mm
        features = [f"role {role}", f"rule {size.frame.id if size.frame else None}"]
        if role not in UNLIKELY_ROLES:
            features += (f"{role} in {section}", f"{role} in {reading.kind}", f"{role} for {organ}", f"in {section}")
            features += (f"{len(size.value.dimensions_mm)} dimensions", f"comparator {size.value.comparator}")
            features += at_least("mm", mm, (3, 6, 10, 20, 100, 300))
            features += at_least("repeats", repeats[mm], (2, 3))
            features += surroundings(reading, size, organ, lexicon)
        if role == "tumour":
            features += (
                f"first {size is tumours[0]}, in {reading.kind}",
                f"first in its section {first[section] is size}",
            )
            features += (f"largest in its section {mm == largest[section]}", f"largest {mm == max(largest.values())}")
        candidates.append(Candidate(mm, features, [size]))
    return candidates


def surroundings(reading: Reading, size: Mention, organ: str, lexicon: Lexicon) -> list[str]:
    sentence, words = size.sentence, reading.words
    index = sentence.mentions.index(size)
    before, after = sentence.mentions[:index], sentence.mentions[index + 1 :]
    features = {
        f"in a sentence with {mention.kind} {mention.status}" for mention in sentence.mentions if mention is not size
    }
    features.add(f"after {before[-1].kind if before else None}")
    features.add(f"before {after[0].kind if after and after[0].start - size.end < NEAR else None}")
    if any(
        other.kind == "size" and other.role == size.role and other.value.mm > size.value.mm
        for other in sentence.mentions
    ):
        features.add("smaller than its neighbour")
    sites = [mention for mention in sentence.mentions if mention.code]
    if sites:
        nearest = min(sites, key=lambda site: abs(site.start - size.start))
        features.add(
            f"site {relation([nearest], organ, lexicon)}, {'first' if nearest.start < size.start else 'second'}"
        )
        features.update(at_least("words from its site", abs(nearest.start - size.start), (5, 12)))
        features.add(f"site's role {nearest.role}")
    if sentence.heading:
        features.add(f"heading {relation(sentence.heading, organ, lexicon)}")
    if sentence.index and not before:
        features.update(f"follows {mention.kind}" for mention in reading.sentences[sentence.index - 1].mentions)
    features.update(f"{WORD}before: {word}" for word in words[max(size.start - NEAR, 0) : size.start] if word.isalpha())
    features.update(
        f"{WORD}after: {word}" for word in words[size.end : min(size.end + NEAR, sentence.end)] if word.isalpha()
    )
    return list(features)


def relation(sites: "list[Mention] | tuple[Mention, ...]", organ: str, lexicon: Lexicon) -> str:
    if any(site.code.startswith(organ) for site in sites):
        return "same"
    if sites[0].kind == "node":
        return "node"
    return "neighbour" if sites[0].code.startswith(lexicon.fact("neighbours", organ) or ()) else "other"
