"""Precision, recall and F1 from counts, and their bootstrap intervals."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2_000
Class = TypeVar("Class", bound=Hashable)


class Counts(NamedTuple):
    """How many values were found, how many of those were right, and how many were labelled. A share of none is 0."""

    right: int
    found: int
    labelled: int

    @property
    def precision(self) -> float:
        return self.right / max(self.found, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.labelled, 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(self.found + self.labelled, 1)


def counts_by_class(pairs: Sequence[tuple[Class, Class | None]], classes: Iterable[Class]) -> dict[Class, Counts]:
    """From (label, prediction) pairs. A prediction of None lowers recall and not precision."""
    right = Counter(label for label, found in pairs if found == label)
    found, labelled = Counter(found for _, found in pairs), Counter(label for label, _ in pairs)
    return {each: Counts(right[each], found[each], labelled[each]) for each in classes}


def resampled_totals(counts: NDArray[np.integer[Any]]) -> list[list[int]]:
    """`counts` has a row a text. These are its columns' totals in each bootstrap sample of the texts."""
    random, texts = np.random.default_rng(0), len(counts)
    draws = (np.bincount(random.integers(texts, size=texts), minlength=texts) for _ in range(RESAMPLES))
    return [(draw @ counts).tolist() for draw in draws]


def percentile_interval(figures: Sequence[float]) -> tuple[float, float]:
    """The 95% interval of a figure, from its value in each sample."""
    low, high = np.percentile(figures, [2.5, 97.5])
    return float(low), float(high)
