"""Report dates as YYYY-MM-DD, never guessed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache

from dateutil import parser

from engine.errors import EngineError

DATE = re.compile(r"\d{1,4}[-/. ](?:\d\d?|[a-z]{3,9})[-/. ]\d{2,4}|(?:\d\d?/|[a-z]{3,9}\.? (?:\d\d?,? )?)\d{4}", re.I)
"""The shape of a day or a month, as in "3 Feb 2024" and "02/2024"."""
YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)(?:[T ].*)?|(\d\d)(\d\d)(?:T?\d\d){0,3}(?:[.+-].*)?)")
# dateutil fills in what a date lacks from a default. Two defaults show whether it did.
DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 2))
LONGEST = 60
NUMERIC = re.compile(r"(\d(?<![\d/.-]\d)\d?)([-/.])(\d\d?)\2\d\d")
MONTHS = 12
UNREADABLE = "the report date is not a whole, valid date; write it as YYYY-MM-DD"
AMBIGUOUS = "the report date could be day first or month first; give --date-order dmy or mdy"


@lru_cache(maxsize=20_000)
def iso_date(written: str, order: str | None = None) -> str:
    """Raises EngineError, with a review reason as its message, unless the date can be read in just one way."""
    if len(written) > LONGEST:
        raise EngineError(UNREADABLE)
    try:
        if match := YEAR_FIRST.fullmatch(written):
            return date(*(int(part) for part in match.groups() if part)).isoformat()
        readings = [
            {parser.parse(written, default=default, dayfirst=day_first, ignoretz=True).date() for default in DEFAULTS}
            for day_first in ((True, False) if order is None else (order == "dmy",))
        ]
    except (ValueError, OverflowError):
        raise EngineError(UNREADABLE) from None
    if written.isdigit() or len(readings[0]) > 1:
        raise EngineError(UNREADABLE)
    if readings[0] != readings[-1]:
        raise EngineError(AMBIGUOUS)
    return str(readings[0].pop())


def possible_dates(written: str) -> frozenset[str]:
    """Every reading of a date, without its century, for telling whether two dates can be the same."""
    readings = set()
    for order in ("dmy", "mdy"):
        with suppress(EngineError):
            readings.add(iso_date(written, order)[2:])
    return frozenset(readings)


def order_of_dates(typed: Sequence[str]) -> list[int]:
    """Each date's place in time, from 0. If day and month could be either way round and that matters, as they stand."""
    from dateutil.parser import parse

    orders = set()
    for day_first in (False, True):
        with suppress(ValueError, OverflowError):
            dates = [parse(text, dayfirst=day_first and not text[:4].isdigit(), default=datetime.min) for text in typed]
            orders.add(tuple(sorted(dates).index(date) for date in dates))
    return list(orders.pop() if len(orders) == 1 else range(len(typed)))


def date_orders(text: str) -> tuple[bool, ...]:
    """Whether the report's dates have the day first. It is both answers unless some date of its own tells."""
    pairs = [(int(first), int(second)) for first, _, second in NUMERIC.findall(text)]
    shown = {first > MONTHS for first, second in pairs if (first > MONTHS) != (second > MONTHS)}
    return tuple(shown) if len(shown) == 1 else (False, True)
