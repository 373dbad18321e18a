"""Which organ is a note about? A history often names an old or a feared cancer before it comes to its own."""

from collections import defaultdict
from collections.abc import Iterator

from engine.pipeline.claims import PASSING
from engine.pipeline.lexicon import REGIONS
from engine.pipeline.reading import Mention, Reading

NAMED = ("tumour", "origin")


def story_features(reading: Reading, organs: dict[Mention, str]) -> Iterator[tuple[str, str]]:
    """Pairs of an organ and a feature. `organs` gives the organ of each site that the note names."""
    standings: defaultdict[str, set[str]] = defaultdict(set)
    cancers = [cancer for cancer in reading.of_kind("cancer") if cancer.status == "present"]
    placed = set()
    for cancer in cancers:
        if cancer.code:
            standings[cancer.code[:3]].add(standing(cancer))
            placed.add(cancer)
    lesions = set()
    for link in reading.links:
        if link.status == "present" and link.site.kind == "site" and (organ := organs.get(link.site)):
            if link.role in NAMED:
                named = [anchor for anchor in link.anchors if anchor.kind == "cancer"]
                standings[organ].update(map(standing, named))
                placed.update(named)
            elif link.role == "lesion" and not link.historical:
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
    if organ := first_measured(reading, organs):
        yield organ, f"measured first, with a new diagnosis {is_new}, and a current cancer {has_current}"


def standing(cancer: Mention) -> str:
    if cancer.stance == "past":
        return "past"
    if any(other.kind == "incidental" and other.end <= cancer.start for other in cancer.sentence.mentions):
        return "incidental"
    return "passing" if cancer.stance in PASSING else "current"


def is_new_diagnosis(cancer: Mention) -> bool:
    """Whether a cancer is put forward now, and not as a deposit or a return of another."""
    is_again = any(other.kind in ("spread", "sameness", "origin") for other in cancer.sentence.mentions)
    return standing(cancer) == "current" and not is_again


def first_measured(reading: Reading, organs: dict[Mention, str]) -> str | None:
    for size in reading.of_kind("size"):
        if size.role == "tumour" and size.value.subject:
            for place in size.value.subject.noun.places:
                if place in organs and not place.code.startswith(REGIONS):
                    return organs[place]
    return None
