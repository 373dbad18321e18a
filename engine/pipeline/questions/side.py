"""On which side is the tumour?"""

from collections import defaultdict

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.questions.candidate import Candidate, at_least
from engine.pipeline.reading import Mention, Reading


def side_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> list[Candidate]:
    features: defaultdict[str, set[str]] = defaultdict(set)
    evidence: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in reading.mentions:
        if mention.side:
            own = mention.code.startswith(organ)
            features[mention.side].add(f"own {own}, {mention.kind}")
            if own:
                features[mention.side].add(f"own, in {mention.sentence.section}")
                evidence[mention.side].append(mention)
    for link in reading.links:
        if link.site.side and link.site.code.startswith(organ):
            features[link.site.side].add(f"{link.role}, {link.status}")
    for word in lexicon.sides.keys() & reading.vocabulary:
        side, position = lexicon.sides[word], reading.words.index(word)
        features[side].update(at_least("word", reading.words.count(word), (1, 2, 4, 8)))
        features[side].update(f"word beside {mention.kind}" for mention in reading.sentence_at(position).mentions)
    most = max(map(len, evidence.values()), default=0)
    for side, mentions in evidence.items():
        features[side].update(at_least("share", len(mentions) / most, (0.5, 1)))
    if all("tumour, present" in features.get(side, ()) for side in ("left", "right")):
        features["bilateral"].update(("tumour on both sides", f"tumour on both sides of {organ}"))
    for side, found in features.items():
        found.add(f"bilateral {organ}" if side == "bilateral" else f"one side, rivals {len(features) - 1}")
    return [
        Candidate(None, ["none"]),
        *(Candidate(side, list(found), evidence[side][:1]) for side, found in sorted(features.items())),
    ]
