"""Find a lexicon's phrases in a report's words.

spaCy's PhraseMatcher works on tokens, so a line break, a hyphen or a stray full stop would split a phrase.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import compress
from typing import Any, Generic, TypeVar

from engine.pipeline.spelling import Speller
from engine.rulebook.choices import expand

Value = TypeVar("Value")
VALUES = ""  # No word is empty, so this key of a trie node cannot clash with one.


def plural(word: str) -> str:
    if len(word) < 3 or not word.isalpha():
        return word
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return word + "es" if word.endswith(("s", "x", "ch")) else word + "s"


class Phrases(Generic[Value]):
    def __init__(self, speller: Speller) -> None:
        self.speller = speller
        self.trie: dict[str, Any] = {}
        self.pairs: set[tuple[str, str]] = set()
        """The words that stand next to each other in some phrase."""

    def add(self, phrases: Sequence[str], value: Value, plurals: bool = False) -> None:
        for phrase in phrases:
            for reading in expand(phrase):
                if words := self.speller.words(reading):
                    self.insert(words, value, plurals)

    def insert(self, words: tuple[str, ...], value: Value, plurals: bool) -> None:
        node = self.trie
        for word in words[:-1]:
            node = node.setdefault(word, {})
        for last in (words[-1], plural(words[-1])) if plurals else words[-1:]:
            values = node.setdefault(last, {}).setdefault(VALUES, [])
            if not values or values[-1] is not value:
                values.append(value)
            self.pairs.update(zip(words, (*words[1:-1], last), strict=False) if len(words) > 1 else ())

    def find(
        self, words: Sequence[str], start: int = 0, end: int | None = None, breaks: Container[int] = ()
    ) -> Iterator[tuple[int, int, list[Value]]]:
        """(start, end, values) of the longest phrases, left to right, that overlap neither each other nor a break."""
        end = len(words) if end is None else end
        trie, free = self.trie, start
        for first in compress(range(start, end), map(trie.__contains__, words[start:end])):
            if first < free:
                continue
            node, position, values = trie[words[first]], first + 1, None
            while True:
                if VALUES in node:
                    values, free = node[VALUES], position
                if position == end or words[position] not in node or position in breaks:
                    break
                node = node[words[position]]
                position += 1
            if values:
                yield first, free, values
