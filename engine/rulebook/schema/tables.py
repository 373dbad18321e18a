"""The rows of the clinical tables, which apply by the primary site."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from engine.record import MarkerResult
from engine.rulebook.schema.base import Morphologies, MorphologyCode, Phrases, Rule, SitePrefix


class TableRule(Rule):
    """A row of a clinical table, which applies by the primary site."""

    sites: tuple[SitePrefix, ...] = Field((), description="The primary sites that it applies to, if not all.")

    def applies(self, site: str) -> bool:
        return not self.sites or site.startswith(self.sites)


class SubtypeRule(TableRule):
    """Words that make a histology more exact, wherever they stand in its statement or on a line of their own."""

    key = "subtypes"
    of: tuple[Morphologies, ...]
    code: MorphologyCode
    name: str = Field("", description="Needed only if no histology rule has the code.")
    terms: Phrases
    is_default: bool = Field(False, description="Whether it gives way to any other type that the report names.")
    is_synonym: bool = Field(False, description="Whether the name only means `code` at these sites.")
    needs_majority: bool = Field(False, description="Whether it holds only with a stated share of over 50%.")
    anywhere: bool = Field(
        False, description="Whether its words count anywhere in the report, as a test's result does."
    )


class MixtureRule(TableRule):
    """The code of a tumour that is diagnosed as two or more of `parts`."""

    key = "mixtures"
    parts: tuple[Morphologies, ...]
    minor_parts: bool = Field(False, description="Whether a part counts even if it is only a focus or a component.")
    code: MorphologyCode
    name: str


class GradeSystemRule(TableRule):
    """A way to grade. Of the systems in which a report gives a grade, the lowest `order` wins."""

    key = "grade_systems"
    system: Literal["differentiation", "nottingham", "gleason", "grade_group", "fuhrman", "isup", "who", "figo"]
    names: Phrases = Field((), description="What reports call it.")
    values: tuple[str, ...]
    assumed: bool = Field(False, description="Whether a grade with one of `values` is in it if no system is named.")
    scores: dict[str, str] = Field({}, description="The grade that each total score stands for.")
    order: int = 0


class BiomarkerRule(TableRule):
    """A stain or a gene whose result a record gives. Several rules may share a name."""

    key = "biomarkers"
    name: str
    terms: Phrases = ()
    abbreviations: Phrases = Field((), description="Terms that count only in capitals.")
    when: tuple[str, ...] = Field((), description="The abbreviations need one of these single words in the report.")
    group_terms: Phrases = Field((), description="Names that cover other markers too, and so give only a negative.")
    positive_terms: Phrases = Field((), description="Names that also give a positive result, such as dMMR.")
    negative_terms: Phrases = Field((), description="Names that also give a negative result.")
    positive: Phrases = Field((), description="Its own words for a positive result.")
    negative: Phrases = Field((), description="Its own words for a negative result.")
    equivocal: Phrases = Field((), description="Its own words for an equivocal result.")
    not_before: Phrases = Field((), description="Words after its name that show that no result follows.")
    has_result: bool = Field(True, description="`false` if it has only a value, as Ki-67 does.")
    positive_if_lost: bool = Field(False, description="Whether a negative stain is the positive result.")
    any_positive: bool = Field(False, description="Whether one positive test outranks negative ones.")
    scales: tuple[str, ...] = Field((), description="What its value is measured in: %, or a `marker_scale`.")
    positive_from: dict[str, float] = Field({}, description="For a scale, the least value that is positive.")
    negative_under: dict[str, float] = Field({}, description="For a scale, a lower limit for a negative result.")
    scores: dict[str, MarkerResult] = Field({}, description="The result that each score from 0 to 3+ gives.")
    has_variants: bool = Field(False, description="Whether its value is a variant, such as V600E.")
    method: str | None = Field(None, description="How it is tested unless the report says otherwise.")
    settled_by: str | None = Field(None, description="The method whose result outranks the others.")


class SizeLimitRule(TableRule):
    """The sizes that T categories allow."""

    key = "size_limits"
    morphologies: tuple[Morphologies, ...] = Field((), description="The histologies that it applies to, if not all.")
    over_mm: dict[str, float] = Field({}, description="For a category such as 2 or 1c, what its sizes must exceed.")
    up_to_mm: dict[str, float] = Field({}, description="For a category, its greatest size.")


class NodeCategoryRule(TableRule):
    """The N categories that do not mean a positive lymph node."""

    key = "node_categories"
    without_nodes: tuple[str, ...] = Field(description="Values such as 1c.")


class ExtentRule(TableRule):
    """Which spread is regional for a primary. What it lists nowhere is distant. The longest site code wins."""

    key = "extents"
    regional: tuple[str, ...] = Field((), description="Site codes or their starts, and the ids of sites or stations.")
    same_side: tuple[str, ...] = Field((), description="The same, but distant on the side opposite to the primary.")
    unknown: tuple[str, ...] = Field((), description="The same, where it depends on more than the name says.")
    distant: tuple[str, ...] = Field((), description="Exceptions to a code in the other lists.")
    means: dict[str, str] = Field(
        {}, description="From a station's id to the one that its words mean for this primary."
    )


class ReportabilityRule(TableRule):
    """Whether a registry reports some tumours. The last rule that fits decides."""

    key = "reportability"
    morphologies: tuple[Morphologies, ...] = Field((), description="The histologies that it applies to, if not all.")
    behaviours: tuple[Annotated[str, StringConstraints(pattern=r"^[0-369]$")], ...] = Field(
        (), description="The digits after the code's slash that it applies to, if not all."
    )
    is_reportable: bool

    def fits(self, site: str, code: str) -> bool:
        is_listed = any(span[:4] <= code[:4] <= span[-4:] for span in self.morphologies or (code[:4],))
        return self.applies(site) and is_listed and code[-1] in (self.behaviours or code[-1])
