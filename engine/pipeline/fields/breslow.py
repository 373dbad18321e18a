"""A melanoma's Breslow thickness."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.tumour_scope import authority, is_the_primarys
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Breslow

REACH = 9


class BreslowReader(Component):
    factory = "tumour_breslow"
    assigns = "breslow"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere", "sizes"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.names = lexicon.phrases_for("breslow", "thickness")
        self.other_things = lexicon.words_for("not_breslow")

    def read(self, doc: Doc, state: DocState) -> None:
        """The pathologist's own before the history's, and then the thickest."""
        if not state.primary_code or all(
            self.lexicon.morphology(each.rule.code).lineage != "melanoma" for each in state.cancers
        ):
            return
        stated = []
        for start, end, rules in self.names.find_in(state):
            sentence, is_named = state.sentence_at(start), rules[-1].use == "breslow"
            is_another = not self.other_things.isdisjoint(state.words[sentence.start : sentence.end])
            if not is_named and (is_another or sentence.role.is_provisional or state.report_kind == "imaging"):
                continue
            if is_the_primarys(start, state) and (size := measurement(state, start, end)):
                standing = (authority(sentence, state), is_named, size.mm)
                stated.append((standing, min(start, size.start), max(end, size.end), rules[-1], size))
        if stated:
            _, start, end, rule, size = max(stated, key=lambda each: each[0])
            breslow = Breslow(size.mm, (state.evidence(start, end, rule.reference),), size.comparator == ">")
            state.record = changed(state.record, breslow=breslow)


def measurement(state: DocState, start: int, end: int) -> SizeMention | None:
    """The size straight before a name, or else the first after it, which may open the next line."""
    sentence = state.sentence_at(start)
    below = state.sentences[sentence.index + 1 : sentence.index + 2]
    sizes = [*sentence.sizes, *(size for line in below for size in line.sizes if size.start == line.start)]
    for size in sizes:
        if len(size.dimensions_mm) > 1:
            continue
        if (
            size.end <= start
            and state.words[size.end : start] in ([], ["in"])
            and ":" not in state.words[end : end + 1]
        ):
            return size
        if end <= size.start <= end + REACH:
            return size if {",", ";"}.isdisjoint(state.words[end + 1 : size.start]) else None
    return None
