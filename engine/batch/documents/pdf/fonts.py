"""From the characters that a font's map gives to those that a person sees."""

import ctypes
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from pypdfium2 import raw

from engine.batch.documents.layout.hyphens import known_words
from engine.batch.documents.symbols import BULLET, EMPTY_BOX, PRIVATE_START, signs_of
from engine.batch.documents.typography import BOX_BULLET

UNKNOWN = "\ufffd"
NO_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\uf8ff\ufffd-\uffff]")
LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
# A soft hyphen is drawn only where it shows.
PLAIN = LIGATURES | str.maketrans(
    {"\xad": "-", "\ufeff": "", "\uf0b7": BULLET, "\uf0a7": BULLET, **dict.fromkeys("❏❐❑❒", BOX_BULLET)}
)
# Prose has about 38 vowels in 100 letters, and the same prose with its letters swapped for others about 20.
FEWEST_VOWELS = 0.26
FEWEST_KNOWN, MOST_SIGNS = 0.08, 15


@dataclass(eq=False)
class Font:
    signs: dict[int, str]

    def shown(self, text: str) -> str:
        if self.signs:
            text = text.translate(self.signs)
        if text.isascii() and text.isprintable():
            return text
        whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return NO_CHARACTER.sub(UNKNOWN, whole.translate(PLAIN))


def font_of(handle: Any) -> Font:
    buffer = ctypes.create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(handle, buffer, len(buffer))
    name = buffer.value.decode("latin-1").rpartition("+")[2].partition(",")[0]
    signs = signs_of(name) or {}
    # PDFium knows the Symbol font's own encoding, which leaves only the codes that a file keeps as private ones.
    first = PRIVATE_START if name.lower().startswith("symbol") else 0
    return Font({code: sign.replace(EMPTY_BOX, BOX_BULLET) for code, sign in signs.items() if code >= first})


def reads_as_words(text: str) -> bool:
    """A list of genes has few vowels too, but some words that are known."""
    letters = [letter for letter in unicodedata.normalize("NFKD", text.lower()) if letter.isalpha()]
    signs = {sign for sign in text if not (sign.isalnum() or sign.isspace())}
    is_soup = len(signs) > MOST_SIGNS and sum(sign in signs for sign in text) > len(letters)
    if not is_soup and sum(letter in "aeiouy" for letter in letters) >= FEWEST_VOWELS * len(letters):
        return True
    words = re.findall("[a-z]{3,}", text.lower())
    return sum(word in known_words() for word in words) > FEWEST_KNOWN * len(text.split())
