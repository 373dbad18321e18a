"""What every component shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spacy.tokens import Doc

from engine.pipeline.reading import Reading, reading_of

if TYPE_CHECKING:
    from engine.pipeline.language import TumourLanguage
    from engine.pipeline.lexicon import Lexicon


class Component:
    """A stage of the pipeline: `prepare` compiles its rules, and `read` adds to the notes on one report."""

    def __init__(self, nlp: TumourLanguage, name: str) -> None:
        self.nlp = nlp
        self.name = name
        self.prepared_from: Lexicon | None = None

    def __call__(self, doc: Doc) -> Doc:
        if self.prepared_from is not self.nlp.lexicon:
            self.nlp.prepare()
        self.read(doc, reading_of(doc))
        return doc

    def prepare(self, lexicon: Lexicon) -> None:
        """Compile what `read` needs."""

    def read(self, doc: Doc, reading: Reading) -> None:
        raise NotImplementedError
