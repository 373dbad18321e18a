"""The ranking groups that a label's lesions give. A label has no offsets, so its sizes are found by their values."""

from collections.abc import Iterator

from engine.learning.candidate_groups import group_of
from engine.learning.estimator import RankingGroup
from engine.learning.labels import Example, is_same_size
from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.grouping import measured_lesions
from engine.pipeline.fields.lesions.nature import Natures
from engine.pipeline.fields.lesions.restatements import SCANNED
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.pairing import Organs, paired_sizes
from engine.pipeline.ranking.size.timing import FOCAL, Timings


def timing_groups(example: Example, state: DocState, lexicon: Lexicon) -> Iterator[RankingGroup]:
    if not example.label.gives("lesions") or state.report_kind == "pathology":
        return
    timings = Timings(state, lexicon)
    of_lesions = {size.mm for size in state.sizes if size.role == "prior" or (size.noun and size.noun.kind in FOCAL)}
    for size in paired_sizes(state):
        if size.mm in of_lesions and size.role != "prior" and not (size.noun and size.noun.kind in FOCAL):
            continue  # It may have a lesion's size by chance.
        times: set[str | None] = {"now" for lesion in example.label.lesions if is_same_size(size.mm, lesion.size_mm)}
        times |= {"before" for lesion in example.label.lesions if is_same_size(size.mm, lesion.prior_mm)}
        if not times and is_measured_twice(size, example):
            continue
        if len(times) > 1:
            times = {"before" if size.role == "prior" else "now"}  # "3 mm, previously 3 mm".
        yield group_of(example, lexicon, timings.candidates(size), (times or {None}).__contains__)


def is_measured_twice(size: SizeMention, example: Example) -> bool:
    """A label gives one size for a lesion that two scans measure. The other size teaches nothing."""
    is_focal = size.role == "tumour" and size.noun is not None and "pathology" not in size.sentence.kinds
    sizes = (lesion.size_mm for lesion in example.label.lesions)
    return is_focal and any(min(mm, size.mm) >= SCANNED * max(mm, size.mm) for mm in sizes)


def pairing_groups(example: Example, state: DocState, lexicon: Lexicon) -> Iterator[RankingGroup]:
    label, organs = example.label, Organs(state, lexicon)
    for size in paired_sizes(state):
        lesions = (lesion for lesion in label.lesions if is_same_size(size.mm, lesion.size_mm))
        right: set[str | None] = {organ for lesion in lesions for organ in lesion.organs}
        if not right and label.organ and size.role == "tumour" and is_same_size(size.mm, label.size_mm):
            right = {site[:3] for site in (label.primary_site, *label.also_sites) if site}
        if right:
            candidates = organs.candidates(size)
            # Unsaid is right only if the sentence names no right organ, or it would always be right for a primary.
            is_said = any(c.value in right and c.evidence[0].sentence is size.sentence for c in candidates)
            is_own = (label.primary_site or label.suspected_site or "")[:3] in right
            yield group_of(
                example, lexicon, candidates, (right | ({None} if is_own and not is_said else set())).__contains__
            )


def nature_groups(example: Example, state: DocState, lexicon: Lexicon) -> Iterator[RankingGroup]:
    label = example.label
    if not label.lesions:
        return
    organ = (label.primary_site or label.suspected_site or "")[:3] or None
    lesions = measured_lesions(state, lexicon)
    # The engine's finding is less sure than the label's, so the words must also learn to decide without one.
    for finding in dict.fromkeys((label.finding, "none")):
        natures = Natures(lesions, state, lexicon, finding, organ, label.groups)
        for measured in lesions:
            if right := {lesion.nature for lesion in label.lesions if is_same_size(measured.size.mm, lesion.size_mm)}:
                candidates = natures.candidates(measured)
                if finding == label.finding or natures.is_judged(measured):
                    yield group_of(example, lexicon, candidates, right.__contains__)
