"""Find the T, N and M categories that a report states, and write each in its standard form."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.legends import legends
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.patterns import PatternSet
from engine.pipeline.reading import Mention, Reading, start_of

PARTS = re.compile(
    r"(?P<multiple>m(?=p))?(?P<prefix>[a-z]*?)[tnm](?:[a-z]{5,8}(?=:))?\)?[:-]?"
    r"(?P<early>\(\w+\))?(?P<value>[^(]+)(?P<suffix>.*)"
)
CATEGORY = re.compile(r"(?P<prefix>[a-z]*)[TNM](?P<value>[^(]+)")
LONGEST_DEFINITION = 70
"""In words, from one entry of a legend to the next."""


class Stages(Component):
    """A stage pattern captures `t`, `n` or `m`. Each becomes a mention whose role is that letter."""

    def prepare(self, lexicon: Lexicon) -> None:
        self.patterns = PatternSet("stage", lexicon.rulebook)
        self.joiners = lexicon.words_for("and") | lexicon.words_for("or")
        self.misread = lexicon.rulebook.terms_for("stage_misread")

    def read(self, doc: Doc, reading: Reading) -> None:
        found: list[Mention] = []
        alone: dict[str, list[Mention]] = {}
        for rule, match in self.patterns.find(reading, 0, len(reading.words)):
            stated = [(letter, typed) for letter, typed in match.groupdict().items() if typed]
            for letter, typed in stated:
                start, end = reading.positions(*match.span(letter))
                if start < end and (value := standard(letter, typed, self.misread)):
                    found.append(
                        Mention(start, end, "stage", rule, reading.sentence_at(start), value=value, role=letter)
                    )
                    if len(stated) == 1:
                        alone.setdefault(letter, []).append(found[-1])
        listed = {
            stage
            for stages in alone.values()
            for legend in legends(stages, place, LONGEST_DEFINITION)
            for stage in legend
        }
        reading.legend = sorted(listed, key=start_of)
        listed.update(stage for stages in alone.values() for stage in self.options(stages, reading))
        if found:
            reading.add([stage for stage in found if stage not in listed])

    def options(self, stages: list[Mention], reading: Reading) -> Iterator[Mention]:
        """Categories that are spoken of in general, as in "required for pT1 and pT2 tumors"."""
        for one, other in pairwise(stages):
            if other.start == one.end + 1 and reading.words[one.end] in self.joiners and place(one)[:1] != "0":
                yield from (one, other)


def standard(letter: str, typed: str, misread: Mapping[str, str]) -> str | None:
    """A category as the staging manual prints it: "PTLB (M)" is pT1b(m)."""
    parts = PARTS.fullmatch("".join(typed.lower().split()))
    if parts is None:
        return None
    prefix, value, suffix = parts["prefix"], parts["value"].replace("mic", "mi"), parts["suffix"].replace("mic", "mi")
    if value != "is":
        value = misread.get(value[0], value[0]) + value[1:].replace("l", "1")
    else:
        suffix = re.sub(r"\w{4,}", lambda name: name[0].upper() if len(name[0]) == 4 else name[0].title(), suffix)
    if "(mi)" in suffix:
        value, suffix = value.removesuffix("mi") + "mi", suffix.replace("(mi)", "")
    early = "(m)" if parts["multiple"] else parts["early"] or ""
    return prefix + letter.upper() + value.replace("x", "X") + suffix.replace("m=", "") + early


@lru_cache(maxsize=1024)
def parts_of(category: str) -> tuple[str, str]:
    """The prefix and the value of a category in standard form: ypT1c(m) has "yp" and "1c"."""
    parts = CATEGORY.match(category)
    assert parts is not None
    return parts["prefix"], parts["value"]


def category(stage: Mention) -> str:
    """The character after a stage's letter, in lower case."""
    return parts_of(stage.value)[1][0].lower()


def place(stage: Mention) -> str:
    """Sorts categories as the manual lists them: X, 0, a, is, 1, 1mi, 1a."""
    value = parts_of(stage.value)[1]
    return {"X": "", "a": "0a", "is": "0b"}.get(value, value.replace("mi", "-"))
