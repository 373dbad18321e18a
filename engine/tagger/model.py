"""A trained tagger: its weights, how it tags, and how it is stored."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, StringConstraints, model_validator

from engine.batch.files import check_model_output
from engine.errors import EngineError
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ner.short_forms import definitions
from engine.rulebook.loader import load_rulebook
from engine.storage import Stored, load_valid, save_model
from engine.tagger.corpus import LABEL, Span
from engine.tagger.features import BITS, Features, is_content
from engine.tagger.forward_backward import Matrix, marginals
from engine.tagger.gazetteer import Gazetteer
from engine.tagger.tokens import OUTSIDE, Tokens, runs

KIND = "tagger"
THRESHOLD = 0.3
SURE = 0.8
"""A mark or a word such as "of" may start or end a span only if it is this likely to be in one."""
LONGEST_TEXT = 1_000_000
MOST_LABELS = 100
LARGEST_WEIGHT = 50
Weight = Annotated[float, Field(ge=-LARGEST_WEIGHT, le=LARGEST_WEIGHT)]
Bucket = Annotated[int, Field(gt=0, lt=2**BITS)]


def tags_for(labels: Sequence[str]) -> list[str]:
    return [OUTSIDE, *(f"{part}-{label}" for label in labels for part in "EI")]


class Weights(Stored):
    """All that a model is. Tags are in the order of `tags_for`. `feature_version` changes with the features."""

    feature_version: Literal[1] = 1
    labels: list[Annotated[str, StringConstraints(pattern=f"^{LABEL.pattern}$")]] = Field(
        min_length=1, max_length=MOST_LABELS
    )
    transitions: list[list[Weight]]
    states: list[dict[Bucket, Weight]]

    @model_validator(mode="after")
    def has_every_tag(self) -> Self:
        if {len(self.states), len(self.transitions), *map(len, self.transitions)} != {len(tags_for(self.labels))}:
            raise ValueError("the weights do not fit the labels")
        return self

    @classmethod
    def load(cls, model: str | Path | None) -> Self:
        return load_valid(cls, model, KIND)

    def save(self, folder: Path) -> None:
        save_model(folder, KIND, self.model_dump())


def check_threshold(threshold: float) -> None:
    if not 0 < threshold < 1:
        raise EngineError(f"The threshold is a probability, so it must be between 0 and 1, not {threshold}.")


@cache
def shipped_features() -> Features:
    return Features(Gazetteer(Lexicon(load_rulebook())))


def features_for(rules: str | Path | None) -> Features:
    return shipped_features() if rules is None else Features(Gazetteer(Lexicon(load_rulebook(Path(rules)))))


def tokens_of(text: str, name: str = "The text") -> Tokens:
    if len(text) > LONGEST_TEXT:
        raise EngineError(f"{name} has {len(text):,} characters, and the tagger's limit is {LONGEST_TEXT:,}. Split it.")
    return Tokens(text)


class Tagger:
    """Call it on a text to get the spans."""

    def __init__(self, weights: Weights, features: Features) -> None:
        self.weights = weights
        self.features = features
        self.labels = tuple(weights.labels)
        self.transitions = np.array(weights.transitions)
        self.rows, self.states = lookup_tables(weights)

    @classmethod
    def load(cls, model: str | Path | None = None, rules: str | Path | None = None) -> Tagger:
        """The shipped model, or the one in a folder that `save` wrote. `rules` is a folder of further lexicons."""
        return cls(Weights.load(model), features_for(rules))

    def save(self, folder: str | Path, overwrite: bool = False) -> None:
        check_model_output(Path(folder), KIND, overwrite)
        self.weights.save(Path(folder))

    def __reduce__(self) -> tuple[type[Tagger], tuple[Weights, Features]]:
        return Tagger, (self.weights, self.features)

    def __call__(self, text: str, threshold: float = THRESHOLD) -> tuple[Span, ...]:
        """A token is tagged if its probability of being in some span is over `threshold`."""
        check_threshold(threshold)
        tokens = tokens_of(text)
        if not tokens:
            return ()
        scores = sum(self.states[rows] for rows in self.rows[self.features(tokens)].T)
        probabilities = marginals(np.asarray(scores), self.transitions)
        return tuple(self.spans(tokens, probabilities[:, 1::2], probabilities[:, 2::2], threshold))

    def spans(self, tokens: Tokens, ends: Matrix, continues: Matrix, threshold: float) -> Iterator[Span]:
        """`ends` and `continues` hold each token's probability of being a span's last, or an earlier one, by label."""
        for short, long in definitions(tokens.plain).items():
            if ends[long].sum() > ends[short].sum() + continues[short].sum():
                ends[short], continues[short] = ends[long], 0
        within = ends + continues
        inside = within.sum(axis=1)
        tags = [OUTSIDE] * len(tokens)
        for index in np.flatnonzero(inside > threshold):
            label = within[index].argmax()
            tags[index] = f"{'E' if ends[index, label] > continues[index, label] else 'I'}-{self.labels[label]}"
        for start, end, name in runs(tags):
            firm = [index for index in range(start, end) if inside[index] > SURE or is_content(tokens.plain[index])]
            if firm:
                confidence = within[firm[0] : firm[-1] + 1, self.labels.index(name)].mean()
                yield Span(tokens.starts[firm[0]], tokens.ends[firm[-1]], name, round(float(confidence), 3))


def lookup_tables(weights: Weights) -> tuple[NDArray[np.int32], Matrix]:
    """Each bucket's row, and each row's weight for each tag. Row 0, of zeros, serves the buckets with no weight."""
    buckets = sorted(set().union(*weights.states))
    rows = np.zeros(2**BITS, dtype=np.int32)
    rows[buckets] = np.arange(1, len(buckets) + 1)
    states = np.zeros((len(buckets) + 1, len(weights.states)))
    for tag, state in enumerate(weights.states):
        states[rows[list(state)], tag] = list(state.values())
    return rows, states
