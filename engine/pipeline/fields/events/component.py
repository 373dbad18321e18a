"""The record's events: when a history says that a cancer was diagnosed, treated, spread or came back."""

from collections.abc import Iterator
from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import HistologyMention, Mention, Sentence, SiteMention
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.events.dates import DateFinder, StatedDate
from engine.pipeline.fields.events.relative import RelativeDates
from engine.pipeline.fields.events.timeline import Timeline
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Event, EventKind, Laterality

NEAR = 6
LONGEST_SENTENCE = 200
Subject = tuple[str | None, Laterality | None, str | None]
"""The site, side and histology of the cancer that some words are about. With no site, it is the report's own."""
OWN: Subject = (None, None, None)


class Events(Component):
    factory = "tumour_events"
    assigns = "events"
    requires = frozenset({"primary_site", "metastases"})
    uses = frozenset({"elsewhere"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.finder = DateFinder(lexicon)
        self.relative_dates = RelativeDates(lexicon)
        self.meanings = lexicon.meanings_for("event")
        self.relapses = frozenset(word for word, meaning in self.meanings.items() if meaning.startswith("recurr"))
        self.not_stated = lexicon.words_for("recurrence_not_stated")
        self.fillers = lexicon.words_for("diagnosis_date_filler")

    def read(self, doc: Doc, state: DocState) -> None:
        if not state.primary_code:
            return
        timeline = Timeline(state, self.finder, self.lexicon)
        events = list(self.recurrences(state, timeline))
        places = {
            trigger: relation.site
            for relation in reversed(state.site_relations)
            if relation.role in ("tumour", "origin")
            for trigger in relation.triggers
        }
        for cancer, kind, date in self.relative_dates(state):
            if subject := self.subject(cancer, places.get(cancer, cancer), state):
                evidence = state.evidence(date.start, date.end, date.rule)
                events.append(Event(kind, None, *subject, evidence=(evidence,), ago=next(iter(date.readings), None)))
        if timeline.dates:
            for sentence in timeline.sentences:
                if sentence.end - sentence.start <= LONGEST_SENTENCE and sentence.section not in ("family", "social"):
                    events += self.beginnings(sentence, places, state, timeline)
            events += self.metastases(state, timeline)
        if events:
            distinct = {replace(each, evidence=()): each for each in reversed(events)}
            state.record = changed(state.record, events=tuple(reversed(distinct.values())))

    def beginnings(
        self, sentence: Sentence, places: dict[Mention, SiteMention], state: DocState, timeline: Timeline
    ) -> Iterator[Event]:
        """Diagnoses and treatments. A date that goes with spread or a relapse is neither."""
        said: dict[StatedDate | None, set[str]] = {}
        for at in range(sentence.start, sentence.end):
            if meaning := self.meanings.get(state.words[at]):
                said.setdefault(timeline.date_of(at, sentence), set()).add(meaning)
        for mention in sentence.mentions:
            if mention.is_procedure or (mention.kind == "spread" and mention.assertion == "present"):
                meaning = "treatment" if mention.is_procedure else "spread"
                said.setdefault(timeline.date_of(mention.start, sentence), set()).add(meaning)
        cancers = [each for each in sentence.mentions if each.kind in ("cancer", "malignant")]
        for cancer in cancers:
            date = timeline.date_of(cancer.start, sentence)
            meanings = said.get(date, set())
            is_later = not meanings <= {"treatment"} and "diagnosis" not in meanings
            subject = self.subject(cancer, places.get(cancer, cancer), state)
            if date and subject and cancer.assertion == "present" and not is_later:
                kind: EventKind = "treatment" if meanings == {"treatment"} else "diagnosis"
                yield event(kind, date, subject, cancer.start, state)
        if not cancers and sentence.kinds.isdisjoint(("benign", "harmless")) and sentence not in state.elsewhere:
            yield from self.of_unnamed_cancer(sentence, said, state, timeline)

    def of_unnamed_cancer(
        self, sentence: Sentence, said: dict[StatedDate | None, set[str]], state: DocState, timeline: Timeline
    ) -> Iterator[Event]:
        """ "Date of diagnosis: 3/2021", or an operation on the organ that has the cancer."""
        for date in timeline.dates.get(sentence, [])[:1]:
            words = state.words[sentence.start : date.start] or state.words[date.end : date.end + NEAR // 2]
            rest = {self.meanings.get(word) for word in words if word.isalpha() and word not in self.fillers}
            if rest == {"diagnosis"} and sentence.section not in ("past_history", "diagnosis"):
                yield event("diagnosis", date, OWN, date.start, state)
        for site in sentence.sites:
            operated = timeline.date_of(site.start, sentence) if site.is_procedure else None
            if operated and site.assertion == "present" and site.code[:3] == str(state.primary_code)[:3]:
                yield event("treatment", operated, (site.code, site.laterality, None), site.start, state)

    def subject(self, cancer: Mention, named: Mention, state: DocState) -> Subject | None:
        """None for a cancer that may be another one, or that is named by a place to which it has spread."""
        record, sentence = state.record, named.sentence
        histology = cancer.rule.code if isinstance(cancer, HistologyMention) else None
        if not named.code and record.other_primaries and len({site.code[:3] for site in sentence.sites}) == 1:
            named = sentence.sites[0]
        if not named.code:
            is_other = sentence in state.elsewhere or (sentence.section == "past_history" and record.other_primaries)
            return None if is_other else (None, None, histology)
        is_deposit = any(each.code[:3] == named.code[:3] != str(state.primary_code)[:3] for each in record.metastases)
        return None if is_deposit else (named.code, named.laterality, histology)

    def metastases(self, state: DocState, timeline: Timeline) -> Iterator[Event]:
        present = [each for each in state.record.metastases if each.status == "present"]
        cited = {evidence.start for each in present for evidence in each.evidence}
        for relation in state.site_relations if present else ():
            site = relation.site
            if relation.role != "spread" or relation.assertion != "present":
                continue
            is_firm = any(each.kind == "spread" for each in relation.triggers)
            date = timeline.date_of(site.start, site.sentence)
            if date and (is_firm or state.source_range(site.start, site.end)[0] in cited):
                code = (site.station or site).code
                alike = [each.code for each in present if each.group == self.lexicon.group(site.code) != "other"]
                for own in [each.code for each in present if each.code == code] or alike[: len(alike) == 1]:
                    yield event("metastasis", date, (own, None, None), site.start, state)

    def recurrences(self, state: DocState, timeline: Timeline) -> Iterator[Event]:
        for at in state.where(self.relapses):
            sentence = state.sentence_at(at)
            if sentence.zone not in ("finding", "request") or sentence in state.elsewhere:
                continue
            if sentence.end - sentence.start <= LONGEST_SENTENCE and self.is_stated(at, sentence, state):
                yield event("recurrence", timeline.date_of(at, sentence), OWN, at, state)

    def is_stated(self, at: int, sentence: Sentence, state: DocState) -> bool:
        near = state.words[max(at - 2 * NEAR, sentence.start) : min(at + NEAR // 2, sentence.end)]
        own = [each for each in sentence.mentions if each.start <= at < each.end]
        if self.meanings[state.words[at]] == "recurrent":
            tumours = (each for each in sentence.mentions if each.kind in ("cancer", "malignant", "tumour", "spread"))
            own = [each for each in tumours if at < each.end and each.start <= at + NEAR][:1]
            if not own and state.words[at + 1 : at + 2] != ["disease"]:
                return False
        is_affirmed = all(each.assertion == "present" for each in own)
        return is_affirmed and self.not_stated.isdisjoint(near) and sentence.section not in ("family", "legend")


def event(kind: EventKind, date: StatedDate | None, subject: Subject, at: int, state: DocState) -> Event:
    if date is None:
        return Event(kind, evidence=(state.evidence(at, at + 1, "words/recurrence-words"),))
    first, *others = date.readings
    evidence = state.evidence(date.start, date.end, date.rule)
    return Event(kind, first, *subject, other_date=others[0] if others else None, evidence=(evidence,))
