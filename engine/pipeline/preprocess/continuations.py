"""Judge without the help of capitals whether the words after a doubtful break go on with the sentence.

In mixed case, the next word's first letter says so. That makes every such report a labelled one, from which the words
on each side are learned for text that is all in one case.
"""

from collections.abc import Iterator

import numpy

from engine.pipeline.document.prediction import WORD
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.scoring import plain_word

TASK = "continuation"
FEWEST_FALSE_STOPS = 2
SIDE = 2


def after_layout(state: DocState) -> list[int]:
    """The words with more than one space before them. Any such layout is a token."""
    tokens = numpy.asarray(state.tokens)
    positions: list[int] = ((tokens[1:] - tokens[:-1] > 1).nonzero()[0] + 1).tolist()
    return positions


def gap_before(state: DocState, position: int) -> str:
    return state.text[state.ends[position - 1] : state.starts[position]]


def has_stops_for_line_ends(state: DocState, lexicon: Lexicon) -> bool:
    """Whether OCR has put a full stop for each line's end, as the stops after words such as "the" and "of" show."""
    if "\n" in state.text.strip():
        return False
    open_ended = state.where(lexicon.words_for("mid_sentence"))
    return sum(state.text.startswith(". ", state.ends[position]) for position in open_ended) >= FEWEST_FALSE_STOPS


def continuation_features(state: DocState, position: int) -> list[str]:
    words = state.words
    near = [plain_word(words[at : at + 1] if at >= 0 else []) for at in range(position - SIDE, position + SIDE)]
    return [
        "goes on",
        f"{WORD}second last: {near[0]}",
        f"{WORD}last: {near[1]}",
        f"{WORD}first: {near[2]}",
        f"{WORD}second: {near[3]}",
        f"{WORD}ends: {near[0]} {near[1]}",
        f"{WORD}opens: {near[2]} {near[3]}",
    ]


def shown_by_case(state: DocState, lexicon: Lexicon) -> Iterator[tuple[list[str], bool]]:
    """In text with stops for line ends: each stop's features, and whether the sentence goes on, where case shows it."""
    for position in after_layout(state) if has_stops_for_line_ends(state, lexicon) else ():
        typed = state.typed(position)
        if gap_before(state, position) == ". " and len(typed) > 1 and (typed.islower() or typed.istitle()):
            yield continuation_features(state, position), typed.islower()
