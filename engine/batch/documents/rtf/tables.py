"""RTF has no table element: it has paragraphs marked as in a table, and marks that end a cell or a row."""

from bisect import bisect
from dataclasses import dataclass, field
from itertools import pairwise

from engine.batch.documents.cells import Cell
from engine.batch.documents.page import Page
from engine.batch.documents.rtf.palette import OF_CELLS, Paint

CONTROLS = {"trowd", "trhdr", "clmrg", "clvmrg", "cellx", "cell", "nestcell", "row", "nestrow", *OF_CELLS}


@dataclass
class Slot:
    """A cell's definition. `edge` is its right side."""

    edge: int = 0
    joins_left: bool = False
    joins_above: bool = False
    paint: dict[str, int] = field(default_factory=dict)


@dataclass
class Table:
    rows: list[list[tuple[Cell, int]]] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)


class Tables:
    """The tables open in one flow of text, outermost first. Each has a cell open on the page."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.open: list[Table] = []
        self.slots: dict[bool, list[Slot]] = {False: [Slot()], True: [Slot()]}
        self.is_header = {False: False, True: False}
        self.in_row = False
        """Simple writers start a row and leave its paragraphs unmarked."""

    def go_to(self, depth: int) -> None:
        depth = max(depth, self.in_row)
        while len(self.open) < depth:
            self.open.append(Table())
            self.page.open_cell()
        while len(self.open) > depth:
            rest = self.page.close_cell()
            if self.open[-1].cells:
                self.end_row(nested=len(self.open) > 1)
            self.page.table(spanned(self.open.pop().rows))
            self.page.block(rest.text)

    @property
    def paint(self) -> Paint:
        """That of the open cell of the outermost table."""
        slots = self.slots[False]
        return slots[min(len(self.open[0].cells), len(slots) - 1)].paint if self.open else {}

    def close(self) -> None:
        self.in_row = False
        self.go_to(0)

    def control(self, word: str, number: int | None, depth: int, defines_nested: bool) -> None:
        slots = self.slots[defines_nested]
        match word:
            case "trowd":
                self.slots[defines_nested], self.is_header[defines_nested] = [Slot()], False
                self.in_row = self.in_row or not defines_nested
            case "trhdr":
                self.is_header[defines_nested] = True
            case "clmrg":
                slots[-1].joins_left = True
            case "clvmrg":
                slots[-1].joins_above = True
            case "cellx":
                slots[-1].edge = number or 0
                slots.append(Slot(paint={key: each for key, each in slots[-1].paint.items() if key.startswith("tr")}))
            case _ if word in OF_CELLS:
                slots[-1].paint[word] = number or 0
            case "cell" | "nestcell":
                self.go_to(1 if word == "cell" else max(depth, 2))
                self.open[-1].cells.append(self.page.close_cell())
                self.page.open_cell()
            case _:
                self.go_to(1 if word == "row" else max(depth, 2))
                self.end_row(nested=word == "nestrow")
                self.in_row = self.in_row and word == "nestrow"

    def end_row(self, nested: bool) -> None:
        table, slots = self.open[-1], self.slots[nested]
        row: list[tuple[Cell, int]] = []
        for position, cell in enumerate(table.cells):
            slot = slots[min(position, len(slots) - 1)]
            cell.continues, cell.is_heading = slot.joins_above, self.is_header[nested]
            row.append((row.pop()[0] if slot.joins_left and row and not cell.text else cell, slot.edge))
        table.rows.append(row)
        table.cells = []


def spanned(rows: list[list[tuple[Cell, int]]]) -> list[list[Cell]]:
    """A wide cell spans the columns whose middles it covers, in the row that has the most cells."""
    finest = max(rows, key=len, default=[])
    middles = [(left + right) / 2 for left, right in pairwise([0, *(edge for _, edge in finest)])]
    for row in rows:
        if len(row) < len(finest):
            covered = [0, *(bisect(middles, edge) for _, edge in row)]
            for (cell, _), (start, end) in zip(row, pairwise(covered), strict=True):
                cell.columns = max(end - start, 1)
    return [[cell for cell, _ in row] for row in rows]
