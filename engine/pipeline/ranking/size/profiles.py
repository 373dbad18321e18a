"""For each size that may be the primary's: where the measured thing lies, and which part of the report gave it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile

from engine.pipeline.document.annotations import Mention, Noun, SizeMention
from engine.pipeline.document.icdo import NODES, REGIONS
from engine.pipeline.document.labels import BENIGN_KINDS
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.basis import basis_of
from engine.pipeline.ranking.size.pairing import placed_code
from engine.pipeline.ranking.size.surroundings import lies_in_a_node
from engine.pipeline.relations.size.grammar import TUMOUR_NOUNS
from engine.pipeline.relations.size.roles import MOST_PRIORS
from engine.rulebook.schema import HistologyRule, SizeSource

ELSEWHERE = frozenset({"other", "node", "metastatic", "another cancer"})
STAGE_REACH = 16
CORRECTION_REACH = 40
GROSS_REACH = 4
SHORTEST_HISTORY = 100
"""In words. A shorter note is an excerpt, and does not follow the illness over time."""

Rank = tuple[int, int]
"""A source's place in the order, and then a size's within it: the invasive part first, and the naked eye's last."""


@dataclass(slots=True, eq=False)
class SizeProfile:
    size: SizeMention
    role: str
    noun: Noun | None
    place: str
    told_by: str
    source: SizeSource
    rank: Rank
    defines_a_stage: bool
    is_plausible: bool

    @property
    def may_be_primary(self) -> bool:
        elsewhere = self.place in ELSEWHERE and self.told_by != "an earlier sentence"
        return self.role == "tumour" and self.is_plausible and not elsewhere and not self.defines_a_stage


class SizeProfiler:
    """Describes one report's sizes, with one organ taken as the primary site."""

    def __init__(self, state: DocState, lexicon: Lexicon, organ: str) -> None:
        self.state = state
        self.lexicon = lexicon
        self.same = lexicon.own_organs(organ)
        self.neighbours = lexicon.site(organ).neighbours
        self.parts = lexicon.parts.get(organ)
        self.is_history = state.report_kind == "note" and len(state.words) >= SHORTEST_HISTORY
        self.follow_up = self.start_of_follow_up() if self.is_history else len(state.words)
        self.correction = next((m.start for m in state.of_kind("correction") if m.assertion == "present"), None)

    @cached_property
    def firsts(self) -> dict[str, int]:
        """Where each kind of mention is first affirmed."""
        return {m.kind: m.start for m in reversed(self.state.mentions) if m.assertion == "present"}

    @cached_property
    def histologies(self) -> set[str]:
        affirmed = (cancer for cancer in self.state.cancers if cancer.assertion == "present")
        return {histology_of(cancer) for cancer in affirmed if not self.lexicon.is_vague(histology_of(cancer) + "0")}

    @cached_property
    def metastatic(self) -> set[tuple[str, str]]:
        spread = (
            relation
            for relation in self.state.site_relations
            if relation.role == "spread" and relation.assertion == "present"
        )
        return {self.region(relation.site) for relation in spread if relation.site.start < self.follow_up}

    @cached_property
    def findings(self) -> int:
        return next((heading.start for heading in self.state.headings if heading.rule.section == "findings"), 0)

    def start_of_follow_up(self) -> int:
        """Where a history moves on in time, once it has named a cancer and measured a tumour."""
        mentions, end = self.state.mentions, len(self.state.words)
        measured = next((size.start for size in self.state.sizes if size.role in ("tumour", "prior")), end)
        told = max(measured, self.firsts.get("cancer", end))
        return next((m.start for m in mentions if m.kind in ("later", "treated") and m.start > told), end)

    def role_of(self, size: SizeMention) -> str:
        """A size's role, given the organ. A history is asked for the size at diagnosis, which is the prior one."""
        noun, pairing = size.noun, self.state.pairings.get(size)
        if self.state.report_kind == "imaging" and pairing and pairing.times:
            time = pairing.times[0].value
            if time == "before" or (time == "now" and size.role in ("unknown", "specimen", "margin", "prior", "depth")):
                return "prior" if time == "before" else "tumour"
        if size.role == "tumour" and is_called_benign(size, noun) and basis_of(size, self.state) != "pathology":
            return "benign"
        may_spread = self.state.report_kind == "pathology" and self.same[0] != NODES
        if may_spread and noun and lies_in_a_node(size, noun, self.state):
            return "deposit"
        if size.role == "specimen" and noun and noun.kind == "site" and self.is_replaced(size, noun):
            return "tumour"
        if self.is_history and noun and noun.kind in TUMOUR_NOUNS and size.role in ("tumour", "prior"):
            has_prior = any(other.role == "prior" for other in noun.sizes[:MOST_PRIORS])
            is_follow_up = size.start > self.follow_up and basis_of(size, self.state) != "pathology"
            return "later" if is_follow_up or (has_prior and size.role == "tumour") else "tumour"
        is_lymphoma = size.role == "node" and self.same[0] == NODES
        return "tumour" if is_lymphoma else size.role

    def is_replaced(self, size: SizeMention, organ: Noun) -> bool:
        """Whether a sentence measures the organ, says that tumour has replaced it, and does not measure that."""
        sentence = size.sentence
        if "replaced" not in sentence.kinds or sentence.kinds.isdisjoint(TUMOUR_NOUNS):
            return False
        is_measured = any(other.role == "tumour" for other in sentence.sizes)
        return not is_measured and any(map(self.is_own, organ.places))

    def says_replaced(self) -> bool:
        """Whether the organ stands right by the word, as in "both ovaries are replaced", and no size does."""
        return any(
            site.kind == "site" and self.is_own(site) and (site.end == word.start or 0 <= site.start - word.end <= 2)
            for word in self.state.of_kind("replaced")
            if word.assertion == "present" and all(mention.kind != "size" for mention in word.sentence.mentions)
            for site in word.sentence.mentions
        )

    def describe(self, size: SizeMention, role: str) -> SizeProfile:
        noun = size.noun
        told_by, sites = self.sites_of(size, noun)
        place = self.place_of(sites)
        heading = size.sentence.heading if self.state.report_kind == "pathology" else ()
        is_named = place == "other" and noun is not None and sites[0] in noun.mentions
        if place in ("other", "region") and not is_named and any(map(self.is_own, heading)):
            place, told_by = "same", "its heading"
        elif place == "node" and told_by == "its heading" and noun and noun.is_labelled and noun.kind in TUMOUR_NOUNS:
            place = "unknown"  # A checklist that follows the last specimen is not about it.
        elif place == "unknown" and size.sentence.section != "synoptic" and heading and heading[0].kind == "site":
            place = "metastatic" if self.region(heading[0]) in self.metastatic else place
        if noun and self.is_another_cancer(noun, place):
            place = "another cancer"
        source = self.source_of(size, noun)
        standing = 0 if noun and noun.is_invasive_part else 2 if source != "gross" and is_gross(size) else 1
        order, limits = self.lexicon.size_sources.get(self.state.report_kind, {}), self.lexicon.limits
        rank = order.get(source, len(order)), standing
        is_plausible = limits.smallest_tumour_mm <= size.mm < limits.largest_tumour_mm
        return SizeProfile(
            size, role, noun, place, told_by, source, rank, self.defines_a_stage(size, noun), is_plausible
        )

    def sites_of(self, size: SizeMention, noun: Noun | None) -> tuple[str, list[Mention]]:
        """What tells where the measured thing lies, and the sites that it names. An organ's own size is not paired."""
        pairing = self.state.pairings.get(size)
        if pairing is None:
            return "its noun", list(
                filter(self.is_a_place, noun.places if noun and noun.places else size.sentence.heading)
            )
        best = pairing.organs[0]
        # A "neck mass" is paired with the nodes through the neck, which is only a region.
        exact = (each for each in best.evidence if each.sentence is size.sentence and each.code[:3] == best.value)
        sites = list(filter(self.is_a_place, [*islice(exact, 1)] or best.evidence[:1]))
        if not sites:
            return "nothing", []
        if noun and (sites[0] in noun.places or sites[0] in noun.mentions):
            return "its noun", sites
        if sites[0].sentence is size.sentence:
            return "its sentence", sites
        return "its heading" if sites[0] in size.sentence.heading else "an earlier sentence", sites

    def place_of(self, sites: list[Mention]) -> str:
        if not sites:
            return "unknown"
        if sites[0].kind == "node" and not self.is_own(sites[0]):
            return "node"
        if any(map(self.is_own, sites)):
            return "same"
        if self.region(sites[0]) in self.metastatic:
            return "metastatic"
        if any(site.code.startswith(self.neighbours) for site in sites):
            return "neighbour"
        return "region" if all(site.code.startswith(REGIONS) for site in sites) else "other"

    def is_a_place(self, mention: Mention) -> bool:
        return bool(placed_code(mention)) and not self.lexicon.site(mention.code).vague

    def region(self, site: Mention) -> tuple[str, str]:
        return placed_code(site)[:3], self.lexicon.group(placed_code(site))

    def is_another_cancer(self, noun: Noun, place: str) -> bool:
        """As "prostatic adenocarcinoma" is in a bladder. A neighbour may also lend its name, as in "colorectal"."""
        if noun.kind != "cancer" or place == "same" or not any(map(self.is_a_place, noun.mentions)):
            return False
        return place != "neighbour" or bool(self.histologies - set(map(histology_of, noun.mentions)))

    def is_own(self, site: Mention) -> bool:
        """To the lexicon a "lower lobe" is the lung's, but a thyroid has one too."""
        if placed_code(site).startswith(self.same):
            return True
        parts = self.parts.find(self.state.words, site.start, site.end) if self.parts and site.kind == "site" else ()
        return any((start, end) == (site.start, site.end) for start, end, _ in parts)

    def may_be_own(self, organ: Candidate[str | None]) -> bool:
        return organ.value is None or organ.value in self.same or any(map(self.is_own, organ.evidence[:1]))

    def source_of(self, size: SizeMention, noun: Noun | None) -> SizeSource:
        kind, basis = self.state.report_kind, basis_of(size, self.state)
        if self.correction is not None and 0 <= size.start - self.correction < CORRECTION_REACH:
            return "correction"
        if kind == "note":
            return basis
        is_request = size.start < self.findings if kind == "imaging" else size.sentence.zone == "request"
        if basis != kind or is_request:
            return "history"
        if kind == "imaging":
            return "report"
        # Headings are often lost, so the wording also tells a checklist from a diagnosis and a gross description.
        source, is_solid = size.sentence.role.size_source, len(size.dimensions_mm) > 1
        if source == "synoptic" or noun is None:
            return source
        if noun.is_invasive_part or (noun.is_labelled and not (source == "gross" and is_solid)):
            return "checklist"
        if noun.kind in ("cancer", "invasive", "in_situ"):
            return "diagnosis"
        is_described = is_solid and noun.kind in ("lesion", "area")
        is_diagnosed = "cancer" in size.sentence.kinds
        return "gross" if source == "diagnosis" and is_described and not is_diagnosed else source

    def defines_a_stage(self, size: SizeMention, noun: Noun | None) -> bool:
        """Whether a size is a limit, as in "pT3: tumour more than 4 cm" and "masses under 4 cm can be watched"."""
        if not size.comparator:
            return False
        in_a_legend = noun and noun.kind in ("tumour", "lesion") and self.state.report_kind == "pathology"
        if noun and noun.end == size.start and (noun.is_plural or in_a_legend):
            return True
        index = size.sentence.index
        return any(
            mention.kind == "stage" and 0 <= size.start - mention.end < STAGE_REACH
            for sentence in self.state.sentences[max(index - 1, 0) : index + 1]
            for mention in sentence.mentions
        )


def histology_of(mention: Mention) -> str:
    return mention.rule.code[:3] if isinstance(mention.rule, HistologyRule) else ""


def is_called_benign(size: SizeMention, noun: Noun | None) -> bool:
    """Whether the words from a size to the next one call its lesion benign."""
    if noun is None or noun.kind != "lesion" or size.sentence.kinds.isdisjoint(BENIGN_KINDS):
        return False
    following = takewhile(lambda m: m.kind != "size", (m for m in size.sentence.mentions if m.start >= size.end))
    kinds = {mention.kind for mention in following if mention.assertion == "present"}
    return not kinds.isdisjoint(BENIGN_KINDS) and kinds.isdisjoint(("cancer", "malignant"))


def is_gross(size: SizeMention) -> bool:
    """Whether a size is said to be the naked eye's. In "2 cm (grossly 3 cm)" only the second is."""
    if "gross" not in size.sentence.kinds:
        return False
    mentions = size.sentence.mentions
    sizes = size.sentence.sizes
    return any(
        size
        is min(
            sizes,
            key=lambda other: abs(other.start - word.end) if other.start > word.start else word.start - other.end + 0.5,
        )
        for word in mentions
        if word.kind == "gross" and size.start - GROSS_REACH <= word.start < size.end + GROSS_REACH
    )
