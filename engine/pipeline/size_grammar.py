"""The words of a sentence that matter to its sizes: nouns that can be measured, and the words that join them."""

import re
from dataclasses import dataclass, field
from typing import Literal

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.phrases import Phrases
from engine.pipeline.reading import Mention, Reading, Sentence, end_of, start_of

TUMOURS = frozenset({"cancer", "invasive", "component", "tumour", "origin", "lesion"})
LESIONS = TUMOURS | {"area", "in_situ", "spread", "benign"}
PARTS = frozenset({"site", "specimen", "tissue", "margin"})
NOUNS = LESIONS | PARTS | {"other", "node", "distance", "depth"}
PLURAL = re.compile(r"([^isu]s|i)$")
MARKS = {",": ",", ";": ";", ":": ":", "=": ":", "(": "(", ")": ")"}

How = Literal["before its noun", "after its noun", "after its like", "in a later sentence"]


@dataclass(slots=True, eq=False)
class Item:
    """A noun, a size, or a word that joins them."""

    kind: str
    start: int
    end: int
    mention: Mention | None = None


@dataclass(slots=True, eq=False)
class Noun:
    """A run of nouns, such as "liver tumour nodule", with the places that it is said to be in."""

    kind: str
    start: int
    end: int
    sentence: Sentence
    joined_by: str
    last_word: str = ""
    mentions: list[Mention] = field(default_factory=list)
    places: list[Mention] = field(default_factory=list)
    sizes: list[Mention] = field(default_factory=list)
    holds_tumour: bool = False
    """Whether it is a piece "of tumour"."""
    is_labelled: bool = False
    """Whether a word such as "size" or "diameter" announces its measurement."""

    @property
    def is_plural(self) -> bool:
        return PLURAL.search(self.last_word) is not None

    @property
    def is_invasive_part(self) -> bool:
        return self.kind == "component" or (self.kind == "invasive" and self.is_labelled)


@dataclass(slots=True)
class Subject:
    noun: Noun
    how: How


class Grammar:
    def __init__(self, lexicon: Lexicon) -> None:
        self.phrases: Phrases[str] = Phrases(lexicon.speller)
        for rule in lexicon.rulebook.words:
            if rule.use in ("measured", "size_joiner"):
                self.phrases.add(rule.terms, rule.means, plurals=rule.use == "measured")
        for mark, kind in MARKS.items():
            self.phrases.add([mark], kind)

    def items(self, reading: Reading, sentence: Sentence) -> list[Item]:
        """Where a mention and a phrase of the grammar overlap, the first wins, then the longer, then the phrase."""
        found = [
            Item(kinds[-1], start, end)
            for start, end, kinds in self.phrases.find(reading.words, sentence.start, sentence.end)
        ]
        for mention in sentence.mentions:
            if mention.kind in NOUNS or mention.kind == "size":
                in_situ = mention.kind == "cancer" and getattr(mention.rule, "code", "").endswith("/2")
                found.append(Item("in_situ" if in_situ else mention.kind, mention.start, mention.end, mention))
        found.sort(key=end_of, reverse=True)
        found.sort(key=start_of)
        items, free = [], 0
        for item in found:
            if item.start >= free or item.kind == "size":
                items.append(item)
                free = item.end
        return items


def kind_of(run: list[Item]) -> str:
    """The last noun names the thing, but a vague one takes its meaning from those before it."""
    if len(run) == 1:
        return run[0].kind
    kinds = [item.kind for item in run]
    last = kinds[-1]
    if last in TUMOURS or last == "area":
        for kind in ("spread", "component", "invasive", "in_situ", "cancer", "benign", "node", "tumour", "lesion"):
            if kind in kinds and (kind != "node" or last in ("lesion", "area")):
                return "cancer" if kind == "invasive" and "cancer" in kinds else kind
    return kinds[0] if last == "site" and kinds[0] in TUMOURS | {"node"} else last
