"""The words and lines round a size."""

from collections.abc import Container

from engine.pipeline.document.annotations import Noun, Sentence, SizeMention
from engine.pipeline.document.prediction import WORD
from engine.pipeline.document.state import DocState
from engine.pipeline.scoring import plain_word

BEFORE, AFTER = 5, 4
LINES_ABOVE = 12


def own_words(size: SizeMention, before: int, after: int, passed: Container[SizeMention] = ()) -> tuple[int, int]:
    """So many words on each side of a size, within its sentence, and up to the next size that is not `passed`."""
    low, high = max(size.start - before, size.sentence.start), min(size.end + after, size.sentence.end)
    for other in size.sentence.sizes:
        if other is not size and other not in passed:
            low, high = (max(low, other.end), high) if other.start < size.start else (low, min(high, other.start))
    return low, high


def title_of(sentence: Sentence, state: DocState) -> Sentence | None:
    """The nearest line above that has no size. One that ends in a colon comes before an item of the same list."""
    above = state.sentences[max(sentence.index - LINES_ABOVE, 0) : sentence.index]
    lines = [each for each in reversed(above) if not each.sizes]
    for line in lines if sentence.opening == "bullet" else ():
        if state.words[line.end - 1] == ":":
            return line
        if line.opening != "bullet":
            break
    return next(iter(lines), None)


def lies_in_a_node(size: SizeMention, noun: Noun, state: DocState) -> bool:
    """As in "one node holds metastatic carcinoma, forming a 2 cm mass", or "The largest focus is 2 cm" after that."""
    sentence = size.sentence
    if size.role != "tumour" or size.frame or noun.is_labelled or any(each.kind == "site" for each in noun.mentions):
        return False
    before = [mention for mention in sentence.mentions if mention.start < min(size.start, noun.start)]
    is_bare = noun.kind == "lesion" and len(size.dimensions_mm) == 1 and sentence.kinds.isdisjoint(("site", "cancer"))
    if is_bare and sentence.index and (above := state.sentences[sentence.index - 1]).section == sentence.section:
        before += above.mentions
    return {"node", "spread"} <= {mention.kind for mention in before if mention.assertion == "present"}


def surroundings(size: SizeMention, state: DocState) -> list[str]:
    """The size's own form, the words round it, and its column's heading."""
    low, high = own_words(size, BEFORE, AFTER)
    before, after = state.words[low : size.start], state.words[size.end : high]
    features = {f"{WORD}just after: {plain_word(before[-1:])}", f"{WORD}just before: {plain_word(after)}"}
    features.update([f"{WORD}after: {word}" for word in before if word.isalpha()])
    features.update([f"{WORD}before: {word}" for word in after if word.isalpha()])
    features.add(f"a bound {size.comparator}")
    if state.cells and (cell := state.cell_at(size.start)):
        features.add(f"in a cell of age {min(cell.age, 1)}")
    return list(features)
