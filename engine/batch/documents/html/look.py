"""How an element's text looks, from its tag, its style and what it inherits."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from engine.batch.documents.cells import Cell
from engine.batch.documents.html import css
from engine.batch.documents.html.paint import SELF_COLOURED, Paint, paint_of
from engine.batch.documents.numerals import numeral
from engine.batch.documents.symbols import BULLET

Attributes = Mapping[str, str | None]
UNSEEN = {"head", "script", "style", "template", "title", "datalist", "button", "rp", "rt", "desc", "metadata"}
STRUCK = {"del", "s", "strike"}
BLOCKS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr"),
    *("legend", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "text", "tr", "ul", "xmp"),
}
BOLD = {"b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"}
BLOCK_DISPLAYS = ("block", "flex", "grid", "list-item", "table", "table-row")
LIST_KINDS = {
    **{"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"},
    **{"lower-roman": "i", "upper-roman": "I", "decimal": "1", "none": ""},
}


class Look(NamedTuple):
    keeps_lines: bool = False
    is_visible: bool = True
    has_size: bool = True
    struck: bool = False
    raised: bool = False
    bold: bool = False
    font: str = ""
    paint: Paint = Paint()
    in_row: bool = False
    """Whether the children stand side by side, whatever their tags."""
    marks: Iterator[str] | None = None
    """Those of the open list's items."""
    rows: list[list[Cell]] | None = None
    """Those of the open table."""

    @property
    def is_seen(self) -> bool:
        return self.is_visible and self.has_size and not self.struck


def whole_number(written: str | None, default: int) -> int:
    match = re.match(r"\s*(\d{1,9})", written or "")
    return int(match[1]) if match else default


def is_removed(tag: str, attributes: Attributes, style: css.Style) -> bool:
    is_shut = ("hidden" in attributes and "display" not in style) or (tag == "dialog" and "open" not in attributes)
    return tag in UNSEEN or is_shut or (bool(style) and css.is_removed(style))


def is_block(tag: str, style: css.Style) -> bool:
    display = style.get("display", "")
    if style.get("float") == "left" and tag not in BLOCKS:
        return False
    return display in BLOCK_DISPLAYS or (tag in BLOCKS and not display.startswith(("inline", "table-cell")))


def look_of(tag: str, attributes: Attributes, style: css.Style, look: Look) -> Look:
    if look.in_row:
        look = look._replace(in_row=False)
    if tag in ("pre", "xmp"):
        look = look._replace(keeps_lines=True)
    elif tag in BOLD:
        look = look._replace(bold=True)
    elif tag in STRUCK:
        look = look._replace(struck=True)
    elif tag == "sup":
        look = look._replace(raised=True)
    elif tag == "table":
        look = look._replace(rows=[])
    elif tag in ("ol", "ul"):
        usual = (attributes.get("type") or "1") if tag == "ol" else BULLET
        kind = LIST_KINDS.get(style.get("list-style-type", ""), usual)
        numbers = count(whole_number(attributes.get("start"), 1))
        look = look._replace(marks=(f"{numeral(number, kind)}." if kind.isalnum() else kind for number in numbers))
    if font := style.get("font-family") or attributes.get("face"):
        look = look._replace(font=font.partition(",")[0])
    if style or attributes or tag in SELF_COLOURED:
        look = look._replace(paint=paint_of(tag, attributes, style, look.paint))
    return restyled(look, style) if style else look


def restyled(look: Look, style: css.Style) -> Look:
    size, weight = style.get("font-size"), style.get("font-weight")
    return look._replace(
        keeps_lines=style["white-space"].startswith(("pre", "break")) if "white-space" in style else look.keeps_lines,
        is_visible=style["visibility"] not in ("hidden", "collapse") if "visibility" in style else look.is_visible,
        has_size=css.inches(size) != 0 if size else look.has_size,
        struck=look.struck or "line-through" in style.get("text-decoration", ""),
        raised=style["vertical-align"] == "super" if "vertical-align" in style else look.raised,
        bold=weight.startswith(("bold", "6", "7", "8", "9")) if weight else look.bold,
        in_row=style.get("display") == "flex" and not style.get("flex-direction", "").startswith("column"),
    )
