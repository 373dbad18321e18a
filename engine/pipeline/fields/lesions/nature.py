"""What does the report say that a lesion is: malignant, suspected, benign, or nothing?

A lesion is `unstated` unless something speaks for another nature. That a report has no cancer does not make it benign.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from engine.pipeline.document.annotations import Sentence, SizeMention
from engine.pipeline.document.icdo import NODES, REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.characterisations import DESCRIPTIONS, TRAIT, Characterisation, signs_of
from engine.pipeline.fields.lesions.measured import Measured
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.pairing import placed_code
from engine.pipeline.ranking.size.surroundings import own_words, title_of
from engine.record import Finding, Nature

NATURES: tuple[Nature, ...] = get_args(Nature)
BEFORE, AFTER = 14, 40
NOUN_REACH = 3
FEW = 2
SENTENCES_ON = 5


class Natures:
    """`organ` is the primary's or the suspected one, and `groups` are those that the cancer has spread to."""

    def __init__(
        self,
        lesions: Sequence[Measured],
        state: DocState,
        lexicon: Lexicon,
        finding: Finding | None,
        organ: str | None,
        groups: set[str],
    ) -> None:
        self.state, self.lexicon, self.signs = state, lexicon, signs_of(lexicon)
        self.finding, self.organ, self.groups = finding, organ, groups
        self.read: dict[Sentence, list[Characterisation]] = {}
        self.concluded: defaultdict[str, set[str]] = defaultdict(set)
        """What the conclusion says of each organ and, under "", of no organ."""
        for sentence in state.sentences:
            if sentence.role.is_conclusion:
                # A sentence with a size and no organ is about that lesion alone.
                for key in organs_in(sentence) or [""] * (not sentence.sizes):
                    self.concluded[key].update(self.said(sentence, is_far=not key))
        organs = {each.organ.value for each in lesions} - {None} or {organ}
        is_simple = len(organs) == 1 and 0 < len(lesions) <= FEW
        after = state.sentences[lesions[0].size.sentence.index + 1 :] if is_simple else []
        about_it = (each for each in reversed(after) if not is_of_another(each, *organs))
        self.outcome = next((said for each in about_it if (said := self.said(each, is_far=True) & {*NATURES})), set())
        """In a report about a lesion or two in one organ, its last word on their nature."""

    def candidates(self, lesion: Measured) -> list[Candidate[Nature]]:
        where, noun = self.place_of(lesion), lesion.size.noun
        scopes = [(scope, said) for scope, said in self.scopes(lesion) if said]
        nearest = next(((scope, said) for scope, said in scopes if not said.isdisjoint(NATURES)), None)
        is_told = nearest is not None and nearest[0] != "later"
        told = [f"{scope} {each}" for scope, said in scopes for each in said - DESCRIPTIONS]
        context = [f"{scope} {each}" for scope, said in scopes for each in said & DESCRIPTIONS]
        context += [f"{where}, {self.finding}", f"{where}, {self.finding}, told {is_told}"]
        context += [f"{where}, measured before"] * bool(lesion.priors)
        is_followed = bool(lesion.priors) or any("followed" in said for _, said in scopes)
        if where == "elsewhere" and not is_told and not is_followed:
            context = []  # That the patient has a cancer says nothing of a lesion in an organ that it has not reached.
        if self.finding == "none":
            context = []  # The finding may have missed what the words about this lesion say.
        candidates = []
        for nature in NATURES:
            features = [f"{nature}: {each}" for each in (*told, *context * (nature in ("malignant", "suspected")))]
            features += [f"said {scope}" for scope, said in scopes if nature in said]
            if nearest and nature in nearest[1]:
                features += [f"said nearest, alone {len(nearest[1].intersection(NATURES)) == 1}"]
            if nature == "unstated":
                features += ["unstated", f"unstated, told {is_told}"]
            elif noun and noun.kind in ("cancer", "spread", "benign", "benign_lesion"):
                features += [f"{nature}: of {noun.kind}", f"{WORD}{nature} of: {noun.last_word}"]
            candidates.append(Candidate(nature, features))
        return candidates

    def is_judged(self, lesion: Measured) -> bool:
        return any(not said.isdisjoint(NATURES) for _, said in self.scopes(lesion))

    def place_of(self, lesion: Measured) -> str:
        if (organ := lesion.organ.value) is None:
            return "no organ"
        codes = [placed_code(site) for site in lesion.organ.evidence[:1]]
        group = self.lexicon.group(next((code for code in codes if code.startswith(organ)), organ))
        if organ == self.organ and organ != UNKNOWN_PRIMARY:
            return "the primary's organ"
        return "spread" if group in self.groups else "a node" if organ == NODES else "elsewhere"

    def scopes(self, lesion: Measured) -> Iterator[tuple[str, set[str]]]:
        """What is said of a lesion, from the words that are most surely about it to those that are least so."""
        sizes, nouns = lesion.sizes, [size.noun for size in lesion.sizes if size.noun]
        following = (each for size in sizes for each in self.following(size, lesion.organ.value))
        yield "own", union(self.said(noun.sentence, max(noun.start - NOUN_REACH, 0), noun.end) for noun in nouns)
        yield "beside", union(self.said(size.sentence, *self.clause(size, lesion)) for size in sizes)
        yield "then", union(self.said(each, is_far=True) for each in following)
        yield "above", union(self.said(each) for size in sizes for each in self.leading(size))
        yield "concluded", self.concluded.get(lesion.organ.value or self.organ or UNKNOWN_PRIMARY, set())
        yield "in its sentence", union(self.said(size.sentence) for size in sizes)
        yield "concluded of no organ", self.concluded.get("", set())
        yield "later", self.outcome

    def clause(self, size: SizeMention, lesion: Measured) -> tuple[int, int]:
        """The sizes of one noun share their words, as in "nodules of 5 and 7 mm, probably benign"."""
        shared = [*lesion.priors, *(size.noun.sizes if size.noun and size.noun.is_plural else ())]
        distances = [other for other in size.sentence.sizes if other.role in ("margin", "depth")]
        return own_words(size, BEFORE, AFTER, {*shared, *distances})

    def following(self, size: SizeMention, organ: str | None) -> Iterator[Sentence]:
        """The sentences that go on describing it, which end at another size, paragraph or organ's finding."""
        for later in self.state.sentences[size.sentence.index + 1 : size.sentence.index + 1 + SENTENCES_ON]:
            is_labelled = later.colon is not None and any(site.end <= later.colon for site in later.sites)
            if later.opening == "paragraph" or later.section != size.sentence.section or is_labelled:
                return
            if any(other.role not in ("prior", "margin", "depth") for other in later.sizes):
                return
            if not is_of_another(later, organ):
                yield later

    def leading(self, size: SizeMention) -> Iterator[Sentence]:
        """The sentence that named it, and the title of its list."""
        if size.noun and size.noun.sentence is not size.sentence:
            yield size.noun.sentence
        title = title_of(size.sentence, self.state) if size.sentence.opening != "stop" else None
        if title and title.zone == "finding" and self.state.words[title.end - 1] == ":":
            yield title

    def said(self, sentence: Sentence, start: int = 0, end: int | None = None, is_far: bool = False) -> set[str]:
        if sentence not in self.read:
            self.read[sentence] = self.signs.characterisations(sentence, self.state)
        found = (said for at, said in self.read[sentence] if start <= at < (end or sentence.end))
        return set(found) - {"no cancer", TRAIT} if is_far else {"benign" if said == TRAIT else said for said in found}


def organs_in(sentence: Sentence) -> set[str]:
    return {placed_code(mention)[:3] for mention in sentence.mentions} - {"", REGIONS}


def is_of_another(sentence: Sentence, organ: str | None) -> bool:
    """Whether a sentence names other organs only."""
    named = organs_in(sentence)
    return bool(named) and organ is not None and organ not in named


def union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)
