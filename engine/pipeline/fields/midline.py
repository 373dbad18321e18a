"""A tumour of a paired site that has no side because it lies in the midline."""

from dataclasses import replace

from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Site

REACH = 5


def with_midline(site: Site, state: DocState, lexicon: Lexicon) -> Site:
    """The word must stand by those that give the site, and not be of a shift, an incision or a tumour that crosses."""
    facts = lexicon.site(site.code)
    if site.laterality or site.registry_laterality or not (facts.paired or facts.paired_for_registries):
        return site
    words, others = state.words, lexicon.words_for("not_midline")
    for at in state.where(lexicon.words_for("midline")):
        sentence = state.sentence_at(at)
        cited = (state.source_positions(each.start, each.end) for each in site.evidence)
        is_by = any(
            sentence.start <= start < sentence.end and start - REACH <= at < end + REACH for start, end in cited
        )
        if is_by and others.isdisjoint(words[max(at - 3, sentence.start) : min(at + 3, sentence.end)]):
            return replace(site, registry_laterality="midline")
    return site
