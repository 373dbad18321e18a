"""What a sentence with no uptake means: a cold lesion, or a lesion that only another study shows."""

from engine.bone_scan.statements import ASSERTED, meaning, use_of, within
from engine.bone_scan.vocabulary import Vocabulary, lists
from engine.pipeline.document.annotations import Mention, Sentence
from engine.pipeline.document.state import DocState


class AbsentUptake:
    def __init__(self, vocabulary: Vocabulary) -> None:
        grammar = vocabulary.grammar
        self.comparisons = grammar["comparison"]
        self.other_studies, self.cold = grammar["other_study"], grammar["cold"]
        self.causes = grammar["cause"]
        states = lists(vocabulary.lexicon.rulebook, "state")
        self.decreased = next((rule for rule in states if rule.means == "decreased"), None)

    def is_of_another_study(self, state: DocState, sentence: Sentence) -> bool:
        """A hybrid scan's own CT finds lesions too, so the sentence must deny uptake or tell of an earlier time."""
        words = state.words[sentence.start : sentence.end]
        uptake = [each for each in sentence.mentions if meaning(each) == "uptake"]
        if self.other_studies.isdisjoint(words) or any(each.assertion in ASSERTED for each in uptake):
            return False
        return bool(uptake) or not self.comparisons.isdisjoint(words)

    def mark_cold_lesion(self, state: DocState, sentence: Sentence) -> None:
        """ "No uptake in the femoral head, consistent with necrosis" is a cold lesion, and no normal bone."""
        uptake = [each for each in sentence.mentions if meaning(each) == "uptake"]
        if not self.decreased or len(uptake) != 1 or uptake[0].assertion != "negated":
            return
        for disease in sentence.mentions:
            between = state.words[uptake[0].end : disease.start]
            is_cold = use_of(disease) == "class" and not self.cold.isdisjoint(state.words[disease.start : disease.end])
            if is_cold and "," in between and not self.causes.isdisjoint(between[between.index(",") :]):
                is_denied = disease.assertion == "negated" and disease.cue and disease.cue.start > uptake[0].start
                if is_denied or any(use_of(each) == "state" for each in sentence.mentions):
                    return
                for each in within(sentence.mentions, uptake[0].start, disease.end):
                    each.assertion = "present" if each.assertion == "negated" else each.assertion
                state.add([Mention(uptake[0].start, uptake[0].end, "lesion", self.decreased, sentence)])
                return
