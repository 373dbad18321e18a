"""What a formatted document shows, gathered as plain text. The readers of Word, RTF, HTML and CDA all write here."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

from engine.batch import limits
from engine.batch.documents.cells import Cell, lay_out
from engine.batch.documents.contents import Contents
from engine.batch.documents.grids import table_text
from engine.batch.documents.pictures import Picture
from engine.batch.documents.symbols import BOXES, BULLET, EMPTY_BOX
from engine.batch.documents.typography import BOX_BULLET, RAISED, plain_line
from engine.errors import EngineError

UNKNOWN_SIGN = re.compile("[\uf020-\uf0ff]")
SCAN_PLACE, SCAN = "\ufdd3{}\ufdd4", re.compile("\ufdd3(\\d+)\ufdd4")
# With less text than this, a document is at most a title or a stamp around its pictures.
STAMP_CHARACTERS = 40
COMMENTS = "the document has comments, which were not read"


@dataclass
class Box:
    """The text of the page, or of a cell that is being read."""

    pieces: list[str] = field(default_factory=list)
    has_plain_type: bool = False
    mark: str = ""
    asides: list[str] = field(default_factory=list)
    """Text boxes, which wait for the end of the paragraph that they are anchored in."""

    def text(self) -> str:
        return "\n".join(map(plain_line, "\n".join(["".join(self.pieces), *self.asides]).split("\n"))).strip()


class Page:
    def __init__(self) -> None:
        self.boxes = [Box()]
        self.length = 0
        self.ocr = False
        self.warnings: dict[str, None] = {}
        self.failures: list[str] = []
        self.scans: list[Picture] = []
        self.banners: list[Picture] = []
        """Pictures that are read only if the document has next to no text."""
        self.has_text = self.after_struck = self.after_gap = False
        self.notes: list[str] = []
        self.running: set[str] = set()
        """The page headers and footers so far, each of which is written once."""
        self.footers: list[str] = []
        self.section_start = 0

    @property
    def last(self) -> str:
        """The last character written, which is a line end at the start of a box."""
        pieces = self.boxes[-1].pieces
        return pieces[-1][-1] if pieces else "\n"

    def write(self, text: str, *, raised: bool = False, bold: bool = False) -> None:
        if self.after_struck and self.last in " \n":
            text = text.removeprefix(" ")
        if not text:
            return
        self.length += len(text)
        limits.check_count(self.length, limits.REPORT_CHARACTERS, "characters")
        box = self.boxes[-1]
        if not text.isspace():
            if self.after_gap and self.last.isalnum() and text[0].isalnum():
                box.pieces.append(" ")
            if box.mark:
                box.pieces.append(box.mark)
            box.mark, box.has_plain_type, self.has_text = "", box.has_plain_type or not bold, True
        box.pieces.append(RAISED.format(text) if raised and "\n" not in text else text)
        self.after_gap = self.after_struck = False

    def strike_out(self, text: str) -> None:
        """Unlike hidden text, struck text takes up room, and so keeps apart the words and lines on each side."""
        if "\n" in text:
            self.end_line()
        self.after_struck = True
        self.after_gap = self.after_gap or len(f"({text})".split()) > 1

    def end_line(self) -> None:
        if self.last != "\n":
            self.write("\n")

    def end_paragraph(self, is_seen: bool = True) -> None:
        """A paragraph that is hidden or struck out leaves no blank line."""
        self.write("\n") if is_seen else self.end_line()
        box = self.boxes[-1]
        box.pieces += [f"{aside}\n" for aside in box.asides]
        box.asides, box.mark = [], ""

    def block(self, text: str) -> None:
        if text:
            self.end_line()
            self.write(text)
            self.end_line()

    def bullet(self, mark: str) -> None:
        """A list's number or bullet, which is written only if its item shows some text."""
        mark = mark.strip()
        if len(mark) == 1 and not (mark.isalnum() and mark != "o") and mark not in BOXES:
            mark = BULLET
        self.boxes[-1].mark = f"{BOX_BULLET if mark == EMPTY_BOX else mark} " if mark else ""

    def open_cell(self) -> None:
        limits.check_count(len(self.boxes), limits.NESTED_TABLES, "tables within each other")
        self.boxes.append(Box())

    def close_cell(self, columns: int = 1, rows: int = 1, is_heading: bool = False) -> Cell:
        box = self.boxes.pop()
        self.length -= sum(map(len, box.pieces))
        text = box.text()
        self.length += len(text)
        return Cell(text, columns, rows, is_heading, is_bold=bool(text) and not box.has_plain_type)

    def close_aside(self, is_note: bool) -> None:
        """Close a cell that was opened for a text box or a footnote."""
        if text := self.close_cell().text:
            (self.notes if is_note else self.boxes[-1].asides).append(text)

    def add_running(self, own: "Page", is_header: bool) -> None:
        """A header opens its section. A footer waits for the next new one or the end, so that it splits no sentence.

        Their pictures are logos, and a line with no letter is a page's number.
        """
        text = "\n".join(line for line in SCAN.sub("", own.text()).split("\n") if any(map(str.isalpha, line)))
        if not text or text in self.running:
            return
        self.running.add(text)
        earlier, self.footers = (self.footers, []) if self.length > self.section_start else ([], self.footers)
        self.boxes[0].pieces += [f"\n{each}\n\n" for each in earlier + [text] * is_header]
        self.footers += [] if is_header else [text]
        self.section_start = self.length = self.length + len(text)

    def table(self, rows: Sequence[Iterable[Cell]]) -> None:
        self.length -= sum(len(cell.text) for row in rows for cell in row)
        self.block(table_text(lay_out(rows)))

    def warn(self, doubt: str) -> None:
        self.warnings[doubt] = None

    def text_from(self, read: Callable[[], Contents], what: str) -> str:
        """If a part cannot be read, the rest of the document still counts."""
        try:
            contents = read()
        except EngineError as error:
            self.failures.append(str(error))
            self.warn(f"{what} was not read. {str(error).removesuffix('.')}")
            return ""
        self.ocr |= contents.ocr
        self.warnings |= dict.fromkeys(contents.warnings)
        return contents.text

    def picture(self, picture: Picture) -> None:
        """Only its place is kept for now, so that a document with too many is refused before any slow OCR."""
        if not picture.could_hold_words():
            return
        if not picture.could_be_scan(below_text=self.has_text):
            self.banners.append(picture)
        elif picture not in self.scans:
            self.scans.append(picture)
            limits.check_count(len(self.scans), limits.OCR_PAGES, "large pictures")
            self.block(SCAN_PLACE.format(len(self.scans) - 1))

    def text(self) -> str:
        text = "\n\n".join([self.boxes[0].text(), *self.notes, *self.footers]).strip()
        # A box is a common bullet. It is an option not chosen only in a document where another is ticked.
        text = text.replace(BOX_BULLET, EMPTY_BOX if "☒" in text or "☑" in text else BULLET)
        # RTF gives a rare character as two halves.
        return normalize("NFC", text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def with_pictures(self, text: str) -> str:
        typed = len(SCAN.sub("", text).strip()) - sum(map(len, self.running))
        deadline = time.monotonic() + limits.OCR_SECONDS

        def read(picture: Picture) -> str:
            return self.text_from(lambda: picture.read(typed > STAMP_CHARACTERS, deadline), "a picture")

        scanned = [read(picture) for picture in self.scans]
        banners = self.banners[: limits.OCR_PAGES] if typed <= STAMP_CHARACTERS and not self.scans else []
        text = SCAN.sub(lambda place: scanned[int(place[1])], text) if scanned else text
        return "\n".join([*map(read, banners), text]).strip()

    def contents(self, what: str | None = None) -> Contents:
        """`what` names a whole file, which is at fault if it shows nothing. A field may be empty."""
        text = self.with_pictures(self.text())
        if len("".join(text.split())) <= len("".join("".join(self.running).split())):
            text = ""  # A letterhead alone is no report.
        if not text and self.failures:
            raise EngineError(f"{what or 'The field'} has no text but in a part that was not read. {self.failures[0]}")
        if not text and what:
            raise EngineError(f"{what} shows no text. It is empty, hidden, struck out or too small a picture for OCR.")
        if UNKNOWN_SIGN.search(text):
            self.warn("a sign in an unknown symbol font was not read")
        return Contents(text, tuple(self.warnings), self.ocr)
