"""Fonts such as Symbol and Wingdings store a sign under a letter's code. These are the signs that a person sees."""

import re
from functools import cache

EMPTY_BOX, TICKED_BOX, BULLET = "☐", "☒", "•"
BOXES = frozenset("☐☒☑")
TICKS = frozenset("xX✓✔✗✘√☒☑")
CHECK_MARKS = frozenset("✓✔√")
MARKS = BOXES | TICKS
# Word files a symbol font's codes in this private range, or leaves them as Windows-1252 letters.
PRIVATE_START = 0xF000
SYMBOL = {
    0x20: " !∀#∃%&∋()*+,-./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}~",
    0xA0: "€ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√×¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑",
}
DINGBATS = {0x33: "✓✓××✗✗", 0x6F: "☐☐☐☐"}
# Each run of signs is listed under its first code. Every shape of box is written as one of the three that rules know.
FONTS = {
    "symbol": SYMBOL,
    "wingdings": {0x6F: "☐☐☐☐", 0x78: "☒", 0xA1: "☐☐☐☒☒", 0xA8: "☐", 0xDF: "←→↑↓", 0xE7: "←→↑↓", 0xFB: "✗✓☒☑"},
    "wingdings2": {0x2A: "☐", 0x4F: "✗✓☒☑☒☒☒☒", 0x99: "☐☐", 0x9D: "☒☒", 0xA2: "☒☐☐☐", 0xCD: "×××××××"},
    "wingdings3": {0x21: "←→↑↓", 0x66: "←→↑↓"},
    "zapfdingbats": DINGBATS,
    "monotypesorts": DINGBATS,
    "webdings": {0x61: "✓", 0x63: "☐", 0x67: "☒", 0x72: "✗"},
}


@cache
def signs_of(font: str) -> dict[int, str] | None:
    """A table for `str.translate`, if this is a symbol font. Signs that are mere ornaments become bullets."""
    runs = FONTS.get(re.sub(r"\W|mt$|regular$", "", font.lower()))
    if runs is None:
        return None
    signs = dict.fromkeys(range(0x21, 0x100), BULLET) | {0x20: " "}
    signs |= {first + offset: sign for first, run in runs.items() for offset, sign in enumerate(run)}
    private = {PRIVATE_START + code: sign for code, sign in signs.items()}
    return signs | private | {0xA0: " "}


def check_box(is_ticked: bool) -> str:
    return TICKED_BOX if is_ticked else EMPTY_BOX


def in_font(text: str, font: str) -> str:
    signs = signs_of(font)
    return text.translate(signs) if signs else text


def sign_at(code: int, font: str) -> str:
    """The character that a document gives by its code and font."""
    return in_font(chr(code), font)
