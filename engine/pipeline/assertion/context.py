"""Mark mentions as negated, uncertain, hypothetical, historical or a relative's, with medspaCy's ConText.

ConText compares every cue with every target, so it is given one sentence at a time.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from operator import lt
from typing import cast, get_args

from medspacy.context import ConTextGraph, ConTextModifier, ConTextRule
from spacy.tokens import Doc, Span

from engine.pipeline.assertion.experiencer import Relatives
from engine.pipeline.assertion.lists import items_below, opens_a_list
from engine.pipeline.assertion.presuppositions import Presuppositions
from engine.pipeline.assertion.revisions import Revisions
from engine.pipeline.assertion.scopes import Scopes
from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Cue, Mention, Sentence
from engine.pipeline.document.labels import DOUBT, Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.preprocess.continuations import gap_before
from engine.rulebook.schema import ConceptRule, CueRule, Effect

TARGETS: frozenset[Kind] = frozenset(
    {
        "site",
        "node",
        "cancer",
        "benign",
        "tumour",
        "lesion",
        "spread",
        "travel",
        "involved",
        "malignant",
        "extension",
        "treated",
        "confirmation",
        "suspicion",
        "entity",
    }
)
GOVERNED = TARGETS | {"harmless"}
"""A harmless disease is worth a cue only in a sentence that has a target too."""
DIRECTIONS = {"forward": "FORWARD", "backward": "BACKWARD", "answer": "BACKWARD", "both": "BIDIRECTIONAL"}
MEDSPACY_FLAGS = {
    "negated": "is_negated",
    "uncertain": "is_uncertain",
    "hypothetical": "is_hypothetical",
    "family": "is_family",
}
LONGEST_DEFINITION = 30
ENTITY = ConceptRule.model_validate({"id": "entity", "kind": "entity", "terms": ()})
Match = tuple[int, int, list[CueRule]]


class Context(Component):
    factory = "tumour_context"
    assigns = "cues"
    requires = frozenset({"mentions"})
    uses = frozenset({"sizes", "tnm_categories", "node_counts"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.cues = lexicon.cues
        self.scopes = Scopes(lexicon)
        self.closing_answers = lexicon.words_for("closing_answer")
        self.answer_leads = lexicon.words_for("answer_lead")
        self.presuppositions, self.relatives = Presuppositions(lexicon), Relatives(lexicon)
        self.affirmations = lexicon.words_for("affirmation")
        self.revisions = Revisions(lexicon)
        cues = lexicon.rulebook.cues
        self.rules = {rule.reference: medspacy_rule(rule, cues) for rule in cues}

    def read(self, doc: Doc, state: DocState) -> None:
        entities = entity_mentions(doc, state)
        state.add(list(entities.values()))
        found: defaultdict[Sentence, list[Match]] = defaultdict(list)
        for match in self.cues.find_in(state):
            if not (sentence := state.sentence_at(match[0])).kinds.isdisjoint(TARGETS):
                found[sentence].append(match)
            if match[1] >= sentence.end - 1 or sentence.colon or match[2][-1].lists_alternatives:
                apply_as_a_label(state, sentence, match, self.answer_leads)
        for sentence, matches in found.items():
            targets = [mention for mention in sentence.mentions if mention.kind in GOVERNED]
            if cues := self.cues_in(state, sentence, matches, targets):
                state.cues += cues
                self.apply(state, sentence, cues, targets)
                self.presuppositions.restore(state, sentence)
        self.apply_relatives(state)
        apply_sections(state)
        apply_legends(state)
        apply_confirmations(state)
        self.revisions.apply(state)
        for span, mention in entities.items():
            span._.is_historical = mention.historical or mention.sentence.section == "past_history"
            if any(map(span._.get, MEDSPACY_FLAGS.values())):
                continue  # The component that found it may know cues of its own.
            for assertion, flag in MEDSPACY_FLAGS.items():
                span._.set(flag, mention.assertion == assertion)

    def apply_relatives(self, state: DocState) -> None:
        rule = next((rule for rule in self.lexicon.rulebook.cues if rule.effect == "family"), None)
        for relative, stretch in self.relatives.stretches(state) if rule else ():
            for mention in state.sentence_at(stretch.start).mentions:
                if rule and mention.start in stretch and mention.kind in TARGETS:
                    modify(mention, "family", Cue(relative, relative + 1, rule))

    def cues_in(self, state: DocState, sentence: Sentence, matches: list[Match], targets: list[Mention]) -> list[Cue]:
        """A phrase is an answer if it is set out as one. It is no cue inside a name, like "non-small cell"."""
        cues = []
        for start, end, rules in matches:
            chosen = None
            for rule in rules:
                if rule.direction != "answer":
                    chosen = rule
                elif self.is_answer(state, sentence, start, end) or (
                    rule.effect == "family" and is_aside(state, start, end)
                ):
                    chosen = rule
                    break
            if chosen and (chosen.effect == "stop" or not is_in_a_name(start, end, targets)):
                cues.append(Cue(start, end, chosen))
        return cues

    def is_answer(self, state: DocState, sentence: Sentence, start: int, end: int) -> bool:
        words = state.words
        if words[start] == "?":
            is_joined = start > sentence.start and state.ends[start - 1] == state.starts[start]
            return is_joined and self.affirmations.isdisjoint(words[end : end + 1])
        if start == sentence.start or not (end == sentence.end or words[end] in ",;(" or state.typed(end).istitle()):
            return False
        gap, is_last = gap_before(state, start), end == sentence.end or words[end] == ";"
        return (
            words[start - 1] in self.answer_leads
            or ((gap.strip(" ") not in ("", "-") or gap == " - ") and len(words[start]) > 1)
            or (is_last and words[start] in self.closing_answers and is_target(sentence, start - 1))
            or (end == sentence.end == start + 1 and state.typed(start).istitle() and state.typed(start - 1).islower())
        )

    def apply(self, state: DocState, sentence: Sentence, cues: list[Cue], targets: list[Mention]) -> None:
        """ConText is called only if some cue's first scope holds a target, and only with the targets in one."""
        scopes, stops = [], []
        reached: set[Mention] = set()
        for cue in cues:
            rule = cast(CueRule, cue.rule)
            if rule.effect == "stop":
                # medspaCy heeds a stop only if an end of its scope lies within the scope of the cue.
                stops.append((cue, cue.start, cue.end))
            elif rule.effect != "none":
                low, high = self.scopes.of(state, sentence, cue.start, cue.end, rule)
                scopes.append((cue, low, high))
                for target in targets:
                    if cue.start <= target.start and target.end <= cue.end and rule.effect == "negated":
                        modify(target, "negated", cue)  # The cue "not involved" holds its own target.
                    if target.start < high and low < target.end:
                        reached.add(target)
        if not reached:
            return
        modifiers = [
            ConTextModifier(self.rules[cue.rule.reference], cue.start, cue.end, None, low, high)
            for cue, low, high in scopes + stops
        ]
        graph = ConTextGraph([target for target in targets if target in reached], modifiers)
        if len(modifiers) > 1:
            graph.update_scopes()
        graph.modifiers = [modifier for modifier in modifiers[: len(scopes)] if lt(*modifier.scope_span)]
        graph.apply_modifiers()
        for target, modifier in graph.edges:
            start, end = modifier.modifier_span
            if not (target.start <= start and end <= target.end):
                rule = modifier.rule.metadata["rule"]
                modify(target, rule.effect, Cue(start, end, rule))


def category(rule: CueRule) -> str:
    """ConText ends a scope by category, so a cue that ends others must not share one with the cues of its effect."""
    return f"{rule.effect} {rule.id}" if rule.effect == "stop" or rule.stops else rule.effect


def ends(stop: CueRule, cue: CueRule) -> bool:
    """In `stops` the name of an effect always means that effect, even if some cue has it as its id."""
    is_named = cue.id in stop.stops and cue.id not in get_args(Effect)
    # The items of a differential diagnosis may be whole clauses.
    is_list = cue.lists_alternatives and cue.crosses_commas
    return is_named or (cue.effect in stop.stops and not is_list) or (stop.effect == "stop" and not stop.stops)


def medspacy_rule(rule: CueRule, rules: Iterable[CueRule]) -> ConTextRule:
    return ConTextRule(
        rule.id,
        category(rule),
        direction="PSEUDO" if rule.effect == "stop" else DIRECTIONS[rule.direction],
        allowed_types=set(rule.targets) or None,
        terminated_by={category(other) for other in rules if ends(other, rule)},
        metadata={"rule": rule},
    )


def is_aside(state: DocState, start: int, end: int) -> bool:
    """Whether words open a bracket and are no subject of a clause in it, as in "(father)" and "(aunt, 61)"."""
    following = state.words[end : end + 1] or [")"]
    return state.words[start - 1 : start] == ["("] and not following[0].isalpha()


def is_in_a_name(start: int, end: int, targets: list[Mention]) -> bool:
    for target in targets:
        if target.start > start:
            break
        if end <= target.end and target.kind != "entity":
            return True
    return False


def is_target(sentence: Sentence, position: int) -> bool:
    return any(mention.end == position + 1 and mention.kind in TARGETS for mention in sentence.mentions)


def apply_as_a_label(state: DocState, sentence: Sentence, match: Match, leads: frozenset[str]) -> None:
    """A cue that opens a list governs its items, and a relative who labels a line governs the whole line."""
    start, end, rules = match
    for rule in rules:
        if rule.direction != "forward":
            continue
        governed = list(items_below(state, sentence)) if opens_a_list(state, sentence, end, rule, leads) else []
        if rule.effect == "family" and (start, end) == (sentence.start, sentence.colon):
            governed.append(sentence)
        for mention in (mention for each in governed for mention in each.mentions if mention.kind in GOVERNED):
            modify(mention, rule.effect, Cue(start, end, rule))


def apply_sections(state: DocState) -> None:
    for heading, following in pairwise([*state.headings, None]):
        if heading and (effect := heading.rule.context):
            last = state.sentence_at(following.start).index if following else None
            for sentence in state.sentences[state.sentence_at(heading.start).index : last]:
                for mention in sentence.mentions if sentence.section_rule else ():
                    modify(mention, effect, heading)


def apply_legends(state: DocState) -> None:
    """What a staging key says after each category is a definition, and not a finding."""
    for entry in state.legend:
        for mention in entry.sentence.mentions:
            if entry.start < mention.start <= entry.end + LONGEST_DEFINITION and mention.kind in (*TARGETS, "count"):
                mention.assertion = "hypothetical"


def apply_confirmations(state: DocState) -> None:
    """ "Biopsy confirmed them" lifts the doubt from what was said just before."""
    for confirmation in state.of_kind("confirmation"):
        if confirmation.assertion == "present":
            index = confirmation.sentence.index
            for sentence in state.sentences[max(index - 1, 0) : index + 1]:
                for mention in sentence.mentions:
                    if mention.assertion == "uncertain" and mention.start < confirmation.start:
                        mention.assertion, mention.cue = "present", None


def modify(mention: Mention, effect: Effect, cue: Cue) -> None:
    if effect not in ("historical", "probable", "stop", "none"):
        if DOUBT[effect] > DOUBT[mention.assertion]:
            mention.assertion, mention.cue = effect, cue
        return
    mention.historical = mention.historical or effect == "historical"
    mention.probable = mention.probable or effect == "probable"
    mention.cue = mention.cue or cue


def entity_mentions(doc: Doc, state: DocState) -> dict[Span, Mention]:
    """The entities that a user's own component found, which get medspaCy's usual flags."""
    found = {}
    for span in doc.ents:
        start, end = state.source_positions(span.start_char, span.end_char)
        if start < end:
            found[span] = Mention(start, end, "entity", ENTITY, state.sentence_at(start))
    return found
