"""Reads the scanned pages of one document, within the limits, and notes what is doubtful."""

import math
import re
import time
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy
from PIL import Image, ImageDraw

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.layout.pieces import Piece, Sheet
from engine.batch.documents.scans import ink
from engine.batch.documents.scans.ink import Grey
from engine.batch.documents.scans.models import Corners, Word, find_lines, read_line
from engine.errors import EngineError

SCALE = 200 / 72
"""Pixels to the point at which pages are read."""
# The longer side, in pixels, at which lines are looked for: first on the whole page, then in any print left over.
SEARCH_SIDES = (1280, 1920)
BORDER = 32
SAMPLE_LINES = 4
SURE, LEGIBLE = 0.9, 0.5
MOST_DOUBTFUL_WORDS = 0.12
FEWEST_LETTERS = 12
MOST_LETTERS_UNREAD = 40
NO_TEXT = "OCR found little or no text in a picture"
UNIT = re.compile(r"(?i)(?<![a-z])[cm]m\b")


@dataclass
class Line:
    corners: Corners
    words: list[Word]

    @property
    def confidence(self) -> float:
        return sum(word.confidence for word in self.words) / max(len(self.words), 1)


@dataclass
class Scan:
    """A page as read, in points. `is_turned` if it had to be turned to stand upright."""

    sheet: Sheet
    is_turned: bool


class ScanReader:
    def __init__(self) -> None:
        self.deadline = time.monotonic() + limits.OCR_SECONDS
        self.doubts: dict[str, list[str]] = {}

    def contents(self, text: str, warnings: tuple[str, ...] = ()) -> Contents:
        if sum(map(str.isalpha, text)) < FEWEST_LETTERS:
            raise EngineError("OCR found no text in the scan. It is blank, or too poor to read.")
        doubts = (f"{doubt}: page {', '.join(pages)}" for doubt, pages in self.doubts.items())
        return Contents(text, (*warnings, *doubts), ocr=True)

    def read(self, grey: Grey, number: int, is_inset: bool = False) -> Scan:
        """`grey` is at `SCALE`. An inset, on a page of typed text, may well be a figure that has no words."""
        if numpy.median(grey[::8, ::8]) < 80 and ink.is_paper(~grey):
            grey = ~grey
        grey = ink.despeckled(grey, SCALE)
        grey = numpy.pad(grey, BORDER, constant_values=ink.paper_of(grey))
        found = search(grey, SEARCH_SIDES[0]) if ink.ink_of(grey).any() else []
        turns = self.turns_to_upright(grey, found)
        for _ in range(turns):
            grey, found = turned(grey, found)
        lines = self.read_lines(grey, found)
        rest = without(grey, lines)
        if (unread := ink.count_letters(ink.ink_of(rest), SCALE)) > FEWEST_LETTERS / 2:
            lines += self.read_lines(rest, search(rest, SEARCH_SIDES[1]))
            unread = ink.count_letters(ink.ink_of(without(grey, lines)), SCALE)
        if (doubt := doubt_about(lines, unread, grey)) and not (is_inset and doubt == NO_TEXT):
            self.doubts.setdefault(doubt, []).append(str(number))
        return Scan(sheet_of(lines, grey), turns > 0)

    def read_lines(self, grey: Grey, found: list[Corners]) -> list[Line]:
        lines = []
        for corners in found:
            if time.monotonic() > self.deadline:
                raise EngineError(f"OCR ran past the limit of {limits.OCR_SECONDS} seconds. Split the file.")
            lines.append(Line(corners, read_line(grey, corners)))
        return [line for line in lines if line.confidence >= LEGIBLE]

    def turns_to_upright(self, grey: Grey, found: list[Corners]) -> int:
        """The shape of the lines shows which way they run, and reading a few both ways shows which end is up."""
        turns = int(sum(length(corners) - thickness(corners) for corners in found) < 0)
        if turns:
            grey, found = turned(grey, found)
        # Lines from all down the page, as a fax machine prints its own line upright on a page fed upside down.
        long = sorted(found, key=length)[len(found) // 2 :] if len(found) > 2 * SAMPLE_LINES else found
        sample = sorted(long, key=lambda corners: corners[0, 1])[:: max(len(long) // SAMPLE_LINES, 1)]
        upright = sum(line.confidence for line in self.read_lines(grey, sample))
        if upright >= SURE * len(sample):
            return turns
        inverted = self.read_lines(grey, [numpy.roll(corners, 2, axis=0) for corners in sample])
        return turns + 2 * (sum(line.confidence for line in inverted) > upright)


def length(corners: Corners) -> float:
    return math.dist(corners[0], corners[1])


def thickness(corners: Corners) -> float:
    return math.dist(corners[0], corners[3])


def search(grey: Grey, side: int) -> list[Corners]:
    """The lines of a page, found on a smaller copy, as the time grows with its area."""
    image = Image.fromarray(grey)
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    growth = numpy.array([grey.shape[1] / image.width, grey.shape[0] / image.height], numpy.float32)
    return [corners * growth for corners in find_lines(numpy.asarray(image))]


def turned(grey: Grey, found: list[Corners]) -> tuple[Grey, list[Corners]]:
    """A quarter turn anticlockwise."""
    moved = [numpy.column_stack((corners[:, 1], grey.shape[1] - corners[:, 0])) for corners in found]
    return numpy.ascontiguousarray(numpy.rot90(grey)), [numpy.roll(corners, -1, axis=0) for corners in moved]


def without(grey: Grey, lines: list[Line]) -> Grey:
    image, paper = Image.fromarray(grey).copy(), ink.paper_of(grey)
    for line in lines:
        ImageDraw.Draw(image).polygon(line.corners.ravel().tolist(), fill=paper)
    return numpy.asarray(image)


def doubt_about(lines: list[Line], unread: int, grey: Grey) -> str | None:
    words = [word for line in lines for word in line.words]
    if sum(len(word.text) for word in words) < FEWEST_LETTERS:
        is_blank = unread < FEWEST_LETTERS and ink.is_paper(grey) and ink.ink_of(grey).mean() < 0.005
        return None if is_blank else NO_TEXT
    if unread > MOST_LETTERS_UNREAD and ink.is_paper(grey):
        return "OCR could not read all of the page"
    if sum(word.confidence < LEGIBLE + 0.2 for word in words) > MOST_DOUBTFUL_WORDS * len(words):
        return "the scan is poor, and OCR may have misread it"
    for word, following in pairwise(words):
        if word.confidence < LEGIBLE + 0.2 and word.text[0].isdigit() and UNIT.search(f"{word.text} {following.text}"):
            return "OCR may have misread a measurement"
    return None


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
    em = 0.8 * median(thickness(line.corners) for line in level) / SCALE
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
