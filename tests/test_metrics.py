import random

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

from engine.metrics import Counts, counts_by_class, percentile_interval, resampled_totals


@pytest.mark.parametrize("seed", range(5))
def test_the_figures_are_scikit_learns(seed):
    draw = random.Random(seed)
    labels, found = draw.choices("abc", k=20), draw.choices("abd-", k=20)
    counts = counts_by_class(list(zip(labels, found, strict=True)), "abcd").values()
    expected = precision_recall_fscore_support(labels, found, labels=list("abcd"), zero_division=0)
    figures = [(each.precision, each.recall, each.f1, each.labelled) for each in counts]
    assert np.array(figures) == pytest.approx(np.array(expected).T)


def test_an_interval_is_as_wide_as_the_binomial_says():
    texts = np.array([(number % 2, 1, 1) for number in range(400)])
    interval = percentile_interval([Counts(*totals).f1 for totals in resampled_totals(texts)])
    assert interval == pytest.approx((0.451, 0.549), abs=0.006)
