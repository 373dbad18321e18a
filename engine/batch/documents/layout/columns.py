"""Tells columns, which are read downwards, from a table, which is read across."""

import re
from itertools import groupby, pairwise

from engine.batch.documents.layout.gutters import Split, split_at
from engine.batch.documents.layout.pieces import FULL_STOP, IDENTIFIER, MARKER, Piece, Row, is_set_off

TITLE_ROWS = 5
# In ems. What stands this far below the columns is a footer.
FOOTER_GAP = 4
PROSE_WORDS, LONGEST_LABEL_WORDS = 4, 12
FULL_LINE = 0.75
NAMED_SIZE = re.compile(r"([A-Z][A-Za-z ]{2,30}):? \d[\d.,x× ]{0,20}(?i:[cm]m)\b")
LABELLED = re.compile(r"[A-Z][^:.]{1,45}:(?!\d)")


def paragraphs(lines: list[Row]) -> list[range]:
    """A line belongs with the one above if that is full and unfinished."""
    start, room = min(line.left for line in lines), width(lines)
    firsts = [0]
    for place, (above, line) in enumerate(pairwise(lines), 1):
        is_full = above.right + first_word_width(line) - start > FULL_LINE * room
        is_prose = len(above.text.split()) >= PROSE_WORDS and len(above.pieces) == 1
        is_open = not FULL_STOP.search(above.text) and not LABELLED.match(line.text) and not is_item(line)
        runs_on = line.text[0].islower() or (is_prose and is_open and (above.text.isupper() or line.text[0].isdigit()))
        if not (is_full and runs_on) or is_set_off(above, line, 1.5):
            firsts.append(place)
    return [range(*bounds) for bounds in pairwise([*firsts, len(lines)])]


def width(lines: list[Row]) -> float:
    return max(line.right for line in lines) - min(line.left for line in lines)


def first_word_width(line: Piece) -> float:
    return line.width * (len(line.text.split()[0]) + 1) / len(line.text)


def is_item(line: Piece) -> bool:
    return MARKER.fullmatch(line.text.split()[0]) is not None


def is_columns(split: Split) -> bool:
    """In a table the left side names what the right side gives. In columns each side says something by itself."""
    if is_twinned(split):
        return True
    faced = [split.right[other].text for _, other in split.pairs]
    right_has_labels = 3 * sum(bool(LABELLED.match(text)) for text in faced) >= len(faced)
    right_is_prose = 3 * sum(len(text.split()) >= PROSE_WORDS for text in faced) >= len(faced)
    if not (right_has_labels or right_is_prose) or holds_checklist(split) or is_grid(split):
        return False
    votes = stands_alone(split, right_has_labels)
    if 2 * sum(votes) > len(votes):
        return True
    # Columns hold headings and lists too. Where the sides are as wide as each other, less prose is proof enough.
    is_even = width(split.left) > 0.7 * width(split.right) and len(votes) > TITLE_ROWS
    return is_even and 4 * sum(votes) >= len(votes) and any(votes[len(votes) // 2 :])


def is_twinned(split: Split) -> bool:
    """Whether both sides have a size under the same label, as two specimens side by side do."""
    sizes = (
        (NAMED_SIZE.match(split.left[one].text), NAMED_SIZE.match(split.right[other].text))
        for one, other in split.pairs
    )
    is_two_wide = all(len(row.pieces) == 1 for row in (*split.left, *split.right))
    return is_two_wide and any(left and right and left[1] == right[1] for left, right in sizes)


def is_grid(split: Split) -> bool:
    """Whether ruled lines or empty lines cross both sides together, and part the left into labels."""
    pairs = [(split.left[place], split.right[other]) for place, other in split.pairs]
    if len({left.roof for left, right in pairs if left.roof == right.roof and right.wall}) > 1:
        return not any(FULL_STOP.search(line.text) and len(line.text.split()) > PROSE_WORDS for line in split.left)
    left, right = ([b for a, b in pairwise(side) if is_set_off(a, b)] for side in (split.left, split.right))
    faced = [line for line in left if any(line.is_beside(other) for other in right)]
    is_bare = not any(FULL_STOP.search(line.text) or ": " in line.text for line in split.left)
    return is_bare and len(faced) == len(left) > 0


def holds_checklist(split: Split) -> bool:
    """Whether several labels in a row each face a short value."""

    def is_item_of_it(pair: tuple[int, int]) -> bool:
        label, value = split.left[pair[0]].text, split.right[pair[1]].text
        return label.endswith(":") and ":" not in value and len(value.split()) < PROSE_WORDS

    return any(is_listed and len(list(run)) > 2 for is_listed, run in groupby(split.pairs, is_item_of_it))


def stands_alone(split: Split, right_has_labels: bool) -> list[bool]:
    """For each line on the left that faces another, whether its paragraph is more than the label of that."""
    left, right, faces = split.left, split.right, dict(split.pairs)
    right_starts = {paragraph[0] for paragraph in paragraphs(right)}
    votes = []
    for paragraph in paragraphs(left):
        if not (others := [faces[place] for place in paragraph if place in faces]):
            continue
        opposite, text = right[others[0]].text, " ".join(left[place].text for place in paragraph)
        is_long, has_stop = len(text.split()) > LONGEST_LABEL_WORDS, bool(FULL_STOP.search(text))
        if others[0] not in right_starts and opposite[0].islower() and len(left) > 0.4 * len(right):
            vote = not text.endswith(":") or text.isupper()
        elif text.endswith(":") and not is_long:
            vote = opposite.endswith(":") or ("\t" in text and right_has_labels)
        elif "\t" in text:
            vote = right_has_labels
        elif ": " in text:
            vote = right_has_labels or len(paragraph) > 1 or has_stop or not is_item(left[paragraph[0]])
        else:
            vote = is_long or (has_stop and not is_item(left[paragraph[0]]) and len(text.split()) >= PROSE_WORDS - 1)
        votes += [vote] * len(others)
    return votes


def columns_alone(rows: list[Row], split: Split) -> Split:
    """Without a title block above, or the heading of what follows below, that happens to leave the gutter clear."""
    start, end = split.start, split.end
    gaps = [place for place in range(start + 1, end) if is_set_off(rows[place - 1], rows[place])]
    for gap in gaps:
        band = rows[start:gap]
        in_column = any(0 < piece.left - split.x < 4 * piece.height for row in band for piece in row.pieces)
        is_title = gap - start <= TITLE_ROWS and any(IDENTIFIER.search(row.text) for row in band)
        if (in_column and not is_title) or rows[gap].top > split.right[-1].top:
            break
        start = gap
    below = [gap for gap in gaps if gap > start and rows[gap].top > split.right[-1].bottom]
    end = next((gap for gap in below if is_set_off(rows[gap - 1], rows[gap], FOOTER_GAP)), end)
    below, last = [gap for gap in below if gap < end], rows[end - 1]
    if all(LABELLED.match(line.text) for line in split.right):
        end = below[0] if below else end
    elif split.right[0].text[0].islower():
        # The left column must end in the middle of a sentence, and so with a full line.
        ends = [place for place in [*below, end] if rows[place - 1].pieces[0].width > FULL_LINE * width(split.left)]
        end = max((place for place in ends if not FULL_STOP.search(rows[place - 1].pieces[0].text)), default=end)
    elif below and (end - below[-1] == 1 or (end < len(rows) and not is_set_off(last, rows[end]))):
        end = below[-1]
    elif end < len(rows) and last.top > split.right[-1].bottom and last.text.endswith(":"):
        end -= 1
    trimmed = split_at(rows, start, end, split.x)
    return trimmed if trimmed.pairs else split
