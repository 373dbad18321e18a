"""Judge in context whether an ambiguous word has its oncological sense: "HCC" may be a billing tag, and "mets" METs."""

from collections import Counter
from collections.abc import Iterator

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.labels import Kind
from engine.pipeline.document.prediction import WORD, Candidate, YesOrNo
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.spelling import SHORTEST_FREE_REPAIR
from engine.pipeline.scoring import plain_word, rank

TASK = "sense"
NEAR = 4
SURE = 0.65
"""A cancer's name is set aside only when another sense is this likely. The ranker may still reject it."""
ONCOLOGY: tuple[Kind, ...] = ("cancer", "spread", "cancer_care", "stage", "tumour")


def ambiguous(state: DocState, lexicon: Lexicon) -> dict[Mention, str]:
    """Each affirmed word that may mean something else, and why: a `listed` word or `abbreviation`, or `misspelt`."""
    listed, found = lexicon.words_for("ambiguous"), {}
    for mention in state.diagnoses:
        if mention.end - mention.start == 1 and mention.assertion == "present":
            word, typed = state.words[mention.start], state.typed(mention.start)
            if word in listed:
                found[mention] = "abbreviation" if mention.kind == "cancer" else "listed"
            elif len(word) < SHORTEST_FREE_REPAIR and lexicon.speller.fold(typed) != word:
                found[mention] = "misspelt"
    return found


def sense_candidates(state: DocState, lexicon: Lexicon) -> Iterator[tuple[Mention, YesOrNo]]:
    if not (doubtful := ambiguous(state, lexicon)):
        return
    plain = [m for m in state.of_kind(*ONCOLOGY) if m not in doubtful and m.assertion in ("present", "uncertain")]
    kinds, rules = {mention.kind for mention in plain}, {mention.rule for mention in plain}
    tones = lexicon.meanings_for("tone")
    organs = {site.code[:3] for site in state.sites}
    bare = Counter(m.rule for m in doubtful if state.words[m.start - 1] != "(")
    for mention, why in doubtful.items():
        sentence, kind = mention.sentence, mention.kind
        before = state.words[max(mention.start - NEAR, sentence.start) : mention.start]
        after = state.words[mention.end : min(mention.end + NEAR, sentence.end)]
        word, edges = state.words[mention.start], (plain_word(before[-1:]), plain_word(after[:1]))
        features = [why, f"{why} {kind}", f"in {sentence.zone}", f"{WORD}is: {word}"]
        features += [f"{kind} with {other}" for other in kinds]
        features += [
            f"{kind}, spelt out elsewhere {mention.rule in rules}",
            f"{kind}, only in brackets {not bare[mention.rule]}",
        ]
        features += [f"{WORD}after: {edges[0]} {word}", f"{WORD}before: {word} {edges[1]}"]
        features += [f"{WORD}{kind} after: {edges[0]}", f"{WORD}{kind} before: {edges[1]}"]
        features += [f"{WORD}{kind} near: {plain_word([near])}" for near in {*before, *after}]
        features += [f"{kind} in a tone of {tones[each]}" for each in (*before, *after) if each in tones]
        # "Ca left breast" stands before its organ too.
        following = mention.end + (edges[1] in lexicon.sides or edges[1] in lexicon.side_letters)
        for other in sentence.mentions:
            if other is not mention:
                side = "after" if other.end == mention.start else "before" if other.start == following else "beside"
                features.append(f"{kind} {side} {other.kind}")
        if edges[1] in lexicon.words_for("owning") and any(
            0 < site.start - mention.end < NEAR for site in sentence.sites
        ):
            features.append(f"{kind} leads to a site")
        if mention.code:
            features.append(f"its organ is named {mention.code[:3] in organs}")
        yield mention, [Candidate(True, list(dict.fromkeys(features))), Candidate(None, [])]


def is_decoy(mention: Mention, best: Candidate[bool | None]) -> bool:
    return not best.value and (mention.kind != "cancer" or best.probability >= SURE)


class Senses(Component):
    factory = "tumour_senses"
    assigns = "decoys"
    requires = frozenset({"cues", "zones"})

    def read(self, doc: Doc, state: DocState) -> None:
        weights = self.resources.model.of(TASK)
        judged = sense_candidates(state, self.lexicon)
        if others := [mention for mention, candidates in judged if is_decoy(mention, rank(candidates, weights)[0])]:
            state.remove(others)
            state.decoys += others
