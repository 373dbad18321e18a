"""Find the noun that a size measures, by a shallow parse of its sentence.

A size either describes the noun after it ("a 3 cm firm mass"), or is said of a noun before it, which is the nearest
that is not just a place ("a mass in the lung measures 3 cm"), or of what an earlier sentence spoke of ("It measures").
"""

import re

from engine.pipeline.document.annotations import Noun, Sentence, SiteMention, SizeMention
from engine.pipeline.document.labels import Attachment
from engine.pipeline.document.state import DocState
from engine.pipeline.relations.size.chunks import SentenceItems
from engine.pipeline.relations.size.grammar import LESION_NOUNS, NOUNS, PART_NOUNS, TUMOUR_NOUNS, Grammar, Item, kind_of

CLOSING_QUOTE = re.compile(r'[,.]?["”]')
SENTENCES_BACK = 5
LABEL_REACH = 7
PLACE_REACH = 20
NODE_REACH = 9
MEASURING = ("verb", "measuring", "dimension", "size_of")
"""After one of these, a size is of something already named."""


class Parser:
    """Reads one report's sentences, each at most once, and gives each size in them its noun."""

    def __init__(self, grammar: Grammar, state: DocState) -> None:
        self.grammar = grammar
        self.state = state
        self.subjects: dict[int, Noun | None] = {}
        self.listed: dict[int, Noun] = {}
        """For each line that gives a tumour's size in one part of an organ, that tumour."""

    def subject(self, sentence: Sentence, looks_back: bool = True) -> Noun | None:
        """What a sentence leaves the reader thinking of."""
        if sentence.index not in self.subjects:
            self.subjects[sentence.index] = Clause(self, sentence, looks_back).parse()
        return self.subjects[sentence.index]

    def announced(self, sentence: Sentence) -> Noun | None:
        """The tumour of "Tumour size:", for the lines under it, such as "Left lobe: 2 cm"."""
        if not sentence.index:
            return None
        above = self.state.sentences[sentence.index - 1]
        noun = self.listed.get(above.index)
        if not noun and self.state.words[above.end - 1] == ":":
            noun = self.subject(above, looks_back=False)
        if noun and is_tumour(noun) and (noun.is_labelled or noun.is_plural):
            return self.listed.setdefault(sentence.index, noun)
        return None

    def antecedent(self, sentence: Sentence) -> Noun | None:
        """A line such as "Location: left lobe" tells more of the tumour above it, and has no subject of its own."""
        passed = None
        for earlier in reversed(self.state.sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index]):
            if earlier.section != sentence.section:
                break
            noun = self.subject(earlier, looks_back=False)
            if noun and (noun.kind != "unknown" or noun.sizes):
                is_place = noun.kind == "site" or (noun.kind == "specimen" and not noun.mentions)
                if noun.sizes or not is_place or not (noun.joined_by in (":", "noun", ",") or self.is_where(earlier)):
                    return noun if noun.kind in LESION_NOUNS else passed or noun
                passed = passed or noun
        return passed

    def is_where(self, sentence: Sentence) -> bool:
        """Whether a sentence answers a label such as "Location", from which a dash or a line end has parted it."""
        above = self.state.sentences[max(sentence.index - 1, 0)]
        return [item.kind for item in self.grammar.items(self.state, above)] in (["place"], ["place", ":"])


class Clause:
    """One pass over a sentence, left to right, that keeps track of the noun being spoken of."""

    def __init__(self, parser: Parser, sentence: Sentence, looks_back: bool) -> None:
        self.parser = parser
        self.looks_back = looks_back
        self.sentence = sentence
        self.run = SentenceItems(parser.grammar, parser.state, sentence)
        self.current: Noun | None = None
        self.main: Noun | None = None
        """The noun that a verb would be said of: it stays the same through "with a ..."."""
        self.last: Noun | None = None
        """The noun last read, even as an aside."""
        self.tumour: Noun | None = None
        self.by_parts = False
        """Whether a tumour's sizes come part by part, as in "carcinoma, left lobe (2 cm) and right lobe (1 cm)"."""
        self.label_end = -LABEL_REACH
        self.outside: list[tuple[Noun | None, Noun | None]] = []
        """For each open bracket, the current and the main noun before it."""
        self.openers: list[SiteMention] = []
        """Places named before any noun, as in "In the left lobe is a mass"."""

    def parse(self) -> Noun | None:
        items, index, joiner = self.run.items, 0, "start"
        if self.looks_back and self.run.is_a_place_and_its_size():
            self.current = self.main = self.parser.announced(self.sentence)
            self.by_parts = self.current is not None
        while index < len(items):
            item = items[index]
            if item.kind == "size":
                index, joiner = self.measure(index, joiner), "size"
            elif item.kind in NOUNS:
                index, joiner = self.name(index, joiner), "noun"
            else:
                self.turn(item, joiner)
                index, joiner = index + 1, self.run.joiner_after(index, joiner)
        if self.current and self.label_end == self.sentence.end:
            self.current.is_labelled = True
        if self.current and self.current.kind == "site" and not self.current.sizes and is_tumour(self.main):
            return self.main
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
            self.current = self.main = self.antecedent()
        elif kind in ("verb", "measuring") and self.follows_an_unknown_noun(item, joiner):
            # A noun that no rule knows is still the one that is measured.
            self.current = self.main = Noun("unknown", item.start - 1, item.start, self.sentence, joiner)
        elif kind == "verb" or (kind == "," and is_tumour(self.main) and not is_tumour(current)):
            self.current = self.main

    def follows_an_unknown_noun(self, item: Item, joiner: str) -> bool:
        if joiner == "start":
            return item.kind == "verb" and item.start > self.sentence.start
        is_verb = item.kind == "verb" or not is_tumour(self.current)
        return is_verb and joiner in ("article", "shows")

    def antecedent(self) -> Noun | None:
        return self.parser.antecedent(self.sentence) if self.looks_back else None

    def name(self, first: int, joiner: str) -> int:
        """Take in a run of nouns, and give the index of the item after it."""
        end = self.run.compound_end(first)
        run, state = self.run.items[first:end], self.parser.state
        stop = run[-1].end
        if CLOSING_QUOTE.match(state.text, state.ends[stop - 1]):
            joiner = "label"
        noun = Noun(kind_of(run), run[0].start, stop, self.sentence, joiner, state.words[stop - 1])
        for item in run:
            if mention := item.mention:
                noun.mentions.append(mention)
                if isinstance(mention, SiteMention):
                    noun.places.append(mention)
        current, last = self.current, self.last
        says_what = joiner == "of" and noun.kind not in ("site", "specimen", "margin", "node")
        if says_what and current and current is last and current.kind in ("area", "lesion"):
            current.kind = noun.kind
            current.mentions += noun.mentions
        aside = self.is_aside(noun, self.run.kind(end))
        if not aside:
            noun.places = noun.places or list(self.openers)
            self.current = noun
            self.tumour = noun if noun.kind in TUMOUR_NOUNS else self.tumour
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
        if current is None and following == "verb" and noun.kind in PART_NOUNS:
            return False
        if current is None or current.kind not in LESION_NOUNS:
            holds = current is not None and current.kind in ("node", "margin")
            return joiner in ("place", "of") and (holds or noun.kind not in TUMOUR_NOUNS)
        if joiner in ("place", "of"):
            return True
        if noun.kind == "area":
            return joiner == "with" and following == "measuring" and noun.is_plural and not current.sizes
        if noun.kind == "in_situ":
            return joiner in ("with", "and") and current.kind in ("cancer", "invasive")
        return noun.kind in PART_NOUNS and not self.takes_over(noun, current, following)

    def takes_over(self, part: Noun, tumour: Noun, following: str) -> bool:
        """A part of the body displaces a tumour only where it is plainly the next thing measured."""
        joiner = part.joined_by
        if joiner in ("with", "shows", ";", "pronoun") or following == "verb":
            return True
        is_received = joiner in ("article", "verb") or any(mention.kind == "specimen" for mention in part.mentions)
        if part.kind in ("specimen", "tissue") and is_received:
            return True
        is_measured = following in ("size", "(", ":", "measuring", "dimension")
        return is_measured and (part.kind == "margin" or (bool(tumour.sizes) and not self.by_parts))

    def measure(self, index: int, joiner: str) -> int:
        """Give a size its noun, and give the index of the next item to read."""
        size = self.run.items[index].mention
        assert isinstance(size, SizeMention)
        following, noun = index + 1, self.current
        how: Attachment | None = None
        if size.role in ("margin", "legend"):
            return following
        opened, is_labelled = self.run.follows_an_article(index), size.start - self.label_end < LABEL_REACH
        may_describe = opened or not self.is_an_answer(index, is_labelled)
        if may_describe and (head := self.run.described_noun(index, opened, opened or not noun)):
            following = self.name(head, "article")
            noun, how = self.last, "before its noun"
        elif noun and noun.sentence is self.sentence and not (opened and joiner in ("article", "shows")):
            noun = self.nearer_than(noun)
            how = "after its like" if noun.sizes else "after its noun"
        elif not opened and (noun or is_labelled or self.last is None):
            noun, how = noun or self.antecedent(), "in a later sentence"
        if noun and how:
            if not noun.sizes and (last := self.last):
                is_listed = last.kind in PART_NOUNS and last.joined_by in (",", "(", ":")
                self.by_parts = is_listed and last is not noun and size.start <= last.end + 1
            noun.sizes.append(size)
            self.current, self.main = noun, self.main or noun
            noun.is_labelled |= is_labelled
            size.noun, size.attachment = noun, how
        self.label_end = -LABEL_REACH
        return following

    def nearer_than(self, noun: Noun) -> Noun:
        """Once a tumour has its size, the next is of what was named since, as in "9 mm, in an adenoma (3 cm)"."""
        last = self.last
        if last and noun.sizes and last.start > noun.sizes[-1].start and not self.by_parts:
            return noun if last.kind in TUMOUR_NOUNS or last.kind == "site" else last
        return noun

    def is_an_answer(self, index: int, is_labelled: bool) -> bool:
        """Whether what leads up to a size has asked for it, so that it cannot describe the noun after it."""
        before, current = self.run.kind(index - 1), self.current
        if before in MEASURING and (current or self.last or is_labelled):
            return True
        if before == ":" and (is_labelled or (current and self.run.precedes_a_label(index))):
            return True
        return bool(current and current.kind in LESION_NOUNS and not current.sizes and (before == "of" or is_labelled))


def is_tumour(noun: Noun | None) -> bool:
    return noun is not None and noun.kind in TUMOUR_NOUNS
