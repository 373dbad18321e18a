"""Add up the counts of lymph nodes, taking each node once however often the report repeats it."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from spacy.tokens import Doc

from engine.pipeline.abstract.sources import ASKED, DESCRIBED, primary_code, trust
from engine.pipeline.abstract.tallies import Tally, added, tallies_of
from engine.pipeline.component import Component
from engine.pipeline.lexicon import NODES, Lexicon
from engine.pipeline.reading import Mention, Reading
from engine.pipeline.stages import parts_of
from engine.record import Nodes

LONGEST_BREAKDOWN = 40
UNLIKELY_TWICE = 4
"""Two specimens seldom have the same positive count among this many nodes."""


class NodeTotals(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.total_words = lexicon.words_for("node_total")

    def read(self, doc: Doc, reading: Reading) -> None:
        site = primary_code(reading)
        if site is None or site.startswith(NODES):
            return
        total = total_of(tallies_of(reading, self.total_words))
        involved = any(
            found.group == "lymph_node" and found.status == "present" and not found.historical
            for found in reading.fields.get("metastases", ())
        )
        if total.positive == 0 and involved and not total.is_staged:
            # The clear nodes were counted, and the involved ones were not.
            return
        if total.positive is None and not involved and reading.kind == "pathology":
            if clear := all_clear(reading):
                total = replace(total, positive=0, mentions=[*total.mentions, clear])
        if total.mentions:
            evidence = tuple(map(reading.evidence_of, total.mentions))
            reading.fields["nodes"] = Nodes(total.positive, total.examined, evidence)


def total_of(tallies: list[Tally]) -> Tally:
    """The total that stands with the stage if it covers every other count, and otherwise the specimens' sum."""
    stated = [tally for tally in tallies if tally.positive is not None]
    for tally in sorted(stated, key=lambda tally: -tally.size):
        if tally.is_staged and tally.examined is not None:
            if all(other.size <= tally.size and (other.positive or 0) <= (tally.positive or 0) for other in stated):
                if len({(other.positive, other.examined) for other in stated if other.is_staged}) == 1:
                    return tally
            break
    sections = [list(run) for _, run in groupby(tallies, lambda tally: tally.sentence.section)]
    sections.sort(key=standing, reverse=True)
    kept: list[Tally] = []
    for section in sections[:LONGEST_BREAKDOWN]:
        kept += news(without_summaries(section), kept)
    return added(kept)


def standing(section: list[Tally]) -> tuple[int, ...]:
    level = trust(section[0].sentence)
    return any(tally.positive is not None for tally in section), min(level, DESCRIBED), sum(t.size for t in section)


def news(section: list[Tally], kept: list[Tally]) -> list[Tally]:
    """What a section adds to those before it. Mostly it repeats them; but a diagnosis may run on under a comment."""
    if not kept:
        return section
    so_far, here = added(kept), added(section)
    if here.size == sum(tally.size for tally in kept) or (here.positive and here.positive == so_far.positive):
        return []
    if any(tally.is_total for tally in (*section, *kept)) or section[0].sentence.section in (
        "frozen",
        "addendum",
        "microscopic",
    ):
        return []
    known = Counter((tally.positive, tally.examined) for tally in kept)
    fresh = [tally for tally in section if tally.positive is not None and tally.examined is not None]
    repeated = sum((known & Counter((tally.positive, tally.examined) for tally in fresh)).values())
    return (
        [] if repeated == len(fresh) or (repeated and section[0].sentence.section in ("gross", "synoptic")) else fresh
    )


def without_summaries(tallies: list[Tally]) -> list[Tally]:
    """One section's counts, less those that only repeat, sum up or break down others."""
    if any(tally.positive is not None for tally in tallies):
        tallies = [
            tally
            for tally in tallies
            if tally.positive is not None or tally.mentions[0].role == "label" or trust(tally.sentence) > DESCRIBED
        ]
    kept: list[Tally] = []
    seen = set()
    index = 0
    while index < len(tallies):
        tally = tallies[index]
        index += 1
        if tally.positive and tally.size >= UNLIKELY_TWICE and (tally.positive, tally.examined) in seen:
            continue
        seen.add((tally.positive, tally.examined))
        if parts := summed_up(tally, kept[: -LONGEST_BREAKDOWN - 1 : -1], len(kept)):
            tally = filled_in(tally, kept[-parts:])
            del kept[-parts:]
        elif parts := summed_up(tally, tallies[index : index + LONGEST_BREAKDOWN], 0):
            tally = filled_in(tally, tallies[index : index + parts])
            index += parts
        kept.append(tally)
    top = max((tally for tally in kept if tally.is_total), key=lambda tally: tally.size, default=None)
    if top and top.positive is not None:
        rest = [tally for tally in kept if tally is not top]
        if top.size >= sum(tally.size for tally in rest) and top.positive >= (added(rest).positive or 0):
            return [top]
    return kept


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
            same = examined == total.examined and total.positive in (None, positive)
            marked = total.is_total or (number == 1 and part.is_total)
            by_chance = not positive and number != all_of_them and examined < 10 * (number < 4)
            return number if same and (marked or (number > 1 and not by_chance and examined > 3)) else 0
    return 0


def all_clear(reading: Reading) -> Mention | None:
    """A pathologist's word that the nodes are negative."""
    for mention in reading.mentions:
        if mention.role == "n" and parts_of(mention.value) in (("p", "0"), ("yp", "0"), ("", "0")):
            if trust(mention.sentence) > ASKED:
                return mention
    return next((link.site for link in reading.links if link.site.kind == "node" and link.status == "negated"), None)
