"""Say whether a registry must report the tumour, and find one that it must report though it is no cancer."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import HistologyMention, Mention, SiteMention, SizeMention
from engine.pipeline.document.icdo import ANY_CANCER, REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.labels import FINAL, REQUESTED
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.histology.candidates import MOST_NAMES, histologies_of
from engine.pipeline.fields.midline import with_midline
from engine.pipeline.fields.tumour_size import Treatments, size_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.ranker import follow
from engine.record import Histology, NonMalignantTumour, Site

SECOND_CANCER = "the histology is not reportable, but the report also has a cancer that is"


class Reportability(Component):
    factory = "tumour_reportability"
    assigns = "reportable"
    requires = frozenset({"primary_site"})
    uses = frozenset({"histology"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.histologies = histologies_of(lexicon)

    def read(self, doc: Doc, state: DocState) -> None:
        record, other = state.record, self.non_malignant(state)
        reportable = other is not None
        if site := state.primary_code:
            reportable = self.is_reportable(site, record.histology, state)
        hidden = self.hidden_cancer(site, state) if site and not reportable else None
        state.record = changed(record, reportable=reportable or hidden is not None, non_malignant_tumour=other)
        if hidden:
            state.flag(SECOND_CANCER, [state.evidence_of(hidden)])

    def hidden_cancer(self, site: str, state: DocState) -> HistologyMention | None:
        """A reportable cancer in the same organ as one that is not, as a melanoma beside a basal cell carcinoma."""
        own = state.record.histology
        for cancer in state.cancers:
            is_stated = is_diagnosed(cancer, state) and not cancer.historical and cancer.sentence.role.weight >= FINAL
            is_here = cancer.sentence not in state.elsewhere and not self.lexicon.is_vague(cancer.rule.code)
            is_another = own and cancer.rule.code[:3] != own.code[:3] and cancer.rule.reference != own.evidence[0].rule
            if is_stated and is_here and is_another and self.lexicon.is_reportable(site, cancer.rule.code):
                return cancer
        return None

    def is_reportable(self, site: str, histology: Histology | None, state: DocState) -> bool:
        rule = self.lexicon.reportability(site, histology.code if histology else ANY_CANCER)
        if rule and histology:
            named = histology.evidence[0]
            state.applied.append((*state.source_positions(named.start, named.end), rule))
        return rule is not None and rule.is_reportable

    def non_malignant(self, state: DocState) -> NonMalignantTumour | None:
        """The first reportable one of the most final section. One in the cancer's own organ is taken as part of it."""
        own = self.lexicon.own_organs(state.primary_code) if state.primary_code else ()
        names = [each for each in state.of_kind("benign") if isinstance(each, HistologyMention)]
        names = sorted((name for name in names if is_diagnosed(name, state)), key=lambda n: -n.sentence.role.weight)
        placed: dict[str, list[tuple[HistologyMention, Mention]]] = {}
        for name in names[:MOST_NAMES]:
            code, place = self.place_of(name, state)
            if not code.startswith((UNKNOWN_PRIMARY, REGIONS, *own)):
                placed.setdefault(code, []).append((name, place))
        weights = self.resources.model.of("histology")
        for code, found in placed.items():
            histology = self.histologies.best([name for name, _ in found], code, state, weights)
            if histology and self.is_reportable(code, histology, state):
                return self.described(code, histology, *found[0], state)
        return None

    def place_of(self, name: HistologyMention, state: DocState) -> tuple[str, Mention]:
        """The site that the name implies, or else the nearest that it can be in."""
        if name.code:
            return name.code, name
        sentence, homes = name.sentence, self.lexicon.morphology(name.rule.code).arises_in
        near = sorted(sentence.sites, key=lambda site: max(site.start - name.end, name.start - site.end))
        near += sentence.heading
        if found := self.first_home(near, homes):
            return found
        # "Right parietal meningioma" names only a part of the organ.
        for organ, home in homes.items():
            parts = self.lexicon.parts.get(organ)
            if parts and any(parts.find(state.words, sentence.start, sentence.end)):
                return home, name
        # A scan or a note tells of many organs, so another sentence's need not be this tumour's.
        far = sorted(state.sites, key=lambda site: (site.start > name.start, abs(site.start - name.start)))
        found = self.first_home(far, homes) if state.report_kind == "pathology" else None
        return found or (homes.get(UNKNOWN_PRIMARY, UNKNOWN_PRIMARY), name)

    def first_home(self, sites: list[SiteMention], homes: dict[str, str]) -> tuple[str, Mention] | None:
        """A general name, such as the "CNS" of a grade, gives way to a site of the same organ or system."""
        default, lexicon = homes.get(UNKNOWN_PRIMARY), self.lexicon
        found = []
        for site in sites:
            if home := homes.get(site.code) or homes.get(site.code[:3]):
                found.append((home, site))
            elif site.kind == "site" and not site.code.startswith(REGIONS) and site.code != default:
                found += [(site.code, site)] if default is None or site.code[:3] == default[:3] else []
        if not found or not found[0][0].endswith(".9"):
            return found[0] if found else None
        own = lexicon.own_organs(found[0][0])
        return next((each for each in found if each[0].startswith(own) and not each[0].endswith(".9")), found[0])

    def described(
        self, code: str, histology: Histology, name: Mention, place: Mention, state: DocState
    ) -> NonMalignantTumour:
        lexicon, model = self.lexicon, self.resources.model
        organ = (place.code or code)[:3]
        followed = follow(Candidate(organ, [], [name, place]), state, lexicon, model)
        sizes, subsite = followed.sizes, followed.subsites[0].value
        if code.endswith(".9") and subsite[:3] == code[:3] and lexicon.is_reportable(subsite, histology.code):
            code = subsite
        near = state.words[min(name.sentence.start, place.sentence.start) : name.sentence.end]
        sides = {lexicon.sides[word] for word in near if word in lexicon.sides}
        if not sides and state.report_kind == "pathology":
            sides = {lexicon.sides[state.words[position]] for position in state.where(lexicon.side_words)}
        side = place.laterality or (sides.pop() if len(sides) == 1 else None)
        evidence = (state.evidence_of(place),)
        has_side = lexicon.site(code).paired or lexicon.site(code).paired_for_registries
        site = Site(code, lexicon.general_sites[code].name, side if has_side else None, 1.0, evidence)
        site = with_midline(site, state, lexicon)
        best, beside = sizes[0], [each for each in name.sentence.sizes if is_current(each, state)]
        if best.value is None and len(beside) == 1:
            # The ranker has learned only cancers' sizes.
            best = Candidate(beside[0].mm, [], [beside[0]], pooled=1.0)
        size = size_of(best, state, Treatments(state, site, lexicon))
        is_the_cancers = size and state.record.primary_size and size.evidence == state.record.primary_size.evidence
        return NonMalignantTumour(site, histology, None if is_the_cancers else size)


def is_current(size: SizeMention, state: DocState) -> bool:
    """Whether a size is of a lesion as it is now, and not of its growth or of an earlier study."""
    pairing = state.pairings.get(size)
    return pairing.times[0].value == "now" if pairing and pairing.times else size.role in ("tumour", "other", "unknown")


def is_diagnosed(name: HistologyMention, state: DocState) -> bool:
    """What a clinician writes on a specimen's request is for the pathologist to confirm."""
    sentence = name.sentence
    is_requested = state.report_kind == "pathology" and (
        sentence.role.weight == REQUESTED or sentence.zone == "request"
    )
    return name.assertion == "present" and not is_requested
