"""The record's metastases, from the ranker's prediction for each group of sites."""

from collections import defaultdict
from typing import Literal

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import SiteMention, SiteRelation
from engine.pipeline.document.icdo import NODES, UNSPECIFIED
from engine.pipeline.document.prediction import Candidate, YesOrNo
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.ranking.metastasis.candidates import metastasis_candidates
from engine.pipeline.ranking.metastasis.coreference import on_tissue, unplaced
from engine.pipeline.ranking.metastasis.form_labels import is_title
from engine.pipeline.ranking.metastasis.site_mapping import deposits_of
from engine.pipeline.scoring import rank
from engine.record import Metastasis
from engine.rulebook.schema import SiteRule

MOST_EVIDENCE = 4
ANY_SITE = ""
OVERRIDES = ("denied", "answered")
UNSPECIFIED_CONFIDENCE = 0.9
"""No label says where spread is unspecified, so this is not learned."""
MetastasisStatus = Literal["present", "possible"]


class Metastases(Component):
    factory = "tumour_metastases"
    assigns = "metastases"
    requires = frozenset({"prediction"})

    def read(self, doc: Doc, state: DocState) -> None:
        if not state.prediction.has_cancer:
            return
        present = {group: ranked for group, ranked in state.prediction.metastases.items() if ranked[0].value}
        found = [each for group, ranked in present.items() for each in self.of_group(group, ranked, state, "present")]
        found = found or self.unspecified(state)
        for group, ranked in self.hedged(state, state.prediction.organs[0].value).items():
            if group not in present and ranked[0].value:
                found += self.of_group(group, ranked, state, "possible")
        state.record = changed(
            state.record, metastases=tuple(sorted(found, key=lambda metastasis: metastasis.evidence[0].start))
        )

    def hedged(self, state: DocState, organ: str) -> dict[str, YesOrNo]:
        """Weakly hedged statements, ranked as if they were firm. One that the report goes on to answer is left out."""
        if not any(
            relation.assertion == "uncertain" and relation.role == "spread" for relation in state.site_relations
        ):
            return {}
        answers = self.answers(state) if state.report_kind == "note" else {}
        hedged = {}
        for group, candidates in metastasis_candidates(state, self.lexicon, organ, "uncertain").items():
            answered = max(answers.get(group, -1), answers.get(ANY_SITE, -1))
            standing = [candidate for candidate in candidates if is_open(candidate, state, answered)]
            hedged[group] = rank(standing, self.resources.model.of("spread"))
        return hedged

    def answers(self, state: DocState) -> dict[str, int]:
        """The last sentence that denies spread, and for each group the last that gives a diagnosis on its tissue."""
        last = {}
        for mention in state.of_kind("spread", "cancer", "benign", "harmless"):
            sentence = mention.sentence
            if mention.kind == "spread":
                last.update({ANY_SITE: sentence.index} if mention.assertion == "negated" else {})
            elif on_tissue(sentence):
                sites = sentence.sites
                last.update((self.lexicon.group(site.code), sentence.index) for site in sites)
        return last

    def of_group(self, group: str, ranked: YesOrNo, state: DocState, status: MetastasisStatus) -> list[Metastasis]:
        """One metastasis for each site that a statement supports: the best, and any other likelier than "no"."""
        doubt = next(candidate.probability for candidate in ranked if candidate.value is None)
        sites: defaultdict[tuple[str, str], YesOrNo] = defaultdict(list)
        rules: dict[tuple[str, str], SiteRule] = {}
        for candidate in ranked:
            if candidate.value and (candidate.probability > doubt or not sites):
                rule = self.site_rule(candidate, state)
                rules.setdefault((rule.code, rule.name), rule)
                sites[rule.code, rule.name].append(candidate)
        for key, rule in rules.items():
            if specific := next((other for other in sites if other != key and self.covers(rule, rules[other])), None):
                sites[specific] += sites.pop(key)
        return [metastasis(rules[key], group, status, found, doubt, state) for key, found in sites.items()]

    def covers(self, general: SiteRule, other: SiteRule) -> bool:
        """Whether one site is only a vaguer name for another of its group, as "bone" is for "femur"."""
        lexicon = self.lexicon
        whole = lexicon.general_sites[general.code[:3]]
        if (general.code, general.name) == (whole.code, whole.name):
            return other.code[:3] == general.code[:3] or lexicon.site(general.code).one_system
        return other.part_of == general.name

    def site_rule(self, candidate: Candidate[bool | None], state: DocState) -> SiteRule:
        """A count takes the station of the nearest node in its sentence or heading. A stage sums up every specimen."""
        if candidate.relation:
            site: SiteMention | None = candidate.relation.site
        else:
            statement = candidate.evidence[0]
            nodes = [node for node in statement.sentence.sites if node.station]
            if not nodes and statement.kind == "count":
                nodes = [node for node in statement.sentence.heading if node.kind == "node"]
            site = min(nodes, key=lambda node: abs(node.start - statement.start), default=None)
        rule = deposits_of(self.lexicon).site(site, state.words) if site else None
        return rule or self.lexicon.general_sites[NODES]

    def unspecified(self, state: DocState) -> list[Metastasis]:
        """Spread that is affirmed with no site named."""
        relation = next((relation for relation in unplaced(state) if is_plain(relation, state)), None)
        if relation is None:
            return []
        return [
            Metastasis(
                code=relation.site.code,
                name="unspecified site",
                group=UNSPECIFIED,
                extent="distant",
                historical=relation.historical,
                confidence=UNSPECIFIED_CONFIDENCE,
                evidence=tuple(map(state.evidence_of, relation.triggers)),
            )
        ]


def is_open(candidate: Candidate[bool | None], state: DocState, answered: int) -> bool:
    """Whether a hedge still stands at the report's end. A case report moves on from its differential diagnoses."""
    relation = candidate.relation
    if relation is None:
        return True
    listed = any(trigger.cue_rule and trigger.cue_rule.lists_alternatives for trigger in relation.triggers)
    return (
        relation.role == "spread"
        and relation.sentence.index >= answered
        and not (listed and state.report_kind != "imaging")
        and not any(
            feature.startswith(OVERRIDES) or feature.endswith("in the request") for feature in candidate.features
        )
    )


def is_plain(relation: SiteRelation, state: DocState) -> bool:
    """Whether a word for spread is a statement, and neither a checklist's label nor said of nodes."""
    trigger, sentence = relation.triggers[0], relation.sentence
    if trigger.kind == "stage":
        return True
    if state.report_kind == "pathology" and is_title(sentence):
        return False
    return trigger.start > (sentence.colon or -1) and not any(
        other.kind in ("node", "stage", "count") for other in (*sentence.mentions, *sentence.heading)
    )


def metastasis(
    rule: SiteRule, group: str, status: MetastasisStatus, candidates: YesOrNo, doubt: float, state: DocState
) -> Metastasis:
    support = sum(candidate.probability for candidate in candidates)
    evidence = {(m.start, m.end): m for candidate in candidates[:MOST_EVIDENCE] for m in candidate.evidence}
    return Metastasis(
        code=rule.code,
        name=rule.name,
        group=group,
        status=status,
        historical=all(candidate.relation is not None and candidate.relation.historical for candidate in candidates),
        confidence=round(support / (support + doubt), 3),
        evidence=tuple(map(state.evidence_of, evidence.values()))[:MOST_EVIDENCE],
    )
