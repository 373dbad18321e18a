"""TF-IDF of a note's words, with the engine's site and histology as further terms, under a linear SVM."""

import warnings
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from engine.cancer_type.examples import Example, numbered, shared_words
from engine.cancer_type.notes import Note
from engine.storage import Stored
from engine.storage.arrays import Array, Indexes, Matrix, check_shape

COST = 0.5
FINDING_WEIGHT = 0.15
# What a one-against-the-rest SVM says of a note that is not of its type.
NOT_THIS_TYPE = -1.0


def findings(note: Note) -> list[str]:
    organ, family = note.site[:3], note.histology[:3]
    return [
        f"organ={organ}",
        f"site={note.site}",
        f"histology={note.histology[:4]}",
        f"family={family}",
        f"tumour={organ} {family}",
    ]


class Terms(Stored):
    words: list[str]
    idf: Array
    findings: list[str]

    @cached_property
    def columns(self) -> dict[str, int]:
        return {term: column for column, term in enumerate(self.words + self.findings)}

    @classmethod
    def fit(cls, examples: Sequence[Example]) -> Self:
        from sklearn.feature_extraction.text import TfidfVectorizer

        texts = [example.note.words for example in examples]
        words = shared_words(texts, examples)
        idf = TfidfVectorizer(analyzer=list, vocabulary=words).fit(texts).idf_ if words else np.zeros(0)
        found = Counter(term for example in examples for term in findings(example.note))
        return cls(words=words, idf=idf, findings=sorted(term for term in found if found[term] > 1))

    def row(self, note: Note) -> tuple[Indexes, Matrix]:
        """The columns of a note's terms, and their values.

        The words' values are those of scikit-learn's sublinear TF-IDF, whose import would slow the start.
        """
        columns = self.columns
        counts = Counter(columns[word] for word in note.words if word in columns)
        words = np.array(list(counts), dtype=np.int32)
        values = (1 + np.log(list(counts.values()))) * self.idf[words]
        found = np.array([columns[term] for term in findings(note) if term in columns], dtype=np.int32)
        unit = values / (np.linalg.norm(values) or 1)
        return np.concatenate([words, found]), np.concatenate([unit, np.full(len(found), FINDING_WEIGHT)])


class Tfidf(Stored):
    method: Literal["tfidf"] = "tfidf"
    terms: Terms
    weights: Array
    biases: Array

    @model_validator(mode="after")
    def check(self) -> Self:
        check_shape(self.terms.idf, len(self.terms.words))
        check_shape(self.weights, len(self.terms.words + self.terms.findings), self.biases.size)
        return self

    @property
    def types(self) -> int:
        return self.biases.size

    @classmethod
    def fit(cls, examples: Sequence[Example], labels: Sequence[str], seed: int) -> Self:
        from scipy.sparse import csr_matrix
        from sklearn.exceptions import ConvergenceWarning
        from sklearn.svm import LinearSVC

        terms = Terms.fit(examples)
        columns, values = zip(*(terms.row(example.note) for example in examples), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        shape = len(examples), len(terms.columns)
        rows = csr_matrix((np.concatenate(values), np.concatenate(columns), starts), shape)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            svm = LinearSVC(C=COST, tol=0.01, dual=True, random_state=seed)
            svm.fit(rows, numbered(examples, labels), balanced(examples))
        signs = np.array([-1, 1]) if len(svm.classes_) == 2 else 1
        weights, biases = np.zeros((shape[1], len(labels))), np.full(len(labels), NOT_THIS_TYPE)
        weights[:, svm.classes_], biases[svm.classes_] = svm.coef_.T * signs, svm.intercept_ * signs
        return cls(terms=terms, weights=weights, biases=biases)

    def scores(self, notes: Sequence[Note]) -> Matrix:
        return np.array(
            [values @ self.weights[columns] + self.biases for columns, values in map(self.terms.row, notes)]
        )


def balanced(examples: Sequence[Example]) -> Matrix:
    """Each type weighs the same, and within it a large hospital is held back, lest its template define the type."""
    sizes = Counter((example.label, example.hospital) for example in examples)
    weights = np.array([sizes[example.label, example.hospital] ** -0.5 for example in examples])
    types = np.unique([example.label for example in examples], return_inverse=True)[1]
    weights /= np.bincount(types, weights)[types]
    scaled: Matrix = weights / weights.mean()
    return scaled
