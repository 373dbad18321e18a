"""Read the result that goes with one name of a biomarker."""

from dataclasses import dataclass

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.biomarkers.lists import MarkerList
from engine.pipeline.fields.biomarkers.names import MarkerName, Meaning
from engine.pipeline.fields.biomarkers.results import RESULTS, MarkerResults
from engine.pipeline.fields.biomarkers.values import Value, Values
from engine.pipeline.fields.results import Said
from engine.pipeline.matching.lexicon import Lexicon
from engine.rulebook.schema import BiomarkerRule

REACH = 24


@dataclass(slots=True)
class Reading:
    start: int
    end: int
    result: str | None
    value: Value | None = None
    is_plain: bool = True
    """Whether a word or a number gives the result, and it is not only implied, as by "EGFR mutation"."""


class Reader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.values = lexicon, Values(lexicon)
        self.by_rule: dict[BiomarkerRule, MarkerResults] = {}

    def __call__(self, state: DocState, name: MarkerName, meaning: Meaning, listed: MarkerList) -> Reading | None:
        rule, last = meaning.rule, listed.names[-1]
        if (results := self.by_rule.get(rule)) is None:
            results = self.by_rule[rule] = MarkerResults(self.lexicon, rule)
        lead = results.lead(state.words, name, listed)
        lines = () if lead else results.lines_below(state, last.sentence, 2)
        high = min(max(line.end for line in (last.sentence, *lines)), listed.following, listed.end + REACH)
        after = results.within(state.words, listed.end, high)
        value = None if name.method else self.values.first(rule, state, name.start, listed.end, high)
        if in_turn := listed.in_turn(name, after, state.words):
            after, value = [in_turn], None
        elif {said.means for said in after}.issuperset(RESULTS):
            return None  # It is a key.
        answer = results.sign(state, last, after, value) or results.answer(state.words, after, listed.end, high)
        if is_void(lead, answer, value):
            return None
        is_direct = answer and answer.means in RESULTS and name is last and answer.start <= listed.end + 1
        if is_direct and lead and not (lead.means == "denial" and lead.end == name.start):
            lead = None
        reading = (
            named_result(name, meaning, lead, answer) if meaning.result else stated(name, rule, lead, answer, value)
        )
        return None if meaning.key == "group_terms" and reading and reading.result != "negative" else reading


def is_void(lead: Said | None, answer: Said | None, value: Value | None) -> bool:
    """Whether the test is only pending, or is not the marker's. In "2+, FISH pending" the score stands."""
    if answer and answer.means == "other":
        return True
    if lead or not answer or answer.means != "void":
        return bool(lead and lead.means == "void")
    return value is None or value.means == "found" or answer.end <= value.start


def named_result(name: MarkerName, meaning: Meaning, lead: Said | None, answer: Said | None) -> Reading | None:
    """The result of a name such as "dMMR" or "triple negative", unless it is denied."""
    if meaning.result == "negative":
        is_denied = lead and lead.means == "denial" and name.start - lead.end <= 1
        return None if is_denied else Reading(name.start, name.end, "negative")
    if lead and lead.means in ("denial", "negative"):
        return Reading(lead.start, name.end, "negative")
    if answer and answer.means == "negative" and answer.start <= name.end + 2:
        return Reading(name.start, answer.end, "negative")
    return Reading(name.start, name.end, "positive", is_plain=False)


def stated(
    name: MarkerName, rule: BiomarkerRule, lead: Said | None, answer: Said | None, value: Value | None
) -> Reading | None:
    """A score decides first, then the words before the name, those after it, a number, and what is only implied."""
    start = lead.start if lead else name.start
    end = max(name.end, answer.end if answer else 0, value.end if value else 0)
    if not rule.has_result:
        return Reading(name.start, value.end, None, value) if value else None
    if value and value.is_decisive and not (answer and answer.is_own and answer.means in RESULTS):
        return Reading(start, end, value.means, value)
    if lead and lead.means == "denial":
        is_lost = rule.positive_if_lost and not (answer and answer.is_own)
        return Reading(start, end, "positive" if is_lost else "negative", value)
    for said in (lead, answer, value):
        if said and said.means in RESULTS:
            return Reading(start, end, said.means, value)
    if any(said and said.means == "found" for said in (lead, answer, value)):
        return Reading(start, end, "positive", value, is_plain=bool(value or (answer and answer.is_own)))
    return None
