"""Find the words that say whether one margin is clear."""

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.results import OPPOSITE, Results, Said
from engine.pipeline.matching.lexicon import Lexicon

REACH, NEAR = 16, 3


class MarginResults(Results):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon, "margin_result")
        self.clause_ends = lexicon.words_for("result_stop") | {";"}
        self.clock = lexicon.words_for("margin_clock")
        self.joiners = lexicon.words_for("and") | lexicon.words_for("margin_with")

    def answer(self, state: DocState, name: Said, low: int, high: int, following: int) -> Said | None:
        """The result after a label's colon; or the one that leads to the name; or the one that follows it."""
        words = state.words
        lead = self.lead(words, name, self.within(words, low, name.start))
        label = words[name.end : min(name.end + REACH, high, following)]
        if ":" in label and not (lead and lead.end < name.start - NEAR):
            colon = name.end + label.index(":")
            return self.value(state, name, colon, high, following) or self.diagnosis(state, name, colon)
        return lead or self.sequel(state, name, high, state.sentence_at(name.start).end)

    def value(self, state: DocState, name: Said, colon: int, high: int, following: int) -> Said | None:
        words = state.words
        asks = self.within(words, name.end, colon)
        # A question has its answer at once. Further on is the next label.
        reach = 1 if asks else REACH if following < high else REACH // 2
        answers = self.with_signs(state, colon + 1, high)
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

    def sequel(self, state: DocState, name: Said, high: int, line_end: int) -> Said | None:
        words = state.words
        high = next((at for at in range(name.end, high) if words[at] in self.clause_ends), high)
        for said in self.with_signs(state, name.end, high):
            if said.means == "denial" and (said.start == line_end or said.start <= name.end + NEAR):
                return said._replace(means="negative")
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
            if not (is_next or is_led) or (
                any(word[0].isdigit() for word in between[:NEAR]) and self.clock.isdisjoint(between)
            ):
                return None
            denials = (other for other in before[:index] if other.means in ("denial", "negative"))
            if said.means == "positive" and any("," not in words[other.end : said.start] for other in denials):
                return said._replace(means="negative")
            return said
        return None
