"""Find the noun that a size measures, by a shallow parse of its sentence.

A size either describes the noun after it ("a 3 cm firm mass"), or is said of a noun before it, which is the nearest
that is not just a place ("a mass in the lung measures 3 cm"), or of what an earlier sentence spoke of ("It measures").
"""

import re
from itertools import takewhile

from engine.pipeline.reading import Mention, Reading, Sentence
from engine.pipeline.size_grammar import LESIONS, NOUNS, PARTS, TUMOURS, Grammar, How, Item, Noun, Subject, kind_of

CLOSING_QUOTE = re.compile(r'[,.]?["”]')
LONGEST_DESCRIPTION = 14
"""How many words may stand between a size and the noun after it."""
LONGEST_BARE_DESCRIPTION = 5
SENTENCES_BACK = 5
LABEL_REACH = 7
PLACE_REACH = 20
NODE_REACH = 9
BINDING = ("place", "of", "with", "label")
"""The joiners that hold until the next noun."""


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
            if earlier.section != sentence.section:
                break
            if noun := self.topic(earlier, looks_back=False):
                is_place = noun.kind == "site" or (noun.kind == "specimen" and not noun.mentions)
                if noun.sizes or not is_place or noun.joined_by not in (":", "noun", ","):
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
        self.items += self.cut_off_noun()
        self.current: Noun | None = None
        self.main: Noun | None = None
        """The noun that a verb would be said of: it stays the same through "with a ..."."""
        self.last: Noun | None = None
        self.tumour: Noun | None = None
        self.by_parts = False
        """Whether a tumour's sizes come part by part, as in "carcinoma, left lobe (2 cm) and right lobe (1 cm)"."""
        self.label_end = -LABEL_REACH
        self.outside: list[tuple[Noun | None, Noun | None]] = []
        self.openers: list[Mention] = []
        """Places named before any noun, as in "In the left lobe is a mass"."""

    def cut_off_noun(self) -> list[Item]:
        """The rest of "a 3 cm. FIRM MASS", where a full stop in or after the size was taken to end the sentence."""
        items, reading = self.items, self.parser.reading
        if not items or items[-1].kind != "size" or not self.sentence.end <= items[-1].end < len(reading.words):
            return []
        if items[-1].end == self.sentence.end and not self.article_before(len(items) - 1):
            return []
        following = self.parser.grammar.items(reading, reading.sentence_at(items[-1].end))
        return list(takewhile(lambda item: item.kind != "size", (i for i in following if i.start >= items[-1].end)))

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
            if kind == "article" and self.follows_a_participle(index):
                kind = "place"
            passes = kind in ("article", ",", "and") and (joiner in BINDING or joiner in ("article", "shows"))
            passes = passes and not (kind == "article" and index and items[index - 1].kind == ",")
            if kind != "filler" and not passes and not (joiner == "label" and kind in ("with", "place", ":")):
                joiner = kind
            index += 1
        if self.current and self.label_end == self.sentence.end:
            self.current.is_labelled = True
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
            if current and current.kind == "depth" and current.sizes:
                self.current = self.tumour
        elif kind == "pronoun" and not current:
            self.current = self.main = self.earlier_topic()
        elif (
            kind in ("verb", "measuring")
            and joiner in ("article", "shows")
            and not (kind == "measuring" and current and current.kind in TUMOURS)
        ):
            # A noun that no rule knows is still the one that is measured.
            self.current = self.main = Noun("unknown", item.start - 1, item.start, self.sentence, joiner)
        elif kind == "verb" or (
            kind == "," and self.main and self.main.kind in TUMOURS and current and current.kind not in TUMOURS
        ):
            self.current = self.main

    def follows_a_participle(self, index: int) -> bool:
        """Whether an article follows a word such as "bordering" that the grammar does not know."""
        start = self.items[index].start
        return (
            index > 0
            and self.items[index - 1].end < start
            and self.parser.reading.words[start - 1].endswith(("ing", "ed"))
        )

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
        run, reading = self.items[first:end], self.parser.reading
        if CLOSING_QUOTE.match(reading.text, reading.ends[run[-1].end - 1]):
            joiner = "label"
        noun = Noun(kind_of(run), run[0].start, run[-1].end, self.sentence, joiner)
        noun.mentions = [item.mention for item in run if item.mention]
        noun.places = [mention for mention in noun.mentions if mention.kind in ("site", "node")]
        current, last = self.current, self.last
        if joiner == "of" and current and current is last:
            current.holds_tumour = noun.kind in TUMOURS
            if current.kind in ("area", "lesion") and noun.kind not in ("site", "specimen", "margin", "node"):
                current.kind = noun.kind
                current.mentions += noun.mentions
        aside = self.is_aside(noun, self.items[end].kind if end < len(self.items) else "end")
        if not aside:
            noun.places = noun.places or list(self.openers)
            self.current = noun
            self.tumour = noun if noun.kind in TUMOURS else self.tumour
            self.main = self.main if joiner == "with" and self.main else noun
        if current and aside and joiner != "label":
            reach = NODE_REACH if noun.kind == "node" else PLACE_REACH
            current.places += noun.places if noun.start - current.end < reach else ()
        elif aside or noun.kind == "site":
            self.openers = noun.places or self.openers
        self.last = noun
        return end

    def is_aside(self, noun: Noun, following: str) -> bool:
        """Whether a noun only says where another is, what that is made of, or what its container says."""
        current, joiner = self.current, noun.joined_by
        if joiner == "label" or (joiner == "of" and current and current is self.last):
            return True
        if noun.kind in ("depth", "distance") and following in ("size", ":", "verb"):
            return False
        if current is None and following == "verb" and noun.kind in PARTS:
            return False
        if current is None or current.kind not in LESIONS:
            holds = current is not None and current.kind in ("node", "margin")
            return joiner in ("place", "of") and (holds or noun.kind not in TUMOURS)
        if joiner in ("place", "of"):
            return True
        if noun.kind == "in_situ":
            return joiner in ("with", "and") and current.kind in ("cancer", "invasive")
        if noun.kind not in PARTS or joiner in ("with", "shows", ";", "pronoun") or following == "verb":
            return False
        if noun.kind in ("specimen", "tissue") and (
            joiner in ("article", "verb") or any(m.kind == "specimen" for m in noun.mentions)
        ):
            return False
        if self.by_parts and noun.kind != "margin":
            return True
        # A part of the body takes over from a tumour only where it is plainly being measured.
        return not (
            following in ("size", "(", ":", "measuring", "dimension") and (current.sizes or noun.kind == "margin")
        )

    def measure(self, index: int, joiner: str) -> int:
        """Give a size its subject, and give the index of the next item to read."""
        size = self.items[index].mention
        assert size is not None
        following, noun = index + 1, self.current
        how: How | None = None
        if size.role in ("margin", "legend"):
            return following
        opened, is_labelled = self.article_before(index), size.start - self.label_end < LABEL_REACH
        if head := self.noun_after(index, opened, is_labelled):
            following = self.name(head, self.compound_end(head), "article")
            noun, how = self.last, "before its noun"
        elif noun and noun.sentence is self.sentence and not (opened and joiner in ("article", "shows")):
            noun = self.nearer_than(noun)
            how = "after its like" if noun.sizes else "after its noun"
        elif not opened and (noun or is_labelled or self.last is None):
            noun, how = noun or self.earlier_topic(), "in a later sentence"
        if noun and how:
            if not noun.sizes and (last := self.last):
                self.by_parts = (
                    last is not noun
                    and last.kind in PARTS
                    and last.joined_by in (",", "(", ":")
                    and size.start - last.end < 2
                )
            noun.sizes.append(size)
            self.current, self.main = noun, self.main or noun
            noun.is_labelled |= is_labelled
            size.value.subject = Subject(noun, how)
        self.label_end = -LABEL_REACH
        return following

    def nearer_than(self, noun: Noun) -> Noun:
        """Once a tumour has its size, the next is of what was named since, as in "9 mm, in an adenoma (3 cm)"."""
        last = self.last
        if last and noun.sizes and last.start > noun.sizes[-1].start and not self.by_parts:
            return noun if last.kind in TUMOURS or last.kind == "site" else last
        return noun

    def noun_after(self, index: int, opened: bool, is_labelled: bool) -> int | None:
        """The index of the noun that a size describes. Only after an article can commas stand between them."""
        items, size = self.items, self.items[index]
        before = items[index - 1].kind if index else "start"
        if not opened and is_labelled and before == ":":
            return None
        if (
            not opened
            and before in ("verb", "measuring", "dimension", "size_of")
            and (self.current or self.last or is_labelled)
        ):
            return None
        if not opened and (current := self.current):
            waiting = current.kind in LESIONS and not current.sizes and (before == "of" or is_labelled)
            next_label = before == ":" and any(item.kind == ":" for item in items[index + 1 : index + 5])
            if waiting or next_label:
                return None
        after = [item.kind for item in items[index + 1 : index + 4]]
        if after[:1] == ["of"] and items[index + 1].start == size.end and before not in ("of", ",", "("):
            head = index + 2 + (after[1:2] == ["place"])
            return head if head < len(items) and items[head].kind in NOUNS else None
        adjective, listing = None, opened or not self.current
        for ahead in range(index + 1, len(items)):
            item = items[ahead]
            if item.start - size.end > (LONGEST_DESCRIPTION if listing else LONGEST_BARE_DESCRIPTION):
                break
            if item.kind == "site" and opened and self.compound_end(ahead) == ahead + 1:
                adjective = adjective or ahead  # As in "a 4 cm bronchial and hilar mass".
            elif item.kind in NOUNS:
                end = self.compound_end(ahead)
                has_its_own = (
                    not opened and ahead > index + 1 and end < len(items) and items[end].kind in ("size", "measuring")
                )
                return adjective if has_its_own or (adjective and items[end - 1].kind not in LESIONS) else ahead
            elif item.kind not in ("filler", "dimension", "measuring") and not (
                listing and item.kind in (",", "and", "(", ")")
            ):
                break
        return adjective

    def article_before(self, index: int) -> bool:
        """Whether only adjectives, weights and commas stand between an article and a size."""
        for item in reversed(self.items[max(index - 5, 0) : index]):
            if item.kind not in (",", "and", "filler", "("):
                return item.kind == "article"
        return False
