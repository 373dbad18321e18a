"""The layout component: plain characters, a colon after each label, and tables written out row by row."""

import re
from collections.abc import Iterator
from itertools import pairwise

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.page import Cell, Page, Piece
from engine.pipeline.document.state import STATES, DocState, state_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.preprocess.layout.characters import Characters
from engine.pipeline.preprocess.layout.lines import Field, Line, lines_with_gaps
from engine.pipeline.preprocess.layout.tables import LABELLED, Table, Tables, cell_pieces

NUMBERED_FIGURE = re.compile(r"^[ \t]*\d\d?(\.)[ \t]+(?=\d)", re.MULTILINE)
OPENS_WITH_SIZE = re.compile(r"\d[\d.,x× ]*[cm]m\b", re.IGNORECASE)
LONGEST_LABEL = 70
LONGEST_CELL = 40


class Layout(Component):
    factory = "tumour_layout"
    assigns = "page"

    def state_for(self, doc: Doc) -> DocState:
        if (state := state_of(doc)).assigned:
            state = STATES[doc] = DocState(state.source)  # A document that is read again starts afresh.
        return state

    def prepare(self, lexicon: Lexicon) -> None:
        self.characters, self.tables = Characters(lexicon), Tables(lexicon)
        self.never_last = lexicon.words_for("never_last")

    def read(self, doc: Doc, state: DocState) -> None:
        page = self.characters(state.page)
        if "\n" in page.text:
            # The "1." of "1. 9 mm carcinoma" numbers an item, and is no part of its size.
            items = (item for item in NUMBERED_FIGURE.finditer(page.text) if not self.runs_on(page.text, item.start()))
            page = page.edited(Piece(*item.span(1), ")") for item in items)
        if lines := list(lines_with_gaps(page.text)):
            page = self.set_out(page, lines, state.cells)
        state.page, state.text, state.is_lower_case = page, page.text, page.text.islower()

    def runs_on(self, text: str, start: int) -> bool:
        """Whether the line above asks for a figure, as "measures" and "4.2 x" do."""
        return not self.never_last.isdisjoint(text[max(start - LONGEST_CELL, 0) : start].lower().split()[-1:])

    def set_out(self, page: Page, lines: list[Line], cells: list[Cell]) -> Page:
        writer, index = Writer(), 0
        while index < len(lines):
            if table := self.tables.table_at(lines, index, page.text):
                cells += writer.table(table)
                index += 1 + len(table.rows)
            else:
                for gap in self.partings(lines[index], page.text):
                    writer.replace(gap)
                index += 1
        return page.rebuilt([*writer.pieces, Piece(writer.done, len(page.text))]) if writer.pieces else page

    def partings(self, line: Line, text: str) -> Iterator[Piece]:
        """What each gap of a line stands for: the colon after a label, or the break between two statements."""
        fields = [field for field in line.fields if field.text]
        if len(fields) > 2 and is_a_row(fields):
            yield from (Piece(left.end, right.start, ", ") for left, right in pairwise(fields))
            return
        is_value = False
        for left, right in pairwise(fields):
            is_label = left.text.endswith((":", "?", "="))
            if text[left.end : right.start] == "  " and not (
                LABELLED.search(right.text) or self.tables.is_value(right.text)
            ):
                continue  # Typists and OCR leave two spaces anywhere.
            if not is_label and left.text.rpartition(" ")[2].lower() in self.never_last:
                continue
            is_whole = (
                is_value or LABELLED.search(left.text) or left.text.endswith(".") or len(left.text) > LONGEST_LABEL
            )
            is_value = is_label or not (is_whole or LABELLED.search(right.text) or right.text.endswith(":"))
            yield Piece(left.end, right.start, " " if is_label else ": " if is_value else "\n")


def is_a_row(fields: list[Field]) -> bool:
    """Whether a line is a row of a table with no header, as in "RUL  solid  4 mm  image 71", and so one statement."""
    has_size = any(OPENS_WITH_SIZE.match(field.text) for field in fields[2:])
    is_paired = all(field.text[:1].isdigit() for field in fields[1::2]) and len(fields) % 2 == 0
    return (
        has_size and not is_paired and not any(":" in field.text or len(field.text) > LONGEST_CELL for field in fields)
    )


class Writer:
    """Gathers the pieces of the new page, and knows how long it is so far."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.done = self.length = 0

    def add(self, *pieces: Piece) -> None:
        self.pieces += pieces
        self.length += sum(piece.end - piece.start if piece.new is None else len(piece.new) for piece in pieces)

    def replace(self, piece: Piece) -> None:
        self.add(Piece(self.done, piece.start), piece)
        self.done = piece.end

    def table(self, table: Table) -> Iterator[Cell]:
        self.replace(Piece(table.header.start, table.header.end, ""))
        for line, cells in table.rows:
            # A bullet opens each row, so that no row reads as the rest of the one above.
            self.add(Piece(line.start, line.start, "\n- "))
            filled = [(column, field) for column, field in cells if field.text]
            for number, (column, field) in enumerate(filled):
                self.add(Piece(field.start, field.start, "; " if number else ""))
                start = self.length
                self.add(*cell_pieces(column, field))
                yield Cell(start, self.length, filled[0][1].text, column.heading.text, column.age)
            self.done = line.end
        self.add(Piece(self.done, self.done, "\n"))
