"""Gather the sizes that are of one lesion: its size now, that size said again, and its earlier size."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.prediction import Candidate, Pairing
from engine.pipeline.document.state import DocState
from engine.record import Laterality

MOST_ALIKE = 20
NEXT_LINES = 2
SURE = 0.9


@dataclass(slots=True, eq=False)
class Measured:
    size: SizeMention
    pairing: Pairing
    repeats: list[SizeMention] = field(default_factory=list)
    priors: list[SizeMention] = field(default_factory=list)

    @property
    def organ(self) -> Candidate[str | None]:
        return self.pairing.organs[0]

    @property
    def sizes(self) -> list[SizeMention]:
        return [self.size, *self.repeats]

    @property
    def laterality(self) -> Laterality | None:
        return next((site.laterality for site in self.organ.evidence[:1]), None)


def measured_lesions(state: DocState) -> list[Measured]:
    lesions: list[Measured] = []
    by_mm: defaultdict[float, list[Measured]] = defaultdict(list)
    of_size: dict[SizeMention, Measured] = {}
    for size, pairing in state.pairings.items():
        if pairing.times and pairing.times[0].value == "now":
            lesion = Measured(size, pairing)
            if earlier := next((each for each in by_mm[size.mm][:MOST_ALIKE] if is_repeat(lesion, each)), None):
                earlier.repeats.append(size)
            else:
                lesions.append(lesion)
                by_mm[size.mm].append(lesion)
            of_size[size] = earlier or lesion
    for prior, size in priors(state, of_size):
        of_size[size].priors.append(prior)
    return lesions


def is_repeat(later: Measured, earlier: Measured) -> bool:
    """A conclusion or a history says again what the findings measure. Within the findings, two may be of one size."""
    one, other = earlier.size.sentence, later.size.sentence
    if {later.laterality, earlier.laterality} == {"left", "right"}:
        return False
    same_organ = later.organ.value == earlier.organ.value or None in (later.organ.value, earlier.organ.value)
    if one.section != other.section or one.zone != other.zone:
        is_taken = any(size.sentence is other for size in earlier.repeats)
        return not is_taken and (same_organ or (other.role.is_conclusion and later.organ.pooled < SURE))
    if other.opening == "bullet" and one.opening != "stop" and one is not other:
        return False  # Two items of a list, or two rows of a table.
    dimensions = later.size.dimensions_mm, earlier.size.dimensions_mm
    is_fuller = len(dimensions[0]) != len(dimensions[1]) or dimensions[0] == dimensions[1]
    return same_organ and is_fuller and (other.index - one.index > NEXT_LINES or later.size.noun is earlier.size.noun)


def priors(state: DocState, current: Collection[SizeMention]) -> Iterator[tuple[SizeMention, SizeMention]]:
    """Each earlier size with the present one that it goes with."""
    last = None
    firsts = {size.sentence.index: size for size in reversed(list(current))}
    for sentence, sizes in groupby(state.pairings, lambda size: size.sentence):
        here = list(sizes)
        now = [size for size in here if size in current]
        before = [size for size in here if (times := state.pairings[size].times) and times[0].value == "before"]
        if len(now) == len(before) and now and (now[-1].start < before[0].start or before[-1].start < now[0].start):
            yield from zip(before, now, strict=True)  # "2.1 and 1.4 cm, previously 2.5 and 1.9 cm, respectively".
        elif now:
            leads = bool(before) and before[0].start < now[0].start
            for prior in before:
                following = next((size for size in now if size.start > prior.start), now[-1])
                preceding = next((size for size in reversed(now) if size.start < prior.start), now[0])
                yield prior, following if leads else preceding
        else:
            # In "Baseline: 21 mm" over "Today: 29 mm", the size goes with the line below, unless one is just above.
            above = last if last and sentence.index - last.sentence.index <= NEXT_LINES else None
            below = firsts.get(sentence.index + 1) if sentence.colon and sentence.index - 1 not in firsts else None
            if own := below or above:
                yield from ((prior, own) for prior in before)
        last = now[-1] if now else last
