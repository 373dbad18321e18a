"""The date of a file that holds one report, where its format has no field for it."""

import re
from contextlib import suppress
from functools import cache

from engine.batch.wording import words_of
from engine.dates import AMBIGUOUS, date_orders, iso_date, possible_dates
from engine.errors import EngineError

HEADER_CHARACTERS = 1_500
BEFORE_A_LABEL = 16
WRITTEN = (
    r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?(?:st|nd|rd|th)?[- ][a-z]{3,9},?[- ]\d{2,4}"
    r"|[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}"
)
IN_A_NAME = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_.])(\d\d)\2(\d\d)(?!\d)")
WORD = re.compile(r"[a-z]+")


@cache
def labelled_dates() -> list[re.Pattern[str]]:
    return [re.compile(rf"\b{label}[ \t:.|]{{1,30}}({WRITTEN})(?!\d)") for label in words_of(__file__)["labels"]]


def date_of_file(name: str, text: str, order: str | None) -> str | None:
    """The date that its header labels as its own, or else the one in its name. A date in doubt is none.

    Raises EngineError, with a review reason as its message, if only the order of its day and month is in doubt.
    """
    header, others = text[:HEADER_CHARACTERS].lower(), set(words_of(__file__)["others"])
    for pattern in labelled_dates():
        for found in pattern.finditer(header):
            before = re.split(r"[\r\n]", header[max(found.start() - BEFORE_A_LABEL, 0) : found.start()])[-1]
            if others.isdisjoint(WORD.findall(before)):
                date = _read(found[1], order or _order_in(text)) or _in_name(name, others)
                if not date and len(possible_dates(found[1])) > 1:
                    raise EngineError(AMBIGUOUS)
                return date
    return _in_name(name, others)


def _order_in(text: str) -> str | None:
    orders = date_orders(text)
    return None if len(orders) > 1 else "dmy" if orders[0] else "mdy"


def _in_name(path: str, others: set[str]) -> str | None:
    name = path.rpartition("/")[2].lower()
    dates = {"-".join(found.group(1, 3, 4)) for found in IN_A_NAME.finditer(name)}
    return _read(dates.pop(), None) if len(dates) == 1 and others.isdisjoint(WORD.findall(name)) else None


def _read(written: str, order: str | None) -> str | None:
    with suppress(EngineError):
        return iso_date(written, order)
    return None
