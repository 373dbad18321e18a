"""The accuracy that a user needs of the records that are not flagged."""

from collections.abc import Sequence
from numbers import Real
from typing import NamedTuple

from engine.errors import EngineError

LEAST = 0.5
Asked = float | Sequence[float] | None
"""One share for all reports, or one for those with a cancer and one for the rest. `None` is the default bars."""


class Accuracy(NamedTuple):
    cancer: float
    no_cancer: float

    def __str__(self) -> str:
        """As `--accuracy` takes it."""
        return ",".join(dict.fromkeys(map(str, self)))


def accuracy_of(asked: Asked) -> Accuracy | None:
    if asked is None:
        return None
    shares = list(asked) if isinstance(asked, Sequence) else [asked]
    if len(shares) not in (1, 2) or not all(isinstance(each, Real) and LEAST <= float(each) < 1 for each in shares):
        raise EngineError(
            f"An accuracy is a number from {LEAST} to below 1, such as 0.98 for 98%. "
            "Give one, or two: for reports with a cancer, and for the rest."
        )
    return Accuracy(float(shares[0]), float(shares[-1]))
