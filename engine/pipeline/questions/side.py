"""On which side is the tumour?"""

from collections import Counter
from itertools import compress

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.questions.candidate import Candidate, at_least
from engine.pipeline.questions.place import Places
from engine.pipeline.reading import Mention, Reading

MOST_MENTIONS = 5


def side_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> list[Candidate]:
    """No side, and then each site that has a side and each side word that belongs to no site."""
    neighbours = lexicon.fact("neighbours", organ) or ()
    sided = [mention for mention in reading.mentions if mention.side]
    own = Counter(mention.side for mention in sided if mention.code.startswith(organ))
    sides = sided + loose_sides(reading, lexicon, sided)
    totals = Counter(mention.side for mention in sides)
    places = Places(reading)
    candidates = [Candidate(None, ["none", f"none in {reading.kind}", f"none for {organ}"])]
    taken: Counter[tuple[str | None, str]] = Counter()
    with_tumour: dict[str | None, Mention] = {}
    for mention in sorted(sides, key=lambda mention: mention not in places.roles):
        side, code = mention.side, mention.code
        owner = "own" if code.startswith(organ) else "neighbour" if code.startswith(neighbours) else mention.kind
        if owner == "own" and "tumour" in places.roles.get(mention, ()):
            with_tumour.setdefault(side, mention)
        taken[side, owner] += 1
        if taken[side, owner] <= MOST_MENTIONS:
            features = [
                owner,
                f"{owner} in {reading.kind}",
                f"procedure {mention.is_procedure}",
                *places.describe(mention),
            ]
            features += at_least("share", totals[side] / len(sides), (0.5, 0.75, 1))
            features += at_least("own share", own[side] / max(own.total(), 1), (0.5, 1))
            if side == "bilateral":
                features += (f"bilateral {owner}", f"bilateral {organ}", f"bilateral, procedure {mention.is_procedure}")
            candidates.append(Candidate(side, features, [mention]))
    if "left" in with_tumour and "right" in with_tumour:
        both = [with_tumour["left"], with_tumour["right"]]
        candidates.append(Candidate("bilateral", ["tumour on both sides", f"tumour on both sides of {organ}"], both))
    return candidates


def loose_sides(reading: Reading, lexicon: Lexicon, sided: list[Mention]) -> list[Mention]:
    claimed = {(mention.sentence, mention.side) for mention in sided}
    found = []
    for position in compress(range(len(reading.words)), map(lexicon.sides.__contains__, reading.words)):
        sentence, rule = reading.sentence_at(position), lexicon.sides[reading.words[position]]
        if (sentence, rule.means) not in claimed:
            found.append(Mention(position, position + 1, "side", rule, sentence, side=rule.means))
    return found
