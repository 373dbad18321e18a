"""Each statement of the primary tumour's histology, with how firm it is."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.pipeline.document.annotations import HistologyMention
from engine.pipeline.document.icdo import digits_in
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases
from engine.record import Evidence
from engine.rulebook.schema import SubtypeRule

WEIGHTS = (0.1, 0.3, 0.5, 1.0)
"""By the trust in a sentence. The factors below multiply it."""
LABELLED, HISTORICAL, ATYPICAL, LESSER, DEFAULT = 1.2, 0.5, 0.4, 0.25, 0.01
REACH = 16
LINES_BELOW = 10
LONGEST_TYPE_LABEL = 6
SHORTEST_MENU = 6
LONGEST_MENU_GAP = 6
SHARE_REACH = 7


@dataclass(slots=True)
class HistologyCandidate:
    code: str
    name: str
    mention: HistologyMention
    weight: float
    subtype: tuple[int, int, str] | None = None
    """The words that refined the name, and their rule."""
    is_usual_type: bool = False
    """Whether it is called the usual type, which another focus's variant does not then replace."""

    @property
    def is_in_situ(self) -> bool:
        return self.code.endswith("2")

    def evidence(self, state: DocState) -> tuple[Evidence, ...]:
        return (state.evidence_of(self.mention), *([state.evidence(*self.subtype)] if self.subtype else ()))


class HistologyCandidates:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.names = {rule.code: rule.name for rule in reversed(lexicon.rulebook.histologies)}
        self.refines = [(rule, digits_in(rule.of)) for rule in lexicon.rulebook.subtypes]
        self.subtypes: dict[tuple[str, str], Phrases[SubtypeRule]] = {}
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

    def __call__(self, state: DocState, site: str) -> list[HistologyCandidate]:
        cancers = [mention for mention in state.cancers if mention.assertion == "present"]
        cancers = [cancer for cancer in without_menus(cancers) if cancer.sentence not in state.elsewhere] or cancers
        own = self.lexicon.own_organs(site)
        candidates = [self.candidate(cancer, own, state) for cancer in cancers]
        return candidates + [refined for candidate in candidates for refined in self.refined(candidate, site, state)]

    def candidate(self, mention: HistologyMention, own: tuple[str, ...], state: DocState) -> HistologyCandidate:
        rule, sentence, words = mention.rule, mention.sentence, state.words
        weight = WEIGHTS[sentence.role.weight] * (HISTORICAL if mention.historical else 1)
        if (rule.site or rule.usual_sites) and not mention.is_typical_of(own):
            weight *= ATYPICAL
        # A plural, as in "oligodendrogliomas respond well", is of such tumours in general.
        if words[mention.end - 1] in self.plurals or self.is_lesser(state, mention.start, mention.end):
            weight *= LESSER
        elif sentence.colon and sentence.colon < mention.start and words[sentence.colon - 1] in self.type_labels:
            weight *= LABELLED
        before = words[max(mention.start - 2, sentence.start) : mention.start]
        if rule.code.endswith("2") and len(before) == 2 and before[0] in self.invasive and before[1] in self.joiners:
            # "Invasive and in situ carcinoma"
            code = f"{rule.code[:-1]}3"
            return HistologyCandidate(code, self.names.get(code, rule.name), mention, weight)
        near = words[max(mention.start - 1, sentence.start) : min(mention.end + 2, sentence.end)]
        in_situ = rule.code.endswith("3") and not self.in_situ.isdisjoint(near)
        if in_situ and self.invasive.isdisjoint(words[sentence.start : sentence.end]):
            return HistologyCandidate(f"{rule.code[:-1]}2", f"{rule.name} in situ", mention, weight)
        return HistologyCandidate(rule.code, rule.name, mention, weight)

    def is_lesser(self, state: DocState, start: int, end: int) -> bool:
        """Whether a name is only of a feature, a focus or a minor part, or is denied."""
        words, sentence = state.words, state.sentence_at(start)
        before, after = words[max(start - 3, sentence.start) : start], words[end : min(end + 2, sentence.end)]
        return not (self.lesser_before.isdisjoint(before) and self.lesser_after.isdisjoint(after))

    def refined(self, candidate: HistologyCandidate, site: str, state: DocState) -> Iterator[HistologyCandidate]:
        subtypes = self.subtypes_of(candidate.code[:4], site)
        if candidate.is_in_situ or not subtypes.trie:
            return
        for low, high in self.descriptions(candidate.mention, state):
            for start, end, rules in subtypes.find(state.words, low, high):
                if rule := next((rule for rule in reversed(rules) if self.holds(rule, state, start, end)), None):
                    name = rule.name or self.names.get(rule.code, candidate.name)
                    if rule.is_synonym:
                        candidate.is_usual_type = rule.code == candidate.code
                        candidate.code, candidate.name, candidate.subtype = (
                            rule.code,
                            name,
                            (start, end, rule.reference),
                        )
                    weight = candidate.weight * (DEFAULT if rule.is_default else 1)
                    yield HistologyCandidate(rule.code, name, candidate.mention, weight, (start, end, rule.reference))

    def holds(self, rule: SubtypeRule, state: DocState, start: int, end: int) -> bool:
        colon = state.sentence_at(start).colon
        if colon and 0 <= colon - end <= 1 and not self.denials.isdisjoint(state.words[colon + 1 : colon + 2]):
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

    def subtypes_of(self, morphology: str, site: str) -> Phrases[SubtypeRule]:
        if (morphology, site) not in self.subtypes:
            rules = tuple(rule for rule, refines in self.refines if morphology in refines and rule.applies(site))
            if rules not in self.compiled:
                phrases: Phrases[SubtypeRule] = Phrases(self.lexicon.speller)
                for rule in rules:
                    phrases.add(rule.terms, rule)
                self.compiled[rules] = phrases
            self.subtypes[morphology, site] = self.compiled[rules]
        return self.subtypes[morphology, site]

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


def without_menus(cancers: list[HistologyMention]) -> list[HistologyMention]:
    """Leaves out long runs of different names, which are a form's options."""
    kept: list[HistologyMention] = []
    run: list[HistologyMention] = []
    for cancer in (*cancers, None):
        if run and (cancer is None or cancer.start - run[-1].end > LONGEST_MENU_GAP):
            if len(run) < SHORTEST_MENU or len({listed.rule for listed in run}) < SHORTEST_MENU:
                kept += run
            run = []
        if cancer:
            run.append(cancer)
    return kept
