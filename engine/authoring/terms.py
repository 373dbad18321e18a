"""Find the terms that are empty, or that two rules compete for."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from engine.pipeline.matching.spelling import Speller
from engine.pipeline.matching.user_terms import Spelt, phrase_lists, spelt
from engine.rulebook.alternations import expand
from engine.rulebook.problems import Problem, problem_in, quoted
from engine.rulebook.schema import HistologyRule, Rule, Rulebook, SiteRule


class Use(NamedTuple):
    rule: Rule
    key: str
    phrase: str
    reading: str
    own: bool

    @property
    def hints(self) -> frozenset[str]:
        return frozenset(map(str.lower, getattr(self.rule, "when", ())))

    @property
    def code(self) -> str | None:
        return self.rule.code if isinstance(self.rule, SiteRule | HistologyRule) else None

    def problem(self, cause: str, fix: str = "", is_note: bool = False) -> Problem:
        return problem_in(self.rule, self.key, self.phrase, cause, fix, is_note)


def term_problems(rulebook: Rulebook) -> Iterator[Problem]:
    """`rulebook` is as loaded, before a user's terms are taken out of the shipped rules."""
    speller = Speller(rulebook)
    uses: defaultdict[Spelt, list[Use]] = defaultdict(list)
    for rule in rulebook.rules:
        for key, pool in phrase_lists(rule):
            own = set(rule.written_at.own_values(key))
            for phrase in getattr(rule, key):
                readings = {spelt(speller, pool, reading): reading for reading in expand(phrase)}
                for words, reading in readings.items():
                    if words[1]:
                        uses[words].append(Use(rule, key, phrase, " ".join(reading.split()), phrase in own))
                if not any(words for _, words in readings):
                    yield problem_in(rule, key, phrase, f"{quoted(phrase)} holds no word.", "Take it out.")
            yield from list_notes(rule, key)
    # A phrase with choices could otherwise be reported once for each reading.
    contests = {(problem.place, use.phrase): problem for rivals in uses.values() for use, problem in contest(rivals)}
    yield from contests.values()


def contest(rivals: list[Use]) -> Iterator[tuple[Use, Problem]]:
    firsts: dict[tuple[bool, frozenset[str]], Use] = {}
    for use in rivals:
        first = firsts.setdefault((use.own, use.hints), use)
        if use.code and not first.code:
            firsts[use.own, use.hints] = use
        elif use.code and use.code != first.code:
            where = first.rule.written_at.place(first.key, first.phrase)
            cause = f"{quoted(use.reading)} means {use.code} here and {first.code} in {first.rule.reference} ({where})."
            yield use, use.problem(cause, 'Take it out of one, or give one a "when:" list of words that choose it.')
    mine = firsts.get((True, frozenset()))
    if mine and (others := {use.rule.reference for use in rivals if not use.own and use.rule is not mine.rule}):
        yield mine, mine.problem(f"takes {quoted(mine.reading)} from {', '.join(sorted(others))}.", is_note=True)


def list_notes(rule: Rule, key: str) -> Iterator[Problem]:
    own, entries = rule.written_at.own, rule.written_at.entries
    shipped = set(entries[0].keys.get(key, ())) if len(entries) > 1 else set()
    if own and key in own.keys and shipped and shipped.isdisjoint(own.keys[key]):
        cause = f"this replaces all the shipped {key}."
        yield problem_in(rule, key, None, cause, f'To keep them, write "add_{key}".', is_note=True)
    phrases = rule.written_at.own_values(key)
    if len(phrases) == 1 and ", " in phrases[0]:
        cause, fix = f"{quoted(phrases[0])} is read as one phrase.", "Put several in [square brackets]."
        yield problem_in(rule, key, phrases[0], cause, fix, is_note=True)
