"""Find counts of lymph nodes, in the sentences that are about nodes."""

from dataclasses import dataclass

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.patterns import patterns_for
from engine.pipeline.reading import Mention, Reading, Sentence

MOST_NODES = 200


@dataclass(slots=True)
class Count:
    positive: int | None
    examined: int | None


class Counts(Component):
    """A count pattern captures `positive`, `examined` or both."""

    def prepare(self, lexicon: Lexicon) -> None:
        self.patterns = patterns_for("node_count", lexicon.rulebook)
        self.number_words = lexicon.rulebook.terms_for("number")

    def read(self, doc: Doc, reading: Reading) -> None:
        found: list[Mention] = []
        follows_nodes = False
        for sentence in reading.sentences:
            named = any(mention.kind == "node" or mention.role == "n" for mention in sentence.mentions)
            if named or follows_nodes or (sentence.heading and sentence.heading[0].kind == "node"):
                found += self.counts(reading, sentence)
            follows_nodes = named
        reading.add(found)

    def counts(self, reading: Reading, sentence: Sentence) -> list[Mention]:
        found: list[Mention] = []
        for pattern in self.patterns:
            for match in pattern.find(reading, sentence.start, sentence.end):
                groups = match.groupdict()
                count = Count(self.number(groups.get("positive")), self.number(groups.get("examined")))
                start, end = reading.positions(*match.span())
                possible = (
                    (count.positive or 0) <= (MOST_NODES if count.examined is None else count.examined) <= MOST_NODES
                )
                if possible and start < end and not any(other.start < end and start < other.end for other in found):
                    found.append(Mention(start, end, "count", pattern.rule, sentence, value=count))
        return found

    def number(self, typed: str | None) -> int | None:
        if typed is None:
            return None
        parts = typed.lower().replace("-", " ").split()
        return sum(int(part) if part.isdecimal() else int(self.number_words.get(part, 0)) for part in parts)
