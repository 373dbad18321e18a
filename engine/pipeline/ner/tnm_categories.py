"""Find the T, N and M categories that a report states, and write each in its standard form."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import get_args

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import TnmMention, start_of
from engine.pipeline.document.labels import TnmLetter
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PatternSet
from engine.pipeline.ner.legends import legends

PARTS = re.compile(
    r"(?P<multiple>m(?=p))?(?P<prefix>[a-z]*?)[tnm](?:[a-z]{5,8}(?=:))?\)?[:-]?"
    r"(?P<early>\(\w+\))?(?P<value>[^(]+)(?P<suffix>.*)"
)
CATEGORY = re.compile(r"(?P<prefix>[a-z]*)[TNM](?P<value>[^(]+)")
LETTERS: tuple[TnmLetter, ...] = get_args(TnmLetter)
LONGEST_DEFINITION = 70
"""In words, from one entry of a legend to the next."""
LONGEST_DENIAL = 6


class TnmFinder(Component):
    """A stage pattern captures `t`, `n` or `m`. Each becomes a mention of its own."""

    factory = "tumour_stages"
    assigns = "tnm_categories"
    requires = frozenset({"mentions"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.patterns = PatternSet("stage", lexicon.rulebook)
        self.joiners = lexicon.words_for("and") | lexicon.words_for("or")
        self.misread = lexicon.rulebook.terms_for("stage_misread")
        self.prefixes = lexicon.rulebook.terms_for("stage_prefix")
        self.denials_before = lexicon.phrases_for("stage_denied_before")
        self.denials_after = lexicon.phrases_for("stage_denied_after")
        self.before_answer = lexicon.words_for("answer_lead") | lexicon.words_for("stage_noun") | {")"}

    def read(self, doc: Doc, state: DocState) -> None:
        found: list[TnmMention] = []
        alone: dict[str, list[TnmMention]] = {}
        for rule, match in self.patterns.find(state, 0, len(state.words)):
            groups = match.groupdict()
            stated = [(letter, typed) for letter in LETTERS if (typed := groups.get(letter))]
            for letter, typed in stated:
                start, end = state.positions(*match.span(letter))
                if start < end and (category := standard(letter, typed, self.misread, self.prefixes)):
                    sentence, (prefix, value) = state.sentence_at(start), parts_of(category)
                    found.append(
                        TnmMention(
                            start,
                            end,
                            "stage",
                            rule,
                            sentence,
                            letter=letter,
                            category=category,
                            prefix=prefix,
                            value=value,
                        )
                    )
                    if len(stated) == 1:
                        alone.setdefault(letter, []).append(found[-1])
        listed = {
            stage
            for stages in alone.values()
            for legend in legends(stages, place, LONGEST_DEFINITION)
            for stage in legend
        }
        state.legend = sorted(listed, key=start_of)
        listed.update(stage for stages in alone.values() for stage in self.options(stages, state))
        listed.update(stage for stages in alone.values() for stage in stages if self.is_denied(stage, state.words))
        found = [stage for stage in found if stage not in listed]
        for stage in found:
            if stage.sentence.zone == "letterhead" and "p" in stage.prefix:
                # A stage on a line of its own looks like a reference number to the model of zones.
                stage.sentence.zone, stage.sentence.is_read = "finding", True
        state.add(found)

    def is_denied(self, stage: TnmMention, words: list[str]) -> bool:
        """As in "no evidence of pT4" and "Perforation (pT4): No". After pN0 or pMX, such an answer only explains it."""
        sentence, answer = stage.sentence, stage.end
        before = self.denials_before.find(words, max(stage.start - LONGEST_DENIAL, sentence.start), stage.start)
        if any(end == stage.start for _, end, _ in before):
            return True
        while answer < sentence.end and words[answer] in self.before_answer:
            answer += 1
        after = self.denials_after.find(words, answer, min(answer + LONGEST_DENIAL, sentence.end))
        return (
            stage.level not in "0x"
            and answer > stage.end
            and any(start == answer and (end == sentence.end or words[end] in ",;") for start, end, _ in after)
        )

    def options(self, stages: list[TnmMention], state: DocState) -> Iterator[TnmMention]:
        """Categories that are spoken of in general, as in "required for pT1 and pT2 tumors"."""
        for one, other in pairwise(stages):
            if other.start == one.end + 1 and state.words[one.end] in self.joiners and place(one)[:1] != "0":
                yield from (one, other)


def standard(letter: str, typed: str, misread: Mapping[str, str], prefixes: Mapping[str, str]) -> str | None:
    """A category as the staging manual prints it: "PTLB (M)" is pT1b(m)."""
    head, mark, rest = typed.partition(letter.upper())
    if (modality := head.lower().removeprefix("y")) in prefixes:
        typed = head.lower().replace(modality, prefixes[modality]) + mark + rest
    parts = PARTS.fullmatch("".join(typed.lower().split()))
    if parts is None:
        return None
    prefix, value, suffix = parts["prefix"], parts["value"].replace("mic", "mi"), parts["suffix"].replace("mic", "mi")
    if value != "is":
        value = misread.get(value[0], value[0]) + value[1:].replace("l", "1")
    else:
        suffix = re.sub(r"\w{4,}", lambda name: name[0].upper() if len(name[0]) == 4 else name[0].title(), suffix)
    if "(mi)" in suffix:
        value, suffix = value.removesuffix("mi") + "mi", suffix.replace("(mi)", "")
    early = "(m)" if parts["multiple"] else parts["early"] or ""
    return prefix + letter.upper() + value.replace("x", "X") + suffix.replace("m=", "") + early


@lru_cache(maxsize=1024)
def parts_of(category: str) -> tuple[str, str]:
    """The prefix and the value of a category in standard form: ypT1c(m) has "yp" and "1c"."""
    parts = CATEGORY.match(category)
    assert parts is not None
    return parts["prefix"], parts["value"]


def place(stage: TnmMention) -> str:
    """Sorts categories as the manual lists them: X, 0, a, is, 1, 1mi, 1a."""
    return {"X": "", "a": "0a", "is": "0b"}.get(stage.value, stage.value.replace("mi", "-"))
