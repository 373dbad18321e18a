"""Gather the sizes that are of one lesion: its size now, that size said again, and its earlier size."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby

from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.measured import Measured
from engine.pipeline.fields.lesions.restatements import NEXT_LINES, Restatements, are_opposite
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.topics import ARTICLE_REACH

MOST_ALIKE = 20


def measured_lesions(state: DocState, lexicon: Lexicon) -> list[Measured]:
    lesions: list[Measured] = []
    by_mm: defaultdict[float, list[Measured]] = defaultdict(list)
    of_size: dict[SizeMention, Measured] = {}
    current = [Measured(size, own) for size, own in state.pairings.items() if own.times and own.times[0].value == "now"]
    if not current:
        return []
    restatements = Restatements(state, lexicon)
    for lesion in current:
        size = lesion.size
        if found := restatements.earlier(lesion, by_mm[size.mm][:MOST_ALIKE], lesions[-MOST_ALIKE:]):
            earlier, relation = found
            earlier.take(lesion, relation)
            lesion = earlier
        elif (first := followed_up(lesion, lesions[-MOST_ALIKE:], state, lexicon)) and not restatements.are_apart(
            lesion, first
        ):
            first.take(lesion, "follows")
            lesion = first
        else:
            lesions.append(lesion)
        if lesion.size is size:
            by_mm[size.mm].append(lesion)
        of_size[size] = lesion
    for prior, size in priors(state, of_size):
        of_size[size].priors.append(prior)
    return lesions


def followed_up(later: Measured, lesions: list[Measured], state: DocState, lexicon: Lexicon) -> Measured | None:
    """In a history, "the nodule" that has grown, or is measured some time later, is its organ's only one so far."""
    size, noun, sentence = later.size, later.size.noun, later.size.sentence
    if state.report_kind == "pathology" or (state.report_kind == "imaging" and state.has_conclusion):
        return None
    if not noun or noun.is_plural or noun.sentence is not sentence or noun.start > size.start:
        return None
    is_known = state.where(lexicon.words_for("same_lesion"), max(noun.start - ARTICLE_REACH, sentence.start), noun.end)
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
