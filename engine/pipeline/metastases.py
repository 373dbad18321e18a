"""Turn the ranker's verdict on spread into the record's metastases."""

from collections import defaultdict
from typing import Literal

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.deposits import deposits_of
from engine.pipeline.lexicon import NODES, UNSPECIFIED
from engine.pipeline.questions.candidate import Candidate, rank
from engine.pipeline.questions.spread import spread_candidates
from engine.pipeline.reading import Link, Mention, Reading
from engine.pipeline.statements import is_title
from engine.pipeline.topics import on_tissue, unplaced
from engine.record import Metastasis
from engine.rulebook.schema import SiteRule

MOST_EVIDENCE = 4
ANY_SITE = ""
OVERRIDES = ("denied", "answered")
DIFFERENTIALS = ("differential", "a-question", "versus")
UNSPECIFIED_CONFIDENCE = 0.9
"""No label says where spread is unspecified, so this is not learned."""
Certainty = Literal["present", "possible"]


class Metastases(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        if reading.verdict is None or reading.verdict.primary is None:
            return
        present = {group: ranked for group, ranked in reading.verdict.spread.items() if ranked[0].value}
        found = [each for group, ranked in present.items() for each in self.of_group(group, ranked, reading, "present")]
        found = found or self.unspecified(reading)
        for group, ranked in self.hedged(reading, reading.verdict.sites[0].value).items():
            if group not in present and ranked[0].value:
                found += self.of_group(group, ranked, reading, "possible")
        reading.fields["metastases"] = tuple(sorted(found, key=lambda metastasis: metastasis.evidence[0].start))

    def hedged(self, reading: Reading, organ: str) -> dict[str, list[Candidate]]:
        """Weakly hedged statements, ranked as if they were firm. One that the report goes on to answer is left out."""
        if not any(link.status == "uncertain" and link.role == "spread" for link in reading.links):
            return {}
        answers = self.answers(reading) if reading.kind == "note" else {}
        hedged = {}
        for group, candidates in spread_candidates(reading, self.nlp.lexicon, organ, "uncertain").items():
            answered = max(answers.get(group, -1), answers.get(ANY_SITE, -1))
            standing = [candidate for candidate in candidates if is_open(candidate, reading, answered)]
            hedged[group] = rank(standing, self.nlp.model.of("spread"))
        return hedged

    def answers(self, reading: Reading) -> dict[str, int]:
        """The last sentence that denies spread, and for each group the last that gives a diagnosis on its tissue."""
        last = {}
        for mention in reading.of_kind("spread", "cancer", "benign", "harmless"):
            sentence = mention.sentence
            if mention.kind == "spread":
                last.update({ANY_SITE: sentence.index} if mention.status == "negated" else {})
            elif on_tissue(sentence):
                sites = (site for site in sentence.mentions if site.kind in ("site", "node"))
                last.update((self.nlp.lexicon.group(site.code), sentence.index) for site in sites)
        return last

    def of_group(self, group: str, ranked: list[Candidate], reading: Reading, status: Certainty) -> list[Metastasis]:
        """One metastasis for each site that a statement supports: the best, and any other likelier than "no"."""
        doubt = next(candidate.probability for candidate in ranked if candidate.value is None)
        sites: defaultdict[tuple[str, str], list[Candidate]] = defaultdict(list)
        rules: dict[tuple[str, str], SiteRule] = {}
        for candidate in ranked:
            if candidate.value and (candidate.probability > doubt or not sites):
                rule = self.site_rule(candidate, reading)
                rules.setdefault((rule.code, rule.name), rule)
                sites[rule.code, rule.name].append(candidate)
        for key, rule in rules.items():
            if specific := next((other for other in sites if other != key and self.covers(rule, rules[other])), None):
                sites[specific] += sites.pop(key)
        return [metastasis(rules[key], group, status, found, doubt, reading) for key, found in sites.items()]

    def covers(self, general: SiteRule, other: SiteRule) -> bool:
        """Whether one site is only a vaguer name for another of its group, as "bone" is for "femur"."""
        lexicon = self.nlp.lexicon
        whole = lexicon.general_sites[general.code[:3]]
        if (general.code, general.name) == (whole.code, whole.name):
            return other.code[:3] == general.code[:3] or lexicon.group(general.code) == "bone"
        return other.id.startswith(general.id + ":")

    def site_rule(self, candidate: Candidate, reading: Reading) -> SiteRule:
        """A count takes the station of the nearest node in its sentence or heading. A stage sums up every specimen."""
        site: Mention | None = candidate.evidence[0]
        if not candidate.link:
            statement = candidate.evidence[0]
            nodes = [mention for mention in statement.sentence.mentions if mention.kind == "node" and mention.value]
            if not nodes and statement.kind == "count":
                nodes = [mention for mention in statement.sentence.heading if mention.kind == "node"]
            site = min(nodes, key=lambda node: abs(node.start - statement.start), default=None)
        rule = deposits_of(self.nlp.lexicon).site(site, reading.words) if site else None
        return rule or self.nlp.lexicon.general_sites[NODES]

    def unspecified(self, reading: Reading) -> list[Metastasis]:
        """Spread that is affirmed with no site named."""
        link = next((link for link in unplaced(reading) if is_plain(link, reading)), None)
        if link is None:
            return []
        return [
            Metastasis(
                code=link.site.code,
                name="unspecified site",
                group=UNSPECIFIED,
                extent="distant",
                historical=link.historical,
                confidence=UNSPECIFIED_CONFIDENCE,
                evidence=tuple(map(reading.evidence_of, link.anchors)),
            )
        ]


def is_open(candidate: Candidate, reading: Reading, answered: int) -> bool:
    """Whether a hedge still stands at the report's end. A story moves on from its differential diagnoses."""
    link = candidate.link
    if link is None:
        return True
    listed = any(anchor.cue and anchor.cue.rule.id in DIFFERENTIALS for anchor in link.anchors)
    return (
        link.role == "spread"
        and link.sentence.index >= answered
        and not (listed and reading.kind != "imaging")
        and not any(
            feature.startswith(OVERRIDES) or feature.endswith("in the request") for feature in candidate.features
        )
    )


def is_plain(link: Link, reading: Reading) -> bool:
    """Whether a word for spread is a statement, and neither a checklist's label nor said of nodes."""
    anchor, sentence = link.anchors[0], link.sentence
    if anchor.kind == "stage":
        return True
    if reading.kind == "pathology" and is_title(sentence):
        return False
    return anchor.start > (sentence.colon or -1) and not any(
        other.kind in ("node", "stage", "count") for other in (*sentence.mentions, *sentence.heading)
    )


def metastasis(
    rule: SiteRule, group: str, status: Certainty, candidates: list[Candidate], doubt: float, reading: Reading
) -> Metastasis:
    support = sum(candidate.probability for candidate in candidates)
    evidence = {(m.start, m.end): m for candidate in candidates[:MOST_EVIDENCE] for m in candidate.evidence}
    return Metastasis(
        code=rule.code,
        name=rule.name,
        group=group,
        status=status,
        historical=all(candidate.link is not None and candidate.link.historical for candidate in candidates),
        confidence=round(support / (support + doubt), 3),
        evidence=tuple(map(reading.evidence_of, evidence.values()))[:MOST_EVIDENCE],
    )
