"""Whether a pathology report's specimen is a biopsy, an excision or a resection."""

from typing import Any, cast, get_args

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.icdo import NODES
from engine.pipeline.document.labels import FINAL
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Procedure, ProcedureKind

EXTENTS = get_args(ProcedureKind)
BEFORE, AFTER = 5, 2
ASKED_FOR, DESCRIBED, NAMED = range(3)
"""Where a procedure is named: in the request, in a description, or as the specimen."""


class ProcedureChooser(Component):
    factory = "tumour_procedure"
    assigns = "procedure"
    requires = frozenset({"specimens", "report_kind", "primary_site"})
    uses = frozenset({"tnm_categories"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.names = lexicon.phrases_for("procedure")
        self.no_nodes = lexicon.phrases_for("no_nodes_removed")
        self.other_times = lexicon.words_for("procedure_not_now")
        self.other_things = lexicon.words_for("procedure_trace")
        self.labels = lexicon.words_for("procedure_label")
        self.sections = frozenset(lexicon.rulebook.terms_for("procedure_section"))

    def read(self, doc: Doc, state: DocState) -> None:
        """The widest procedure on the primary's organ, or else on any organ, or else on lymph nodes."""
        if state.report_kind != "pathology":
            return
        stated = []
        own = self.lexicon.own_organs(state.primary_code) if state.primary_code else ()
        # No biopsy yields a pN, so one that is named beside it is a side specimen or an earlier one.
        is_staged = any(stage.letter == "n" and "p" in stage.prefix for stage in state.tnm_categories)
        for start, end, rules in self.names.find_in(state):
            sentence, kind = state.sentence_at(start), rules[-1].means
            source = self.source(sentence, state) if kind and self.is_present(start, end, state) else None
            if source is None or (is_staged and kind == "biopsy" and sentence.role.weight < FINAL):
                continue
            codes = [site.code for site in sentence.sites or sentence.heading]
            is_of_nodes = bool(codes) and all(code.startswith(NODES) for code in codes)
            is_own = not codes or any(code.startswith(own) for code in codes)
            if source != ASKED_FOR or is_own or is_of_nodes:
                stated.append(((source, is_own, not is_of_nodes, EXTENTS.index(kind)), start, end, rules[-1]))
        if stated:
            _, start, end, rule = max(stated, key=lambda each: each[0])
            evidence = (state.evidence(start, end, rule.reference),)
            procedure = Procedure(cast(Any, rule.means), evidence, any(self.no_nodes.find_in(state)))
            state.record = changed(state.record, procedure=procedure)

    def is_present(self, start: int, end: int, state: DocState) -> bool:
        """Whether it is not an earlier or a later procedure, nor the place of one."""
        words, sentence = state.words, state.sentence_at(start)
        before, after = words[max(start - BEFORE, sentence.start) : start], words[end : min(end + AFTER, sentence.end)]
        return sentence.is_read and self.other_times.isdisjoint(before) and self.other_things.isdisjoint(after)

    def source(self, sentence: Sentence, state: DocState) -> int | None:
        said = state.words[sentence.start : sentence.end]
        if said[0] in self.labels:
            return NAMED
        if sentence.section == "history" or (sentence.zone == "request" and sentence.section == "none"):
            is_dated = any(len(word) == 4 and word.isdigit() for word in said) or not self.other_times.isdisjoint(said)
            return None if is_dated else ASKED_FOR
        if sentence.section not in self.sections:
            return None
        return DESCRIBED if sentence.role.is_provisional or sentence.section == "microscopic" else NAMED
