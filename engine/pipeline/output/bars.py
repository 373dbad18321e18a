"""The confidence below which a record is flagged: by default, or for the accuracy that a user needs."""

from collections.abc import Mapping
from typing import Literal

from engine.accuracy import Accuracy
from engine.record import ReportKind, Tumour

Group = ReportKind | Literal["no cancer"]
"""The records that share a bar: those with a cancer or a suspicion in each kind of report, and all the rest."""
NO_CANCER: Literal["no cancer"] = "no cancer"

DEFAULT_BARS: dict[Group, float] = {"pathology": 0.96, "imaging": 0.9, "note": 0.9, NO_CANCER: 0.8}
"""Prose leaves more in doubt than pathology does, and most of a feed has no cancer, so one bar would flag too many."""
LEVELS = (0.5, 0.8, 0.85, 0.9, 0.92, 0.94, 0.95, 0.96, 0.97, 0.975, 0.98, 0.985, 0.99, 0.995, 0.998, 0.999)
"""The accuracies for which calibration stores a bar. One between two of them takes the higher."""
LOWEST_BAR = 0.5
"""A record that is more likely wrong than right is flagged, however good the average."""
FLAG_ALL = 2.0
"""The bar for an accuracy above every level."""


def group_of(record: Tumour) -> Group:
    return NO_CANCER if record.finding == "none" else record.report_kind or "note"


def stored_name(group: Group, level: float) -> str:
    """A bar is stored among the confidence's weights, since it holds only for them."""
    return f"bar for {group} at {level}"


def bar_for(group: Group, accuracy: Accuracy | None, calibration: Mapping[str, float]) -> float:
    if accuracy is None:
        return DEFAULT_BARS[group]
    needed = accuracy.no_cancer if group == NO_CANCER else accuracy.cancer
    level = next((level for level in LEVELS if level >= needed), None)
    # With no table, each record must be that sure on its own, which asks more than the average does.
    bar = calibration.get(stored_name(group, level), needed) if level else FLAG_ALL
    # So few of a feed's reports hide a cancer that passing them all would meet most accuracies, and lose those cancers.
    return max(bar, DEFAULT_BARS[NO_CANCER] if group == NO_CANCER else LOWEST_BAR)
