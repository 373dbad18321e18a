"""Start a sentence at each item of a list that is set on one line, as in "Differential: 1) abscess 2) lymphoma"."""

import re

from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.preprocess.continuations import gap_before

FIRST = frozenset("1")
MARK = re.compile(r"[.)] +[^\W\d_]")
LONGEST_ITEM = 25


def split_run_in_lists(state: DocState, lexicon: Lexicon) -> None:
    """A list counts up from 1, and opens after a colon, a dash or a break. Elsewhere it is part of a sentence."""
    words, breaks = state.words, state.breaks
    for first in state.where(FIRST):
        if not MARK.match(state.text, state.ends[first]):
            continue
        start = first - (words[first - 1 : first] == ["("])
        if start and start not in breaks and words[start - 1] != ":" and not gap_before(state, start).strip(" "):
            continue
        numbers = [first]
        while following := next_item(state, numbers[-1], str(len(numbers) + 1), lexicon):
            numbers.append(following)
        for number in numbers if len(numbers) > 1 else ():
            start = number - (words[number - 1] == "(")
            if start > 0 and breaks.get(start) != "paragraph":
                breaks[start] = "bullet"
            breaks.pop(number + 1, None)


def next_item(state: DocState, last: int, number: str, lexicon: Lexicon) -> int | None:
    """The next number with the same mark. One that already starts a sentence is the item, whatever stands before it."""
    words, mark = state.words, state.text[state.ends[last]]
    found = [
        position
        for position in range(last + 2, min(last + LONGEST_ITEM, len(words)))
        if words[position] == number
        and state.text[state.ends[position] : state.ends[position] + 1] == mark
        and MARK.match(state.text, state.ends[position])
    ]
    numbered = lexicon.words_for("not_before_count")
    run_in = (at for at in found if words[at - 1] != ":" and words[at - 1] not in numbered and is_spaced(state, at))
    return next(filter(state.breaks.__contains__, found), None) or next(run_in, None)


def is_spaced(state: DocState, position: int) -> bool:
    """Not the last figure of "pT2." or "1/2."."""
    return bool(gap_before(state, position - (state.words[position - 1] == "(")))
