"""Refuses a page on which HTML's rules for unclosed tags would take quadratic time and memory."""

import re
from collections import Counter

from engine.batch import limits

TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*+)([^<>]*+)>")
# These have no end tag, or are ended by the next of their kind.
SELF_ENDING = {
    *("a", "area", "base", "br", "col", "dd", "dt", "embed", "hr", "img", "input", "li", "link", "meta", "option"),
    *("p", "td", "th", "tr", "wbr"),
}
# While one of these is open, the parser copies it into every new paragraph.
FORMATTING = {"b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"}
USUAL_FORMATS = 4
FEW_TAGS = 500


def check_nesting(source: str) -> None:
    tags = source.count("<")
    limits.check_count(tags, limits.TAGS, "tags")
    if tags <= FEW_TAGS:
        return
    depths: Counter[str] = Counter()
    formats: dict[tuple[str, str], None] = {}
    depth = copies = 0
    for tag in TAG.finditer(source):
        is_end, name = tag[1], tag[2].lower()
        if name in ("td", "th"):
            formats.clear()
        elif name in FORMATTING and not is_end:
            formats[name, tag[3]] = None
        elif name in FORMATTING and formats and next(reversed(formats))[0] == name:
            formats.popitem()
        elif len(formats) > USUAL_FORMATS:
            copies += len(formats) - USUAL_FORMATS
            limits.check_count(copies, limits.TAGS, "tags, counting those that are left open in each paragraph")
        if name not in SELF_ENDING and name not in FORMATTING and (depths[name] or not is_end):
            step = -1 if is_end else 1
            depths[name], depth = depths[name] + step, depth + step
            limits.check_count(depth, limits.OPEN_TAGS, "tags within each other")
