"""Features for where a size stands in the course of the illness."""

from bisect import bisect_left

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.ranking.size.profiles import SizeProfile, SizeProfiler

SEQUEL = 2
"""How many sentences later a lesion may turn out to be a metastasis."""
EARLY = 1 / 3
"""The share of a history that tells why the patient came."""


class Course:
    """Where a size stands in the course of the illness. After an operation, a new lesion is not the primary."""

    def __init__(self, profiler: SizeProfiler) -> None:
        state = profiler.state
        self.firsts = profiler.firsts
        self.is_history = profiler.is_history
        operations = (m for m in state.mentions if m.is_procedure and m.assertion == "present" and profiler.is_own(m))
        self.operation = next((mention.end for mention in operations), len(state.words))
        cancer = next((m for m in state.mentions if m.kind == "cancer" and m.assertion == "present"), None)
        relations = (
            relation
            for relation in state.site_relations
            if relation.role == "lesion" and relation.assertion == "present"
        )
        lesions = sorted(
            (relation.site.start, profiler.is_own(relation.site))
            for relation in relations
            if is_an_organ(relation.site, profiler)
        )
        self.lesions = lesions if self.is_history else []
        """Where the history names a lesion's organ, and whether that is the primary's."""
        relapses = (m for m in state.of_kind("involved") if m.sense == "recurrence" and m.assertion == "present")
        self.relapse = next((mention.start for mention in relapses), len(state.words))
        self.spread = {each.sentence.index for each in state.of_kind("spread") if each.assertion == "present"}
        self.signs_of_none = [
            f"none, the cancer is past {bool(cancer and cancer.historical)}",
            f"none, spread is told early {self.firsts.get('spread', len(state.words)) < EARLY * len(state.words)}",
        ]

    def features(self, profile: SizeProfile) -> list[str]:
        size, noun = profile.size, profile.noun
        features = [f"place {profile.place}, with spread {'spread' in self.firsts}"] if profile.role == "tumour" else []
        names_a_cancer = noun is not None and noun.kind in ("cancer", "invasive")
        if self.operation < size.start and profile.source != "pathology" and not names_a_cancer:
            features.append("a lesion after the operation")
        if profile.place != "same" and any(0 <= at - size.sentence.index <= SEQUEL for at in self.spread):
            features.append(f"spread is told next, place {profile.place}")
        if self.is_history:
            is_unplaced = profile.role == "tumour" and (profile.place, profile.told_by) != ("same", "its noun")
            if is_unplaced and (last := bisect_left(self.lesions, (size.sentence.end,))):
                features.append(f"the last lesion was the organ's {self.lesions[last - 1][1]}")
            if self.relapse < size.start:
                features.append("after a recurrence")
            if (
                self.firsts.get("cancer", size.end) < size.sentence.start
                and self.firsts.get("later", size.end) < size.start
            ):
                features.append("some time after the diagnosis")
        return features


def is_an_organ(site: Mention, profiler: SizeProfiler) -> bool:
    return site.kind == "site" and profiler.is_a_place(site) and not site.code.startswith(REGIONS)
