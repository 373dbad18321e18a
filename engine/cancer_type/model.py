"""A trained model: its types, a scorer of words, and the weights that join the scores with the engine's findings."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

import numpy as np
from pydantic import Field, NonNegativeInt, model_validator
from scipy.special import softmax

from engine.cancer_type.doc2vec import check_installed
from engine.cancer_type.notes import Note
from engine.cancer_type.scopes import SIGNALS, Scope, Signals
from engine.cancer_type.svm_and_mlp import Mlp, ParagraphSvm
from engine.cancer_type.tfidf import Tfidf
from engine.storage import Stored, fingerprint_of, load_valid, save_model
from engine.storage.arrays import Matrix

KIND = "cancer_type"
SITE_TRUST = 0.6
EVIDENCE = ("words", "frequency", *SIGNALS)


class CancerType(Stored):
    label: str
    notes: NonNegativeInt
    scope: Scope


class Evidence:
    """For each note and type, a value for each of `EVIDENCE`."""

    def __init__(self, types: Sequence[CancerType]) -> None:
        self.signals = Signals([each.scope for each in types])
        self.frequency = np.log1p([each.notes for each in types])

    def __call__(self, notes: Sequence[Note], scores: Matrix) -> Matrix:
        pairs = zip(notes, scores, strict=True)
        return np.array([np.column_stack([row, self.frequency, self.signals(note)]) for note, row in pairs])


class Model(Stored):
    feature_version: Literal[1] = 1
    types: list[CancerType] = Field(min_length=2)
    scorer: Tfidf | ParagraphSvm | Mlp = Field(discriminator="method")
    weights: dict[str, float]
    settings: dict[str, float] = Field(description="What the grid search chose.")
    held_out_accuracy: float = Field(description="Of the likeliest type, over the folds that tuned the model.")

    @model_validator(mode="after")
    def check(self) -> Self:
        if self.scorer.types != len(self.types) or set(self.weights) != set(EVIDENCE):
            raise ValueError("the parts do not fit together")
        return self

    @classmethod
    def load(cls, model: str | Path | None = None) -> Self:
        loaded = load_valid(cls, model, KIND)
        if loaded.scorer.method != "tfidf":
            check_installed()
        return loaded

    def save(self, folder: Path) -> None:
        save_model(folder, KIND, self.model_dump(mode="json"))

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self)

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.types)

    def probabilities(self, note: Note) -> Matrix:
        """Of each type, given that the note is about one of them."""
        evidence = self.evidence([note], self.scorer.scores([note]))[0]
        scores = evidence @ [self.weights[name] for name in EVIDENCE]
        probabilities: Matrix = softmax(scores)
        admitted = np.array([each.scope.admits(note) for each in self.types])
        if self.scorer.method == "tfidf" and admitted.any():
            # If the engine's site is right, the type is one that admits it, however many other organs a note names.
            trust = SITE_TRUST * note.site_confidence
            probabilities = (1 - trust) * probabilities + trust * softmax(np.where(admitted, scores, -np.inf))
        return probabilities
