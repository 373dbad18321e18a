"""Each report to a saved record, whatever goes wrong with it."""

import gc
import re
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from engine.batch.documents import Document
from engine.batch.reports import Report
from engine.errors import EngineError
from engine.pipeline.language import TumourLanguage, assemble
from engine.pipeline.record import plain_record
from engine.record import Tumour

Record = dict[str, Any]

# A multiplication sign, dash or micro sign that went through the wrong encoding hides part of a size.
GARBLED_SIZE = re.compile(r"\d ?(?:Ã—|â€“|Âµ|\ufffd ?[\dm])")


class Extractor:
    def __init__(self, nlp: TumourLanguage, keep_text: bool = False) -> None:
        self.nlp, self.keep_text, self.versions = nlp, keep_text, nlp.versions

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets the rules and the model as plain data, and builds its own pipeline."""
        return rebuild, (type(self), self.nlp.rulebook, self.nlp.model, self.keep_text)

    def __call__(self, items: Iterable[Report | Document]) -> list[Record]:
        """The records of a few dozen reports, which the pipeline reads faster together than one by one."""
        reports = [item.read() if isinstance(item, Document) else item for item in items]
        if (nlp := self.nlp.refreshed()) is not self.nlp:
            self.nlp = nlp
            gc.collect()  # Free the old one now, so that a worker never holds two full vocabularies.
        try:
            found = map(self.values_of, self.nlp.pipe([report.text for report in reports if not report.error]))
            return [self.failure(one, one.error) if one.error else self.answered(one, next(found)) for one in reports]
        except Exception as error:
            if len(reports) == 1:
                return [self.failure(reports[0], cause_of(error))]
        return [record for report in reports for record in self([report])]

    def values_of(self, doc: Doc) -> Record:
        return plain_record(doc)

    def answered(self, report: Report, values: Record) -> Record:
        if doubts := doubts_about(report):
            values = {**values, "needs_review": True, "review_reasons": [*values["review_reasons"], *doubts]}
        return self.saved(report, values)

    def failure(self, item: Report | Document, error: str) -> Record:
        report = Report(item.id, patient_id=item.patient_id) if isinstance(item, Document) else item
        failed = Tumour(error=error, needs_review=True, review_reasons=("the report could not be read",))
        return self.saved(report, failed.to_dict())

    def saved(self, report: Report, values: Record) -> Record:
        record = {"id": report.id, **values, "versions": dict(self.versions)}
        record["patient_id"], record["report_date"] = report.patient_id, report.report_date
        if self.keep_text:
            record["text"] = report.text
        return record


def cause_of(error: Exception) -> str:
    if isinstance(error, EngineError):
        return str(error)
    # The exception's own message is left out, as it may quote the report.
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"The engine failed on this report: {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}."
    )


def doubts_about(report: Report) -> list[str]:
    doubts = list(report.warnings)
    if not report.text.strip():
        doubts.append("the report is empty")
    if not report.text.isascii() and GARBLED_SIZE.search(report.text):
        doubts.append("a measurement has garbled characters; the export mixes encodings")
    return doubts


def rebuild(kind: type[Extractor], rulebook: Any, model: Any, keep_text: bool) -> Extractor:
    return kind(assemble(rulebook, model), keep_text)
