"""One report to one saved record, whatever goes wrong with it."""

import gc
import re
import traceback
from pathlib import Path
from typing import Any

from engine.batch.documents import Document
from engine.batch.reports import Report
from engine.errors import EngineError
from engine.pipeline.language import TumourLanguage, assemble
from engine.pipeline.record import plain_record
from engine.record import Tumour

Record = dict[str, Any]

# spaCy keeps every word that it has seen, and accession numbers never run out.
LARGEST_VOCABULARY = 60_000
# A multiplication sign, dash or micro sign that went through the wrong encoding hides part of a size.
GARBLED_SIZE = re.compile(r"\d ?(?:Ã—|â€“|Âµ|\ufffd ?[\dm])")


class Extractor:
    def __init__(self, nlp: TumourLanguage, keep_text: bool = False) -> None:
        self.nlp, self.keep_text, self.versions = nlp, keep_text, nlp.versions

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets the rules and the model as plain data, and builds its own pipeline."""
        return rebuild, (type(self), self.nlp.rulebook, self.nlp.model, self.keep_text)

    def __call__(self, item: Report | Document) -> Record:
        report = item.read() if isinstance(item, Document) else item
        if report.error:
            return self.failure(report, report.error)
        if len(self.nlp.vocab) > LARGEST_VOCABULARY:
            self.nlp = self.nlp.renewed()
            gc.collect()  # The old pipeline is a cycle, and Python may put off a full collection for ever.
        try:
            values = self.values_of(report.text)
        except EngineError as error:
            return self.failure(report, str(error))
        except Exception as error:
            # The exception's own message is left out, as it may quote the report.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}, line {frame.lineno}"
            return self.failure(report, f"The engine failed on this report: {type(error).__name__} in {place}.")
        if doubts := doubts_about(report):
            values = {**values, "needs_review": True, "review_reasons": [*values["review_reasons"], *doubts]}
        return self.saved(report, values)

    def values_of(self, text: str) -> Record:
        return plain_record(self.nlp(text))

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


def doubts_about(report: Report) -> list[str]:
    doubts = list(report.warnings)
    if not report.text.strip():
        doubts.append("the report is empty")
    if not report.text.isascii() and GARBLED_SIZE.search(report.text):
        doubts.append("a measurement has garbled characters; the export mixes encodings")
    return doubts


def rebuild(kind: type[Extractor], rulebook: Any, model: Any, keep_text: bool) -> Extractor:
    return kind(assemble(rulebook, model), keep_text)
