"""Split a page's lines into cells, wherever a tab, a bar, a row of dots or a run of spaces parts them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

GAP = re.compile(r"[ ]*+(?:[|\t][ ]*+|(?:\.[ ]?){4,}+[ ]*+)|[ ]{2,}+(?:[-–][ ]{2,}+)?")
MAY_HAVE_GAP = re.compile(r"[ |\t.](?:(?<=\S ) |(?<=[|\t])|(?<=\.)(?: ?\.){3})")
RULED = re.compile(r"[-=_+|:\s]*")
MARKER = re.compile(r"[-–—•*·▪●>]|\(?(?:[A-Za-z]\d?|\d\d?|[IVXivx]{2,4})[.)]")


class Field(NamedTuple):
    """The text between two gaps, with its offsets in the page."""

    start: int
    end: int
    text: str


@dataclass(slots=True)
class Line:
    start: int
    end: int
    fields: list[Field]
    """Between two tabs or bars, a field can be empty."""
    is_delimited: bool
    """Whether tabs or bars part it, and not only spaces or dots."""
    follows: bool
    """Whether the line before it with fields is just above it, or above a ruled line."""


def lines_with_gaps(text: str) -> Iterator[Line]:
    done = 0 if any(mark in text for mark in ("  ", "|", "\t", "..", ". . ")) else len(text)
    last_end: int | None = None
    while gap := MAY_HAVE_GAP.search(text, done):
        start = text.rfind("\n", 0, gap.start()) + 1
        done = len(text) if (found := text.find("\n", gap.start())) < 0 else found
        end = start + len(text[start:done].rstrip(" \r"))
        if not RULED.fullmatch(text, start, end) and len(fields := fields_in(text, start, end)) > 1:
            follows = last_end is not None and is_ruled_gap(text[last_end:start])
            yield Line(start, end, fields, any(mark in text[fields[0].end : end] for mark in "|\t"), follows)
            last_end = end


def is_ruled_gap(between: str) -> bool:
    return RULED.fullmatch(between) is not None and all(map(str.strip, between.split("\n")[1:-1]))


def fields_in(text: str, start: int, end: int) -> list[Field]:
    line = text[start:end]
    if line.lstrip().startswith("|"):
        start, end = start + line.index("|") + 1, end - line.endswith("|")
    # A tab at the start of a line is an indent, or else the empty corner of a table.
    start += len(text[start:end]) - len(text[start:end].lstrip(" \t"))
    is_delimited = "|" in line or "\t" in text[start:end]
    fields: list[Field] = []
    for gap in GAP.finditer(text, start, end):
        typed = text[start : gap.start()]
        is_spaces = not gap[0].strip(" -–")
        if is_spaces and (is_delimited or (len(gap[0]) == 2 and typed.endswith((".", ",", ":", ";")))):
            continue
        if not fields and "|" not in gap[0] and MARKER.fullmatch(typed):
            continue
        fields.append(Field(start, gap.start(), typed))
        start = gap.end()
    return [*fields, Field(start, end, text[start:end])] if start < end else fields
