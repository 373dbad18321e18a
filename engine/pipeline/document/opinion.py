"""What the second reader makes of a report."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.storage.arrays import Indexes, Matrix

Chances = dict[Any, float]
"""The probability of each value that answers one question."""


class Tag(NamedTuple):
    """A word that the second reader takes for the last of a mention, and that no rule read."""

    position: int
    kind: str
    chance: float


@dataclass(slots=True)
class Opinion:
    answers: dict[tuple[str, str], Chances]
    """By the ranker's task and, for spread, the group of sites."""
    missed: list[Tag]
    positions: Indexes
    attention: Matrix
    """The positions of the words that it read, and the share that each of its heads gave to each."""
