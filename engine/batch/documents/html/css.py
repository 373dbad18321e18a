"""The few CSS properties that decide what a reader of an HTML page sees."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any

import tinycss2
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from engine.batch import limits

Style = dict[str, str]
PROPERTIES = {
    *("display", "visibility", "opacity", "mso-hide", "text-decoration", "vertical-align", "white-space", "overflow"),
    *("font-family", "font-size", "font-weight", "width", "height", "max-height", "list-style-type", "left"),
    *("position", "float", "flex-direction", "color", "background", "background-color", "background-image"),
}
ALIASES = {"text-decoration-line": "text-decoration", "list-style": "list-style-type"}
SCREEN = re.compile(r"(?:^|,)\s*(?:only\s+)?(?:screen|all)\s*(?:,|$)|^\s*$", re.IGNORECASE)
SELECTOR_PARTS = (re.compile(r"#"), re.compile(r"[.\[]|(?<!:):(?!:|not\(|is\()"), re.compile(r"(?:^|[\s>+~(])[a-zA-Z]"))
INLINE = (1, 0, 0, 0)
INCHES = {"": 1 / 96, "px": 1 / 96, "pt": 1 / 72, "in": 1, "cm": 1 / 2.54, "mm": 1 / 25.4, "em": 1 / 6, "%": 0.065}
LENGTH = re.compile(r"\s*(-?\d*\.?\d+)\s*([a-z%]*)")


def inches(length: str | None) -> float | None:
    """A percentage is taken of a printed page's width."""
    match = LENGTH.match(length or "")
    return float(match[1]) * INCHES.get(match[2], INCHES["em"]) if match else None


@lru_cache(maxsize=1024)
def declarations(source: str) -> tuple[tuple[str, str, bool], ...]:
    found = tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True)
    return tuple(
        (name, tinycss2.serialize(item.value).strip().lower(), item.important)
        for item in found
        if item.type == "declaration" and (name := ALIASES.get(item.lower_name, item.lower_name)) in PROPERTIES
    )


def screen_rules(source: Any) -> Iterator[tuple[str, str]]:
    """Each selector with its declarations."""
    for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            for is_comma, tokens in groupby(rule.prelude, key=lambda token: token == ","):
                if not is_comma:
                    yield tinycss2.serialize(tokens).strip(), tinycss2.serialize(rule.content)
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            yield from screen_rules(rule.content) if SCREEN.search(tinycss2.serialize(rule.prelude)) else ()


class Styles:
    """The cascade of a page's own style sheets. Linked sheets are never fetched."""

    def __init__(self, tree: LexborHTMLParser, tags: int) -> None:
        self.matched: dict[int, list[tuple[tuple[bool, tuple[int, ...]], str, str]]] = {}
        sheets = [sheet.text() for sheet in tree.css("style") if SCREEN.search(sheet.attributes.get("media") or "")]
        limits.check_size(sum(map(len, sheets)), limits.STYLE_SHEET_BYTES, "The page's style sheet")
        rules = [
            (selector, found)
            for sheet in sheets
            for selector, block in screen_rules(sheet)
            if (found := declarations(block))
        ]
        limits.check_count(len(rules) * tags, limits.STYLE_TESTS, "style rules times tags")
        for selector, found in rules:
            weight = (0, *(len(part.findall(selector)) for part in SELECTOR_PARTS))
            ranked = [((important, weight), name, value) for name, value, important in found]
            try:
                nodes = tree.css(selector)
            except SelectolaxError:  # A browser, too, passes over a selector that it does not know.
                continue
            for node in nodes:
                self.matched.setdefault(node.mem_id, []).extend(ranked)

    def of(self, node_id: int, inline: str | None) -> Style:
        own = [((important, INLINE), name, value) for name, value, important in declarations(inline)] if inline else []
        ranked = sorted([*self.matched.get(node_id, ()), *own], key=lambda declared: declared[0])
        return {name: value for _, name, value in ranked}


def is_removed(style: Style) -> bool:
    """Whether nothing within the element can show."""
    is_clipped = style.get("overflow") == "hidden" and any(
        (size := inches(style.get(name))) is not None and size <= INCHES["px"] for name in ("height", "max-height")
    )
    is_off_screen = style.get("position") in ("absolute", "fixed") and (inches(style.get("left")) or 0) < -10
    is_clear = inches(style.get("opacity")) == 0
    return style.get("display") == "none" or style.get("mso-hide") == "all" or is_clipped or is_off_screen or is_clear
