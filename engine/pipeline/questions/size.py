"""Which measurement is the primary tumour's, if any is?"""

from collections import Counter
from dataclasses import dataclass

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.primary_size import basis_of
from engine.pipeline.questions.candidate import WORD, Candidate, at_least
from engine.pipeline.reading import Mention, Reading, Sentence

UNLIKELY_ROLES = frozenset({"margin", "legend", "depth", "node", "other"})
"""Sizes with these roles are described only briefly, to save time."""
SOURCES = {
    "pathology": ("corrected", "synoptic", "checklist", "diagnosis", "microscopic", "gross", "history"),
    "imaging": ("corrected", "report", "history"),
    "note": ("corrected", "pathology", "imaging", "unknown", "examination"),
}
"""For each kind of report, where a registrar looks for the size, best first."""
SECTION_SOURCES = {
    "synoptic": "synoptic",
    "microscopic": "microscopic",
    "gross": "gross",
    "blocks": "gross",
    "frozen": "gross",
}
VAGUE = ("", "C49.9")
"""A "soft tissue mass" can be in any organ."""
EVENTS = ("cancer", "spread", "treated", "later", "procedure")
TELLING = frozenset({"cancer", "malignant", "origin", "benign", "harmless", "spread", "node", "margin", "labelled"})
ELSEWHERE = frozenset({"other", "node", "metastatic"})
SENTENCES_BACK = 2
STAGE_REACH = 16
LARGEST_TUMOUR = 400
SHORTEST_HISTORY = 100
"""In words. A shorter note is an excerpt, and does not tell a story over time."""
LONGEST_REQUEST = 3
"""In sentences. The text after a request's history often has no heading of its own."""


@dataclass(slots=True)
class Contender:
    """A size that may be the primary's: where the thing that it measures lies, and which part of the report gave it."""

    size: Mention
    place: str
    told_by: str
    source: str
    rank: int
    may_be_primary: bool


def size_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> list[Candidate]:
    sizes, kind = reading.of_kind("size"), reading.kind
    story = Story(reading, lexicon, organ)
    contenders = {
        size: story.contender(size)
        for size in sizes
        if size.role not in UNLIKELY_ROLES or (size.role == "node" and organ == story.nodes)
    }
    rivals = Rivals([contender for contender in contenders.values() if contender.may_be_primary])
    repeats = Counter(size.value.mm for size in contenders)
    candidates = [Candidate(None, ["none", f"none, in {kind}", f"none, for {organ}"])]
    for size in sizes:
        role, value = size.role, size.value
        features = [f"role {role}", f"rule {size.frame.id if size.frame else None}"]
        if contender := contenders.get(size):
            features += (f"{role} in {kind}", f"{role} for {organ}", f"{role}, place {contender.place}")
            features += at_least("mm", value.mm, (1, 3, 6, 10, 20, 100, LARGEST_TUMOUR))
            features += at_least("repeats", repeats[value.mm], (2, 3))
            features += story.features(size)
            features += rivals.features(contender, kind)
            if role != "specimen":
                features += (f"from {contender.source}, in {kind}", f"in {size.sentence.section}")
                features += (f"place {contender.place}, by {contender.told_by}", f"place {contender.place}, in {kind}")
                features += wording(reading, size)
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
        place = self.relation(sites)
        elsewhere = place in ELSEWHERE and told_by != "an earlier sentence"
        is_tumour = size.role == "tumour" and size.value.mm < LARGEST_TUMOUR and not defines_a_stage(size, self.reading)
        rank = SOURCES[self.reading.kind].index(source)
        return Contender(size, place, told_by, source, rank, is_tumour and not elsewhere)

    def sites_of(self, size: Mention) -> tuple[str, list[Mention]]:
        """Where the measured thing lies, and what tells us so."""
        noun = size.value.subject.noun if size.value.subject else None
        sentence = noun.sentence if noun else size.sentence
        if noun and (sites := [site for site in (*noun.places, *noun.mentions) if site.code not in VAGUE]):
            return "its noun", sites
        if self.reading.kind == "pathology" and sentence.heading:
            return "its heading", list(sentence.heading)
        for back in range(min(SENTENCES_BACK, sentence.index) + 1):
            mentions = self.reading.sentences[sentence.index - back].mentions
            if sites := [mention for mention in mentions if mention.kind == "site" and mention.code not in VAGUE]:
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
        if section == "history" and self.is_request(size.sentence):
            return "history"
        if reading.kind == "imaging":
            return "report"
        source, subject = SECTION_SOURCES.get(section, "diagnosis"), size.value.subject
        if source == "synoptic" or subject is None:
            return source
        if subject.noun.kind == "invasive" or subject.is_labelled and (source != "gross" or len(size.value.dimensions_mm) == 1):
            return "checklist"
        if subject.noun.kind in ("cancer", "invasive", "in_situ"):
            return "diagnosis"
        is_described = subject.noun.kind in ("lesion", "area") and len(size.value.dimensions_mm) > 1
        return "gross" if is_described and source == "diagnosis" else source

    def is_request(self, sentence: Sentence) -> bool:
        """Whether a sentence of a history section is near enough to its heading to be sure of."""
        reach = LONGEST_REQUEST if self.reading.kind == "pathology" else 1
        before = sentence.index - reach - 1
        return before < 0 or self.reading.sentences[before].section != sentence.section

    def features(self, size: Mention) -> list[str]:
        reading, index, features = self.reading, size.sentence.index, []
        following = {
            mention.kind
            for sentence in reading.sentences[index + 1 : index + 3]
            for mention in sentence.mentions
            if mention.status == "present"
        }
        if size.role == "specimen":
            if "replaced" in following or any(mention.kind == "replaced" for mention in size.sentence.mentions):
                features.append("an organ that is replaced")
            if size.value.subject and size.value.subject.noun.holds_tumour:
                features.append("a piece of tumour")
        elif reading.kind != "pathology":
            features += (f"then {kind}" for kind in following & {"cancer", "spread", "benign"})
        if reading.kind == "note" and len(reading.words) >= SHORTEST_HISTORY:
            features.append(f"{size.role} in a history")
            earlier = [kind for kind in EVENTS if self.firsts.get(kind, size.end) < size.start]
            features += (f"{kind} is named earlier" for kind in earlier)
            if self.firsts.get("cancer", size.end) < size.sentence.start and "later" in earlier:
                features.append("some time after the diagnosis")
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
            features += ("a better source has a size", f"{SOURCES[kind][self.best_rank]} outranks {contender.source}")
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


def defines_a_stage(size: Mention, reading: Reading) -> bool:
    """Whether a size is a limit, as in "pT3: tumour more than 4 cm"."""
    if not size.value.comparator:
        return False
    index = size.sentence.index
    near = (mention for sentence in reading.sentences[max(index - 1, 0) : index + 1] for mention in sentence.mentions)
    return any(mention.kind == "stage" and 0 <= size.start - mention.end < STAGE_REACH for mention in near)


def wording(reading: Reading, size: Mention) -> list[str]:
    sentence, words, subject = size.sentence, reading.words, size.value.subject
    features = {f"beside {m.kind}" for m in sentence.mentions if m.kind in TELLING and m.status == "present"}
    features.update((f"{len(size.value.dimensions_mm)} dimensions", f"comparator {size.value.comparator}"))
    if defines_a_stage(size, reading):
        features.add("defines a stage")
    if not size.value.has_unit:
        features.add("no unit")
    if subject:
        noun = subject.noun
        features.update((f"of {noun.kind}", f"{size.role} {subject.how}", f"{WORD}of: {words[noun.end - 1]}"))
        features.add(f"labelled {subject.is_labelled}")
        features.update(f"of something {mention.status}" for mention in noun.mentions if mention.status != "present")
        features.update(at_least("words from its noun", size.start - noun.end, (6, 15)))
        if any(other.value.mm > size.value.mm and other.role == size.role for other in noun.sizes[:8]):
            features.add("not the greatest dimension")
    return list(features)
