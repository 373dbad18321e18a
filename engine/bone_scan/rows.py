"""Reports to output rows."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.batch.reports import Report
from engine.bone_scan.classifier import Classifier, Method
from engine.bone_scan.reader import BoneScanReader
from engine.errors import EngineError

FORMAT_VERSION = 1
REPORT_COLUMNS: dict[str, type] = {
    "id": str,
    "format_version": int,
    "error": str,
    "patient_id": str,
    "report_date": str,
}
LESION_COLUMNS = ("position", "bone", "code", "side", "shape", "level", "state", "class", "class_status", "evidence")
PREDICTED_COLUMNS = ("predicted_class", "probabilities")
Row = dict[str, Any]


def report_rows(
    reader: BoneScanReader,
    reports: Iterable[Report],
    classifier: Classifier | None = None,
    method: Method | None = None,
    keep_text: bool = False,
) -> Iterator[Row]:
    """A row for each report. One that cannot be read has an `error` and no lesions."""
    for report in reports:
        error, lesions = report.error, []
        try:
            if not error:
                lesions = lesions_of(reader, report.text, classifier, method)
        except EngineError as fault:
            error = str(fault)
        values = (report.id, FORMAT_VERSION, error, report.patient_id, report.report_date)
        row: Row = dict(zip(REPORT_COLUMNS, values, strict=True))
        yield row | {"lesions": lesions} | ({"text": report.text} if keep_text else {})


def lesions_of(reader: BoneScanReader, text: str, classifier: Classifier | None, method: Method | None) -> list[Row]:
    lesions = reader(text)
    if classifier is None:
        return [lesion.to_dict() for lesion in lesions]
    # As in training, a lesion of the findings takes no attribute from the impression.
    described = {lesion.position: lesion for lesion in reader(text, findings_only=True)}
    predictions = classifier.predict([described.get(lesion.position, lesion) for lesion in lesions], method)
    return [
        lesion.to_dict() | dict(zip(PREDICTED_COLUMNS, prediction, strict=True))
        for lesion, prediction in zip(lesions, predictions, strict=True)
    ]


def columns(by_lesion: bool, predicted: bool, keep_text: bool) -> dict[str, type]:
    names = (*LESION_COLUMNS, *(PREDICTED_COLUMNS if predicted else ())) if by_lesion else ("lesions",)
    return REPORT_COLUMNS | dict.fromkeys((*names, *(["text"] if keep_text else [])), str)


def lesion_rows(rows: Iterable[Row], names: Iterable[str]) -> Iterator[Row]:
    """A row for each lesion. A report with none keeps one row, so that it is seen to have been read."""
    for row in rows:
        for lesion in row["lesions"] or [{}]:
            yield {name: lesion.get(name, row.get(name)) for name in names}
