"""Score the candidates that the rules proposed.

A (site, size) pair's probability is the site's, times the size's given that site. The other tasks are then done
for the site that won.
"""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.icdo import REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.prediction import Candidate, Prediction, Primary, Value
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.model import Model
from engine.pipeline.ranking.history import history_candidates
from engine.pipeline.ranking.house_style import styled, styled_spread
from engine.pipeline.ranking.laterality import laterality_candidates
from engine.pipeline.ranking.malignancy import Outcome, cancer_candidates
from engine.pipeline.ranking.metastasis.candidates import metastasis_candidates
from engine.pipeline.ranking.organ.candidates import organ_candidates
from engine.pipeline.ranking.second_reader.reconsidering import reconsidered
from engine.pipeline.ranking.size.candidates import size_candidates
from engine.pipeline.ranking.subsite import subsite_candidates
from engine.pipeline.ranking.suspicion import suspicion_candidates
from engine.pipeline.scoring import STANDING, rank
from engine.record import Laterality

LEAST_RIVAL = 0.02
"""A site below this probability is not paired with sizes."""


def follow(organ: Candidate[str], state: DocState, lexicon: Lexicon, model: Model, is_main: bool = True) -> Primary:
    """A second primary takes its side and subsite only from the sentences that name it, and has no size."""
    sentences = {mention.sentence for mention in organ.evidence}

    def ranked(candidates: list[Candidate[Value]], task: str) -> list[Candidate[Value]]:
        own = (c for c in candidates if all(m.sentence in sentences and is_of(m, organ.value) for m in c.evidence))
        if is_main:
            return reconsidered(rank(candidates, model.of(task)), state, model, task)
        return rank(list(own), model.of(task))

    sides: list[Candidate[Laterality | None]] = unstated()
    if organ.value in lexicon.paired_organs:
        sides = ranked(styled(laterality_candidates(state, lexicon, organ.value), "side", state, model), "side")
    subsites = ranked(subsite_candidates(state, lexicon, organ.value, sides[0].value), "subsite")
    sizes: list[Candidate[float | None]] = unstated()
    if is_main and organ.value != UNKNOWN_PRIMARY:
        sizes = ranked(styled(size_candidates(state, lexicon, organ.value), "size", state, model), "size")
    return Primary(organ, subsites, sides if lexicon.site(subsites[0].value).paired else unstated(), sizes)


def unstated() -> list[Candidate[Value | None]]:
    return [Candidate(None, [], probability=1.0, pooled=1.0)]


def is_of(mention: Mention, organ: str) -> bool:
    return mention.code.startswith((organ, REGIONS))


def outcomes(state: DocState, lexicon: Lexicon, model: Model) -> list[Candidate[Outcome]]:
    """A cancer outranks any suspicion, so a suspicion and "neither" share only the probability that it leaves."""
    ranked = rank(styled(cancer_candidates(state, lexicon), "cancer", state, model), model.of("cancer"))
    no_cancer = next(candidate for candidate in ranked if candidate.value is None)
    if no_cancer.pooled < LEAST_RIVAL:
        return ranked
    open_ones = styled(suspicion_candidates(state, lexicon), "cancer", state, model)
    suspicions = [each for each in rank(open_ones, model.of("cancer")) if each.value]
    for suspicion in suspicions:
        suspicion.probability *= no_cancer.pooled
        suspicion.pooled *= no_cancer.pooled
    if suspicions:
        no_cancer.probability = no_cancer.pooled = no_cancer.pooled - suspicions[0].pooled
    return sorted(ranked + suspicions, key=STANDING, reverse=True)


def predict(state: DocState, lexicon: Lexicon, model: Model) -> Prediction:
    malignancy = reconsidered(outcomes(state, lexicon, model), state, model, "cancer")
    is_clear = malignancy[0].value is None and 1 - malignancy[0].pooled < LEAST_RIVAL
    organs = [] if is_clear else rank(styled(organ_candidates(state, lexicon), "site", state, model), model.of("site"))
    organs = reconsidered(organs, state, model, "site")
    # Doubt between organs is no reason to say that there is no cancer.
    prediction = Prediction(malignancy, organs, has_cancer=malignancy[0].value == "cancer" and bool(organs[0].evidence))
    cancer = prediction.cancer_probability
    seen: set[str] = set()
    for organ in organs:
        if organ.value not in seen and (cancer * organ.pooled >= LEAST_RIVAL or (malignancy[0].value and not seen)):
            seen.add(organ.value)
            prediction.primaries.append(follow(organ, state, lexicon, model))
    if prediction.has_cancer:
        prediction.is_past = rank(history_candidates(state, lexicon), model.of("history"))
        groups = metastasis_candidates(state, lexicon, organs[0].value)
        for group, candidates in styled_spread(groups, organs[0].value, state, lexicon, model).items():
            ranked = rank(candidates, model.of("spread"))
            prediction.metastases[group] = reconsidered(ranked, state, model, "spread", group)
    return prediction


class Ranker(Component):
    factory = "tumour_ranker"
    assigns = "prediction"
    requires = frozenset({"diagnoses", "size_roles", "site_relations", "pairings"})
    uses = frozenset({"opinion"})

    def read(self, doc: Doc, state: DocState) -> None:
        state.ranked = predict(state, self.lexicon, self.resources.model)
