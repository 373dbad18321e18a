"""Dates that may lack their day, or their month too."""

import re
from calendar import monthrange
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

AGO = re.compile(r"P(?P<count>\d{1,3})(?P<unit>[DWMY])|--(?P<month>\d\d)")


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


def counted_back(ago: str | None, day: int | None) -> Period | None:
    """When an event's `ago` was, from its report's day. It is no more exact than its unit, and weeks give a month."""
    if not (day and ago and (match := AGO.fullmatch(ago))):
        return None
    today, count = date.fromordinal(day), int(match["count"] or match["month"])
    if match["unit"] in ("D", "W"):
        then = (today - timedelta(days=count * (7 if match["unit"] == "W" else 1))).isoformat()
        return period(then if match["unit"] == "D" else then[:7])
    if match["unit"] == "Y":
        return period(str(today.year - count))
    year, month = divmod(
        today.year * 12 + today.month - 1 - (count if match["unit"] else (today.month - count) % 12), 12
    )
    return period(f"{year}-{month + 1:02}")


def earliest(periods: Iterable[Period | None]) -> Period | None:
    """The one that ends first, so that a day is taken before the month that holds it."""
    return min(filter(None, periods), key=lambda each: (each.last, -each.first), default=None)
