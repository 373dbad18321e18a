"""A fitted RBF SVM as plain data. scikit-learn's own can be stored only by pickling, which runs code on loading."""

from typing import Any, Self

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, model_validator

from engine.storage.arrays import Array, Matrix, check_shape
from engine.storage.models import Stored


class Svm(Stored):
    """One machine for each pair of classes, laid out as libsvm does. `supports` counts each class's support vectors."""

    gamma: PositiveFloat
    supports: list[NonNegativeInt]
    vectors: Array
    coefficients: Array
    intercepts: Array

    @model_validator(mode="after")
    def check_shapes(self) -> Self:
        seen = int(np.count_nonzero(self.supports))
        check_shape(self.vectors, sum(self.supports), self.dimensions)
        check_shape(self.coefficients, seen - 1, sum(self.supports))
        check_shape(self.intercepts, seen * (seen - 1) // 2)
        return self

    @property
    def classes(self) -> int:
        return len(self.supports)

    @property
    def dimensions(self) -> int:
        return int(self.vectors.shape[-1]) if self.vectors.ndim else 0

    @classmethod
    def of(cls, fitted: Any, classes: int, **more: Any) -> Self:
        """From an `SVC` whose labels were numbers below `classes`. It need not have seen them all."""
        supports = np.zeros(classes, dtype=int)
        supports[fitted.classes_] = fitted.n_support_
        sign = -1 if len(fitted.classes_) == 2 else 1  # scikit-learn turns a lone pair round.
        return cls(
            gamma=fitted.gamma,
            supports=supports.tolist(),
            vectors=fitted.support_vectors_,
            coefficients=sign * fitted.dual_coef_,
            intercepts=sign * fitted.intercept_,
            **more,
        )

    def margins(self, rows: Matrix) -> Matrix:
        """For each class that training saw, each rival and each row, by how much the class wins."""
        squares = (rows**2).sum(axis=1)[:, None] + (self.vectors**2).sum(axis=1) - 2 * rows @ self.vectors.T
        kernel, bounds = np.exp(-self.gamma * squares), np.cumsum([0, *self.supports])
        parts = [slice(bounds[each], bounds[each + 1]) for each in np.flatnonzero(self.supports)]
        sums = np.array([self.coefficients[:, part] @ kernel[:, part].T for part in parts])
        first, second = np.triu_indices(len(parts), 1)
        margins = np.full((len(parts), len(parts), len(rows)), np.inf)
        margins[first, second] = sums[first, second - 1] + sums[second, first] + self.intercepts[:, None]
        margins[second, first] = -margins[first, second]
        return margins

    def predict(self, rows: Matrix) -> list[int]:
        """The class that wins the most pairs, as scikit-learn chooses it."""
        return list(np.flatnonzero(self.supports)[(self.margins(rows) > 0).sum(axis=1).argmax(axis=0)])

    def decide(self, rows: Matrix) -> Matrix:
        """Each class's margin over its closest rival, which is positive only for a class that wins every pair."""
        closest = self.margins(rows).min(axis=1).T
        scores: Matrix = np.repeat(closest.min(axis=1, keepdims=True), self.classes, axis=1)
        scores[:, np.flatnonzero(self.supports)] = closest
        return scores
