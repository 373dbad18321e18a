"""What a bone scan report says of one lesion."""

from dataclasses import asdict, dataclass
from typing import Any

from engine.record import Evidence

METASTASIS = "metastasis"
CLASSES = (METASTASIS, "arthritis", "degenerative", "other")
"""If a statement has several with no choice between them, as in "fracture through a metastasis", the first stands."""
APPEARANCE = ("shape", "level", "state")


@dataclass(frozen=True)
class Lesion:
    """One bone or joint on one side. A value that the report does not give is None."""

    position: str
    """In full, such as "left 5th rib" or "T8 vertebra"."""
    bone: str
    """The site's name in the bone lexicon, such as "rib" or "thoracic spine"."""
    code: str
    side: str | None
    shape: str | None
    level: str | None
    state: str | None
    class_: str | None
    class_status: str | None
    """`present`, or `possible` under a weak hedge."""
    evidence: tuple[Evidence, ...]

    def to_dict(self) -> dict[str, Any]:
        plain = {name.rstrip("_"): value for name, value in asdict(self).items()}
        return plain | {"evidence": list(plain["evidence"])}
