"""Limits on input, far above real use. docs/batch.md states them."""

import os
import zipfile
from typing import IO

from engine.errors import EngineError

MEGABYTE = 1_000_000
DOCUMENT_BYTES = 200 * MEGABYTE
DOCUMENT_SECONDS = 300
WORKBOOK_BYTES = 4_000 * MEGABYTE
# Real documents unpack to some tens of times their size.
UNPACKED_RATIO = 300
PDF_PAGES = 2_000
OCR_PAGES = 50
# Less than a worker's time on a report, so that a slow scan is refused once, by name.
OCR_SECONDS = 240
# A3 paper at 600 dpi is 70 million.
PICTURE_PIXELS = 80_000_000
TOO_MANY_PIXELS = f"A page or picture is over the limit of {PICTURE_PIXELS:,} pixels. Scan it at 300 dpi."
# A line or cell must have room for the longest report even with every character escaped.
ROW_CHARACTERS = 20_000_000
RTF_OR_TEXT_BYTES = 50 * MEGABYTE
ARCHIVE_BYTES = 50_000 * MEGABYTE
ARCHIVE_MEMBERS = 500_000
# Room for a .csv.gz in a .tar.gz in a zip.
ARCHIVE_DEPTH = 4
REPORT_VERSIONS = 200
ATTACHMENTS = 200
# Word, RTF, HTML and CDA documents.
REPORT_CHARACTERS = 2_000_000
TAGS = 1_000_000
OPEN_TAGS = 10_000
XML_TAGS = 5_000_000
TABLE_CELLS = 500_000
NESTED_TABLES = 50
NESTED_FIELDS = 50
NESTED_FILES = 6
RTF_DEPTH = 1_000
STYLE_SHEET_BYTES = 2 * MEGABYTE
STYLE_TESTS = 200_000_000


def check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise EngineError(f"The document is over the limit of {limit:,} {what}. Split it, or save it as plain text.")


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise EngineError(f"{what} is {size // MEGABYTE:,} MB, over the limit of {limit // MEGABYTE:,} MB. Split it.")


def check_scanned_pages(pages: int) -> None:
    if pages > OCR_PAGES:
        raise EngineError(f"The file has more scanned pages than the limit of {OCR_PAGES}. Split it.")


def check_pixels(width: int, height: int) -> None:
    if width * height > PICTURE_PIXELS:
        raise EngineError(TOO_MANY_PIXELS)


def check_archive(file: IO[bytes], limit: int) -> None:
    """Word and Excel files are zip archives, and a small one can unpack to fill the memory."""
    if not zipfile.is_zipfile(file):
        raise EngineError(
            "The file is cut short, locked with a password or in an older Office format. Save a plain copy of it."
        )
    with zipfile.ZipFile(file) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
    plausible = max(RTF_OR_TEXT_BYTES, UNPACKED_RATIO * file.seek(0, os.SEEK_END))
    check_size(unpacked, min(limit, plausible), "Unpacked, the file")
    file.seek(0)
