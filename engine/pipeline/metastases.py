"""Turn the ranker's verdict on spread into the record's metastases."""

from collections import defaultdict

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import NODES, UNKNOWN_PRIMARY
from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.questions.spread import category
from engine.pipeline.reading import Mention, Reading
from engine.record import Metastasis
from engine.rulebook.schema import SiteRule

MOST_EVIDENCE = 4


class Metastases(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        if reading.verdict is None or reading.verdict.primary is None:
            return
        found = [
            metastasis
            for group, ranked in reading.verdict.spread.items()
            if ranked[0].value
            for metastasis in self.of_group(group, ranked, reading)
        ]
        found.sort(key=lambda metastasis: metastasis.evidence[0].start)
        reading.fields["metastases"] = tuple(found or self.unspecified(reading))

    def of_group(self, group: str, ranked: list[Candidate], reading: Reading) -> list[Metastasis]:
        """One metastasis for each site that a statement supports: the best, and any other likelier than "no"."""
        doubt = next(candidate.probability for candidate in ranked if candidate.value is None)
        sites: defaultdict[SiteRule, list[Candidate]] = defaultdict(list)
        for candidate in ranked:
            if candidate.value and (candidate.probability > doubt or not sites):
                sites[self.site_rule(candidate)].append(candidate)
        # The most specific mention of a body part stands for the general ones.
        for general in [rule for rule in sites if rule is self.nlp.lexicon.general_sites[rule.code[:3]]]:
            specific = next((rule for rule in sites if rule is not general and rule.code[:3] == general.code[:3]), None)
            if specific:
                sites[specific] += sites.pop(general)
        return [metastasis(rule, group, candidates, doubt, reading) for rule, candidates in sites.items()]

    def site_rule(self, candidate: Candidate) -> SiteRule:
        statement = candidate.evidence[0]
        nearby = (statement, *statement.sentence.mentions, *statement.sentence.heading)
        site = statement if candidate.link else next((mention for mention in nearby if mention.kind == "node"), None)
        rule = (site.value or site).rule if site else None
        return rule if isinstance(rule, SiteRule) else self.nlp.lexicon.general_sites[NODES]

    def unspecified(self, reading: Reading) -> list[Metastasis]:
        """Spread that is affirmed with no site named."""
        tied = {anchor for link in reading.links if link.role == "spread" for anchor in link.anchors}
        for mention in reading.mentions:
            if is_m1(mention) or (is_bare_spread(mention) and mention not in tied):
                rule = self.nlp.lexicon.general_sites[UNKNOWN_PRIMARY]
                evidence = (reading.evidence_of(mention),)
                return [
                    Metastasis(
                        rule.code,
                        "unspecified site",
                        "unspecified",
                        "present",
                        "distant",
                        mention.historical,
                        0.9,
                        evidence,
                    )
                ]
        return []


def is_m1(mention: Mention) -> bool:
    return mention.kind == "stage" and mention.role == "m" and category(mention) == "1"


def is_bare_spread(mention: Mention) -> bool:
    sentence = mention.sentence
    return (
        mention.kind == "spread"
        and mention.status == "present"
        and mention.start > (sentence.colon or -1)
        and not any(other.kind in ("node", "stage") for other in (*sentence.mentions, *sentence.heading))
    )


def metastasis(rule: SiteRule, group: str, candidates: list[Candidate], doubt: float, reading: Reading) -> Metastasis:
    firm = [candidate for candidate in candidates if not (candidate.link and candidate.link.status == "uncertain")]
    support = sum(candidate.probability for candidate in candidates)
    mentions = dict.fromkeys(mention for candidate in firm or candidates for mention in candidate.evidence)
    return Metastasis(
        code=rule.code,
        name=rule.name,
        group=group,
        status="present" if firm else "possible",
        historical=all(candidate.link is not None and candidate.link.historical for candidate in candidates),
        confidence=round(support / (support + doubt), 3),
        evidence=tuple(map(reading.evidence_of, mentions))[:MOST_EVIDENCE],
    )
