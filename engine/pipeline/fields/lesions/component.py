"""The record's lesions, and each metastasis's links to them."""

from collections import Counter
from dataclasses import replace

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import BLOOD, NODES, UNKNOWN_PRIMARY
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.details import details_of
from engine.pipeline.fields.lesions.grouping import measured_lesions
from engine.pipeline.fields.lesions.measured import Measured
from engine.pipeline.fields.lesions.nature import Natures
from engine.pipeline.fields.lesions.places import site_of
from engine.pipeline.fields.lesions.resolved import Resolved
from engine.pipeline.fields.tumour_size import size_evidence
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.relations.size.grammar import LESION_NOUNS
from engine.pipeline.scoring import rank
from engine.record import Lesion, Metastasis, Nature, Site


class Lesions(Component):
    factory = "tumour_lesions"
    assigns = "lesions"
    requires = frozenset({"primary_site", "metastases"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.details = details_of(lexicon)
        self.resolved = Resolved(lexicon, self.details)

    def read(self, doc: Doc, state: DocState) -> None:
        measured = measured_lesions(state, self.lexicon)
        if state.report_kind == "imaging":
            sizes = {size for each in measured for size in each.sizes}
            if resolved := tuple(self.resolved(state, sizes)):
                state.record = changed(state.record, resolved_lesions=resolved)
        if not measured:
            return
        record = state.record
        site = record.primary_site or record.suspected_site
        if site is None or site.code.startswith((UNKNOWN_PRIMARY, BLOOD)) or record.finding == "history":
            for each in measured:
                each.needs_an_organ = True
        groups = {each.group for each in record.metastases if each.status == "present"}
        natures = Natures(measured, state, self.lexicon, record.finding, site.code[:3] if site else None, groups)
        weights = self.resources.model.of("nature")
        lesions = tuple(
            self.lesion(each, site, rank(natures.candidates(each), weights)[0].value, state) for each in measured
        )
        lesions = self.with_the_new(lesions, state)
        metastases = tuple(replace(each, lesions=self.places_of(each, lesions)) for each in record.metastases)
        state.record = changed(record, lesions=lesions, metastases=metastases)

    def lesion(self, measured: Measured, primary: Site | None, nature: Nature, state: DocState) -> Lesion:
        size, primary_size = measured.size, state.record.primary_size
        rule, laterality = site_of(measured, primary, state, self.lexicon)
        prior, figures = self.details.prior(measured, state), self.details.figures(measured, state)
        evidence = tuple(size_evidence(each, state) for each in (*measured.sizes, *filter(None, [prior])))
        is_primary = primary_size is not None and primary_size.evidence[0] in evidence
        return Lesion(
            code=rule.code,
            name=rule.name,
            laterality=laterality,
            mm=size.mm,
            dimensions_mm=max((each.dimensions_mm for each in measured.sizes if each.mm == size.mm), key=len),
            prior_mm=prior.mm if prior else None,
            nature="malignant" if is_primary else nature,
            description=size.noun.last_word
            if size.noun and size.noun.kind in LESION_NOUNS | {"node", "benign_lesion"}
            else None,
            short_axis_mm=self.details.short_axis(size, rule.code.startswith(NODES), state),
            suv=figures.get("suv"),
            series=int(figures["series"]) if "series" in figures else None,
            image=int(figures["image"]) if "image" in figures else None,
            is_target=nature != "benign" and self.details.is_target(size, state),
            is_primary=is_primary,
            is_new=not prior and self.details.is_new(measured, state),
            location=self.details.location(measured, rule.code, state),
            confidence=round(measured.pairing.chance("now") * measured.organ.pooled, 3),
            evidence=(*evidence, *map(state.evidence_of, measured.organ.evidence[:1])),
        )

    def with_the_new(self, lesions: tuple[Lesion, ...], state: DocState) -> tuple[Lesion, ...]:
        """What the conclusion calls new in an organ is that organ's only lesion."""
        counts = Counter(each.code[:3] for each in lesions)
        organs = {organ for organ in self.details.new_organs(state) if counts[organ] == 1 and organ != NODES}
        return tuple(
            replace(each, is_new=True)
            if each.code[:3] in organs and not each.prior_mm and each.nature != "benign"
            else each
            for each in lesions
        )

    def places_of(self, metastasis: Metastasis, lesions: tuple[Lesion, ...]) -> tuple[int, ...]:
        """The lesions of its group that are as sure as it is, and of its own site if it names one."""
        natures = ("malignant",) if metastasis.status == "present" else ("malignant", "suspected")

        def is_at(lesion: Lesion) -> bool:
            is_vague = any(code == self.lexicon.general_sites[code[:3]].code for code in (lesion.code, metastasis.code))
            same_group = self.lexicon.group(lesion.code) == metastasis.group != "other"
            return lesion.code == metastasis.code or (
                is_vague and (same_group or lesion.code[:3] == metastasis.code[:3])
            )

        return tuple(
            i for i, each in enumerate(lesions) if each.nature in natures and not each.is_primary and is_at(each)
        )
