"""The shape of each kind of rule. A YAML file maps the names of `Rulebook`'s fields to lists of these."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, StringConstraints, ValidationInfo, field_validator
from pydantic.json_schema import SkipJsonSchema

from engine.record import MarkerResult
from engine.rulebook.alternations import expand
from engine.rulebook.source_locations import Origin
from engine.storage import fingerprint_of

FORMAT_VERSION = 1

SiteCode = Annotated[str, StringConstraints(pattern=r"^C\d\d\.\d$")]
SitePrefix = Annotated[str, StringConstraints(pattern=r"^C\d\d(\.\d)?$")]
MorphologyCode = Annotated[str, StringConstraints(pattern=r"^[89]\d{3}/[0-369]$")]
Morphologies = Annotated[
    str,
    StringConstraints(pattern=r"^[89]\d{3}(-[89]\d{3})?$"),
    Field(description="The four digits of a morphology code, or a range such as 8140-8389."),
]
SiteRole = Literal["origin", "tumour", "lesion", "spread", "involved", "extension", "nearby", "benign", "landmark"]
Effect = Literal["negated", "uncertain", "probable", "hypothetical", "historical", "family", "stop", "none"]
Sense = Literal[
    "adjective", "deposit", "distant", "carcinomatosis", "habit", "positive", "recurrence", "arising", "direct",
    "target",
]  # fmt: skip
SENSES: dict[str, tuple[Sense, ...]] = {
    "spread": ("adjective", "deposit", "distant", "carcinomatosis"),
    "travel": ("habit",),
    "involved": ("positive", "recurrence"),
    "origin": ("arising",),
    "extension": ("direct",),
    "lesion": ("target",),
}
"""The senses that each kind of concept can have."""
LinkForm = Literal[
    "compound", "modifier", "preposition", "trailing", "apposition", "predicate", "source", "invasion", "continuation",
    "vague", "remote", "other",
]  # fmt: skip
Trust = Literal["requested", "in_passing", "described", "final"]
Lineage = Literal["carcinoma", "melanoma", "sarcoma", "neural", "blood", "other"]
SizeSource = Literal[
    "correction", "synoptic", "checklist", "diagnosis", "microscopic", "gross", "history", "report", "pathology",
    "imaging", "examination", "unknown",
]  # fmt: skip
Phrases = Annotated[
    tuple[str, ...],
    Field(description="Phrases in any case. (a|b) is a choice and (a|) is optional."),
]


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    key: ClassVar[str]

    id: Annotated[str, StringConstraints(pattern=r"^[\w.:+-]+$")]
    why: str = Field("", description="The reason for the rule, for its next reader.")
    matches: tuple[str, ...] = Field((), description="Texts in which the rule applies to the part in [brackets].")
    rejects: tuple[str, ...] = Field((), description="Texts in which it must not apply to the part in [brackets].")
    written_at: SkipJsonSchema[InstanceOf[Origin]] = Field(Origin(), exclude=True, repr=False)

    def __hash__(self) -> int:
        """Pydantic's own would go through every term and example."""
        return hash(self.id)

    @cached_property
    def reference(self) -> str:
        """How evidence names this rule."""
        return f"{self.key}/{self.id}"


class SiteRule(Rule):
    """What a body site is called."""

    key = "sites"
    code: SiteCode
    name: str
    terms: Phrases = ()
    left: Phrases = Field((), description="Terms that also mean the left side.")
    right: Phrases = Field((), description="Terms that also mean the right side.")
    procedures: Phrases = Field((), description="Operations that remove or sample the site.")
    part_of: str | None = Field(None, description="The name of a wider site, if that is not its whole organ.")
    parts: Phrases = Field((), description="Words that mean this subsite or node station once the organ is known.")
    left_parts: Phrases = Field((), description="Parts that mean this subsite only in the left organ.")
    right_parts: Phrases = Field((), description="Parts that mean this subsite only in the right organ.")
    when: tuple[str, ...] = Field((), description="The rule applies only in a report with one of these single words.")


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


class HistologyRule(Rule):
    """What a kind of tumour, benign or malignant, is called."""

    key = "histologies"
    code: MorphologyCode
    name: str
    terms: Phrases
    site: SiteCode | None = Field(None, description="The site that the name implies.")
    usual_sites: tuple[SitePrefix, ...] = Field((), description="Where it mostly arises, if it implies no one site.")
    reportable: bool | None = Field(None, description="Whether it counts as a cancer, if not as its behaviour says.")
    when: tuple[str, ...] = Field((), description="The rule applies only in a report with one of these single words.")

    @cached_property
    def is_cancer(self) -> bool:
        return self.code[-1] not in "01" if self.reportable is None else self.reportable


class ConceptRule(Rule):
    """Words that play one part in a statement, such as naming spread or a margin."""

    key = "concepts"
    kind: str = Field(description="The part that they play. docs/rules.md lists those that the engine acts on.")
    terms: Phrases
    site: SiteCode | None = Field(None, description="For spread: where it is, unless the sentence names a site.")
    sense: Sense | None = Field(None, description="A narrower meaning within its kind. docs/rules.md lists them.")

    @field_validator("sense")
    @classmethod
    def is_of_its_kind(cls, sense: Sense | None, known: ValidationInfo) -> Sense | None:
        if sense and sense not in SENSES.get(known.data.get("kind", ""), ()):
            raise ValueError(f"it needs the kind {next(kind for kind in SENSES if sense in SENSES[kind])}")
        return sense


class CategoryRule(Rule):
    """A scale on which a report assesses the chance of cancer, such as BI-RADS."""

    key = "categories"
    site: SiteCode = Field(description="The organ that it assesses.")
    names: Phrases
    benign: Phrases = Field((), description="Its values that need no more work, or only a later look.")
    suspicious: Phrases = Field((), description="Those that leave a cancer open.")
    malignant: Phrases = Field((), description="Those that assert a cancer.")


class CueRule(Rule):
    """A ConText cue: words that change what a nearby mention asserts."""

    key = "cues"
    effect: Effect
    terms: Phrases
    direction: Literal["forward", "backward", "both", "answer"] = Field(
        "forward", description="An `answer` is the whole value of a checklist line, and applies to its label."
    )
    reach: int = Field(30, gt=0, description="How many words the cue can reach.")
    crosses_commas: bool = Field(False, description="Whether it runs past a comma that is not part of a list.")
    targets: tuple[str, ...] = Field((), description="The kinds of mention that it applies to, if not all.")
    only_more: bool = Field(False, description="Whether it denies only more of a thing, and so takes nothing back.")
    lists_alternatives: bool = Field(False, description="Whether it opens a differential diagnosis.")
    stops: tuple[str, ...] = Field(
        (), description="The effects or cue ids whose reach it ends. A `stop` with none ends all."
    )


class SectionRule(Rule):
    """The headings that open a section."""

    key = "sections"
    section: str
    terms: Phrases
    form: Literal["heading", "label", "phrase"] = Field(
        "heading", description="A heading stands alone or before a colon, a label needs the colon, a phrase neither."
    )
    brief: bool = Field(False, description="Whether the section ends with its paragraph.")
    context: Literal["family", "hypothetical", "historical", "uncertain"] | None = Field(
        None, description="Given to its mentions."
    )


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


class FrameRule(Rule):
    """The words around a mention, which a frame calls `<this>`. Of the rules that fit, the lowest `order` wins."""

    role: str
    frames: tuple[str, ...] = Field(description="Phrases with `<this>`, where `<cancer>` is any mention of that kind.")
    order: int = Field(0, description="Shipped rules have 10 or more, so that yours come first.")


class SizeRoleRule(FrameRule):
    """What a measurement measures."""

    key = "size_roles"
    role: Literal["tumour", "specimen", "margin", "node", "deposit", "depth", "in_situ", "prior", "legend", "other"]


class LinkRule(FrameRule):
    """What a site has to do with the tumour."""

    key = "links"
    role: SiteRole
    form: LinkForm = Field("other", description="How its frames are worded, which the ranker weighs.")


class WordRule(Rule):
    """A list of words with one job in reading, such as the spellings of a unit."""

    key = "words"
    use: str = Field(description="The job. docs/word-lists.md lists them.")
    means: str = Field("", description="What each of the words stands for, where the job needs it.")
    terms: tuple[str, ...]


class PatternRule(Rule):
    """A verbose, case-blind regular expression. `{{id}}` stands for another pattern or a list of words."""

    key = "patterns"
    use: str = Field(description="The job, or `part` for a piece of other patterns. docs/rules.md lists them.")
    regex: str
    at: tuple[str, ...] = Field((), description="For speed: try the pattern only where one of these words starts.")


class TableRule(Rule):
    """A row of a clinical table, which applies by the primary site."""

    sites: tuple[SitePrefix, ...] = Field((), description="The primary sites that it applies to, if not all.")

    def applies(self, site: str) -> bool:
        return not self.sites or site.startswith(self.sites)


class FamilyRule(Rule):
    """A general histology, and the ones that say the same more exactly."""

    key = "families"
    general: tuple[Morphologies, ...]
    specific: tuple[Morphologies, ...]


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
    not_before: Phrases = Field((), description="Words after its name that show that no result follows.")
    has_result: bool = Field(True, description="`false` if it has only a value, as Ki-67 does.")
    positive_if_lost: bool = Field(False, description="Whether a negative stain is the positive result.")
    any_positive: bool = Field(False, description="Whether one positive test outranks negative ones.")
    scales: tuple[str, ...] = Field((), description="What its value is measured in: %, or a `marker_scale`.")
    positive_from: dict[str, float] = Field({}, description="For a scale, the least value that is positive.")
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
    regional: tuple[str, ...] = Field((), description="Site codes or their starts, and the ids of node stations.")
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


class BoneScanRule(Rule):
    """The anatomy and the sections that reading a bone scan relies on. The lists of all such rules are joined."""

    key = "bone_scans"
    bones: tuple[SitePrefix, ...] = Field((), description="The sites that can hold a lesion.")
    whole_skeleton: tuple[SiteCode, ...] = Field((), description="Those that name no one bone.")
    vertebra: str | None = Field(None, description="The id of a site that means a vertebra of any region.")
    spine: str | None = Field(None, description="The id of the site that such a vertebra is reported as.")
    background: tuple[str, ...] = Field((), description="Sections that tell of no lesion in this scan.")
    conclusions: tuple[str, ...] = Field((), description="Sections that are read as the impression.")


class NumberedBoneRule(Rule):
    """Bones that a bone scan tells apart by number. For each site and each letter, the last rule wins."""

    key = "numbered_bones"
    site: str = Field(description="The id of their site.")
    count: int = Field(gt=0, le=20, description="How many there are, on one side if they are paired.")
    letter: Literal["C", "T", "L", "S"] | None = Field(None, description="For vertebrae, the letter of their region.")
    order: int = Field(0, description="The region's place in the spine, from the top.")
    needs_letter: bool = Field(False, description="Whether a number counts only after the letter, and not by the name.")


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
