"""Phrases with (a|b) choices."""

import re
from collections.abc import Callable, Iterable
from itertools import product
from math import prod

CHOICE = re.compile(r"\(([^()]*)\)")
MOST_READINGS = 10_000


def options_in(phrase: str) -> list[list[str]]:
    """The phrase in pieces, each with its options. Brackets with no bar in them are plain text."""
    return [
        [piece] if index % 2 == 0 else piece.split("|") if "|" in piece else [f"({piece})"]
        for index, piece in enumerate(CHOICE.split(phrase))
    ]


def expand(phrase: str) -> list[str]:
    """Every reading of a phrase. Choices inside a choice are made first."""
    if "|" not in phrase:
        return [phrase]
    readings = list(map("".join, product(*options_in(phrase))))
    if len(readings) > 1 and "|" in readings[0]:
        return list(dict.fromkeys(inner for reading in readings for inner in expand(reading)))
    return readings


def measure(phrase: str) -> tuple[int, str]:
    """How many readings `expand` would make, and the longest, without making them. It stops past the limit."""
    count = 1
    while count <= MOST_READINGS and (ways := prod(map(len, pieces := options_in(phrase)))) > 1:
        count *= ways
        phrase = "".join(max(options, key=len) for options in pieces)
    return count, phrase


def without(phrases: Iterable[str], is_unwanted: Callable[[str], bool]) -> list[str]:
    """The phrases less some of their readings. One that loses a reading is written out as those that it keeps."""
    left: list[str] = []
    for phrase in phrases:
        readings = expand(phrase)
        kept = [" ".join(reading.split()) for reading in readings if not is_unwanted(reading)]
        left += [phrase] if len(kept) == len(readings) else filter(None, kept)
    return left
