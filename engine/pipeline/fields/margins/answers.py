"""Find the words that say whether one margin is clear."""

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.results import OPPOSITE, Results, Said
from engine.pipeline.matching.lexicon import Lexicon

REACH, NEAR, LONGEST_QUESTION = 16, 3, 6


class MarginResults(Results):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon, "margin_result")
        self.clause_ends = lexicon.words_for("result_stop") | {";"}
        self.clock = lexicon.words_for("margin_clock")
        self.nearness, self.exceptions = lexicon.words_for("margin_near"), lexicon.words_for("margin_except")
        self.places = lexicon.words_for("margin_place") | lexicon.words_for("margin_side")
        self.joiners = lexicon.words_for("and") | lexicon.words_for("margin_with")

    def answer(self, state: DocState, name: Said, low: int, high: int, following: int) -> Said | None:
        """The result after a label's colon; or the one that leads to the name; or the one that follows it."""
        words = state.words
        lead = self.lead(words, name, self.within(words, low, name.start))
        label = words[name.end : min(name.end + REACH, high, following)]
        # Where OCR has lost a line end, the colon after "margins uninvolved by carcinoma" is the next item's.
        is_answered = ":" not in label[:LONGEST_QUESTION] and any(
            said.is_own and said.means == "negative" for said in self.within(words, name.end, min(name.end + 1, high))
        )
        if ":" in label and not is_answered and not (lead and lead.end < name.start - NEAR):
            colon = name.end + label.index(":")
            return self.value(state, name, colon, high, following) or self.diagnosis(state, name, colon)
        if lead:
            return lead
        said = self.sequel(state, name, high, following)
        opening = self.within(words, max(name.start - 1, low), name.start)
        if said and said.means == "positive" and opening and opening[0].means == "denial":
            return said._replace(means="negative")
        return said

    def value(self, state: DocState, name: Said, colon: int, high: int, following: int) -> Said | None:
        words = state.words
        asks = self.within(words, name.end, colon)
        # A question has its answer at once. Further on is the next label.
        reach = 1 if asks else REACH if following < high else REACH // 2
        if following < high and ";" in words[colon:high]:
            high = words.index(";", colon)
        answers = self.with_signs(state, colon + 1, high)
        if (
            asks
            and asks[0].means == "positive"
            and not answers
            and colon + 1 < high
            and words[colon + 1] in self.places
        ):
            return asks[0]._replace(end=colon + 2)  # "Margins involved: anterior".
        if involved := next((said for said in answers if words[said.start] == "(" and said.means == "positive"), None):
            return involved
        for said in answers:
            if said.start <= colon + min(reach, REACH if said.is_own else NEAR):
                if said.start >= following and ":" in words[said.end : min(said.end + 2 * NEAR, high)]:
                    return None
                means = {"denial": "negative", "found": "positive"}.get(said.means, said.means)
                is_yes_or_no = asks and asks[0].means == "negative" and not said.is_own
                return said._replace(means=OPPOSITE.get(means, means) if is_yes_or_no else means)
        return None

    def diagnosis(self, state: DocState, name: Said, colon: int) -> Said | None:
        """A cancer that is the whole diagnosis of a margin that was sent apart."""
        sentence = state.sentence_at(name.start)
        if (
            not self.joiners.isdisjoint(state.words[sentence.start : colon])
            or sentence.sizes
            or colon + 1 >= sentence.end
        ):
            return None
        if colon == sentence.start + 1:
            return None  # After "Margins:" alone, a cancer's name only says whose margins follow.
        cancer = next((each for each in sentence.mentions if each.kind == "cancer" and each.start > colon), None)
        if cancer and cancer.assertion == "present" and cancer.start <= colon + 2 and cancer.end == sentence.end:
            return Said(cancer.start, cancer.end, "positive")
        return None

    def sequel(self, state: DocState, name: Said, high: int, following: int) -> Said | None:
        words, line = state.words, state.sentence_at(name.start)
        start = min(name.end + 2, high) if words[name.end : name.end + 1] == [","] else name.end
        end = next((at for at in range(start, high) if words[at] in self.clause_ends), high)
        is_label = line.end - line.start <= LONGEST_QUESTION + NEAR and "cancer" not in line.kinds
        for said in self.with_signs(state, name.end, end):
            # A label's answer may be on the next line, but after prose that line is about something else.
            if said.start >= line.end and not is_label and not (said.start == name.end and said.is_own):
                return None
            if said.means == "denial" and (said.start == line.end or said.start <= name.end + NEAR):
                return said._replace(means="negative")
            if said.means == "negative" and end < high <= following and words[end] in self.exceptions:
                # What is wrong with the exception is not said, unless it is only close.
                return said if line.sizes else said._replace(means="void")
            if said.means not in ("denial", "found"):
                return said
        return None

    def lead(self, words: list[str], name: Said, before: list[Said]) -> Said | None:
        """The result in "clear margins", "carcinoma is present at the deep margin" and "no tumour at the margin"."""
        for index, said in reversed(list(enumerate(before))):
            between = words[said.end : name.start]
            if ":" in between or said.means == "found":
                continue
            if said.means == "denial":
                return None if self.leads.isdisjoint(between) else said._replace(means="negative")
            is_next = len(between) < NEAR and "," not in between and "and" not in between
            is_led = words[said.end - 1] in self.leads or between[:1] in (["at"], ["in"])
            if said.means == "positive" and not self.nearness.isdisjoint(between):
                return None
            if not (is_next or is_led) or (
                any(word[0].isdigit() for word in between[:NEAR]) and self.clock.isdisjoint(between)
            ):
                return None
            denials = (other for other in before[:index] if other.means in ("denial", "negative"))
            if said.means == "positive" and any("," not in words[other.end : said.start] for other in denials):
                return said._replace(means="negative")
            return said
        return None
