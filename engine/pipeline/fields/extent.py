"""Say whether each metastasis, and each counted node, is regional or distant for its primary."""

from collections import defaultdict
from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention, SiteMention
from engine.pipeline.document.icdo import NODES, UNKNOWN_PRIMARY
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.nodes.single_nodes import LoneNodes
from engine.pipeline.fields.nodes.statements import Tally, tallies_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ner.tnm_categories import parts_of
from engine.record import Extent, Metastasis, Nodes
from engine.rulebook.schema import ConceptRule, ExtentRule, SiteRule


class Extents(Component):
    factory = "tumour_extent"
    assigns = "extents"
    requires = frozenset({"primary_site", "metastases"})
    uses = frozenset({"tnm", "nodes"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.tables = {site: rule for rule in lexicon.rulebook.extents for site in rule.sites}
        self.by_id = {rule.id: rule for rule in lexicon.rulebook.sites}
        self.stations: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        """A table names a station, or a site that shares its code, by the id of any rule for it."""
        for rule in self.by_id.values():
            self.stations[rule.code, rule.name].add(rule.id)
        self.lone_nodes = LoneNodes(lexicon)

    def read(self, doc: Doc, state: DocState) -> None:
        site, record = state.primary_code, state.record
        if not site:
            return
        table = self.tables.get(site) or self.tables.get(site[:3])
        widespread = self.groups_with_carcinomatosis(state) if record.metastases else set()
        placed: dict[tuple[str, str], Metastasis] = {}
        for found in record.metastases:
            found = self.as_meant(found, table, state)
            found = replace(found, extent=self.extent(found, table, state), carcinomatosis=found.group in widespread)
            placed.setdefault((found.code, found.name), found)
        nodes = self.with_distant(record.nodes, table, state) if record.nodes and table else record.nodes
        state.record = changed(record, metastases=tuple(placed.values()), nodes=nodes)

    def groups_with_carcinomatosis(self, state: DocState) -> set[str]:
        stated = (each for each in state.of_kind("spread") if each.sense == "carcinomatosis")
        rules = (each.rule for each in stated if each.assertion == "present")
        return {self.lexicon.group(rule.site) for rule in rules if isinstance(rule, ConceptRule) and rule.site}

    def meant(self, station: SiteRule, table: ExtentRule) -> SiteRule:
        return self.by_id.get(table.means.get(station.id, ""), station)

    def as_meant(self, found: Metastasis, table: ExtentRule | None, state: DocState) -> Metastasis:
        """Renames nodes whose station the report gives only by words that mean another for this primary."""
        if not table or table.means.keys().isdisjoint(ids := self.stations.get((found.code, found.name), ())):
            return found
        named = {node.station.rule for node in state.sites if node.station and node.station.rule.id in ids}
        if not named or any(rule.id not in table.means for rule in named):
            return found
        station = self.meant(min(named, key=lambda rule: rule.id), table)
        return replace(found, code=station.code, name=station.name)

    def extent(self, found: Metastasis, table: ExtentRule | None, state: DocState) -> Extent:
        if found.code.startswith(UNKNOWN_PRIMARY):
            return found.extent
        if found.code == f"{NODES}.9":
            return extent_of_unnamed_nodes(state)
        if table is None:
            return "unknown" if found.code.startswith(NODES) else "distant"
        state.applied += ((*state.source_positions(cited.start, cited.end), table) for cited in found.evidence[:1])
        return self.listed(found.code, found.name, table) or ("distant" if is_opposite(found, state) else "regional")

    def listed(self, code: str, name: str, table: ExtentRule) -> Extent | None:
        """None where it depends on the side."""
        for names in (self.stations.get((code, name), set()), {code}, {code[:3]}):
            if not names.isdisjoint(table.same_side):
                return None
            if not names.isdisjoint(table.regional):
                return "regional"
            if not names.isdisjoint(table.unknown):
                return "unknown"
            if not names.isdisjoint(table.distant):
                break
        return "distant"

    def with_distant(self, nodes: Nodes, table: ExtentRule, state: DocState) -> Nodes:
        """Of the counts that went into the total, those of a distant station. One that is restated is taken once."""
        far = {node for node in state.sites if self.is_distant(node, table, state)}
        if not far:
            return nodes
        summed = {(cited.start, cited.end) for cited in nodes.evidence}
        counts = {}
        for tally in (*tallies_of(state, self.lexicon.words_for("node_total")), *self.lone_nodes(state)):
            first, named = tally.mentions[0], stations_of(tally)
            if named and far.issuperset(named) and state.source_range(first.start, first.end) in summed:
                counts[named[0], tally.values] = tally
        positive = min(sum(tally.positive or 0 for tally in counts.values()), nodes.positive or 0)
        examined = min(sum(tally.size for tally in counts.values()), nodes.examined or 0)
        return replace(nodes, distant_positive=positive, distant_examined=examined)

    def is_distant(self, node: SiteMention, table: ExtentRule, state: DocState) -> bool:
        if not node.station:
            return False
        station = self.meant(node.station.rule, table)
        extent = self.listed(station.code, station.name, table)
        return extent == "distant" if extent else on_other_side([node], state)


def stations_of(tally: Tally) -> list[SiteMention]:
    """The nodes of a named station in a count's sentence or, with none, in its heading."""
    sentence = tally.sentence
    return [node for node in sentence.sites if node.station] or [node for node in sentence.heading if node.station]


def extent_of_unnamed_nodes(state: DocState) -> Extent:
    """Nodes with no station are regional if an N category counts them, or they were counted in a resection."""
    tnm, nodes = state.record.tnm, state.record.nodes
    staged = tnm and tnm.n and parts_of(tnm.n)[1][0] in "123"
    resected = state.report_kind == "pathology" and nodes and nodes.positive and (nodes.examined or 0) > 1
    return "regional" if staged or resected else "unknown"


def is_opposite(found: Metastasis, state: DocState) -> bool:
    offsets = {evidence.start for evidence in found.evidence}
    sided = (each for each in state.mentions if each.laterality and each.code)
    return on_other_side([each for each in sided if state.source_range(each.start, each.end)[0] in offsets], state)


def on_other_side(mentions: list[Mention], state: DocState) -> bool:
    """Whether a site is named on the side away from the primary, or on both."""
    side = state.record.primary_site and state.record.primary_site.laterality
    return side in ("left", "right") and any(mention.laterality not in (None, side) for mention in mentions)
