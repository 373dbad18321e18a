"""A labelled report as the second reader learns from it, and several as one batch."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy

from engine.learning.labels import CANCER, Example, Label
from engine.learning.second_reader.gradients import Targets
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.network import Batch
from engine.pipeline.ranking.second_reader.passage import Passage
from engine.pipeline.ranking.second_reader.questions import TAGS, option_table, questions_about
from engine.storage.arrays import Indexes

TAG_WEIGHT = 0.05
"""What one word's tag counts for, beside the answer to a question."""


class Exercise(NamedTuple):
    group: str
    rows: Indexes
    options: Indexes
    targets: Targets


def acceptance(task: str, subject: str, label: Label) -> Callable[[Any], bool] | None:
    """A test of an option's value, if the label answers the question."""
    if task == "cancer":
        return {"cancer" if f in CANCER else None if f == "none" else f for f in label.findings}.__contains__
    if not label.primary_site:
        return label.suspected_site.startswith if task == "site" and label.suspected_site else None
    if task == "site":
        return label.accepts_site
    if task == "side":
        return {label.laterality}.__contains__ if label.gives("laterality") else None
    if task == "size":
        return label.accepts_size if label.gives("size_mm") else None
    has_spread = subject in label.groups
    is_known = label.gives("metastases") and (has_spread or subject not in label.optional_metastases)
    return {has_spread or None}.__contains__ if is_known else None


def exercise_of(
    example: Example, passage: Passage | None, state: DocState, lexicon: Lexicon, weight: float
) -> Exercise | None:
    if passage is None:
        return None
    asked, right = [], []
    for question in questions_about(passage, state, lexicon):
        accepts = acceptance(question.task, question.subject, example.label)
        if accepts and any(own := [accepts(value) for value, _, _ in question.options]):
            asked.append(question)
            right += own
    tags = numpy.zeros(passage.rows.shape[1], numpy.intp)
    for tag, kinds in enumerate(TAGS.values(), 1):
        tags[passage.places[[mention.end - 1 for mention in state.of_kind(*kinds)]]] = tag
    tags[0] = 0
    sizes = numpy.array([len(question.options) for question in asked])
    weights, tag_weights = numpy.full(len(asked), weight), numpy.full(len(tags), TAG_WEIGHT, numpy.float32)
    targets = Targets(numpy.array(right, float), sizes, weights, tags, tag_weights)
    return Exercise(example.group, passage.rows, option_table(asked), targets)


def batch_of(exercises: Sequence[Exercise]) -> tuple[Batch, Targets]:
    bounds = numpy.cumsum([0, *(exercise.rows.shape[1] for exercise in exercises)])
    options = numpy.hstack([exercise.options for exercise in exercises])
    options[0] = numpy.repeat(range(len(exercises)), [exercise.options.shape[1] for exercise in exercises])
    options[1] += bounds[options[0]]
    targets = map(numpy.concatenate, zip(*(exercise.targets for exercise in exercises), strict=True))
    return Batch(numpy.hstack([exercise.rows for exercise in exercises]), bounds.tolist(), options), Targets(*targets)
