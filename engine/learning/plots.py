"""The plots of `engine evaluate --report`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy
from sklearn.calibration import calibration_curve
from sklearn.metrics import auc, roc_curve

from engine.errors import require
from engine.learning.labels import Example
from engine.learning.scoring import mistakes
from engine.record import Tumour


@contextmanager
def plot(path: Path, title: str, x: str, y: str, inches: float = 5) -> Iterator[Any]:
    figure = require("matplotlib.figure", "plots").Figure(figsize=(inches, inches), layout="constrained")
    axes = figure.subplots(subplot_kw={"title": title, "xlabel": x, "ylabel": y})
    yield axes
    figure.savefig(path, dpi=120)


def draw_plots(
    folder: Path,
    examples: Sequence[Example],
    records: Mapping[str, Tumour],
    organs: list[str],
    confusion: Mapping[tuple[str, str], int],
) -> None:
    confidence = numpy.array([records[example.id].confidence or 0.0 for example in examples])
    right = numpy.array([not mistakes(records[example.id], example.label) for example in examples])
    unflagged = numpy.array([not records[example.id].needs_review for example in examples])

    with plot(
        folder / "roc.png", "Telling right records from wrong", "wrong records accepted", "right records accepted"
    ) as axes:
        axes.plot([0, 1], [0, 1], ":", color="grey")
        if 0 < right.sum() < len(right):
            false, true, _ = roc_curve(right, confidence)
            axes.plot(false, true, label=f"area {auc(false, true):.3f}")
            axes.legend(loc="lower right")

    with plot(folder / "calibration.png", "Calibration", "confidence", "share wholly right") as axes:
        axes.plot([0, 1], [0, 1], ":", color="grey")
        observed, expected = calibration_curve(right, confidence, pos_label=True, n_bins=8, strategy="quantile")
        axes.plot(expected, observed, "o-")

    with plot(
        folder / "coverage.png",
        "Accuracy against coverage",
        "share accepted, most confident first",
        "share wholly right",
    ) as axes:
        accepted = numpy.arange(1, len(right) + 1)
        axes.plot(accepted / len(right), right[numpy.argsort(-confidence, kind="stable")].cumsum() / accepted)
        if unflagged.any():
            axes.plot(unflagged.mean(), right[unflagged].mean(), "o", label="records without needs_review")
            axes.legend(loc="lower left")

    with plot(folder / "site_confusion.png", "Primary site", "found", "labelled", 4 + len(organs) / 6) as axes:
        # Only the pale half of the scale, on which the counts can be read.
        darkest = 2 * numpy.log1p(max(confusion.values()))
        axes.imshow(
            numpy.log1p([[confusion[labelled, found] for found in organs] for labelled in organs]),
            cmap="Blues",
            vmax=darkest,
        )
        axes.set_xticks(range(len(organs)), organs, rotation=90)
        axes.set_yticks(range(len(organs)), organs)
        for (labelled, found), count in confusion.items():
            colour = "black" if labelled == found else "firebrick"
            axes.text(
                organs.index(found), organs.index(labelled), count, ha="center", va="center", size=8, color=colour
            )
