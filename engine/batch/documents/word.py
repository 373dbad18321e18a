"""Word files."""

import io
import re

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.grids import table_row
from engine.errors import EngineError

WORD_PICTURE = re.compile(r"----(?:media/[^\n]{1,200}?|Image alt text---->[^<]{0,2000})(?:----|<)")


def docx_text(content: bytes) -> Contents:
    from docx2python import docx2python

    file = io.BytesIO(content)
    limits.check_archive(file, limits.DOCUMENT_BYTES)
    with docx2python(file, duplicate_merged_cells=False) as document:
        lines = [table_row(["\n".join(cell) for cell in row]) for table in document.body for row in table]
    text = WORD_PICTURE.sub("", "\n".join(lines))
    if not text.strip():
        raise EngineError("The Word file has no text. If it holds a scan, run OCR on it first.")
    return Contents(text)
