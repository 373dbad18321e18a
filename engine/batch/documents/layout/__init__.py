"""Text placed on pages, put in the order in which a person reads it."""

from collections.abc import Iterator
from itertools import pairwise

from engine.batch.documents.layout.columns import columns_alone, is_columns
from engine.batch.documents.layout.gutters import splits_of
from engine.batch.documents.layout.hyphens import unbroken
from engine.batch.documents.layout.pieces import FULL_STOP, IDENTIFIER, Piece, Row, Sheet, rows_of
from engine.batch.documents.layout.running import MOST_ROWS, key_of, parted, resumes
from engine.batch.documents.layout.tables import table_of

# In ems. A step between lines that is this much more than the usual one starts a paragraph.
PARAGRAPH_SPACE = 0.7
DEEPEST_NESTING = 30


def text_of(sheets: list[Sheet]) -> str:
    """One copy of each running header and footer is kept, where it interrupts nothing."""
    pages = [rows_of(sheet.pieces) for sheet in sheets]
    texts: list[str] = []
    held: list[str] = []
    before: list[Row] = []
    repeated: set[str] = set()
    for sheet, rows, parts in zip(sheets, pages, parted(pages, [sheet.height for sheet in sheets]), strict=True):
        body = laid_out(parts.body)
        if not texts or (is_another_case(rows, before) and not body[:1].islower()):
            texts += set_apart(held)
            head, held, repeated = parts.head, [], set()
        else:
            head = [row for row in parts.head if key_of(row) not in repeated]
            if runs_on(texts[-1], body):
                head, held = [], held + [row.text for row in head]
        texts += filter(None, [laid_out([*head, *parts.body]) if head else body])
        held += [row.text for row in parts.foot if key_of(row) not in repeated] + sheet.asides
        if rows:
            before, repeated = rows, {key_of(row) for row in parts.head + parts.foot}
    return unbroken("\n".join(texts + set_apart(held))).strip()


def set_apart(lines: list[str]) -> list[str]:
    return ["", *dict.fromkeys(lines), ""] if lines else []


def is_another_case(rows: list[Row], before: list[Row]) -> bool:
    """Whether the top of a page has another record number in the place where the page before had its own."""
    known = {number for row in before for number in IDENTIFIER.findall(row.text)}
    places = [row for row in before[:MOST_ROWS] if IDENTIFIER.search(row.text)]
    new = [row for row in rows[:MOST_ROWS] if set(IDENTIFIER.findall(row.text)) - known]
    return any(abs(row.middle - place.middle) < row.height for row in new for place in places)


def runs_on(before: str, after: str) -> bool:
    """Whether a sentence goes on over the page break."""
    lines = before.splitlines()
    if resumes(after) or not after:
        return True
    if not lines or FULL_STOP.search(lines[-1]):
        return False
    is_full = len(lines) > 1 and len(lines[-1]) > 0.8 * max(map(len, lines))
    return is_full or lines[-1].endswith((",", ":", "-")) or len(lines[-1].split()[-1]) <= len("with")


def laid_out(rows: list[Row]) -> str:
    lines = list(in_order(rows))
    if not lines:
        return ""
    gaps = sorted(gap for above, line in pairwise(rows) if (gap := (line.top - above.bottom) / line.height) > -0.2)
    usual = min(gaps[len(gaps) // 4], 1.3) if gaps else 0
    parts = [lines[0].text]
    for above, line in pairwise(lines):
        is_paragraph = line.top - above.bottom > (usual + PARAGRAPH_SPACE) * min(line.height, above.height)
        parts += "\n\n" if is_paragraph else "\n", line.text
    return "".join(parts)


def in_order(rows: list[Row], depth: int = 0) -> Iterator[Piece]:
    splits = splits_of(rows) if depth < DEEPEST_NESTING else []
    if not splits:
        yield from rows
        return
    # A gutter within one column may be longer than the gutter between two.
    long = (columns_alone(rows, each) for each in splits if 2 * len(each.pairs) > len(splits[0].pairs))
    if split := next(filter(is_columns, long), None):
        sides = (rows_of(piece for row in side for piece in row.pieces) for side in (split.left, split.right))
        start, end, between = split.start, split.end, [line for side in sides for line in in_order(side, depth + 1)]
    else:
        start, end, table = table_of(rows, splits[0])
        between = [table]
    yield from in_order(rows[:start], depth + 1)
    yield from between
    yield from in_order(rows[end:], depth + 1)
