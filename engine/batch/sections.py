"""Builds a report's text from its parts: a table's cells, a message's fields or a resource's attachments."""

import re
from base64 import b64decode
from dataclasses import dataclass, field, replace
from functools import lru_cache

from engine.batch.documents.fields import as_seen
from engine.batch.reports import Report
from engine.batch.wording import words_of
from engine.errors import EngineError

WORD = re.compile(r"[^\W_]+(?:\.\d+)?")
# The label of an HL7 observation may stand in front of its text.
LINE_START = r"^(?:[^:.\n]{1,40}:\s{0,3})??[^\w\n]{0,80}"


def heading_of(loinc_code: str) -> str | None:
    heading: str | None = words_of(__file__)["headings"].get(loinc_code)
    return heading


def addendum_heading(text: str) -> re.Match[str] | None:
    words, promises = ("|".join(words_of(__file__)[kind]) for kind in ("addendum", "promise"))
    return re.search(rf"(?im){LINE_START}(?:{words})\b(?! (?:{promises})\b)", text)


def opens_as_addendum(text: str) -> bool:
    heading = addendum_heading(text)
    return heading is not None and not WORD.search(text, 0, heading.start())


def has_conclusion(text: str) -> bool:
    """A label in front of an opening addendum is its field's, and does not count."""
    heading = addendum_heading(text)
    rest = text[heading.end() :] if heading and opens_as_addendum(text) else text
    return bool(re.search(rf"(?im){LINE_START}(?:{'|'.join(words_of(__file__)['conclusion'])}) *(?::|\r?$)", rest))


def words_in(text: str) -> list[str]:
    return WORD.findall(text.casefold())


@lru_cache(maxsize=2)
def only_words(text: str) -> str:
    """Kept, since each of a report's many parts is looked for in the same text."""
    return f" {' '.join(words_in(text))} "


def is_within(part: str, whole: str) -> bool:
    """Whether `whole` has each line of `part`, however they are spaced and punctuated."""
    position = 0
    for words in filter(None, map(words_in, part.splitlines())):
        if (position := only_words(whole).find(f" {' '.join(words)} ", position)) < 0:
            return False
    return True


def share_within(part: str, whole: str) -> float:
    """The share of the words of `part` that `whole` has too."""
    words = set(words_in(part))
    return len(words.intersection(words_in(whole))) / len(words) if words else 1


def under(heading: str, text: str) -> str:
    if not heading or re.match(rf"\W*{re.escape(heading)} *(?::|\r?\n)", text, re.IGNORECASE):
        return text
    return f"{heading}:\n{text}"


@dataclass
class Sections:
    """A part that cannot be read flags the report, or fails it if no other part has text."""

    parts: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    error: str | None = None
    ocr: bool = False

    @property
    def text(self) -> str:
        return "\n".join(self.parts)

    def seen(self, value: str | bytes, what: str, media_type: str | None = None) -> str:
        """The text of a value that may be encoded. `what` names it in messages."""
        try:
            contents = as_seen(value, media_type)
        except EngineError as error:
            self.unread(what, str(error))
            return ""
        self.warnings += contents.warnings
        self.ocr |= contents.ocr
        return contents.text

    def attached(self, base64: str, media_type: str | None) -> str:
        """The text of an attachment. It may have been encoded in pieces, each with its own padding."""
        pieces = re.split("=+", "".join(base64.split()))
        try:
            content = b"".join(b64decode(each + "=" * (-len(each) % 4), b"-_", validate=True) for each in pieces)
        except ValueError:
            self.unread("an attachment", "Its data is not Base64, or is cut short.")
            return ""
        return self.seen(content, "an attachment", media_type)

    def unread(self, what: str, why: str) -> None:
        self.warnings.append(f"{what} was not read")
        self.error = self.error or f"{what[0].upper()}{what[1:]} was not read. {why}"

    def add(self, heading: str, text: str) -> None:
        if text.strip():
            self.parts.append(("\n" if self.parts else "") + under(heading, text))

    def fill(self, report: Report, if_empty: str | None = None) -> Report:
        """`report` with this text. `if_empty` is its error if there is no text and no other reason for that."""
        text = self.text
        error = None if text.strip() else self.error or if_empty
        warnings = tuple(dict.fromkeys((*report.warnings, *self.warnings)))
        return replace(report, text="" if error else text, error=error, warnings=warnings, ocr=self.ocr)
