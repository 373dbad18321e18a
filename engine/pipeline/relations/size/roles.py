"""Say what each measurement measures: by a rule's frame where one fits, or else by the noun that it is said of."""

from itertools import pairwise

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.labels import SizeRole
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.frames import Frames
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ner.axes import MOST_DIMENSIONS
from engine.pipeline.ner.measurements import ARROWS
from engine.pipeline.relations.size.attachment import Parser
from engine.pipeline.relations.size.grammar import TUMOUR_NOUNS, grammar_of

WORDS_FROM_NOW = 4
MOST_PRIORS = 6
LESION_ROLES = ("tumour", "deposit", "node")
ROLES: dict[str, SizeRole] = {
    **dict.fromkeys(TUMOUR_NOUNS, "tumour"),
    **dict.fromkeys(("site", "tissue", "specimen"), "specimen"),
    **dict.fromkeys(("benign", "benign_lesion", "other"), "other"),
    **dict.fromkeys(("distance", "margin"), "margin"),
    **{"spread": "deposit", "in_situ": "in_situ", "node": "node", "depth": "depth"},
}
"""The role that each kind of noun gives."""


class SizeRoles(Component):
    factory = "tumour_size_roles"
    assigns = "size_roles"
    requires = frozenset({"sizes", "decoys"})
    uses = frozenset({"tnm_categories", "node_counts"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.frames = Frames(lexicon)
        self.roles = self.frames.compile(lexicon.rulebook.size_roles)
        self.grammar = grammar_of(lexicon)
        self.joins = lexicon.conjunctions | {","}
        self.list_ends = lexicon.conjunctions | lexicon.words_for("list_end")

    def read(self, doc: Doc, state: DocState) -> None:
        sizes = state.sizes
        codes = self.frames.encode(state, {size.sentence for size in sizes}) if sizes else []
        for size in sizes:
            match = self.roles.match(codes, size.sentence, size.start, size.end)
            if match and not (match[0].role == "margin" and self.is_solid(size, state)):
                size.frame, size.role = match[0], match[0].role
            if state.cells and (cell := state.cell_at(size.start)) and cell.age:
                size.role = "prior"
        self.share_times(sizes, state)
        prefer_greater_ends(sizes, state, self.lexicon.words_for("range_end"))
        parser = Parser(self.grammar, state)
        for size in sizes:
            if size.role in ("unknown", "tumour", "prior"):
                parser.subject(size.sentence)
            if size.role == "unknown" and size.noun:
                size.role = ROLES.get(size.noun.kind, "unknown")
            if size.role == "tumour" and self.is_a_level(size, state):
                size.role = "margin"
            if size.is_range and size.noun and size.noun.is_plural:
                size.mm = size.dimensions_mm[-1]  # Of "nodules, 0.2-2 cm", the largest counts.
        for first, second in reversed(self.listed(sizes, state)):
            if first.role == "unknown" and not first.noun and second.noun and second.attachment == "before its noun":
                first.role, first.noun, first.attachment = second.role, second.noun, second.attachment
        for size in sizes:
            if size.role in LESION_ROLES and size.noun and is_current(size, state):
                for earlier in size.noun.sizes[:MOST_PRIORS]:
                    if earlier.start < size.start and earlier.role == size.role and not is_current(earlier, state):
                        earlier.role = "prior"

    def listed(self, sizes: list[SizeMention], state: DocState) -> list[tuple[SizeMention, SizeMention]]:
        """The neighbours in lists such as "2.6 and 1.9 cm"."""
        return [
            (first, second)
            for first, second in pairwise(sizes)
            if first.sentence is second.sentence and 0 < second.start - first.end <= 2
            if self.joins.issuperset(state.words[first.end : second.start])
        ]

    def share_times(self, sizes: list[SizeMention], state: DocState) -> None:
        """The sizes of a list are of one time: "previously 2.6 and 1.9 cm", or "15 and 9 mm last year"."""
        pairs = self.listed(sizes, state)
        for first, second in pairs:
            if first.role == "prior" and second.role == "unknown" and is_alone(second, state, self.list_ends):
                second.frame, second.role = first.frame, first.role
        for first, second in reversed(pairs):
            shares_unit = state.words[first.end - 1][-1].isdigit()
            if second.role == "prior" and first.role == "unknown" and shares_unit:
                first.frame, first.role = second.frame, second.role

    def is_solid(self, size: SizeMention, state: DocState) -> bool:
        """Whether a size is written as "3 x 2 x 1 cm", which no distance is."""
        words = state.words[size.start : size.end]
        return len(size.dimensions_mm) == MOST_DIMENSIONS and self.lexicon.words_for("size_axis").isdisjoint(words)

    def is_a_level(self, size: SizeMention, state: DocState) -> bool:
        """As in "OGD: tumour 35-40 cm"."""
        is_far = min(size.dimensions_mm) >= self.lexicon.limits.least_endoscopic_mm
        words = state.words[size.sentence.start : size.sentence.end]
        return is_far and not self.lexicon.words_for("endoscopy").isdisjoint(words)


def prefer_greater_ends(sizes: list[SizeMention], state: DocState, range_words: frozenset[str]) -> None:
    """A frame takes the start of "ranging from 6 cm to 0.5 cm" for the least of several, though here the end is."""
    for first, second in pairwise(sizes):
        is_range = first.role == "other" and second.role == "unknown" and second.start - first.end == 1
        if is_range and first.mm > second.mm and state.words[first.end] in range_words:
            first.frame, first.role, second.frame, second.role = None, "unknown", first.frame, "other"


def is_alone(size: SizeMention, state: DocState, list_ends: frozenset[str]) -> bool:
    """Whether no words of its own follow a size, as they do in "was 3 cm, and 2 cm in the liver"."""
    following = state.words[size.end : min(size.end + 1, size.sentence.end)]
    return not following or not following[0].isalpha() or following[0] in list_ends


def is_current(size: SizeMention, state: DocState) -> bool:
    """Whether a size is marked as today's, by a word such as "now" or by an arrow from the last."""
    if state.text[max(size.offset - 3, 0) : size.offset].rstrip().endswith(ARROWS):
        return True
    return "current" in size.sentence.kinds and any(
        mention.kind == "current"
        and (size.start - WORDS_FROM_NOW < mention.end <= size.start or mention.start == size.end)
        for mention in size.sentence.mentions
    )
