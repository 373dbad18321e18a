"""Plain text files, which stay unaltered so that offsets index the file's own text."""

import re

from engine.batch.decoding import decode
from engine.batch.documents.contents import Contents
from engine.batch.documents.fields import as_seen
from engine.batch.documents.quoted_printable import signs_in
from engine.batch.documents.signatures import TAG

# Base64 or hexadecimal, on one line or many.
ONE_RUN = re.compile(r"[\w+/\\][\w+/=\r\n-]*+\s*\Z")


def plain_text(content: bytes) -> Contents:
    """A database's field that was saved as a file may be markup or encoded from its first character on."""
    text = decode(content)
    start = text.lstrip("\ufeff \t\r\n")
    is_encoded = start.startswith(("{\\rtf", "<?xml")) or TAG.match(start) or ONE_RUN.match(start)
    seen = as_seen(start) if is_encoded or signs_in(start) else Contents(start)
    return seen if seen.text != start else Contents(text, seen.warnings)
