"""The lines that OCR finds on a page, and their places on it."""

import math
from dataclasses import dataclass
from statistics import median

import numpy

from engine.batch.documents.layout.pieces import Piece, Sheet
from engine.batch.documents.scans.ink import Grey
from engine.batch.documents.scans.models import Corners, Word

SCALE = 200 / 72
"""Pixels to the point at which pages are read."""
# In pixels. Print that touches the edge of a picture is found badly.
BORDER = 32


@dataclass
class Line:
    corners: Corners
    words: list[Word]

    @property
    def confidence(self) -> float:
        return sum(word.confidence for word in self.words) / max(len(self.words), 1)


def length(corners: Corners) -> float:
    return math.dist(corners[0], corners[1])


def thickness(corners: Corners) -> float:
    return math.dist(corners[0], corners[3])


def turned(grey: Grey, found: list[Corners]) -> tuple[Grey, list[Corners]]:
    """A quarter turn anticlockwise."""
    moved = [numpy.column_stack((corners[:, 1], grey.shape[1] - corners[:, 0])) for corners in found]
    return numpy.ascontiguousarray(numpy.rot90(grey)), [numpy.roll(corners, -1, axis=0) for corners in moved]


def sheet_of(lines: list[Line], grey: Grey) -> Sheet:
    """The lines in points, as they would lie had the page been fed in straight."""
    height = (grey.shape[0] - 2 * BORDER) / SCALE
    level = [line for line in lines if length(line.corners) > 0.7 * thickness(line.corners)]
    asides = [" ".join(word.text for word in line.words) for line in lines if not any(line is other for other in level)]
    if not level:
        return Sheet([], height, asides)
    longest = sorted(level, key=lambda line: length(line.corners))[len(level) // 2 :]
    skew = median(math.atan2(*(line.corners[1] - line.corners[0])[::-1]) for line in longest)
    rotation = numpy.array([[math.cos(skew), -math.sin(skew)], [math.sin(skew), math.cos(skew)]])
    centre = numpy.concatenate([line.corners for line in level]).mean(axis=0)
    # A line's box is as thick as its letters happen to be tall, so all lines get the page's usual height of type.
    em = 0.7 * median(thickness(line.corners) for line in level) / SCALE
    pieces = []
    for line in level:
        corners = ((line.corners - centre) @ rotation + centre - BORDER) / SCALE
        pieces += pieces_of(line.words, corners[:, 0].min(), corners[:, 0].max(), corners[:, 1].mean(), em)
    return Sheet(pieces, height, asides)


def pieces_of(words: list[Word], left: float, right: float, middle: float, em: float) -> list[Piece]:
    """A line may have been found across a gutter, so it is cut at any gap wider than two spaces."""
    runs: list[list[Piece]] = []
    for word in words:
        start, end = (left + share * (right - left) for share in (word.start, word.end))
        piece = Piece(start, middle - em / 2, end, middle + em / 2, word.text)
        if runs and piece.left - runs[-1][-1].right < 1.8 * em:
            runs[-1].append(piece)
        else:
            runs.append([piece])
    return [
        Piece(run[0].left - em / 4, run[0].top, run[-1].right + em / 4, run[0].bottom, " ".join(p.text for p in run))
        for run in runs
    ]
