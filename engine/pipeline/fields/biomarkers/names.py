"""Find the names of biomarkers, and the lists in which they stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from engine.pipeline.document.annotations import Sentence, start_of
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases
from engine.rulebook.schema import BiomarkerRule

SECOND_TEST_REACH, LIST_GAP = 45, 2
BARE_NUMBER = re.compile(r":? \d{2,3}(?![\d.]*\s?(?:[-–/%]|to|per)|\d)")
KEYS = ("terms", "abbreviations", "group_terms", "positive_terms", "negative_terms")


class Meaning(NamedTuple):
    rule: BiomarkerRule
    key: str
    """The rule's list that has the phrase."""

    @property
    def result(self) -> str | None:
        return {"positive_terms": "positive", "negative_terms": "negative"}.get(self.key)


@dataclass(slots=True, eq=False)
class MarkerName:
    start: int
    end: int
    sentence: Sentence
    meanings: list[Meaning]
    method: str | None = None
    """Set if it is only a second test's name, as FISH is in "HER2 2+, FISH negative"."""

    @property
    def markers(self) -> set[str]:
        return {meaning.rule.name for meaning in self.meanings}


class MarkerNames:
    def __init__(self, lexicon: Lexicon) -> None:
        self.phrases: Phrases[Meaning] = Phrases(lexicon.speller)
        self.hints: dict[BiomarkerRule, frozenset[str]] = {}
        for rule in lexicon.rulebook.biomarkers:
            self.hints[rule] = frozenset(map(lexicon.speller.word, rule.when))
            for key in KEYS:
                self.phrases.add(getattr(rule, key), Meaning(rule, key), plurals=key != "abbreviations")
        self.scales = lexicon.words_for("marker_scale")
        self.methods = lexicon.phrases_for("marker_method")

    def __call__(self, state: DocState) -> list[MarkerName]:
        if not (found := list(self.phrases.find_in(state))):
            return []
        unhinted = {rule for rule, hints in self.hints.items() if hints and not state.used(hints)}
        names = []
        for index, (start, end, meanings) in enumerate(found):
            gaps = (other[0] - one[1] for one, other in pairwise(found[max(index - 1, 0) : index + 2]))
            fits = self.may_be_abbreviation(start, end, state, is_listed=any(gap <= LIST_GAP for gap in gaps))
            meant = [each for each in meanings if each.key != "abbreviations" or (fits and each.rule not in unhinted)]
            if meant:
                names.append(MarkerName(start, end, state.sentence_at(start), meant))
        ends = [*(name.start for name in names[1:]), len(state.words)]
        tests = [test for name, end in zip(names, ends, strict=False) for test in self.second_tests(name, end, state)]
        return sorted(names + tests, key=start_of)

    def may_be_abbreviation(self, start: int, end: int, state: DocState, is_listed: bool) -> bool:
        """Away from other markers it needs its capitals. With a bare number after it, it is a vital sign."""
        is_vital_sign = BARE_NUMBER.match(state.text, state.ends[end - 1]) and state.words[start] not in self.scales
        has_its_case = state.may_be_capitals(start) or (is_listed and state.typed(start)[1:].islower())
        return has_its_case and not is_vital_sign

    def second_tests(self, name: MarkerName, following: int, state: DocState) -> Iterator[MarkerName]:
        settled = [Meaning(each.rule, "terms") for each in name.meanings if each.rule.settled_by]
        if settled:
            for start, end, rules in self.methods.find(
                state.words, name.end, min(name.end + SECOND_TEST_REACH, following)
            ):
                if rules[-1].means == settled[0].rule.settled_by:
                    yield MarkerName(start, end, state.sentence_at(start), settled, rules[-1].means)
