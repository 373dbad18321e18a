"""How a size was measured: on a specimen, on a scan or at an examination."""

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.state import DocState
from engine.record import Basis

BASES: dict[str, Basis] = {
    "pathology": "pathology",
    "gross": "pathology",
    "imaging": "imaging",
    "examination": "examination",
}
"""The basis that each kind of mention, or section, shows."""
SENTENCES_BACK = 3
MEANS_REACH = 3


def basis_of(size: Mention, state: DocState) -> Basis:
    """How a size was measured: as in "3 cm on CT", as its report was made or, in a history, by the last means named."""
    sentence = size.sentence
    for mention in sentence.mentions if sentence.section != "gross" and not sentence.kinds.isdisjoint(BASES) else ():
        if mention.kind in BASES and 0 < mention.start - size.end < MEANS_REACH:
            return BASES[mention.kind]
    if state.report_kind != "note" and not (sentence.zone == "request" and sentence.section == "history"):
        return state.report_kind
    if means := [mention for mention in sentence.mentions if mention.kind in BASES]:
        nearest = min(means, key=lambda mention: (mention.start > size.start, abs(mention.start - size.start)))
        return BASES[nearest.kind]
    for earlier in reversed(state.sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index + 1]):
        for mention in reversed(earlier.mentions):
            if mention.start > size.start:
                continue
            if mention.kind in BASES:
                return BASES[mention.kind]
            if mention.kind == "later":
                return "unknown"
            # What is measured straight after an operation is its specimen.
            if mention.is_procedure and not mention.historical:
                return "pathology"
    return BASES.get(sentence.section, "unknown")
