"""Gather the sizes that are of one lesion: its size now, that size said again, and its earlier size."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.icdo import NODES, REGIONS
from engine.pipeline.document.prediction import Candidate, Pairing
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Laterality

MOST_ALIKE = 20
NEXT_LINES = 2
MODIFIERS = 3
SURE = 0.9
CENTIMETRE, ROUNDING = 10, 0.1
FELT, SCANNED = 0.5, 0.7
"""The least ratio of two sizes of one lesion, if the first is from an examination or a request, and if from a scan."""


@dataclass(slots=True, eq=False)
class Measured:
    size: SizeMention
    pairing: Pairing
    repeats: list[SizeMention] = field(default_factory=list)
    priors: list[SizeMention] = field(default_factory=list)
    needs_an_organ: bool = False
    """Whether the report has no present tumour whose organ a lesion of no stated place could be in."""

    @property
    def organ(self) -> Candidate[str | None]:
        organs = self.pairing.organs
        return next((each for each in organs[:2] if each.value or not self.needs_an_organ), organs[0])

    @property
    def sizes(self) -> list[SizeMention]:
        return [self.size, *self.repeats]

    @property
    def laterality(self) -> Laterality | None:
        return next((site.laterality for site in self.organ.evidence[:1]), None)


def measured_lesions(state: DocState, lexicon: Lexicon) -> list[Measured]:
    lesions: list[Measured] = []
    by_mm: defaultdict[float, list[Measured]] = defaultdict(list)
    another = lexicon.words_for("another")
    of_size: dict[SizeMention, Measured] = {}
    for size, pairing in state.pairings.items():
        if pairing.times and pairing.times[0].value == "now":
            lesion = Measured(size, pairing)
            earlier = next((each for each in by_mm[size.mm][:MOST_ALIKE] if is_repeat(lesion, each)), None)
            if earlier := earlier or next((each for each in lesions[-MOST_ALIKE:] if is_rounded(lesion, each)), None):
                earlier.repeats.append(size)
            elif earlier := next(
                (each for each in lesions[-MOST_ALIKE:] if is_remeasured(lesion, each, state, another)), None
            ):
                earlier.repeats.append(earlier.size)
                earlier.size = size
                earlier.pairing = pairing if lesion.organ.value not in (None, REGIONS) else earlier.pairing
                by_mm[size.mm].append(earlier)
            elif earlier := followed_up(lesion, lesions[-MOST_ALIKE:], state, lexicon):
                earlier.repeats += earlier.priors
                earlier.size, earlier.priors = size, [earlier.size]
                by_mm[size.mm].append(earlier)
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
    if are_opposite(later, earlier):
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


def is_rounded(later: Measured, earlier: Measured) -> bool:
    """A conclusion may round a size, or give one of its lesser dimensions."""
    one, other = earlier.size, later.size
    if not other.sentence.role.is_conclusion or one.sentence.role.is_conclusion or earlier.repeats:
        return False
    is_near = other.mm in one.dimensions_mm or (
        other.mm % CENTIMETRE == 0 and abs(other.mm - one.mm) <= ROUNDING * one.mm
    )
    return is_near and later.organ.value == earlier.organ.value and not are_opposite(later, earlier)


def is_remeasured(later: Measured, earlier: Measured, state: DocState, another: frozenset[str]) -> bool:
    """A lump that was felt, or seen on one scan, is measured again by the next study that the text names."""
    one, other = earlier.size, later.size
    organs = {later.organ.value, earlier.organ.value}
    if (
        one.sentence is other.sentence
        or len(organs - {None, REGIONS}) > 1
        or NODES in organs
        or are_opposite(later, earlier)
    ):
        return False
    if any(size.noun and (size.noun.is_plural or size.noun.kind == "benign_lesion") for size in (one, other)):
        return False
    if state.where(another, other.sentence.start, other.end) or other.sentence.zone == "request":
        return False
    if one.sentence.zone == "request" or "examination" in one.sentence.kinds:
        return min(one.mm, other.mm) >= FELT * max(one.mm, other.mm)
    if state.has_conclusion:
        return False  # A scan's own report names another study only to compare with it.
    since = state.sentences[max(one.sentence.index + 1, other.sentence.index - NEXT_LINES) : other.sentence.index + 1]
    return min(one.mm, other.mm) >= SCANNED * max(one.mm, other.mm) and any("imaging" in each.kinds for each in since)


def followed_up(later: Measured, lesions: list[Measured], state: DocState, lexicon: Lexicon) -> Measured | None:
    """In a history, "the nodule" that has grown, or is measured some time later, is its organ's only one so far."""
    size, noun, sentence = later.size, later.size.noun, later.size.sentence
    if state.report_kind == "pathology" or (state.report_kind == "imaging" and state.has_conclusion):
        return None
    if not noun or noun.is_plural or noun.sentence is not sentence or noun.start > size.start:
        return None
    is_known = state.where(lexicon.words_for("same_lesion"), max(noun.start - MODIFIERS, sentence.start), noun.end)
    has_changed = "later" in sentence.kinds or state.where(
        lexicon.words_for("lesion_changed"), sentence.start, size.start
    )
    if not (is_known and has_changed) or state.where(lexicon.words_for("another"), sentence.start, noun.end):
        return None
    organ = later.organ.value if noun.places or sentence.sites else None
    alike = [each for each in lesions if organ in (None, REGIONS, each.organ.value) and not are_opposite(later, each)]
    if len(alike) != 1 or (first := alike[0].size).sentence is sentence or (first.noun and first.noun.is_plural):
        return None
    between = state.sentences[first.sentence.index : sentence.index + 1]
    is_relapse = any(each.is_procedure or each.sense == "recurrence" for line in between for each in line.mentions)
    return None if is_relapse else alike[0]


def are_opposite(one: Measured, other: Measured) -> bool:
    return {one.laterality, other.laterality} == {"left", "right"}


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
