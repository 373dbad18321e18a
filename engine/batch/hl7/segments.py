"""Splits a file into messages, and reads the fields of their segments."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from engine.batch import limits
from engine.batch.decoding import CutLine

# Captures keep the MLLP frame characters, and printed messages spell out the segment's end.
SEGMENT_END = re.compile(r"[\r\n\x0b\x1c\ufeff]|<CR>", re.IGNORECASE)
HEADER = re.compile(r"\s*MSH[^\w\s]{4}")
ENVELOPE = ("FHS", "BHS", "BTS", "FTS")
ESCAPES = {".br": "\n", ".sp": "\n", ".ce": "\n", "H": "", "N": "", ".fi": "", ".nf": ""}
NULL = '""'
# Of a message that is too long, this much of each segment is kept, to say whose report it was.
KEPT_CHARACTERS, KEPT_SEGMENTS = 2_000, 1_000


@dataclass
class RawMessage:
    """Each segment is in pieces, as its sender may have broken it over lines."""

    separator: str = "|"
    escape: str = "\\"
    segments: list[list[str]] = field(default_factory=list)
    length: int = 0

    @property
    def is_too_long(self) -> bool:
        return self.length >= limits.ROW_CHARACTERS

    def add(self, line: str) -> None:
        self.length += len(line)
        is_segment = re.match(rf"\s*[A-Z][A-Z0-9]{{2}}{re.escape(self.separator)}", line)
        if self.is_too_long:
            if is_segment and len(self.segments) < KEPT_SEGMENTS and not line.startswith("OBX"):
                self.segments.append([line[:KEPT_CHARACTERS]])
        elif self.segments and not is_segment:
            # Some senders leave raw line breaks inside a field.
            self.segments[-1].append(f"{self.escape}.br{self.escape}{line}")
        elif self.segments and line.startswith("ADD"):
            self.segments[-1].append(line[len("ADD|") :])
        elif not line.startswith(ENVELOPE):
            self.segments.append([line.lstrip()])

    def __str__(self) -> str:
        return "\r".join("".join(pieces) for pieces in self.segments)


def split_messages(lines: Iterable[str]) -> Iterator[RawMessage]:
    message = RawMessage()
    for raw in lines:
        for line in filter(str.strip, SEGMENT_END.split(raw)):
            if HEADER.match(line):
                if message.length and (message.segments or message.is_too_long):
                    yield message
                line = line.lstrip()
                message = RawMessage(separator=line[3], escape=line[6])
            message.add(line)
        if isinstance(raw, CutLine):
            message.length += limits.ROW_CHARACTERS
    if message.segments or message.is_too_long:
        yield message


def whole(segment: Any, number: int) -> str:
    value = str(segment[number]) if segment is not None and number < len(segment) else ""
    return "" if value == NULL else value


def repeats(segment: Any, number: int) -> list[list[str]]:
    """A field's repetitions, each as its components, with empty ones where the sender left off."""
    _, _, repeat, component, _ = "\r|~^&" if segment is None else segment.separators
    values = (value.split(component) for value in whole(segment, number).split(repeat))
    return [[*("" if each == NULL else each for each in value), *[""] * 5] for value in values]


def part(segment: Any, number: int, component: int = 1) -> str:
    return repeats(segment, number)[0][component - 1].strip()


def unescape(message: Any, value: str) -> str:
    """Only well-formed escapes go to the library, which drops the text after a stray backslash and logs the field."""
    mark = re.escape(message.esc)
    known = rf"{mark}(?:[FSTREHN]|X(?:[0-9A-Fa-f]{{2}})+|\.(?:br|sp|fi|nf|in|ti|sk|ce)(?: ?[+-]?\d{{1,2}})?){mark}"
    return re.sub(known, lambda match: message.unescape(match[0], ESCAPES), value)
