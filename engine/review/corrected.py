"""A record with a label's values in place of the engine's. A value that stays the same keeps its evidence."""

from dataclasses import replace
from typing import Literal

from engine.learning.label_values import LabelledSpread
from engine.learning.labels import CANCER, Label
from engine.pipeline.document.icdo import ANY_CANCER, UNSPECIFIED
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import (
    Basis,
    Event,
    Evidence,
    Laterality,
    Lesion,
    Metastasis,
    NonMalignantTumour,
    Site,
    Size,
    Tumour,
)
from engine.review.corrected_abstract import OF_A_CANCER, histology_of, with_abstract
from engine.review.names import group_sites, site_name

SideOrUnknown = Laterality | Literal["unknown"] | None
REVIEWER = "reviewer"
"""Stands for the rule in evidence that a person pointed at."""


class Correction:
    def __init__(self, label: Label, text: str, lexicon: Lexicon) -> None:
        self.label, self.text, self.lexicon = label, text, lexicon

    def __call__(self, engines: Tumour) -> Tumour:
        """What the label leaves out stays as the engine gave it."""
        label = self.label
        tumour = replace(
            engines, reviewed=True, needs_review=False, review_reasons=(), review_evidence=(), confidence=1.0
        )
        if label.gives("lesions"):
            tumour = replace(tumour, lesions=self.lesions(engines))
        if label.gives("non_malignant_tumour"):
            tumour = replace(tumour, non_malignant_tumour=self.non_malignant(engines.non_malignant_tumour))
        if label.abstract:
            tumour = with_abstract(tumour, label.abstract, self.lexicon)
        tumour = self.with_cancer(tumour, label.primary_site) if label.primary_site else self.without_cancer(tumour)
        return replace(relinked(tumour, engines), reportable=self.is_reportable(tumour))

    def without_cancer(self, tumour: Tumour) -> Tumour:
        label, blank = self.label, Tumour()
        suspected = tumour.suspected_site if label.finding == "suspected" else None
        if label.finding == "suspected" and label.gives("suspected_site"):
            side: SideOrUnknown = label.suspected_laterality if label.gives("suspected_laterality") else "unknown"
            suspected = self.site(label.suspected_site, side, suspected) if label.suspected_site else None
        cleared = {field: getattr(blank, field) for field in OF_A_CANCER}
        return replace(tumour, finding=label.finding or "none", suspected_site=suspected, **cleared)

    def with_cancer(self, tumour: Tumour, code: str) -> Tumour:
        label, others = self.label, tumour.other_primaries
        side: SideOrUnknown = label.laterality if label.gives("laterality") else "unknown"
        site = self.site(code, side, tumour.primary_site, label.site_quote)
        if label.gives("other_primaries"):
            known = {each.code: each for each in others}
            others = tuple(
                self.site(each.site, each.laterality, known.get(each.site)) for each in label.other_primaries
            )
        return replace(
            tumour,
            finding=label.finding or (tumour.finding if tumour.finding in CANCER else "malignant"),
            primary_site=site,
            suspected_site=None,
            primary_size=self.size(tumour) if label.gives("size_mm") else tumour.primary_size,
            metastases=self.metastases(tumour) if label.gives("metastases") else tumour.metastases,
            other_primaries=tuple(one for one in others if (one.code, one.laterality) != (site.code, site.laterality)),
        )

    def cited(self, quote: str | None) -> tuple[Evidence, ...]:
        start = self.text.find(quote) if quote else -1
        return (Evidence(start, start + len(quote), quote, REVIEWER),) if quote and start >= 0 else ()

    def whole_code(self, code: str) -> str:
        general = self.lexicon.general_sites.get(code)
        return code if "." in code else general.code if general else f"{code}.9"

    def site(self, code: str, side: SideOrUnknown, old: Site | None, quote: str | None = None) -> Site:
        """An organ's code alone, or an `unknown` side, leaves the engine's subsite or side in that organ."""
        if side == "unknown":
            side = old.laterality if old and old.code[:3] == code[:3] else None
        if old and old.code.startswith(code):
            return old if old.laterality == side else replace(old, laterality=side, confidence=1.0)
        code = self.whole_code(code)
        return Site(code, site_name(code, self.lexicon), side, evidence=self.cited(quote))

    def size(self, tumour: Tumour) -> Size | None:
        label, old = self.label, tumour.primary_size
        if label.size_mm is None:
            return None
        if old and old.mm == label.size_mm:
            size = old
        else:
            basis: Basis = tumour.report_kind if tumour.report_kind in ("pathology", "imaging") else "unknown"
            treated = bool(old and old.after_treatment)
            size = Size(label.size_mm, (label.size_mm,), None, basis, treated, evidence=self.cited(label.size_quote))
        if label.size_after_treatment is not None:
            size = replace(size, after_treatment=label.size_after_treatment)
        comparator = label.size_comparator if label.gives("size_comparator") else size.comparator
        return replace(size, comparator=comparator, dimensions_mm=tuple(label.size_dimensions_mm) or size.dimensions_mm)

    def metastases(self, tumour: Tumour) -> tuple[Metastasis, ...]:
        """A label of a group alone stands for the engine's sites in that group."""
        label = self.label
        listed = {each.site for each in (*label.metastases, *label.possible_metastases)}
        optional = [LabelledSpread(site=group) for group in label.optional_metastases if group not in listed]
        found: dict[tuple[str, str], Metastasis] = {}
        for spread in (*label.metastases, *label.possible_metastases, *optional):
            is_present = spread in label.metastases or spread.site == UNSPECIFIED
            alike = [
                each
                for each in tumour.metastases
                if each.group == spread.site and each.code.startswith(spread.code or "")
                if spread.name in (None, each.name)
            ]
            alike = [each for each in alike if (each.status == "present") == is_present] or alike
            for each in alike or [self.metastasis(spread)]:
                is_past = each.historical if spread.historical is None else spread.historical
                changed = replace(each, status="present" if is_present else "possible", historical=is_past)
                found.setdefault((each.code, each.name), changed)
        return tuple(found.values())

    def metastasis(self, spread: LabelledSpread) -> Metastasis:
        code = self.whole_code(spread.code or group_sites(self.lexicon)[spread.site])
        name = spread.name or site_name(code, self.lexicon)
        if spread.site == UNSPECIFIED:
            return Metastasis(code, f"{UNSPECIFIED} site", UNSPECIFIED, extent="distant")
        return Metastasis(code, name, spread.site, evidence=self.cited(spread.quote))

    def lesions(self, engines: Tumour) -> tuple[Lesion, ...]:
        """A lesion of another size is the engine's one at that site that the label does not otherwise have."""
        left, sizes, lesions = list(engines.lesions), {each.size_mm for each in self.label.lesions}, []
        for wanted in self.label.lesions:
            mm, code = wanted.size_mm, self.whole_code(wanted.site)
            alike = [one for one in left if one.code.startswith(wanted.site) and (one.mm == mm or one.mm not in sizes)]
            if old := min(alike, key=lambda one: (one.mm != mm, one.laterality != wanted.laterality), default=None):
                left.remove(old)
            lesion = old or Lesion(code, site_name(code, self.lexicon), None, mm, (mm,))
            if lesion.mm != mm:
                lesion = replace(lesion, mm=mm, dimensions_mm=(mm,), short_axis_mm=None, confidence=1.0, evidence=())
            lesions.append(
                replace(lesion, laterality=wanted.laterality, prior_mm=wanted.prior_mm, nature=wanted.nature)
            )
        return tuple(lesions)

    def non_malignant(self, old: NonMalignantTumour | None) -> NonMalignantTumour | None:
        if (wanted := self.label.non_malignant_tumour) is None:
            return None
        size = old.size if old else None
        if wanted.size_mm != (size and size.mm):
            size = Size(wanted.size_mm, (wanted.size_mm,)) if wanted.size_mm else None
        site = self.site(wanted.site, wanted.laterality, old.site if old else None)
        histology = histology_of([wanted.histology], old.histology if old else None, self.lexicon)
        return NonMalignantTumour(site, histology, size)

    def is_reportable(self, tumour: Tumour) -> bool:
        if self.label.reportable is not None:
            return self.label.reportable
        if tumour.primary_site is None:
            return tumour.non_malignant_tumour is not None
        morphology = tumour.histology.code if tumour.histology else ANY_CANCER
        return self.lexicon.is_reportable(tumour.primary_site.code, morphology)


def relinked(tumour: Tumour, engines: Tumour) -> Tumour:
    """Mends what points from one value to another: a metastasis's lesions, and the site of an event."""
    places = {each.evidence: place for place, each in enumerate(tumour.lesions) if each.evidence}
    moved = {old: places[each.evidence] for old, each in enumerate(engines.lesions) if each.evidence in places}
    metastases = tuple(
        replace(each, lesions=tuple(moved[old] for old in each.lesions if old in moved)) for each in tumour.metastases
    )
    was, now = (each.primary_site.code if each.primary_site else None for each in (engines, tumour))
    same_organ = was and now and was[:3] == now[:3]
    lesions = tumour.lesions if same_organ else tuple(replace(each, is_primary=False) for each in tumour.lesions)
    removed = {each.code for each in engines.metastases} - {each.code for each in metastases}

    def event(old: Event) -> Event:
        return replace(old, code=now) if old.kind != "metastasis" and was and old.code == was else old

    events = tuple(event(each) for each in tumour.events if each.kind != "metastasis" or each.code not in removed)
    return replace(tumour, metastases=metastases, lesions=lesions, events=events)
