"""RTF, as Word shows it with tracked changes accepted.

The text libraries for RTF drop character formatting and fonts, so they cannot tell struck or hidden text from the rest.
"""

import re

from engine.batch.decoding import decode
from engine.batch.documents.contents import Contents
from engine.batch.documents.rtf.reader import Reader
from engine.errors import EngineError

BINARY = re.compile(rb"\\bin\d")


def rtf_text(content: bytes) -> Contents:
    # Latin-1 keeps every byte of a picture stored as binary.
    source = (
        content.decode("latin-1")
        if BINARY.search(content)
        else decode(content.rstrip(b"\0") if content[1:2] == b"\\" else content)
    )
    if not source.lstrip().startswith("{\\rtf"):
        raise EngineError("The file is cut short, or is not really RTF. Export it again.")
    return Reader(source).read().contents("The RTF file")


def rtf_in_field(source: str) -> Contents:
    """A field may hold several RTF documents, plain text around them, or an empty one."""
    return Reader(source).read().contents()
