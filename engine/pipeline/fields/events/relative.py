"""Diagnoses that are dated from the report's own day, as in "two years ago", "last month" and "in May"."""

from collections.abc import Iterator

import regex

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.events.dates import StatedDate
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import patterns_for
from engine.record import EventKind

REACH = 10
NAMING = frozenset({"site", "invasive", "stage", "malignant", "cancer"})


class RelativeDates:
    """Symptoms and visits are dated so far more often than cancers, so the words must be plainly the cancer's."""

    def __init__(self, lexicon: Lexicon) -> None:
        rulebook = lexicon.rulebook
        self.patterns = patterns_for("relative_date", rulebook)
        self.units, self.numbers, self.months = map(rulebook.terms_for, ("time_unit", "number", "month_name"))
        self.meanings = lexicon.meanings_for("event")
        self.fillers = lexicon.words_for("relative_date_filler") | lexicon.words_for("diagnosis_date_filler")

    def __call__(self, state: DocState) -> Iterator[tuple[Mention, EventKind, StatedDate]]:
        """A date's one reading is a value of `Event.ago`. It has none if the words are vague."""
        for pattern in self.patterns:
            for match in pattern.find(state):
                first = match.start("unit") if match.groupdict().get("unit") else match.start()
                # The count, or the "few" in its place, is the word before the unit.
                start, end = state.positions(min(first, match.start()), match.end())
                date = StatedDate(start - (first < match.start()), end, self.readings(match), pattern.rule.reference)
                sentence = state.sentence_at(start)
                if sentence.zone not in ("finding", "request") or sentence.section in ("family", "social"):
                    continue
                for cancer in sentence.mentions:
                    is_near = cancer.start - REACH <= end and start <= cancer.end + REACH
                    is_stated = is_near and cancer.kind == "cancer" and cancer.assertion == "present"
                    if is_stated and (kind := self.kind_of(cancer, date, state)):
                        yield cancer, kind, date

    def readings(self, match: regex.Match[str]) -> tuple[str, ...]:
        parts = {name: typed.lower() for name, typed in match.groupdict().items() if typed}
        if "name" in parts and "last" not in parts:
            return (f"--{int(self.months[parts['name']]):02}",)
        if "vague" in parts or ("count" in match.groupdict() and "count" not in parts):
            return ()
        count = parts.get("count", str(int("last" in parts)))
        return (f"P{int(float(self.numbers.get(count, count if count.isdigit() else 1)))}{self.units[parts['unit']]}",)

    def kind_of(self, cancer: Mention, date: StatedDate, state: DocState) -> EventKind | None:
        sentence, words = cancer.sentence, state.words
        named = {at for each in sentence.mentions if each.kind in NAMING for at in range(each.start, each.end)}
        between = [at for at in (*range(cancer.end, date.start), *range(date.end, cancer.start)) if at not in named]
        said = {self.meanings.get(words[at]) for at in between if words[at].isalpha() and words[at] not in self.fillers}
        if not said <= {"diagnosis", "treatment"} or any(words[at] == ";" for at in between):
            return None
        if not said:
            if cancer.start > date.start or any(words[at] in (",", "and") for at in between):
                return None
            low = max(cancer.start - REACH, sentence.start)
            said = {self.meanings.get(word) for word in words[low : cancer.start]} - {None}
            said |= {
                "treatment" for each in sentence.mentions if each.is_procedure and low <= each.start < cancer.start
            }
            said = said or ({"diagnosis"} if cancer.historical else set())
        if not said or not said <= {"diagnosis", "treatment"}:
            return None
        return "diagnosis" if "diagnosis" in said else "treatment"
