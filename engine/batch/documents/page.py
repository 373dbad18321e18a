"""What a formatted document shows, gathered as plain text. The readers of Word, RTF, HTML and CDA all write here."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.batch import limits
from engine.batch.documents.cells import Cell, lay_out
from engine.batch.documents.contents import Contents
from engine.batch.documents.grids import table_text
from engine.batch.documents.pictures import Picture
from engine.batch.documents.symbols import BOXES, BULLET, EMPTY_BOX
from engine.batch.documents.typography import BOX_BULLET, RAISED, plain_line
from engine.errors import EngineError

UNKNOWN_SIGN = re.compile("[\uf020-\uf0ff]")
# With less text than this, a document is at most a title or a stamp around its pictures.
STAMP_CHARACTERS = 40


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
        self.small_pictures: list[Picture] = []
        self.pictures_read = 0
        self.notes: list[str] = []

    @property
    def last(self) -> str:
        """The last character written, which is a line end at the start of a box."""
        pieces = self.boxes[-1].pieces
        return pieces[-1][-1] if pieces else "\n"

    def write(self, text: str, *, raised: bool = False, bold: bool = False) -> None:
        if text:
            self.length += len(text)
            limits.check_count(self.length, limits.REPORT_CHARACTERS, "characters")
            box = self.boxes[-1]
            if box.mark and not text.isspace():
                box.pieces.append(box.mark)
                box.mark = ""
            box.pieces.append(RAISED.format(text) if raised and text.isprintable() else text)
            box.has_plain_type = box.has_plain_type or not (bold or text.isspace())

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

    def table(self, rows: Sequence[Iterable[Cell]]) -> None:
        self.length -= sum(len(cell.text) for row in rows for cell in row)
        self.block(table_text(lay_out(rows)))

    def warn(self, doubt: str) -> None:
        self.warnings[doubt] = None

    def embed(self, content: bytes | None, media_type: str | None, what: str) -> None:
        """Read a file that lies within the document. If that fails, the rest of the document still counts."""
        from engine.batch.documents.fields import as_seen

        try:
            if content is None:
                raise EngineError("It is only linked, and is not stored in the document.")
            contents = as_seen(content, media_type)
        except EngineError as error:
            self.failures.append(str(error))
            self.warn(f"{what} was not read. {str(error).removesuffix('.')}")
        else:
            self.block(contents.text)
            self.ocr |= contents.ocr
            self.warnings |= dict.fromkeys(contents.warnings)

    def picture(self, picture: Picture) -> None:
        if picture.could_be_scan(below_text=self.length > STAMP_CHARACTERS):
            self.read_picture(picture)
        elif picture.could_hold_words() and len(self.small_pictures) < limits.PICTURES:
            self.small_pictures.append(picture)

    def read_picture(self, picture: Picture) -> None:
        self.pictures_read += 1
        limits.check_count(self.pictures_read, limits.PICTURES, "large pictures")
        self.embed(picture.content or None, "image/*", "a picture")

    def text(self) -> str:
        text = "\n\n".join([self.boxes[0].text(), *self.notes]).strip()
        # A box is a common bullet. It is an option not chosen only in a document where another is ticked.
        text = text.replace(BOX_BULLET, EMPTY_BOX if "☒" in text or "☑" in text else BULLET)
        # RTF gives a rare character as two halves.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def contents(self, what: str | None = None) -> Contents:
        """`what` names a whole file, which is at fault if it shows nothing. A field may be empty."""
        if self.length < STAMP_CHARACTERS:
            for picture in self.small_pictures:
                self.read_picture(picture)
        text = self.text()
        if not text and (what or self.failures):
            advice = self.failures[0] if self.failures else "If it holds a scan, save that as a picture or PDF for OCR."
            raise EngineError(f"{what or 'It'} shows no text. {advice}")
        if UNKNOWN_SIGN.search(text):
            self.warn("a sign in an unknown symbol font was not read")
        return Contents(text, tuple(self.warnings), self.ocr)
