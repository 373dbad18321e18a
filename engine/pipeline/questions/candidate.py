"""A possible answer to a question, and how candidates are scored."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat
from math import exp, fsum
from operator import attrgetter
from typing import Any

from engine.pipeline.reading import Link, Mention

WORD = "word "
"""Starts a feature that holds a report's own word. A model keeps one only if many reports share it."""
STANDING = attrgetter("pooled", "probability")


@dataclass(slots=True, eq=False)
class Candidate:
    value: Any
    """`None` is the answer "there is none". Candidates with equal values pool their probability."""
    features: list[str]
    evidence: list[Mention] = field(default_factory=list)
    link: Link | None = None
    probability: float = 0.0
    pooled: float = 0.0


def rank(candidates: list[Candidate], weights: Mapping[str, float]) -> list[Candidate]:
    """Give candidates their probabilities by a softmax, and sort them best first."""
    if len(candidates) == 1:
        candidates[0].probability = candidates[0].pooled = 1.0
        return candidates
    # fsum does not depend on the order of the features, which for a set differs from process to process.
    scores = [fsum(map(weights.get, candidate.features, repeat(0.0))) for candidate in candidates]
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    total = sum(odds)
    pooled: dict[Any, float] = {}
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
