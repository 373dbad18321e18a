"""Joins the pieces of a text that a database cut up: at its line ends, between words, or at a column's width."""

import re
from collections.abc import Sequence
from itertools import pairwise

RTF = re.compile(r"\s*\{\\{1,2}rtf")
BASE64 = re.compile(r"[A-Za-z0-9+/]{40,}={0,2}\s*")
# Shorter pieces of one length may be lines that a printer wrapped.
NARROWEST_COLUMN = 200
EQUAL_BY_DESIGN = 4
USUAL_WIDTHS = (254, 255, 256, 512, 1024, 2048, 4096, 8192, 32_767)
WIDTH_STEP = 50
OPEN_TAG = re.compile(r"</?(?:[a-zA-Z][\w:]*(?:\s+[\w:-]+=[^<>]*)?)?$|&#?\w{1,7}$")


def joined(pieces: Sequence[str]) -> str:
    pieces = list(pieces)
    while pieces and not pieces[-1]:
        pieces.pop()
    if len(pieces) < 2 or RTF.match(pieces[0]) or BASE64.fullmatch(pieces[0]) or is_cut_at_a_width(pieces):
        return "".join(pieces)
    is_html = pieces[0].lstrip().startswith("<")
    seams = ("" if is_html and OPEN_TAG.search(left[-300:]) else seam(left, right) for left, right in pairwise(pieces))
    return pieces[0] + "".join(between + piece for between, piece in zip(seams, pieces[1:], strict=True))


def is_cut_at_a_width(pieces: Sequence[str]) -> bool:
    """Such a cut falls anywhere, even inside a word or a number. A piece that is padded to the width was not cut."""
    width, full = len(pieces[0]), pieces[:-1]
    if any(len(piece) != width for piece in full) or len(pieces[-1]) > width or any(p.endswith("   ") for p in full):
        return False
    if width < NARROWEST_COLUMN:
        return len(full) >= EQUAL_BY_DESIGN
    return len(full) > 1 or width in USUAL_WIDTHS or not width % WIDTH_STEP


def seam(left: str, right: str) -> str:
    """A sentence that plainly runs on is kept on one line."""
    if left.endswith(("\n", "\r")) or right.startswith(("\n", "\r")):
        return ""
    last, first = left.rstrip()[-1:], right.lstrip()[:1]
    if last and last not in ".:" and first.islower():
        return "" if left[-1] == " " or right[0] == " " else " "
    return "\n"
