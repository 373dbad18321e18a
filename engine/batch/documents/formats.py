"""The reader and the size limit of each format."""

from importlib import import_module

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.errors import EngineError

# A reader is named as "module.function" and imported at first use, as most runs need one format only.
READERS: dict[str, tuple[str, int]] = {
    "txt": ("plain.plain_text", limits.RTF_OR_TEXT_BYTES),
    "pdf": ("pdf.pdf_text", limits.DOCUMENT_BYTES),
    "image": ("scans.image_text", limits.DOCUMENT_BYTES),
    "docx": ("word.docx_text", limits.DOCUMENT_BYTES),
    "html": ("html.html_text", limits.RTF_OR_TEXT_BYTES),
    "mht": ("html.mht_text", limits.RTF_OR_TEXT_BYTES),
    "cda": ("cda.cda_text", limits.DOCUMENT_BYTES),
    "rtf": ("rtf.rtf_text", limits.RTF_OR_TEXT_BYTES),
}
# For markup within a cell or a field, which is text already and may be less than a whole document.
MARKUP_READERS = {"rtf": "rtf.rtf_in_field", "html": "html.html_in_field"}


def read_contents(content: bytes, kind: str) -> Contents:
    reader, limit = READERS[kind]
    limits.check_size(len(content), limit, "The file")
    return call(reader, content)


def read_markup(text: str, kind: str) -> Contents:
    return call(MARKUP_READERS[kind], text)


def call(reader: str, source: str | bytes) -> Contents:
    module, function = reader.rsplit(".", 1)
    contents: Contents = getattr(import_module(f"{__package__}.{module}"), function)(source)
    return contents


def cause(error: Exception, kind: str) -> str:
    """Why a file could not be read. A parser's own message is left out, as it may quote the report."""
    if isinstance(error, EngineError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"Cannot read it: {error.strerror}."
    return f"The file is damaged, or is not really {kind} ({type(error).__name__}). Export it again."
