"""The work of `engine extract`: each report through the pipeline, to a saved record."""

import gc
import re
from collections.abc import Iterable, Iterator, Sequence

from spacy.tokens import Doc

from engine.batch.flat import Column, flat_columns
from engine.batch.processor import Processor
from engine.batch.processor import Record as Record
from engine.batch.reports import Report
from engine.pipeline.language import TumourLanguage
from engine.pipeline.output.doc_writer import plain_record
from engine.record import Tumour

# A multiplication sign, dash or micro sign that went through the wrong encoding hides part of a size.
GARBLED_SIZE = re.compile(r"\d ?(?:Ã—|â€“|Âµ|\ufffd ?[\dm])")


class Extractor(Processor):
    counted = "with a tumour"

    def __init__(self, nlp: TumourLanguage, keep_text: bool = False) -> None:
        super().__init__(nlp.versions, keep_text)
        self.nlp = nlp

    def values(self, texts: Sequence[str]) -> Iterable[Record]:
        if (nlp := self.nlp.refreshed()) is not self.nlp:
            self.nlp = nlp
            gc.collect()  # Free the old one now, so that a worker never holds two full vocabularies.
        return map(self.values_of, self.nlp.pipe(texts))

    def values_of(self, doc: Doc) -> Record:
        return plain_record(doc)

    def blank(self) -> Record:
        return Tumour().to_dict()

    def count(self, record: Record) -> int:
        return record["finding"] in ("malignant", "history")

    def columns(self, by_patient: bool) -> dict[str, Column]:
        return flat_columns(by_patient, self.keep_text)

    def regrouped(self, records: Iterator[Record], by_patient: bool) -> Iterator[Record]:
        if not by_patient:
            return records
        from engine.registry.patients import merge_patients

        return ({**record, "versions": dict(self.versions)} for record in merge_patients(records))

    def review_reasons(self, report: Report) -> list[str]:
        reasons = super().review_reasons(report)
        if not report.text.isascii() and GARBLED_SIZE.search(report.text):
            reasons.append("a measurement has garbled characters; the export mixes encodings")
        return reasons
