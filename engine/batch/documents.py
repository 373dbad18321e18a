"""Files that hold one report: plain text, PDF, Word and RTF."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from engine.batch import limits
from engine.batch.decoding import decode
from engine.batch.reports import Report
from engine.errors import EngineError

# A page with a picture and fewer characters than this is a scan with, at most, a fax header or a page number.
STAMP_CHARACTERS = 80
WORD_PICTURE = re.compile(r"----(?:media/[^\n]{1,200}?|Image alt text---->[^<]{0,2000})(?:----|<)")

Reading = tuple[str, tuple[str, ...]]


@dataclass(frozen=True)
class Document:
    """A report not yet read, so that the slow formats are parsed by the workers."""

    id: str
    source: Path | bytes
    kind: str
    patient_id: str | None = None

    def read(self) -> Report:
        reader, limit = READERS[self.kind]
        source = self.source
        try:
            limits.check_size(len(source) if isinstance(source, bytes) else source.stat().st_size, limit, "The file")
            text, warnings = reader(source if isinstance(source, bytes) else source.read_bytes())
        except Exception as error:
            return Report(self.id, patient_id=self.patient_id, error=cause(error, self.kind))
        return Report(self.id, text, self.patient_id, warnings=warnings)


def cause(error: Exception, kind: str) -> str:
    """Why a file could not be read. A parser's own message is left out, as it may quote the report."""
    if isinstance(error, EngineError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"Cannot read it: {error.strerror}."
    return f"The file is damaged, or is not really {kind} ({type(error).__name__}). Export it again."


def plain_text(content: bytes) -> Reading:
    return decode(content), ()


def pdf_text(content: bytes) -> Reading:
    import pypdfium2
    from pypdfium2 import raw

    try:
        pdf = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise EngineError("The PDF is locked with a password. Save an unlocked copy.") from error
        raise
    pages, scanned = [], []
    try:
        if len(pdf) > limits.PDF_PAGES:
            raise EngineError(f"The PDF has {len(pdf):,} pages, over the limit of {limits.PDF_PAGES:,}. Split it.")
        for number, page in enumerate(pdf, 1):
            pages.append(page.get_textpage().get_text_bounded())
            if len(pages[-1].strip()) < STAMP_CHARACTERS and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
                scanned.append(str(number))
            page.close()
    finally:
        pdf.close()
    # PDFium puts a control character where a hyphen ended a line.
    text = "\n".join(pages).replace("\r\n", "\n").replace("\x02", "-")
    if not text.strip() or len(scanned) == len(pages):
        raise EngineError("The PDF has no text layer: it is a scan. Run OCR on it first.")
    return text, (f"scanned pages with little or no text: {', '.join(scanned)}",) if scanned else ()


def docx_text(content: bytes) -> Reading:
    from docx2python import docx2python

    file = io.BytesIO(content)
    limits.check_archive(file, limits.DOCUMENT_BYTES)
    with docx2python(file, duplicate_merged_cells=False) as document:
        lines = [table_row(["\n".join(cell) for cell in row]) for table in document.body for row in table]
    text = WORD_PICTURE.sub("", "\n".join(lines))
    if not text.strip():
        raise EngineError("The Word file has no text. If it holds a scan, run OCR on it first.")
    return text, ()


def rtf_text(content: bytes) -> Reading:
    from striprtf.striprtf import rtf_to_text

    source = decode(content.rstrip(b"\0")).strip()
    if not (source.startswith("{\\rtf") and source.endswith("}")):
        raise EngineError("The file is cut short, or is not really RTF. Export it again.")
    lines = rtf_to_text(source, errors="replace").split("\n")  # type: ignore[no-untyped-call]
    text = "\n".join(table_row(line.split("|")) if line.endswith("|") else line for line in lines)
    if not text.strip():
        raise EngineError("The RTF file has no text. If it holds a scan, run OCR on it first.")
    return text, ()


def table_row(cells: list[str]) -> str:
    """A row of two cells is a checklist item, and is written as one."""
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) == 2:
        return f"{filled[0].rstrip().removesuffix(':')}: {filled[1].strip()}"
    return "\t".join(filled)


READERS: dict[str, tuple[Callable[[bytes], Reading], int]] = {
    "txt": (plain_text, limits.RTF_OR_TEXT_BYTES),
    "pdf": (pdf_text, limits.DOCUMENT_BYTES),
    "docx": (docx_text, limits.DOCUMENT_BYTES),
    "rtf": (rtf_text, limits.RTF_OR_TEXT_BYTES),
}
