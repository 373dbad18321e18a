"""What a report says of each margin that it names."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from engine.pipeline.document.annotations import Sentence, SizeMention
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.margins.answers import REACH, MarginResults
from engine.pipeline.fields.results import Said
from engine.pipeline.fields.tumour_scope import is_microscopic, is_the_primarys
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PatternSet
from engine.rulebook.schema import Rule

BEFORE_NAME, AFTER_NAME = 6, 3
LONGEST_ENTRY, MOST_ENTRIES = 12, 8


@dataclass(slots=True, eq=False)
class Statement:
    start: int
    end: int
    rule: Rule
    sentence: Sentence
    means: str | None
    is_final: bool = False
    """Whether it speaks for the whole case, after any further excision."""
    is_in_situ: bool = False
    distances: tuple[SizeMention, ...] = ()
    sides: frozenset[str] = frozenset()
    is_excised_again: bool = False
    """Whether it is of a further specimen, which takes the place of the first one's margin on that side."""
    is_of_the_rest: bool = False
    """Whether it is only of the margins that were not named before."""


class Statements:
    def __init__(self, lexicon: Lexicon) -> None:
        self.names = lexicon.phrases_for("margin", "margin_with_result")
        self.codes = PatternSet("residual_tumour", lexicon.rulebook)
        self.results = MarginResults(lexicon)
        self.in_situ, self.invasive = lexicon.words_for("margin_in_situ"), lexicon.words_for("margin_invasive")
        self.final, self.others = lexicon.words_for("margin_final"), lexicon.words_for("margin_others")
        self.again, self.sides = lexicon.words_for("margin_again"), lexicon.meanings_for("margin_side")
        self.places = lexicon.words_for("margin_place").union(self.sides)
        self.aims, self.specimens = lexicon.words_for("margin_aim"), lexicon.words_for("margin_specimen")
        self.disclaimers = lexicon.phrases_for("margin_superseded")
        self.lengths = lexicon.words_for("margin_length")

    def __call__(self, state: DocState) -> Iterator[Statement]:
        for pattern, match in self.codes.find(state, 0, len(state.words)):
            start, end = state.positions(*match.span("code"))
            if is_the_primarys(start, state):
                means = "positive" if match["code"][-1] in "12" else "negative"
                yield Statement(start, end, pattern, state.sentence_at(start), means, is_final=True)
        named, previous = list(self.named(state)), 0
        for index, (name, rule) in enumerate(named, 1):
            following = named[index][0].start if index < len(named) else len(state.words)
            if is_of_the_excision(name, state) and (
                statement := self.statement(state, name, rule, previous, following)
            ):
                yield statement
            previous = name.end

    def named(self, state: DocState) -> Iterator[tuple[Said, Rule]]:
        """The names of margins, and the lines under one that name only a place, as "Distal: clear" does."""
        found = [(Said(start, end, rules[-1].means), rules[-1]) for start, end, rules in self.names.find_in(state)]
        for index, (name, rule) in enumerate(found, 1):
            if not name.means or (name.means == "scanned" and not is_microscopic(state.sentence_at(name.start), state)):
                continue
            yield name, rule
            following = found[index][0].start if index < len(found) else len(state.words)
            first = state.sentence_at(name.start).index + 1
            for line in state.sentences[first : first + MOST_ENTRIES]:
                if line.end > min(following, line.start + LONGEST_ENTRY) or state.words[line.start] not in self.places:
                    break
                if line.kinds <= {"size", "side", "part", "description"} or line.colon == line.start + 1:
                    yield Said(line.start, line.start + 1, "margin"), rule

    def statement(self, state: DocState, name: Said, rule: Rule, previous: int, following: int) -> Statement | None:
        """What is said of one margin, between the name before it and the next."""
        words, sentence, results = state.words, state.sentence_at(name.start), self.results
        opening = results.clause_start(
            words, name.start, max(name.start - 2 * REACH, sentence.start), results.clause_ends
        )
        low = max(opening, name.start - REACH, previous)
        if not results.supposing.isdisjoint(words[low : name.start]) or not self.aims.isdisjoint(
            words[low : name.start]
        ):
            return None
        if name.means in ("positive", "negative"):
            is_denied = any(
                said.means == "denial" for said in results.within(words, max(low, name.start - 2), name.start)
            )
            return Statement(name.start, name.end, rule, sentence, "positive" if is_denied else name.means)
        high = min(sentence.end, name.end + 2 * REACH)
        said = results.answer(state, name, low, high, following)
        if said is None and (below := next(results.lines_below(state, sentence), None)):
            said = results.answer(state, name, name.start, high := min(below.end, sentence.end + REACH), following)
        if said and said.means not in ("positive", "negative"):
            return None
        if said and said.means == "positive" and any(self.disclaimers.find(words, name.start, high)):
            return None
        start, end = (min(said.start, name.start), max(said.end, name.end)) if said else name[:2]
        stop = min(following, high)
        label = words[name.end : stop]
        label = label[: label.index(":")] if ":" in label else []
        if label and previous > opening and ":" in words[previous : name.start]:
            opening = name.start  # Two items of a checklist have run together.
        clause = words[opening : next((at for at in range(end, stop) if words[at] == ";"), max(stop, end))]
        distances = self.distances(state, sentence, low, high)
        is_measured = state.report_kind == "pathology" and not sentence.role.is_provisional
        after = words[name.end : min(name.end + AFTER_NAME, sentence.end)]
        before = words[max(name.start - BEFORE_NAME, low) : name.end]
        title, own_title = before + after, before + list(takewhile(",".__ne__, after))
        sides = frozenset(self.sides[word] for word in title if word in self.sides)
        return Statement(
            start,
            end,
            rule,
            sentence,
            said.means if said else "negative" if distances and is_measured else None,
            is_final=bool(said)
            and not sides
            and not self.final.isdisjoint(own_title)
            and self.others.isdisjoint(title),
            is_in_situ=not self.in_situ.isdisjoint(clause) and self.invasive.isdisjoint(clause),
            distances=distances,
            sides=sides,
            is_excised_again=not self.again.isdisjoint(title) or not self.specimens.isdisjoint(label[1:]),
            is_of_the_rest=not self.others.isdisjoint(title),
        )

    def distances(self, state: DocState, sentence: Sentence, low: int, high: int) -> tuple[SizeMention, ...]:
        if not self.lengths.isdisjoint(state.words[low:high]):
            return ()
        return tuple(
            size
            for line in state.sentences[sentence.index : state.sentence_at(high - 1).index + 1]
            for size in line.sizes
            if low <= size.start < high
            and size.role in ("margin", "unknown")
            and len(size.dimensions_mm) < 2
            and size.mm
        )


def is_of_the_excision(name: Said, state: DocState) -> bool:
    """Not a margin on a scan, one that was judged before the slides were read, or a benign tumour's."""
    sentence = state.sentence_at(name.start)
    # A checklist with no heading of its own runs on under the gross description.
    is_listed = sentence.section == "gross" and name.end <= (sentence.colon or 0) <= sentence.start + AFTER_NAME
    if (sentence.role.is_provisional and not is_listed) or (
        state.report_kind == "imaging" and sentence.zone != "request"
    ):
        return False
    is_benign = "benign" in sentence.kinds and "cancer" not in sentence.kinds and (sentence.colon or 0) < name.start
    return not is_benign and is_the_primarys(name.start, state)
