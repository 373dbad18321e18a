"""A rulebook, compiled for the look-ups that several components share."""

from functools import cached_property
from typing import Any, NamedTuple

from engine.pipeline.phrases import Phrases
from engine.pipeline.spelling import Speller
from engine.rulebook.schema import CueRule, Rule, Rulebook, SiteRule

REGIONS = "C76"
NODES = "C77"
UNKNOWN_PRIMARY = "C80"
NODE_GROUP = "lymph_node"
UNSPECIFIED = "unspecified"
"""The group of spread with no site named."""


class Term(NamedTuple):
    """What a phrase means."""

    kind: str
    rule: Rule
    code: str = ""
    side: str | None = None
    is_procedure: bool = False
    when: frozenset[str] = frozenset()


class Lexicon:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.speller = Speller(rulebook)
        self.sides = {
            self.speller.word(term): rule for rule in rulebook.words if rule.use == "side" for term in rule.terms
        }
        self.side_words = frozenset(self.sides)
        self.word_lists: dict[str, frozenset[str]] = {}
        self.facts: dict[tuple[str, str], Any] = {}

    def words_for(self, use: str) -> frozenset[str]:
        if use not in self.word_lists:
            self.word_lists[use] = frozenset(map(self.speller.word, self.rulebook.terms_for(use)))
        return self.word_lists[use]

    def meanings_for(self, use: str) -> dict[str, str]:
        return {self.speller.word(term): meaning for term, meaning in self.rulebook.terms_for(use).items()}

    @cached_property
    def terms(self) -> Phrases[Term]:
        terms: Phrases[Term] = Phrases(self.speller)
        for site in self.rulebook.sites:
            kind = "node" if site.code.startswith(NODES) else "site"
            term = Term(kind, site, site.code, when=frozenset(map(self.speller.word, site.when)))
            terms.add(site.terms, term, plurals=True)
            terms.add(site.left, term._replace(side="left"))
            terms.add(site.right, term._replace(side="right"))
            terms.add(site.procedures, term._replace(is_procedure=True), plurals=True)
        for histology in self.rulebook.histologies:
            kind = "cancer" if histology.is_cancer else "benign"
            when = frozenset(map(self.speller.word, histology.when))
            terms.add(histology.terms, Term(kind, histology, histology.site or "", when=when), plurals=True)
        for concept in self.rulebook.concepts:
            terms.add(concept.terms, Term(concept.kind, concept), plurals=True)
        return terms

    @cached_property
    def parts(self) -> dict[str, Phrases[SiteRule]]:
        """The words for subsites, by organ ("C50") and, for those that depend on it, by side ("C50 left")."""
        parts: dict[str, Phrases[SiteRule]] = {}
        for site in self.rulebook.sites:
            for side, phrases in (("", site.parts), (" left", site.left_parts), (" right", site.right_parts)):
                if phrases:
                    parts.setdefault(site.code[:3] + side, Phrases(self.speller)).add(phrases, site, plurals=True)
        return parts

    @cached_property
    def cues(self) -> Phrases[CueRule]:
        cues: Phrases[CueRule] = Phrases(self.speller)
        for cue in self.rulebook.cues:
            cues.add(cue.terms, cue)
        return cues

    @cached_property
    def general_sites(self) -> dict[str, SiteRule]:
        """The first rule for each code, and for each organ the rule of its least specific code."""
        sites = {site.code: site for site in reversed(self.rulebook.sites)}
        for code in sorted(sites, key=lambda code: (code[-1] == "9", -int(code[-1]))):
            sites[code[:3]] = sites[code]
        return sites

    @cached_property
    def paired_organs(self) -> frozenset[str]:
        """The organs with a subsite that has a side."""
        return frozenset(code[:3] for code in self.general_sites if self.fact("paired", code))

    def fact(self, name: str, code: str) -> Any:
        """An `OrganRule` field's value for a site."""
        key = (name, code)
        if key not in self.facts:
            known = [
                (len(prefix), index, value)
                for index, organ in enumerate(self.rulebook.organs)
                if (value := getattr(organ, name)) not in (None, ())
                for prefix in organ.codes
                if code.startswith(prefix)
            ]
            self.facts[key] = max(known)[2] if known else None
        return self.facts[key]

    def group(self, code: str) -> str:
        return self.fact("group", code) or "other"
