"""Find measurements, on characters, and convert them to millimetres."""

from bisect import bisect
from dataclasses import dataclass
from functools import cache
from typing import Literal

import regex
from spacy.tokens import Doc

from engine.errors import EngineError
from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.patterns import patterns_for
from engine.pipeline.reading import Mention, Reading

DECIMAL_MARK = regex.compile(r"\s*[.,][\s.]*")
COMPARATOR_REACH = 3


@dataclass(slots=True)
class Measurement:
    mm: float
    dimensions_mm: tuple[float, ...]
    comparator: Literal["<", ">"] | None = None
    is_range: bool = False


@cache
def millimetres_in(units: tuple[str, ...]) -> dict[str, float]:
    import pint

    try:
        return {unit: float(pint.Quantity(1, unit).m_as("millimeter")) for unit in units}
    except pint.PintError as error:
        raise EngineError(f"A word list with the use `unit` must mean a length: {error}.") from error


class Sizes(Component):
    """A size pattern captures each `number`, each `unit`, and the far end of a range as `upto`."""

    def prepare(self, lexicon: Lexicon) -> None:
        rulebook = lexicon.rulebook
        self.patterns = patterns_for("size", rulebook)
        units = rulebook.terms_for("unit") | rulebook.terms_for("damaged_unit")
        factors = millimetres_in(tuple(sorted(set(units.values()))))
        self.factors = {term.casefold(): factors[unit] for term, unit in units.items()}
        self.number_words = rulebook.terms_for("number")
        self.misread_digits = str.maketrans(rulebook.terms_for("digit"))
        self.comparators = {
            lexicon.speller.words(term): sign for term, sign in rulebook.terms_for("comparator").items()
        }
        self.comparator_ends = {words[-1] for words in self.comparators}

    def read(self, doc: Doc, reading: Reading) -> None:
        taken: set[int] = set()
        found = []
        for pattern in self.patterns:
            for match in pattern.find(reading):
                start, end = reading.positions(match.starts("number")[0], match.end())
                if start < end and taken.isdisjoint(range(start, end)) and (size := self.measure(match)):
                    taken.update(range(start, end))
                    sentence = reading.sentence_at(start)
                    if start > sentence.start and reading.words[start - 1] in self.comparator_ends:
                        start = self.compare(reading.words, start, size)
                    found.append(Mention(start, end, "size", pattern.rule, sentence, value=size))
        reading.add(found)

    def measure(self, match: regex.Match[str]) -> Measurement | None:
        groups = match.capturesdict()
        if not groups.get("unit"):
            return None
        factors = [self.factors.get(unit.casefold(), 0.0) for unit in groups["unit"]]
        unit_offsets = match.starts("unit")

        def lengths(group: str) -> list[float]:
            """Each number in the first unit that follows it, or else in the last."""
            return [
                round(self.number(typed) * factors[min(bisect(unit_offsets, offset), len(factors) - 1)], 2)
                for offset, typed in zip(match.starts(group), groups[group], strict=True)
            ]

        dimensions = tuple(length for length in lengths("number") if length)
        if not dimensions:
            return None
        greatest = max(dimensions)
        if groups.get("upto") and (far := lengths("upto")[0]) > greatest:
            return Measurement((greatest + far) / 2, (greatest, far), is_range=True)
        return Measurement(greatest, dimensions)

    def number(self, typed: str) -> float:
        try:
            return float(typed)
        except ValueError:
            typed = typed.lower()
        try:
            return float(self.number_words.get(typed) or DECIMAL_MARK.sub(".", typed.translate(self.misread_digits)))
        except ValueError:
            return 0.0

    def compare(self, words: list[str], start: int, size: Measurement) -> int:
        """Note a comparator such as "less than", and give where the size now starts."""
        for length in range(min(COMPARATOR_REACH, start), 0, -1):
            if sign := self.comparators.get(tuple(words[start - length : start])):
                size.comparator = "<" if sign == "<" else ">"
                return start - length
        return start
