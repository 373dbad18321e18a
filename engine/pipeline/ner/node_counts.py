"""Find counts of lymph nodes, in the sentences that are about nodes."""

import re
from collections.abc import Iterator

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention, NodeCount, Sentence
from engine.pipeline.document.labels import CountForm
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PatternSet
from engine.pipeline.ner.numerals import Numbers

LINES_AFTER = 4
"""How many sentences after one about nodes may hold a count without naming them."""
RESULT_REACH = 14
BEYOND_REACH = 6
LONGEST_ENTRY, LONGEST_STATION = 12, 4
LONE_VALUE = re.compile(r"\s*\n\s*\d+[ \t]*$", re.MULTILINE)


class NodeCountFinder(Component):
    """A count pattern captures `positive`, `examined`, or `nodes` where the words around it give the result."""

    factory = "tumour_counts"
    assigns = "node_counts"
    requires = frozenset({"specimens"})
    uses = frozenset({"tnm_categories"})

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
        self.numerals = self.number.named.keys() - lexicon.words_for("side_of_plural") - lexicon.words_for("lone_node")
        self.further = lexicon.words_for("further_nodes")
        self.stations = lexicon.words_for("station_label")
        self.totals = lexicon.words_for("node_total")
        self.not_after = lexicon.words_for("not_after_count")

    def read(self, doc: Doc, state: DocState) -> None:
        found: list[Mention] = []
        about_nodes = {node.sentence for node in state.of_kind("node")}
        about_nodes.update(stage.sentence for stage in state.tnm_categories if stage.letter == "n")
        last = last_count = -LINES_AFTER - 1
        for sentence in state.sentences if about_nodes else ():
            is_answer = last == sentence.index - 1 and state.words[sentence.start + 1 : sentence.end - 1] == ["/"]
            is_sum = last_count == sentence.index - 1 and not self.totals.isdisjoint(
                state.words[sentence.start : min(sentence.start + 2, sentence.end)]
            )
            named = sentence in about_nodes or is_answer or is_sum
            if (
                named
                or sentence.index - last <= LINES_AFTER
                or (sentence.heading and sentence.heading[0].kind == "node")
            ):
                counts = list(self.counts(state, sentence, named))
                found += counts
                if named or counts:
                    last = sentence.index
                if counts:
                    last_count = sentence.index
        state.add(found)

    def counts(self, state: DocState, sentence: Sentence, named: bool) -> Iterator[NodeCount]:
        words = state.words
        said = words[sentence.start : sentence.end]
        is_gross = sentence.role.node_counts == "candidates"
        if is_gross and not self.sampling.isdisjoint(said):
            return
        # A gross description counts candidates for nodes. Only a result shows that a diagnosis has run on into it.
        if (is_gross or not named) and "/" not in said and ":" not in said[1:] and self.results.keys().isdisjoint(said):
            return
        for rule, match in self.patterns.find(state, sentence.start, end_with_value(sentence, state), self.not_after):
            start, end = state.positions(*match.span())
            if start >= sentence.end:
                break
            numbers = {name: self.number(typed) for name, typed in match.groupdict().items() if typed}
            positive, examined = numbers.get("positive"), numbers.get("examined")
            form: CountForm = "phrase" if "nodes" in numbers else "ratio" if len(numbers) == 2 else "label"
            is_named = named or (form == "ratio" and self.is_listed_station(state, sentence, start))
            if start == end or (form != "label" and self.counts_other_things(words, sentence, start, end, is_named)):
                continue
            if is_remainder := "clear" in numbers:
                # "Negative in 0 of 12" is a slip for no positive node.
                positive = numbers["clear"] and numbers["examined"] - numbers["clear"]
            if form == "ratio" and positive and not (is_named or is_about_spread(sentence)):
                continue
            if form == "phrase" and not self.unproven.isdisjoint(words[start:end]):
                continue
            if positive != 0 and self.is_of_spread_beyond(words[end : min(end + 2, sentence.end)]):
                continue
            if form == "phrase":
                nodes, result = numbers["nodes"], self.result(words, sentence, start, end)
                positive, examined = (nodes, None) if result == "involved" else (0 if result else None, nodes)
            elif (
                form == "ratio"
                and positive
                and not is_remainder
                and self.is_of_clear_nodes(said, is_whole=positive == examined)
            ):
                positive = 0
            most = self.lexicon.limits.most_nodes
            if 0 <= (positive or 0) <= (most if examined is None else examined) <= most:
                count = NodeCount(start, end, "count", rule, sentence, form=form, positive=positive, examined=examined)
                if is_named and sentence.zone == "letterhead":
                    # "Level II - 01/09" looks like a date to the model of zones.
                    sentence.zone, sentence.is_read = "finding", True
                count.is_remainder = is_remainder
                count.is_further = not self.further.isdisjoint(words[max(start - 1, sentence.start) : end])
                yield count

    def is_listed_station(self, state: DocState, sentence: Sentence, start: int) -> bool:
        """Whether a line names a station and then gives its count, as "Level IB - 2/5" does."""
        label = range(max(start - LONGEST_STATION, sentence.start), start - 1)
        return any(state.words[at] in self.stations and (at == sentence.start or state.opens_line(at)) for at in label)

    def counts_other_things(self, words: list[str], sentence: Sentence, start: int, end: int, named: bool) -> bool:
        if start > sentence.start and words[start - 1] in self.not_before:
            return True
        # The cM of a stage is no unit.
        stages = (mention.start for mention in sentence.mentions if mention.kind == "stage" and mention.start >= end)
        after = [word for word in words[end : min(end + 3, next(stages, sentence.end))] if word != ")"]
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
        if sentence.role.node_counts == "candidates" or (sentence.heading and sentence.heading[0].kind != "node"):
            return True
        return not self.results_in(words[sentence.start : sentence.end])

    def is_of_spread_beyond(self, after: list[str]) -> bool:
        """In "two nodes show extranodal extension" the count is of nodes that are counted elsewhere."""
        is_verb = len(after) == 2 and after[0].isalpha() and after[0] != "with" and after[0] not in self.results
        return is_verb and after[1] in self.beyond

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
        if cut := next((index for index, word in enumerate(after) if word.isdigit() or word in self.numerals), 0):
            after = after[:cut]
        earlier, later = self.results_in(before), self.results_in(after)
        if "isolated" in earlier + later:
            return "clear"
        if earlier and (not later or before[-1] in self.places):
            return "clear" if "clear" in earlier else "involved"
        return later[0] if later else None

    def is_of_clear_nodes(self, said: list[str], is_whole: bool) -> bool:
        """Whether it is "12 of 12 nodes are negative", or counts nodes with only isolated tumour cells."""
        results = self.results_in(said)
        if "isolated" in results:
            return "involved" not in results or (results.index("isolated") <= 1 and results.count("involved") == 1)
        return is_whole and bool(results) and results[0] == "clear"


def end_with_value(sentence: Sentence, state: DocState) -> int:
    """A label's number may stand alone on the line below."""
    for below in state.sentences[sentence.index + 1 : sentence.index + 2]:
        if below.end - below.start == 1 and LONE_VALUE.match(state.text, state.ends[sentence.end - 1]):
            return below.end
    return sentence.end


def is_about_spread(sentence: Sentence) -> bool:
    """Whether a sentence that names no node stands under one, names a metastasis, or is a short entry in a list."""
    names_an_organ = any(mention.kind == "site" for mention in sentence.mentions)
    if sentence.heading and sentence.heading[0].kind == "node" and not names_an_organ:
        return True
    is_entry = sentence.colon is not None and sentence.end - sentence.start <= LONGEST_ENTRY
    return is_entry or any(mention.kind in ("spread", "involved") for mention in sentence.mentions)
