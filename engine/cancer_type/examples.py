"""Labelled notes, and what is common to every method that learns from them."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from engine.cancer_type.notes import Note
from engine.errors import EngineError
from engine.storage.arrays import Indexes
from engine.storage.vocabulary import shipped_words

NO_CANCER = "none"
FOLDS = 5
FEWEST_PATIENTS = 5
FEWEST_HOSPITALS = 5
# In a large corpus a word needs more patients: one in so many.
PATIENTS_A_WORD = 400
LARGEST_VOCABULARY = 20_000

Fold = tuple[Indexes, Indexes]


@dataclass(frozen=True)
class Example:
    id: str
    label: str
    note: Note
    patient: str
    hospital: str | None = None
    split: str | None = None
    permitted: frozenset[str] = field(default_factory=shipped_words, repr=False, compare=False)
    """The words that a model may hold."""

    def redacted(self) -> "Example":
        """The example as training sees it."""
        return replace(
            self, note=replace(self.note, words=[word for word in self.note.words if word in self.permitted])
        )


def shared_words(texts: Iterable[Iterable[str]], examples: Sequence[Example]) -> list[str]:
    """The words of many patients in several hospitals, so that no one hospital's template defines a type."""
    patients: defaultdict[str, set[str]] = defaultdict(set)
    hospitals: defaultdict[str, set[str | None]] = defaultdict(set)
    for words, example in zip(texts, examples, strict=True):
        for word in set(words):
            patients[word].add(example.patient)
            hospitals[word].add(example.hospital)
    fewest = max(FEWEST_PATIENTS, len({example.patient for example in examples}) // PATIENTS_A_WORD)
    several = min(FEWEST_HOSPITALS, len({example.hospital for example in examples}))
    kept = Counter({word: len(patients[word]) for word in sorted(patients) if len(hospitals[word]) >= several})
    return sorted(word for word, count in kept.most_common(LARGEST_VOCABULARY) if count >= fewest)


def folds_of(examples: Sequence[Example], seed: int) -> list[Fold]:
    """Five folds that keep each hospital whole, or each patient if the hospitals are too few."""
    from sklearn.model_selection import StratifiedGroupKFold

    labels = np.array([example.label for example in examples])
    by_patient = [f"patient {example.patient}" for example in examples]
    by_hospital = [example.hospital or patient for example, patient in zip(examples, by_patient, strict=True)]
    for groups in (by_hospital, by_patient):
        if len(set(groups)) < FOLDS or max(Counter(labels).values()) < FOLDS:
            continue
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # A rare type misses some folds.
            folds = list(StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed).split(labels, labels, groups))
        if all(len(validation) and len(set(labels[training])) > 1 for training, validation in folds):
            return folds
    raise EngineError(f"There are too few patients to make {FOLDS} folds. Label the notes of more patients.")


def pick(examples: Sequence[Example], indexes: Indexes) -> list[Example]:
    return [examples[index] for index in indexes]


def numbered(examples: Sequence[Example], labels: Sequence[str]) -> Indexes:
    numbers = {label: number for number, label in enumerate(labels)}
    return np.array([numbers[example.label] for example in examples])
