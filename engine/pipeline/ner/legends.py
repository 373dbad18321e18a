"""Tell a printed scale, with every option and its meaning, from a report's own statements."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

SHORTEST_LEGEND = 3
LONGEST_MEANING = 9
LEAST_ENTRIES = 4
CODE = re.compile(r"\d(?:\.\d)?")
ROMAN = {"i": 1.0, "ii": 2.0, "iii": 3.0, "iv": 4.0, "v": 5.0, "vi": 6.0}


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


def unnamed_key(state: DocState, mention: Mention, lexicon: Lexicon) -> range:
    """The words of the key that a cancer is in: numbered meanings that climb to it from harmless through doubtful.

    A list of specimens or of problems is numbered too, but it names sites, and has no such order.
    """
    words, grades = state.words, lexicon.meanings_for("key_grade")
    codes: list[float] = []
    climbed: list[str] = []
    end = mention.start
    for position in range(mention.start - 1, -1, -1):
        if end - position > LONGEST_MEANING:
            break
        code = float(words[position]) if CODE.fullmatch(words[position]) else ROMAN.get(words[position])
        if code is not None and words[position + 1] != "%":
            if codes and code >= codes[-1]:
                break
            codes.append(code)
            climbed += [grades[word] for word in words[position:end] if word in grades][:1]
            end = position
    if len(codes) < LEAST_ENTRIES or climbed[-1:] != ["harmless"] or "doubtful" not in climbed:
        return range(0)
    first, last = state.sentence_at(end).index, mention.sentence.index
    sites = (site for sentence in state.sentences[first : last + 1] for site in sentence.sites if site.start > end)
    return range(end, mention.sentence.end) if climbed == sorted(climbed) and next(sites, None) is None else range(0)
