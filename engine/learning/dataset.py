"""Labelled reports that the rules have read once, so that many models can be fitted and tried on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, compress
from typing import Any
from zlib import crc32

from engine.learning.estimator import CandidateRanker, RankingGroup
from engine.learning.labels import Example
from engine.learning.ranking_groups import ranking_groups, sense_groups
from engine.learning.zoning import LEAST_REPORTS, fit_zones, zone_rows
from engine.pipeline.assertion.senses import Senses
from engine.pipeline.component import Component
from engine.pipeline.document.state import NO_RECORD, DocState, state_of
from engine.pipeline.language import DECIDING, TumourLanguage
from engine.pipeline.model import Model
from engine.pipeline.preprocess.zones import Zones
from engine.record import Tumour


def fit_senses(reports: Sequence[list[RankingGroup]], prior: dict[str, float]) -> dict[str, float]:
    return CandidateRanker(*SENSE_PENALTIES, least_reports=3, prior=prior).fit(list(chain(*reports))).weights_


SENSE_PENALTIES = (1.0, 1.0)
LEARNERS: dict[type, tuple[str, Callable[..., Any], Callable[..., dict[str, float]]]] = {
    Zones: ("zone", zone_rows, lambda rows, _: fit_zones(rows)),
    Senses: ("sense", lambda *read: list(sense_groups(*read)), fit_senses),
}
"""For each component that learns before the ranker: its task, what one report teaches it, and how it is fitted."""


@dataclass(slots=True)
class Instance:
    example: Example
    state: DocState
    rankings: list[tuple[str, RankingGroup]]


def featurise(nlp: TumourLanguage, examples: Sequence[Example], prior: Model) -> tuple[list[Instance], Model]:
    """The instances, and `prior` with the weights of the two components that act before the ranker: zones and senses.

    Each half of the reports is read with the weights that the other half gave, so that the ranker learns from zones
    and senses with as many errors as new reports will have.
    """
    docs, lexicon, kept = [nlp.make_doc(example.text) for example in examples], nlp.lexicon, nlp.model
    states = list(map(state_of, docs))
    halves = [crc32(example.group.encode()) % 2 for example in examples]
    model, by_half = prior, [prior, prior]
    try:
        for _, component in nlp.pipeline:
            if isinstance(component, DECIDING[0]):
                break
            if learner := LEARNERS.get(type(component)):
                task, rows_of, fit = learner
                rows = [rows_of(example, state, lexicon) for example, state in zip(examples, states, strict=True)]
                if task != "zone" or sum(bool(example.zones) for example in examples) >= LEAST_REPORTS:
                    model = model.with_task(task, fit(rows, prior.of(task)))
                    others = ([each for each, half in zip(rows, halves, strict=True) if half != own] for own in (0, 1))
                    by_half = [model.with_task(task, fit(part, prior.of(task))) for part in others]
            for own, weights in enumerate(by_half):
                nlp.resources.model = weights
                for doc in compress(docs, (half == own for half in halves)):
                    component(doc)
    finally:
        nlp.resources.model = kept
    instances = [
        Instance(e, state, list(ranking_groups(e, state, lexicon))) for e, state in zip(examples, states, strict=True)
    ]
    return instances, model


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
