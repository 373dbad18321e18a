"""Is a size that of a lesion which the report has already measured?"""

from collections.abc import Sequence

from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.icdo import NODES, REGIONS
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.details import details_of
from engine.pipeline.fields.lesions.measured import Measured, Relation
from engine.pipeline.fields.lesions.places import site_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.surroundings import own_words
from engine.pipeline.ranking.size.topics import ARTICLE_REACH

NEXT_LINES = 2
AXIS_REACH = 3
SURE = 0.9
CENTIMETRE, ROUNDING = 10, 0.1
FELT, SCANNED, READ_TWICE = 0.5, 0.7, 0.85
"""The least ratio of two sizes of one lesion: from an examination or a request, from two scans, and from one scan."""


class Restatements:
    def __init__(self, state: DocState, lexicon: Lexicon) -> None:
        self.state, self.lexicon, self.details = state, lexicon, details_of(lexicon)
        self.another, self.same = lexicon.words_for("another"), lexicon.words_for("corresponding")
        self.definite = lexicon.words_for("same_lesion")
        self.changes, self.axes = lexicon.words_for("lesion_changed"), lexicon.words_for("size_axis")

    def earlier(
        self, later: Measured, alike: Sequence[Measured], recent: Sequence[Measured]
    ) -> tuple[Measured, Relation] | None:
        """The lesion that it measures again, from those of its size and the last few."""
        for each in alike:
            if self.is_repeat(later, each):
                return each, "repeats"
        for each in recent:
            if self.is_rounded(later, each):
                return each, "repeats"
        for each in reversed(recent):
            if relation := self.relation(later, each):
                return each, relation
        return None

    def relation(self, later: Measured, earlier: Measured) -> Relation | None:
        one, other = earlier.size, later.size
        larger: Relation = "replaces" if other.mm > one.mm else "repeats"
        if one.sentence is other.sentence:
            return larger if self.is_a_further_dimension(other, earlier) else None
        if self.is_short_axis_of_a_target(later, earlier):
            return "repeats"
        if self.is_short_axis_of_a_target(earlier, later):
            return "replaces"
        if len({later.organ.value, earlier.organ.value} - {None, REGIONS}) > 1 or self.is_another(other):
            return None
        if any(size.noun and size.noun.is_plural for size in (one, other)) or self.are_apart(later, earlier):
            return None
        if self.has_changed(other, one):
            return "follows"
        if NODES in (later.organ.value, earlier.organ.value) or any(
            size.noun and size.noun.kind == "benign_lesion" for size in (one, other)
        ):
            return None
        if self.is_remeasured(other, one):
            return "replaces"
        is_next = other.sentence.index - one.sentence.index <= 2 * NEXT_LINES and ratio(one, other) >= SCANNED
        corresponds = self.state.where(self.same, other.sentence.start, other.start)
        return larger if is_next and corresponds else None

    def is_repeat(self, later: Measured, earlier: Measured) -> bool:
        """A conclusion or a history says again what the findings measure. In the findings, two may be of one size."""
        one, other = earlier.size.sentence, later.size.sentence
        if are_opposite(later, earlier) or (not other.role.is_conclusion and self.are_apart(later, earlier)):
            return False
        same_organ = later.organ.value == earlier.organ.value or None in (later.organ.value, earlier.organ.value)
        dimensions = later.size.dimensions_mm, earlier.size.dimensions_mm
        if one.section != other.section or one.zone != other.zone:
            is_taken = any(size.sentence is other for size in earlier.repeats)
            is_exact = len(dimensions[0]) > 1 and dimensions[0] == dimensions[1]
            is_doubted = other.role.is_conclusion and later.organ.pooled < SURE
            return not is_taken and (same_organ or is_exact or is_doubted)
        if other.opening == "bullet" and one.opening != "stop" and one is not other:
            return False  # Two items of a list, or two rows of a table.
        is_fuller = len(dimensions[0]) != len(dimensions[1]) or dimensions[0] == dimensions[1]
        is_far = other.index - one.index > NEXT_LINES
        return same_organ and is_fuller and (is_far or later.size.noun is earlier.size.noun)

    def is_rounded(self, later: Measured, earlier: Measured) -> bool:
        """A conclusion may round a size, or give one of its lesser dimensions."""
        one, other = earlier.size, later.size
        if not other.sentence.role.is_conclusion or one.sentence.role.is_conclusion or earlier.repeats:
            return False
        is_near = other.mm in one.dimensions_mm or (
            other.mm % CENTIMETRE == 0 and abs(other.mm - one.mm) <= ROUNDING * one.mm
        )
        return is_near and later.organ.value == earlier.organ.value and not are_opposite(later, earlier)

    def is_a_further_dimension(self, size: SizeMention, earlier: Measured) -> bool:
        """As in "a 47 x 38 mm mass in the kidney, with a height of 32 mm"."""
        first, noun = earlier.size, earlier.size.noun
        if len(size.dimensions_mm) > 1 or len(first.dimensions_mm) < 2 or size.noun not in (None, noun):
            return False
        names_an_axis = bool(self.state.where(self.axes, *own_words(size, AXIS_REACH, AXIS_REACH)))
        return names_an_axis and not (noun and noun.is_plural)

    def is_short_axis_of_a_target(self, node: Measured, target: Measured) -> bool:
        """A list of targets gives both axes of a node, of which the findings give the short one."""
        short, both = node.size, target.size.dimensions_mm
        if not node.organ.value == target.organ.value == NODES or len(short.dimensions_mm) > 1 or len(both) != 2:
            return False
        if node.repeats or target.repeats or min(short.mm, *both) < READ_TWICE * max(short.mm, min(both)):
            return False
        is_target = self.details.is_target
        if not is_target(target.size, self.state) or is_target(short, self.state):
            return False
        sides = {site_of(each, None, self.state, self.lexicon)[1] for each in (node, target)}
        return sides != {"left", "right"} and not self.are_in_other_parts(node, target)

    def has_changed(self, later: SizeMention, earlier: SizeMention) -> bool:
        """A history tells that a lesion has grown or shrunk since the last scan, and does not repeat its size then."""
        sentence = later.sentence
        if any(size.role == "prior" for size in sentence.sizes) or sentence.zone == "request":
            return False
        if self.state.has_conclusion and earlier.sentence.zone != "request":
            return False
        since = self.state.sentences[max(earlier.sentence.index + 1, sentence.index - NEXT_LINES) : sentence.index + 1]
        is_later = any(not each.kinds.isdisjoint(("later", "imaging")) for each in since)
        low = own_words(later, later.start, 0)[0]
        named = max(later.noun.start, low) if later.noun else low  # "An enlarged node" has not changed.
        is_known = self.state.where(self.definite, low, named + 1)
        return bool(is_later and is_known and self.state.where(self.changes, named, later.start))

    def is_remeasured(self, later: SizeMention, earlier: SizeMention) -> bool:
        """A lump that was felt, or seen on one scan, is measured again by the next study that the text names."""
        one, other = earlier.sentence, later.sentence
        if other.zone == "request":
            return False
        if one.zone == "request" or "examination" in one.kinds:
            return ratio(earlier, later) >= FELT
        if self.state.has_conclusion:
            return False  # A scan's own report names another study only to compare with it.
        since = self.state.sentences[max(one.index + 1, other.index - NEXT_LINES) : other.index + 1]
        return ratio(earlier, later) >= SCANNED and any("imaging" in each.kinds for each in since)

    def is_another(self, size: SizeMention) -> bool:
        """In "Further study by MRI showed a mass", it is the study that is further."""
        sentence, noun_start = size.sentence, size.noun.start if size.noun else size.start
        studies = (each.end for each in sentence.mentions if each.kind == "imaging" and each.end <= noun_start)
        articles = self.state.where(self.definite, max(noun_start - ARTICLE_REACH, sentence.start), noun_start)
        start = articles[0] if articles else next(studies, sentence.start)
        return bool(self.state.where(self.another, start, size.end))

    def are_apart(self, one: Measured, other: Measured) -> bool:
        """Whether they are on opposite sides, or in different parts of one organ."""
        if are_opposite(one, other):
            return True
        if one.size.sentence is other.size.sentence or one.organ.value != other.organ.value:
            return False
        locations = {self.details.location(each, each.organ.value or "-", self.state) for each in (one, other)}
        return len(locations - {None}) > 1 or self.are_in_other_parts(one, other)

    def are_in_other_parts(self, one: Measured, other: Measured) -> bool:
        """Whether each one's sentence names a subsite or a station, and they share none."""
        ours, theirs = (
            {(site.station or site).code for site in each.size.sentence.sites if site.code[:3] == each.organ.value}
            for each in (one, other)
        )
        ours, theirs = ({code for code in codes if not code.endswith((".8", ".9"))} for codes in (ours, theirs))
        return bool(ours and theirs) and ours.isdisjoint(theirs)


def ratio(one: SizeMention, other: SizeMention) -> float:
    return min(one.mm, other.mm) / (max(one.mm, other.mm) or 1)


def are_opposite(one: Measured, other: Measured) -> bool:
    return {one.laterality, other.laterality} == {"left", "right"}
