"""Tells a document's format from its content."""

import re
from typing import IO

SIGNATURES = {
    "pdf": rb"\s*%PDF-",
    "rtf": rb"(?:\xef\xbb\xbf)?\s*\{\\rtf",
    "docx": rb"PK\x03\x04",
    "gzip": rb"\x1f\x8b\x08",
    "image": rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP",
    "mht": rb"(?i:(?:[\w-]+:[^\n]*+\n(?:[ \t][^\n]*+\n)*+){0,20}?content-type:\s*multipart/related)",
}
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
OPENING_BYTES = 16_384
PROLOGUE = r"[\s\ufeff]*+(?:(?:<!--.*?-->|<(?!!--)[?!][^>]*+>)\s*+)*+"
XML_ROOT = re.compile(rf"{PROLOGUE}<[a-zA-Z_]", re.DOTALL)
CDA = re.compile(rf"{PROLOGUE}<(?:\w+:)?ClinicalDocument[\s>]", re.DOTALL)
FHIR_ROOT = r"""(?:\w+:)?[A-Z]\w*\s[^>]*?["']http://hl7\.org/fhir["']|(?:Bundle|DiagnosticReport|DocumentReference)>"""
FHIR = re.compile(rf"{PROLOGUE}<(?:{FHIR_ROOT})", re.DOTALL)
HTML_PAGE = re.compile(rf"{PROLOGUE}<(?:html|head|body)[\s>]|[\s\ufeff]*<!doctype html", re.IGNORECASE | re.DOTALL)
ELEMENTS = (
    "a|article|b|big|blockquote|body|br|caption|center|code|col|colgroup|dd|del|div|dl|dt|em|font|h[1-6]|head|hr|html|i|"
    "img|input|ins|label|li|link|meta|ol|option|p|pre|s|script|section|select|small|span|strike|strong|style|sub|sup|"
    r"table|tbody|td|textarea|tfoot|th|thead|title|tr|tt|u|ul|[a-z]\w*:\w+"
)
ATTRIBUTE = r"""\s++(?:
    [\w:-]++ \s*+=\s*+ (?: "[^"<]*+" | '[^'<]*+' | [^\s<>]*+ )
    | checked | selected | disabled | readonly | hidden | nowrap | multiple | border | noshade
)"""
# "<a few mm" and "<NAME>" are not tags, so a tag must have a known name and well-formed attributes.
TAG = re.compile(rf"</?(?:{ELEMENTS})(?:{ATTRIBUTE})*+\s*/?>", re.IGNORECASE | re.VERBOSE)
# Alone, "<A>" or "<B>" may name a specimen.
SURE_TAG = re.compile(r"</|<(?:br|p|div|li|hr|tr|td)\b|<\w+\s+[\w:-]+\s*=", re.IGNORECASE)


def kind_of(content: bytes) -> str | None:
    opening = content[:OPENING_BYTES]
    for kind, start in SIGNATURES.items():
        if re.match(start, opening, re.DOTALL):
            return kind
    # Dropping NULs makes the ASCII of UTF-16 plain.
    text = opening.replace(b"\0", b"").decode("ascii", "ignore")
    roots = {"cda": CDA, "fhir": FHIR, "html": HTML_PAGE, "xml": XML_ROOT}
    return next((kind for kind, start in roots.items() if start.match(text)), None)


def true_kind(file: IO[bytes], named: str) -> str:
    """Laboratory systems save RTF or HTML as .doc, and a file may be renamed. "xml" is not CDA or FHIR."""
    found = kind_of(file.read(OPENING_BYTES))
    file.seek(0)
    if named == "txt":
        return found if found in ("html", "mht", "cda", "fhir") else named
    return found if found and found != "gzip" and (found != "xml" or named == "cda") else named


def has_tags(text: str) -> bool:
    return any(SURE_TAG.match(tag[0]) for tag in TAG.finditer(text))
