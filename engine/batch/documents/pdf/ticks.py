"""The tick boxes that a page draws as shapes, and the blanks that have been written in."""

from dataclasses import replace

import numpy

from engine.batch.documents.layout.pieces import Box, Piece
from engine.batch.documents.pdf.view import View
from engine.batch.documents.pdf.visible import Shelves
from engine.batch.documents.pdf.words import Word
from engine.batch.documents.symbols import BOXES, BULLET, EMPTY_BOX, TICKED_BOX, TICKS
from engine.batch.documents.typography import BOX_BULLET

TICKED_BLANK = "_X_ "
# In points.
LABEL_REACH = 25
CONTRAST = 60


def drawn_boxes(squares: list[Box], words: list[Word], fields: list[Piece], view: View) -> list[Piece]:
    """Squares beside words. They are tick boxes only if some are marked and some are not, as bullets are all alike."""
    shelves = Shelves(words)
    boxes: list[Piece] = []
    for square in sorted(squares, key=lambda square: -square.height):
        beside = shelves.near(replace(square, left=square.left - LABEL_REACH, right=square.right + LABEL_REACH))
        if beside and not any(other.holds_centre_of(square) for other in (*boxes, *fields)):
            inside = view.look_at(square, margin=-square.height / 4)
            is_marked = inside.size and numpy.mean(inside < 255 - CONTRAST) > 0.1
            boxes.append(
                Piece(square.left, square.top, square.right, square.bottom, TICKED_BOX if is_marked else EMPTY_BOX)
            )
    return boxes if {box.text for box in boxes} == {TICKED_BOX, EMPTY_BOX} else []


def settle_bullets(words: list[Word]) -> None:
    """An ornament font's box is a common bullet. It is an option not chosen only on a page where another is ticked."""
    if boxed := [word for word in words if BOX_BULLET in word.text]:
        is_form = any(sign in word.text for word in words for sign in "☒☑✓✔✗✘")
        for word in boxed:
            word.text = word.text.replace(BOX_BULLET, EMPTY_BOX if is_form else BULLET)


def filled_in(words: list[Word], answers: list[Piece]) -> list[Word]:
    """Without the printed blanks and boxes that have been answered, or the print that a field repeats."""
    blanks = [word for word in words if word.text.startswith("__") or word.text.strip() == EMPTY_BOX]
    if not (blanks or answers):
        return words
    shelves, gone = Shelves(words), set()
    for answer in answers:
        for word in shelves.near(answer, margin=1):
            is_repeat = answer.holds_centre_of(word) and (answer.text in BOXES or word.text.strip() in answer.text)
            if is_repeat or word.text.startswith("__"):
                gone.add(id(word))
    for blank in blanks:
        written = [word for word in shelves.near(blank) if word is not blank and blank.holds_centre_of(word)]
        if len(written) == 1 and written[0].text.strip() in TICKS:
            blank.text = TICKED_BLANK if blank.text[0] == "_" else f"{TICKED_BOX} "
            gone.add(id(written[0]))
        elif written:
            gone.add(id(blank))
    return [word for word in words if id(word) not in gone]
