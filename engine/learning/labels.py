"""Labelled reports, as `engine train` and `engine evaluate` read them."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.errors import EngineError
from engine.record import Laterality
from engine.rulebook.schema import SitePrefix

SIZE_TOLERANCE_MM = 0.51


class LabelledSpread(BaseModel):
    site: str
    quote: str | None = None


class Label(BaseModel):
    """A report's right answer. A value that is left out is not known, and is neither trained on nor scored."""

    primary_site: SitePrefix | None
    also_sites: list[SitePrefix | None] = []
    laterality: Laterality | None = None
    size_mm: float | None = Field(None, gt=0)
    size_quote: str | None = None
    also_sizes_mm: list[float | None] = []
    metastases: list[LabelledSpread] = []
    optional_metastases: list[str] = []

    def gives(self, name: str) -> bool:
        return name in self.model_fields_set

    @property
    def organ(self) -> str | None:
        return self.primary_site[:3] if self.primary_site else None

    @property
    def groups(self) -> set[str]:
        return {metastasis.site for metastasis in self.metastases}

    def accepts_site(self, code: str | None) -> bool:
        return (code or "")[:3] in {(site or "")[:3] for site in (self.primary_site, *self.also_sites)}

    def accepts_size(self, mm: float | None) -> bool:
        return any(
            mm is wanted if mm is None or wanted is None else abs(mm - wanted) <= SIZE_TOLERANCE_MM
            for wanted in (self.size_mm, *self.also_sizes_mm)
        )


class Example(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    format_version: Literal[1] = 1
    id: str
    text: str
    label: Label
    split: str | None = None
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
    examples = [
        example for path in paths for example in read_file(path) if split is None or example.split in (None, split)
    ]
    if repeated := [key for key, count in Counter(example.id for example in examples).items() if count > 1]:
        raise EngineError(f'The id "{repeated[0]}" is labelled more than once. Keep one label for each report.')
    if not examples:
        where = f' in the split "{split}"' if split else ""
        raise EngineError(f"Found no labelled report{where}. Each line needs an id, a text and a label.")
    return examples


def read_file(path: Path) -> Iterator[Example]:
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                row = json.loads(line)
                if not isinstance(row, dict) or row.get("label") is not None:
                    yield Example.model_validate(row)
            except ValidationError as error:
                fault = error.errors()[0]
                raise EngineError(
                    f"{path}, line {number}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}."
                ) from None
            except ValueError:
                raise EngineError(f"{path}, line {number}: this is not a line of JSON.") from None
