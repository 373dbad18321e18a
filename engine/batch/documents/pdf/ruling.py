"""The ruled lines of a table, which part cells whose texts stand too close to be told apart otherwise."""

import numpy

from engine.batch.documents.layout.pieces import Box, Piece
from engine.batch.documents.pdf.drawings import Drawings
from engine.batch.documents.pdf.visible import Shelves, is_rule
from engine.batch.documents.pdf.words import Word

Rule = tuple[float, float, float]
"""Where it lies, and from where to where it runs."""

# In points. A shorter line is a tooth of a comb field, the side of a tick box, or a blank to write on.
SHORTEST_WALL, SHORTEST_ROOF = 20, 120
JOINT = 2
MOST_RULES = 500


def mark_cells(words: list[Word], answers: list[Piece], drawings: Drawings) -> None:
    shelves = Shelves(words if drawings.lines else [])
    pieces = [*words, *answers]
    uprights = [(line.left, line.top, line.bottom) for line in drawings.uprights]
    uprights += [(x, frame.top, frame.bottom) for frame in drawings.frames for x in (frame.left, frame.right)]
    levels = [(line.top, line.left, line.right) for line in drawings.lines if not is_underline(line, shelves)]
    levels += [(y, frame.left, frame.right) for frame in drawings.frames for y in (frame.top, frame.bottom)]
    walls = nearest(whole(uprights, SHORTEST_WALL), [(piece.left + 1, piece.middle) for piece in pieces])
    roofs = nearest(whole(levels, SHORTEST_ROOF), [(piece.top + 2, piece.left + 1) for piece in pieces])
    for piece, wall, roof in zip(pieces, walls, roofs, strict=True):
        piece.wall, piece.roof = wall, roof


def is_underline(line: Box, shelves: Shelves) -> bool:
    touched = [word for word in shelves.near(line, SHORTEST_WALL) if word.top < line.middle < word.bottom]
    return bool(touched) and not is_rule(line, touched)


def whole(parts: list[Rule], shortest: float) -> list[Rule]:
    """Borders are drawn a cell at a time."""
    rules: list[Rule] = []
    for place, start, end in sorted((round(place), start, end) for place, start, end in parts):
        if rules and rules[-1][0] == place and start < rules[-1][2] + JOINT:
            rules[-1] = place, rules[-1][1], max(end, rules[-1][2])
        else:
            rules.append((place, start, end))
    return [rule for rule in rules if rule[2] - rule[1] >= shortest]


def nearest(rules: list[Rule], points: list[tuple[float, float]]) -> list[float]:
    """For each point, the last rule that passes before it, or 0. A page of very many is a chart, and no table."""
    if not (rules and points) or len(rules) > MOST_RULES:
        return [0] * len(points)
    places, starts, ends = numpy.array(rules).T
    across, along = numpy.array(points).T[:, :, None]
    found: list[float] = (
        numpy.where((places < across) & (starts < along) & (along < ends), places, 0).max(axis=1).tolist()
    )
    return found
