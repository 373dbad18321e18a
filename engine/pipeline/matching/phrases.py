"""Find a lexicon's phrases in a report's words.

spaCy's PhraseMatcher works on tokens, so a line break, a hyphen or a stray full stop would split a phrase.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, pairwise
from typing import Any, Generic, TypeVar

from engine.pipeline.document.state import DocState
from engine.pipeline.matching.spelling import Speller
from engine.rulebook.alternations import expand

Value = TypeVar("Value")
Found = Iterator[tuple[int, int, list[Value]]]
"""The start, end and values of each phrase."""
SHORTEST_RUN = 9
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

    def add(self, phrases: Sequence[str], value: Value, plurals: bool = False, run_together: bool = False) -> None:
        """With `run_together`, a phrase is also found with its first space lost, as in "noevidence of"."""
        alone = [value]  # Shared by all the phrases that have no other meaning.
        for phrase in phrases:
            for variant in expand(phrase):
                if words := self.speller.words(variant):
                    self.insert(words, alone, plurals)
                    if run_together and len(words) > 1 and len(joined := words[0] + words[1]) >= SHORTEST_RUN:
                        self.insert((self.speller.word(joined), *words[2:]), alone, plurals)

    def insert(self, words: tuple[str, ...], alone: list[Value], plurals: bool) -> None:
        node = self.trie
        for word in words[:-1]:
            node = node.setdefault(word, {})
        self.pairs.update(pairwise(words))
        for last in (words[-1], plural(words[-1])) if plurals else words[-1:]:
            leaf = node.setdefault(last, {})
            if (values := leaf.setdefault(VALUES, alone))[-1] is not alone[0]:
                leaf[VALUES] = values + alone
            if len(words) > 1:
                self.pairs.add((words[-2], last))

    @cached_property
    def openings(self) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
        """The words that are a phrase alone, those that stand first, and those that stand second. Add none after."""
        alone = frozenset(word for word, node in self.trie.items() if VALUES in node)
        return alone, frozenset(self.trie), frozenset().union(*self.trie.values()) - {VALUES}

    def find(self, words: Sequence[str], start: int = 0, end: int | None = None) -> Found[Value]:
        """The longest phrases, left to right, that do not overlap."""
        end = len(words) if end is None else end
        return self.walk(words, compress(range(start, end), map(self.trie.__contains__, words[start:end])), end, ())

    def find_in(self, state: DocState) -> Found[Value]:
        """As `find`, but quicker on a whole report, and no phrase runs from one sentence into the next."""
        may_open, first, second = map(state.among, self.openings)
        may_open[:-1] |= first[:-1] & second[1:]
        return self.walk(state.words, may_open.nonzero()[0].tolist(), len(state.words), state.breaks)

    def walk(self, words: Sequence[str], firsts: Iterable[int], end: int, breaks: Container[int]) -> Found[Value]:
        trie, free = self.trie, 0
        for first in firsts:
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
