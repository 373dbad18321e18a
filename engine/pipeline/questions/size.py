"""Which measurement is the primary tumour's, if any is?"""

from bisect import bisect_left
from collections.abc import Iterable

from engine.pipeline.lexicon import REGIONS, Lexicon
from engine.pipeline.questions.candidate import WORD, Candidate, at_least
from engine.pipeline.questions.size_contenders import (
    LARGEST_TUMOUR,
    SOURCES,
    VAGUE,
    Contender,
    Contenders,
    Rank,
)
from engine.pipeline.reading import Mention, Reading
from engine.pipeline.size_grammar import Noun

UNLIKELY_ROLES = frozenset({"margin", "legend", "depth", "node", "other"})
"""Sizes with these roles are described only briefly, to save time."""
TELLING = frozenset({"cancer", "malignant", "origin", "benign", "harmless", "spread", "node", "margin", "labelled"})
GROSS = SOURCES["pathology"].index("gross")
EARLY = 1 / 3
"""The share of a history that tells why the patient came."""


def size_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> list[Candidate]:
    sizes, kind = reading.of_kind("size"), reading.kind
    topic = f"{organ} in {kind}" if kind == "pathology" else kind
    none = Candidate(None, ["none", f"none, in {kind}", f"none, for {topic}"])
    candidates = [none]
    if not sizes:
        return candidates
    report = Contenders(reading, lexicon, organ)
    roles = {size: report.role_of(size) for size in sizes}
    contenders = {size: report.describe(size, role) for size, role in roles.items() if role not in UNLIKELY_ROLES}
    rivals = Rivals([contender for contender in contenders.values() if contender.may_be_primary], kind)
    course = Course(report) if kind != "pathology" else None
    none.features += course.signs_of_none if course else ()
    only_spread = names_only_metastases(reading)
    whole = None if rivals.in_organ and rivals.best_rank[0] < GROSS else replaced_organ(contenders.values(), report)
    for size, role in roles.items():
        features = [f"role {role}", f"rule {size.frame.id if size.frame else None}"]
        if contender := contenders.get(size):
            features += (f"{role} in {kind}", f"{role} for {topic}", f"{role}, place {contender.place}")
            features += at_least("mm", size.value.mm, (6, 10, 20, 100, 250, LARGEST_TUMOUR))
            features += rivals.features(contender)
            features += whole_specimen(contender, reading) if role == "specimen" else wording(contender, reading)
            features += ["the largest organ, where tumour replaces it"] if contender is whole else ()
            if only_spread and contender.place != "same":
                features.append(f"only metastases are diagnosed, in {kind}")
            features += course.features(contender) if course else ()
        candidates.append(Candidate(size.value.mm, features, [size]))
    return candidates


def names_only_metastases(reading: Reading) -> bool:
    """Whether each sentence that affirms a cancer speaks of spread, apart from those that only give its origin."""
    kinds = [m.sentence.kinds for m in reading.of_kind("cancer") if m.status == "present" and not m.historical]
    return any("spread" in found for found in kinds) and all("spread" in found or "origin" in found for found in kinds)


def wording(contender: Contender, reading: Reading) -> list[str]:
    size, noun, place, kind = contender.size, contender.noun, contender.place, reading.kind
    value, sentence = size.value, size.sentence
    features = {f"beside {m.kind}" for m in sentence.mentions if m.kind in TELLING and m.status == "present"}
    features.update((f"from {contender.source}, in {kind}", f"place {place}, by {contender.told_by}"))
    features.update((f"place {place}, in {kind}", f"{len(value.dimensions_mm)} dimensions"))
    signs = {
        f"in {sentence.section}": kind == "pathology",
        "defines a stage": contender.defines_a_stage,
        "a comparator": value.comparator,
        "under a millimetre": value.mm < 1,
        "no unit": not value.has_unit,
    }
    features.update(sign for sign, shown in signs.items() if shown)
    if noun:
        features.update((f"of {noun.kind}", f"{size.role} {value.subject.how}"))
        features.add(f"{WORD}of: {reading.words[noun.end - 1]}")
        features.update(f"of something {mention.status}" for mention in noun.mentions if mention.status != "present")
        features.update(at_least("words from its noun", size.start - noun.end, (6, 15)))
        features.update(("labelled", f"labelled, place {place}") if noun.is_labelled else ())
    return list(features)


def whole_specimen(contender: Contender, reading: Reading) -> list[str]:
    """Signs that a specimen is all tumour, and so gives its size."""
    index = contender.size.sentence.index
    nearby = reading.sentences[index : index + 3]
    signs = {
        "an organ that is replaced": contender.place == "same" and any("replaced" in each.kinds for each in nearby),
        "a piece of tumour": contender.noun and contender.noun.holds_tumour,
    }
    return [sign for sign, shown in signs.items() if shown]


def replaced_organ(contenders: Iterable[Contender], report: Contenders) -> Contender | None:
    """The organ's largest measurement, if the report says anywhere that tumour has replaced the organ."""
    if report.reading.kind != "pathology" or "replaced" not in report.firsts or not report.says_replaced():
        return None
    organs = (
        contender
        for contender in contenders
        if contender.role == "specimen"
        and contender.place == "same"
        and contender.noun
        and contender.noun.kind == "site"
    )
    return max(organs, key=lambda contender: contender.size.value.mm, default=None)


class Course:
    """Where a size stands in the course of the illness. After an operation, a new lesion is not the primary."""

    def __init__(self, report: Contenders) -> None:
        reading = report.reading
        self.firsts = report.firsts
        self.is_history = report.is_history
        operations = (m for m in reading.mentions if m.is_procedure and m.status == "present" and report.is_own(m))
        self.operation = next((mention.end for mention in operations), len(reading.words))
        cancer = next((m for m in reading.mentions if m.kind == "cancer" and m.status == "present"), None)
        links = (link for link in reading.links if link.role == "lesion" and link.status == "present")
        lesions = sorted((link.site.start, report.is_own(link.site)) for link in links if is_an_organ(link.site))
        self.lesions = lesions if self.is_history else []
        """Where the history names a lesion's organ, and whether that is the primary's."""
        self.describes_primary = any(is_own for _, is_own in self.lesions)
        relapses = (m for m in reading.of_kind("involved") if m.rule.id == "recurrence" and m.status == "present")
        self.relapse = next((mention.start for mention in relapses), len(reading.words))
        self.signs_of_none = [
            f"none, in a history {self.is_history}",
            f"none, the cancer is past {bool(cancer and cancer.historical)}",
            f"none, spread is told early {self.firsts.get('spread', len(reading.words)) < EARLY * len(reading.words)}",
        ]

    def features(self, contender: Contender) -> list[str]:
        size, noun = contender.size, contender.noun
        features = (
            [f"place {contender.place}, with spread {'spread' in self.firsts}"] if contender.role == "tumour" else []
        )
        names_a_cancer = noun is not None and noun.kind in ("cancer", "invasive")
        if self.operation < size.start and contender.source != "pathology" and not names_a_cancer:
            features.append("a lesion after the operation")
        if self.is_history:
            features.append(f"{contender.role} in a history")
            if contender.role == "tumour" and (contender.place, contender.told_by) != ("same", "its noun"):
                if last := bisect_left(self.lesions, (size.sentence.end,)):
                    features.append(f"the last lesion was the organ's {self.lesions[last - 1][1]}")
                if self.lesions and not self.describes_primary:
                    features.append(f"only other organs have lesions, with spread {'spread' in self.firsts}")
            if self.relapse < size.start:
                features.append("after a recurrence")
            if (
                self.firsts.get("cancer", size.end) < size.sentence.start
                and self.firsts.get("later", size.end) < size.start
            ):
                features.append("some time after the diagnosis")
        return features


def is_an_organ(site: Mention) -> bool:
    return site.kind == "site" and site.code not in VAGUE and not site.code.startswith(REGIONS)


class Rivals:
    """Sets a size beside those of the tumours that may be the primary."""

    def __init__(self, tumours: list[Contender], kind: str) -> None:
        self.kind = kind
        self.tumours = set(tumours)
        self.first = tumours[0] if tumours else None
        self.best_rank = min((contender.rank for contender in tumours), default=(0, 0))
        self.in_organ = any(contender.place == "same" for contender in tumours)
        self.invasive = any(contender.noun and contender.noun.is_invasive_part for contender in tumours)
        self.largest: dict[tuple[Rank | None, Noun | None], float] = {}
        """The largest size of all, of each source, and of each thing in each source."""
        for contender in sorted(tumours, key=lambda contender: contender.size.value.mm):
            for key in ((None, None), (contender.rank, None), (contender.rank, contender.noun)):
                self.largest[key] = contender.size.value.mm

    def features(self, contender: Contender) -> list[str]:
        kind, mm, noun = self.kind, contender.size.value.mm, contender.noun
        if contender not in self.tumours:
            return [f"{contender.role}, {'beside a' if self.tumours else 'with no'} tumour size"]
        outranked, smaller = contender.rank > self.best_rank, mm < self.largest[contender.rank, None]
        signs = {
            "may be the primary": True,
            f"first, in {kind}": contender is self.first,
            "a better source has a size": outranked,
            f"{SOURCES[kind][self.best_rank[0]]} outranks {contender.source}": outranked,
            "smaller than another": mm < self.largest[None, None],
            "smaller than another from its source": smaller,
            f"smaller than another from its source, in {kind}": smaller,
            "not the greatest dimension": noun and mm < self.largest[contender.rank, noun],
            f"another is in the organ, in {kind}": self.in_organ and contender.place != "same",
            "another is the invasive part": self.invasive and not (noun and noun.is_invasive_part),
        }
        return [sign for sign, shown in signs.items() if shown]
