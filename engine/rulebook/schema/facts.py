"""The rules that state facts about organs, morphologies, sections and plausible numbers."""

from functools import cached_property
from typing import Literal, get_args

from pydantic import Field

from engine.rulebook.schema.base import Morphologies, Rule, SiteCode, SitePrefix

Trust = Literal["requested", "in_passing", "described", "final"]
Lineage = Literal["carcinoma", "melanoma", "sarcoma", "neural", "blood", "other"]
SizeSource = Literal[
    "correction", "synoptic", "checklist", "diagnosis", "microscopic", "gross", "history", "report", "pathology",
    "imaging", "examination", "unknown",
]  # fmt: skip


class OrganRule(Rule):
    """Facts about the sites whose codes start with one of `codes`. For each fact, the longest code wins."""

    key = "organs"
    codes: tuple[SitePrefix, ...]
    paired: bool | None = Field(None, description="Whether a primary there has a laterality.")
    paired_for_registries: bool | None = Field(None, description="Whether only a registry codes a side there.")
    group: str | None = Field(None, description="The group that a metastasis there is reported under.")
    includes: tuple[SitePrefix, ...] = Field((), description="Organs that its name is loosely used for as well.")
    neighbours: tuple[SitePrefix, ...] = Field((), description="Sites that a primary there can invade directly.")
    vague: bool | None = Field(None, description="Whether a mass that is said to lie there could be in any organ.")
    holds_metastases: bool | None = Field(None, description="`false` if tumour there is never a metastasis.")
    named_by_region: bool | None = Field(None, description="Whether a region beside it only says which part is meant.")
    lies_in_regions: bool | None = Field(None, description="Whether a mass that is placed only by region may be in it.")
    one_system: bool | None = Field(None, description="Whether its general name covers every site of its group.")


class MorphologyRule(Rule):
    """Facts about ranges of morphology codes. For each fact, the narrowest range wins."""

    key = "morphologies"
    codes: tuple[Morphologies, ...]
    lineage: Lineage | None = Field(None, description="The broad family of tissue.")
    specificity: Literal["vague", "common", "specific"] | None = Field(
        None, description="`vague` says no more than cancer or carcinoma. Two tumours share a `common` one by chance."
    )
    never_arises_in: tuple[SitePrefix, ...] = Field((), description="Sites where it must have come from elsewhere.")
    arises_widely: bool | None = Field(None, description="Whether it only chooses among organs that a report names.")
    nodes_are_primary: bool | None = Field(None, description="Whether involved lymph nodes are no metastasis of it.")
    may_not_invade: bool | None = Field(None, description="Whether it is in situ when the report denies invasion.")
    arises_in: dict[SitePrefix, SiteCode] = Field(
        {}, description="For a tumour that is no cancer: from a site named beside it, to the site that it is coded to."
    )


class FamilyRule(Rule):
    """A general histology, and the ones that say the same more exactly."""

    key = "families"
    general: tuple[Morphologies, ...]
    specific: tuple[Morphologies, ...]


class SectionRoleRule(Rule):
    """What the engine may take from some sections. Text before any heading is in the section `none`."""

    key = "section_roles"
    sections: tuple[str, ...]
    trust: Trust = Field("in_passing", description="How far its histology, grade and stage are believed.")
    is_conclusion: bool = Field(False, description="Whether it gives the report's own last word.")
    is_request: bool = Field(False, description="Whether, in a pathology or imaging report, the clinician wrote it.")
    is_provisional: bool = Field(False, description="Whether it was written before the slides were read.")
    diagnoses: bool = Field(True, description="`false` if a second cancer that only it names is not diagnosed.")
    node_counts: Literal["new", "repeated", "candidates"] = Field(
        "new", description="Whether its counts may add nodes, only repeat others, or are of what may not be nodes."
    )
    size_source: SizeSource = Field("diagnosis", description="The source that its sizes have in a pathology report.")

    @cached_property
    def weight(self) -> int:
        """The trust as a number, from 0 for `requested`."""
        return get_args(Trust).index(self.trust)


class SizeSourceRule(Rule):
    """Where a registrar looks for the tumour's size in one kind of report."""

    key = "size_sources"
    report_kind: Literal["pathology", "imaging", "note"]
    order: tuple[SizeSource, ...] = Field(description="Best first. A source that is not listed comes last.")


class LimitsRule(Rule):
    """Numbers that say what is plausible. For each, the last rule that gives it wins."""

    key = "limits"
    smallest_tumour_mm: float | None = Field(None, description="A smaller size is not taken for a tumour's.")
    largest_tumour_mm: float | None = Field(None, description="A larger size is passed over, and flagged.")
    size_slack: float | None = Field(None, description="The share by which a size may miss its T category's limit.")
    most_centimetres: float | None = Field(None, description="With no unit, a larger number is in millimetres.")
    least_endoscopic_mm: float | None = Field(None, description="At endoscopy, a length of this or more is a level.")
    most_nodes: float | None = Field(None, description="A larger number is no count of lymph nodes.")
    majority_percent: float | None = Field(None, description="What a subtype that needs a majority must exceed.")
    minor_percent: float | None = Field(None, description="A subtype with a smaller share is not coded.")
