"""Find the T, N and M categories that a report states."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.patterns import patterns_for
from engine.pipeline.reading import Mention, Reading


class Stages(Component):
    """A stage pattern captures `t`, `n` or `m`. Each becomes a mention whose role is that letter."""

    def prepare(self, lexicon: Lexicon) -> None:
        self.patterns = patterns_for("stage", lexicon.rulebook)

    def read(self, doc: Doc, reading: Reading) -> None:
        found: dict[tuple[int, str], Mention] = {}
        for pattern in self.patterns:
            for match in pattern.find(reading):
                for letter, typed in match.groupdict().items():
                    start, end = reading.positions(*match.span(letter))
                    if typed and start < end:
                        value = "".join(typed.split())
                        stage = Mention(
                            start, end, "stage", pattern.rule, reading.sentence_at(start), value=value, role=letter
                        )
                        found.setdefault((start, letter), stage)
        reading.add(list(found.values()))


def category(stage: Mention) -> str:
    """The character after a stage's letter."""
    typed: str = stage.value.lower()
    return typed[typed.index(stage.role) + 1 :][:1].replace("o", "0")
