"""Tell a pathology report from an imaging report and a note, by the words that each favours."""

from collections import Counter

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.reading import Reading
from engine.record import ReportKind

KINDS: tuple[ReportKind, ...] = ("note", "pathology", "imaging")
HEADING_VOTES = 3


class ReportKinds(Component):
    """Each distinct marker word is a vote, and a section that only one kind has is worth several."""

    def prepare(self, lexicon: Lexicon) -> None:
        self.markers = lexicon.meanings_for("report_kind")
        self.sections = lexicon.rulebook.terms_for("section_kind")

    def read(self, doc: Doc, reading: Reading) -> None:
        votes = Counter(self.markers[word] for word in reading.vocabulary & self.markers.keys())
        for section in {heading.rule.section for heading in reading.headings} & self.sections.keys():
            votes[self.sections[section]] += HEADING_VOTES
        if any(sentence.under_specimen and sentence.colon and sentence.heading for sentence in reading.sentences[:20]):
            votes["pathology"] += 1
        reading.kind = max(KINDS, key=votes.__getitem__)
