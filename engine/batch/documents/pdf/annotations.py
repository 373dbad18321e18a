"""What is laid over a page: the answers in its form fields, typed notes, and marks that strike text out."""

import ctypes
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pypdfium2 import raw

from engine.batch.documents.layout.pieces import Box, Piece
from engine.batch.documents.pdf.view import View
from engine.batch.documents.symbols import EMPTY_BOX, TICKED_BOX

UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
BUTTONS = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
CHOICES = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
# In points.
USUAL_TYPE, THICKEST_STROKE = 10, 8


class Annotations:
    def __init__(self, view: View) -> None:
        self.view = view
        self.form = view.page.formenv.raw if view.page.formenv else None
        self.answers: list[Piece] = []
        self.strikes: list[Box] = []
        self.stamps: list[Box] = []
        self.patches: list[Box] = []
        for place in range(raw.FPDFPage_GetAnnotCount(view.page)):
            annotation = raw.FPDFPage_GetAnnot(view.page, place)
            try:
                if not raw.FPDFAnnot_GetFlags(annotation) & UNSEEN:
                    self.add(annotation)
            finally:
                raw.FPDFPage_CloseAnnot(annotation)

    def add(self, annotation: Any) -> None:
        raw.FPDFAnnot_GetRect(annotation, rect := raw.FS_RECTF())
        box, kind = self.view.box(rect.left, rect.bottom, rect.right, rect.top), raw.FPDFAnnot_GetSubtype(annotation)
        if kind in (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT):
            text = self.answer(annotation) if kind == raw.FPDF_ANNOT_WIDGET else entry(annotation, b"Contents")
            if text.strip() and box.width and box.height:
                self.answers.append(
                    Piece(box.left, box.top, box.right, box.bottom, "\n".join(text.strip().splitlines()))
                )
        elif kind == raw.FPDF_ANNOT_STRIKEOUT:
            self.strikes += map(middle_of, self.marked(annotation) or [box])
        elif kind in (raw.FPDF_ANNOT_LINE, raw.FPDF_ANNOT_INK) and box.height < THICKEST_STROKE:
            self.strikes.append(middle_of(box))
        elif kind == raw.FPDF_ANNOT_STAMP:
            self.stamps.append(box)
        elif kind == raw.FPDF_ANNOT_SQUARE:
            self.patches.append(box)

    def marked(self, annotation: Any) -> list[Box]:
        boxes = []
        for place in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
            raw.FPDFAnnot_GetAttachmentPoints(annotation, place, quad := raw.FS_QUADPOINTSF())
            xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
            boxes.append(self.view.box(min(xs), min(ys), max(xs), max(ys)))
        return boxes

    def answer(self, annotation: Any) -> str:
        field = self.form, annotation
        kind = raw.FPDFAnnot_GetFormFieldType(*field)
        if kind == -1:
            # Merging or splitting PDFs often loses the form, and leaves its fields on the pages.
            kind = raw.FPDF_FORMFIELD_CHECKBOX if entry(annotation, b"FT") == "Btn" else kind
        if kind in BUTTONS:
            state = entry(annotation, b"AS") or entry(annotation, b"V")
            is_ticked = state != "Off" if state else raw.FPDFAnnot_IsChecked(*field)
            return TICKED_BOX if is_ticked else EMPTY_BOX
        if kind in CHOICES:
            # The value is a code for export. A person sees the option's label.
            options = range(raw.FPDFAnnot_GetOptionCount(*field))
            chosen = [option for option in options if raw.FPDFAnnot_IsOptionSelected(*field, option)]
            if chosen:
                return ", ".join(string(partial(raw.FPDFAnnot_GetOptionLabel, *field, option)) for option in chosen)
        if kind in (raw.FPDF_FORMFIELD_PUSHBUTTON, raw.FPDF_FORMFIELD_SIGNATURE):
            return ""
        return string(partial(raw.FPDFAnnot_GetFormFieldValue, *field)) or entry(annotation, b"V")


def middle_of(box: Box) -> Box:
    return Box(box.left, box.middle, box.right, box.middle)


def entry(annotation: Any, key: bytes) -> str:
    return string(partial(raw.FPDFAnnot_GetStringValue, annotation, key))


def string(fill: Callable[[Any, int], int]) -> str:
    """PDFium gives a string's length on a first call, and its UTF-16 on a second."""
    buffer = (raw.FPDF_WCHAR * (fill(None, 0) // 2))()
    fill(buffer, ctypes.sizeof(buffer))
    return bytes(buffer).decode("utf-16-le", "replace").rstrip("\0")


def on_its_line(answer: Piece, printed: list[Piece]) -> Piece:
    """A field's box is larger than its text. The answer is set on the line of the label that it stands beside."""
    beside = [piece for piece in printed if answer.top - 2 < piece.middle < answer.bottom + 2]
    labels = [piece for piece in beside if piece.left < answer.left]
    is_tall = answer.height > 2.5 * USUAL_TYPE
    if is_tall and labels:
        nearest = max(piece.right for piece in labels)
        label = max((piece for piece in labels if nearest - piece.right < 100), key=lambda piece: piece.top)
        top, bottom = label.top, label.bottom
    elif beside and not is_tall:
        label = min(beside, key=lambda piece: abs(piece.middle - answer.middle) + distance(piece, answer) / 50)
        top, bottom = label.top, label.bottom
    else:
        top = answer.top + 2 if is_tall else answer.middle - USUAL_TYPE / 2
        bottom = top + USUAL_TYPE
    # A margin keeps the answer from touching, and so joining, the words beside it.
    margin = min(answer.width / 4, 2)
    right = min(answer.right - margin, answer.left + margin + len(answer.text) * (bottom - top))
    return replace(answer, left=answer.left + margin, top=top, right=right, bottom=bottom)


def distance(one: Box, other: Box) -> float:
    return max(one.left - other.right, other.left - one.right, 0)
