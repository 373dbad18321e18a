"""Find measurements, on characters, and convert them to millimetres."""

from bisect import bisect
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex
from spacy.tokens import Doc

from engine.errors import EngineError
from engine.pipeline.component import Component
from engine.pipeline.document.annotations import SizeMention, start_of
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import Pattern, patterns_for
from engine.pipeline.ner.axes import Axes

DECIMAL_MARK = regex.compile(r"\s*[.,:'·][\s.-]*|(?<=^\d) (?=\d$)")
NUMBER_PART = regex.compile(r"\d/\d|\d+|[^\W\d]+|[½¼¾]")
ARROWS = ("->", "=>", "→")
COMPARATOR_REACH = 3
LONGEST_JOINER = 3
"""In letters. The words inside a size, such as "x", "to" and "and", are this short."""
LONGEST_STRETCH = 60
MILLIMETRE, CENTIMETRE = 1.0, 10.0
USUAL_LENGTHS = {"millimeter": 1.0, "centimeter": 10.0, "micrometer": 0.001, "inch": 25.4}
"""In millimetres. pint takes a third of a second to start, so it is asked only if a rule names another unit."""


class Measurement(NamedTuple):
    mm: float
    dimensions_mm: tuple[float, ...]
    offset: int
    is_range: bool = False
    has_unit: bool = True
    rival_mm: float | None = None


@cache
def millimetres_in(units: tuple[str, ...]) -> dict[str, float]:
    if USUAL_LENGTHS.keys() >= set(units):
        return {unit: USUAL_LENGTHS[unit] for unit in units}
    import pint

    try:
        return {unit: float(pint.Quantity(1, unit).m_as("millimeter")) for unit in units}
    except pint.PintError as error:
        raise EngineError(f"A word list with the use `unit` must mean a length: {error}.") from error


class MeasurementFinder(Component):
    """A size pattern captures each `number`, each `unit`, and the far end of a range as `upto`."""

    factory = "tumour_sizes"
    assigns = "sizes"
    requires = frozenset({"mentions"})

    def prepare(self, lexicon: Lexicon) -> None:
        rulebook = lexicon.rulebook
        self.in_figures, self.in_words, self.labelled = (
            patterns_for(use, rulebook) for use in ("size", "size_in_words", "labelled_size")
        )
        units = rulebook.terms_for("unit") | rulebook.terms_for("damaged_unit") | rulebook.terms_for("doubtful_unit")
        factors = millimetres_in(tuple(sorted(set(units.values()))))
        self.factors = {term.casefold(): factors[unit] for term, unit in units.items()}
        self.units = frozenset(self.factors)
        self.signs = lexicon.words_for("size_sign").union(map(lexicon.speller.word, units))
        self.number_words = rulebook.terms_for("number") | rulebook.terms_for("fraction")
        self.points = lexicon.words_for("decimal_point")
        self.inside = self.signs.union(self.number_words, self.points)
        self.misread_digits = str.maketrans(rulebook.terms_for("digit"))
        self.comparators = {
            lexicon.speller.words(term): sign for term, sign in rulebook.terms_for("comparator").items()
        }
        self.axes = Axes(lexicon)
        self.most_centimetres = lexicon.limits.most_centimetres
        self.comparator_ends = {words[-1] for words in self.comparators}

    def read(self, doc: Doc, state: DocState) -> None:
        taken: set[int] = set()
        found = []
        sizes = [
            (size, pattern, match) for pattern, match in self.matches(state) if (size := self.measure(match, state))
        ]
        for size, pattern, match in sorted(sizes, key=lambda entry: not entry[0].has_unit):
            start, end = state.positions(size.offset, match.end())
            if start < end and taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                sentence = state.sentence_at(start)
                mention = SizeMention(
                    start,
                    end,
                    "size",
                    pattern.rule,
                    sentence,
                    mm=size.mm,
                    dimensions_mm=size.dimensions_mm,
                    offset=size.offset,
                    is_range=size.is_range,
                    has_unit=size.has_unit,
                    rival_mm=size.rival_mm,
                )
                if start > sentence.start and state.words[start - 1] in self.comparator_ends:
                    self.take_comparator(state, mention)
                found.append(mention)
        state.add(self.axes.joined(sorted(found, key=start_of), state))

    def matches(self, state: DocState) -> Iterator[tuple[Pattern, regex.Match[str]]]:
        words = state.words
        for start, end in self.stretches(state):
            spelt = not self.number_words.keys().isdisjoint(words[start:end])
            for pattern in self.in_words + self.in_figures if spelt else self.in_figures:
                for match in pattern.find(state, max(start - 1, 0), min(end + 1, len(words))):
                    yield pattern, match
        for pattern in self.labelled:
            for match in pattern.find(state):
                yield pattern, match

    def stretches(self, state: DocState) -> Iterator[tuple[int, int]]:
        """The runs of numbers and short words around each unit or "x". Searching only these is most of the speed."""
        words, inside, end = state.words, self.inside, 0
        for sign in state.where(self.signs):
            if sign < end:
                continue
            start, low, end, high = sign, end, sign + 1, min(sign + LONGEST_STRETCH, len(words))
            while start > low and (len(word := words[start - 1]) <= LONGEST_JOINER or word < ":" or word in inside):
                start -= 1
            while end < high and (len(word := words[end]) <= LONGEST_JOINER or word < ":" or word in inside):
                end += 1
            yield start, end

    def measure(self, match: regex.Match[str], state: DocState) -> Measurement | None:
        groups = match.capturesdict()
        offsets, ends = match.starts("number"), groups.get("upto", [])
        numbers = list(map(self.number, groups["number"] + ends))
        factors = [self.factors.get(unit.casefold(), 0.0) for unit in groups.get("unit", ())]
        if len(set(factors)) > 1:
            # Each number is in the first unit that follows it, or else in the last.
            places, units = offsets + (match.starts("upto") if ends else []), match.starts("unit")[:-1]
            lengths = [number * factors[bisect(units, place)] for number, place in zip(numbers, places, strict=True)]
        else:
            factor = factors[0] if factors else self.usual_factor(numbers, state)
            lengths = [number * factor for number in numbers]
        lengths = [round(length, 2) for length in lengths if length]
        if not lengths:
            return None
        if factors and match.ends("unit")[0] + 1 == offsets[0]:
            offsets[0] = match.starts("unit")[0]  # As in "a nodule of mm 23".
        if ends and lengths[-1] > lengths[0]:
            return Measurement((lengths[0] + lengths[-1]) / 2, (lengths[0], lengths[-1]), offsets[0], is_range=True)
        mm, rival = max(lengths), None
        if not factors and self.suits_both_units(numbers):
            rival = round(mm * CENTIMETRE if mm == max(numbers) else max(numbers), 2)
        return Measurement(mm, tuple(lengths), offsets[0], has_unit=bool(factors), rival_mm=rival)

    def suits_both_units(self, numbers: list[float]) -> bool:
        """A small number with a decimal point is in centimetres, and a large one in millimetres."""
        greatest = max(numbers)
        return greatest <= self.most_centimetres and (greatest >= CENTIMETRE or all(map(float.is_integer, numbers)))

    def usual_factor(self, numbers: list[float], state: DocState) -> float:
        """For numbers with no unit. Where they suit both, the report's only unit, or else the likelier for a tumour."""
        greatest = max(numbers)
        if not self.suits_both_units(numbers):
            return MILLIMETRE if greatest > self.most_centimetres else CENTIMETRE
        used = {self.factors[unit] for unit in state.used(self.units)}
        is_like_mm = greatest >= CENTIMETRE and all(map(float.is_integer, numbers))
        # Among centimetres, three such numbers are mostly a whole specimen's.
        is_mm = used == {MILLIMETRE} or (is_like_mm and (len(numbers) == 1 or CENTIMETRE not in used))
        return MILLIMETRE if is_mm else CENTIMETRE

    def number(self, typed: str) -> float:
        try:
            return float(typed.replace("_", "."))
        except ValueError:
            typed = typed.lower()
        try:
            return float(DECIMAL_MARK.sub(".", typed.translate(self.misread_digits)))
        except ValueError:
            return self.spelt_number(NUMBER_PART.findall(typed))

    def spelt_number(self, parts: list[str]) -> float:
        """The value of "twenty five", "two point seven" or "1 and a half"."""
        total, place = 0.0, 1.0
        for part, following in zip(parts, [*parts[1:], ""], strict=True):
            value = float(self.number_words.get(part) or (part if part.isdecimal() else 0))
            counts_the_fraction = part.isalpha() and total and 0 < float(self.number_words.get(following, 1)) < 1
            total += 0 if counts_the_fraction else value * place
            if part in self.points or place < 1:
                place /= 10
        return total

    def take_comparator(self, state: DocState, size: SizeMention) -> None:
        """Take words such as "less than" into a size. The end of an arrow is no comparator."""
        if state.text.endswith(ARROWS, 0, state.ends[size.start - 1]):
            return
        for start in range(max(size.start - COMPARATOR_REACH, 0), size.start):
            if sign := self.comparators.get(tuple(state.words[start : size.start])):
                if sign != "=":
                    size.start, size.comparator = start, "<" if sign == "<" else ">"
                return
