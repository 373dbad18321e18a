"""What the ranker decided about a report, with every rival."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from engine.pipeline.document.annotations import Mention, SiteRelation
from engine.record import Laterality

Value = TypeVar("Value")
WORD = "word "
"""Starts a feature that holds a report's words after ": ". A model keeps it only if they are all permitted."""


@dataclass(slots=True, eq=False)
class Candidate(Generic[Value]):
    """One possible answer to one of the ranker's tasks."""

    value: Value
    """`None` is the answer "there is none". Candidates with equal values pool their probability."""
    features: list[str]
    evidence: list[Mention] = field(default_factory=list)
    relation: SiteRelation | None = None
    probability: float = 0.0
    pooled: float = 0.0
    is_superseded: bool = False
    """Whether it is a size that the clinician gave, where the report has measured the tumour itself."""


YesOrNo = list[Candidate[bool | None]]
"""Each statement that could mean yes, with the value `True`, and one candidate for no."""


@dataclass(slots=True)
class Pairing:
    """One size, ranked on its own: whether it is a lesion's, and in which organ that lies."""

    times: list[Candidate[Literal["now", "before"] | None]]
    """A lesion's size now or on an earlier study. It is not asked of a pathology report, and is then empty."""
    organs: list[Candidate[str | None]]
    """`None` is the primary's organ where the text leaves it unsaid, as in "the tumour measures 3 cm"."""

    def chance(self, time: Literal["now", "before"]) -> float:
        return next((candidate.pooled for candidate in self.times if candidate.value == time), 0.0)


@dataclass(slots=True)
class Primary:
    """One organ as the primary site, with what follows from it. Each list is ranked, best first."""

    organ: Candidate[str]
    subsites: list[Candidate[str]]
    lateralities: list[Candidate[Laterality | None]]
    sizes: list[Candidate[float | None]]


@dataclass(slots=True)
class Prediction:
    malignancy: list[Candidate[Literal["cancer", "suspected"] | None]]
    organs: list[Candidate[str]]
    """Best first. Their probabilities suppose that there is a cancer, or a suspicion of one."""
    has_cancer: bool
    primaries: list[Primary] = field(default_factory=list)
    """The best organ and its near rivals."""
    metastases: dict[str, YesOrNo] = field(default_factory=dict)
    """By group of sites."""
    is_past: YesOrNo = field(default_factory=list)
    """Whether the cancer is only history."""

    @property
    def primary(self) -> Primary | None:
        return self.primaries[0] if self.has_cancer else None

    @property
    def questions(self) -> dict[tuple[str, str], Sequence[Candidate[Any]]]:
        """The rankings that the record's main values rest on, by task and, for spread, by group."""
        asked: dict[tuple[str, str], Sequence[Candidate[Any]]] = {("cancer", ""): self.malignancy}
        if primary := self.primary:
            asked |= {("site", ""): self.organs, ("size", ""): primary.sizes, ("side", ""): primary.lateralities}
        return asked | {("spread", group): ranked for group, ranked in self.metastases.items()}

    @property
    def cancer_probability(self) -> float:
        return next((candidate.pooled for candidate in self.malignancy if candidate.value == "cancer"), 0.0)

    @property
    def no_cancer(self) -> Candidate[Any]:
        return next(candidate for candidate in self.malignancy if candidate.value is None)
