"""Turn a size candidate into the record's size: how it was measured, and whether after treatment."""

from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.reading import Mention, Reading
from engine.record import Basis, Size

BASES: tuple[Basis, ...] = ("pathology", "imaging", "examination")
SENTENCES_BACK = 3


def size_of(candidate: Candidate, reading: Reading) -> Size | None:
    if candidate.value is None:
        return None
    mention = candidate.evidence[0]
    basis = basis_of(mention, reading)
    evidence = reading.evidence(mention.start, mention.end, (mention.frame or mention.rule).reference)
    treated = basis != "examination" and after_treatment(mention, reading)
    size = mention.value
    return Size(size.mm, size.dimensions_mm, size.comparator, basis, treated, round(candidate.pooled, 3), (evidence,))


def basis_of(size: Mention, reading: Reading) -> Basis:
    """How a size was measured: as its report was made or, in a history, by the means last named."""
    sentence = size.sentence
    if reading.kind != "note" and sentence.section != "history":
        return reading.kind
    for earlier in reversed(reading.sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index + 1]):
        means = [mention for mention in earlier.mentions if mention.kind in BASES]
        if means:
            nearest = min(means, key=lambda mention: (mention.start > size.start, abs(mention.start - size.start)))
            return BASES[BASES.index(nearest.kind)]
    return next((basis for basis in BASES if basis == sentence.section), "unknown")


def after_treatment(size: Mention, reading: Reading) -> bool:
    for mention in reading.mentions:
        if reading.kind == "note" and mention.start > size.sentence.end:
            break
        if mention.kind == "stage" and mention.value.lower().startswith("y"):
            return True
        if mention.kind == "treated" and mention.status == "present" and mention.start > (mention.sentence.colon or -1):
            return True
    return False
