"""Tokens to words: one spelling each, without layout and without the stretches that the rules say to ignore."""

from array import array

import numpy
from numpy.typing import NDArray
from spacy.attrs import IDX, LENGTH, ORTH
from spacy.strings import StringStore
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.state import DocState
from engine.pipeline.document.word_index import INDEX_LOCK, LAYOUT, WordIndex
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import patterns_for
from engine.pipeline.matching.spelling import Speller
from engine.pipeline.matching.tokenizer import make_tokenizer


class Spellings(dict[int, int]):
    """The number of each token's word, by the token's hash, so that a token is spelt only once."""

    def __init__(self, speller: Speller, strings: StringStore) -> None:
        self.speller = speller
        self.strings = strings
        self.word_index = WordIndex()
        self.recent = numpy.zeros((2**16, 2), numpy.uint64)
        """For each value of a hash's last 16 bits, the last such hash and its number."""

    def __missing__(self, orth: int) -> int:
        number = self[orth] = self.word_index[self.speller(self.strings[orth])]
        return number

    def numbers(self, orths: NDArray[numpy.uint64]) -> NDArray[numpy.intp]:
        """Look up all of a report's tokens. NumPy finds those met lately, which leaves few for the dictionary."""
        slots = orths.astype(numpy.uint16)
        with INDEX_LOCK:
            rows = self.recent.take(slots, axis=0)
            missed = (rows[:, 0] != orths).nonzero()[0]
            rows[missed, 0] = unmet = orths[missed]
            rows[missed, 1] = list(map(self.__getitem__, unmet.tolist()))
            self.recent[slots[missed]] = rows[missed]
        return rows[:, 1].astype(numpy.intp)


class Normalizer(Component):
    factory = "tumour_words"
    assigns = "words"
    requires = frozenset({"page"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.spellings = Spellings(lexicon.speller, self.vocab.strings)
        self.tokenizer = make_tokenizer(self.vocab)
        self.halves = lexicon.speller.halves
        self.first_halves, self.second_halves = (frozenset(part) for part in zip(*self.halves, ("", ""), strict=True))
        self.ignore = patterns_for("ignore", lexicon.rulebook)
        self.ticked = patterns_for("ticked", lexicon.rulebook)
        self.unticked = patterns_for("unticked", lexicon.rulebook)

    def read(self, doc: Doc, state: DocState) -> None:
        if state.page.origins is not None:
            doc = state.page_doc = self.tokenizer(state.text)
        self.spellings.strings = doc.vocab.strings
        orths, offsets, lengths = doc.to_array([ORTH, IDX, LENGTH]).T
        numbers = self.spellings.numbers(orths)
        columns = numpy.array((numpy.arange(len(orths)), offsets, offsets + lengths), dtype=numpy.intc)
        state.word_index = self.spellings.word_index
        keep(state, numbers, columns, numbers != LAYOUT)
        self.join_halves(state)
        state.all_numbers = state.numbers
        self.drop_ignored(state)

    def join_halves(self, state: DocState) -> None:
        """Mend a word that a space or OCR's full stop has cut in two, as in "carci noma"."""
        words, numbers = state.words, state.numbers
        cuts = (state.among(self.first_halves)[:-1] & state.among(self.second_halves)[1:]).nonzero()[0].tolist()
        known = self.lexicon.speller.is_known
        cuts = [
            at for at in cuts if (words[at], words[at + 1]) in self.halves and not all(map(known, words[at : at + 2]))
        ]
        if cuts:
            columns, kept = numpy.array((state.tokens, state.starts, state.ends)), numpy.ones(len(words), dtype=bool)
            for at in cuts:
                numbers[at] = state.word_index[words[at] + words[at + 1]]
                columns[2, at], kept[at + 1] = columns[2, at + 1], False
            keep(state, numbers, columns, kept)

    def drop_ignored(self, state: DocState) -> None:
        # A blank is an option not chosen only on a form where another is ticked; elsewhere it hides a name.
        is_form = any(pattern.find(state) for pattern in self.ticked)
        patterns = self.ignore + self.unticked if is_form else self.ignore
        if ignored := [(match.span(), pattern.rule) for pattern in patterns for match in pattern.find(state)]:
            kept = numpy.ones(len(state.words), dtype=bool)
            for offsets, rule in ignored:
                state.ignored.append(state.quote(*offsets, rule.reference))
                kept[slice(*state.positions(*offsets))] = False
            keep(state, state.numbers, numpy.array((state.tokens, state.starts, state.ends)), kept)


def keep(
    state: DocState, numbers: NDArray[numpy.intp], columns: NDArray[numpy.intc], kept: NDArray[numpy.bool_]
) -> None:
    """Make the report's words those that are kept. An `array` holds no objects to make, fetch, collect and free."""
    state.numbers = numbers[kept]
    state.words = state.word_index.words.take(state.numbers).tolist()
    state.tokens, state.starts, state.ends = (array("i", row.tobytes()) for row in columns.compress(kept, 1))
