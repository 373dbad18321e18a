"""The ways in which exports fit a report into one field: escaped line ends, Base64 and compression."""

import html
import re
import zlib
from base64 import b64decode
from dataclasses import dataclass
from html.entities import name2codepoint

from engine.batch import limits
from engine.errors import EngineError

ENTITY = re.compile(r"&(?:[a-zA-Z][a-z\d]{1,7}|#\d{1,6}|#[xX][\da-fA-F]{1,5});")
# As Excel and HL7 spell them.
SPELT_LINE_END = re.compile(r"_x000D_(?:_x000A_|\r?\n)?|_x000A_|\\\.br\\|\\X0D(?:0A|\\\\X0A)?\\|\\X0A\\")
# Without one of these, the backslashes may be those of "positive\negative" or of a path.
SURE_ESCAPE = re.compile(r"\\[rn](?![a-z])|[.,;] ?\\n")
DRIVE = re.compile(r"\b[A-Z]:\\")
ESCAPE = re.compile(r"""\\r\\n|\\[rnt"/\\]|\\u(?![dD][89a-fA-F])[\da-fA-F]{4}""")
ESCAPED = {"r\\n": "\n", "r": "\n", "n": "\n", "t": "\t"}
DIGIT = "[A-Za-z0-9+/_-]"
FULL_LINE = 60
SHORT_BASE64 = re.compile(rf"\s*(?:data:([^,]*);base64,)?({DIGIT}{{8,}}+={{0,2}})\s*")
LONG_BASE64 = re.compile(
    rf"""(?<![^\s:"'^]) (?:data:([^,]{{0,100}});base64,)?
    ( {DIGIT}{{{FULL_LINE},}}+ (?:\s++{DIGIT}{{{FULL_LINE},}}+)*+ (?:\s++{DIGIT}*+(?==|\s*+$))? ={{0,2}} )""",
    re.VERBOSE,
)
SHORTEST_AMID_TEXT = 200


@dataclass(frozen=True)
class Base64:
    start: int
    end: int
    content: bytes
    media_type: str | None
    is_whole: bool
    """Whether it is all of the text."""
    is_complete: bool


def unescaped(text: str) -> str:
    """Undo the backslashes of JSON and of database dumps."""

    def character(match: re.Match[str]) -> str:
        name = match[0][1:]
        return chr(int(name[1:], 16)) if name[0] == "u" else ESCAPED.get(name, name)

    return ESCAPE.sub(character, text)


def with_line_ends(text: str) -> str:
    if "\\" not in text and "_x000" not in text:
        return text
    text = SPELT_LINE_END.sub("\n", text)
    if "\n" in text.strip():
        return text
    single = text.replace("\\\\r", "\\r").replace("\\\\n", "\\n")
    line_ends, strays = single.count("\\n") + single.count("\\r"), ESCAPE.sub("", single).count("\\")
    is_sure = SURE_ESCAPE.search(single) or (line_ends > 1 and not DRIVE.search(single))
    return unescaped(single) if is_sure and line_ends > 2 * strays else text


def without_entities(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        # HTML5 has so many more names that OCR's noise hits them.
        is_known = match[0][1] == "#" or match[0][1:-1] in name2codepoint or match[0] == "&apos;"
        return html.unescape(match[0]).replace("\xa0", " ") if is_known else match[0]

    return ENTITY.sub(character, text)


def base64_in(text: str) -> list[Base64]:
    if short := SHORT_BASE64.fullmatch(text):
        run = decoded(short, is_whole=True)
        # A word or a code is made of the same characters, but does not decode to words.
        is_words = re.fullmatch(rb"[ -~\t\r\n]+", run.content) and (b" " in run.content or short[2].endswith("="))
        if is_words or short[1]:
            return [run]
    if max(map(len, text.split()), default=0) < FULL_LINE:
        return []
    length = len(text.strip())
    return [
        decoded(match, is_whole)
        for match in LONG_BASE64.finditer(text)
        if ((is_whole := len(match[0].strip()) == length) or len(match[2]) >= SHORTEST_AMID_TEXT)
        # A ruled line, a hash or a DNA sequence lacks one of these.
        and all(re.search(kind, match[2]) for kind in ("[a-z]", "[A-Z]", r"\d"))
    ]


def decoded(match: re.Match[str], is_whole: bool) -> Base64:
    padded = "".join(match[2].split())
    digits = padded.rstrip("=")
    content = b64decode(digits[: -1 if len(digits) % 4 == 1 else None] + "==", altchars=b"-_")
    return Base64(*match.span(), content, match[1], is_whole, len(padded) % 4 == 0)


def unpacked(content: bytes, raw: bool = False) -> bytes:
    """The content of gzip or zlib data or, with `raw`, of a deflate stream with no header."""
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS if raw else zlib.MAX_WBITS | 32)
    limit = min(limits.DOCUMENT_BYTES, max(limits.RTF_OR_TEXT_BYTES, limits.UNPACKED_RATIO * len(content)))
    whole = unpacker.decompress(content, limit + 1)
    if len(whole) > limit:
        raise EngineError(f"Unpacked, it is over the limit of {limit // limits.MEGABYTE:,} MB. Split it.")
    if not unpacker.eof:
        raise EngineError("The compressed data is cut short. Export it again.")
    return whole
