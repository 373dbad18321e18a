"""What a batch job does to each report. Each batch command has its own kind, and they share all the rest."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from engine.batch.documents import Document
from engine.batch.flat import Column
from engine.batch.identity.mixed import read_item
from engine.batch.reports import Report
from engine.errors import EngineError
from engine.registry.grouping import PERSON

Record = dict[str, Any]
UNREAD = "the report could not be read"


class Processor(ABC):
    """Each report to a record, whatever goes wrong with it. It must pickle, so that it can reach a worker."""

    counted: str
    """What `count` counts, as the summary words it."""

    def __init__(self, versions: dict[str, str], keep_text: bool = False) -> None:
        self.versions, self.keep_text = versions, keep_text

    @abstractmethod
    def values(self, texts: Sequence[str]) -> Iterable[Record]:
        """For each text, the values of its record. They include `error` and `review_reasons`."""

    @abstractmethod
    def blank(self) -> Record:
        """The values of a report that could not be read."""

    @abstractmethod
    def count(self, record: Record) -> int:
        """What a record adds to the summary's count."""

    @abstractmethod
    def columns(self, by_patient: bool) -> dict[str, Column]:
        """The columns of a flat output."""

    def regrouped(self, records: Iterator[Record], by_patient: bool) -> Iterator[Record]:
        """The rows of the output, where they are not one a report."""
        return records

    def meet(self, record: Record) -> None:  # noqa: B027
        """Is shown each record in the job's own process, those of a resumed run too."""

    def left_undone(self) -> list[str]:
        """What was asked for and could not be done, once every record has been met."""
        return []

    @property
    def summary(self) -> str:
        """What the run's summary adds about the rows that `regrouped` made."""
        return ""

    @property
    def options(self) -> list[Any]:
        """What shapes the records beside the versions. A run is resumed only with the same."""
        return [self.keep_text]

    def __call__(self, items: Iterable[Report | Document]) -> list[Record]:
        """The records of a few dozen reports, which may be read faster together than one by one."""
        reports = list(map(read_item, items))
        try:
            found = iter(self.values([report.text for report in reports if not report.error]))
            return [self.failure(one, one.error) if one.error else self.answered(one, next(found)) for one in reports]
        except Exception as error:
            if len(reports) == 1:
                return [self.failure(reports[0], cause_of(error))]
        return [record for report in reports for record in self([report])]

    def answered(self, report: Report, values: Record) -> Record:
        if reasons := [*report.warnings, *([] if report.text.strip() else ["the report is empty"])]:
            values = {**values, "needs_review": True, "review_reasons": [*values["review_reasons"], *reasons]}
        return self.saved(report, values)

    def failure(self, item: Report | Document, error: str) -> Record:
        report = item.failed(error) if isinstance(item, Document) else item
        return self.saved(report, self.blank() | {"error": error, "needs_review": True, "review_reasons": [UNREAD]})

    def saved(self, report: Report, values: Record) -> Record:
        record = {"id": report.id, **values, "versions": dict(self.versions)}
        record["patient_id"], record["report_date"] = report.patient_id, report.report_date
        record["ocr"] = report.ocr
        record["patient_authority"] = report.patient_authority if report.patient_id else None
        if report.person:
            record[PERSON] = report.person.to_dict()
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
