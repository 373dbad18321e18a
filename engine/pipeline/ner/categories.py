"""Find the categories of assessment scales, such as "BI-RADS category: 4B" and "Bosniak IV"."""

from itertools import groupby, pairwise
from operator import attrgetter

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.labels import Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases
from engine.pipeline.ner.legends import SHORTEST_LEGEND, legends
from engine.rulebook.schema import CategoryRule

REACH = 8
"""How many words may stand between a scale's name and its value."""
LONGEST_DEFINITION = 25


class Categories:
    def __init__(self, lexicon: Lexicon) -> None:
        self.names: Phrases[CategoryRule] = Phrases(lexicon.speller)
        self.values: dict[CategoryRule, Phrases[Kind]] = {}
        for rule in lexicon.rulebook.categories:
            self.names.add(rule.names, rule)
            values = self.values[rule] = Phrases(lexicon.speller)
            values.add(rule.benign, "harmless")
            values.add(rule.suspicious, "suspicion")
            values.add(rule.malignant, "malignant")
        self.between = lexicon.words_for("category_lead") | {":", "(", ")", "=", ",", "/"}
        self.versions = lexicon.words_for("category_version")
        self.particulars = lexicon.words_for("side") | lexicon.words_for("category_particular")

    def add_to(self, state: DocState) -> None:
        """A printed key lists the categories in rising order, and neither they nor their meanings assess anything."""
        found = [
            m for start, end, rules in self.names.find_in(state) if (m := self.category(state, start, end, rules[-1]))
        ]
        state.add(found)
        lines = {category: line_end(state, category) for category in found if opens_a_line(state, category)}
        lines = {category: end for category, end in lines.items() if end > category.end}
        bare = [category for category, end in lines.items() if self.is_bare(state, category, end)]
        listed = {each for pair in pairwise(bare) if self.follows(state, *pair, lines[pair[0]]) for each in pair}
        for key in legends(found, lambda category: state.words[category.end - 1], LONGEST_DEFINITION):
            listed.update(category for category in key if category in lines)
            for _, group in groupby(key, attrgetter("sentence")):
                if len(inline := list(group)) >= SHORTEST_LEGEND and self.is_bare(state, inline[0], inline[-1].end):
                    listed.update(inline)
        if listed:
            stretches = [range(category.start, lines.get(category, category.end)) for category in listed]
            hidden = {position for stretch in stretches for position in stretch}
            unread = [mention for mention in state.mentions if mention.start in hidden]
            state.remove(unread)
            state.decoys += unread

    def is_bare(self, state: DocState, category: Mention, end: int) -> bool:
        """Whether the words after a category say nothing of where a lesion lies or how large it is."""
        return self.particulars.isdisjoint(state.words[category.end : end])

    @staticmethod
    def follows(state: DocState, first: Mention, second: Mention, line_ends: int) -> bool:
        return second.start == line_ends and state.words[first.end - 1] < state.words[second.end - 1]

    def category(self, state: DocState, start: int, end: int, rule: CategoryRule) -> Mention | None:
        words = state.words
        for position in range(end, min(end + REACH, len(words))):
            is_version = words[position - 1] in self.versions and words[position][0].isdigit()
            announces = words[position] in self.versions and any(
                w[0].isdigit() for w in words[position + 1 : position + 2]
            )
            if is_version or announces or words[position] in self.between:
                continue
            for first, last, kinds in self.values[rule].find(words, position, min(position + 2, len(words))):
                if first == position:
                    code = "" if kinds[-1] == "harmless" else rule.site
                    return Mention(start, last, kinds[-1], rule, state.sentence_at(start), code)
            if not (len(words[position]) == 4 and words[position].isdigit()):  # The year of its edition.
                break
        return None


def opens_a_line(state: DocState, category: Mention) -> bool:
    start = category.start
    return start == category.sentence.start or "\n" in state.text[state.ends[start - 1] : state.starts[start]]


def line_end(state: DocState, category: Mention) -> int:
    """Where the category's line ends or, if that is long, its sentence."""
    last = min(category.end + LONGEST_DEFINITION, len(state.words))
    offset = state.text.find("\n", state.ends[category.end - 1], state.ends[last - 1])
    if offset >= 0:
        return state.positions(offset, offset)[0]
    return last if last == len(state.words) else max(category.sentence.end, category.end)
