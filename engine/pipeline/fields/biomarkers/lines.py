"""Find the stretch of a report that holds a biomarker's result, on its own line or below the details of the test."""

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.biomarkers.keys import BLANK
from engine.pipeline.fields.biomarkers.lists import MarkerList
from engine.pipeline.fields.biomarkers.results import MarkerResults
from engine.pipeline.matching.lexicon import Lexicon

MOST_LINES, LONGEST_LABEL, LONGEST_LINE = 10, 5, 24


class AnswerLines:
    def __init__(self, lexicon: Lexicon) -> None:
        self.answers = lexicon.phrases_for("marker_answer_label")
        self.details = lexicon.words_for("marker_detail")

    def near_end(self, state: DocState, listed: MarkerList, results: MarkerResults, has_lead: bool) -> int:
        """Where the words end that follow a list of names and may be about it."""
        words, own = listed.words, state.sentence_at(listed.end - 1)
        end = own.end
        is_complete = has_lead or any(
            said.end == end and said.means == "found" and state.text.startswith(".", state.ends[end - 1])
            for said in results.within(words, listed.end, end)
        )
        if listed.end == end < len(words) and state.text[state.ends[end - 1] : state.starts[end]] == " - ":
            end = state.sentence_at(end).end
        elif not is_complete:
            end = max(line.end for line in (own, *results.lines_below(state, own, 2)))
        end = min(end, listed.following, listed.end + LONGEST_LINE + words[listed.end : end].count(BLANK))
        return next((at for at in range(listed.end, end) if words[at] in results.other_items), end)

    def further(self, state: DocState, listed: MarkerList, results: MarkerResults) -> tuple[int, int] | None:
        """The range of words from a label such as "Interpretation" to the end of its line."""
        words, own = listed.words, listed.names[-1].sentence
        if any(said.means == "void" for said in results.within(words, listed.end, min(own.end, listed.following))):
            return None
        for line in state.sentences[own.index + 1 : own.index + 1 + MOST_LINES]:
            if line.start >= listed.following:
                return None
            label_end = min(line.start + LONGEST_LABEL, line.end)
            for start, *_ in self.answers.find(words, line.start, label_end):
                # A label such as "Interpretation:" is also a heading, and then its answer is a sentence apart.
                last = state.sentence_at(line.end) if words[line.end - 1] == ":" else line
                return start, min(last.end, listed.following, start + LONGEST_LINE)
            if self.details.isdisjoint(words[line.start : label_end]):
                return None
        return None
