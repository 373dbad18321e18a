"""Labelled reports that the rules have read once, so that many models can be fitted and tried on them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, compress
from typing import Any, NamedTuple
from zlib import crc32

from engine.learning.estimator import CandidateRanker, RankingGroup
from engine.learning.labels import Example
from engine.learning.lesion_targets import pairing_groups, timing_groups
from engine.learning.supervision import continuation_groups, ranking_groups, sense_groups
from engine.learning.zoning import LEAST_REPORTS, fit_zones, zone_rows
from engine.pipeline.assertion.senses import Senses
from engine.pipeline.component import Component
from engine.pipeline.document.state import NO_RECORD, DocState, state_of
from engine.pipeline.language import TumourLanguage
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.model import Model
from engine.pipeline.order import DECIDING
from engine.pipeline.preprocess.sentencizer import Sentencizer
from engine.pipeline.preprocess.zones import Zones
from engine.pipeline.ranking.size.pairing import Pairer
from engine.record import Tumour


class Learner(NamedTuple):
    """A task that is learned before the ranker: what one report teaches it, and how it is fitted from a prior."""

    task: str
    rows_of: Callable[[Example, DocState, Lexicon], Iterable[Any]]
    fit: Callable[[Sequence[list[Any]], dict[str, float]], dict[str, float]]


def fit_groups(reports: Sequence[list[RankingGroup]], prior: dict[str, float]) -> dict[str, float]:
    return (
        CandidateRanker(penalty=1.0, word_penalty=1.5, least_reports=3, prior=prior).fit(list(chain(*reports))).weights_
    )


def fit_continuations(reports: Sequence[list[RankingGroup]], prior: dict[str, float]) -> dict[str, float]:
    return CandidateRanker(word_penalty=1.0, least_reports=6, prior=prior).fit(list(chain(*reports))).weights_


LEARNERS: dict[type, list[Learner]] = {
    Sentencizer: [Learner("continuation", continuation_groups, fit_continuations)],
    Zones: [Learner("zone", zone_rows, lambda reports, _: fit_zones(reports))],
    Senses: [Learner("sense", sense_groups, fit_groups)],
    Pairer: [Learner("timing", timing_groups, fit_groups), Learner("pairing", pairing_groups, fit_groups)],
}


@dataclass(slots=True)
class Instance:
    example: Example
    state: DocState
    rankings: list[tuple[str, RankingGroup]]


Fold = tuple[Model, list[Instance]]
"""A model, and reports that it was not fitted to."""


def featurise(nlp: TumourLanguage, examples: Sequence[Example], prior: Model) -> tuple[list[Instance], Model]:
    """The instances, and `prior` with the weights of the `LEARNERS`.

    Each half of the reports is read with the weights that the other half gave, so that the ranker learns from
    annotations with as many errors as new reports will have.
    """
    docs, lexicon = [nlp.make_doc(example.text) for example in examples], nlp.lexicon
    states = list(map(state_of, docs))
    halves = [crc32(example.group.encode()) % 2 for example in examples]
    model, by_half = prior, [prior, prior]
    for _, component in nlp.pipeline:
        if isinstance(component, DECIDING[0]):
            break
        for task, rows_of, fit in LEARNERS.get(type(component), ()):
            rows = [list(rows_of(example, state, lexicon)) for example, state in zip(examples, states, strict=True)]
            if task != "zone" or sum(bool(example.zones) for example in examples) >= LEAST_REPORTS:
                model = model.with_task(task, fit(rows, prior.of(task)))
                others = ([each for each, half in zip(rows, halves, strict=True) if half != left] for left in (0, 1))
                by_half = [
                    own.with_task(task, fit(part, prior.of(task))) for own, part in zip(by_half, others, strict=True)
                ]
        for own, weights in enumerate(by_half):
            with using(nlp, weights):
                for doc in compress(docs, (half == own for half in halves)):
                    component(doc)
    instances = [
        Instance(e, state, list(ranking_groups(e, state, lexicon, prior)))
        for e, state in zip(examples, states, strict=True)
    ]
    return instances, model


@contextmanager
def using(nlp: TumourLanguage, model: Model) -> Iterator[None]:
    kept, nlp.resources.model = nlp.model, model
    try:
        yield
    finally:
        nlp.resources.model = kept


def answer(nlp: TumourLanguage, model: Model, state: DocState) -> Tumour:
    """The record that a model gives for a report that the rules have already read."""
    state.record, state.elsewhere, state.applied = NO_RECORD, set(), []
    doc = nlp.make_doc("")
    with using(nlp, model):
        for deciding in DECIDING[:-1]:
            component = nlp.get_pipe(deciding.factory)
            assert isinstance(component, Component)
            component.read(doc, state)
    return state.record
