"""Labelled reports, as `engine train` and `engine evaluate` read them."""

# Pydantic copies a default list.
# ruff: noqa: RUF012

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import StrictBool, ValidationError, model_validator
from rapidfuzz import fuzz, process

from engine.batch.reports import Columns
from engine.batch.tables import json_rows
from engine.errors import EngineError
from engine.learning.label_values import (
    ANY_CASE,
    Code,
    Distance,
    Labelled,
    LabelledAbstract,
    LabelledLesion,
    LabelledNonMalignant,
    LabelledSite,
    LabelledSpread,
    Millimetres,
    Name,
    Side,
    as_name,
)
from engine.pipeline.document.icdo import UNSPECIFIED
from engine.pipeline.document.labels import Zone
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Finding
from engine.rulebook.validation import valid_codes

SIZE_TOLERANCE_MM = 0.51
CANCER: tuple[Finding, ...] = ("malignant", "history")
NO_CANCER: tuple[Finding, ...] = ("none", "suspected")
LIKE_A_KEY = 85
EXPECTED = "Labels are JSONL, with an id, a text and a label on each line."


def is_same_size(mm: float | None, other: float | None) -> bool:
    return mm is other if mm is None or other is None else abs(mm - other) <= SIZE_TOLERANCE_MM


class Label(Labelled):
    """A report's right answer. A value that is left out is not known, and is neither trained on nor scored."""

    primary_site: Code | None
    finding: Annotated[Finding | None, ANY_CASE] = None
    also_findings: list[Annotated[Finding, ANY_CASE]] = []
    suspected_site: Code | None = None
    suspected_laterality: Side = None
    site_quote: str | None = None
    also_sites: list[Code | None] = []
    laterality: Side = None
    size_mm: Millimetres | None = None
    size_quote: str | None = None
    size_comparator: Literal["<", ">"] | None = None
    size_after_treatment: StrictBool | None = None
    size_dimensions_mm: list[Distance] = []
    also_sizes_mm: list[Millimetres | None] = []
    metastases: list[LabelledSpread] = []
    optional_metastases: list[Name] = []
    possible_metastases: list[LabelledSpread] = []
    """The sites of the optional groups that are only possible."""
    other_primaries: list[LabelledSite] = []
    lesions: list[LabelledLesion] = []
    abstract: LabelledAbstract | None = None
    reportable: StrictBool | None = None
    non_malignant_tumour: LabelledNonMalignant | None = None
    settles: list[str] = []
    """The fields for which this report's value is the tumour's, whatever the patient's other reports say."""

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


class Unlabelled(Labelled):
    format_version: Literal[1] = 1
    id: str
    text: str
    split: Name | None = None
    hospital: str | None = None


class Example(Unlabelled):
    label: Label
    zones: list[tuple[int, Zone]] = []
    """The offset at which each zone of the text starts."""
    kind: str | None = None
    source: str | None = None
    cancer_type: str | None = None
    copy_of: str | None = None
    """For a pseudo-report, the id of the report that it was made from."""

    @property
    def group(self) -> str:
        """Reports of one group share a template, so cross-validation keeps them together."""
        return self.hospital or self.copy_of or self.id


Line = TypeVar("Line", bound=Unlabelled)


def read_examples(paths: Iterable[Path], split: str | None = None) -> list[Example]:
    """The labelled reports of JSONL files. Those with no `split` belong to every split."""
    examples = read_lines(Example, paths, split)
    if repeated := [key for key, count in Counter(example.id for example in examples).items() if count > 1]:
        raise EngineError(f"The id {repeated[0]!r} is labelled more than once. Keep one label for each report.")
    if not examples:
        where = f' in the split "{split}"' if split else ""
        raise EngineError(f"Found no labelled report{where}. {EXPECTED}")
    return examples


def read_lines(kind: type[Line], paths: Iterable[Path], split: str | None) -> list[Line]:
    """The lines that have a label or, if `kind` is `Unlabelled`, those that have none."""
    wanted = (None, as_name(split))
    return [line for path in paths for line in read_file(kind, path) if split is None or line.split in wanted]


def read_file(kind: type[Line], path: Path) -> Iterator[Line]:
    if not path.is_file():
        raise EngineError(f"{path} is not a file. {EXPECTED}")
    with path.open("rb") as file:
        try:
            for row in json_rows(file, Columns()):
                if row.error:
                    raise EngineError(f"line {row.place}: this is not a line of JSON. {EXPECTED}")
                # A "Split" that was passed over would put test reports into training.
                cells = {as_name(key): value for key, value in row.cells.items()} | dict(row.cells.items())
                if (cells.get("label") is None) == (kind is Unlabelled):
                    yield kind.model_validate(cells)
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


def may_have_side(code: str, lexicon: Lexicon) -> bool:
    """For an organ's code, whether any of its parts does."""
    parts = (
        lexicon.site(each) for each in (code, *(f"{code}.{digit}" for digit in range(10))) if each in valid_codes()
    )
    return any(part.paired or part.paired_for_registries for part in parts)


def check_groups(examples: Iterable[Example], lexicon: Lexicon) -> None:
    """A group or side that the rules never give would count as a miss, and teach the ranker a wrong answer."""
    known = groups_of(lexicon)
    for example in examples:
        label = example.label
        if label.laterality and label.organ and not may_have_side(label.organ, lexicon):
            raise EngineError(f"The label of {example.id!r} has a laterality, but {label.organ} has no side.")
        groups = {*label.groups, *label.optional_metastases, *(each.site for each in label.possible_metastases)}
        if not groups.issubset(known):
            raise EngineError(
                f"The label of {example.id!r} has a metastatic site that is not one of these: {', '.join(known)}."
            )
