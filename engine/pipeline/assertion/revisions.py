"""A diagnosis of cancer that the report itself overturns, as in "on review, the changes proved to be reactive"."""

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.document.labels import BENIGN_KINDS, Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

OVERTURNED = "a later statement may overturn the diagnosis of cancer"
CANCERS: tuple[Kind, ...] = ("cancer", "malignant")
OTHER_SUBJECTS = frozenset({"node", "margin", "spread"})


class Revisions:
    """Only the report's last word on cancer can overturn it. As a cancer is at stake, the record is always flagged."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.phrases, self.denials = lexicon.phrases_for("diagnosis_revision"), lexicon.words_for("nature_denial")
        self.others = lexicon.words_for("another")

    def apply(self, state: DocState) -> None:
        if not (stated := [each for each in state.of_kind(*CANCERS) if each.assertion == "present"]):
            return
        for start, end, (*_, rule) in self.phrases.find_in(state):
            sentence = state.sentence_at(start)
            if sentence.index < stated[-1].sentence.index or end <= stated[-1].start or sentence.zone != "finding":
                continue
            answers = [
                each
                for each in sentence.mentions
                if each.start >= end and each.assertion == ("present" if each.kind in BENIGN_KINDS else "negated")
                if each.kind in BENIGN_KINDS or each.kind in CANCERS
            ]
            if not answers or state.where(self.denials, sentence.start, start):
                continue
            organs = {
                each.code[:3] for cancer in stated for each in (*cancer.sentence.mentions, *cancer.sentence.heading)
            }
            named = {each.code[:3] for each in sentence.sites} - {REGIONS}
            if not (named <= organs and sentence.kinds.isdisjoint(OTHER_SUBJECTS)):
                continue
            state.flag(
                OVERTURNED, [state.evidence(start, answers[0].end, rule.reference), state.evidence_of(stated[-1])]
            )
            if rule.means == "replaces" and answers[0].kind in BENIGN_KINDS and self.has_one_subject(sentence, state):
                for each in state.of_kind(*CANCERS, "invasive"):
                    if each.start < start and not each.historical:
                        each.assertion = "negated"
            return

    def has_one_subject(self, last: Sentence, state: DocState) -> bool:
        """Whether the report has told of one place and one lesion, which must then be the one that is revised."""
        sites = [each for each in state.sites if each.start < last.end]
        sides = {each.laterality for each in sites} - {None}
        is_one_place = len({each.code[:3] for each in sites}) <= 1 and len(sides) <= 1 and len(state.specimens) <= 1
        return is_one_place and not state.where(self.others, 0, last.end) and not state.of_kind("spread", "stage")
