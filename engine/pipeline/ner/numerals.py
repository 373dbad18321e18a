"""Whole numbers as reports write them: in figures, in words or in Roman numerals."""

import re
from itertools import pairwise

from engine.rulebook.schema import Rulebook

ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}
PIECE = re.compile(r"[^\W_]+")


class Numbers:
    def __init__(self, rulebook: Rulebook) -> None:
        named = rulebook.terms_for("number") | rulebook.terms_for("amount")
        self.named = {word: int(number) for word, number in named.items()}

    def __call__(self, typed: str) -> int:
        """The number, where a word that names none, such as OCR's "O", is 0."""
        return sum(map(self.piece, PIECE.findall(typed.lower())))

    def piece(self, word: str) -> int:
        if word.isdecimal():
            return int(word)
        if word in self.named or not ROMAN.keys() >= set(word):
            return self.named.get(word, 0)
        values = [*map(ROMAN.__getitem__, word), 0]
        return sum(value if value >= following else -value for value, following in pairwise(values))
