"""Let a user's terms win, by taking them out of the shipped rules that also have them.

The result is a plain rulebook, so it reads the same once saved or sent to a worker.
"""

from collections.abc import Iterator
from functools import partial

from engine.pipeline.matching.spelling import Speller
from engine.rulebook.alternations import expand, without
from engine.rulebook.kinds import NAMING, PARTS
from engine.rulebook.schema import Rule, Rulebook, SiteRule, WordRule

MENTIONS = ("sites", "histologies", "concepts")
Spelt = tuple[str, tuple[str, ...]]
"""A pool and a phrase's words. Rules compete for the phrases of one pool."""


def phrase_lists(rule: Rule) -> Iterator[tuple[str, str]]:
    """The key of each list of phrases in a rule, with its pool."""
    pool = "mentions" if rule.key in MENTIONS else f"words {rule.use}" if isinstance(rule, WordRule) else rule.key
    yield from ((key, pool) for key in NAMING if getattr(rule, key, ()))
    if isinstance(rule, SiteRule):
        yield from ((key, f"{key} {rule.code[:3]}") for key in PARTS if getattr(rule, key))


def spelt(speller: Speller, pool: str, reading: str) -> Spelt:
    # Word lists hold misspellings and marks, which the speller would merge or drop.
    return pool, tuple(reading.lower().split()) if pool.startswith("words ") else speller.words(reading)


def own_readings(rule: Rule) -> Iterator[tuple[str, str]]:
    """Each reading of the phrases that the user gave a rule, with its pool."""
    for key, pool in phrase_lists(rule) if rule.written_at.own else ():
        yield from ((pool, reading) for phrase in rule.written_at.own_values(key) for reading in expand(phrase))


def own_terms_first(rulebook: Rulebook) -> Rulebook:
    if not any(rule.written_at.own for rule in rulebook.rules):
        return rulebook

    spell = partial(spelt, Speller(rulebook))
    # A rule with `when` already wins where it applies, and leaves the shipped meaning for other reports.
    taken = {spell(*own) for rule in rulebook.rules if not getattr(rule, "when", ()) for own in own_readings(rule)}
    pools = {pool for pool, _ in taken}

    def is_taken(pool: str, reading: str) -> bool:
        return spell(pool, reading) in taken

    def yielding(rule: Rule) -> Rule:
        changes = {}
        for key, pool in phrase_lists(rule):
            if pool in pools:
                phrases, mine = getattr(rule, key), dict.fromkeys(rule.written_at.own_values(key))
                shipped = [phrase for phrase in phrases if phrase not in mine]
                if (left := without(shipped, partial(is_taken, pool))) != shipped:
                    changes[key] = (*left, *mine)
        return rule.model_copy(update=changes) if changes else rule

    return rulebook.revised(yielding)
