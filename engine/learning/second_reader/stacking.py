"""Fit readers that have not seen a report, and learn from their answers how far the ranker should trust one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal
from zlib import crc32

import numpy
from scipy.optimize import minimize_scalar

from engine.learning.dataset import Fold, answer
from engine.learning.estimator import ranking_loss
from engine.learning.second_reader.descent import fit_network
from engine.learning.second_reader.exercises import Exercise, acceptance
from engine.learning.second_reader.regression import fit_ngrams
from engine.pipeline.language import TumourLanguage
from engine.pipeline.model import Reader
from engine.pipeline.network import Network
from engine.pipeline.ngrams import Ngrams
from engine.pipeline.ranking.second_reader.reconsidering import TRUST, support

Method = Literal["ngrams", "network"]
PARTS = 3
"""A reader is slower to fit than the ranker, so it has fewer folds."""
MOST_TRUST = 0.35
"""With this, the second reader cannot overturn an answer that the ranker gives a chance of 0.7."""
LEAST_QUESTIONS = 100


def part_of(group: str) -> int:
    return crc32(group.encode()) % PARTS


def fit_reader(exercises: Sequence[Exercise], method: Method, start: Reader | None, seed: int) -> Reader | None:
    """It begins from `start` if that is of the same method."""
    if not exercises:
        return start
    if method == "network":
        return fit_network(exercises, start if isinstance(start, Network) else None, seed)
    return fit_ngrams(exercises, start if isinstance(start, Ngrams) else None)


def held_out_readers(
    exercises: Sequence[Exercise], method: Method, start: Reader | None, seed: int
) -> list[Reader | None]:
    """For each part of the reports, a reader that was fitted to the others."""
    others = ([each for each in exercises if part_of(each.group) != part] for part in range(PARTS))
    return [fit_reader(own, method, start, seed) for own in others]


def with_readers(folds: Iterable[Fold], readers: Sequence[Reader | None]) -> Iterator[Fold]:
    """Smaller folds, whose reports neither the ranker nor the reader has seen."""
    for model, instances in folds:
        for part, reader in enumerate(readers):
            yield model.with_reader(reader), [one for one in instances if part_of(one.example.group) == part]


def fit_trust(nlp: TumourLanguage, folds: Iterable[Fold]) -> dict[str, float]:
    """For each task, the power of the second reader's chances that makes the right answers likeliest."""
    asked: defaultdict[str, list[list[tuple[float, float, bool]]]] = defaultdict(list)
    for model, instances in folds:
        for instance in instances:
            answer(nlp, model.with_task(TRUST, {}), state := instance.state)
            for (task, subject), ranked in state.prediction.questions.items():
                chances = state.second_opinion(task, subject)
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
