"""What a page draws beside its text: pictures, lines and shapes."""

import ctypes
from collections.abc import Iterator
from typing import Any

from pypdfium2 import PdfMatrix, raw

from engine.batch import limits
from engine.batch.documents.layout.pieces import Box
from engine.batch.documents.pdf.view import View
from engine.batch.documents.pdf.words import address

# In points.
THICKEST_LINE = 2.5
SMALLEST_SQUARE, LARGEST_SQUARE = 5.5, 18
TALLEST_LETTER = 30
RECTANGLE_POINTS = 5
MOST_POINTS = 400
DEEPEST_FORM = 16


class Drawings:
    """`order` numbers the texts, and `pictures` and `patches` carry such a number: the higher lies on top."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.order: dict[int, int] = {}
        self.pictures: list[tuple[int, Box]] = []
        self.patches: list[tuple[int, Box]] = []
        self.lines: list[Box] = []
        self.uprights: list[Box] = []
        self.frames: list[Box] = []
        self.squares: list[Box] = []
        self.outlines: list[Box] = []
        page = view.page.raw
        drawn = (raw.FPDFPage_GetObject(page, place) for place in range(raw.FPDFPage_CountObjects(page)))
        for number, (drawing, kind, matrix) in enumerate(unpacked(drawn, PdfMatrix())):
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.order[address(drawing)] = number
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self.add_picture(drawing, number, matrix)
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self.add_path(drawing, number, matrix)

    def bounds(self, drawing: Any, matrix: PdfMatrix) -> Box:
        edges = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(drawing, *edges)
        return self.view.box(*matrix.on_rect(*(edge.value for edge in edges)))

    def add_picture(self, drawing: Any, number: int, matrix: PdfMatrix) -> None:
        width, height = ctypes.c_uint(), ctypes.c_uint()
        raw.FPDFImageObj_GetImagePixelSize(drawing, width, height)
        limits.check_pixels(width.value, height.value)
        self.pictures.append((number, self.bounds(drawing, matrix)))

    def add_path(self, drawing: Any, number: int, matrix: PdfMatrix) -> None:
        fill, stroke = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(drawing, fill, stroke)
        points = raw.FPDFPath_CountSegments(drawing)
        box = self.bounds(drawing, matrix)
        if fill and points > RECTANGLE_POINTS and (box.height < TALLEST_LETTER or points > MOST_POINTS):
            self.outlines.append(box)
        if points > MOST_POINTS or not (fill or stroke):
            return
        # Some programs draw all of a page's lines as one path.
        for shape in self.shapes(drawing, points, matrix_of(drawing).multiply(matrix)):
            xs, ys = zip(*shape, strict=True)
            box = Box(min(xs), min(ys), max(xs), max(ys))
            if box.height <= THICKEST_LINE < box.width:
                self.lines.append(box)
            elif box.width <= THICKEST_LINE < box.height:
                self.uprights.append(box)
            elif is_square(box, shape):
                self.squares.append(box)
            elif stroke and len(shape) in (4, RECTANGLE_POINTS):
                self.frames.append(box)
            if (
                fill
                and not is_square(box, shape)
                and min(box.width, box.height) > THICKEST_LINE
                and len(shape) <= RECTANGLE_POINTS
            ):
                self.patches.append((number, box))

    def shapes(self, drawing: Any, points: int, matrix: PdfMatrix) -> list[list[tuple[float, float]]]:
        shapes: list[list[tuple[float, float]]] = []
        x, y = ctypes.c_float(), ctypes.c_float()
        for place in range(points):
            segment = raw.FPDFPath_GetPathSegment(drawing, place)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            if not shapes or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                shapes.append([])
            shapes[-1].append(self.view.point(*matrix.on_point(x.value, y.value)))
        return shapes


def is_square(box: Box, shape: list[tuple[float, float]]) -> bool:
    """A tick box, or the circle of a radio button."""
    is_sized = SMALLEST_SQUARE <= box.height <= LARGEST_SQUARE and abs(box.width - box.height) < 0.12 * box.height
    return is_sized and len(shape) > 3


def matrix_of(drawing: Any) -> PdfMatrix:
    raw.FPDFPageObj_GetMatrix(drawing, matrix := raw.FS_MATRIX())
    return PdfMatrix.from_raw(matrix)


def unpacked(drawn: Iterator[Any], matrix: PdfMatrix, depth: int = 0) -> Iterator[tuple[Any, int, PdfMatrix]]:
    """Each object with its kind, and with what places it on the page if it lies within a form."""
    for drawing in drawn:
        kind = raw.FPDFPageObj_GetType(drawing)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield drawing, kind, matrix
        elif depth < DEEPEST_FORM:
            inner = (raw.FPDFFormObj_GetObject(drawing, at) for at in range(raw.FPDFFormObj_CountObjects(drawing)))
            yield from unpacked(inner, matrix_of(drawing).multiply(matrix), depth + 1)
