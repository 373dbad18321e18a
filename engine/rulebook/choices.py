"""Phrases with (a|b) choices."""

import re
from collections.abc import Callable, Iterable
from itertools import product
from math import prod

CHOICE = re.compile(r"\(([^()]*)\)")


def options_in(phrase: str) -> list[list[str]]:
    """The phrase in pieces, each with its options. Brackets with no bar in them are plain text."""
    return [
        [piece] if index % 2 == 0 else piece.split("|") if "|" in piece else [f"({piece})"]
        for index, piece in enumerate(CHOICE.split(phrase))
    ]


def expand(phrase: str) -> list[str]:
    """Every reading of a phrase."""
    return list(map("".join, product(*options_in(phrase)))) if "|" in phrase else [phrase]


def count_readings(phrase: str) -> int:
    return prod(map(len, options_in(phrase)))


def longest_reading(phrase: str) -> int:
    return sum(max(map(len, options)) for options in options_in(phrase))


def has_stray_bar(phrase: str) -> bool:
    return "|" in CHOICE.sub("", phrase)


def without(phrases: Iterable[str], is_unwanted: Callable[[str], bool]) -> list[str]:
    """The phrases less some of their readings. One that loses a reading is written out as those that it keeps."""
    left: list[str] = []
    for phrase in phrases:
        readings = expand(phrase)
        kept = [" ".join(reading.split()) for reading in readings if not is_unwanted(reading)]
        left += [phrase] if len(kept) == len(readings) else filter(None, kept)
    return left
