"""Which measurement is the primary tumour's, if any is?"""

from collections import Counter
from dataclasses import dataclass

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.primary_size import basis_of
from engine.pipeline.questions.candidate import WORD, Candidate, at_least
from engine.pipeline.reading import Mention, Reading

NEAR = 4
UNLIKELY_ROLES = frozenset({"margin", "legend", "depth", "node", "other"})
"""Sizes with these roles are described only briefly, to save time."""
SOURCES = {
    "pathology": ("corrected", "checklist", "diagnosis", "microscopic", "gross", "history"),
    "imaging": ("corrected", "report", "history"),
    "note": ("corrected", "pathology", "imaging", "unknown", "examination"),
}
"""For each kind of report, where a registrar looks for the size, best first."""
SECTION_SOURCES = {
    "synoptic": "checklist",
    "microscopic": "microscopic",
    "gross": "gross",
    "blocks": "gross",
    "frozen": "gross",
    "history": "history",
}
ELSEWHERE = frozenset({"other", "node", "metastatic"})
SENTENCES_BACK = 2


@dataclass(slots=True)
class Contender:
    """A size that may be the primary's: where the thing that it measures lies, and which part of the report gave it."""

    size: Mention
    place: str
    told_by: str
    source: str
    rank: int


def size_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> list[Candidate]:
    sizes, kind = reading.of_kind("size"), reading.kind
    story = Story(reading, lexicon, organ)
    contenders = {
        size: story.contender(size)
        for size in sizes
        if size.role not in UNLIKELY_ROLES or (size.role == "node" and organ == story.nodes)
    }
    tumours = [c for c in contenders.values() if c.size.role == "tumour" and c.place not in ELSEWHERE]
    rivals = Rivals(tumours)
    repeats = Counter(size.value.mm for size in contenders)
    candidates = [Candidate(None, ["none", f"none, in {kind}", f"none, for {organ}"])]
    for size in sizes:
        role, value = size.role, size.value
        features = [f"role {role}", f"rule {size.frame.id if size.frame else None}"]
        if contender := contenders.get(size):
            features += (f"{role} in {kind}", f"{role} for {organ}", f"in {size.sentence.section}")
            features += (f"{role} from {contender.source}, in {kind}", f"{len(value.dimensions_mm)} dimensions")
            features += (f"place {contender.place}", f"place {contender.place}, by {contender.told_by}")
            features += (f"{role}, place {contender.place}, in {kind}", f"comparator {value.comparator}")
            features += at_least("mm", value.mm, (3, 6, 10, 20, 100, 300))
            features += at_least("repeats", repeats[value.mm], (2, 3))
            features += wording(reading, size)
            features += story.features(size)
            features += rivals.features(contender, kind)
        candidates.append(Candidate(value.mm, features, [size]))
    return candidates


class Story:
    """What the rest of a report says that bears on each size, for one organ as the primary site."""

    nodes = "C77"

    def __init__(self, reading: Reading, lexicon: Lexicon, organ: str) -> None:
        self.reading, self.organ = reading, organ
        self.same = (organ, *(lexicon.fact("same_tumour", organ) or ()))
        self.neighbours = lexicon.fact("neighbours", organ) or ()
        self.metastatic = {
            link.site.code[:3] for link in reading.links if link.role == "spread" and link.status == "present"
        }
        self.firsts = {m.kind: m.start for m in reversed(reading.mentions) if m.status == "present"}

    def contender(self, size: Mention) -> Contender:
        told_by, sites = self.sites_of(size)
        source = self.source_of(size)
        return Contender(size, self.relation(sites), told_by, source, SOURCES[self.reading.kind].index(source))

    def sites_of(self, size: Mention) -> tuple[str, list[Mention]]:
        """Where the measured thing lies, and what tells us so."""
        noun = size.value.subject.noun if size.value.subject else None
        sentence = noun.sentence if noun else size.sentence
        if noun and (sites := noun.places or [mention for mention in noun.mentions if mention.code]):
            return "its noun", sites
        if self.reading.kind == "pathology" and sentence.heading:
            return "its heading", list(sentence.heading)
        for back in range(min(SENTENCES_BACK, sentence.index) + 1):
            mentions = self.reading.sentences[sentence.index - back].mentions
            if sites := [mention for mention in mentions if mention.kind == "site"]:
                return "an earlier sentence" if back else "its sentence", sites
        return "nothing", []

    def relation(self, sites: list[Mention]) -> str:
        if not sites:
            return "unknown"
        if sites[0].kind == "node" and self.organ != self.nodes:
            return "node"
        if any(site.code.startswith(self.same) for site in sites):
            return "same"
        if sites[0].code[:3] in self.metastatic:
            return "metastatic"
        if any(site.code.startswith(self.neighbours) for site in sites):
            return "neighbour"
        return "region" if all(site.code.startswith("C76") for site in sites) else "other"

    def source_of(self, size: Mention) -> str:
        reading, section = self.reading, size.sentence.section
        if 0 <= size.start - self.firsts.get("correction", size.end) < 40:
            return "corrected"
        if reading.kind == "note":
            return basis_of(size, reading)
        if reading.kind == "imaging":
            return "history" if section == "history" else "report"
        source = SECTION_SOURCES.get(section, "diagnosis")
        subject = size.value.subject
        if size.frame and size.frame.role == "tumour" and len(size.value.dimensions_mm) < 3:
            return "checklist"
        if subject and subject.noun.kind in ("cancer", "invasive") and source != "checklist":
            return "diagnosis" if source != "history" else source
        return "gross" if source == "diagnosis" and subject and subject.noun.kind in ("lesion", "area") else source

    def features(self, size: Mention) -> list[str]:
        features = []
        if self.reading.kind == "note":
            for kind in ("cancer", "spread", "treated", "later", "procedure"):
                if self.firsts.get(kind, size.end) < size.sentence.start:
                    features.append(f"{kind} is named earlier")
        elif size.role == "specimen":
            following = self.reading.sentences[size.sentence.index : size.sentence.index + 4]
            if any(mention.kind == "replaced" for sentence in following for mention in sentence.mentions):
                features.append("an organ that is replaced")
        return features


class Rivals:
    """Sets a size beside those of the tumours that may be the primary."""

    def __init__(self, tumours: list[Contender]) -> None:
        self.tumours = {contender.size for contender in tumours}
        self.first = tumours[0] if tumours else None
        self.best_rank = min((contender.rank for contender in tumours), default=0)
        self.in_organ = any(contender.place == "same" for contender in tumours)
        self.invasive = any(noun_kind(contender.size) == "invasive" for contender in tumours)
        self.largest: dict[int, float] = {}
        for contender in tumours:
            self.largest[contender.rank] = max(self.largest.get(contender.rank, 0), contender.size.value.mm)

    def features(self, contender: Contender, kind: str) -> list[str]:
        size, mm = contender.size, contender.size.value.mm
        if size not in self.tumours:
            return [f"{size.role}, with a tumour size {bool(self.tumours)}"]
        features = ["may be the primary"]
        if contender is self.first:
            features.append(f"first, in {kind}")
        if contender.rank > self.best_rank:
            features += ("a better source has a size", f"a better source than {contender.source} has a size")
        if mm < self.largest[contender.rank]:
            features += ("smaller than another from its source", f"smaller than another from its source, in {kind}")
        if mm < max(self.largest.values()):
            features.append("smaller than another")
        if self.in_organ and contender.place != "same":
            features.append(f"another is in the organ, in {kind}")
        if self.invasive and noun_kind(size) != "invasive":
            features.append("another is the invasive part")
        return features


def noun_kind(size: Mention) -> str | None:
    return size.value.subject.noun.kind if size.value.subject else None


def wording(reading: Reading, size: Mention) -> list[str]:
    sentence, words, subject = size.sentence, reading.words, size.value.subject
    features = {f"beside {mention.kind} {mention.status}" for mention in sentence.mentions if mention is not size}
    if not size.value.has_unit:
        features.add("no unit")
    if subject:
        noun = subject.noun
        features.update((f"of {noun.kind}", f"{size.role} {subject.how}", f"{WORD}of: {words[noun.end - 1]}"))
        features.update(f"of something {mention.status}" for mention in noun.mentions if mention.status != "present")
        features.update(at_least("words from its noun", size.start - noun.end, (6, 15)))
        if any(other.value.mm > size.value.mm and other.role == size.role for other in noun.sizes[:8]):
            features.add("not the greatest dimension")
    features.update(f"{WORD}before: {word}" for word in words[max(size.start - NEAR, 0) : size.start] if word.isalpha())
    features.update(
        f"{WORD}after: {word}" for word in words[size.end : min(size.end + NEAR, sentence.end)] if word.isalpha()
    )
    return list(features)
