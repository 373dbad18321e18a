"""Find section headings with the matcher of medspaCy's sectionizer, and give each sentence its section.

The stock component is not called, because it writes an extension on every token and its rules onto the `Doc`.
"""

import warnings
from bisect import bisect_left

from medspacy.common.medspacy_matcher import MedspacyMatcher
from medspacy.section_detection import SectionRule as MedspacyRule
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.reading import NO_SECTION, Heading, Reading, Sentence
from engine.rulebook.choices import expand
from engine.rulebook.schema import SectionRule

LONGEST_LABEL = 14
COLON = frozenset(":")


def layouts(heading: str) -> list[str]:
    """A heading as typed, and as wrapped at each of its spaces."""
    words = heading.split()
    wrapped = (
        " ".join(words[:cut]) + gap + " ".join(words[cut:])
        for cut in range(1, len(words))
        for gap in ("\n", "\r\n", "  ")
    )
    return [" ".join(words), *wrapped]


class Sections(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        # medspaCy also calls a token matcher that we give no patterns.
        warnings.filterwarnings("ignore", message=r"\[W036\]")
        self.matcher = MedspacyMatcher(self.nlp, prune=False)
        self.matcher.add(
            MedspacyRule(layout, rule.section, metadata={"rule": rule})
            for rule in lexicon.rulebook.sections
            for term in rule.terms
            for heading in expand(term)
            for layout in layouts(heading)
        )
        self.rules = {self.nlp.vocab.strings[key]: rule.metadata["rule"] for key, rule in self.matcher.rule_map.items()}

    def read(self, doc: Doc, reading: Reading) -> None:
        free = 0
        for key, first, last in sorted(self.matcher(doc), key=lambda match: (match[1], -match[2])):
            start, end = bisect_left(reading.tokens, first), bisect_left(reading.tokens, last)
            if free <= start < end and (heading := self.accept(reading, start, end, self.rules[key])):
                reading.headings.append(heading)
                free = end
        self.assign(reading)

    @staticmethod
    def accept(reading: Reading, start: int, end: int, rule: SectionRule) -> Heading | None:
        """The heading, if the words are set out as one; it then becomes a sentence of its own."""
        words, breaks = reading.words, reading.breaks
        if rule.form == "phrase":
            return Heading(sentence_start(reading, start), end, rule)
        opens = (
            start == 0 or start in breaks or words[start - 1] == ":" or reading.text[reading.starts[start] - 1] == "\n"
        )
        colon = words[end : end + 1] == [":"]
        typed = reading.typed(start)
        follows = "" if end == len(words) else reading.typed(end)
        if colon:
            accepted = (
                opens
                or (typed[0].isupper() and not reading.typed(start - 1).isupper())
                or not words[start - 1].isalpha()
            )
        else:
            gap = reading.text[reading.ends[end - 1] : reading.starts[end]] if follows else "\n"
            alone = end in breaks or (("\n" in gap or "." in gap) and not typed.islower() and not follows.islower())
            shouted = typed.isupper() and follows.istitle() and len(follows) > 1
            accepted = rule.form == "heading" and (shouted or (alone and (start == 0 or start in breaks)))
        if not accepted:
            return None
        breaks.setdefault(start, "line")
        breaks[end + colon] = "line"
        return Heading(start, end, rule)

    @staticmethod
    def assign(reading: Reading) -> None:
        headings = {heading.start: heading.rule for heading in reading.headings}
        for colon in reversed(reading.where(COLON)):
            sentence = reading.sentence_at(colon)
            if colon - sentence.start <= LONGEST_LABEL:
                sentence.colon = colon
        rule, section, opened, last = None, NO_SECTION, 0, max(headings, default=0)
        for sentence in reading.sentences:
            start = sentence.start
            if start in headings:
                rule, opened = headings[start], sentence.index
                section = rule.section
            elif rule and rule.brief and sentence.index > opened + 1 and moves_on(sentence, reading):
                rule, section = None, NO_SECTION
            elif section == "history" and start > last and sentence.index > opened + 1 and sentence.opening != "stop":
                rule, section = None, NO_SECTION  # With no heading to come, the findings start on a new line.
            sentence.section, sentence.section_rule = section, rule


def moves_on(sentence: Sentence, reading: Reading) -> bool:
    return sentence.opening == "paragraph" or bool(sentence.colon and reading.typed(sentence.start).isupper())


def sentence_start(reading: Reading, position: int) -> int:
    """Where the sentence around a word begins."""
    while position and position not in reading.breaks:
        position -= 1
    return position
