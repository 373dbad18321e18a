"""Where a linked site puts a metastasis: a region stands for a tissue, and an organ's serosa is peritoneum."""

from functools import lru_cache

from engine.pipeline.document.annotations import Mention, SiteMention
from engine.pipeline.document.icdo import NODES
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.relations.site.coordination import is_fluid
from engine.rulebook.schema import SiteRule


class Deposits:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.tissues = lexicon.rulebook.terms_for("deposit_in")
        self.surfaces = lexicon.meanings_for("surface_of")
        self.prefixes = lexicon.words_for("site_prefix")
        self.part_of = lexicon.words_for("part_of")
        self.fluids = lexicon.words_for("fluid")
        self.washings = lexicon.words_for("washing")
        self.affirmations = lexicon.words_for("affirmation")
        self.purposes = lexicon.words_for("purpose")
        self.revisions = lexicon.words_for("revision")
        self.holding = lexicon.words_for("holding")
        self.alternatives = lexicon.words_for("or")

    def site(self, mention: SiteMention, words: list[str]) -> SiteRule | None:
        """None for washings and for "extra-hepatic", which are no site."""
        rule, sites = (mention.station or mention).rule, self.lexicon.general_sites
        following = words[mention.end] if mention.end < mention.sentence.end else ""
        if following in self.washings:
            return None
        if following in self.surfaces and mention.kind != "node":
            return sites[self.surfaces[following]]
        before = words[max(mention.start - 3, mention.sentence.start) : mention.start]
        if before and before[-1] in self.prefixes and mention.kind != "node":
            return None
        if len(before) > 1 and before[0] in self.surfaces and before[1] in self.part_of and mention.kind != "node":
            return sites[self.surfaces[before[0]]]
        if tissue := self.tissues.get(rule.name):
            parts = self.lexicon.parts.get(tissue)
            part = next(parts.find(words, mention.start, mention.end), None) if parts else None
            holder = part[2][0] if part else sites[tissue]
            return holder if tissue == NODES else rule.model_copy(update={"code": holder.code})
        return rule

    def affirms(self, answer: str) -> bool:
        return answer in self.affirmations or (answer.isdecimal() and int(answer[:9]) > 0)

    def is_fluid(self, mention: Mention, words: list[str]) -> bool:
        return is_fluid(words, mention, self.fluids)


deposits_of = lru_cache(maxsize=2)(Deposits)
