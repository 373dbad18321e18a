"""Number words, so that NumPy can find all the words of a list in a report at once."""

from collections.abc import Callable
from threading import RLock

import numpy
from numpy.typing import NDArray

LAYOUT = 0
"""The number of the empty word."""
INDEX_LOCK = RLock()


class WordIndex(dict[str, int]):
    """A number for each word that one pipeline has met, in a report or in a list."""

    def __init__(self) -> None:
        super().__init__({"": LAYOUT})
        self.words: NDArray[numpy.object_] = numpy.array([""], dtype=object)
        self.mappings: dict[Callable[[str], int], NDArray[numpy.intp]] = {}
        self.tables: dict[frozenset[str], NDArray[numpy.bool_]] = {}

    def __missing__(self, word: str) -> int:
        with INDEX_LOCK:
            number = len(self)
            if number == len(self.words):
                self.words = numpy.tile(self.words, 2)
            self.words[number] = word
            return self.setdefault(word, number)

    def among(self, words: frozenset[str], numbers: NDArray[numpy.intp]) -> NDArray[numpy.bool_]:
        """Whether each number is that of one of the words. Their table is kept, so they must come from the rules."""
        table = self.tables.get(words)
        if table is None:
            listed = [self[word] for word in words]
            table = numpy.zeros(max(listed, default=0) + 2, dtype=bool)  # The last entry stands for all later words.
            table[listed] = True
            self.tables[words] = table
        return table.take(numbers, mode="clip")

    def mapped(self, mapping: Callable[[str], int], numbers: NDArray[numpy.intp]) -> NDArray[numpy.intp]:
        """What a function gives for each number's word. It is called once for a word, and its results are kept."""
        with INDEX_LOCK:
            table = self.mappings.get(mapping)
            if table is None or len(table) < len(self):
                known = numpy.empty(0, numpy.intp) if table is None else table
                table = self.mappings[mapping] = numpy.append(known, numpy.full(len(self.words) - len(known), -1))
            for number in numbers[table.take(numbers) < 0].tolist():
                table[number] = mapping(self.words[number])
        return table.take(numbers)
