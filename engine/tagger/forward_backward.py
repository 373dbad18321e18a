"""Inference in a linear chain. CRFsuite only fits the weights, so no C code ever parses a stored model."""

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]


def marginals(scores: Matrix, transitions: Matrix) -> Matrix:
    """Each token's probability of each tag, by the forward-backward algorithm."""
    evidence = np.exp(scores - scores.max(axis=1, keepdims=True))
    moves = np.exp(transitions - transitions.max())
    joint: Matrix = messages(evidence, moves) * evidence * messages(evidence[::-1], moves.T)[::-1]
    joint /= joint.sum(axis=1, keepdims=True)
    return joint


def messages(evidence: Matrix, moves: Matrix) -> Matrix:
    """What the tokens before each token say of its tag, scaled so that a long text cannot underflow."""
    passed = np.empty_like(evidence)
    message = np.ones(len(moves))
    for index, row in enumerate(evidence):
        passed[index] = message
        message = (message * row).dot(moves)
        message /= message[0]
    return passed
