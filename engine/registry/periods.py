"""Dates that may lack their day, or their month too."""

from calendar import monthrange
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache


@dataclass(frozen=True)
class Period:
    """A day, a month or a year, with the numbers of its first and last days."""

    written: str
    first: int
    last: int

    def holds(self, other: "Period") -> bool:
        return self.first <= other.first and other.last <= self.last


@lru_cache(maxsize=20_000)
def period(written: str | None) -> Period | None:
    """Of YYYY-MM-DD, YYYY-MM or YYYY. Anything else is no date."""
    try:
        year, *rest = map(int, (written or "").split("-"))
        months = rest[:1] or [1, 12]
        days = rest[1:] or [1, monthrange(year, months[-1])[1]]
        first, last = date(year, months[0], days[0]), date(year, months[-1], days[-1])
    except (ValueError, OverflowError):
        return None
    return Period(str(written), first.toordinal(), last.toordinal())


def earliest(periods: Iterable[Period | None]) -> Period | None:
    """The one that ends first, so that a day is taken before the month that holds it."""
    return min(filter(None, periods), key=lambda each: (each.last, -each.first), default=None)
