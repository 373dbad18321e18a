"""A sentence as a row of nouns, sizes and joining words, and what the items next to each one show."""

from itertools import takewhile

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.state import DocState
from engine.pipeline.relations.size.grammar import LESION_NOUNS, NOUNS, Grammar, Item

LONGEST_DESCRIPTION = 14
"""How many words may stand between a size and the noun after it."""
LONGEST_BARE_DESCRIPTION = 5
MOST_ADJECTIVES = 3
ITEMS_NEARBY = 5
BINDING = ("place", "of", "with", "label", "article", "shows")
"""The joiners that hold until the next noun."""
BETWEEN_ADJECTIVES = (",", "and", "(", ")")


class SentenceItems:
    """A sentence as its nouns, sizes and joiners. Methods take and give indexes into `items`."""

    def __init__(self, grammar: Grammar, state: DocState, sentence: Sentence) -> None:
        self.words = state.words
        self.items = grammar.items(state, sentence)
        self.kinds = [item.kind for item in self.items]
        if self.kinds[-1:] == ["size"]:
            self.items += self.cut_off(grammar, state, sentence)
            self.kinds = [item.kind for item in self.items]

    def cut_off(self, grammar: Grammar, state: DocState, sentence: Sentence) -> list[Item]:
        """The rest of "a 3 cm. FIRM MASS", where a full stop in or after the size was taken to end the sentence."""
        last = len(self.items) - 1
        if not sentence.end <= (end := self.items[last].end) < len(self.words):
            return []
        if end == sentence.end and not self.follows_an_article(last):
            return []
        rest = (item for item in grammar.items(state, state.sentence_at(end)) if item.start >= end)
        return list(takewhile(lambda item: item.kind != "size", rest))

    def is_a_place_and_its_size(self) -> bool:
        kinds = self.kinds
        return kinds[-1:] == ["size"] and kinds[0] in ("site", "specimen") and kinds[1:-1] in ([], [":"], [","])

    def kind(self, index: int) -> str:
        return self.kinds[index] if 0 <= index < len(self.kinds) else "edge"

    def touches_the_last(self, index: int) -> bool:
        return index > 0 and self.items[index - 1].end == self.items[index].start

    def joiner_after(self, index: int, joiner: str) -> str:
        """What joins the next noun to the sentence, once one more joining word is read."""
        kind = self.kinds[index]
        if kind == "of" and not (joiner in ("noun", "size") and self.touches_the_last(index)):
            kind = "place"
        elif kind == "article" and index and not self.touches_the_last(index):
            # As in "fat bordering the tumour": a participle that the grammar does not know.
            kind = "place" if self.words[self.items[index].start - 1].endswith(("ing", "ed")) else kind
        opens_a_clause = kind == "article" and self.kind(index - 1) == ","
        passes = kind in ("article", ",", "and") and joiner in BINDING and not opens_a_clause
        in_a_label = joiner == "label" and kind in ("with", "place", ":")
        return joiner if passes or in_a_label or kind == "filler" else kind

    def compound_end(self, index: int) -> int:
        """Where a run of nouns ends. Adjectives may follow an organ's name, as in "gastric submucosal tumour"."""
        while self.kind(index + 1) in NOUNS:
            gap = self.items[index + 1].start - self.items[index].end
            if gap > (MOST_ADJECTIVES if self.kinds[index] in ("site", "spread", "invasive") else 0):
                break
            index += 1
        return index + 1

    def follows_an_article(self, index: int) -> bool:
        """Whether only adjectives, weights and commas stand between an article and a size."""
        for kind in reversed(self.kinds[max(index - ITEMS_NEARBY, 0) : index]):
            if kind not in (",", "and", "filler", "("):
                return kind == "article"
        return False

    def precedes_a_label(self, index: int) -> bool:
        return ":" in self.kinds[index + 1 : index + ITEMS_NEARBY]

    def described_noun(self, index: int, is_opened: bool, crosses_commas: bool) -> int | None:
        """The noun that follows a size and that it describes, as in "a 3 cm firm mass" and "2 cm of ileum"."""
        if self.kind(index + 1) == "of" and self.touches_the_last(index + 1):
            if self.kind(index - 1) in ("of", ",", "(") and self.kind(index + 2) not in ("cancer", "invasive"):
                return None
            head = index + 2 + (self.kind(index + 2) == "place")
            return head if self.kind(head) in NOUNS else None
        limit = self.items[index].end + (LONGEST_DESCRIPTION if crosses_commas else LONGEST_BARE_DESCRIPTION)
        passed = ("filler", "dimension", "measuring", *(BETWEEN_ADJECTIVES if crosses_commas else ()))
        adjective = None
        for ahead in range(index + 1, len(self.items)):
            kind = self.kinds[ahead]
            if self.items[ahead].start > limit or not (kind in NOUNS or kind in passed):
                break
            if kind in NOUNS:
                end = self.compound_end(ahead)
                if kind == "site" and is_opened and end == ahead + 1:
                    adjective = adjective or ahead  # As in "a 4 cm bronchial and hilar mass".
                    continue
                has_its_own = not is_opened and ahead > index + 1 and self.kind(end) in ("size", "measuring")
                return adjective if has_its_own or (adjective and self.kinds[end - 1] not in LESION_NOUNS) else ahead
        return adjective
