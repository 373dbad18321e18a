"""Files that hold one report, with a module for each format."""

from dataclasses import dataclass
from pathlib import Path

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.formats import READERS, read_contents
from engine.batch.reports import Report
from engine.errors import EngineError

__all__ = ["READERS", "Contents", "Document", "cause", "read_contents"]


@dataclass(frozen=True)
class Document:
    """A report not yet read, so that the slow formats are parsed by the workers."""

    id: str
    source: Path | bytes
    kind: str
    patient_id: str | None = None

    def read(self) -> Report:
        try:
            contents = read_contents(self.content(), self.kind)
        except Exception as error:
            return Report(self.id, patient_id=self.patient_id, error=cause(error, self.kind))
        patient = contents.patient_id or self.patient_id
        return Report(self.id, contents.text, patient, contents.report_date, warnings=contents.warnings)

    def content(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        limits.check_size(self.source.stat().st_size, READERS[self.kind][1], "The file")
        return self.source.read_bytes()


def cause(error: Exception, kind: str) -> str:
    """Why a file could not be read. A parser's own message is left out, as it may quote the report."""
    if isinstance(error, EngineError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"Cannot read it: {error.strerror}."
    return f"The file is damaged, or is not really {kind} ({type(error).__name__}). Export it again."
