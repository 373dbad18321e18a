"""Join the sizes that give one thing's dimensions, as in "32 mm in length, 31 mm in height and 27 mm across"."""

from itertools import takewhile

from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

MOST_DIMENSIONS = 3
REACH = 4
MARKS = frozenset("().:;=-")


class Axes:
    def __init__(self, lexicon: Lexicon) -> None:
        self.names = lexicon.words_for("size_axis")
        self.between = self.names | lexicon.words_for("size_axis_filler") | MARKS

    def joined(self, sizes: list[SizeMention], state: DocState) -> list[SizeMention]:
        kept: list[SizeMention] = []
        for size in sizes:
            if kept and self.continues(last := kept[-1], size, state):
                last.end, last.mm = size.end, max(last.mm, size.mm)
                last.dimensions_mm += size.dimensions_mm
            else:
                kept.append(size)
        return kept

    def continues(self, first: SizeMention, second: SizeMention, state: DocState) -> bool:
        """Each needs an axis of its own, and the two must differ: "2 cm long and 3 cm long" is of two things."""
        sentence = first.sentence
        if first.is_range or second.is_range or second.comparator:
            return False
        between = state.words[first.end : second.start]
        if len(first.dimensions_mm + second.dimensions_mm) > MOST_DIMENSIONS or not self.between.issuperset(between):
            return False
        before = state.words[max(first.start - REACH, sentence.start) : first.start]
        if second.sentence is not sentence:
            label = takewhile(self.between.__contains__, reversed(before))
            return self.is_next_line(second, state) and bool(self.names.intersection(label) - set(between))
        after = state.words[second.end : min(second.end + REACH, sentence.end)]
        named = self.names.intersection(between)
        return bool(named and self.names.intersection(before + after) - named)

    def is_next_line(self, size: SizeMention, state: DocState) -> bool:
        """Whether a sentence holds only an axis and its size, as the second does in "Length: 2 cm. Width: 3 cm"."""
        before, after = state.words[size.sentence.start : size.start], state.words[size.end : size.sentence.end]
        return not self.names.isdisjoint(before) and MARKS.issuperset(after)
