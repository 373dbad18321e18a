"""A scikit-learn estimator for choosing one of several candidates."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.base import BaseEstimator
from sklearn.feature_extraction.text import CountVectorizer

from engine.pipeline.questions.candidate import WORD

Floats = NDArray[numpy.float64]
SMALLEST_WEIGHT = 0.005


@dataclass(slots=True)
class Choice:
    """One question about one report: each candidate's features, and which candidates are right."""

    features: list[list[str]]
    right: list[bool]
    report: str
    weight: float = 1.0


class ChoiceRanker(BaseEstimator):  # type: ignore[misc]
    """A logistic model with a softmax over each question's candidates, which maximises the chance of any right one.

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

    def fit(self, choices: Sequence[Choice], y: Any = None) -> Self:
        self.weights_ = dict(self.prior or {})
        choices = [choice for choice in choices if any(choice.right) and not all(choice.right)]
        names = self.vocabulary(choices)
        if not names:
            return self
        table = Table(choices, names)
        centre = numpy.array([self.weights_.get(name, 0.0) for name in names])
        pull = self.penalty * numpy.array([self.word_penalty if name.startswith(WORD) else 1.0 for name in names])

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

    def score(self, choices: Sequence[Choice], y: Any = None) -> float:
        """The mean log probability of a right answer."""
        choices = [choice for choice in choices if any(choice.right)]
        loss, _ = Table(choices, list(self.weights_)).loss(numpy.array(list(self.weights_.values())))
        return -loss / sum(choice.weight for choice in choices)

    def vocabulary(self, choices: Sequence[Choice]) -> list[str]:
        by_report: dict[str, set[str]] = {}
        for choice in choices:
            by_report.setdefault(choice.report, set()).update(*choice.features)
        reports = Counter(name for names in by_report.values() for name in names)
        return sorted(
            name
            for name, count in reports.items()
            if count >= self.least_reports or not name.startswith(WORD) or name in self.weights_
        )


class Table:
    """Choices as one sparse matrix, a row to a candidate."""

    def __init__(self, choices: Sequence[Choice], names: list[str]) -> None:
        rows = [features for choice in choices for features in choice.features]
        self.matrix = CountVectorizer(analyzer=list, vocabulary=names, dtype=numpy.float64).transform(rows)
        self.right = numpy.array([right for choice in choices for right in choice.right], dtype=float)
        self.sizes = numpy.array([len(choice.right) for choice in choices])
        self.starts = numpy.cumsum(self.sizes) - self.sizes
        self.weights = numpy.array([choice.weight for choice in choices])

    def loss(self, weights: Floats) -> tuple[float, Floats]:
        scores = self.matrix @ weights
        odds = numpy.exp(scores - numpy.maximum.reduceat(scores, self.starts).repeat(self.sizes)) + 1e-300
        total, right = numpy.add.reduceat(odds, self.starts), numpy.add.reduceat(odds * self.right, self.starts)
        pull = odds * (
            (self.weights / total).repeat(self.sizes) - self.right * (self.weights / right).repeat(self.sizes)
        )
        return float(self.weights @ numpy.log(total / right)), self.matrix.T @ pull
