"""Finds the gutters of a page, and tells columns, which are read downwards, from a table, which is read across."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from engine.batch.documents.layout.pieces import (
    FULL_STOP,
    IDENTIFIER,
    MARKER,
    WIDE_GAP,
    Row,
    is_set_off,
    row_of,
)

MOST_GUTTERS = 10
# Spaces line up by chance over a few rows of typewriter or justified text, so a narrow gutter must be a long one.
ROWS_OF_NARROW_GUTTER = 5
PROSE_WORDS, LONGEST_LABEL_WORDS = 4, 12
FULL_LINE = 0.75
LABELLED = re.compile(r"[A-Z][^:.]{1,45}:(?!\d)")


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
    counts = Counter(round(piece.left / em * 2) for piece in starts)
    found = []
    for place, _ in counts.most_common(MOST_GUTTERS):
        x = (place - 1.2) * em / 2
        is_clear = [not any(piece.left < x < piece.right + em / 8 for piece in row.pieces) for row in rows]
        for clear, run in groupby(range(len(rows)), is_clear.__getitem__):
            if clear and len(places := list(run)) > 1:
                split = split_at(rows, places[0], places[-1] + 1, x)
                if is_gutter(split, em):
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


def is_gutter(split: Split, em: float) -> bool:
    if len(split.pairs) < 2:
        return False
    gaps = [split.right[other].left - split.left[place].right for place, other in split.pairs]
    aligned = sum(split.right[other].left - split.x < em for _, other in split.pairs)
    return median(gaps) >= WIDE_GAP * em or aligned >= ROWS_OF_NARROW_GUTTER


def paragraphs(lines: list[Row]) -> list[range]:
    """A line belongs with the one above if that is full and unfinished."""
    start, end = min(line.left for line in lines), max(line.right for line in lines)
    firsts = [0]
    for place, (above, line) in enumerate(pairwise(lines), 1):
        next_word = line.width * (len(line.text.split()[0]) + 1) / len(line.text)
        is_full = above.right + next_word - start > FULL_LINE * (end - start)
        is_prose = len(above.text.split()) >= PROSE_WORDS and len(above.pieces) == 1
        is_open = not FULL_STOP.search(above.text) and not LABELLED.match(line.text) and not is_item(line)
        runs_on = line.text[0].islower() or (is_prose and is_open and (above.text.isupper() or line.text[0].isdigit()))
        if not (is_full and runs_on) or is_set_off(above, line, 1.5):
            firsts.append(place)
    return [range(*bounds) for bounds in pairwise([*firsts, len(lines)])]


def is_item(line: Row) -> bool:
    return MARKER.fullmatch(line.text.split()[0]) is not None


def is_columns(split: Split) -> bool:
    """In a table the left side names what the right side gives. In columns each side says something by itself."""
    left, right, faces = split.left, split.right, dict(split.pairs)
    right_starts = {paragraph[0] for paragraph in paragraphs(right)}
    faced = [right[other].text for other in faces.values()]
    right_has_labels = 3 * sum(bool(LABELLED.match(text)) for text in faced) >= len(faced)
    right_is_prose = median(len(text.split()) for text in faced) >= PROSE_WORDS - 1
    if not (right_has_labels or right_is_prose):
        return False
    votes = 0
    for paragraph in paragraphs(left):
        if not (others := [faces[place] for place in paragraph if place in faces]):
            continue
        first, last, opposite = left[paragraph[0]], left[paragraph[-1]], right[others[0]]
        text = " ".join(left[place].text for place in paragraph)
        if text.endswith(":") and len(text.split()) <= LONGEST_LABEL_WORDS:
            stands_alone = opposite.text.endswith(":") or ("\t" in text and right_has_labels)
        elif others[0] not in right_starts and opposite.text[0].islower() and len(left) > 0.4 * len(right):
            stands_alone = True
        elif ": " in text or "\t" in text:
            stands_alone = right_has_labels or len(paragraph) > 1 or bool(FULL_STOP.search(text))
        else:
            is_sentence = FULL_STOP.search(last.text) and not is_item(first) and len(text.split()) >= PROSE_WORDS - 1
            stands_alone = bool(is_sentence) or len(text.split()) > LONGEST_LABEL_WORDS
        votes += len(others) if stands_alone else -len(others)
    return votes > 0


def columns_alone(rows: list[Row], split: Split) -> Split:
    """Without a title block above, or the heading of what follows below, that happens to leave the gutter clear."""
    start, end = split.start, split.end
    gaps = [place for place in range(start + 1, end) if is_set_off(rows[place - 1], rows[place])]
    for gap in gaps:
        band = rows[start:gap]
        in_column = any(0 < piece.left - split.x < 4 * piece.height for row in band for piece in row.pieces)
        is_title = gap - start <= ROWS_OF_NARROW_GUTTER and any(IDENTIFIER.search(row.text) for row in band)
        if in_column and not is_title:
            break
        start = gap
    below = [gap for gap in gaps if gap > start and rows[gap].top > split.right[-1].bottom]
    if below and (end - below[-1] == 1 or (end < len(rows) and not is_set_off(rows[end - 1], rows[end]))):
        end = below[-1]
    elif end < len(rows) and rows[end - 1].top > split.right[-1].bottom and rows[end - 1].text.endswith(":"):
        end -= 1
    trimmed = split_at(rows, start, end, split.x)
    return trimmed if trimmed.pairs else split
