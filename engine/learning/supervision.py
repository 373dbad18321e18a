"""Turn a labelled report into the ranking groups that the ranker learns from."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.learning.candidate_groups import group_of
from engine.learning.estimator import RankingGroup
from engine.learning.labels import CANCER, NO_CANCER, Example
from engine.learning.lesion_targets import nature_groups
from engine.pipeline.assertion.senses import sense_candidates
from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.histology.candidates import histologies_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.model import Model
from engine.pipeline.preprocess.continuations import shown_by_case
from engine.pipeline.ranking.history import history_candidates
from engine.pipeline.ranking.house_style import styled, styled_spread
from engine.pipeline.ranking.laterality import laterality_candidates
from engine.pipeline.ranking.malignancy import cancer_candidates
from engine.pipeline.ranking.metastasis.candidates import is_hint, metastasis_candidates
from engine.pipeline.ranking.organ.candidates import organ_candidates
from engine.pipeline.ranking.size.candidates import size_candidates
from engine.pipeline.ranking.subsite import subsite_candidates
from engine.pipeline.ranking.suspicion import suspicion_candidates
from engine.pipeline.scoring import plain_word

HINTS_ALONE = 0.05

MAYBE_IMPERSONAL = 0.2
COST_OF_A_MISS = 1.2
"""A cancer that is missed is lost to the registry, while a false one is only read by someone."""


def ranking_groups(
    example: Example, state: DocState, lexicon: Lexicon, model: Model
) -> Iterator[tuple[str, RankingGroup]]:
    """(task, ranking) for each value that the label gives. Those after the site are asked for its organ."""
    label = example.label

    ranking = partial(group_of, example, lexicon)
    findings = label.findings
    fair = {"cancer" if finding in CANCER else None for finding in findings}
    cost = 1.0 if "none" in findings else COST_OF_A_MISS
    yield (
        "cancer",
        replace(
            ranking(styled(cancer_candidates(state, lexicon), "cancer", state, model), fair.__contains__), weight=cost
        ),
    )
    if None in fair:
        suspicion = ranking(
            styled(suspicion_candidates(state, lexicon), "cancer", state, model),
            lambda value: (value or "none") in findings,
        )
        yield "cancer", replace(suspicion, weight=cost)
    yield from (("nature", group) for group in nature_groups(example, state, lexicon))
    if label.primary_site:
        yield "site", ranking(styled(organ_candidates(state, lexicon), "site", state, model), label.accepts_site)
        if not findings.issuperset(CANCER):
            yield "history", ranking(history_candidates(state, lexicon), {"history" in findings or None}.__contains__)
    elif suspected := label.suspected_site:
        yield "site", ranking(styled(organ_candidates(state, lexicon), "site", state, model), suspected.startswith)
    organ, code = label.organ, label.primary_site
    if not organ or not code or organ not in lexicon.general_sites:
        return
    code = code if len(code) > len(organ) else lexicon.general_sites[organ].code
    if label.abstract and (wanted := label.abstract.morphologies):
        named = histologies_of(lexicon).candidates(state.cancers, code, state)
        yield "histology", ranking(named, lambda reading: reading.code[:4] in wanted)
    if label.gives("size_mm") and organ != UNKNOWN_PRIMARY:
        sizes = styled(size_candidates(state, lexicon, organ), "size", state, model)
        yield "size", ranking(sizes, label.accepts_size)
    if label.gives("laterality"):
        yield (
            "subsite",
            ranking(
                subsite_candidates(state, lexicon, organ, label.laterality), {code, *label.also_sites}.__contains__
            ),
        )
        if lexicon.site(code).paired:
            sides = styled(laterality_candidates(state, lexicon, organ), "side", state, model)
            yield "side", ranking(sides, {label.laterality}.__contains__)
    if label.gives("metastases"):
        groups = metastasis_candidates(state, lexicon, organ)
        for group, candidates in styled_spread(groups, organ, state, lexicon, model, to_learn=True).items():
            if group in label.groups or group not in label.optional_metastases:
                yield "spread", ranking(candidates, {True if group in label.groups else None}.__contains__)
            # A plain statement takes all the credit for a "yes", so a hint would only ever learn from its failures.
            hints = [candidate for candidate in candidates if is_hint(candidate)]
            if group in label.groups and 0 < len(hints) < len(candidates) - 1:
                yield "spread", replace(ranking([candidates[0], *hints], bool), weight=HINTS_ALONE)


def continuation_groups(example: Example, state: DocState, lexicon: Lexicon) -> Iterator[RankingGroup]:
    for features, goes_on in shown_by_case(state, lexicon):
        candidates = [Candidate(True, features), Candidate(False, [])]
        yield group_of(example, lexicon, candidates, {goes_on}.__contains__)


def sense_groups(example: Example, state: DocState, lexicon: Lexicon) -> Iterator[RankingGroup]:
    """No label names a word's sense, but the answer often shows it: with no liver cancer, "HCC" was none."""
    label = example.label
    organs = {site[:3] for site in (label.primary_site, *label.also_sites) if site}
    for mention, candidates in sense_candidates(state, lexicon):
        if label.findings <= set(NO_CANCER):
            meant: bool | None = None if label.findings == {"suspected"} or is_talked_of(mention, state) else False
        elif not label.primary_site:
            meant = None
        elif mention.kind == "spread":
            meant = bool(label.metastases) or (
                None if label.optional_metastases or not label.gives("metastases") else False
            )
        elif mention.code:
            meant = mention.code[:3] in organs or (None if mention.historical else False)
        else:
            # A patient with cancer has a calcium too, so only the cancer's organ beside the word shows its sense.
            meant = any(site.code[:3] in organs for site in mention.sentence.sites) or None
        if meant is not None:
            yield group_of(example, lexicon, candidates, {meant or None}.__contains__)


def is_talked_of(mention: Mention, state: DocState) -> bool:
    """A report with no cancer may still mean one by its letters: in its request, its small print or a discussion."""
    is_spelt_out = any(other.rule is mention.rule and other.end > other.start + 1 for other in state.cancers)
    is_a_value = plain_word(state.words[mention.end : mention.end + 1]) == "0"
    is_set_apart = mention.sentence.zone != "finding" or mention.sentence.impersonal > MAYBE_IMPERSONAL
    return mention.kind == "cancer" and not is_a_value and (is_spelt_out or is_set_apart)
