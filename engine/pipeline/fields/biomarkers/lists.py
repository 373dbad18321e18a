"""Group the names that share a result, as in "ER, PR and HER2 are negative"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.biomarkers.names import MarkerName
from engine.pipeline.fields.results import RESULTS, Results, Said
from engine.pipeline.matching.lexicon import Lexicon

MINUS = re.compile(
    r""":?\s?\(\s?[-–−]\s?[,)] | \s?[-–−]ve\b | \s[-–−](?=\s?[,/;)])
    | [-–−] (?! [\w-] | ,?\s(?:and|or)\s\w+-[a-z] )  # Not the hyphen of "ER- and PR-positive".""",
    re.IGNORECASE | re.VERBOSE,
)
LONGEST_SYMBOL, LONGEST_STACK = 5, 6
BETWEEN_RESULTS = (["/"], [","], ["and"], [",", "and"])


@dataclass(slots=True)
class MarkerList:
    names: list[MarkerName]
    end: int
    following: int
    """Where the next name after the list starts."""
    previous: MarkerName | None
    words: list[str]
    """The report's, with the keys blanked out."""

    def in_turn(self, name: MarkerName, after: list[Said]) -> Said | None:
        """A name's own result in "ER/PR/HER2: positive/positive/negative"."""
        run = after[: len(self.names)]
        if len(run) == len(self.names) > 1 and all(
            self.words[one.end : other.start] in BETWEEN_RESULTS or (one.end == other.start and other.means in RESULTS)
            for one, other in pairwise(run)
        ):
            return run[self.names.index(name)]
        return None


class MarkerLists:
    def __init__(self, lexicon: Lexicon) -> None:
        self.joiners = lexicon.words_for("and") | lexicon.words_for("or") | {",", "/", "&"}
        self.plain_results = {word for word, means in lexicon.meanings_for("result").items() if means in RESULTS}
        self.result_words = frozenset(Results(lexicon, "marker_result").phrases.trie).union(
            *(
                lexicon.speller.words(term)
                for rule in lexicon.rulebook.biomarkers
                for term in rule.positive + rule.negative
            )
        )

    def __call__(self, state: DocState, names: list[MarkerName], words: list[str]) -> Iterator[MarkerList]:
        first = 0
        while first < len(names):
            last, end = self.stack(state, names, first) or self.extent(state, names, first)
            # In "HER2 FISH: negative" the result is also the first name's.
            later = (each.start for each in names[last + 1 : last + 4] if not (each.method and each.start <= end + 3))
            previous = names[first - 1] if first else None
            yield MarkerList(names[first : last + 1], end, next(later, len(words)), previous, words)
            first = last + 1

    def stack(self, state: DocState, names: list[MarkerName], first: int) -> tuple[int, int] | None:
        """As `extent`, for a table that OCR has read as all its names and then all their results."""
        words, run = state.words, [names[first]]
        for name in names[first + 1 : first + LONGEST_STACK]:
            if words[run[-1].end : name.start] not in ([], [":"]) or any(name.markers & one.markers for one in run):
                break
            run.append(name)
        start = run[-1].end + (words[run[-1].end : run[-1].end + 1] == [":"])
        results = len(list(takewhile(self.plain_results.__contains__, words[start : start + LONGEST_STACK])))
        return (first + len(run) - 1, run[-1].end) if results == len(run) > 1 else None

    def extent(self, state: DocState, names: list[MarkerName], last: int) -> tuple[int, int]:
        """The index of the last name in the list that one opens, and the word at which the list ends."""
        words, end, sentence, opening = state.words, names[last].end, names[last].sentence, names[last].start
        while end < sentence.end and not names[last].method and not MINUS.match(state.text, state.ends[end - 1]):
            closed = end + (words[end] == ")" and "(" in words[max(opening - 1, 0) : end])
            item = next((at for at in range(closed, sentence.end) if words[at] not in self.joiners), sentence.end)
            other = names[last + 1] if last + 1 < len(names) else None
            if other and other.sentence is sentence and other.start == item + (words[item : item + 1] == ["("]):
                is_joined = item > closed or state.text[state.ends[end - 1] : state.starts[item]] == "-"
                if other.method or not (is_joined or other.markers == names[last].markers):
                    break
                last, end = last + 1, other.end
            elif closed < item < sentence.end - 1 and (symbol := self.symbol_end(state, item)):
                end = symbol
            else:
                break
        return last, end

    def symbol_end(self, state: DocState, start: int) -> int | None:
        """The end of the name of a stain or gene that no rule knows, such as CK20."""
        typed, words = state.typed(start), state.words
        has_number = words[start + 1].isdigit() and state.starts[start + 1] - state.ends[start] <= 1
        end = start + 1 + has_number
        is_symbol = typed.isalpha() and len(typed) <= LONGEST_SYMBOL and (typed.isupper() or has_number)
        return end if is_symbol and words[start] not in self.result_words and words[end : end + 1] != ["+"] else None
