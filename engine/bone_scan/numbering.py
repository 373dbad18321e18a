"""Write out numbered vertebrae and ribs: "T8-T10", "L4/5", "left 5th and 7th ribs"."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.bone_scan.vocabulary import Vocabulary
from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.state import DocState

DASHES = frozenset("-‐‑‒–—−~")
LONGEST_LIST = 60


class Run(NamedTuple):
    """Words that number some bones, each with its letter or its side."""

    start: int
    end: int
    bones: list[tuple[str, int]]


def gap_before(state: DocState, position: int) -> str:
    return state.text[state.ends[position - 1] : state.starts[position]]


def dash_before(state: DocState, position: int) -> bool:
    """A dash that opens a line is a bullet."""
    return gap_before(state, position).lstrip(" ").rstrip() in DASHES


def whole_number(word: str) -> int:
    return int(word) if len(word) < 3 and word.isdecimal() else 0


class Numbering:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.column = vocabulary.skeleton.column
        grammar = vocabulary.grammar
        self.suffixes, self.ranges, self.units = grammar["suffix"], grammar["range"], grammar["unit"]
        self.between = grammar["aspect"] | vocabulary.joiners | self.ranges | self.suffixes | set(vocabulary.sides)

    def vertebrae(self, state: DocState) -> Iterator[Run]:
        free = 0
        for position, word in enumerate(state.words):
            if position >= free and word in self.vocabulary.letters and (first := self.vertebra(state, position)):
                run = self.continued(state, position, first)
                free = run.end
                yield run

    def vertebra(self, state: DocState, position: int) -> tuple[str, int] | None:
        """The vertebra whose letter is at a position."""
        words = state.words
        if position + 1 >= len(words) or words[position] not in self.vocabulary.letters:
            return None
        named = (self.vocabulary.letters[words[position]], whole_number(words[position + 1]))
        gap = gap_before(state, position + 1)
        spaced = gap == " " and state.typed(position).istitle() and self.bare_number(words, position + 1)
        if named not in self.column or not (gap in ("", "-") or spaced):
            return None
        joined = position + 2 < len(words) and not gap_before(state, position + 2) and words[position + 2].isalpha()
        return None if joined else named

    def continued(self, state: DocState, start: int, first: tuple[str, int]) -> Run:
        words, bones, end, in_range = state.words, [first], start + 2, False
        listed = 0
        while end < len(words) and end - start < LONGEST_LIST:
            dashed = dash_before(state, end)
            ranged = dashed or words[end] in self.ranges
            if not (ranged or words[end] in self.vocabulary.joiners):
                break
            position = end if dashed else end + 1
            following, after = self.vertebra(state, position), position + 2
            if following is None:
                following, after = (bones[-1][0], self.bare_number(words, position)), position + 1
                if following not in self.column or following <= bones[-1]:
                    break
            low, high = self.column.index(bones[-1]), self.column.index(following)
            if ranged and in_range:
                # "T5-7-12" is a list, so what the first dash filled in is taken back.
                bones[listed:] = [bones[-1], following]
                listed = len(bones) - 1
            else:
                listed = len(bones)
                bones += self.column[low + 1 : high + 1] if ranged and low < high else [following]
            end, in_range = after, ranged
        return Run(start, end, bones)

    def bare_number(self, words: list[str], position: int) -> int:
        """The number at a position, unless it is an ordinal or a quantity."""
        if position >= len(words) or (self.suffixes | self.units) & set(words[position + 1 : position + 2]):
            return 0
        return whole_number(words[position])

    def number(self, word: str) -> int:
        return self.vocabulary.ordinals.get(word) or whole_number(word)

    def around(self, state: DocState, bone: Mention, floor: int, most: int) -> Run | None:
        """The numbers before or else after a bone's name, each with its side. They start at or after `floor`."""
        words, sentence = state.words, bone.sentence
        start = bone.start
        while start > floor and (words[start - 1] in self.between or self.number(words[start - 1])):
            # The number of a list's item, as in "3. Left 7th rib", is not a rib's.
            if words[start - 1].isdecimal() and "." in gap_before(state, start):
                break
            start -= 1
        while start < bone.start and not (self.number(words[start]) or words[start] in self.vocabulary.sides):
            start += 1
        # "2 ribs" is a count, but "left 2, 3 ribs" is not.
        ordinal = any(word in self.suffixes or word in self.vocabulary.ordinals for word in words[start : bone.start])
        if (ordinal or words[start] in self.vocabulary.sides) and (
            bones := self.listed(state, start, bone.start, most)
        ):
            return Run(start, bone.end, bones)
        first = bone.end + (words[bone.end : bone.end + 1] in (["("], [":"]))
        end = first
        if first >= sentence.end or not self.number(words[first]):
            return None
        for position in range(first, sentence.end):
            word = words[position]
            if self.number(word) and self.units.isdisjoint(words[position + 1 : position + 2]):
                end = position + 1
            elif word not in self.vocabulary.joiners and word not in self.ranges and word not in self.suffixes:
                break
        bones = self.listed(state, first, end, most)
        return Run(bone.start, end, bones) if bones else None

    def listed(self, state: DocState, start: int, end: int, most: int) -> list[tuple[str, int]]:
        words, sides = state.words, self.vocabulary.sides
        bones: list[tuple[str, int]] = []
        side, ranged, item, side_is_new = "", False, 0, False
        for position in range(start, end):
            word = words[position]
            ranged = ranged or word in self.ranges or (position > start and dash_before(state, position))
            if word in sides:
                side = "bilateral" if side_is_new and side != sides[word] else sides[word]
                # In "5th and 7th left ribs" the side follows its numbers.
                owned = item < len(bones)
                bones = [(old or side if owned else old, number) for old, number in bones]
                side_is_new = not owned
            elif word in self.vocabulary.joiners:
                item = len(bones)
            elif 0 < (number := self.number(word)) <= most:
                low = bones[-1][1] + 1 if ranged and bones and bones[-1][1] < number else number
                bones += [(side, each) for each in range(low, number + 1)]
                ranged = side_is_new = False
        return bones
