"""RTF files."""

from engine.batch.decoding import decode
from engine.batch.documents.contents import Contents
from engine.batch.documents.grids import table_row
from engine.errors import EngineError


def rtf_text(content: bytes) -> Contents:
    from striprtf.striprtf import rtf_to_text

    source = decode(content.rstrip(b"\0")).strip()
    if not (source.startswith("{\\rtf") and source.endswith("}")):
        raise EngineError("The file is cut short, or is not really RTF. Export it again.")
    lines = rtf_to_text(source, errors="replace").split("\n")  # type: ignore[no-untyped-call]
    text = "\n".join(table_row(line.split("|")) if line.endswith("|") else line for line in lines)
    if not text.strip():
        raise EngineError("The RTF file has no text. If it holds a scan, run OCR on it first.")
    return Contents(text)
