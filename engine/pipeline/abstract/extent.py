"""Say whether each metastasis is regional or distant for its primary."""

from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.abstract.sources import primary_code
from engine.pipeline.component import Component
from engine.pipeline.lexicon import NODES, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.reading import Reading
from engine.pipeline.stages import parts_of
from engine.record import Extent, Metastasis
from engine.rulebook.schema import ExtentRule


class Extents(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.tables = {site: rule for rule in lexicon.rulebook.extents for site in rule.sites}
        self.stations = {(rule.code, rule.name): rule.id for rule in lexicon.rulebook.sites if rule.code[:3] == NODES}

    def read(self, doc: Doc, reading: Reading) -> None:
        site, found = primary_code(reading), reading.fields.get("metastases")
        if site and found:
            table = self.tables.get(site) or self.tables.get(site[:3])
            reading.fields["metastases"] = tuple(replace(one, extent=self.extent(one, table, reading)) for one in found)

    def extent(self, found: Metastasis, table: ExtentRule | None, reading: Reading) -> Extent:
        if found.code.startswith(UNKNOWN_PRIMARY):
            return found.extent
        if found.code == f"{NODES}.9":
            return extent_of_unnamed_nodes(reading)
        if table is None:
            return "unknown" if found.code.startswith(NODES) else "distant"
        reading.applied += ((*reading.positions(cited.start, cited.end), table) for cited in found.evidence[:1])
        for name in (self.stations.get((found.code, found.name)), found.code, found.code[:3]):
            if name in table.same_side:
                return "distant" if is_opposite(found, reading) else "regional"
            if name in table.regional:
                return "regional"
            if name in table.unknown:
                return "unknown"
            if name in table.distant:
                break
        return "distant"


def extent_of_unnamed_nodes(reading: Reading) -> Extent:
    """Nodes with no station are regional if an N category counts them, or they were counted in a resection."""
    tnm, nodes = reading.fields.get("tnm"), reading.fields.get("nodes")
    staged = tnm and tnm.n and parts_of(tnm.n)[1][0] in "123"
    resected = reading.kind == "pathology" and nodes and nodes.positive and (nodes.examined or 0) > 1
    return "regional" if staged or resected else "unknown"


def is_opposite(found: Metastasis, reading: Reading) -> bool:
    """Whether the site is named on the side away from the primary, or on both."""
    side = reading.fields["primary_site"].laterality
    if side not in ("left", "right"):
        return False
    offsets = {evidence.start for evidence in found.evidence}
    sides = {m.side for m in reading.mentions if m.side and m.code and reading.starts[m.start] in offsets}
    return bool(sides - {side})
