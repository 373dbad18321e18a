"""The shape of each kind of rule."""

from engine.rulebook.schema.base import Rule
from engine.rulebook.schema.bones import BoneScanRule, NumberedBoneRule
from engine.rulebook.schema.book import FORMAT_VERSION, Rulebook
from engine.rulebook.schema.facts import (
    FamilyRule,
    LimitsRule,
    Lineage,
    MorphologyRule,
    OrganRule,
    SectionRoleRule,
    SizeSource,
    SizeSourceRule,
)
from engine.rulebook.schema.names import CategoryRule, ConceptRule, HistologyRule, Sense, SiteRule, WordRule
from engine.rulebook.schema.tables import (
    BiomarkerRule,
    ExtentRule,
    GradeSystemRule,
    MixtureRule,
    NodeCategoryRule,
    ReportabilityRule,
    SizeLimitRule,
    SubtypeRule,
    TableRule,
)
from engine.rulebook.schema.wording import (
    CueRule,
    Effect,
    FrameRule,
    LinkForm,
    LinkRule,
    PatternRule,
    SectionRule,
    SiteRole,
    SizeRoleRule,
)

__all__ = [
    "FORMAT_VERSION",
    "BiomarkerRule",
    "BoneScanRule",
    "CategoryRule",
    "ConceptRule",
    "CueRule",
    "Effect",
    "ExtentRule",
    "FamilyRule",
    "FrameRule",
    "GradeSystemRule",
    "HistologyRule",
    "LimitsRule",
    "Lineage",
    "LinkForm",
    "LinkRule",
    "MixtureRule",
    "MorphologyRule",
    "NodeCategoryRule",
    "NumberedBoneRule",
    "OrganRule",
    "PatternRule",
    "ReportabilityRule",
    "Rule",
    "Rulebook",
    "SectionRoleRule",
    "SectionRule",
    "Sense",
    "SiteRole",
    "SiteRule",
    "SizeLimitRule",
    "SizeRoleRule",
    "SizeSource",
    "SizeSourceRule",
    "SubtypeRule",
    "TableRule",
    "WordRule",
]
