"""Bytes to text. Line ends are left as they are, so that offsets index the file's own text."""

import io
from collections.abc import Iterator
from typing import IO

import chardet
from chardet.registry import lookup_encoding

from engine.batch.limits import MEGABYTE, ROW_CHARACTERS
from engine.errors import EngineError

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
OPENING_BYTES = 1024
BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"


def encoding_of(sample: bytes, length: int, declared: str | None = None) -> str:
    encodings = (*ENCODINGS, lookup_encoding(declared or "") or "utf-8")
    found = chardet.detect(sample, include_encodings=encodings, max_bytes=max(length, 1), prefer_superset=True)
    encoding = found["encoding"]
    if encoding is None:
        raise EngineError("The file is not text in UTF-8, UTF-16 or Windows-1252. It may be damaged or binary.")
    return encoding


def decode(content: bytes, declared: str | None = None) -> str:
    """`declared` is the encoding that the content is said to have. Saving a file again often makes that untrue."""
    return content.decode(encoding_of(content, len(content), declared), errors="replace")


def opening_of(file: IO[bytes]) -> bytes:
    """A file's first bytes, for telling its type by ASCII marks. Dropping NULs makes those of UTF-16 plain."""
    opening = file.read(OPENING_BYTES)
    file.seek(0)
    return opening.replace(b"\0", b"").lstrip(BYTE_ORDER_MARKS).lstrip()


class CutLine(str):
    """The start of a line that is over the limit."""


def read_lines(file: IO[bytes], cut: bool = False) -> Iterator[str]:
    """The lines of a file of any size, with their ends. With `cut`, one that is too long does not end the reading."""
    file.seek(0)
    blocks = iter(lambda: file.read(MEGABYTE) + file.readline(ROW_CHARACTERS), b"")
    sample = next(blocks, b"")
    # The first accent of a large export may come late.
    if sample.isascii():
        sample += next((block for block in blocks if not block.isascii()), b"")
    # The byte past the sample tells the detector that its last character may be cut.
    encoding = encoding_of(sample + file.read(1), len(sample))
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, errors="replace", newline="")
    try:
        while line := text.readline(ROW_CHARACTERS):
            if len(line) == ROW_CHARACTERS and not cut:
                raise EngineError(f"A line is over the limit of {ROW_CHARACTERS:,} characters; the rest was not read.")
            yield CutLine(line[:OPENING_BYTES]) if len(line) == ROW_CHARACTERS else line
            while len(line) == ROW_CHARACTERS and line[-1] not in "\r\n":
                line = text.readline(ROW_CHARACTERS)
    finally:
        # The wrapper would close the file with itself, and the caller may read it again.
        if not file.closed:
            text.detach()
