"""Choose the primary tumour's histology: the best-attested name, made as exact as the diagnosis allows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from spacy.tokens import Doc

from engine.pipeline.abstract.sources import (
    ASKED,
    FINAL,
    digits_in,
    histology_of,
    is_typical,
    is_vague,
    narrower_codes,
    own_organs,
    primary_code,
    trust,
)
from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.phrases import Phrases
from engine.pipeline.reading import Mention, Reading
from engine.record import Evidence, Histology
from engine.rulebook.schema import SubtypeRule

WEIGHTS = (0.1, 0.3, 0.5, 1.0)
"""By trust."""
ATYPICAL = 0.4
LINES_BELOW = 3
REACH = 12
LONGEST_TYPE_LABEL = 6


@dataclass(slots=True)
class Claim:
    """One statement of a histology."""

    code: str
    name: str
    mention: Mention
    weight: float
    evidence: list[Evidence]


class Histologies(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        rulebook = lexicon.rulebook
        self.names = {rule.code: rule.name for rule in reversed(rulebook.histologies)}
        self.narrower = narrower_codes(lexicon)
        self.subtypes: Phrases[SubtypeRule] = Phrases(lexicon.speller)
        for subtype in rulebook.subtypes:
            self.subtypes.add(subtype.terms, subtype)
        self.refines = {subtype.id: digits_in(subtype.of) for subtype in rulebook.subtypes}
        self.mixtures = [(mixture, digits_in(mixture.parts)) for mixture in rulebook.mixtures]
        self.type_labels = lexicon.words_for("type_label")
        self.lesser_before = lexicon.words_for("lesser_before")
        self.lesser_after = lexicon.words_for("lesser_after")
        self.invasive = lexicon.words_for("invasive")
        self.in_situ = lexicon.words_for("in_situ")

    def read(self, doc: Doc, reading: Reading) -> None:
        site = primary_code(reading)
        if site is None:
            return
        cancers = [mention for mention in reading.of_kind("cancer") if mention.status == "present"]
        claims = list(
            self.claims(reading, [m for m in cancers if m.sentence not in reading.elsewhere] or cancers, site)
        )
        invasive = [claim for claim in claims if claim.code[-1] != "2"]
        in_situ = [claim for claim in claims if claim.code[-1] == "2"]
        if in_situ and not any(self.is_invasive(claim, in_situ, reading) for claim in invasive):
            invasive = []
        if claims := invasive or in_situ:
            reading.fields["histology"] = self.mixed(claims, site) or self.best(claims)

    def is_invasive(self, claim: Claim, in_situ: list[Claim], reading: Reading) -> bool:
        """Whether a name asserts invasion, and is not just "the carcinoma" of an in situ tumour."""
        mention = claim.mention
        if trust(mention.sentence) == ASKED and any(trust(other.mention.sentence) > ASKED for other in in_situ[:3]):
            return False
        near = reading.words[max(mention.start - 3, mention.sentence.start) : mention.start]
        return not is_vague(claim.code) or not self.invasive.isdisjoint(near)

    def claims(self, reading: Reading, cancers: list[Mention], site: str) -> Iterator[Claim]:
        own = own_organs(site, self.nlp.lexicon)
        for mention in cancers:
            rule = histology_of(mention)
            weight = WEIGHTS[trust(mention.sentence)] * (0.5 if mention.historical else 1)
            if (rule.site or rule.usual_sites) and not is_typical(mention, own):
                weight *= ATYPICAL
            if self.is_lesser(reading, mention.start, mention.end):
                weight *= ATYPICAL
            claim = Claim(rule.code, rule.name, mention, weight, [reading.evidence_of(mention)])
            if self.is_in_situ(reading, mention) and rule.code[-1] == "3":
                claim.code, claim.name = f"{rule.code[:-1]}2", f"{rule.name} in situ"
            yield claim
            yield from self.refined(reading, claim, site)

    def is_in_situ(self, reading: Reading, mention: Mention) -> bool:
        """Whether "in situ" stands by a name that the lexicon has only as invasive, and "invasive" does not."""
        words, sentence = reading.words, mention.sentence
        if self.in_situ.isdisjoint(reading.vocabulary):
            return False
        near = words[max(mention.start - 1, sentence.start) : min(mention.end + 2, sentence.end)]
        return not self.in_situ.isdisjoint(near) and self.invasive.isdisjoint(words[sentence.start : sentence.end])

    def is_lesser(self, reading: Reading, start: int, end: int) -> bool:
        """Whether a name is only of a feature, a focus or a minor part, or is denied."""
        words, sentence = reading.words, reading.sentence_at(start)
        return not self.lesser_before.isdisjoint(
            words[max(start - 3, sentence.start) : start]
        ) or not self.lesser_after.isdisjoint(words[end : min(end + 2, sentence.end)])

    def refined(self, reading: Reading, claim: Claim, site: str) -> Iterator[Claim]:
        """The subtypes that stand around a name, or on a line below it that is labelled as its type."""
        if claim.weight < WEIGHTS[1] * ATYPICAL or claim.code[-1] == "2":
            return
        mention, sentence = claim.mention, claim.mention.sentence
        low, high = max(mention.start - REACH // 2, sentence.start), min(mention.end + REACH, sentence.end)
        for other in sentence.mentions:
            if other.kind in ("cancer", "benign") and other is not mention:
                low, high = (
                    (max(low, other.end), high) if other.start < mention.start else (low, min(high, other.start))
                )
        ranges = [(low, high)]
        for below in reading.sentences[sentence.index + 1 : sentence.index + 1 + LINES_BELOW]:
            if any(other.kind == "cancer" for other in below.mentions):
                break
            opening = reading.words[below.start : min(below.start + LONGEST_TYPE_LABEL, below.end)]
            runs_on = below.index == sentence.index + 1 and mention.end == sentence.end and below.colon is None
            if runs_on or not self.type_labels.isdisjoint(opening):
                ranges.append((below.start, min(below.start + REACH, below.end)))
        for low, high in ranges:
            for start, end, rules in self.subtypes.find(reading.words, low, high):
                for rule in rules:
                    if (
                        claim.code[:4] in self.refines[rule.id]
                        and rule.applies(site)
                        and not self.is_lesser(reading, start, end)
                    ):
                        evidence = [*claim.evidence, reading.evidence(start, end, rule.reference)]
                        yield Claim(
                            rule.code,
                            rule.name or self.names.get(rule.code, claim.name),
                            mention,
                            claim.weight,
                            evidence,
                        )
                        break

    def mixed(self, claims: list[Claim], site: str) -> Histology | None:
        for mixture, parts in self.mixtures:
            if mixture.applies(site):
                found = {c.code[:4]: c for c in reversed(claims) if c.code[:4] in parts and c.weight >= WEIGHTS[FINAL]}
                if len(found) > 1:
                    evidence = (replace(claim.evidence[-1], rule=mixture.reference) for claim in found.values())
                    return Histology(mixture.code, mixture.name, tuple(evidence))
        return None

    def best(self, claims: list[Claim]) -> Histology:
        votes: dict[str, float] = {}
        firmest: dict[str, Claim] = {}
        for claim in claims:
            votes[claim.code] = votes.get(claim.code, 0) + claim.weight
            if claim.code not in firmest or claim.weight > firmest[claim.code].weight:
                firmest[claim.code] = claim

        def narrower(code: str) -> list[str]:
            return [other for other in votes if other[:4] in self.narrower.get(code[:4], ())]

        code = max(
            votes, key=lambda code: (firmest[code].weight, votes[code] + sum(votes[other] for other in narrower(code)))
        )
        seen = {code}
        while True:
            vague = is_vague(code)
            least = 0 if vague else firmest[code].weight * 0.3
            options = [other for other in narrower(code) if firmest[other].weight >= least and other not in seen]
            if not options:
                break
            code = max(
                options,
                key=lambda code: (firmest[code].weight, votes[code] + sum(votes[other] for other in narrower(code))),
            )
            seen.add(code)
        claim = firmest[code]
        return Histology(claim.code, claim.name, tuple(claim.evidence))
