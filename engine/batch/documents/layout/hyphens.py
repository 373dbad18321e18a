"""Mends what a hyphen at the end of a line has parted."""

import re
from functools import cache

from engine.rulebook.loader import SHIPPED

BREAK = re.compile(r"(?<![^\W_])([^\W_]+)[-–‐] ?\n([^\W_]+)")
# Shorter words, such as "no" and "be", are as often the first syllable of a longer one.
SHORTEST_STEM = 4


def unbroken(text: str) -> str:
    return BREAK.sub(mended, text)


def mended(match: re.Match[str]) -> str:
    """One word if the hyphen only split its syllables. A compound or a range keeps it."""
    first, second = match.groups()
    if first[-1].isdigit() or second[0].isdigit():
        is_item = match.string[match.end() : match.end() + 2] in (". ", ") ") and len(second) < 3 and second.isdigit()
        return match[0] if is_item or second.istitle() else f"{first}-{second}"
    if not (second.islower() or (first.isupper() and second.isupper())):
        return match[0]
    known = known_words()
    if (first + second).lower() in known:
        return first + second
    if second in ("and", "or", "to"):
        return f"{first}- {second}"
    stands_alone = [part.lower() in known and len(part) >= SHORTEST_STEM for part in (first, second)]
    if stands_alone[1] or (stands_alone[0] and (len(second) > SHORTEST_STEM or second.lower() in known)):
        return f"{first}-{second}"
    return f"{first}-{second}" if first.lower() in known and len(second) > 2 * SHORTEST_STEM else first + second


@cache
def known_words() -> frozenset[str]:
    """Every word that the shipped lexicons and rules use. The spelling of any other decides nothing."""
    files = [path for folder in ("lexicons", "rules") for path in (SHIPPED / folder).rglob("*.yaml")]
    words = {word for path in files for word in re.findall("[a-z]+", path.read_text(encoding="utf-8").lower())}
    return frozenset(words | {f"{word}s" for word in words})
