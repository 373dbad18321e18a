"""Splits a file into messages, and reads the fields of their segments."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import hl7

from engine.batch import limits
from engine.batch.decoding import CutLine
from engine.errors import EngineError

# Captures keep the MLLP frame characters, and printed messages spell out the segment's end.
SEGMENT_END = re.compile(r"[\r\n\x0b\x1c\ufeff]|<CR>", re.IGNORECASE)
HEADER = re.compile(r"\s*MSH[^\w\s]{4}")
ENVELOPE = ("FHS", "BHS", "BTS", "FTS")
ESCAPES = {".br": "\n", ".sp": "\n", ".ce": "\n", "H": "", "N": "", ".fi": "", ".nf": ""}
ESCAPE = r"[FSTREHN]|X(?:[0-9A-Fa-f]{2})+|\.(?:br|sp|fi|nf|in|ti|sk|ce)(?: ?[+-]?\d{1,2})?"
NULL = '""'
# Of a message that is too long, this much of each segment is kept, to say whose report it was.
KEPT_CHARACTERS, KEPT_SEGMENTS = 2_000, 1_000


@dataclass(frozen=True)
class Segment:
    """`header` is the library's message of the MSH segment alone, which knows the separators and escapes."""

    fields: list[str]
    header: Any = None

    @property
    def separators(self) -> tuple[str, ...]:
        """Of segments, fields, repetitions, components and subcomponents."""
        return tuple("\r|~^&" if self.header is None else self.header.separators)

    def whole(self, number: int) -> str:
        return self.fields[number] if number < len(self.fields) and self.fields[number] != NULL else ""

    def repeats(self, number: int) -> list[list[str]]:
        """A field's repetitions, each as its components, with empty ones where the sender left off."""
        _, _, repeat, component, _ = self.separators
        values = (value.split(component) for value in self.whole(number).split(repeat))
        return [["" if each == NULL else each for each in value] + [""] * 5 for value in values]

    def part(self, number: int, component: int = 1) -> str:
        return self.repeats(number)[0][component - 1].strip() if self.whole(number) else ""

    def unescape(self, value: str) -> str:
        """Only well-formed escapes go to the library, which drops and logs the text after a stray backslash."""
        if self.header.esc not in value:
            return value
        mark = re.escape(self.header.esc)
        return re.sub(f"{mark}(?:{ESCAPE}){mark}", lambda match: self.header.unescape(match[0], ESCAPES), value)


ABSENT = Segment([])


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

    def parse(self) -> list[Segment]:
        """The library reads the header. Its tree of every segment's components would double the time, and go unused."""
        lines = ["".join(pieces) for pieces in self.segments]
        if not lines or not lines[0].startswith("MSH"):
            raise EngineError("This is not an HL7 message: it does not begin with MSH.")
        header = hl7.parse(lines[0])
        fields = [line.split(self.separator) for line in lines]
        fields[0].insert(1, self.separator)  # MSH-1 is the separator itself.
        return [Segment(each, header) for each in fields]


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
