"""What the components note on a report. `start` and `end` count words of `DocState.words`, and `end` is exclusive."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal

from engine.pipeline.document.labels import (
    Assertion,
    Attachment,
    Break,
    Certainty,
    CountForm,
    Kind,
    RelationForm,
    SizeRole,
    TnmLetter,
    Zone,
)
from engine.record import Laterality
from engine.rulebook.schema import (
    ConceptRule,
    CueRule,
    HistologyRule,
    LinkRule,
    Rule,
    SectionRoleRule,
    SectionRule,
    Sense,
    SiteRole,
    SiteRule,
    SizeRoleRule,
)

PLURAL = re.compile(r"([^isu]s|i)$")
start_of, end_of = attrgetter("start"), attrgetter("end")


@dataclass(slots=True, eq=False)
class Sentence:
    start: int
    end: int
    index: int
    opening: Break
    section: str
    role: SectionRoleRule
    """What its section is for."""
    section_rule: SectionRule | None = None
    mentions: list[Mention] = field(default_factory=list)
    kinds: set[Kind] = field(default_factory=set)
    """The kinds of its mentions."""
    colon: int | None = None
    """Where the label of a "label: value" line ends."""
    heading: tuple[SiteMention, ...] = ()
    """The sites in the heading that the sentence stands under, or is."""
    under_specimen: bool = False
    """Whether that heading names a specimen, and is not just a label."""

    zone: Zone = "finding"
    impersonal: float = 0.0
    """The probability that it is in one of the `IMPERSONAL` zones."""
    is_read: bool = True
    """False if it surely is, so that nothing is looked for in it."""

    def hold(self, mentions: list[Mention]) -> None:
        self.mentions, self.kinds = mentions, {mention.kind for mention in mentions}

    @property
    def sites(self) -> list[SiteMention]:
        """Its organs and lymph nodes, less the organs that only say where a node lies."""
        return [each for each in self.mentions if isinstance(each, SiteMention) and each.kind != "station"]

    @property
    def sizes(self) -> list[SizeMention]:
        return [each for each in self.mentions if isinstance(each, SizeMention)] if "size" in self.kinds else []


@dataclass(slots=True, eq=False)
class Cue:
    """Words that change what a mention asserts, such as "no evidence of"."""

    start: int
    end: int
    rule: CueRule | SectionRule


@dataclass(slots=True, eq=False)
class Heading(Cue):
    rule: SectionRule


@dataclass(slots=True, eq=False)
class Mention:
    """Words that a rule recognised. A concept, such as "metastatic", needs no subclass."""

    start: int
    end: int
    kind: Kind
    rule: Rule
    sentence: Sentence
    code: str = ""
    """The topography code of a site, or the one that a histology implies."""
    laterality: Laterality | None = None
    is_procedure: bool = False
    assertion: Assertion = "present"
    probable: bool = False
    historical: bool = False
    cue: Cue | None = None
    certainty: Certainty | None = None
    """Only a mention of one of the `DIAGNOSIS_KINDS` has one."""
    certainty_cues: tuple[Sequence[str], Sequence[str]] = ((), ())
    """The classes of the words before it and after it that gave it that certainty."""

    @property
    def sense(self) -> Sense | None:
        return self.rule.sense if isinstance(self.rule, ConceptRule) else None

    @property
    def cue_rule(self) -> CueRule | None:
        """The rule of its cue, unless it has its context from a section."""
        return self.cue.rule if self.cue and isinstance(self.cue.rule, CueRule) else None

    @property
    def label_(self) -> str:
        """What ConText calls a target's kind."""
        return self.kind


@dataclass(slots=True, eq=False)
class SiteMention(Mention):
    """An organ, a part of one, a lymph node or a node's station."""

    rule: SiteRule
    role: SiteRole | None = None
    frame: LinkRule | None = None
    """The rule that gave it its role."""
    station: SiteMention | None = None


@dataclass(slots=True, eq=False)
class HistologyMention(Mention):
    """The name of a cancer or of a benign tumour."""

    rule: HistologyRule

    def is_typical_of(self, organs: tuple[str, ...]) -> bool:
        """Whether its name implies one of the organs, or it mostly arises in one."""
        return any(site.startswith(organs) for site in (self.code, *self.rule.usual_sites))


@dataclass(slots=True, eq=False, kw_only=True)
class SizeMention(Mention):
    mm: float
    """The greatest dimension, or the midpoint of a range."""
    dimensions_mm: tuple[float, ...]
    offset: int
    """The character at which its first number starts, which for ".6 cm" is before its first word."""
    comparator: Literal["<", ">"] | None = None
    is_range: bool = False
    has_unit: bool = True
    rival_mm: float | None = None
    """Its length in the other unit, if it has none and its numbers suit both centimetres and millimetres."""
    role: SizeRole = "unknown"
    frame: SizeRoleRule | None = None
    """The rule that gave it its role, if its noun did not."""
    noun: Noun | None = None
    """What it measures."""
    attachment: Attachment | None = None


@dataclass(slots=True, eq=False, kw_only=True)
class TnmMention(Mention):
    """A T, N or M category."""

    letter: TnmLetter
    category: str
    """As the staging manual prints it, such as ypT1c(m)."""
    prefix: str
    """The "yp" of that."""
    value: str
    """The "1c" of that."""

    @property
    def level(self) -> str:
        """The character after the letter, in lower case."""
        return self.value[0].lower()


@dataclass(slots=True, eq=False, kw_only=True)
class NodeCount(Mention):
    form: CountForm
    positive: int | None
    examined: int | None
    is_remainder: bool = False
    """Whether the positive nodes are only those left over, as in "17 of 18 nodes are clear"."""
    is_further: bool = False
    """Whether it says that these are more nodes than were counted before."""


@dataclass(slots=True, eq=False)
class Noun:
    """A run of nouns, such as "liver tumour nodule", with the places that it is said to be in."""

    kind: str
    """A kind of mention, or the meaning of a word list with the use `measured`."""
    start: int
    end: int
    sentence: Sentence
    joined_by: str
    last_word: str = ""
    mentions: list[Mention] = field(default_factory=list)
    places: list[SiteMention] = field(default_factory=list)
    sizes: list[SizeMention] = field(default_factory=list)
    is_labelled: bool = False
    """Whether a word such as "size" or "diameter" announces its measurement."""

    @property
    def is_plural(self) -> bool:
        return PLURAL.search(self.last_word) is not None

    @property
    def is_invasive_part(self) -> bool:
        return self.kind == "component" or (self.kind == "invasive" and self.is_labelled)


@dataclass(slots=True, eq=False)
class SiteRelation:
    """A site, and the triggers that tie it to a tumour, such as "metastases" in "liver metastases"."""

    site: SiteMention
    role: SiteRole
    form: RelationForm
    triggers: list[Mention]
    sentence: Sentence
    assertion: Assertion
    historical: bool
    traits: list[str] = field(default_factory=list)
    """What weakens or strengthens it, such as `taken` when a closer site has the same trigger."""

    @property
    def names_the_cancer(self) -> bool:
        """Whether the site is part of the cancer's name, as in "breast cancer" and "cancer of the breast"."""
        return self.role == "tumour" and self.form in ("compound", "preposition")


def role_of(mention: Mention) -> SiteRole | SizeRole | None:
    return mention.role if isinstance(mention, (SiteMention, SizeMention)) else None
