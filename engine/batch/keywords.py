"""Labels and other short names that people type, in which letter case, spacing and a last full stop mean nothing."""

import unicodedata
from collections import Counter
from collections.abc import Iterable


def tidied(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).split())


def keyword(typed: str) -> str:
    """Other signs stay, as ER+ is not ER-."""
    return tidied(typed).lower().removesuffix(".")


def spellings(names: Iterable[str]) -> dict[str, str]:
    """Each name, and the commonest way in which its keyword is written."""
    commonest: dict[str, str] = {}
    return {name: commonest.setdefault(keyword(name), name) for name, _ in Counter(names).most_common()}
