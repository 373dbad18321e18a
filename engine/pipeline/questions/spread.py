"""Has the tumour spread to this group of sites? It is asked once for each group that the report raises."""

from collections import defaultdict
from functools import cached_property

from engine.pipeline.denials import FINAL_WORD, Denials
from engine.pipeline.deposits import deposits_of
from engine.pipeline.lexicon import NODE_GROUP, NODES, REGIONS, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.links import is_tight
from engine.pipeline.questions.candidate import Candidate, at_least
from engine.pipeline.questions.site import lineage_of
from engine.pipeline.reading import Link, Mention, Reading, Sentence, Status
from engine.pipeline.stages import category
from engine.pipeline.statements import LONGEST_TITLE, counted, counted_in, layout
from engine.pipeline.topics import on_tissue, topic_links

ROLES = frozenset({"spread", "involved", "tumour", "lesion", "extension", "nearby"})
REQUESTS = frozenset({"history", "specimens", "technique"})
NOT_FINAL = frozenset({"gross", "blocks", "frozen"})
BLOOD = "C42.0"


def spread_candidates(
    reading: Reading, lexicon: Lexicon, organ: str, status: Status = "present"
) -> dict[str, list[Candidate]]:
    """For each group, "no" and then each statement with this status that could mean yes."""
    report = Report(reading, lexicon, organ)
    groups: defaultdict[str, dict[object, Candidate]] = defaultdict(dict)
    for link in (*reading.links, *report.topics()):
        if link.status == status and link.role in ROLES and (found := report.statement(link)):
            group, features = found
            # Saying a thing twice in the same way makes it no surer.
            key = (frozenset(features), (link.site.value or link.site).rule.id)
            groups[group].setdefault(key, Candidate(True, features, [link.site, *link.anchors], link))
    if status == "present" and not report.nodes_are_primary:
        for mention in reading.of_kind("count", "stage"):
            if features := report.node_features(mention):
                features += [FINAL_WORD] if report.denials.is_overruled(mention.sentence, NODE_GROUP) else []
                groups[NODE_GROUP].setdefault(frozenset(features), Candidate(True, features, [mention]))
    return {group: [Candidate(None, report.none(group)), *found.values()] for group, found in groups.items()}


def is_hint(candidate: Candidate) -> bool:
    """Whether a statement ties a site to the cancer without placing a word for spread there."""
    link = candidate.link
    return link is not None and (link.role in ("involved", "tumour") or link.how == "topic")


class Report:
    """What the whole report says, which each statement is weighed against."""

    def __init__(self, reading: Reading, lexicon: Lexicon, organ: str) -> None:
        self.reading, self.lexicon, self.organ = reading, lexicon, organ
        self.deposits = deposits_of(lexicon)
        self.neighbours = lexicon.fact("neighbours", organ) or ()
        self.same = (organ, *(lexicon.fact("includes", organ) or ()))
        affirmed = [mention for mention in reading.of_kind("cancer", "spread") if mention.status == "present"]
        self.spread_named = any(mention.kind == "spread" for mention in affirmed)
        self.blood = lineage_of([mention for mention in affirmed if mention.kind == "cancer"]) == "blood"
        self.histology = next((mention.rule for mention in affirmed if mention.kind == "cancer"), None)
        self.nodes_are_primary = organ == NODES or self.blood
        self.stages = [stage for stage in reading.of_kind("stage") if stage.status == "present"]

    @cached_property
    def sides(self) -> set[str | None]:
        sites = (link.site for link in self.reading.links if link.role in ("origin", "tumour"))
        return {site.side for site in sites if site.code[:3] == self.organ}

    @cached_property
    def has_n0(self) -> bool:
        return any(stage.role == "n" and category(stage) == "0" for stage in self.stages)

    @cached_property
    def names(self) -> set[Mention]:
        """The cancers that are named for the primary's organ, as in "breast cancer"."""
        own = (link for link in self.reading.links if link.how == "site-cancer" and link.site.code[:3] == self.organ)
        return {anchor for link in own for anchor in link.anchors}

    @cached_property
    def denials(self) -> Denials:
        return Denials(self.reading, self.lexicon)

    def topics(self) -> list[Link]:
        reading = self.reading
        if reading.kind == "pathology":
            return []
        groups = {}
        for site in reading.of_kind("site", "node"):
            rule = self.deposits.site(site, reading.words)
            if not rule or rule.code.startswith((*self.same, UNKNOWN_PRIMARY, BLOOD)):
                continue
            if not self.deposits.is_fluid(site, reading.words):
                group = self.lexicon.group(rule.code)
                groups[site] = rule.code[:3] if group == "other" else group
        links = list(topic_links(reading, groups))
        placed = any(is_tight(link) and link.status == "present" and link.site.kind == "site" for link in reading.links)
        for link in links:
            link.traits.append(f"topic, with other spread placed {placed}")
        return links

    def none(self, group: str) -> list[str]:
        """The features of "no"."""
        features, letter = ["none"], "n" if group == NODE_GROUP else "m"
        staged = {category(stage) for stage in self.stages if stage.role == letter}
        if group == NODE_GROUP:
            if staged and staged <= {"0", "x"}:
                features.append(f"none, N{min(staged)} in {self.reading.kind}")
            if counted(self.reading.of_kind("count")) == {0}:
                features.append("none, every count is zero")
        elif staged:
            features.append(f"none, M{'1' if '1' in staged else min(staged)} in {self.reading.kind}")
        return features

    def statement(self, link: Link) -> tuple[str, list[str]] | None:
        """The group that a link is about and its features, unless it cannot mean spread."""
        if link.role != "spread" and link.site.code.startswith(self.same):
            return None
        site = self.deposits.site(link.site, self.reading.words)
        if site is None or site.code.startswith(UNKNOWN_PRIMARY):
            return None
        role, group, place = link.role, self.lexicon.group(site.code), self.place(link, site.code)
        if (place == "same" and role != "spread") or (group == NODE_GROUP and self.nodes_are_primary):
            return None
        if role in ("lesion", "extension", "nearby") and place not in ("node", "fluid") and not self.spread_named:
            return None
        if group == NODE_GROUP and counted_in(link.sentence) == {0}:
            return None
        if link.how == "topic":
            return group, [
                "topic",
                f"topic to {place}",
                f"topic to {group}",
                *link.traits,
                *self.denials.of(link, group),
            ]
        features = [f"role {role}", f"link {link.how} {role}", f"{role} to {place}", *link.traits]
        features += (*self.wording(link, place), *self.denials.of(link, group))
        if role != "spread" or place == "node":
            features += (f"{role} to {place} in {self.reading.kind}",)
            features += [] if place == "neighbour" else [f"{role} to {group}"]
            features += self.section(role, link.sentence)
            features += [f"link {link.how} {role} to nodes"] if place == "node" else []
        else:
            features += (*self.section(role, link.sentence), f"link {link.how} in {self.reading.kind}")
            if self.reading.kind == "pathology":
                features += [f"{a.rule.id} to {group} in pathology" for a in link.anchors if a.rule.id == "deposit"]
            if any(anchor.kind == "travel" for anchor in link.anchors):
                features += (f"travel to {place}", f"travel in {self.reading.kind}")
        if place == "region" and any(
            self.lexicon.group(m.code) in ("bone", "skin") for m in link.sentence.mentions if m.code
        ):
            features.append("region beside bone or skin")
        if link.how == "site-disease":
            named = not link.sentence.kinds.isdisjoint(("cancer", "cancer_trait"))
            features += (f"disease of {group}", f"disease, with the cancer named {named}")
        if self.reading.kind == "note":
            features += self.in_prose(link)
        if place == "same":
            other_side = link.site.side and (link.site.side == "bilateral" or self.sides - {link.site.side, None})
            features += (f"same {group}", f"same {group} in {self.reading.kind}")
            features += [f"same {group}, other side"] if other_side else []
        elif link.how in ("specimen", "label"):
            features += self.heading(link, group, place)
        elif role == "tumour" and link.site in link.sentence.heading and self.heads_the_primary(link.sentence):
            features.append("listed with the primary")
        if role != "spread" and place != "node":
            features += [f"{role}, spread named"] if self.spread_named else []
            if self.blood:
                features.append(f"{role} by a blood cancer")
        return group, list(dict.fromkeys(features))

    def in_prose(self, link: Link) -> list[str]:
        """Signs that a note speaks of cancers at large, or that what looks like a heading is none."""
        signs = {
            "said in general": any(a.stance == "general" or a.rule.id == "habit-of-spreading" for a in link.anchors),
            "in a note's discussion": link.sentence.section == "comment",
            f"below a {link.how} in a note": link.site.sentence is not link.sentence,
        }
        return [sign for sign, shown in signs.items() if shown]

    def place(self, link: Link, code: str) -> str:
        named = link.site.code
        if self.deposits.is_fluid(link.site, self.reading.words) and link.how != "implied":
            return "fluid"
        if code != named and named.startswith(REGIONS):
            return "region"
        if code.startswith(NODES):
            return "node"
        if code.startswith(self.same):
            return "same"
        # The "bone" that a mouth cancer involves is the jaw.
        vague = named.endswith("9") and self.reading.kind == "pathology"
        near = named.startswith(self.neighbours) or (vague and any(each[:3] == named[:3] for each in self.neighbours))
        return "neighbour" if near else "far"

    def is_requested(self, sentence: Sentence) -> bool:
        return sentence.section in REQUESTS and self.reading.kind != "note"

    def section(self, role: str, sentence: Sentence) -> list[str]:
        if self.is_requested(sentence):
            return [f"{role} in the request"]
        return [f"{role} not final"] if sentence.section in NOT_FINAL else []

    def wording(self, link: Link, place: str) -> list[str]:
        role, sentence, words = link.role, link.sentence, self.reading.words
        to = f" to {place}" if place in ("node", "fluid") else ""
        features = [f"{role} by {a.rule.id if a.kind in ('spread', 'involved') else a.kind}{to}" for a in link.anchors]
        beside = {mention.kind for mention in sentence.mentions if mention.status == "present"}
        if role != "spread":
            features += [f"{role} beside {kind}{to}" for kind in beside & {"spread", "cancer", "extension", "margin"}]
            features += [f"{role} on tissue{to}"] if on_tissue(sentence) and link.how != "specimen" else []
            if any(anchor.code and anchor.code[:3] == link.site.code[:3] for anchor in link.anchors):
                features.append("a cancer of that organ")
            if any(anchor.rule.id == "direct-extension" for anchor in link.anchors):
                features.append("said to be direct")
            if link.how == "cancer-of" and place == "far" and not self.names.isdisjoint(link.anchors):
                features.append(f"the primary's name, in a far organ, in {self.reading.kind}")
            if any(anchor.rule is self.histology for anchor in link.anchors) and role != "nearby":
                features.append(
                    f"{role} with the primary's histology, by {'heading' if link.site in sentence.heading else 'frame'}"
                )
            if any(mention.role == "origin" and mention.code.startswith(self.same) for mention in sentence.mentions):
                features.append(f"{role} beside its source")
            if link.anchors and link.site.sentence is sentence and role in ("tumour", "lesion"):
                low, high = sorted((link.site.start, link.anchors[0].start))
                if link.anchors[0].kind != "lesion" and not self.deposits.holding.isdisjoint(words[low:high]):
                    features.append(f"{role} held{to}")
                if place == "node" and not self.deposits.purposes.isdisjoint(words[low:high]) and "procedure" in beside:
                    features.append("the reason for a node's removal")
        features += [f"beside {kind}" for kind in beside & {"trace", "overturned"}]
        features += layout(link, self.reading, self.deposits)
        if (
            role == "involved"
            and link.how in ("specimen", "label")
            and sentence.end - sentence.start > LONGEST_TITLE * 2
        ):
            features.append("involved, deep in a sentence")
        if place == "node":
            features += [f"node {role}, counted"] if any(counted_in(sentence)) else []
        return features

    def heads_the_primary(self, sentence: Sentence) -> bool:
        return any(site.code.startswith(self.same) for site in sentence.heading)

    def heading(self, link: Link, group: str, place: str) -> list[str]:
        heading = link.sentence.heading
        if self.heads_the_primary(link.sentence):
            return [f"heading names the primary, {link.role} to nodes {group == NODE_GROUP}"]
        features = at_least("below the heading", link.sentence.index - heading[0].sentence.index, (2, 4, 8))
        if link.role != "spread":
            features += ["heading is an operation"] if link.site.is_procedure and group != NODE_GROUP else []
            if any(m.kind == "site" and m.code.startswith(self.same) for m in link.sentence.mentions):
                features.append("heading over a line about the primary")
        if len({self.lexicon.group(site.code) for site in heading}) > 1:
            first = self.lexicon.group(heading[0].code) == group
            return [*features, f"heading is shared, first {first}", f"heading is shared by {group}"]
        return [
            *features,
            f"own heading, {link.role}, {link.how}",
            f"own heading, {link.role} to {place if place == 'neighbour' else group}",
            *([f"own heading, {link.role} to {group} next to {self.organ}"] if place == "neighbour" else ()),
        ]

    def node_features(self, mention: Mention) -> list[str]:
        """The features of a count or an N category that says that nodes are positive; otherwise none."""
        sentence = mention.sentence
        if mention.status != "present":
            return []
        if mention.kind == "count" and mention.value.positive:
            features = ["count", f"count {mention.role}", *self.section("count", sentence)]
            findings = [m for m in sentence.mentions if m.kind in ("spread", "cancer", "involved", "tumour")]
            statuses = {finding.status == "present" for finding in findings}
            features.append("count affirmed" if True in statuses else "count denied" if statuses else "count alone")
            nodes = "node" in sentence.kinds
            features.append(f"count beside nodes {nodes}")
            features += [f"count beside {m.kind}" for m in sentence.mentions if m.kind in ("trace", "harmless")][:1]
            return features
        if mention.role == "n" and mention.kind == "stage" and category(mention) not in "0x":
            prefix, _, suffix = mention.value.lower().partition("n")
            features = ["stage", f"stage with prefix {prefix[-1:]} in {self.reading.kind}"]
            features += [f"stage in the request, N0 {self.has_n0}"] if self.is_requested(sentence) else []
            features += ["stage N1c"] if suffix.startswith("1c") else []
            return features
        return []
