"""Find section headings with the matcher of medspaCy's sectionizer, and give each sentence its section.

The stock component is not called, because it writes an extension on every token and its rules onto the `Doc`.
"""

import warnings
from bisect import bisect_left
from itertools import count, repeat
from types import SimpleNamespace

from medspacy.common.medspacy_matcher import MedspacyMatcher
from medspacy.section_detection import SectionRule as MedspacyRule
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Heading, Sentence
from engine.pipeline.document.labels import Break
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.facts import NO_SECTION
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.tokenizer import make_tokenizer
from engine.pipeline.preprocess.boundaries import adopt_starts, mark_starts
from engine.rulebook.alternations import expand
from engine.rulebook.schema import SectionRule

LONGEST_LABEL = 14
COLON = frozenset(":")
FIRST_OPENING: Break = "paragraph"


def layouts(heading: str) -> list[str]:
    """A heading as typed, and as wrapped at each of its spaces."""
    words = heading.split()
    wrapped = (
        " ".join(words[:cut]) + gap + " ".join(words[cut:])
        for cut in range(1, len(words))
        for gap in ("\n", "\r\n", "  ")
    )
    return [" ".join(words), *wrapped]


class Sectionizer(Component):
    factory = "tumour_sections"
    assigns = "sentences"
    requires = frozenset({"words"})
    uses = frozenset({"breaks"})
    reads = writes = ("token.is_sent_start",)

    def prepare(self, lexicon: Lexicon) -> None:
        # medspaCy also calls a token matcher that we give no patterns.
        warnings.filterwarnings("ignore", message=r"\[W036\]")
        # Of a pipeline, the matcher takes only these two.
        nlp = SimpleNamespace(vocab=self.vocab, tokenizer=make_tokenizer(self.vocab))
        self.matcher = MedspacyMatcher(nlp, prune=False)
        self.matcher.add(
            MedspacyRule(layout, rule.section, metadata={"rule": rule})
            for rule in lexicon.rulebook.sections
            for term in rule.terms
            for heading in expand(term)
            for layout in layouts(heading)
        )
        self.rules = {self.vocab.strings[key]: rule.metadata["rule"] for key, rule in self.matcher.rule_map.items()}

    def read(self, doc: Doc, state: DocState) -> None:
        adopt_starts(doc, state)
        free = 0
        for key, first, last in sorted(
            self.matcher(doc if state.page_doc is None else state.page_doc), key=lambda match: (match[1], -match[2])
        ):
            start, end = bisect_left(state.tokens, first), bisect_left(state.tokens, last)
            if free <= start < end and (heading := self.accept(state, start, end, self.rules[key])):
                state.headings.append(heading)
                free = end
        if state.headings:
            mark_starts(doc, state)
        self.split(state)

    @staticmethod
    def accept(state: DocState, start: int, end: int, rule: SectionRule) -> Heading | None:
        """The heading, if the words are set out as one; it then becomes a sentence of its own."""
        words, breaks = state.words, state.breaks
        if rule.form == "phrase":
            return Heading(sentence_start(state, start), end, rule)
        opens = start == 0 or start in breaks or words[start - 1] == ":" or state.text[state.starts[start] - 1] == "\n"
        colon = words[end : end + 1] == [":"]
        typed = state.typed(start)
        follows = "" if end == len(words) else state.typed(end)
        if colon:
            accepted = (
                opens
                or (end - start > 1 and state.may_be_capitals(start))
                or (typed[0].isupper() and not state.typed(start - 1).isupper())
                or not words[start - 1].isalpha()
            )
        else:
            gap = state.text[state.ends[end - 1] : state.starts[end]] if follows else "\n"
            is_lower = not state.is_lower_case and (typed.islower() or follows.islower())
            alone = end in breaks or (("\n" in gap or "." in gap) and not is_lower)
            shouted = typed.isupper() and follows.istitle() and len(follows) > 1
            accepted = rule.form == "heading" and (shouted or (alone and (start == 0 or start in breaks)))
        if not accepted:
            return None
        breaks.setdefault(start, "line")
        breaks[end + colon] = "line"
        return Heading(start, end, rule)

    def split(self, state: DocState) -> None:
        """Make the sentences. Each heading is one, so they are not known before the headings are."""
        starts = state.sentence_starts = sorted({0, *state.breaks} - {len(state.words)})
        openings = map(state.breaks.get, starts, repeat(FIRST_OPENING))
        unheaded = self.lexicon.section_role(NO_SECTION)
        ends = [*starts[1:], len(state.words)]
        state.sentences = list(map(Sentence, starts, ends, count(), openings, repeat(NO_SECTION), repeat(unheaded)))
        for colon in reversed(state.where(COLON)):
            sentence = state.sentence_at(colon)
            if colon - sentence.start <= LONGEST_LABEL:
                sentence.colon = colon
        headings = {heading.start: heading.rule for heading in state.headings}
        rule, role, opened, last = None, unheaded, 0, max(headings, default=0)
        for sentence in state.sentences if headings else ():
            if sentence.start in headings:
                rule, opened = headings[sentence.start], sentence.index
                role = self.lexicon.section_role(rule.section)
            elif (
                rule
                and sentence.index > opened + 1
                and is_over(rule, sentence, state, sentence.start > last, self.lexicon.words_for("investigation"))
            ):
                rule = None
            if rule:
                sentence.section, sentence.section_rule, sentence.role = rule.section, rule, role


def is_over(rule: SectionRule, sentence: Sentence, state: DocState, is_last: bool, tests: frozenset[str]) -> bool:
    """Whether a section ends before a sentence, though no heading opens another."""
    label = state.words[sentence.start : sentence.colon or sentence.start]
    is_headed = label and state.typed(sentence.start).isupper() and not any(map(str.isdigit, label))
    if rule.brief and (sentence.opening == "paragraph" or is_headed):
        return True
    if rule.section == "past_history" and not tests.isdisjoint(label):
        return True
    # With no heading to come, the findings start on a new line.
    return rule.section == "history" and is_last and sentence.opening != "stop"


def sentence_start(state: DocState, position: int) -> int:
    """Where the sentence around a word begins."""
    while position and position not in state.breaks:
        position -= 1
    return position
