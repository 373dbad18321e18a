"""Set aside the sites and cancers that are only part of a name, as in "the Liver Clinic" and "Dr. Colon"."""

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.labels import Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

NAMED: frozenset[Kind] = frozenset({"site", "node", "cancer", "tumour", "spread", "malignant"})
LONGEST_NAME = 7


class ProperNames:
    def __init__(self, lexicon: Lexicon) -> None:
        self.services = lexicon.words_for("service")
        self.subjects = lexicon.words_for("service_subject")
        self.leads = [[word] for word in lexicon.words_for("part_of") | lexicon.words_for("purpose")]
        self.short_titles = lexicon.words_for("short_title")
        self.titles = lexicon.words_for("person_title") | self.short_titles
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
                edge = decoy_starts.get(position + 1, position)
                while edge > state.sentence_at(position).start and words[edge - 1] in self.subjects:
                    edge -= 1
                first = edge
                if words[position + 1 : position + 2] in self.leads:
                    named += [
                        each for each in mentions if each.start == position + 2 and self.is_a_subject(each, state)
                    ]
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
                if words[position] in self.short_titles and not is_a_title(position, state):
                    continue  # "MR brain" is a scan.
                start = position + 1 + is_label
                mentions = state.sentence_at(start).mentions
                starts = (start, start + 1) if self.is_forename(start, state) else (start,)
                named += [each for each in mentions if each.start in starts and self.is_a_name(each)]
        if named:
            state.remove(named)
            state.decoys += named

    def is_a_subject(self, site: Mention, state: DocState) -> bool:
        """The organ of "Department of Breast Surgery", and not of "seen in clinic for breast cancer"."""
        end = site.end + (site.end < site.sentence.end and state.words[site.end] in self.subjects)
        return (
            site.kind == "site" and end == site.sentence.end and site.sentence.end - site.sentence.start <= LONGEST_NAME
        )

    @staticmethod
    def is_forename(position: int, state: DocState) -> bool:
        """Whether a word that no rule knows and the next are both written as names."""
        if position + 1 >= len(state.words) or any(m.start == position for m in state.sentence_at(position).mentions):
            return False
        return state.typed(position).istitle() and state.typed(position + 1).istitle()

    @staticmethod
    def is_a_name(mention: Mention) -> bool:
        """ "Patient: Colon, Maria" names a person, and "Patient: colon cancer" does not."""
        is_followed = any(other.start == mention.end for other in mention.sentence.mentions)
        return (
            mention.kind == "site" and mention.end - mention.start == 1 and not is_followed and not mention.is_procedure
        )


def is_a_title(position: int, state: DocState) -> bool:
    return state.typed(position).istitle() or state.text.startswith(".", state.ends[position])
