"""Which of a sentence's dates goes with a word of it."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from engine.pipeline.document.annotations import Sentence, start_of
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.events.dates import DateFinder, StatedDate
from engine.pipeline.matching.lexicon import Lexicon

CLAUSE_ENDS = frozenset(",;")
OPENING_WORDS = 2
BEFORE_A_DATE = 4
ENTRY_SENTENCES = 3
FARTHEST = 30


class Timeline:
    def __init__(self, state: DocState, finder: DateFinder, lexicon: Lexicon) -> None:
        self.state, self.later = state, lexicon.words_for("later_event")
        self.dates: dict[Sentence, list[StatedDate]] = {}
        self.entries: dict[Sentence, StatedDate] = {}
        """The sentences of a line that opens with a date, as the entries of an oncology history do."""
        no_event = lexicon.words_for("date_of_no_event")
        for date in finder.find(state):
            sentence = state.sentence_at(date.start)
            if sentence.zone in ("finding", "request") and no_event.isdisjoint(self.label_of(date, sentence)):
                self.dates.setdefault(sentence, []).append(date)
        for sentence, dates in self.dates.items():
            if dates[0].start == sentence.start or not any(
                map(str.isalnum, state.words[sentence.start : dates[0].start])
            ):
                self.enter(sentence, dates[0])

    def label_of(self, date: StatedDate, sentence: Sentence) -> list[str]:
        """The words just before it. A date that is a line by itself is labelled by the line above."""
        is_alone = date.start == sentence.start and sentence.end - date.end <= 1
        return self.state.words[max(date.start - BEFORE_A_DATE, 0 if is_alone else sentence.start) : date.start]

    def enter(self, first: Sentence, date: StatedDate) -> None:
        self.entries[first] = date
        for above, sentence in pairwise(self.state.sentences[first.index : first.index + 1 + ENTRY_SENTENCES]):
            only_the_date = above is first and first.end - date.end <= 1
            is_dated = sentence in self.dates or self.state.words[sentence.start].isdigit()
            if is_dated or not (sentence.opening == "stop" or only_the_date):
                break
            self.entries[sentence] = date

    @property
    def sentences(self) -> list[Sentence]:
        return sorted(self.dates.keys() | self.entries.keys(), key=start_of)

    def date_of(self, position: int, sentence: Sentence) -> StatedDate | None:
        """One in its own clause, then one that opens its sentence, then the next that follows it."""
        dates, words = self.dates.get(sentence, []), self.state.words
        index = bisect_right(dates, position, key=start_of)
        before = next((each for each in dates[max(index - 1, 0) : index] if position - each.end < FARTHEST), None)
        after = next((each for each in dates[index : index + 1] if each.start - position < FARTHEST), None)
        leading = words[before.end : position] if before else []
        trailing = words[position : after.start] if after else []
        opens = before and (before is self.entries.get(sentence) or self.opens_clause(before, sentence))
        if (
            opens
            and ";" not in leading
            and not (after and CLAUSE_ENDS.isdisjoint(trailing) and len(trailing) < len(leading))
        ):
            return before
        if after and CLAUSE_ENDS.isdisjoint(trailing) and "and" not in trailing:
            return after
        if before and CLAUSE_ENDS.isdisjoint(leading) and self.later.isdisjoint(leading):
            return before
        return after or (self.entries.get(sentence) if not dates or before is self.entries.get(sentence) else None)

    def opens_clause(self, date: StatedDate, sentence: Sentence) -> bool:
        """As in "In May 2023, a scan showed ...", where the date governs all that follows."""
        low = max(date.start - OPENING_WORDS, sentence.start)
        mentions = sentence.mentions[bisect_left(sentence.mentions, low, key=start_of) :]
        names_nothing = all(each.kind == "month" for each in mentions[:OPENING_WORDS] if each.start < date.start)
        return low == sentence.start and names_nothing
