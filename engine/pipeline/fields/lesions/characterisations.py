"""What a stretch of a report says that a thing is, in a few classes that do not depend on its wording."""

from functools import lru_cache
from itertools import takewhile

from engine.pipeline.document.annotations import Mention, Sentence
from engine.pipeline.document.labels import BENIGN_KINDS, Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

CANCER_KINDS: frozenset[Kind] = frozenset({"cancer", "spread", "malignant"})
DESCRIPTIONS = frozenset({"tumour", "aggressive"})
"""These classes judge nothing, and count only in a report that has a cancer or a suspicion."""
TRAIT = "benign trait"
"""A word such as "cysts" judges the lesion beside it, but further off may describe a part or a neighbour."""
DENIAL_REACH, LIST_REACH = 4, 12
Characterisation = tuple[int, str]
"""A word's position, and a nature or a weaker class such as "maybe benign"."""


class Signs:
    """The words, beyond the mentions, that judge a lesion."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.phrases = lexicon.phrases_for("nature_sign")
        self.denials = lexicon.words_for("nature_denial")

    def characterisations(self, sentence: Sentence, state: DocState) -> list[Characterisation]:
        signs = list(self.phrases.find(state.words, sentence.start, sentence.end))
        found = [(start, rules[-1].means) for start, _, rules in signs if not self.is_denied(start, sentence, state)]
        taken = {at for start, end, _ in signs for at in range(start, end)}
        for mention in sentence.mentions:
            # The context component passes over diseases that are no tumour, so their denials are looked for here.
            if mention.start in taken or (
                mention.kind == "harmless" and self.is_denied(mention.start, sentence, state)
            ):
                continue
            if said := characterisation_of(mention):
                found.append((mention.start, said))
        return found

    def is_denied(self, start: int, sentence: Sentence, state: DocState) -> bool:
        """By a word shortly before it in its clause, or one that opens a list, as in "No mass, cyst or abscess"."""
        before = state.words[max(start - LIST_REACH, sentence.start) : start]
        clause = takewhile(lambda word: word != ",", reversed(before[-DENIAL_REACH:]))
        is_listed = start - sentence.start <= LIST_REACH and not self.denials.isdisjoint(before[:1])
        return is_listed or not self.denials.isdisjoint(clause)


@lru_cache(maxsize=2)
def signs_of(lexicon: Lexicon) -> Signs:
    return Signs(lexicon)


def characterisation_of(mention: Mention) -> str | None:
    kind, assertion = mention.kind, mention.assertion
    if mention.historical or assertion == "family":
        return None
    if kind in CANCER_KINDS or kind == "suspicion":
        asserted = "suspected" if kind == "suspicion" else "malignant"
        return {"present": asserted, "uncertain": "suspected", "hypothetical": "asked"}.get(assertion, "no cancer")
    if assertion == "negated":
        return None
    if kind in BENIGN_KINDS:
        return "benign" if assertion == "present" else "maybe benign"
    if kind == "tumour":
        return "tumour" if assertion == "present" else "maybe a tumour"
    return "followed" if mention.sense == "target" else None
