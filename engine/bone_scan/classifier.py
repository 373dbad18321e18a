"""A trained forest and SVM as plain data. They predict as scikit-learn does, without it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy
from pydantic import Field, model_validator

from engine.bone_scan.lesion import Lesion
from engine.errors import EngineError
from engine.storage import Stored, load_valid, save_model
from engine.storage.arrays import Matrix
from engine.storage.svm import Svm

KIND = "bone_scan"
FORMAT_VERSION = 2
LEAF = -1
Method = Literal["forest", "svm"]


class Attributes(NamedTuple):
    """All that a classifier sees. The position is the bone, without its side or number."""

    position: str
    shape: str | None
    level: str | None
    state: str | None

    @classmethod
    def of(cls, lesion: Lesion) -> Self:
        return cls(lesion.bone, lesion.shape, lesion.level, lesion.state)

    @property
    def features(self) -> list[str]:
        return [f"{name}={value or 'unstated'}" for name, value in self._asdict().items()]


class Prediction(NamedTuple):
    class_: str
    probabilities: dict[str, float] | None
    """The forest's. An SVM gives none."""


def encode(lesions: Sequence[Attributes], features: Sequence[str]) -> Matrix:
    """One column a feature. A value that training did not see sets none."""
    columns = {feature: column for column, feature in enumerate(features)}
    matrix = numpy.zeros((len(lesions), len(features)))
    for row, lesion in enumerate(lesions):
        matrix[row, [columns[feature] for feature in lesion.features if feature in columns]] = 1
    return matrix


class Tree(Stored):
    """Each list has an item a node."""

    feature: list[int]
    without: list[int]
    having: list[int]
    shares: list[list[float]]
    """Each class's share of a leaf. Empty for other nodes."""

    def leaf(self, row: Sequence[float]) -> list[float]:
        node = 0
        while self.without[node] != LEAF:
            node = self.having[node] if row[self.feature[node]] else self.without[node]
        return self.shares[node]

    def is_sound(self, features: int, classes: int) -> bool:
        size = len(self.feature)
        # Children come after their parent, so that a walk ends.
        return size > 0 and all(
            len(shares) == classes
            if without == LEAF
            else node < without < size and node < having < size and 0 <= feature < features
            for node, (feature, without, having, shares) in enumerate(
                zip(self.feature, self.without, self.having, self.shares, strict=True)
            )
        )


def from_pairs(old: Any, features: int, classes: int) -> dict[str, Any]:
    """Format 1 listed each support vector's features, and gave it a weight in each pair of classes.

    It did not say which class a vector is of. So each class gets them all, weighted only in the pairs that it leads.
    """
    vectors = numpy.zeros((len(old["vectors"]), features))
    for vector, having in zip(vectors, old["vectors"], strict=True):
        vector[having] = 1
    coefficients = numpy.zeros((classes - 1, classes, len(vectors)))
    for (first, second), weights in zip(combinations(range(classes), 2), old["weights"], strict=True):
        coefficients[second - 1, first] = weights
    return {
        "gamma": old["gamma"],
        "supports": [len(vectors)] * classes,
        "vectors": numpy.tile(vectors, (classes, 1)),
        "coefficients": coefficients.reshape(classes - 1, -1),
        "intercepts": old["intercepts"],
    }


class Classifier(Stored):
    classes: Annotated[list[str], Field(min_length=2)]
    features: list[str]
    forest: Annotated[list[Tree], Field(min_length=1)]
    svm: Svm
    best: Method

    @model_validator(mode="before")
    @classmethod
    def migrate(cls, stored: Any) -> Any:
        with suppress(LookupError, TypeError):  # A model of today's form, or a damaged one, is left to be validated.
            return stored | {"svm": from_pairs(stored["svm"], len(stored["features"]), len(stored["classes"]))}
        return stored

    @model_validator(mode="after")
    def check_parts(self) -> Self:
        sizes = len(self.features), len(self.classes)
        if (self.svm.dimensions, self.svm.classes) != sizes or not all(tree.is_sound(*sizes) for tree in self.forest):
            raise ValueError("its parts do not fit together")
        return self

    def predict(self, lesions: Sequence[Lesion | Attributes], method: Method | None = None) -> list[Prediction]:
        """By `method`, or else by the one that did better in training."""
        if method not in (None, "forest", "svm"):
            raise EngineError(f'The method is "forest" or "svm", and not "{method}".')
        if not lesions:
            return []
        attributes = [Attributes.of(each) if isinstance(each, Lesion) else each for each in lesions]
        matrix = encode(attributes, self.features)
        if (method or self.best) == "svm":
            return [Prediction(self.classes[number], None) for number in self.svm.predict(matrix)]
        means = (numpy.mean([tree.leaf(row) for tree in self.forest], axis=0) for row in matrix.tolist())
        return [
            Prediction(self.classes[shares.argmax()], dict(zip(self.classes, shares.tolist(), strict=True)))
            for shares in means
        ]

    def save(self, folder: Path) -> None:
        save_model(folder, KIND, self.model_dump(), FORMAT_VERSION)

    @classmethod
    def load(cls, folder: str | Path) -> Self:
        return load_valid(cls, folder, KIND, FORMAT_VERSION)
