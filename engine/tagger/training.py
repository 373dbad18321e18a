"""Fit a linear-chain CRF with CRFsuite."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pycrfsuite
from numpy.typing import NDArray

from engine.errors import EngineError
from engine.tagger.corpus import Span, Text, labels_of
from engine.tagger.features import ABSENT, BITS, OWN_COLUMNS, Features
from engine.tagger.model import MOST_LABELS, Tagger, Weights, features_for, tags_for, tokens_of
from engine.tagger.tokens import OUTSIDE, runs

SETTINGS = {"c1": 0.1, "c2": 1.0, "max_iterations": 60, "feature.possible_transitions": True}
FEWEST_TEXTS = 3
FEWEST_SPANS = 5
FEWEST_SHARING = 2
MOST_MISALIGNED = 0.25
DIGITS = 2
LEAST_WEIGHT = 0.02


def train(texts: Sequence[Text], rules: str | Path | None = None) -> Tagger:
    """A tagger for the labels that the texts have. Every mention in a text must be labelled."""
    check(texts)
    return fit(texts, features_for(rules))


def check(texts: Sequence[Text]) -> None:
    counts = Counter(span.label for text in texts for span in text.spans)
    if len(texts) < FEWEST_TEXTS:
        raise EngineError(f"Too few labelled texts: there are {len(texts)}, and training needs {FEWEST_TEXTS} or more.")
    if len(counts) > MOST_LABELS:
        raise EngineError(f"There are {len(counts)} labels, and the limit is {MOST_LABELS}. Choose some with --label.")
    misaligned = [text.id for text in texts for span in text.spans if cuts_a_word(text.text, span)]
    if len(misaligned) > MOST_MISALIGNED * counts.total():
        raise EngineError(
            f"{len(misaligned)} of {counts.total()} spans start or end inside a word, first in {misaligned[0]}. "
            "Offsets must count the characters of the text as it is now, from 0, and a span's end is one past its last."
        )
    if rare := [f"{label} has {count}" for label, count in sorted(counts.items()) if count < FEWEST_SPANS]:
        raise EngineError(
            f"Too few spans: each label needs {FEWEST_SPANS} or more, but {', '.join(rare)}. "
            "Correct a misspelt label, label more texts, or choose the labels to keep with --label."
        )


def cuts_a_word(text: str, span: Span) -> bool:
    return any(0 < edge < len(text) and text[edge - 1 : edge + 1].isalpha() for edge in (span.start, span.end))


def fit(texts: Sequence[Text], features: Features) -> Tagger:
    """Train without `check`, which a fold of a sound corpus may fail."""
    labels = labels_of(texts)
    if not labels:
        raise EngineError("The texts to train on have no labelled spans. Label some, in several texts.")
    examples = [
        (features(tokens, redacted=True), tokens.tags(text.spans))
        for text in texts
        if (tokens := tokens_of(text.text, text.id))
    ]
    kept = kept_buckets(examples)
    trainer = pycrfsuite.Trainer("lbfgs", SETTINGS, verbose=False)
    for table, tags in examples:
        table = table * kept[table]
        trainer.append([list(map(str, filter(None, row))) for row in table.tolist()], by_last_token(tags))
    with TemporaryDirectory() as folder:
        path = str(Path(folder, "model"))
        trainer.train(path)
        with pycrfsuite.Tagger().open(path) as fitted:
            return Tagger(weights_of(fitted.info(), labels), features)


def by_last_token(tags: list[str]) -> list[str]:
    """BIO to IOE. A phrase's head is mostly its last word, which so has one tag with or without its modifiers."""
    marked = [OUTSIDE] * len(tags)
    for start, end, label in runs(tags):
        marked[start:end] = [f"I-{label}"] * (end - start - 1) + [f"E-{label}"]
    return marked


def kept_buckets(examples: Sequence[tuple[NDArray[np.int32], list[str]]]) -> NDArray[np.bool_]:
    """The features that texts share, and the spelling of labelled words."""
    sharing = np.zeros(2**BITS, dtype=np.int32)
    for table, tags in examples:
        sharing[np.unique(table)] += 1
        sharing[table[np.array(tags) != OUTSIDE, :OWN_COLUMNS]] = FEWEST_SHARING
    sharing[ABSENT] = 0
    return sharing >= FEWEST_SHARING


def weights_of(dump: Any, labels: list[str]) -> Weights:
    tags = tags_for(labels)
    states: dict[str, dict[int, float]] = {tag: {} for tag in tags}
    for (bucket, tag), weight in dump.state_features.items():
        if abs(weight) >= LEAST_WEIGHT:
            states[tag][int(bucket)] = round(weight, DIGITS)
    # A tag that training never saw, such as I- of a label whose spans are all one word, must not be predicted.
    never = -40.0
    transitions = [
        [round(dump.transitions.get((a, b), 0.0), DIGITS) if {a, b} <= dump.labels.keys() else never for b in tags]
        for a in tags
    ]
    return Weights(labels=labels, transitions=transitions, states=list(states.values()))
