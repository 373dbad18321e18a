"""What the readers are told, and what they give."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from engine.batch.versions.version import Version
from engine.errors import EngineError
from engine.registry.likeness import Person


@dataclass(frozen=True)
class Report:
    """One report. If it could not be read, `error` says why and `text` is empty.

    `report_date` is YYYY-MM-DD. `fields` holds a table row's other columns as read. `warnings` are doubts about the
    reading, such as an ambiguous date, that do not stop the report. `ocr` is true if any text was read from a scan.

    `patient_authority` is who issued the patient's id. `birth_dates` (each reading of the one given) and `person`
    (whom the file names, if the id is only its folder's) serve only to check that id, and reach no output.
    `authority_is_place` is true if the input only says where the patient was seen, which may not have issued the id.
    """

    id: str
    text: str = ""
    patient_id: str | None = None
    report_date: str | None = None
    error: str | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    ocr: bool = False
    patient_authority: str | None = None
    birth_dates: frozenset[str] = frozenset()
    authority_is_place: bool = False
    person: Person | None = None
    version: Version | None = None

    def doubted(self, *doubts: str) -> "Report":
        return replace(self, warnings=tuple(dict.fromkeys((*self.warnings, *doubts)))) if doubts else self

    def dated(self, written: str | None, order: str | None = None) -> "Report":
        """A date that cannot be read in just one way is left out, and is a doubt."""
        from engine.dates import iso_date

        try:
            return replace(self, report_date=iso_date(written, order)) if written else self
        except EngineError as doubt:
            return self.doubted(str(doubt))

    def failed(self, error: str) -> "Report":
        return replace(self, text="", error=error)


@dataclass(frozen=True)
class Skipped:
    """A file, sheet or message that holds no report. One that `was_report` has been replaced or withdrawn."""

    name: str
    reason: str
    was_report: bool = False

    def __str__(self) -> str:
        return f"Skipped {self.name}: {self.reason}."


@dataclass(frozen=True)
class Columns:
    """How to read the inputs. A column that is not named is found by its usual names.

    `date_order` settles dates such as 01/02/2024. `input_format`, a suffix such as "csv", is the type of standard
    input and of files whose own suffix is unknown. `id_authority` says who issued all the patient ids, whatever the
    inputs say. `patient_folders` says that each folder holds one patient's reports, whatever its name.
    """

    text: str | tuple[str, ...] | None = None
    id: str | None = None
    patient: str | None = None
    date: str | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    input_format: str | None = None
    id_authority: str | None = None
    patient_folders: bool = False
    facility: str | None = None
    label: str | None = None
    """The column of a training label, which is never read as a part of the report."""

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.text,) if isinstance(self.text, str) else self.text or ()
