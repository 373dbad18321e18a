"""A table as lines of text, the same for Word, RTF, HTML and CDA. Each value is written beside its label."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.batch.documents.cells import Cell, is_answer, is_label, is_neutral, is_number, is_value, names_subject
from engine.batch.documents.symbols import BOXES, EMPTY_BOX, check_box

Row = Sequence[Cell]
TICKS = frozenset("xX✓✔✗✘√☒☑")
ITEM_MARK = re.compile(r"[•·*–-]|\(?(?:[A-Z]\d?|\d\d?)[.)]?")
LONGEST_HEADING = 60
MOST_HEADER_ROWS = 3
# How far below a possible header its columns are looked at.
SAMPLE_ROWS = 20


def table_text(rows: Sequence[Row]) -> str:
    """Each row lists its cells by column, and a merged cell stands, as one object, in every place that it covers."""
    rows = [row for row in rows if any(cell.text for cell in row)]
    lines: list[str] = []
    header: list[str] = []
    written: set[Cell] = set()
    position = 0
    with_ticks = tick_columns(rows)
    while position < len(rows):
        row = rows[position]
        if depth := header_depth(rows, position, is_first=not header):
            header = headings(rows[position : position + depth])
            written.update(cell for heading_row in rows[position : position + depth] for cell in heading_row)
            position, alone = position + depth, is_last(rows, position + depth)
            continue
        # A short cell that reaches down labels every row beside it. A value must count only once.
        cells = {
            column: cell.text
            for column, cell in distinct(row)
            if cell not in written or (column == 0 and is_short(cell.text) and not is_value(cell.text))
        }
        written.update(row)
        if header and len(row) <= len(header) and len(distinct(row)) > 1:
            lines += under_headings([(header[column], text) for column, text in cells.items() if text], alone)
        else:
            lines += without_headings([as_box(text) if at in with_ticks else text for at, text in cells.items()])
        position += 1
    return "\n".join(lines)


def distinct(row: Row) -> list[tuple[int, Cell]]:
    return [(column, cell) for column, cell in enumerate(row) if column == 0 or cell is not row[column - 1]]


def is_short(text: str) -> bool:
    return len(text) <= LONGEST_HEADING and text.count("\n") < 3


def is_last(rows: Sequence[Row], position: int) -> bool:
    return position + 1 == len(rows) or bool(header_depth(rows, position + 1, is_first=False))


def tick_columns(rows: Sequence[Row]) -> set[int]:
    """The columns of a checklist in which an X stands for a ticked box, and a blank for an empty one."""
    columns: dict[int, set[str]] = {}
    for row in rows:
        if len(cells := distinct(row)) > 1:
            for column, cell in cells:
                columns.setdefault(column, set()).add(cell.text)
    return {column for column, texts in columns.items() if texts & TICKS and texts <= {"", EMPTY_BOX, *TICKS}}


def as_box(text: str) -> str:
    return check_box(text in TICKS)


def header_depth(rows: Sequence[Row], start: int, is_first: bool) -> int:
    """How many rows from `start` are headings of the columns below them. Most tables do not mark their header."""
    depth = 0
    while depth < MOST_HEADER_ROWS and start + depth + 1 < len(rows):
        row, below = rows[start + depth], rows[start + depth + 1 : start + depth + SAMPLE_ROWS]
        if depth:
            if not splits(rows[start + depth - 1], row) or not could_be_headings(row):
                break
        elif not (could_be_headings(row) and heads(row, below, is_first and (not start or is_title(rows[start - 1])))):
            break
        depth += 1
    return depth


def is_title(row: Row) -> bool:
    return sum(bool(cell.text) for _, cell in distinct(row)) == 1


def splits(upper: Row, lower: Row) -> bool:
    """Whether a heading such as "Lymph nodes" stands over several, such as "Examined" and "Positive"."""
    return len(distinct(upper)) < len(upper) and len(distinct(lower)) > len(distinct(upper))


def could_be_headings(row: Row) -> bool:
    cells = [cell for _, cell in distinct(row)]
    return len(cells) > 1 and all(
        is_short(cell.text) and (cell.is_heading or not (is_number(cell.text) or cell.text in BOXES | TICKS))
        for cell in cells
    )


def heads(row: Row, below: Sequence[Row], at_top: bool) -> bool:
    cells = distinct(row)
    filled = [(column, cell) for column, cell in cells[1:] if cell.text]
    below = [other for other in below if len(distinct(other)) > 1]
    if not filled or not below:
        return False
    corner, first_below = row[0], below[0][0]
    if corner.text and all(cell.is_heading for _, cell in filled) and not all(cell.is_heading for cell in below[0]):
        return True
    named = [is_label(cell.text) for _, cell in filled]
    if is_label(corner.text) and all(named) and is_value(first_below.text):
        return True
    if not at_top:
        return False
    if all(cell.is_bold for _, cell in filled) and not any(cell.is_bold for cell in below[0][1:] if cell.text):
        # In a list of labels and values, the first value may be bold for emphasis.
        return len(cells) > 2 or all(named) or (is_value(first_below.text) and not is_value(filled[0][1].text))
    if len(cells) == 2:
        return all(named) and (is_neutral(filled[0][1].text) or not is_label(first_below.text))
    if is_paired([cell.text for _, cell in cells]) and is_paired([cell.text for _, cell in distinct(below[0])]):
        return False
    votes = [name or holds_figures(below, column) for name, (column, _) in zip(named, filled, strict=True)]
    return not corner.text.endswith(":") and 2 * sum(votes) > len(votes)


def holds_figures(rows: Sequence[Row], column: int) -> bool:
    texts = [row[column].text for row in rows if column < len(row) and row[column].text]
    return all(is_number(text) or text in BOXES | TICKS for text in texts) and bool(texts)


def is_paired(texts: Sequence[str]) -> bool:
    """Whether the row runs label, value, label, value."""
    labelled = all(is_label(text) or not text for text in texts[::2])
    return len(texts) % 2 == 0 and labelled and not all(is_label(text) for text in texts[1::2])


def headings(rows: Sequence[Row]) -> list[str]:
    stacks = ([row[column].text for row in rows if column < len(row)] for column in range(max(map(len, rows))))
    return [" ".join(" ".join(text for text, _ in groupby(stack)).split()).removesuffix(":") for stack in stacks]


def labelled(label: str, value: str) -> str:
    if not (label and value):
        return label or value
    return (
        f"{label} {value}" if ITEM_MARK.fullmatch(label) and len(label) > 1 else f"{label.removesuffix(':')}: {value}"
    )


def without_headings(texts: list[str]) -> Iterator[str]:
    filled = [text for text in texts if text]
    if len(filled) > 1 and BOXES.intersection(filled):
        yield " ".join(filled)
    elif len(texts) > 2 and is_paired(texts):
        yield from filter(None, map(labelled, texts[::2], texts[1::2]))
    elif len(filled) > 1 and is_short(filled[0]) and ":" not in filled[0][:-1]:
        yield labelled(" ".join(filled[0].split()), "\t".join(text for text in filled[1:] if text != ":"))
    else:
        # The table only lays out the page.
        yield from filled


def under_headings(cells: list[tuple[str, str]], alone: bool) -> Iterator[str]:
    """A row about one thing, such as a specimen, leads with it. Any other row is a list of labels and values."""
    if any(text in BOXES | TICKS for _, text in cells[:1]):
        yield " ".join([as_box(cells[0][1]), *(text for _, text in cells[1:])])
        return
    chosen = [("", name) if text in TICKS else (name, text) for name, text in cells if text != EMPTY_BOX]
    if not cells or not (is_neutral(cells[0][0]) or names_subject(cells[0][0]) or not (alone or is_value(cells[0][1]))):
        yield from (labelled(name, text) for name, text in chosen)
        return
    if len(chosen) == 1 and len(cells) > 1:
        yield f"{EMPTY_BOX} {chosen[0][1]}"
        return
    named = [("" if is_neutral(name) else name, text) for name, text in chosen]
    subject = labelled(*named.pop(0))
    if len(named) > 1 and ITEM_MARK.fullmatch(subject):
        subject = f"{subject.rstrip('.)')}. {labelled(*named.pop(0))}"
    # An answer or a count means nothing without both its row's and its column's heading.
    apart = [(name, text) for name, text in named if name and "(" not in name and (is_answer(text) or text.isdigit())]
    together = sorted((pair for pair in named if pair not in apart), key=lambda pair: bool(pair[0]))
    if together or not apart:
        yield labelled(subject, ", ".join(labelled(name, text) for name, text in together))
    yield from (labelled(f"{subject.removesuffix(':')} {name}", text) for name, text in apart)
