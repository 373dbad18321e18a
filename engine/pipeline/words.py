"""Tokens to words: one spelling each, without layout and without the stretches that the rules say to ignore."""

from itertools import compress

from spacy.attrs import IDX, LENGTH, ORTH
from spacy.strings import StringStore
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.patterns import patterns_for
from engine.pipeline.reading import READINGS, Reading
from engine.pipeline.spelling import Speller
from engine.record import Evidence


class Spellings(dict[int, str]):
    """Each token's word by its hash, so that a token is spelt only once."""

    def __init__(self, speller: Speller, strings: StringStore) -> None:
        self.speller = speller
        self.strings = strings

    def __missing__(self, orth: int) -> str:
        word = self[orth] = self.speller(self.strings[orth])
        return word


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
        spelt = list(map(self.spellings.__getitem__, orths.tolist()))
        reading.words = list(filter(None, spelt))
        reading.tokens = list(compress(range(len(spelt)), spelt))
        reading.starts = list(compress(offsets.tolist(), spelt))
        reading.ends = list(compress((offsets + lengths).tolist(), spelt))
        reading.vocabulary = frozenset(reading.words)
        self.drop_ignored(reading)

    def drop_ignored(self, reading: Reading) -> None:
        # A blank is an option not chosen only on a form where another is ticked; elsewhere it hides a name.
        is_form = any(pattern.find(reading) for pattern in self.ticked)
        for pattern in self.ignore + self.unticked if is_form else self.ignore:
            reading.ignored += [
                Evidence(*match.span(), match[0], pattern.rule.reference) for match in pattern.find(reading)
            ]
        if reading.ignored:
            kept = [True] * len(reading.words)
            for stretch in reading.ignored:
                start, end = reading.positions(stretch.start, stretch.end)
                kept[start:end] = [False] * (end - start)
            for name in ("words", "tokens", "starts", "ends"):
                setattr(reading, name, list(compress(getattr(reading, name), kept)))
