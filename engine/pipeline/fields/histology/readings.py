"""Each way to read a tumour's name as a code: as it stands, and as the words around it refine it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.pipeline.document.annotations import HistologyMention
from engine.pipeline.document.icdo import IN_SITU, digits_in
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases
from engine.record import Evidence
from engine.rulebook.schema import SubtypeRule

REACH = 16
LINES_BELOW = 10
LONGEST_TYPE_LABEL = 6
SHARE_REACH = 7
MOST_REFINEMENTS = 3
"""An astrocytoma of grade 4 is 9440, and if IDH-mutant 9445. A user's subtypes may go round in a circle."""


@dataclass(slots=True, eq=False)
class Reading:
    code: str
    name: str
    mention: HistologyMention
    traits: frozenset[str]
    """What makes it firmer or weaker, such as `labelled` or `lesser`."""
    cited: tuple[tuple[int, int, str], ...] = ()
    """The other words that gave the code, and their rules."""

    @property
    def is_in_situ(self) -> bool:
        return self.code.endswith(IN_SITU)

    @property
    def trust(self) -> int:
        return self.mention.sentence.role.weight

    def evidence(self, state: DocState) -> tuple[Evidence, ...]:
        return (state.evidence_of(self.mention), *(state.evidence(*words) for words in self.cited))


class Readings:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.names = {rule.code: rule.name for rule in reversed(lexicon.rulebook.histologies)}
        self.refines = [(rule, digits_in(rule.of)) for rule in lexicon.rulebook.subtypes]
        self.subtypes: dict[tuple[str, str], tuple[Phrases[SubtypeRule], ...]] = {}
        self.compiled: dict[tuple[SubtypeRule, ...], Phrases[SubtypeRule]] = {}
        """Many sites and morphologies have the same rules."""
        self.type_labels = lexicon.words_for("type_label")
        self.lesser_before = lexicon.words_for("lesser_before")
        self.lesser_after = lexicon.words_for("lesser_after")
        self.invasive = lexicon.words_for("invasive")
        self.joiners = lexicon.words_for("and") | {"&", "/"}
        self.in_situ = lexicon.words_for("in_situ")
        self.plurals = lexicon.words_for("tumours_in_general")
        self.denials = lexicon.words_for("subtype_denied")
        self.under, self.over = lexicon.words_for("under_share"), lexicon.words_for("over_share")

    def __call__(self, mention: HistologyMention, site: str, state: DocState) -> list[Reading]:
        readings = latest = [self.as_named(mention, site, state)]
        for _ in range(MOST_REFINEMENTS):
            known = {reading.code for reading in readings}
            found = {new.code: new for reading in latest for new in self.refined(reading, site, state)}
            if not (latest := [new for code, new in found.items() if code not in known or "replaces" in new.traits]):
                break
            if synonyms := [new for new in latest if "replaces" in new.traits]:
                readings, latest = [], [replace(new, traits=new.traits - {"replaces"}) for new in latest]
                if all(new.code in known for new in synonyms):
                    return latest
            readings = readings + latest
        return readings

    def as_named(self, mention: HistologyMention, site: str, state: DocState) -> Reading:
        rule, sentence, words = mention.rule, mention.sentence, state.words
        colon, is_typical = sentence.colon, mention.is_typical_of(self.lexicon.own_organs(site))
        marks = {
            "historical": mention.historical,
            "probable": mention.probable,
            "atypical": (rule.site or rule.usual_sites) and not is_typical,
            # A plural, as in "oligodendrogliomas respond well", is of such tumours in general.
            "lesser": words[mention.end - 1] in self.plurals or self.is_lesser(state, mention.start, mention.end),
            "labelled": colon and colon < mention.start and words[colon - 1] in self.type_labels,
        }
        traits = frozenset(trait for trait, holds in marks.items() if holds)
        before = words[max(mention.start - 2, sentence.start) : mention.start]
        if (
            rule.code.endswith(IN_SITU)
            and len(before) == 2
            and before[0] in self.invasive
            and before[1] in self.joiners
        ):
            # "Invasive and in situ carcinoma"
            code = f"{rule.code[:-1]}3"
            return Reading(code, self.names.get(code, rule.name), mention, traits)
        reading = Reading(rule.code, rule.name, mention, traits)
        near = words[max(mention.start - 1, sentence.start) : min(mention.end + 2, sentence.end)]
        in_situ = rule.code.endswith("3") and not self.in_situ.isdisjoint(near)
        if in_situ and self.invasive.isdisjoint(words[sentence.start : sentence.end]):
            return self.as_in_situ(reading)
        return reading

    def as_in_situ(self, reading: Reading) -> Reading:
        code = reading.code[:-1] + IN_SITU
        return replace(reading, code=code, name=self.names.get(code, f"{reading.name} in situ"))

    def is_lesser(self, state: DocState, start: int, end: int) -> bool:
        """Whether a name is only of a feature, a focus or a minor part, or is denied."""
        words, sentence = state.words, state.sentence_at(start)
        before, after = words[max(start - 3, sentence.start) : start], words[end : min(end + 2, sentence.end)]
        return not (self.lesser_before.isdisjoint(before) and self.lesser_after.isdisjoint(after))

    def refined(self, reading: Reading, site: str, state: DocState) -> Iterator[Reading]:
        near, anywhere = self.subtypes_of(reading.code, site)
        spans = self.descriptions(reading.mention, state) if near.trie else ()
        found = [each for low, high in spans for each in near.find(state.words, low, high)]
        for start, end, rules in (*(anywhere.find_in(state) if anywhere.trie else ()), *reversed(found)):
            if rule := next((rule for rule in reversed(rules) if self.holds(rule, state, start, end)), None):
                marks = {
                    "default": rule.is_default,
                    "anywhere": rule.anywhere,
                    "replaces": rule.is_synonym,
                    "usual type": rule.is_synonym and rule.code == reading.code,
                }
                traits = reading.traits.union(trait for trait, holds in marks.items() if holds)
                name = rule.name or self.names.get(rule.code, reading.name)
                yield Reading(rule.code, name, reading.mention, traits, (*reading.cited, (start, end, rule.reference)))

    def holds(self, rule: SubtypeRule, state: DocState, start: int, end: int) -> bool:
        sentence = state.sentence_at(start)
        answer = sentence.colon + 1 if sentence.colon and 0 <= sentence.colon - end <= 1 else end
        if answer < sentence.end and state.words[answer] in self.denials:
            return False
        share = self.share(state, start, end)
        if rule.needs_majority:
            return share is not None and share > self.lexicon.limits.majority_percent
        return (share is None or share >= self.lexicon.limits.minor_percent) and not self.is_lesser(state, start, end)

    def share(self, state: DocState, start: int, end: int) -> float | None:
        """The percentage just before a subtype, or else soon after it. "Over 50%" is a little more than 50."""
        words = state.words
        for sign in (start - 1, *range(end + 1, min(end + SHARE_REACH, state.sentence_at(start).end))):
            if sign >= end and (words[sign - 1] in ",;)" or words[sign - 1] in self.joiners):
                break
            if sign > 0 and words[sign] == "%" and words[sign - 1].isdecimal() and len(words[sign - 1]) <= 3:
                bound = words[max(sign - 3, 0) : sign - 1]
                return int(words[sign - 1]) + (self.under.isdisjoint(bound) - self.over.isdisjoint(bound)) / 2
        return None

    def subtypes_of(self, code: str, site: str) -> tuple[Phrases[SubtypeRule], ...]:
        """Those that stand near the name, and those that stand anywhere."""
        if (code, site) not in self.subtypes:
            rules = [
                rule for rule, of in self.refines if code[:4] in of and rule.applies(site) and may_become(code, rule)
            ]
            self.subtypes[code, site] = tuple(
                self.phrases_of(tuple(rule for rule in rules if rule.anywhere == anywhere))
                for anywhere in (False, True)
            )
        return self.subtypes[code, site]

    def phrases_of(self, rules: tuple[SubtypeRule, ...]) -> Phrases[SubtypeRule]:
        if rules not in self.compiled:
            self.compiled[rules] = Phrases(self.lexicon.speller)
            for rule in rules:
                self.compiled[rules].add(rule.terms, rule)
        return self.compiled[rules]

    def descriptions(self, mention: HistologyMention, state: DocState) -> Iterator[tuple[int, int]]:
        """The words around a name, up to the next tumour's, and the lines below that run on or give its type."""
        sentence = mention.sentence
        low, high = max(mention.start - REACH // 3, sentence.start), min(mention.end + REACH, sentence.end)
        for other in sentence.mentions:
            if other.kind in ("cancer", "benign") and other is not mention:
                low, high = (
                    (max(low, other.end), high) if other.start < mention.start else (low, min(high, other.start))
                )
        yield low, high
        runs_on = mention.end == sentence.end
        for below in state.sentences[sentence.index + 1 : sentence.index + 1 + LINES_BELOW]:
            opening = state.words[below.start : min(below.start + LONGEST_TYPE_LABEL, below.end)]
            if (runs_on and below.colon is None) or not self.type_labels.isdisjoint(opening):
                if "cancer" in below.kinds or "benign" in below.kinds:
                    return
                yield below.start, min(below.start + REACH, below.end)
            elif "cancer" in below.kinds:
                return
            runs_on = False


def may_become(code: str, rule: SubtypeRule) -> bool:
    """A subtype may make a benign name malignant, but it takes no tumour into or out of being in situ or benign."""
    old, new = code[-1], rule.code[-1]
    return old == new or old in "01" or (rule.is_synonym and (old, new) == ("3", "1"))
