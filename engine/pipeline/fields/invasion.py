"""Lymphovascular and perineural invasion, as the pathologist states them."""

from typing import Any, ClassVar

from spacy.tokens import Doc

from engine.pipeline.component import Annotation, Component
from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.results import Results, Said
from engine.pipeline.fields.tumour_scope import authority, is_microscopic, is_the_primarys
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PatternSet
from engine.record import Invasion, Presence

ANSWER_REACH, SHORT_REACH = 9, 4
DENIAL_REACH = 14


class LymphovascularInvasion(Component):
    """A pattern captures `code` if it holds the answer, as L1 does, and `vague` if a scan could mean something else."""

    factory = "tumour_lymphovascular_invasion"
    assigns: ClassVar[Annotation] = "lymphovascular_invasion"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.patterns = PatternSet(self.assigns, lexicon.rulebook)
        self.results = Results(lexicon, "invasion_result")
        self.sources = lexicon.meanings_for("invasion_source")
        self.additions = lexicon.words_for("marker_stop")
        self.stops = lexicon.words_for("result_stop") | {";", ":"}

    def read(self, doc: Doc, state: DocState) -> None:
        if not state.primary_code:
            return
        stated = []
        for rule, match in self.patterns.find(state, 0, len(state.words)):
            start, end = state.positions(*match.span())
            sentence, groups = state.sentence_at(start), match.groupdict()
            if not is_the_primarys(start, state) or (groups.get("vague") and not self.is_of_slides(sentence, state)):
                continue
            if code := groups.get("code"):
                answer: tuple[str, int, int] | None = ("positive" if code[-1] in "12I+" else "negative", start, end)
            else:
                answer = self.answer(state, sentence, start, end)
            if answer and answer[0] in ("positive", "found", "negative"):
                means, low, high = answer
                standing = (authority(sentence, state), ("found", "negative", "positive").index(means))
                stated.append((standing, means, low, high, rule))
        if stated:
            _, means, low, high, rule = max(stated, key=lambda each: each[0])
            value: Presence = "negative" if means == "negative" else "positive"
            field: dict[str, Any] = {self.assigns: Invasion(value, (state.evidence(low, high, rule.reference),))}
            state.record = changed(state.record, **field)

    def is_of_slides(self, sentence: Sentence, state: DocState) -> bool:
        """Whether a pathologist says it, or a note tells it among the pathologist's other findings."""
        if state.report_kind != "note":
            return is_microscopic(sentence, state)
        start = state.sentences[max(sentence.index - 1, 0)].start
        sources = [self.sources[word] for word in state.words[start : sentence.end] if word in self.sources]
        return sources[-1:] == ["slides"]

    def answer(self, state: DocState, sentence: Sentence, start: int, end: int) -> tuple[str, int, int] | None:
        """What is said of the invasion that a range of words names, and the range of the whole statement."""
        words, last, results = state.words, state.sentence_at(end - 1), self.results
        low = results.clause_start(words, start, max(start - DENIAL_REACH, sentence.start), self.stops)
        if not results.supposing.isdisjoint(words[low:start]):
            return None
        before, high = results.within(words, low, start), last.end
        if end + (words[end : end + 1] == [":"]) >= high and not before:
            high = next(results.lines_below(state, last), last).end
        is_label = ":" in words[end : min(end + 2, last.end)]
        high = min(end + ANSWER_REACH, high)
        high = next((at for at in range(end + 2, high) if words[at] in self.stops), high)
        after = self.sequel(state, end, high, is_label)
        if not is_label and (lead := self.lead(words, before, start, is_listed=not after or "or" in words[low:high])):
            return lead.means, lead.start, end
        if after:
            return after.means, start, after.end
        is_heading = start == sentence.start and end == last.end and sentence.opening != "bullet"
        return None if is_label or is_heading else ("positive" if before else "found", start, end)

    def lead(self, words: list[str], before: list[Said], start: int, is_listed: bool) -> Said | None:
        """The result before the name. A denial runs past a comma only in a list."""
        for said in reversed(before):
            if said.means == "denial":
                between = words[said.end : start]
                if (is_listed or "," not in between) and self.additions.isdisjoint(between):
                    return said._replace(means="negative")
            elif said.means != "found":
                is_next = said.end >= start - 1 and words[start - 1] not in (",", "and")
                if is_next or not self.results.leads.isdisjoint(words[said.end - 1 : said.end + 1]):
                    return said
        return None

    def sequel(self, state: DocState, end: int, high: int, is_label: bool) -> Said | None:
        """The result after the name. In prose it must be near, and a bare "no" or "not" must end its clause."""
        words = state.words
        for said in sorted(self.results.with_signs(state, end, high), key=lambda said: said.means == "found"):
            between = words[end : said.start]
            if not is_label and (len(between) > SHORT_REACH or ("," in between and len(between) > 1)):
                continue
            if not is_label and between == ["and"] and words[said.end : said.end + 1] not in ([], [","], [";"]):
                continue  # In "invasion and free margins" it is the next thing's.
            if said.means != "denial" or is_label or said.end == high or words[said.end] == ",":
                return said._replace(means={"denial": "negative", "found": "positive"}.get(said.means, said.means))
        return None


class PerineuralInvasion(LymphovascularInvasion):
    factory = "tumour_perineural_invasion"
    assigns = "perineural_invasion"
