"""Compile the rulebook's regular expressions, and run them under a time limit.

Searches are short, so they keep the GIL and take their arguments by position, which more than halves a call's cost.
"""

from collections.abc import Container, Iterator
from functools import cached_property

import regex

from engine.pipeline.document.state import DocState
from engine.rulebook.alternations import expand
from engine.rulebook.limits import LONGEST_REGEX, regex_fault
from engine.rulebook.problems import RuleError, problem_in, suggestion
from engine.rulebook.schema import PatternRule, Rulebook

PLACEHOLDER = regex.compile(r"\{\{([\w.:+-]+)\}\}")
SECONDS_A_SEARCH = 5.0
DEEPEST_NESTING = 10
NEEDED_GROUPS = {
    **dict.fromkeys(("size", "size_in_words", "labelled_size"), ("number",)),
    "stage": ("t", "n", "m"),
    "stage_descriptor": ("prefix",),
    "stage_group": ("value",),
    "residual_tumour": ("code",),
    **{f"marker_{group}": (group,) for group in ("number", "score", "variant")},
    "node_count": ("positive", "examined", "nodes"),
    "grade": ("value", "score", "first"),
}


def regex_error(rule: PatternRule, cause: str, fix: str) -> RuleError:
    return RuleError(problem_in(rule, "regex", None, cause, fix))


def written_out(rule: PatternRule, rulebook: Rulebook) -> str:
    """The rule's regex, with each `{{name}}` replaced by the pattern with that id or the words with that use."""
    parts = {part.id: part.regex for part in rulebook.patterns}
    length = len(rule.regex)

    def fill(placeholder: regex.Match[str]) -> str:
        nonlocal length
        filling = meaning(placeholder[1])
        if (length := length + len(filling)) > LONGEST_REGEX:
            raise regex_error(rule, f"written out, the regex is over {LONGEST_REGEX:,} characters.", "Split it.")
        return filling

    def meaning(name: str) -> str:
        if name in parts:
            return f"(?:{parts[name]}\n)"
        terms = sorted(rulebook.terms_for(name), key=len, reverse=True)
        if not terms:
            fix = suggestion(name, {*parts, *(words.use for words in rulebook.words)}, "Define it, or take it out.")
            raise regex_error(rule, f"{{{{{name}}}}} names no pattern or list of words.", fix)
        return "(?:" + "|".join(r"[\s.-]+".join(map(regex.escape, term.split())) for term in terms) + ")"

    source = rule.regex
    for _ in range(DEEPEST_NESTING):
        source, filled = PLACEHOLDER.subn(fill, source)
        if not filled:
            return source
    raise regex_error(rule, "the regex contains itself, through its {{placeholders}}.", "Break the circle.")


class Pattern:
    def __init__(self, rule: PatternRule, rulebook: Rulebook) -> None:
        self.rule, self.rulebook = rule, rulebook
        self.openings = {tuple(opening.split()) for choice in rule.at for opening in expand(choice.lower())} - {()}
        self.first_words = frozenset(opening[0] for opening in self.openings)
        if not rulebook.is_as_shipped:
            _ = self.compiled  # A user's fault must show at the start. The shipped patterns wait until they are needed.

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        rule = self.rule
        source = written_out(rule, self.rulebook)
        if fault := regex_fault(source):
            raise regex_error(rule, *fault)
        try:
            compiled = regex.compile(source, regex.VERBOSE | regex.IGNORECASE)
        except (regex.error, ValueError, KeyError, RecursionError) as error:
            fix = "Pair each bracket, and put a backslash before a mark that is meant as text, # included."
            raise regex_error(rule, f"the regex is broken: {getattr(error, 'msg', error)}.", fix) from None
        if (groups := NEEDED_GROUPS.get(rule.use)) and compiled.groupindex.keys().isdisjoint(groups):
            cause = f"a pattern with the use {rule.use} must capture {' or '.join(groups)}."
            raise regex_error(rule, cause, f"Put that part in (?P<{groups[0]}>...).")
        return compiled

    def find(self, state: DocState, start: int = 0, end: int | None = None) -> list[regex.Match[str]]:
        """The matches within a range of words; by default, in the whole report."""
        text, starts = state.text, state.starts
        low, high = (0, len(text)) if end is None else (starts[start] if start else 0, state.ends[end - 1])
        try:
            if not self.first_words:
                return list(self.compiled.finditer(text, low, high, False, False, False, SECONDS_A_SEARCH))
            matches = []
            for offset in map(starts.__getitem__, state.where(self.first_words, start, end)):
                if offset >= low and (match := self.compiled.match(text, offset, high, False, False, SECONDS_A_SEARCH)):
                    low = match.end()
                    matches.append(match)
            return matches
        except TimeoutError:
            raise self.too_slow() from None

    def too_slow(self) -> RuleError:
        return regex_error(
            self.rule, f"the regex ran for over {SECONDS_A_SEARCH:.0f} s on this report.", "Simplify it."
        )


def patterns_for(use: str, rulebook: Rulebook) -> list[Pattern]:
    return [Pattern(rule, rulebook) for rule in rulebook.patterns if rule.use == use]


class PatternSet:
    """The patterns with one use, tried in one pass over the words. At each word the first that matches wins."""

    def __init__(self, use: str, rulebook: Rulebook) -> None:
        patterns = patterns_for(use, rulebook)
        self.anywhere = [pattern for pattern in patterns if not pattern.first_words]
        self.by_word: dict[str, list[tuple[Pattern, frozenset[str]]]] = {}
        """For each first word, its patterns, and the second words that each needs, if it needs any."""
        for pattern in patterns:
            seconds: dict[str, set[str]] = {word: set() for word in pattern.first_words}
            for first, *rest in pattern.openings:
                seconds[first].update(() if (first,) in pattern.openings else rest[:1])
            for word, needed in seconds.items():
                self.by_word.setdefault(word, []).append((pattern, frozenset(needed)))
        self.first_words = frozenset(self.by_word)

    def find(
        self, state: DocState, start: int, end: int, unless_before: Container[str] = ()
    ) -> Iterator[tuple[PatternRule, regex.Match[str]]]:
        """The matches within a range of words. Those of patterns that have no `at` come first."""
        if start == end:
            return
        for pattern in self.anywhere:
            yield from ((pattern.rule, match) for match in pattern.find(state, start, end))
        text, words, free = state.text, state.words, 0
        high = len(text) if end == len(words) else state.ends[end - 1]
        for position in state.where(self.first_words, start, end):
            if (offset := state.starts[position]) < free:
                continue
            following = words[position + 1] if position + 1 < end else ""
            if following in unless_before:
                continue
            for pattern, needed in self.by_word[words[position]]:
                if needed and following not in needed:
                    continue
                try:
                    match = pattern.compiled.match(text, offset, high, False, False, SECONDS_A_SEARCH)
                except TimeoutError:
                    raise pattern.too_slow() from None
                if match:
                    free = match.end()
                    yield pattern.rule, match
                    break
