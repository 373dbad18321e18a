"""A scikit-learn estimator for choosing one of several candidates."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax
from sklearn.base import BaseEstimator
from sklearn.feature_extraction.text import CountVectorizer

from engine.pipeline.document.prediction import WORD
from engine.pipeline.ranking.house_style import PHRASE
from engine.storage.arrays import Indexes, Matrix

Floats = NDArray[numpy.float64]
SMALLEST_WEIGHT = 0.005
PHRASE_PENALTY = 0.25
LEAST_FOR_A_PHRASE = 3
"""A template's phrase is learned once this many reports have it."""


@dataclass(slots=True)
class RankingGroup:
    """One task about one report: each candidate's features, and which candidates are right."""

    features: list[list[str]]
    right: list[bool]
    report: str
    weight: float = 1.0


class CandidateRanker(BaseEstimator):  # type: ignore[misc]
    """A logistic model with a softmax over each task's candidates, which maximises the chance of any right one.

    The penalty pulls weights towards `prior`, not zero: so the same code trains from the rules' own ranking and adapts
    a trained model to a few corrections. A report's own words become features only when `least_reports` share them.
    """

    def __init__(
        self,
        penalty: float = 1.0,
        word_penalty: float = 4.0,
        least_reports: int = 10,
        prior: Mapping[str, float] | None = None,
    ) -> None:
        self.penalty = penalty
        self.word_penalty = word_penalty
        self.least_reports = least_reports
        self.prior = prior

    def fit(self, rankings: Sequence[RankingGroup], y: Any = None) -> Self:
        self.weights_ = dict(self.prior or {})
        rankings = [ranking for ranking in rankings if any(ranking.right) and not all(ranking.right)]
        names = self.vocabulary(rankings)
        if not names:
            return self
        table = Table(rankings, names)
        centre = numpy.array([self.weights_.get(name, 0.0) for name in names])
        pull = numpy.array(list(map(self.pull_on, names)))

        def objective(weights: Floats) -> tuple[float, Floats]:
            loss, gradient = table.loss(weights)
            shift = weights - centre
            return loss + float(pull @ shift**2) / 2, gradient + pull * shift

        fitted = minimize(objective, centre, jac=True, method="L-BFGS-B", options={"maxiter": 300, "ftol": 1e-7}).x
        self.weights_.update(zip(names, fitted.tolist(), strict=True))
        self.weights_ = {
            name: round(weight, 3) for name, weight in sorted(self.weights_.items()) if abs(weight) >= SMALLEST_WEIGHT
        }
        return self

    def pull_on(self, name: str) -> float:
        if name.startswith(PHRASE):
            return PHRASE_PENALTY
        return self.penalty * (self.word_penalty if name.startswith(WORD) else 1.0)

    def chances(self, rankings: Sequence[RankingGroup]) -> Floats:
        """For each group, the probability of a right answer."""
        table = Table(rankings, list(self.weights_))
        scores, ends = table.matrix @ numpy.array(list(self.weights_.values())), table.sizes.cumsum()[:-1]
        groups = zip(numpy.split(scores, ends), numpy.split(table.right, ends), strict=True)
        return numpy.array([softmax(own) @ right for own, right in groups])

    def score(self, rankings: Sequence[RankingGroup], y: Any = None) -> float:
        """The mean log probability of a right answer."""
        rankings = [ranking for ranking in rankings if any(ranking.right)]
        loss, _ = Table(rankings, list(self.weights_)).loss(numpy.array(list(self.weights_.values())))
        return -loss / sum(ranking.weight for ranking in rankings)

    def vocabulary(self, rankings: Sequence[RankingGroup]) -> list[str]:
        by_report: dict[str, set[str]] = {}
        for ranking in rankings:
            by_report.setdefault(ranking.report, set()).update(*ranking.features)
        reports = Counter(name for names in by_report.values() for name in names)
        return sorted(
            name
            for name, count in reports.items()
            if count >= (LEAST_FOR_A_PHRASE if name.startswith(PHRASE) else self.least_reports)
            or not name.startswith(WORD)
            or name in self.weights_
        )


class Table:
    """Ranking groups as one sparse matrix, a row to a candidate."""

    def __init__(self, rankings: Sequence[RankingGroup], names: list[str]) -> None:
        rows = [features for ranking in rankings for features in ranking.features]
        self.matrix = CountVectorizer(analyzer=list, vocabulary=names, dtype=numpy.float64).transform(rows)
        self.right = numpy.array([right for ranking in rankings for right in ranking.right], dtype=float)
        self.sizes = numpy.array([len(ranking.right) for ranking in rankings])
        self.weights = numpy.array([ranking.weight for ranking in rankings])

    def loss(self, weights: Floats) -> tuple[float, Floats]:
        loss, pull = ranking_loss(self.matrix @ weights, self.right, self.sizes, self.weights)
        return loss, self.matrix.T @ pull


def ranking_loss(scores: Matrix, right: Matrix, sizes: Indexes, weights: Matrix) -> tuple[float, Floats]:
    """Minus the log probability of any right candidate, over groups of these sizes, and its slope in each score."""
    starts = numpy.cumsum(sizes) - sizes
    odds = numpy.exp(scores - numpy.maximum.reduceat(scores, starts).repeat(sizes)) + 1e-300
    total, of_right = numpy.add.reduceat(odds, starts), numpy.add.reduceat(odds * right, starts)
    pull = odds * ((weights / total).repeat(sizes) - right * (weights / of_right).repeat(sizes))
    return float(weights @ numpy.log(total / of_right)), pull
