"""Labelled reports that the rules have read once, so that many models can be fitted and tried on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.learning.estimator import RankingGroup
from engine.learning.labels import Example
from engine.learning.ranking_groups import ranking_groups
from engine.pipeline.component import Component
from engine.pipeline.document.state import NO_RECORD, DocState, state_of
from engine.pipeline.language import DECIDING, TumourLanguage
from engine.pipeline.model import Model
from engine.record import Tumour


@dataclass(slots=True)
class Instance:
    example: Example
    state: DocState
    rankings: list[tuple[str, RankingGroup]]


def featurise(nlp: TumourLanguage, examples: Sequence[Example]) -> list[Instance]:
    states = map(
        state_of, nlp.pipe((example.text for example in examples), disable=[each.factory for each in DECIDING])
    )
    return [
        Instance(example, state, list(ranking_groups(example, state, nlp.lexicon)))
        for example, state in zip(examples, states, strict=True)
    ]


def answer(nlp: TumourLanguage, model: Model, state: DocState) -> Tumour:
    """The record that a model gives for a report that the rules have already read."""
    kept, nlp.resources.model = nlp.model, model
    state.record, state.elsewhere, state.applied = NO_RECORD, set(), []
    doc = nlp.make_doc("")
    try:
        for deciding in DECIDING[:-1]:
            component = nlp.get_pipe(deciding.factory)
            assert isinstance(component, Component)
            component.read(doc, state)
    finally:
        nlp.resources.model = kept
    return state.record
