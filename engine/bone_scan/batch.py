"""Bone scans as a batch job, with the readers, workers, journal and writers of `engine extract`."""

from collections.abc import Iterator, Sequence

from engine.batch.flat import Column, at, companion_columns
from engine.batch.processor import Processor, Record
from engine.bone_scan.classifier import Classifier, Method
from engine.bone_scan.reader import BoneScanReader
from engine.storage import fingerprint_of
from engine.version import __version__

FORMAT_VERSION = 1
REPORT_KEYS = ("id", "format_version", "error", "patient_id", "report_date")
LESION_KEYS = ("position", "bone", "code", "side", "shape", "level", "state", "class", "class_status", "evidence")
PREDICTED_KEYS = ("predicted_class", "probabilities")


class LesionProcessor(Processor):
    counted = "lesions"

    def __init__(
        self,
        reader: BoneScanReader,
        classifier: Classifier | None = None,
        method: Method | None = None,
        by_lesion: bool = False,
        keep_text: bool = False,
    ) -> None:
        versions = {"engine": __version__, "rules": reader.rulebook.fingerprint}
        if classifier:
            versions["bone_scan"] = f"{fingerprint_of(classifier)}@{method or classifier.best}"
        super().__init__(versions, keep_text)
        self.reader, self.classifier, self.method, self.by_lesion = reader, classifier, method, by_lesion
        self.lesion_keys = LESION_KEYS + (PREDICTED_KEYS if classifier else ())

    def values(self, texts: Sequence[str]) -> Iterator[Record]:
        return (self.blank() | {"lesions": self.lesions_in(text)} for text in texts)

    def lesions_in(self, text: str) -> list[Record]:
        lesions = self.reader(text)
        if self.classifier is None:
            return [lesion.to_dict() for lesion in lesions]
        # As in training, a lesion of the findings takes no attribute from the impression.
        described = {lesion.position: lesion for lesion in self.reader(text, findings_only=True)}
        predictions = self.classifier.predict([described.get(each.position, each) for each in lesions], self.method)
        return [
            lesion.to_dict() | dict(zip(PREDICTED_KEYS, prediction, strict=True))
            for lesion, prediction in zip(lesions, predictions, strict=True)
        ]

    def blank(self) -> Record:
        values: Record = {**dict.fromkeys(REPORT_KEYS[1:]), "format_version": FORMAT_VERSION, "lesions": []}
        return values | {"needs_review": False, "review_reasons": []}

    def count(self, record: Record) -> int:
        return len(record["lesions"])

    def columns(self, by_patient: bool) -> dict[str, Column]:
        own: dict[str, Column] = {key: (str, at(key)) for key in (self.lesion_keys if self.by_lesion else ["lesions"])}
        return companion_columns(REPORT_KEYS, own, self.versions, self.keep_text)

    def regrouped(self, records: Iterator[Record], by_patient: bool) -> Iterator[Record]:
        return self.lesion_rows(records) if self.by_lesion else records

    def lesion_rows(self, records: Iterator[Record]) -> Iterator[Record]:
        """A row for each lesion. A report with none keeps one row, so that it is seen to have been read."""
        for record in records:
            for lesion in record.pop("lesions") or [dict.fromkeys(self.lesion_keys)]:
                yield {key: record[key] for key in REPORT_KEYS} | lesion | record
