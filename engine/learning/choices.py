"""Turn a labelled report into the choices that the ranker learns from."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from engine.learning.estimator import Choice
from engine.learning.labels import Example
from engine.pipeline.lexicon import UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.questions.cancer import cancer_candidates
from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.questions.side import side_candidates
from engine.pipeline.questions.site import site_candidates
from engine.pipeline.questions.size import size_candidates
from engine.pipeline.questions.spread import is_hint, spread_candidates
from engine.pipeline.questions.subsite import subsite_candidates
from engine.pipeline.reading import Reading

HINTS_ALONE = 0.05

COST_OF_A_MISS = 2.0
"""A cancer that is missed is lost to the registry, while a false one is only read by someone."""


def choices_of(example: Example, reading: Reading, lexicon: Lexicon) -> Iterator[tuple[str, Choice]]:
    """(question, choice) for each value that the label gives. Those after the site are asked for its organ."""
    label = example.label

    def choice(candidates: list[Candidate], accepts: Callable[..., bool]) -> Choice:
        return Choice(
            [c.features for c in candidates], [accepts(c.value) for c in candidates], example.copy_of or example.id
        )

    sites = (label.primary_site, *label.also_sites)
    cancer = choice(cancer_candidates(reading, lexicon), {True if site else None for site in sites}.__contains__)
    cancer.weight = COST_OF_A_MISS if label.primary_site else 1.0
    yield "cancer", cancer
    yield "site", choice(site_candidates(reading, lexicon), label.accepts_site)
    organ, code = label.organ, label.primary_site
    if not organ or not code or organ not in lexicon.general_sites:
        return
    code = code if len(code) > len(organ) else lexicon.general_sites[organ].code
    if label.gives("size_mm") and organ != UNKNOWN_PRIMARY:
        yield "size", choice(size_candidates(reading, lexicon, organ), label.accepts_size)
    if label.gives("laterality"):
        yield (
            "subsite",
            choice(
                subsite_candidates(reading, lexicon, organ, label.laterality), {code, *label.also_sites}.__contains__
            ),
        )
        if lexicon.fact("paired", code):
            yield "side", choice(side_candidates(reading, lexicon, organ), {label.laterality}.__contains__)
    if label.gives("metastases"):
        for group, candidates in spread_candidates(reading, lexicon, organ).items():
            if group in label.groups or group not in label.optional_metastases:
                yield "spread", choice(candidates, {True if group in label.groups else None}.__contains__)
            # A plain statement takes all the credit for a "yes", so a hint would only ever learn from its failures.
            hints = [candidate for candidate in candidates if is_hint(candidate)]
            if group in label.groups and 0 < len(hints) < len(candidates) - 1:
                yield "spread", replace(choice([candidates[0], *hints], bool), weight=HINTS_ALONE)
