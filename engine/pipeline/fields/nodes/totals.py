"""Give the numbers of lymph nodes for the whole case."""

from bisect import bisect_left
from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention, TnmMention, start_of
from engine.pipeline.document.icdo import NODE_GROUP, NODES
from engine.pipeline.document.labels import DESCRIBED, REQUESTED
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.nodes.single_nodes import LoneNodes
from engine.pipeline.fields.nodes.stated_totals import StatedTotals
from engine.pipeline.fields.nodes.statements import Tally, tallies_of, without_remainders
from engine.pipeline.fields.nodes.sums import sum_of_specimens
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Nodes

LINES_TO_STAGE = 8


class NodeTotals(Component):
    factory = "tumour_nodes"
    assigns = "nodes"
    requires = frozenset({"primary_site", "metastases"})
    uses = frozenset({"node_counts", "tnm_categories"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.clear_words = lexicon.words_for("node_clear")
        self.total_words = lexicon.words_for("node_total")
        self.stated_totals = StatedTotals(lexicon)
        self.lone_nodes = LoneNodes(lexicon)

    def read(self, doc: Doc, state: DocState) -> None:
        site = state.primary_code
        if site is None or site.startswith(NODES) or self.lexicon.main_morphology(state.cancers).nodes_are_primary:
            return
        tallies = tallies_of(state, self.total_words)
        if state.report_kind == "imaging":
            # A scan's own counts are of nodes that were seen. Only beside a pT is one the surgeon's.
            staged = {stage.sentence for stage in state.tnm_categories if "p" in stage.prefix}
            tallies = [tally for tally in tallies if tally.sentence in staged]
        if state.report_kind != "pathology":
            tallies = list(filter(is_of_a_resection, tallies))
        else:
            tallies = sorted((*tallies, *self.lone_nodes(state)), key=lambda tally: tally.mentions[0].start)
        tallies = without_remainders(tallies)
        total = self.stated_totals(tallies, state) or sum_of_specimens(tallies)
        total = with_listed_examined(total, tallies, state)
        involved = any(
            found.group == NODE_GROUP and found.status == "present" and not found.historical
            for found in state.record.metastases
        )
        if total.positive == 0 and involved and not total.is_staged and has_uncounted_spread(state, tallies):
            # The clear nodes were counted, and the involved ones were not.
            return
        if total.positive is None and not involved and (clear := all_clear(state, self.clear_words)):
            total = replace(total, positive=0, mentions=[*total.mentions, clear])
        if total.mentions:
            evidence = tuple(map(state.evidence_of, sorted(set(total.mentions), key=start_of)))
            state.record = changed(state.record, nodes=Nodes(total.positive, total.examined, evidence))


def with_listed_examined(total: Tally, tallies: list[Tally], state: DocState) -> Tally:
    """A checklist's one line of nodes examined, beside its N category, stands for all the specimens."""
    lines = [stage.sentence.index for stage in state.tnm_categories if stage.letter == "n"]
    listed = [
        tally
        for tally in tallies
        if tally.positive is None
        and tally.size
        and (tally.is_staged or (tally.form == "label" and is_near(tally.sentence.index, lines)))
    ]
    if len(listed) != 1 or total.positive is None or (total.is_staged and total.examined is not None):
        return total
    if total.positive and listed[0].size < max(total.positive, *(tally.size for tally in tallies)):
        return total
    return replace(total, examined=listed[0].size, mentions=[*total.mentions, *listed[0].mentions])


def is_near(line: int, others: list[int]) -> bool:
    following = bisect_left(others, line)
    return following < len(others) and others[following] - line <= LINES_TO_STAGE


def has_uncounted_spread(state: DocState, tallies: list[Tally]) -> bool:
    """Whether the pathologist finds tumour in nodes other than those counted as clear."""
    stages = [stage.value for stage in state.tnm_categories if stage.letter == "n"]
    if any(stage[:1] in ("1", "2", "3") for stage in stages) or any(tally.positive for tally in tallies):
        return True
    clear = {tally.sentence.heading for tally in tallies if tally.positive == 0} - {()}
    return "0" not in stages and any(
        relation.site.kind == "node"
        and relation.assertion == "present"
        and relation.sentence.heading not in clear
        and relation.sentence.role.weight >= DESCRIBED
        for relation in state.site_relations
    )


def is_of_a_resection(tally: Tally) -> bool:
    """In prose, nodes that have no result, or no number examined, may have been felt or seen on a scan."""
    named = any(mention.kind == "node" or is_n(mention) for mention in tally.sentence.mentions)
    return named and tally.positive is not None and bool(tally.examined)


def all_clear(state: DocState, clear_words: frozenset[str]) -> Mention | None:
    """A pathologist's word that the nodes are negative."""
    if state.report_kind != "pathology":
        return None
    for stage in state.tnm_categories:
        if (
            stage.letter == "n"
            and (stage.prefix, stage.value) in (("p", "0"), ("yp", "0"), ("", "0"))
            and stage.sentence.role.weight > REQUESTED
        ):
            return stage
    for relation in state.site_relations:
        if relation.site.kind == "node" and relation.assertion == "negated":
            return relation.site
    for node in state.of_kind("node"):
        near = state.words[max(node.start - 2, node.sentence.start) : min(node.end + 3, node.sentence.end)]
        if not clear_words.isdisjoint(near) and node.sentence.role.weight >= DESCRIBED:
            return node
    return None


def is_n(mention: Mention) -> bool:
    return isinstance(mention, TnmMention) and mention.letter == "n"
