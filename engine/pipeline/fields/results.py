"""Read the words that give a test's or a checklist item's result, as in "not identified" and "free of tumour"."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases

SIGN = re.compile(r"\(\s?([-–−+])\s?\)")
DENIAL_REACH = 5
RESULTS = ("positive", "negative", "equivocal")
OPPOSITE = {"positive": "negative", "found": "negative", "negative": "positive"}
TICK = ["(", "x", ")"]
MARKS = frozenset(",;:()")


class Said(NamedTuple):
    """Words that bear on a result.

    They mean `positive`, `negative` or `equivocal`; `found`, which is positive unless a plainer word says otherwise;
    `denial`, as a bare "no" is; `void`, if there is no result; or `nothing`, if they only look like one of those.
    """

    start: int
    end: int
    means: str
    is_own: bool = False
    """Whether they are the subject's own words, and not the general ones."""


class Results:
    def __init__(self, lexicon: Lexicon, *uses: str) -> None:
        """The words of a later use take the place of an earlier one's."""
        self.phrases: Phrases[tuple[str, bool]] = Phrases(lexicon.speller)
        for use in ("result", *uses):
            for rule in lexicon.rulebook.words:
                if rule.use == use:
                    self.phrases.add(rule.terms, (rule.means, use != "result"))
        self.stops = lexicon.words_for("result_stop") | MARKS
        self.leads, self.supposing = lexicon.words_for("result_lead"), lexicon.words_for("result_supposed")
        self.openers = lexicon.words_for("result_opener")

    def within(self, words: Sequence[str], start: int, end: int) -> list[Said]:
        return self.joined(
            [Said(low, high, *found[-1]) for low, high, found in self.phrases.find(words, start, end)], words
        )

    def with_signs(self, state: DocState, start: int, end: int) -> list[Said]:
        """The results in a range of words, and each (+) or (-) as one."""
        said = self.within(state.words, start, end)
        for at in range(start, end):
            if state.words[at] == "(" and (sign := SIGN.match(state.text, state.starts[at])):
                said.append(Said(at, at + 2 + (sign[1] == "+"), "positive" if sign[1] == "+" else "negative", True))
        return sorted(said)

    def joined(self, found: list[Said], words: Sequence[str]) -> list[Said]:
        """A denial and the word that it denies are one result."""
        said: list[Said] = []
        for each, following in zip_longest(found, found[1:]):
            if each.means == "prefix":
                # The "non" of "non-amplified" denies a result, and that of "non-mucinous" denies none.
                said += [each._replace(means="denial")] if following and following.start == each.end else []
                continue
            last = said[-1] if said else None
            if last and last.means == "denial" and each.means in OPPOSITE:
                between = words[last.end : each.start]
                # "No tumour, negative" says one thing twice.
                reach = 1 if each.means == "negative" else DENIAL_REACH
                if len(between) <= reach and self.stops.isdisjoint(between):
                    said[-1] = Said(last.start, each.end, OPPOSITE[each.means], each.is_own)
                    continue
            if last and last.means == "denial" and each.means == "void" and each.start <= last.end + 1:
                said[-1] = each._replace(start=last.start)
            elif each.means != "nothing":
                said.append(each)
        return said

    @staticmethod
    def clause_start(words: Sequence[str], position: int, earliest: int, ends: Container[str]) -> int:
        return next((at for at in range(position, earliest, -1) if words[at - 1] in ends), earliest)

    def lines_below(self, state: DocState, sentence: Sentence, most: int = 1) -> Iterator[Sentence]:
        """The lines that open with an answer, and so go on from a label that has none."""
        for below in state.sentences[sentence.index + 1 : sentence.index + 1 + most]:
            start = below.start + (len(TICK) if state.words[below.start : below.end - 1][: len(TICK)] == TICK else 0)
            first = state.words[start]
            opening = next(self.phrases.find(state.words, start, min(start + 4, below.end)), None)
            is_answer = opening and opening[0] == start and below.colon not in (opening[1], opening[1] + 1)
            if not (is_answer or first in self.openers or first[0].isdigit()):
                return
            yield below
