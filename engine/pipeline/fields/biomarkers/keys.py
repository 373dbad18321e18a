"""Tell a biomarker's result from the scoring keys, reference ranges and general remarks that are printed around it."""

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.biomarkers.names import MarkerName
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PatternSet

BLANK = "_"
"""Stands for a word of a key. No word of a report is spelt so."""
CONTEXT, BEFORE_NAME, AFTER_NAME = 20, 40, 80


class Keys:
    def __init__(self, lexicon: Lexicon) -> None:
        self.patterns = PatternSet("marker_legend", lexicon.rulebook)
        self.supposing = lexicon.words_for("result_supposed") | lexicon.words_for("marker_aside")
        self.remarks = lexicon.phrases_for("marker_remark")
        self.running_on = lexicon.words_for("never_last") | {",", "/"}
        self.keys = lexicon.words_for("marker_key")

    def blanked(self, state: DocState, names: list[MarkerName]) -> list[str]:
        """The report's words, with those of the keys near the names blanked out."""
        words = list(state.words)
        low, high = max(names[0].start - BEFORE_NAME, 0), min(names[-1].end + AFTER_NAME, len(words))
        for _, match in self.patterns.find(state, low, high):
            start, end = state.positions(*match.span())
            words[start:end] = [BLANK] * (end - start)
        return words

    def is_aside(self, name: MarkerName, words: list[str], state: DocState) -> bool:
        """Whether a name is that of a control, or stands in a key or a general remark."""
        low, clause_end = clause_of(name, words)
        is_label = words[name.end : name.end + 1] == [":"] or state.opens_line(name.start)
        if is_label and words[name.start - 1] not in self.running_on:
            low = max(low, name.start - 1)  # What comes before is the line above's.
        after = words[name.end : min(name.end + 3, name.sentence.end)]
        return (
            any(self.remarks.find(words, low, clause_end))
            or not self.supposing.isdisjoint(words[low : name.start])
            or not self.keys.isdisjoint(after)
        )


def clause_of(name: MarkerName, words: list[str]) -> tuple[int, int]:
    low, high = max(name.start - CONTEXT, name.sentence.start), min(name.end + CONTEXT, name.sentence.end)
    return (
        next((at for at in range(name.start, low, -1) if words[at] in ";:"), low),
        next((at for at in range(name.end, high) if words[at] in ";:("), high),
    )
