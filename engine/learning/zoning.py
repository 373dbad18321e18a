"""Fit the model that gives each sentence its zone."""

import warnings
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from engine.learning.candidate_groups import permitted_features
from engine.learning.labels import Example
from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.labels import BENIGN_KINDS, Zone
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.preprocess.zones import features

LEAST_REPORTS = 200
"""With fewer reports whose zones are labelled, the model that is adapted keeps its own."""
LEAST_SHARED = 4
MOST_UNLABELLED = 12
SMALLEST_WEIGHT = 0.12
STRENGTH = 4.0
WEIGHT_OF_A_CANCER = 4.0
"""The zone of a sentence that names a cancer or its spread matters most."""
Rows = list[tuple[dict[str, float], Zone, float]]


def zone_rows(example: Example, state: DocState, lexicon: Lexicon) -> Rows:
    is_permitted = permitted_features(lexicon)
    zones = labelled_zones(example, state) if example.zones else evident_zones(example, state, lexicon)
    named = (start for start, _, terms in lexicon.terms.find_in(state) if terms[0].kind in ("cancer", "spread"))
    weights = {state.sentence_at(start).index: WEIGHT_OF_A_CANCER for start in named}
    return [
        ({name: value for name, value in found.items() if is_permitted(name)}, zones[index], weights.get(index, 1.0))
        for index, found in enumerate(features(state, lexicon) if zones else ())
        if index in zones
    ]


def labelled_zones(example: Example, state: DocState) -> dict[int, Zone]:
    offsets = [offset for offset, _ in example.zones]
    starts = (state.source_range(sentence.start, sentence.end)[0] for sentence in state.sentences)
    return {index: example.zones[max(bisect_right(offsets, start) - 1, 0)][1] for index, start in enumerate(starts)}


def evident_zones(example: Example, state: DocState, lexicon: Lexicon) -> dict[int, Zone]:
    """In a report with no labels of zones, the sentences whose zone is all but sure. They show what real text is like.

    Those are the sentences that name the labelled organ or a cancer, and all those of an excerpt, which has no
    letterhead: a short text, or one from a published `source`.
    """
    organ, zones = example.label.organ, {}
    if example.source or (organ and len(state.sentences) <= MOST_UNLABELLED):
        zones = {each.index: evident_zone(each, example, state) for each in state.sentences}
    for start, _, terms in lexicon.terms.find_in(state):
        sentence = state.sentence_at(start)
        is_telling = terms[0].code[:3] == organ or terms[0].kind == "cancer" if organ else terms[0].kind in BENIGN_KINDS
        if is_telling:
            zones[sentence.index] = evident_zone(sentence, example, state)
    step = len(zones) // MOST_UNLABELLED + 1
    return {index: zone for index, zone in list(zones.items())[::step] if zone}


def evident_zone(sentence: Sentence, example: Example, state: DocState) -> Zone | None:
    if sentence.section_rule and sentence.section_rule.context == "hypothetical":
        return None
    if not sentence.role.is_request:
        return "finding"
    is_first = sentence.index < 2 or state.sentences[sentence.index - 2].section != sentence.section
    return "request" if example.kind != "note" and (is_first or state.has_conclusion) else None


def fit_zones(reports: Sequence[Rows]) -> dict[str, float]:
    shared = Counter(name for rows in reports for name in {name for found, _, _ in rows for name in found})
    rows = [row for rows in reports for row in rows]
    table = DictVectorizer()
    matrix = table.fit_transform(
        {name: value for name, value in found.items() if shared[name] >= LEAST_SHARED} for found, _, _ in rows
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # More steps change no zone.
        fitted = LogisticRegression(C=STRENGTH, fit_intercept=False, max_iter=80).fit(
            matrix, [zone for _, zone, _ in rows], [weight for _, _, weight in rows]
        )
    return {
        f"{name} > {zone}": round(float(weight), 2)
        for zone, weights in zip(fitted.classes_[-len(fitted.coef_) :], fitted.coef_, strict=True)
        for name, weight in zip(table.feature_names_, weights, strict=True)
        if abs(weight) >= SMALLEST_WEIGHT
    }
