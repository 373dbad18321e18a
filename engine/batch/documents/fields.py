"""The text that a person sees in a table's cell, a message's field or an attachment, whatever it is encoded as."""

import re
from contextvars import ContextVar
from dataclasses import replace
from email.message import Message

from engine.batch import limits
from engine.batch.decoding import decode
from engine.batch.documents import encoded, quoted_printable
from engine.batch.documents.contents import Contents
from engine.batch.documents.formats import READERS, cause, read_contents, read_markup
from engine.batch.documents.page import Page
from engine.batch.documents.pictures import ONLY_LINKED
from engine.batch.documents.signatures import CDA, FHIR, HTML_PAGE, OLD_OFFICE, has_tags, kind_of
from engine.errors import EngineError

RTF_START = re.compile(r"\{(\\{1,2})rtf\d?[\\\s{]")
CONTROLS = re.compile(r"[\0-\x08\x0e-\x19\x7f-\x9f\ufffd]")
MOST_CONTROLS = 0.02
# A binary column, as SQL Server, PostgreSQL and Oracle export it.
HEXADECIMAL = re.compile(r"\s*(0x|\\x)?([\da-fA-F]{32,}+)\s*")
# What database tools write in place of a large value.
STAND_IN = re.compile(
    r"\s*(?:[(<\[](?:(?:huge)?n?[bc]lob|binary|memo|long text|object object)\b[^)>\]\n]{0,30}[)>\]]|[bc]lob"
    r"|system\.byte\[\]|[\w.]*[bc]lob@[\da-f]+|\[B@[\da-f]+)\s*",
    re.IGNORECASE,
)
DEPTH: ContextVar[int] = ContextVar("depth", default=0)


def as_seen(value: str | bytes, media_type: str | None = None) -> Contents:
    """Decode RTF, HTML, CDA or Base64; bytes may also be PDF, Word or a picture. Plain text comes back as it is.

    The content decides the format, as senders often give the wrong `media_type`. What is encoded but cannot be read
    raises EngineError.
    """
    outer = DEPTH.set(DEPTH.get() + 1)
    try:
        limits.check_count(DEPTH.get(), limits.NESTED_FILES, "files or encodings within each other")
        return of_bytes(value, media_type) if isinstance(value, bytes) else of_text(value, media_type)
    except EngineError:
        raise
    except Exception as error:
        raise EngineError(cause(error, "the format that it starts as")) from None
    finally:
        DEPTH.reset(outer)


def embed(page: Page, content: str | bytes | None, media_type: str | None, what: str) -> None:
    """Write a file that lies within a document. It is None if the document only links to it."""

    def read() -> Contents:
        if content is None:
            raise EngineError(ONLY_LINKED)
        return as_seen(content, media_type)

    page.block(page.text_from(read, what))


def of_bytes(content: bytes, media_type: str | None) -> Contents:
    header = Message()
    header["content-type"] = media_type or "text/plain"
    kind, charset = kind_of(content), header.get_content_charset()
    if kind == "gzip":
        return as_seen(encoded.unpacked(content), media_type)
    if kind in READERS and not (kind == "html" and charset):
        return read_contents(content, kind)
    if content.startswith(OLD_OFFICE):
        raise EngineError("It is locked with a password or in an older Office format. Save it as .docx or PDF.")
    if header.get_content_maintype() in ("image", "audio", "video"):
        raise EngineError("It is damaged, or is of a type that the engine does not read. Save it as PDF or PNG.")
    limits.check_size(len(content), limits.RTF_OR_TEXT_BYTES, "The text")
    text = decode(content, charset)
    if len(CONTROLS.findall(text)) > MOST_CONTROLS * len(text):
        raise EngineError("It is not text, RTF, HTML, CDA, PDF, Word or a picture. It may be compressed or damaged.")
    return of_text(text, media_type)


def of_text(text: str, media_type: str | None) -> Contents:
    signs = quoted_printable.signs_in(text)
    plain = quoted_printable.unquoted(text) if signs else None
    seen = of_unquoted(plain or text, media_type)
    return replace(seen, warnings=(*seen.warnings, quoted_printable.DAMAGED)) if signs and not plain else seen


def of_unquoted(text: str, media_type: str | None) -> Contents:
    is_html = "html" in (media_type or "").lower()
    if content := from_hexadecimal(text):
        return as_seen(content, media_type)
    if STAND_IN.fullmatch(text):
        raise EngineError("The export wrote the name of a large value in place of the report. Export it as text.")
    if start := RTF_START.search(text):
        return read_markup(encoded.unescaped(text) if len(start[1]) == 2 else text, "rtf")
    text = encoded.with_line_ends(text)
    if "<" in text:
        if CDA.match(text):
            return read_contents(text.encode(), "cda")
        if FHIR.match(text):
            raise EngineError("The text is a FHIR resource in XML, which is read only as a file. Save it as one.")
        if is_html or HTML_PAGE.match(text) or has_tags(text):
            return read_markup(text, "html")
    if "&" in text and (plain := encoded.without_entities(text)) != text:
        return as_seen(plain)
    return of_base64(text)


def from_hexadecimal(text: str) -> bytes | None:
    """Bare digits may be a hash, which decodes to neither text nor a known format."""
    if not (match := HEXADECIMAL.fullmatch(text)):
        return None
    if len(match[2]) % 2 and match[1]:
        raise EngineError("The text is hexadecimal, and is cut short. Export it again.")
    content = bytes.fromhex(match[2][: len(match[2]) // 2 * 2])
    return content if match[1] or content.isascii() or kind_of(content) else None


def of_base64(text: str) -> Contents:
    runs = encoded.base64_in(text)
    if not runs:
        return Contents(text)
    page, end = Page(), 0
    for run in runs:
        if run.is_whole and run.is_complete:
            try:
                return as_seen(run.content, run.media_type)
            except EngineError as error:
                raise EngineError(f"The text is Base64, and what that holds was not read. {error}") from None
        page.write(text[end : run.start])
        embed(page, run.content, run.media_type, "a part in Base64")
        if not run.is_complete:
            page.warn("the text is Base64, and seems to be cut short")
        end = run.end
    page.write(text[end:])
    return page.contents()
