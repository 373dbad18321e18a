"""Find a report's mentions of some kinds without a look at all the others."""

from collections import defaultdict

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.labels import Kind


class MentionIndex(dict[tuple[Kind, ...], list[Mention]]):
    """For any kinds, their mentions in order. It is valid until a mention is added, removed or recast."""

    def __init__(self, mentions: list[Mention]) -> None:
        self.mentions = mentions
        places: defaultdict[Kind, list[int]] = defaultdict(list)
        for place, mention in enumerate(mentions):
            places[mention.kind].append(place)
        self.places = places

    def __missing__(self, kinds: tuple[Kind, ...]) -> list[Mention]:
        places: list[int] = []
        for kind in kinds:
            places += self.places.get(kind, ())
        places.sort()
        found = self[kinds] = list(map(self.mentions.__getitem__, places))
        return found
