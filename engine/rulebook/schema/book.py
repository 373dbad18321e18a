"""All the rules together. A YAML file maps the names of `Rulebook`'s fields to lists of rules."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pydantic import BaseModel, ConfigDict

from engine.rulebook.alternations import expand
from engine.rulebook.schema.base import Rule
from engine.rulebook.schema.bones import BoneScanRule, NumberedBoneRule
from engine.rulebook.schema.facts import (
    FamilyRule,
    LimitsRule,
    MorphologyRule,
    OrganRule,
    SectionRoleRule,
    SizeSourceRule,
)
from engine.rulebook.schema.names import CategoryRule, ConceptRule, HistologyRule, SiteRule, WordRule
from engine.rulebook.schema.tables import (
    BiomarkerRule,
    ExtentRule,
    GradeSystemRule,
    MixtureRule,
    NodeCategoryRule,
    ReportabilityRule,
    SizeLimitRule,
    SubtypeRule,
)
from engine.rulebook.schema.wording import (
    CueRule,
    LinkRule,
    PatternRule,
    SectionRule,
    SizeRoleRule,
)
from engine.storage import fingerprint_of

FORMAT_VERSION = 1


class Rulebook(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    sites: tuple[SiteRule, ...] = ()
    organs: tuple[OrganRule, ...] = ()
    histologies: tuple[HistologyRule, ...] = ()
    morphologies: tuple[MorphologyRule, ...] = ()
    concepts: tuple[ConceptRule, ...] = ()
    categories: tuple[CategoryRule, ...] = ()
    cues: tuple[CueRule, ...] = ()
    sections: tuple[SectionRule, ...] = ()
    section_roles: tuple[SectionRoleRule, ...] = ()
    size_sources: tuple[SizeSourceRule, ...] = ()
    limits: tuple[LimitsRule, ...] = ()
    size_roles: tuple[SizeRoleRule, ...] = ()
    links: tuple[LinkRule, ...] = ()
    words: tuple[WordRule, ...] = ()
    patterns: tuple[PatternRule, ...] = ()
    families: tuple[FamilyRule, ...] = ()
    subtypes: tuple[SubtypeRule, ...] = ()
    mixtures: tuple[MixtureRule, ...] = ()
    grade_systems: tuple[GradeSystemRule, ...] = ()
    biomarkers: tuple[BiomarkerRule, ...] = ()
    size_limits: tuple[SizeLimitRule, ...] = ()
    node_categories: tuple[NodeCategoryRule, ...] = ()
    extents: tuple[ExtentRule, ...] = ()
    reportability: tuple[ReportabilityRule, ...] = ()
    bone_scans: tuple[BoneScanRule, ...] = ()
    numbered_bones: tuple[NumberedBoneRule, ...] = ()

    @cached_property
    def rules(self) -> list[Rule]:
        return [rule for kind in type(self).model_fields for rule in getattr(self, kind)]

    @cached_property
    def is_as_shipped(self) -> bool:
        """Whether every rule is known to come from the shipped files alone."""
        return all(rule.written_at.entries and not rule.written_at.own for rule in self.rules)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a rule does."""
        return fingerprint_of(self)

    def revised(self, change: Callable[[Rule], Rule | None], added: Sequence[Rule] = ()) -> "Rulebook":
        """A rulebook with each rule changed, or left out if `change` gives none."""
        rules = [*filter(None, map(change, self.rules)), *added]
        kinds = type(self).model_fields
        return self.model_validate({kind: [rule for rule in rules if rule.key == kind] for kind in kinds})

    @cached_property
    def words_by_use(self) -> dict[str, list[WordRule]]:
        by_use: dict[str, list[WordRule]] = {}
        for rule in self.words:
            by_use.setdefault(rule.use, []).append(rule)
        return by_use

    def terms_for(self, use: str) -> dict[str, str]:
        """Each word that has this job, and what it stands for."""
        listed = ((term, rule.means) for rule in self.words_by_use.get(use, ()) for term in rule.terms)
        return {" ".join(reading.lower().split()): means for term, means in listed for reading in expand(term)}
