"""The rules that only the reading of bone scans uses."""

from typing import Literal

from pydantic import Field

from engine.rulebook.schema.base import Rule, SiteCode, SitePrefix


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
