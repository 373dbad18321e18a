"""Match frames: phrases around a mention, in which `<cancer>` stands for any mention of that kind.

Each word or mention is written as two characters, one for its kind and one for its word. What stands before the mention
(nearest first) and what follows make one short string, and all the frames of a rule set make one regex over it.
"""

import re
from collections.abc import Sequence, Set
from itertools import repeat
from typing import Generic, TypeVar

from engine.pipeline.document.annotations import Sentence, SiteMention
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.rulebook.problems import RuleError, problem_in, quoted, suggestion
from engine.rulebook.schema import FrameRule

THIS = "<this>"
PIECE = re.compile(r"\([^()]*\)|\S+")
ITEM = re.compile(r"<[a-z_]+>|\.\.\.|\S+")
KIND = re.compile(r"(?<!\S)<([a-z_]+)>")
BUILT_IN_KINDS = ("site", "node", "station", "cancer", "benign", "size", "stage", "count")
OPAQUE_KINDS = (*BUILT_IN_KINDS, "tumour", "lesion", "spread", "extension", "specimen", "margin")
"""The kinds of mention that `...` cannot skip, but for counts."""
WORD, MARK, UNKNOWN = "w", "m", "?"
MARKS = ",;:"
REACH = 24
FIRST_CODE = 0x100
EDGE = "()"
"""Marks where a side of a frame ends. A group around the side would cost time in every frame that fails."""


Framed = TypeVar("Framed", bound=FrameRule)


class Frames:
    """Writes reports in the two-character code, and compiles frames to it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.speller = lexicon.speller
        kinds = dict.fromkeys([*OPAQUE_KINDS, *(concept.kind for concept in lexicon.rulebook.concepts)])
        self.kinds = {kind: chr(FIRST_CODE + index) for index, kind in enumerate(kinds)}
        self.fillers = lexicon.words_for("filler") | {"(", ")"}
        self.codes = dict.fromkeys(self.fillers, "") | {mark: MARK + mark for mark in MARKS}
        opaque = "".join(self.kinds[kind] for kind in OPAQUE_KINDS if kind != "count")
        self.symbols = {f"<{kind}>": f"{code}." for kind, code in self.kinds.items()} | {
            "...": f"(?:[^{MARK}{opaque}\\n].){{0,4}}?",
            "<any>": "(?:..){0,12}?",
            "<start>": "(?=\\n)",
            "<end>": "$",
        }

    def compile(self, rules: Sequence[Framed]) -> "FrameSet[Framed]":
        ordered = sorted(rules, key=lambda rule: rule.order)
        frames = [(rule, self.frame(rule, frame)) for rule in ordered for frame in rule.frames]
        # The first choice never matches. With it every frame's last group has a group before it.
        pattern = re.compile("|".join([f"(?!){EDGE}", *(source for _, source in frames)]))
        return FrameSet(
            pattern, dict(enumerate((rule for rule, source in frames for _ in range(source.count(EDGE))), 2))
        )

    def frame(self, rule: FrameRule, frame: str) -> str:
        if frame.count(THIS) != 1:
            raise RuleError(problem_in(rule, "frames", frame, f"the frame {quoted(frame)} must hold {THIS} once."))
        before, after = frame.split(THIS)
        try:
            behind = self.side(before, -1)
            return f"{behind}{EDGE if behind else ''}[^\\n]*+\\n{self.side(after, 1)}{EDGE}"
        except KeyError as error:
            cause, fix = f"{error.args[0]} is no kind of mention.", suggestion(error.args[0], self.symbols)
            raise RuleError(problem_in(rule, "frames", frame, cause, fix)) from None

    def side(self, phrase: str, direction: int) -> str:
        """A side with a gap is slow to fail, so it first looks ahead for the kinds of mention that it needs."""
        needs = source = ""
        for piece in PIECE.findall(phrase)[::direction]:
            options = piece[1:-1].split("|") if piece.startswith("(") else [piece]
            choices = dict.fromkeys("".join(self.items(option)[::direction]) for option in options)
            source += "(?:" + "|".join(choices) + ")"
            named = [KIND.search(option) for option in options]
            kinds = [self.kinds.get(kind[1], "") if kind else "" for kind in named]
            needs += "(?=[^{0}\\n]*+[{0}])".format("".join(kinds)) if all(kinds) else ""
        return needs + source if "..." in phrase or "<any>" in phrase else source

    def items(self, phrase: str) -> list[str]:
        items = []
        for item in ITEM.findall(phrase):
            if item == "..." or (item.startswith("<") and len(item) > 1):
                items.append(self.symbols[item])
                continue
            for word in self.speller.words(item):
                if code := self.codes.setdefault(word, WORD + chr(2 * FIRST_CODE + len(self.codes))):
                    items.append("." + code[1])
        return items

    def encode(self, state: DocState, sentences: Set[Sentence]) -> list[str]:
        """A code for each word of some sentences: none for a filler, or for the words of a mention but its first."""
        words, known, unknown = state.words, self.codes, repeat(WORD + UNKNOWN)
        codes = [""] * len(words)
        for sentence in sentences:
            codes[sentence.start : sentence.end] = map(known.get, words[sentence.start : sentence.end], unknown)
        for mention in state.mentions:
            sentence = mention.sentence
            if (sentence in sentences or mention.end > sentence.end) and (kind := self.kinds.get(mention.kind)):
                start, end = mention.start, mention.end
                codes[start] = "" if mention.kind == "station" else kind + (known.get(words[end - 1]) or UNKNOWN)[-1]
                if end - start > 1:
                    codes[start + 1 : end] = [""] * (end - start - 1)
                if isinstance(mention, SiteMention) and (station := mention.station) and station.end == start:
                    codes[station.start : start] = repeat("", start - station.start)
        return codes


class FrameSet(Generic[Framed]):
    def __init__(self, pattern: re.Pattern[str], rules: dict[int, Framed]) -> None:
        self.pattern = pattern
        self.rules = rules
        """By the numbers of their groups."""

    def match(self, codes: list[str], sentence: Sentence, start: int, end: int) -> tuple[Framed, int, int] | None:
        """The first rule that fits around a range of words, and the range that its frame covers."""
        before = codes[max(start - REACH, sentence.start) : start]
        before.reverse()
        behind = "".join(before) + "\n"
        match = self.pattern.match(behind + "".join(codes[end : min(end + REACH, sentence.end)]))
        if match is None or match.lastindex is None:
            return None
        left, right = match.end(match.lastindex - 1), match.end() - len(behind)
        while left > 0:
            start -= 1
            left -= len(codes[start])
        while right > 0:
            right -= len(codes[end])
            end += 1
        return self.rules[match.lastindex], start, end
