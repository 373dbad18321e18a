"""Carry a cue from a line that opens a list, such as "The possibilities are:", to each item below it."""

from collections.abc import Iterator
from itertools import islice

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.state import DocState
from engine.rulebook.schema import CueRule

MOST_ITEMS = 12
LONGEST_ITEM = 12
LONGEST_MARKER = 2


def opens_a_list(state: DocState, sentence: Sentence, end: int, rule: CueRule, leads: frozenset[str]) -> bool:
    """Whether a cue that ends there still waits for its targets when its sentence ends."""
    rest = state.words[end : sentence.end]
    if rule.direction != "forward" or rule.effect not in ("uncertain", "negated", "family"):
        return False
    if rule.lists_alternatives and rule.crosses_commas:
        return len(rest) <= 1 or rest[-1] in leads
    # "No:" and "None:" may label the options of a form.
    return rest == [":"] and not rule.targets and (end - sentence.start > 1 or len(state.words[end - 1]) > len("none"))


def items_below(state: DocState, lead: Sentence) -> Iterator[Sentence]:
    """The short items that follow, while they are marked alike and not as the lead is."""
    outer, inner = marker(state, lead), ""
    for item in islice(state.sentences, lead.index + 1, lead.index + 1 + MOST_ITEMS):
        own = marker(state, item)
        inner = inner or own
        if not own or own != inner or own == outer or item.end - item.start > LONGEST_ITEM:
            return
        yield item


def marker(state: DocState, sentence: Sentence) -> str:
    """How an item is marked: by a `number`, a `letter` or a `dash`. A plain sentence has none."""
    if sentence.opening not in ("bullet", "paragraph") or not sentence.start:
        return ""
    word = next((word for word in state.words[sentence.start : sentence.start + 2] if word != "("), "")
    if len(word) <= LONGEST_MARKER and (word.isdigit() or len(word) == 1):
        return "number" if word.isdigit() else "letter"
    gap = state.text[state.ends[sentence.start - 1] : state.starts[sentence.start]]
    return "dash" if gap.strip(" .\n\r") else ""
