"""Tell a printed scale, with every option and its meaning, from a report's own statements."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

SHORTEST_LEGEND = 3


class Stretch(Protocol):
    start: int
    end: int


Listed = TypeVar("Listed", bound=Stretch)


def legends(entries: Sequence[Listed], place: Callable[[Listed], str], reach: int) -> Iterator[list[Listed]]:
    """The runs of values in rising order, each within `reach` words of the last."""
    run: list[Listed] = []
    for entry in (*entries, None):
        if run and not (entry and entry.start - run[-1].end <= reach and place(entry) >= place(run[-1])):
            places = set(map(place, run))
            # A checklist's "pT1 ... pT1b ... pT1b2" only refines one value.
            if len(places) >= SHORTEST_LEGEND and not all(map(place(run[-1]).startswith, places)):
                yield run
            run = []
        if entry:
            run.append(entry)
