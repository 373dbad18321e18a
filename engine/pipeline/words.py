"""Tokens to words: one spelling each, without layout and without the stretches that the rules say to ignore."""

from array import array

import numpy
from numpy.typing import NDArray
from spacy.attrs import IDX, LENGTH, ORTH
from spacy.strings import StringStore
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.numbering import LAYOUT, NUMBERING, Numbering
from engine.pipeline.patterns import patterns_for
from engine.pipeline.reading import READINGS, Reading
from engine.pipeline.spelling import Speller
from engine.record import Evidence


class Spellings(dict[int, int]):
    """The number of each token's word, by the token's hash, so that a token is spelt only once."""

    def __init__(self, speller: Speller, strings: StringStore) -> None:
        self.speller = speller
        self.strings = strings
        self.numbering = Numbering()
        self.recent = numpy.zeros((2**16, 2), numpy.uint64)
        """For each value of a hash's last 16 bits, the last such hash and its number."""

    def __missing__(self, orth: int) -> int:
        number = self[orth] = self.numbering[self.speller(self.strings[orth])]
        return number

    def numbers(self, orths: NDArray[numpy.uint64]) -> NDArray[numpy.intp]:
        """Look up all of a report's tokens. NumPy finds those met lately, which leaves few for the dictionary."""
        slots = orths.astype(numpy.uint16)
        with NUMBERING:
            rows = self.recent.take(slots, axis=0)
            missed = (rows[:, 0] != orths).nonzero()[0]
            rows[missed, 0] = unmet = orths[missed]
            rows[missed, 1] = list(map(self.__getitem__, unmet.tolist()))
            self.recent[slots[missed]] = rows[missed]
        return rows[:, 1].astype(numpy.intp)


class Words(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.spellings = Spellings(lexicon.speller, self.nlp.vocab.strings)
        self.ignore = patterns_for("ignore", lexicon.rulebook)
        self.ticked = patterns_for("ticked", lexicon.rulebook)
        self.unticked = patterns_for("unticked", lexicon.rulebook)

    def read(self, doc: Doc, reading: Reading) -> None:
        if reading.words:
            reading = READINGS[doc] = Reading(reading.text)
        self.spellings.strings = doc.vocab.strings
        orths, offsets, lengths = doc.to_array([ORTH, IDX, LENGTH]).T
        numbers = self.spellings.numbers(orths)
        columns = numpy.array((numpy.arange(len(orths)), offsets, offsets + lengths), dtype=numpy.intc)
        reading.numbering = self.spellings.numbering
        keep(reading, numbers, columns, numbers != LAYOUT)
        reading.all_numbers = reading.numbers
        self.drop_ignored(reading)

    def drop_ignored(self, reading: Reading) -> None:
        # A blank is an option not chosen only on a form where another is ticked; elsewhere it hides a name.
        is_form = any(pattern.find(reading) for pattern in self.ticked)
        for pattern in self.ignore + self.unticked if is_form else self.ignore:
            reading.ignored += [
                Evidence(*match.span(), match[0], pattern.rule.reference) for match in pattern.find(reading)
            ]
        if reading.ignored:
            kept = numpy.ones(len(reading.words), dtype=bool)
            for stretch in reading.ignored:
                kept[slice(*reading.positions(stretch.start, stretch.end))] = False
            keep(reading, reading.numbers, numpy.array((reading.tokens, reading.starts, reading.ends)), kept)


def keep(
    reading: Reading, numbers: NDArray[numpy.intp], columns: NDArray[numpy.intc], kept: NDArray[numpy.bool_]
) -> None:
    """Make the report's words those that are kept. An `array` holds no objects to make, fetch, collect and free."""
    reading.numbers = numbers[kept]
    reading.words = reading.numbering.words.take(reading.numbers).tolist()
    reading.tokens, reading.starts, reading.ends = (array("i", row.tobytes()) for row in columns.compress(kept, 1))
