"""What every component shares."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from spacy.tokens import Doc

from engine.pipeline.reading import Reading, reading_of

if TYPE_CHECKING:
    from engine.pipeline.language import TumourLanguage
    from engine.pipeline.lexicon import Lexicon


TOKENS_A_BATCH = 60_000


def batches(docs: Iterable[Doc], size: int) -> Iterator[list[Doc]]:
    """Batches of `size` documents, or fewer if they are long."""
    batch, tokens = [], 0
    for doc in docs:
        batch.append(doc)
        tokens += len(doc)
        if len(batch) >= size or tokens >= TOKENS_A_BATCH:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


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

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1) -> Iterator[Doc]:
        """Read a batch at a time: a stage that runs many times in a row keeps its code and rules in the CPU's cache."""
        for batch in batches(docs, batch_size):
            done = []
            for doc in batch:
                try:
                    done.append(self(doc))
                except Exception as error:
                    self.nlp.default_error_handler(self.name, self, [doc], error)  # type: ignore[no-untyped-call]
            yield from done
            # Freed now, their memory serves the next batch.
            batch.clear()
            done.clear()

    def prepare(self, lexicon: Lexicon) -> None:
        """Compile what `read` needs."""

    def read(self, doc: Doc, reading: Reading) -> None:
        raise NotImplementedError
