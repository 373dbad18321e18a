"""The numbers and bullets of automatic lists, which Word works out and does not store."""

import re

from engine.batch.documents.numerals import numeral
from engine.batch.documents.symbols import in_font
from engine.batch.documents.word.parts import Part, number, value
from engine.batch.documents.word.styles import Styles, properties_in
from engine.batch.documents.xml import Element, attribute, child

KINDS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
LEVELS = 9


class Numbering:
    def __init__(self, main: Part, styles: Styles) -> None:
        self.styles = styles
        self.lists = main.elements("numbering", "num", "numId")
        self.patterns = main.elements("numbering", "abstractNum", "abstractNumId")
        self.counts: dict[str | None, dict[int, int]] = {}
        """The last number at each level. Lists with one pattern count on from each other, unless they restart."""
        self.levels: dict[str | None, dict[int, Element]] = {}
        self.restarts: dict[str | None, dict[int, int]] = {}

    def mark(self, properties: Element | None, style: str | None) -> str:
        """Count a paragraph, and give its mark if it is in a list."""
        if not self.lists:
            return ""
        layers = [child(properties, "numPr"), *(child(outer, "pPr", "numPr") for outer in self.styles.chain(style))]
        name, depth = (next(filter(None, (value(layer, key) for layer in layers)), "0") for key in ("numId", "ilvl"))
        if name not in self.lists or not depth.isdecimal() or (level := int(depth)) not in self.levels_of(name):
            return ""
        levels, counts = self.levels[name], self.counts.setdefault(value(self.lists[name], "abstractNumId"), {})
        following = counts[level] + 1 if level in counts else number(levels[level], "start", default=1)
        counts[level] = self.restarts[name].pop(level, following)
        for deeper in range(level + 1, LEVELS):
            counts.pop(deeper, None)

        def written(match: re.Match[str]) -> str:
            at = int(match[1]) - 1
            count = counts.get(at, number(levels.get(at), "start", default=1))
            kind = value(levels.get(at), "numFmt") or ""
            return "" if kind == "none" else numeral(count, KINDS.get(kind, "1"))

        text = re.sub("%([1-9])", written, value(levels[level], "lvlText") or "")
        return in_font(text, str(properties_in(child(levels[level], "rPr")).get("font", "")))

    def levels_of(self, name: str) -> dict[int, Element]:
        if name not in self.levels:
            pattern = self.patterns.get(value(self.lists[name], "abstractNumId"))
            if linked := value(pattern, "numStyleLink"):
                shared = self.lists.get(value(self.styles.styles.get(linked), "pPr", "numPr", "numId"))
                pattern = self.patterns.get(value(shared, "abstractNumId"))
            defined = [
                level for owner in (pattern, self.lists[name]) if owner is not None for level in owner.iter("{*}lvl")
            ]
            self.levels[name] = {int(attribute(level, "ilvl") or 0): level for level in defined}
            self.restarts[name] = {
                int(attribute(override, "ilvl") or 0): number(override, "startOverride")
                for override in self.lists[name].iterchildren("{*}lvlOverride")
                if child(override, "startOverride") is not None
            }
        return self.levels[name]
