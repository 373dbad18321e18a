"""A run's formatting, from the document's defaults, its table, paragraph and character styles, and its own."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.batch.documents.colours import Colour, from_hex
from engine.batch.documents.typography import LEAST_RISE
from engine.batch.documents.word.parts import Part, is_on, number, value
from engine.batch.documents.word.shading import fill_of, highlight_of
from engine.batch.documents.xml import Element, attribute, child, name_of

TOGGLES = {"strike": "struck", "vanish": "hidden", "b": "bold"}
LONGEST_CHAIN = 20
Properties = dict[str, bool | str]


class Format(NamedTuple):
    is_seen: bool = True
    struck: bool = False
    raised: bool = False
    bold: bool = False
    font: str = ""
    ink: Colour = None
    fill: str = ""


def properties_in(run_properties: Element | None) -> Properties:
    found: Properties = {}
    for element in () if run_properties is None else run_properties:
        name = name_of(element)
        if name in TOGGLES:
            found[TOGGLES[name]] = is_on(element)
        elif name in ("dstrike", "del", "moveFrom"):
            found[name] = is_on(element)
        elif name == "vertAlign":
            found["raised"] = value(element) == "superscript"
        elif name == "position":
            found["lifted"] = number(element) >= LEAST_RISE
        elif name == "color":
            found["ink"] = value(element) or ""
        elif name == "shd":
            found["fill"] = fill_of(run_properties)
        elif name == "highlight":
            found["highlight"] = highlight_of(element)
        elif name == "rFonts":
            font = attribute(element, "asciiTheme") or attribute(element, "ascii") or attribute(element, "hAnsi")
            found |= {"font": font} if font else {}
    return found


class Styles:
    def __init__(self, main: Part) -> None:
        self.styles = main.elements("styles", "style", "styleId")
        part = main.related("styles")
        self.defaults = properties_in(child(part.root, "docDefaults", "rPrDefault", "rPr") if part else None)
        self.usual_paragraph = next(
            (
                name
                for name, style in self.styles.items()
                if attribute(style, "type") == "paragraph" and attribute(style, "default") in ("1", "true", "on")
            ),
            None,
        )
        self.combined: dict[tuple[str | None, ...], Properties] = {}

    def chain(self, name: str | None) -> Iterator[Element]:
        """A style, then the one that it is based on, and so on."""
        for _ in range(LONGEST_CHAIN):
            if name is None or name not in self.styles:
                return
            yield self.styles[name]
            name = value(self.styles[name], "basedOn")

    def of_styles(self, names: tuple[str | None, ...]) -> Properties:
        """A toggle that is on in two kinds of style is off, as ECMA-376 says in 17.7.3."""
        if names not in self.combined:
            combined: Properties = {}
            for name in names:
                own: Properties = {}
                for style in self.chain(name):
                    own = properties_in(child(style, "rPr")) | own
                toggled = {key: own[key] != combined.get(key, False) for key in TOGGLES.values() if key in own}
                combined |= own | toggled
            self.combined[names] = self.defaults | combined
        return self.combined[names]

    def format(self, run_properties: Element | None, outer: tuple[str | None, ...]) -> Format:
        """`outer` names the styles of the run's table and paragraph."""
        found = self.of_styles((*outer, value(run_properties, "rStyle"))) | properties_in(run_properties)
        is_gone = any(map(found.get, ("hidden", "del", "moveFrom")))
        struck = not is_gone and any(map(found.get, ("struck", "dstrike")))
        raised, bold = bool(found.get("raised") or found.get("lifted")), bool(found.get("bold"))
        ink, fill = from_hex(str(found.get("ink", ""))), str(found.get("highlight") or found.get("fill", ""))
        return Format(not (is_gone or struck), struck, raised, bold, str(found.get("font", "")), ink, fill)
