"""Find counts of lymph nodes, in the sentences that are about nodes."""

from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.numbers import Numbers
from engine.pipeline.patterns import PatternSet
from engine.pipeline.reading import Mention, Reading, Sentence

MOST_NODES = 200
LINES_AFTER = 4
"""How many sentences after one about nodes may hold a count without naming them."""
RESULT_REACH = 14
BEYOND_REACH = 6
LONGEST_ENTRY = 12
GROSS = ("gross", "blocks")


@dataclass(slots=True)
class Count:
    positive: int | None
    examined: int | None


class Counts(Component):
    """A count's role is `ratio` (2/9), `label` (Number involved: 2) or `phrase` (nine benign nodes)."""

    def prepare(self, lexicon: Lexicon) -> None:
        self.patterns = PatternSet("node_count", lexicon.rulebook)
        self.number = Numbers(lexicon.rulebook)
        self.results = lexicon.meanings_for("node_result")
        self.asides = lexicon.words_for("not_node_result")
        self.sampling = lexicon.words_for("node_sampling")
        self.places = lexicon.words_for("found_in")
        self.not_before = lexicon.words_for("not_before_count")
        self.scored = lexicon.words_for("scored")
        self.unproven = lexicon.words_for("unproven_node")
        self.beyond = lexicon.words_for("beyond_node")
        self.not_after = lexicon.words_for("not_after_count")

    def read(self, doc: Doc, reading: Reading) -> None:
        found: list[Mention] = []
        about_nodes = {
            mention.sentence for mention in reading.mentions if mention.kind == "node" or mention.role == "n"
        }
        last = -LINES_AFTER - 1
        for sentence in reading.sentences if about_nodes else ():
            named = sentence in about_nodes
            if (
                named
                or sentence.index - last <= LINES_AFTER
                or (sentence.heading and sentence.heading[0].kind == "node")
            ):
                counts = list(self.counts(reading, sentence, named))
                found += counts
                if named or counts:
                    last = sentence.index
        if found:
            reading.add(found)

    def counts(self, reading: Reading, sentence: Sentence, named: bool) -> Iterator[Mention]:
        words = reading.words
        said = words[sentence.start : sentence.end]
        is_gross = sentence.section in GROSS
        if is_gross and not self.sampling.isdisjoint(said):
            return
        # A gross description counts candidates for nodes. Only a result shows that a diagnosis has run on into it.
        if (is_gross or not named) and "/" not in said and ":" not in said[1:] and self.results.keys().isdisjoint(said):
            return
        for rule, match in self.patterns.find(reading, sentence.start, sentence.end, self.not_after):
            start, end = reading.positions(*match.span())
            numbers = {name: self.number(typed) for name, typed in match.groupdict().items() if typed}
            count = Count(numbers.get("positive"), numbers.get("examined"))
            role = "phrase" if "nodes" in numbers else "ratio" if len(numbers) == 2 else "label"
            if start == end or (role != "label" and self.counts_other_things(words, sentence, start, end, named)):
                continue
            if role == "ratio" and count.positive and not (named or is_about_spread(sentence)):
                continue
            if role == "phrase" and not self.unproven.isdisjoint(words[start:end]):
                continue
            if role == "phrase":
                count = self.with_result(numbers["nodes"], words, sentence, start, end)
            elif role == "ratio" and count.positive and self.is_of_clear_nodes(count, words, sentence, start, end):
                count.positive = 0
            if (count.positive or 0) <= (MOST_NODES if count.examined is None else count.examined) <= MOST_NODES:
                yield Mention(start, end, "count", rule, sentence, value=count, role=role)

    def counts_other_things(self, words: list[str], sentence: Sentence, start: int, end: int, named: bool) -> bool:
        if start > sentence.start and words[start - 1] in self.not_before:
            return True
        after = [word for word in words[end : min(end + 3, sentence.end)] if word != ")"]
        if not self.not_after.isdisjoint(after[: 1 if named else 2]):
            return True
        if not self.scored.isdisjoint(words[max(start - (2 if named else 4), sentence.start) : start]):
            return True
        before = words[max(start - BEYOND_REACH, sentence.start) : start]
        if before[-1:] == ["in"] and not self.beyond.isdisjoint(before):
            # In "carcinoma with extranodal extension in 2 of 9 nodes" it is still the count of positive nodes.
            return "involved" not in self.results_in(words[sentence.start : sentence.end])
        if named:
            return False
        # With no node named, a ratio must be set out as a result: in brackets, after a label, or by a finding.
        if "/" in words[start:end] and words[start - 1] in "(:":
            return False
        if sentence.section in GROSS or (sentence.heading and sentence.heading[0].kind != "node"):
            return True
        return not self.results_in(words[sentence.start : sentence.end])

    def results_in(self, words: list[str]) -> list[str]:
        return [
            self.results[word]
            for index, word in enumerate(words)
            if word in self.results
            and self.asides.isdisjoint(words[index + 1 : index + 4] if self.results[word] == "clear" else ())
        ]

    def result(self, words: list[str], sentence: Sentence, start: int, end: int) -> str | None:
        """What is said of the nodes in a range of words: by their adjectives, what follows, or what came before."""
        after = words[end : min(end + RESULT_REACH, sentence.end)]
        before = words[max(start - RESULT_REACH, sentence.start) : start]
        before = before[max((index for index, word in enumerate(before) if word in ";:"), default=0) :]
        if ";" in after:
            after = after[: after.index(";")]
        if inside := self.results_in(words[start:end]):
            return inside[0]
        if cut := next((index for index, word in enumerate(after) if word.isdigit() or word in self.number.named), 0):
            after = after[:cut]
        earlier, later = self.results_in(before), self.results_in(after)
        if "isolated" in earlier + later:
            return "clear"
        if earlier and (not later or before[-1] in self.places):
            return "clear" if "clear" in earlier else "involved"
        return later[0] if later else None

    def with_result(self, nodes: int, words: list[str], sentence: Sentence, start: int, end: int) -> Count:
        result = self.result(words, sentence, start, end)
        return Count(nodes, None) if result == "involved" else Count(0 if result else None, nodes)

    def is_of_clear_nodes(self, count: Count, words: list[str], sentence: Sentence, start: int, end: int) -> bool:
        """Whether it is "12 of 12 nodes are negative", or counts nodes with only isolated tumour cells."""
        results = self.results_in(words[sentence.start : sentence.end])
        if "isolated" in results:
            return "involved" not in results or (results.index("isolated") <= 1 and results.count("involved") == 1)
        return count.positive == count.examined and bool(results) and results[0] == "clear"


def is_about_spread(sentence: Sentence) -> bool:
    """Whether a sentence that names no node stands under one, names a metastasis, or is a short entry in a list."""
    names_an_organ = any(mention.kind == "site" for mention in sentence.mentions)
    if sentence.heading and sentence.heading[0].kind == "node" and not names_an_organ:
        return True
    is_entry = sentence.colon is not None and sentence.end - sentence.start <= LONGEST_ENTRY
    return is_entry or any(mention.kind in ("spread", "involved") for mention in sentence.mentions)
