"""The second reader's usual model: a weight for each hashed word and pair of words near a candidate."""

from functools import cached_property
from typing import Self

import numpy
from pydantic import model_validator

from engine.pipeline.network import ANSWER_COLUMNS, ROWS, TASK_COLUMNS, Reading
from engine.storage.arrays import Array, HalfArray, Indexes, Matrix, check_shape
from engine.storage.models import Stored

FEATURES = 2**22 - 3
"""How many weights the hashed n-grams share. It is a prime."""
OFFSETS = numpy.arange(-7, 8)
SLOTS = numpy.concatenate([OFFSETS.clip(-3, 3) + 3, numpy.sign(OFFSETS) + 8, 10 + (OFFSETS[:-1] >= 0), range(12, 17)])
"""A word is known by its place if it is among the two nearest, and by its side; a pair by its side."""
FINDING = 0
"""The one task whose answers have weights of their own. An organ is told by the same words whichever it is."""


def near_features(rows: Indexes, options: Indexes) -> Indexes:
    """For each option that points at a word: the words and pairs around it, its parts, its heading and its answer."""
    _, places, tasks, answers = options
    around = rows[0].take(places[:, None] + OFFSETS, mode="clip")
    pairs = around[:, :-1] * ROWS + around[:, 1:]
    keys = numpy.column_stack([around, around, pairs, rows[1:, places].T, answers])
    asked = numpy.where(tasks == FINDING, TASK_COLUMNS + answers, tasks)
    hashed: Indexes = ((keys * (SLOTS[-1] + 1) + SLOTS) * (TASK_COLUMNS + ANSWER_COLUMNS) + asked[:, None]) % FEATURES
    return hashed


class Ngrams(Stored):
    """Only the weights that are not zero are stored, each with its index."""

    features: Array
    near: HalfArray
    words: Array
    anywhere: HalfArray
    """What a word anywhere in the passage says for each answer. The blank at the passage's edge serves as a bias."""

    @model_validator(mode="after")
    def check_shapes(self) -> Self:
        for indexes, length in ((self.features, FEATURES), (self.words, ROWS)):
            if indexes.ndim != 1 or ((indexes < 0) | (indexes >= length)).any():
                raise ValueError("an index is out of range")
        check_shape(self.near, len(self.features))
        check_shape(self.anywhere, len(self.words), ANSWER_COLUMNS)
        return self

    @cached_property
    def tables(self) -> tuple[Matrix, Matrix]:
        near, anywhere = numpy.zeros(FEATURES, numpy.float16), numpy.zeros((ROWS, ANSWER_COLUMNS), numpy.float32)
        near[self.features.astype(int)], anywhere[self.words.astype(int)] = self.near, self.anywhere
        return near, anywhere

    @cached_property
    def salience(self) -> Matrix:
        """How strongly each word speaks for any answer."""
        strongest: Matrix = self.tables[1].max(axis=1)
        return strongest

    def read(self, rows: Indexes, options: Indexes) -> Reading:
        (near, anywhere), is_pointing = self.tables, options[1] > 0
        scores = anywhere[numpy.unique(rows[0])].sum(axis=0, dtype=float)[options[3]]
        scores[is_pointing] += near[near_features(rows, options[:, is_pointing])].sum(axis=1, dtype=float)
        return Reading(scores, self.salience[rows[:1]], None)
