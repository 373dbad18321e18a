"""What is wrong with a rule, where, and what to do about it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from engine.errors import EngineError
from engine.rulebook.schema import Rule
from engine.rulebook.source_locations import Place

LONGEST_QUOTE = 120
LEAST_LIKENESS = 0.6
MOST_IN_AN_ERROR = 10


class Problem(NamedTuple):
    place: Place | None
    cause: str
    fix: str = ""
    is_note: bool = False
    """A note points at what may not be meant, and does not fail a check."""

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{'note: ' * self.is_note}{self.cause} {self.fix}".rstrip()


class RuleError(EngineError):
    """Rules that cannot be used."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        rest = len(self.problems) - MOST_IN_AN_ERROR
        more = [f"There are {rest:,} more, which `engine rules check` lists."] if rest > 0 else []
        return "\n".join([*map(str, self.problems[:MOST_IN_AN_ERROR]), *more])


def problem_in(rule: Rule, key: str, value: Any, cause: str, fix: str = "", is_note: bool = False) -> Problem:
    """A problem with one of a rule's keys, or with one value in its list."""
    return Problem(rule.written_at.place(key, value), f"{rule.reference}: {cause}", fix, is_note)


def quoted(text: Any) -> str:
    shown = str(text)
    return '"' + (shown if len(shown) <= LONGEST_QUOTE else shown[:LONGEST_QUOTE] + "...").replace("\n", "\\n") + '"'


def nearest(typed: str, known: Iterable[str]) -> str | None:
    found = extractOne(
        typed[:LONGEST_QUOTE],
        sorted(known),
        scorer=OSA.normalized_similarity,
        processor=str.lower,
        score_cutoff=LEAST_LIKENESS,
    )
    return found[0] if found else None


def suggestion(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """The likeliest meaning of a slip, or else the choices."""
    choices = list(known)
    meant = nearest(typed, choices)
    return f"Did you mean {quoted(meant)}?" if meant else otherwise or f"Choose from: {', '.join(choices)}."
