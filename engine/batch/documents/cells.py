"""A table's cells: where each lies, and whether it reads as a label or a value."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from engine.batch import limits

NUMBER = re.compile(r"(?!\d+[/.-]\d+[/.-]\d+$)[<>≤≥~]? ?[.,]?\d|[ycrp]{0,2}[TNMG]\d")
UNIT = re.compile(r" ?(?:\((?:in )?([cm]m|%)\)|(?:,| in) ([cm]m))$", re.IGNORECASE)
WORD = re.compile(r"[^\W_]+|#")
LONGEST_HEADING = 60
LONGEST_LABEL = 8
"""In words."""


@dataclass(eq=False, slots=True)
class Cell:
    """`is_heading` is what the document says. A cell that `continues` is merged with the one above."""

    text: str
    columns: int = 1
    rows: int = 1
    is_heading: bool = False
    is_bold: bool = False
    continues: bool = False


Row = Sequence[Cell]
"""Cells by column. A merged cell stands, as one object, in every place that it covers."""


def lay_out(rows: Iterable[Iterable[Cell]]) -> list[list[Cell]]:
    """Give each cell its columns, by HTML's rules for spans."""
    grid: list[list[Cell]] = []
    reaching: dict[int, tuple[Cell, int]] = {}
    places = 0
    for number, cells in enumerate(rows):
        row = {column: cell for column, (cell, end) in reaching.items() if end > number}
        reaching = {column: reaching[column] for column in row}
        column = 0
        for cell in cells:
            while column in row:
                column += 1
            limits.check_count(places + column + cell.columns, limits.TABLE_CELLS, "cells in a table")
            if cell.continues and not cell.text and grid and column < len(grid[-1]):
                cell = grid[-1][column]
            for covered in range(column, column + max(cell.columns, 1)):
                row[covered], reaching[covered] = cell, (cell, number + cell.rows)
        grid.append([row.get(column) or Cell("") for column in range(max(row, default=-1) + 1)])
        places += len(grid[-1])
        limits.check_count(places, limits.TABLE_CELLS, "cells in a table")
    return grid


def distinct(row: Row) -> list[tuple[int, Cell]]:
    """Each cell once, with its first column."""
    return [(column, cell) for column, cell in enumerate(row) if column == 0 or cell is not row[column - 1]]


def is_short(text: str) -> bool:
    return len(text) <= LONGEST_HEADING and text.count("\n") < 3


@cache
def vocabulary() -> dict[str, frozenset[str]]:
    lists = yaml.safe_load(files(__package__).joinpath("table_words.yaml").read_bytes())
    known = {name: frozenset([*words, *(f"{word}s" for word in words)]) for name, words in lists.items()}
    known["neutral"] |= known["subjects"]
    known["labels"] |= known["neutral"] | known["kinds"]
    return known


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower())


def is_number(text: str) -> bool:
    """A date does not count, as it often heads a column of measurements."""
    return NUMBER.match(text) is not None


def is_answer(text: str) -> bool:
    plain = text.lower().rstrip(".")
    opener, _, rest = plain.partition(" ")
    if plain in vocabulary()["answers"]:
        return True
    if opener in vocabulary()["denials"]:
        return not rest.startswith("of ") and rest not in vocabulary()["kinds"]
    # "Positive nodes" is a heading, as "No of nodes" is.
    return opener in vocabulary()["answer_openers"] and vocabulary()["labels"].isdisjoint(words_of(rest))


def is_value(text: str) -> bool:
    return is_number(text) or is_answer(text)


def is_label(text: str) -> bool:
    if text.endswith((":", "?")):
        return True
    words = words_of(text)
    if len(words) > LONGEST_LABEL or is_value(text) or ":" in text:
        return False
    return not vocabulary()["labels"].isdisjoint(words)


def is_wholly_label(text: str) -> bool:
    known = vocabulary()
    words = words_of(UNIT.sub("", text))
    return is_label(text) and all(word in known["labels"] or word in known["qualifiers"] for word in words)


def is_neutral(heading: str) -> bool:
    return vocabulary()["neutral"].issuperset(words_of(heading))


def kind_in(text: str) -> str:
    """A heading's words up to one such as "nodes", or nothing if it has none or goes on to count them."""
    words = words_of(text)
    ends = [at + 1 for at, word in enumerate(words) if word in vocabulary()["kinds"]]
    return " ".join(words[: ends[0]]) if ends and vocabulary()["subjects"].issuperset(words[ends[0] :]) else ""
