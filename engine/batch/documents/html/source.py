"""HTML source to a tree, and the files that a page carries within itself."""

import re
from base64 import b64decode
from collections.abc import Mapping
from urllib.parse import unquote, unquote_to_bytes

from selectolax.lexbor import LexborHTMLParser

from engine.batch.decoding import decode
from engine.batch.documents.html.nesting import check_nesting
from engine.batch.documents.signatures import TAG

DECLARED_CHARSET = re.compile(rb"""<(?:meta|\?xml)\b[^<>]*?(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
# XHTML may close any element in its opening tag. HTML's rules would leave it open over the rest of the page.
SELF_CLOSED = re.compile(r"<(?!br\b)([a-z][\w:]*)((?:\s[^<>]*)?)/>", re.IGNORECASE)
TAG_START = re.compile(r"</?([a-zA-Z][\w:-]*)")
CLOSING_TAG = re.compile(r"</([a-zA-Z][\w:-]*)\s*>")
DATA_ADDRESS = re.compile(r"\s*data:([^,]*?)(;base64)?,", re.IGNORECASE)


def page_source(content: bytes, charset: str | None = None) -> str:
    declared = DECLARED_CHARSET.search(content, 0, 4096)
    return decode(content, charset or (declared[1].decode() if declared else None))


def parse_page(source: str) -> LexborHTMLParser:
    source = SELF_CLOSED.sub(r"<\1\2></\1>", source)
    check_nesting(source)
    return LexborHTMLParser(source)


def is_cut_short(source: str) -> bool:
    """HTML may leave out its end tags, but a program that writes some of them writes the last ones too."""
    lower = source.lower()
    if "</body" in lower or "</html" in lower or not ("<html" in lower or "<body" in lower):
        return False
    return "</head>" in lower or ("</" in lower and not lower.rstrip().endswith(">"))


def only_tags(source: str) -> str:
    """Escape each angle bracket that opens no tag, as in "<a few mm", which HTML's rules would take for one."""
    closed = {name.lower() for name in CLOSING_TAG.findall(source)}

    def escaped(bracket: re.Match[str]) -> str:
        name = bracket[1].lower()
        is_tag = TAG.match(source, bracket.start()) or (name in closed and len(name) > 1)
        return bracket[0] if is_tag else f"&lt;{bracket[0][1:]}"

    return TAG_START.sub(escaped, source)


def data_at(address: str, files: Mapping[str, bytes]) -> tuple[bytes, str | None]:
    """The content and media type at an address. There is none unless the page itself holds it."""
    if not (match := DATA_ADDRESS.match(address)):
        return files.get(unquote(address).removeprefix("cid:").rpartition("/")[2], b""), None
    data = unquote_to_bytes(address[match.end() :])
    try:
        return b64decode(data + b"==") if match[2] else data, match[1]
    except ValueError:
        return data, match[1]
