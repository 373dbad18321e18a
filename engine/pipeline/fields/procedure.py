"""Whether a pathology report's specimen is a biopsy, an excision or a resection."""

from dataclasses import replace
from typing import Any, cast, get_args

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import NODES
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Procedure, ProcedureKind

EXTENTS = get_args(ProcedureKind)
BEFORE, AFTER = 5, 2


class ProcedureChooser(Component):
    factory = "tumour_procedure"
    assigns = "procedure"
    requires = frozenset({"specimens", "report_kind", "primary_site"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.names = lexicon.phrases_for("procedure")
        self.other_times = lexicon.words_for("procedure_not_now")
        self.other_things = lexicon.words_for("procedure_trace")
        self.sections = frozenset(lexicon.rulebook.terms_for("procedure_section"))

    def read(self, doc: Doc, state: DocState) -> None:
        """The widest procedure on the primary's organ, or else on any organ, or else on lymph nodes."""
        if state.report_kind != "pathology":
            return
        words, stated = state.words, []
        own = self.lexicon.own_organs(state.primary_code) if state.primary_code else ()
        for start, end, rules in self.names.find_in(state):
            sentence = state.sentence_at(start)
            if (
                not rules[-1].means
                or not sentence.is_read
                or sentence.section not in self.sections
                or not self.other_times.isdisjoint(words[max(start - BEFORE, sentence.start) : start])
                or not self.other_things.isdisjoint(words[end : min(end + AFTER, sentence.end)])
            ):
                continue
            codes = [site.code for site in sentence.sites or sentence.heading]
            is_of_nodes = bool(codes) and all(code.startswith(NODES) for code in codes)
            is_own = not codes or any(code.startswith(own) for code in codes)
            is_named_only = sentence.role.is_provisional or sentence.section == "microscopic"
            standing = (not is_named_only, is_own, not is_of_nodes, EXTENTS.index(rules[-1].means))
            stated.append((standing, start, end, rules[-1]))
        if stated:
            _, start, end, rule = max(stated, key=lambda each: each[0])
            procedure = Procedure(cast(Any, rule.means), (state.evidence(start, end, rule.reference),))
            state.record = replace(state.record, procedure=procedure)
