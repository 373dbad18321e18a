"""PDF files."""

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.errors import EngineError

# A page with a picture and fewer characters than this is a scan with, at most, a fax header or a page number.
STAMP_CHARACTERS = 80


def pdf_text(content: bytes) -> Contents:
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
    return Contents(text, (f"scanned pages with little or no text: {', '.join(scanned)}",) if scanned else ())
