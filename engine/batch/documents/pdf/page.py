"""One page of a PDF, as a person sees it."""

import sys
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from pypdfium2 import PdfPage

from engine.batch.documents.layout.pieces import Box, Piece, Sheet, chained, rows_of
from engine.batch.documents.pdf import visible
from engine.batch.documents.pdf.annotations import Annotations, on_its_line
from engine.batch.documents.pdf.drawings import Drawings
from engine.batch.documents.pdf.ruling import mark_cells
from engine.batch.documents.pdf.ticks import drawn_boxes, filled_in, settle_bullets
from engine.batch.documents.pdf.unread import Unread, garbled, is_typed, scanned_regions
from engine.batch.documents.pdf.view import View
from engine.batch.documents.pdf.words import DESCENT, TextLayer, Word


@dataclass
class Page:
    """`unread` is what only OCR can read. `has_text` is false if the rest is no more than a header or a stamp."""

    number: int
    turn: int
    sheet: Sheet
    unread: Unread | None
    has_text: bool


def read_page(page: PdfPage, number: int, is_nudged: bool = False) -> Page:
    layer = TextLayer(page)
    view = layer.upright()
    drawings, annotations = Drawings(view), Annotations(view)
    level = visible.without_watermarks(visible.without_doubles(layer.words))
    words = [word for word in level if word.style.turn == view.turn and word.text.strip()]
    pictures = [picture for _, picture in drawings.pictures] + annotations.stamps
    typed, earlier_ocr = typed_and_hidden(words, drawings)

    typed = visible.without_faint(typed, view)
    patches = drawings.patches + [(sys.maxsize, patch) for patch in annotations.patches]
    typed, typed_over = visible.without_covered(typed, patches, drawings.order, view)
    if typed_over and not is_nudged:
        layer.nudge(typed_over)
        return read_page(page, number, is_nudged=True)
    regions = scanned_regions(pictures + drawings.outlines, typed, earlier_ocr, view)
    # OCR reads whole lines best, so it takes the whole of any line that has a garbled word.
    lines = [Box(0, word.top - 1, view.whole.width, word.bottom + 2) for word in garbled(typed)]
    shelves = visible.Shelves(typed)
    reread = {id(word) for line in {line.top: line for line in lines}.values() for word in shelves.near(line)}
    typed = [word for word in typed if id(word) not in reread]
    straighten(earlier_ocr)
    kept = {id(word) for word in typed + ([] if regions else earlier_ocr)}

    words = visible.without_struck(
        [word for word in words if id(word) in kept], drawings.lines + annotations.strikes, layer
    )
    answers = annotations.answers + drawn_boxes(drawings.squares, words, annotations.answers, view)
    settle_bullets(words)
    mark_cells(words, answers, drawings)
    sheet = Sheet(pieces_of(filled_in(words, answers), answers, view), view.whole.height, asides(level, view))
    unread = Unread(regions + lines, [*typed, *annotations.answers]) if regions or lines else None
    return Page(number, view.turn, sheet, unread, is_typed(typed, view) if unread else bool(sheet.pieces))


def typed_and_hidden(words: list[Word], drawings: Drawings) -> tuple[list[Word], list[Word]]:
    """A scanner's OCR hides its text, in a picture or under it. Invisible text anywhere else is in neither list."""
    shelves, hidden = visible.Shelves(words if drawings.pictures else []), set()
    for number, picture in drawings.pictures:
        for word in shelves.near(picture):
            is_under = drawings.order.get(word.style.drawn_by, number) < number and picture.height > 10 * word.height
            if word.style.is_invisible or (is_under and picture.holds_centre_of(word)):
                hidden.add(id(word))
    typed = [word for word in words if id(word) not in hidden and not word.style.is_invisible]
    return typed, [word for word in words if id(word) in hidden]


def straighten(words: list[Word]) -> None:
    """Words from earlier OCR follow the slope of the scan, and each has the size that its letters happened to have."""
    pairs = [(a, b) for a, b in pairwise(words) if b.left > a.right - 1 and abs(b.bottom - a.bottom) < a.height]
    if not pairs:
        return
    slope = median((b.bottom - a.bottom) / max(b.left - a.left, 1) for a, b in pairs)
    em = median(word.height for word in words)
    for word in words:
        height = word.height if word.height > 1.4 * em else em
        word.bottom -= slope * word.left + DESCENT * (word.height - height)
        word.top = word.bottom - height


def pieces_of(words: list[Word], answers: list[Piece], view: View) -> list[Piece]:
    whole = view.whole
    printed = [
        piece for piece in chained(words) if piece.right > 0 and piece.left < whole.right and piece.is_beside(whole)
    ]
    if answers:
        # An answer may stand between two words of one printed line.
        crossed = [piece for piece in printed if any(piece.holds_centre_of(answer) for answer in answers)]
        printed = [piece for piece in printed if not any(piece is other for other in crossed)]
        printed += [
            part for word in words if any(piece.holds_centre_of(word) for piece in crossed) for part in chained([word])
        ]
    return printed + [on_its_line(answer, printed) for answer in answers]


def asides(words: list[Word], view: View) -> list[str]:
    """The lines that run another way than the page's text."""
    shown = [word for word in words if word.style.turn != view.turn and word.text.strip()]
    shown = [word for word in shown if word.style.tone < visible.FAINT]
    turns = sorted({word.style.turn for word in shown})
    return [row.text for turn in turns for row in rows_of(chained(word for word in shown if word.style.turn == turn))]
