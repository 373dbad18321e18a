"""Choose the primary tumour's grade, in the system that the report gives it in."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import HistologyMention, Sentence
from engine.pipeline.document.labels import REQUESTED
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases
from engine.pipeline.matching.regexes import PatternSet
from engine.pipeline.ner.legends import legends
from engine.pipeline.ner.numerals import Numbers
from engine.record import Grade
from engine.rulebook.schema import GradeSystemRule, PatternRule

REACH = 8
"""How many words before a grade can name its system or its subject. Half as many after it can."""
LINES_ABOVE = 3
MISREAD_ROMAN = str.maketrans("l1", "ii")
TIERS = {"low": 1, "high": 3}


@dataclass(slots=True, eq=False)
class StatedGrade:
    start: int
    end: int
    rule: PatternRule
    sentence: Sentence
    system: GradeSystemRule
    value: str

    @property
    def height(self) -> tuple[int, ...]:
        return height_of(self.value)


def height_of(value: str) -> tuple[int, ...]:
    """Sorts one system's grades. Gleason's 4+3 is above 3+4, and both are above a bare 7."""
    if value in TIERS:
        return (TIERS[value],)
    return tuple(map(int, (value.split("=")[-1], *value.split("+")[:-1])))


class GradeChooser(Component):
    factory = "tumour_grade"
    assigns = "grade"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere", "histology"})

    def prepare(self, lexicon: Lexicon) -> None:
        rulebook = lexicon.rulebook
        self.patterns = PatternSet("grade", rulebook)
        self.systems = sorted(rulebook.grade_systems, key=lambda system: system.order)
        self.names: Phrases[GradeSystemRule] = Phrases(lexicon.speller)
        for system in self.systems:
            self.names.add(system.names, system)
        self.number = Numbers(rulebook)
        self.grade_words = rulebook.terms_for("grade_word")
        self.other_things = lexicon.words_for("not_graded")
        self.components = lexicon.words_for("grade_component")
        self.negations = lexicon.words_for("grade_denial")
        self.after_grade = lexicon.words_for("after_grade")
        self.earlier = lexicon.words_for("earlier_sample")

    def read(self, doc: Doc, state: DocState) -> None:
        site = state.primary_code
        if site is None:
            return
        stated = list(self.statements(state, [system for system in self.systems if system.applies(site)]))
        if len(stated) > 2:
            listed = {statement for legend in legends(stated, lambda one: one.value, 2 * REACH) for statement in legend}
            stated = [statement for statement in stated if statement not in listed]
        if stated:
            best = max(stated, key=lambda statement: self.standing(statement, state))
            evidence = state.evidence(best.start, best.end, best.rule.reference)
            state.record = changed(state.record, grade=Grade(best.system.system, best.value, (evidence,)))
            state.applied.append((best.start, best.end, best.system))

    def standing(self, statement: StatedGrade, state: DocState) -> tuple[object, ...]:
        """The site's own system first, then the most final statement, and of those the highest, as registries do."""
        sentence = statement.sentence
        of_this_sample = self.earlier.isdisjoint(
            state.words[max(sentence.colon or 0, sentence.start) : statement.start]
        )
        return (
            sentence.role.weight > REQUESTED,
            -statement.system.order,
            statement.value not in TIERS,
            of_this_sample,
            sentence.role.weight,
            statement.height,
            # "Grade 1" says more than "well differentiated", where the site has a system of its own.
            any(word.isdigit() for word in state.words[statement.start : statement.end]),
        )

    def statements(self, state: DocState, systems: list[GradeSystemRule]) -> Iterator[StatedGrade]:
        for rule, match in self.patterns.find(state, 0, len(state.words)):
            start, end = state.positions(*match.span())
            sentence = state.sentence_at(start)
            if (
                start == end
                or not sentence.is_read
                or sentence in state.elsewhere
                or (sentence.section_rule and sentence.section_rule.context)
            ):
                continue
            low, high = max(start - REACH, sentence.start), max(min(end + REACH // 2, sentence.end), end)
            found = {rule: stop for _, stop, rules in self.names.find(state.words, low, high) for rule in rules}
            named = [system for system in systems if system in found]
            is_feature = start > sentence.start and state.words[start - 1] in self.components
            if is_feature and not is_in_situ(state) and not any(found[system] == start for system in named):
                continue
            for system in (system for system in systems if system.assumed or system in found):
                if value := self.value(match, system):
                    statement = StatedGrade(start, end, rule, sentence, system, value)
                    if system.system == "gleason" or self.grades_the_tumour(statement, state, low, high):
                        yield statement
                    break

    def value(self, match: regex.Match[str], system: GradeSystemRule) -> str | None:
        """What a match says in one system, if it can be of that system."""
        groups = {name: typed.lower() for name, typed in match.groupdict().items() if typed}
        if system.system == "gleason":
            listed = match.capturesdict()
            pairs = zip(listed.get("first", ()), listed.get("second", ()), strict=False)
            scores = [f"{first}+{second}={int(first) + int(second)}" for first, second in pairs]
            totals = [total.lower() for total in listed.get("score", ())]
            scores += (system.scores.get(total, total) for total in totals if total in (*system.values, *system.scores))
            return max(scores, key=height_of, default=None)
        if "score" in groups:
            return system.scores.get(groups["score"])
        values = []
        for typed in (groups[name] for name in ("value", "upto") if name in groups):
            value = self.grade_words.get(typed) or str(self.number(typed.translate(MISREAD_ROMAN)))
            if typed not in self.grade_words or value in TIERS or system.system == "differentiation":
                values.append(value)
        return max((value for value in values if value in system.values), default=None)

    def grades_the_tumour(self, statement: StatedGrade, state: DocState, low: int, high: int) -> bool:
        """Whether the nearest thing that can have a grade is the tumour, and the grade is not denied."""
        words, start, end = state.words, statement.start, statement.end
        clause = words[low:start]
        if not self.negations.isdisjoint(clause):
            negation = max(index for index, word in enumerate(clause) if word in self.negations)
            if {",", ":", ";", "(", ")"}.isdisjoint(clause[negation:]):
                return False
        if state.report_kind != "pathology" and not self.is_tied_to_a_tumour(statement, words):
            return False
        subjects = [(at, at + 1, False) for at in range(low, high) if words[at] in self.other_things]
        subjects += self.tumours(statement.sentence, state)
        if subjects:
            # A grade is more often of the noun after it, as in "carcinoma with high-grade dysplasia".
            return min(subjects, key=lambda one: start - one[1] + 0.5 if one[1] <= start else one[0] - end)[2]
        index = statement.sentence.index
        for above in reversed(state.sentences[max(index - LINES_ABOVE, 0) : index]):
            if tumours := self.tumours(above, state, affirmed_only=True):
                return any(is_primary for _, _, is_primary in tumours) or statement.system.system == "nottingham"
        return True

    def is_tied_to_a_tumour(self, statement: StatedGrade, words: list[str]) -> bool:
        """Prose grades many things, so there a grade needs a tumour after it, or no other noun and one before."""
        sentence, end = statement.sentence, statement.end
        tumours = [mention for mention in sentence.mentions if mention.kind in ("cancer", "tumour")]
        if any(0 <= tumour.start - end <= REACH // 2 or tumour.start < end < tumour.end for tumour in tumours):
            return True
        closes = end >= sentence.end or not words[end].isalpha() or words[end] in self.after_grade
        return closes and (bool(tumours) or sentence.colon is not None or not statement.system.assumed)

    @staticmethod
    def tumours(sentence: Sentence, state: DocState, affirmed_only: bool = False) -> list[tuple[int, int, bool]]:
        """Where a sentence names tumours, and whether each can be the primary: an in situ part is not."""
        if sentence.kinds.isdisjoint(("cancer", "benign")):
            return []
        only_in_situ = is_in_situ(state)
        return [
            (
                mention.start,
                mention.end,
                isinstance(mention, HistologyMention)
                and mention.kind == "cancer"
                and mention.assertion == "present"
                and (only_in_situ or not mention.rule.code.endswith("2")),
            )
            for mention in sentence.mentions
            if mention.kind in ("cancer", "benign") and (mention.assertion == "present" or not affirmed_only)
        ]


def is_in_situ(state: DocState) -> bool:
    """Whether the primary is wholly in situ, and so is graded by its nuclei."""
    histology = state.record.histology
    return bool(histology and histology.code.endswith("2"))
