"""Find the regexes that are broken, match nothing or run away."""

from collections.abc import Iterator
from itertools import islice

import regex

from engine.pipeline.matching.regexes import Pattern
from engine.pipeline.matching.tokenizer import TOKEN
from engine.rulebook.marked_examples import unmark
from engine.rulebook.problems import Problem, problem_in, quoted
from engine.rulebook.schema import PatternRule

PART = "part"
PUMPS = ("a", "1", " ", "\n", "a ", "1 ", "1.", "a, ", "1 x ", "_", "-")
PUMPED_LENGTH = 1_500
SECONDS_A_TRIAL = 0.5
MOST_TRIALS = 400
MOST_STARTS = 2
OPEN_REPEAT = regex.compile(r"(?<!\\)[*+]|,\d{3,}\}|,\}|\)\??\{\d*,?\d\d+\}")
LITERAL = regex.compile(r"\\.|\(\?P?<\w+>|#.*|(\w+|[/:,;%=])")
PIECE = regex.compile(r"\d+|[^\W\d]+|.", regex.DOTALL)


def regex_problem(pattern: Pattern) -> Problem | None:
    """What makes a pattern unfit to be run."""
    rule = pattern.rule
    if rule.use == PART:
        return None
    if pattern.compiled.match(""):
        return problem_in(rule, "regex", None, "the regex matches empty text.", "Make some part of it required.")
    if rule.written_at.own or OPEN_REPEAT.search(pattern.compiled.pattern):
        for text, told in trials(pattern):
            try:
                search(pattern, text)
            except TimeoutError:
                fix = "Do not nest repeats or let them overlap, and bound each one: {1,20} for +."
                return problem_in(rule, "regex", None, f"the regex runs away on {told}.", fix)
    return None


def search(pattern: Pattern, text: str) -> None:
    if not pattern.first_words:
        pattern.compiled.findall(text, timeout=SECONDS_A_TRIAL)
        return
    starts = (word.start() for word in TOKEN.finditer(text) if word[0].lower() in pattern.first_words)
    for start in islice(starts, MOST_STARTS):
        pattern.compiled.match(text, start, timeout=SECONDS_A_TRIAL)


def trials(pattern: Pattern) -> Iterator[tuple[str, str]]:
    """Texts that start as a match does, repeat one piece, and then fail, which is what makes a regex backtrack."""
    rule = pattern.rule
    words = list(dict.fromkeys(filter(None, LITERAL.findall(rule.regex))))
    # The engine does not search a text that lacks a required word.
    ending = "\0 " + " \0".join(words)
    starts = dict.fromkeys([(f"{rule.at[0]} " if rule.at else "", pump) for pump in PUMPS])
    for opening, rest in openings(rule):
        starts |= dict.fromkeys((opening, "".join(rest[:count])) for count in (1, 2))
    for word in words if rule.written_at.own else ():
        starts |= dict.fromkeys([("", word), ("", word + " "), *((word, pump) for pump in PUMPS[:5])])
    for opening, pump in list(starts)[:MOST_TRIALS]:
        told = f"{quoted(pump)} repeated" + (f" after {quoted(opening)}" if opening else "")
        yield opening + pump * (PUMPED_LENGTH // len(pump) + 1) + ending, told


def openings(rule: PatternRule) -> Iterator[tuple[str, list[str]]]:
    """Each way to cut an example inside its mark: the text before the cut, and the pieces after it."""
    for example in rule.matches:
        try:
            text, marks = unmark(example)
        except ValueError:
            continue
        start, end = marks[0]
        pieces = PIECE.findall(text[start:end])[:MOST_TRIALS]
        yield from ((text[:start] + "".join(pieces[:cut]), pieces[cut : cut + 2]) for cut in range(len(pieces)))


def unproven(rule: PatternRule) -> Problem | None:
    if rule.use == PART or rule.matches:
        return None
    fix = 'Add "matches:" with a text that it must match, the match in [brackets].'
    return problem_in(rule, "regex", None, "nothing shows that the regex matches anything at all.", fix)
