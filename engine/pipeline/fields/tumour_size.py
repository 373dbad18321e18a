"""Turn a size candidate into the record's size: how it was measured, and whether after treatment."""

from bisect import bisect_left

from engine.pipeline.document.annotations import HistologyMention, Mention, SizeMention
from engine.pipeline.document.icdo import REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.labels import DESCRIBED
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.tumour_scope import place_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.basis import MEANS_REACH, SENTENCES_BACK, basis_of
from engine.record import Evidence, Site, Size

TREATMENT_REACH = 50


class Treatments:
    """Where a report tells of treatment that was given, less that of another cancer than the one at `site`."""

    def __init__(self, state: DocState, site: Site, lexicon: Lexicon) -> None:
        self.state, self.site, self.lexicon = state, site, lexicon
        self.is_history = state.report_kind == "note"
        stages = (stage for stage in state.tnm_categories if stage.prefix[:1] == "y")
        self.staged = {stage.sentence.index for stage in stages if not self.is_anothers(stage)}
        given = (mention for mention in state.of_kind("treated") if is_given(mention, state))
        self.starts = [mention.start for mention in given if not self.is_anothers(mention)]

    def is_anothers(self, treatment: Mention) -> bool:
        """A treatment is for the cancer that it is said to be for, or else the last named, or else the next."""
        state, sentence = self.state, treatment.sentence
        if state.report_kind == "pathology" and sentence.zone != "request" and sentence.role.weight >= DESCRIBED:
            return False  # What a pathologist sees of a treatment is in this specimen.
        lines = state.sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index + 1]
        cancers = [
            each
            for line in lines
            for each in line.mentions
            if isinstance(each, HistologyMention) and each.kind == "cancer" and each.assertion == "present"
            if line.section == sentence.section
        ]
        before = [each for each in cancers if each.start < treatment.start]
        after = cancers[len(before) :][:1]
        links = self.lexicon.words_for("treatment_for")
        is_for_the_next = after and state.where(links, treatment.end, min(after[0].start, treatment.end + MEANS_REACH))
        return any(map(self.is_another, after if is_for_the_next else before[-1:] or after))

    def is_another(self, cancer: HistologyMention) -> bool:
        """One in another organ or on the other side or, with no place, of a type that does not arise here."""
        site, lexicon, sentence = self.site, self.lexicon, cancer.sentence
        own = (*lexicon.own_organs(site.code), *lexicon.site(site.code).neighbours)
        place = place_of(cancer)
        if place is None or place.kind == "cancer":
            elsewhere = (each for each in self.state.cancers if each.sentence is not sentence)
            if lexicon.is_vague(cancer.rule.code) or any(
                each.rule.code[:3] == cancer.rule.code[:3] for each in elsewhere
            ):
                return False
            return bool(cancer.code or cancer.rule.usual_sites or cancer.historical) and not cancer.is_typical_of(own)
        if place.code.startswith(own):
            sides = {each.laterality for each in sentence.sites if each.code.startswith(own)}
            return site.laterality not in sides and {place.laterality, site.laterality} == {"left", "right"}
        is_vague = place.code.startswith((REGIONS, UNKNOWN_PRIMARY)) or site.code.startswith(UNKNOWN_PRIMARY)
        is_deposit = any(each.site is place and each.role == "spread" for each in self.state.site_relations)
        return not (is_vague or is_deposit or cancer.code.startswith(own))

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
