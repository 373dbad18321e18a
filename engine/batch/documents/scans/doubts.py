"""When a page that OCR has read needs a person's eye."""

import re
from itertools import pairwise

import numpy

from engine.batch.documents.scans import ink
from engine.batch.documents.scans.ink import Grey, Mask
from engine.batch.documents.scans.lines import SCALE, Line, length, thickness
from engine.batch.documents.symbols import BOXES

DOUBTFUL = 0.7
MOST_DOUBTFUL_WORDS = 0.12
FEWEST_LETTERS = 12
MOST_LETTERS_UNREAD = 30
# In characters. Fewer may touch each other by chance.
STRUCK = 5
NO_TEXT = "OCR found little or no text in a picture"
UNIT = re.compile(r"(?i)(?<![a-z])[cm]m\b")


def doubt_about(lines: list[Line], unread: int, grey: Grey) -> str | None:
    words = [word for line in lines for word in line.words]
    if unread > MOST_LETTERS_UNREAD and ink.is_paper(grey):
        return "OCR could not read all of the page"
    if sum(len(word.text) for word in words) < FEWEST_LETTERS:
        is_blank = unread < FEWEST_LETTERS and ink.is_blank(grey)
        return None if is_blank else NO_TEXT
    if sum(word.confidence < DOUBTFUL for word in words) > MOST_DOUBTFUL_WORDS * len(words):
        return "the scan is poor, and OCR may have misread it"
    inked = ink.ink_of(grey)
    if any(is_struck(line, inked) for line in lines):
        return "the scan has struck-out text, which OCR reads like the rest"
    if any(word.text in BOXES for word in words) or ink.count_empty_boxes(inked, SCALE):
        return "the scan has tick boxes, which OCR does not read reliably"
    for word, following in pairwise(words):
        if word.confidence < DOUBTFUL and word.text[0].isdigit() and UNIT.search(f"{word.text} {following.text}"):
            return "OCR may have misread a measurement"
    return None


def is_struck(line: Line, inked: Mask) -> bool:
    """Whether ink runs unbroken through the middle of a whole word, or of several letters of one."""
    long, thick = length(line.corners), thickness(line.corners)
    corner, along, down = line.corners[0], line.corners[1] - line.corners[0], line.corners[3] - line.corners[0]
    across = numpy.arange(long)[None, :, None] / long
    heights = numpy.arange(0.42 * thick, 0.6 * thick)[:, None, None] / thick
    x, y = numpy.moveaxis((corner + across * along + heights * down).round().astype(int), 2, 0)
    band = inked[y.clip(0, inked.shape[0] - 1), x.clip(0, inked.shape[1] - 1)]
    band = band[1:] | band[:-1]
    for word in line.words:
        places, count = numpy.linspace(word.start * long, word.end * long, len(word.text)), min(len(word.text), STRUCK)
        for first in range(len(word.text) - count + 1):
            start, end = max(round(places[first] - thick / 8), 0), round(places[first + count - 1] + thick / 8)
            is_text = sum(map(str.isalnum, word.text[first : first + count])) > 1
            if is_text and end - start > 0.9 * thick and band[:, start:end].all(axis=1).any():
                return True
    return False
