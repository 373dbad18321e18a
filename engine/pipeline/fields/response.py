"""The response to treatment that a scan or a note states. None is ever inferred from the sizes."""

from typing import Any, cast

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Response

CLAUSE = 6


class Responses(Component):
    factory = "tumour_response"
    assigns = "response"
    requires = frozenset({"primary_site"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.phrases = lexicon.phrases_for("response")
        self.not_stated = lexicon.words_for("response_not_stated")

    def read(self, doc: Doc, state: DocState) -> None:
        """The conclusion's first; with none there, the last, as a history ends with the present."""
        if state.report_kind == "pathology" or not state.primary_code:
            return
        stated = []
        for start, end, rules in self.phrases.find_in(state):
            sentence = state.sentence_at(start)
            before = state.words[max(start - CLAUSE, sentence.start) : start]
            if sentence.zone == "finding" and self.not_stated.isdisjoint(before):
                stated.append(
                    (
                        sentence.role.is_conclusion,
                        -start if sentence.role.is_conclusion else start,
                        start,
                        end,
                        rules[-1],
                    )
                )
        if stated:
            *_, start, end, rule = max(stated, key=lambda each: each[:2])
            response = Response(cast(Any, rule.means), (state.evidence(start, end, rule.reference),))
            state.record = changed(state.record, response=response)
