"""Decide which full stops and line ends close a sentence.

OCR turns a line end into a full stop and a wrapped line looks like a new one, so neither can be trusted. The words on
each side decide, then their case, then whether the line was full.
"""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.reading import Break, Reading

MARK = re.compile(r"[-.\n\r!•–—]")
BULLET = re.compile(r"[\n\r.\s][-–—•*·▪●]")
BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\r\r")
ITEM = re.compile(r"\(?(?:[A-Za-z]\d?|\d\d?|[IVX]{2,4})(?:\.(?! ?\d| ?[xX] | ?[cm]m\b)|\)|:(?!\d))")
LABEL = re.compile(r"[^\n\r.:,]{1,45}:(?!\d\d)")
CAPITAL_AFTER_STOP = re.compile(r"[.\n:]\s+[A-Z]")
FULL_LINE = 0.75
NARROWEST_PAGE = 25
SHORT_GAP = 8
LONGEST_SENTENCE = 150
"""In words. Text with no punctuation is cut there, so that the work on a sentence has a bound."""


class Gap(NamedTuple):
    """The layout between two words."""

    has_new_line: bool
    has_stop: bool
    has_blank_line: bool
    has_bullet: bool


def gap_of(layout: str) -> Gap | None:
    """What the layout holds, if it could end a sentence."""
    new_line, stop = "\n" in layout or "\r" in layout, "." in layout or "!" in layout
    if new_line or stop or (layout[:1] == " " and MARK.search(layout)):
        return Gap(new_line, stop, BLANK_LINE.search(layout) is not None, BULLET.search(layout) is not None)
    return None


short_gap_of = lru_cache(maxsize=1024)(gap_of)


class Sentences(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.never_last = lexicon.words_for("never_last") | {",", "(", "/", "<", ">", "=", "×"}
        self.never_first = lexicon.words_for("never_first") | {",", ")", ":", "/", "%", "×"}
        self.may_be_last = {tuple(pair.split()) for pair in lexicon.rulebook.terms_for("may_be_last")}
        self.open_labels = lexicon.words_for("open_label")
        self.often_last = lexicon.words_for("often_last")
        self.answer_openers = lexicon.words_for("answer_opener")
        self.answers = lexicon.words_for("answer") | self.answer_openers
        self.pairs = lexicon.terms.pairs | lexicon.cues.pairs

    def read(self, doc: Doc, reading: Reading) -> None:
        text, starts, ends, breaks = reading.text, reading.starts, reading.ends, reading.breaks
        lengths = sorted(map(len, text.splitlines()))
        width = max(lengths[len(lengths) * 9 // 10], NARROWEST_PAGE) if lengths else 0
        cased = not text.isupper() and (text[:1].isupper() or CAPITAL_AFTER_STOP.search(text) is not None)
        last, tokens = 0, numpy.asarray(reading.tokens)
        # Any layout but one space is a token.
        for position in ((tokens[1:] - tokens[:-1] > 1).nonzero()[0] + 1).tolist():
            layout = text[ends[position - 1] : starts[position]]
            gap = short_gap_of(layout) if len(layout) <= SHORT_GAP else gap_of(layout)
            if gap and (kind := self.judge(reading, position, gap, last, width, cased)):
                breaks[position] = kind
                last = position
        bounds = [0, *breaks, len(starts)]
        for start, end in pairwise(bounds):
            if end - start > LONGEST_SENTENCE:
                breaks.update(dict.fromkeys(range(start + LONGEST_SENTENCE, end, LONGEST_SENTENCE), "line"))

    def judge(self, reading: Reading, position: int, gap: Gap, last: int, width: int, cased: bool) -> Break | None:
        """The kind of break before a word, if any. `last` is where the open sentence began."""
        text, offset = reading.text, reading.starts[position]
        new_line, stopped, paragraph, bullet = gap
        before, after = reading.words[position - 1], reading.words[position]
        typed = text[offset : reading.ends[position]]
        if position - last == 1 and len(before) < 3 and not new_line and ITEM.match(text, reading.starts[last]):
            return None
        if after in self.answers and before != ")" and self.is_bare_answer(reading, position):
            return None
        if not new_line and not stopped:
            return "bullet" if typed[0].isupper() and before not in self.never_last else None
        if bullet and (new_line or not typed.islower()):
            return "paragraph" if paragraph else "bullet"
        value = before == ":" and after.isdigit() and not new_line
        is_open = before in self.never_last
        if is_open and stopped:
            is_open = (reading.words[position - 2], before) not in self.may_be_last
        runs_on = is_open or after in self.never_first
        if len(typed) < 5 and not value and not runs_on and ITEM.match(text, offset):
            return "paragraph" if paragraph else "bullet"
        lower = cased and typed.islower()
        if paragraph and not lower and not (before == ":" and after[0].isdigit()):
            return "paragraph"
        titled = cased and typed.istitle()
        opens = titled and not text[reading.starts[position - 1] : reading.ends[position - 1]].istitle()
        if opens and stopped and not runs_on and before != ":":
            return "stop"  # The usual case, which nothing below would overturn.
        is_label = not lower and LABEL.match(text, offset) is not None
        if is_open or (after in self.never_first and not typed.istitle()):
            return (
                "line" if is_label and cased and typed[0].isupper() and len(before) == 1 and before.isalpha() else None
            )
        if before == ":":
            return "line" if is_label and reading.words[position - 2] not in self.open_labels else None
        if after == "(" or (before[0].isdigit() and after[0].isdigit() and not new_line and len(after) == 1):
            return None
        if (before, after) in self.pairs and not (opens and (stopped or is_label)):
            return None
        if stopped:
            return None if lower and not new_line else "stop"
        full = self.line_is_full(reading, position, width)
        if lower:
            return None if full or not LABEL.match(text, offset) else "line"
        return None if full and not (is_label or titled or before in self.often_last) else "line"

    def is_bare_answer(self, reading: Reading, position: int) -> bool:
        """Whether a word such as "absent" is all but alone before the next stop, and so belongs to a label above."""
        words, text, starts, ends = reading.words, reading.text, reading.starts, reading.ends
        for following in range(position + 1, position + (3 if words[position] in self.answer_openers else 2)):
            if following == len(words) or MARK.search(text, ends[following - 1], starts[following]):
                return True
        return False

    @staticmethod
    def line_is_full(reading: Reading, position: int, width: int) -> bool:
        """Whether the next word would not have fitted on the line, as when text is wrapped."""
        end = reading.ends[position - 1]
        length = end - reading.text.rfind("\n", max(end - width, 0), end)
        return length + len(reading.words[position]) >= FULL_LINE * width
