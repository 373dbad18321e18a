"""The core's rules, with the `bone_scan_` word lists laid over them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from engine.bone_scan.skeleton import Skeleton
from engine.pipeline.document.annotations import SiteMention
from engine.pipeline.document.labels import Kind
from engine.pipeline.matching.lexicon import Lexicon, Term
from engine.pipeline.matching.phrases import Phrases
from engine.rulebook.schema import CueRule, Rulebook, SectionRule, WordRule

PREFIX = "bone_scan_"
DESCRIPTIONS = ("shape", "level", "state", "finding", "class")
CUES: dict[str, dict[str, Any]] = {
    "denies_next": {"effect": "negated"},
    "denies_previous": {"effect": "negated", "direction": "backward"},
    "less_likely": {"effect": "negated", "reach": 3},
    "landmark": {"effect": "hypothetical", "reach": 4, "targets": ["site"]},
    "none": {"effect": "none"},
}


def lists(rulebook: Rulebook, use: str) -> Iterator[WordRule]:
    return (rule for rule in rulebook.words if rule.use == PREFIX + use)


def for_bone_scans(rulebook: Rulebook, skeleton: Skeleton) -> Rulebook:
    """Tumours and most concepts are left out, as their phrases would swallow the names of bones."""
    cues = [CueRule(id=rule.id, terms=rule.terms, **CUES[rule.means]) for rule in lists(rulebook, "cue")]
    headings = [
        SectionRule.model_validate({"id": rule.id, "section": rule.means, "terms": rule.terms})
        for rule in lists(rulebook, "heading")
    ]
    return Rulebook(
        sites=tuple(site for site in rulebook.sites if skeleton.is_bone(site.code) or not site.when),
        concepts=tuple(concept for concept in rulebook.concepts if concept.kind == "decoy"),
        cues=(*rulebook.cues, *cues),
        sections=(*headings, *rulebook.sections),
        words=rulebook.words,
        patterns=rulebook.patterns,
    )


class Vocabulary:
    def __init__(self, rulebook: Rulebook) -> None:
        self.skeleton = Skeleton(rulebook)
        self.lexicon = lexicon = Lexicon(for_bone_scans(rulebook, self.skeleton))
        self.background = frozenset(section for rule in rulebook.bone_scans for section in rule.background)
        self.conclusions = frozenset(section for rule in rulebook.bone_scans for section in rule.conclusions)
        kinds: tuple[Kind, ...] = ("site", "adjective")
        for kind in kinds:
            for rule in lists(rulebook, kind):
                if site := self.skeleton.sites.get(rule.means):
                    lexicon.terms.add(rule.terms, Term(SiteMention, kind, site, site.code), plurals=True)
        self.descriptions = [self.phrases(use) for use in DESCRIPTIONS]
        self.ignored = self.phrases("ignore")
        self.joint_parts = self.phrases("joint_part")
        self.grammar: defaultdict[str, set[str]] = defaultdict(set)
        for rule in lists(rulebook, "grammar"):
            self.grammar[rule.means].update(word for term in rule.terms for word in lexicon.speller.words(term))
        self.joiners = lexicon.words_for("and") | {",", "&", "/", "+"}
        self.sides = lexicon.sides
        self.side_letters = lexicon.side_letters
        self.side_ends = lexicon.words_for("side_end") | self.joiners | {";", ":"}
        self.letters = lexicon.meanings_for(PREFIX + "letter")
        self.ordinals = {word: int(number) for word, number in lexicon.meanings_for(PREFIX + "ordinal").items()}
        self.anatomy = rulebook.terms_for(PREFIX + "anatomy")
        self.joints = rulebook.terms_for(PREFIX + "joint")
        self.wholes = rulebook.terms_for(PREFIX + "whole")

    def phrases(self, use: str) -> Phrases[WordRule]:
        found: Phrases[WordRule] = Phrases(self.lexicon.speller)
        for rule in lists(self.lexicon.rulebook, use):
            found.add(rule.terms, rule, plurals=True)
        return found
