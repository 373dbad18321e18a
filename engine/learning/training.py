"""Fit the ranker to labelled reports."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml
from sklearn.model_selection import GroupKFold

from engine.learning.choices import choices_of
from engine.learning.estimator import Choice, ChoiceRanker
from engine.learning.labels import Example
from engine.pipeline.component import Component
from engine.pipeline.language import DECIDING, TumourLanguage
from engine.pipeline.model import Model
from engine.pipeline.reading import Reading, reading_of
from engine.record import Tumour

PENALTIES = {"site": 0.7, "size": 1.0, "subsite": 1.0, "side": 1.0, "spread": 1.0}
FOLDS = 5
PRIORS = Path(__file__).parent / "priors"


@dataclass(slots=True)
class Lesson:
    """A labelled report after the rules have read it."""

    example: Example
    reading: Reading
    choices: list[tuple[str, Choice]]


def rules_alone() -> Model:
    """The rules' own ranking: the weights that training starts from, and that a feature keeps if no label has it."""
    return Model(weights={path.stem: yaml.safe_load(path.read_bytes()) for path in sorted(PRIORS.glob("*.yaml"))})


def study(nlp: TumourLanguage, examples: Sequence[Example]) -> list[Lesson]:
    docs = nlp.pipe((example.text for example in examples), disable=list(DECIDING))
    readings = map(reading_of, docs)
    return [
        Lesson(example, reading, list(choices_of(example, reading, nlp.lexicon)))
        for example, reading in zip(examples, readings, strict=True)
    ]


def by_question(lessons: Sequence[Lesson]) -> dict[str, list[Choice]]:
    choices = defaultdict(list)
    for lesson in lessons:
        for question, choice in lesson.choices:
            choices[question].append(choice)
    return choices


def fit(lessons: Sequence[Lesson], prior: Model) -> Model:
    weights = {
        question: ChoiceRanker(PENALTIES[question], prior=prior.of(question)).fit(choices).weights_
        for question, choices in by_question(lessons).items()
    }
    return Model(weights=prior.weights | weights)


def answer(nlp: TumourLanguage, model: Model, reading: Reading) -> Tumour:
    """The record that a model gives for a report that the rules have already read."""
    shipped, nlp.model = nlp.model, model
    reading.fields, reading.review_reasons = {}, []
    doc = nlp.make_doc("")
    try:
        for name in list(DECIDING)[:-1]:
            component = nlp.get_pipe(name)
            assert isinstance(component, Component)
            component.read(doc, reading)
    finally:
        nlp.model = shipped
    return reading.tumour()


def held_out(lessons: Sequence[Lesson], prior: Model, seed: int = 0) -> Iterator[tuple[Model, list[Lesson]]]:
    """For each fold, a model and the lessons that it did not see. A hospital's reports stay in one fold."""
    groups = [lesson.example.group for lesson in lessons]
    for seen, unseen in GroupKFold(FOLDS, shuffle=True, random_state=seed).split(groups, groups=groups):
        yield fit([lessons[index] for index in seen], prior), [lessons[index] for index in unseen]
