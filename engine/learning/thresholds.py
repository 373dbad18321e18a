"""From records whose rightness is known, the bars on the confidence that reach an accuracy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy
from numpy.typing import NDArray
from scipy.special import betaincinv

from engine.learning.labels import Label
from engine.learning.scoring import mistakes
from engine.pipeline.document.state import DocState
from engine.pipeline.output.bars import DEFAULT_BARS, LEVELS, Group, group_of, stored_name

SURENESS = 0.85
"""How sure it must be that an accuracy is reached. The lowest bar that merely reached it would owe that to luck."""
LEAST_ANSWERS = 100
"""A group with fewer gets no bars."""


class Outcome(NamedTuple):
    group: Group
    confidence: float
    right: bool
    is_flagged_anyway: bool


def outcome_of(state: DocState, label: Label) -> Outcome:
    record = state.record
    return Outcome(group_of(record), record.confidence or 0.0, not mistakes(record, label), state.is_flagged_anyway)


def assured_accuracy(right: NDArray[numpy.int_], accepted: NDArray[numpy.int_]) -> NDArray[numpy.float64]:
    """The lower end of a one-sided Jeffreys interval."""
    return numpy.asarray(betaincinv(right + 0.5, accepted - right + 0.5, 1 - SURENESS))


def bar_table(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """For each group and level, the lowest bar at which the records that pass it are that accurate.

    Where the answers show none, each record must be that sure on its own.
    """
    table: dict[str, float] = {}
    for group in DEFAULT_BARS:
        own = [each for each in outcomes if each.group == group and not each.is_flagged_anyway]
        if len(own) < LEAST_ANSWERS:
            continue
        bars, places = numpy.unique([round(each.confidence, 3) for each in own], return_inverse=True)
        right, accepted = (
            numpy.bincount(places, counted)[::-1].cumsum()[::-1] for counted in ([each.right for each in own], None)
        )
        assured = assured_accuracy(right, accepted)
        bar = 0.0
        for level in LEVELS:
            reaching = bars[assured >= level]
            table[stored_name(group, level)] = bar = max(bar, float(reaching[0]) if len(reaching) else level)
    return table
