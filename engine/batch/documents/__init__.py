"""Files that hold one report, with a module for each format."""

from dataclasses import dataclass
from pathlib import Path

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.fields import as_seen
from engine.batch.documents.formats import READERS, cause, read_contents
from engine.batch.reports import Report
from engine.batch.versions.version import Version

__all__ = ["READERS", "Contents", "Document", "as_seen", "cause", "read_contents"]


@dataclass(frozen=True)
class Document:
    """A report not yet read, so that the slow formats are parsed by the workers."""

    id: str
    source: Path | bytes
    kind: str
    patient_id: str | None = None
    patient_authority: str | None = None
    date_order: str | None = None
    version: Version | None = None
    needs_date: bool = False
    """Whether a date in doubt is a reason to review it, as when a patient's reports are put in order."""

    def read(self) -> Report:
        try:
            contents = read_contents(self.content(), self.kind)
        except Exception as error:
            return self.failed(cause(error, self.kind))
        return Report(
            self.id,
            contents.text,
            contents.patient_id or self.patient_id,
            contents.report_date,
            warnings=contents.warnings,
            ocr=contents.ocr,
            patient_authority=self.patient_authority or contents.patient_authority,
            version=self.version,
        )

    def failed(self, error: str) -> Report:
        return Report(
            self.id,
            patient_id=self.patient_id,
            patient_authority=self.patient_authority,
            error=error,
            version=self.version,
        )

    def content(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        limits.check_size(self.source.stat().st_size, READERS[self.kind][1], "The file")
        return self.source.read_bytes()
