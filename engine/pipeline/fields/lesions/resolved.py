"""The lesions that a scan says have gone. They have no size, but a sum of target lesions counts each as 0 mm."""

from collections.abc import Iterator

from engine.pipeline.document.annotations import PLURAL, Mention, Sentence, SiteMention, SizeMention
from engine.pipeline.document.icdo import REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.details import Details
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import ResolvedLesion

NOUNS = frozenset({"lesion", "tumour", "spread", "cancer", "node"})
NAMING = NOUNS | {"site", "station", "sign", "month"}
LONGEST_SENTENCE = 80


class Resolved:
    """A clause counts only if it says nothing else, so "oedema round the lesion has resolved" does not."""

    def __init__(self, lexicon: Lexicon, details: Details) -> None:
        self.lexicon, self.details = lexicon, details
        self.phrases = lexicon.phrases_for("lesion_resolved")
        self.fillers = lexicon.words_for("resolved_filler") | lexicon.side_words | lexicon.words_for("target")
        self.joins = lexicon.conjunctions | {","}
        self.breaks = lexicon.words_for("resolved_break") | {";"}

    def __call__(self, state: DocState, measured: set[SizeMention]) -> Iterator[ResolvedLesion]:
        for start, end, (*_, rule) in self.phrases.find_in(state):
            sentence = state.sentence_at(start)
            if sentence.zone != "finding" or sentence.end - sentence.start > LONGEST_SENTENCE:
                continue
            plain = self.plain_words(sentence, state, measured)
            before = self.clause(range(start - 1, sentence.start - 1, -1), plain, state)
            after = self.clause(range(end, sentence.end), plain, state)
            if before is not None and after is not None:
                low, high = (end, end + after) if rule.means == "before" else (start - before, start)
                named = [each for each in sentence.mentions if low <= each.start < high]
                yield from self.lesions(named, min(low, start), max(high, end), rule.reference, state)

    def plain_words(self, sentence: Sentence, state: DocState, measured: set[SizeMention]) -> set[int]:
        """The words that only name a lesion, its place or its earlier size."""
        words = state.words
        plain = {
            at for at in range(sentence.start, sentence.end) if words[at] in self.fillers or not words[at].isalpha()
        }
        for start, end, _ in self.details.locations.find(words, sentence.start, sentence.end):
            plain.update(range(start, end))
        for each in sentence.mentions:
            if each in measured:
                plain.difference_update(range(each.start, each.end))
            elif each.kind in NAMING or each.kind == "size":
                plain.update(range(each.start, each.end))
        return plain

    def clause(self, positions: range, plain: set[int], state: DocState) -> int | None:
        """How many of those words the clause takes. Before any other word, it ends at the last comma or "and"."""
        bound = None
        for count, at in enumerate(positions):
            if state.words[at] in self.breaks:
                return count
            if state.words[at] in self.joins:
                bound = count
            elif at not in plain:
                return bound
        return len(positions)

    def lesions(
        self, named: list[Mention], start: int, end: int, rule: str, state: DocState
    ) -> Iterator[ResolvedLesion]:
        if not (nouns := [each for each in named if each.kind in NOUNS]) and "size" not in {
            each.kind for each in named
        }:
            return
        sentence, lexicon = named[0].sentence, self.lexicon
        is_target = self.details.is_target(named[0], state)
        sites = [each for each in named if isinstance(each, SiteMention) and each.kind != "station"]
        sites = [each for each in sites if not each.code.startswith(REGIONS)] or sites
        places = {(each.station or each).code: each.laterality for each in sites or sentence.heading[:1]}
        exact = {code[:3] for code in places if not code.endswith(".9")}
        sides = {lexicon.sides[word] for word in state.words[start:end] if word in lexicon.sides}
        sizes = [each.mm for each in named if isinstance(each, SizeMention)]
        locations = [means for at, means in self.details.locations_in(sentence, state) if start <= at < end]
        for code, side in (places or {lexicon.general_sites[UNKNOWN_PRIMARY].code: None}).items():
            if code.endswith(".9") and code[:3] in exact:
                continue
            for location in [each[4:] for each in locations if each.startswith(code[:3])] or [""]:
                yield ResolvedLesion(
                    code=code,
                    laterality=side or (next(iter(sides)) if len(sides) == len(places) == 1 else None),
                    location=location or None,
                    prior_mm=sizes[-1] if sizes and len(places) < 2 else None,
                    is_target=is_target,
                    is_several=any(PLURAL.search(state.words[each.end - 1]) for each in nouns[-1:]),
                    evidence=(state.evidence(start, end, rule),),
                )
