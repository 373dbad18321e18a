"""The record's finding, primary site, size and other primaries, from the ranker's prediction."""

from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.prediction import Primary
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.case_finding import finding_of
from engine.pipeline.fields.other_primaries import other_organs
from engine.pipeline.fields.tumour_size import Treatments, size_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.ranker import follow
from engine.record import Site


def site_of(primary: Primary, state: DocState, lexicon: Lexicon) -> Site:
    subsite, side = primary.subsites[0], primary.lateralities[0]
    mentions = dict.fromkeys([*subsite.evidence, *primary.organ.evidence, *side.evidence])
    evidence = tuple(map(state.evidence_of, mentions))
    return Site(
        subsite.value, lexicon.general_sites[subsite.value].name, side.value, round(primary.organ.pooled, 3), evidence
    )


class PrimaryTumour(Component):
    factory = "tumour_primary"
    assigns = "primary_site"
    requires = frozenset({"prediction"})

    def read(self, doc: Doc, state: DocState) -> None:
        prediction, lexicon, model = state.prediction, self.lexicon, self.resources.model
        finding, primary = finding_of(prediction, state), prediction.primary
        if primary is None:
            state.record = replace(state.record, report_kind=state.report_kind, finding=finding)
            return
        others = [follow(organ, state, lexicon, model, is_main=False) for organ in other_organs(state, lexicon)]
        state.record = replace(
            state.record,
            report_kind=state.report_kind,
            finding=finding,
            primary_site=site_of(primary, state, lexicon),
            primary_size=size_of(primary.sizes[0], state, Treatments(state)),
            other_primaries=tuple(site_of(other, state, lexicon) for other in others),
        )
