"""The words of a page's text layer, each with its place and the way that it is drawn."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low
from typing import Any

from pypdfium2 import PdfPage, raw

from engine.batch.documents.layout.pieces import Box, Piece
from engine.batch.documents.pdf.fonts import Font, font_of
from engine.batch.documents.pdf.view import View

# PDFium writes this for a hyphen that ends a line.
LAST_HYPHEN = "\x02"
# A blank to write in is a word of its own, so that what is written there can take its place.
WORD = re.compile(r"_{2,}|(?:[^ \t\r\n\xa0\u2000-\u200b\u202f\x02_]|_(?!_))+\x02?|\x02")
ASCENT, DESCENT = 0.8, 0.2
MOST_SLANT = 12
UNSEEN_MODES = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)


@dataclass(slots=True)
class Style:
    """`turn` is the nearest right angle to the direction of writing. `tone` runs from black, 0, to white, 255."""

    drawn_by: int
    font: Font
    size: float
    turn: int
    is_slanted: bool
    tone: float
    is_invisible: bool
    is_artifact: bool


@dataclass(slots=True)
class Word(Piece):
    """It stands in the view of its own direction. `places` are its characters in the text layer."""

    style: Style
    places: range
    is_unmapped: bool


def address(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


class TextLayer:
    def __init__(self, page: PdfPage) -> None:
        """Closing the page closes the layer."""
        self.page, self.layer = page, page.get_textpage()
        self.handle = handle = self.layer.raw
        codes = (raw.FPDFText_GetUnicode(handle, place) for place in range(self.layer.count_chars()))
        self.text = "".join([chr(code) if code < 0x110000 else "\0" for code in codes])
        self.styles: dict[int, Style] = {}
        self.fonts: dict[int, Font] = {}
        self.views = {turn: View(page, turn) for turn in (0, 90, 180, 270)}
        self.rect, self.x, self.y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        self.words = [word for match in WORD.finditer(self.text) for word in self.words_at(range(*match.span()))]

    def nudge(self, words: list[Word]) -> None:
        """PDFium drops a character that lies on its like, even if that is whited out. A new layer will have these."""
        for style in {word.style.drawn_by: word.style for word in words}.values():
            drawing = ctypes.cast(style.drawn_by, raw.FPDF_PAGEOBJECT)
            raw.FPDFPageObj_Transform(drawing, 1, 0, 0, 1, 0.08 * style.size, -0.08 * style.size)

    def upright(self) -> View:
        """The view in which most of the text reads from left to right."""
        turns: Counter[int] = Counter()
        for word in self.words:
            turns[word.style.turn] += 0 if word.style.is_slanted else len(word.text)
        return self.views[turns.most_common(1)[0][0] if turns.total() else self.page.get_rotation()]

    def words_at(self, places: range) -> Iterator[Word]:
        """PDFium may run the end of one line into the start of the next, or one cell into another."""
        style = self.style_at(places[0])
        if style is self.style_at(places[-1]):
            word = self.word(places, style)
            if len(places) == 1 or 0 < word.width < 1.1 * word.height * len(places):
                yield word
                return
        first, *letters = self.letters(places)
        start, last = places[0], first
        spacing = median_low([0, *(letter.left - before.right for before, letter in pairwise([first, *letters]))])
        for letter in letters:
            em = letter.height
            follows = (
                -1.5 * em < letter.left - last.right < min(spacing + 0.15 * em, 0.5 * em)
                and abs(letter.bottom - last.bottom) < 0.1 * em
            )
            if not (follows and letter.style.tone == last.style.tone and letter.style.font is last.style.font):
                yield self.word(range(start, letter.places[0]), last.style)
                start = letter.places[0]
            last = letter
        yield self.word(range(start, places.stop), last.style)

    def letters(self, places: range) -> list[Word]:
        return [self.word(range(place, place + 1), self.style_at(place)) for place in places]

    def word(self, places: range, style: Style) -> Word:
        view, first, last = self.views[style.turn], places[0], places[-1]
        raw.FPDFText_GetCharOrigin(self.handle, first, self.x, self.y)
        left, baseline = view.point(self.x.value, self.y.value)
        end = self.box_at(last, view)
        # A Type 3 font has a scale of its own.
        size = style.size * view.zoom
        em = size if end.height / 4 < size < 6 * end.height or not end.height else end.height
        text = self.text[first : last + 1]
        if text[-1] == LAST_HYPHEN and raw.FPDFText_IsHyphen(self.handle, last):
            text = text[:-1] + "-"
        is_unmapped = raw.FPDFText_HasUnicodeMapError(self.handle, first) == 1 and not style.font.signs
        text = style.font.shown(text) + (" " if self.text[last + 1 : last + 2] in (" ", "\xa0") else "")
        top, bottom = baseline - ASCENT * max(em, 0.1), baseline + DESCENT * max(em, 0.1)
        return Word(left, top, max(end.right, left), bottom, text, style, places, is_unmapped)

    def box_at(self, place: int, view: View) -> Box:
        raw.FPDFText_GetLooseCharBox(self.handle, place, rect := self.rect)
        return view.box(rect.left, rect.bottom, rect.right, rect.top)

    def style_at(self, place: int) -> Style:
        drawing = raw.FPDFText_GetTextObject(self.handle, place)
        key = address(drawing)
        if key not in self.styles:
            self.styles[key] = self.style_of(drawing, place)
        return self.styles[key]

    def style_of(self, drawing: Any, place: int) -> Style:
        raw.FPDFText_GetMatrix(self.handle, place, matrix := raw.FS_MATRIX())
        size = raw.FPDFText_GetFontSize(self.handle, place)
        angle = math.degrees(math.atan2(matrix.b, matrix.a)) + 180 * (size < 0)
        turn = round(angle / 90) * 90
        mode = raw.FPDFTextObj_GetTextRenderMode(drawing)
        is_outlined = mode in (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
        tone = tone_of(raw.FPDFPageObj_GetFillColor, drawing) if mode != raw.FPDF_TEXTRENDERMODE_STROKE else 255
        font = raw.FPDFTextObj_GetFont(drawing)
        if address(font) not in self.fonts:
            self.fonts[address(font)] = font_of(font)
        return Style(
            drawn_by=address(drawing),
            font=self.fonts[address(font)],
            size=abs(size) * math.hypot(matrix.c, matrix.d),
            turn=turn % 360,
            is_slanted=abs(angle - turn) > MOST_SLANT,
            tone=min(tone, tone_of(raw.FPDFPageObj_GetStrokeColor, drawing)) if is_outlined else tone,
            is_invisible=mode in UNSEEN_MODES,
            is_artifact=is_artifact(drawing),
        )


def tone_of(get_colour: Any, drawing: Any) -> float:
    """How light it comes out on white paper."""
    colour = [ctypes.c_uint() for _ in "rgba"]
    if not get_colour(drawing, *colour):
        return 0
    red, green, blue, alpha = (part.value for part in colour)
    # A strong colour such as yellow is light, but plain to see.
    return 255 - (255 - min(red, green, blue)) * alpha / 255


def is_artifact(drawing: Any) -> bool:
    """Whether the file marks it as no part of the content, as it does a header or a watermark."""
    marks = (raw.FPDFPageObj_GetMark(drawing, place) for place in range(raw.FPDFPageObj_CountMarks(drawing)))
    for mark in marks:
        name = (raw.FPDF_WCHAR * 16)()
        raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), ctypes.c_ulong())
        if bytes(name).startswith("Artifact".encode("utf-16-le")):
            return True
    return False
