"""Decide which full stops and line ends close a sentence.

OCR turns a line end into a full stop and a wrapped line looks like a new one, so neither can be trusted. The words on
each side decide, then their case, then whether the line was full.
"""

import re
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.labels import Break
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.preprocess.boundaries import cut_long_sentences, mark_starts
from engine.pipeline.preprocess.continuations import TASK, after_layout, continuation_features, has_stops_for_line_ends
from engine.pipeline.preprocess.run_in_lists import split_run_in_lists

MARK = re.compile(r"[-.\n\r!•–—]")
BULLET = re.compile(r"[\n\r.\s][-–—•*·▪●☒☑]")
BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\r\r")
ITEM = re.compile(r"\(?(?:[A-Za-z]\d?|\d\d?|[IVX]{2,4})(?:\.(?! ?\d| ?[xX] | ?[cm]m\b)|\)|:(?!\d))")
LABEL = re.compile(r"[^\n\r.:,]{1,45}:(?!\d\d)|(?<=\n)[A-Za-z][A-Za-z ]{2,25} - ")
VARIANT = re.compile(r"p\.[A-Z][a-z]{0,2}\d|c\.\d+[ACGT_+-]")
"""A gene's variant, as in "p.G12D" and "c.35G>A"."""
CAPITAL_AFTER_STOP = re.compile(r"[.\n:]\s+[A-Z]")
FULL_LINE = 0.75
NARROWEST_PAGE, USUAL_PAGE = 25, 50
FEWEST_WRAPPED = 6
SHORT_GAP = 8
SURE_TO_GO_ON = 0.0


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


def page_width(text: str) -> int:
    """Where lines are wrapped. A few short lines are a list, and only many of about one length are a narrow column."""
    lengths = sorted(map(len, text.splitlines()))
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    full = len(lengths) - bisect_left(lengths, FULL_LINE * width)
    return max(width, NARROWEST_PAGE if full >= max(FEWEST_WRAPPED, len(lengths) / 3) else USUAL_PAGE)


class Sentencizer(Component):
    factory = "tumour_sentences"
    assigns = "breaks"
    requires = frozenset({"words"})
    writes = ("token.is_sent_start",)

    def prepare(self, lexicon: Lexicon) -> None:
        self.never_last = lexicon.words_for("never_last") | {",", "(", "/", "<", ">", "=", "×"}
        self.never_first = lexicon.words_for("never_first") | {",", ")", ":", "/", "%", "×"}
        self.denials = lexicon.words_for("opening_denial")
        self.may_be_last = {tuple(pair.split()) for pair in lexicon.rulebook.terms_for("may_be_last")}
        self.open_labels = lexicon.words_for("open_label")
        self.often_last = lexicon.words_for("often_last")
        self.answer_openers = lexicon.words_for("answer_opener")
        self.answers = lexicon.words_for("answer") | self.answer_openers
        self.pairs = lexicon.terms.pairs | lexicon.cues.pairs

    def read(self, doc: Doc, state: DocState) -> None:
        text, starts, ends, breaks = state.text, state.starts, state.ends, state.breaks
        width = page_width(text)
        cased = not text.isupper() and (text[:1].isupper() or CAPITAL_AFTER_STOP.search(text) is not None)
        last, has_false_stops = 0, has_stops_for_line_ends(state, self.lexicon)
        for position in after_layout(state):
            layout = text[ends[position - 1] : starts[position]]
            gap = short_gap_of(layout) if len(layout) <= SHORT_GAP else gap_of(layout)
            kind = self.judge(state, position, gap, last, width, cased) if gap else None
            if kind and not (has_false_stops and kind == "stop" and self.goes_on(state, position, cased)):
                breaks[position] = kind
                last = position
        split_run_in_lists(state, self.lexicon)
        cut_long_sentences(state)
        mark_starts(doc, state)

    def judge(self, state: DocState, position: int, gap: Gap, last: int, width: int, cased: bool) -> Break | None:
        """The kind of break before a word, if any. `last` is where the open sentence began."""
        text, offset = state.text, state.starts[position]
        new_line, stopped, paragraph, bullet = gap
        before, after = state.words[position - 1], state.words[position]
        typed = text[offset : state.ends[position]]
        if position - last == 1 and len(before) < 3 and not new_line and ITEM.match(text, state.starts[last]):
            return None
        if len(before) == 1 and VARIANT.match(text, state.starts[position - 1]):
            return None
        if (
            len(before) == len(after) == 1
            and text[state.ends[position - 1] : offset] == "."
            and (before + after).isalpha()
        ):
            return None  # As in "e.g."
        if (
            after in self.answers
            and (before != ")" or not (stopped or new_line))
            and self.is_bare_answer(state, position)
            and not (stopped and cased and after in self.denials and self.is_followed_in_lower_case(state, position))
        ):
            return None
        if not new_line and not stopped:
            is_capital = typed[0].isupper() or (state.is_lower_case and typed[0].isalpha())
            return "bullet" if is_capital and before not in self.never_last else None
        if bullet and (new_line or state.is_lower_case or not typed.islower()):
            return "paragraph" if paragraph else "bullet"
        value = before == ":" and after.isdigit() and not new_line
        is_open = before in self.never_last
        if is_open and stopped:
            is_open = (state.words[position - 2], before) not in self.may_be_last
        if before in self.denials and not (stopped or paragraph):
            earlier = state.words[position - 2]
            is_open = position - last == 1 or earlier in self.never_last or earlier in self.denials
        runs_on = is_open or after in self.never_first
        if len(typed) < 5 and not value and not runs_on and ITEM.match(text, offset):
            return "paragraph" if paragraph else "bullet"
        lower = cased and typed.islower()
        if (
            paragraph
            and not (lower and (runs_on or self.line_is_full(state, position, width)))
            and not (before == ":" and after[0].isdigit())
        ):
            return "paragraph"
        titled = cased and typed.istitle()
        opens = titled and not text[state.starts[position - 1] : state.ends[position - 1]].istitle()
        if opens and stopped and not runs_on and before != ":":
            return "stop"  # The usual case, which nothing below would overturn.
        is_label = not lower and LABEL.match(text, offset) is not None
        if is_open or (after in self.never_first and not typed.istitle()):
            return (
                "line" if is_label and cased and typed[0].isupper() and len(before) == 1 and before.isalpha() else None
            )
        if before == ":":
            return "line" if is_label and state.words[position - 2] not in self.open_labels else None
        if after == "(" or (before[0].isdigit() and after[0].isdigit() and not new_line and len(after) == 1):
            return None
        is_answered = is_label and new_line and state.words[position - 2] == ":"
        if (before, after) in self.pairs and not (is_answered or (opens and (stopped or is_label))):
            return None
        if stopped:
            return None if lower and not new_line else "stop"
        if not is_label and self.denial_runs_on(state, last, position):
            return None
        full = self.line_is_full(state, position, width)
        if lower:
            return None if full else "line"
        return None if full and not (is_label or titled or before in self.often_last) else "line"

    def goes_on(self, state: DocState, position: int, cased: bool) -> bool:
        """Whether a stop is only a line's end, by the words around it, where their case cannot tell."""
        if (cased and not state.typed(position).isupper()) or state.words[position][0].isdigit():
            return False
        weights = self.resources.model.of(TASK)
        return sum(weights.get(feature, 0.0) for feature in continuation_features(state, position)) > SURE_TO_GO_ON

    def denial_runs_on(self, state: DocState, start: int, position: int) -> bool:
        """Whether a line such as "No lymph node" has still to say what it denies, however short it is."""
        line, lexicon = state.words[start:position], self.lexicon
        if ":" in line or lexicon.words_for("line_denial").isdisjoint(line):
            return False
        if line[-1] in lexicon.words_for("awaiting"):
            return True
        if state.words[position] not in lexicon.words_for("awaited") or line[-1].endswith("s"):
            return False
        return any(end == len(line) and terms[0].kind in ("site", "node") for _, end, terms in lexicon.terms.find(line))

    def is_followed_in_lower_case(self, state: DocState, position: int) -> bool:
        return position + 1 < len(state.words) and state.typed(position + 1).islower()

    def is_bare_answer(self, state: DocState, position: int) -> bool:
        """Whether a word such as "absent" is all but alone before the next stop, and so belongs to a label above."""
        words, text, starts, ends = state.words, state.text, state.starts, state.ends
        for following in range(position + 1, position + (3 if words[position] in self.answer_openers else 2)):
            if following == len(words) or MARK.search(text, ends[following - 1], starts[following]):
                return True
        return False

    @staticmethod
    def line_is_full(state: DocState, position: int, width: int) -> bool:
        """Whether the next word would not have fitted on the line, as when text is wrapped."""
        end = state.ends[position - 1]
        length = end - state.text.rfind("\n", max(end - width, 0), end)
        return length + len(state.words[position]) >= FULL_LINE * width
