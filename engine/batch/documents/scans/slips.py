"""Mends the slips that OCR makes where thin strokes have broken up, as they do in a fax."""

import re
from dataclasses import replace

from engine.batch.documents.layout.hyphens import known_words
from engine.batch.documents.scans.models import Word

LOOKALIKES = {"i": "lt", "l": "it", "t": "li", "e": "c", "c": "e", "u": "n", "n": "mu"}
BROKEN_M = "in|rn|ni|nn|un|ui|mn|nm|ln|ri"
LETTERS = re.compile(r"[A-Za-z][a-z]{3,}")
DIGITS = str.maketrans("lIiOoz", "111002")
NUMBER = re.compile(r"(?<![\w.])[\dlIiOo]+[./][\dlIiOoz]+(?=[cm]m\b|\W|$)")
CENTIMETRES = re.compile(rf"(?<=\d)( ?)[ce](?:{BROKEN_M}|m|n)\b(?! face)")
MILLIMETRES = re.compile(rf"(?<=\d)( ?)(?:m|n|{BROKEN_M})(?:m|n|{BROKEN_M})\b")
DECIMAL_POINT = re.compile(r"(?<![\d:])(\d\d?)(?:[:;]|[.,][.,:])(?=\d ?(?:[cm]m\b|[x×] ?\d))")
# Above this the recogniser is taken at its word.
SURE = 0.97


def mended(words: list[Word]) -> list[Word]:
    spelt = [word.text if word.confidence >= SURE else retyped(word.text) for word in words]
    line = CENTIMETRES.sub(r"\1cm", " ".join(spelt))
    # Minutes and nanometres are units too.
    line = MILLIMETRES.sub(lambda unit: unit[0] if unit[0].strip() in ("min", "nm") else f"{unit[1]}mm", line)
    texts = DECIMAL_POINT.sub(r"\1.", line).split()
    return [replace(word, text=text) for word, text in zip(words, texts, strict=True)]


def retyped(text: str) -> str:
    text = NUMBER.sub(lambda number: number[0].translate(DIGITS) if re.search(r"\d", number[0]) else number[0], text)
    return LETTERS.sub(respelt, text)


def respelt(match: re.Match[str]) -> str:
    """A word that the rules do not know becomes one that they do, if one slip explains it in only one way."""
    word, known = match[0], known_words()
    if word.lower() in known:
        return word
    others = {word[:at] + other + word[at + 1 :] for at, sign in enumerate(word) for other in LOOKALIKES.get(sign, "")}
    others |= {word[: part.start()] + "m" + word[part.end() :] for part in re.finditer(BROKEN_M, word)}
    found = [other for other in others if other.lower() in known]
    return found[0] if len(found) == 1 else word
