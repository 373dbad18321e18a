"""The classifier as a batch job, with the readers, workers, journal and writers of `engine extract`."""

from collections import Counter
from collections.abc import Iterator

from spacy.tokens import Doc

from engine.batch.extractor import Extractor, Record
from engine.batch.flat import REPORT_COLUMNS, Column, at, joined, version_columns
from engine.cancer_type.model import Model
from engine.cancer_type.notes import note_of
from engine.cancer_type.predictions import REASONS, UNCERTAINTIES, Prediction, for_note, for_patient
from engine.pipeline.language import TumourLanguage
from engine.registry.grouping import by_patient as of_each_patient
from engine.registry.grouping import name_of
from engine.registry.patients import FINDINGS

FORMAT_VERSION = 1
OWN_REASONS = {*REASONS.values(), *UNCERTAINTIES.values()}
COLUMNS: dict[str, Column] = {
    **{name: (str, at(name)) for name in ("id", "patient_id", "report_date", "cancer_type", "name")},
    "probability": (float, at("probability")),
    **{name: (str, at(name)) for name in ("status", "reason")},
    "likeliest": (str, lambda record: next(iter(record["probabilities"]), None)),
    "probabilities": (str, at("probabilities")),
    **{name: REPORT_COLUMNS[name] for name in ("finding", "needs_review", "review_reasons", "error", "format_version")},
    **version_columns(("engine", "rules", "model", "cancer_type")),
}
PATIENT_COLUMNS: dict[str, Column] = {
    "reports": (str, lambda record: joined(record["reports"])),
    "types_in_notes": (str, at("types_in_notes")),
}


def as_values(prediction: Prediction, finding: str | None, warnings: list[str]) -> Record:
    reasons = prediction.review_reasons + warnings
    review = {"finding": finding, "needs_review": bool(reasons), "review_reasons": reasons}
    return {**prediction.to_dict(), **review, "error": None, "format_version": FORMAT_VERSION}


class TypeExtractor(Extractor):
    needs_doc = True

    def __init__(self, nlp: TumourLanguage, model: Model, threshold: float) -> None:
        super().__init__(nlp)
        self.model, self.threshold = model, threshold
        # A run is resumed only with the same versions, and the threshold changes answers as a model does.
        self.versions = {**self.versions, "cancer_type": f"{model.fingerprint}@{threshold:g}"}

    def values_of(self, doc: Doc) -> Record:
        note = note_of(doc)
        return as_values(for_note(self.model, note, self.threshold), note.finding, [])

    def blank(self) -> Record:
        return as_values(Prediction(), None, []) | {"status": None}

    def columns(self, by_patient: bool) -> dict[str, Column]:
        return COLUMNS | (PATIENT_COLUMNS if by_patient else {})

    def regrouped(self, records: Iterator[Record], by_patient: bool) -> Iterator[Record]:
        return map(merge, of_each_patient(records)) if by_patient else records


def prediction_in(record: Record) -> Prediction:
    """A row may also be flagged for how its file was read, which is no doubt about its type."""
    return Prediction.from_dict({**record, "needs_review": not OWN_REASONS.isdisjoint(record["review_reasons"])})


def merge(records: list[Record]) -> Record:
    """One row for a patient. An unread note might have held the cancer, so it sends the patient for review."""
    read = [record for record in records if not record["error"]]
    merged = {**records[0], "id": name_of(records[0]), "report_date": None}
    if read:
        warnings = [each for record in records for each in record["review_reasons"] if each not in OWN_REASONS]
        finding = min((record["finding"] for record in read), key=FINDINGS.index)
        merged |= as_values(for_patient(list(map(prediction_in, read))), finding, list(dict.fromkeys(warnings)))
    types = Counter(record["cancer_type"] for record in read if record["cancer_type"])
    return merged | {"reports": [record["id"] for record in records], "types_in_notes": dict(types.most_common())}
