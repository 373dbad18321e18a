"""Give each sentence its zone, by a linear model of its words, its shape and its neighbours' words.

NumPy scores a whole report at once. `features` spells the same sums out by name, for training.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import filterfalse, pairwise
from typing import get_args

import numpy
from numpy.typing import NDArray
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.labels import IMPERSONAL, Zone
from engine.pipeline.document.prediction import WORD
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.model import Model
from engine.pipeline.preprocess.teaching_points import teaching_point

TASK = "zone"
ZONES: tuple[Zone, ...] = get_args(Zone)
FINDING, LETTERHEAD = ZONES.index("finding"), ZONES.index("letterhead")
OWN_WORDS = 0.5
"""No sentence is a letterhead's if its own words favour a finding by this much."""
SLOTS = ("in", "first", "above", "below", "block")
"""Where a word stands: in the sentence, first in it, in the one above or below, or anywhere in its paragraph."""
LONGEST_BLOCK = 25
SURE = 0.8
"""A sentence that is this likely to be impersonal is not read. A finding that is lost costs more than a false one."""
Floats = NDArray[numpy.float32]
Shape = tuple[str | int, ...]


def shapes(state: DocState, request_headings: frozenset[str]) -> list[Shape]:
    """For each sentence, what is weighed beside its words. `names` says what each part is."""
    concludes, last = state.has_conclusion, len(state.sentences) - 1
    first_heading = state.headings[0].start if state.headings else 0
    opened, section, asks, is_request = 0, "", False, False
    found: list[Shape] = []
    for index, sentence in enumerate(state.sentences):
        start, length = sentence.start, (sentence.end - sentence.start) // 4
        if sentence.section != section:
            opened, section, asks = index, sentence.section, state.words[start] in request_headings
            is_request = sentence.role.is_request
        found.append((
            section if start >= first_heading else "", asks,
            is_request, 3 if index > opened + 3 else index - opened, concludes,
            sentence.opening, 4 if length > 4 else length, sentence.colon is not None,
            3 if index > 3 else index, 3 if last > index + 3 else last - index,
        ))  # fmt: skip
    return found


def names(shape: Shape) -> list[str]:
    section, asks, is_request, depth, concludes, opening, length, is_labelled, from_first, from_last = shape
    return [
        f"{section} {asks}" if section else "preamble",
        f"{'request' if is_request else 'own'} {depth} {concludes}",
        f"{opening} {length} {is_labelled}",
        f"at {from_first} {from_last}",
    ]


def blocks(state: DocState) -> list[int]:
    """Each paragraph's or section's first sentence. A long one is cut, or its words would outweigh all."""
    headings, firsts = {heading.start for heading in state.headings}, [0]
    for each in state.sentences[1:]:
        if each.opening == "paragraph" or each.start in headings or each.index - firsts[-1] >= LONGEST_BLOCK:
            firsts.append(each.index)
    return firsts


def features(state: DocState, lexicon: Lexicon) -> Iterator[dict[str, float]]:
    """A sentence's words count for less the more there are. A word with a digit is only a figure."""
    words = ["0" if word[0].isdigit() else word for word in state.words]

    def bag(slot: str, start: int, end: int) -> dict[str, float]:
        return {f"{WORD}{slot}: {word}": n / (end - start) ** 0.5 for word, n in Counter(words[start:end]).items()}

    sentences, firsts = state.sentences, blocks(state)
    bounds = [*(sentences[first].start for first in firsts), len(words)]
    paragraphs = [bag("block", start, end) for start, end in pairwise(bounds)]
    for index, (sentence, shape) in enumerate(
        zip(sentences, shapes(state, lexicon.words_for("request_heading")), strict=True)
    ):
        found = dict.fromkeys([*names(shape), f"{WORD}first: {words[sentence.start]}"], 1.0)
        found |= bag("in", sentence.start, sentence.end) | paragraphs[bisect_right(firsts, index) - 1]
        for slot, other in (("above", index - 1), ("below", index + 1)):
            if 0 <= other < len(sentences):
                found |= bag(slot, sentences[other].start, sentences[other].end)
        yield found


def runs(starts: list[int], end: int) -> tuple[NDArray[numpy.intp], NDArray[numpy.intp]]:
    """The starts and the lengths of runs that follow each other."""
    bounds = numpy.array([*starts, end])
    return bounds[:-1], bounds[1:] - bounds[:-1]


class ZoneWeights:
    """A model's weights as tables. A weight's name is the feature's, then " > " and the zone."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.rows: dict[str, int] = {}
        """Each word's row of the table. Row 0 is for the words that the model does not know."""
        self.shapes: defaultdict[str, Floats] = defaultdict(lambda: numpy.zeros(len(ZONES), numpy.float32))
        self.by_shape: dict[Shape, bytes] = {}
        weights: dict[tuple[int, int, int], float] = {}
        for name, weight in model.of(TASK).items():
            feature, _, zone = name.rpartition(" > ")
            if feature.startswith(WORD):
                slot, _, word = feature.removeprefix(WORD).partition(": ")
                weights[self.rows.setdefault(word, len(self.rows) + 1), SLOTS.index(slot), ZONES.index(zone)] = weight
            else:
                self.shapes[feature][ZONES.index(zone)] = weight
        self.table = numpy.zeros((len(self.rows) + 1, len(SLOTS), len(ZONES)), numpy.float32)
        for place, weight in weights.items():
            self.table[place] = weight

    def row_of(self, word: str) -> int:
        return self.rows.get("0" if word[:1].isdigit() else word, 0)

    def of_shapes(self, shapes: list[Shape]) -> Floats:
        """Rows are kept as bytes, which are quicker to join than arrays."""
        for shape in filterfalse(self.by_shape.__contains__, shapes):
            self.by_shape[shape] = numpy.sum([self.shapes[feature] for feature in names(shape)], axis=0).tobytes()
        return numpy.frombuffer(b"".join(map(self.by_shape.__getitem__, shapes)), numpy.float32).reshape(-1, len(ZONES))

    def scores(self, state: DocState, lexicon: Lexicon) -> tuple[Floats, Floats]:
        """Each sentence's score for each zone, and the part of it that its own words give."""
        weights = self.table.take(state.word_index.mapped(self.row_of, state.numbers), axis=0)
        starts, lengths = runs(state.sentence_starts, len(weights))
        firsts, counts = runs(blocks(state), len(starts))
        sums = numpy.add.reduceat(weights, starts)
        bags = sums / numpy.sqrt(lengths, dtype=numpy.float32)[:, None, None]
        scores: Floats = self.of_shapes(shapes(state, lexicon.words_for("request_heading"))) + bags[:, 0]
        scores += weights[starts, 1]
        scores[1:] += bags[:-1, 2]
        scores[:-1] += bags[1:, 3]
        paragraphs = numpy.add.reduceat(sums[:, 4], firsts) / numpy.sqrt(numpy.add.reduceat(lengths, firsts))[:, None]
        scores += paragraphs.repeat(counts, axis=0)
        return scores, bags[:, 0]


class Zones(Component):
    factory = "tumour_zones"
    assigns = "zones"
    requires = frozenset({"sentences"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.weights = ZoneWeights(self.resources.model)
        self.impersonal = numpy.array([zone in IMPERSONAL for zone in ZONES], numpy.float32)

    def read(self, doc: Doc, state: DocState) -> None:
        if not state.sentences:
            return
        if self.weights.model is not self.resources.model:
            self.weights = ZoneWeights(self.resources.model)
        scores, own = self.weights.scores(state, self.lexicon)
        # A short diagnosis right under a patient's details has only a letterhead's neighbours.
        scores[own[:, FINDING] - own[:, LETTERHEAD] > OWN_WORDS, LETTERHEAD] = -numpy.inf
        odds = numpy.exp(scores - scores.max(axis=1, keepdims=True))
        chances = odds @ self.impersonal / odds.sum(axis=1)
        for sentence, best, chance in zip(
            state.sentences, scores.argmax(axis=1).tolist(), chances.tolist(), strict=True
        ):
            sentence.zone, sentence.impersonal, sentence.is_read = ZONES[best], chance, chance < SURE
        for sentence in teaching_point(state, self.lexicon):
            sentence.zone, sentence.impersonal, sentence.is_read = "boilerplate", 1.0, False
