"""Give each cue its first scope. The stock one of ConText runs past commas and colons."""

from itertools import takewhile

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.rulebook.schema import CueRule

PUNCTUATION = frozenset(",;:)")
USUAL_REACH = CueRule.model_fields["reach"].default
LONGEST_BARE_ITEM = 2
LONGEST_ITEM = 6
LEAST_COMMAS_OF_A_ROLL_CALL = 4


class Scopes:
    def __init__(self, lexicon: Lexicon) -> None:
        self.alternatives = lexicon.words_for("or")
        self.conjunctions = lexicon.words_for("and")
        self.prose = lexicon.words_for("prose")
        self.examples = {lexicon.speller.words(lead) for lead in lexicon.rulebook.terms_for("example_lead")}

    def of(self, state: DocState, sentence: Sentence, start: int, end: int, rule: CueRule) -> tuple[int, int]:
        low, high = end, start
        if rule.direction in ("forward", "both"):
            ahead = state.words[end : sentence.end]
            is_long_list = rule.effect == "negated" and rule.reach >= USUAL_REACH and self.is_closed_by_or(ahead)
            reach = len(ahead) if is_long_list else self.reach_of_a_doubt(ahead, rule)
            high = end + self.extent(ahead[:reach], rule.crosses_commas or is_long_list)
        is_cut = state.words[end - 1] == "," and high > end and not self.continues_list(state.words[end:high])
        if (is_cut and rule.effect == "negated") or (rule.direction == "both" and state.words[end : end + 1] == [","]):
            high = end
        if rule.direction != "forward":
            behind = state.words[max(start - rule.reach, sentence.start) : start][::-1]
            low = start - self.backward_extent(behind, rule)
        return low, high

    def extent(self, ahead: list[str], crosses_commas: bool) -> int:
        """How many of the words ahead a cue governs: up to the end of its clause, or of the list that it opens."""
        if PUNCTUATION.isdisjoint(ahead):
            return len(ahead)
        depth, is_list = 0, crosses_commas or self.is_roll_call(ahead)
        for index, word in enumerate(ahead):
            depth += (word == "(") - (word == ")")
            if depth < 0 or (word == ":" and index and not crosses_commas):
                return index
            if word == ";" and not (crosses_commas and self.lists_by_semicolons(ahead, index)):
                return index
            if word == "," and index and not depth and not is_list and not self.continues_list(ahead[index + 1 :]):
                return index
        return len(ahead)

    def reach_of_a_doubt(self, ahead: list[str], rule: CueRule) -> int:
        """A doubt takes in the last of its alternatives, as in "could be a cyst, a fibroma or an early carcinoma"."""
        if rule.effect != "uncertain" or rule.targets or rule.direction != "forward" or "," not in ahead[: rule.reach]:
            return rule.reach
        ors = (index for index, word in enumerate(ahead[:USUAL_REACH]) if word in self.alternatives)
        return max([rule.reach, *(index + LONGEST_ITEM for index in ors)])

    def is_closed_by_or(self, ahead: list[str]) -> bool:
        """Whether the words are one list that ends with ", or ...", whose items may then be of any length."""
        if ahead.count(",") < 2 or ":" in ahead or ";" in ahead:
            return False
        after_last_comma = len(ahead) - ahead[::-1].index(",")
        return not self.alternatives.isdisjoint(ahead[after_last_comma : after_last_comma + 1])

    def is_roll_call(self, ahead: list[str]) -> bool:
        """Whether the words are one long list of names, as in a review of systems."""
        if ahead.count(",") < LEAST_COMMAS_OF_A_ROLL_CALL or any(word[0].isdigit() for word in ahead):
            return False
        items = [item.split() for item in " ".join(ahead).split(",")]
        is_closed_early = any(item and item[0] in self.alternatives | self.conjunctions for item in items[:-1])
        return not is_closed_early and max(map(len, items)) <= LONGEST_ITEM

    @staticmethod
    def lists_by_semicolons(ahead: list[str], index: int) -> bool:
        """Whether a semicolon parts the values of the cue as a label, or two of several short items."""
        item = list(takewhile(lambda word: word != ";", ahead[index + 1 :]))
        return ":" not in item and (ahead[0] == ":" or (ahead.count(";") > 1 and len(item) <= LONGEST_BARE_ITEM + 1))

    def continues_list(self, rest: list[str]) -> bool:
        """Whether what follows a comma is more of a list: examples, short items, or any that an "or" closes."""
        if tuple(rest[:1]) in self.examples or tuple(rest[:2]) in self.examples:
            return True
        length = longest = 0
        for word in rest:
            if word in self.alternatives:
                return True
            if word in self.conjunctions:
                return 0 < longest <= LONGEST_BARE_ITEM + 1
            length = 0 if word == "," else length + 1
            longest = max(longest, length)
            if longest > LONGEST_ITEM or word in (";", ":") or word[0].isdigit():
                return False
        return longest <= LONGEST_BARE_ITEM and "," in rest

    def backward_extent(self, behind: list[str], rule: CueRule) -> int:
        """The same for the words behind a cue, nearest first. It reaches across one colon, into its label."""
        in_list = in_label = False
        for index, word in enumerate(behind):
            if word == ";" or (word == ":" and (in_label or index > 2)):
                return index
            in_label = in_label or word == ":"
            in_list = in_list or word in self.conjunctions or word in self.alternatives
            if word == "," and index and not (in_list or in_label or rule.crosses_commas):
                return index
            if word == "," and index and self.ends_a_clause(behind, index):
                return index
        return len(behind)

    def ends_a_clause(self, behind: list[str], comma: int) -> bool:
        """Whether a comma parts two clauses, as in "one node was positive, and five were free"."""
        return behind[comma - 1] in self.conjunctions and not self.prose.isdisjoint(behind[comma + 2 : comma + 3])
