"""The network's loss on a batch, and its gradient by back-propagation."""

from itertools import pairwise
from typing import NamedTuple

import numpy
from scipy.sparse import csc_array
from scipy.special import softmax

from engine.learning.estimator import ranking_loss
from engine.pipeline.network import DILATIONS, Batch, Network, Trace
from engine.storage.arrays import Indexes, Matrix


class Targets(NamedTuple):
    right: Matrix
    """1 for each option that is right."""
    sizes: Indexes
    weights: Matrix
    """How many options each question has, and how much it counts."""
    tags: Indexes
    tag_weights: Matrix
    """Each word's tag, and how much it counts."""


def scattered(values: Matrix, indexes: Indexes, length: int) -> Matrix:
    """The sums of the rows of `values` by their indexes, of which each may have several: the reverse of a look-up."""
    indexes = numpy.atleast_2d(indexes)
    columns = numpy.arange(0, indexes.size + 1, len(indexes))
    ones = numpy.ones(indexes.size, values.dtype)
    sums: Matrix = csc_array((ones, indexes.T.ravel(), columns), shape=(length, len(values))) @ values
    return sums


def loss_and_gradients(
    network: Network, batch: Batch, targets: Targets, keep_words: Matrix, keep_gist: Matrix
) -> tuple[float, dict[str, Matrix]]:
    trace = network(batch, keep_words, keep_gist)
    loss, d_scores = ranking_loss(trace.scores.astype(float), targets.right, targets.sizes, targets.weights)
    top, words = trace.layers[-1], numpy.arange(len(targets.tags))
    d_tags = softmax(trace.tags, axis=1)
    loss -= float(targets.tag_weights @ numpy.log(d_tags[words, targets.tags] + 1e-30))
    d_tags[words, targets.tags] -= 1
    d_tags *= targets.tag_weights[:, None]
    found = {"tags": top.T @ d_tags}
    d_top, d_gist = back_through_options(network, batch, trace, d_scores.astype(top.dtype)[:, None], found)
    d_top += d_tags @ network.tags.T
    d_top += back_through_attention(network, batch, trace, d_gist * keep_gist, found)
    d_words = back_through_convolutions(network, trace, d_top, found)
    found["words"] = scattered(d_words * keep_words, batch.rows, len(network.words))
    return loss, found


def back_through_options(
    network: Network, batch: Batch, trace: Trace, d_scores: Matrix, found: dict[str, Matrix]
) -> tuple[Matrix, Matrix]:
    passages, words, tasks, answers = batch.options
    top, gist = trace.layers[-1], trace.gist
    d_pointed = d_scores * network.tasks[tasks] * (trace.pointed > 0)
    by_passage = scattered(d_pointed, passages, len(gist))
    found["tasks"] = scattered(d_scores * trace.pointed, tasks, len(network.tasks))
    found["answers"] = scattered(d_scores * gist[passages], answers, len(network.answers))
    found["pointer"], found["pointer_gist"] = top[words].T @ d_pointed, gist.T @ by_passage
    found["pointer_bias"] = by_passage.sum(axis=0)
    d_gist = scattered(d_scores * network.answers[answers], passages, len(gist)) + by_passage @ network.pointer_gist.T
    return scattered(d_pointed @ network.pointer.T, words, len(top)), d_gist


def back_through_attention(
    network: Network, batch: Batch, trace: Trace, d_gist: Matrix, found: dict[str, Matrix]
) -> Matrix:
    top, d_gist = trace.layers[-1], d_gist * (trace.gist > 0)
    found["gist"], found["gist_bias"] = trace.pooled.T @ d_gist, d_gist.sum(axis=0)
    d_pooled = (d_gist @ network.gist.T).reshape(len(d_gist), len(trace.attention), -1)
    d_top, d_attention = numpy.empty_like(top), numpy.empty_like(trace.attention)
    for d_heads, (start, end) in zip(d_pooled, pairwise(batch.bounds), strict=True):
        shares, d_shares = trace.attention[:, start:end], d_heads @ top[start:end].T
        d_attention[:, start:end] = shares * (d_shares - (shares * d_shares).sum(axis=1, keepdims=True))
        d_top[start:end] = shares.T @ d_heads
    found["queries"] = (d_attention @ top).T
    d_top += d_attention.T @ network.queries.T
    return d_top


def back_through_convolutions(network: Network, trace: Trace, d_layer: Matrix, found: dict[str, Matrix]) -> Matrix:
    found["filters"], found["filter_bias"] = numpy.empty_like(network.filters), numpy.empty_like(network.filter_bias)
    for depth, step in reversed(list(enumerate(DILATIONS))):
        below, (before, own, after) = trace.layers[depth], network.filters[depth]
        d_added = d_layer * (trace.layers[depth + 1] > below)
        found["filters"][depth] = below[:-step].T @ d_added[step:], below.T @ d_added, below[step:].T @ d_added[:-step]
        found["filter_bias"][depth] = d_added.sum(axis=0)
        d_layer += d_added @ own.T
        d_layer[:-step] += d_added[step:] @ before.T
        d_layer[step:] += d_added[:-step] @ after.T
    return d_layer
