"""Find the teaching point that closes a case report: the case is told in the past, and general facts are not."""

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

SHORTEST_STORY = 4
LEAST_GENERALITIES = 2


def teaching_point(state: DocState, lexicon: Lexicon) -> list[Sentence]:
    """The sentences of the closing lines that are about nobody, if they are most of each line."""
    sentences, told = state.sentences, lexicon.words_for("story_verb")
    personal = told | lexicon.words_for("pronoun") | lexicon.words_for("this_case")
    found: list[Sentence] = []
    end = len(sentences)
    for first in range(end - 1, SHORTEST_STORY - 1, -1):
        if sentences[first].role.is_conclusion:
            break
        if "\n" not in state.text[state.ends[sentences[first].start - 1] : state.starts[sentences[first].start]]:
            continue
        timeless = [each for each in sentences[first:end] if personal.isdisjoint(state.words[each.start : each.end])]
        if 2 * len(timeless) <= end - first:
            break
        found, end = timeless + found, first
    general = lexicon.words_for("generality")
    if sum(word in general for each in found for word in state.words[each.start : each.end]) < LEAST_GENERALITIES:
        return []
    past = sum(not told.isdisjoint(state.words[each.start : each.end]) for each in sentences[:end])
    return found if past >= max(SHORTEST_STORY, end / 2) else []
