"""Which measurement is the primary tumour's, if any is?"""

from collections import Counter
from collections.abc import Iterable

from engine.pipeline.document.annotations import Noun
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.course import Course
from engine.pipeline.ranking.size.profiles import Rank, SizeProfile, SizeProfiler
from engine.pipeline.ranking.size.surroundings import surroundings
from engine.pipeline.relations.size.grammar import TUMOUR_NOUNS
from engine.pipeline.scoring import at_least

UNLIKELY_ROLES = frozenset({"margin", "legend", "depth", "node", "other"})
"""Sizes with these roles are described only briefly, to save time."""
FINEST_MM = 10
LONGEST_BARE_LABEL = 3
TELLING = frozenset({"cancer", "malignant", "origin", "benign", "harmless", "spread", "node", "margin", "labelled"})


def size_candidates(state: DocState, lexicon: Lexicon, organ: str) -> list[Candidate[float | None]]:
    sizes, kind = state.sizes, state.report_kind
    setting = f"{organ} in {kind}" if kind == "pathology" else kind
    none: Candidate[float | None] = Candidate(None, ["none", f"none, in {kind}", f"none, for {setting}"])
    candidates = [none]
    if not sizes:
        return candidates
    profiler = SizeProfiler(state, lexicon, organ)
    roles = {size: profiler.role_of(size) for size in sizes}
    profiles = {size: profiler.describe(size, role) for size, role in roles.items() if role not in UNLIKELY_ROLES}
    rivals = Rivals([profile for profile in profiles.values() if profile.may_be_primary], kind)
    course = Course(profiler) if kind != "pathology" else None
    none.features += course.signs_of_none if course else ()
    only_spread = names_only_metastases(state)
    affirmed = [cancer for cancer in state.cancers if cancer.assertion == "present"]
    none.features += [f"none, for a {lexicon.main_morphology(affirmed).lineage}"]
    gross = lexicon.size_sources.get("pathology", {}).get("gross", 0)
    whole = None if rivals.in_organ and rivals.best_rank[0] < gross else replaced_organ(profiles.values(), profiler)
    if whole and rivals.in_organ and whole.size.mm < rivals.greatest:
        whole = None
    is_resected = bool(state.tnm_categories) or any(site.is_procedure for site in state.sites)
    is_biopsy = kind == "pathology" and not is_resected and bool(state.used(lexicon.words_for("needle_biopsy")))
    for size, role in roles.items():
        features = [f"role {role}", f"framed as {size.frame.role if size.frame else None}"]
        if pairing := state.pairings.get(size):
            own = sum(each.probability for each in pairing.organs if profiler.may_be_own(each))
            features += at_least(f"in the organ, in {kind}", own, (0.1, 0.5, 0.9))
            features += at_least("a lesion now", pairing.chance("now") * (kind == "imaging"), (0.1, 0.5, 0.9))
            features += at_least(f"a lesion before, in {kind}", pairing.chance("before"), (0.5,))
            features += surroundings(size, state)
        if profile := profiles.get(size):
            features += (f"{role} in {kind}", f"{role} for {setting}", f"{role}, place {profile.place}")
            features += at_least("mm", size.mm, (6, 10, 20, 100, 250, 400))
            features += [f"{role} for {organ}, in a biopsy"] * is_biopsy
            is_fine = len(size.dimensions_mm) == 1 and size.mm < FINEST_MM and not size.mm.is_integer()
            features += [f"in tenths of a millimetre, for {organ}"] * is_fine
            features += rivals.features(profile)
            features += whole_specimen(profile, state) if role == "specimen" else wording(profile, state)
            features += ["the largest organ, where tumour replaces it"] if profile is whole else ()
            if only_spread and profile.place != "same":
                features.append(f"only metastases are diagnosed, in {kind}")
            features += course.features(profile) if course else ()
        is_superseded = profile is not None and profile.source == "history" and rivals.outrank(profile)
        candidates.append(Candidate(size.mm, features, [size], is_superseded=is_superseded))
    return candidates


def names_only_metastases(state: DocState) -> bool:
    """Whether each sentence that affirms a cancer speaks of spread, apart from those that only give its origin."""
    kinds = [m.sentence.kinds for m in state.cancers if m.assertion == "present" and not m.historical]
    return any("spread" in found for found in kinds) and all("spread" in found or "origin" in found for found in kinds)


def wording(profile: SizeProfile, state: DocState) -> list[str]:
    size, noun, place, kind = profile.size, profile.noun, profile.place, state.report_kind
    sentence = size.sentence
    features = {f"beside {m.kind}" for m in sentence.mentions if m.kind in TELLING and m.assertion == "present"}
    features.update((f"from {profile.source}, in {kind}", f"place {place}, by {profile.told_by}"))
    features.add(f"{len(size.dimensions_mm)} dimensions")
    signs = {
        f"in a conclusion of {kind}": sentence.role.is_conclusion,
        "defines a stage": profile.defines_a_stage,
        f"of something past, in {kind}": noun is not None and any(mention.historical for mention in noun.mentions),
        "under a millimetre": size.mm < 1,
        f"after a bare label, in a conclusion {sentence.role.is_conclusion}": noun is None
        and size.start - sentence.start <= LONGEST_BARE_LABEL
        and state.words[size.start - 1] in (":", "="),
    }
    features.update(sign for sign, shown in signs.items() if shown)
    if noun:
        features.update((f"of {noun.kind}", f"{size.role} {size.attachment}"))
        features.add(f"{WORD}of: {state.words[noun.end - 1]}")
        features.update(
            f"of something {mention.assertion}" for mention in noun.mentions if mention.assertion != "present"
        )
        features.update(at_least("words from its noun", size.start - noun.end, (6, 15)))
        features.update(["labelled"] * noun.is_labelled)
    return list(features)


def whole_specimen(profile: SizeProfile, state: DocState) -> list[str]:
    """The signs that a specimen is all tumour, and so gives its size."""
    nearby = state.sentences[profile.size.sentence.index : profile.size.sentence.index + 3]
    features = ["an organ that is replaced"] * (profile.place == "same" and any("replaced" in s.kinds for s in nearby))
    if state.report_kind == "pathology" and len(profile.size.dimensions_mm) > 1:
        is_measured = any(size.role == "tumour" for sentence in nearby for size in sentence.sizes)
        if is_measured or any(not sentence.kinds.isdisjoint(TUMOUR_NOUNS) for sentence in nearby):
            features.append(f"a specimen with a tumour, measured {is_measured}, place {profile.place}")
    return features


def replaced_organ(profiles: Iterable[SizeProfile], profiler: SizeProfiler) -> SizeProfile | None:
    """The organ's largest measurement, if the report says anywhere that tumour has replaced the organ."""
    if profiler.state.report_kind != "pathology" or "replaced" not in profiler.firsts or not profiler.says_replaced():
        return None
    organs = (
        profile
        for profile in profiles
        if profile.role == "specimen" and profile.place == "same" and profile.noun and profile.noun.kind == "site"
    )
    return max(organs, key=lambda profile: profile.size.mm, default=None)


class Rivals:
    """Sets a size beside those of the tumours that may be the primary."""

    def __init__(self, tumours: list[SizeProfile], kind: str) -> None:
        self.kind = kind
        self.tumours = set(tumours)
        self.first = tumours[0] if tumours else None
        self.best_rank = min((profile.rank for profile in tumours), default=(0, 0))
        self.best_source = next((profile.source for profile in tumours if profile.rank == self.best_rank), None)
        self.in_organ = any(profile.place == "same" for profile in tumours)
        self.invasive = any(profile.noun and profile.noun.is_invasive_part for profile in tumours)
        self.greatest = max((profile.size.mm for profile in tumours if profile.source != "history"), default=0.0)
        self.stated = Counter(profile.size.mm for profile in tumours)
        self.largest: dict[tuple[Rank, Noun | None], float] = {}
        """The largest size of each source, and of each thing in each source."""
        for profile in sorted(tumours, key=lambda profile: profile.size.mm):
            for key in ((profile.rank, None), (profile.rank, profile.noun)):
                self.largest[key] = profile.size.mm

    def outrank(self, profile: SizeProfile) -> bool:
        return bool(self.tumours) and profile.rank[0] > self.best_rank[0]

    def features(self, profile: SizeProfile) -> list[str]:
        kind, mm, noun = self.kind, profile.size.mm, profile.noun
        if profile not in self.tumours:
            return [f"{profile.role}, {'beside a' if self.tumours else 'with no'} tumour size"]
        outranked, smaller = profile.rank > self.best_rank, mm < self.largest[profile.rank, None]
        signs = {
            "may be the primary": True,
            f"first, in {kind}": profile is self.first,
            "a better source has a size": outranked,
            f"{self.best_source} outranks {profile.source}": outranked,
            "smaller than another from its source": smaller,
            f"smaller than another from its source, in {kind}": smaller,
            "not the greatest dimension": noun and mm < self.largest[profile.rank, noun],
            "another is the invasive part": self.invasive and not (noun and noun.is_invasive_part),
        }
        features = [sign for sign, shown in signs.items() if shown]
        if kind == "pathology":
            features += at_least("times smaller than another", self.greatest / mm, (1.01, 2, 4))
            features += ["stated twice"] * (self.stated[mm] > 1)
        return features
