"""Compile the rulebook's regular expressions, and run them under a time limit."""

from collections.abc import Iterator
from itertools import compress

import regex

from engine.errors import EngineError
from engine.pipeline.reading import Reading
from engine.rulebook.schema import PatternRule, Rulebook

PLACEHOLDER = regex.compile(r"\{\{([\w.:+-]+)\}\}")
SECONDS_A_SEARCH = 5.0
DEEPEST_NESTING = 10


def written_out(rule: PatternRule, rulebook: Rulebook) -> str:
    """The rule's regex, with each `{{name}}` replaced by the pattern with that id or the words with that use."""
    parts = {part.id: part.regex for part in rulebook.patterns}

    def fill(placeholder: regex.Match[str]) -> str:
        name = placeholder[1]
        if name in parts:
            return f"(?:{parts[name]}\n)"
        terms = sorted(rulebook.terms_for(name), key=len, reverse=True)
        if not terms:
            raise EngineError(f"{rule.reference} uses {placeholder[0]}, which names no pattern or list of words.")
        return "(?:" + "|".join(r"[\s.-]+".join(map(regex.escape, term.split())) for term in terms) + ")"

    source = rule.regex
    for _ in range(DEEPEST_NESTING):
        source, filled = PLACEHOLDER.subn(fill, source)
        if not filled:
            return source
    raise EngineError(f"{rule.reference} contains itself, through its {{{{placeholders}}}}.")


class Pattern:
    def __init__(self, rule: PatternRule, rulebook: Rulebook) -> None:
        self.rule = rule
        self.first_words = frozenset(word.lower() for word in rule.at)
        try:
            self.compiled = regex.compile(written_out(rule, rulebook), regex.VERBOSE | regex.IGNORECASE)
        except regex.error as error:
            raise EngineError(f"{rule.reference} has a broken regex: {error}.") from error

    def find(self, reading: Reading, start: int = 0, end: int | None = None) -> list[regex.Match[str]]:
        """The matches within a range of words; by default, in the whole report."""
        try:
            return list(self.search(reading, start, end))
        except TimeoutError:
            raise EngineError(
                f"{self.rule.reference} ran for over {SECONDS_A_SEARCH:.0f} s on this report. Simplify its regex."
            ) from None

    def search(self, reading: Reading, start: int, end: int | None) -> Iterator[regex.Match[str]]:
        text = reading.text
        low, high = (0, len(text)) if end is None else (reading.starts[start], reading.ends[end - 1])
        if not self.first_words:
            yield from self.compiled.finditer(text, low, high, timeout=SECONDS_A_SEARCH)
        elif not self.first_words.isdisjoint(reading.vocabulary):
            for offset in compress(
                reading.starts[start:end], map(self.first_words.__contains__, reading.words[start:end])
            ):
                if offset >= low and (match := self.compiled.match(text, offset, high, timeout=SECONDS_A_SEARCH)):
                    low = match.end()
                    yield match


def patterns_for(use: str, rulebook: Rulebook) -> list[Pattern]:
    return [Pattern(rule, rulebook) for rule in rulebook.patterns if rule.use == use]
