"""PDF files, read by PDFium."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import PurePath

import pypdfium2
from pypdfium2 import raw

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.formats import READERS
from engine.batch.documents.layout import text_of
from engine.batch.documents.layout.pieces import Sheet, rows_of
from engine.batch.documents.locks import fork_safe_lock
from engine.batch.documents.ocr_extra import INSTALL, is_installed
from engine.batch.documents.pdf.page import Page, read_page
from engine.batch.documents.pdf.view import View
from engine.errors import EngineError

# PDFium is not thread-safe, even between documents. Its objects are closed under this lock too, and are never left to
# the garbage collector, which runs in any thread.
PDFIUM = fork_safe_lock()


def pdf_text(content: bytes) -> Contents:
    with opened(content) as pdf:
        warnings = tuple(doubts_about(pdf, content))
        pages = list(pages_of(pdf))
        scanned = [page for page in pages if page.unread]
        if scanned and is_installed():
            return with_ocr(pdf, pages, warnings)
    if not any(page.has_text for page in pages):
        if scanned:
            raise EngineError(f"The PDF is a scan, or its text cannot be copied. To read it by OCR, {INSTALL}")
        raise EngineError("The PDF shows no text. Export it again.")
    if scanned:
        numbers = ", ".join(str(page.number) for page in scanned)
        warnings += (f"scanned text was not read, as OCR needs the ocr extra: page {numbers}",)
    return Contents(text_of([page.sheet for page in pages]), warnings)


@contextmanager
def opened(content: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with PDFIUM:
        try:
            pdf = pypdfium2.PdfDocument(content)
        except pypdfium2.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_PASSWORD:
                raise EngineError("The PDF is locked with a password. Save an unlocked copy.") from error
            raise
    try:
        yield pdf
    finally:
        with PDFIUM:
            pdf.close()


def doubts_about(pdf: pypdfium2.PdfDocument, content: bytes) -> Iterator[str]:
    # PDFium shows what it can of a file whose end is missing.
    if b"endobj" in content[content.rfind(b"%%EOF") + 1 :]:
        yield "the PDF is cut short, so part of it may be missing"
    with PDFIUM:
        names = [pdf.get_attachment(place).get_name() for place in range(pdf.count_attachments())]
    if any(PurePath(name).suffix[1:].lower() in {*READERS, "doc", "tif", "tiff"} for name in names):
        yield "the PDF has attached documents, which were not read"


def pages_of(pdf: pypdfium2.PdfDocument) -> Iterator[Page]:
    with PDFIUM:
        count, form = len(pdf), pdf.get_formtype()
        if count > limits.PDF_PAGES:
            raise EngineError(f"The PDF has {count:,} pages, over the limit of {limits.PDF_PAGES:,}. Split it.")
        if form == raw.FORMTYPE_XFA_FULL:
            raise EngineError("The PDF is an XFA form, whose pages only Adobe's programs show. Print it to a new PDF.")
        if form != raw.FORMTYPE_NONE:
            pdf.init_forms()
    scanned = 0
    for place in range(count):
        with PDFIUM, closing(pdf[place]) as page:
            read = read_page(page, place + 1)
        if read.unread and is_installed():
            limits.check_scanned_pages(scanned := scanned + 1)
        yield read


def with_ocr(pdf: pypdfium2.PdfDocument, pages: list[Page], warnings: tuple[str, ...]) -> Contents:
    from engine.batch.documents.scans.lines import SCALE
    from engine.batch.documents.scans.reader import ScanReader

    reader, sheets = ScanReader(), []
    for page in pages:
        sheet = page.sheet
        if page.unread:
            with PDFIUM, closing(pdf[page.number - 1]) as source:
                grey = View(source, page.turn).picture(SCALE)
            scan = reader.read(page.unread.cut_from(grey, SCALE), page.number, page.has_text)
            if scan.is_turned:
                asides = [row.text for row in rows_of(sheet.pieces)] + sheet.asides + scan.sheet.asides
                sheet = Sheet(scan.sheet.pieces, scan.sheet.height, asides)
            else:
                sheet = Sheet(sheet.pieces + scan.sheet.pieces, sheet.height, sheet.asides + scan.sheet.asides)
        sheets.append(sheet)
    return reader.contents(text_of(sheets), warnings, any(page.has_text for page in pages))
