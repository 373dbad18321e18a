"""Finds the gutters of a page: the blank strips that run down between two blocks of text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from engine.batch.documents.layout.pieces import WIDE_GAP, Row, is_set_off, row_of

MOST_GUTTERS = 10
# Spaces line up by chance over a few rows of typewriter or justified text, so a narrow gutter must be a long one.
ROWS_OF_NARROW_GUTTER = 5


@dataclass
class Split:
    """The rows from `start` to `end`, with a gutter that ends at `x`. `pairs` are the lines that face each other."""

    start: int
    end: int
    x: float
    left: list[Row]
    right: list[Row]
    pairs: list[tuple[int, int]]


def splits_of(rows: list[Row]) -> list[Split]:
    """The longest first."""
    starts = [piece for row in rows for piece in row.pieces[1:]]
    starts += [b for a, b in pairwise(rows) if a.is_beside(b) and b.left > a.right]
    if len(starts) < 2:
        return []
    em = median(piece.height for piece in starts)
    walls = Counter(b.wall for row in rows for a, b in pairwise(row.pieces) if b.wall > a.wall)
    counts = Counter((round(piece.left / em * 2) - 1.2) * em / 2 for piece in starts)
    found = []
    for x, _ in walls.most_common(MOST_GUTTERS) + counts.most_common(MOST_GUTTERS):
        is_clear = [not any(piece.left < x < piece.right - em / 8 for piece in row.pieces) for row in rows]
        for clear, run in groupby(range(len(rows)), is_clear.__getitem__):
            if clear and len(places := list(run)) > 1:
                split = split_at(rows, places[0], places[-1] + 1, x)
                if is_gutter(split, rows, em):
                    found.append(split)
    return sorted(found, key=lambda split: (-len(split.pairs), split.x))


def split_at(rows: list[Row], start: int, end: int, x: float) -> Split:
    left, right = [
        [row_of(side) for row in rows[start:end] if (side := [p for p in row.pieces if (p.left < x) == is_left])]
        for is_left in (True, False)
    ]
    return Split(start, end, x, left, right, list(facing(left, right)))


def facing(left: list[Row], right: list[Row]) -> Iterator[tuple[int, int]]:
    other = 0
    for place, line in enumerate(left):
        while other < len(right) and right[other].middle < line.middle and not right[other].is_beside(line):
            other += 1
        if other < len(right) and right[other].is_beside(line):
            yield place, other


def is_gutter(split: Split, rows: list[Row], em: float) -> bool:
    pairs = [(split.left[place], split.right[other]) for place, other in split.pairs]
    if len(pairs) < 2:
        return False
    if median(right.left - left.right for left, right in pairs) >= WIDE_GAP * em:
        return True
    if all(right.wall > left.pieces[-1].wall for left, right in pairs):
        return True
    if sum(right.left - split.x < em for _, right in pairs) >= ROWS_OF_NARROW_GUTTER:
        return True
    # The few lines of two columns that spill onto a last page.
    bounds = (place in (0, len(rows)) or is_set_off(rows[place - 1], rows[place]) for place in (split.start, split.end))
    starts = [right.left for _, right in pairs]
    is_exact = max(starts) - min(starts) < em / 20 and not all(left.text.endswith((".", ":")) for left, _ in pairs)
    return is_exact and (all(bounds) or (split.start == 0 and len(pairs) == len(split.right)))
