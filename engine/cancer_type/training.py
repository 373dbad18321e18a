"""Fit a model by any of the methods, and set its probabilities on notes that were held out."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.special import log_softmax

from engine.cancer_type.doc2vec import Paragraphs, check_installed
from engine.cancer_type.examples import FEWEST_PATIENTS, NO_CANCER, Example, folds_of, numbered, pick
from engine.cancer_type.model import EVIDENCE, CancerType, Evidence, Model
from engine.cancer_type.scopes import scope_for
from engine.cancer_type.svm_and_mlp import Mlp, ParagraphSvm, search
from engine.cancer_type.tfidf import Tfidf
from engine.errors import EngineError
from engine.storage.arrays import Indexes, Matrix

METHODS = ("tfidf", "svm", "mlp")
MOST_TYPES = 200
# It keeps the weights finite where a few notes are told apart without fault.
PENALTY = 0.05


def check_method(method: str) -> None:
    if method not in METHODS:
        raise EngineError(f'Unknown method "{method}". Choose from: {", ".join(METHODS)}.')
    if method != "tfidf":
        check_installed()


def labels_of(examples: Sequence[Example]) -> list[str]:
    """The types to learn. Labels that cannot be learned from are refused."""
    pairs = {(example.label, example.patient) for example in examples if example.label != NO_CANCER}
    patients = Counter(label for label, _ in pairs)
    if len(patients) > MOST_TYPES:
        raise EngineError(f"There are {len(patients):,} different labels, and the limit is {MOST_TYPES}. Group them.")
    if len(patients) < 2:
        raise EngineError(f"Training needs two cancer types or more, and the labels have {len(patients)}.")
    spellings: dict[str, str] = {}
    for label in sorted(patients):
        if (other := spellings.setdefault(label.casefold(), label)) != label:
            raise EngineError(f'The labels "{other}" and "{label}" differ only in case. Spell each type one way.')
    if rare := [f'"{label}" has {count}' for label, count in sorted(patients.items()) if count < FEWEST_PATIENTS]:
        raise EngineError(
            f"Each type needs the notes of {FEWEST_PATIENTS} patients or more, but {', '.join(rare[:10])}. "
            "Check the spelling, label more notes, or leave the type out."
        )
    return sorted(patients)


class Trainer:
    """Fits any of the methods to the same notes. The SVM and the MLP share one set of paragraph vectors."""

    def __init__(self, examples: Sequence[Example], seed: int = 0, labels: Sequence[str] | None = None) -> None:
        if not 0 <= seed < 2**32:
            raise EngineError("The seed must be a whole number below 4,294,967,296.")
        self.labels, self.seed = labels or labels_of(examples), seed
        self.examples = [example.redacted() for example in examples if example.label != NO_CANCER]
        self.notes = [example.note for example in self.examples]
        self.truth, self.folds = numbered(self.examples, self.labels), folds_of(self.examples, seed)

    @cached_property
    def embedded(self) -> tuple[Paragraphs, Matrix]:
        paragraphs = Paragraphs.fit(self.examples, self.seed)
        return paragraphs, paragraphs.vectors(self.notes)

    def fit(self, method: str) -> Model:
        check_method(method)
        scorer, scores, settings = self.scorer(method)
        evidence = np.zeros((*scores.shape, len(EVIDENCE)))
        fair = np.zeros(len(self.truth), dtype=bool)
        for training, validation in self.folds:
            types = self.types(pick(self.examples, training))
            evidence[validation] = Evidence(types)([self.notes[index] for index in validation], scores[validation])
            # A fold that took most of a type's notes away says little about the finished model, which has them all.
            left = np.array([each.notes for each in types])
            fair[validation] = (2 * left >= np.bincount(self.truth, minlength=len(left)))[self.truth[validation]]
        fair |= not fair.any()
        # The published method reads words alone.
        used = len(EVIDENCE) if method == "tfidf" else 1
        weights = np.zeros(len(EVIDENCE))
        weights[:used] = fit_weights(evidence[fair, :, :used], self.truth[fair])
        return Model(
            types=self.types(self.examples),
            scorer=scorer,
            weights=dict(zip(EVIDENCE, weights.round(4).tolist(), strict=True)),
            settings=settings,
            held_out_accuracy=round(float(np.mean((evidence @ weights).argmax(axis=1) == self.truth)), 4),
        )

    def scorer(self, method: str) -> tuple[Tfidf | ParagraphSvm | Mlp, Matrix, dict[str, float]]:
        if method != "tfidf":
            patients = np.unique([example.patient for example in self.examples], return_inverse=True)[1]
            return search(method, *self.embedded, self.truth, patients, len(self.labels), self.folds, self.seed)
        scores = np.zeros((len(self.truth), len(self.labels)))
        for training, validation in self.folds:
            fitted = Tfidf.fit(pick(self.examples, training), self.labels, self.seed)
            scores[validation] = fitted.scores([self.notes[index] for index in validation])
        return Tfidf.fit(self.examples, self.labels, self.seed), scores, {}

    def types(self, examples: Sequence[Example]) -> list[CancerType]:
        notes = {label: [example.note for example in examples if example.label == label] for label in self.labels}
        return [CancerType(label=label, notes=len(own), scope=scope_for(label, own)) for label, own in notes.items()]


def fit_weights(evidence: Matrix, truth: Indexes) -> Matrix:
    """A softmax regression over the types, in which no evidence for a type may count against it."""
    from scipy.optimize import minimize

    rows = np.arange(len(truth))

    def loss(weights: Matrix) -> tuple[float, Matrix]:
        logs = log_softmax(evidence @ weights, axis=1)
        slope = np.einsum("nt,nte->e", np.exp(logs), evidence) - evidence[rows, truth].sum(axis=0)
        return PENALTY * float(weights @ weights) / 2 - logs[rows, truth].sum(), slope + PENALTY * weights

    # The words keep some weight, so that they still rank the types when nothing else does.
    bounds = [(0.1, None)] + [(0, None)] * (evidence.shape[2] - 1)
    weights: Matrix = minimize(loss, np.ones(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return weights
