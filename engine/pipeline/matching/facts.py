"""Look up the clinical facts of a rulebook: by site, by morphology and by section."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from statistics import mode
from typing import Any, Literal

from engine.errors import EngineError
from engine.pipeline.document.annotations import HistologyMention
from engine.pipeline.document.icdo import digits_in
from engine.record import ReportKind
from engine.rulebook.schema import Lineage, ReportabilityRule, Rule, Rulebook, SectionRoleRule, SiteRule, SizeSource

NO_SECTION = "none"
UNLISTED_SECTION = SectionRoleRule.model_validate({"id": "unlisted", "sections": ()})


@dataclass(frozen=True, slots=True)
class SiteFacts:
    """`OrganRule` explains them."""

    paired: bool = False
    paired_for_registries: bool = False
    group: str = "other"
    includes: tuple[str, ...] = ()
    neighbours: tuple[str, ...] = ()
    vague: bool = False
    holds_metastases: bool = True
    named_by_region: bool = False
    one_system: bool = False
    lies_in_regions: bool = False


@dataclass(frozen=True, slots=True)
class MorphologyFacts:
    """`MorphologyRule` explains them."""

    lineage: Lineage | None = None
    specificity: Literal["vague", "common", "specific"] = "specific"
    never_arises_in: tuple[str, ...] = ()
    arises_widely: bool = False
    nodes_are_primary: bool = False
    may_not_invade: bool = False
    arises_in: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Limits:
    """`LimitsRule` explains them."""

    smallest_tumour_mm: float
    largest_tumour_mm: float
    size_slack: float
    most_centimetres: float
    least_endoscopic_mm: float
    most_nodes: float
    majority_percent: float
    minor_percent: float


def given(facts: type, rules: Iterable[Rule]) -> dict[str, Any]:
    """For each of a dataclass's fields, the value of the last rule that gives one."""
    values = ((each.name, getattr(rule, each.name)) for rule in rules for each in fields(facts))
    return {name: value for name, value in values if value not in (None, (), {})}


class Facts:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.known_sites: dict[str, SiteFacts] = {}
        self.known_morphologies: dict[str, MorphologyFacts] = {}
        self.section_roles = {section: rule for rule in rulebook.section_roles for section in rule.sections}

    def site(self, code: str) -> SiteFacts:
        if code not in self.known_sites:
            rules = [
                (prefix, rule) for rule in self.rulebook.organs for prefix in rule.codes if code.startswith(prefix)
            ]
            rules.sort(key=lambda found: len(found[0]))
            self.known_sites[code] = SiteFacts(**given(SiteFacts, (rule for _, rule in rules)))
        return self.known_sites[code]

    def group(self, code: str) -> str:
        return self.site(code).group

    def own_organs(self, site: str) -> tuple[str, ...]:
        """A site's organ, then those whose names are also used for its tumours."""
        return (site[:3], *self.site(site).includes)

    def morphology(self, code: str) -> MorphologyFacts:
        if code not in self.known_morphologies:
            spans = ((span, rule) for rule in self.rulebook.morphologies for span in rule.codes)
            rules = [(span, rule) for span, rule in spans if span[:4] <= code[:4] <= span[-4:]]
            rules.sort(key=lambda found: int(found[0][:4]) - int(found[0][-4:]))
            self.known_morphologies[code] = MorphologyFacts(**given(MorphologyFacts, (rule for _, rule in rules)))
        return self.known_morphologies[code]

    def main_morphology(self, cancers: Iterable[HistologyMention]) -> MorphologyFacts:
        """The facts of the morphology that is named most often, of those that have a lineage."""
        codes = [cancer.rule.code[:4] for cancer in cancers if self.morphology(cancer.rule.code).lineage]
        return self.morphology(mode(codes)) if codes else MorphologyFacts()

    def is_vague(self, morphology: str) -> bool:
        return self.morphology(morphology).specificity == "vague"

    def reportability(self, site: str, morphology: str) -> ReportabilityRule | None:
        return next((rule for rule in reversed(self.rulebook.reportability) if rule.fits(site, morphology)), None)

    def is_reportable(self, site: str, morphology: str) -> bool:
        rule = self.reportability(site, morphology)
        return rule is not None and rule.is_reportable

    def section_role(self, section: str) -> SectionRoleRule:
        return self.section_roles.get(section, UNLISTED_SECTION)

    def means_no_nodes(self, n_value: str, site: str) -> bool:
        """Whether an N category, such as a colon cancer's 1c, is given with no positive node."""
        return any(rule.applies(site) and n_value in rule.without_nodes for rule in self.rulebook.node_categories)

    @cached_property
    def size_sources(self) -> dict[ReportKind, dict[SizeSource, int]]:
        """For each kind of report, each source's place in the order."""
        rules = self.rulebook.size_sources
        return {rule.report_kind: {source: place for place, source in enumerate(rule.order)} for rule in rules}

    @cached_property
    def limits(self) -> Limits:
        values = given(Limits, self.rulebook.limits)
        if missing := [each.name for each in fields(Limits) if each.name not in values]:
            raise EngineError(f'No rule under "limits:" gives {", ".join(missing)}. Give it a number.')
        return Limits(**values)

    @cached_property
    def general_sites(self) -> dict[str, SiteRule]:
        """The first rule for each code, and for each organ the rule of its least specific code."""
        sites = {site.code: site for site in reversed(self.rulebook.sites)}
        for code in sorted(sites, key=lambda code: (code[-1] == "9", -int(code[-1]))):
            sites[code[:3]] = sites[code]
        return sites

    @cached_property
    def region_tissues(self) -> list[str]:
        """The organs that lie all over the body, so that a region's name can say which part of one is meant."""
        return [code for code in self.general_sites if len(code) == 3 and self.site(code).lies_in_regions]

    @cached_property
    def paired_organs(self) -> frozenset[str]:
        """The organs with a subsite that has a side."""
        return frozenset(code[:3] for code in self.general_sites if self.site(code).paired)

    @cached_property
    def narrower_morphologies(self) -> dict[str, frozenset[str]]:
        """For the four digits of each general histology, those of the more exact ones."""
        narrower: dict[str, frozenset[str]] = {}
        for family in self.rulebook.families:
            specific = digits_in(family.specific)
            for general in digits_in(family.general):
                narrower[general] = (narrower.get(general, frozenset()) | specific) - {general}
        return narrower
