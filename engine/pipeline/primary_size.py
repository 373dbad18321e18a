"""Turn a size candidate into the record's size: how it was measured, and whether after treatment."""

from bisect import bisect_left
from dataclasses import replace

from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.reading import Mention, Reading, Sentence
from engine.record import Basis, Size

BASES: dict[str, Basis] = {
    "pathology": "pathology",
    "gross": "pathology",
    "imaging": "imaging",
    "examination": "examination",
}
"""The basis that each kind of mention, or section, shows."""
SENTENCES_BACK = 3
MEANS_REACH = 3
TREATMENT_REACH = 50
LONGEST_REQUEST = 4
"""In sentences."""


class Treatments:
    """Where a report tells of treatment that was given."""

    def __init__(self, reading: Reading) -> None:
        self.is_history = reading.kind == "note"
        self.staged = {stage.sentence.index for stage in reading.of_kind("stage") if stage.value[0] == "y"}
        self.starts = [mention.start for mention in reading.of_kind("treated") if is_given(mention, reading)]

    def precede(self, size: Mention) -> bool:
        """A specimen or a scan follows any treatment that its report names. In a history, only one told just before."""
        if not self.is_history:
            return bool(self.staged or self.starts)
        index, starts = size.sentence.index, self.starts
        is_told = bisect_left(starts, size.end - TREATMENT_REACH + 1) < bisect_left(starts, size.end + MEANS_REACH)
        return is_told or not self.staged.isdisjoint((index - 1, index, index + 1))


def size_of(candidate: Candidate, reading: Reading, treatments: Treatments) -> Size | None:
    if candidate.value is None:
        return None
    mention = candidate.evidence[0]
    basis = basis_of(mention, reading)
    evidence = reading.evidence(mention.start, mention.end, (mention.frame or mention.rule).reference)
    treated = basis != "examination" and treatments.precede(mention)
    size = mention.value
    if size.offset < evidence.start:
        evidence = replace(evidence, start=size.offset, text=reading.text[size.offset : evidence.end])
    return Size(size.mm, size.dimensions_mm, size.comparator, basis, treated, round(candidate.pooled, 3), (evidence,))


def basis_of(size: Mention, reading: Reading) -> Basis:
    """How a size was measured: as in "3 cm on CT", as its report was made or, in a history, by the last means named."""
    sentence = size.sentence
    for mention in sentence.mentions if sentence.section != "gross" and not sentence.kinds.isdisjoint(BASES) else ():
        if mention.kind in BASES and 0 < mention.start - size.end < MEANS_REACH:
            return BASES[mention.kind]
    if reading.kind != "note" and not is_request(sentence, reading):
        return reading.kind
    if means := [mention for mention in sentence.mentions if mention.kind in BASES]:
        nearest = min(means, key=lambda mention: (mention.start > size.start, abs(mention.start - size.start)))
        return BASES[nearest.kind]
    for earlier in reversed(reading.sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index + 1]):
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


def is_request(sentence: Sentence, reading: Reading) -> bool:
    """Whether a sentence is surely the requester's history. The findings after it often have no heading."""
    before = sentence.index - (LONGEST_REQUEST if reading.kind == "pathology" else 1) - 1
    return sentence.section == "history" and (before < 0 or reading.sentences[before].section != "history")


def is_given(treatment: Mention, reading: Reading) -> bool:
    """A checklist's label names a treatment whether or not there was one, so its answer must show it."""
    sentence, colon = treatment.sentence, treatment.sentence.colon
    if treatment.status != "present" or colon is None or treatment.end > colon:
        return treatment.status == "present"
    graded = any(word.isdigit() for word in reading.words[colon + 1 : min(colon + 3, sentence.end)])
    return graded or any(m.kind == "cancer" and m.start > colon for m in sentence.mentions)
