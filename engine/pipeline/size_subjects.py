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

TUMOURS = frozenset({"cancer", "invasive", "tumour", "origin", "lesion", "area"})
NOUNS = TUMOURS | {"in_situ", "spread", "benign", "other", "node", "site", "specimen", "margin", "distance", "depth"}
MARKS = {",": ",", ";": ";", ":": ":", "=": ":", "(": "(", ")": ")"}
LONGEST_DESCRIPTION = 14
"""How many words may stand between a size and the noun after it."""
SENTENCES_BACK = 3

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
    is_aside: bool = False
    """Whether it only says where another noun is, or what that is made of."""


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
        """Where a mention and one of the grammar's phrases overlap, the first wins, then the longer, then the phrase."""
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

    def topic(self, sentence: Sentence) -> Noun | None:
        """What a sentence leaves the reader thinking of."""
        if sentence.index not in self.topics:
            self.topics[sentence.index] = Clause(self, sentence).parse()
        return self.topics[sentence.index]

    def earlier_topic(self, sentence: Sentence) -> Noun | None:
        for earlier in reversed(self.reading.sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index]):
            if noun := self.topic(earlier):
                return noun
        return None


class Clause:
    """One pass over a sentence, left to right, that keeps track of the noun being spoken of."""

    def __init__(self, parser: Parser, sentence: Sentence) -> None:
        self.parser = parser
        self.sentence = sentence
        self.items = parser.grammar.items(parser.reading, sentence)
        self.current: Noun | None = None
        self.main: Noun | None = None
        """The noun that a verb would be said of: it stays the same through "with a ..."."""
        self.last: Noun | None = None
        self.last_subject: Subject | None = None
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
            if kind == "(":
                self.outside.append((self.current, self.main))
            elif kind == ")" and self.outside:
                current, main = self.outside.pop()
                self.current, self.main = current or self.current, main or self.main
            elif kind == "verb" and joiner != "relative":
                self.current = self.main
            elif kind == "pronoun" and not self.current:
                self.current = self.main = self.parser.earlier_topic(self.sentence)
            # An article or a comma between adjectives does not hide the word that led to them.
            if kind == "article":
                joiner = joiner if joiner in ("place", "of", "with") else "article"
            elif kind != "filler" and not (kind in (",", "and") and joiner in ("place", "of", "with", "article")):
                joiner = kind
            index += 1
        return self.current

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
        if joiner == "of" and current and current is last and current.kind in ("area", "lesion", "invasive"):
            if noun.kind not in ("site", "specimen", "margin", "node"):
                current.kind = noun.kind
                current.mentions += noun.mentions
        noun.is_aside = self.is_aside(noun)
        if not noun.is_aside:
            noun.places = noun.places or list(self.openers)
            self.current = noun
            self.main = self.main if joiner == "with" and self.main else noun
        if current and (noun.is_aside or noun.kind == "site"):
            current.places += noun.places
        elif noun.kind in ("site", "node"):
            self.openers += noun.places
        self.last = noun
        return end

    def is_aside(self, noun: Noun) -> bool:
        current, joiner = self.current, noun.joined_by
        if joiner in ("place", "of"):
            return current is not None or noun.kind not in TUMOURS
        if current is None or current.kind not in TUMOURS:
            return False
        if noun.kind == "in_situ":
            return joiner in ("with", "and") and current.kind == "cancer"
        return noun.kind == "site" and not current.sizes and joiner in (",", "and", "noun", "(", ":")

    def measure(self, index: int, joiner: str) -> int:
        """Give a size its subject, and give the index of the next item to read."""
        size = self.items[index].mention
        assert size is not None
        following = index + 1
        subject: Subject | None = None
        if size.role in ("margin", "legend"):
            return following
        if head := self.noun_after(index, joiner):
            following = self.name(head, self.compound_end(head), "article")
            assert self.last is not None
            self.current, subject = self.last, Subject(self.last, "before its noun")
        elif self.current and self.current.sentence is self.sentence:
            subject = Subject(self.current, "after its like" if self.current.sizes else "after its noun")
        elif noun := self.current or self.parser.earlier_topic(self.sentence):
            self.current, self.main = noun, self.main or noun
            subject = Subject(noun, "in a later sentence")
        if subject:
            subject.noun.sizes.append(size)
        size.value.subject = subject
        return following

    def noun_after(self, index: int, joiner: str) -> int | None:
        """The index of the noun that a size describes. Only after an article can commas stand between them."""
        items, size = self.items, self.items[index]
        before = items[index - 1].kind if index else "start"
        opened = joiner == "article" or before == "article" or self.article_before(index)
        if not opened and self.current and (before in ("verb", "measuring", "dimension") or self.is_pair(index)):
            return None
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
                return item.kind == "article"
        return False

    def is_pair(self, index: int) -> bool:
        """Whether a size answers a label, and the next noun opens another, as in "Tumour: 2 cm Margin: 1 cm"."""
        items = self.items
        return items[index - 1].kind == ":" and any(item.kind == ":" for item in items[index + 1 : index + 5])


def kind_of(run: list[Item]) -> str:
    """The last noun names the thing, but a vague one takes its meaning from those before it."""
    kinds = [item.kind for item in run]
    last = kinds[-1]
    if last in TUMOURS:
        for kind in ("spread", "invasive", "in_situ", "cancer", "benign", "node", "tumour"):
            if kind in kinds and (kind != "node" or last in ("lesion", "area")):
                return "cancer" if kind == "invasive" and "cancer" in kinds else kind
    return kinds[0] if last == "site" and kinds[0] in TUMOURS | {"node"} else last
