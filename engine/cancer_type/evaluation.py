"""Score a model, cross-validate a method, or compare the methods."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.batch.keywords import keyword
from engine.cancer_type.classifier import Classifier
from engine.cancer_type.examples import NO_CANCER, Example, folds_of, pick
from engine.cancer_type.model import Model
from engine.cancer_type.predictions import THRESHOLD, Prediction, for_note
from engine.cancer_type.training import METHODS, Trainer, check_method, labels_of
from engine.metrics import counts_by_class


@dataclass(frozen=True)
class Scores:
    """Labels beside predictions. Notes of the model's `types` are scored apart from those that should get no type."""

    types: Sequence[str]
    pairs: Sequence[tuple[str, Prediction]]

    @property
    def inside(self) -> list[tuple[str, Prediction]]:
        return [(label, found) for label, found in self.pairs if label in self.types]

    def by_type(self) -> list[dict[str, Any]]:
        """An answer of none or unsure lowers recall and not precision."""
        pairs = [(label, found.cancer_type) for label, found in self.pairs]
        return [
            {
                "type": label,
                "notes": counts.labelled,
                "precision": counts.precision if counts.found else None,
                "recall": counts.recall,
                "f1": counts.f1,
            }
            for label, counts in counts_by_class(pairs, sorted({label for label, _ in self.inside})).items()
        ]

    def totals(self) -> dict[str, Any]:
        inside, rows = self.inside, self.by_type()
        typed = [(label, found) for label, found in inside if found.cancer_type]
        right = sum(found.cancer_type == label for label, found in typed)
        benign = [found for label, found in self.pairs if label == NO_CANCER]
        others = [found for label, found in self.pairs if label != NO_CANCER and label not in self.types]
        return {
            "notes": len(inside),
            "accuracy": share(right, len(inside)),
            "macro_precision": share(sum(row["precision"] or 0 for row in rows), len(rows)),
            "macro_f1": share(sum(row["f1"] for row in rows), len(rows)),
            "typed": share(len(typed), len(inside)),
            "typed_right": share(right, len(typed)),
            "typed_probability": share(sum(found.probability or 0 for _, found in typed), len(typed)),
            "likeliest_right": share(sum(found.likeliest == label for label, found in inside), len(inside)),
            "no_cancer": len(benign),
            "no_cancer_typed": sum(found.status == "typed" for found in benign),
            "other_cancer": len(others),
            "other_cancer_typed": sum(found.status == "typed" for found in others),
        }


def share(part: float, whole: int) -> float | None:
    return part / whole if whole else None


def scored(model: Model, examples: Sequence[Example], threshold: float) -> Scores:
    types = {keyword(each.label): each.label for each in model.types}
    labels = [types.get(keyword(example.label), example.label) for example in examples]
    found = [for_note(model, example.note, threshold) for example in examples]
    return Scores(list(types.values()), list(zip(labels, found, strict=True)))


def evaluate(classifier: Classifier, examples: Sequence[Example]) -> Scores:
    """Score a trained model on notes that it has not seen."""
    return scored(classifier.model, examples, classifier.threshold)


def cross_validate(
    examples: Sequence[Example], method: str = "tfidf", seed: int = 0, threshold: float = THRESHOLD
) -> Scores:
    """Each note is answered by a model that was trained, and tuned, without its hospital or its patient."""
    check_method(method)
    labels = labels_of(examples)
    pairs: list[tuple[str, Prediction]] = []
    for training, validation in folds_of(examples, seed):
        model = Trainer(pick(examples, training), seed, labels).fit(method)
        pairs += scored(model, pick(examples, validation), threshold).pairs
    return Scores(labels, pairs)


def compare(examples: Sequence[Example], seed: int = 0, threshold: float = THRESHOLD) -> dict[str, Scores]:
    """Train each method on the split "train" and score it on the others. With no such splits, hold a fifth out."""
    for method in METHODS:
        check_method(method)
    training = [example for example in examples if example.split in (None, "train")]
    validation = [example for example in examples if example.split not in (None, "train")]
    labels = labels_of(training if training and validation else examples)
    if not training or not validation:
        training, validation = (pick(examples, part) for part in folds_of(examples, seed)[0])
    trainer = Trainer(training, seed, labels)
    return {method: scored(trainer.fit(method), validation, threshold) for method in METHODS}
