"""Score the candidates that the rules proposed.

A (site, size) pair's probability is the site's, times the size's given that site. The other questions are then asked
for the site that won.
"""

from dataclasses import dataclass, field

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import REGIONS, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.model import Model
from engine.pipeline.questions.cancer import cancer_candidates
from engine.pipeline.questions.candidate import Candidate, rank
from engine.pipeline.questions.side import side_candidates
from engine.pipeline.questions.site import site_candidates
from engine.pipeline.questions.size import size_candidates
from engine.pipeline.questions.spread import spread_candidates
from engine.pipeline.questions.subsite import subsite_candidates
from engine.pipeline.reading import Mention, Reading

LEAST_RIVAL = 0.02
"""A site below this probability is not paired with sizes."""


@dataclass(slots=True)
class Primary:
    """One organ as the answer, with what follows from it. Each list is ranked, best first."""

    organ: Candidate
    subsites: list[Candidate]
    sides: list[Candidate]
    sizes: list[Candidate]


@dataclass(slots=True)
class Verdict:
    sites: list[Candidate]
    """The answer first. "No tumour" is among them, as the candidate that `cancer` ranks."""
    cancer: list[Candidate]
    primaries: list[Primary] = field(default_factory=list)
    spread: dict[str, list[Candidate]] = field(default_factory=dict)

    @property
    def primary(self) -> Primary | None:
        return self.primaries[0] if self.sites[0].value else None


def follow(organ: Candidate, reading: Reading, lexicon: Lexicon, model: Model, is_main: bool = True) -> Primary:
    """A second primary takes its side and subsite only from the sentences that name it, and has no size."""
    sentences = {mention.sentence for mention in organ.evidence}

    def ranked(candidates: list[Candidate], question: str) -> list[Candidate]:
        own = (c for c in candidates if all(m.sentence in sentences and is_of(m, organ.value) for m in c.evidence))
        return rank(candidates if is_main else list(own), model.of(question))

    paired = organ.value in lexicon.paired_organs
    sides = ranked(side_candidates(reading, lexicon, organ.value) if paired else [Candidate(None, [])], "side")
    subsites = ranked(subsite_candidates(reading, lexicon, organ.value, sides[0].value), "subsite")
    if not lexicon.fact("paired", subsites[0].value):
        sides = rank([Candidate(None, [])], {})
    is_sized = is_main and organ.value != UNKNOWN_PRIMARY
    sizes = size_candidates(reading, lexicon, organ.value) if is_sized else [Candidate(None, [])]
    return Primary(organ, subsites, sides, rank(sizes, model.of("size")))


def is_of(mention: Mention, organ: str) -> bool:
    return mention.code.startswith((organ, REGIONS))


def judge(reading: Reading, lexicon: Lexicon, model: Model) -> Verdict:
    cancer = rank(cancer_candidates(reading, lexicon), model.of("cancer"))
    sites = rank(site_candidates(reading, lexicon), model.of("site"))
    none = next(candidate for candidate in cancer if candidate.value is None)
    for site in sites:
        site.probability *= 1 - none.pooled
        site.pooled *= 1 - none.pooled
    # Doubt between organs is no reason to say that there is no cancer.
    found = cancer[0].value and sites[0].evidence
    verdict = Verdict(
        sorted([*sites, none], key=lambda site: (site is not (sites[0] if found else none), -site.pooled)), cancer
    )
    seen = {None}
    for site in verdict.sites:
        if site.value not in seen and (site.pooled >= LEAST_RIVAL or site is verdict.sites[0]):
            seen.add(site.value)
            verdict.primaries.append(follow(site, reading, lexicon, model))
    if organ := verdict.sites[0].value:
        groups = spread_candidates(reading, lexicon, organ)
        verdict.spread = {group: rank(candidates, model.of("spread")) for group, candidates in groups.items()}
    return verdict


class Ranker(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        reading.verdict = judge(reading, self.nlp.lexicon, self.nlp.model)
