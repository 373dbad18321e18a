"""A lesion's exact site and side. A sentence may list several places in one organ, each with a size of its own."""

from typing import TypeVar

from engine.pipeline.document.annotations import SiteMention, SizeMention
from engine.pipeline.document.icdo import NODES, UNKNOWN_PRIMARY
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.measured import Measured
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Laterality, Site
from engine.rulebook.schema import SiteRule

Value = TypeVar("Value")
ADJECTIVES = 2


def site_of(
    lesion: Measured, primary: Site | None, state: DocState, lexicon: Lexicon
) -> tuple[SiteRule, Laterality | None]:
    """The most exact name that its own words give, or else its organ's."""
    sites, sentence, organ = lexicon.general_sites, lesion.size.sentence, lesion.organ.value
    if organ is None or organ not in sites:
        return (sites[primary.code], primary.laterality) if primary else (sites[UNKNOWN_PRIMARY], None)
    here = [each for each in sentence.sites if each.code.startswith(organ)]
    named = lesion.organ.evidence[0]
    if len(exact := [each for each in here if (each.station or each).rule is not sites[organ]]) > 1:
        named = own([(each.start, each) for each in exact], lesion) or named
    is_near = named.sentence is sentence or named in sentence.heading or named.sentence.index == sentence.index - 1
    rule = sites[organ]
    if is_near and isinstance(named, SiteMention) and named.code.startswith(organ):
        rule = (named.station or named).rule
    if rule is sites[organ] and (parts := lexicon.parts.get(organ)):
        found = parts.find(state.words, sentence.start, sentence.end)
        rule = own([(start, rules[0]) for start, _, rules in found], lesion) or rule
    if not (lexicon.site(rule.code).paired or organ == NODES):
        return rule, None
    sides = [
        (at, lexicon.sides[state.words[at]]) for at in state.where(lexicon.side_words, sentence.start, sentence.end)
    ]
    if {"left", "right"} <= {side for _, side in sides}:
        sides = [(at, side) for at, side in sides if side != "bilateral"]
    is_its_own = named.sentence is sentence and named.laterality != "bilateral" and (len(here) > 1 or len(sides) < 2)
    if named.laterality and (is_its_own or not sides):
        return rule, named.laterality
    return rule, own(sides, lesion)


def own(found: list[tuple[int, Value]], lesion: Measured, size: SizeMention | None = None) -> Value | None:
    """Of some things named in a lesion's sentence, by their positions, the one that goes with its size.

    As many things as sizes go with them in order, whether they come before, after or "respectively".
    """
    size = size or lesion.size
    sizes = [each for each in size.sentence.sizes if each.role not in ("prior", "margin", "depth") or each is size]
    if len(found) == len(sizes):
        return found[sizes.index(size)][1]
    if noun := size.noun:
        found = [each for each in found if noun.start - ADJECTIVES <= each[0] < noun.end and len(sizes) == 1] or found
    return min(found, key=lambda each: abs(each[0] - size.start), default=(0, None))[1]
