"""The rules that read the words around a mention: cues, headings, frames and patterns."""

from typing import Literal

from pydantic import Field

from engine.rulebook.schema.base import Phrases, Rule

SiteRole = Literal["origin", "tumour", "lesion", "spread", "involved", "extension", "nearby", "benign", "landmark"]
Effect = Literal["negated", "uncertain", "probable", "hypothetical", "historical", "family", "stop", "none"]
LinkForm = Literal[
    "compound", "modifier", "preposition", "trailing", "apposition", "predicate", "source", "invasion", "continuation",
    "vague", "remote", "other",
]  # fmt: skip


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


class PatternRule(Rule):
    """A verbose, case-blind regular expression. `{{id}}` stands for another pattern or a list of words."""

    key = "patterns"
    use: str = Field(description="The job, or `part` for a piece of other patterns. docs/rules.md lists them.")
    regex: str
    at: tuple[str, ...] = Field((), description="For speed: try the pattern only where one of these words starts.")
