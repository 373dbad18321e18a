"""A rulebook, compiled for the look-ups that several components share."""

from functools import cached_property
from typing import Any, NamedTuple, cast

from engine.pipeline.document.annotations import HistologyMention, Mention, SiteMention
from engine.pipeline.document.icdo import NODES
from engine.pipeline.document.labels import Kind
from engine.pipeline.matching.facts import Facts
from engine.pipeline.matching.phrases import Phrases
from engine.pipeline.matching.spelling import Speller
from engine.record import Laterality
from engine.rulebook.schema import CueRule, Rule, Rulebook, SiteRule, WordRule


class Term(NamedTuple):
    """What a phrase means."""

    mention: type[Mention]
    kind: Kind
    rule: Rule
    code: str = ""
    laterality: Laterality | None = None
    is_procedure: bool = False
    when: frozenset[str] = frozenset()


class Lexicon(Facts):
    def __init__(self, rulebook: Rulebook) -> None:
        super().__init__(rulebook)
        self.speller = Speller(rulebook)
        self.word_lists: dict[str, frozenset[str]] = {}
        self.meanings: dict[str, dict[str, str]] = {}
        self.side_rules = {
            self.speller.word(term): rule for rule in rulebook.words if rule.use == "side" for term in rule.terms
        }
        self.sides = cast(dict[str, Laterality], {word: rule.means for word, rule in self.side_rules.items()})
        self.side_words = frozenset(self.sides)
        self.side_letters = cast(dict[str, Laterality], self.meanings_for("side_letter"))

    def __reduce__(self) -> tuple[Any, ...]:
        return Lexicon, (self.rulebook,)

    def words_for(self, use: str) -> frozenset[str]:
        if use not in self.word_lists:
            self.word_lists[use] = frozenset(map(self.speller.word, self.rulebook.terms_for(use)))
        return self.word_lists[use]

    def phrases_for(self, *uses: str) -> Phrases[WordRule]:
        """The same for lists whose terms may have several words."""
        phrases: Phrases[WordRule] = Phrases(self.speller)
        for rule in self.rulebook.words:
            if rule.use in uses:
                phrases.add(rule.terms, rule)
        return phrases

    def meanings_for(self, use: str) -> dict[str, str]:
        if use not in self.meanings:
            self.meanings[use] = {
                self.speller.word(term): means for term, means in self.rulebook.terms_for(use).items()
            }
        return self.meanings[use]

    @cached_property
    def side_homonyms(self) -> frozenset[str]:
        """As they are typed, since their spelling is the side's."""
        return frozenset(self.rulebook.terms_for("side_homonym"))

    @cached_property
    def carcinoma_tissues(self) -> dict[str, str]:
        """By a region's name, the organ that a carcinoma of it starts in."""
        return self.rulebook.terms_for("carcinoma_in")

    @cached_property
    def terms(self) -> Phrases[Term]:
        terms: Phrases[Term] = Phrases(self.speller)
        for site in self.rulebook.sites:
            when = frozenset(map(self.speller.word, site.when))
            term = Term(SiteMention, "node" if site.code.startswith(NODES) else "site", site, site.code, when=when)
            terms.add(site.terms, term, plurals=True)
            terms.add(site.left, term._replace(laterality="left"))
            terms.add(site.right, term._replace(laterality="right"))
            terms.add(site.procedures, term._replace(is_procedure=True), plurals=True)
        for histology in self.rulebook.histologies:
            kind: Kind = "cancer" if histology.is_cancer else "benign"
            when = frozenset(map(self.speller.word, histology.when))
            term = Term(HistologyMention, kind, histology, histology.site or "", when=when)
            terms.add(histology.terms, term, plurals=True)
        for concept in self.rulebook.concepts:
            terms.add(concept.terms, Term(Mention, cast(Kind, concept.kind), concept), plurals=True)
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
    def conjunctions(self) -> frozenset[str]:
        return frozenset(word for word, meaning in self.rulebook.terms_for("size_joiner").items() if meaning == "and")

    @cached_property
    def landmarks(self) -> Phrases[SiteRule]:
        landmarks: Phrases[SiteRule] = Phrases(self.speller)
        for rule in self.rulebook.words:
            if rule.use == "landmark":
                landmarks.add(rule.terms, self.general_sites[rule.means], plurals=True)
        return landmarks

    @cached_property
    def cues(self) -> Phrases[CueRule]:
        cues: Phrases[CueRule] = Phrases(self.speller)
        for cue in self.rulebook.cues:
            cues.add(cue.terms, cue, run_together=True)
        return cues
