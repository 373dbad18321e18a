"""Choose the primary tumour's histology: the best-attested name, made as exact as the diagnosis allows."""

from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.abstract.claims import LESSER, WEIGHTS, Claim, Claims
from engine.pipeline.abstract.sources import ASKED, FINAL, digits_in, is_vague, narrower_codes, primary_code, trust
from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.reading import Reading
from engine.record import Histology

LEAST_SHARE = 0.3
"""A more exact name is taken if it has this share of the general name's weight."""
INVASIVE_REACH = 3


class Histologies(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.claims = Claims(lexicon)
        self.narrower = narrower_codes(lexicon)
        self.mixtures = [(mixture, digits_in(mixture.parts)) for mixture in lexicon.rulebook.mixtures]

    def read(self, doc: Doc, reading: Reading) -> None:
        site = primary_code(reading)
        if site is None:
            return
        claims = self.claims(reading, site)
        if in_situ := [claim for claim in claims if claim.is_in_situ]:
            claims = [claim for claim in claims if not claim.is_in_situ]
            diagnosed = any(trust(claim.mention.sentence) > ASKED for claim in in_situ)
            if not any(self.asserts_invasion(claim, diagnosed, reading) for claim in claims):
                claims = in_situ
        if claims:
            reading.fields["histology"] = self.mixed(claims, site, reading) or self.most_exact(claims, reading)

    def asserts_invasion(self, claim: Claim, in_situ_is_diagnosed: bool, reading: Reading) -> bool:
        """Whether a name is more than the request's, or than "the carcinoma" said of an in situ tumour."""
        mention = claim.mention
        if in_situ_is_diagnosed and trust(mention.sentence) == ASKED:
            return False
        before = reading.words[max(mention.start - INVASIVE_REACH, mention.sentence.start) : mention.start]
        return not is_vague(claim.code) or not self.claims.invasive.isdisjoint(before)

    def mixed(self, claims: list[Claim], site: str, reading: Reading) -> Histology | None:
        for mixture, parts in self.mixtures:
            if mixture.applies(site):
                least = WEIGHTS[FINAL] * (LESSER if mixture.minor_parts else 1)
                found = {
                    claim.code[:4]: claim
                    for claim in reversed(claims)
                    if claim.code[:4] in parts
                    and claim.weight >= least
                    and trust(claim.mention.sentence) == FINAL
                    and self.claims.share(reading, claim.mention.start, claim.mention.end) != 0
                }
                if len(found) > 1:
                    evidence = [
                        replace(claim.evidence(reading)[-1], rule=mixture.reference) for claim in found.values()
                    ]
                    code = f"{mixture.code[:-1]}2" if claims[0].is_in_situ else mixture.code
                    return Histology(code, mixture.name, tuple(sorted(evidence, key=lambda stretch: stretch.start)))
        return None

    def most_exact(self, claims: list[Claim], reading: Reading) -> Histology:
        """Start from the firmest name, and move to narrower ones while they are firm enough."""
        votes: dict[str, float] = {}
        firmest: dict[str, Claim] = {}
        for claim in claims:
            votes[claim.code] = votes.get(claim.code, 0) + claim.weight
            if claim.code not in firmest or claim.weight > firmest[claim.code].weight:
                firmest[claim.code] = claim
        narrower = {code: [other for other in votes if other[:4] in self.narrower.get(code[:4], ())] for code in votes}

        def support(code: str) -> tuple[float, float]:
            return firmest[code].weight, votes[code] + sum(map(votes.__getitem__, narrower[code]))

        options = list(votes)
        while options:
            best = firmest[max(options, key=support)]
            least = 0 if is_vague(best.code) else best.weight * LEAST_SHARE
            # A name leads on only once, as a user's families may go round in a circle.
            options = [code for code in narrower[best.code] if firmest[code].weight >= least]
            narrower[best.code] = []
            if best.is_usual_type:
                break
        return Histology(best.code, best.name, best.evidence(reading))
