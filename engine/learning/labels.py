"""Labelled reports, as `engine train` and `engine evaluate` read them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from rapidfuzz import fuzz, process

from engine.batch.reports import Columns
from engine.batch.tables import json_rows
from engine.errors import EngineError
from engine.pipeline.document.icdo import UNSPECIFIED
from engine.pipeline.document.labels import Zone
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Finding, Laterality, MarkerResult, Nature, Presence, ProcedureKind
from engine.rulebook.validation import valid_codes

SIZE_TOLERANCE_MM = 0.51
TYPED_CODE = re.compile(r"(C\d\d)\.?(\d)?")
TYPED_MORPHOLOGY = re.compile(r"([89]\d{3})(/?\d)?")
CANCER: tuple[Finding, ...] = ("malignant", "history")
NO_CANCER: tuple[Finding, ...] = ("none", "suspected")
LIKE_A_KEY = 85
EXPECTED = "Labels are JSONL, with an id, a text and a label on each line."


def site_code(typed: str) -> str:
    """Registries write C34.1 as C341."""
    match = TYPED_CODE.fullmatch(typed.strip().upper())
    if not match or match[1] not in valid_codes():
        raise ValueError("give an ICD-O-3 site code such as C34 or C34.1, or null")
    return ".".join(filter(None, match.groups()))


def as_name(typed: object) -> object:
    return "_".join(typed.lower().replace("-", " ").split()) if isinstance(typed, str) else typed


def morphology_digits(typed: object) -> str:
    match = TYPED_MORPHOLOGY.fullmatch(str(typed).strip())
    if not match:
        raise ValueError("give an ICD-O-3 morphology code such as 8140 or 8140/3")
    return match[1]


def as_list(typed: object) -> object:
    return typed if isinstance(typed, list) else [] if typed is None else [typed]


Morphology = Annotated[str, BeforeValidator(morphology_digits)]
Code = Annotated[str, AfterValidator(site_code)]
Name = Annotated[str, BeforeValidator(as_name)]
Millimetres = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class LabelledSpread(BaseModel):
    site: Name
    quote: str | None = None


class LabelledLesion(BaseModel):
    site: Code
    also_sites: list[Code] = []
    laterality: Annotated[Laterality | None, BeforeValidator(as_name)] = None
    size_mm: Millimetres
    prior_mm: Millimetres | None = None
    nature: Annotated[Nature, BeforeValidator(as_name)] = "unstated"

    @property
    def organs(self) -> set[str]:
        return {site[:3] for site in (self.site, *self.also_sites)}


class LabelledAbstract(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    histology: Annotated[list[Morphology], BeforeValidator(as_list)] = []
    """Each code that is right."""
    t: str | None = None
    n: str | None = None
    nodes_positive: int | None = None
    nodes_examined: int | None = None
    stage_group: Annotated[str, AfterValidator(str.upper)] | None = None
    biomarkers: dict[str, Annotated[MarkerResult, BeforeValidator(as_name)]] = {}
    margins: Annotated[Presence | None, BeforeValidator(as_name)] = None
    lymphovascular_invasion: Annotated[Presence | None, BeforeValidator(as_name)] = None
    perineural_invasion: Annotated[Presence | None, BeforeValidator(as_name)] = None
    breslow_mm: Millimetres | None = None
    procedure: Annotated[ProcedureKind | None, BeforeValidator(as_name)] = None


def is_same_size(mm: float | None, other: float | None) -> bool:
    return mm is other if mm is None or other is None else abs(mm - other) <= SIZE_TOLERANCE_MM


class Label(BaseModel):
    """A report's right answer. A value that is left out is not known, and is neither trained on nor scored."""

    primary_site: Code | None
    finding: Annotated[Finding | None, BeforeValidator(as_name)] = None
    also_findings: list[Annotated[Finding, BeforeValidator(as_name)]] = []
    suspected_site: Code | None = None
    also_sites: list[Code | None] = []
    laterality: Annotated[Laterality | None, BeforeValidator(as_name)] = None
    size_mm: Millimetres | None = None
    size_quote: str | None = None
    also_sizes_mm: list[Millimetres | None] = []
    metastases: list[LabelledSpread] = []
    optional_metastases: list[Name] = []
    lesions: list[LabelledLesion] = []
    abstract: LabelledAbstract | None = None

    @model_validator(mode="before")
    @classmethod
    def refuse_misspelt_keys(cls, given: Any) -> Any:
        """A label may carry keys of the team's own, but a misspelt one would pass for a value that is not known."""
        if isinstance(given, dict):
            for key in given.keys() - cls.model_fields.keys():
                near = process.extractOne(key, list(cls.model_fields), scorer=fuzz.ratio, processor=str.lower)
                if near and near[0] not in given and (near[1] >= LIKE_A_KEY or near[0].startswith(f"{key}_")):
                    raise ValueError(f'"{key}" is not a key of a label. The nearest is "{near[0]}"')
        return given

    @model_validator(mode="after")
    def refuse_contradiction(self) -> "Label":
        if self.finding and (self.finding in CANCER) != bool(self.primary_site):
            raise ValueError("a primary_site goes with the finding malignant or history, and only with those")
        return self

    def gives(self, name: str) -> bool:
        return name in self.model_fields_set

    @property
    def organ(self) -> str | None:
        return self.primary_site[:3] if self.primary_site else None

    @property
    def groups(self) -> set[str]:
        return {metastasis.site for metastasis in self.metastases} - {UNSPECIFIED}

    @property
    def findings(self) -> set[Finding]:
        """Each that is right. With no `finding`, those that fit the site."""
        if self.finding:
            return {self.finding, *self.also_findings}
        sites = (self.primary_site, *self.also_sites)
        return {finding for site in sites for finding in (CANCER if site else NO_CANCER)}

    def accepts_site(self, code: str | None) -> bool:
        return (code or "")[:3] in {(site or "")[:3] for site in (self.primary_site, *self.also_sites)}

    def accepts_size(self, mm: float | None) -> bool:
        return any(is_same_size(mm, wanted) for wanted in (self.size_mm, *self.also_sizes_mm))


class Example(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    format_version: Literal[1] = 1
    id: str
    text: str
    label: Label
    zones: list[tuple[int, Zone]] = []
    """The offset at which each zone of the text starts."""
    kind: str | None = None
    split: Name | None = None
    hospital: str | None = None
    source: str | None = None
    cancer_type: str | None = None
    copy_of: str | None = None
    """For a pseudo-report, the id of the report that it was made from."""

    @property
    def group(self) -> str:
        """Reports of one group share a template, so cross-validation keeps them together."""
        return self.hospital or self.copy_of or self.id


def read_examples(paths: Iterable[Path], split: str | None = None) -> list[Example]:
    """The labelled reports of JSONL files. Those with no `split` belong to every split."""
    wanted = (None, as_name(split))
    examples = [example for path in paths for example in read_file(path) if split is None or example.split in wanted]
    if repeated := [key for key, count in Counter(example.id for example in examples).items() if count > 1]:
        raise EngineError(f"The id {repeated[0]!r} is labelled more than once. Keep one label for each report.")
    if not examples:
        where = f' in the split "{split}"' if split else ""
        raise EngineError(f"Found no labelled report{where}. {EXPECTED}")
    return examples


def read_file(path: Path) -> Iterator[Example]:
    if not path.is_file():
        raise EngineError(f"{path} is not a file. {EXPECTED}")
    with path.open("rb") as file:
        try:
            for row in json_rows(file, Columns()):
                if row.error:
                    raise EngineError(f"line {row.place}: this is not a line of JSON. {EXPECTED}")
                if row.cells.get("label") is not None:
                    yield Example.model_validate(row.cells)
        except ValidationError as error:
            raise EngineError(f"{path}: line {row.place}: {first_fault(error)}.") from None
        except EngineError as error:
            raise EngineError(f"{path}: {error}") from None


def first_fault(error: ValidationError) -> str:
    """Without the value at fault, which may be a report's text."""
    fault = error.errors()[0]
    cause = "give an object in braces" if fault["type"] == "model_type" else fault["msg"].removeprefix("Value error, ")
    return f"{'.'.join(map(str, fault['loc']))}: {cause}".removeprefix(": ")


def groups_of(lexicon: Lexicon) -> list[str]:
    """The groups that these rules report a metastasis under."""
    named = [organ.group for organ in lexicon.rulebook.organs if organ.group]
    return list(dict.fromkeys([*named, *map(lexicon.group, sorted(lexicon.general_sites)), UNSPECIFIED]))


def check_groups(examples: Iterable[Example], lexicon: Lexicon) -> None:
    """A group that the rules never give would count as a miss, and teach the ranker that the true one is wrong."""
    known = groups_of(lexicon)
    for example in examples:
        if not example.label.groups.union(example.label.optional_metastases).issubset(known):
            raise EngineError(
                f"The label of {example.id!r} has a metastatic site that is not one of these: {', '.join(known)}."
            )
