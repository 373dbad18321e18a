"""What the second reader learns from: labels, the engine's surest answers to other reports, and pseudo-reports."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from engine.learning.dataset import Instance
from engine.learning.labels import Example, Label, Unlabelled
from engine.learning.pseudo_data import PseudoData
from engine.learning.second_reader.exercises import Exercise, exercise_of
from engine.pipeline.document.state import DocState, state_of
from engine.pipeline.language import TumourLanguage
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.second_reader.passage import Passages

SURE = 0.95
SECOND_HAND = 0.5
"""What a report counts for if the engine labelled it or made it up."""
Source = tuple[Example, DocState]


def exercises_of(sources: Iterable[Source], lexicon: Lexicon, weight: float = 1.0) -> list[Exercise]:
    passage_of = Passages(lexicon)
    found = (exercise_of(example, passage_of(state), state, lexicon, weight) for example, state in sources)
    return [exercise for exercise in found if exercise]


def all_exercises(
    nlp: TumourLanguage, instances: Sequence[Instance], unlabelled: Sequence[Unlabelled], seed: int
) -> list[Exercise]:
    """The pipeline's own model labels the unlabelled reports."""
    labelled = [(one.example, one.state) for one in instances]
    others = chain(self_labelled(nlp, unlabelled), pseudo_reports(nlp, labelled, seed))
    return exercises_of(labelled, nlp.lexicon) + exercises_of(others, nlp.lexicon, SECOND_HAND)


def pseudo_reports(nlp: TumourLanguage, labelled: Sequence[Source], seed: int) -> Iterator[Source]:
    cancers = [(example, state) for example, state in labelled if example.label.primary_site]
    made = list(PseudoData(cancers, nlp.lexicon, seed).make(1))
    return zip(made, map(state_of, nlp.pipe(example.text for example in made)), strict=True)


def self_labelled(nlp: TumourLanguage, reports: Sequence[Unlabelled]) -> Iterator[Source]:
    for report, doc in zip(reports, nlp.pipe(report.text for report in reports), strict=True):
        if label := surest_answers(state := state_of(doc)):
            yield Example(id=report.id, text=report.text, hospital=report.hospital, label=label), state


def surest_answers(state: DocState) -> Label | None:
    """A label that gives only what the ranker is sure of."""
    record, site = state.record, state.record.primary_site
    doubted = {task for (task, _), ranked in state.prediction.questions.items() if ranked[0].pooled < SURE}
    if "cancer" in doubted or "site" in doubted:
        return None
    given: dict[str, Any] = {"finding": record.finding, "primary_site": site and site.code}
    if site:
        answers: dict[str, dict[str, Any]] = {
            "side": {"laterality": site.laterality},
            "size": {"size_mm": record.primary_size and record.primary_size.mm},
            "spread": {"metastases": [{"site": each.group} for each in record.metastases if each.status == "present"]},
        }
        for task in answers.keys() - doubted:
            given |= answers[task]
    try:
        return Label.model_validate(given)
    except ValueError:  # Such as a size that no tumour has.
        return None
