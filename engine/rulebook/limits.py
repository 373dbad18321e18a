"""What a phrase, frame or regex would cost, worked out before it is paid. docs/rules.md states the limits."""

import re
from collections import Counter
from math import prod

from engine.rulebook.alternations import CHOICE, MOST_READINGS, measure, options_in
from engine.rulebook.problems import quoted

Fault = tuple[str, str]
"""A cause and a fix."""

LONGEST_PHRASE = 1_000
MOST_WRITTEN_OUT = 5_000_000
"""The characters in all the readings of a folder's phrases."""
MOST_CHOICES_IN_A_FRAME = 12
MOST_WAYS_TO_FIT = 500_000
GAP_WIDTHS = {"...": 5, "<any>": 13}
LONGEST_REGEX = 200_000
REGEX_PIECE = re.compile(
    r"""\\. | \[\^?\]?(?:\\.|\[:\^?\w+:\]|[^\]\\])*+\] | \(\?\#[^)]*\) | \#[^\n]* | \{(?P<least>[\d\s]*)[,\d\s]*+\}
      | (?P<recursion>\(\?(?:[R&\d]|P[>&]|[+-]\d)) | \S""",
    re.VERBOSE | re.DOTALL,
)


def phrase_fault(phrase: str) -> Fault | None:
    if len(phrase) > LONGEST_PHRASE:
        return f"{quoted(phrase)} is over {LONGEST_PHRASE:,} characters long.", "Split it."
    count, longest = measure(phrase)
    if count > MOST_READINGS:
        return f"{quoted(phrase)} can be read in over {MOST_READINGS:,} ways.", "Give it fewer (a|b) choices."
    if "|" in longest:
        return f"{quoted(phrase)} has a | outside a choice.", "Write a choice as (a|b), with no plain brackets in it."
    return None


def frame_fault(frame: str) -> Fault | None:
    if len(frame) > LONGEST_PHRASE:
        return phrase_fault(frame)
    if "|" in CHOICE.sub("", frame):
        return f"{quoted(frame)} has a | outside a choice.", "Write a choice as (a|b). In a frame, none holds another."
    pieces = options_in(frame)
    if sum(len(options) > 1 for options in pieces) > MOST_CHOICES_IN_A_FRAME:
        return f"{quoted(frame)} has over {MOST_CHOICES_IN_A_FRAME} choices.", "Split it into several frames."
    if prod(map(ways_to_fit, pieces)) > MOST_WAYS_TO_FIT:
        return f"{quoted(frame)} could fit one sentence in too many ways.", "Use fewer gaps and optional parts."
    return None


def ways_to_fit(options: list[str]) -> int:
    """How many ways a choice can match at one place. Options that open with different words exclude each other."""
    ways: Counter[str] = Counter()
    for option in options:
        opening = next(iter(option.lower().split()), "")
        ways["" if opening in GAP_WIDTHS else opening] += prod(
            width ** option.count(gap) for gap, width in GAP_WIDTHS.items()
        )
    return ways.pop("", 0) + max(ways.values(), default=0)


def regex_fault(source: str) -> Fault | None:
    """A search has a time limit, but compiling has none: it writes out each {n} repeat, and those multiply."""
    too_long = f"with its repeats written out, the regex is over {LONGEST_REGEX:,} characters.", "Use smaller repeats."
    if len(source) > LONGEST_REGEX:
        return too_long
    groups, last = [0], 0
    for piece in REGEX_PIECE.finditer(source):
        if piece["recursion"]:
            return "the regex calls itself or one of its groups.", "Write the part out, or name it in {{braces}}."
        if piece["least"] is not None or piece[0] == "+":
            least = "".join((piece["least"] or "1").split())[:10]
            added = last * int(least or 0)
            last += added
        elif piece[0] == "(":
            groups.append(0)
            added = last = 0
        else:
            added = last = groups.pop() if piece[0] == ")" and len(groups) > 1 else 1
        groups[-1] += added
        if groups[-1] > LONGEST_REGEX:
            return too_long
    return None
