"""A method's figures from its marks, and the difference between two methods."""

import numpy
from scipy.stats import rankdata

from engine.metrics import RESAMPLES, Counts, percentile_interval
from second_opinions.ensemble import Mark

ACCEPTED = 0.65
F1S = {"joint_alone": "Joint, alone", "joint": "Joint, ensemble", "case_alone": "Case, alone", "case": "Case, ensemble"}
FIGURES = (*F1S.values(), "AUC", f"Right in the surest {ACCEPTED:.0%}")


def table_of(marks, ids):
    """Each field of these reports' marks, as an array."""
    return dict(zip(Mark._fields, map(numpy.array, zip(*map(marks.get, ids), strict=True)), strict=True))


def figures_of(table):
    is_right, confidence = (table[name][table["is_cancer"]] for name in ("is_right", "confidence"))
    right, wrong = is_right.sum(), (~is_right).sum()
    auc = (rankdata(confidence)[is_right].mean() - (right + 1) / 2) / wrong
    surest = is_right[(-confidence).argsort(kind="stable")[: round(ACCEPTED * len(is_right))]]
    return [*(Counts(*table[name].sum(axis=0)).f1 for name in F1S), auc, surest.mean()]


def difference(table, rival):
    """Each figure's gain over the rival, with its interval. Both are scored on the same samples of reports."""

    def gains(sample):
        return numpy.subtract(
            *(figures_of({name: field.take(sample, axis=0) for name, field in own.items()}) for own in (table, rival))
        )

    reports = len(table["joint"])
    samples = numpy.random.default_rng(0).integers(reports, size=(RESAMPLES, reports))
    intervals = map(percentile_interval, numpy.transpose(list(map(gains, samples))))
    return [
        f"{gain:+.3f} ({low:+.3f} to {high:+.3f})"
        for gain, (low, high) in zip(gains(numpy.arange(reports)), intervals, strict=True)
    ]
