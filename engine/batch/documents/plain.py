"""Plain text files, which stay unaltered so that offsets index the file's own text."""

from engine.batch.decoding import decode
from engine.batch.documents.contents import Contents


def plain_text(content: bytes) -> Contents:
    return Contents(decode(content))
