"""What a stretch of a report says that a thing is, in a few classes that do not depend on its wording."""

from functools import lru_cache

from engine.pipeline.document.annotations import Mention, Sentence
from engine.pipeline.document.labels import BENIGN_KINDS, Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

CANCER_KINDS: frozenset[Kind] = frozenset({"cancer", "spread", "malignant"})
DESCRIPTIONS = frozenset({"tumour", "aggressive"})
"""These classes judge nothing, and count only in a report that has a cancer or a suspicion."""
DENIAL_REACH = 3
Verdict = tuple[int, str]
"""A word's position, and a nature or a weaker class such as "maybe benign"."""


class Signs:
    """The words, beyond the mentions, that judge a lesion."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.phrases = lexicon.phrases_for("nature_sign")
        self.denials = lexicon.words_for("nature_denial")

    def verdicts(self, sentence: Sentence, state: DocState) -> list[Verdict]:
        found: list[Verdict] = []
        taken: set[int] = set()
        for start, end, rules in self.phrases.find(state.words, sentence.start, sentence.end):
            taken.update(range(start, end))
            if self.denials.isdisjoint(state.words[max(start - DENIAL_REACH, sentence.start) : start]):
                found.append((start, rules[-1].means))
        mentions = (mention for mention in sentence.mentions if mention.start not in taken)
        return sorted(found + [(mention.start, said) for mention in mentions if (said := verdict_of(mention))])


@lru_cache(maxsize=2)
def signs_of(lexicon: Lexicon) -> Signs:
    return Signs(lexicon)


def verdict_of(mention: Mention) -> str | None:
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
