"""What does the report say that a lesion is: malignant, suspected, benign, or nothing?"""

from collections import defaultdict
from typing import get_args

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.document.labels import BENIGN_KINDS, DIAGNOSIS_KINDS, Kind
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.lesions.grouping import Measured
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.pairing import placed_code
from engine.pipeline.scoring import at_least
from engine.record import Finding, Nature

NATURES: tuple[Nature, ...] = get_args(Nature)
TELLING: frozenset[Kind] = DIAGNOSIS_KINDS | BENIGN_KINDS | {"tumour", "origin", "involved"}
WINDOW = 14


class Natures:
    """`organ` is the primary's or the suspected one, and `groups` are those that the cancer has spread to."""

    def __init__(self, state: DocState, lexicon: Lexicon, finding: Finding | None, organ: str | None, groups: set[str]):
        self.state, self.lexicon = state, lexicon
        self.finding, self.organ, self.groups = finding, organ, groups
        self.signs = lexicon.meanings_for("nature_sign")
        self.concluded: defaultdict[str, set[str]] = defaultdict(set)
        """For each organ, what the conclusion's sentences about it say."""
        for site in state.sites:
            if site.sentence.role.is_conclusion:
                self.concluded[site.code[:3]].update(self.said(site.sentence, site.sentence.start, site.sentence.end))

    def candidates(self, lesion: Measured) -> list[Candidate[Nature]]:
        state, organ = self.state, lesion.organ.value or self.organ or UNKNOWN_PRIMARY
        codes = [placed_code(site) for site in lesion.organ.evidence[:1]]
        group = self.lexicon.group(next((code for code in codes if code.startswith(organ)), organ))
        where = "the primary's organ" if organ == self.organ else "spread" if group in self.groups else "elsewhere"
        noun = lesion.size.noun
        features = {"any", f"{where}, {self.finding}", f"{where}, of {noun.kind if noun else 'nothing'}"}
        features.update((f"{WORD}of: {noun.last_word if noun else '-'}", f"said again {bool(lesion.repeats)}, {where}"))
        features.update(f"concluded {each}" for each in self.concluded.get(organ, ()))
        features.update(at_least(f"mm, {where}", lesion.size.mm, (6, 10, 20)))
        features.add(f"measured before {bool(lesion.priors)}, {where}")
        for size in lesion.sizes:
            sentence = size.sentence
            others = [other for other in sentence.sizes if other is not size and other not in lesion.priors]
            low = max(
                [size.start - WINDOW, sentence.start, *(other.end for other in others if other.end <= size.start)]
            )
            high = min(
                [size.end + 2 * WINDOW, sentence.end, *(other.start for other in others if other.start > size.start)]
            )
            features.update(f"beside {each}" for each in self.said(sentence, low, high))
            features.update(f"in its sentence {each}" for each in self.said(sentence, sentence.start, sentence.end))
            features.update([f"{WORD}near: {word}" for word in state.words[low:high] if word.isalpha()])
            for later in state.sentences[sentence.index + 1 : sentence.index + 3]:
                if later.sizes or later.opening == "paragraph":
                    break
                features.update(f"then {each}" for each in self.said(later, later.start, later.end))
        told = {feature.split()[0] for feature in features} & {"beside", "then", "concluded"}
        features.update((f"told {sorted(told)}", f"told {bool(told)}, {where}, {self.finding}"))
        return [
            Candidate(
                nature,
                [f"{WORD}{nature} {f[len(WORD) :]}" if f.startswith(WORD) else f"{nature}: {f}" for f in features],
            )
            for nature in NATURES
        ]

    def said(self, sentence: Sentence, start: int, end: int) -> set[str]:
        mentions = (mention for mention in sentence.mentions if start <= mention.start < end)
        signs = {f"a sign {self.signs[word]}" for word in self.state.words[start:end] if word in self.signs}
        return signs | {f"{mention.kind} {mention.assertion}" for mention in mentions if mention.kind in TELLING}
