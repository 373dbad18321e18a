"""Finds the rows of a table that head its columns. Most tables do not mark them."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby, zip_longest

from engine.batch.documents.cells import (
    UNIT,
    Row,
    distinct,
    is_label,
    is_neutral,
    is_number,
    is_short,
    is_value,
    is_wholly_label,
    kind_in,
)
from engine.batch.documents.symbols import MARKS

HAS_FIGURE = re.compile(r"(?<!\S)\d+(?:\.\d+)?(?!\S)")
MOST_HEADER_ROWS = 3
# How far below a possible header its columns are looked at.
SAMPLE_ROWS = 20


def header_depth(rows: Sequence[Row], start: int) -> int:
    """How many rows from `start` are headings of the columns below them."""
    if start + 1 >= len(rows) or not could_be_headings(rows[start]):
        return 0
    end = start + 1
    while end - start < MOST_HEADER_ROWS and end + 1 < len(rows) and splits(rows[end - 1], rows[end]):
        end += 1
    below = [row for row in rows[end : end + SAMPLE_ROWS] if len(distinct(row)) > 1]
    at_top = all(map(is_title, rows[max(start - 2, 0) : start])) or (len(distinct(rows[start - 1])) == 1)
    if below and (heads(rows[start], below, at_top) or (end > start + 1 and heads(rows[end - 1], below, at_top))):
        return end - start
    return 0


def headings(rows: Sequence[Row]) -> list[str]:
    texts = [[cell.text for cell in row] for row in rows]
    upper = [accumulate(row, carried_right) for row in texts[:-1]]
    stacks = zip_longest(*upper, texts[-1], fillvalue="")
    return [" ".join(" ".join(text for text, _ in groupby(stack)).split()).rstrip(":?") for stack in stacks]


def leaves_header(row: Row, first: Row, header: Sequence[str]) -> bool:
    """One table often holds the patient's details under headings, and then labels and values that have none."""
    if len(distinct(row)) == 1 or not is_label(row[0].text):
        return False
    is_reshaped = len(distinct(first)) > len(distinct(row)) == 2 and len(distinct(row)) < len(row)
    return is_reshaped or not (is_label(first[0].text) or is_neutral(header[0]) or kind_in(header[0]))


def carried_right(left: str, text: str) -> str:
    return text or left


def is_title(row: Row) -> bool:
    return sum(bool(cell.text) for _, cell in distinct(row)) == 1


def splits(upper: Row, lower: Row) -> bool:
    """Whether a heading such as "Lymph nodes" stands over several, such as "Examined" and "Positive"."""
    stands_under = not lower[0].text or lower[0] is upper[0] or lower[0].is_heading or is_label(lower[0].text)
    is_finer = len(distinct(upper)) < len(distinct(lower)) <= len(upper)
    # Without merged cells, the upper heading has empty ones to its right.
    fills_gaps = not lower[0].text and any(
        below.text and not above.text for above, below in zip(upper, lower, strict=False)
    )
    return ((is_finer and stands_under) or fills_gaps) and could_be_headings(lower)


def could_be_headings(row: Row) -> bool:
    cells = [cell for _, cell in distinct(row)]
    return len(cells) > 1 and all(
        is_short(cell.text) and (cell.is_heading or not (is_number(cell.text) or cell.text in MARKS)) for cell in cells
    )


def heads(row: Row, below: Sequence[Row], at_top: bool) -> bool:
    cells = distinct(row)
    filled = [(column, cell) for column, cell in cells[1:] if cell.text]
    if not filled:
        return False
    corner, first_below = row[0].text, below[0][0].text
    named = [is_label(cell.text) and not HAS_FIGURE.search(cell.text) for _, cell in filled]
    is_marked = all(cell.is_heading for _, cell in filled) and not all(cell.is_heading for cell in below[0])
    # A row marked to repeat on each page may still be a label and its value.
    if is_marked and not (len(cells) == 2 and is_label(first_below) and not all(named)):
        return True
    if is_label(corner) and all(named) and (is_value(first_below) or first_below in MARKS):
        return True
    if not at_top:
        return False
    values = [is_value(cell.text) for cell in below[0] if cell.text]
    if is_value(first_below) and 2 * sum(values) > len(values) and not any(is_value(cell.text) for cell in row):
        return True
    if all(cell.is_bold for _, cell in filled) and not any(cell.is_bold for cell in below[0][1:] if cell.text):
        # In a list of labels and values, the first value may be bold for emphasis.
        return (
            len(cells) > 2
            or is_wholly_label(filled[0][1].text)
            or (is_value(first_below) and not is_value(filled[0][1].text))
        )
    if len(cells) == 2:
        column, heading = filled[0][0], filled[0][1].text
        if is_neutral(corner) and (holds(below, column, MARKS) or (UNIT.search(heading) and not is_number(heading))):
            return True
        # In a list of labels and values, the first value may hold a label's word, as "Sentinel node" does.
        is_answered = len(below) == 1 and any(map(is_value, texts_in(below, column)))
        fits_below = holds_figures(below, column) if is_neutral(corner) else is_answered
        is_heading = is_wholly_label(heading) or (all(named) and fits_below)
        return is_heading and (is_neutral(heading) or not is_label(first_below))
    if is_paired([cell.text for _, cell in cells]) and is_paired([cell.text for _, cell in distinct(below[0])]):
        return False
    has_ticks = any(cell.text in MARKS for other in below for cell in other)
    votes = [
        name or holds_figures(below, column) or (has_ticks and not texts_in(below, column))
        for name, (column, _) in zip(named, filled, strict=True)
    ]
    return 2 * sum(votes) > len(votes) and (all(named) or not corner.endswith(":"))


def texts_in(rows: Sequence[Row], column: int) -> list[str]:
    return [row[column].text for row in rows if column < len(row) and row[column].text]


def holds(rows: Sequence[Row], column: int, allowed: frozenset[str]) -> bool:
    return bool(texts := texts_in(rows, column)) and allowed.issuperset(texts)


def holds_figures(rows: Sequence[Row], column: int) -> bool:
    return bool(texts := texts_in(rows, column)) and all(is_number(text) or text in MARKS for text in texts)


def is_paired(texts: Sequence[str]) -> bool:
    """Whether the row runs label, value, label, value."""
    labelled = all(is_label(text) or not text for text in texts[::2])
    is_plain = all(text.endswith(":") for text in texts[::2]) and not any(text.endswith(":") for text in texts[1::2])
    return len(texts) % 2 == 0 and labelled and (is_plain or not all(is_label(text) for text in texts[1::2]))
