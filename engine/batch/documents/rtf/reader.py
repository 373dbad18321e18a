"""Follows RTF's tokens and writes what they show onto a page."""

import re
from collections.abc import Callable

from engine.batch import limits
from engine.batch.documents.page import COMMENTS, Page
from engine.batch.documents.rtf import groups, syntax, tables
from engine.batch.documents.rtf.groups import Group
from engine.batch.documents.rtf.palette import Palette
from engine.batch.documents.rtf.typist import PAINTS, SETTINGS, Typist
from engine.batch.documents.symbols import in_font
from engine.batch.documents.word_fields import Field, note_object
from engine.errors import EngineError

DESTINATIONS = {
    *("rtf", "fonttbl", "stylesheet", "nesttableprops", "sp", "listtext", "pntext", "pict", "objclass", "footnote"),
    *("shptxt", "dptxbxtext", "field", "fldinst", "formfield", "fldrslt", "colortbl", "annotation"),
}
STYLED = frozenset([*groups.SWITCHES, *PAINTS, "f"])
# A shape behind the text, or a coloured page.
BACKDROP = re.compile(r"\\shpfblwtxt1|\\\*\\background|fBehindDocument\}\{\\sv 1")
LIST_ENTRY = re.compile(r"\\ffl\b ?([^{}]*)")


class Reader(Typist):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.source, self.position = source, 0
        self.outer: list[Group] = []
        self.fields: list[Field] = []
        self.switches: set[str | None] = {None}
        self.is_starred, self.has_backdrop = False, bool(BACKDROP.search(source))

    def read(self) -> Page:
        while token := syntax.TOKEN.match(self.source, self.position):
            self.position = token.end()
            word, number, escaped, sign, brace, text = token.groups()
            if brace:
                self.open() if brace == "{" else self.close()
            elif word or sign:
                self.control(word or sign, int(number) if number else None)
            elif escaped:
                self.escaped(bytes.fromhex(escaped.replace("\\'", "")))
            elif self.outer:
                self.write(in_font(self.unskipped(text.replace("\r", "").replace("\n", "")), self.font.name))
            else:
                self.write(text)
        if self.outer and not self.source.rstrip("\0 \t\r\n").endswith("}"):
            raise EngineError("The RTF is cut short. Export it again.")
        if self.outer:
            self.page.warn("the RTF lacks its end, so it may be cut short")
        while self.outer:
            self.close()
        self.tables.close()
        return self.page

    def open(self) -> None:
        self.outer.append(self.group)
        limits.check_count(len(self.outer), limits.RTF_DEPTH, "groups within each other")
        self.group, self.to_skip, self.is_starred = self.group.inner(), 0, False

    def close(self) -> None:
        if self.outer:
            closed, self.group, self.to_skip = self.group, self.outer.pop(), 0
            if closed.on_close:
                closed.on_close()

    def rest_of_group(self) -> str:
        start, self.position = self.position, syntax.group_end(self.source, self.position)
        return self.source[start : self.position]

    def control(self, word: str, number: int | None) -> None:
        group, is_starred, self.is_starred = self.group, self.is_starred, word == "*"
        if word in groups.UNSEEN or (is_starred and word not in groups.STARRED and self.opens_group()):
            self.rest_of_group()
        elif word == "bin":
            self.position += max(number or 0, 0)
        elif word in groups.CHARACTERS:
            self.write(self.unskipped(groups.CHARACTERS[word]))
        elif word in groups.PARAGRAPH_ENDS:
            self.mark = ""
            if group.captured is None and not group.deleted:
                self.tables.go_to(group.depth)
                self.page.end_paragraph(is_seen=group.is_seen)
        elif word in tables.CONTROLS:
            self.tables.control(word, number, group.depth, group.defines_nested)
        elif word in SETTINGS:
            self.set(word, number)
        elif word in DESTINATIONS:
            self.destination(word)
        elif word in groups.RUNNING:
            self.running(word)
        elif word in ("facingp", "titlepg") and number != 0:
            self.switches.add(word)

    def opens_group(self) -> bool:
        """Some writers put \\* before a control in the middle of a group of text."""
        star = self.source.rfind("\\*", 0, self.position)
        return self.source[max(star - 8, 0) : star].rstrip().endswith("{")

    def destination(self, word: str) -> None:
        group, page = self.group, self.page
        match word:
            case "rtf":
                page.end_line()
                group.on_close = self.end_document
            case "fonttbl":
                self.fonts = syntax.fonts_in(self.rest_of_group())
            case "colortbl":
                self.palette = Palette(self.rest_of_group())
            case "stylesheet":
                self.styles = syntax.styles_in(self.rest_of_group(), STYLED)
            case "annotation":
                self.rest_of_group()
                page.warn(COMMENTS)
            case "nesttableprops":
                group.defines_nested = True
            case "sp":
                group.captured = []
            case "listtext" | "pntext":
                self.capture(self.list_mark)
            case "pict" | "objclass" | "footnote" | "shptxt" | "dptxbxtext" if not group.is_seen:
                self.rest_of_group()
            case "pict":
                self.tables.go_to(group.depth)
                page.picture(groups.picture_in(self.rest_of_group()))
            case "objclass":
                note_object(page, self.rest_of_group())
            case "footnote" | "shptxt" | "dptxbxtext":
                self.aside(is_note=word == "footnote")
            case "field":
                self.fields.append(Field())
                group.on_close = self.end_field
            case "fldinst" if self.fields:
                group.captured = self.fields[-1].code
            case "formfield" if self.fields:
                source = self.rest_of_group()
                entries = [
                    Reader(f"{{{entry}}}").read().text() for entry in LIST_ENTRY.findall(source) if "\\f" not in entry
                ]
                self.fields[-1].answer = groups.form_answer(source, entries)
            case "fldrslt" if self.fields and self.fields[-1].shown() is not None:
                self.rest_of_group()

    def capture(self, use: Callable[[str], None]) -> None:
        captured = self.group.captured = []
        self.group.on_close = lambda: use("".join(captured))

    def list_mark(self, mark: str) -> None:
        self.mark = mark

    def aside(self, is_note: bool) -> None:
        """A text box or a footnote is a flow of its own, which must not split the sentence that it is anchored in."""
        outer, self.tables = self.tables, tables.Tables(self.page)
        self.group.depth, self.group.captured, self.group.in_shape = 0, None, not is_note
        self.page.open_cell()

        def close() -> None:
            self.tables.close()
            self.tables = outer
            self.page.close_aside(is_note)

        self.group.on_close = close

    def running(self, word: str) -> None:
        if groups.RUNNING[word] not in self.switches or self.group.on_close:
            self.rest_of_group()
            return
        outer, self.page = (self.page, self.tables), Page()
        self.tables, self.group.depth, self.group.captured = tables.Tables(self.page), 0, None

        def close() -> None:
            self.tables.close()
            own, (self.page, self.tables) = self.page, outer
            self.page.add_running(own, is_header=word.startswith("header"))

        self.group.on_close = close

    def end_field(self) -> None:
        self.write(self.fields.pop().shown() or "")

    def end_document(self) -> None:
        self.tables.close()
        self.page.end_paragraph(is_seen=False)
