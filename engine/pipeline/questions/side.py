"""On which side is the tumour?"""

from collections import Counter, defaultdict

from engine.pipeline.lexicon import REGIONS, Lexicon
from engine.pipeline.questions.candidate import Candidate, at_least
from engine.pipeline.questions.place import Places
from engine.pipeline.reading import Mention, Reading

MOST_MENTIONS = 5
NEAR = 4
TOLD = ("spread", "involved", "cancer", "tumour", "lesion")
"""What a sentence of prose may be about, most telling first."""
TYING = frozenset({"tumour", "origin", "lesion"})
INVOLVED = frozenset({"tumour", "origin", "involved", "spread", "lesion", "extension"})


def side_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> list[Candidate]:
    """No side, and then each site that has a side and each side word that belongs to no site."""
    sided = [mention for mention in reading.mentions if mention.side]
    owners = {mention: owner_of(mention, organ, reading, lexicon) for mention in sided}
    owners.update(dict.fromkeys(loose_sides(reading, lexicon, sided), "side"))
    owners.update(dict.fromkeys(lettered_parts(reading, lexicon, organ), "side"))
    own = Counter(mention.side for mention in sided if owners[mention] == "own")
    totals = Counter(mention.side for mention in owners)
    places = Places(reading)
    unsided = any(site.code.startswith(organ) and not site.side for site in places.roles)
    none = ["none", f"none in {reading.kind}", f"none for {organ}", f"none, named without a side {unsided}"]
    candidates = [Candidate(None, none)]
    taken: defaultdict[tuple[str | None, str], int] = defaultdict(int)
    first, owned = next(iter(owners), None), max(own.total(), 1)
    for mention in sorted(owners, key=lambda mention: mention not in places.roles):
        side, owner = mention.side, owners[mention]
        taken[side, owner] += 1
        if taken[side, owner] > MOST_MENTIONS:
            continue
        features = [owner, f"{owner} in {reading.kind}", f"procedure {mention.is_procedure}", *places.describe(mention)]
        features += at_least("share", totals[side] / len(owners), (0.5, 0.75, 1))
        features += at_least("own share", own[side] / owned, (0.5, 1))
        tied = not TYING.isdisjoint(places.roles.get(mention, ())) or mention.kind == "cancer"
        features.append(f"{owner}, tied {tied}, in {reading.kind}")
        if reading.kind != "pathology":
            told = next((kind for kind in TOLD if kind in mention.sentence.kinds), "nothing")
            features += (f"{owner}, beside {told}", f"{side == 'bilateral'} for both sides, beside {told}")
        features += [f"untied for {organ}"] if not tied else []
        features += [f"{owner}, first"] if mention is first else []
        if owner != "own":
            features.append(f"{owner} for {organ}")
            features += closeness(mention, organ)
        if side == "bilateral":
            features += (f"bilateral {owner}", f"bilateral {organ}", f"bilateral, procedure {mention.is_procedure}")
        candidates.append(Candidate(side, features, [mention]))
    return candidates + both_sides([mention for mention in sided if owners[mention] == "own"], places, organ)


def owner_of(mention: Mention, organ: str, reading: Reading, lexicon: Lexicon) -> str:
    """What has the side. For a tumour of skin, soft tissue or bone, the limb that it lies in is as good as its own."""
    if mention.code.startswith(organ) or organ in (lexicon.fact("includes", mention.code) or ()):
        return "own"
    parts = lexicon.parts.get(organ)
    if mention.code.startswith(REGIONS) and parts and next(parts.find(reading.words, mention.start, mention.end), None):
        return "own"
    return "neighbour" if mention.code.startswith(lexicon.fact("neighbours", organ) or ()) else mention.kind


def closeness(mention: Mention, organ: str) -> list[str]:
    own = [other.start - mention.start for other in mention.sentence.mentions if other.code.startswith(organ)]
    return ["in the organ's sentence", f"just before the organ {any(0 < gap <= NEAR for gap in own)}"] if own else []


def both_sides(own: list[Mention], places: Places, organ: str) -> list[Candidate]:
    """Bilateral, from a mention of each side. The side with less to show for it decides."""
    best: dict[str | None, tuple[int, Mention]] = {}
    for mention in own:
        roles = places.roles.get(mention, set())
        tie = 3 if "tumour" in roles else 2 if mention.sentence in places.cancer_headings else bool(roles & INVOLVED)
        if mention.side not in best or tie > best[mention.side][0]:
            best[mention.side] = (tie, mention)
    if "left" not in best or "right" not in best:
        return []
    shown = ("a name", "a finding", "a heading", "tumour")[min(best["left"][0], best["right"][0])]
    features = [f"{shown} on both sides", f"{shown} on both sides of {organ}"]
    return [Candidate("bilateral", features, [best["left"][1], best["right"][1]])]


def loose_sides(reading: Reading, lexicon: Lexicon, sided: list[Mention]) -> list[Mention]:
    claimed = {(mention.sentence, mention.side) for mention in sided}
    words, found = reading.words, []
    for position in reading.where(lexicon.side_words):
        sentence, rule = reading.sentence_at(position), lexicon.sides[words[position]]
        if (
            (sentence, rule.means) not in claimed
            and words[position] not in lexicon.words_for("side_of_plural")
            and lexicon.words_for("not_a_place").isdisjoint(words[position + 1 : position + NEAR])
        ):
            found.append(Mention(position, position + 1, "side", rule, sentence, side=rule.means))
    for label in reading.of_kind("laterality"):
        value = words[label.end : min(label.end + 2, label.sentence.end)]
        if value[:1] == [":"] and (side := lexicon.meanings_for("side_letter").get(value[-1])):
            found.append(Mention(label.end + 1, label.end + 2, "side", label.rule, label.sentence, side=side))
    return found


def lettered_parts(reading: Reading, lexicon: Lexicon, organ: str) -> list[Mention]:
    """The letter of "R frontal", where a part of the organ is named but the organ is not."""
    parts, letters, found = lexicon.parts.get(organ), lexicon.meanings_for("side_letter"), []
    if not parts:
        return []
    for position in reading.where(lexicon.words_for("side_letter")):
        sentence, side = reading.sentence_at(position), letters[reading.words[position]]
        part = next(parts.find(reading.words, position + 1, min(position + NEAR, sentence.end)), None)
        is_letter = reading.typed(position).isupper() and reading.text.startswith(" ", reading.ends[position])
        if part and part[0] == position + 1 and is_letter:
            rule = next(rule for rule in lexicon.sides.values() if rule.means == side)
            found.append(Mention(position, position + 1, "side", rule, sentence, side=side))
    return found
