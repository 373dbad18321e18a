"""The rules that say what things are called."""

from functools import cached_property
from typing import Literal

from pydantic import Field, ValidationInfo, field_validator

from engine.rulebook.schema.base import MorphologyCode, Phrases, Rule, SiteCode, SitePrefix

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


class WordRule(Rule):
    """A list of words with one job in reading, such as the spellings of a unit."""

    key = "words"
    use: str = Field(description="The job. docs/word-lists.md lists them.")
    means: str = Field("", description="What each of the words stands for, where the job needs it.")
    terms: tuple[str, ...]
