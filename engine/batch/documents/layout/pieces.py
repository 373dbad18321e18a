"""Text placed on a page, whether by a PDF or by OCR, and the rows that it forms. Distances run right and down."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from engine.batch.documents.symbols import BOXES
from engine.batch.documents.typography import RAISED, plain_line

# Gaps are in ems: multiples of the height of the type.
TOUCHING, WORD_GAP, WIDE_GAP, MARKER_GAP = 0.1, 0.8, 2, 4
MARKER = re.compile(r"[-–•·*▪●]|\(?(?:[A-Za-z]\d?|\d\d?|[IVX]{2,4})[.)]")
# A record, accession or telephone number.
IDENTIFIER = re.compile(r"\d{5,}|\b[A-Z]{1,4}-?\d{2,4}-\d{3,}")
FULL_STOP = re.compile(r"[.!?][\"')\]]?$")


@dataclass(slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def holds_centre_of(self, other: "Box") -> bool:
        return self.top <= other.middle <= self.bottom and self.left <= (other.left + other.right) / 2 <= self.right

    def pixels(self, scale: float, margin: float = 0) -> tuple[slice, slice]:
        """Its rows and columns in a picture of the page."""
        edges = (self.top - margin, self.bottom + margin, self.left - margin, self.right + margin)
        top, bottom, left, right = (max(round(edge * scale), 0) for edge in edges)
        return slice(top, bottom), slice(left, right)

    def is_beside(self, other: "Box") -> bool:
        return min(self.bottom, other.bottom) - max(self.top, other.top) > 0.2 * min(self.height, other.height)


@dataclass(slots=True)
class Piece(Box):
    """A word, or words with only spaces between them. `wall` and `roof` are the nearest ruled lines left and above."""

    text: str
    wall: float = field(default=0, kw_only=True)
    roof: float = field(default=0, kw_only=True)


@dataclass(slots=True)
class Row(Piece):
    pieces: list[Piece]


@dataclass
class Sheet:
    """A page. `asides` are texts outside its flow, such as a line printed up the margin."""

    pieces: list[Piece]
    height: float
    asides: list[str] = field(default_factory=list)


def chained(words: Iterable[Piece]) -> list[Piece]:
    """Words joined in the order given while each follows the last closely, which holds a sloping line together.

    A word may end with the space that follows it.
    """
    runs: list[list[Piece]] = []
    for word in words:
        if runs and follows(runs[-1][-1], word):
            runs[-1].append(word)
        else:
            runs.append([word])
    pieces = (joined(with_raised(run)) for run in runs)
    return [replace(piece, text=text) for piece in pieces if (text := " ".join(plain_line(piece.text).split()))]


def follows(last: Piece, word: Piece) -> bool:
    em = max(last.height, word.height)
    is_near = -em / 2 < word.left - last.right < WORD_GAP * em and abs(word.middle - last.middle) < em / 2
    return is_near and word.wall == last.wall


def with_raised(run: list[Piece]) -> list[Piece]:
    """Superscripts marked as such, as a footnote's number would otherwise lengthen the number before it."""
    for place, (before, word) in enumerate(pairwise(run), 1):
        if word.height < 0.85 * before.height and word.bottom < before.bottom - 0.25 * before.height:
            run[place] = replace(word, text=RAISED.format(word.text))
    return run


def joined(pieces: Sequence[Piece]) -> Piece:
    """Pieces from left to right as one, as high as the longest of them."""
    if len(pieces) == 1:
        return pieces[0]
    parts = [pieces[0].text]
    for before, piece in pairwise(pieces):
        gap, em = piece.left - before.right, piece.height
        parts += "" if -em / 2 < gap < TOUCHING * em else " " if gap < WIDE_GAP * em else "\t", piece.text
    longest = max(pieces, key=lambda piece: len(piece.text))
    first, right = pieces[0], max(piece.right for piece in pieces)
    return Piece(first.left, longest.top, right, longest.bottom, "".join(parts), wall=first.wall, roof=longest.roof)


def rows_of(pieces: Iterable[Piece]) -> list[Row]:
    """From top to bottom, whatever the order in which they were drawn."""
    groups: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.middle):
        first = groups[-1][0] if groups else None
        if first and piece.middle - first.middle < 0.55 * min(first.height, piece.height):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return [row_of(cells_of(boxes_first(sorted(group, key=lambda piece: piece.left)))) for group in groups]


def row_of(pieces: list[Piece]) -> Row:
    whole = joined(pieces)
    return Row(whole.left, whole.top, whole.right, whole.bottom, whole.text, pieces, wall=whole.wall, roof=whole.roof)


def cells_of(pieces: list[Piece]) -> list[Piece]:
    """Close neighbours become one, and so do a bullet, number or tick box and its text."""
    cells: list[list[Piece]] = [[pieces[0]]]
    for before, piece in pairwise(pieces):
        gap = (piece.left - before.right) / piece.height
        is_marker = before.text in BOXES or (before is pieces[0] and MARKER.fullmatch(before.text))
        if piece.text in BOXES:
            cells.append([piece])
        elif is_marker and gap < MARKER_GAP:
            cells[-1].append(replace(piece, left=before.right + piece.height / 2))
        elif gap < WORD_GAP and piece.wall == before.wall:
            cells[-1].append(piece)
        else:
            cells.append([piece])
    return [joined(cell) for cell in cells]


def boxes_first(pieces: list[Piece]) -> list[Piece]:
    """A tick box is read as belonging to the words after it, so one that follows its option moves in front."""
    if pieces[-1].text not in BOXES or pieces[0].text in BOXES:
        return pieces
    if any(before.text in BOXES and piece.text in BOXES for before, piece in pairwise(pieces)):
        return pieces  # A grid of boxes, whose headings name the options.
    whole = joined(pieces)
    return [replace(whole, text=plain_line(whole.text))]


def is_set_off(one: Box, other: Box, ems: float = 0.9) -> bool:
    """Whether there is room for an empty line between two rows."""
    return max(one.top, other.top) - min(one.bottom, other.bottom) > ems * min(one.height, other.height)
