"""Find the categories of assessment scales, such as "BI-RADS category: 4B" and "Bosniak IV"."""

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.labels import Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases
from engine.pipeline.ner.legends import legends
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

    def add_to(self, state: DocState) -> None:
        """A printed key lists the categories in rising order, and assesses nothing."""
        found = [
            m for start, end, rules in self.names.find_in(state) if (m := self.category(state, start, end, rules[-1]))
        ]
        keys = legends(found, lambda category: state.words[category.end - 1], LONGEST_DEFINITION)
        listed = {category for key in keys for category in key if self.opens_its_line(category)}
        state.add([category for category in found if category not in listed])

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

    @staticmethod
    def opens_its_line(category: Mention) -> bool:
        return category.start == category.sentence.start
