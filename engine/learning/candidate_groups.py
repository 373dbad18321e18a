"""Candidates, and which of them a label accepts, as a group for the estimator."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from engine.learning.estimator import RankingGroup
from engine.learning.labels import Example
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.spelling import KEPT_MARKS
from engine.storage.vocabulary import OWN_WORDS, permitted_words


def group_of(
    example: Example, lexicon: Lexicon, candidates: Sequence[Candidate[Any]], accepts: Callable[..., bool]
) -> RankingGroup:
    is_permitted = permitted_features(lexicon)
    features = [list(filter(is_permitted, candidate.features)) for candidate in candidates]
    return RankingGroup(features, [accepts(each.value) for each in candidates], example.copy_of or example.id)


@lru_cache(maxsize=2)
def permitted_features(lexicon: Lexicon) -> Callable[[str], bool]:
    """A report's word may be a patient's name, so a model holds only words from a list that no report can add to."""
    words = permitted_words(lexicon.rulebook.terms_for(OWN_WORDS), lexicon.speller.fold) | {"0", "-", *KEPT_MARKS}
    return cache(lambda feature: not feature.startswith(WORD) or words.issuperset(feature.partition(": ")[2].split()))
