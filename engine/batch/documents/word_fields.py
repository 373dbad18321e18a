"""Word's fields and embedded objects, which are the same in .docx and RTF."""

import re
from dataclasses import dataclass, field

from engine.batch.documents.page import Page
from engine.batch.documents.symbols import sign_at

SYMBOL = re.compile(r'\s*SYMBOL\s+(0x[\da-f]{1,4}|\d{1,5})(?:.*?\\f\s*(?:"([^"]*)"|(\S+)))?', re.IGNORECASE)
BUTTON = re.compile(r"\s*(?:MACROBUTTON|GOTOBUTTON)\s+\S+\s+(.*)", re.IGNORECASE)
# The picture that stands for one of these shows all that it holds.
DRAWN_OBJECTS = re.compile(r"equation|picture|pbrush|paint|photo|static|image", re.IGNORECASE)


@dataclass
class Field:
    code: list[str] = field(default_factory=list)
    answer: str | None = None
    """That of a form's check box or drop-down list."""
    in_result: bool = False
    is_replaced: bool = False
    """Whether it shows something other than its stored result."""

    def shown(self) -> str | None:
        """What the field shows, if that is not its stored result."""
        code = "".join(self.code)
        if symbol := SYMBOL.match(code):
            return sign_at(int(symbol[1], 16 if "x" in symbol[1].lower() else 10), symbol[2] or symbol[3] or "")
        if button := BUTTON.match(code):
            return button[1].strip()
        return self.answer


def chosen_entry(entries: list[str], position: int) -> str:
    return entries[position] if 0 <= position < len(entries) else ""


def note_object(page: Page, program: str) -> None:
    if not DRAWN_OBJECTS.search(program):
        page.warn("an embedded object, such as a spreadsheet or an attached file, was not read")
