"""Turn a size candidate into the record's size: how it was measured, and whether after treatment."""

from bisect import bisect_left

from engine.pipeline.document.annotations import Mention, SizeMention
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.ranking.size.basis import MEANS_REACH, basis_of
from engine.record import Evidence, Size

TREATMENT_REACH = 50


class Treatments:
    """Where a report tells of treatment that was given."""

    def __init__(self, state: DocState) -> None:
        self.is_history = state.report_kind == "note"
        self.staged = {stage.sentence.index for stage in state.tnm_categories if stage.prefix[:1] == "y"}
        self.starts = [mention.start for mention in state.of_kind("treated") if is_given(mention, state)]

    def precede(self, size: Mention) -> bool:
        """A specimen or a scan follows any treatment that its report names. In a history, only one told just before."""
        if not self.is_history:
            return bool(self.staged or self.starts)
        index, starts = size.sentence.index, self.starts
        is_told = bisect_left(starts, size.end - TREATMENT_REACH + 1) < bisect_left(starts, size.end + MEANS_REACH)
        return is_told or not self.staged.isdisjoint((index - 1, index, index + 1))


def size_evidence(size: SizeMention, state: DocState) -> Evidence:
    start = min(size.offset, state.starts[size.start])
    return state.quote(start, state.ends[size.end - 1], (size.frame or size.rule).reference)


def size_of(candidate: Candidate[float | None], state: DocState, treatments: Treatments) -> Size | None:
    if candidate.value is None:
        return None
    size = candidate.evidence[0]
    assert isinstance(size, SizeMention)
    basis = basis_of(size, state)
    evidence = size_evidence(size, state)
    treated = basis != "examination" and treatments.precede(size)

    return Size(size.mm, size.dimensions_mm, size.comparator, basis, treated, round(candidate.pooled, 3), (evidence,))


def is_given(treatment: Mention, state: DocState) -> bool:
    """A checklist's label names a treatment whether or not there was one, so its answer must show it."""
    sentence, colon = treatment.sentence, treatment.sentence.colon
    if treatment.assertion != "present" or colon is None or treatment.end > colon:
        return treatment.assertion == "present"
    graded = any(word.isdigit() for word in state.words[colon + 1 : min(colon + 3, sentence.end)])
    return graded or any(m.kind == "cancer" and m.start > colon for m in sentence.mentions)
