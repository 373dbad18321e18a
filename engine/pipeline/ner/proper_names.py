"""Set aside the sites and cancers that are only part of a name, as in "the Liver Clinic" and "Dr. Colon"."""

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.labels import Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

NAMED: frozenset[Kind] = frozenset({"site", "node", "cancer", "tumour", "spread", "malignant"})


class ProperNames:
    def __init__(self, lexicon: Lexicon) -> None:
        self.services = lexicon.words_for("service")
        self.titles = lexicon.words_for("person_title")
        self.joiners = lexicon.words_for("and") | {"&", "/"}
        self.labels = lexicon.words_for("person_label")
        self.clues = self.services | self.titles | self.labels

    def set_aside(self, state: DocState) -> None:
        words, named = state.words, []
        positions = state.where(self.clues)
        decoy_starts = {decoy.end: decoy.start for decoy in state.decoys} if positions else {}
        for position in positions:
            mentions = [each for each in state.sentence_at(position).mentions if each.kind in NAMED]
            if words[position] in self.services:
                # "Cancer clinic" may be a decoy already.
                first = edge = decoy_starts.get(position + 1, position)
                for mention in reversed(mentions):
                    if mention.end == edge or (
                        mention.end == edge - 1 != first - 1 and words[edge - 1] in self.joiners
                    ):
                        named.append(mention)
                        edge = mention.start
            else:
                is_label = words[position + 1 : position + 2] == [":"]
                if words[position] in self.labels and not is_label:
                    continue
                start = position + 1 + is_label
                named += [each for each in mentions if each.start == start and self.is_a_name(each)]
        if named:
            state.remove(named)
            state.decoys += named

    @staticmethod
    def is_a_name(mention: Mention) -> bool:
        """ "Patient: Colon, Maria" names a person, and "Patient: colon cancer" does not."""
        is_followed = any(other.start == mention.end for other in mention.sentence.mentions)
        return (
            mention.kind == "site" and mention.end - mention.start == 1 and not is_followed and not mention.is_procedure
        )
