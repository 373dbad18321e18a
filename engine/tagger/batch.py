"""The tagger as a batch job, with the readers, workers, journal and writers of `engine extract`."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from engine.batch.destination import Destination
from engine.batch.flat import Column, at, companion_columns
from engine.batch.journal import Journal
from engine.batch.processor import Processor, Record
from engine.storage import fingerprint_of
from engine.tagger.corpus import Span, Text
from engine.tagger.formats import as_row, check_corpus_output, write_annotations
from engine.tagger.model import THRESHOLD, Tagger, check_threshold
from engine.version import __version__


class SpanProcessor(Processor):
    counted = "spans"

    def __init__(
        self, tagger: Tagger, threshold: float = THRESHOLD, context: bool = False, keep_text: bool = False
    ) -> None:
        check_threshold(threshold)
        self.tagger, self.threshold, self.context = tagger, threshold, context
        self.rulebook = tagger.features.gazetteer.lexicon.rulebook
        # A run is resumed only with the same versions, and these options change answers as a model does.
        model = f"{fingerprint_of(tagger.weights)}@{threshold:g}" + "+context" * context
        super().__init__({"engine": __version__, "rules": self.rulebook.fingerprint, "tagger": model}, keep_text)
        if context:
            self.add_context("", ())  # A fault in the rules stops the run, and forked workers share the pipelines.

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "add_context"}

    @cached_property
    def add_context(self) -> Callable[[str, Sequence[Span]], tuple[Span, ...]]:
        from engine.tagger.context import ContextReader  # It imports medspaCy, which is slow.

        return ContextReader(self.rulebook)

    def values(self, texts: Sequence[str]) -> Iterator[Record]:
        for text in texts:
            spans = self.tagger(text, self.threshold)
            yield values_of(text, self.add_context(text, spans) if self.context else spans)

    def blank(self) -> Record:
        return values_of("", ())

    def count(self, record: Record) -> int:
        return len(record["spans"])

    def columns(self, by_patient: bool) -> dict[str, Column]:
        own: dict[str, Column] = {"spans": (str, at("spans"))}
        return companion_columns(("id", "format_version", "error"), own, self.versions, self.keep_text)


def values_of(text: str, spans: tuple[Span, ...]) -> Record:
    row = as_row(Text("The text", text, spans))
    del row["id"]
    return row | {"needs_review": False, "review_reasons": []}


def texts_of(records: Iterable[Record]) -> Iterator[Text]:
    """The texts that were tagged, from records that keep their text."""
    for record in records:
        if not record["error"]:
            spans = (Span(**{key: span[key] for key in span if key != "text"}) for span in record["spans"])
            yield Text(record["id"], record["text"], tuple(spans))


class Annotations(Destination):
    """A brat folder or a CoNLL file."""

    def check(self, overwrite: bool) -> None:
        check_corpus_output(self.path, overwrite)

    def publish(self, lines: Iterator[bytes], processor: Processor, by_patient: bool, journal: Journal) -> None:
        assert isinstance(processor, SpanProcessor)
        overwrite = journal.may_replace
        journal.claim(self.path)
        texts = texts_of(map(json.loads, lines))
        write_annotations(texts, self.path, overwrite, processor.tagger.labels, journal.draft)
