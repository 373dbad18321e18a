"""Find the words before and after a biomarker's name that give its result."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.biomarkers.keys import BLANK
from engine.pipeline.fields.biomarkers.lists import MINUS, MarkerList
from engine.pipeline.fields.biomarkers.names import MarkerName
from engine.pipeline.fields.biomarkers.values import Value
from engine.pipeline.fields.results import OPPOSITE, RESULTS, Results, Said
from engine.pipeline.matching.lexicon import Lexicon
from engine.rulebook.schema import BiomarkerRule

PLUS = re.compile(r":?\s?\(?\s?\+(?!\s?/\s?-|\d)")
OWN = "own "
NEAR, FAR, LONGEST_LIST = 5, 16, 24


class MarkerResults(Results):
    """The general words for a result, and one marker's own."""

    def __init__(self, lexicon: Lexicon, rule: BiomarkerRule) -> None:
        super().__init__(lexicon, "marker_result")
        self.is_inverted = rule.positive_if_lost
        for means in RESULTS:
            self.phrases.add(getattr(rule, means), (OWN + means, True))
        self.phrases.add(rule.not_before, (OWN + "other", True))
        self.other_items = lexicon.words_for("marker_other_item")
        self.clause_ends = lexicon.words_for("result_stop") | lexicon.words_for("marker_stop") | {";"}
        self.lead_ends = self.clause_ends | self.other_items
        self.tests, self.withdrawn = lexicon.words_for("marker_test"), lexicon.words_for("marker_withdrawn")

    def joined(self, found: list[Said], words: Sequence[str]) -> list[Said]:
        said = super().joined(list(map(self.for_the_marker, found)), words)
        for index, (asked, answer) in enumerate(pairwise(said)):
            is_question = words[asked.end : answer.start] == ["?"] or (
                words[asked.end : answer.start] == [":"] and asked.means == "positive"
            )
            if is_question and answer.means == "denial" and asked.means in OPPOSITE:
                # "Amplified? No".
                said[index] = asked._replace(end=answer.end, means=OPPOSITE[asked.means])
        return said

    def for_the_marker(self, said: Said) -> Said:
        if said.means.startswith(OWN):
            return said._replace(means=said.means.removeprefix(OWN))
        if self.is_inverted:
            return Said(
                said.start, said.end, "nothing" if said.means == "found" else OPPOSITE.get(said.means, said.means)
            )
        return Said(said.start, said.end, said.means)

    def sign(self, state: DocState, name: MarkerName, after: list[Said], value: Value | None) -> Said | None:
        """The + or - after a name, unless it is only a dash before the result."""
        offset = state.ends[name.end - 1]
        if PLUS.match(state.text, offset):
            return self.for_the_marker(Said(name.end, name.end + 1, "positive"))
        is_dash = (after and after[0].start == name.end) or (value and value.start == name.end)
        if MINUS.match(state.text, offset) and not is_dash:
            return self.for_the_marker(Said(name.end, name.end, "negative"))
        return None

    def answer(self, words: list[str], after: list[Said], start: int, end: int, following: int) -> Said | None:
        """The first plain result after a list of names, or else a word near it that implies one.

        Such a word is marked `is_own` if another confirms it, and so is the `void` of a test that is only named.
        """
        implied = None
        for said in after:
            before = [word for word in words[start : said.start] if word != BLANK]
            is_value = before[-1:] == [":"]
            if len(before) > FAR:
                break
            if said.means == "other":
                if len(before) <= 1:
                    return said
            elif said.means == "denial":
                if is_value and len(before) <= NEAR:
                    return said._replace(means="negative")
            elif said.means == "found":
                if is_value or (implied and said.start <= implied.end + 2):
                    implied = said._replace(is_own=True)  # "Mutation: detected", or "mutation was detected".
                elif len(before) <= NEAR and not implied:
                    implied = said
            elif words[said.end : said.end + 1] == ["for"] and (
                not {",", "and"}.isdisjoint(before) or (following == said.end + 1 and not is_value)
            ):
                break  # In "ER, and negative for CK7" it is the next stain's.
            elif implied and (implied.is_own or not (is_value or self.is_one_clause(before))):
                break
            elif self.withdrawn.isdisjoint(before) or not (later := [each for each in after if each.means in RESULTS]):
                return said
            else:
                return later[-1]  # "First reported as negative; it is positive."
        names_a_test = not self.tests.isdisjoint(words[start : min(start + NEAR, end)]) and ":" not in words[start:end]
        return Said(end - 1, end, "void", is_own=True) if names_a_test and not (implied and implied.is_own) else implied

    def is_all_pending(self, words: list[str], start: int, end: int) -> bool:
        """Whether the rest of a sentence only lists tests, as in "V600E and MLH1 methylation have been ordered"."""
        said = next((said for said in self.within(words, start, end) if said.means not in ("found", "other")), None)
        if said is None or said.means != "void" or not self.is_one_clause(between := words[start : said.start]):
            return False
        return not self.tests.isdisjoint(between)

    def is_one_clause(self, words: list[str]) -> bool:
        return "," not in words and self.clause_ends.isdisjoint(words)

    def lead(self, words: list[str], name: MarkerName, listed: MarkerList) -> Said | None:
        """The result that leads to a name, as in "negative for CK7, ER and PR" and "no loss of MLH1"."""
        low = self.clause_start(words, name.start, max(name.start - LONGEST_LIST, name.sentence.start), self.lead_ends)
        if not (before := [said for said in self.within(words, low, name.start) if said.means != "other"]):
            return None
        said = before[-1]
        between = words[said.end : name.start]
        is_label = between[:1] == [":"] and said.start <= name.sentence.start + 2
        if ":" in between and not (is_label or between[1:2] == [":"]):
            return None
        is_led = is_label or not self.leads.isdisjoint((words[said.end - 1], *between[:3]))
        if name.method:
            return said if len(between) <= 3 and "," not in between and (is_led or said.means == "void") else None
        if said.means == "denial":
            return said if "," not in between or "or" in words[said.end : listed.end] else None
        if said.means == "found" and len(before) > 1 and before[-2].means in ("denial", "negative"):
            said = said if "," in words[before[-2].end : said.start] else said._replace(means="negative")
        other = listed.previous
        if said.means == "found" and other and other.end == said.start:
            return None
        if is_led and between[:1] not in ([","], ["by"]):
            return said
        # An adjective, unless it is the answer to a label or to the marker before.
        is_taken = words[low : said.start][-1:] == [":"] or (other and low < other.end <= said.start <= other.end + 2)
        return said if said.end == listed.names[0].start and not is_taken else None
