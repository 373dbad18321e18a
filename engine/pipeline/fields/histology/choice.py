"""Choose the primary tumour's histology."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.histology.candidates import histologies_of
from engine.pipeline.matching.lexicon import Lexicon


class HistologyChooser(Component):
    factory = "tumour_histology"
    assigns = "histology"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.histologies = histologies_of(lexicon)

    def read(self, doc: Doc, state: DocState) -> None:
        if site := state.primary_code:
            histology = self.histologies.best(state.cancers, site, state, self.resources.model.of("histology"))
            state.record = changed(state.record, histology=histology)
