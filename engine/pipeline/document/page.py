"""A report's text as the engine reads it, and the way back to the text that it was given.

The layout component rewrites the text into one plain form: a line to a statement, and a colon between a label and its
value. Every later component reads that, and only evidence and spans go back to the source.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

Origins = NDArray[numpy.intc]
"""Three rows with a column for each character: where it starts and ends in the source, and whether it is repeated."""


class Piece(NamedTuple):
    """A stretch of a text, or the new text that takes its place."""

    start: int
    end: int
    new: str | None = None
    is_repeated: bool = False
    """Whether it is a column's heading, which every row repeats."""


@dataclass(frozen=True, slots=True)
class Cell:
    """A table's cell. `start` and `end` are offsets in the rewritten text."""

    start: int
    end: int
    row_heading: str
    column_heading: str
    age: int = 0
    """In a table whose headings give times, how many times are later than this one's."""


@dataclass(frozen=True, slots=True)
class Page:
    text: str
    origins: Origins | None = None
    """`None` while the text is the source."""

    def rebuilt(self, pieces: Iterable[Piece]) -> "Page":
        """A page made of pieces of this one."""
        origins = self.origins
        if origins is None:
            offsets = numpy.arange(len(self.text), dtype=numpy.intc)
            origins = numpy.array((offsets, offsets + 1, numpy.zeros_like(offsets)))
        pieces = [piece for piece in pieces if piece.new or (piece.new is None and piece.start < piece.end)]
        texts = [self.text[start:end] if new is None else new for start, end, new, _ in pieces]
        lengths = numpy.array(list(map(len, texts)), dtype=numpy.intc)
        table = numpy.array([(s, e, new is None, is_repeated) for s, e, new, is_repeated in pieces], numpy.intc)
        starts, ends, is_kept, is_repeated = table.reshape(-1, 4).repeat(lengths, axis=0).T
        steps = numpy.arange(len(starts)) - (lengths.cumsum() - lengths).repeat(lengths)
        firsts = starts + steps * is_kept
        # New text stands for all that it replaced or, if it replaced nothing, for the character before it.
        lasts = numpy.where(is_kept, firsts, numpy.maximum(ends - 1, 0))
        firsts = numpy.minimum(firsts, lasts)
        return Page(
            "".join(texts), numpy.array((origins[0, firsts], origins[1, lasts], origins[2, firsts] | is_repeated))
        )

    def edited(self, edits: Iterable[Piece]) -> "Page":
        """This page with some stretches replaced. They must be in order."""
        pieces: list[Piece] = []
        done = 0
        for edit in edits:
            pieces += (Piece(done, edit.start), edit)
            done = edit.end
        return self.rebuilt([*pieces, Piece(done, len(self.text))]) if pieces else self

    def substituted(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Page":
        found = ((match, new if isinstance(new, str) else new(match)) for match in pattern.finditer(self.text))
        return self.edited(Piece(*match.span(), text) for match, text in found if text != match[0])

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch stands in the source. Of a heading and its cell, only the cell is there."""
        if self.origins is None or start == end:
            return start, end
        lows, highs, repeated = self.origins[:, start:end].tolist()
        if any(repeated) and not all(repeated):
            is_own = [not each for each in repeated]
            lows, highs = compress(lows, is_own), compress(highs, is_own)
        return min(lows), max(highs)
