"""Say whether each metastasis is regional or distant for its primary."""

from collections import defaultdict
from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import NODES, UNKNOWN_PRIMARY
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ner.tnm_categories import parts_of
from engine.record import Extent, Metastasis
from engine.rulebook.schema import ExtentRule


class Extents(Component):
    factory = "tumour_extent"
    assigns = "extents"
    requires = frozenset({"primary_site", "metastases"})
    uses = frozenset({"tnm", "nodes"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.tables = {site: rule for rule in lexicon.rulebook.extents for site in rule.sites}
        self.stations: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        """A table names a station by the id of any rule for it."""
        for rule in lexicon.rulebook.sites:
            if rule.code.startswith(NODES):
                self.stations[rule.code, rule.name].add(rule.id)

    def read(self, doc: Doc, state: DocState) -> None:
        site, found = state.primary_code, state.record.metastases
        if site and found:
            table = self.tables.get(site) or self.tables.get(site[:3])
            state.record = replace(
                state.record, metastases=tuple(replace(one, extent=self.extent(one, table, state)) for one in found)
            )

    def extent(self, found: Metastasis, table: ExtentRule | None, state: DocState) -> Extent:
        if found.code.startswith(UNKNOWN_PRIMARY):
            return found.extent
        if found.code == f"{NODES}.9":
            return extent_of_unnamed_nodes(state)
        if table is None:
            return "unknown" if found.code.startswith(NODES) else "distant"
        state.applied += ((*state.source_positions(cited.start, cited.end), table) for cited in found.evidence[:1])
        for names in (self.stations.get((found.code, found.name), set()), {found.code}, {found.code[:3]}):
            if not names.isdisjoint(table.same_side):
                return "distant" if is_opposite(found, state) else "regional"
            if not names.isdisjoint(table.regional):
                return "regional"
            if not names.isdisjoint(table.unknown):
                return "unknown"
            if not names.isdisjoint(table.distant):
                break
        return "distant"


def extent_of_unnamed_nodes(state: DocState) -> Extent:
    """Nodes with no station are regional if an N category counts them, or they were counted in a resection."""
    tnm, nodes = state.record.tnm, state.record.nodes
    staged = tnm and tnm.n and parts_of(tnm.n)[1][0] in "123"
    resected = state.report_kind == "pathology" and nodes and nodes.positive and (nodes.examined or 0) > 1
    return "regional" if staged or resected else "unknown"


def is_opposite(found: Metastasis, state: DocState) -> bool:
    """Whether the site is named on the side away from the primary, or on both."""
    side = state.record.primary_site and state.record.primary_site.laterality
    if side not in ("left", "right"):
        return False
    offsets = {evidence.start for evidence in found.evidence}
    sides = {
        m.laterality
        for m in state.mentions
        if m.laterality and m.code and state.source_range(m.start, m.end)[0] in offsets
    }
    return bool(sides - {side})
