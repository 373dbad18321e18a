"""Add up the counts of lymph nodes, taking each node once however often the report repeats it."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from engine.pipeline.document.labels import DESCRIBED
from engine.pipeline.fields.nodes.statements import Tally, added

LONGEST_BREAKDOWN = 40
BEYOND_CHANCE = 7
"""With this many nodes, counts seldom repeat or add up by chance."""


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
