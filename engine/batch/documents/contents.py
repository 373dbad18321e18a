"""What the reader of each format gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Contents:
    """A document's text as a person sees it.

    `warnings` are doubts about the reading, which flag the record. `ocr` is true if any of the text was read from a
    picture. The patient, the authority that assigned that id, and the date (YYYY-MM-DD) are set only if the format
    states them.
    """

    text: str
    warnings: tuple[str, ...] = ()
    ocr: bool = False
    patient_id: str | None = None
    patient_authority: str | None = None
    report_date: str | None = None
