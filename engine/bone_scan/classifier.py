"""A trained forest and SVM as plain data. They predict as scikit-learn does, without it."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

import numpy
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from engine.bone_scan.lesion import Lesion
from engine.errors import EngineError
from engine.storage import load_model, save_model

KIND = "bone_scan"
LEAF = -1
Method = Literal["forest", "svm"]
Matrix = NDArray[numpy.float64]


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


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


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


class Svm(Stored):
    """An RBF machine for each pair of classes, in which a positive score is a vote for the first."""

    gamma: Annotated[float, Field(gt=0)]
    vectors: list[list[int]]
    """The features that each support vector has."""
    weights: list[list[float]]
    intercepts: list[float]

    def votes(self, matrix: Matrix, classes: int) -> Matrix:
        shared = numpy.array([matrix[:, vector].sum(axis=1) for vector in self.vectors]).T
        distances = matrix.sum(axis=1, keepdims=True) + [len(vector) for vector in self.vectors] - 2 * shared
        scores = numpy.exp(-self.gamma * distances) @ numpy.array(self.weights).T + self.intercepts
        votes = numpy.zeros((len(matrix), classes))
        for pair, (first, second) in enumerate(combinations(range(classes), 2)):
            votes[:, first] += scores[:, pair] > 0
            votes[:, second] += scores[:, pair] <= 0
        return votes

    def is_sound(self, features: int, classes: int) -> bool:
        return (
            len(self.weights) == len(self.intercepts) == classes * (classes - 1) // 2
            and all(len(weights) == len(self.vectors) > 0 for weights in self.weights)
            and all(0 <= feature < features for vector in self.vectors for feature in vector)
        )


class Classifier(Stored):
    classes: Annotated[list[str], Field(min_length=2)]
    features: list[str]
    forest: Annotated[list[Tree], Field(min_length=1)]
    svm: Svm
    best: Method

    @model_validator(mode="after")
    def check_parts(self) -> Self:
        sizes = len(self.features), len(self.classes)
        if not (self.svm.is_sound(*sizes) and all(tree.is_sound(*sizes) for tree in self.forest)):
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
            return [Prediction(self.classes[row.argmax()], None) for row in self.svm.votes(matrix, len(self.classes))]
        means = (numpy.mean([tree.leaf(row) for tree in self.forest], axis=0) for row in matrix.tolist())
        return [
            Prediction(self.classes[shares.argmax()], dict(zip(self.classes, shares.tolist(), strict=True)))
            for shares in means
        ]

    def save(self, folder: Path) -> None:
        save_model(folder, KIND, self.model_dump())

    @classmethod
    def load(cls, folder: str | Path) -> Self:
        try:
            return cls.model_validate(load_model(Path(folder), KIND))
        except ValidationError:
            raise EngineError(f"The bone scan model in {folder} is damaged. Train it again.") from None
