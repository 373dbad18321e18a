"""Say how certain each diagnosis is: proven on tissue, held for a time, or only talked about.

ConText says whether a cancer is affirmed. "A diagnosis of lung cancer was made" is, and the next sentence may still
overturn it. So each diagnosis gets a certainty from the words around it, and the sentences that resolve a suspicion as
benign are noted.
"""

from typing import cast

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention, Sentence
from engine.pipeline.document.labels import BENIGN_KINDS, DIAGNOSIS_KINDS, Certainty, Resolution
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases
from engine.rulebook.schema import CategoryRule

RESOLVING = BENIGN_KINDS | {"cancer", "malignant"}
BEFORE, AFTER = 20, 10
NAME = 5
"""How many words a cancer's name may have before its noun."""
MARKS = frozenset(",:;()?")
SHORTEST_DISEASE = 8


class CertaintyReader(Component):
    factory = "tumour_certainty"
    assigns = "diagnoses"
    requires = frozenset({"decoys", "zones", "report_kind"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.cues = lexicon.meanings_for("tone")
        self.saying = frozenset(word for word, cue in self.cues.items() if cue in ("tissue", "diagnosis", "final"))
        self.leads = lexicon.words_for("lead") | MARKS
        self.introductions: Phrases[Certainty] = Phrases(lexicon.speller)
        for phrase, certainty in lexicon.rulebook.terms_for("introduction").items():
            self.introductions.add([phrase], cast(Certainty, certainty))
        self.conclusions: Phrases[Certainty] = Phrases(lexicon.speller)
        self.conclusions.add(list(lexicon.rulebook.terms_for("conclusion")), "asserted")

        self.grades = lexicon.words_for("risk_grade")
        self.definite = lexicon.words_for("definite")
        self.endings = tuple(lexicon.words_for("harmless_ending"))
        self.not_harmless = lexicon.words_for("not_harmless")

    def read(self, doc: Doc, state: DocState) -> None:
        last: dict[Sentence, Mention] = {}
        is_answered = state.report_kind == "pathology" and state.has_conclusion
        for mention in state.mentions:
            if mention.kind in DIAGNOSIS_KINDS:
                mention.certainty_cues = self.cues_around(state, mention)
                requested = mention.sentence.zone == "request" or (is_answered and mention.sentence.role.is_request)
                # A scan is asked for because of a known cancer, and a biopsy to find out whether there is one.
                is_indication = requested and state.report_kind == "imaging"
                stated: Certainty | None = "known" if is_indication else self.introduction(state, mention)
                mention.certainty = certainty_of(mention, requested, is_indication, stated)
                if mention.assertion in ("present", "uncertain"):
                    last[mention.sentence] = mention
        for sentence in self.may_resolve(state):
            diagnosis = last.get(sentence)
            # After a diagnosis, only words such as "but biopsy showed" can resolve it.
            start = diagnosis.end if diagnosis else sentence.start
            if resolution := self.resolution_in(state, sentence, start):
                state.resolutions.append((sentence.end - 1, resolution))

    def may_resolve(self, state: DocState) -> list[Sentence]:
        """The sentences in which `resolution_in` could find anything."""
        likely = {*map(state.sentence_at, state.where(self.saying)), *state.sentences[-2:]}
        return [
            sentence
            for sentence in state.sentences
            if sentence in likely
            or sentence.role.is_conclusion
            or not RESOLVING.isdisjoint(sentence.kinds)
            or is_headed(sentence)
        ]

    def introduction(self, state: DocState, diagnosis: Mention) -> Certainty | None:
        """The certainty that a phrase such as "there is", "a woman with" or "is present" gives the name beside it."""
        if diagnosis.kind == "cancer" and diagnosis.start and state.words[diagnosis.start - 1] in self.definite:
            return "known"
        start = max(diagnosis.start - 2 * NAME, diagnosis.sentence.start)
        for _, end, certainties in reversed(list(self.introductions.find(state.words, start, diagnosis.start))):
            between = state.words[end : diagnosis.start]
            if len(between) <= NAME and self.leads.isdisjoint(between):
                return certainties[0]
            break
        following = self.conclusions.find(state.words, diagnosis.end, min(diagnosis.end + NAME, diagnosis.sentence.end))
        return next((certainties[0] for start, _, certainties in following if start == diagnosis.end), None)

    def cues_around(self, state: DocState, mention: Mention) -> tuple[list[str], list[str]]:
        sentence, words = mention.sentence, state.words
        before = words[max(mention.start - BEFORE, sentence.start) : mention.start]
        # The "risk" of "low-risk prostate cancer" only grades it.
        if not self.grades.isdisjoint(before):
            graded = {at + 1 for at, word in enumerate(before) if word in self.grades}
            before = [word for at, word in enumerate(before) if at not in graded or self.cues.get(word) != "risk"]
        after = words[mention.end : min(mention.end + AFTER, sentence.end)]
        return list(filter(None, map(self.cues.get, before))), list(filter(None, map(self.cues.get, after)))

    def resolution_in(self, state: DocState, sentence: Sentence, start: int) -> Resolution | None:
        """How the rest of a sentence says that there is no cancer, if it does."""
        if sentence.zone != "finding" and not (sentence.zone == "request" and is_headed(sentence)):
            return None
        words = state.words[start : sentence.end]
        cues = set(map(self.cues.get, words))
        proven = "tissue" in cues and not cues.isdisjoint(("showing", "prose"))
        says = proven or "diagnosis" in cues or "final" in cues
        lists = start == sentence.start and sentence.role.is_conclusion
        if words[-1:] == [":"] or (start > sentence.start and not says and "turn" not in cues):
            return None
        harmless = is_diagnosed = is_denied = False
        for mention in sentence.mentions:
            if mention.start >= start:
                if mention.assertion == "uncertain":
                    return None
                kind = mention.kind
                harmless |= kind in BENIGN_KINDS and mention.assertion == "present"
                is_diagnosed |= kind in DIAGNOSIS_KINDS
                is_denied |= kind in ("cancer", "malignant") and mention.assertion == "negated"
        if not (harmless or is_diagnosed) and (
            says or lists or is_headed(sentence) or sentence in state.sentences[-2:]
        ):
            diseases = [word for word in words if len(word) >= SHORTEST_DISEASE and word.endswith(self.endings)]
            harmless = not self.not_harmless.issuperset(diseases)
        if harmless:
            return "diagnosed" if says else "listed" if lists else "named"
        if is_denied:
            return "denied"
        is_result = {"tissue", "showing"} <= cues or ("diagnosis" in cues and "likeness" not in cues)
        return "concluded" if is_result or (lists and sentence.section == "diagnosis") else None


def is_headed(sentence: Sentence) -> bool:
    return bool(sentence.heading) and sentence.index - sentence.heading[0].sentence.index <= 1


def certainty_of(diagnosis: Mention, requested: bool, is_indication: bool, introduced: Certainty | None) -> Certainty:
    before, after = diagnosis.certainty_cues
    doubted = max((index for index, cue in enumerate(before) if cue == "provisional"), default=-1)
    since = set(before[doubted + 1 :])
    cues = {*before, *after}
    if diagnosis.historical or diagnosis.sentence.section == "past_history":
        return "past"
    if isinstance(diagnosis.rule, CategoryRule) and not requested:
        return "concluded"
    if requested and diagnosis.probable:
        return "provisional"
    if introduced == "known" and (doubted < 0 or is_indication) and "general" not in before:
        return introduced
    if requested and not (introduced and "tissue" in since):
        operated = any(other.is_procedure and other.end < diagnosis.start for other in diagnosis.sentence.mentions)
        is_treated = "care" in (cues if doubted < 0 else after) or (
            operated and diagnosis.sentence.section == "history"
        )
        return "treated" if is_treated else "requested"
    if "showing" in since and not since.isdisjoint(("tissue", "final")):
        return "proven"
    if (doubted >= 0 and "final" not in since) or "provisional" in after[:3]:
        return "provisional"
    if introduced and "general" not in before and not diagnosis.sentence.role.is_conclusion:
        return introduced
    is_general = "general" in cues or "risk" in before or {"risk", "prose"} <= cues
    if is_general and since.isdisjoint(("diagnosis", "care", "showing")):
        return "general"
    if not cues.isdisjoint(("likeness", "talk", "test")) and since.isdisjoint(("diagnosis", "care")):
        return "aside"
    sentence = diagnosis.sentence
    if sentence.role.is_conclusion:
        return "concluded"
    if is_headed(sentence) and cues <= {"tissue"}:
        return "headed"
    if "diagnosis" in cues or "tissue" in cues or "final" in cues:
        return "diagnosed"
    is_operated = any(other.is_procedure and 0 < diagnosis.start - other.end <= NAME for other in sentence.mentions)
    if is_operated and "prose" in before and not diagnosis.probable:
        return "treated"
    return "treated" if "care" in cues else "stated" if cues else "listed"
