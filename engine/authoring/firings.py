"""Which rules fired where in a report."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from engine.pipeline.document.annotations import Mention, SiteMention, SizeMention
from engine.pipeline.document.icdo import NODES
from engine.pipeline.document.state import DocState
from engine.pipeline.language import TumourLanguage
from engine.pipeline.matching.phrases import Phrases
from engine.pipeline.matching.regexes import Pattern
from engine.pipeline.ranking.subsite import subsite_mentions
from engine.record import Evidence
from engine.rulebook.schema import ExtentRule, OrganRule, PatternRule, Rule, SizeLimitRule, TableRule, WordRule

NOTED_USES = frozenset(
    {"size", "size_in_words", "labelled_size", "stage", "node_count", "grade", "stage_group", "ignore", "unticked"}
)
"""The patterns whose matches are in the notes, after the checks that their components make."""


class Firings:
    """Most rules leave a trace in the notes. Those that do not are looked for, if they are among the `watched`."""

    def __init__(self, nlp: TumourLanguage, watched: Iterable[Rule] = ()) -> None:
        self.lexicon = nlp.lexicon
        self.organs: list[OrganRule] = []
        self.tables: list[TableRule] = []
        self.patterns: list[Pattern] = []
        self.words: list[tuple[WordRule, Phrases[WordRule]]] = []
        for rule in watched:
            if isinstance(rule, OrganRule):
                self.organs.append(rule)
            elif isinstance(rule, ExtentRule | SizeLimitRule):
                self.tables.append(rule)
            elif isinstance(rule, PatternRule) and rule.use not in NOTED_USES:
                self.patterns.append(Pattern(rule, nlp.rulebook))
            elif isinstance(rule, WordRule):
                phrases: Phrases[WordRule] = Phrases(self.lexicon.speller)
                phrases.add(rule.terms, rule)
                self.words.append((rule, phrases))

    def __call__(self, state: DocState) -> list[Evidence]:
        found = [*state.ignored, *evidence_in(state.record.to_dict())]
        found += [state.evidence(start, end, rule.reference) for start, end, rule in self.on_words(state)]
        if site := state.record.primary_site:
            tables = (table for table in self.tables if table.applies(site.code))
            found += [replace(stretch, rule=table.reference) for table in tables for stretch in site.evidence]
        for pattern in self.patterns:
            found += [state.quote(*match.span(), pattern.rule.reference) for match in pattern.find(state)]
        return sorted(set(found), key=lambda stretch: (stretch.start, stretch.end, stretch.rule))

    def on_words(self, state: DocState) -> Iterator[tuple[int, int, Rule]]:
        yield from state.applied
        for cue in (*state.headings, *state.cues):
            yield cue.start, cue.end, cue.rule
        for mention in (*state.mentions, *state.decoys, *self.parts(state)):
            for rule in rules_on(mention):
                yield mention.start, mention.end, rule
            if isinstance(mention, SiteMention) and (station := mention.station):
                yield station.start, station.end, station.rule
            for organ in self.organs:
                if mention.code.startswith(organ.codes):
                    yield mention.start, mention.end, organ
        for rule, phrases in self.words:
            for start, end in listed_words(rule, phrases, state):
                yield start, end, rule

    def parts(self, state: DocState) -> list[Mention]:
        """The words for a subsite, in each organ that the report names."""
        organs = {mention.code[:3] for mention in state.mentions if mention.code} - {NODES}
        side = next((mention.laterality for mention in state.mentions if mention.laterality), None)
        found = (part for organ in sorted(organs) for part in subsite_mentions(state, self.lexicon, organ, side))
        return [mention for mention in found if mention.kind == "part"]


def rules_on(mention: Mention) -> list[Rule]:
    """The rule that found a mention, then those that gave it its role and its context."""
    frame = mention.frame if isinstance(mention, SiteMention | SizeMention) else None
    return [rule for rule in (mention.rule, frame, mention.cue and mention.cue.rule) if rule]


def listed_words(rule: WordRule, phrases: Phrases[WordRule], state: DocState) -> Iterator[tuple[int, int]]:
    if rule.use in ("letters", "spelling"):
        # The notes hold the words as these rules have respelt them, so the rules show only in what was typed.
        terms = [term.lower() for term in rule.terms]
        for position in range(len(state.words)):
            typed = state.typed(position).lower()
            if typed in terms if rule.use == "spelling" else any(term in typed for term in terms):
                yield position, position + 1
    else:
        for start, end, _ in phrases.find(state.words):
            yield start, end


def evidence_in(plain: Any) -> Iterator[Evidence]:
    """All the evidence in a plain record, or in a part of one."""
    if isinstance(plain, dict):
        yield from (Evidence(**stretch) for stretch in plain.get("evidence", ()))
        plain = [value for key, value in plain.items() if key != "evidence"]
    if isinstance(plain, list):
        for part in plain:
            yield from evidence_in(part)
