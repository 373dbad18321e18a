"""The words of a sentence that matter to its sizes: nouns that can be measured, and the words that join them."""

from dataclasses import dataclass
from functools import lru_cache

from engine.pipeline.document.annotations import HistologyMention, Mention, Sentence, end_of, start_of
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases

TUMOUR_NOUNS = frozenset({"cancer", "invasive", "component", "tumour", "origin", "lesion"})
LESION_NOUNS = TUMOUR_NOUNS | {"area", "in_situ", "spread", "benign"}
PART_NOUNS = frozenset({"site", "specimen", "tissue", "margin"})
NOUNS = LESION_NOUNS | PART_NOUNS | {"other", "benign_lesion", "node", "distance", "depth"}
MARKS = {",": ",", ";": ";", ":": ":", "=": ":", "(": "(", ")": ")"}


@dataclass(slots=True, eq=False)
class Item:
    """A noun, a size, or a word that joins them."""

    kind: str
    start: int
    end: int
    mention: Mention | None = None


class Grammar:
    def __init__(self, lexicon: Lexicon) -> None:
        self.phrases: Phrases[str] = Phrases(lexicon.speller)
        for rule in lexicon.rulebook.words:
            if rule.use in ("measured", "size_joiner"):
                self.phrases.add(rule.terms, rule.means, plurals=rule.use == "measured")
        for mark, kind in MARKS.items():
            self.phrases.add([mark], kind)

    def items(self, state: DocState, sentence: Sentence) -> list[Item]:
        """Where a mention and a phrase of the grammar overlap, the first wins, then the longer, then the phrase."""
        found = [
            Item(kinds[-1], start, end)
            for start, end, kinds in self.phrases.find(state.words, sentence.start, sentence.end)
        ]
        for mention in sentence.mentions:
            if mention.kind in NOUNS or mention.kind == "size":
                in_situ = (
                    isinstance(mention, HistologyMention) and mention.kind == "cancer" and mention.rule.code[-1] == "2"
                )
                found.append(Item("in_situ" if in_situ else mention.kind, mention.start, mention.end, mention))
        found.sort(key=end_of, reverse=True)
        found.sort(key=start_of)
        items, free = [], 0
        for item in found:
            if item.start >= free or item.kind == "size":
                items.append(item)
                free = item.end
        return items


@lru_cache(maxsize=2)
def grammar_of(lexicon: Lexicon) -> Grammar:
    return Grammar(lexicon)


def kind_of(run: list[Item]) -> str:
    """The last noun names the thing, but a vague one takes its meaning from those before it."""
    if len(run) == 1:
        return run[0].kind
    kinds = [item.kind for item in run]
    last = kinds[-1]
    if last in TUMOUR_NOUNS or last == "area":
        for kind in ("spread", "component", "invasive", "in_situ", "cancer", "benign", "node", "tumour", "lesion"):
            if kind in kinds and (kind != "node" or last in ("lesion", "area")):
                return "cancer" if kind == "invasive" and "cancer" in kinds else kind
    return kinds[0] if last == "site" and kinds[0] in TUMOUR_NOUNS | {"node"} else last
