"""Find the noun that a size measures, by a shallow parse of its sentence.

A size either describes the noun after it ("a 3 cm firm mass"), or is said of a noun before it, which is the nearest
that is not just a place ("a mass in the lung measures 3 cm"), or of what an earlier sentence spoke of ("It measures").
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.phrases import Phrases
from engine.pipeline.reading import Mention, Reading, Sentence

TUMOURS = frozenset({"cancer", "invasive", "tumour", "origin", "lesion"})
LESIONS = TUMOURS | {"area", "in_situ", "spread", "benign"}
NOUNS = LESIONS | {"tissue", "other", "node", "site", "specimen", "margin", "distance", "depth"}
MARKS = {",": ",", ";": ";", ":": ":", "=": ":", "(": "(", ")": ")"}
LONGEST_DESCRIPTION = 14
"""How many words may stand between a size and the noun after it."""
SENTENCES_BACK = 5
LABEL_REACH = 7
BINDING = ("place", "of", "with", "label")
"""The joiners that hold until the next noun."""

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
    mentions: list[Mention] = field(default_factory=list)
    places: list[Mention] = field(default_factory=list)
    sizes: list[Mention] = field(default_factory=list)
    holds_tumour: bool = False
    """Whether it is a piece "of tumour"."""


@dataclass(slots=True)
class Subject:
    noun: Noun
    how: How
    is_labelled: bool
    """Whether a word such as "size" or "diameter" announces it."""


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
        found.sort(key=lambda item: (item.start, -item.end))
        items, free = [], 0
        for item in found:
            if item.start >= free or item.kind == "size":
                items.append(item)
                free = item.end
        return items


class Parser:
    """Reads one report's sentences, each at most once, and gives each size in them its subject."""

    def __init__(self, grammar: Grammar, reading: Reading) -> None:
        self.grammar = grammar
        self.reading = reading
        self.topics: dict[int, Noun | None] = {}

    def topic(self, sentence: Sentence, looks_back: bool = True) -> Noun | None:
        """What a sentence leaves the reader thinking of."""
        if sentence.index not in self.topics:
            self.topics[sentence.index] = Clause(self, sentence, looks_back).parse()
        return self.topics[sentence.index]

    def earlier_topic(self, sentence: Sentence) -> Noun | None:
        """A line such as "Location: left lobe" tells more of the tumour above it, and is no topic of its own."""
        passed = None
        for earlier in reversed(self.reading.sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index]):
            if noun := self.topic(earlier, looks_back=False):
                if noun.sizes or noun.kind not in ("site", "specimen") or noun.joined_by not in (":", "noun", ","):
                    return noun if noun.kind in LESIONS else passed or noun
                passed = passed or noun
        return passed


class Clause:
    """One pass over a sentence, left to right, that keeps track of the noun being spoken of."""

    def __init__(self, parser: Parser, sentence: Sentence, looks_back: bool) -> None:
        self.parser = parser
        self.looks_back = looks_back
        self.sentence = sentence
        self.items = parser.grammar.items(parser.reading, sentence)
        self.current: Noun | None = None
        self.main: Noun | None = None
        """The noun that a verb would be said of: it stays the same through "with a ..."."""
        self.last: Noun | None = None
        self.label_end = -LABEL_REACH
        self.outside: list[tuple[Noun | None, Noun | None]] = []
        self.openers: list[Mention] = []
        """Places named before any noun, as in "In the left lobe is a mass"."""

    def parse(self) -> Noun | None:
        items, index, joiner = self.items, 0, "start"
        while index < len(items):
            item = items[index]
            kind = item.kind
            if kind == "size":
                index = self.measure(index, joiner)
                joiner = "size"
                continue
            if kind in NOUNS:
                index = self.name(index, self.compound_end(index), joiner)
                joiner = "noun"
                continue
            self.turn(item, joiner)
            if kind == "of" and not (index and items[index - 1].end == item.start and joiner in ("noun", "size")):
                kind = "place"
            # An article, or a comma between adjectives, does not hide the word that led to them.
            passes = kind in ("article", ",", "and") and (joiner in BINDING or joiner == "article")
            if kind != "filler" and not passes and not (joiner == "label" and kind in ("with", "place", ":")):
                joiner = kind
            index += 1
        return self.current

    def turn(self, item: Item, joiner: str) -> None:
        """Follow a word that can change which noun is being spoken of."""
        kind, current = item.kind, self.current
        if kind == "(":
            self.outside.append((current, self.main))
        elif kind == ")" and self.outside:
            before, main = self.outside.pop()
            self.current, self.main = before or current, main or self.main
        elif kind in ("dimension", "size_of"):
            self.label_end = item.end
        elif kind == "pronoun" and not current:
            self.current = self.main = self.earlier_topic()
        elif kind in ("verb", "measuring") and joiner == "article":
            # A noun that no rule knows is still the one that is measured.
            self.current = self.main = Noun("unknown", item.start - 1, item.start, self.sentence, joiner)
        elif kind == "verb" or (
            kind == "," and self.main and self.main.kind in TUMOURS and current and current.kind not in TUMOURS
        ):
            self.current = self.main

    def earlier_topic(self) -> Noun | None:
        return self.parser.earlier_topic(self.sentence) if self.looks_back else None

    def compound_end(self, index: int) -> int:
        """Where a run of nouns ends. Adjectives may follow an organ's name, as in "gastric submucosal tumour"."""
        items = self.items
        while index + 1 < len(items) and items[index + 1].kind in NOUNS:
            gap = items[index + 1].start - items[index].end
            if gap > (3 if items[index].kind in ("site", "spread", "invasive") else 0):
                break
            index += 1
        return index + 1

    def name(self, first: int, end: int, joiner: str) -> int:
        """Take in a run of nouns, and give the index of the item after it."""
        run = self.items[first:end]
        noun = Noun(kind_of(run), run[0].start, run[-1].end, self.sentence, joiner)
        noun.mentions = [item.mention for item in run if item.mention]
        noun.places = [mention for mention in noun.mentions if mention.kind in ("site", "node")]
        current, last = self.current, self.last
        if joiner == "of" and current and current is last:
            current.holds_tumour = noun.kind in TUMOURS
            if current.kind in ("area", "lesion") and noun.kind not in ("site", "specimen", "margin", "node"):
                current.kind = noun.kind
                current.mentions += noun.mentions
        aside = self.is_aside(noun)
        if not aside:
            noun.places = noun.places or list(self.openers)
            self.current = noun
            self.main = self.main if joiner == "with" and self.main else noun
        if current and aside and joiner != "label":
            current.places += noun.places
        elif aside or noun.kind in ("site", "node"):
            self.openers = noun.places or self.openers
        self.last = noun
        return end

    def is_aside(self, noun: Noun) -> bool:
        """Whether a noun only says where another is, what that is made of, or what its container says."""
        current, joiner = self.current, noun.joined_by
        if joiner == "label" or (joiner == "of" and current and current is self.last):
            return True
        of_tumour = current is not None and current.kind in LESIONS
        if joiner in ("place", "of"):
            return of_tumour or noun.kind not in TUMOURS or (current is not None and current.kind in ("node", "margin"))
        if current is None or not of_tumour:
            return False
        if noun.kind == "in_situ":
            return joiner in ("with", "and") and current.kind in ("cancer", "invasive")
        return noun.kind in ("site", "specimen", "tissue") and not current.sizes and joiner in (",", "and", "noun", "(", ":")

    def measure(self, index: int, joiner: str) -> int:
        """Give a size its subject, and give the index of the next item to read."""
        size = self.items[index].mention
        assert size is not None
        following, noun, how = index + 1, self.current, None
        if size.role in ("margin", "legend"):
            return following
        opened = self.article_before(index)
        if head := self.noun_after(index, opened):
            following = self.name(head, self.compound_end(head), "article")
            noun, how = self.last, "before its noun"
        elif noun and noun.sentence is self.sentence and not (opened and joiner == "article"):
            how = "after its like" if noun.sizes else "after its noun"
        elif not opened:
            noun, how = noun or self.earlier_topic(), "in a later sentence"
        if noun and how:
            noun.sizes.append(size)
            self.current, self.main = noun, self.main or noun
            first = noun.sizes[0].value.subject if how == "after its like" else None
            is_labelled = size.start - self.label_end < LABEL_REACH or bool(first and first.is_labelled)
            size.value.subject = Subject(noun, how, is_labelled)
        self.label_end = -LABEL_REACH
        return following

    def noun_after(self, index: int, opened: bool) -> int | None:
        """The index of the noun that a size describes. Only after an article can commas stand between them."""
        items, size = self.items, self.items[index]
        before = items[index - 1].kind if index else "start"
        if (
            not opened
            and self.current
            and (before in ("verb", "measuring", "dimension", "size_of") or self.is_pair(index))
        ):
            return None
        after = [item.kind for item in items[index + 1 : index + 3]]
        if len(after) == 2 and after[0] == "of" and after[1] in NOUNS and before not in ("of", ",", "("):
            return index + 2
        for ahead in range(index + 1, len(items)):
            item = items[ahead]
            if item.start - size.end > (LONGEST_DESCRIPTION if opened else 5):
                break
            if item.kind in NOUNS:
                return ahead
            passes = (",", "and", "(", ")") if opened or (item.start > size.end and not self.current) else ()
            if item.kind not in ("filler", "dimension", "measuring", *passes):
                break
        return None

    def article_before(self, index: int) -> bool:
        """Whether only adjectives, weights and commas stand between an article and a size."""
        for item in reversed(self.items[max(index - 5, 0) : index]):
            if item.kind not in (",", "and", "filler"):
                return item.kind == "article" and self.items[index - 1].kind != "("
        return False

    def is_pair(self, index: int) -> bool:
        """Whether a size answers a label, and the next noun opens another, as in "Tumour: 2 cm Margin: 1 cm"."""
        items = self.items
        return items[index - 1].kind == ":" and any(item.kind == ":" for item in items[index + 1 : index + 5])


def kind_of(run: list[Item]) -> str:
    """The last noun names the thing, but a vague one takes its meaning from those before it."""
    kinds = [item.kind for item in run]
    last = kinds[-1]
    if last in TUMOURS or last == "area":
        for kind in ("spread", "invasive", "in_situ", "cancer", "benign", "node", "tumour", "lesion"):
            if kind in kinds and (kind != "node" or last in ("lesion", "area")):
                return "cancer" if kind == "invasive" and "cancer" in kinds else kind
    return kinds[0] if last == "site" and kinds[0] in TUMOURS | {"node"} else last
