"""A page held so that its text stands upright, with distances in points from its top left corner."""

from functools import cached_property

import numpy
import pypdfium2
from numpy.typing import NDArray

from engine.batch import limits
from engine.batch.documents.layout.pieces import Box

# Programs that wrap a scan in a PDF often make each pixel a point, and the page a few feet wide.
LETTER_WIDTH, WIDEST_PAPER = 612, 900
GLANCE = 100 / 72
"""Pixels to the point at which the page is looked at, but not read."""

Grey = NDArray[numpy.uint8]


class View:
    def __init__(self, page: pypdfium2.PdfPage, turn: int) -> None:
        """`turn` is clockwise, in degrees."""
        self.page, self.turn = page, turn
        left, bottom, right, top = page.get_bbox()
        shorter = min(right - left, top - bottom)
        self.zoom = LETTER_WIDTH / shorter if shorter > WIDEST_PAPER else 1
        sides = {0: (1, 0, 0, -1, -left, top), 90: (0, 1, 1, 0, -bottom, -left)}
        sides |= {180: (-1, 0, 0, 1, right, -bottom), 270: (0, -1, -1, 0, top, right)}
        self.matrix = [self.zoom * term for term in sides[turn]]
        self.whole = self.box(left, bottom, right, top)

    def point(self, x: float, y: float) -> tuple[float, float]:
        a, b, c, d, e, f = self.matrix
        return a * x + c * y + e, b * x + d * y + f

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x1, y1), (x2, y2) = self.point(left, bottom), self.point(right, top)
        return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))

    def picture(self, scale: float) -> Grey:
        limits.check_pixels(round(self.whole.width * scale), round(self.whole.height * scale))
        turn = (self.turn - self.page.get_rotation()) % 360
        bitmap = self.page.render(scale * self.zoom, turn, may_draw_forms=False, grayscale=True)
        try:
            return numpy.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)
        finally:
            bitmap.close()

    @cached_property
    def glance(self) -> Grey:
        return self.picture(GLANCE)

    def look_at(self, box: Box, margin: float = 0) -> Grey:
        return self.glance[box.pixels(GLANCE, margin)]
