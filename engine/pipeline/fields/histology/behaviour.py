"""Is the tumour invasive, or in situ?"""

from dataclasses import replace

from engine.pipeline.document.labels import REQUESTED
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.histology.readings import Reading, Readings
from engine.pipeline.matching.lexicon import Lexicon

INVASIVE_REACH = 3
DENIAL_REACH = 7
NOT_INVASIVE = frozenset({"a", "is"})
"""The T categories of a tumour that has not invaded."""
CLAUSE_ENDS = frozenset(",;()")


class Behaviours:
    def __init__(self, lexicon: Lexicon, readings: Readings) -> None:
        self.lexicon, self.readings = lexicon, readings
        self.invasion, self.denials = lexicon.words_for("invasion"), lexicon.words_for("invasion_denied")
        self.deep, self.shallow = lexicon.words_for("deep_invasion"), lexicon.words_for("shallow_invasion")

    def deepest(self, readings: list[Reading], state: DocState) -> list[Reading]:
        """An invasive tumour outranks its in situ part."""
        in_situ = [reading for reading in readings if reading.is_in_situ]
        if not in_situ:
            return readings
        others = [reading for reading in readings if not reading.is_in_situ]
        is_diagnosed = any(reading.trust > REQUESTED for reading in in_situ)
        return others if any(self.asserts_invasion(other, is_diagnosed, state) for other in others) else in_situ

    def asserts_invasion(self, reading: Reading, in_situ_is_diagnosed: bool, state: DocState) -> bool:
        """Whether a name is more than the request's, or than "the carcinoma" said of an in situ tumour."""
        mention = reading.mention
        if mention.kind == "benign" or (in_situ_is_diagnosed and reading.trust == REQUESTED):
            return False
        before = state.words[max(mention.start - INVASIVE_REACH, mention.sentence.start) : mention.start]
        return not self.lexicon.is_vague(reading.code) or not self.readings.invasive.isdisjoint(before)

    def settled(self, reading: Reading, state: DocState) -> Reading:
        """A papillary tumour is in situ if it is staged Ta or Tis, or if invasion is denied and nowhere stated."""
        if not (reading.code.endswith("3") and self.lexicon.morphology(reading.code).may_not_invade):
            return reading
        stages = [each for each in state.tnm_categories if each.letter.upper() == "T" and each.level != "x"]
        if any(stage.value.lower() not in NOT_INVASIVE or stage.prefix.startswith("y") for stage in stages):
            return reading
        cited = [(stage.start, stage.end, stage.rule.reference) for stage in stages]
        for position in () if stages else state.where(self.invasion):
            sentence = state.sentence_at(position)
            if sentence.role.weight < reading.trust or sentence in state.elsewhere:
                continue
            clause = self.clause(position, state)
            if self.denials.isdisjoint(clause):
                return reading
            if self.deep.isdisjoint(clause) or not self.shallow.isdisjoint(clause):
                cited.append((position, position + 1, "words/invasion"))
        return replace(self.readings.as_in_situ(reading), cited=(*reading.cited, cited[0])) if cited else reading

    def clause(self, position: int, state: DocState) -> list[str]:
        sentence, words = state.sentence_at(position), state.words
        low, high = position, position + 1
        while low > max(sentence.start, position - DENIAL_REACH) and words[low - 1] not in CLAUSE_ENDS:
            low -= 1
        while high < min(sentence.end, position + DENIAL_REACH) and words[high] not in CLAUSE_ENDS:
            high += 1
        return words[low:high]
