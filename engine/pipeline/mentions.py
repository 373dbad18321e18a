"""Find what the lexicons name: sites, histologies and concepts. Then give sites their side, and nodes their station."""

from bisect import bisect_left

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.definitions import apply_definitions
from engine.pipeline.lexicon import NODES, Lexicon, Term
from engine.pipeline.reading import Mention, Reading

SIDE_REACH = 4
STATION_REACH = 7


class Mentions(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.terms = lexicon.terms
        self.stations = lexicon.parts.get(NODES)
        self.sides = lexicon.meanings_for("side")
        self.pair_words = lexicon.words_for("side_of_plural")
        self.side_letters = lexicon.meanings_for("side_letter")
        self.letter_before = {letter: chr(ord(letter[0]) - 1) for letter in self.side_letters}
        self.part_letters = frozenset(self.letter_before.values())
        self.side_words = frozenset(self.sides | self.side_letters)
        self.side_ends = lexicon.words_for("side_end") | {",", ";", ":"}
        self.side_joiners = lexicon.words_for("and") | {"&", "/", "+"}
        self.fillers = lexicon.words_for("filler")
        self.station_leads = lexicon.words_for("station_lead")

    def read(self, doc: Doc, reading: Reading) -> None:
        hints: dict[frozenset[str], list[int]] = {}
        sentences = iter(reading.sentences)
        sentence = None
        for start, end, terms in self.terms.find_in(reading):
            term = terms[0] if len(terms) == 1 and not terms[0].when else resolve(terms, start, reading, hints)
            if term is None:
                continue
            while sentence is None or sentence.end <= start:
                sentence = next(sentences)
            kind, rule, code, side, is_procedure, _ = term
            mention = Mention(start, end, kind, rule, sentence, code, side, is_procedure)
            if kind == "decoy":
                reading.decoys.append(mention)
            else:
                reading.mentions.append(mention)
                sentence.mentions.append(mention)
                sentence.kinds.add(term.kind)
        apply_definitions(reading)
        for mention in reading.mentions:
            if mention.kind == "node":
                self.find_station(reading, mention)
        near_a_side = {side + step for side in reading.where(self.side_words) for step in range(-1, SIDE_REACH + 1)}
        parts = reading.used(self.part_letters) if near_a_side else set()
        for mention in reading.mentions if near_a_side else ():
            if mention.code and not mention.side and (mention.start in near_a_side or mention.end in near_a_side):
                mention.side = self.side_of(reading, mention, parts) or self.shared_side(reading, mention)

    def side_of(self, reading: Reading, mention: Mention, parts: set[str]) -> str | None:
        """The side named just before a site, or just after it as in "Kidney, left"."""
        words, sides, sentence = reading.words, self.sides, mention.sentence
        for position in range(mention.start - 1, max(mention.start - SIDE_REACH, sentence.start) - 1, -1):
            word = words[position]
            if word in self.pair_words and not words[mention.end - 1].endswith("s"):
                break  # "Both the grey and white matter" is not about sides.
            if word in sides:
                return self.one_or_both(words[max(position - 2, 0) : position + 1][::-1])
            if word in self.side_ends or word in self.side_joiners:
                break
        if (
            mention.start
            and words[mention.start - 1] in self.side_letters
            and reading.typed(mention.start - 1).isupper()
        ):
            # "L. Ovary" is a part's letter, and "2 L ascites" a volume.
            volume = mention.start > 1 and words[mention.start - 2][0].isdigit()
            if reading.text[reading.ends[mention.start - 1]] == " " and not volume:
                return self.side_letters[words[mention.start - 1]]
        if side := self.lettered(reading, parts, mention.start - 1 - (words[mention.start - 1] == ")")):
            return side
        after = words[mention.end : min(mention.end + 4, sentence.end)]
        if after[:1] and after[0] in ",(:" and (side := self.lettered(reading, parts, mention.end + 1)):
            return side
        if len(after) > 1 and after[0] in ",(:" and after[1] in sides and not self.starts_site(mention, after[2:]):
            return self.one_or_both(after[1:])
        return sides.get(after[0]) if len(after) == 1 else None

    def lettered(self, reading: Reading, parts: set[str], position: int) -> str | None:
        """The side in "(L) kidney" or "Kidney, R". A report that has the letter before it is lettering its parts."""
        word = reading.words[position] if 0 <= position < len(reading.words) else ""
        if word not in self.side_letters or self.letter_before[word] in parts:
            return None
        is_volume = position > 0 and reading.words[position - 1][0].isdigit()
        return self.side_letters[word] if reading.typed(position).isupper() and not is_volume else None

    def shared_side(self, reading: Reading, mention: Mention) -> str | None:
        """The side of a neighbour named just before, as in "left fallopian tube and ovary"."""
        if mention.kind != "site" or reading.words[mention.start - 1] not in self.side_joiners:
            return None
        mentions = mention.sentence.mentions
        other = mentions[max(bisect_left(mentions, mention.start, key=lambda each: each.start) - 1, 0)]
        is_joined = other.kind == "site" and other.end == mention.start - 1
        neighbours = self.nlp.lexicon.fact("neighbours", other.code) if is_joined else None
        return other.side if neighbours and mention.code.startswith(neighbours) else None

    def starts_site(self, mention: Mention, following: list[str]) -> bool:
        """Whether a side after a site belongs to the next one, as in "liver, left adrenal"."""
        for start, _, terms in self.terms.find(following):
            return start == 0 and terms[0].code[:3] not in ("", mention.code[:3]) and not terms[0].is_procedure
        return False

    def one_or_both(self, words: list[str]) -> str:
        both = (
            len(words) == 3
            and words[1] in self.side_joiners
            and self.sides.get(words[2]) not in (None, self.sides[words[0]])
        )
        return "bilateral" if both else self.sides[words[0]]

    def find_station(self, reading: Reading, node: Mention) -> None:
        """Give a node its station. An organ that only says where the node lies stops being a site."""
        words, sentence = reading.words, node.sentence
        index = sentence.mentions.index(node)
        edge = node.start
        for other in reversed(sentence.mentions[:index]):
            if other.kind != "site" or other.is_procedure or not self.fillers.issuperset(words[other.end : edge]):
                break
            reading.recast(other, "station")
            edge = other.start
        if index + 1 < len(sentence.mentions) and (other := sentence.mentions[index + 1]).kind == "site":
            between = [word for word in words[node.end : other.start] if word not in self.fillers]
            if between and len(between) <= 2 and between[0] in self.station_leads:
                reading.recast(other, "station")
        if self.stations and node.code.endswith("9"):
            low, high = max(node.start - STATION_REACH, sentence.start), min(node.end + STATION_REACH, sentence.end)
            found = [
                (node.start - end if end <= node.start else start - node.end + 1.5, start, end, rules[0])
                for start, end, rules in self.stations.find(words, low, high)
            ]
            if found:
                _, start, end, station = min(found, key=lambda match: match[0])
                node.code, node.value = station.code, Mention(start, end, "station", station, sentence, station.code)


def resolve(terms: list[Term], position: int, reading: Reading, hints: dict[frozenset[str], list[int]]) -> Term | None:
    """Of a phrase's meanings, the one whose `when` word is nearest, or else the last that needs none."""
    best, nearest = None, len(reading.words)
    for term in terms:
        if term.when and term.when not in hints:
            hints[term.when] = reading.where(term.when)
        if places := hints.get(term.when):
            index = bisect_left(places, position)
            distance = min(abs(place - position) for place in places[max(index - 1, 0) : index + 1])
            if distance <= nearest:
                best, nearest = term, distance
    return best or next((term for term in reversed(terms) if not term.when), None)
