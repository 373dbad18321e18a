"""Turn a labelled report into the ranking groups that the ranker learns from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from engine.learning.estimator import RankingGroup
from engine.learning.labels import Example
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.laterality import laterality_candidates
from engine.pipeline.ranking.malignancy import malignancy_candidates
from engine.pipeline.ranking.metastasis.candidates import is_hint, metastasis_candidates
from engine.pipeline.ranking.organ import organ_candidates
from engine.pipeline.ranking.size.candidates import size_candidates
from engine.pipeline.ranking.subsite import subsite_candidates

HINTS_ALONE = 0.05

COST_OF_A_MISS = 2.0
"""A cancer that is missed is lost to the registry, while a false one is only read by someone."""


def ranking_groups(example: Example, state: DocState, lexicon: Lexicon) -> Iterator[tuple[str, RankingGroup]]:
    """(task, ranking) for each value that the label gives. Those after the site are asked for its organ."""
    label = example.label

    def ranking(candidates: Sequence[Candidate[Any]], accepts: Callable[..., bool]) -> RankingGroup:
        return RankingGroup(
            [[each for each in c.features if is_impersonal(each, lexicon)] for c in candidates],
            [accepts(c.value) for c in candidates],
            example.copy_of or example.id,
        )

    sites = (label.primary_site, *label.also_sites)
    cancer = ranking(malignancy_candidates(state, lexicon), {True if site else None for site in sites}.__contains__)
    cancer.weight = COST_OF_A_MISS if label.primary_site else 1.0
    yield "cancer", cancer
    yield "site", ranking(organ_candidates(state, lexicon), label.accepts_site)
    organ, code = label.organ, label.primary_site
    if not organ or not code or organ not in lexicon.general_sites:
        return
    code = code if len(code) > len(organ) else lexicon.general_sites[organ].code
    if label.gives("size_mm") and organ != UNKNOWN_PRIMARY:
        yield "size", ranking(size_candidates(state, lexicon, organ), label.accepts_size)
    if label.gives("laterality"):
        yield (
            "subsite",
            ranking(
                subsite_candidates(state, lexicon, organ, label.laterality), {code, *label.also_sites}.__contains__
            ),
        )
        if lexicon.site(code).paired:
            yield "side", ranking(laterality_candidates(state, lexicon, organ), {label.laterality}.__contains__)
    if label.gives("metastases"):
        for group, candidates in metastasis_candidates(state, lexicon, organ).items():
            if group in label.groups or group not in label.optional_metastases:
                yield "spread", ranking(candidates, {True if group in label.groups else None}.__contains__)
            # A plain statement takes all the credit for a "yes", so a hint would only ever learn from its failures.
            hints = [candidate for candidate in candidates if is_hint(candidate)]
            if group in label.groups and 0 < len(hints) < len(candidates) - 1:
                yield "spread", replace(ranking([candidates[0], *hints], bool), weight=HINTS_ALONE)


def is_impersonal(feature: str, lexicon: Lexicon) -> bool:
    """A report's word may be a patient's name, so a model may hold it only if the rules have it too."""
    return not feature.startswith(WORD) or feature.rpartition(" ")[2] in lexicon.speller.vocabulary
