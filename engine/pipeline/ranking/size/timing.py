"""Is a measurement a lesion's size now, its size on an earlier study, or neither?"""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from engine.pipeline.document.annotations import Sentence, SizeMention
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.basis import basis_of
from engine.pipeline.ranking.size.surroundings import own_words, surroundings, title_of
from engine.pipeline.relations.size.grammar import LESION_NOUNS, NOUNS, Item, grammar_of
from engine.pipeline.scoring import plain_word

NEAR = 5
REACH = 30
DENIAL_REACH = 4
LONGEST_JOIN = 2
LONGEST_TITLE = 6
FEW_SIZES = 3
SMALLEST_MM, LARGEST_MM = 1, 500
TUMOUR_KINDS = frozenset({"cancer", "spread", "malignant", "suspicion", "tumour"})
ASKING = frozenset({"pronoun", "verb", "measuring", "dimension", "size_of"})
"""The words by which a sentence gives the size of something named before it."""
FOCAL = LESION_NOUNS | {"node", "benign_lesion"}
"""The kinds of noun that name a lesion."""


class Timings:
    """Describes the sizes of one report."""

    def __init__(self, state: DocState, lexicon: Lexicon) -> None:
        self.state, self.grammar = state, grammar_of(lexicon)
        self.denials, self.normal = lexicon.words_for("nature_denial"), lexicon.words_for("organ_size")
        self.diffuse, self.targets = (
            lexicon.words_for("seldom_focal"),
            lexicon.words_for("target") | lexicon.words_for("response_criteria"),
        )
        self.gone = lexicon.words_for("lesion_gone")
        self.times = lexicon.meanings_for("time_heading")
        self.injuries, self.focal = lexicon.words_for("injury"), lexicon.words_for("always_focal")
        self.read: dict[Sentence, list[Item]] = {}

    def candidates(self, size: SizeMention) -> list[Candidate[Literal["now", "before"] | None]]:
        state, sentence = self.state, size.sentence
        features = [*surroundings(size, state), f"role {size.role} in {state.report_kind}", f"in {sentence.zone}"]
        features.append(f"{len(size.dimensions_mm)} dimensions, unit {size.has_unit}, comparator {size.comparator}")
        if frame := size.frame:
            features += [
                f"framed as {frame.role}",
                f"framed as {frame.role}, one dimension {len(size.dimensions_mm) == 1}",
            ]
        features += [f"beside {kind}" for kind in sentence.kinds]
        features += [*self.neighbours(size), *self.listing(size), *self.subject(size), *self.column(size)]
        features += self.setting(size)
        if noun := size.noun:
            features += [f"of {noun.kind} in {state.report_kind}", f"of {noun.kind}", f"{noun.kind} {size.attachment}"]
            features += [f"{WORD}of: {noun.last_word}", *{f"of something {each.assertion}" for each in noun.mentions}]
            features += ["of something seldom focal"] * (noun.last_word in self.diffuse)
            features += ["of something denied"] * self.is_denied(noun.start, noun.sentence)
        earlier = [
            f"{WORD}prior {each[len(WORD) :]}" if each.startswith(WORD) else f"prior, {each}" for each in features
        ]
        return [
            Candidate(None, []),
            Candidate("now", features, [size]),
            Candidate("before", features + earlier, [size]),
        ]

    def setting(self, size: SizeMention) -> Iterator[str]:
        """A report of an injury, or of no lesion at all, measures much that is none."""
        state, sentence, noun = self.state, size.sentence, size.noun
        if not SMALLEST_MM <= size.mm <= LARGEST_MM:
            yield "of no lesion's size"
        if state.report_kind == "note":
            yield f"in a note, measured by {basis_of(size, state)}"
        if not TUMOUR_KINDS.isdisjoint(self.kinds):
            return
        if noun is None or noun.kind not in FOCAL:
            yield f"of no lesion, in a report with no tumour, of a lesion {self.names_a_lesion}"
        if noun is None or (noun.last_word not in self.focal and noun.kind not in ("node", "benign", "benign_lesion")):
            if self.tells_of_injury(sentence):
                yield "beside an injury"
            elif self.concludes_an_injury and len(state.sizes) <= FEW_SIZES:
                yield "an injury is concluded"

    @cached_property
    def kinds(self) -> set[str]:
        return {mention.kind for mention in self.state.mentions if mention.assertion != "negated"}

    @cached_property
    def names_a_lesion(self) -> bool:
        return any(map(self.lesions, self.state.sentences))

    @cached_property
    def concludes_an_injury(self) -> bool:
        return any(self.tells_of_injury(each) for each in self.state.sentences if each.role.is_conclusion)

    def tells_of_injury(self, sentence: Sentence) -> bool:
        named = self.state.where(self.injuries, sentence.start, sentence.end)
        return any(self.denials.isdisjoint(self.state.words[sentence.start : at]) for at in named)

    def neighbours(self, size: SizeMention) -> Iterator[str]:
        sizes, words = size.sentence.sizes, self.state.words
        index = sizes.index(size)
        if index:
            last = sizes[index - 1]
            between = words[last.end : size.start]
            yield f"after {last.role}, same noun {last.noun is size.noun}, near {len(between) < NEAR}"
            yield f"after as many dimensions {len(last.dimensions_mm) == len(size.dimensions_mm)}"
            if size.frame:
                yield f"framed as {size.frame.role} after a size"
            if between == ["("]:
                yield "in brackets after a size"
            if len(between) <= LONGEST_JOIN:
                yield f"{WORD}joined by: {' '.join(between) or '-'}"
            if size.noun and last.noun is size.noun and last.role != "prior":
                yield f"{WORD}measured again after: {plain_word(between[-1:])}"
        else:
            yield "first in its sentence"
        for following in sizes[index + 1 : index + 2]:
            yield f"before {following.role}, same noun {following.noun is size.noun}"
        if size.role != "prior" and any(other.role == "prior" for other in sizes):
            yield "compared with an earlier size"
            if size.role == "depth" or (size.noun and size.noun.kind in ("specimen", "other")):
                yield "no lesion, but compared with an earlier size"

    def column(self, size: SizeMention) -> Iterator[str]:
        """A title such as "Targets (baseline / today)" gives the order of the two sizes on each line below it."""
        sizes = size.sentence.sizes
        if len(sizes) == 2 and size.sentence.opening != "stop" and (title := title_of(size.sentence, self.state)):
            times = [time for word in self.state.words[title.start : title.end] if (time := self.times.get(word))]
            if len(times) == 2 and times.count("current") == 1:
                yield f"its title calls it current {times[sizes.index(size)] == 'current'}"

    def listing(self, size: SizeMention) -> Iterator[str]:
        """In a list of places and their sizes, the line above the list says whether they are lesions."""
        sentence, words = size.sentence, self.state.words
        if size.role not in ("specimen", "unknown") or sentence.opening == "stop":
            return
        if any(item.kind in ("verb", "measuring") for item in self.items(sentence)):
            return
        title = title_of(sentence, self.state)
        lists_lesions = title is not None and bool(
            self.lesions(title) or self.state.where(self.targets, title.start, title.end)
        )
        is_titled = title is not None and (words[title.end - 1] == ":" or title.end - title.start <= LONGEST_TITLE)
        yield f"listed, under a title {is_titled}, of lesions {lists_lesions}"
        yield f"listed with {min(len(sentence.sizes), 2)}"

    def subject(self, size: SizeMention) -> Iterator[str]:
        """The parse may give a lesion's size to its place or an organ's to its flaw, so other nouns count too."""
        sentence, noun = size.sentence, size.noun
        items, (low, high) = self.items(sentence), own_words(size, REACH, REACH)
        is_focal = noun is not None and noun.kind in FOCAL
        if noun and noun.sentence is not sentence and not any(item.kind in ASKING for item in items):
            # As in "Aortic root: 3 cm", whose own noun no rule knows.
            is_focal = False
            yield f"its noun is borrowed, after a word {any(map(str.isalpha, self.state.words[low : size.start]))}"
        first = next((item for item in items if item.kind in NOUNS or item.kind == "pronoun"), None)
        opener = "nothing" if first is None else "a lesion" if first.kind in FOCAL else first.kind
        yield f"of a lesion {is_focal}, in a sentence about {opener}"
        if is_whole := bool(self.state.where(self.normal, sentence.start, min(high, size.end + NEAR))):
            yield f"of a lesion {is_focal}, after a word for an organ's size"
        if self.state.where(self.gone, size.end, min(high, size.end + 2 * NEAR)):
            yield f"gone since, in {self.state.report_kind}"
        if is_focal or size.role == "prior":
            return
        if self.state.where(self.targets, sentence.start, sentence.end):
            yield "called a target"
        lesions = self.lesions(sentence)
        sides = sorted(
            {"before" if item.start < size.start else "after" for item in lesions if low <= item.start < high}
        )
        yield f"a lesion named {sides}, framed {size.frame is not None}"
        if not lesions:
            yield f"no lesion named, after a word for an organ's size {is_whole}"
            yield f"no lesion named, {len(size.dimensions_mm)} dimensions"
            above = self.state.sentences[max(sentence.index - 1, 0)]
            yield f"no lesion named, one above {bool(self.lesions(above))}, in a sentence about {opener}"

    def lesions(self, sentence: Sentence) -> list[Item]:
        return [
            item
            for item in self.items(sentence)
            if item.kind in FOCAL and not (item.mention and item.mention.assertion == "negated")
            if not self.is_denied(item.start, sentence)
        ]

    def is_denied(self, start: int, sentence: Sentence) -> bool:
        before = self.state.words[max(start - DENIAL_REACH, sentence.start) : start]
        return not self.denials.isdisjoint(before) and "," not in before

    def items(self, sentence: Sentence) -> list[Item]:
        if sentence not in self.read:
            self.read[sentence] = self.grammar.items(self.state, sentence)
        return self.read[sentence]
