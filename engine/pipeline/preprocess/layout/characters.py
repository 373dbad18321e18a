"""Undo what exports and word processors do to a report's characters and line breaks."""

import html
import re
import unicodedata
from itertools import islice

from engine.pipeline.document.page import Page
from engine.pipeline.matching.lexicon import Lexicon

ESCAPED_BREAK = re.compile(r"(?:\\r)?\\n|\\r(?![a-z])|\\\.br\\|<br\s?/?>|</p>\s*<p>|_x000[ad]_", re.IGNORECASE)
TAG = re.compile("<[bB/]")
ESCAPED_CHARACTER = re.compile(r"&(?:nbsp|amp|lt|gt|times|quot|#\d{2,4});|\\t")
PLAIN = {
    **dict.fromkeys("\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000", " "),
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", ""),
    **dict.fromkeys("\u2010\u2011\u2012\u2212", "-"),
    **dict.fromkeys("\u0085\u2028\u2029", "\n"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ…："},
    **{"’": "'", "│": "|"},
    # UTF-8 that was read as Windows-1252.
    **{sign.encode().decode("cp1252"): plain for sign, plain in zip("×–—µ’\u00a0≤≥", "×–—µ' ≤≥", strict=True)},
}
ODD_CHARACTER = re.compile("|".join(sorted(PLAIN, key=len, reverse=True)))
BARE_RETURN = re.compile(r"\r(?!\n)|[\v\f]")
SPACES = re.compile(r"  (?<=\S  ) *")
BROKEN_WORD = re.compile(r"-(?<=[^\W\d_]{2}-)[ \r]{0,2}\n[ \t]{0,20}(?=([^\W\d_]{2,20}))")
LAST_WORD = re.compile(r"[^\W\d_]+$")
LONGEST_WORD = 25
DOUBLE_COLON = re.compile(r"::+")
CONTRACTION = re.compile(r"[nN]'[tT]\b")
BLANK_LINE_SPACES = 4
LONGEST_LINE = 2000


class Characters:
    def __init__(self, lexicon: Lexicon) -> None:
        self.speller = lexicon.speller
        self.open_ended = lexicon.words_for("never_last") | lexicon.words_for("opening_denial")
        self.shorthand = {term.lower(): word for term, word in lexicon.rulebook.terms_for("shorthand").items()}
        written = (rf"(?<![\w/]){re.escape(term)}" if term[0].isalnum() else re.escape(term) for term in self.shorthand)
        self.any_shorthand = re.compile(rf"(?:{'|'.join(written)})(?![\w/])", re.IGNORECASE)

    def __call__(self, page: Page) -> Page:
        """Each step first looks for a mark that it needs, and its regex opens with one: both spare a slow search."""
        if "\\" in page.text or TAG.search(page.text) or "_x" in page.text:
            page = page.substituted(ESCAPED_BREAK, "\n")
        if "&" in page.text or "\\t" in page.text:
            page = page.substituted(ESCAPED_CHARACTER, lambda match: html.unescape(match[0]).replace("\\t", "\t"))
        if not page.text.isascii():
            page = page.substituted(ODD_CHARACTER, lambda match: PLAIN[match[0]])
        if any(mark in page.text for mark in "\r\v\f"):
            page = page.substituted(BARE_RETURN, "\n")
        if "  " in page.text and has_lost_its_lines(page.text):
            page = page.substituted(SPACES, self.line_break_for)
        if "-" in page.text and "\n" in page.text:
            page = page.substituted(BROKEN_WORD, self.joint)
        if "::" in page.text:
            page = page.substituted(DOUBLE_COLON, ":")
        if "'t" in page.text or "'T" in page.text:
            page = page.substituted(CONTRACTION, in_full)
        if any(map(page.text.lower().__contains__, self.shorthand)):
            page = page.substituted(self.any_shorthand, self.spelt_out)
        return page

    def line_break_for(self, spaces: re.Match[str]) -> str:
        """An export that allows no line break leaves two spaces for each. An odd number is a wrapped line's indent."""
        if spaces.string[spaces.start() - 1].islower():
            signs = (spaces.string[spaces.end() : spaces.end() + 2].islower(), word_before(spaces) in self.open_ended)
            if any(signs) if len(spaces[0]) % 2 else all(signs):
                return " "
        return "\n\n" if len(spaces[0]) == BLANK_LINE_SPACES else "\n" + spaces[0][2:]

    def spelt_out(self, shorthand: re.Match[str]) -> str:
        word = (" " if not shorthand[0][0].isalnum() else "") + self.shorthand[shorthand[0].lower()]
        return word.upper() if shorthand[0].isupper() else word

    def joint(self, match: re.Match[str]) -> str:
        """Nothing, if a line's end cuts a word in two, as in "car-cinoma" and not in "non-small"."""
        first, second = word_before(match), match[1]
        known = [self.speller.fold(word) in self.speller.vocabulary for word in (first + second, first, second)]
        return "" if known[0] and not (known[1] and known[2]) else match[0]


def word_before(match: re.Match[str]) -> str:
    word = LAST_WORD.search(match.string[max(match.start() - LONGEST_WORD, 0) : match.start()])
    return word[0] if word else ""


def has_lost_its_lines(text: str) -> bool:
    """A single gap, inside a sentence, is only a typist's."""
    if text.count("\n", 0, -2) > len(text) // LONGEST_LINE:
        return False
    gaps = list(islice(SPACES.finditer(text), 2))
    if len(gaps) != 1:
        return bool(gaps)
    before, after = text[gaps[0].start() - 1], text[gaps[0].end() : gaps[0].end() + 2]
    return not (before.isalpha() and after.isalpha() and not after.istitle() and text.rstrip().endswith("."))


def in_full(contraction: re.Match[str]) -> str:
    is_cannot = contraction.string[max(contraction.start() - 2, 0) : contraction.start()].lower() == "ca"
    words = "nnot" if is_cannot else " not"
    return words.upper() if contraction[0].isupper() else words
