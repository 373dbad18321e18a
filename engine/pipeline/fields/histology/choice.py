"""Choose the primary tumour's histology: the best-attested name, made as exact as the diagnosis allows."""

from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import digits_in
from engine.pipeline.document.labels import FINAL, REQUESTED
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.histology.candidates import LESSER, WEIGHTS, HistologyCandidate, HistologyCandidates
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Histology

LEAST_SHARE = 0.3
"""A more exact name is taken if it has this share of the general name's weight."""
INVASIVE_REACH = 3


class HistologyChooser(Component):
    factory = "tumour_histology"
    assigns = "histology"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.candidates = HistologyCandidates(lexicon)
        self.narrower = lexicon.narrower_morphologies
        self.mixtures = [(mixture, digits_in(mixture.parts)) for mixture in lexicon.rulebook.mixtures]

    def read(self, doc: Doc, state: DocState) -> None:
        site = state.primary_code
        if site is None:
            return
        candidates = self.candidates(state, site)
        if in_situ := [candidate for candidate in candidates if candidate.is_in_situ]:
            candidates = [candidate for candidate in candidates if not candidate.is_in_situ]
            diagnosed = any(candidate.mention.sentence.role.weight > REQUESTED for candidate in in_situ)
            if not any(self.asserts_invasion(candidate, diagnosed, state) for candidate in candidates):
                candidates = in_situ
        if candidates:
            state.record = replace(
                state.record, histology=self.mixed(candidates, site, state) or self.most_exact(candidates, state)
            )

    def asserts_invasion(self, candidate: HistologyCandidate, in_situ_is_diagnosed: bool, state: DocState) -> bool:
        """Whether a name is more than the request's, or than "the carcinoma" said of an in situ tumour."""
        mention = candidate.mention
        if in_situ_is_diagnosed and mention.sentence.role.weight == REQUESTED:
            return False
        before = state.words[max(mention.start - INVASIVE_REACH, mention.sentence.start) : mention.start]
        return not self.lexicon.is_vague(candidate.code) or not self.candidates.invasive.isdisjoint(before)

    def mixed(self, candidates: list[HistologyCandidate], site: str, state: DocState) -> Histology | None:
        for mixture, parts in self.mixtures:
            if mixture.applies(site):
                least = WEIGHTS[FINAL] * (LESSER if mixture.minor_parts else 1)
                found = {
                    candidate.code[:4]: candidate
                    for candidate in reversed(candidates)
                    if candidate.code[:4] in parts
                    and candidate.weight >= least
                    and candidate.mention.sentence.role.weight == FINAL
                    and self.candidates.share(state, candidate.mention.start, candidate.mention.end) != 0
                }
                if len(found) > 1:
                    evidence = [
                        replace(candidate.evidence(state)[-1], rule=mixture.reference) for candidate in found.values()
                    ]
                    code = f"{mixture.code[:-1]}2" if candidates[0].is_in_situ else mixture.code
                    return Histology(code, mixture.name, tuple(sorted(evidence, key=lambda stretch: stretch.start)))
        return None

    def most_exact(self, candidates: list[HistologyCandidate], state: DocState) -> Histology:
        """Start from the firmest name, and move to narrower ones while they are firm enough."""
        votes: dict[str, float] = {}
        firmest: dict[str, HistologyCandidate] = {}
        for candidate in candidates:
            votes[candidate.code] = votes.get(candidate.code, 0) + candidate.weight
            if candidate.code not in firmest or candidate.weight > firmest[candidate.code].weight:
                firmest[candidate.code] = candidate
        narrower = {code: [other for other in votes if other[:4] in self.narrower.get(code[:4], ())] for code in votes}

        def support(code: str) -> tuple[float, float]:
            return firmest[code].weight, votes[code] + sum(map(votes.__getitem__, narrower[code]))

        options = list(votes)
        while options:
            best = firmest[max(options, key=support)]
            least = 0 if self.lexicon.is_vague(best.code) else best.weight * LEAST_SHARE
            # A name leads on only once, as a user's families may go round in a circle.
            options = [code for code in narrower[best.code] if firmest[code].weight >= least]
            narrower[best.code] = []
            if best.is_usual_type:
                break
        return Histology(best.code, best.name, best.evidence(state))
