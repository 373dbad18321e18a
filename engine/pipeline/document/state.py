"""All that the components know about one report.

It lives beside the `Doc` and not on it, so the `Doc` holds only plain data and survives serialisation.
A position is an index into `DocState.words`, and an offset counts the characters of `DocState.text`.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import cast
from weakref import WeakKeyDictionary

import numpy
from numpy.typing import NDArray
from spacy.tokens import Doc

from engine.pipeline.document.annotations import (
    Cue,
    Heading,
    HistologyMention,
    Mention,
    NodeCount,
    Sentence,
    SiteMention,
    SiteRelation,
    SizeMention,
    TnmMention,
    start_of,
)
from engine.pipeline.document.labels import DIAGNOSIS_KINDS, Break, Kind, Resolution, SizeRole, Zone
from engine.pipeline.document.mention_index import MentionIndex
from engine.pipeline.document.opinion import Chances, Opinion
from engine.pipeline.document.page import Cell, Page
from engine.pipeline.document.prediction import Pairing, Prediction
from engine.pipeline.document.records import changed
from engine.pipeline.document.word_index import WordIndex
from engine.record import Evidence, Extent, ReportKind, ReviewEvidence, Tumour
from engine.rulebook.schema import Rule

FEW_WORDS = 60
"""In a shorter range, a look at each word is quicker than a call to NumPy."""
MOST_PLACES = 8
NO_WORDS, NO_NUMBERS, NO_RECORD = WordIndex(), numpy.empty(0, numpy.intp), Tumour()


@dataclass(eq=False, repr=False)
class DocState:
    """The attributes stand in the order in which the components fill them."""

    source: str
    """The text as it was given. Only evidence and spans count its characters."""
    assigned: set[str] = field(default_factory=set)
    """The names of the annotations that components have made so far."""
    record_only: bool = False
    """Whether nobody will see the `Doc`, which then needs no sentence starts, spans or relations."""

    page: Page = field(init=False)
    text: str = field(init=False)
    """The page's text."""
    cells: list[Cell] = field(default_factory=list)
    is_lower_case: bool = False

    page_doc: Doc | None = None
    """The page's tokens, if its text is not the source."""
    words: list[str] = field(default_factory=list)
    word_index: WordIndex = field(default_factory=lambda: NO_WORDS)
    numbers: NDArray[numpy.intp] = field(default_factory=lambda: NO_NUMBERS)
    """Each word's number in that index."""
    all_numbers: NDArray[numpy.intp] = field(default_factory=lambda: NO_NUMBERS)
    """Those of the ignored words too."""
    tokens: Sequence[int] = ()
    """Each word's index among the page's tokens."""
    starts: Sequence[int] = ()
    ends: Sequence[int] = ()
    ignored: list[Evidence] = field(default_factory=list)

    breaks: dict[int, Break] = field(default_factory=dict)
    """The words that start a sentence, but for the first."""
    marked_starts: bytes | None = None
    """The `Doc`'s sentence starts as the engine left them, which shows whether another component has changed them."""
    headings: list[Heading] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    sentence_starts: list[int] = field(default_factory=list)

    mentions: list[Mention] = field(default_factory=list)
    """In order. Change them through `add`, `remove` and `recast`, which keep the index by kind right."""
    by_kind: MentionIndex | None = None
    decoys: list[Mention] = field(default_factory=list)
    """Phrases that only look like a mention, such as "liver function", and those of sentences that are not read."""
    legend: list[TnmMention] = field(default_factory=list)
    """The categories that a staging key lists, each of which opens a definition."""
    report_kind: ReportKind = "note"

    cues: list[Cue] = field(default_factory=list)
    resolutions: list[tuple[int, Resolution]] = field(default_factory=list)
    """The last word of each sentence that gives a benign diagnosis or denies cancer, and how it does."""
    site_relations: list[SiteRelation] = field(default_factory=list)
    pairings: dict[SizeMention, Pairing] = field(default_factory=dict)
    opinion: Opinion | None = None
    """The second reader's, if the report has a word that could mean a cancer."""
    ranked: Prediction | None = None

    elsewhere: set[Sentence] = field(default_factory=set)
    """The sentences that are about another tumour than the primary."""
    applied: list[tuple[int, int, Rule]] = field(default_factory=list)
    """The words to which a row of a clinical table was applied."""
    record: Tumour = NO_RECORD
    """The record so far."""
    is_flagged_anyway: bool = False
    """Whether the record goes to review whatever its confidence."""

    def __post_init__(self) -> None:
        self.page, self.text = Page(self.source), self.source

    def __del__(self) -> None:
        """The annotations point at each other. Untied, they are freed at once, with no work for the collector."""
        for sentence in self.sentences:
            sentence.mentions.clear()
            sentence.heading = ()
        # At exit the module's names may be gone, so this uses none.
        for mention in self.mentions:
            if hasattr(mention, "noun"):
                mention.noun = None

    @property
    def prediction(self) -> Prediction:
        assert self.ranked is not None, "A component that reads the prediction must require it."
        return self.ranked

    @property
    def has_conclusion(self) -> bool:
        return any(self.sentence_at(heading.start).role.is_conclusion for heading in self.headings)

    @property
    def primary_code(self) -> str | None:
        return self.record.primary_site.code if self.record.primary_site else None

    def flag(self, reason: str, places: Iterable[Evidence] = ()) -> None:
        """Send the record to review, with the words that a person should look at."""
        record = self.record
        if reason not in record.review_reasons:
            evidence = tuple({(each.start, each.end): each for each in places}.values())[:MOST_PLACES]
            self.record = changed(
                record,
                needs_review=True,
                review_reasons=(*record.review_reasons, reason),
                review_evidence=record.review_evidence + (ReviewEvidence(reason, evidence),) * bool(evidence),
            )

    def second_opinion(self, task: str, subject: str = "") -> Chances:
        """The second reader's chances on one question. They are empty if it was not asked."""
        return self.opinion.answers.get((task, subject), {}) if self.opinion else {}

    def sentence_at(self, position: int) -> Sentence:
        return self.sentences[bisect_right(self.sentence_starts, position) - 1]

    def positions(self, start_offset: int, end_offset: int) -> tuple[int, int]:
        """The range of words that a range of characters touches."""
        return bisect_right(self.ends, start_offset), bisect_left(self.starts, end_offset)

    def among(self, words: frozenset[str]) -> NDArray[numpy.bool_]:
        """Whether each word is in a list from the rules."""
        return self.word_index.among(words, self.numbers)

    def where(self, words: frozenset[str], start: int = 0, end: int | None = None) -> list[int]:
        """The positions of the words that are in a list from the rules."""
        if end is not None and end - start < FEW_WORDS:
            return list(compress(range(start, end), map(words.__contains__, self.words[start:end])))
        found = self.word_index.among(words, self.numbers[start:end]).nonzero()[0]
        positions: list[int] = (found + start if start else found).tolist()
        return positions

    def used(self, words: frozenset[str]) -> set[str]:
        """The words of a list from the rules that the report has, if only in a stretch that is ignored."""
        numbers = self.all_numbers[self.word_index.among(words, self.all_numbers)]
        return set(self.word_index.words.take(numbers).tolist())

    def typed(self, position: int) -> str:
        """A word as the report has it."""
        return self.text[self.starts[position] : self.ends[position]]

    def opens_line(self, position: int) -> bool:
        return position == 0 or "\n" in self.text[self.ends[position - 1] : self.starts[position]]

    def may_be_capitals(self, position: int) -> bool:
        """Whether a word is in capitals, or could have been in a report that has none."""
        return self.is_lower_case or self.typed(position).isupper()

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        """The characters of the source that a range of words came from."""
        offsets = self.starts[start], self.ends[end - 1]
        return offsets if self.page.origins is None else self.page.source_range(*offsets)

    def source_positions(self, start_offset: int, end_offset: int) -> tuple[int, int]:
        """The range of words that a range of the source's characters became."""
        if self.page.origins is None:
            return self.positions(start_offset, end_offset)
        lows, highs, repeated = self.page.origins
        inside = ((lows < end_offset) & (highs > start_offset)).nonzero()[0]
        if len(inside) and repeated[inside[0]]:
            inside = inside[inside < inside[0] + end_offset - start_offset]
        return self.positions(int(inside[0]), int(inside[-1]) + 1) if len(inside) else (0, 0)

    def quote(self, start_offset: int, end_offset: int, rule: str) -> Evidence:
        low, high = self.page.source_range(start_offset, end_offset)
        return Evidence(low, high, self.source[low:high], rule)

    def evidence(self, start: int, end: int, rule: str) -> Evidence:
        return self.quote(self.starts[start], self.ends[end - 1], rule)

    def cell_at(self, position: int) -> Cell | None:
        index = bisect_right(self.cells, self.starts[position], key=start_of) - 1
        return self.cells[index] if index >= 0 and self.starts[position] < self.cells[index].end else None

    def evidence_of(self, mention: Mention | Cue) -> Evidence:
        return self.evidence(mention.start, mention.end, mention.rule.reference)

    def add(self, mentions: Sequence[Mention]) -> None:
        """Add mentions, keeping the report's and each sentence's in order. A sentence that is not read takes none."""
        if not mentions or not (mentions := [mention for mention in mentions if mention.sentence.is_read]):
            return
        for mention in mentions:
            insort(mention.sentence.mentions, mention, key=start_of)
            mention.sentence.kinds.add(mention.kind)
        self.mentions += mentions
        self.mentions.sort(key=start_of)
        self.by_kind = None

    def remove(self, mentions: Collection[Mention]) -> None:
        unwanted = set(mentions)
        for sentence in {mention.sentence for mention in unwanted}:
            sentence.hold([mention for mention in sentence.mentions if mention not in unwanted])
        self.mentions, self.by_kind = [mention for mention in self.mentions if mention not in unwanted], None

    def recast(self, mention: Mention, kind: Kind) -> None:
        mention.kind, self.by_kind = kind, None
        mention.sentence.hold(mention.sentence.mentions)

    def of_kind(self, *kinds: Kind) -> list[Mention]:
        if self.by_kind is None:
            self.by_kind = MentionIndex(self.mentions)
        return self.by_kind[kinds].copy()

    @property
    def sites(self) -> list[SiteMention]:
        """The organs and lymph nodes."""
        return cast("list[SiteMention]", self.of_kind("site", "node"))

    @property
    def cancers(self) -> list[HistologyMention]:
        return cast("list[HistologyMention]", self.of_kind("cancer"))

    @property
    def diagnoses(self) -> list[Mention]:
        return self.of_kind(*DIAGNOSIS_KINDS)

    @property
    def sizes(self) -> list[SizeMention]:
        return cast("list[SizeMention]", self.of_kind("size"))

    @property
    def zones(self) -> list[Zone]:
        return [sentence.zone for sentence in self.sentences]

    @property
    def size_roles(self) -> list[SizeRole]:
        return [size.role for size in self.sizes]

    @property
    def tnm_categories(self) -> list[TnmMention]:
        return cast("list[TnmMention]", self.of_kind("stage"))

    @property
    def node_counts(self) -> list[NodeCount]:
        return cast("list[NodeCount]", self.of_kind("count"))

    @property
    def extents(self) -> list[Extent]:
        return [metastasis.extent for metastasis in self.record.metastases]

    @property
    def specimens(self) -> list[tuple[SiteMention, ...]]:
        """The sites in each specimen's heading."""
        return list(dict.fromkeys(each.heading for each in self.sentences if each.heading and each.under_specimen))


STATES: WeakKeyDictionary[Doc, DocState] = WeakKeyDictionary()


def state_of(doc: Doc) -> DocState:
    """The state of a document that this process has read. Its mentions are valid only while the state is held."""
    state = STATES.get(doc)
    if state is None:
        state = STATES[doc] = DocState(doc.text)
    return state
