"""Read the result that goes with one name of a biomarker."""

from dataclasses import dataclass

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.biomarkers.lines import AnswerLines
from engine.pipeline.fields.biomarkers.lists import MarkerList
from engine.pipeline.fields.biomarkers.names import MarkerName, Meaning
from engine.pipeline.fields.biomarkers.results import MarkerResults
from engine.pipeline.fields.biomarkers.values import Value, Values
from engine.pipeline.fields.results import RESULTS, Said
from engine.pipeline.matching.lexicon import Lexicon
from engine.rulebook.schema import BiomarkerRule

SHARE_REACH, NEXT_TO = 10, 6
OPPOSED = (("positive", "negative"), ("negative", "positive"))


@dataclass(slots=True)
class Reading:
    start: int
    end: int
    result: str | None
    value: Value | None = None
    is_plain: bool = True
    """Whether a word or a number gives the result, and it is not only implied, as by "EGFR mutation"."""
    is_direct: bool = False
    """Whether the result stands beside the name, answers a label or leads to it, and so can be nothing else's."""


class Reader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.values, self.lines = lexicon, Values(lexicon), AnswerLines(lexicon)
        self.by_rule: dict[BiomarkerRule, MarkerResults] = {}
        self.share_leads = lexicon.words_for("marker_share")
        self.joiners = lexicon.words_for("and")
        self.in_turn = lexicon.words_for("marker_in_turn")

    def __call__(self, state: DocState, name: MarkerName, meaning: Meaning, listed: MarkerList) -> Reading | None:
        rule, last, words = meaning.rule, listed.names[-1], listed.words
        if (results := self.by_rule.get(rule)) is None:
            results = self.by_rule[rule] = MarkerResults(self.lexicon, rule)
        lead = results.lead(words, name, listed)
        high = self.lines.near_end(state, listed, results, has_lead=lead is not None)
        is_only_named = words[high - 1] in self.joiners and not lead and not results.within(words, listed.end, high)
        if rule.has_variants and is_only_named and results.is_all_pending(words, high, last.sentence.end):
            return None
        reading = self.read(state, name, meaning, listed, lead, listed.end, high)
        is_open = reading is None or not reading.is_plain
        if is_open and not lead and not meaning.result and (line := self.lines.further(state, listed, results)):
            reading = self.read(state, name, meaning, listed, None, *line) or reading
        return None if meaning.key == "group_terms" and reading and reading.result != "negative" else reading

    def read(
        self,
        state: DocState,
        name: MarkerName,
        meaning: Meaning,
        listed: MarkerList,
        lead: Said | None,
        start: int,
        end: int,
    ) -> Reading | None:
        """What the words before a name, and those in a range after it, say of it."""
        rule, last, words, results = meaning.rule, listed.names[-1], listed.words, self.by_rule[meaning.rule]
        after = results.within(words, start, end)
        value = self.share_before(state, rule, lead, listed) or self.value(state, name, rule, listed, start, end)
        if in_turn := listed.in_turn(name, after):
            after, value = [in_turn], None
        elif is_choice(after, words):
            return None
        sign = results.sign(state, last, after, value) if start == listed.end else None
        answer = sign or results.answer(words, after, start, end, listed.following)
        if answer and answer.means == "found" and start == listed.end and answer.start >= last.sentence.end:
            answer = answer if ":" in words[start : answer.start] or state.words[answer.start - 1] == ":" else None
        if is_void(lead, answer, value):
            return None
        is_next = answer and answer.means in RESULTS and name is last and answer.start <= listed.end + 1
        if is_next and lead and not (lead.means == "denial" and lead.end == name.start):
            lead = None
        reading = (
            named_result(name, meaning, lead, answer) if meaning.result else stated(name, rule, lead, answer, value)
        )
        if reading and not reading.is_plain and not (lead or meaning.result or rule.has_variants):
            # "Sent for HER2 amplification" names the test.
            return None if words[listed.names[0].start - 1] == "for" else reading
        if reading and reading.is_plain:
            said = answer if answer and answer.means in RESULTS else value
            if lead:
                reading.is_direct = lead.end < listed.names[0].start or lead.means == "denial"
            elif said:
                reading.is_direct = said.start <= listed.end + NEXT_TO or words[said.start - 1] == ":"
        return reading

    def value(
        self, state: DocState, name: MarkerName, rule: BiomarkerRule, listed: MarkerList, start: int, end: int
    ) -> Value | None:
        values = self.values.within(rule, state, listed.words, name.start, start, end)
        if name.method:
            return next((value for value in values if value.means != "found" and not value.is_decisive), None)
        if len(listed.names) > 1 and not self.in_turn.isdisjoint(listed.words[start:end]):
            each = list(values)
            return each[listed.names.index(name)] if len(each) == len(listed.names) else None
        return next(values, None)

    def share_before(self, state: DocState, rule: BiomarkerRule, lead: Said | None, listed: MarkerList) -> Value | None:
        """The share in "90% of the cells are positive for ER"."""
        if not lead or lead.means not in ("positive", "found") or not rule.scales:
            return None
        words, low = listed.words, max(lead.start - SHARE_REACH, listed.names[0].sentence.start)
        for value in self.values.within(rule, state, words, low, low, lead.start):
            if words[value.end] in self.share_leads and {",", ";", "and"}.isdisjoint(words[value.end : lead.start]):
                return value
        return None


def is_choice(after: list[Said], words: list[str]) -> bool:
    """Whether the results after a name are a key, or options of which none is marked."""
    if len(after) > 1 and (after[0].means, after[1].means) in OPPOSED and words[after[0].end : after[1].start] == ["/"]:
        return True
    return {said.means for said in after}.issuperset(RESULTS)


def is_void(lead: Said | None, answer: Said | None, value: Value | None) -> bool:
    """Whether the test is only pending, or is not the marker's. In "2+, FISH pending" the score stands."""
    if answer and answer.means == "other":
        return True
    if lead and lead.means == "found" and answer and answer.means == "void" and not answer.is_own:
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


def contradicts(value: Value, word: Said) -> bool:
    """A laboratory with a higher limit may call 5% negative, but none calls 0% positive."""
    is_fixed = value.is_decisive or (word.means == "positive" and value.text.endswith("%"))
    return is_fixed and not word.is_own and (word.means, value.means) in OPPOSED


def stated(
    name: MarkerName, rule: BiomarkerRule, lead: Said | None, answer: Said | None, value: Value | None
) -> Reading | None:
    """A score decides first, then the words before the name, those after it, a number, and what is only implied."""
    start = min(said.start for said in (name, lead, value) if said)
    end = max(name.end, answer.end if answer else 0, value.end if value else 0)
    if not rule.has_result:
        return Reading(min(name.start, value.start), max(name.end, value.end), None, value) if value else None
    word = lead or answer
    if value and word and contradicts(value, word):
        # A share that comes first is the finding, as in "0% are positive". Otherwise one of the two is a slip.
        is_first = value.end <= word.start and not value.is_decisive
        return Reading(start, end, value.means, value) if is_first else None
    if value and value.is_decisive and not (answer and answer.is_own and answer.means in RESULTS):
        return Reading(start, end, value.means, value)
    if lead and lead.means == "denial":
        is_lost = rule.positive_if_lost and not (answer and answer.is_own)
        return Reading(start, end, "positive" if is_lost else "negative", value)
    for said in (lead, answer, value):
        if said and said.means in RESULTS:
            return Reading(start, end, said.means, value)
    is_unsettled = value and value.means is None and rule.positive_from
    if not is_unsettled and any(said and said.means == "found" for said in (lead, answer, value)):
        return Reading(start, end, "positive", value, is_plain=bool(value or (answer and answer.is_own)))
    return None
