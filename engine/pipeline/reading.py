"""The working notes that the components share about one report.

They live beside the `Doc` and not on it, so the `Doc` holds only plain data and survives serialisation.
Positions are indexes into `Reading.words` unless they are named offsets, which count characters.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, count, repeat
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal
from weakref import WeakKeyDictionary

import numpy
from numpy.typing import NDArray
from spacy.tokens import Doc

from engine.pipeline.numbering import Numbering
from engine.record import Evidence, ReportKind, Tumour
from engine.rulebook.schema import CueRule, FrameRule, Rule, SectionRule

if TYPE_CHECKING:
    from engine.pipeline.ranker import Verdict

Break = Literal["stop", "line", "bullet", "paragraph"]
Status = Literal["present", "uncertain", "hypothetical", "negated", "family"]
STRENGTH: dict[Status, int] = {"present": 0, "uncertain": 1, "hypothetical": 2, "negated": 3, "family": 4}
"""Where two cues disagree, the one that asserts less wins."""
FIRST_OPENING: Break = "paragraph"
NO_SECTION = "none"
FEW_WORDS = 60
"""In a shorter range, a look at each word is quicker than a call to NumPy."""
NO_WORDS, NO_NUMBERS = Numbering(), numpy.empty(0, numpy.intp)


@dataclass(slots=True, eq=False)
class Sentence:
    start: int
    end: int
    index: int
    opening: Break
    section: str = NO_SECTION
    section_rule: SectionRule | None = None
    mentions: list[Mention] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)
    """The kinds of its mentions."""
    colon: int | None = None
    """Where the label of a "label: value" line ends."""
    heading: tuple[Mention, ...] = ()
    """The sites in the heading that the sentence stands under, or is."""
    under_specimen: bool = False
    """Whether that heading names a specimen, and is not just a label."""

    def hold(self, mentions: list[Mention]) -> None:
        self.mentions, self.kinds = mentions, {mention.kind for mention in mentions}


@dataclass(slots=True, eq=False)
class Cue:
    start: int
    end: int
    rule: CueRule | SectionRule


@dataclass(slots=True, eq=False)
class Heading(Cue):
    rule: SectionRule


@dataclass(slots=True, eq=False)
class Mention:
    start: int
    end: int
    kind: str
    """site, node, station, cancer, benign, size, stage, count, or a concept's kind."""
    rule: Rule
    sentence: Sentence
    code: str = ""
    """The topography code of a site or node, or the one that a histology implies."""
    side: str | None = None
    is_procedure: bool = False
    value: Any = None
    """A size's `Measurement`, a stage's text, a count's `Count` or a node's station."""
    status: Status = "present"
    probable: bool = False
    historical: bool = False
    cue: Cue | None = None
    role: str = ""
    frame: FrameRule | None = None
    stance: str = ""
    """How a cancer is put forward, such as `proven`, `provisional` or `general`."""
    tones: tuple[Sequence[str], Sequence[str]] = ((), ())
    """The tones of the words before it and after it, which gave it that stance."""

    @property
    def label_(self) -> str:
        """What ConText calls a target's kind."""
        return self.kind


@dataclass(slots=True, eq=False)
class Link:
    """A site, and the words that tie it to a tumour."""

    site: Mention
    role: str
    how: str
    """The id of the link rule, or the structure that made the link, such as `heading`."""
    anchors: list[Mention]
    sentence: Sentence
    status: Status
    historical: bool
    traits: list[str] = field(default_factory=list)
    """What weakens or strengthens it, such as `taken` when a closer site has the same anchor."""


@dataclass(eq=False)
class Reading:
    text: str
    words: list[str] = field(default_factory=list)
    numbering: Numbering = field(default_factory=lambda: NO_WORDS, repr=False)
    numbers: NDArray[numpy.intp] = field(default_factory=lambda: NO_NUMBERS)
    """Each word's number."""
    tokens: Sequence[int] = ()
    """Each word's index in the `Doc`."""
    starts: Sequence[int] = ()
    ends: Sequence[int] = ()
    all_numbers: NDArray[numpy.intp] = field(default_factory=lambda: NO_NUMBERS)
    """Those of the ignored words too."""
    ignored: list[Evidence] = field(default_factory=list)
    breaks: dict[int, Break] = field(default_factory=dict)
    """The words that start a sentence."""
    headings: list[Heading] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    by_kind: defaultdict[str, list[int]] | None = None
    """Indexes into `mentions`, made at first use. So add mentions with `add`, and change a kind with `recast`."""
    decoys: list[Mention] = field(default_factory=list)
    legend: list[Mention] = field(default_factory=list)
    """The categories that a staging key lists, each of which opens a definition."""
    cues: list[Cue] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    answers: list[tuple[int, str]] = field(default_factory=list)
    """The last word of each sentence that gives a harmless diagnosis or denies cancer, and how it does."""
    kind: ReportKind = "note"
    verdict: Verdict | None = None
    elsewhere: set[Sentence] = field(default_factory=set)
    """The sentences that are about another tumour than the primary."""
    applied: list[tuple[int, int, Rule]] = field(default_factory=list)
    """The words to which a row of a table was applied."""
    fields: dict[str, Any] = field(default_factory=dict)
    """The record's values so far, by the names of `Tumour`'s fields."""
    review_reasons: list[str] = field(default_factory=list)

    def __del__(self) -> None:
        """The notes point at each other. Untied, they are freed at once, with no work for the collector."""
        for sentence in self.__dict__.get("sentences", ()):
            sentence.mentions.clear()
            sentence.heading = ()
        for mention in self.mentions:
            mention.value = None

    @cached_property
    def sentence_starts(self) -> list[int]:
        return sorted({0, *self.breaks} - {len(self.words)})

    @cached_property
    def sentences(self) -> list[Sentence]:
        """Made at first use, after which `breaks` must not change."""
        starts = self.sentence_starts
        openings = map(self.breaks.get, starts, repeat(FIRST_OPENING))
        return list(map(Sentence, starts, [*starts[1:], len(self.words)], count(), openings))

    def sentence_at(self, position: int) -> Sentence:
        return self.sentences[bisect_right(self.sentence_starts, position) - 1]

    def positions(self, start_offset: int, end_offset: int) -> tuple[int, int]:
        """The range of words that a range of characters touches."""
        return bisect_right(self.ends, start_offset), bisect_left(self.starts, end_offset)

    def among(self, words: frozenset[str]) -> NDArray[numpy.bool_]:
        """Whether each word is in a list from the rules."""
        return self.numbering.among(words, self.numbers)

    def where(self, words: frozenset[str], start: int = 0, end: int | None = None) -> list[int]:
        """The positions of the words that are in a list from the rules."""
        if end is not None and end - start < FEW_WORDS:
            return list(compress(range(start, end), map(words.__contains__, self.words[start:end])))
        found = self.numbering.among(words, self.numbers[start:end]).nonzero()[0]
        positions: list[int] = (found + start if start else found).tolist()
        return positions

    def used(self, words: frozenset[str]) -> set[str]:
        """The words of a list from the rules that the report has, if only in a stretch that is ignored."""
        numbers = self.all_numbers[self.numbering.among(words, self.all_numbers)]
        return set(self.numbering.words.take(numbers).tolist())

    def typed(self, position: int) -> str:
        """A word as the report has it."""
        return self.text[self.starts[position] : self.ends[position]]

    def evidence(self, start: int, end: int, rule: str) -> Evidence:
        low, high = self.starts[start], self.ends[end - 1]
        return Evidence(low, high, self.text[low:high], rule)

    def evidence_of(self, mention: Mention | Cue) -> Evidence:
        return self.evidence(mention.start, mention.end, mention.rule.reference)

    def add(self, mentions: list[Mention]) -> None:
        """Add mentions, keeping the report's and each sentence's in order."""
        for mention in mentions:
            insort(mention.sentence.mentions, mention, key=start_of)
            mention.sentence.kinds.add(mention.kind)
        self.mentions += mentions
        self.mentions.sort(key=start_of)
        self.by_kind = None

    def recast(self, mention: Mention, kind: str) -> None:
        mention.kind, self.by_kind = kind, None
        mention.sentence.hold(mention.sentence.mentions)

    def tumour(self) -> Tumour:
        reasons = tuple(self.review_reasons)
        return Tumour(report_kind=self.kind, needs_review=bool(reasons), review_reasons=reasons, **self.fields)

    def of_kind(self, *kinds: str) -> list[Mention]:
        mentions, by_kind = self.mentions, self.by_kind
        if by_kind is None:
            by_kind = self.by_kind = defaultdict(list)
            for index, mention in enumerate(mentions):
                by_kind[mention.kind].append(index)
        indexes: list[int] = []
        for kind in kinds:
            indexes += by_kind.get(kind, ())
        indexes.sort()
        return [mentions[index] for index in indexes]


start_of, end_of = attrgetter("start"), attrgetter("end")
READINGS: WeakKeyDictionary[Doc, Reading] = WeakKeyDictionary()


def reading_of(doc: Doc) -> Reading:
    """The notes on a document that this process has read."""
    reading = READINGS.get(doc)
    if reading is None:
        reading = READINGS[doc] = Reading(doc.text)
    return reading
