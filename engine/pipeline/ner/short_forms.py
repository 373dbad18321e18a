"""Tell whether letters can stand for the words before them, as in "medullary thyroid carcinoma (MTC)"."""

from collections.abc import Sequence

LONGEST = 8
CLOSERS = {"(": ")", "[": "]"}


def definitions(typed: Sequence[str]) -> dict[int, int]:
    """For each use of an abbreviation, the last token of what it stands for."""
    defined: dict[str, int] = {}
    for index in range(2, len(typed) - 1):
        short = typed[index].removesuffix("s")
        if CLOSERS.get(typed[index - 1]) == typed[index + 1] and is_short_form(short):
            before = typed[max(0, index - 1 - 2 * len(short)) : index - 1]
            if abbreviates(short, before):
                defined.setdefault(short, index - 2)
    stems = (token.removesuffix("s") for token in typed) if defined else ()
    return {index: defined[stem] for index, stem in enumerate(stems) if stem in defined}


def is_short_form(token: str) -> bool:
    return len(token) <= LONGEST and sum(map(str.isupper, token)) >= 2


def abbreviates(short: str, words: Sequence[str]) -> bool:
    """Whether the letters stand in order in the words, the first at the start of one: Schwartz and Hearst's test."""
    for start, word in enumerate(words):
        letters = iter("".join(words[start:]).lower())
        if word[0].lower() == short[0].lower() and all(letter in letters for letter in short.lower()):
            return True
    return False
