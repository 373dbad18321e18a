"""The published method: paragraph vectors under an RBF SVM or an MLP, each tuned by a grid search over five folds.

scikit-learn fits them, and their numbers are copied out, since its own objects can only be stored by pickling.
"""

import warnings
from collections.abc import Sequence
from typing import Any, Literal, Self

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, model_validator

from engine.cancer_type.examples import Fold
from engine.cancer_type.notes import Note
from engine.cancer_type.paragraphs import DIMENSIONS, Paragraphs
from engine.cancer_type.stored import Array, Indexes, Matrix, Stored, check_shape

GRIDS: dict[str, dict[str, list[Any]]] = {
    "svm": {"C": [1, 10, 100], "gamma": [0.25, 1]},
    "mlp": {"hidden_layer_sizes": [100, 200], "alpha": [0.001, 0.1]},
}
MLP_EPOCHS = 40
# The output of an MLP for a type that it never saw.
NEVER = -20.0


class Svm(Stored):
    """One SVM for each pair of types, laid out as libsvm does. `supports` counts each type's support vectors."""

    method: Literal["svm"] = "svm"
    paragraphs: Paragraphs
    gamma: PositiveFloat
    supports: list[NonNegativeInt]
    vectors: Array
    coefficients: Array
    intercepts: Array

    @model_validator(mode="after")
    def check(self) -> Self:
        seen = int(np.count_nonzero(self.supports))
        check_shape(self.vectors, sum(self.supports), DIMENSIONS)
        check_shape(self.coefficients, seen - 1, sum(self.supports))
        check_shape(self.intercepts, seen * (seen - 1) // 2)
        return self

    @property
    def types(self) -> int:
        return len(self.supports)

    @classmethod
    def of(cls, fitted: Any, paragraphs: Paragraphs, types: int) -> Self:
        supports = np.zeros(types, dtype=int)
        supports[fitted.classes_] = fitted.n_support_
        sign = -1 if len(fitted.classes_) == 2 else 1  # scikit-learn turns a lone pair round.
        return cls(
            paragraphs=paragraphs,
            gamma=fitted.gamma,
            supports=supports.tolist(),
            vectors=fitted.support_vectors_,
            coefficients=sign * fitted.dual_coef_,
            intercepts=sign * fitted.intercept_,
        )

    def scores(self, notes: Sequence[Note]) -> Matrix:
        return self.decide(self.paragraphs.vectors(notes))

    def decide(self, vectors: Matrix) -> Matrix:
        """Each type's margin over its closest rival, which is positive only for a type that wins every pair."""
        squares = (vectors**2).sum(axis=1)[:, None] + (self.vectors**2).sum(axis=1) - 2 * vectors @ self.vectors.T
        kernel, seen = np.exp(-self.gamma * squares), np.flatnonzero(self.supports)
        bounds = np.cumsum([0, *self.supports])
        parts = [slice(bounds[each], bounds[each + 1]) for each in seen]
        sums = np.array([self.coefficients[:, part] @ kernel[:, part].T for part in parts])
        first, second = np.triu_indices(len(seen), 1)
        margins = np.full((len(seen), len(seen), len(vectors)), np.inf)
        margins[first, second] = sums[first, second - 1] + sums[second, first] + self.intercepts[:, None]
        margins[second, first] = -margins[first, second]
        closest = margins.min(axis=1).T
        scores: Matrix = np.repeat(closest.min(axis=1, keepdims=True), self.types, axis=1)
        scores[:, seen] = closest
        return scores


class Mlp(Stored):
    method: Literal["mlp"] = "mlp"
    paragraphs: Paragraphs
    hidden: Array
    hidden_biases: Array
    weights: Array
    biases: Array

    @model_validator(mode="after")
    def check(self) -> Self:
        check_shape(self.hidden, DIMENSIONS, self.hidden_biases.size)
        check_shape(self.weights, self.hidden_biases.size, self.biases.size)
        return self

    @property
    def types(self) -> int:
        return self.biases.size

    @classmethod
    def of(cls, fitted: Any, paragraphs: Paragraphs, types: int) -> Self:
        (hidden, outputs), (hidden_biases, output_biases) = fitted.coefs_, fitted.intercepts_
        signs = np.array([-0.5, 0.5]) if len(fitted.classes_) == 2 else 1  # Two types share one output.
        weights, biases = np.zeros((len(outputs), types)), np.full(types, NEVER)
        weights[:, fitted.classes_], biases[fitted.classes_] = outputs * signs, output_biases * signs
        return cls(paragraphs=paragraphs, hidden=hidden, hidden_biases=hidden_biases, weights=weights, biases=biases)

    def scores(self, notes: Sequence[Note]) -> Matrix:
        return self.decide(self.paragraphs.vectors(notes))

    def decide(self, vectors: Matrix) -> Matrix:
        scores: Matrix = np.maximum(vectors @ self.hidden + self.hidden_biases, 0) @ self.weights + self.biases
        return scores


def search(
    method: str, paragraphs: Paragraphs, vectors: Matrix, truth: Indexes, types: int, folds: list[Fold], seed: int
) -> tuple[Svm | Mlp, Matrix, dict[str, float]]:
    """The best of the grid, its scores for each note when that note was held out, and its settings."""
    from sklearn.base import clone
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.model_selection import GridSearchCV
    from sklearn.neural_network import MLPClassifier
    from sklearn.svm import SVC

    kind = Svm if method == "svm" else Mlp
    mlp = MLPClassifier(max_iter=MLP_EPOCHS, learning_rate_init=0.01, random_state=seed)
    estimator = SVC(kernel="rbf", class_weight="balanced") if kind is Svm else mlp
    held_out = np.zeros((len(truth), types))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        grid = GridSearchCV(estimator, GRIDS[method], cv=folds, error_score="raise").fit(vectors, truth)
        for taught, held in folds:
            fitted = clone(grid.best_estimator_).fit(vectors[taught], truth[taught])
            held_out[held] = kind.of(fitted, paragraphs, types).decide(vectors[held])
    return kind.of(grid.best_estimator_, paragraphs, types), held_out, grid.best_params_
