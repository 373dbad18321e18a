"""Fit the network by stochastic gradient descent."""

from collections.abc import Sequence
from math import ceil

import numpy
from numpy.random import Generator
from thinc.optimizers import Adam

from engine.learning.second_reader.exercises import Exercise, batch_of
from engine.learning.second_reader.gradients import loss_and_gradients
from engine.pipeline.network import Network
from engine.pipeline.ranking.second_reader.passage import BLANK, UNLISTED
from engine.storage.arrays import Indexes, Matrix

WIDTH, HEADS, GIST = 48, 8, 96
BATCH = 24
EPOCHS = 14
RATE, ADAPTING_RATE = 0.008, 0.001
DECAY = 0.15
WORD_DROPOUT, DROPOUT, GIST_DROPOUT = 0.2, 0.3, 0.3


def new_network(random: Generator) -> Network:
    def drawn(name: str, shape: tuple[int, ...]) -> Matrix:
        spread = 0 if name.endswith("bias") else 0.02 if name == "words" else 0.5 / shape[-2] ** 0.5
        return random.normal(0, spread, shape).astype(numpy.float32)

    return Network(**{name: drawn(name, shape) for name, shape in Network.shapes(WIDTH, HEADS, GIST).items()})


def fit_network(exercises: Sequence[Exercise], start: Network | None, seed: int) -> Network:
    """A new network, or `start` moved a little."""
    random = numpy.random.default_rng(seed)
    network = start.model_copy(deep=True) if start else new_network(random)
    optimiser = Adam(ADAPTING_RATE if start else RATE, L2=DECAY, grad_clip=0, use_averages=False)
    batches = ceil(len(exercises) / BATCH)
    order = (part for _ in range(EPOCHS) for part in numpy.array_split(random.permutation(len(exercises)), batches))
    for step, indexes in enumerate(order):
        batch, targets = batch_of([exercises[index] for index in indexes])
        hide_words(batch.rows, random)
        keep_words = dropout((batch.rows.shape[1], network.words.shape[1]), DROPOUT, random)
        keep_gist = dropout((len(indexes), network.gist_bias.size), GIST_DROPOUT, random)
        _, gradients = loss_and_gradients(network, batch, targets, keep_words, keep_gist)
        done = (step + 1) / (EPOCHS * batches)
        for name, gradient in gradients.items():
            weights = getattr(network, name).reshape(-1)
            weights[:], _ = optimiser((0, name), weights, gradient.ravel(), lr_scale=min(20 * done, 1.02 - done))
    return Network.model_validate(network.model_dump())  # Rounded as it will be stored.


def hide_words(rows: Indexes, random: Generator) -> None:
    """Make some words unlisted ones, so that the network learns to tell a word by its parts and its neighbours."""
    draws = random.random(rows.shape[1])
    rows[0, (draws < WORD_DROPOUT) & (rows[0] != BLANK)] = UNLISTED
    rows[1:3, draws < WORD_DROPOUT / 2] = BLANK


def dropout(shape: tuple[int, int], rate: float, random: Generator) -> Matrix:
    is_kept = numpy.frombuffer(random.bytes(shape[0] * shape[1]), numpy.uint8).reshape(shape) >= round(256 * rate)
    return is_kept * numpy.float32(1 / (1 - rate))
