"""Say whose words each sentence is: the report's own, or those of the clinician who asked for it."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon


class Zones(Component):
    factory = "tumour_zones"
    assigns = "zones"
    requires = frozenset({"report_kind"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.request_headings = lexicon.words_for("request_heading")

    def read(self, doc: Doc, state: DocState) -> None:
        concludes = state.has_conclusion
        for sentence in state.sentences:
            if sentence.role.is_request and self.is_request(sentence, state, concludes):
                sentence.zone = "request"

    def is_request(self, sentence: Sentence, state: DocState, concludes: bool) -> bool:
        """A request with no conclusion after it is taken to end with its first sentences, and at a specimen's line."""
        if state.report_kind == "note":
            heading = state.sentences[sentence.index - 1]
            return state.words[heading.start] in self.request_headings and not heading.mentions
        opens = sentence.index < 2 or state.sentences[sentence.index - 2].section != sentence.section
        return concludes or (opens and not (sentence.heading and sentence.colon))
