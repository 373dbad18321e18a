"""Fit networks that have not seen a report, and learn from their answers how far the ranker should trust one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from zlib import crc32

import numpy
from scipy.optimize import minimize_scalar

from engine.learning.dataset import Fold, answer
from engine.learning.estimator import ranking_loss
from engine.learning.second_reader.descent import fit_network
from engine.learning.second_reader.exercises import Exercise, acceptance
from engine.pipeline.language import TumourLanguage
from engine.pipeline.network import Network
from engine.pipeline.ranking.second_reader.reconsidering import TRUST, support

PARTS = 3
"""A network is slower to fit than the ranker, so it has fewer folds."""
MOST_TRUST = 1.0
LEAST_QUESTIONS = 100


def part_of(group: str) -> int:
    return crc32(group.encode()) % PARTS


def held_out_networks(exercises: Sequence[Exercise], start: Network | None, seed: int) -> list[Network | None]:
    """For each part of the reports, a network that was fitted to the others."""
    return [
        fit_network([each for each in exercises if part_of(each.group) != part], start, seed) for part in range(PARTS)
    ]


def with_networks(folds: Iterable[Fold], networks: Sequence[Network | None]) -> Iterator[Fold]:
    """Smaller folds, whose reports neither the ranker nor the network has seen."""
    for model, instances in folds:
        for part, network in enumerate(networks):
            yield model.with_network(network), [one for one in instances if part_of(one.example.group) == part]


def fit_trust(nlp: TumourLanguage, folds: Iterable[Fold]) -> dict[str, float]:
    """For each task, the power of the second reader's chances that makes the right answers likeliest."""
    asked: defaultdict[str, list[list[tuple[float, float, bool]]]] = defaultdict(list)
    for model, instances in folds:
        for instance in instances:
            answer(nlp, model.with_task(TRUST, {}), state := instance.state)
            for (task, subject), ranked in state.prediction.questions.items():
                chances = state.opinion and state.opinion.answers.get((task, subject))
                if chances and (accepts := acceptance(task, subject, instance.example.label)):
                    pooled = {each.value: each.pooled for each in ranked if each.pooled > 0}
                    if any(map(accepts, pooled)):
                        asked[task].append([(own, support(chances, v), accepts(v)) for v, own in pooled.items()])
    return {task: best_power(questions) for task, questions in asked.items() if len(questions) >= LEAST_QUESTIONS}


def best_power(questions: list[list[tuple[float, float, bool]]]) -> float:
    """Each question gives, for each value, the ranker's chance, the second reader's, and whether it is right."""
    first, second, right = numpy.concatenate(questions).T
    sizes, weights = numpy.array(list(map(len, questions))), numpy.ones(len(questions))

    def loss(power: float) -> float:
        return ranking_loss(numpy.log(first) + power * numpy.log(second), right, sizes, weights)[0]

    return round(float(minimize_scalar(loss, bounds=(0, MOST_TRUST)).x), 3)
