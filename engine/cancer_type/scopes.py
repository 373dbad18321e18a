"""Which sites and histologies a cancer type covers: from studies.yaml, or else from its training notes."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache

import numpy as np

from engine.cancer_type.notes import Note, table
from engine.storage import Stored
from engine.storage.arrays import Matrix

Ranges = tuple[tuple[int, int], ...]
SIGNALS = ("primary site", "histology", "site and histology", "sites named", "histologies named")
# The engine misreads a few notes, and their sites must not widen a learned scope.
LEAST_SHARE = 0.03
SURE_SITE = 0.8


class Scope(Stored):
    """A scope that was learned has no `morphologies`, since a few notes cannot show all that a type may have."""

    name: str
    sites: tuple[str, ...]
    borders: tuple[str, ...] = ()
    morphologies: Ranges | None = None
    needs_histology: bool = False

    def has_site(self, code: str) -> bool:
        return code.startswith(self.sites)

    def reaches(self, code: str) -> bool:
        return code.startswith(self.sites + self.borders)

    def has_histology(self, code: str) -> bool:
        return self.morphologies is not None and within(code, self.morphologies)

    def allows_histology(self, code: str) -> bool:
        return self.morphologies is None or self.has_histology(code) or not (self.needs_histology or is_specific(code))

    def covers(self, site: str, histology: str) -> bool:
        """A neighbouring site needs the type's own histology."""
        if self.has_site(site):
            return self.allows_histology(histology)
        return self.reaches(site) and self.has_histology(histology)

    def admits(self, note: Note) -> bool:
        """Whether a note may be of this type, allowing for the engine having misread its site or its histology."""
        if self.covers(note.site, note.histology):
            return True
        if self.has_site(note.site):
            named = specific(note.histologies)
            return 2 * sum(named[code] for code in named if self.has_histology(code)) > sum(named.values())
        doubted = note.site_confidence < SURE_SITE and any(map(self.has_site, note.sites))
        return doubted and self.allows_histology(note.histology)


@cache
def studies() -> dict[str, Scope]:
    return {code: Scope(**row) for code, row in table("studies")["studies"].items()}


@cache
def unspecific() -> Ranges:
    return tuple(map(tuple, table("studies")["unspecific"]))


def within(histology: str, ranges: Ranges) -> bool:
    return histology[:4].isdecimal() and any(first <= int(histology[:4]) <= last for first, last in ranges)


@cache
def is_specific(histology: str) -> bool:
    return bool(histology) and not within(histology, unspecific())


def specific(histologies: Mapping[str, int]) -> dict[str, int]:
    return {code: count for code, count in histologies.items() if is_specific(code)}


def scope_for(label: str, notes: Sequence[Note]) -> Scope:
    """A label spelt like a study's code may mean something else, as ACC does in the head and neck. Its notes tell."""
    sited = [note for note in notes if note.site]
    study = studies().get(label)
    if study and 2 * sum(map(study.admits, sited)) >= len(sited):
        return study
    organs = Counter(note.site[:3] for note in sited)
    return Scope(name=label, sites=tuple(sorted(each for each in organs if organs[each] >= LEAST_SHARE * len(sited))))


class Fits(dict[str, Matrix]):
    """For a code, which of the types it fits."""

    def __init__(self, scopes: Sequence[Scope], fits: Callable[[Scope, str], bool]) -> None:
        self.scopes, self.fits = scopes, fits

    def __missing__(self, code: str) -> Matrix:
        row = self[code] = np.array([self.fits(scope, code) for scope in self.scopes], dtype=float)
        return row

    def share(self, counts: Mapping[str, int]) -> Matrix:
        fitting = sum((count * self[code] for code, count in counts.items()), np.zeros(len(self.scopes)))
        share: Matrix = np.sqrt(fitting / (sum(counts.values()) + 1))
        return share


class Signals:
    """How well a note's findings fit each type: a row a type, and a column for each of `SIGNALS`.

    All types share one weight a signal, so a type with few notes, or all from one hospital, learns from the others.
    """

    def __init__(self, scopes: Sequence[Scope]) -> None:
        self.site, self.reach = Fits(scopes, Scope.has_site), Fits(scopes, Scope.reaches)
        self.histology = Fits(scopes, Scope.has_histology)

    def __call__(self, note: Note) -> Matrix:
        histology = self.histology[note.histology]
        return np.column_stack(
            [
                self.site[note.site] * note.site_confidence,
                histology,
                histology * self.reach[note.site],
                self.site.share(note.sites),
                self.histology.share(specific(note.histologies)),
            ]
        )
