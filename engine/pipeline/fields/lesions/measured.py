"""A lesion while its sizes are being gathered."""

from dataclasses import dataclass, field
from typing import Literal

from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.document.prediction import Candidate, Pairing
from engine.record import Laterality

Relation = Literal["repeats", "replaces", "follows"]
"""A later size says the earlier one again, measures the lesion better, or gives its size after a change."""


@dataclass(slots=True, eq=False)
class Measured:
    size: SizeMention
    pairing: Pairing
    repeats: list[SizeMention] = field(default_factory=list)
    priors: list[SizeMention] = field(default_factory=list)
    needs_an_organ: bool = False
    """Whether the report has no present tumour whose organ a lesion of no stated place could be in."""

    @property
    def organ(self) -> Candidate[str | None]:
        organs = self.pairing.organs
        return next((each for each in organs[:2] if each.value or not self.needs_an_organ), organs[0])

    @property
    def sizes(self) -> list[SizeMention]:
        return [self.size, *self.repeats]

    @property
    def laterality(self) -> Laterality | None:
        return next((site.laterality for site in self.organ.evidence[:1]), None)

    def take(self, later: "Measured", relation: Relation) -> None:
        """Take in a later size of the same lesion, and its organ if that is surer."""
        if later.organ.value not in (None, REGIONS) and (
            self.organ.value in (None, REGIONS)
            or (later.organ.value != self.organ.value and later.organ.pooled > self.organ.pooled)
        ):
            self.pairing = later.pairing
        if relation == "repeats":
            self.repeats.append(later.size)
            return
        if relation == "follows":
            self.repeats += self.priors
            self.priors = [self.size]
        else:
            self.repeats.append(self.size)
        self.size = later.size
        if later.organ.value == self.organ.value:
            self.pairing = later.pairing
