"""The record's finding, primary site, size and other primaries, from the ranker's prediction."""

from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.document.prediction import Primary
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.midline import with_midline
from engine.pipeline.fields.other_primaries import other_organs
from engine.pipeline.fields.tumour_size import Treatments, size_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.laterality import laterality_candidates
from engine.pipeline.ranking.ranker import follow
from engine.pipeline.scoring import rank
from engine.record import Site


def site_of(primary: Primary, state: DocState, lexicon: Lexicon) -> Site:
    confidence = round(state.prediction.cancer_probability * primary.organ.pooled, 3)
    subsite, side = primary.subsites[0], primary.lateralities[0]
    mentions = dict.fromkeys([*subsite.evidence, *primary.organ.evidence, *side.evidence])
    evidence = tuple(map(state.evidence_of, mentions))
    return Site(subsite.value, lexicon.general_sites[subsite.value].name, side.value, confidence, evidence)


def suspected_site(state: DocState, lexicon: Lexicon) -> Site | None:
    """The likeliest organ, with the words of the suspicion as evidence too."""
    suspicion, organ = state.prediction.malignancy[0], state.prediction.primaries[0]
    if organ.organ.value == UNKNOWN_PRIMARY:
        return None
    site = site_of(organ, state, lexicon)
    evidence = dict.fromkeys((*site.evidence, *map(state.evidence_of, suspicion.evidence)))
    return replace(site, confidence=round(suspicion.pooled * organ.organ.pooled, 3), evidence=tuple(evidence))


class PrimaryTumour(Component):
    factory = "tumour_primary"
    assigns = "primary_site"
    requires = frozenset({"prediction"})

    def read(self, doc: Doc, state: DocState) -> None:
        prediction, lexicon, model = state.prediction, self.lexicon, self.resources.model
        primary = prediction.primary
        if primary is None:
            is_suspected = prediction.malignancy[0].value == "suspected"
            state.record = changed(
                state.record,
                report_kind=state.report_kind,
                finding="suspected" if is_suspected else "none",
                suspected_site=suspected_site(state, lexicon) if is_suspected else None,
            )
            return
        others = [follow(organ, state, lexicon, model, is_main=False) for organ in other_organs(state, lexicon)]
        site = with_midline(self.with_registry_side(site_of(primary, state, lexicon), state), state, lexicon)
        state.record = changed(
            state.record,
            report_kind=state.report_kind,
            finding="history" if prediction.is_past[0].value else "malignant",
            primary_site=site,
            primary_size=size_of(primary.sizes[0], state, Treatments(state, site, lexicon)),
            other_primaries=tuple(site_of(other, state, lexicon) for other in others),
        )

    def with_registry_side(self, site: Site, state: DocState) -> Site:
        if not self.lexicon.site(site.code).paired_for_registries:
            return site
        sides = rank(laterality_candidates(state, self.lexicon, site.code[:3]), self.resources.model.of("side"))
        return replace(site, registry_laterality=sides[0].value)
