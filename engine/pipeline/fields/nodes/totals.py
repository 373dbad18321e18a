"""Add up the counts of lymph nodes, taking each node once however often the report repeats it."""

from bisect import bisect_left
from collections import Counter
from dataclasses import replace
from itertools import groupby

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention, TnmMention, start_of
from engine.pipeline.document.icdo import NODE_GROUP, NODES
from engine.pipeline.document.labels import DESCRIBED, REQUESTED
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.nodes.single_nodes import LoneNodes
from engine.pipeline.fields.nodes.statements import Tally, added, tallies_of, without_remainders
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Nodes

LONGEST_BREAKDOWN = 40
LINES_TO_STAGE = 8
BEYOND_CHANCE = 7
"""With this many nodes, counts seldom repeat or add up by chance."""
UNCOUNTED_SHARE = 0.3
"""How far a total may be from the sum of its parts, as some specimens' nodes are described without a number."""


class NodeTotals(Component):
    factory = "tumour_nodes"
    assigns = "nodes"
    requires = frozenset({"primary_site", "metastases"})
    uses = frozenset({"node_counts", "tnm_categories"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.clear_words = lexicon.words_for("node_clear")
        self.total_words = lexicon.words_for("node_total")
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
        total = checklist_total(tallies) or summary_line(tallies) or restated(tallies) or sum_of_specimens(tallies)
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


def checklist_total(tallies: list[Tally]) -> Tally | None:
    """The count that stands with the N category, or on the only checklist line, if it covers every other."""
    stated = [tally for tally in tallies if tally.positive is not None]
    listed = [tally for tally in stated if tally.is_staged] or [t for t in stated if t.form == "label"]
    if len({tally.positive for tally in listed}) != 1 or len({tally.examined for tally in listed} - {None}) > 1:
        return None
    total = max(listed, key=lambda tally: tally.size)
    if not (total.is_staged or len(listed) == 1 < len(stated)):
        return None
    if not all(total.covers(other) for other in stated if other.examined or not total.is_staged):
        return None
    if total.examined is not None:
        return total
    totals = set(listed)
    specimens = sum_of_specimens([tally for tally in tallies if tally not in totals])
    if specimens.positive == total.positive:
        return filled_in(total, [specimens])
    return total if total.is_staged else None


def summary_line(tallies: list[Tally]) -> Tally | None:
    """The largest count, if the others add up to about the same."""
    stated = [tally for tally in tallies if tally.positive is not None]
    top = max(stated, key=lambda tally: tally.size, default=None)
    if top is None or not top.examined:
        return None
    others = [tally for tally in stated if tally.values != top.values]
    if not others or not all(map(top.covers, others)):
        return None
    parts = added(others) if added(others).values == top.values else sum_of_specimens(others)
    missing = abs(parts.size - top.size) / top.size
    if top.is_total or top.sentence.section == "synoptic":
        return top if missing <= UNCOUNTED_SHARE else None
    if len(others) < 2 or parts.positive != top.positive or top.size < BEYOND_CHANCE:
        return None
    if top.positive or len(others) >= BEYOND_CHANCE:
        return top if missing <= UNCOUNTED_SHARE else None
    stands_apart = top in (stated[0], stated[-1]) and (len(others) > 2 or top.size > 10)
    return top if stands_apart and not missing else None


def restated(tallies: list[Tally]) -> Tally | None:
    """A checklist that has the same positive nodes as the specimens says them again, though it may leave others out."""
    listed = [t for t in tallies if t.positive and (t.is_total or t.sentence.section == "synoptic")]
    if len({tally.positive for tally in listed}) != 1:
        return None
    specimens = sum_of_specimens([tally for tally in tallies if tally not in listed])
    return max(specimens, *listed, key=lambda tally: tally.size) if specimens.positive == listed[0].positive else None


def sum_of_specimens(tallies: list[Tally]) -> Tally:
    sections = [list(run) for _, run in groupby(tallies, lambda tally: tally.sentence.section)]
    sections.sort(key=standing, reverse=True)
    kept: list[Tally] = []
    for section in sections[:LONGEST_BREAKDOWN]:
        kept += news(without_summaries(section), kept)
    return added(kept)


def standing(section: list[Tally]) -> tuple[int, ...]:
    level = section[0].sentence.role.weight
    decided = [tally for tally in section if tally.positive is not None]
    return bool(decided), any(t.examined for t in decided), min(level, DESCRIBED), sum(t.size for t in section)


def news(section: list[Tally], kept: list[Tally]) -> list[Tally]:
    """What a section adds to those before it. Mostly it repeats them; but a diagnosis may run on under a comment."""
    if not kept:
        return section
    so_far, here = added(kept), added(section)
    if here.size == so_far.size or (here.positive and here.positive == so_far.positive and here.size < 2):
        return []
    if not section or section[0].sentence.role.node_counts != "new" or any(t.is_staged for t in (*section, *kept)):
        return []
    fresh = [tally for tally in section if tally.positive is not None and (tally.examined or tally.form == "label")]
    known = Counter(tally.values for tally in kept)
    return fresh if Counter(tally.values for tally in fresh) - known else []


def without_summaries(tallies: list[Tally]) -> list[Tally]:
    """One section's counts, less those that only repeat, sum up or break down others."""
    if tallies[0].sentence.role.weight <= DESCRIBED and any(tally.positive is not None for tally in tallies):
        in_gross = tallies[0].sentence.role.node_counts == "candidates"
        tallies = [
            tally
            for tally in tallies
            if tally.positive is not None
            or tally.form == "label"
            or (has_own_specimen(tally) and tally.sentence.colon and not in_gross)
        ]
    half = len(tallies) // 2
    if half > 2 and [tally.values for tally in tallies[:half]] == [tally.values for tally in tallies[half:]]:
        # The page was printed twice.
        tallies = tallies[:half]
    kept: list[Tally] = []
    seen = set()
    index = 0
    while index < len(tallies):
        tally = tallies[index]
        index += 1
        if tally.positive and tally.size >= BEYOND_CHANCE and tally.values in seen:
            continue
        if says_all_again(tally, kept):
            continue
        if (
            tally.size >= BEYOND_CHANCE
            and len(kept) <= LONGEST_BREAKDOWN
            and added(kept).values == (None, tally.examined)
        ):
            kept = []  # They were only found, and this is their result.
        seen.add(tally.values)
        if parts := summed_up(tally, kept[: -LONGEST_BREAKDOWN - 1 : -1], len(kept)):
            tally = filled_in(tally, kept[-parts:])
            del kept[-parts:]
        elif parts := summed_up(tally, tallies[index : index + LONGEST_BREAKDOWN], 0):
            tally = filled_in(tally, tallies[index : index + parts])
            index += parts
        kept.append(tally)
    top = max((tally for tally in kept if tally.is_total), key=lambda tally: tally.size, default=None)
    if top and top.positive is not None and top.examined and top.covers(added([t for t in kept if t is not top])):
        return [top]
    return kept


def says_all_again(tally: Tally, before: list[Tally]) -> bool:
    """Whether a count that is no specimen's own equals all those before it, and is too large to do so by chance."""
    least = 2 if tally.positive else 3 if len(before) > 1 else 5
    if tally.size < least or len(before) > LONGEST_BREAKDOWN or has_own_specimen(tally):
        return False
    return added(before).values == tally.values


def has_own_specimen(tally: Tally) -> bool:
    sentence = tally.sentence
    return sentence.under_specimen and any(site.kind == "node" for site in sentence.heading)


def filled_in(total: Tally, parts: list[Tally]) -> Tally:
    """A total, with the number that it leaves out taken from its parts."""
    whole = added(parts)
    if total.positive is None:
        return replace(total, positive=whole.positive, mentions=total.mentions + whole.mentions)
    if total.examined is None:
        return replace(total, examined=whole.examined, mentions=total.mentions + whole.mentions)
    return total


def summed_up(total: Tally, neighbours: list[Tally], all_of_them: int) -> int:
    """How many of the nearest counts the total stands for, if any."""
    positive = examined = 0
    for number, part in enumerate(neighbours, 1):
        positive += part.positive or 0
        examined += part.size
        if total.examined is None:
            if (
                positive == total.positive
                and number == all_of_them
                and (total.is_total or (number > 1 and positive > 1))
            ):
                return number
        elif examined >= total.examined:
            if examined > total.examined or total.positive not in (None, positive):
                return 0
            if total.is_total or (number == 1 and part.is_total):
                return number
            # Clear specimens of 2, 3 and 5 nodes add up by chance.
            adjoining = abs(neighbours[0].sentence.index - total.sentence.index) <= 1 and not all_of_them
            return (
                number
                if number > 1
                and examined > 3
                and ((positive and examined >= BEYOND_CHANCE) or adjoining or (number > 3 and number == all_of_them))
                else 0
            )
    return 0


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
