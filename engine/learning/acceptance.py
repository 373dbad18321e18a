"""What share of a user's reports could be accepted unread at an accuracy, and which setting gives it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy
from numpy.typing import NDArray
from scipy.stats import binomtest

from engine.accuracy import Accuracy
from engine.learning.thresholds import Outcome, assured_accuracy
from engine.pipeline.output.bars import DEFAULT_BARS, LEVELS, NO_CANCER, bar_for

TARGETS = (0.9, 0.95, 0.98, 0.99)
SETTINGS = (*LEVELS, 0.9999)
"""The last is past every level, and so accepts nothing."""
FOLDS = 10
Marks = NDArray[numpy.bool_]


@dataclass(frozen=True, slots=True)
class Share:
    """A share with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


@dataclass(frozen=True, slots=True)
class Acceptance:
    """At one accuracy, for the reports in which the engine finds a cancer or a suspicion, or for the rest."""

    accuracy: float
    reports: str
    n: int
    unread: Share
    right: Share | None
    setting: str
    """The value of `--accuracy`, which is the same for both kinds of report."""


def share_of(marks: Marks) -> Share:
    interval = binomtest(int(marks.sum()), len(marks)).proportion_ci(method="wilson")
    return Share(*(round(float(each), 3) for each in (marks.mean(), interval.low, interval.high)))


class Trial:
    """Which of some records each setting accepts."""

    def __init__(self, outcomes: Sequence[Outcome], calibration: Mapping[str, float]) -> None:
        self.right = numpy.array([each.right for each in outcomes])
        bars = {
            group: numpy.array([bar_for(group, Accuracy(setting, setting), calibration) for setting in SETTINGS])
            for group in DEFAULT_BARS
        }
        self.accepts = numpy.array(
            [(one.confidence >= bars[one.group]) & (not one.is_flagged_anyway) for one in outcomes]
        )

    def choice(self, target: float, seen: Marks) -> int:
        """The place of the lowest setting that reaches the target on the records that are seen."""
        accepted = self.accepts[seen].sum(axis=0)
        assured = assured_accuracy(self.accepts[seen & self.right].sum(axis=0), accepted)
        return int(min(numpy.flatnonzero((assured >= target) & (accepted > 0)), default=len(SETTINGS) - 1))

    def setting(self, target: float) -> float:
        """Of the settings that accept the very same records, the nearest to the target."""
        chosen = self.accepts[:, [self.choice(target, numpy.ones_like(self.right))]]
        alike = [SETTINGS[place] for place in numpy.flatnonzero((self.accepts == chosen).all(axis=0))]
        return min(alike, key=lambda setting: abs(setting - target)) if chosen.any() else SETTINGS[-1]

    def held_out(self, target: float) -> Marks:
        """Whether each record is accepted by a setting that was chosen without it."""
        folds = numpy.random.default_rng(0).permutation(len(self.right)) % FOLDS
        choices = numpy.array([self.choice(target, folds != fold) for fold in range(FOLDS)])
        accepted: Marks = self.accepts[numpy.arange(len(folds)), choices[folds]]
        return accepted


def acceptances(outcomes: Sequence[Outcome], calibration: Mapping[str, float]) -> Iterator[Acceptance]:
    parts = {
        "cancer": [each for each in outcomes if each.group != NO_CANCER],
        NO_CANCER: [each for each in outcomes if each.group == NO_CANCER],
    }
    trials = {name: Trial(own, calibration) for name, own in parts.items() if own}
    for target in TARGETS:
        settings = {name: trial.setting(target) for name, trial in trials.items()}
        setting = str(Accuracy(*(settings.get(name, target) for name in parts)))
        for name, trial in trials.items():
            # A fold may reach by luck a target that the labels as a whole do not, and no setting would give that.
            accepted = trial.held_out(target) & (settings[name] != SETTINGS[-1])
            right = share_of(trial.right[accepted]) if accepted.any() else None
            yield Acceptance(target, name, len(accepted), share_of(accepted), right, setting)


def acceptance_table(rows: Sequence[Acceptance]) -> str:
    cells = [("to be right", "reports", "n", "accept unread", "of those, right", "with")]
    cells += [
        (
            f"{row.accuracy}",
            row.reports,
            f"{row.n}",
            f"{row.unread}",
            f"{row.right or '-'}",
            f"--accuracy {row.setting}",
        )
        for row in rows
    ]
    lines = ["{:13}{:10}{:>7}  {:24}{:24}{}".format(*line) for line in cells]
    if not all(row.right for row in rows):
        lines.append("Where none is accepted, the labels are too few, or the errors too many, to show that accuracy.")
    return "\n".join(lines)
