"""Fit a random forest and an SVM, and compare them on reports that they were not fitted to."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import numpy
from numpy.typing import NDArray
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score, confusion_matrix
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.svm import SVC

from engine.bone_scan.classifier import LEAF, Classifier, Tree, encode
from engine.bone_scan.labels import Example, Labels
from engine.errors import EngineError
from engine.metrics import counts_by_class
from engine.storage.arrays import Matrix
from engine.storage.svm import Svm

TREE_COUNTS = (10, 25, 50, 100, 200)
DEPTHS = (2, 4, 8, 16, 32)
PENALTIES = (0.3, 1.0, 3.0, 10.0, 30.0)
GAMMA = 0.25
"""One over the number of attributes."""
FEWEST_TREES = 50
"""With fewer, too few trees leave a lesion out for its out-of-bag vote to be steady."""
FOLDS = 5
FEWEST_LESIONS = 30
MOST_LESIONS = 100_000
MOST_SEED = 2**32 - 1
Targets = NDArray[numpy.int64]


class OutOfBag(NamedTuple):
    trees: int
    depth: int
    error: float


class Score(NamedTuple):
    accuracy: float
    macro_f1: float
    f1: dict[str, float]
    confusion: list[list[int]]
    """A row for each labelled class, and a column for each predicted one."""


@dataclass(frozen=True)
class Training:
    classifier: Classifier
    counts: dict[str, int]
    left_out: dict[str, int]
    out_of_bag: list[OutOfBag]
    scores: dict[str, Score]
    forest: RandomForestClassifier
    svm: SVC
    typical_tree: Any
    """The forest's tree that agrees with it most often."""

    @property
    def depths(self) -> list[int]:
        return sorted({point.depth for point in self.out_of_bag})


def train(labels: Labels, seed: int = 0) -> Training:
    if not 0 <= seed <= MOST_SEED:
        raise EngineError(f"The seed must be between 0 and {MOST_SEED}.")
    examples, left_out = usable(labels)
    counts = dict(sorted(Counter(example.class_ for example in examples).items()))
    classes = list(counts)
    features = sorted({feature for example in examples for feature in example.attributes.features})
    matrix = encode([example.attributes for example in examples], features)
    targets = numpy.array([classes.index(example.class_) for example in examples])
    splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
    folds = [fold for fold in splitter.split(matrix, targets, [each.report for each in examples]) if len(fold[1])]

    def validated(fit: Callable[[Matrix, Targets], Any]) -> Score:
        predicted = numpy.empty_like(targets)
        for seen, unseen in folds:
            predicted[unseen] = fit(matrix[seen], targets[seen]).predict(matrix[unseen])
        return score(targets, predicted, classes)

    curve = list(out_of_bag(matrix, targets, seed))
    chosen = min((point for point in curve if point.trees >= FEWEST_TREES), key=lambda point: point.error)
    forest = RandomForestClassifier(chosen.trees, max_depth=chosen.depth, random_state=seed)
    svms = {penalty: validated(partial(fit_svm, penalty=penalty)) for penalty in PENALTIES}
    penalty = max(svms, key=lambda penalty: svms[penalty].macro_f1)
    scores = {"forest": validated(forest.fit), "svm": svms[penalty], "commonest": validated(DummyClassifier().fit)}
    forest.fit(matrix, targets)
    svm = fit_svm(matrix, targets, penalty)
    classifier = Classifier(
        classes=classes,
        features=features,
        forest=[plain_tree(estimator.tree_) for estimator in forest.estimators_],
        svm=Svm.of(svm, len(classes)),
        best="svm" if scores["svm"].macro_f1 > scores["forest"].macro_f1 else "forest",
    )
    answers = forest.predict(matrix)
    typical = max(forest.estimators_, key=lambda tree: (tree.predict(matrix) == answers).sum())
    return Training(classifier, counts, left_out, curve, scores, forest, svm, typical)


def usable(labels: Labels) -> tuple[list[Example], dict[str, int]]:
    """The examples of the classes that are in enough reports to be measured, and all that is left out."""
    if len(labels.examples) > MOST_LESIONS:
        raise EngineError(f"There are {len(labels.examples):,} lesions, and the limit is {MOST_LESIONS:,}. Give fewer.")
    reports = Counter(class_ for class_, _ in {(example.class_, example.report) for example in labels.examples})
    examples = [example for example in labels.examples if reports[example.class_] >= FOLDS]
    rare = (example.class_ for example in labels.examples if reports[example.class_] < FOLDS)
    left_out = labels.left_out + Counter(f"{name} lesions, which are in under {FOLDS} reports" for name in rare)
    if len(examples) < FEWEST_LESIONS or len({example.class_ for example in examples}) < 2:
        found = ", ".join(f"{name} in {count:,}" for name, count in sorted(reports.items())) or "none"
        reasons = "".join(f" Left out, {reason}: {count:,}." for reason, count in labels.left_out.items())
        raise EngineError(
            f"Too few labels. Training needs {FEWEST_LESIONS} lesions, and two classes that are each in {FOLDS} "
            f"or more reports. There are {len(labels.examples):,} lesions with a class "
            f"(reports by class: {found}).{reasons}"
        )
    return examples, dict(left_out)


def out_of_bag(matrix: Matrix, targets: Targets, seed: int) -> Iterator[OutOfBag]:
    for depth in DEPTHS:
        forest = RandomForestClassifier(max_depth=depth, oob_score=True, warm_start=True, random_state=seed)
        for trees in TREE_COUNTS:
            with warnings.catch_warnings():
                # A lesion that every tree was fitted to has no vote, and is not counted.
                warnings.filterwarnings("ignore", "Some inputs do not have OOB scores")
                votes = forest.set_params(n_estimators=trees).fit(matrix, targets).oob_decision_function_
            voted = votes.sum(axis=1) > 0
            yield OutOfBag(trees, depth, float((votes[voted].argmax(axis=1) != targets[voted]).mean()))


def fit_svm(matrix: Matrix, targets: Targets, penalty: float) -> SVC:
    """Equal lesions become one with a weight. The fit is the same, and no longer quadratic in their number."""
    packed = numpy.column_stack([numpy.packbits(matrix > 0, axis=1), targets])
    _, firsts, weights = numpy.unique(packed, axis=0, return_index=True, return_counts=True)
    return SVC(C=penalty, gamma=GAMMA).fit(matrix[firsts], targets[firsts], sample_weight=weights)


def score(targets: Targets, predicted: Targets, classes: list[str]) -> Score:
    counts = counts_by_class(list(zip(targets.tolist(), predicted.tolist(), strict=True)), range(len(classes)))
    by_class = {classes[number]: each.f1 for number, each in counts.items()}
    confusion = confusion_matrix(targets, predicted).tolist()
    return Score(float(accuracy_score(targets, predicted)), fmean(by_class.values()), by_class, confusion)


def plain_tree(tree: Any) -> Tree:
    shares = tree.value[:, 0] / tree.value[:, 0].sum(axis=1, keepdims=True)
    return Tree(
        feature=tree.feature.tolist(),
        without=tree.children_left.tolist(),
        having=tree.children_right.tolist(),
        shares=[row if child == LEAF else [] for row, child in zip(shares.tolist(), tree.children_left, strict=True)],
    )
