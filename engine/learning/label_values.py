"""The parts of a label. Each `format` tells the review page, which reads their schema, how a value may be typed."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, model_validator

from engine.batch.keywords import keyword
from engine.record import Extent, Laterality, MarkerResult, Nature, Presence, ProcedureKind, ResponseKind
from engine.rulebook.validation import valid_codes

LARGEST_MM = 2000
TYPED_CODE = re.compile(r"(C\d\d)\.?(\d)?")
TYPED_MORPHOLOGY = re.compile(r"([89]\d{3})(?:/?([0-369]))?")
CATEGORY = r"^([a-z]{{0,3}}{letter})?([0-4Xx]|is|a).*$"


def site_code(typed: str) -> str:
    """Registries write C34.1 as C341."""
    match = TYPED_CODE.fullmatch(typed.strip().upper())
    if not match or (code := ".".join(filter(None, match.groups()))) not in valid_codes():
        raise ValueError("give an ICD-O-3 site code such as C34 or C34.1, or null")
    return code


def morphology_code(typed: str) -> str:
    match = TYPED_MORPHOLOGY.fullmatch(typed.strip())
    if not match:
        raise ValueError("give an ICD-O-3 morphology code such as 8140 or 8140/3")
    return "/".join(filter(None, match.groups()))


def as_name(typed: object) -> object:
    return "_".join(keyword(typed).replace("-", " ").split()) if isinstance(typed, str) else typed


def as_list(typed: object) -> object:
    return typed if isinstance(typed, list) else [] if typed is None else [typed]


def typed_as(name: str) -> Any:
    return Field(json_schema_extra={"format": name})


ANY_CASE = BeforeValidator(as_name)
Code = Annotated[str, AfterValidator(site_code), typed_as("site")]
Morphology = Annotated[str, AfterValidator(morphology_code), typed_as("morphology")]
Name = Annotated[str, ANY_CASE, typed_as("name")]
Side = Annotated[Laterality | None, ANY_CASE]
Millimetres = Annotated[float, Field(gt=0, le=LARGEST_MM, allow_inf_nan=False)]
Distance = Annotated[float, Field(ge=0, le=LARGEST_MM, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=0)]


class Labelled(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    def gives(self, name: str) -> bool:
        return name in self.model_fields_set


class LabelledSpread(Labelled):
    site: Name
    """Its group. `code` and `name` place it more exactly."""
    code: Code | None = None
    name: str | None = None
    extent: Annotated[Extent | None, ANY_CASE] = None
    historical: StrictBool | None = None
    quote: str | None = None


class LabelledSite(Labelled):
    site: Code
    laterality: Side = None


class LabelledLesion(LabelledSite):
    also_sites: list[Code] = []
    size_mm: Millimetres
    prior_mm: Millimetres | None = None
    nature: Annotated[Nature, ANY_CASE] = "unstated"

    @property
    def organs(self) -> set[str]:
        return {site[:3] for site in (self.site, *self.also_sites)}


class LabelledNonMalignant(LabelledSite):
    histology: Morphology
    size_mm: Millimetres | None = None


class LabelledAbstract(Labelled):
    histology: Annotated[list[Morphology], BeforeValidator(as_list), typed_as("one_or_more")] = []
    """Each code that is right."""
    grade: str | None = None
    grade_system: Name | None = None
    t: Annotated[str, Field(pattern=CATEGORY.format(letter="T"))] | None = None
    """A whole category, such as pT2a, or only its start, such as 2. So are `n` and `m`."""
    n: Annotated[str, Field(pattern=CATEGORY.format(letter="N"))] | None = None
    m: Annotated[str, Field(pattern=CATEGORY.format(letter="M"))] | None = None
    nodes_positive: Count | None = None
    nodes_examined: Count | None = None
    stage_group: str | None = None
    biomarkers: dict[str, Annotated[MarkerResult | None, ANY_CASE]] = {}
    biomarker_values: dict[str, str] = {}
    margins: Annotated[Presence | None, ANY_CASE] = None
    closest_margin_mm: Distance | None = None
    lymphovascular_invasion: Annotated[Presence | None, ANY_CASE] = None
    perineural_invasion: Annotated[Presence | None, ANY_CASE] = None
    breslow_mm: Distance | None = None
    procedure: Annotated[ProcedureKind | None, ANY_CASE] = None
    response: Annotated[ResponseKind | None, ANY_CASE] = None

    @model_validator(mode="after")
    def refuse_impossible_count(self) -> "LabelledAbstract":
        if self.nodes_examined is not None and (self.nodes_positive or 0) > self.nodes_examined:
            raise ValueError("more nodes are positive than were examined")
        return self

    @property
    def morphologies(self) -> list[str]:
        """The histologies without their behaviour."""
        return [code[:4] for code in self.histology]
