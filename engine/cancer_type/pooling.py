"""An SVM that keeps no patient's note.

An SVM stores some of the vectors that it was fitted to, and a paragraph vector tells which words its note had. So it is
fitted to means of several similar patients, which statisticians call microaggregation.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.svm import SVC

from engine.cancer_type.examples import FEWEST_PATIENTS
from engine.storage.arrays import Indexes, Matrix


class PooledSVC(SVC):  # type: ignore[misc]
    def fit(self, vectors: Matrix, truth: Indexes, patients: Indexes) -> Any:
        means = [
            (mean, label)
            for label in np.unique(truth)
            for mean in pooled(by_patient(vectors[truth == label], patients[truth == label]))
        ]
        return super().fit(*map(np.array, zip(*means, strict=True)))


def by_patient(vectors: Matrix, patients: Indexes) -> Matrix:
    _, owners, counts = np.unique(patients, return_inverse=True, return_counts=True)
    sums = np.zeros((len(counts), vectors.shape[1]))
    np.add.at(sums, owners, vectors)
    return sums / counts[:, None]


def pooled(vectors: Matrix) -> Iterator[Matrix]:
    """The means of groups that share no member: each is the most unusual vector left, with those most like it."""
    while len(vectors) >= 2 * FEWEST_PATIENTS:
        unusual = vectors[np.argmin(vectors @ vectors.mean(axis=0))]
        group = np.argsort(-vectors @ unusual, kind="stable")[:FEWEST_PATIENTS]
        yield vectors[group].mean(axis=0)
        vectors = np.delete(vectors, group, axis=0)
    yield vectors.mean(axis=0)
