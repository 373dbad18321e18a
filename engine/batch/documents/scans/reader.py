"""Reads the scanned pages of one document, within the limits, and notes what is doubtful."""

import time
from dataclasses import dataclass

import numpy
from PIL import Image, ImageDraw

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.layout.pieces import Sheet
from engine.batch.documents.scans import ink
from engine.batch.documents.scans.doubts import FEWEST_LETTERS, NO_TEXT, doubt_about
from engine.batch.documents.scans.ink import Grey
from engine.batch.documents.scans.lines import BORDER, SCALE, Line, length, sheet_of, thickness, turned
from engine.batch.documents.scans.models import Corners, find_lines, read_line
from engine.batch.documents.scans.slips import mended
from engine.errors import EngineError

# The longer side, in pixels, at which lines are looked for: first on the whole page, then in any print left over.
SEARCH_SIDES = (1280, 1920)
SAMPLE_LINES = 4
SURE, LEGIBLE = 0.9, 0.5


@dataclass
class Scan:
    """A page as read, in points. `is_turned` if it had to be turned to stand upright."""

    sheet: Sheet
    is_turned: bool


class ScanReader:
    def __init__(self) -> None:
        self.deadline = time.monotonic() + limits.OCR_SECONDS
        self.letters = 0
        self.doubts: dict[str, list[str]] = {}

    def contents(self, text: str, warnings: tuple[str, ...] = (), has_text: bool = False) -> Contents:
        """`has_text` if the document has typed text too, beyond a fax header or a stamp."""
        if self.letters < FEWEST_LETTERS and not has_text:
            raise EngineError("OCR found no text in the scan. It is blank, or too poor to read.")
        doubts = (f"{doubt}: page {', '.join(pages)}" for doubt, pages in self.doubts.items())
        return Contents(text, (*warnings, *doubts), ocr=self.letters > 0)

    def read(self, grey: Grey, number: int, is_inset: bool = False) -> Scan:
        """`grey` is at `SCALE`. An inset, on a page of typed text, may well be a figure that has no words."""
        if numpy.median(grey[::8, ::8]) < 80 and ink.is_paper(~grey):
            grey = ~grey
        grey = ink.despeckled(ink.evened(grey), SCALE)
        grey = numpy.pad(grey, BORDER, constant_values=ink.paper_of(grey))
        found = search(grey, SEARCH_SIDES[0]) if grey.min() < 255 - ink.CONTRAST / 2 else []
        turns = self.turns_to_upright(grey, found)
        for _ in range(turns):
            grey, found = turned(grey, found)
        grey = ink.without_uprights(grey, SCALE)
        lines = self.read_lines(grey, found)
        rest = without(grey, lines)
        if (unread := ink.count_letters(ink.ink_of(rest), SCALE)) > FEWEST_LETTERS / 2:
            lines += self.read_lines(rest, search(rest, SEARCH_SIDES[1]))
            unread = ink.count_letters(ink.ink_of(without(grey, lines)), SCALE)
        if (doubt := doubt_about(lines, unread, grey)) and not (is_inset and doubt == NO_TEXT):
            self.doubts.setdefault(doubt, []).append(str(number))
        self.letters += sum(letter.isalpha() for line in lines for word in line.words for letter in word.text)
        return Scan(sheet_of(lines, grey), turns > 0)

    def read_lines(self, grey: Grey, found: list[Corners]) -> list[Line]:
        lines = []
        for corners in found:
            if time.monotonic() > self.deadline:
                raise EngineError(f"OCR ran past the limit of {limits.OCR_SECONDS} seconds. Split the file.")
            lines.append(Line(corners, mended(read_line(grey, corners))))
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


def search(grey: Grey, side: int) -> list[Corners]:
    """The lines of a page, found on a smaller copy, as the time grows with its area."""
    image = Image.fromarray(grey)
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    growth = numpy.array([grey.shape[1] / image.width, grey.shape[0] / image.height], numpy.float32)
    return [corners * growth for corners in find_lines(numpy.asarray(image))]


def without(grey: Grey, lines: list[Line]) -> Grey:
    image, paper = Image.fromarray(grey).copy(), ink.paper_of(grey)
    for line in lines:
        ImageDraw.Draw(image).polygon(line.corners.ravel().tolist(), fill=paper)
    return numpy.asarray(image)
