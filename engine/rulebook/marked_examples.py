"""Examples, in which [brackets] mark the stretches that a rule is about."""

import re
from typing import NamedTuple

PIECE = re.compile(r"\\[\[\]]|[\[\]]|[^\[\]\\]+|\\")


class Marked(NamedTuple):
    text: str
    marks: list[tuple[int, int]]


def unmark(example: str) -> Marked:
    """An example's text and marks. With no brackets, all of it is marked. A backslash makes a bracket plain text."""
    pieces, marks, length, opened = [], [], 0, None
    for piece in PIECE.findall(example):
        if piece == "[" and opened is None:
            opened = length
        elif piece == "]" and opened is not None and opened < length:
            marks.append((opened, length))
            opened = None
        elif piece in "[]":
            raise ValueError("its [brackets] do not pair up around some text")
        else:
            pieces.append(piece[1] if piece in ("\\[", "\\]") else piece)
            length += len(pieces[-1])
    if opened is not None:
        raise ValueError("a [ is never closed")
    return Marked("".join(pieces), marks or [(0, length)])
