"""The dates that a report's sentences state."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from engine.dates import date_orders
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import patterns_for

# Every date has one of these, and looking for them first spares most of the text the patterns.
# A regex that opens with one set of characters is searched for several times as fast.
YEAR_SIGN = re.compile(
    r"""[-12/.'’] (?: (?: (?<=1)9 | (?<=2)0 ) \d\d
                    | (?<!\d) \d\d (?: (?<=\d[-/.]\d\d) | (?<=[a-zA-Z ].\d\d) ) (?!\d) )""",
    re.VERBOSE,
)
LAST_SHORT_YEAR = 49
DATE_WORDS = 7


@dataclass(frozen=True, slots=True)
class StatedDate:
    start: int
    end: int
    readings: tuple[str, ...]
    """Two, if its day and month could be either way round."""
    rule: str


class DateFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self.patterns = patterns_for("date", lexicon.rulebook)
        self.months = lexicon.rulebook.terms_for("month_name")

    def find(self, state: DocState) -> Iterator[StatedDate]:
        windows: list[tuple[int, int]] = []
        for sign in YEAR_SIGN.finditer(state.text):
            place = state.positions(*sign.span())[0]
            low, high = max(place - DATE_WORDS, 0), min(place + DATE_WORDS, len(state.words))
            windows.append((windows.pop()[0] if windows and low < windows[-1][1] else low, high))
        found = [
            (match, pattern.rule)
            for low, high in windows
            for pattern in self.patterns
            for match in pattern.find(state, low, high)
        ]
        orders = date_orders(state.text) if found else ()
        free = 0
        for match, rule in sorted(found, key=lambda each: each[0].start()):
            parts = {name: typed for name, typed in match.groupdict().items() if typed}
            if match.start() >= free and (readings := self.readings(parts, orders)):
                free = match.end()
                start, end = state.positions(*match.span())
                yield from [StatedDate(start, end, readings, rule.reference)] * (start < end)

    def readings(self, parts: dict[str, str], orders: tuple[bool, ...]) -> tuple[str, ...]:
        year = int(parts.get("year", 0))
        year += 0 if year > 99 else 2000 if year <= LAST_SHORT_YEAR else 1900
        choices = [(self.months.get(parts.get("name", "").lower(), parts.get("month")), parts.get("day"))]
        if "first" in parts and "second" in parts:
            pair = parts["first"], parts["second"]
            choices = [(pair[1], pair[0]) if day_first else pair for day_first in orders]
        readings = []
        for month, day in choices:
            with suppress(ValueError):
                whole = date(year, int(month or 1), int(day or 1)).isoformat()
                readings.append(whole[: 10 if day else 7 if month else 4])
        return tuple(dict.fromkeys(readings))
