"""Puts the lines of a table back in their cells."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from engine.batch.documents.cells import Cell
from engine.batch.documents.grids import table_text
from engine.batch.documents.layout.columns import LABELLED, first_word_width, is_item
from engine.batch.documents.layout.gutters import Split
from engine.batch.documents.layout.hyphens import unbroken
from engine.batch.documents.layout.pieces import Piece, Row, is_set_off, joined

# What leads the eye from a label to its value.
LEADERS = re.compile(r"^: ?| ?\.{3,}$")


def table_of(rows: list[Row], split: Split) -> tuple[int, int, Piece]:
    """Where the table starts and ends among the rows, and its text."""
    reaching = [place for place in range(split.start, split.end) if rows[place].pieces[-1].left >= split.x]
    first, last = split.left[split.pairs[0][0]], split.left[split.pairs[-1][0]]
    start = next(place for place in range(split.start, split.end) if rows[place].is_beside(first))
    end = max(place for place in range(start, split.end) if rows[place].is_beside(last)) + 1
    while start - 1 in reaching and not is_set_off(rows[start - 1], rows[start]):
        start -= 1
    while end < split.end and not is_set_off(rows[end - 1], rows[end]):
        if end not in reaching and not ends_label(rows[end - 1].pieces[0], rows[end]) and not is_boxed_in(rows, end):
            break
        end += 1
    within = rows[start:end]
    edges = column_edges(within, split.x)
    grid = [lines_by_column(entry, edges) for entry in entries(within, edges[0])]
    reaches = [max((line.right for lines in column for line in lines), default=0) for column in zip(*grid, strict=True)]
    text = table_text([cells_in(columns, reaches) for columns in grid])
    return start, end, Piece(within[0].left, within[0].top, within[0].right, within[-1].bottom, text)


def is_boxed_in(rows: list[Row], place: int) -> bool:
    above, row = rows[place - 1], rows[place]
    return bool(row.wall and row.roof) and (row.wall, row.roof) == (above.wall, above.roof)


def column_edges(rows: list[Row], x: float) -> list[float]:
    """Where each column after the first begins: wherever no row of several cells has any text."""
    pieces = sorted((piece for row in rows if len(row.pieces) > 1 for piece in row.pieces), key=lambda p: p.left)
    after_gap = [
        b.left for row in rows for a, b in pairwise(row.pieces) if b.left - a.right > 1.3 * b.height or b.wall > a.wall
    ]
    edges, reached = [x], pieces[0].right if pieces else x
    for piece in pieces:
        # Two spaces after a stop in the longest line make no column.
        is_shared = sum(abs(left - piece.left) < 3 * piece.height for left in after_gap) > 1
        if piece.left > reached and not reached - piece.height / 8 <= x <= piece.left and is_shared:
            edges.append((reached + piece.left) / 2)
        reached = max(reached, piece.right)
    return sorted(edges)


def ends_label(above: Piece, line: Piece) -> bool:
    """Whether a line of the first column finishes the label above it."""
    if above.text.endswith(":") or is_set_off(above, line):
        return False
    opening = line.text.split()[0]
    is_lower = opening.islower() and opening.strip(",:").isalpha() and not above.text[0].islower()
    return is_lower or opening[0] == "(" or above.text.endswith((",", "-", "/"))


def entries(rows: list[Row], edge: float) -> Iterator[list[Row]]:
    """The printed rows of each row of the table. Between two ruled lines there may be one, or several."""
    bands = [list(band) for _, band in groupby(rows, lambda row: row.roof)]
    for band in bands:
        whole = [row for row in band if row.left < edge <= row.pieces[-1].left]
        has_heading = len(band) > 1 and band[0].right < edge and band[0].text.endswith(":")
        has_gap = any(is_set_off(above, row) for above, row in pairwise(band))
        if len(bands) > 1 and len(whole) < 2 and not (has_heading or has_gap):
            yield band
        else:
            yield from unruled_entries(band, edge)


def unruled_entries(rows: list[Row], edge: float) -> list[list[Row]]:
    """A label may stand at the top of its value, or half way down."""
    steps = [row.top - above.top for above, row in pairwise(rows) if row.left < edge <= row.pieces[-1].left]
    # The padding between two cells is wider than the space between the lines of one.
    closest = min(steps, default=0) - 0.2 * rows[0].height
    found: list[list[Row]] = []
    label: Piece | None = None
    for row in rows:
        if found and row.left >= edge:
            found[-1].append(row)
            continue
        if label and (finishes(label, row, found[-1], edge) or (row.right < edge and row.top - label.top < closest)):
            found[-1].append(row)
        else:
            found.append([*lines_above(found, row, edge), row])
        label = row.pieces[0] if row.left < edge else None
    return [entry for entry in found if entry]


def finishes(label: Piece, row: Row, entry: list[Row], edge: float) -> bool:
    head = next(line.pieces[0] for line in entry if line.left < edge)
    if is_set_off(label, row):
        return False
    # A value of a word or two has not wrapped, so one below it is another row's.
    above = entry[-1].pieces[-1]
    if row.pieces[-1].left >= edge and above.left >= edge and len(above.text.split()) < 3 and not above.is_beside(row):
        return False
    if entry[-1].left >= edge and entry[-1].is_beside(label) and entry[-1].is_beside(row):
        return True
    if ends_label(Piece(label.left, label.top, label.right, label.bottom, f"{head.text} {label.text}"), row.pieces[0]):
        return True
    # "Lymph Nodes" above "Involved:", but not a heading in capitals.
    is_rest = row.right < edge and row.text.endswith(":") and row.text.isupper() == label.text.isupper()
    return is_rest and not label.text.endswith(":") and label.width >= 0.8 * row.width


def lines_above(found: list[list[Row]], row: Row, edge: float) -> list[Row]:
    """Take from the last entry the lines of this row's value that stand above its label."""
    entry = found[-1] if found else []
    has_label = any(line.left < edge for line in entry)
    value = next((piece for piece in row.pieces if piece.left >= edge), None)
    for place in reversed(range(len(entry))):
        line = entry[place]
        if line.left < edge:
            break
        is_cut = value.text[0].islower() if value else line.is_beside(row) or entry[-1].is_beside(row)
        below = entry[place + 1] if place + 1 < len(entry) else row
        is_padded = place > 0 and line.top - entry[place - 1].top > below.top - line.top + 0.15 * line.height
        if (not has_label and not place) or (is_padded and is_cut) or (is_padded and not is_set_off(line, below, 0.5)):
            taken, entry[place:] = entry[place:], []
            return taken
    return []


def lines_by_column(entry: list[Row], edges: list[float]) -> list[list[Piece]]:
    columns: list[list[Piece]] = [[] for _ in range(len(edges) + 1)]
    for row in entry:
        for column, pieces in groupby(row.pieces, lambda piece: bisect_right(edges, piece.left)):
            line = joined(list(pieces))
            if text := LEADERS.sub("", line.text.replace("\t", " ")):
                columns[column].append(replace(line, text=text))
    return columns


def cells_in(columns: list[list[Piece]], reaches: list[float]) -> list[Cell]:
    cells = [Cell(unwrapped(lines, reach)) for lines, reach in zip(columns, reaches, strict=True)]
    return cells if any(columns[1:]) else cells[:1] * len(cells)


def unwrapped(lines: list[Piece], reach: float) -> str:
    """A narrow cell's line ends would be taken for the ends of sentences, so those that only wrap are dropped."""
    parts = [line.text for line in lines[:1]]
    for above, line in pairwise(lines):
        wraps = above.right + first_word_width(line) > reach and not (is_item(line) or LABELLED.match(line.text))
        parts += " " if wraps and not above.text.endswith("-") else "\n", line.text
    return unbroken("".join(parts))
