"""What every kind of rule has, and the codes and phrases that rules hold."""

from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, StringConstraints
from pydantic.json_schema import SkipJsonSchema

from engine.rulebook.source_locations import Origin

SiteCode = Annotated[str, StringConstraints(pattern=r"^C\d\d\.\d$")]
SitePrefix = Annotated[str, StringConstraints(pattern=r"^C\d\d(\.\d)?$")]
MorphologyCode = Annotated[str, StringConstraints(pattern=r"^[89]\d{3}/[0-369]$")]
Morphologies = Annotated[
    str,
    StringConstraints(pattern=r"^[89]\d{3}(-[89]\d{3})?$"),
    Field(description="The four digits of a morphology code, or a range such as 8140-8389."),
]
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
