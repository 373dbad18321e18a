"""The published method: paragraph vectors under an RBF SVM or an MLP, each tuned by a grid search over five folds.

scikit-learn fits them, and their numbers are copied out, since its own objects can only be stored by pickling.
"""

import warnings
from collections.abc import Sequence
from typing import Any, Literal, Self

import numpy as np
from pydantic import model_validator

from engine.cancer_type.doc2vec import DIMENSIONS, Paragraphs
from engine.cancer_type.examples import Fold
from engine.cancer_type.notes import Note
from engine.storage import Stored
from engine.storage.arrays import Array, Indexes, Matrix, check_shape
from engine.storage.svm import Svm

GRIDS: dict[str, dict[str, list[Any]]] = {
    "svm": {"C": [1, 10, 100], "gamma": [0.05, 0.25]},
    "mlp": {"hidden_layer_sizes": [100, 200], "alpha": [0.001, 0.1]},
}
MLP_EPOCHS = 40
# The output of an MLP for a type that it never saw.
NEVER = -20.0


class ParagraphSvm(Svm):
    method: Literal["svm"] = "svm"
    paragraphs: Paragraphs

    @model_validator(mode="after")
    def check(self) -> Self:
        check_shape(self.vectors, sum(self.supports), DIMENSIONS)
        return self

    @property
    def types(self) -> int:
        return self.classes

    def scores(self, notes: Sequence[Note]) -> Matrix:
        return self.decide(self.paragraphs.vectors(notes))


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
    def of(cls, fitted: Any, types: int, paragraphs: Paragraphs) -> Self:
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
    method: str,
    paragraphs: Paragraphs,
    vectors: Matrix,
    truth: Indexes,
    patients: Indexes,
    types: int,
    folds: list[Fold],
    seed: int,
) -> tuple[ParagraphSvm | Mlp, Matrix, dict[str, float]]:
    """The best of the grid, its scores for each note when that note was held out, and its settings."""
    from sklearn.base import clone
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.model_selection import GridSearchCV
    from sklearn.neural_network import MLPClassifier

    from engine.cancer_type.pooling import PooledSVC

    kind = ParagraphSvm if method == "svm" else Mlp
    mlp = MLPClassifier(max_iter=MLP_EPOCHS, learning_rate_init=0.01, random_state=seed)
    estimator = PooledSVC(kernel="rbf", class_weight="balanced") if kind is ParagraphSvm else mlp
    per_note = {"patients": patients} if kind is ParagraphSvm else {}
    held_out = np.zeros((len(truth), types))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        grid = GridSearchCV(estimator, GRIDS[method], cv=folds, error_score="raise").fit(vectors, truth, **per_note)
        for training, validation in folds:
            own = {name: values[training] for name, values in per_note.items()}
            fitted = clone(grid.best_estimator_).fit(vectors[training], truth[training], **own)
            held_out[validation] = kind.of(fitted, types, paragraphs=paragraphs).decide(vectors[validation])
    return kind.of(grid.best_estimator_, types, paragraphs=paragraphs), held_out, grid.best_params_
