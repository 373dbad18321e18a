"""Score candidates by their features."""

from bisect import bisect_right
from collections.abc import Mapping
from functools import lru_cache
from itertools import repeat
from math import exp, fsum
from operator import attrgetter

from engine.pipeline.document.prediction import Candidate, Value

STANDING = attrgetter("pooled", "probability")


def rank(candidates: list[Candidate[Value]], weights: Mapping[str, float]) -> list[Candidate[Value]]:
    """Give candidates their probabilities by a softmax, and sort them best first."""
    if len(candidates) == 1:
        candidates[0].probability = candidates[0].pooled = 1.0
        return candidates
    # fsum does not depend on the order of the features, which for a set differs from process to process.
    scores = [fsum(map(weights.get, candidate.features, repeat(0.0))) for candidate in candidates]
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    total = sum(odds)
    pooled: dict[Value, float] = {}
    for candidate, odd in zip(candidates, odds, strict=True):
        candidate.probability = odd / total
        pooled[candidate.value] = pooled.get(candidate.value, 0.0) + candidate.probability
    for candidate in candidates:
        candidate.pooled = pooled[candidate.value]
    return sorted(candidates, key=STANDING, reverse=True)


def at_least(name: str, value: float, steps: tuple[float, ...]) -> list[str]:
    """A number as features, one for each of the rising steps that it reaches."""
    return list(step_names(name, steps)[: bisect_right(steps, value)])


@lru_cache(maxsize=1024)
def step_names(name: str, steps: tuple[float, ...]) -> tuple[str, ...]:
    return tuple(f"{name} >= {step}" for step in steps)


def plain_word(words: list[str]) -> str:
    """The first of some words as a feature may hold it: any figure is 0, and no word at all is a hyphen."""
    return "-" if not words else "0" if words[0][0].isdigit() else words[0]
