"""What the whole report says of spread, which each statement of it is weighed against."""

from functools import cached_property

from engine.pipeline.document.annotations import (
    HistologyMention,
    Mention,
    NodeCount,
    Sentence,
    SiteRelation,
    TnmMention,
)
from engine.pipeline.document.icdo import NODE_GROUP, NODES, PERITONEUM, UNKNOWN_PRIMARY
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.metastasis.coreference import antecedent_relations
from engine.pipeline.ranking.metastasis.form_labels import counted
from engine.pipeline.ranking.metastasis.retractions import Retractions
from engine.pipeline.ranking.metastasis.site_mapping import deposits_of
from engine.pipeline.relations.site.linker import is_tight


class SpreadEvidence:
    def __init__(self, state: DocState, lexicon: Lexicon, organ: str) -> None:
        self.state, self.lexicon, self.organ = state, lexicon, organ
        self.deposits = deposits_of(lexicon)
        self.neighbours = lexicon.site(organ).neighbours
        self.same = lexicon.own_organs(organ)
        affirmed = [mention for mention in state.of_kind("cancer", "spread") if mention.assertion == "present"]
        self.spread_named = any(mention.kind == "spread" for mention in affirmed)
        cancers = (cancer for cancer in state.cancers if cancer.assertion == "present")
        self.blood = lexicon.main_morphology(cancers).nodes_are_primary
        self.histology = next((mention.rule for mention in affirmed if mention.kind == "cancer"), None)
        self.nodes_are_primary = organ == NODES or self.blood
        self.stages = [stage for stage in state.tnm_categories if stage.assertion == "present"]

    @cached_property
    def sides(self) -> set[str | None]:
        sites = (relation.site for relation in self.state.site_relations if relation.role in ("origin", "tumour"))
        return {site.laterality for site in sites if site.code[:3] == self.organ}

    @cached_property
    def has_n0(self) -> bool:
        return any(stage.letter == "n" and stage.level == "0" for stage in self.stages)

    @cached_property
    def names(self) -> set[Mention]:
        """The cancers that are named for the primary's organ, as in "breast cancer"."""
        own = (
            relation
            for relation in self.state.site_relations
            if (relation.role, relation.form) == ("tumour", "compound") and relation.site.code[:3] == self.organ
        )
        return {trigger for relation in own for trigger in relation.triggers}

    @cached_property
    def retractions(self) -> Retractions:
        return Retractions(self.state, self.lexicon)

    def is_another_disease(self, relation: SiteRelation) -> bool:
        """A lymphoma that is found in the nodes of a carcinoma's resection is no metastasis of it."""
        cancers = [each for each in relation.triggers if isinstance(each, HistologyMention) and each.kind == "cancer"]
        is_blood = bool(cancers) and all(self.lexicon.morphology(each.rule.code).nodes_are_primary for each in cancers)
        return is_blood and not self.nodes_are_primary and relation.site.kind == "node"

    def is_named_better(self, relation: SiteRelation) -> bool:
        """In "Soft tissue, omentum, excision" the first name is only the laboratory's class of specimen."""
        heading = relation.sentence.heading
        if len(heading) < 2 or relation.site is not heading[0] or not self.lexicon.site(heading[0].code).vague:
            return False
        is_apposed = self.state.words[heading[0].end] in (",", "(")
        return is_apposed and self.lexicon.group(heading[1].code) == self.lexicon.group(PERITONEUM)

    def antecedents(self) -> list[SiteRelation]:
        state = self.state
        if state.report_kind == "pathology":
            return []
        groups = {}
        for site in state.sites:
            rule = self.deposits.site(site, state.words)
            if not rule or rule.code.startswith((*self.same, UNKNOWN_PRIMARY)):
                continue
            if self.lexicon.site(rule.code).holds_metastases and not self.deposits.is_fluid(site, state.words):
                group = self.lexicon.group(rule.code)
                groups[site] = rule.code[:3] if group == "other" else group
        relations = list(antecedent_relations(state, groups))
        placed = any(
            is_tight(relation) and relation.assertion == "present" and relation.site.kind == "site"
            for relation in state.site_relations
        )
        for relation in relations:
            relation.traits.append(f"antecedent, with other spread placed {placed}")
        return relations

    def none(self, group: str) -> list[str]:
        """The features of "no"."""
        features, letter = ["none"], "n" if group == NODE_GROUP else "m"
        staged = {stage.level for stage in self.stages if stage.letter == letter}
        if group == NODE_GROUP:
            if staged and staged <= {"0", "x"}:
                features.append(f"none, N{min(staged)} in {self.state.report_kind}")
            if counted(self.state.node_counts) == {0}:
                features.append("none, every count is zero")
        elif staged:
            features.append(f"none, M{'1' if '1' in staged else min(staged)} in {self.state.report_kind}")
        return features

    def section(self, role: str, sentence: Sentence) -> list[str]:
        if sentence.zone == "request":
            return [f"{role} in the request"]
        return [f"{role} not final"] if sentence.role.is_provisional else []

    def node_features(self, mention: Mention) -> list[str]:
        """The features of a count or an N category that says that nodes are positive; otherwise none."""
        sentence = mention.sentence
        if mention.assertion != "present":
            return []
        if isinstance(mention, NodeCount) and mention.positive:
            features = ["count", *self.section("count", sentence)]
            findings = [m for m in sentence.mentions if m.kind in ("spread", "cancer", "involved", "tumour")]
            statuses = {finding.assertion == "present" for finding in findings}
            features.append("count affirmed" if True in statuses else "count denied" if statuses else "count alone")
            nodes = "node" in sentence.kinds
            features.append(f"count beside nodes {nodes}")
            features += [f"count beside {m.kind}" for m in sentence.mentions if m.kind in ("trace", "harmless")][:1]
            return features
        if isinstance(mention, TnmMention) and mention.letter == "n" and mention.level not in "0x":
            features = ["stage"]
            features += [f"stage in the request, N0 {self.has_n0}"] if sentence.zone == "request" else []
            features += (
                [f"a clinical N beside N0 in {self.state.report_kind}"]
                if self.has_n0 and "p" not in mention.prefix
                else []
            )
            features += ["stage N1c"] if self.lexicon.means_no_nodes(mention.value[:2], self.organ) else []
            return features
        return []
