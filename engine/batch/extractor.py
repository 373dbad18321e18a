"""The work of `engine extract`: each report through the pipeline, to a saved record."""

import gc
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from spacy.tokens import Doc

from engine.batch.flat import Column, flat_columns
from engine.batch.long_tables import TABLES, TableName
from engine.batch.processor import Processor
from engine.batch.processor import Record as Record
from engine.batch.reports import Report
from engine.pipeline.document.state import MOST_PLACES
from engine.pipeline.language import TumourLanguage
from engine.pipeline.output.doc_writer import plain_record
from engine.record import Evidence, ReviewEvidence, Tumour, adapter
from engine.registry.grouping import by_patient as of_each_patient

# A multiplication sign, dash or micro sign that went through the wrong encoding hides part of a size.
GARBLED_SIZE = re.compile(r"\d ?(?:Ã—|â€“|Âµ|\ufffd ?[\dm])")
GARBLED = "a measurement has garbled characters; the export mixes encodings"


class Extractor(Processor):
    counted = "with a tumour"
    needs_doc = False
    """Whether `values_of` reads more of a `Doc` than its record."""

    def __init__(self, nlp: TumourLanguage, keep_text: bool = False, table: TableName | None = None) -> None:
        super().__init__(nlp.versions, keep_text)
        self.nlp, self.table = nlp, table
        self.merged: Counter[str] = Counter()

    def values(self, texts: Sequence[str]) -> Iterable[Record]:
        if (nlp := self.nlp.refreshed()) is not self.nlp:
            self.nlp = nlp
            gc.collect()  # Free the old one now, so that a worker never holds two full vocabularies.
        return map(self.values_of, nlp.pipe(texts) if self.needs_doc else nlp.pipe_for_records(texts))

    def values_of(self, doc: Doc) -> Record:
        return plain_record(doc)

    def blank(self) -> Record:
        return Tumour().to_dict()

    def count(self, record: Record) -> int:
        return record["finding"] in ("malignant", "history")

    def columns(self, by_patient: bool) -> dict[str, Column]:
        return TABLES[self.table].columns if self.table else flat_columns(by_patient, self.keep_text)

    def regrouped(self, records: Iterator[Record], by_patient: bool) -> Iterator[Record]:
        table = TABLES[self.table] if self.table else None
        if table.is_by_patient if table else by_patient:
            records = self.by_tumour(records)
        return table.rows(records) if table else records

    def by_tumour(self, records: Iterator[Record]) -> Iterator[Record]:
        from engine.registry.patients import merge_patient

        for group in of_each_patient(records):
            self.merged["patients"] += 1
            for record in merge_patient(group):
                self.merged["tumours"] += bool(record["primary_site"] or record["non_malignant_tumour"])
                self.merged["flagged"] += record["needs_review"] and not record["error"]
                yield {**record, "versions": dict(self.versions)}

    @property
    def summary(self) -> str:
        patients, tumours, flagged = (self.merged[key] for key in ("patients", "tumours", "flagged"))
        counts = f"{tumours:,} tumour{'s' * (tumours != 1)} in {patients:,} patient{'s' * (patients != 1)}"
        return f" Merged: {counts}, {flagged:,} to review." if patients else ""

    def answered(self, report: Report, values: Record) -> Record:
        garbled = () if report.text.isascii() else islice(GARBLED_SIZE.finditer(report.text), MOST_PLACES)
        if places := tuple(Evidence(*found.span(), found[0], "encoding") for found in garbled):
            report = report.doubted(GARBLED)
            pointer = adapter(ReviewEvidence).dump_python(ReviewEvidence(GARBLED, places), mode="json")
            values = values | {"review_evidence": [*values["review_evidence"], pointer]}
        return super().answered(report, values)
