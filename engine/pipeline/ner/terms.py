"""Find what the lexicons name: sites, histologies and concepts. Then give sites their side, and nodes their station."""

from bisect import bisect_left

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon, Term
from engine.pipeline.ner.abbreviations import apply_definitions
from engine.pipeline.ner.categories import Categories
from engine.pipeline.ner.legends import unnamed_key
from engine.pipeline.ner.node_stations import NodeStations
from engine.pipeline.ner.proper_names import ProperNames
from engine.pipeline.ner.sides import Sides
from engine.pipeline.preprocess.continuations import gap_before


class TermFinder(Component):
    factory = "tumour_mentions"
    assigns = "mentions"
    requires = frozenset({"sentences"})
    uses = frozenset({"zones"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.terms, self.sides, self.stations = lexicon.terms, Sides(lexicon), NodeStations(lexicon)
        self.capitals = lexicon.words_for("needs_capitals")
        self.names, self.categories = ProperNames(lexicon), Categories(lexicon)

    def read(self, doc: Doc, state: DocState) -> None:
        hints: dict[frozenset[str], list[int]] = {}
        sentences = iter(state.sentences)
        sentence = None
        for start, end, terms in self.terms.find_in(state):
            term = terms[0] if len(terms) == 1 and not terms[0].when else resolve(terms, start, state, hints)
            if term is None or (state.words[start] in self.capitals and end == start + 1 and is_plain(state, start)):
                continue
            while sentence is None or sentence.end <= start:
                sentence = next(sentences)
            make, kind, rule, code, laterality, is_procedure, _ = term
            mention = make(start, end, kind, rule, sentence, code, laterality, is_procedure)
            if kind == "decoy" or not sentence.is_read:
                state.decoys.append(mention)
            else:
                state.mentions.append(mention)
                sentence.mentions.append(mention)
                sentence.kinds.add(term.kind)
        state.by_kind = None
        apply_definitions(state)
        self.names.set_aside(state)
        self.set_aside_unmeant(state)
        self.categories.add_to(state)
        self.stations.assign(state)
        self.sides.assign(state)

    def set_aside_unmeant(self, state: DocState) -> None:
        """A cancer's name in "lymphoma-like", or in a printed key, is nobody's diagnosis."""
        lexicon, named = self.lexicon, state.of_kind("cancer", "malignant", "tumour", "spread", "suspicion")
        keyed = (at for each in named if each.kind != "tumour" for at in unnamed_key(state, each, lexicon))
        in_keys = set(keyed) if named and len(state.used(lexicon.words_for("key_grade"))) > 1 else set()
        likenesses = {at for at in state.where(lexicon.words_for("likeness")) if gap_before(state, at) == "-"}
        if unmeant := [mention for mention in named if mention.start in in_keys or mention.end in likenesses]:
            state.remove(unmeant)
            state.decoys += unmeant


def resolve(terms: list[Term], position: int, state: DocState, hints: dict[frozenset[str], list[int]]) -> Term | None:
    """Of a phrase's meanings, the one whose `when` word is nearest, or else the last that needs none."""
    best, nearest = None, len(state.words)
    for term in terms:
        if term.when and term.when not in hints:
            hints[term.when] = state.where(term.when)
        if places := hints.get(term.when):
            index = bisect_left(places, position)
            distance = min(abs(place - position) for place in places[max(index - 1, 0) : index + 1])
            if distance <= nearest:
                best, nearest = term, distance
    return best or next((term for term in reversed(terms) if not term.when), None)


def is_plain(state: DocState, position: int) -> bool:
    """Whether a word is written as an ordinary one or a unit: "All", "5 MM" and "ALL MARGINS", but not "with ALL"."""
    words = state.words
    near = [each for each in (position - 1, position + 1) if 0 <= each < len(words)]
    is_shouted = state.text.isupper() or any(len(words[each]) > 3 and state.typed(each).isupper() for each in near)
    is_a_unit = position > 0 and words[position - 1][0].isdigit()
    return state.typed(position)[1:].islower() or is_a_unit or is_shouted
