"""The second reader's other model: convolutions over hashed words, pooled by several heads of attention."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

import numpy
from pydantic import model_validator

from engine.storage.arrays import HalfArray, Indexes, Matrix, check_shape
from engine.storage.models import Stored

ROWS = 2**14
"""How many vectors the hashed words share."""
DILATIONS = (1, 2, 4)
"""How far each convolution looks to either side. Together they see seven words each way."""
ANSWER_COLUMNS, TASK_COLUMNS, TAG_COLUMNS = 96, 5, 4


class Batch(NamedTuple):
    """The passages of one or more reports, end to end, and the options that are to be scored."""

    rows: Indexes
    """For each part of a word's description, and each word, a row of `Network.words`."""
    bounds: list[int]
    """Where each passage starts, and where the last one ends."""
    options: Indexes
    """Four rows, with a column an option: its passage, the word that it points at, its task and its answer."""


class Reading(NamedTuple):
    """What either model makes of one passage."""

    scores: Matrix
    attention: Matrix
    """For each head, its weight on each word."""
    tags: Matrix | None
    """Each word's score for each tag. Only the network has them."""


@dataclass(slots=True)
class Trace:
    """The scores, and each step on the way to them, which training follows back."""

    layers: list[Matrix]
    attention: Matrix
    pooled: Matrix
    gist: Matrix
    pointed: Matrix
    scores: Matrix
    tags: Matrix


class Network(Stored):
    words: HalfArray
    filters: HalfArray
    filter_bias: HalfArray
    queries: HalfArray
    tags: HalfArray
    gist: HalfArray
    """From the heads' pooled vectors to one for the whole passage."""
    gist_bias: HalfArray
    answers: HalfArray
    """Scores an answer, such as an organ, from the whole passage."""
    pointer: HalfArray
    pointer_gist: HalfArray
    pointer_bias: HalfArray
    tasks: HalfArray
    """Scores the word that an option points at, such as a size."""

    @staticmethod
    def shapes(width: int, heads: int, gist: int) -> dict[str, tuple[int, ...]]:
        return {
            "words": (ROWS, width),
            "filters": (len(DILATIONS), 3, width, width),
            "filter_bias": (len(DILATIONS), width),
            "queries": (width, heads),
            "tags": (width, TAG_COLUMNS),
            "gist": (heads * width, gist),
            "gist_bias": (gist,),
            "answers": (ANSWER_COLUMNS, gist),
            "pointer": (width, width),
            "pointer_gist": (gist, width),
            "pointer_bias": (width,),
            "tasks": (TASK_COLUMNS, width),
        }

    @model_validator(mode="after")
    def check_shapes(self) -> Self:
        width, heads = self.queries.shape
        for name, shape in self.shapes(width, heads, self.gist_bias.size).items():
            check_shape(getattr(self, name), *shape)
        return self

    def read(self, rows: Indexes, options: Indexes) -> Reading:
        trace = self(Batch(rows, [0, rows.shape[1]], options))
        return Reading(trace.scores, trace.attention, trace.tags)

    def __call__(self, batch: Batch, keep_words: Matrix | None = None, keep_gist: Matrix | None = None) -> Trace:
        """The two masks are training's dropout."""
        layer = self.words.take(batch.rows, axis=0).sum(axis=0)
        layers = [layer if keep_words is None else layer * keep_words]
        for (before, own, after), bias, step in zip(self.filters, self.filter_bias, DILATIONS, strict=True):
            layer = layers[-1]
            added = layer @ own + bias
            added[step:] += layer[:-step] @ before
            added[:-step] += layer[step:] @ after
            numpy.maximum(added, 0, out=added)
            added += layer
            layers.append(added)
        layer = layers[-1]
        attention = self.queries.T @ layer.T
        pooled = numpy.empty((len(batch.bounds) - 1, len(self.gist)), layer.dtype)
        for passage, (start, end) in enumerate(pairwise(batch.bounds)):
            odds = numpy.exp(attention[:, start:end] - attention[:, start:end].max(axis=1, keepdims=True))
            attention[:, start:end] = shares = odds / odds.sum(axis=1, keepdims=True)
            pooled[passage] = (shares @ layer[start:end]).ravel()
        gist = numpy.maximum(pooled @ self.gist + self.gist_bias, 0)
        gist = gist if keep_gist is None else gist * keep_gist
        passages, words, tasks, answers = batch.options
        pointed = layer[words] @ self.pointer + (gist @ self.pointer_gist + self.pointer_bias)[passages]
        numpy.maximum(pointed, 0, out=pointed)
        scores = (pointed @ self.tasks.T)[numpy.arange(len(tasks)), tasks] + (gist @ self.answers.T)[passages, answers]
        return Trace(layers, attention, pooled, gist, pointed, scores, layer @ self.tags)
