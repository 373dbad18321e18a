"""The colour that lies behind a run."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from engine.batch.documents.colours import WHITE, Colour, from_hex
from engine.batch.documents.word.parts import Part, value
from engine.batch.documents.xml import Element, attribute, child, name_of

HIGHLIGHTS = {"white": "FFFFFF", "black": "000000"}
MIXED = "mixed"
BEHIND_TEXT = re.compile(rb"behindDoc=.(?:1|true)|z-index: ?-")


def fill_of(properties: Element | None) -> str:
    """A shading's colour in hexadecimal, MIXED for a pattern, or nothing if it is clear."""
    shading = child(properties, "shd")
    pattern, fill = value(shading) or "clear", attribute(shading, "fill") or "auto"
    if pattern == "solid":
        return attribute(shading, "color") or MIXED
    return "" if pattern == "nil" or (pattern, fill) == ("clear", "auto") else fill if pattern == "clear" else MIXED


def highlight_of(highlight: Element) -> str:
    name = value(highlight) or "none"
    return "" if name == "none" else HIGHLIGHTS.get(name, MIXED)


class Shading:
    """`chain` gives a style and those that it is based on."""

    def __init__(self, main: Part, chain: Callable[[str | None], Iterator[Element]]) -> None:
        self.main, self.chain = main, chain
        self.of_paragraph = lru_cache(maxsize=1)(lambda paragraph: next(filter(None, self.fills(paragraph)), ""))
        self.of_table_style = lru_cache(maxsize=64)(self.styled_cell)
        background = child(main.root, "background")
        # A background with elements of its own is a picture or a gradient.
        is_plain = background is None or not len(background)
        self.paper = (from_hex(attribute(background, "color")) or WHITE) if is_plain else None

    def behind(self, paragraph: Element, run_fill: str) -> Colour:
        return from_hex(fill) if (fill := run_fill or self.of_paragraph(paragraph)) else self.paper

    def fills(self, paragraph: Element) -> Iterator[str]:
        """From the top layer down."""
        styled = (paragraph, *self.chain(value(paragraph, "pPr", "pStyle")))
        yield fill_of(next((child(each, "pPr") for each in styled if child(each, "pPr", "shd") is not None), None))
        in_first_row = False
        for outer in paragraph.iterancestors():
            match name_of(outer):
                case "txbxContent":
                    yield MIXED
                case "tc":
                    yield fill_of(child(outer, "tcPr"))
                case "tr":
                    is_heading = child(outer, "trPr", "tblHeader") is not None
                    in_first_row = is_heading or next(outer.itersiblings("{*}tr", preceding=True), None) is None
                    yield fill_of(child(outer, "tblPrEx"))
                case "tbl":
                    table = child(outer, "tblPr")
                    yield self.of_table_style(value(table, "tblStyle"), in_first_row) or fill_of(table)

    def styled_cell(self, name: str | None, in_first_row: bool) -> str:
        """Which of a style's bands and columns a cell is in is not worked out, so any colour there may be its own."""
        fills = {
            fill_of(properties).upper()
            for style in self.chain(name)
            for part in (style, *style.iterchildren("{*}tblStylePr"))
            if in_first_row or attribute(part, "type") != "firstRow"
            for properties in part
        }
        return MIXED if fills - {"", HIGHLIGHTS["white"]} else ""

    @cached_property
    def has_shapes_behind_text(self) -> bool:
        parts = (self.main, *(part for kind, part in self.main.links.values() if kind in ("header", "footer")))
        return any(BEHIND_TEXT.search(part.content) for part in parts)
