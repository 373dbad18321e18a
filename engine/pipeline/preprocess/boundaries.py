"""Keep the engine's sentence breaks and the `Doc`'s sentence starts the same, whoever set them."""

from itertools import pairwise
from typing import Any, cast

import numpy
from numpy.typing import NDArray
from spacy.attrs import DEP, IDX, SENT_START
from spacy.tokens import Doc

from engine.errors import EngineError
from engine.pipeline.document.state import DocState

LONGEST_SENTENCE = 150
"""In words. Text with no punctuation is cut there, so that the work on a sentence has a bound."""


def cut_long_sentences(state: DocState) -> None:
    for start, end in pairwise([0, *state.breaks, len(state.words)]):
        if end - start > LONGEST_SENTENCE:
            state.breaks.update(dict.fromkeys(range(start + LONGEST_SENTENCE, end, LONGEST_SENTENCE), "line"))


def source_tokens(doc: Doc, state: DocState) -> NDArray[numpy.integer[Any]]:
    """Each word's token in the `Doc`. For a repeated heading, that of the cell after it."""
    if state.page.origins is None:
        return numpy.asarray(state.tokens, dtype=numpy.intc)
    lows, _, repeated = state.page.origins.take(numpy.asarray(state.starts, dtype=numpy.intc), axis=1)
    lows = numpy.minimum.accumulate(numpy.where(repeated, len(state.source), lows)[::-1])[::-1]
    return doc.to_array(IDX).searchsorted(lows.astype(numpy.uint64), side="right") - 1


def mark_starts(doc: Doc, state: DocState) -> None:
    """Write the breaks on the `Doc`, unless it is parsed: spaCy then takes its sentences from the parse."""
    if state.record_only:
        return
    if len(doc) and not numpy.count_nonzero(doc.to_array(DEP)):
        starts = numpy.fromiter(state.breaks, numpy.intp, len(state.breaks))
        marks = numpy.full(len(doc), -1, dtype=numpy.int64)
        marks[0] = marks[source_tokens(doc, state).take(starts[(starts > 0) & (starts < len(state.words))])] = 1
        doc.from_array([SENT_START], cast(Any, marks.view(numpy.uint64)))
    state.marked_starts = doc.to_array(SENT_START).tobytes()


def adopt_starts(doc: Doc, state: DocState) -> None:
    """Take the `Doc`'s sentence starts as the breaks, if another component has set or changed them."""
    if state.record_only or (marks := doc.to_array(SENT_START)).tobytes() == state.marked_starts:
        return
    if not doc.has_annotation("SENT_START"):
        raise EngineError(
            "tumour_sections needs sentence boundaries. Put tumour_sentences, or a component such as spaCy's "
            "sentencizer, before it."
        )
    # A sentence may open with a token that is no word, such as a line break.
    starts = numpy.searchsorted(source_tokens(doc, state), (marks == 1).nonzero()[0]).tolist()
    state.breaks = {start: state.breaks.get(start, "stop") for start in starts if 0 < start < len(state.words)}
    cut_long_sentences(state)
