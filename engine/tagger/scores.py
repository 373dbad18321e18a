"""Precision, recall and F1, by token and by exact span."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from engine.metrics import Counts, percentile_interval, resampled_totals
from engine.tagger.corpus import Span, Text
from engine.tagger.tokens import OUTSIDE, Tokens, runs

Unit = Literal["token", "span"]
UNITS: tuple[Unit, ...] = ("token", "span")


@dataclass(frozen=True)
class Score:
    precision: float
    recall: float
    f1: float
    labelled: int


@dataclass(frozen=True)
class Scores:
    """Counts are kept for each text, so that the texts can be resampled."""

    labels: tuple[str, ...]
    counts: NDArray[np.int64]
    """By text, label and unit: how many were right, found and labelled."""

    @classmethod
    def of(cls, texts: Sequence[Text], found: Iterable[Sequence[Span]], labels: Sequence[str]) -> Self:
        counts = np.zeros((len(texts), len(labels), len(UNITS), 3), dtype=np.int64)
        for row, text, spans in zip(counts, texts, found, strict=True):
            tokens = Tokens(text.text)
            truth, guess = (tokens.tags(s for s in side if s.label in labels) for side in (text.spans, spans))
            for cells, label in zip(row, labels, strict=True):
                for cell, unit in zip(cells, UNITS, strict=True):
                    labelled, predicted = items(truth, label, unit), items(guess, label, unit)
                    cell[:] = len(labelled & predicted), len(predicted), len(labelled)
        return cls(tuple(labels), counts)

    def by_text(self, label: str | None, unit: Unit) -> NDArray[np.int64]:
        counts = self.counts[:, :, UNITS.index(unit)]
        return counts.sum(axis=1) if label is None else counts[:, self.labels.index(label)]

    def score(self, label: str | None = None, unit: Unit = "token") -> Score:
        """Pooled over the texts, and with no label over the labels too."""
        total = Counts(*self.by_text(label, unit).sum(axis=0).tolist())
        return Score(total.precision, total.recall, total.f1, total.labelled)

    def interval(self, label: str | None = None, unit: Unit = "token", over: Self | None = None) -> tuple[float, float]:
        """The 95% bootstrap interval of F1, or of its gain `over` other scores on the same texts."""
        own = self.by_text(label, unit)
        other = np.zeros_like(own) if over is None else over.by_text(label, unit)
        samples = resampled_totals(np.hstack([own, other]))
        return percentile_interval([Counts(*totals[:3]).f1 - Counts(*totals[3:]).f1 for totals in samples])


def items(tags: list[str], label: str, unit: Unit) -> set[tuple[int, int]]:
    if unit == "span":
        return {(start, end) for start, end, name in runs(tags) if name == label}
    return {(index, index + 1) for index, tag in enumerate(tags) if tag != OUTSIDE and tag[2:] == label}
