"""Is a measurement a lesion's size now, its size on an earlier study, or neither?"""

from typing import Literal

from engine.pipeline.document.annotations import Sentence, SizeMention
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.relations.size.grammar import LESION_NOUNS
from engine.pipeline.scoring import plain_word

BEFORE, AFTER = 5, 4
LONGEST_JOIN = 2
LINES_ABOVE = 12
LONGEST_TITLE = 6


def timing_candidates(size: SizeMention, state: DocState) -> list[Candidate[Literal["now", "before"] | None]]:
    features = [*surroundings(size, state), f"role {size.role} in {state.report_kind}", f"in {size.sentence.zone}"]
    features.append(f"{len(size.dimensions_mm)} dimensions, unit {size.has_unit}, comparator {size.comparator}")
    features += [f"framed as {size.frame.role}"] if size.frame else []
    sizes = size.sentence.sizes

    index = sizes.index(size)
    if index:
        last = sizes[index - 1]
        features += [f"after {last.role}, same noun {last.noun is size.noun}, near {size.start - last.end < BEFORE}"]
        if state.words[last.end : size.start] == ["("]:
            features.append("in brackets after a size")
        if size.start - last.end <= LONGEST_JOIN:
            features.append(f"{WORD}joined by: {' '.join(state.words[last.end : size.start]) or '-'}")
        features += [f"after as many dimensions {len(last.dimensions_mm) == len(size.dimensions_mm)}"]
    else:
        features.append("first in its sentence")
    if index + 1 < len(sizes):
        features.append(f"before {sizes[index + 1].role}, same noun {sizes[index + 1].noun is size.noun}")
    features += [f"beside {kind}" for kind in size.sentence.kinds]
    features += listing(size, state)
    if noun := size.noun:
        features += [
            f"of {noun.kind} in {state.report_kind}",
            f"of {noun.kind}",
            f"{noun.kind} {size.attachment}",
            f"{WORD}of: {noun.last_word}",
        ]
        features += {f"of something {mention.assertion}" for mention in noun.mentions}
    earlier = [f"{WORD}prior {each[len(WORD) :]}" if each.startswith(WORD) else f"prior, {each}" for each in features]
    return [Candidate(None, []), Candidate("now", features, [size]), Candidate("before", [*features, *earlier], [size])]


def title_of(sentence: Sentence, state: DocState) -> Sentence | None:
    """The nearest line above that has no size."""
    above = state.sentences[max(sentence.index - LINES_ABOVE, 0) : sentence.index]
    return next((each for each in reversed(above) if not each.sizes), None)


def listing(size: SizeMention, state: DocState) -> list[str]:
    """In a list of places and their sizes, the line above the list says whether they are lesions."""
    sentence = size.sentence
    if size.role not in ("specimen", "unknown") or sentence.opening == "stop":
        return []
    title = title_of(sentence, state)
    lists_lesions = title is not None and not title.kinds.isdisjoint(LESION_NOUNS | {"node"})
    is_titled = title is not None and (state.words[title.end - 1] == ":" or title.end - title.start <= LONGEST_TITLE)
    return [
        f"listed, under a title {is_titled}, of lesions {lists_lesions}",
        f"listed with {min(len(sentence.sizes), 2)}",
    ]


def surroundings(size: SizeMention, state: DocState) -> list[str]:
    """The size's own form, the words round it up to the next size, and its column's heading."""
    sentence, words = size.sentence, state.words
    low, high = max(size.start - BEFORE, sentence.start), min(size.end + AFTER, sentence.end)
    for other in sentence.sizes:
        if other is not size:
            low, high = (max(low, other.end), high) if other.start < size.start else (low, min(high, other.start))
    before, after = words[low : size.start], words[size.end : high]
    features = {f"{WORD}just after: {plain_word(before[-1:])}", f"{WORD}just before: {plain_word(after)}"}
    features.update([f"{WORD}after: {word}" for word in before if word.isalpha()])
    features.update([f"{WORD}before: {word}" for word in after if word.isalpha()])
    features.add(f"a bound {size.comparator}")
    if state.cells and (cell := state.cell_at(size.start)):
        features.add(f"in a cell of age {min(cell.age, 1)}")
    return list(features)
