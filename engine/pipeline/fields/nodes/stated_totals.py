"""Find the count of lymph nodes that the report itself gives for the whole case."""

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.nodes.statements import Tally, added
from engine.pipeline.fields.nodes.sums import BEYOND_CHANCE, filled_in, sum_of_specimens
from engine.pipeline.matching.lexicon import Lexicon

UNCOUNTED_SHARE = 0.3
"""How far a total may be from the sum of its parts, as some specimens' nodes are described without a number."""


class StatedTotals:
    def __init__(self, lexicon: Lexicon) -> None:
        self.corrections = lexicon.words_for("node_correction")
        self.plain_label = lexicon.words_for("all_nodes_label")

    def __call__(self, tallies: list[Tally], state: DocState) -> Tally | None:
        return (
            self.corrected(tallies, state.words)
            or checklist_total(tallies)
            or summary_line(tallies)
            or restated(tallies)
            or self.under_plain_label(tallies, state.words)
        )

    def corrected(self, tallies: list[Tally], words: list[str]) -> Tally | None:
        """The last count, if it is given as a correction and is too large to be of one specimen among several."""
        if len(tallies) < 2 or None in (last := tallies[-1]).values:
            return None
        is_correction = not self.corrections.isdisjoint(words[last.sentence.start : last.mentions[0].start])
        return (
            last if is_correction and last.size >= (1 - UNCOUNTED_SHARE) * sum_of_specimens(tallies[:-1]).size else None
        )

    def under_plain_label(self, tallies: list[Tally], words: list[str]) -> Tally | None:
        """The only count that is labelled just "Lymph nodes:", as a checklist's is, if it covers every other."""
        stated = [tally for tally in tallies if tally.positive is not None]
        labelled = {
            tally.values: tally
            for tally in stated
            if (line := tally.sentence).colon and self.plain_label.issuperset(words[line.start : line.colon])
        }
        if len(labelled) != 1:
            return None
        (total,) = labelled.values()
        is_alone = sum(tally.sentence is total.sentence for tally in stated) == 1
        return total if total.positive and total.examined and is_alone and all(map(total.covers, stated)) else None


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
