"""The colour of an element's text, and of what lies behind it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import tinycss2
from tinycss2.color3 import RGBA, parse_color

from engine.batch.documents.colours import WHITE, Colour, from_hex
from engine.batch.documents.html.css import Style

CLEAR = ("", "none", "transparent", "initial", "inherit", "unset")
# A browser gives these colours of their own.
SELF_COLOURED = ("a", "input", "select", "textarea", "mark")


class Paint(NamedTuple):
    ink: Colour = None
    ground: Colour = WHITE
    floats: bool = False
    """Whether the element is placed by coordinates, and so may lie on another than its parent."""


@lru_cache(maxsize=1024)
def colour_in(value: str) -> Colour:
    """None for a picture, a gradient, a variable or a colour that is partly clear."""
    tokens = tinycss2.parse_component_value_list(value)
    found = [colour for token in tokens if isinstance(colour := parse_color(token), RGBA)]
    if "url(" in value or not found or found[0].alpha < 1:
        return from_hex(value)
    return tuple(round(255 * light) for light in found[0][:3])


def paint_of(tag: str, attributes: Mapping[str, str | None], style: Style, outer: Paint) -> Paint:
    ink, ground, floats = outer
    written = style.get("color") or attributes.get("text" if tag == "body" else "color")
    if written and written != "inherit":
        ink = colour_in(written)
    elif tag in SELF_COLOURED and (tag != "a" or "href" in attributes):
        ink = None
    layers = [style.get(name) for name in ("background", "background-color", "background-image")]
    layers += [attributes.get("bgcolor"), attributes.get("background") and "url()"]
    if colours := {colour_in(layer) for layer in layers if layer and layer not in CLEAR}:
        return Paint(ink, colours.pop() if len(colours) == 1 else None)
    return Paint(ink, ground, floats or style.get("position") in ("absolute", "fixed"))
