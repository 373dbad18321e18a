"""Give each site the laterality that is named beside it."""

from bisect import bisect_left
from collections.abc import Container

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Laterality

SIDE_REACH = 4


class Sides:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.terms = lexicon, lexicon.terms
        self.sides, self.side_letters = lexicon.sides, lexicon.side_letters
        self.pair_words = lexicon.words_for("side_of_plural")
        self.letter_before = {letter: chr(ord(letter[0]) - 1) for letter in self.side_letters}
        self.part_letters = frozenset(self.letter_before.values())
        self.meanings = self.sides | self.side_letters
        self.side_words = frozenset(self.meanings)
        self.side_ends = lexicon.words_for("side_end") | {",", ";", ":"}
        self.side_joiners = lexicon.words_for("and") | {"&", "/", "+"}

    def assign(self, state: DocState) -> None:
        near = {side + step for side in state.where(self.side_words) for step in range(-1, SIDE_REACH + 1)}
        if not near:
            return
        parts = state.used(self.part_letters)
        for mention in state.mentions:
            if mention.code and not mention.laterality and (mention.start in near or mention.end in near):
                mention.laterality = self.side_of(state, mention, parts) or self.shared_side(state, mention)
                self.share_back(state, mention)

    def share_back(self, state: DocState, site: Mention) -> None:
        """The side after "Kidney and ureter, right" is of both."""
        is_after = state.words[site.end : site.end + 1] in ([","], ["("])
        if site.laterality and site.kind == "site" and is_after and state.words[site.start - 1] in self.side_joiners:
            for other in site.sentence.mentions:
                if other.end == site.start - 1 and other.kind == "site" and not other.laterality:
                    is_near = site.code.startswith(self.lexicon.site(other.code).neighbours)
                    other.laterality = site.laterality if is_near else None

    def side_of(self, state: DocState, mention: Mention, parts: set[str]) -> Laterality | None:
        """The side named just before a site, or just after it as in "Kidney, left"."""
        words, sides, sentence = state.words, self.sides, mention.sentence
        for position in range(mention.start - 1, max(mention.start - SIDE_REACH, sentence.start) - 1, -1):
            word = words[position]
            if word in self.pair_words and not words[mention.end - 1].endswith("s"):
                break  # "Both the grey and white matter" is not about sides.
            if word in sides or (
                mention.start - position < SIDE_REACH and is_side_letter(state, position, self.side_letters)
            ):
                return self.one_or_both(words[max(position - 2, 0) : position + 1][::-1])
            if word in self.side_ends or word in self.side_joiners:
                break
        if side := self.lettered(state, parts, mention.start - 1 - (words[mention.start - 1] == ")")):
            return side
        after = words[mention.end : min(mention.end + 4, sentence.end)]
        if after[:1] and after[0] in ",(:" and (side := self.lettered(state, parts, mention.end + 1)):
            return side
        if len(after) > 1 and after[0] in ",(:" and after[1] in sides and not self.starts_site(mention, after[2:]):
            return self.one_or_both(after[1:])
        # OCR reads the commas of "Ovary, right, excision" as full stops, which are no words.
        is_set_off = len(after) > 1 and all(
            "." in state.text[state.ends[at - 1] : state.starts[at]] or words[at] in (",", ":")
            for at in (mention.end, mention.end + 1)
        )
        return sides.get(after[0]) if len(after) == 1 or is_set_off else None

    def lettered(self, state: DocState, parts: set[str], position: int) -> Laterality | None:
        """The side in "(L) kidney" or "Kidney, R". A report that has the letter before it is lettering its parts."""
        word = state.words[position] if 0 <= position < len(state.words) else ""
        if word not in self.side_letters or self.letter_before[word] in parts:
            return None
        return self.side_letters[word] if state.may_be_capitals(position) and not is_numbered(state, position) else None

    def shared_side(self, state: DocState, mention: Mention) -> Laterality | None:
        """The side of a neighbour named just before, as in "left fallopian tube and ovary"."""
        if mention.kind != "site" or state.words[mention.start - 1] not in self.side_joiners:
            return None
        mentions = mention.sentence.mentions
        other = mentions[max(bisect_left(mentions, mention.start, key=lambda each: each.start) - 1, 0)]
        is_joined = other.kind == "site" and other.end == mention.start - 1
        neighbours = self.lexicon.site(other.code).neighbours if is_joined else None
        return other.laterality if neighbours and mention.code.startswith(neighbours) else None

    def starts_site(self, mention: Mention, following: list[str]) -> bool:
        """Whether a side after a site belongs to the next one, as in "liver, left adrenal"."""
        for start, _, terms in self.terms.find(following):
            return start == 0 and terms[0].code[:3] not in ("", mention.code[:3]) and not terms[0].is_procedure
        return False

    def one_or_both(self, words: list[str]) -> Laterality:
        side = self.meanings[words[0]]
        is_pair = len(words) == 3 and words[1] in self.side_joiners and self.meanings.get(words[2], side) != side
        return "bilateral" if is_pair else side


def is_side_letter(state: DocState, position: int, letters: Container[str]) -> bool:
    """The letter of "L breast" or "R-sided". "L. Ovary" is a part's letter."""
    return (
        state.words[position] in letters
        and state.may_be_capitals(position)
        and state.text.startswith((" ", "-"), state.ends[position])
        and not is_numbered(state, position)
    )


def is_numbered(state: DocState, position: int) -> bool:
    """Whether a letter goes with a number, as in "2 L of ascites", "station 4R" and "L3"."""
    is_after = position > 0 and state.words[position - 1][0].isdigit() and len(state.words[position - 1]) < 4
    return is_after or state.text[state.ends[position] : state.ends[position] + 1].isdigit()
