"""A table as lines of text, the same for Word, RTF, HTML and CDA. Each value is written beside its label."""

import re
from collections.abc import Iterator, Sequence

from engine.batch.documents.cells import (
    UNIT,
    Cell,
    Row,
    distinct,
    is_answer,
    is_label,
    is_neutral,
    is_number,
    is_short,
    is_value,
    kind_in,
)
from engine.batch.documents.headings import header_depth, headings, is_paired, leaves_header
from engine.batch.documents.symbols import BOXES, CHECK_MARKS, EMPTY_BOX, MARKS, TICKS, check_box

ITEM_MARK = re.compile(r"[•·*–-]|\(?(?:[A-Z]\d?|\d\d?)[.)]?")
LONGEST_QUESTION = 4
"""In words."""
Headed = list[tuple[str, str]]
"""A row's texts, each after its column's heading."""


def table_text(rows: Sequence[Row]) -> str:
    lines: list[str] = []
    for header, body in sections([row for row in rows if any(cell.text for cell in row)]):
        written: set[Cell] = set()
        ticked = tick_columns(body)
        # Beside check marks, a cross means no.
        uses_checks = any(cell.text in CHECK_MARKS for row in body for cell in row)
        ticks = CHECK_MARKS | (BOXES & TICKS) if uses_checks else TICKS
        paired = {
            len(row) for row in ([cell.text for _, cell in distinct(row)] for row in body) if is_paired(row) and row[1]
        }
        for row in body:
            # A short cell that reaches down labels every row beside it. A value must count only once.
            texts = {
                column: check_box(cell.text in ticks) if column in ticked and cell.text in ("", *MARKS) else cell.text
                for column, cell in distinct(row)
                if cell not in written or (column == 0 and is_short(cell.text) and not is_value(cell.text))
            }
            written.update(row)
            if len(row) <= len(header) and len(distinct(row)) > 1:
                lines += under_headings([(header[at], text) for at, text in texts.items() if text], len(body) == 1)
            else:
                lines += without_headings(list(texts.values()), len(texts) in paired)
    return "\n".join(lines)


def sections(rows: Sequence[Row]) -> Iterator[tuple[list[str], list[Row]]]:
    """Each header, with the rows under it. Those above any header have an empty one."""
    header: list[str] = []
    body: list[Row] = []
    position = 0
    while position < len(rows):
        depth = 0 if header and not body else header_depth(rows, position)
        if depth:
            yield header, body
            header, body = headings(rows[position : position + depth]), []
        elif header and body and leaves_header(rows[position], body[0], header):
            yield header, body
            header, body = [], [rows[position]]
        else:
            body.append(rows[position])
        position += depth or 1
    yield header, body


def tick_columns(rows: Sequence[Row]) -> set[int]:
    """The columns of a checklist, in which an X stands for a ticked box and a blank for an empty one."""
    columns: dict[int, set[str]] = {}
    for row in rows:
        if len(cells := distinct(row)) > 1:
            for column, cell in cells:
                columns.setdefault(column, set()).add(cell.text)
    # In "3 | x | 2" the x is a times sign.
    has_figures = {column for column, texts in columns.items() if any(text[:1].isdigit() for text in texts)}
    return {
        column
        for column, texts in columns.items()
        if texts & MARKS and texts <= {"", *MARKS} and not {column - 1, column + 1} <= has_figures
    }


def labelled(label: str, value: str) -> str:
    if not (label and value):
        return label or value
    if ITEM_MARK.fullmatch(label) and not label.isalnum():
        return f"{label} {value}"
    # A table or a list of labels within the cell.
    gap = "\n" if "\n" in value and ":" in value.partition("\n")[0] else " "
    return f"{label.removesuffix(':')}:{gap}{value}"


def unanswered(text: str) -> str:
    """With no colon, the label "Liver metastasis" beside an empty cell would read as a finding."""
    return f"{text.removesuffix(':')}:" if is_label(text) and len(text.split()) <= LONGEST_QUESTION else text


def without_headings(texts: list[str], in_pairs: bool) -> Iterator[str]:
    """`in_pairs` says that such rows of the table run label, value, label, value."""
    filled = [text for text in texts if text]
    if len(filled) > 1 and BOXES.intersection(filled):
        yield " ".join(filled)
    elif in_pairs and all(is_short(label) and ":" not in label[:-1] for label in texts[::2]):
        for label, value in zip(texts[::2], texts[1::2], strict=True):
            if label or value:
                yield labelled(" ".join(label.split()), value) if value else unanswered(label)
    elif len(filled) > 1 and is_short(filled[0]) and ":" not in filled[0][:-1]:
        yield labelled(" ".join(filled[0].split()), "\t".join(text for text in filled[1:] if text != ":"))
    else:
        # The table only lays out the page.
        yield from filled


def under_headings(cells: Headed, is_alone: bool) -> Iterator[str]:
    """A row about one thing, such as a specimen, leads with it. Any other row is a list of labels and values."""
    if not cells:
        return
    first_heading, first = cells[0]
    if all(text in BOXES for _, text in cells):
        yield from (f"{text} {name}" for name, text in cells)
    elif first in BOXES:
        yield " ".join(text for _, text in cells)
    elif len(cells) > 1 and all(text == EMPTY_BOX for _, text in cells[1:]):
        yield f"{EMPTY_BOX} {first}"
    else:
        chosen = with_units(
            [("", name) if text in BOXES else (name, text) for name, text in cells if text != EMPTY_BOX]
        )
        has_status = any(is_neutral(name) and is_answer(text) for name, text in chosen[1:])
        if (kind := kind_in(first_heading)) and not is_value(first):
            chosen[0] = "", first if kind_in(first) else f"{first} {kind}"
        if is_neutral(chosen[0][0]) or ((has_status or not is_alone) and not is_value(first)):
            yield from about_subject([("" if is_neutral(name) else name, text) for name, text in chosen])
        else:
            yield from (labelled(name, text) for name, text in chosen)


def with_units(cells: Headed) -> Headed:
    """Put beside each number the unit that its heading or the next cell gives."""
    joined: Headed = []
    for name, text in cells:
        if (unit := UNIT.search(name)) and is_number(text) and text[-1].isdigit():
            joined.append((name[: unit.start()], f"{text} {unit[1] or unit[2]}"))
        elif joined and joined[-1][1][-1:].isdigit() and UNIT.fullmatch(f"({text})"):
            joined[-1] = joined[-1][0], f"{joined[-1][1]} {text}"
        else:
            joined.append((name, text))
    return joined


def about_subject(cells: Headed) -> Iterator[str]:
    subject = labelled(*cells.pop(0))
    if len(cells) > 1 and ITEM_MARK.fullmatch(subject):
        subject = f"{subject.rstrip('.)')}. {labelled(*cells.pop(0))}"
    apart: Headed = []
    together: Headed = []
    for name, text in sorted(cells, key=lambda pair: bool(pair[0])):
        # An answer or a count means nothing without both its row's and its column's heading.
        needs_both = name and is_short(subject) and (is_answer(text) or text.isdigit())
        (apart if needs_both else together).append((name, text))
    if together:
        yield labelled(subject, ", ".join(labelled(name, text) for name, text in together))
    elif not apart:
        yield unanswered(subject)
    yield from (labelled(f"{subject.removesuffix(':')} {name}", text) for name, text in apart)
