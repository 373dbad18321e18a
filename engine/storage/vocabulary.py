"""The words that a model may hold.

The list is fixed before any training, so no report can add to it. No count of reports or patients can stand in for
that, since a name may be in any number of them. Nor can a hash, as whoever guesses a name can confirm it.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache

from engine.storage.models import SHIPPED_MODELS

WORD = re.compile(r"[^\W\d_]+")
LIST = SHIPPED_MODELS / "vocabulary.txt"
OWN_WORDS = "model_word"
"""The `use` of the word lists by which a user's rules add to it."""


@cache
def shipped_words() -> frozenset[str]:
    return frozenset(LIST.read_text(encoding="utf-8").split())


def permitted_words(terms: Iterable[str], spell: Callable[[str], str]) -> frozenset[str]:
    """The shipped list, with the words of a user's `terms` as `spell` gives them for a report."""
    return shipped_words().union(spell(word) for term in terms for word in WORD.findall(term))
