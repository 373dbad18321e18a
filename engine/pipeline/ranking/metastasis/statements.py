"""Describe one statement that may mean spread: where it points, how it is worded and what it stands under."""

from engine.pipeline.document.annotations import Sentence, SiteRelation, role_of
from engine.pipeline.document.icdo import NODE_GROUP, NODES, REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.ranking.metastasis.coreference import on_tissue
from engine.pipeline.ranking.metastasis.form_labels import LONGEST_TITLE, counted_in, label_features
from engine.pipeline.ranking.metastasis.whole_report import SpreadEvidence
from engine.pipeline.scoring import at_least

TELLING = frozenset({"spread", "cancer", "extension", "margin", "harmless", "benign"})


class Statements(SpreadEvidence):
    def statement(self, relation: SiteRelation) -> tuple[str, list[str]] | None:
        """The group that a relation is about and its features, unless it cannot mean spread."""
        if relation.role != "spread" and relation.site.code.startswith(self.same):
            return None
        is_apart = relation.form == "specimen" and relation.site.sentence.section != relation.sentence.section
        if is_apart and self.state.report_kind == "note":
            return None  # A note's assessment is not about the one specimen that its history happens to name.
        site = self.deposits.site(relation.site, self.state.words)
        if site is None or site.code.startswith(UNKNOWN_PRIMARY):
            return None
        role, group, place = relation.role, self.lexicon.group(site.code), self.place(relation, site.code)
        is_spread = role == "spread" and any(trigger.kind != "lesion" for trigger in relation.triggers)
        if (place == "same" and not is_spread) or (group == NODE_GROUP and self.nodes_are_primary):
            return None
        if role in ("lesion", "extension", "nearby") and place not in ("node", "fluid") and not self.spread_named:
            return None
        if group == NODE_GROUP and counted_in(relation.sentence) == {0}:
            return None
        if self.is_another_disease(relation) or self.is_named_better(relation):
            return None
        if relation.form == "antecedent":
            return group, [
                "antecedent",
                f"antecedent to {place}",
                f"antecedent to {group}",
                *self.layout(relation, group, place),
                *relation.traits,
                *self.retractions.of(relation, group),
            ]
        features = [f"role {role}", f"link {relation.form} {role}", f"{role} to {place}", *relation.traits]
        features += (*self.wording(relation, place), *self.retractions.of(relation, group))
        features += self.layout(relation, group, place)
        features += [f"{group} from {self.organ}"] if self.blood else []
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
        if self.state.report_kind != "pathology":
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

    def layout(self, relation: SiteRelation, group: str, place: str) -> list[str]:
        """What a scan's way of going through the organs, and then concluding, says of a statement."""
        features, sentence = [], relation.sentence
        if any(trigger.sense == "target" for trigger in relation.triggers):
            features.append(f"a target lesion, {'near' if place == 'neighbour' else 'apart'}")
        if self.state.report_kind != "imaging":
            return features
        if relation.site in sentence.heading and self.lexicon.group(sentence.heading[0].code) != group:
            features.append("later in a scan's label")
        if relation.form == "vague" and sentence.role.is_conclusion:
            features.append(f"disease on a scan, with spread named {self.spread_named}")
        return features

    def in_prose(self, relation: SiteRelation) -> list[str]:
        """Signs that a note speaks of cancers at large, or that what looks like a heading is none."""
        is_note = self.state.report_kind == "note"
        at_large = self.state.where(self.lexicon.words_for("at_large"), relation.sentence.start, relation.site.start)
        signs = {
            "after a word of likelihood": bool(at_large) and relation.site.sentence is relation.sentence,
            "said in general": any(
                (is_note and a.certainty == "general") or a.sense == "habit" for a in relation.triggers
            ),
            "in a note's discussion": is_note and relation.sentence.section == "comment",
            f"below a {relation.form} in a note": is_note and relation.site.sentence is not relation.sentence,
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

    def wording(self, relation: SiteRelation, place: str) -> list[str]:
        role, sentence, words = relation.role, relation.sentence, self.state.words
        to = f" to {place}" if place in ("node", "fluid") else ""
        features = [f"{role} by {a.sense or a.kind}{to}" for a in relation.triggers]
        beside = {mention.kind for mention in sentence.mentions if mention.assertion == "present"}
        if role != "spread":
            features += [f"{role} beside {kind}{to}" for kind in beside & TELLING]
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
        elif "node" in sentence.kinds and relation.site.sentence is sentence:
            features += self.as_a_station(relation)
        return features

    def as_a_station(self, relation: SiteRelation) -> list[str]:
        """Signs that an organ only says which nodes are meant, as in "nodes (omentum 2/9)" and "left gastric"."""
        site, mentions, stations = relation.site, relation.sentence.mentions, self.lexicon.parts.get(NODES)
        if not any(other.kind == "node" and other.end <= site.start for other in mentions):
            return []
        if any(other.kind == "count" and 0 <= other.start - site.end <= 1 for other in mentions):
            return ["after nodes, with its own count"]
        is_station = stations and next(stations.find(self.state.words, site.start, site.end), None)
        return ["after nodes, a station's name"] if is_station and relation.form != "compound" else []

    def heads_the_primary(self, sentence: Sentence) -> bool:
        return any(site.code.startswith(self.same) for site in sentence.heading)

    def heading(self, relation: SiteRelation, group: str, place: str) -> list[str]:
        heading = relation.sentence.heading
        if self.heads_the_primary(relation.sentence):
            return [f"heading names the primary, {relation.role} to nodes {group == NODE_GROUP}"]
        features = at_least("below the heading", relation.sentence.index - heading[0].sentence.index, (2, 4, 8))
        if heading[0].sentence.section != relation.sentence.section:
            features = [f"{relation.role} in the only specimen"]
        if place == "fluid":
            features.append(f"{relation.role} in a specimen of fluid")
        if relation.role != "spread":
            features += ["heading is an operation"] if relation.site.is_procedure and group != NODE_GROUP else []
            if any(m.kind == "site" and m.code.startswith(self.same) for m in relation.sentence.mentions):
                features.append("heading over a line about the primary")
        if len({self.lexicon.group(site.code) for site in heading}) > 1:
            first = self.lexicon.group(heading[0].code) == group
            features += [] if first else [f"heading is shared, after {self.lexicon.group(heading[0].code)}"]
            return [*features, f"heading is shared, first {first}", f"heading is shared by {group}"]
        return [
            *features,
            f"own heading, {relation.role}, {relation.form}",
            f"own heading, {relation.role} to {place if place == 'neighbour' else group}",
            *([f"own heading, {relation.role} to {group} next to {self.organ}"] if place == "neighbour" else ()),
        ]
