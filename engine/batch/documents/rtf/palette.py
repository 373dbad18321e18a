"""RTF's table of colours, and the controls that choose from it."""

from collections.abc import Mapping

from engine.batch.documents.colours import WHITE, Colour, blends
from engine.batch.documents.rtf.syntax import controls_in

INK = "cf"
# From the top layer down. A pattern mixes two colours.
OF_CHARACTERS = (INK, "highlight", "chshdng", "chcbpat", "cb")
OF_PARAGRAPHS = ("shading", "cbpat")
OF_CELLS = ("clshdng", "clcbpat", "trshdng", "trcbpat")
LAYERS = (*OF_CHARACTERS[1:], *OF_PARAGRAPHS, *OF_CELLS)
PATTERNS = ("chshdng", "shading", "clshdng", "trshdng")
Paint = Mapping[str, int]
"""The number after each of these controls that is in force."""


class Palette:
    """An empty entry of the table is the automatic colour."""

    def __init__(self, table: str = "") -> None:
        entries = (dict(controls_in(entry)) for entry in table.split(";"))
        self.colours: dict[int, Colour] = {
            number: tuple(entry.get(light) or 0 for light in ("red", "green", "blue"))
            for number, entry in enumerate(entries)
            if "red" in entry
        }

    def hides(self, paint: Paint) -> bool:
        ground: Colour = WHITE
        if top := next((layer for layer in LAYERS if paint.get(layer)), None):
            ground = None if top in PATTERNS else self.colours.get(paint[top])
        return blends(self.colours.get(paint[INK]), ground)


def without(paint: Paint, controls: tuple[str, ...]) -> Paint:
    return {word: number for word, number in paint.items() if word not in controls} if paint else paint
