"""Tell a pathology report from an imaging report and a note, by the words that each favours."""

from collections import Counter
from itertools import islice

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import ReportKind

KINDS: tuple[ReportKind, ...] = ("note", "imaging", "pathology")
HEADING_VOTES = 3
TITLE_VOTES = 5
TITLE_WORDS = 12
OPENING_SENTENCES = 20
LETTERHEAD_SENTENCES = 5


class ReportClassifier(Component):
    """Each distinct marker word is a vote. A title, or a section that only one kind has, is worth several."""

    factory = "tumour_report_kind"
    assigns = "report_kind"
    requires = frozenset({"specimens"})
    uses = frozenset({"tnm_categories"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.markers = lexicon.meanings_for("report_kind")
        self.marker_words = frozenset(self.markers)
        self.titles = lexicon.meanings_for("report_title")
        self.letterheads = lexicon.meanings_for("letterhead_title")
        self.sections = lexicon.rulebook.terms_for("section_kind")

    def read(self, doc: Doc, state: DocState) -> None:
        votes = Counter([self.markers[word] for word in state.used(self.marker_words)])
        for section in {heading.rule.section for heading in state.headings} & self.sections.keys():
            votes[self.sections[section]] += HEADING_VOTES
        opening = list(islice((sentence for sentence in state.sentences if sentence.is_read), OPENING_SENTENCES))
        # The "cT" of a stage is no scan.
        staged = {category.start for category in state.tnm_categories}
        positions = (at for sentence in opening for at in range(sentence.start, sentence.end) if at not in staged)
        titles = ((at, self.titles.get(state.words[at])) for at in islice(positions, TITLE_WORDS))
        # A scan's history may well speak of a biopsy.
        own = (kind for at, kind in titles if kind != "pathology" or state.sentence_at(at).section != "history")
        if title := next(filter(None, own), None):
            votes[title] += TITLE_VOTES
        letterhead = (each for each in state.sentences[:LETTERHEAD_SENTENCES] if each.zone == "letterhead")
        named = [self.letterheads.get(word) for each in letterhead for word in state.words[each.start : each.end]]
        if department := next(filter(None, reversed(named)), None):
            votes[department] += TITLE_VOTES
        if any(sentence.heading and sentence.colon and sentence.under_specimen for sentence in opening):
            votes["pathology"] += 1
        if opening and opening[0].heading and not title:
            votes["pathology"] += 1
        state.report_kind = max(KINDS, key=votes.__getitem__)
