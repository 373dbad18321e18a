"""Whether each span is negated, planned, past or a relative's, by the core pipeline's cues and sections."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from engine.pipeline.assertion.context import Context
from engine.pipeline.document.state import state_of
from engine.pipeline.language import assemble
from engine.pipeline.model import Model
from engine.pipeline.order import PROPOSING
from engine.rulebook.schema import Rulebook
from engine.tagger.corpus import INTERVENTION, Span

TREATMENT_CUES = Path(__file__).with_name("treatment_cues.yaml")
STAGES = [component.factory for component in PROPOSING[: PROPOSING.index(Context) + 1]]


def with_treatment_cues(rulebook: Rulebook) -> Rulebook:
    own = Rulebook.model_validate(yaml.load(TREATMENT_CUES.read_bytes(), yaml.BaseLoader))
    return rulebook.model_copy(update={"cues": rulebook.cues + own.cues})


class ContextReader:
    def __init__(self, rulebook: Rulebook) -> None:
        self.treatments = CueReader(with_treatment_cues(rulebook))
        self.others = CueReader(rulebook)

    def __call__(self, text: str, spans: Sequence[Span]) -> tuple[Span, ...]:
        treatments = self.treatments(text, [span for span in spans if span.label == INTERVENTION])
        others = self.others(text, [span for span in spans if span.label != INTERVENTION])
        return tuple(sorted([*treatments, *others]))


class CueReader:
    def __init__(self, rulebook: Rulebook) -> None:
        self.nlp = assemble(rulebook, Model.load())

    def __call__(self, text: str, spans: Sequence[Span]) -> Iterator[Span]:
        if not spans:
            return
        self.nlp = self.nlp.refreshed()
        doc = self.nlp.make_doc(text)
        doc.set_ents([e for s in spans if (e := doc.char_span(s.start, s.end, s.label, alignment_mode="expand"))])
        for stage in STAGES:
            self.nlp.get_pipe(stage)(doc)
        state = state_of(doc)
        mentions = {(mention.start, mention.end): mention for mention in state.of_kind("entity")}
        for span in spans:
            mention = mentions.get(state.source_positions(span.start, span.end))
            yield replace(span, status=mention.assertion, historical=mention.historical) if mention else span
