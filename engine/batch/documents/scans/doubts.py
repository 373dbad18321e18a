"""When a page that OCR has read needs a person's eye."""

import re
from itertools import pairwise

from engine.batch.documents.scans import ink
from engine.batch.documents.scans.ink import Grey
from engine.batch.documents.scans.lines import Line

DOUBTFUL = 0.7
MOST_DOUBTFUL_WORDS = 0.12
FEWEST_LETTERS = 12
MOST_LETTERS_UNREAD = 30
NO_TEXT = "OCR found little or no text in a picture"
UNIT = re.compile(r"(?i)(?<![a-z])[cm]m\b")


def doubt_about(lines: list[Line], unread: int, grey: Grey) -> str | None:
    words = [word for line in lines for word in line.words]
    if sum(len(word.text) for word in words) < FEWEST_LETTERS:
        is_blank = unread < FEWEST_LETTERS and ink.is_paper(grey) and ink.ink_of(grey).mean() < 0.005
        return None if is_blank else NO_TEXT
    if unread > MOST_LETTERS_UNREAD and ink.is_paper(grey):
        return "OCR could not read all of the page"
    if sum(word.confidence < DOUBTFUL for word in words) > MOST_DOUBTFUL_WORDS * len(words):
        return "the scan is poor, and OCR may have misread it"
    for word, following in pairwise(words):
        if word.confidence < DOUBTFUL and word.text[0].isdigit() and UNIT.search(f"{word.text} {following.text}"):
            return "OCR may have misread a measurement"
    return None
