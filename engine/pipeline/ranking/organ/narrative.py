"""Which organ is a note about? A history often names an old or a feared cancer before it comes to its own."""

from collections import defaultdict
from collections.abc import Iterator

from engine.pipeline.document.annotations import Mention, SiteMention
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.document.labels import PASSING
from engine.pipeline.document.state import DocState

NAMED = ("tumour", "origin")


def narrative_features(state: DocState, organs: dict[SiteMention, str]) -> Iterator[tuple[str, str]]:
    """Pairs of an organ and a feature. `organs` gives the organ of each site that the note names."""
    standings: defaultdict[str, set[str]] = defaultdict(set)
    cancers = [cancer for cancer in state.cancers if cancer.assertion == "present"]
    placed: set[Mention] = set()
    for cancer in cancers:
        if cancer.code:
            standings[cancer.code[:3]].add(standing(cancer))
            placed.add(cancer)
    lesions = set()
    for relation in state.site_relations:
        if relation.assertion == "present" and relation.site.kind == "site" and (organ := organs.get(relation.site)):
            if relation.role in NAMED:
                named = [trigger for trigger in relation.triggers if trigger.kind == "cancer"]
                standings[organ].update(map(standing, named))
                placed.update(named)
            elif relation.role == "lesion" and not relation.historical:
                lesions.add(organ)
    known = {cancer.rule for cancer in placed if standing(cancer) != "current"}
    is_new = any(c not in placed and c.rule not in known and is_new_diagnosis(c) for c in cancers)
    has_current = any("current" in found for found in standings.values())
    for organ, found in standings.items():
        if found and "current" not in found:
            yield organ, f"only {min(found)}, beside a current cancer {has_current}"
            if is_new and not has_current:
                yield organ, f"only {min(found)}, beside a new diagnosis"
    for organ in lesions.intersection(organs[site] for site in organs if site.is_procedure and not site.historical):
        yield organ, f"a lesion and its operation, with a new diagnosis {is_new}"
    if organ := first_measured(state, organs):
        yield organ, f"measured first, with a new diagnosis {is_new}, and a current cancer {has_current}"


def standing(cancer: Mention) -> str:
    if cancer.certainty == "past":
        return "past"
    if any(other.kind == "incidental" and other.end <= cancer.start for other in cancer.sentence.mentions):
        return "incidental"
    return "passing" if cancer.certainty in PASSING else "current"


def is_new_diagnosis(cancer: Mention) -> bool:
    """Whether a cancer is put forward now, and not as a deposit or a return of another."""
    is_again = any(other.kind in ("spread", "sameness", "origin") for other in cancer.sentence.mentions)
    return standing(cancer) == "current" and not is_again


def first_measured(state: DocState, organs: dict[SiteMention, str]) -> str | None:
    for size in state.sizes:
        if size.role == "tumour" and size.noun:
            for place in size.noun.places:
                if place in organs and not place.code.startswith(REGIONS):
                    return organs[place]
    return None
