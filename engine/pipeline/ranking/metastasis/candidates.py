"""Has the tumour spread to this group of sites? It is asked once for each group that the report raises."""

from collections import defaultdict
from functools import cached_property

from engine.pipeline.document.annotations import Mention, NodeCount, Sentence, SiteRelation, TnmMention, role_of
from engine.pipeline.document.icdo import NODE_GROUP, NODES, REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.labels import Assertion
from engine.pipeline.document.prediction import Candidate, YesOrNo
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.metastasis.coreference import antecedent_relations, on_tissue
from engine.pipeline.ranking.metastasis.form_labels import LONGEST_TITLE, counted, counted_in, label_features
from engine.pipeline.ranking.metastasis.retractions import FINAL_WORD, Retractions
from engine.pipeline.ranking.metastasis.site_mapping import deposits_of
from engine.pipeline.relations.site.linker import is_tight
from engine.pipeline.scoring import at_least

ROLES = frozenset({"spread", "involved", "tumour", "lesion", "extension", "nearby"})


def metastasis_candidates(
    state: DocState, lexicon: Lexicon, organ: str, assertion: Assertion = "present"
) -> dict[str, YesOrNo]:
    """For each group, "no" and then each statement with this assertion that could mean yes."""
    report = SpreadEvidence(state, lexicon, organ)
    groups: defaultdict[str, dict[object, Candidate[bool | None]]] = defaultdict(dict)
    for relation in (*state.site_relations, *report.antecedents()):
        if relation.assertion == assertion and relation.role in ROLES and (found := report.statement(relation)):
            group, features = found
            # Saying a thing twice in the same way makes it no surer.
            key = (frozenset(features), (relation.site.station or relation.site).rule)
            groups[group].setdefault(key, Candidate(True, features, [relation.site, *relation.triggers], relation))
    if assertion == "present" and not report.nodes_are_primary:
        for mention in state.of_kind("count", "stage"):
            if features := report.node_features(mention):
                features += [FINAL_WORD] if report.retractions.is_overruled(mention.sentence, NODE_GROUP) else []
                groups[NODE_GROUP].setdefault(frozenset(features), Candidate(True, features, [mention]))
    return {group: [Candidate(None, report.none(group)), *found.values()] for group, found in groups.items()}


def is_hint(candidate: Candidate[bool | None]) -> bool:
    """Whether a statement ties a site to the cancer without placing a word for spread there."""
    relation = candidate.relation
    return relation is not None and (relation.role in ("involved", "tumour") or relation.form == "antecedent")


class SpreadEvidence:
    """What the whole report says, which each statement is weighed against."""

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

    def statement(self, relation: SiteRelation) -> tuple[str, list[str]] | None:
        """The group that a relation is about and its features, unless it cannot mean spread."""
        if relation.role != "spread" and relation.site.code.startswith(self.same):
            return None
        site = self.deposits.site(relation.site, self.state.words)
        if site is None or site.code.startswith(UNKNOWN_PRIMARY):
            return None
        role, group, place = relation.role, self.lexicon.group(site.code), self.place(relation, site.code)
        if (place == "same" and role != "spread") or (group == NODE_GROUP and self.nodes_are_primary):
            return None
        if role in ("lesion", "extension", "nearby") and place not in ("node", "fluid") and not self.spread_named:
            return None
        if group == NODE_GROUP and counted_in(relation.sentence) == {0}:
            return None
        if relation.form == "antecedent":
            return group, [
                "antecedent",
                f"antecedent to {place}",
                f"antecedent to {group}",
                *relation.traits,
                *self.retractions.of(relation, group),
            ]
        features = [f"role {role}", f"link {relation.form} {role}", f"{role} to {place}", *relation.traits]
        features += (*self.wording(relation, place), *self.retractions.of(relation, group))
        if role != "spread" or place == "node":
            features += (f"{role} to {place} in {self.state.report_kind}",)
            features += [] if place == "neighbour" else [f"{role} to {group}"]
            features += self.section(role, relation.sentence)
            features += [f"link {relation.form} {role} to nodes"] if place == "node" else []
        else:
            features += (*self.section(role, relation.sentence), f"link {relation.form} in {self.state.report_kind}")
            if self.state.report_kind == "pathology":
                features += [f"{a.sense} to {group} in pathology" for a in relation.triggers if a.sense == "deposit"]
            if any(trigger.kind == "travel" for trigger in relation.triggers):
                features += (f"travel to {place}", f"travel in {self.state.report_kind}")
        if place == "region" and any(
            self.lexicon.site(m.code).named_by_region for m in relation.sentence.mentions if m.code
        ):
            features.append("region beside bone or skin")
        if relation.form == "vague":
            named = not relation.sentence.kinds.isdisjoint(("cancer", "cancer_trait"))
            features += (f"disease of {group}", f"disease, with the cancer named {named}")
        if self.state.report_kind == "note":
            features += self.in_prose(relation)
        if place == "same":
            other_side = relation.site.laterality and (
                relation.site.laterality == "bilateral" or self.sides - {relation.site.laterality, None}
            )
            features += (f"same {group}", f"same {group} in {self.state.report_kind}")
            features += [f"same {group}, other side"] if other_side else []
        elif relation.form in ("specimen", "label"):
            features += self.heading(relation, group, place)
        elif (
            role == "tumour"
            and relation.site in relation.sentence.heading
            and self.heads_the_primary(relation.sentence)
        ):
            features.append("listed with the primary")
        if role != "spread" and place != "node":
            features += [f"{role}, spread named"] if self.spread_named else []
            if self.blood:
                features.append(f"{role} by a blood cancer")
        return group, list(dict.fromkeys(features))

    def in_prose(self, relation: SiteRelation) -> list[str]:
        """Signs that a note speaks of cancers at large, or that what looks like a heading is none."""
        signs = {
            "said in general": any(a.certainty == "general" or a.sense == "habit" for a in relation.triggers),
            "in a note's discussion": relation.sentence.section == "comment",
            f"below a {relation.form} in a note": relation.site.sentence is not relation.sentence,
        }
        return [sign for sign, shown in signs.items() if shown]

    def place(self, relation: SiteRelation, code: str) -> str:
        named = relation.site.code
        if self.deposits.is_fluid(relation.site, self.state.words) and relation.form != "implied":
            return "fluid"
        if code != named and named.startswith(REGIONS):
            return "region"
        if code.startswith(NODES):
            return "node"
        if code.startswith(self.same):
            return "same"
        # The "bone" that a mouth cancer involves is the jaw.
        vague = named.endswith("9") and self.state.report_kind == "pathology"
        near = named.startswith(self.neighbours) or (vague and any(each[:3] == named[:3] for each in self.neighbours))
        return "neighbour" if near else "far"

    def section(self, role: str, sentence: Sentence) -> list[str]:
        if sentence.zone == "request":
            return [f"{role} in the request"]
        return [f"{role} not final"] if sentence.role.is_provisional else []

    def wording(self, relation: SiteRelation, place: str) -> list[str]:
        role, sentence, words = relation.role, relation.sentence, self.state.words
        to = f" to {place}" if place in ("node", "fluid") else ""
        features = [f"{role} by {a.sense or a.kind}{to}" for a in relation.triggers]
        beside = {mention.kind for mention in sentence.mentions if mention.assertion == "present"}
        if role != "spread":
            features += [f"{role} beside {kind}{to}" for kind in beside & {"spread", "cancer", "extension", "margin"}]
            features += [f"{role} on tissue{to}"] if on_tissue(sentence) and relation.form != "specimen" else []
            if any(trigger.code and trigger.code[:3] == relation.site.code[:3] for trigger in relation.triggers):
                features.append("a cancer of that organ")
            if any(trigger.sense == "direct" for trigger in relation.triggers):
                features.append("said to be direct")
            if (
                (role, relation.form) == ("tumour", "preposition")
                and place == "far"
                and not self.names.isdisjoint(relation.triggers)
            ):
                features.append(f"the primary's name, in a far organ, in {self.state.report_kind}")
            if any(trigger.rule is self.histology for trigger in relation.triggers) and role != "nearby":
                by = "heading" if relation.site in sentence.heading else "frame"
                features.append(f"{role} with the primary's histology, by {by}")
            if any(
                role_of(mention) == "origin" and mention.code.startswith(self.same) for mention in sentence.mentions
            ):
                features.append(f"{role} beside its source")
            if relation.triggers and relation.site.sentence is sentence and role in ("tumour", "lesion"):
                low, high = sorted((relation.site.start, relation.triggers[0].start))
                if relation.triggers[0].kind != "lesion" and not self.deposits.holding.isdisjoint(words[low:high]):
                    features.append(f"{role} held{to}")
                if place == "node" and not self.deposits.purposes.isdisjoint(words[low:high]) and "procedure" in beside:
                    features.append("the reason for a node's removal")
        features += [f"beside {kind}" for kind in beside & {"trace", "overturned"}]
        features += label_features(relation, self.state, self.deposits)
        if (
            role == "involved"
            and relation.form in ("specimen", "label")
            and sentence.end - sentence.start > LONGEST_TITLE * 2
        ):
            features.append("involved, deep in a sentence")
        if place == "node":
            features += [f"node {role}, counted"] if any(counted_in(sentence)) else []
        return features

    def heads_the_primary(self, sentence: Sentence) -> bool:
        return any(site.code.startswith(self.same) for site in sentence.heading)

    def heading(self, relation: SiteRelation, group: str, place: str) -> list[str]:
        heading = relation.sentence.heading
        if self.heads_the_primary(relation.sentence):
            return [f"heading names the primary, {relation.role} to nodes {group == NODE_GROUP}"]
        features = at_least("below the heading", relation.sentence.index - heading[0].sentence.index, (2, 4, 8))
        if relation.role != "spread":
            features += ["heading is an operation"] if relation.site.is_procedure and group != NODE_GROUP else []
            if any(m.kind == "site" and m.code.startswith(self.same) for m in relation.sentence.mentions):
                features.append("heading over a line about the primary")
        if len({self.lexicon.group(site.code) for site in heading}) > 1:
            first = self.lexicon.group(heading[0].code) == group
            return [*features, f"heading is shared, first {first}", f"heading is shared by {group}"]
        return [
            *features,
            f"own heading, {relation.role}, {relation.form}",
            f"own heading, {relation.role} to {place if place == 'neighbour' else group}",
            *([f"own heading, {relation.role} to {group} next to {self.organ}"] if place == "neighbour" else ()),
        ]

    def node_features(self, mention: Mention) -> list[str]:
        """The features of a count or an N category that says that nodes are positive; otherwise none."""
        sentence = mention.sentence
        if mention.assertion != "present":
            return []
        if isinstance(mention, NodeCount) and mention.positive:
            features = ["count", f"count {mention.form}", *self.section("count", sentence)]
            findings = [m for m in sentence.mentions if m.kind in ("spread", "cancer", "involved", "tumour")]
            statuses = {finding.assertion == "present" for finding in findings}
            features.append("count affirmed" if True in statuses else "count denied" if statuses else "count alone")
            nodes = "node" in sentence.kinds
            features.append(f"count beside nodes {nodes}")
            features += [f"count beside {m.kind}" for m in sentence.mentions if m.kind in ("trace", "harmless")][:1]
            return features
        if isinstance(mention, TnmMention) and mention.letter == "n" and mention.level not in "0x":
            features = ["stage", f"stage with prefix {mention.prefix[-1:]} in {self.state.report_kind}"]
            features += [f"stage in the request, N0 {self.has_n0}"] if sentence.zone == "request" else []
            features += ["stage N1c"] if self.lexicon.means_no_nodes(mention.value[:2], self.organ) else []
            return features
        return []
