"""What a report adds to a lesion's size: its series and image, uptake and short axis, and whether it is a target."""

from collections.abc import Iterator
from functools import lru_cache

from engine.pipeline.document.annotations import Mention, Sentence, SizeMention
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.measured import Measured
from engine.pipeline.fields.lesions.places import own
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PatternSet
from engine.pipeline.ranking.size.surroundings import own_words, title_of

NEAR = 5
NEW_REACH = 10
SHORT_TITLE = 3
LINES_ABOVE = 12


class Details:
    def __init__(self, lexicon: Lexicon) -> None:
        self.patterns = PatternSet("lesion_detail", lexicon.rulebook)
        self.short = lexicon.words_for("short_axis")
        self.targets = lexicon.words_for("target")
        self.criteria = lexicon.words_for("response_criteria")
        self.target_ends = lexicon.words_for("not_target")
        self.new, self.denials = lexicon.phrases_for("new_lesion"), lexicon.words_for("nature_denial")
        self.joins = lexicon.conjunctions | {","}
        self.locations = lexicon.phrases_for("location")
        self.later = lexicon.words_for("older_study")

    def figures(self, lesion: Measured, state: DocState) -> dict[str, float]:
        """The first of each between its size and the next lesion's or, for a sentence's first lesion, before it."""
        found: dict[str, float] = {}
        for size in lesion.sizes:
            sentence = size.sentence
            low, end = own_words(size, size.start, sentence.end, lesion.priors)
            ranges = [(size.end, end)] + [(low, size.start)] * (low == sentence.start)
            if end == sentence.end:
                ranges += [
                    (each.start, each.end)
                    for each in state.sentences[sentence.index + 1 : sentence.index + 2]
                    if not each.sizes and not each.sites
                ]
            for start, stop in ranges:
                for _, match in self.patterns.find(state, start, stop):
                    typed = {name: value for name, value in match.groupdict().items() if value}
                    found = {name: float(value.replace(",", ".")) for name, value in typed.items()} | found
        return found

    def short_axis(self, size: SizeMention, is_node: bool, state: DocState) -> float | None:
        """A node's, if the size is called so or gives two dimensions, of which it is the smaller."""
        near = state.words[max(size.start - NEAR, size.sentence.start) : min(size.end + NEAR, size.sentence.end)]
        is_given = len(size.dimensions_mm) == 2 and not size.is_range
        return min(size.dimensions_mm) if is_node and (is_given or not self.short.isdisjoint(near)) else None

    def is_new(self, lesion: Measured, state: DocState) -> bool:
        """Whether it is called new: before its size or noun, as the last word on it, or in its list's title."""
        for size in lesion.sizes:
            sentence, noun = size.sentence, size.noun
            low, high = own_words(size, NEW_REACH, NEW_REACH)
            if noun and noun.sentence is sentence and noun.end <= size.start:
                low = max(noun.start - NEAR, sentence.start) if noun.is_plural or len(noun.sizes) == 1 else low
            for start, end, (*_, rule) in self.new.find(state.words, low, high):
                following = state.words[end : min(end + 1, sentence.end)]
                is_of_the_next = start > size.start and rule.means == "before" and any(map(str.isalpha, following))
                is_denied = not self.denials.isdisjoint(state.words[max(start - 2, sentence.start) : start])
                if not (is_of_the_next or is_denied):
                    return True
        title = title_of(lesion.size.sentence, state) if lesion.size.sentence.opening != "stop" else None
        words = state.words[title.start : title.end] if title else []
        return len(words) <= SHORT_TITLE and words[-1:] == [":"] and any(self.new.find(words[:1]))

    def new_organs(self, state: DocState) -> set[str]:
        """Those in which the conclusion has something new, as in "New peritoneal implant"."""
        return {
            site.code[:3]
            for sentence in state.sentences
            if sentence.role.is_conclusion and self.denials.isdisjoint(state.words[sentence.start : sentence.end])
            for _, end, (*_, rule) in self.new.find(state.words, sentence.start, sentence.end)
            for site in sentence.sites
            if rule.means == "before" and 0 <= site.start - end <= 1
        }

    def location(self, lesion: Measured, code: str, state: DocState) -> str | None:
        for size in lesion.sizes:
            named = list(self.locations_in(size.sentence, state))
            if name := own([(at, each[4:]) for at, each in named if each.startswith(code[:3])], lesion, size):
                return name
        return None

    def locations_in(self, sentence: Sentence, state: DocState) -> Iterator[tuple[int, str]]:
        """In "segments 4, 7 and 5", the first word goes with each number."""
        words, sizes = state.words, {size.start for size in sentence.sizes}
        for start, end, rules in self.locations.find(words, sentence.start, sentence.end):
            yield from ((start, rule.means) for rule in rules)
            while end + 1 < sentence.end and words[end] in self.joins and end + 1 not in sizes:
                first, last, rules = next(self.locations.find([words[start], *words[end + 1 : end + 3]]), (1, 1, []))
                if first or last < 2:
                    break
                yield from ((end + 1, rule.means) for rule in rules)
                end += last

    def is_target(self, size: Mention, state: DocState) -> bool:
        """Whether its line, or the nearest line above that speaks of targets, calls it one. So does RECIST's table."""
        index, is_in_a_table = size.sentence.index, state.cell_at(size.start) is not None
        for sentence in reversed(state.sentences[max(index - LINES_ABOVE, 0) : index + 1]):
            words = state.words[sentence.start : sentence.end]
            ends_the_list = sentence.colon and words[0] in self.target_ends
            if sentence is not size.sentence and sentence.sizes and not ends_the_list:
                if sentence.section != size.sentence.section:
                    break
                continue
            if not self.target_ends.isdisjoint(words[:NEAR]):
                return False
            if not self.targets.isdisjoint(words) or (is_in_a_table and not self.criteria.isdisjoint(words)):
                return self.target_ends.isdisjoint(words)
            if sentence.section != size.sentence.section:
                break
        return False

    def prior(self, lesion: Measured, state: DocState) -> SizeMention | None:
        """Of several earlier sizes, the latest: not a baseline's or an older column's, if there is another."""

        def age(size: SizeMention) -> tuple[int, bool]:
            cell = state.cell_at(size.start)
            near = state.words[slice(*own_words(size, NEAR, 0 if cell else 2))]
            return cell.age if cell else 0, not self.later.isdisjoint(near)

        return min(lesion.priors, key=age, default=None)


@lru_cache(maxsize=2)
def details_of(lexicon: Lexicon) -> Details:
    return Details(lexicon)
