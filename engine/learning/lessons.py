"""Labelled reports that the rules have read once, so that many models can be fitted and tried on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.learning.choices import choices_of
from engine.learning.estimator import Choice
from engine.learning.labels import Example
from engine.pipeline.component import Component
from engine.pipeline.language import DECIDING, TumourLanguage
from engine.pipeline.model import Model
from engine.pipeline.reading import Reading, reading_of
from engine.record import Tumour


@dataclass(slots=True)
class Lesson:
    example: Example
    reading: Reading
    choices: list[tuple[str, Choice]]


def study(nlp: TumourLanguage, examples: Sequence[Example]) -> list[Lesson]:
    readings = map(reading_of, nlp.pipe((example.text for example in examples), disable=list(DECIDING)))
    return [
        Lesson(example, reading, list(choices_of(example, reading, nlp.lexicon)))
        for example, reading in zip(examples, readings, strict=True)
    ]


def answer(nlp: TumourLanguage, model: Model, reading: Reading) -> Tumour:
    """The record that a model gives for a report that the rules have already read."""
    kept, nlp.model = nlp.model, model
    reading.fields, reading.review_reasons = {}, []
    doc = nlp.make_doc("")
    try:
        for name in list(DECIDING)[:-1]:
            component = nlp.get_pipe(name)
            assert isinstance(component, Component)
            component.read(doc, reading)
    finally:
        nlp.model = kept
    return reading.tumour()
