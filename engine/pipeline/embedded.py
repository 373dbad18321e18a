"""The whole engine as one component of someone else's pipeline."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Self

from spacy.tokens import Doc

from engine.accuracy import Asked, accuracy_of
from engine.collector import collector_paused
from engine.pipeline.component import batches
from engine.pipeline.language import TumourLanguage, build
from engine.pipeline.output.doc_writer import copy_results


class EmbeddedEngine:
    """It reads the text with a pipeline of its own, so the host's tokens, sentences and entities stay as they are."""

    def __init__(self, rules: str | None, model: str | None, accuracy: Asked = None) -> None:
        self.rules, self.model = (Path(folder) if folder else None for folder in (rules, model))
        self.accuracy = accuracy_of(accuracy)

    @cached_property
    def nlp(self) -> TumourLanguage:
        # Not made at once: spacy.load makes the component first, when the folders that it was made from may be gone.
        with collector_paused():
            return build(self.rules, self.model, self.accuracy)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 64) -> Iterator[Doc]:
        for batch in batches(docs, batch_size):
            self.nlp = self.nlp.refreshed()
            for doc, read in zip(batch, self.nlp.pipe([doc.text for doc in batch]), strict=True):
                copy_results(read, doc)
            yield from batch

    def to_disk(self, path: Path, exclude: Iterable[str] = ()) -> None:
        self.nlp.to_disk(path)

    def from_disk(self, path: Path, exclude: Iterable[str] = ()) -> Self:
        self.nlp = build(None, None).from_disk(path).with_accuracy(self.accuracy)
        return self

    def to_bytes(self, exclude: Iterable[str] = ()) -> bytes:
        return self.nlp.to_bytes()

    def from_bytes(self, content: bytes, exclude: Iterable[str] = ()) -> Self:
        self.nlp = build(None, None).from_bytes(content).with_accuracy(self.accuracy)
        return self
