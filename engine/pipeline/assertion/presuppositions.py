"""Free a cancer from a cue when the wording takes it for granted, as in "no pain from his bone metastases"."""

from engine.pipeline.document.annotations import HistologyMention, Mention, Sentence
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases

LONGEST_NAME = 6
LONGEST_LEAD = 5


class Presuppositions:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.possessives = lexicon.words_for("possessive")
        self.sides = lexicon.words_for("side")
        self.leads: Phrases[str] = Phrases(lexicon.speller)
        for phrase, scope in lexicon.rulebook.terms_for("presupposing").items():
            self.leads.add([phrase], scope)

    def restore(self, state: DocState, sentence: Sentence) -> None:
        name: list[Mention] = []
        for mention in sentence.mentions if "cancer" in sentence.kinds or "spread" in sentence.kinds else ():
            name = [*name[-LONGEST_NAME:], mention] if name and name[-1].end == mention.start else [mention]
            if mention.kind in ("cancer", "spread") and mention.cue and mention.assertion not in ("present", "family"):
                start = name[0].start - (state.words[name[0].start - 1] in self.sides)
                if mention.cue.end > start:
                    continue
                is_owned = mention.cue.end < start and state.words[start - 1] in self.possessives
                if is_owned or self.is_led(state, name, mention.cue.end, start) or self.is_said_to_recur(name):
                    # A cancer that has not come back is a past one.
                    is_past = not is_owned and mention.kind == "cancer" and mention.assertion == "negated"
                    for part in name:
                        part.assertion, part.cue, part.historical = "present", None, part.historical or is_past

    def is_led(self, state: DocState, name: list[Mention], low: int, start: int) -> bool:
        """Whether a phrase such as "recurrence of" stands between the cue and the name."""
        mention = name[-1]
        for _, end, scopes in self.leads.find(state.words, max(low, start - LONGEST_LEAD), start):
            if end == start:
                if scopes[-1] == "definite":
                    return True
                is_asked = mention.sentence.zone == "request" and mention.assertion != "negated"
                return self.is_specific(name) and (scopes[-1] != "request" or is_asked)
        return False

    def is_specific(self, name: list[Mention]) -> bool:
        """Whether a name says which cancer is meant. "Recurrence of malignancy" may be said of anyone."""
        cancer = name[-1]
        if not isinstance(cancer, HistologyMention) or cancer.kind != "cancer":
            return False
        return len(name) > 1 or bool(cancer.code) or not self.lexicon.is_vague(cancer.rule.code)

    def is_said_to_recur(self, name: list[Mention]) -> bool:
        """As in "check for lung cancer recurrence", in a request."""
        cancer, sentence = name[-1], name[-1].sentence
        recurs = any(other.start == cancer.end and other.sense == "recurrence" for other in sentence.mentions)
        return recurs and sentence.zone == "request" and self.is_specific(name)
